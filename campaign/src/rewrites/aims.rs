//! The excerpts that are worth mutating, each for a step that did something new with it.

use std::sync::Arc;

use fastrand::Rng;
use generator::Excerpt;
use rustc_hash::FxHashMap;

use crate::chain::Chain;

/// For one reason.
const MAX_AIMS: usize = 6000;
/// A pick is the best of this many.
const CONTESTANTS: usize = 4;

/// Why an excerpt was kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is the smallest on which some pattern applies.
    Applies,
    /// A pattern that has never applied was tried on it.
    Unreached,
    /// The pass had not made that change before.
    NewChange,
    /// The pass ran new code on it.
    NewCode,
}

/// Each reason's share of the picks.
const SHARES: [usize; 4] = [3, 2, 2, 3];

#[derive(Clone)]
pub struct Aim {
    pub excerpt: Arc<Excerpt>,
    /// The pass, by its place in the table, with the options that it had.
    pub pass: Option<usize>,
    pub chain: Chain,
}

struct Entry {
    key: u64,
    aim: Aim,
    size: usize,
    picks: usize,
}

impl Entry {
    /// Lower is picked sooner. One edit of a small excerpt is likelier to touch the rewrite.
    fn wear(&self) -> usize {
        (1 + self.picks) * (3 + self.size)
    }
}

#[derive(Default)]
struct Pool {
    entries: Vec<Entry>,
    places: FxHashMap<u64, usize>,
}

#[derive(Default)]
pub struct Aims([Pool; 4]);

impl Aims {
    /// Keeps `aim` under `key`, unless a smaller one is there. For a pattern that never matched, any is as good.
    pub fn offer(&mut self, reason: Reason, key: u64, aim: &Aim, rng: &mut Rng) {
        let (pool, size) = (&mut self.0[reason as usize], aim.excerpt.size());
        if let Some(&at) = pool.places.get(&key) {
            let entry = &mut pool.entries[at];
            if size < entry.size || (reason == Reason::Unreached && size <= entry.size + 1 && rng.bool()) {
                (entry.aim, entry.size) = (aim.clone(), size);
            }
            return;
        }
        if pool.entries.len() == MAX_AIMS {
            let worn =
                (0..CONTESTANTS).map(|_| rng.usize(..MAX_AIMS)).max_by_key(|&at| pool.entries[at].wear());
            pool.remove(pool.entries[worn.unwrap_or(0)].key);
        }
        pool.places.insert(key, pool.entries.len());
        pool.entries.push(Entry { key, aim: aim.clone(), size, picks: 0 });
        if reason == Reason::Applies {
            self.0[Reason::Unreached as usize].remove(key);
        }
    }

    pub fn pick(&mut self, rng: &mut Rng) -> Option<Aim> {
        let shares =
            self.0.iter().zip(SHARES).map(|(pool, share)| share * usize::from(!pool.entries.is_empty()));
        let slots: Vec<_> =
            shares.enumerate().flat_map(|(at, share)| std::iter::repeat_n(at, share)).collect();
        let entries = &mut self.0[*rng.choice(&slots)?].entries;
        let best =
            (0..CONTESTANTS).map(|_| rng.usize(..entries.len())).min_by_key(|&at| entries[at].wear())?;
        entries[best].picks += 1;
        Some(entries[best].aim.clone())
    }

    /// Any excerpt, to take parts from.
    pub fn donor(&self, rng: &mut Rng) -> Option<Arc<Excerpt>> {
        let pools: Vec<_> = self.0.iter().filter(|pool| !pool.entries.is_empty()).collect();
        let entries = &rng.choice(pools)?.entries;
        rng.choice(entries).map(|entry| entry.aim.excerpt.clone())
    }
}

impl Pool {
    fn remove(&mut self, key: u64) {
        let Some(at) = self.places.remove(&key) else { return };
        self.entries.swap_remove(at);
        self.places.extend(self.entries.get(at).map(|moved| (moved.key, at)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn aim_of_size(size: usize) -> Aim {
        let body = "\"a.b\"() : () -> ()\n".repeat(size);
        let text = format!(
            "\"func.func\"() <{{function_type = () -> (), sym_name = \"f\"}}> ({{ {body} }}) : () -> ()"
        );
        let excerpt = Excerpt::all_in(&ir::Module::parse(text).unwrap()).remove(0).into();
        Aim { excerpt, pass: None, chain: Chain::of_flags(Vec::new()) }
    }

    #[test]
    fn a_pattern_keeps_the_smallest_excerpt_on_which_it_applies() {
        let (mut aims, rng) = (Aims::default(), &mut Rng::with_seed(1));
        aims.offer(Reason::Unreached, 7, &aim_of_size(1), rng);
        [5, 3, 4].into_iter().for_each(|size| aims.offer(Reason::Applies, 7, &aim_of_size(size), rng));
        assert!((0..20).all(|_| aims.pick(rng).unwrap().excerpt.size() == 3));
    }
}
