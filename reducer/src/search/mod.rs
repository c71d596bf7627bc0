//! Tries edits and keeps the best candidate. Candidates are judged speculatively in parallel and
//! accepted in order, and nothing here looks at the clock, so the result does not depend on `-j`.
//! Only a script's calls are too dear to throw away: what those showed at the same time is used too.

mod best;
mod checkpoint;
mod chunks;
mod odds;
mod rank;
mod setbacks;
mod speculate;

use std::collections::BTreeMap;

use harness::{Cancel, Case};

use crate::error::Result;
use crate::reductions::{Context, Goal};
use crate::{Observer, Size, Statistics};
use best::Best;
use checkpoint::Checkpoints;
pub use chunks::Granularity;
use judge::Candidate;
use judge::{Answer, Judge};
use rank::Rank;
use setbacks::Setbacks;
use speculate::Later;

pub struct Search<'a> {
    pub context: Context,
    pub judge: Judge<'a>,
    pub observer: &'a dyn Observer,
    pub statistics: BTreeMap<&'static str, Statistics>,
    best: Best,
    checkpoints: Checkpoints,
    setbacks: Setbacks,
    /// By the name of a reduction, the share of the module that it took for each candidate in its last sweep.
    yields: BTreeMap<&'static str, f64>,
}

/// Whether a candidate has to be smaller than the best to be tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    Smaller,
    AnySize,
}

impl<'a> Search<'a> {
    pub fn new(input: Candidate, context: Context, judge: Judge<'a>, observer: &'a dyn Observer) -> Self {
        let best = Best::new(input, &judge.tools.compilers);
        Self {
            context,
            judge,
            observer,
            statistics: BTreeMap::new(),
            best,
            setbacks: Setbacks::default(),
            yields: BTreeMap::new(),
            checkpoints: Checkpoints::default(),
        }
    }

    pub fn best(&self) -> &Candidate {
        self.best.candidate()
    }

    pub fn size(&self) -> Size {
        self.best.size()
    }

    pub fn input_size(&self) -> Size {
        self.best.input_size()
    }

    pub fn note_input_operations(&mut self, count: usize) {
        self.best.note_input_operations(count);
    }

    /// Makes `candidate` the best, unjudged and unannounced.
    pub fn restore(&mut self, candidate: Candidate) {
        self.best.replace(candidate, &self.judge.tools.compilers);
    }

    /// From now on a module of this many operations does not count as larger than the input.
    pub fn allow_operations(&mut self, count: usize) {
        self.best.allow_operations(count);
    }

    /// If the best is larger than the input, goes back to the last that was not. Says whether it did.
    pub fn undo_growth(&mut self) -> bool {
        self.best.undo_growth(&self.judge.tools.compilers)
    }

    /// Accepts the first of `count` candidates that is interesting, and says which it was.
    pub fn accept_first(
        &mut self,
        name: &'static str,
        demand: Demand,
        count: usize,
        make: impl Fn(&Self, usize) -> Option<Candidate> + Sync,
    ) -> Result<Option<usize>> {
        Ok(self.try_in_turn(name, demand, count, make)?.0)
    }

    /// Like [`Search::accept_first`], and also gives the answer for each candidate that was made, if it got any.
    fn try_in_turn(
        &mut self,
        name: &'static str,
        demand: Demand,
        count: usize,
        make: impl Fn(&Self, usize) -> Option<Candidate> + Sync,
    ) -> Result<(Option<usize>, Vec<Option<Answer>>)> {
        let later = if self.context.goal == Goal::Script { Later::Finished } else { Later::Cancelled };
        let attempts = speculate::until_first(count, later, &self.judge.tools.cancel, |index, cancel| {
            let Some(candidate) = make(self, index) else { return Ok((None, None)) };
            let answer = self.try_candidate(&candidate, demand, cancel)?;
            answer.iter().for_each(|_| self.observer.tried());
            let found = (answer == Some(Answer::Same)).then_some(candidate);
            Ok((answer, found))
        });
        self.judge.tools.check_that_none_was_rebuilt()?;
        let attempts = attempts?;
        let statistics = self.statistics.entry(name).or_default();
        statistics.tried += attempts.notes.iter().flatten().count() as u64;
        statistics.invalid +=
            attempts.notes.iter().flatten().filter(|answer| answer.is_rejection()).count() as u64;
        statistics.accepted += u64::from(attempts.found.is_some());
        self.judge.tools.harness.take_notices().iter().for_each(|notice| self.observer.notice(notice));
        let Some((index, candidate)) = attempts.found else { return Ok((None, attempts.notes)) };
        self.restore(candidate);
        self.announce(name);
        Ok((Some(index), attempts.notes))
    }

    /// Accepts `candidate`, whatever its size, if it is interesting.
    pub fn accept(&mut self, name: &'static str, candidate: &Candidate) -> Result<bool> {
        Ok(self.accept_first(name, Demand::AnySize, 1, |_, _| Some(candidate.clone()))?.is_some())
    }

    /// Judges `candidate` and leaves the best as it is.
    pub fn is_interesting(&self, candidate: &Candidate) -> Result<bool> {
        Ok(self.try_candidate(candidate, Demand::AnySize, &self.judge.tools.cancel)? == Some(Answer::Same))
    }

    pub fn announce(&self, reduction: &str) {
        // Copying a huge module after every step would cost more than the steps.
        const MAX_ANNOUNCED_BYTES: usize = 32 << 20;
        let is_cheap = self.size().bytes <= MAX_ANNOUNCED_BYTES || self.best().module().is_some();
        if is_cheap && self.best.is_no_larger_than_input() && !self.checkpoints.is_provisional {
            self.observer.improved(&self.to_case(""), self.size(), reduction);
        }
    }

    /// The best, with `comments` and what the judge stores with a case at the top.
    pub fn to_case(&self, comments: &str) -> Case {
        let mut case = self.best().to_case();
        if !case.is_bytecode() {
            case.module.splice(0..0, comments.bytes());
        }
        self.judge.failure().store_in(case)
    }

    /// `None` if the candidate is not worth a run.
    fn try_candidate(
        &self,
        candidate: &Candidate,
        demand: Demand,
        cancel: &Cancel,
    ) -> Result<Option<Answer>> {
        // The judge has seen that the script turns that down.
        if self.context.goal == Goal::Script && candidate.module().is_some_and(|tree| tree.op_count() == 0) {
            return Ok(None);
        }
        let module = candidate.body.print();
        if demand == Demand::Smaller
            && !self.best.is_beaten_by(Rank::of(candidate, &module, &self.judge.tools.compilers))
        {
            return Ok(None);
        }
        Ok(Some(self.judge.answer_for_edit(candidate, &module, self.best(), cancel)?))
    }
}
