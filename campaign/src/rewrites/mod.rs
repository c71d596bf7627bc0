//! What the campaign knows of the rewrites inside the passes, and where it aims next.

mod aims;
mod log;

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use generator::Excerpt;
use ir::{Module, OpId};
use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap};
use triage::Patterns;

use crate::progress::Counter;
pub use aims::{Aim, Aims, Reason};
pub use log::tried_in;

pub struct Rewrites {
    pub aims: Mutex<Aims>,
    /// In this folder, by earlier campaigns too.
    pub patterns: Mutex<Patterns>,
    /// The steps that are to be run with the action log on, the most telling first.
    unlogged: Mutex<BTreeMap<(usize, u64), Aim>>,
    arrivals: Counter,
    met: Mutex<FxHashMap<u64, u32>>,
    /// How often each pass has made each change.
    counts: Mutex<FxHashMap<(Option<usize>, Change), u32>>,
}

/// What a pass did to a function, told only by the operations that went and came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Change(u64);

impl Change {
    pub fn between(versions: [(&Module, OpId); 2]) -> Self {
        let mut balance = BTreeMap::<&str, i32>::new();
        for ((module, function), sign) in versions.into_iter().zip([-1, 1]) {
            for op in module.ops_from(&[function]) {
                *balance.entry(&module[op].name).or_default() += sign;
            }
        }
        balance.retain(|name, count| *count != 0 && !name.ends_with(".constant"));
        balance.values_mut().for_each(|count| *count = count.signum());
        Self(FxBuildHasher.hash_one(balance))
    }
}

impl Rewrites {
    pub fn new(patterns: Patterns) -> Self {
        Self {
            aims: Mutex::default(),
            patterns: patterns.into(),
            unlogged: Mutex::default(),
            arrivals: Counter::default(),
            met: Mutex::default(),
            counts: Mutex::default(),
        }
    }

    /// `times_before` is how often the step has done the same. A small excerpt has few patterns to tell apart.
    pub fn log_later(&self, aim: Aim, times_before: u32) {
        const MAX_UNLOGGED: usize = 2000;
        let mut unlogged = self.unlogged.lock();
        let rank = aim.excerpt.size() + 12 * times_before.checked_ilog2().map_or(0, |log| 1 + log as usize);
        unlogged.insert((rank, self.arrivals.next()), aim);
        if unlogged.len() > MAX_UNLOGGED {
            unlogged.pop_last();
        }
    }

    pub fn take_unlogged(&self) -> Option<Aim> {
        Some(self.unlogged.lock().pop_first()?.1)
    }

    /// Whether `excerpt` has an operation that `pass` was not yet shown so many `times` with its log on. This counts
    /// as one.
    pub fn meets_new_operation(&self, pass: Option<usize>, excerpt: &Excerpt, times: u32) -> bool {
        let mut met = self.met.lock();
        let is_new = |name: &&str| {
            let count = met.entry(FxBuildHasher.hash_one((pass, name))).or_default();
            *count = count.saturating_add(1);
            *count <= times
        };
        excerpt.operations().filter(is_new).count() > 0
    }

    /// How often `pass` has made this change before now.
    pub fn count(&self, pass: Option<usize>, change: Change) -> u32 {
        const MAX_COUNTS: usize = 1 << 20;
        let mut counts = self.counts.lock();
        if counts.len() > MAX_COUNTS {
            counts.retain(|_, count| *count > 2);
        }
        let count = counts.entry((pass, change)).or_default();
        std::mem::replace(count, count.saturating_add(1))
    }
}
