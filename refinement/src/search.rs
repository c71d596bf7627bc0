//! The search for arguments on which two versions of a function part.

use std::hash::BuildHasher;

use interpreter::{End, Event, Function, Marks, Options, Outcome, Scalar, Type, Value};
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::arguments::{Chooser, Constants, Passed, Signature, shrink};
use crate::fit::{Fit, Leeway, fit};
use crate::verdict::described;
use crate::{Agreement, Arguments, Difference, Mismatch, Obstacle, ObstacleKind, Pair, Verdict};

/// The steps that a run gets until one has ended. Many arguments make a loop all but endless.
const FIRST_LIMIT: u64 = 20_000;
/// What making and comparing a run costs besides its steps and numbers, in steps.
const COST_OF_A_RUN: u64 = 20;
/// Sets of arguments in which buffers are shared.
const ALIASED_ATTEMPTS: usize = 48;
/// After so many attempts that all end at something unknown, no other will get past it.
const HOPELESS: usize = 32;
/// Far-off results on fewer sets of tame arguments than this may be chance.
const LEAST_FAR_OFF: usize = 4;

/// How hard to look, and what to let pass.
#[derive(Clone, Debug)]
pub struct Settings {
    /// How many sets of arguments to choose for a function.
    pub attempts: usize,
    /// Whether to go on with all arguments, where they have no more than 16 bits together.
    pub tries_all_narrow: bool,
    /// Whether to try buffers that alias.
    pub tries_aliases: bool,
    /// How many steps all runs of a function may take together, once a few have ended.
    pub steps: u64,
    /// How many steps one run may take.
    pub steps_of_a_run: u64,
    /// Floats this close, as a share of the first version's, are the same. With any tolerance, inexact ones have to be.
    pub relative: f64,
    /// Floats this close are the same.
    pub absolute: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            attempts: 2400,
            tries_all_narrow: true,
            tries_aliases: true,
            steps: 3_000_000,
            steps_of_a_run: 8_000_000,
            relative: 0.0,
            absolute: 0.0,
        }
    }
}

/// What one set of arguments came to.
enum Trial {
    /// They do not fit their layouts.
    Unfit,
    Undefined(String),
    RanOut(String),
    Blocked(Obstacle),
    Ran {
        fit: Fit,
        is_new: bool,
    },
}

/// What all of them did.
#[derive(Default)]
struct Tally {
    attempts: usize,
    agreed: usize,
    /// Runs that ended on both sides, and those of them with tame arguments.
    ended: usize,
    tame: usize,
    ran_out: usize,
    far_off: Vec<(Arguments, Marks)>,
    /// The first of each sort of trial that proved nothing.
    free: Option<Mismatch>,
    undefined: Option<String>,
    limit: Option<String>,
    obstacle: Option<Obstacle>,
}

pub struct Search<'a> {
    pair: &'a Pair,
    source: &'a Function,
    target: &'a Function,
    settings: &'a Settings,
    signature: std::rc::Rc<Signature>,
    leeway: Leeway,
    options: Options,
    /// The blocks of either side that some run has reached.
    covered: [Vec<bool>; 2],
    /// Whether runs depend on their seed as they do on their arguments.
    has_opaque_events: bool,
    longest_run: u64,
    spent: u64,
    seen: FxHashSet<u64>,
    tally: Tally,
}

impl<'a> Search<'a> {
    pub fn new(
        pair: &'a Pair,
        source: &'a Function,
        target: &'a Function,
        settings: &'a Settings,
    ) -> Result<Self, Obstacle> {
        let (reached, mut constants) = (pair.source.reached_from(source.op), Constants::default());
        constants.gather(pair.source(), &reached);
        let magnitude = constants.largest_float();
        constants.gather(pair.target(), &pair.target.reached_from(target.op));
        let signature = Signature::of(source, pair.source(), &reached, &constants)?;
        let floats = signature.parameters.iter().flat_map(|it| &it.leaves).filter_map(|leaf| leaf.float());
        let precision = floats.map(|float| float.precision()).min().unwrap_or(u32::MAX);
        let opaque_operations = pair.source.program.unknown_operations(source).into_iter().collect();
        Ok(Self {
            pair,
            source,
            target,
            settings,
            signature: signature.into(),
            leeway: Leeway { relative: settings.relative, absolute: settings.absolute, precision, magnitude },
            options: Options {
                steps: FIRST_LIMIT,
                opaque_calls: true,
                opaque_operations,
                ..Options::default()
            },
            covered: Default::default(),
            has_opaque_events: false,
            longest_run: 0,
            spent: 0,
            seen: FxHashSet::default(),
            tally: Tally::default(),
        })
    }

