//! One sweep of one reduction: its edits are tried in chunks, which [`Odds`] chooses. With `k` edits out of `n`
//! that must not be made, that is about `k log(n/k)` runs.

use judge::Answer;
use parking_lot::Mutex;

use super::odds::Odds;
use super::{Demand, Search};
use crate::error::Result;
use crate::reductions::{Batching, Draft, Edit, Reduction};

/// How many places of a module a failure needs, going by the reports that we have.
const NEEDED_PLACES: f64 = 1.4;
/// In a module this small, any operation is as likely as not to be needed.
const FEW_OPERATIONS: usize = 7;
/// How many chunks are planned at once, each for the case that all before it fail.
const PLANNED: usize = 16;

/// How finely a sweep splits chunks that fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Granularity {
    /// Until a few have failed in a row. Where many edits must not be made, another reduction is likely to do better.
    Coarse,
    /// Down to single edits.
    Fine,
}

const MAX_COARSE_FAILURES: usize = 6;
const MAX_COARSE_LEVELS: usize = 6;

impl Search<'_> {
    /// Whether anything was accepted.
    pub(super) fn sweep_chunks(&mut self, reduction: &Reduction, granularity: Granularity) -> Result<bool> {
        self.best.compact();
        let mut edits = reduction.propose(self.best(), &self.context, &self.judge.tools);
        edits.sort_by_key(|edit| edit.level);
        let tried = |search: &Self| search.statistics.get(reduction.name).map_or(0, |it| it.tried);
        let (before, tried_before, mut has_improved) = (self.size().bytes as f64, tried(self), false);
        let levels = if granularity == Granularity::Coarse { MAX_COARSE_LEVELS } else { usize::MAX };
        for level in edits.chunk_by(|a, b| a.level == b.level).take(levels) {
            let edits: Vec<_> = level.iter().filter(|edit| edit.applies_to(self.best())).collect();
            has_improved |= match reduction.batching {
                Batching::OneByOne => self.try_singly(reduction, &edits)?,
                _ => self.try_by_odds(reduction, &edits, granularity)?,
            };
        }
        let share = 1.0 - self.size().bytes as f64 / before.max(1.0);
        self.yields.insert(reduction.name, share / (tried(self) - tried_before).max(1) as f64);
        Ok(has_improved)
    }

    /// What `reduction` is likely to take for each candidate, if that is enough to put it ahead of its turn.
    pub fn yield_of(&self, reduction: &Reduction) -> f64 {
        const NOTABLE: f64 = 0.05;
        self.yields.get(reduction.name).copied().filter(|&share| share >= NOTABLE).unwrap_or(0.0)
    }

    fn try_singly(&mut self, reduction: &Reduction, edits: &[&Edit]) -> Result<bool> {
        let (mut chunks, mut has_improved) = (Vec::from_iter(edits.iter().map(|&edit| vec![edit])), false);
        loop {
            let accepted = self.accept_chunks(reduction, &chunks)?;
            let Some(&first) = accepted.first() else { return Ok(has_improved) };
            let rest = chunks
                .into_iter()
                .enumerate()
                .filter(|(index, _)| *index > first && !accepted.contains(index));
            (chunks, has_improved) = (rest.map(|(_, chunk)| chunk).collect(), true);
        }
    }

    fn try_by_odds(
        &mut self,
        reduction: &Reduction,
        edits: &[&Edit],
        granularity: Granularity,
    ) -> Result<bool> {
        let (mut odds, mut has_improved) = (self.first_odds(reduction, edits), false);
        let most = if granularity == Granularity::Coarse { MAX_COARSE_FAILURES } else { PLANNED };
        loop {
            let (mut if_all_fail, mut plan) = (odds.clone(), Vec::new());
            while let Some(chunk) = if_all_fail.next_chunk().filter(|_| plan.len() < most) {
                if_all_fail.note_failure(&chunk);
                plan.push(chunk);
            }
            let chunks: Vec<_> =
                plan.iter().map(|chunk| chunk.iter().map(|&edit| edits[edit]).collect()).collect();
            let accepted = self.accept_chunks(reduction, &chunks)?;
            match accepted.first() {
                Some(&first) => {
                    plan[..first].iter().for_each(|chunk| odds.note_failure(chunk));
                    accepted.iter().for_each(|&index| odds.note_success(&plan[index]));
                    has_improved = true;
                }
                None if plan.len() < most || granularity == Granularity::Coarse => return Ok(has_improved),
                None => odds = if_all_fail,
            }
        }
    }

    /// An edit is as likely to take what the failure needs as its share of the module is large.
    fn first_odds(&self, reduction: &Reduction, edits: &[&Edit]) -> Odds {
        let module = self.best().module().filter(|_| !reduction.edits_command());
        let weights: Vec<_> = edits.iter().map(|edit| edit.weight_in(module)).collect();
        let operations = module.map_or(0, ir::Module::op_count);
        let total = weights.iter().sum::<usize>().max(operations) as f64;
        let risk = match reduction.batching {
            Batching::AllFirst => 0.1 / total,
            _ if (1..=FEW_OPERATIONS).contains(&operations) => 0.5,
            _ => NEEDED_PLACES / total,
        };
        Odds::new(weights.into_iter().map(|weight| 1.0 - (-risk * weight as f64).exp()))
    }

    /// Makes the first of `chunks` that keeps the failure. Where several others did so at the same time, one more
    /// run tries them all together. Gives the indices of those that were made, ascending.
    fn accept_chunks(&mut self, reduction: &Reduction, chunks: &[Vec<&Edit>]) -> Result<Vec<usize>> {
        let mut kept = self.accept_first_chunk(reduction, chunks)?;
        let mut merged: Vec<&Edit> = Vec::new();
        for (at, &index) in kept.iter().enumerate().skip(1) {
            let is_earlier =
                |edit: &Edit| kept[..at].iter().flat_map(|&it| &chunks[it]).any(|&it| std::ptr::eq(it, edit));
            merged.extend(chunks[index].iter().filter(|edit| !is_earlier(edit)));
        }
        if kept.len() < 3 || self.accept_first_chunk(reduction, &[merged])?.is_empty() {
            kept.truncate(1);
        }
        Ok(kept)
    }

    /// Gives the indices of all that were seen to keep the failure. Only the first of them is made.
    fn accept_first_chunk(&mut self, reduction: &Reduction, chunks: &[Vec<&Edit>]) -> Result<Vec<usize>> {
        if chunks.is_empty() {
            return Ok(Vec::new());
        }
        let name = reduction.name;
        self.setbacks.turn_to(self.best.candidate(), self.judge.revision());
        let footprints = Mutex::new(vec![None; chunks.len()]);
        let make = |search: &Self, index: usize| {
            let edited = Draft::apply(search.best(), &search.context, &search.judge.tools, &chunks[index])?;
            let is_in_place = chunks[index].iter().all(|edit| edit.is_in_place);
            let footprint = is_in_place
                .then(|| search.setbacks.footprint(search.best(), &edited, reduction.phase))
                .flatten();
            if footprint.as_ref().is_some_and(|footprint| search.setbacks.foretell_failure(name, footprint)) {
                return None;
            }
            footprints.lock()[index] = footprint;
            Some(edited)
        };
        let (_, answers) = self.try_in_turn(name, Demand::Smaller, chunks.len(), make)?;
        let mut kept = Vec::new();
        for (index, tried) in footprints.into_inner().into_iter().zip(answers).enumerate() {
            match tried {
                (_, Some(Answer::Same)) => kept.push(index),
                (Some(footprint), Some(answer)) => self.setbacks.note(name, footprint, &answer),
                _ => {}
            }
        }
        Ok(kept)
    }
}
