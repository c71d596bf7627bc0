//! LLVM's `FileCheck`, as the last stage of a lit test.

use crate::{Command, Diagnostic, INPUT, Outcome, Stage};

impl Stage {
    /// Whether the program is `FileCheck`, with any suffix, or its Python port.
    pub fn is_file_check(&self) -> bool {
        self.name().to_lowercase().starts_with("filecheck")
    }
}

impl Command {
    /// If it ends in a `FileCheck` whose patterns are the module's own comments: the rest, and that stage.
    pub fn split_check(&self) -> Option<(Self, &Stage)> {
        let (check, stages) = self.stages.split_last().filter(|(_, stages)| !stages.is_empty())?;
        let is_own = check.is_file_check() && check.arguments.iter().any(|word| word == INPUT);
        is_own.then(|| (Self { stages: stages.to_vec() }, check))
    }
}

/// The first check that `FileCheck` found not to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedCheck {
    /// Its line among the patterns, from 1.
    pub line: usize,
    /// Such as `CHECK-NEXT: expected string not found in input`.
    pub message: String,
    /// The line of the output that it is about: what was found, or what came nearest.
    pub output: Option<String>,
}

impl FailedCheck {
    /// Reads it from a run whose last stage was `FileCheck`. `None` for any other failure.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let stderr = &outcome.stages.last()?.stderr;
        let Diagnostic { line, message, .. } = Diagnostic::first_in(stderr)?;
        let (prefix, complaint) = message.split_once(": ")?;
        let mismatches = ["expected string", "excluded string", "is not on the", "is on the same"];
        let is_mismatch =
            !prefix.contains(' ') && mismatches.iter().any(|words| complaint.starts_with(words));
        // Under `--enable-var-scope`, a variable does not outlive the next label.
        if !is_mismatch && prefix != "undefined variable" {
            return None;
        }
        let later = stderr.lines().skip_while(|line| !line.contains("error: ")).skip(1);
        let mut notes =
            later.take_while(|line| !line.contains(": error: ") && !line.starts_with("Input file"));
        let is_about_output = |line: &&str| {
            ["intended match here", "found here", "match was here"].iter().any(|words| line.ends_with(words))
        };
        let output = notes.find(is_about_output).and(notes.next()).map(|line| line.trim().to_owned());
        Some(Self { line, message, output })
    }
}
