//! One thread of a campaign. It works in rounds, each on one module.

mod aim;
mod drivers;
mod execute;
mod explore;
mod lower;
mod meaning;
mod printing;
mod resume;
mod step;
mod sweep;
mod vary;

use arbitrary::Unstructured;
use fastrand::Rng;
use harness::{Command, Diagnostic, Harness, Kind, Outcome, Probe, Settings};
use ir::Module;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::corpus::Seed;
use crate::investigator::Investigator;
use crate::passes::Purpose;
use crate::suspect::Suspect;
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Feedback, Oracle, Result};

pub struct Worker<'a> {
    campaign: &'a Campaign<'a>,
    harness: Harness,
    probe: Option<Probe>,
    investigator: Investigator<'a>,
    rng: Rng,
    /// By passes and message, whether a diagnostic came from the verifier rather than from those passes.
    is_verifiers: FxHashMap<(Vec<String>, String), bool>,
    /// By a hash of input and result, the first pass of this round that made the one into the other.
    first_to_give: FxHashMap<u64, usize>,
    /// The pairs of functions that this round has compared.
    compared: FxHashSet<u64>,
    /// By pass, the patterns after which another was seen to be tried.
    followed: FxHashMap<String, FxHashSet<blame::Pattern>>,
    /// What an earlier campaign left is looked at whatever the budget says.
    is_resuming: bool,
}

/// A run, and how many functions and blocks it was the first to reach if that is to guide us.
struct Run {
    outcome: Outcome,
    new_code: usize,
}

impl<'a> Worker<'a> {
    pub fn new(campaign: &'a Campaign<'a>) -> Result<Self> {
        let limits = campaign.limits(campaign.options.timeout);
        let mut harness =
            Harness::new(Settings { limits, cancel: campaign.stop.clone(), ..campaign.options.settings() })?;
        let probe = campaign.coverage.as_ref().map(|coverage| coverage.watch(&mut harness));
        let probe = probe.filter(|_| campaign.options.feedback == Feedback::Coverage);
        Ok(Self {
            campaign,
            harness,
            probe,
            investigator: Investigator::new(campaign)?,
            rng: Rng::with_seed(0),
            is_verifiers: FxHashMap::default(),
            first_to_give: FxHashMap::default(),
            compared: FxHashSet::default(),
            followed: FxHashMap::default(),
            is_resuming: false,
        })
    }

