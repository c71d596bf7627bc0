//! Seeing the model's values under both commands, and which of them matter.

use ir::{OpId, ValueId};

use super::{Distance, Examination, distance};
use crate::error::{Error, Result};
use crate::model::TensorType;
use crate::rounding::Gap;
use crate::run::Observed;

/// How many elements one run may be made to give. A model with more is observed at intervals first.
const MAX_OBSERVED_ELEMENTS: usize = 64 << 20;
/// Each observed value is a kernel to compile. Past this, what comes of weights alone waits for a closer look.
const MANY_VALUES: usize = 128;

impl Examination<'_> {
    pub(super) fn observe_all(&mut self) -> Result<()> {
        if !self.watched.is_empty() {
            return Ok(());
        }
        let (arguments, mut results) = (self.model.observable_arguments(), self.model.observable_results());
        if results.len() > MANY_VALUES && !arguments.is_empty() {
            let varying = self.model.led_to_by_arguments();
            results.retain(|value| varying.contains(value) || self.model.returned().contains(value));
        }
        let is_float =
            |value: &ValueId| TensorType::of(&self.model.module, *value).is_some_and(|ty| ty.is_float());
        let floats: Vec<_> = results.iter().copied().filter(is_float).collect();
        let has_others = floats.len() < results.len();
        match self.observe([arguments.clone(), self.at_intervals(results)].concat()) {
            // Shapes and masks are what a compiler is likeliest to want to keep to itself.
            Err(Error::Inconclusive(_)) if has_others => {
                self.observe([arguments, self.at_intervals(floats)].concat())
            }
            observed => observed,
        }
    }

    pub(super) fn observe(&mut self, mut values: Vec<ValueId>) -> Result<()> {
        values.sort_unstable();
        values.dedup();
        (self.options.notice)(&format!("observing {} values under both commands", values.len()));
        (self.found, self.expected) =
            self.on_both(|side| side.observe(&self.model, &values)?.map_err(Error::Inconclusive))?;
        if !self.options.original_outputs.is_empty()
            && !self.model.steps.iter().any(|&step| self.model.is_random(step))
            && let (Distance::Wrong, worst) =
                distance(&self.expected.outputs, &self.right_outputs, &self.options)
        {
            return Err(Error::Import(worst.map_or("has another shape".into(), |worst| worst.to_string())));
        }
        self.watched = values;
        self.alone.clear();
        Ok(())
    }

    /// As many of `values`, evenly spread up to the last, as one run can give.
    pub(super) fn at_intervals(&self, values: Vec<ValueId>) -> Vec<ValueId> {
        let types = values.iter().filter_map(|&value| TensorType::of(&self.model.module, value));
        let elements = types.fold(0, |sum: usize, ty| sum.saturating_add(ty.elements()));
        let interval = elements.div_ceil(MAX_OBSERVED_ELEMENTS).clamp(1, (values.len() / 2).max(1));
        values.into_iter().rev().step_by(interval).collect()
    }

    pub(super) fn shows_fault(&self, observed: &Observed) -> bool {
        distance(&observed.outputs, &self.right_outputs, &self.options).0 == Distance::Wrong
    }

    /// How the results of `step` differ within the model. `None` if none was observed.
    pub(super) fn accumulated(&self, step: OpId, found: &Observed) -> Option<Gap> {
        let gap = |value| {
            let expected = self.expected.values.get(value)?;
            Some(Gap::new(found.values.get(value)?, expected, &[], self.options.tolerance_for(expected)))
        };
        let gaps: Vec<_> = self.model.module[step].results.iter().filter_map(gap).enumerate().collect();
        (!gaps.is_empty()).then(|| Gap::worst_of(gaps).1)
    }

    /// The steps, in order, whose result is wrong and has a say in the output. A difference that
    /// dies out on its way is another bug than the user's, if it is one.
    pub(super) fn suspects(&self) -> Vec<OpId> {
        let may_differ = |value| match (self.found.values.get(&value), self.expected.values.get(&value)) {
            (Some(found), Some(expected)) => found != expected || !found.is_whole(),
            _ => true,
        };
        let leading = self.model.leading_to_outputs(may_differ);
        let is_suspect = |&step: &OpId| {
            self.model.module[step].results.iter().any(|value| leading.contains(value))
                && self.accumulated(step, &self.found).is_some_and(|gap| gap.is_wrong)
        };
        self.model.steps.iter().copied().filter(is_suspect).collect()
    }
}
