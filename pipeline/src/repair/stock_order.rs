//! The order in which the tool's own named pipelines run their passes. Most pipelines that people write
//! are a selection from one of those.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::time::Instant;

use ir::{Dump, Pass};

use crate::Result;
use crate::knowledge::may_transform;
use crate::opt::Opt;

/// One of the tool's pipelines.
struct Order {
    passes: Vec<Pass>,
    /// From the first run of each pass to its last.
    spans: HashMap<String, RangeInclusive<usize>>,
}

/// Those of the tool's pipelines that between them have the most of the user's passes.
#[derive(Default)]
pub struct StockOrder(Vec<Order>);

impl Order {
    fn new(passes: Vec<Pass>) -> Self {
        let mut spans = HashMap::<_, RangeInclusive<usize>>::new();
        for (at, pass) in passes.iter().enumerate() {
            spans.entry(pass.name.clone()).and_modify(|span| *span = *span.start()..=at).or_insert(at..=at);
        }
        Self { passes, spans }
    }

    /// Finds a smaller pipeline of the tool in this one, by those of its `passes` that run only once here.
    fn locate(&mut self, name: &str, passes: &[Pass]) {
        let spans = passes.iter().filter_map(|pass| self.spans.get(&pass.name));
        let places: Vec<_> =
            spans.filter(|span| span.start() == span.end()).map(|span| *span.start()).collect();
        if let [first, .., last] = places[..]
            && places.is_sorted()
        {
            self.spans.entry(name.into()).or_insert(first..=last);
        }
    }
}

/// For a pipeline whose dump hides passes inside others: those that run on one empty function.
fn passes_seen_in(opt: &Opt, pipeline: &str) -> Result<Vec<Pass>> {
    let flags = ["--mlir-print-ir-before-all", "--mlir-disable-threading"];
    let said = opt.run(b"func.func @f() { return }", &[Pass::named(pipeline)], &flags)?.stderr();
    Ok(Dump::all_in(&said).filter_map(|dump| dump.pass).collect())
}

impl StockOrder {
    pub fn of<'a>(opt: &Opt, users: impl Iterator<Item = &'a str>, deadline: Instant) -> Result<Self> {
        let named = opt.catalog().passes().iter().filter(|pass| pass.is_pipeline && may_transform(pass));
        let mut all = Vec::new();
        for info in named.take_while(|_| Instant::now() < deadline) {
            all.push((info.name.as_str(), opt.expand(&Pass::named(&info.name))?));
        }
        let users: HashSet<_> = users.collect();
        let mut orders = Vec::new();
        for (name, passes) in &all {
            let is_opaque = passes.iter().any(|pass| opt.catalog().pass(&pass.name).is_none());
            let is_related = passes.iter().any(|pass| users.contains(&*pass.name));
            let seen = if is_opaque && is_related { passes_seen_in(opt, name)? } else { Vec::new() };
            let mut order = Order::new(if seen.len() > passes.len() { seen } else { passes.clone() });
            all.iter()
                .filter(|(name, _)| users.contains(name))
                .for_each(|(name, part)| order.locate(name, part));
            orders.push(order);
        }
        Ok(Self::covering(orders, users))
    }

    fn covering(mut all: Vec<Order>, mut left: HashSet<&str>) -> Self {
        let mut chosen = Vec::new();
        loop {
            let shared = |order: &Order| left.iter().filter(|name| order.spans.contains_key(**name)).count();
            all.retain(|order| shared(order) > 1);
            all.sort_by_key(|order| (shared(order), std::cmp::Reverse(order.passes.len())));
            let Some(best) = all.pop() else { return Self(chosen) };
            left.retain(|name| !best.spans.contains_key(*name));
            chosen.push(best);
        }
    }

    /// Whether the tool runs `first` only before `second`.
    fn precedes(&self, first: &str, second: &str) -> bool {
        let spans = self.0.iter().find_map(|order| order.spans.get(first).zip(order.spans.get(second)));
        spans.is_some_and(|(first, second)| first.end() < second.start())
    }

    /// How many pairs of `passes` are the wrong way round.
    pub fn disorder(&self, passes: &[&str]) -> usize {
        let misplaced =
            |(at, pass): (usize, &&str)| passes[..at].iter().filter(|it| self.precedes(pass, it)).count();
        if self.0.is_empty() { 0 } else { passes.iter().enumerate().map(misplaced).sum() }
    }

    /// For each place in `passes`, whether the tool runs `new` there: it is one that `passes` lack, and
    /// no other place suits it better.
    pub fn places(&self, new: &str, passes: &[&str]) -> Vec<bool> {
        let against = |at: usize| {
            let (before, after) = passes.split_at(at);
            before.iter().filter(|it| self.precedes(new, it)).count()
                + after.iter().filter(|it| self.precedes(it, new)).count()
        };
        if self.find(new).is_none() || passes.contains(&new) {
            return vec![false; passes.len() + 1];
        }
        let counts: Vec<_> = (0..=passes.len()).map(against).collect();
        counts.iter().map(|count| Some(count) == counts.iter().min()).collect()
    }

    /// The nearest pass that the one at `from` should come before, if it is not where the tool runs it.
    pub fn better_place(&self, passes: &[&str], from: usize) -> Option<usize> {
        let others = [&passes[..from], &passes[from + 1..]].concat();
        let suits = self.places(passes[from], &others);
        let to = (0..suits.len()).filter(|&at| suits[at]).min_by_key(|at| at.abs_diff(from))?;
        (to != from).then_some(to + usize::from(to > from))
    }

    /// The pass with the options that the tool sets on it.
    pub fn spelling(&self, opt: &Opt, name: &str) -> Result<Pass> {
        let mut pass = Pass::named(name);
        if let Some(usual) = self.find(name).filter(|usual| !usual.options.is_empty())
            && let [plain] = &opt.expand(&pass)?[..]
        {
            pass.options = usual.options.iter().filter(|it| !plain.options.contains(it)).cloned().collect();
            pass.drop_empty_options();
        }
        Ok(pass)
    }

    pub fn find(&self, name: &str) -> Option<&Pass> {
        self.0.iter().find_map(|order| Some(&order.passes[*order.spans.get(name)?.start()]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usual(pipelines: &[&str], users: &[&'static str]) -> StockOrder {
        let all =
            pipelines.iter().map(|names| Order::new(names.split(' ').map(Pass::named).collect())).collect();
        StockOrder::covering(all, users.iter().copied().collect())
    }

    #[test]
    fn the_pipeline_most_like_the_users_sets_the_order() {
        let usual = usual(&["c a", "cse a b c cse d"], &["a", "c", "d", "cse"]);
        assert_eq!(usual.disorder(&["a", "cse", "c", "d"]), 0);
        assert_eq!(usual.disorder(&["d", "cse", "c", "a"]), 4);
        assert_eq!(usual.places("b", &["a", "c", "d"]), [false, true, false, false]);
        assert_eq!(usual.places("other", &["a"]), [false; 2]);
        assert_eq!(usual.better_place(&["a", "c", "d", "b"], 3), Some(1));
        assert_eq!(usual.better_place(&["c", "a", "b", "d"], 0), Some(3));
        assert_eq!(usual.better_place(&["a", "b", "d"], 1), None);
    }
}
