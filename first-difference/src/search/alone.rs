//! Telling a step that is wrong by itself from one that inherits an error.

use harness::compare::Tensor;
use ir::{OpId, ValueId};

use super::{Examination, Isolated};
use crate::error::Result;
use crate::model::Piece;
use crate::rounding::{Gap, without_unspecified};
use crate::run::Observed;

/// How many runs may be spent on finding the pieces that spoil a batch.
const MAX_RETRIES: usize = 24;
/// An integer tensor with no more elements than this may well be a shape.
const MAX_RANK: usize = 8;

impl Examination<'_> {
    /// Runs each of `steps` on the reference's inputs, all in one module.
    pub(super) fn try_alone(&mut self, steps: &[OpId]) -> Result<()> {
        let steps: Vec<_> = steps.iter().copied().filter(|step| !self.alone.contains_key(step)).collect();
        if steps.is_empty() {
            return Ok(());
        }
        (self.options.notice)(&format!("giving the reference's inputs to {} of the operations", steps.len()));
        self.alone.extend(steps.iter().map(|&step| (step, None)));
        let is_known = |value| self.expected.knows(value);
        let pieces = |is_known: &dyn Fn(ValueId) -> bool| -> Vec<_> {
            let steps = steps.iter().filter(|&&step| !self.model.is_random(step));
            steps.filter_map(|&step| self.model.piece(step, &[], is_known)).collect()
        };
        // A compiler may have to see how a shape is computed.
        let is_shape = |value: ValueId| {
            let tensor = &self.expected.values[&value];
            let is_small = tensor.shape().len() <= 1 && tensor.elements().len() <= MAX_RANK;
            is_small && !tensor.element_type().is_float() && self.model.module.producer(value).is_some()
        };
        let tried = match self.try_together(&pieces(&is_known))? {
            Some(tried) => tried,
            None => self.try_in_parts(&pieces(&|value| is_known(value) && !is_shape(value)))?,
        };
        for isolated in tried {
            self.alone.extend(isolated.piece.members.last().copied().map(|step| (step, Some(isolated))));
        }
        Ok(())
    }

    /// Runs `pieces` side by side under both commands. `None` if either fails.
    pub(super) fn try_together(&self, pieces: &[Piece]) -> Result<Option<Vec<Isolated>>> {
        if pieces.is_empty() {
            return Ok(Some(Vec::new()));
        }
        let excerpt = self.model.excerpt(pieces, &self.expected.values);
        match self.on_both(|side| side.evaluate(&self.model, &excerpt))? {
            (Ok(found), Ok(expected)) => Ok(Some(self.judge(pieces, &self.expected, &found, &expected))),
            (Err(why), _) | (_, Err(why)) => {
                if let [only] = pieces
                    && let Some(&step) = only.members.last()
                {
                    (self.options.notice)(&format!("{} does not run alone: {why}", self.model.place(step)));
                }
                Ok(None)
            }
        }
    }

    /// Those of `pieces` that run, found by halving what fails.
    pub(super) fn try_in_parts(&self, pieces: &[Piece]) -> Result<Vec<Isolated>> {
        let (mut tried, mut pending) = (Vec::new(), vec![pieces]);
        for _ in 0..MAX_RETRIES {
            let Some(batch) = pending.pop() else { break };
            match self.try_together(batch)? {
                Some(results) => tried.extend(results),
                None if batch.len() > 1 => {
                    let (early, late) = batch.split_at(batch.len() / 2);
                    pending.extend([late, early]);
                }
                None => {}
            }
        }
        Ok(tried)
    }

    /// `found` and `expected` have the outputs of all `pieces` in a row, which took their inputs from `fed`.
    pub(crate) fn judge(
        &self,
        pieces: &[Piece],
        fed: &Observed,
        found: &[Tensor],
        expected: &[Tensor],
    ) -> Vec<Isolated> {
        let mut outputs = found.iter().zip(expected);
        let judge = |piece: &Piece| {
            let inputs: Vec<_> = piece.inputs.iter().map(|input| &fed.values[input]).collect();
            let own = outputs.by_ref().take(piece.outputs.len());
            let seen = |value| fed.values.get(&value).map(|tensor| tensor.elements().len());
            let converts = piece.members.iter().any(|&step| self.model.converts(step));
            let gaps = own.map(|(found, expected)| {
                let terms = piece.members.iter().map(|&step| self.model.terms(step, seen));
                let masked = inputs
                    .iter()
                    .filter(|_| converts)
                    .find_map(|input| without_unspecified(found, expected, input));
                let (found, terms) = (masked.as_ref().unwrap_or(found), terms.fold(1.0, f64::max));
                let gap = Gap::of_sums(found, expected, &inputs, terms, self.options.tolerance_for(expected));
                Gap { is_unspecified: masked.is_some(), ..gap }
            });
            let (output, gap) = Gap::worst_of(gaps.enumerate());
            Isolated { piece: piece.clone(), output, gap }
        };
        pieces.iter().map(judge).collect()
    }

    /// Those of `steps` whose wrong result their inputs do not account for: the reference, given the
    /// inputs that the tested command had, does not arrive at what that command did.
    pub(super) fn not_inherited(&self, steps: &[OpId]) -> Result<Vec<OpId>> {
        let is_seen =
            |piece: &Piece| piece.outputs.iter().all(|output| self.found.values.contains_key(output));
        let pieces =
            steps.iter().filter_map(|&step| self.model.piece(step, &[], &|value| self.found.knows(value)));
        let pieces: Vec<_> = pieces.filter(is_seen).collect();
        let mut inherited = Vec::new();
        if !pieces.is_empty()
            && let Ok(expected) =
                self.reference.evaluate(&self.model, &self.model.excerpt(&pieces, &self.found.values))?
        {
            let outputs = pieces.iter().flat_map(|piece| &piece.outputs);
            let found: Vec<_> = outputs.map(|output| self.found.values[output].clone()).collect();
            let judged = self.judge(&pieces, &self.found, &found, &expected);
            inherited.extend(
                judged.into_iter().filter(|step| !step.gap.is_wrong).flat_map(|step| step.piece.members),
            );
        }
        Ok(steps.iter().copied().filter(|step| !inherited.contains(step)).collect())
    }
}
