//! One sweep of one reduction: its edits are tried in chunks, and a chunk that loses the failure
//! is halved by weight. With `k` edits out of `n` that must not be made, that is about
//! `2k log(n/k)` runs.

use super::{Demand, Search};
use crate::error::Result;
use crate::reductions::{Batching, Draft, Edit, Reduction};

/// Up to this many edits, halving costs more runs than trying each.
const FEW: usize = 4;

/// How finely a sweep splits chunks that fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Granularity {
    /// Only a few ways. Where many edits must not be made, another reduction is likely to do better.
    Coarse,
    /// Down to single edits.
    Fine,
}

const MAX_COARSE_CHUNKS: usize = 8;
const MAX_COARSE_LEVELS: usize = 6;

impl Search<'_> {
    /// Whether anything was accepted.
    pub(super) fn sweep_chunks(&mut self, reduction: &Reduction, granularity: Granularity) -> Result<bool> {
        self.best.compact();
        let mut edits = reduction.propose(self.best(), &self.context, &self.judge.tools);
        edits.sort_by_key(|edit| edit.level);
        let mut has_improved = false;
        let levels = if granularity == Granularity::Coarse { MAX_COARSE_LEVELS } else { usize::MAX };
        for level in edits.chunk_by(|a, b| a.level == b.level).take(levels) {
            let edits: Vec<_> = level.iter().filter(|edit| edit.applies_to(self.best())).collect();
            let mut chunks = match reduction.batching {
                Batching::AllFirst => vec![&edits[..]],
                Batching::Halves => split(&edits),
                Batching::OneByOne => edits.chunks(1).collect(),
            };
            while !chunks.is_empty()
                && (granularity == Granularity::Fine || chunks.len() <= MAX_COARSE_CHUNKS)
            {
                let failed = self.try_each(reduction.name, &chunks)?;
                has_improved |= failed.len() < chunks.len();
                chunks = failed.into_iter().filter(|chunk| chunk.len() > 1).flat_map(split).collect();
            }
        }
        Ok(has_improved)
    }

    /// Gives back the chunks that were not accepted.
    fn try_each<'e>(
        &mut self,
        name: &'static str,
        mut chunks: &[&'e [&'e Edit]],
    ) -> Result<Vec<&'e [&'e Edit]>> {
        let mut failed = Vec::new();
        while !chunks.is_empty() {
            let make = |search: &Self, index: usize| {
                Draft::apply(search.best(), &search.context, &search.judge.tools, chunks[index])
            };
            let accepted =
                self.accept_first(name, Demand::Smaller, chunks.len(), make)?.unwrap_or(chunks.len());
            failed.extend(&chunks[..accepted]);
            chunks = chunks.get(accepted + 1..).unwrap_or_default();
        }
        Ok(failed)
    }
}

fn split<'e>(edits: &'e [&'e Edit]) -> Vec<&'e [&'e Edit]> {
    if edits.len() <= FEW {
        return edits.chunks(1).collect();
    }
    let total: usize = edits.iter().map(|edit| edit.weight).sum();
    let mut so_far = 0;
    let middle = edits.iter().position(|edit| {
        so_far += edit.weight;
        2 * so_far > total
    });
    let (first, second) = edits.split_at(middle.unwrap_or(0).max(1));
    vec![first, second]
}
