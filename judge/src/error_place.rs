//! Where a parse error is. Cutting text can produce `expected ':'` or an undeclared name anywhere,
//! so the message alone does not show that the error is still the user's.

use harness::Outcome;
use ir::syntax::tokens;

/// Each part is its tokens without white space.
pub struct ErrorPlace {
    line: String,
    /// The line from the error's column on.
    rest: String,
    line_before: String,
}

fn squeezed(text: &[u8]) -> String {
    tokens(&String::from_utf8_lossy(text)).map(|token| token.text).collect()
}

impl ErrorPlace {
    pub fn of(module: &[u8], outcome: &Outcome) -> Option<Self> {
        let error = outcome.diagnostic().filter(|error| error.line > 0 && outcome.stages.len() == 1)?;
        let mut lines: Vec<_> = module.split(|&byte| byte == b'\n').take(error.line).collect();
        let line = lines.pop()?;
        let line_before =
            lines.into_iter().rev().map(squeezed).find(|line| !line.is_empty()).unwrap_or_default();
        let rest = squeezed(line.get(error.column.saturating_sub(1)..).unwrap_or_default());
        Some(Self { line: squeezed(line), rest, line_before })
    }

    /// An error at the very start of a line is often about the line before, whatever follows that.
    pub fn is_same_as(&self, found: &Self) -> bool {
        let may_be_about_line_before = self.rest == self.line && !self.line_before.is_empty();
        (found.line == self.line && found.rest == self.rest)
            || (may_be_about_line_before && [&found.line, &found.line_before].contains(&&self.line_before))
    }
}
