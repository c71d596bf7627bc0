//! Decides what sort of fault a run shows.

use harness::{Kind, Outcome, Role};

use super::{Conclusion, Explainer, Stepped, crash};
use crate::Result;
use crate::outcome::{fails_alike, missing_symbols};
use crate::plan::RECONCILE;
use crate::snapshot::CAST;

impl Explainer<'_> {
    /// `alone` is what came of only reading the module, where that could not be stepped from.
    pub(super) fn find_cause(&self, alone: Option<&Outcome>) -> Result<Conclusion> {
        let stepped = self.stepped.as_ref();
        let Some(signature) = self.outcome.verdict.signature() else {
            return Ok(stepped
                .filter(|s| s.walk.failure.is_none())
                .map_or(Conclusion::None, Stepped::cause_of_success));
        };
        let stage = &self.case.command.stages[self.last_stage()];
        let is_runner = self.compilers.role(stage) == Role::Runner;
        let is_orderly = matches!(signature.kind, Kind::Diagnostic | Kind::Exit);
        let lowered = stepped.filter(|s| self.fails_in_consumer(s));
        if !is_orderly {
            let runner =
                lowered.filter(|_| is_runner).and_then(|s| Some((s.plan.consumer()?, s.walk.last())));
            return Ok(match runner {
                Some((runner, module)) if crash::compiles(self.harness, &runner, module)? => {
                    Conclusion::ProgramFailed
                }
                _ if signature.kind.is_crash() => Conclusion::Crash,
                _ => Conclusion::OverLimit,
            });
        }
        let said = self.outcome.stderr();
        Ok(match stepped {
            _ if harness::rejected_argument(&said).is_some() => Conclusion::InvalidCommand,
            _ if alone.is_some_and(|alone| fails_alike(alone, &self.outcome)) => Conclusion::InvalidInput,
            Some(stepped) if self.failed_pass(stepped).is_some() => {
                match self.harness.refine(&self.case.command, &self.case.module, signature.clone())?.kind {
                    Kind::InvalidIr => Conclusion::InvalidIr,
                    _ => Conclusion::PassFailed,
                }
            }
            _ if missing_symbols(&self.outcome).is_some() => Conclusion::MissingSymbols,
            _ if lowered
                .is_some_and(|s| !s.legality(&signature.message).illegal_in(s.walk.last()).is_empty()) =>
            {
                Conclusion::NotLowered
            }
            // The runner knows fewer dialects than the tool, and trips over one before the real fault.
            None if alone.is_some_and(|alone| alone.diagnostic().is_some()) && is_runner => {
                Conclusion::InvalidInput
            }
            _ => Conclusion::StageFailed,
        })
    }
}

impl Stepped<'_> {
    /// A command that succeeds may still leave what its passes were meant to remove.
    fn cause_of_success(&self) -> Conclusion {
        let illegal = self.legality("").illegal_in(self.walk.last());
        let reconciles = self.plan.passes.iter().any(|placed| placed.pass.name == RECONCILE);
        match illegal[..] {
            _ if reconciles && illegal.contains(&CAST) => Conclusion::LeftoverCasts,
            [] | [CAST] => Conclusion::None,
            _ if self.plan.ends_in_llvm() => Conclusion::NotLowered,
            _ => Conclusion::None,
        }
    }
}
