//! The best candidate so far, and the promise that nobody is given one larger than the input.
//!
//! Folding passes into the module can make it grow before it shrinks. So the search may go on from a
//! larger module for a while, but the last one that was not larger is kept until that pays off.

use harness::Compilers;

use super::rank::Rank;
use crate::Size;
use judge::Candidate;

/// A module may grow to this many times the input's operations, or to `MIN_ROOM` operations.
const GROWTH: usize = 4;
const MIN_ROOM: usize = 200;

#[derive(Clone)]
pub struct Best {
    candidate: Candidate,
    rank: Rank,
    size: Size,
    input: Size,
    /// While `candidate` is larger than the input, the last one that was not.
    fallback: Option<Candidate>,
    may_grow: bool,
    /// So few operations are fine, however few the input has.
    allowance: usize,
}

impl Best {
    pub fn new(input: Candidate, compilers: &Compilers) -> Self {
        let (rank, size) = measure(&input, compilers);
        Self { candidate: input, rank, size, input: size, fallback: None, may_grow: true, allowance: 0 }
    }

    pub fn candidate(&self) -> &Candidate {
        &self.candidate
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn input_size(&self) -> Size {
        self.input
    }

    /// The input's operations are known only once a tool has printed it.
    pub fn note_input_operations(&mut self, count: usize) {
        self.input.operations.get_or_insert(count);
    }

    pub fn compact(&mut self) {
        self.candidate.compact();
    }

    /// Whether a candidate of this rank would be a step forward.
    pub fn is_beaten_by(&self, rank: Rank) -> bool {
        let room = |input: usize| if self.may_grow { (GROWTH * input).max(MIN_ROOM) } else { input };
        let has_room = self.input.operations.is_none_or(|input| rank.operations <= room(input));
        rank < self.rank && (has_room || rank.operations <= self.rank.operations)
    }

    pub fn replace(&mut self, candidate: Candidate, compilers: &Compilers) {
        (self.rank, self.size) = measure(&candidate, compilers);
        let old = std::mem::replace(&mut self.candidate, candidate);
        let has_grown = self
            .size
            .operations
            .zip(self.input.operations)
            .is_some_and(|(now, input)| now > input.max(self.allowance));
        self.fallback = has_grown.then(|| self.fallback.take().unwrap_or(old));
    }

    pub fn allow_operations(&mut self, count: usize) {
        self.allowance = count;
        self.fallback.take_if(|_| self.size.operations.is_some_and(|now| now <= count));
    }

    /// If growing has not paid off, goes back to before it for good. Says whether it did.
    pub fn undo_growth(&mut self, compilers: &Compilers) -> bool {
        let Some(fallback) = self.fallback.take() else { return false };
        self.may_grow = false;
        self.replace(fallback, compilers);
        true
    }

    /// Whether it is fit to be shown and saved. The generic form alone makes a module longer.
    pub fn is_no_larger_than_input(&self) -> bool {
        let has_fewer =
            self.size.operations.zip(self.input.operations).is_some_and(|(now, input)| now < input);
        self.fallback.is_none() && (has_fewer || self.size.bytes <= self.input.bytes)
    }
}

fn measure(candidate: &Candidate, compilers: &Compilers) -> (Rank, Size) {
    let rank = Rank::of(candidate, &candidate.body.print(), compilers);
    let operations = candidate.module().map(ir::Module::op_count);
    (rank, Size { operations, passes: compilers.count_passes(&candidate.command), bytes: rank.bytes })
}
