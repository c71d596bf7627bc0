//! Finds out why a command fails on a module.

mod crash;
mod findings;
mod legalization;
mod listing;
mod place;
mod stepped;
mod summary;

use std::time::{Duration, Instant};

use harness::{Case, Catalog, Harness, Kind, Mode, Outcome, RunOptions, Signature, Strictness, Tool};

use crate::Result;
use crate::leftovers::complaint;
use crate::plan::Plan;
use crate::repair::{self, Aim, Fix};
use crate::snapshot::CAST;
use crate::walk::{Walk, expand_pipelines};
pub(crate) use crash::is_crash;
pub use findings::{
    Cast, Cause, Dialects, Excerpt, Explanation, Failure, FlagTrial, Status, Step, Unlowered,
};
pub use legalization::failed_chain;
use stepped::Stepped;

/// A case that was run, as a whole and pass by pass.
pub struct Inquiry<'a> {
    harness: &'a Harness,
    case: &'a Case,
    outcome: Outcome,
    /// Nothing if the command has no `*-opt` stage, or that stage cannot read the module.
    stepped: Option<Stepped<'a>>,
    cause: Cause,
}

/// A tool's own words where it had any, and otherwise how it ended.
fn what_it_said(outcome: &Outcome) -> String {
    let Some(signature) = outcome.verdict.signature() else { return String::new() };
    let stderr = outcome.stderr();
    let missing = stderr.find("Symbols not found").and_then(|at| stderr[at..].lines().next());
    match (missing, signature.kind) {
        (Some(symbols), _) => symbols.to_owned(),
        (None, Kind::Diagnostic) => signature.message.clone(),
        _ => Signature { tool: String::new(), ..signature.clone() }.to_string(),
    }
}

fn fails_alike(a: &Outcome, b: &Outcome) -> bool {
    let (Some(a), Some(b)) = (a.verdict.signature(), b.verdict.signature()) else { return false };
    Signature { tool: b.tool.clone(), ..a.clone() }.matches(b, Strictness::Message)
}

impl<'a> Inquiry<'a> {
    /// Runs the case. `tool` is taken for an `*-opt` tool whatever its name.
    pub fn new(harness: &'a Harness, case: &'a Case, tool: Option<&Tool>) -> Result<Self> {
        // Only a plain run has LLVM say what it was doing when it crashed.
        let options = RunOptions { mode: Mode::Plain, ..harness.options() };
        let outcome = harness.run_with(&case.command, &case.module, &options)?;
        let mut inquiry = Self { harness, case, outcome, stepped: None, cause: Cause::None };
        let unreadable = match Plan::of(harness, case, tool, inquiry.last_stage())? {
            Some(mut plan) => match plan.opts[0].load(&plan.source)? {
                Ok(input) => {
                    // No pass that works needs much longer than the whole command took.
                    let patience = Duration::from_secs(2) + 20 * inquiry.outcome.elapsed();
                    let mut walk = Walk::through(&plan, &input, expand_pipelines(&plan)?)?;
                    walk.stop_before_unreading_stage(&mut plan)?;
                    if walk.failure.is_none() && inquiry.fails_within(&plan) {
                        walk.find_failure_in_company(&plan)?;
                    }
                    plan.opts
                        .iter_mut()
                        .for_each(|opt| opt.options.limits.time = opt.options.limits.time.min(patience));
                    inquiry.stepped = Some(Stepped { plan, walk });
                    None
                }
                Err(failure) => Some(failure),
            },
            None => inquiry.verify_with_sibling(tool)?.map(Into::into),
        };
        inquiry.cause = inquiry.find_cause(unreadable.as_deref())?;
        Ok(inquiry)
    }

    /// The index of the stage that failed, or else of the last.
    fn last_stage(&self) -> usize {
        self.outcome.stages.len() - 1
    }

