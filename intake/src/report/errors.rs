//! The errors that a report quotes.

use harness::{Diagnostic, Outcome};

use super::starts_alike;

/// Enough for the cause and what hosts wrap around it.
const MAX_ERRORS: usize = 32;

/// At least one, in the order of the text.
#[derive(Debug)]
pub struct Errors(Vec<String>);

/// Without its location, an error is MLIR's if it is quoted as code or has MLIR's words.
fn messages(text: &str) -> impl Iterator<Item = &str> {
    let error = regex!(
        r#"(?::\d+|\)): error: (.+)|`error: ([^`]+)|^\s*error: (?:".*?":\d+:\d+: )(.+)|(?:^\s*|\s)error: ((?:'|failed to legalize).+)|JIT session error: ([^:]+)"#
    );
    let is_foreign = |line: &&str| {
        regex!(r"\.(c|cc|cpp|h|hpp|inc|td):\d+(:\d+)?: error: |^\s*// *[A-Z][\w-]*[A-Z]:").is_match(line)
            || Diagnostic::first_in(line).is_some_and(|error| error.is_wrapper())
    };
    let lines = text.lines().filter(|line| line.contains("error: ")).filter(move |line| !is_foreign(line));
    let found = lines.filter_map(|line| error.captures(line)).map(|found| found.extract::<1>().1[0]);
    found.map(|message| message.trim().trim_end_matches('`'))
}

impl Errors {
    pub fn in_text(text: &str) -> Option<Self> {
        let mut errors = Vec::new();
        for message in messages(text) {
            if errors.len() < MAX_ERRORS && !errors.iter().any(|known: &String| starts_alike(known, message))
            {
                errors.push(message.to_owned());
            }
        }
        (!errors.is_empty()).then_some(Self(errors))
    }

    pub fn first(&self) -> &str {
        &self.0[0]
    }

    /// A report may quote several runs, or only the end of one. But it is not enough that the two end alike,
    /// since many causes lead to one closing error.
    pub fn are_in(&self, run: &Outcome) -> bool {
        let stderr = run.stages.last().map_or("", |stage| &stage.stderr);
        let is_own = |own: &str| self.0.iter().any(|error| starts_alike(error, own));
        run.verdict.signature().is_some_and(|here| is_own(&here.message))
            || messages(stderr).any(|own| starts_alike(self.first(), own))
    }

    /// The errors that `run` gives before the report's, and that are about something else. One at the same
    /// place is its cause.
    pub fn unrelated_in(&self, run: &Outcome) -> Vec<Diagnostic> {
        let mut all: Vec<_> =
            run.stages.last().iter().flat_map(|last| Diagnostic::all_in(&last.stderr)).collect();
        let is_quoted = |own: &Diagnostic| self.0.iter().any(|error| starts_alike(error, &own.message));
        let Some(at) = all.iter().position(is_quoted) else { return Vec::new() };
        let line = all[at].line;
        all.truncate(at);
        all.retain(|earlier| line == 0 || earlier.line != line);
        all
    }
}
