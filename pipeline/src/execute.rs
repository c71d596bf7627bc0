//! Runs a lowering.

use harness::{Command, Harness, Mode, Outcome, RunOptions, Tool};

use crate::Result;
use crate::outcome::{is_crash, is_hang};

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
    let mut outcome = harness.run_with(&command, module, &options)?;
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
    if !is_in_llvm && let Some(output) = unflushed_output(harness, &command, module, &outcome)? {
        outcome.stdout = output;
    }
    Ok(Execution { command, outcome, avoided: None })
}

/// All that a program printed before it died or was stopped in `failure`, if that is more than
/// arrived. Away from a terminal its last lines stay in libc's buffer, and the message of a
/// `cf.assert` with them, so it runs once more with a buffer of one line.
pub(crate) fn unflushed_output(
    harness: &Harness,
    command: &Command,
    module: &[u8],
    failure: &Outcome,
) -> Result<Option<Vec<u8>>> {
    let mut stages = command.stages[..failure.stages.len()].to_vec();
    let was_cut_short = is_crash(failure) || is_hang(failure);
    let Some(runner) = stages.last_mut().filter(|stage| was_cut_short && stage.is_runner()) else {
        return Ok(None);
    };
    let (Ok(stdbuf), Ok(tool)) = (Tool::find("stdbuf"), Tool::find(&runner.program)) else { return Ok(None) };
    runner.arguments.splice(..0, ["-oL".into(), Command::literal(&tool.path.to_string_lossy())]);
    runner.program = stdbuf.program;
    let options = RunOptions { mode: Mode::Plain, ..harness.options().with_all_output() };
    let again = harness.run_with(&Command { stages }, module, &options)?;
    let kind = |outcome: &Outcome| outcome.verdict.signature().map(|signature| signature.kind);
    Ok((kind(&again) == kind(failure) && again.stdout.len() > failure.stdout.len()).then_some(again.stdout))
}