    fn fails_within(&self, plan: &Plan) -> bool {
        let stages = plan.first..plan.first + plan.opts.len();
        !self.outcome.verdict.passed() && !plan.is_added && stages.contains(&self.last_stage())
    }

    /// What the `*-opt` tool beside a driver that failed makes of the module.
    fn verify_with_sibling(&self, chosen: Option<&Tool>) -> Result<Option<Outcome>> {
        let tool = chosen.cloned().or_else(|| Tool::find(&self.case.command.stages[0].program).ok()?.opt());
        let tool = tool.filter(|_| !self.outcome.verdict.passed());
        Ok(tool.map(|tool| self.harness.run(&tool.stage([""; 0]).into(), &self.case.module)).transpose()?)
    }

    /// `alone` is what came of only reading the module, where that could not be stepped from.
    fn find_cause(&self, alone: Option<&Outcome>) -> Result<Cause> {
        let stepped = self.stepped.as_ref();
        let Some(signature) = self.outcome.verdict.signature() else {
            let has_casts =
                |s: &Stepped| s.walk.failure.is_none() && s.goal("").unwanted(s.walk.last()).contains(&CAST);
            return Ok(if stepped.is_some_and(has_casts) { Cause::LeftoverCasts } else { Cause::None });
        };
        let stage = &self.case.command.stages[self.last_stage()];
        let is_orderly = matches!(signature.kind, Kind::Diagnostic | Kind::Exit);
        let lowered = stepped.filter(|s| self.fails_in_consumer(s));
        if !is_orderly {
            let runner =
                lowered.filter(|_| stage.is_runner()).and_then(|s| Some((s.plan.consumer()?, s.walk.last())));
            return Ok(match runner {
                Some((runner, module)) if crash::compiles(self.harness, &runner, module)? => {
                    Cause::ProgramFailed
                }
                _ if signature.kind.is_crash() => Cause::Crash,
                _ => Cause::OverLimit,
            });
        }
        let said = self.outcome.stderr();
        let usage = [
            "Unknown command line argument",
            "does not refer to a registered pass",
            "no such option",
            " option: ",
        ];
        let is_usage =
            usage.iter().chain(&["can't be used with individual pass"]).any(|words| said.contains(words));
        Ok(match stepped {
            _ if is_usage => Cause::InvalidCommand,
            _ if alone.is_some_and(|alone| fails_alike(alone, &self.outcome)) => Cause::InvalidInput,
            Some(stepped) if self.failed_pass(stepped).is_some() => {
                match self.harness.refine(&self.case.command, &self.case.module, signature.clone())?.kind {
                    Kind::InvalidIr => Cause::InvalidIr,
                    _ => Cause::PassFailed,
                }
            }
            _ if said.contains("Symbols not found") => Cause::MissingSymbols,
            _ if lowered.is_some_and(|s| !s.goal(&signature.message).unwanted(s.walk.last()).is_empty()) => {
                Cause::NotLowered
            }
            // The runner knows fewer dialects than the tool, and trips over one before the real fault.
            None if alone.is_some_and(|alone| alone.diagnostic().is_some()) && stage.is_runner() => {
                Cause::InvalidInput
            }
            _ => Cause::StageFailed,
        })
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
        if let Some(stepped) = self.stepped.as_ref().filter(|_| self.cause != Cause::InvalidCommand) {
            found.input_dialects = stepped::dialects(&stepped.walk.modules[0]);
            found.steps = stepped.steps();
            found.failing_pass = self.failed_pass(stepped).map(|index| found.steps[index].pass.clone());
            let is_at_end = found.failing_pass.is_some() || self.fails_in_consumer(stepped);
            if self.cause == Cause::LeftoverCasts || (is_at_end && self.cause != Cause::None) {
                self.look_at_end(stepped, &mut found, &mut failure)?;
            }
        }
        if self.cause == Cause::StageFailed {
            found.failing_pass = self.ask_driver_for_failing_pass()?;
        }
        // After other stages, a line of `<stdin>` is not one of the user's.
        let is_unplaced = failure.in_source.is_none() && failure.elsewhere.is_none();
        if is_unplaced && self.case.command.stages[self.last_stage()].reads_input() {
            self.place_in_source(&mut failure, self.outcome.diagnostic());
        }
        if self.cause == Cause::Crash {
            found.flags = crash::try_flags(self.harness, self.case, self.last_stage())?;
        }
        found.failure = (self.cause != Cause::None).then_some(failure);
        Ok(found)
    }

