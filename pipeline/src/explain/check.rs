//! A lit test whose tools succeed, and whose output fails a `FileCheck` line.

use harness::FailedCheck;

use super::{Explainer, Stepped};
use crate::Result;

impl Explainer<'_> {
    /// The last pass in front of which `check` still holds.
    pub(super) fn pass_that_breaks(&self, check: &FailedCheck) -> Result<Option<String>> {
        let Some(Stepped { plan, walk }) = &self.stepped else { return Ok(None) };
        for index in (0..walk.end()).rev().filter(|&index| walk.changes(index)) {
            let outcome = self.harness.run(&plan.command_with(&walk.passes[..index])?, &self.case.module)?;
            if outcome.verdict.passed()
                || FailedCheck::of(&outcome).is_some_and(|first| first.line > check.line)
            {
                return Ok(Some(walk.passes[index].pass.name.clone()));
            }
        }
        Ok(None)
    }
}
