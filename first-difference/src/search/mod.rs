//! From two commands that differ to the operation that is to blame.

mod alone;
mod cure;
mod observe;
mod read;
mod together;

use std::time::Instant;

use harness::compare::{Mismatch, Number, Tensor};
use harness::{Case, Harness, Stage, Tolerance, Tool};
use ir::{OpId, ValueId};
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::model::{Model, Piece};
use crate::rounding::Gap;
use crate::run::{Observed, Side};
use crate::{Diagnosis, FirstDifference, Row, WrongAlike};

/// Two compiles of a larger module at once would double the memory that the job needs.
const MAX_BYTES_IN_PARALLEL: usize = 16 << 20;
/// How often the search looks closer between two observed values.
const MAX_CLOSER_LOOKS: usize = 8;
/// Each may compile most of the model.
const MAX_GROUP_SEARCHES: usize = 3;
/// How many suspects have been tried alone after each compile. The first is nearly always the one.
const SUSPECTS_TRIED: [usize; 3] = [1, 8, usize::MAX];

/// How to examine a case.
#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// How far the outputs may differ.
    pub tolerance: Tolerance,
    /// Whether each element type has its usual tolerance instead.
    pub is_tolerance_usual: bool,
    /// For an imported model, what it put out in its framework.
    pub original_outputs: &'a [Tensor],
    /// The tool that prints IR, where the commands do not imply it.
    pub opt: Option<&'a Tool>,
    /// When to stop. A culprit that is known by then is still cut out.
    pub deadline: Option<Instant>,
    /// Hears what is being done, a line at a time.
    pub notice: &'a (dyn Fn(&str) + Sync),
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self {
            tolerance: Tolerance::default(),
            is_tolerance_usual: false,
            original_outputs: &[],
            opt: None,
            deadline: None,
            notice: &|_| (),
        }
    }
}

impl Options<'_> {
    pub(crate) fn tolerance_for(&self, tensor: &Tensor) -> Tolerance {
        if self.is_tolerance_usual { Tolerance::usual(tensor.element_type()) } else { self.tolerance }
    }
}

/// How far a model's outputs are from the reference's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Distance {
    WithinTolerance,
    WithinRounding,
    Wrong,
}

/// A piece that is wrong when it is given the reference's inputs.
#[derive(Clone)]
pub(crate) struct Isolated {
    pub piece: Piece,
    /// Which of its outputs `gap` is about.
    pub output: usize,
    pub gap: Gap,
}

/// A case whose two commands have run, and what has been learned of it since.
pub struct Examination<'a> {
    pub(crate) model: Model,
    pub(crate) tested: Side<'a>,
    pub(crate) reference: Side<'a>,
    pub(crate) harness: &'a Harness,
    pub(crate) options: Options<'a>,
    /// The stage that prints and verifies the module.
    pub(crate) reader: Stage,
    is_parallel: bool,
    right_outputs: Vec<Tensor>,
    distance: Distance,
    worst_output: Option<Mismatch>,
    watched: Vec<ValueId>,
    found: Observed,
    pub(crate) expected: Observed,
    /// Each step that was tried alone. `None` if it cannot run so.
    alone: FxHashMap<OpId, Option<Isolated>>,
    pub(crate) culprit: Option<Isolated>,
}

impl<'a> Examination<'a> {
    /// Reads the module, and runs both commands on it once.
    pub fn new(case: &Case, harness: &'a Harness, options: Options<'a>) -> Result<Self> {
        let right_command =
            case.reference.as_ref().ok_or_else(|| Error::FirstRun("there is no reference".into()))?;
        let (model, reader) = read::model(case, right_command, harness, &options)?;
        let mut tested = Side::new("the command", &case.command, &model, harness, options.deadline);
        let mut reference = Side::new("the reference", right_command, &model, harness, options.deadline);
        // A framework compiles nothing.
        let is_light = case.module.len() <= MAX_BYTES_IN_PARALLEL || reference.is_framework();
        let is_parallel = is_light && rayon::current_num_threads() > 1;
        let run = |side: &mut Side| side.first_run(&model, &case.module);
        let (outputs, right_outputs) = match options.original_outputs {
            [] => both(is_parallel, &mut tested, &mut reference, run)?,
            original => (run(&mut tested)?, original.to_vec()),
        };
        reference.take_as_long_as(&tested);
        let (distance, worst_output) = distance(&outputs, &right_outputs, &options);
        Ok(Self {
            model,
            tested,
            reference,
            harness,
            options,
            reader,
            is_parallel,
            right_outputs,
            distance,
            worst_output,
            watched: Vec::new(),
            found: Observed::default(),
            expected: Observed::default(),
            alone: FxHashMap::default(),
            culprit: None,
        })
    }

