//! Faults that need several operations in one kernel. Observing a value between them keeps them apart.

use harness::{Seen, narrow};
use ir::OpId;

use super::{Examination, Isolated};
use crate::error::{Error, Result};
use crate::rounding::{Gap, nudged};
use crate::run::Observed;

/// How many of a step's nearest ancestors are tried with it. Each row is one module.
const GROUP_SIZES: [&[usize]; 3] = [&[1, 2, 3, 5, 8, 12, 20], &[40, 100], &[usize::MAX]];
/// How many smaller groups go into one module.
const MAX_VARIANTS: usize = 24;
/// If rounding its inputs moves a result by this share of its error, the error says nothing.
const SENSITIVE_SHARE: f64 = 0.25;

impl Examination<'_> {
    /// The most values, from the end of the model, that can be observed with the fault still there. The
    /// one before them is within the group, so the first wrong one among them is where it ends.
    pub(super) fn observe_less(&self) -> Result<Observed> {
        (self.options.notice)("observing hides the fault; bisecting with fewer values");
        let mut best = None;
        narrow(1..self.watched.len() + 1, |start| {
            Ok::<_, Error>(match self.tested.observe(&self.model, &self.watched[start..])? {
                Ok(observed) if self.shows_fault(&observed) => {
                    best = Some(observed);
                    Seen::Present
                }
                Ok(_) => Seen::Absent,
                Err(_) => Seen::Unknown,
            })
        })?;
        best.ok_or_else(|| {
            Error::inconclusive("the fault goes away once the module is printed with its calls inlined")
        })
    }

    /// The fewest steps that end in `last` and are wrong together. `None` if they only amplify rounding.
    pub(super) fn smallest_group(&self, last: OpId) -> Result<Option<Isolated>> {
        let place = self.model.place(last);
        (self.options.notice)(&format!("{place} is right alone; trying it with the operations before it"));
        let ancestors = self.model.ancestors(last);
        let piece = |others: &[OpId]| self.model.piece(last, others, &|value| self.expected.knows(value));
        let mut group = None;
        let (mut tried, mut largest_error) = (0, 0.0_f64);
        for sizes in GROUP_SIZES {
            let sizes = sizes.iter().map(|&size| size.min(ancestors.len()));
            let new_sizes = sizes.filter(|&size| size > std::mem::replace(&mut tried, size));
            let pieces: Vec<_> = new_sizes.filter_map(|size| piece(&ancestors[..size])).collect();
            let groups = self.try_in_parts(&pieces)?;
            largest_error = groups.iter().map(|group| group.gap.error).fold(largest_error, f64::max);
            group = smallest_wrong(groups);
            if group.is_some() {
                break;
            }
        }
        // Cut out, it is as far off, and that is no more than its sums may round.
        let is_explained = |within: Gap| largest_error >= SENSITIVE_SHARE * within.error;
        if group.is_none() && self.accumulated(last, &self.found).is_some_and(is_explained) {
            return Ok(None);
        }
        let why = format!("the result of {place} is wrong only within the whole model");
        let mut group = group.ok_or(Error::Inconclusive(why))?;
        loop {
            let others: Vec<_> = group.piece.members.iter().copied().filter(|&step| step != last).collect();
            let without = |left_out: &[OpId]| {
                piece(&others.iter().copied().filter(|step| !left_out.contains(step)).collect::<Vec<_>>())
            };
            let variants = others.chunks(others.len().div_ceil(MAX_VARIANTS).max(1)).filter_map(without);
            let variants: Vec<_> =
                variants.filter(|variant| variant.steps.len() < group.piece.steps.len()).collect();
            match smallest_wrong(self.try_in_parts(&variants)?) {
                Some(smaller) => group = smaller,
                None => return Ok((!self.amplifies_rounding(&group)?).then_some(group)),
            }
        }
    }

    /// Whether the reference's own result moves about as far when the group's inputs are rounded otherwise.
    /// A single operation has no rounding of its own to amplify, unless it is a loop or a branch.
    pub(super) fn amplifies_rounding(&self, group: &Isolated) -> Result<bool> {
        if matches!(self.computing(&group.piece).collect::<Vec<_>>()[..], [only] if !self.model.holds_steps(only))
        {
            return Ok(false);
        }
        let pieces = [group.piece.clone(), group.piece.clone()];
        let mut excerpt = self.model.excerpt(&pieces, &self.expected.values);
        excerpt.inputs[..group.piece.inputs.len()].iter_mut().for_each(|input| *input = nudged(input));
        let Ok(outputs) = self.reference.evaluate(&self.model, &excerpt)? else { return Ok(false) };
        let (moved, still) = outputs.split_at(group.piece.outputs.len());
        let judged = self.judge(&pieces[..1], &self.expected, moved, still);
        Ok(judged.iter().any(|nudged| nudged.gap.error >= SENSITIVE_SHARE * group.gap.error))
    }
}

fn smallest_wrong(groups: Vec<Isolated>) -> Option<Isolated> {
    groups.into_iter().filter(|group| group.gap.is_wrong).min_by_key(|group| group.piece.members.len())
}
