//! What the input shows: whether there is a wrong result at all, how long each command takes, and what
//! the interpreter says of the program.

use std::sync::Arc;
use std::time::Duration;

use harness::compare::Comparison;
use harness::{Case, Command, Kind, RunOptions, Tolerance};

use super::WrongResult;
use super::divergence::Divergence;
use super::interpreted::{Interpreted, STEPS};
use super::limits::TimeLimits;
use super::runs::{Program, Run, Runs};
use crate::candidate::Candidate;
use crate::error::{Error, Result, Transcript};
use crate::limits::within;
use crate::tools::Tools;

/// A program hangs if it outlasts the ordinary limit, and this many times the reference's run.
const HANG_FACTOR: u32 = 30;

impl WrongResult {
    /// Also gives the runs of the command and of the reference.
    pub(crate) fn establish(
        tools: &Tools,
        input: &Case,
        reference: &Command,
        tolerance: Tolerance,
    ) -> Result<(Self, [Arc<Run>; 2])> {
        let (module, runs) = (&input.module, Runs::default());
        let unhurried = tools.measuring_options();
        let run = |command: &Command, running: Duration| {
            first_run(tools, &runs, command, module, running, &unhurried)
        };
        let ordinary = tools.options().limits.time;
        let (tested, right) = rayon::join(|| run(&input.command, ordinary), || run(reference, Duration::MAX));
        let ((mut tested, mut tested_limits), (right, reference_limits)) = (tested?, right?);
        let hangs = |run: &Run| run.death().is_some_and(|death| death.kind == Kind::Hang);
        let was_stopped =
            tested.outcome.verdict.signature().is_some_and(|failure| failure.kind == Kind::Hang);
        // After the passes there may be more to compile.
        let longer = if hangs(&tested) { HANG_FACTOR * right.outcome.elapsed() } else { Duration::MAX };
        let was_hurried = super::runs::part(tools, &input.command).is_some()
            && longer.min(unhurried.limits.time) > ordinary;
        if was_stopped && was_hurried && right.output().is_some() {
            (tested, tested_limits) =
                first_run(tools, &Runs::default(), &input.command, module, longer, &unhurried)?;
        }
        if hangs(&tested) {
            tested_limits.running = reference_limits.running;
        }

        // The interpreter takes only what verifies.
        let interpreted = match right.outcome.verdict.signature().filter(|_| right.death().is_none()) {
            None => Interpreted::of_case(tools, &input.clone().into(), reference, STEPS)?,
            Some(_) => Interpreted::Unknown(String::new()),
        };
        let is_right = |run: &Run| interpreted.agrees_with(run, tolerance) == Some(true);
        if let Interpreted::Undefined(why) = interpreted {
            return Err(Error::UndefinedInput(why));
        }

        let refuse = |why, command, run: &Run, advice| {
            Err(Error::NoWrongResult(why, Transcript::new(command, &run.outcome), advice))
        };
        let divergence = match (tested.output(), tested.death(), right.output()) {
            (None, None, _) => {
                return refuse(
                    "the command fails",
                    &input.command,
                    &tested,
                    "To look into that failure, give no reference.",
                );
            }
            (_, _, None) => {
                let advice =
                    "Give a --reference-cmd that runs; `mlir-reduce-rs run --print-pipeline` finds one.";
                return refuse("the reference fails", reference, &right, advice);
            }
            (None, Some(death), _) => Divergence::Dies(death.clone()),
            (Some(found), _, Some(expected)) => match tolerance.compare(found, expected) {
                Comparison::Different(_) if is_right(&tested) => {
                    let advice = "The command prints what the interpreter does. To look into the reference, give that as the command.";
                    return refuse("it is the reference that is wrong", reference, &right, advice);
                }
                Comparison::Different(difference) => Divergence::Differs(difference),
                Comparison::Same => {
                    return Err(Error::SameOutput(Transcript::new(reference, &right.outcome)));
                }
                Comparison::Incomplete(why) => {
                    let (command, run) =
                        if found.gap().is_some() { (&input.command, &tested) } else { (reference, &right) };
                    return Err(Error::IncompleteOutput(why, Transcript::new(command, &run.outcome)));
                }
            },
        };
        let wrong_result = Self {
            plain_references: Default::default(),
            tolerance,
            given: reference.clone(),
            mode: unhurried.mode,
            checks_each: false,
            checked_runs: Default::default(),
            is_thorough: false,
            trusted: reference.clone(),
            divergence,
            tested_limits,
            reference_limits,
            runs,
            keeps_value: false,
            guilty_pass: None,
            is_reference_right: is_right(&right),
            interpreted,
            is_steady: true,
        };
        Ok((wrong_result, [tested, right]))
    }

    /// The input's divergence, in one line.
    pub fn describe(&self) -> String {
        self.divergence.to_string().lines().take(2).map(str::trim).collect::<Vec<_>>().join(" ")
    }

    /// Whether `case`, which is the input in another form, shows the very value that the input did.
    pub fn repeats(&self, tools: &Tools, case: &Candidate) -> Result<bool> {
        let runs = self.run_both(tools, case, &case.body.print(), &tools.cancel)?.ok();
        let divergence = runs.and_then(|(tested, reference)| self.divergence_of(&tested, &reference));
        Ok(divergence.is_some_and(|divergence| self.divergence.is_same_as(&divergence)))
    }
}

/// A compiler may take as long as it likes. `running` holds only where the program runs apart from it.
fn first_run(
    tools: &Tools,
    runs: &Runs,
    command: &Command,
    module: &[u8],
    running: Duration,
    options: &RunOptions,
) -> Result<(Arc<Run>, TimeLimits)> {
    let (program, run) = match runs.lower(tools, command, module, None, options)? {
        Ok(program) => {
            let options =
                within(if program.lowering_time.is_some() { running } else { Duration::MAX }, options);
            let run = runs.execute(tools, &program, &options)?;
            (program, run)
        }
        Err(failure) => (Program::whole(command, b""), failure),
    };
    let limits = TimeLimits::after(&program, &run);
    Ok((run, limits))
}
