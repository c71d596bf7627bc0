//! Finds a tool's words in what a program around it has printed, such as a traceback.

use super::Signature;
use super::mask::{mask, mask_keeping_scalars};

impl Signature {
    /// Whether `text` holds its message, and the more specific line before that if it has one.
    pub fn is_quoted_in(&self, text: &str) -> bool {
        let text = anstream::adapter::strip_str(text).to_string();
        (holds(&text, self.headline(), mask) || holds_rewrapped(&text, self.headline()))
            && self.preceding_error().is_none_or(|line| holds(&text, line, mask_keeping_scalars))
    }
}

fn holds(text: &str, message: &str, mask: fn(&str) -> String) -> bool {
    let Some(first) = message.split(|c: char| c == ' ' || c.is_ascii_digit()).next() else { return false };
    let wanted = mask(message);
    let starts =
        text.lines().flat_map(|line| line.match_indices(first).map(move |(at, _)| &line[at..]).take(8));
    !wanted.is_empty() && starts.into_iter().any(|rest| mask(rest).starts_with(&wanted))
}

/// Some hosts break a long message into lines, and put their own words in place of its start.
fn holds_rewrapped(text: &str, message: &str) -> bool {
    const MIN_LETTERS: usize = 60;
    let letters = |text: &str| text.chars().filter(|c| !c.is_whitespace()).collect::<String>();
    let rest = message.split_once(": ").map(|(_, rest)| letters(rest)).unwrap_or_default();
    rest.len() >= MIN_LETTERS.max(message.len() / 2) && letters(text).contains(&rest)
}

#[cfg(test)]
mod tests {
    use crate::{Kind, Signature};

    #[test]
    fn numbers_and_colours_do_not_count_and_the_specific_line_does() {
        let quoted =
            |message: &str, text: &str| Signature::new(Kind::Diagnostic, "tool", message).is_quoted_in(text);
        assert!(quoted(
            "Feature 'tanh' needs sm_75",
            "ptxas a.ptx, line 3; \x1b[91merror\x1b[0m : Feature 'tanh' needs sm_80"
        ));
        assert!(!quoted("Feature 'tanh' needs sm_75", "Feature 'ex2' needs sm_75"));
        assert!(!quoted("LLVM ERROR: no\nfrom f64 to f8", "from f32 to f8\nLLVM ERROR: no"));
    }
}
