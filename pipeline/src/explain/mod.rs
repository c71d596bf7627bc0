//! Finds out why a command fails on a module.

mod cause;
mod check;
mod crash;
mod driver;
mod findings;
mod json;
mod legalization;
mod listing;
mod place;
mod stepped;
mod summary;

use std::time::{Duration, Instant};

use harness::{Bar, Case, Command, Compilers, FailedCheck, Harness, Kind, Outcome, Signature, Tool};

use crate::Result;
use crate::execute::run_unbuffered;
use crate::outcome::{complaint, is_crash, what_it_said};
use crate::plan::Plan;
use crate::repair::{self, Aim, Fix};
use crate::snapshot::CAST;
use crate::walk::{Walk, expand_pipelines};
pub use findings::{
    Cast, Conclusion, Dialects, Excerpt, Explanation, Failure, FlagTrial, Status, Step, Unlowered,
};
pub use legalization::failed_chain;
use stepped::Stepped;
pub(crate) use stepped::dialects;

/// A case that was run, as a whole and pass by pass.
pub struct Explainer<'a> {
    harness: &'a Harness,
    case: &'a Case,
    compilers: Compilers,
    outcome: Outcome,
    /// Nothing if the command has no `*-opt` stage, or that stage cannot read the module.
    stepped: Option<Stepped<'a>>,
    cause: Conclusion,
    /// Whether the whole command may run again, and so the user's program.
    may_repeat: bool,
}

impl<'a> Explainer<'a> {
    /// Runs the case. `tool` verifies and lowers for a command that has no `*-opt` stage.
    pub fn new(harness: &'a Harness, case: &'a Case, tool: Option<&Tool>) -> Result<Self> {
        // Only a plain run has LLVM say what it was doing when it crashed.
        let outcome = run_unbuffered(harness, &case.command, &case.module, harness.options())?;
        Ok(Self { may_repeat: true, ..Self::after(outcome, harness, case, tool)? })
    }

    /// For a case whose plain run gave `outcome`, and whose program is not to run again.
    pub fn after(
        outcome: Outcome,
        harness: &'a Harness,
        case: &'a Case,
        tool: Option<&Tool>,
    ) -> Result<Self> {
        let compilers = Compilers::of(&case.command, harness)?;
        let mut explainer = Self {
            harness,
            case,
            compilers,
            outcome,
            stepped: None,
            cause: Conclusion::None,
            may_repeat: false,
        };
        let unreadable = match Plan::of(harness, case, &explainer.compilers, tool, explainer.last_stage())? {
            Some(mut plan) => match plan.opts[0].load(&plan.source)? {
                Ok(input) => {
                    // No pass that works needs much longer than the whole command took.
                    let time_limit = Duration::from_secs(2) + 20 * explainer.outcome.elapsed();
                    let mut walk = Walk::through(&plan, &input, expand_pipelines(&plan, |_| true)?)?;
                    walk.stop_before_unreading_stage(&mut plan)?;
                    if walk.failure.is_none() && explainer.fails_within(&plan) {
                        walk.find_failure_in_company(&plan)?;
                    }
                    plan.opts
                        .iter_mut()
                        .for_each(|opt| opt.options.limits.time = opt.options.limits.time.min(time_limit));
                    explainer.stepped = Some(Stepped { plan, walk });
                    None
                }
                Err(failure) => Some(failure),
            },
            None => explainer.verify_with_reader(tool)?.map(Into::into),
        };
        explainer.cause = explainer.find_cause(unreadable.as_deref())?;
        Ok(explainer)
    }

    /// The index of the stage that failed, or else of the last.
    fn last_stage(&self) -> usize {
        self.outcome.stages.len() - 1
    }

    fn fails_within(&self, plan: &Plan) -> bool {
        let stages = plan.first..plan.first + plan.opts.len();
        !self.outcome.verdict.passed() && !plan.is_added && stages.contains(&self.last_stage())
    }

    fn failed_pass(&self, stepped: &Stepped) -> Option<usize> {
        stepped.walk.failed_pass().filter(|_| self.fails_within(&stepped.plan))
    }

    fn fails_in_consumer(&self, Stepped { plan, walk }: &Stepped) -> bool {
        let consumer = plan.first + plan.opts.len() - usize::from(plan.is_added);
        walk.failure.is_none() && plan.consumer().is_some() && self.last_stage() == consumer
    }

    /// Looks closer at whatever went wrong.
    pub fn explanation(&self) -> Result<Explanation> {
        let mut found = Explanation { cause: self.cause, ..Explanation::default() };
        let mut failure = Failure {
            stage: self.last_stage() + 1,
            tool: self.case.command.stages[self.last_stage()].name().to_owned(),
            message: what_it_said(&self.outcome),
            activity: crash::activity(&self.outcome.stderr()),
            ..Failure::default()
        };
        if let Some(stepped) = self.stepped.as_ref().filter(|_| self.cause != Conclusion::InvalidCommand) {
            found.input_dialects = stepped::dialects(&stepped.walk.modules[0]);
            found.steps = stepped.steps();
            found.failing_pass = self.failed_pass(stepped).map(|index| found.steps[index].pass.clone());
            let is_at_end = found.failing_pass.is_some() || self.fails_in_consumer(stepped);
            if self.cause != Conclusion::None && (is_at_end || self.outcome.verdict.passed()) {
                self.look_at_end(stepped, &mut found, &mut failure)?;
            }
        }
        if let Some(check) = FailedCheck::of(&self.outcome) {
            found.failing_pass = self.pass_that_breaks(&check)?;
            failure.message.extend(check.output.map(|line| format!(". The output has: {line}")));
        } else if self.cause == Conclusion::StageFailed {
            found.failing_pass = self.ask_driver_for_failing_pass()?;
        }
        // After other stages, a line of `<stdin>` is not one of the user's.
        let is_unplaced = failure.in_source.is_none() && failure.elsewhere.is_none();
        if is_unplaced && self.case.command.stages[self.last_stage()].reads_input() {
            self.place_in_source(&mut failure, self.outcome.diagnostic());
        }
        if self.cause == Conclusion::ProgramFailed && is_crash(&self.outcome) {
            failure.message.extend(self.last_line_printed().map(|line| format!(", after printing: {line}")));
        }
        if self.cause == Conclusion::Crash {
            if self.may_repeat {
                found.flags = crash::try_flags(self.harness, self.case, &self.compilers, self.last_stage())?;
            }
            failure
                .message
                .extend(crash::line_before(&self.outcome).map(|line| format!(", after printing: {line}")));
        }
        found.failure = (self.cause != Conclusion::None).then_some(failure);
        Ok(found)
    }

