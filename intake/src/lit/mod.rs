//! lit tests: their directives, the commands in them, and their splits.

mod check;
mod commands;
mod conditions;
mod config;
mod scratch;
mod splits;

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use memchr::memmem;

pub use check::Check;
pub use commands::{Expectation, Run, commands, parse, without_helpers};
pub use conditions::Features;
pub use scratch::Scratch;
pub use splits::{for_one_split, narrow, part, split_marker, splits};

use crate::text::{count_lines, line_end};

/// A directive with its continuations joined and its `%{names}` replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directive {
    pub line: usize,
    pub text: String,
}

/// What a file's comments say to run.
#[derive(Debug, Default)]
pub struct Script {
    pub runs: Vec<Directive>,
    pub reference: Option<Directive>,
}

/// Definitions can double a line again and again.
const MAX_COMMAND: usize = 1 << 20;

impl Script {
    /// Reads the directives and empties their lines, in place. `module` starts on `first_line`.
    pub fn take(module: &mut Vec<u8>, first_line: usize) -> Self {
        let ranges = directive_lines(module);
        let end = if ranges.is_empty() { 0 } else { end_of_script(module) };
        let live = &ranges[..ranges.partition_point(|range| range.start < end)];
        let mut script = Self::default();
        let mut definitions = HashMap::new();
        let mut pending: Option<Directive> = None;
        let (mut line, mut counted) = (first_line, 0);
        for (index, range) in live.iter().enumerate() {
            line += count_lines(&module[counted..range.start]);
            counted = range.start;
            let comment = String::from_utf8_lossy(&module[range.clone()]);
            let Some((keyword, text)) = comment.trim_start_matches(['/', ' ', '\t']).split_once(':') else {
                continue;
            };
            let mut directive = pending.take().unwrap_or(Directive { line, text: String::new() });
            directive.text += &with_line_numbers(text.trim().trim_end_matches('\\'), line);
            if text.trim_end().ends_with('\\') && index + 1 < live.len() {
                directive.text.push(' ');
                pending = Some(directive);
                continue;
            }
            let expanded = || Directive { text: expand(&directive.text, &definitions), line: directive.line };
            match (keyword, directive.text.split_once('=')) {
                ("RUN", _) => script.runs.push(expanded()),
                ("REFERENCE", _) => script.reference = Some(expanded()),
                (_, Some((name, value))) => {
                    drop(definitions.insert(name.trim().to_owned(), value.trim().to_owned()))
                }
                (_, None) => {}
            }
        }
        remove(module, &ranges);
        script
    }
}

/// Where lit stops reading: at a comment that ends in `END.`.
fn end_of_script(module: &[u8]) -> usize {
    const END: &str = "END.";
    let is_end = |&at: &usize| {
        let is_last_word = module[at + END.len()..].iter().find(|byte| !b" \t".contains(byte));
        is_last_word.is_none_or(|byte| b"\r\n".contains(byte)) && {
            let start = memchr::memrchr(b'\n', &module[..at]).map_or(0, |end| end + 1);
            module[start..at].trim_ascii().starts_with(b"//")
        }
    };
    memmem::find_iter(module, END).find(is_end).unwrap_or(module.len())
}

/// Fills in `%(line)`, `%(line+2)` and `%(line-2)`.
fn with_line_numbers(text: &str, line: usize) -> Cow<'_, str> {
    regex!(r"%%|%\(line *(?:([+-]) *(\d{1,9}))?\)").replace_all(text, |found: &regex::Captures| {
        let offset = found.get(2).and_then(|digits| digits.as_str().parse().ok()).unwrap_or(0);
        match found.get(1).map(|sign| sign.as_str()) {
            _ if &found[0] == "%%" => "%%".into(),
            Some("-") => line.saturating_sub(offset).to_string(),
            _ => (line + offset).to_string(),
        }
    })
}

fn directive_lines(module: &[u8]) -> Vec<Range<usize>> {
    let keywords =
        ["RUN:", "REFERENCE:", "DEFINE:"].into_iter().flat_map(|word| memmem::find_iter(module, word));
    let comment = |at: usize| {
        let before = module[..at].strip_suffix(b"RE").unwrap_or(&module[..at]);
        let lead = before.iter().rev().take_while(|byte| b"/ \t".contains(byte)).count();
        let start = before.len() - lead;
        let starts_line = start == 0 || module[start - 1] == b'\n';
        (starts_line && before[start..].trim_ascii().starts_with(b"//")).then(|| start..line_end(module, at))
    };
    let mut ranges: Vec<_> = keywords.filter_map(comment).collect();
    ranges.sort_by_key(|range| range.start);
    ranges
}

fn remove(module: &mut Vec<u8>, ranges: &[Range<usize>]) {
    let Some(mut length) = ranges.first().map(|range| range.start) else { return };
    for (index, range) in ranges.iter().enumerate() {
        let kept = range.end..ranges.get(index + 1).map_or(module.len(), |next| next.start);
        module.copy_within(kept.clone(), length);
        length += kept.len();
    }
    module.truncate(length);
}

/// What cannot be expanded stays, and is reported when the line is used.
fn expand(text: &str, definitions: &HashMap<String, String>) -> String {
    const MAX_LEVELS: usize = 16;
    let mut text = text.to_owned();
    for _ in 0..MAX_LEVELS {
        let mut room = MAX_COMMAND.saturating_sub(text.len());
        let expanded = regex!(r"%\{[A-Za-z_][\w:-]*\}").replace_all(&text, |name: &regex::Captures| {
            let value = definitions.get(&name[0]).filter(|value| value.len() <= room);
            room -= value.map_or(0, String::len);
            value.map_or_else(|| name[0].to_owned(), String::clone)
        });
        if expanded == text {
            break;
        }
        text = expanded.into_owned();
    }
    text
}
