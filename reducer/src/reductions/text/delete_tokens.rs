use std::ops::Range;

use harness::Kind as Failure;
use ir::syntax::{Kind, group_end, tokens};

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-tokens",
    description: "Delete tokens and bracketed groups from text on which the parser crashes",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Text(propose),
};

/// Enough for `, %name : type`.
const MAX_RUN: usize = 4;
/// Text that is still longer after its statements were cut would take minutes.
const MAX_TOKENS: usize = 3000;

fn propose(text: &str, subject: &Subject) -> Vec<Edit> {
    // Mangled text can produce any error message, so a message does not show that the fault is the same.
    let is_message = subject
        .context
        .signature
        .as_ref()
        .is_some_and(|signature| matches!(signature.kind, Failure::Diagnostic | Failure::Exit));
    if is_message || tokens(text).nth(MAX_TOKENS).is_some() {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for start in tokens(text).filter(|token| token.kind != Kind::Close).map(|token| token.start) {
        let runs =
            std::iter::successors(unit(text, start), |run| unit(text, run.end).map(|next| start..next.end));
        edits.extend(runs.take(MAX_RUN).enumerate().map(|(length, run)| {
            Edit::patching(vec![(with_space(text, run), "")]).at_level(MAX_RUN - length)
        }));
        edits.extend(
            group_end(text, start)
                .filter(|end| end - start > 2 && text[start..].starts_with(['(', '[', '{', '<']))
                .map(|end| Edit::patching(vec![(start + 1..end - 1, "")])),
        );
    }
    edits
}

/// The next token, or the whole group that it opens.
fn unit(text: &str, from: usize) -> Option<Range<usize>> {
    let token = tokens(&text[from..]).next().filter(|token| token.kind != Kind::Close)?;
    let start = from + token.start;
    Some(start..if token.kind == Kind::Open { group_end(text, start)? } else { from + token.end() })
}

fn with_space(text: &str, run: Range<usize>) -> Range<usize> {
    let is_spaced_twice = text[..run.start].ends_with([' ', '(']) && text[run.end..].starts_with(' ');
    run.start..run.end + usize::from(is_spaced_twice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_stay_balanced() {
        let before = "a.b(%x: i8, %y: i8) {note = [1, 2]}
";
        insta::assert_snapshot!(after(&REDUCTION, before, &["a.b", "%y"]), @"a.b(%y)");
    }
}