    /// For a program that a `cf.assert` ended, this is its message.
    fn last_line_printed(&self) -> Option<String> {
        const MAX_LENGTH: usize = 1000;
        let output = String::from_utf8_lossy(&self.outcome.stdout);
        output.lines().rfind(|line| !line.is_empty()).map(|line| line.chars().take(MAX_LENGTH).collect())
    }

    fn look_at_end(&self, stepped: &Stepped, found: &mut Explanation, failure: &mut Failure) -> Result<()> {
        let said = complaint(&self.outcome);
        let casts = self.place_in_input(stepped, self.cause, failure)?;
        if matches!(self.cause, Conclusion::PassFailed | Conclusion::NotLowered | Conclusion::LeftoverCasts) {
            found.unlowered = stepped.unlowered(said)?;
            if self.cause != Conclusion::PassFailed || said.contains(CAST) {
                found.casts = casts;
            }
        }
        if let Some(placed) =
            stepped.walk.passes.get(stepped.walk.end()).filter(|_| said.contains("legalize"))
        {
            // Only builds with assertions have the flag, and `--help` hides it. The others just refuse it.
            let flags = ["--debug-only=dialect-conversion", "--mlir-disable-threading"];
            let (opt, pass) = (&stepped.plan.opts[placed.stage], std::slice::from_ref(&placed.pass));
            found.legalization =
                failed_chain(&opt.run(stepped.walk.last().text.as_bytes(), pass, &flags)?.stderr());
        }
        Ok(())
    }

    /// If a limit on time or memory ended the compile, a bar well below it to profile the cost against.
    pub fn limit_reached(&self) -> Option<Bar> {
        let limits = self.harness.options().limits;
        let limit =
            match self.outcome.verdict.signature().filter(|_| self.cause == Conclusion::OverLimit)?.kind {
                Kind::Hang => Bar::Time(limits.time),
                Kind::OutOfMemory => Bar::Memory(limits.memory),
                _ => return None,
            };
        Some(limit.times(0.2))
    }

    /// Whether [`Explainer::repair`] has anything to look for.
    pub fn may_be_repaired(&self) -> bool {
        use Conclusion::{
            Crash, InvalidIr, LeftoverCasts, MissingSymbols, NotLowered, PassFailed, StageFailed,
        };
        self.stepped.as_ref().is_some_and(|stepped| match self.cause {
            PassFailed | InvalidIr | LeftoverCasts | NotLowered | MissingSymbols => true,
            Crash => self.failed_pass(stepped).is_some(),
            // A project's translator rejects what its passes have left in words of its own.
            StageFailed => {
                self.fails_in_consumer(stepped)
                    && stepped.plan.has_downstream_tool()
                    && self.outcome.diagnostic().is_some()
                    && FailedCheck::of(&self.outcome).is_none()
            }
            _ => false,
        })
    }

    /// The fewest insertions and moves of passes found in `time` that make the command succeed.
    pub fn repair(&self, time: Duration) -> Result<Option<Fix>> {
        let Some(Stepped { plan, walk }) = self.stepped.as_ref().filter(|_| self.may_be_repaired()) else {
            return Ok(None);
        };
        let aim = match self.cause {
            Conclusion::MissingSymbols => return repair::add_libraries(plan, self.case, walk.last()),
            Conclusion::Crash => Aim::Workaround,
            _ => Aim::Repair,
        };
        repair::find(plan, self.case, &walk.modules[0], complaint(&self.outcome), aim, Instant::now() + time)
    }

    /// The crash, if it is in a pass. The compiler is at fault then, and there may be a workaround.
    pub fn crash_in_pass(&self) -> Option<&Signature> {
        self.outcome.verdict.signature().filter(|_| self.cause == Conclusion::Crash && self.may_be_repaired())
    }

    /// A workaround as a fix, if it succeeds as a shell runs it.
    pub fn fix_by(&self, command: Command) -> Result<Option<Fix>> {
        self.stepped.as_ref().map_or(Ok(None), |stepped| repair::described(&stepped.plan, self.case, command))
    }

    /// The input of each pass that was reached, as a case that runs that pass. If none failed, the
    /// last is their output, with the stage that takes it.
    pub fn pass_inputs(&self) -> impl Iterator<Item = Result<Case>> {
        let stepped = self.stepped.iter().filter(|_| self.cause != Conclusion::InvalidCommand);
        stepped.flat_map(|stepped| (0..=stepped.walk.end()).map(|index| stepped.case_at(index)))
    }
}