    /// A driver such as `iree-compile` cannot be stepped through, but says which pass failed if asked.
    fn ask_driver_for_failing_pass(&self) -> Result<Option<String>> {
        const FLAG: &str = "--mlir-print-ir-after-failure";
        let mut command = self.case.command.clone();
        let stage = &mut command.stages[self.last_stage()];
        let Some(tool) = Tool::find(&stage.program).ok().filter(|tool| tool.opt().is_some()) else {
            return Ok(None);
        };
        if !Catalog::of(&tool, self.harness)?.has_flag(&FLAG[2..]) {
            return Ok(None);
        }
        stage.arguments.push(FLAG.into());
        let said = self.harness.run(&command, &self.case.module)?.stderr();
        // `IR Dump After Name Failed (name)`, or in newer versions `Failed: name{options}`.
        let mut titles =
            said.lines().filter_map(|line| line.split_once("IR Dump After ")?.1.split_once(" Failed"));
        Ok(titles.next().map(|(class, rest)| {
            let is_in_name = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
            let name = rest.trim_start_matches([' ', '(', ':']).split(|c| !is_in_name(c)).next();
            name.filter(|name| !name.is_empty()).unwrap_or(class).to_owned()
        }))
    }

    fn look_at_end(&self, stepped: &Stepped, found: &mut Explanation, failure: &mut Failure) -> Result<()> {
        let said = complaint(&self.outcome);
        let casts = self.place_in_input(stepped, self.cause, failure)?;
        if matches!(self.cause, Cause::PassFailed | Cause::NotLowered | Cause::LeftoverCasts) {
            found.unlowered = stepped.unlowered(said)?;
            if self.cause != Cause::PassFailed || said.contains(CAST) {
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

    /// Whether [`Inquiry::repair`] has anything to look for.
    pub fn may_be_repaired(&self) -> bool {
        use Cause::{Crash, InvalidIr, LeftoverCasts, MissingSymbols, NotLowered, PassFailed};
        self.stepped.as_ref().is_some_and(|stepped| match self.cause {
            PassFailed | InvalidIr | LeftoverCasts | NotLowered | MissingSymbols => true,
            Crash => self.failed_pass(stepped).is_some(),
            _ => false,
        })
    }

    /// The fewest insertions and moves of passes found in `time` that make the command succeed.
    pub fn repair(&self, time: Duration) -> Result<Option<Fix>> {
        let Some(Stepped { plan, walk }) = self.stepped.as_ref().filter(|_| self.may_be_repaired()) else {
            return Ok(None);
        };
        let aim = match self.cause {
            Cause::MissingSymbols => return repair::add_libraries(plan, self.case, walk.last()),
            Cause::Crash => Aim::Workaround,
            _ => Aim::Repair,
        };
        repair::find(plan, self.case, &walk.modules[0], complaint(&self.outcome), aim, Instant::now() + time)
    }

    /// The input of each pass that was reached, as a case that runs that pass. If none failed, the
    /// last is their output, with the stage that takes it.
    pub fn pass_inputs(&self) -> impl Iterator<Item = Result<Case>> {
        let stepped = self.stepped.iter().filter(|_| self.cause != Cause::InvalidCommand);
        stepped.flat_map(|stepped| (0..=stepped.walk.end()).map(|index| stepped.case_at(index)))
    }
}
