//! Failures that an earlier campaign met, and was stopped before it had reduced.
//!
//! A folder may come from anywhere, so a saved command is never run. It only tells which of this
//! campaign's own checks to repeat on the module, and with which of the passes that are being fuzzed.

use harness::{Case, Role};
use ir::Pipeline;

use super::Worker;
use super::step::Step;
use crate::campaign::Campaign;
use crate::chain::Chain;
use crate::execution::Execution;
use crate::suspect::Suspect;
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Oracle, Result};

impl Worker<'_> {
    pub(super) fn resume(&mut self) -> Result<()> {
        let Campaign { known, queue, options, .. } = self.campaign;
        self.is_resuming = true;
        while let Some((file, case)) = known.saved.take_left_over() {
            let oracle = self.oracle_of(&case);
            // It waits for a campaign that asks.
            if oracle.is_some_and(|oracle| !options.asks(oracle)) {
                continue;
            }
            let reports = self.investigator.reports();
            self.repeat(&case, oracle)?;
            if self.investigator.reports() == reports {
                known.saved.set_aside(&file)?;
            } else if queue.count(|waiting| waiting.file == file) == 0 {
                known.saved.forget(&file);
            }
        }
        self.is_resuming = false;
        Ok(())
    }

    /// The oracle that has commands of this shape to itself. `None` for a run of passes.
    fn oracle_of(&self, case: &Case) -> Option<Oracle> {
        match &case.command.stages[..] {
            [.., last] if case.reference.is_some() || last.is_runner() => Some(Oracle::WrongResult),
            [_] if is_of_meaning(case) => Some(Oracle::WrongResult),
            [only] if Role::by_name(only) == Role::Translator => Some(Oracle::Translate),
            [first, again] if first.program == again.program => Some(Oracle::RoundTrip),
            _ => None,
        }
    }

    fn repeat(&mut self, case: &Case, oracle: Option<Oracle>) -> Result<()> {
        let Campaign { target, passes, drivers, execution, .. } = self.campaign;
        let text = String::from_utf8_lossy(&case.module);
        let printed = self.run_tool(Phase::Verify, target.print(), &text)?.outcome;
        if let Some(signature) = printed.verdict.signature().filter(|signature| signature.kind.is_crash()) {
            let reading = target.command(&Pipeline::default());
            return self.investigator.report(Suspect::of_unverified(&text, reading, signature));
        }
        let Some(input) = Verified::parse(&printed.stdout) else { return Ok(()) };
        let pipeline = case.command.stages[0].pipeline(target.catalog());
        match (drivers, oracle, execution) {
            (Some(drivers), ..) => self.run_drivers(drivers, &input),
            (_, Some(Oracle::RoundTrip), _) => self.check_round_trip(&input),
            (_, Some(Oracle::Translate), _) => self.check_translation(&input),
            (_, Some(_), Some(execution)) if case.reference.is_none() && !is_of_meaning(case) => {
                self.repeat_execution(execution, None, &input)
            }
            (_, Some(_), Some(execution)) if case.reference.is_some() => {
                match self.before_lowering(execution, &pipeline, &input) {
                    Some(chain) => self.repeat_execution(execution, Some(chain), &input),
                    None => Ok(()),
                }
            }
            _ => match Chain::of_saved(pipeline)
                .filter(|chain| passes.allows(chain) && case.command.stages.len() == 1)
            {
                Some(chain) => self.take_step(Step { chain, pass: None }, &input).map(drop),
                None => Ok(()),
            },
        }
    }

    /// The passes under test, of a first stage that may go on to lower `program`.
    fn before_lowering(&self, execution: &Execution, stage: &Pipeline, program: &Verified) -> Option<Chain> {
        let Campaign { target, passes, .. } = self.campaign;
        let start = |count| Chain::of_saved(Pipeline { passes: stage.passes[..count].to_vec() });
        (1..=stage.passes.len()).filter_map(start).filter(|chain| passes.allows(chain)).find(|chain| {
            let command = execution.command(target, Some(chain), program);
            command.stages[0].pipeline(target.catalog()).to_string() == stage.to_string()
        })
    }
}

fn is_of_meaning(case: &Case) -> bool {
    judge::ChangedMeaning::stored(case).is_ok_and(|changed| changed.is_some())
}
