//! Shrinking an excerpt's shapes and data towards its worst element.

use harness::compare::{Mismatch, Number, Tensor};

use super::axes::{self, Shapes};
use crate::error::{Result, unless_cancelled};
use crate::model::{Excerpt, TensorType};
use crate::rounding::Gap;
use crate::run::Feed;
use crate::search::Examination;

/// How many smaller excerpts are compiled and run.
const MAX_ATTEMPTS: usize = 16;
/// The attempts would not bring a larger tensor down to what anyone reads.
const MAX_ZEROED: usize = 1 << 12;
/// An error of this many tolerances survives printing, and is not taken for rounding by whoever reads the case.
const CLEAR_MARGIN: f64 = 8.0;
/// A tensor this small is read at a glance, and may be a list of axes that has to stay a constant.
const SMALL: usize = 8;

/// What a smaller excerpt has to show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Demand {
    /// The same two values at the worst element, so that it is the same fault.
    SameElement,
    /// A wrong result, where fewer terms cannot give the same.
    Wrong,
}

struct Shrinker<'a> {
    examination: &'a Examination<'a>,
    feed: Feed,
    best: Excerpt,
    worst: Mismatch,
    /// Of the best's output.
    shape: Vec<usize>,
    attempts: usize,
}

/// `excerpt` has one output, of this shape, which is wrong at `worst`.
pub fn shrink(
    examination: &Examination,
    feed: Feed,
    excerpt: Excerpt,
    shape: Vec<usize>,
    worst: Mismatch,
) -> Result<Excerpt> {
    let mut shrinker =
        Shrinker { examination, feed, best: excerpt.without_repeats(), worst, shape, attempts: 0 };
    let steps = [
        Shrinker::lift_weights,
        Shrinker::share_options,
        Shrinker::cut_output_axes,
        Shrinker::cut_summed_axes,
        Shrinker::zero_inputs,
    ];
    unless_cancelled(steps.into_iter().try_for_each(|step| step(&mut shrinker)))?;
    Ok(shrinker.best)
}

