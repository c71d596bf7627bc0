//! Runs a lowering.

use harness::{Command, Harness, Mode, Outcome, RunOptions, Stage, Tool};

use crate::Result;
use crate::outcome::{is_crash, missing_symbols};

const PRELOAD: &str = "LD_PRELOAD";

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

/// Runs what [`find_lowering`](crate::find_lowering) found, and so the program once. With no `-O` flag the
/// runner skips the LLVM passes that split coroutines and dies on any `async` program before that
/// has started, so such a crash gets a second try.
pub fn execute(harness: &Harness, command: Command, module: &[u8]) -> Result<Execution> {
    let run =
        |command: &Command| run_unbuffered(harness, command, module, harness.options().with_all_output());
    let is_in_llvm = |outcome: &Outcome| is_crash(outcome) && outcome.stderr().contains("Running pass '");
    let outcome = run(&command)?;
    if is_in_llvm(&outcome) && outcome.stages.len() == command.stages.len() {
        let mut again = command.clone();
        again.stages[outcome.stages.len() - 1].arguments.push("-O0".into());
        let second = run(&again)?;
        if !is_in_llvm(&second) && missing_symbols(&second).is_none() {
            let avoided = outcome.verdict.signature().cloned();
            return Ok(Execution { command: again, outcome: second, avoided });
        }
    }
    Ok(Execution { command, outcome, avoided: None })
}

/// A plain run in which a runner has a buffer of one line. Away from a terminal, the last lines of a
/// program that dies would stay in libc's buffer, and the message of a `cf.assert` with them.
pub(crate) fn run_unbuffered(
    harness: &Harness,
    command: &Command,
    module: &[u8],
    options: RunOptions,
) -> Result<Outcome> {
    let mut command = command.clone();
    for runner in command.stages.iter_mut().filter(|stage| stage.is_runner()) {
        if !runner.variables.iter().any(|(name, _)| name == PRELOAD) {
            runner.variables.extend(line_buffering(harness)?);
        }
    }
    Ok(harness.run_with(&command, module, &RunOptions { mode: Mode::Plain, ..options })?)
}

/// The variables through which `stdbuf -oL` works. With it in front, the stage would no longer be a runner.
fn line_buffering(harness: &Harness) -> Result<Vec<(String, String)>> {
    if Tool::find("stdbuf").is_err() {
        return Ok(Vec::new());
    }
    let question = Stage::new("stdbuf", ["-oL", "printenv", PRELOAD]).into();
    let answer = harness.run_with(&question, b"", &RunOptions { mode: Mode::Plain, ..harness.options() })?;
    let library = Command::literal(String::from_utf8_lossy(&answer.stdout).trim());
    // AddressSanitizer would refuse to come second.
    let sanitizer = format!("{}:verify_asan_link_order=0", std::env::var("ASAN_OPTIONS").unwrap_or_default());
    let variables =
        [(PRELOAD, library), ("_STDBUF_O", "L".into()), ("ASAN_OPTIONS", Command::literal(&sanitizer))];
    Ok(variables.map(|(name, value)| (name.into(), value)).into())
}
