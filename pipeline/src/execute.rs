//! Runs a lowering.

use harness::{Command, Harness, Mode, Outcome, RunOptions};

use crate::Result;
use crate::outcome::is_crash;

/// A run of a lowering.
#[derive(Debug)]
pub struct Execution {
    /// The command that was run.
    pub command: Command,
    /// What it did.
    pub outcome: Outcome,
    /// How the runner crashed without an `-O` flag, if `command` has one to avoid that.
    pub avoided: Option<harness::Signature>,
}

/// Runs what [`find_lowering`](crate::find_lowering) found. With no `-O` flag the runner skips the
/// LLVM passes that split coroutines and dies on any `async` program, so a crash gets a second run.
pub fn execute(harness: &Harness, command: Command, module: &[u8]) -> Result<Execution> {
    let options = RunOptions { mode: Mode::Plain, ..harness.options().with_all_output() };
    let outcome = harness.run_with(&command, module, &options)?;
    let is_in_llvm = is_crash(&outcome) && outcome.stderr().contains("Running pass '");
    if is_in_llvm && outcome.stages.len() == command.stages.len() {
        let mut again = command.clone();
        again.stages[outcome.stages.len() - 1].arguments.push("-O0".into());
        let second = harness.run_with(&again, module, &options)?;
        if second.verdict.passed() {
            return Ok(Execution {
                command: again,
                outcome: second,
                avoided: outcome.verdict.signature().cloned(),
            });
        }
    }
    Ok(Execution { command, outcome, avoided: None })
}