    pub fn run(mut self) -> Verdict {
        let signature = self.signature.clone();
        match self.look(&mut Chooser::new(&signature)) {
            Err(wrong) => {
                let (arguments, mismatch) = *wrong;
                self.difference(arguments, mismatch)
            }
            Ok(is_exhaustive) => self.conclude(is_exhaustive),
        }
    }

    /// Tries arguments until some show a difference. If none do, says whether they were all that there are.
    fn look(&mut self, chooser: &mut Chooser) -> Result<bool, Box<(Arguments, Mismatch)>> {
        let has_parameters = !self.signature.parameters.is_empty();
        for _ in 0..if has_parameters { self.settings.attempts } else { HOPELESS } {
            if self.should_stop() {
                break;
            }
            let arguments = chooser.next();
            self.attempt(arguments, chooser)?;
        }
        let mut is_exhaustive = false;
        if let Some(mut all) = chooser.all().filter(|_| self.settings.tries_all_narrow) {
            while !self.should_stop() && !is_exhaustive {
                match all.next() {
                    Some(arguments) => self.attempt(arguments, chooser)?,
                    None => is_exhaustive = true,
                }
            }
        }
        // Last, so that a difference is only put down to aliasing if it needs that.
        self.spent = self.spent.min(self.settings.steps / 4 * 3);
        for _ in 0..if self.settings.tries_aliases { ALIASED_ATTEMPTS } else { 0 } {
            match chooser.aliased().filter(|_| self.tally.ended > 0 && !self.should_stop()) {
                Some(arguments) => self.attempt(arguments, chooser)?,
                None => break,
            }
        }
        Ok(is_exhaustive)
    }

    fn should_stop(&self) -> bool {
        let Tally { ended, attempts, obstacle, .. } = &self.tally;
        let budget = if *ended < 2 {
            self.settings.steps.max(self.settings.steps_of_a_run)
        } else {
            self.settings.steps
        };
        self.spent >= budget || (*ended == 0 && obstacle.is_some() && *attempts >= HOPELESS)
    }

    fn attempt(
        &mut self,
        arguments: Arguments,
        chooser: &mut Chooser,
    ) -> Result<(), Box<(Arguments, Mismatch)>> {
        self.tally.attempts += 1;
        let key =
            FxBuildHasher.hash_one((&arguments.inputs, self.has_opaque_events.then_some(arguments.seed)));
        if !self.seen.insert(key) {
            return Ok(());
        }
        match self.trial(&arguments) {
            Trial::Unfit => {}
            Trial::Undefined(why) => drop(self.tally.undefined.get_or_insert(why)),
            Trial::Blocked(obstacle) => drop(self.tally.obstacle.get_or_insert(obstacle)),
            Trial::RanOut(why) => {
                self.tally.limit = Some(why);
                self.tally.ran_out += 1;
                self.allow_more_if_none_ends();
            }
            Trial::Ran { fit, is_new } => {
                chooser.learn(&arguments, is_new);
                self.tally.ended += 1;
                self.tally.tame += usize::from(arguments.is_tame);
                match fit {
                    Fit::Refines => self.tally.agreed += 1,
                    Fit::Wrong(mismatch) => return Err(Box::new((arguments, mismatch))),
                    Fit::Touched(name) => drop(self.tally.obstacle.get_or_insert(Obstacle::unknown(&name))),
                    Fit::Free(mismatch) => drop(self.tally.free.get_or_insert(mismatch)),
                    Fit::FarOff(mismatch, marks) => {
                        self.tally.free.get_or_insert(mismatch);
                        self.tally.far_off.extend(arguments.is_tame.then_some((arguments, marks)));
                    }
                }
            }
        }
        Ok(())
    }

    fn allow_more_if_none_ends(&mut self) {
        // Other arguments may end sooner, and short runs are cheap.
        let has_tried_others = self.tally.ran_out.is_multiple_of(3) && self.spent >= 30 * FIRST_LIMIT;
        if self.tally.ended == 0
            && (has_tried_others || self.signature.parameters.is_empty())
            && self.options.steps < self.settings.steps_of_a_run
        {
            self.options.steps = (self.options.steps * 20).min(self.settings.steps_of_a_run);
            self.seen.clear();
        }
    }

    fn options_for(&mut self, arguments: &Arguments, steps: u64) -> Options {
        // Filling memory costs time too, so there is about as much of it as a run could write.
        let bytes =
            usize::try_from(steps.saturating_mul(16)).unwrap_or(usize::MAX).min(Options::default().bytes);
        Options { steps, bytes, seed: arguments.seed, ..self.options.clone() }
    }

