//! Tries edits and keeps the best candidate. Candidates are judged speculatively in parallel and
//! accepted in order, and nothing here looks at the clock, so the result does not depend on `-j`.

mod chunks;
mod cost;
mod speculate;

use std::collections::{BTreeMap, HashMap};
use std::sync::Mutex;

use harness::Cancel;

use crate::candidate::Candidate;
use crate::error::Result;
use crate::oracle::{Judgement, Oracle};
use crate::reductions::Context;
use crate::{Observer, Size, Statistics, lock};
pub use chunks::Grain;
use cost::Cost;

pub struct Search<'a> {
    pub context: Context<'a>,
    pub oracle: Oracle,
    pub observer: &'a dyn Observer,
    pub statistics: BTreeMap<&'static str, Statistics>,
    best: Candidate,
    cost: Cost,
    judgements: Mutex<HashMap<blake3::Hash, Judgement>>,
}

/// Whether a candidate has to be smaller than the best to be tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    Smaller,
    AnySize,
}

impl<'a> Search<'a> {
    pub fn new(input: Candidate, context: Context<'a>, oracle: Oracle, observer: &'a dyn Observer) -> Self {
        let cost = Cost::of(&input, &input.body.print(), &context.tools);
        Self {
            context,
            oracle,
            observer,
            statistics: BTreeMap::new(),
            best: input,
            cost,
            judgements: Mutex::default(),
        }
    }

    pub fn best(&self) -> &Candidate {
        &self.best
    }

    pub fn size(&self) -> Size {
        let operations = self.best.module().map(ir::Module::op_count);
        Size {
            operations,
            passes: self.context.tools.count_passes(&self.best.command),
            bytes: self.cost.bytes,
        }
    }

    /// Makes `candidate` the best, unjudged and unannounced.
    pub fn restore(&mut self, candidate: Candidate) {
        self.cost = Cost::of(&candidate, &candidate.body.print(), &self.context.tools);
        self.best = candidate;
    }

    /// After the oracle has changed its mind about what counts.
    pub fn forget_judgements(&mut self) {
        self.judgements = Mutex::default();
    }

    /// After the oracle has become stricter. Discarded speculations must not pass by the old rule.
    pub fn forget_interesting(&mut self) {
        lock(&self.judgements).retain(|_, judgement| *judgement != Judgement::Interesting);
    }

    /// Accepts the first of `count` candidates that is interesting, and says which it was.
    pub fn accept_first(
        &mut self,
        name: &'static str,
        demand: Demand,
        count: usize,
        make: impl Fn(&Self, usize) -> Option<Candidate> + Sync,
    ) -> Result<Option<usize>> {
        let attempts = speculate::until_first(count, &self.context.tools.cancel, |index, cancel| {
            let Some(candidate) = make(self, index) else { return Ok((None, None)) };
            let judgement = self.judge(&candidate, demand, cancel)?;
            Ok((judgement, (judgement == Some(Judgement::Interesting)).then_some(candidate)))
        })?;
        let statistics = self.statistics.entry(name).or_default();
        statistics.tried += attempts.notes.iter().flatten().count() as u64;
        statistics.invalid +=
            attempts.notes.iter().filter(|&&note| note == Some(Judgement::Invalid)).count() as u64;
        statistics.accepted += u64::from(attempts.found.is_some());
        self.context.tools.harness.take_notices().iter().for_each(|notice| self.observer.notice(notice));
        let Some(candidate) = attempts.found else { return Ok(None) };
        self.restore(candidate);
        self.announce(name);
        Ok(Some(attempts.notes.len() - 1))
    }

    /// Accepts `candidate`, whatever its size, if it is interesting.
    pub fn accept(&mut self, name: &'static str, candidate: &Candidate) -> Result<bool> {
        Ok(self.accept_first(name, Demand::AnySize, 1, |_, _| Some(candidate.clone()))?.is_some())
    }

    pub fn announce(&self, reduction: &str) {
        // Copying a huge module after every step would cost more than the steps.
        const MAX_ANNOUNCED_BYTES: usize = 32 << 20;
        if self.cost.bytes <= MAX_ANNOUNCED_BYTES || self.best.module().is_some() {
            self.observer.improved(&self.best.to_case(), self.size(), reduction);
        }
    }

    /// `None` if the candidate is not worth a run.
    fn judge(&self, candidate: &Candidate, demand: Demand, cancel: &Cancel) -> Result<Option<Judgement>> {
        let module = candidate.body.print();
        if demand == Demand::Smaller && Cost::of(candidate, &module, &self.context.tools) >= self.cost {
            return Ok(None);
        }
        let mut hasher = blake3::Hasher::new();
        for command in candidate.commands() {
            hasher.update(format!("{command}\n").as_bytes());
        }
        let key = hasher.update(&module).finalize();
        if let Some(&known) = lock(&self.judgements).get(&key) {
            return Ok(Some(known));
        }
        let judgement = self.oracle.judge(&self.context.tools, candidate, &module, cancel)?;
        lock(&self.judgements).insert(key, judgement);
        Ok(Some(judgement))
    }
}
