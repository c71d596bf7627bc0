//! A round that looks for crashes: one module, and a walk from it through passes.

use arbitrary::Unstructured;
use generator::{Excerpt, Reach};
use ir::Module;

use super::Worker;
use super::step::{BATCH, Step, Taken};
use crate::campaign::Campaign;
use crate::passes::{Effect, Purpose};
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Passes, Result};

/// In a downstream tool a round takes this many batches of steps, and one more for each that shows something
/// new, up to a limit: its own dialects lie some passes away. Upstream, more modules find more than longer walks.
const BATCHES: usize = 2;
const MAX_BATCHES: usize = 3;
/// A walk does not go on from a result that has grown beyond this and beyond its input.
const MAX_WALK_BYTES: usize = 12 << 10;

/// How many excerpts in their surroundings share a run. Each has a nested module, since a pass that turns one
/// of those down still goes on to the next.
const SURROUNDED: usize = 16;

/// Where a round starts.
struct Start {
    input: Verified,
    is_new: bool,
    /// The pass that its ancestor was kept for.
    pass: Option<usize>,
    /// How many passes a batch tries on it.
    width: usize,
}

impl Worker<'_> {
    pub(super) fn explore(&mut self, data: &mut Unstructured) -> Result<()> {
        let Some(Start { mut input, is_new, mut pass, width }) = self.start(data)? else { return Ok(()) };
        if is_new || self.chance(0.1) {
            self.check_round_trip(&input)?;
        }
        self.check_translation(&input)?;
        let is_fixed = self.campaign.passes.fixed.is_some();
        let walks = !is_fixed && !self.campaign.own_dialects.is_empty();
        let (mut batches, mut done, mut tried) = (if walks { BATCHES } else { 1 }, 0, Vec::new());
        while done < batches {
            done += 1;
            let mut steps = self.sweep(&input)?;
            tried.extend(steps.iter().filter_map(|step| step.pass));
            for _ in 0..if is_fixed { 1 } else { width } {
                let step = self.next_step(&input, pass.take(), &tried)?;
                tried.extend(step.as_ref().and_then(|step| step.pass));
                steps.extend(step);
            }
            let taken = self.take_steps(steps, &input)?;
            if walks && taken.iter().any(|taken| taken.merit > 0.5) {
                batches = MAX_BATCHES.min(batches + 1);
            }
            let mut results = Vec::new();
            for Taken { step, effect, merit, .. } in taken {
                let Effect::Changed(after) = effect else { continue };
                self.check_translation(&after)?;
                if merit > 0.5 && after.text.len() <= MAX_WALK_BYTES {
                    self.check_round_trip_after(&input, &step.chain, &after)?;
                }
                let is_handy = after.text.len() <= MAX_WALK_BYTES.max(2 * input.text.len());
                if is_handy && after.payload_operations().next().is_some() {
                    results.push(after);
                }
            }
            if results.iter().any(|after| self.campaign.own_dialects.are_in(after)) {
                results.retain(|after| self.campaign.own_dialects.are_in(after));
            }
            if self.chance(0.8) {
                input = self.rng.choice(results).unwrap_or(input);
            }
        }
        let surprises = self.sweep(&input)?;
        self.take_steps(surprises, &input).map(drop)
    }

    /// A fresh program, a mutation of a seed, two seeds spliced, or a seed or an example as it is.
    fn start(&mut self, data: &mut Unstructured) -> Result<Option<Start>> {
        let Campaign { generator, corpus, passes, target, examples, timers, .. } = self.campaign;
        if let Some(example) = self.rng.choice(*examples).filter(|_| self.chance(0.2)) {
            let Some(input) = Verified::parse(example.as_bytes()) else { return Ok(None) };
            let merit = self.merit(0, input.features());
            self.keep(&input, None, merit)?;
            return Ok(Some(Start {
                input: Verified { is_real: true, ..input },
                is_new: merit > 0.0,
                pass: None,
                width: BATCH,
            }));
        }
        let is_upstream = self.campaign.own_dialects.is_empty();
        if generator.writes_functions() && self.chance(if is_upstream { 0.6 } else { 0.05 }) {
            return self.start_in_surroundings(data);
        }
        let from_seeds = if is_upstream { 0.35 } else { 0.9 };
        let seed = if self.chance(from_seeds) { corpus.lock().pick(&mut self.rng) } else { None };
        let pass = seed.as_ref().and_then(|seed| passes.index_of(seed.pass.as_ref()?));
        let program = match seed.as_ref().and_then(|seed| Some((seed, Module::parse(&*seed.text).ok()?))) {
            None => match generator.example(None, data).filter(|_| self.chance(0.15)) {
                Some(example) => self.mutation(&example, None, data),
                None => timers.time(Phase::Generate, || generator.module(data)),
            },
            Some((seed, _)) if passes.fixed.is_none() && self.chance(0.2) => {
                // It may come from another build, so it is verified like any other.
                let outcome = self.run_tool(Phase::Verify, target.print(), &seed.text)?.outcome;
                let input = Verified::parse(&outcome.stdout).filter(|_| outcome.verdict.passed());
                return Ok(input.map(|input| Start { input, is_new: false, pass: None, width: BATCH }));
            }
            Some((_, module)) => {
                let donor = if self.chance(0.2) { corpus.lock().pick(&mut self.rng) } else { None };
                self.mutation(&module, donor.as_ref().map(|donor| &*donor.text), data)
            }
        };
        Ok(self.admit(&program)?.map(|(input, merit)| Start {
            input,
            is_new: merit > 0.0,
            pass,
            width: BATCH,
        }))
    }

    /// A few excerpts, each several times, with unusual types and in unusual places.
    fn start_in_surroundings(&mut self, data: &mut Unstructured) -> Result<Option<Start>> {
        let Campaign { generator, rewrites, passes, target, timers, .. } = self.campaign;
        let aim = if self.chance(0.25) { rewrites.aims.lock().pick(&mut self.rng) } else { None };
        let (excerpts, pass) = match aim {
            Some(aim) => (vec![(*aim.excerpt).clone()], aim.pass),
            None => {
                let (pass, dialect) = passes.with_dialect(&target.dialects, &mut self.rng).unzip();
                (self.new_excerpts(SURROUNDED / 2, dialect.flatten(), data)?, pass)
            }
        };
        let surrounded = |(number, excerpt): (usize, &Excerpt)| {
            let donor = self.rng.choice(&excerpts).unwrap_or(excerpt);
            let varied = self.chance(0.7).then(|| generator.vary(excerpt, donor, Reach::Unusual, data));
            generator.surround(varied.as_ref().unwrap_or(excerpt), data).nested(number)
        };
        let pieces = timers.time(Phase::Generate, || {
            excerpts.iter().cycle().take(SURROUNDED).enumerate().map(surrounded).collect()
        });
        let Some(input) = self.admit_together(pieces)? else { return Ok(None) };
        let merit = self.merit(0, input.features());
        self.keep(&input, None, merit)?;
        // They are mostly of one dialect, which few passes work on.
        Ok(Some(Start { input, is_new: merit > 0.0, pass, width: BATCH / 2 }))
    }

    /// Mostly one pass, since that shows what each does. Several in one process share loaded dialects
    /// and cached analyses, and the whole lowering is the way to `mlir-translate`.
    fn next_step(
        &mut self,
        input: &Verified,
        wanted: Option<usize>,
        tried: &[usize],
    ) -> Result<Option<Step>> {
        let Campaign { options, passes, execution, .. } = self.campaign;
        let is_free = wanted.is_none() && options.passes == Passes::All && !passes.are_all_own();
        if let Some(execution) = execution.as_ref().filter(|_| is_free && self.chance(0.02)) {
            return Ok(Some(Step { chain: execution.lowering(input), pass: None }));
        }
        let Some(mut step) = self.choose_step(input, Purpose::Explore, wanted, tried)? else {
            return Ok(None);
        };
        if wanted.is_none() && passes.fixed.is_none() && self.chance(0.06) {
            for _ in 0..self.rng.usize(1..=3) {
                let next = self.choose_step(input, Purpose::Explore, None, &[])?;
                if let Some(chain) = next.and_then(|next| step.chain.then(&next.chain)) {
                    step = Step { chain, pass: None };
                }
            }
        }
        Ok(Some(step))
    }

    pub(super) fn chance(&mut self, share: f32) -> bool {
        self.rng.f32() < share
    }
}