    fn run_source(&mut self, arguments: &Arguments) -> Option<(Passed, Outcome)> {
        let numbers = arguments.inputs.iter().map(|input| input.numbers.len() as u64).sum::<u64>();
        self.spent += COST_OF_A_RUN + 4 * numbers;
        let passed = self.signature.pass(arguments)?;
        let steps = self.options.steps.max(4 * self.longest_run).max(8 * numbers);
        let options = Options { hands_over_buffers: true, ..self.options_for(arguments, steps) };
        let outcome =
            self.pair.source.program.call(self.source, &passed.values, passed.memory.clone(), &options);
        // Running out of memory takes no steps, and must not be free.
        self.spent += if matches!(outcome.end, End::Undecided(_)) {
            outcome.steps.max(options.steps / 8)
        } else {
            outcome.steps
        };
        Some((passed, outcome))
    }

    fn trial(&mut self, arguments: &Arguments) -> Trial {
        let Some((passed, before)) = self.run_source(arguments) else { return Trial::Unfit };
        self.has_opaque_events |=
            before.events.iter().any(|it| matches!(it, Event::Call { .. } | Event::Operation { .. }));
        match &before.end {
            End::Undefined(_) if self.tally.undefined.is_some() => return Trial::Unfit,
            End::Undefined(stop) => return Trial::Undefined(described(stop)),
            End::Undecided(stop) => return Trial::RanOut(stop.reason.clone()),
            End::Unsupported(stop) => return Trial::Blocked(Obstacle::unsupported(stop)),
            End::Returned(_) | End::Aborted(_) => {}
        }
        if arguments.is_tame {
            self.longest_run = self.longest_run.max(before.steps).min(self.settings.steps_of_a_run / 4);
        }
        // One operation on a tensor becomes many, and padding or tiling may add more.
        let options = self.options_for(arguments, 64 * before.steps + 100 * FIRST_LIMIT);
        let (pair, Passed { values, memory, buffers }) = (self.pair, passed);
        let run_target = |memory, options: &Options| {
            pair.target.program.call_like(&pair.source.program, self.target, &values, memory, options)
        };
        let mut after = run_target(memory, &options);
        if matches!(after.end, End::Undefined(_)) {
            if self.returns_invalid_view(&before) {
                return Trial::Undefined("a view that is poison or out of bounds is returned".into());
            }
            let Some(Passed { memory, .. }) = self.signature.pass(arguments) else { return Trial::Unfit };
            let speculated = run_target(memory, &Options { speculates: true, ..options });
            let is_harmless = matches!(speculated.end, End::Returned(_))
                && !matches!(
                    fit(pair, &self.source.results, &buffers, [&before, &speculated], self.leeway),
                    Fit::Wrong(_)
                );
            after = if is_harmless { speculated } else { after };
        }
        self.spent += after.steps;
        match &after.end {
            End::Undecided(stop) => {
                let shown = self.signature.show(arguments).join(", ");
                return Trial::Blocked(Obstacle::new(
                    ObstacleKind::Limit,
                    format!("only the new version does not end for ({shown}): {}", stop.reason),
                ));
            }
            End::Unsupported(stop) => {
                let mut stop = stop.clone();
                stop.line = None;
                return Trial::Blocked(Obstacle::unsupported(&stop));
            }
            _ => {}
        }
        let is_new = self.cover(0, &before) | self.cover(1, &after);
        Trial::Ran {
            fit: fit(self.pair, &self.source.results, &buffers, [&before, &after], self.leeway),
            is_new,
        }
    }

    /// A pass may copy what a function returns.
    fn returns_invalid_view(&self, outcome: &Outcome) -> bool {
        let End::Returned(values) = &outcome.end else { return false };
        values.iter().zip(&self.source.results).any(|(value, ty)| {
            match value {
                Value::MemRef(view) => outcome.memory.read(view, ty.element()).is_none(),
                // It is poison as a whole.
                _ => matches!(ty, Type::MemRef(_)),
            }
        })
    }

    /// Whether `outcome` has reached a block of that side that no run had.
    fn cover(&mut self, side: usize, outcome: &Outcome) -> bool {
        let known = &mut self.covered[side];
        known.resize(outcome.covered.len(), false);
        let mut is_new = false;
        for (known, &now) in known.iter_mut().zip(&outcome.covered) {
            is_new |= now && !*known;
            *known |= now;
        }
        is_new
    }

    fn difference(mut self, arguments: Arguments, mut mismatch: Mismatch) -> Verdict {
        let (signature, kind) = (self.signature.clone(), mismatch.kind);
        self.spent = 0;
        let arguments = shrink(&signature, arguments, |smaller| {
            let trial = if self.spent < self.settings.steps { self.trial(smaller) } else { Trial::Unfit };
            match trial {
                Trial::Ran { fit: Fit::Wrong(found), .. } if found.kind == kind => mismatch = found,
                _ => return false,
            }
            true
        });
        self.differs(arguments, mismatch)
    }

