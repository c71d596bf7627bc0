//! The embedded engine lowers and runs in one process. Its commands keep their two stages, which
//! is how a shell runs them and how their failures are told apart; only the run is fused.

use std::time::Duration;

use super::{Outcome, StageOutcome, Status};
use crate::tool::{EMBEDDED_OPT, EMBEDDED_RUNNER};
use crate::{Command, Join, Result, Stage, Verdict};

/// What `worker/src/tool.rs` prints between the passes and the JIT.
const JIT_STARTS: &str = "mlir-opt-embedded: the JIT starts\n";

fn can_fuse(opt: &Stage, runner: &Stage) -> bool {
    let pipes_all = opt.outputs().next().is_none() && !opt.merges_stderr && !runner.merges_stderr;
    let reads_pipe = runner.join == Join::Pipe && runner.stdin.is_none() && !runner.reads_input();
    opt.name() == EMBEDDED_OPT && runner.name() == EMBEDDED_RUNNER && pipes_all && reads_pipe
}

/// Gives `run` the command with its two embedded stages as one, and parts them again in the outcome.
pub fn run(command: &Command, run: impl FnOnce(&Command) -> Result<Outcome>) -> Result<Outcome> {
    let Some(at) = command.stages.windows(2).position(|pair| can_fuse(&pair[0], &pair[1])) else {
        return run(command);
    };
    let mut fused = command.clone();
    let runner = fused.stages.remove(at + 1);
    let opt = &mut fused.stages[at];
    opt.arguments.extend(["--jit", "--announce-jit"].map(String::from));
    opt.arguments.extend(runner.arguments.iter().filter(|word| *word != "-").cloned());
    opt.variables.extend_from_slice(&runner.variables);
    opt.stdout.clone_from(&runner.stdout);

    let mut outcome = run(&fused)?;
    let Some(both) = outcome.stages.get_mut(at) else { return Ok(outcome) };
    let Some((passes, jit)) = both.stderr.split_once(JIT_STARTS) else { return Ok(outcome) };
    let passes =
        StageOutcome { status: Status::Exited(0), stderr: passes.into(), elapsed: Duration::ZERO, memory: 0 };
    both.stderr = jit.into();
    if both.status != Status::Exited(0) {
        outcome.verdict = Verdict::of(runner.name(), both.status, &both.stderr);
    }
    outcome.stages.insert(at, passes);
    Ok(outcome)
}
