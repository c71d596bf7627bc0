//! Parts of a model that can run alone, given the values that go into them.

use ir::{OpId, ValueId};
use rustc_hash::FxHashSet;

use super::Model;

/// Some steps of a model, with all they need back to values that are known.
#[derive(Clone, Debug)]
pub struct Piece {
    /// The steps that it is about, in order. The last gives the outputs.
    pub members: Vec<OpId>,
    /// Those, and the steps that make their constants and whatever else could not be observed, in order.
    pub steps: Vec<OpId>,
    pub inputs: Vec<ValueId>,
    pub outputs: Vec<ValueId>,
}

impl Model {
    /// The piece that ends in `last` and has those of `others` that lead to it. `None` if it needs an
    /// argument that is not known, or memory, whose contents it would lack.
    pub fn piece(&self, last: OpId, others: &[OpId], is_known: &dyn Fn(ValueId) -> bool) -> Option<Piece> {
        let (mut steps, mut inputs) = (vec![last], Vec::new());
        let (mut seen_values, mut seen_steps) = (FxHashSet::default(), FxHashSet::default());
        let mut next = 0;
        while let Some(&step) = steps.get(next) {
            next += 1;
            for &value in self.used_by(step).iter().filter(|&&value| seen_values.insert(value)) {
                let producer = self.module.producer(value);
                if is_known(value) && !producer.is_some_and(|producer| others.contains(&producer)) {
                    inputs.push(value);
                } else if self.module.resolve_alias(&self.module[value].ty).starts_with("memref<") {
                    return None;
                } else if seen_steps.insert(producer?) {
                    steps.extend(producer);
                }
            }
        }
        // The steps were made in order.
        steps.sort_unstable();
        let is_made_here =
            |value: &ValueId| self.module.producer(*value).is_some_and(|p| seen_steps.contains(&p));
        inputs.retain(|value| !is_made_here(value));
        let members = steps.iter().copied().filter(|step| *step == last || others.contains(step)).collect();
        let outputs: Vec<_> =
            self.module[last].results.iter().copied().filter(|&v| self.is_observable(v)).collect();
        (!outputs.is_empty()).then_some(Piece { members, steps, inputs, outputs })
    }

    /// The steps that `step` depends on and that compute something, nearest first.
    pub fn ancestors(&self, step: OpId) -> Vec<OpId> {
        let (mut found, mut seen, mut next) = (vec![step], FxHashSet::default(), 0);
        while let Some(&step) = found.get(next) {
            next += 1;
            let producers = self.used_by(step).iter().filter_map(|&value| self.module.producer(value));
            found.extend(producers.filter(|&producer| seen.insert(producer)));
        }
        found.into_iter().skip(1).filter(|&step| self.computes(step) && !self.is_random(step)).collect()
    }
}