    /// How many operations the module has, the outer module aside.
    pub fn operations(&self) -> usize {
        self.model.operations
    }

    /// Finds what is to blame. `None` if the two commands agree.
    pub fn first_difference(&mut self) -> Result<Option<FirstDifference>> {
        self.culprit = match self.distance {
            Distance::WithinTolerance => return Ok(None),
            Distance::WithinRounding => None,
            Distance::Wrong => self.find_culprit()?,
        };
        let Some(culprit) = &self.culprit else {
            let suspects = if self.distance == Distance::Wrong { self.suspects() } else { Vec::new() };
            let free = suspects.into_iter().filter(|&step| self.is_unspecified(step));
            let free = free.map(|step| self.model.place(step)).collect();
            return Ok(Some(FirstDifference::of_nothing(free, self.worst_output.clone())));
        };
        let group = self.computing(&culprit.piece).map(|step| self.model.place(step)).collect();
        Ok(Some(FirstDifference::new(group, culprit.gap.worst.clone())))
    }

    fn is_unspecified(&self, step: OpId) -> bool {
        self.model.is_random(step)
            || matches!(self.alone.get(&step), Some(Some(alone)) if alone.gap.is_unspecified && !alone.gap.is_wrong)
    }

    /// Measures every operation, alone and within the model, and finds what is to blame.
    pub fn diagnose(&mut self) -> Result<Diagnosis> {
        self.observe_all()?;
        let measured =
            self.model.steps.iter().filter_map(|&step| Some((step, self.accumulated(step, &self.found)?)));
        let (steps, gaps): (Vec<_>, Vec<_>) = measured.unzip();
        self.try_alone(&steps)?;
        let row = |(step, accumulated): (&OpId, Gap)| {
            let isolated = self.alone[step].as_ref().map(|alone| &alone.gap);
            Row {
                place: self.model.place(*step),
                isolated: isolated.map(|gap| Number::Float(gap.error)),
                accumulated: Number::Float(accumulated.error),
                wrong: isolated.is_some_and(|gap| gap.is_wrong),
                relative: isolated.map_or(0.0, |gap| gap.error / gap.scale),
            }
        };
        let operations: Vec<_> = steps.iter().zip(gaps).map(row).collect();
        let (summary, first_difference) = match self.first_difference() {
            Ok(Some(first)) => (
                first.to_string().lines().next().unwrap_or_default().trim_end_matches(':').into(),
                Some(first.with_cure(self.cure()?)),
            ),
            Ok(None) => ("the two commands agree".into(), None),
            Err(Error::Inconclusive(reason)) => (format!("no operation can be named: {reason}"), None),
            Err(error) => return Err(error),
        };
        let is_conclusive = first_difference.is_some() || self.distance == Distance::WithinTolerance;
        Ok(Diagnosis {
            summary,
            is_conclusive,
            first_difference,
            wrong_alike: WrongAlike::among(&operations),
            operations,
        })
    }

    /// `None` if rounding is all there is.
    fn find_culprit(&mut self) -> Result<Option<Isolated>> {
        self.observe_all()?;
        for _ in 0..MAX_CLOSER_LOOKS {
            let Some(culprit) = self.blame()? else { return Ok(None) };
            let Piece { steps, inputs, outputs, .. } = &culprit.piece;
            let inner = steps.iter().flat_map(|&step| &self.model.module[step].results).copied();
            let inner: Vec<_> = inner.filter(|&value| self.model.is_observable(value)).collect();
            if inner.iter().all(|value| self.watched.contains(value)) {
                return Ok(Some(culprit));
            }
            let inner =
                self.at_intervals(inner.into_iter().filter(|value| !outputs.contains(value)).collect());
            self.observe(
                [self.model.observable_arguments(), inputs.clone(), inner, outputs.clone()].concat(),
            )?;
        }
        self.blame()
    }

