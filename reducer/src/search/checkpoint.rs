//! A wrong result counts only if its program is defined, and finding that out costs more runs. So a sweep
//! goes ahead without, and is made again with them for each candidate if it ends at an undefined program.

use std::collections::BTreeSet;

use harness::Cancel;

use super::{Granularity, Search};
use crate::error::Result;
use crate::reductions::{Reduction, Safety};
use judge::Candidate;
use judge::Tools;
use judge::WrongResult;

#[derive(Default)]
pub struct Checkpoints {
    /// Whether the best has yet to be checked, and so is not to be shown or saved.
    pub is_provisional: bool,
    /// The input, until it or something that came of it has been checked.
    unchecked_input: Option<Candidate>,
    /// The reductions that have led to an undefined program, and will again.
    risky: BTreeSet<&'static str>,
}

impl Search<'_> {
    /// Whether anything was accepted.
    pub fn sweep(&mut self, reduction: &Reduction, granularity: Granularity) -> Result<bool> {
        // Where each run is a whole compile, only the result is checked.
        let has_checkpoints =
            self.judge.wrong_result().is_some_and(|kept| kept.runs_are_cheap(&self.judge.tools));
        if !has_checkpoints || reduction.safety == Safety::KeepsMeaning {
            return self.sweep_chunks(reduction, granularity);
        }
        if !self.checkpoints.risky.contains(reduction.name) {
            let (start, statistics) = (self.best.clone(), self.statistics.clone());
            self.checkpoints.is_provisional = true;
            let swept = self.sweep_chunks(reduction, granularity).and_then(|has_improved| {
                Ok((!has_improved || self.check_best(WrongResult::seems_defined)?).then_some(has_improved))
            });
            self.checkpoints.is_provisional = false;
            if let Ok(Some(has_improved)) = swept {
                has_improved.then(|| self.announce(reduction.name));
                return Ok(has_improved);
            }
            (self.best, self.statistics) = (start, statistics);
            swept?;
            self.checkpoints.risky.insert(reduction.name);
        }
        let was_checking = self.judge.check_each_candidate(true);
        let has_improved = self.sweep_chunks(reduction, granularity);
        self.judge.check_each_candidate(was_checking);
        has_improved
    }

    /// Notes that the best is the input, which nothing has checked yet.
    pub fn defer_checking_input(&mut self) {
        self.checkpoints.unchecked_input = Some(self.best().clone());
    }

    /// Fits the checks to the input, if that is still to do. Fails if the input has undefined behaviour.
    pub fn check_input(&mut self) -> Result<()> {
        let Some(input) = self.checkpoints.unchecked_input.take() else { return Ok(()) };
        self.judge.fit_checks_to(&input, &|line| self.observer.notice(line))?;
        Ok(())
    }

    pub fn is_best_defined(&mut self) -> Result<bool> {
        let is_defined = self.check_best(WrongResult::is_defined)?;
        self.checkpoints.unchecked_input = None;
        Ok(is_defined)
    }

    fn check_best(
        &mut self,
        check: fn(&WrongResult, &Tools, &Candidate, &Cancel) -> judge::Result<bool>,
    ) -> Result<bool> {
        let is_defined = |search: &Self| {
            let kept = search.judge.wrong_result();
            kept.map_or(Ok(true), |kept| {
                check(kept, &search.judge.tools, search.best(), &search.judge.tools.cancel)
            })
        };
        if is_defined(self)? {
            return Ok(true);
        }
        let may_be_the_input = self.checkpoints.unchecked_input.is_some();
        self.check_input()?;
        Ok(may_be_the_input && is_defined(self)?)
    }
}