    fn differs(self, arguments: Arguments, mismatch: Mismatch) -> Verdict {
        Verdict::Differs(Box::new(Difference {
            shown_arguments: self.signature.show(&arguments),
            arguments,
            mismatch,
            attempts: self.tally.attempts,
            opaque: self.options.opaque_operations.into_iter().collect(),
        }))
    }

    fn conclude(mut self, is_exhaustive: bool) -> Verdict {
        if let Some((arguments, mismatch)) = self.beyond_rounding() {
            return self.differs(arguments, mismatch);
        }
        let Tally { agreed, ended, ran_out, free, undefined, limit, obstacle, .. } = self.tally;
        let (cause, reason) = match (obstacle, free, limit, undefined) {
            (Some(obstacle), ..) => return Verdict::Undecided(obstacle),
            (_, Some(free), ..) if 8 * agreed < ended => {
                (ObstacleKind::Freedom, format!("{free}, but MLIR leaves that value open"))
            }
            _ if agreed > 0 => {
                let is_exhaustive =
                    is_exhaustive && ran_out == 0 && agreed == ended && !self.has_opaque_events;
                return Verdict::Same(Agreement { tried: agreed, is_exhaustive });
            }
            (_, _, Some(limit), _) => (ObstacleKind::Limit, format!("no run ends: {limit}")),
            (.., Some(why)) => {
                (ObstacleKind::Undefined, format!("every run has undefined behaviour, such as {why}"))
            }
            _ => (ObstacleKind::Limit, "no arguments that were tried fit its layouts".into()),
        };
        Verdict::Undecided(Obstacle::new(cause, reason))
    }

    /// Arguments on which an inexact result is wrong, and not just rounded otherwise: it is far off for many
    /// tame arguments, at which the first version hardly moves when they do.
    fn beyond_rounding(&mut self) -> Option<(Arguments, Mismatch)> {
        let far_off = std::mem::take(&mut self.tally.far_off);
        let is_approximation =
            far_off.iter().all(|(_, marks)| !marks.intersects(Marks::FAST_MATH | Marks::REORDERED));
        let share = if is_approximation { 8 } else { 3 };
        // With no float to move, nothing tells whether an approximation was used where it is meant to hold.
        let has_floats = self.leeway.precision != u32::MAX;
        let is_judged = has_floats || far_off.iter().all(|(_, marks)| !marks.contains(Marks::APPROXIMATE));
        let least = if has_floats { LEAST_FAR_OFF } else { LEAST_FAR_OFF.min(self.tally.tame) };
        if !is_judged || far_off.len() < least || far_off.len() * share < self.tally.tame {
            return None;
        }
        let mut examined =
            far_off.into_iter().map(|(arguments, _)| arguments).take(2 * LEAST_FAR_OFF).collect::<Vec<_>>();
        let count = examined.len();
        examined.retain(|arguments| self.is_well_conditioned(arguments));
        let arguments = examined.pop().filter(|_| 4 * (examined.len() + 1) >= 3 * count)?;
        let signature = self.signature.clone();
        self.spent = 0;
        let arguments = shrink(&signature, arguments, |smaller| {
            self.spent < self.settings.steps
                && self.far_off(smaller).is_some()
                && self.is_well_conditioned(smaller)
        });
        self.far_off(&arguments).map(|mismatch| (arguments, mismatch))
    }

    fn far_off(&mut self, arguments: &Arguments) -> Option<Mismatch> {
        match self.trial(arguments) {
            Trial::Ran { fit: Fit::FarOff(mismatch, _), .. } => Some(mismatch),
            _ => None,
        }
    }

    /// Whether the first version gives nearly the same when its floats are a little larger, and rounded otherwise.
    fn is_well_conditioned(&mut self, arguments: &Arguments) -> bool {
        let mut moved = arguments.clone();
        for (parameter, input) in self.signature.parameters.iter().zip(&mut moved.inputs) {
            for (at, number) in input.numbers.iter_mut().enumerate() {
                if let Some(float) = parameter.leaf(at).float() {
                    let share = (3.0 - f64::from(float.precision().min(24))).exp2();
                    *number = Scalar::new(float.from_f64(float.to_f64(number.bits()) * (1.0 + share)));
                }
            }
        }
        let Some((passed, before)) = self.run_source(arguments) else { return false };
        self.options.jitter = true;
        let moved = self.run_source(&moved);
        self.options.jitter = false;
        moved.is_some_and(|(_, after)| {
            match fit(self.pair, &self.source.results, &passed.buffers, [&before, &after], self.leeway) {
                // A power of a negative number is only defined at whole exponents.
                Fit::FarOff(mismatch, _) => mismatch.after == "nan",
                _ => true,
            }
        })
    }
}
