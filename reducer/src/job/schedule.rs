//! Which reduction runs when.

use std::collections::VecDeque;

use harness::Command;

use super::Job;
use crate::error::Result;
use crate::reductions::{Goal, Phase, Reduction};
use crate::search::Granularity;
use judge::{Body, Candidate};

impl Job<'_> {
    /// Shrinks until nothing helps. Edits that mostly fail wait until the module is small and runs are cheap.
    pub(super) fn shrink(&mut self) -> Result<()> {
        self.sweep_each(Phase::Opening, Granularity::Fine)?;
        self.search.judge.stop_requiring_custom_form();
        self.cut_coarsely()?;
        // While the module is large, even a cheap pass reaches the bar, and the dear one could go.
        if self.search.context.goal != Goal::Cost {
            self.sweep_named("delete-passes")?;
        }
        self.shrink_finely()
    }

    pub(super) fn shrink_finely(&mut self) -> Result<()> {
        loop {
            self.exhaust(Phase::Cutting)?;
            let best = self.search.best().clone();
            self.search.judge.require_custom_form_if_kept(&best)?;
            // Polishing waits until the structure stands, or it would all be tried again.
            if self.sweep_each(Phase::Reshaping, Granularity::Fine)? {
                continue;
            }
            let has_changed = self.sweep_each(Phase::Polishing, Granularity::Fine)?;
            if !has_changed && (self.search.best().module().is_some() || !self.enter_tree()?) {
                return Ok(());
            }
        }
    }

    /// Takes the easy gains of every reduction before the hard ones of any.
    pub(super) fn cut_coarsely(&mut self) -> Result<()> {
        const SMALL: usize = 24;
        loop {
            let before = self.search.size();
            self.sweep_each(Phase::Cutting, Granularity::Coarse)?;
            let after = self.search.size();
            if 4 * after.bytes >= 3 * before.bytes
                || after.operations.is_some_and(|operations| operations <= SMALL)
            {
                return Ok(());
            }
        }
    }

    /// Sweeps with the reductions of a phase until each has failed on the same best. The one that has been taking
    /// most for each run goes first, and among equals the table's order holds.
    pub(super) fn exhaust(&mut self, phase: Phase) -> Result<()> {
        let all: Vec<_> =
            self.reductions.iter().copied().filter(|reduction| reduction.phase == phase).collect();
        let mut waiting = VecDeque::from(all.clone());
        loop {
            let gain = |at: &usize| self.search.yield_of(waiting[*at]);
            let next = (0..waiting.len()).rev().max_by(|a, b| gain(a).total_cmp(&gain(b)));
            let Some(reduction) = next.and_then(|at| waiting.remove(at)) else { return Ok(()) };
            if self.search.sweep(reduction, Granularity::Fine)? {
                let is_done = |done: &&&Reduction| waiting.iter().all(|it| it.name != done.name);
                waiting.extend(all.iter().filter(is_done).copied().collect::<Vec<_>>());
            }
        }
    }

    pub(super) fn sweep_each(&mut self, phase: Phase, granularity: Granularity) -> Result<bool> {
        let mut has_improved = false;
        for reduction in self.reductions.iter().filter(|reduction| reduction.phase == phase) {
            has_improved |= self.search.sweep(reduction, granularity)?;
        }
        Ok(has_improved)
    }

    pub(super) fn sweep_named(&mut self, name: &str) -> Result<bool> {
        let reduction = self.reductions.iter().find(|reduction| reduction.name == name);
        reduction.map_or(Ok(false), |reduction| self.search.sweep(reduction, Granularity::Fine))
    }

    /// For a failure after the passes, in translation or the JIT: reduces the lowered module too, and
    /// keeps it only if it ends with fewer operations. Four lines of `async` say more than sixty of `llvm`.
    pub(super) fn try_lowered_form(&mut self) -> Result<()> {
        /// A function, its return, and two more: no lowered form is usefully smaller.
        const SMALL_ENOUGH: usize = 4;
        let (source, tools) = (self.search.best().clone(), &self.search.judge.tools);
        let operations = self.search.size().operations.unwrap_or(0);
        let Some((last, lowering @ [.., last_opt])) = source.command.stages.split_last() else {
            return Ok(());
        };
        let is_wanted = self.search.context.goal == Goal::Failure && self.uses("fold-prefix");
        if !is_wanted
            || operations <= SMALL_ENOUGH
            || tools.compilers.is_opt(last)
            || !tools.compilers.is_opt(last_opt)
        {
            return Ok(());
        }
        let Some(lowered) = tools.tree_with_source_after(
            Command { stages: lowering.to_vec() },
            &source.body.print_with_source(),
        )?
        else {
            return Ok(());
        };
        let mut lowered = Candidate { body: Body::Tree(lowered), ..source.clone() };
        lowered.command.drop_leading_stages(lowering.len());

        // What is on disk must stay the best, so nobody hears of this detour until it wins.
        let observer = std::mem::replace(&mut self.search.observer, &());
        let detour = self
            .search
            .accept("fold-prefix", &lowered)
            .and_then(|is_same| if is_same { self.exhaust(Phase::Cutting) } else { Ok(()) });
        self.search.observer = observer;
        if self.search.size().operations.is_none_or(|lowered| lowered >= operations) {
            self.search.restore(source);
            return detour;
        }
        self.search.announce("fold-prefix");
        detour.and_then(|()| self.shrink())
    }
}