    fn blame(&mut self) -> Result<Option<Isolated>> {
        if !self.shows_fault(&self.found) {
            self.found = self.observe_less()?;
        }
        let (mut suspects, mut amplifying) = (self.suspects(), Vec::<OpId>::new());
        let has_suspects = !suspects.is_empty();
        suspects.retain(|&step| !self.model.is_random(step));
        let mut tried = 0;
        for end in SUSPECTS_TRIED.map(|end| end.min(suspects.len())) {
            let batch = &suspects[std::mem::replace(&mut tried, end)..end];
            self.try_alone(batch)?;
            if end > 1 && suspects[..end].iter().all(|step| self.alone[step].is_none()) {
                break;
            }
            for wrong in
                batch.iter().filter_map(|step| self.alone[step].as_ref()).filter(|alone| alone.gap.is_wrong)
            {
                if !self.amplifies_rounding(wrong)? {
                    return Ok(Some(wrong.clone()));
                }
                amplifying.extend(wrong.piece.members.last());
            }
        }
        if !has_suspects {
            return Err(Error::inconclusive(
                "the output is wrong, but none of the tensors that lead to it is",
            ));
        }
        if let Some(&step) = suspects.iter().find(|step| self.alone.get(step).is_none_or(Option::is_none)) {
            let place = self.model.place(step);
            return Err(Error::inconclusive(format!(
                "the result of {place} differs, but it cannot be run alone"
            )));
        }
        suspects.retain(|&step| !amplifying.contains(&step) && !self.is_unspecified(step));
        let mut unexplained = self.not_inherited(&suspects)?;
        // The groups that end in the last hold what is left out here.
        if unexplained.len() > MAX_GROUP_SEARCHES {
            unexplained.drain(MAX_GROUP_SEARCHES - 1..unexplained.len() - 1);
        }
        for step in unexplained {
            if let Some(group) = self.smallest_group(step)? {
                return Ok(Some(group));
            }
        }
        Ok(None)
    }

    fn computing(&self, piece: &Piece) -> impl Iterator<Item = OpId> {
        piece.steps.iter().copied().filter(|&step| self.model.computes(step))
    }

    /// What `run` gives for the tested command and for the reference.
    pub(crate) fn on_both<T: Send>(&self, run: impl Fn(&Side) -> Result<T> + Sync) -> Result<(T, T)> {
        both(self.is_parallel, &self.tested, &self.reference, run)
    }
}

fn both<S: Send, T: Send>(
    is_parallel: bool,
    a: S,
    b: S,
    run: impl Fn(S) -> Result<T> + Sync,
) -> Result<(T, T)> {
    if !is_parallel {
        return Ok((run(a)?, run(b)?));
    }
    let (a, b) = rayon::join(|| run(a), || run(b));
    Ok((a?, b?))
}

/// With the worst element of the output that is furthest off.
fn distance(found: &[Tensor], expected: &[Tensor], options: &Options) -> (Distance, Option<Mismatch>) {
    if found.len() != expected.len() {
        return (Distance::Wrong, None);
    }
    let distances = found.iter().zip(expected).map(|(found, expected)| {
        let tolerance = options.tolerance_for(expected);
        let Some(errors) = tolerance.measure(found, expected) else { return (Distance::Wrong, None) };
        let distance = match errors.differing {
            0 => Distance::WithinTolerance,
            _ if Gap::new(found, expected, &[], tolerance).is_wrong => Distance::Wrong,
            _ => Distance::WithinRounding,
        };
        (distance, errors.worst.into_iter().next())
    });
    distances.max_by_key(|(distance, _)| *distance).unwrap_or((Distance::WithinTolerance, None))
}
