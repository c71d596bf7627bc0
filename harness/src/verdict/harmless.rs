//! Errors that are not the failure. Some passes print `error:` and carry on, so the first is not always the one.

use std::collections::HashSet;

use parking_lot::Mutex;

use super::mask::mask;
use super::{Diagnostic, Kind, Signature, Verdict};
use crate::{Command, Harness, Outcome, Result, Role, RunOptions};

/// What a harness has learned of its tools' errors.
#[derive(Default)]
pub struct HarmlessErrors {
    masked: Mutex<HashSet<String>>,
    /// The first errors about which a tool was asked.
    asked: Mutex<HashSet<String>>,
}

impl Harness {
    /// From now on, a run that gives this error and then another has the other as its failure.
    pub fn pass_over(&self, error: &Diagnostic) {
        self.harmless_errors().masked.lock().insert(mask(&error.message));
    }

    /// Makes the first error that is not harmless the failure of `outcome`. One is harmless if `command`
    /// prints it for an empty module too, and succeeds.
    pub(crate) fn skip_harmless_errors(
        &self,
        outcome: &mut Outcome,
        command: &Command,
        options: &RunOptions,
    ) -> Result<()> {
        let (Verdict::Fail(failure), Some(last)) = (&mut outcome.verdict, outcome.stages.last()) else {
            return Ok(());
        };
        if failure.kind != Kind::Diagnostic {
            return Ok(());
        }
        let (known, first) = (self.harmless_errors(), failure.masked_message());
        let errors = || Diagnostic::all_in(&last.stderr).filter(|error| !error.is_wrapper());
        let stages: Vec<_> = command.stages.iter().take(outcome.stages.len()).cloned().collect();
        // A script may take minutes on any input.
        let is_cheap =
            stages.iter().all(|stage| matches!(Role::by_name(stage), Role::Opt | Role::Translator));
        if is_cheap && errors().any(|error| mask(&error.message) != first) {
            // Held while asking, so that no other thread goes on without the answer.
            let mut asked = known.asked.lock();
            if !asked.contains(&first) {
                let empty = self.run_as_is(&Command { stages }, b"", options, |_| ())?.0;
                if empty.verdict.passed() {
                    Diagnostic::all_in(&empty.stderr()).for_each(|error| self.pass_over(&error));
                }
                asked.insert(first.clone());
            }
        }
        let masked = known.masked.lock();
        if masked.contains(&first)
            && let Some(real) = errors().find(|error| !masked.contains(&mask(&error.message)))
        {
            *failure = Signature::new(Kind::Diagnostic, &failure.tool, &real.message);
        }
        Ok(())
    }
}