impl Shrinker<'_> {
    /// Weights become inputs, which can be sliced. The reference reads them, in whatever form they are.
    fn lift_weights(&mut self) -> Result<()> {
        let Examination { model, reference, .. } = self.examination;
        let is_weight = |value: &_| {
            self.best.literal(*value).is_some_and(|literal| !axes::is_splat(&literal.value))
                && TensorType::of(&self.best.module, *value)
                    .is_some_and(|ty| ty.is_float() || ty.elements() > SMALL)
                && model.can_show(&self.best.module, *value)
        };
        let results = self.best.steps().iter().flat_map(|&step| &self.best.module[step].results);
        let outputs: Vec<_> = results.copied().filter(is_weight).collect();
        if outputs.is_empty() {
            return Ok(());
        }
        let reading = Excerpt { outputs, ..self.best.clone() };
        let Ok(weights) = reference.evaluate_fed(model, &reading, self.feed)? else { return Ok(()) };
        if weights.iter().all(Tensor::is_whole) {
            let mut lifted = self.best.clone();
            reading.outputs.iter().zip(weights).for_each(|(&value, tensor)| lifted.lift(value, tensor));
            self.attempt(Some(lifted), self.worst.index.clone(), Demand::SameElement)?;
        }
        Ok(())
    }

    /// Torch spells every option as an operation. The last list is often not read, and may as well be the one before.
    fn share_options(&mut self) -> Result<()> {
        if let [.., other, last] = self.best.lists()[..] {
            let shared = self.best.clone().replacing(last, other);
            self.attempt(Some(shared), self.worst.index.clone(), Demand::SameElement)?;
        }
        Ok(())
    }

    fn cut_output_axes(&mut self) -> Result<()> {
        let rank = self.shape.len();
        let shapes = Shapes::of(&self.best, &self.shape);
        let likeliest =
            |position| shapes.along_output(position, self.worst.index[position]).into_iter().next();
        let all: Vec<_> = (0..rank).filter_map(likeliest).flatten().collect();
        if all.is_empty()
            || self.attempt(axes::cut(&self.best, &all, 1), vec![0; rank], Demand::SameElement)?
        {
            return Ok(());
        }
        for position in 0..rank {
            let mut index = self.worst.index.clone();
            let kept = std::mem::take(&mut index[position]);
            for set in Shapes::of(&self.best, &self.shape).along_output(position, kept) {
                if self.attempt(axes::cut(&self.best, &set, 1), index.clone(), Demand::SameElement)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn cut_summed_axes(&mut self) -> Result<()> {
        for (size, set) in Shapes::of(&self.best, &self.shape).summed() {
            for length in [1, 2, SMALL].into_iter().filter(|&length| length < size) {
                if self.attempt(
                    axes::cut(&self.best, &set, length),
                    self.worst.index.clone(),
                    Demand::Wrong,
                )? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Where a shape has to stay, keeps only a range of each input's elements, by halves.
    fn zero_inputs(&mut self) -> Result<()> {
        for input in 0..self.best.inputs.len() {
            let tensor = self.best.inputs[input].clone();
            let mut range = 0..tensor.elements().len();
            'halving: while (SMALL + 1..=MAX_ZEROED).contains(&range.len())
                && tensor.element_type().is_float()
            {
                let middle = range.start + range.len() / 2;
                for half in [range.start..middle, middle..range.end] {
                    let kept = |(at, number)| if half.contains(&at) { number } else { Number::Float(0.0) };
                    let numbers: Vec<_> = tensor.elements().enumerate().map(kept).collect();
                    let mut zeroed = self.best.clone();
                    zeroed.inputs[input] =
                        Tensor::from_numbers(tensor.shape().into(), tensor.element_type(), &numbers);
                    if self.attempt(Some(zeroed), self.worst.index.clone(), Demand::SameElement)? {
                        range = half;
                        continue 'halving;
                    }
                }
                break;
            }
        }
        Ok(())
    }

    /// Makes `candidate` the best if it meets `demand`. `index` is where the worst element is in its output.
    fn attempt(&mut self, candidate: Option<Excerpt>, index: Vec<usize>, demand: Demand) -> Result<bool> {
        let Examination { model, options, .. } = self.examination;
        let Some(candidate) = candidate.filter(|_| self.attempts < MAX_ATTEMPTS) else { return Ok(false) };
        let Some(module) = self.feed.module(model, &candidate) else { return Ok(false) };
        if module.resources.is_none() && self.examination.print(module.to_string().as_bytes())?.is_none() {
            return Ok(false);
        }
        self.attempts += 1;
        let outputs = self.examination.on_both(|side| side.evaluate_fed(model, &candidate, self.feed))?;
        let (Ok(found), Ok(expected)) = outputs else { return Ok(false) };
        let (found, expected) = (&found[0], &expected[0]);
        let inputs: Vec<_> = candidate.inputs.iter().collect();
        let gap = Gap::new(found, expected, &inputs, options.tolerance_for(expected));
        let Some(mut worst) = gap.worst else { return Ok(false) };
        if demand == Demand::SameElement {
            let is_near = |tensor: &Tensor, old: Number| {
                let (new, old) = (element(tensor, &index).map_or(f64::NAN, Number::to_f64), old.to_f64());
                new == old
                    || (new.is_nan() && old.is_nan())
                    || (new - old).abs() < self.worst.error.min(1.0 + old.abs()) / 16.0
            };
            if !is_near(found, self.worst.found) || !is_near(expected, self.worst.expected) {
                return Ok(false);
            }
            worst = self.worst.clone();
            worst.index = index;
        }
        // The result has to show its fault under the tolerance that the user knows.
        let tolerance = options.tolerance_for(expected);
        let margin =
            |at: &Mismatch| at.error / (tolerance.absolute + tolerance.relative * at.expected.to_f64().abs());
        let is_faint = gap.tolerance != tolerance || margin(&worst) < margin(&self.worst).min(CLEAR_MARGIN);
        if is_faint && demand == Demand::Wrong {
            return Ok(false);
        }
        (self.best, self.worst, self.shape) = (candidate, worst, expected.shape().into());
        Ok(true)
    }
}

fn element(tensor: &Tensor, index: &[usize]) -> Option<Number> {
    let within = |position: usize, (&at, &size): (&usize, &usize)| (at < size).then(|| position * size + at);
    tensor.get(index.iter().zip(tensor.shape()).try_fold(0, within)?)
}
