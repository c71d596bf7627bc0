//! The parts of a stage's words that may be paths.

use crate::Stage;

/// A part of a word that may be a path.
pub struct Named<'a> {
    pub text: &'a str,
    /// Whether it is the value of an option, as a folder for output would be.
    pub is_value: bool,
}

/// Each word, each flag's value, and each part of a list, of a pass's options or of a line for the shell.
pub fn paths(stage: &Stage) -> impl Iterator<Item = Named<'_>> {
    let before = [""].into_iter().chain(stage.words().map(String::as_str));
    stage.words().zip(before).flat_map(|(word, before)| {
        let follows_flag = before.starts_with("--") && !before.contains('=');
        let value = word.split_once('=').filter(|_| word.starts_with('-')).map(|(_, value)| value);
        let whole = Named { text: value.unwrap_or(word), is_value: follows_flag || value.is_some() };
        let parts = parts(word).filter(move |part| part.text != whole.text);
        [Named { ..whole }]
            .into_iter()
            .chain(parts)
            .filter(|named| !named.text.is_empty() && !named.text.starts_with('-'))
    })
}

/// `text`, cut at what cannot be in a plain path, and what is quoted in it.
pub fn parts(text: &str) -> impl Iterator<Item = Named<'_>> {
    let is_boundary = |c: char| c.is_whitespace() || "=,:;{}()<>|&@\"'`".contains(c);
    let quoted = ['"', '\''].into_iter().flat_map(|quote| text.split(quote).skip(1).step_by(2));
    text.split(is_boundary).chain(quoted).filter(|part| !part.is_empty()).map(|part| {
        let before = &text[..part.as_ptr().addr() - text.as_ptr().addr()];
        Named { text: part, is_value: before.trim_end_matches(['"', '\'', '{']).ends_with('=') }
    })
}
