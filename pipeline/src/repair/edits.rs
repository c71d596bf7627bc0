//! Every edit of a revision that fails, each with a guess at how many tries it is worth waiting for.

use std::collections::HashMap;

use super::relevance::ranked;
use super::search::{Node, Search};
use super::stock_order::StockOrder;
use crate::leftovers::{Legality, named_in, unlowered};
use crate::snapshot::dialect_of;
use crate::walk::Walk;

#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Move { from: usize, to: usize },
    Exchange(usize, usize),
    Insert { pass: &'a str, at: usize },
}

pub fn stage_at(walk: &Walk, at: usize) -> usize {
    walk.passes.get(at).or(walk.passes.last()).map_or(0, |placed| placed.stage)
}

pub fn names(walk: &Walk) -> Vec<&str> {
    walk.passes.iter().map(|placed| placed.pass.name.as_str()).collect()
}

/// The places up to the failure, each weighed by how many changes of the module lie between.
fn places(walk: &Walk) -> Vec<(usize, f64)> {
    let mut back = 1.0;
    let weigh = |at: usize| {
        back += f64::from(walk.changes(at));
        let idle = (at..walk.end()).take_while(|&next| !walk.changes(next)).count();
        let weight = match at == 0 || walk.changes(at - 1) {
            // Passes that do nothing may be waiting for the one that is missing, so it does best before them.
            true => 1.0 / (idle as f64).max(1.0).sqrt(),
            false if idle == 0 => 1.5,
            false => 4.0,
        };
        (at, (back * weight).max(1.0))
    };
    (0..=walk.end()).rev().map(weigh).collect()
}

/// The nearer to the failure, the sooner; and much sooner where they restore the tool's own order.
fn reorderings<'a>(walk: &Walk, stock: &StockOrder) -> Vec<(f64, Edit<'a>)> {
    let (count, end) = (walk.passes.len(), walk.end());
    let oddness = |at: usize| match at {
        _ if at >= end => 1.0 + 0.5 * (at - end) as f64,
        _ if walk.changes(at) => 4.0 + 2.0 * (end - at) as f64,
        // An idle pass may have come too early.
        _ => 2.0 + 0.5 * (end - at) as f64,
    };
    let mut edits = Vec::new();
    for (to, back) in places(walk) {
        let sources = (0..count).filter(|&from| from != to && from + 1 != to);
        edits.extend(sources.map(|from| (oddness(from) * back, Edit::Move { from, to })));
    }
    for first in 0..end {
        let wait = |second: usize| oddness(first) * oddness(second) * if second < end { 2.0 } else { 1.0 };
        edits.extend((first + 2..count).map(|second| (wait(second), Edit::Exchange(first, second))));
    }
    for to in end + 1..count {
        edits.push((1.5 * (to - end) as f64, Edit::Move { from: end, to: to + 1 }));
        edits.push((1.0 + 0.7 * (to - end) as f64, Edit::Exchange(end, to)));
    }
    let passes = names(walk);
    let before = stock.disorder(&passes);
    for (wait, edit) in &mut edits {
        let mut passes = passes.clone();
        match *edit {
            Edit::Move { from, to } if from < to => passes[from..to].rotate_left(1),
            Edit::Move { from, to } => passes[to..=from].rotate_right(1),
            Edit::Exchange(first, second) => passes.swap(first, second),
            Edit::Insert { .. } => {}
        }
        let after = stock.disorder(&passes);
        *wait = match after < before {
            true => wait.powf(0.3) * (after as f64 / before as f64 + 0.05).powi(3),
            false => *wait * (1.0 + (after - before) as f64).sqrt(),
        };
    }
    edits
}

impl<'a> Search<'a> {
    pub(super) fn edits(&self, node: &Node, stock: &StockOrder) -> Vec<(f64, Edit<'a>)> {
        let (walk, mut edits) = (&node.walk, reorderings(&node.walk, stock));
        let (passes, mut usual_places) = (names(walk), HashMap::new());
        for (at, back) in places(walk) {
            for (rank, pass) in (1..).zip(self.relevant_passes(node, at)) {
                let wait = 0.5 * f64::from(rank).powf(0.6) * back.powf(1.5);
                let is_usual = usual_places.entry(pass).or_insert_with(|| stock.places(pass, &passes))[at];
                edits.push((if is_usual { 0.5 * wait.sqrt() } else { wait }, Edit::Insert { pass, at }));
            }
        }
        edits
    }

    fn relevant_passes(&self, Node { walk, complaint, legality, .. }: &Node, at: usize) -> Vec<&'a str> {
        let name = |at: usize| walk.passes.get(at).map_or("", |placed| &placed.pass.name);
        let catalog = self.plan.opts[stage_at(walk, at)].catalog();
        let blamed =
            [named_in(complaint, walk.last()).join(" "), unlowered(walk, legality, complaint).join(" ")]
                .join(" ");
        let dialects: Vec<_> = walk.modules[at].ops().map(|(op, _)| dialect_of(op)).collect();
        let neighbours = [name(at.wrapping_sub(1)), name(at), name(walk.end())].join(" ");
        // After the words, a message goes on with the whole operation.
        let words: String = complaint.chars().take(200).collect();
        let goal = if matches!(legality, Legality::Llvm) { "llvm" } else { "" };
        let present = dialects.join(" ");
        let clues = [(&*blamed, 1.5), (&words, 1.0), (goal, 1.0), (&present, 0.8), (&neighbours, 0.7)];
        ranked(catalog, &clues, &dialects).into_iter().map(|pass| pass.name.as_str()).collect()
    }
}