    pub fn run(mut self) -> Result<()> {
        let Campaign { options, budget, passes, own_dialects, examples, pass_inputs, generator, .. } =
            self.campaign;
        let needs_seeds = !own_dialects.is_empty() && examples.is_empty() && passes.fixed.is_none();
        let only_compares = options.oracles.iter().all(|&oracle| oracle == Oracle::WrongResult);
        self.resume()?;
        while !passes.is_exhausted() {
            self.investigator.work_off_due()?;
            self.campaign.stop.check()?;
            let bytes = generator::entropy(options.seed, self.campaign.rounds.next());
            let hash = blake3::hash(&bytes);
            self.rng.seed(hash.as_bytes()[..8].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)));
            self.first_to_give.clear();
            self.compared.clear();
            let data = &mut Unstructured::new(&bytes);
            match (self.campaign.drivers, &self.campaign.execution) {
                (Some(drivers), _) => self.compare_drivers(drivers, data)?,
                (_, Some(execution)) if budget.allows(Expense::Execution) => {
                    budget.spend(Expense::Execution, || self.execute(execution, data))?
                }
                _ if only_compares => self.aim(Purpose::Preserve, data)?,
                _ if generator.writes_functions() && budget.allows(Expense::Aiming) => {
                    let purpose =
                        if options.asks(Oracle::WrongResult) { Purpose::Preserve } else { Purpose::Explore };
                    budget.spend(Expense::Aiming, || self.aim(purpose, data))?
                }
                _ if needs_seeds && budget.allows(Expense::Seeding) => {
                    budget.spend(Expense::Seeding, || self.lower(data))?
                }
                _ if !pass_inputs.is_empty() && budget.allows(Expense::Variations) => {
                    budget.spend(Expense::Variations, || self.vary(data))?
                }
                _ => self.explore(data)?,
            }
            self.harness.take_notices().iter().for_each(|line| self.campaign.observer.notice(line));
        }
        self.investigator.work_off_all()
    }

    fn run_tool(&mut self, phase: Phase, command: &Command, module: &str) -> Result<Run> {
        let Campaign { counters, observer, timers, .. } = self.campaign;
        let (runs, options) = (counters.runs.next(), self.harness.options().with_all_output());
        let outcome = timers.time(phase, || self.harness.run_with(command, module.as_bytes(), &options))?;
        if outcome.verdict.signature().is_some_and(|signature| signature.kind == Kind::Hang) {
            let timeouts = counters.timeouts.next() + 1;
            if timeouts.is_power_of_two() && timeouts > 2 && 3 * timeouts > runs {
                observer.notice(
                    "over a third of the runs do not end in time; if the tool is only slow, raise --timeout",
                );
            }
        }
        Ok(Run { outcome, new_code: self.take_new_code() })
    }

    fn take_new_code(&mut self) -> usize {
        self.probe.as_mut().map_or(0, Probe::take_new)
    }

    /// `module` spliced with `donor`, or else mutated.
    fn mutation(&self, module: &Module, donor: Option<&str>, data: &mut Unstructured) -> generator::Program {
        let Campaign { generator, timers, .. } = self.campaign;
        timers.time(Phase::Generate, || match donor.and_then(|donor| Module::parse(donor).ok()) {
            Some(donor) => generator.splice(module, &donor, data),
            None => generator.mutate(module, data),
        })
    }

    /// Has the tool verify and print a program, and tells the generator how that went.
    fn admit(&mut self, program: &generator::Program) -> Result<Option<(Verified, f32)>> {
        let Campaign { target, generator, counters, .. } = self.campaign;
        let run = self.run_tool(Phase::Verify, target.print(), &program.text)?;
        counters.modules.next();
        if let Some(signature) = run.outcome.verdict.signature() {
            generator.rejected(program, &run.outcome.stderr());
            let command = target.command(&ir::Pipeline::default());
            self.investigator.report(Suspect::of_unverified(&program.text, command, signature))?;
            return Ok(None);
        }
        counters.valid.next();
        generator.accepted(program);
        let Some(input) = Verified::parse(&run.outcome.stdout) else { return Ok(None) };
        let merit = self.merit(run.new_code, input.features());
        self.keep(&input, None, merit)?;
        Ok(Some((input, merit)))
    }

    /// A module of those `pieces` that verify. The verifier names every function or nested module that it turns
    /// down, but the parser only the first.
    fn admit_together(&mut self, mut pieces: Vec<generator::Program>) -> Result<Option<Verified>> {
        const TRIES: usize = 6;
        const TRIES_WITH_MENDING: usize = 2;
        let Campaign { target, generator, counters, .. } = self.campaign;
        counters.modules.add(pieces.len() as u64);
        for tries in 0..TRIES {
            if pieces.is_empty() {
                break;
            }
            // A module that is alone in a file would be taken for the outer one.
            let text = format!("module {{\n{}}}\n", pieces.iter().map(|it| &*it.text).collect::<String>());
            let outcome = self.run_tool(Phase::Verify, target.print(), &text)?.outcome;
            let Some(signature) = outcome.verdict.signature() else {
                counters.valid.add(pieces.len() as u64);
                pieces.iter().for_each(|piece| generator.accepted(piece));
                return Ok(Verified::parse(&outcome.stdout));
            };
            let reading = target.command(&ir::Pipeline::default());
            self.investigator.report(Suspect::of_unverified(&text, reading, signature))?;
            let errors: Vec<_> = Diagnostic::all_in(&outcome.stderr()).collect();
            let (mut end, mut is_explained) = (2, false);
            pieces.retain_mut(|piece| {
                let own = end..end + piece.text.lines().count();
                end = own.end;
                let Some(error) = errors.iter().find(|error| own.contains(&error.line)) else { return true };
                is_explained = true;
                let mended = piece.with_inferred_type(error.line - own.start, &error.message);
                let Some(mended) = mended.filter(|_| tries < TRIES_WITH_MENDING) else {
                    generator.rejected(piece, "");
                    return false;
                };
                *piece = mended;
                true
            });
            if !is_explained {
                pieces.truncate(pieces.len() / 2);
            }
        }
        Ok(None)
    }

    /// What a run is worth as a seed. Zero if it showed nothing new.
    fn merit(&self, new_code: usize, features: impl Iterator<Item = u64>) -> f32 {
        let new_features = self.campaign.corpus.lock().see(features) as f32;
        let weight_of_features = if self.probe.is_some() { 0.2 } else { 1.0 };
        (new_code as f32).ln_1p() + weight_of_features * new_features.ln_1p()
    }

    fn keep(&self, input: &Verified, pass: Option<&str>, merit: f32) -> Result<()> {
        if merit == 0.0 {
            return Ok(());
        }
        let merit = merit * self.campaign.own_dialects.worth(input);
        let mut corpus = self.campaign.corpus.lock();
        corpus.see_dialects(input);
        corpus.keep(Seed { text: input.text.clone(), pass: pass.map(String::from) }, merit)
    }
}
