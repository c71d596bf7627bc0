//! What all workers share, and how it is set up and saved.

use std::time::{Duration, Instant};

use generator::{Excerpt, Generator};
use harness::{Cancel, Compiler, Coverage, Harness, Limits};
use parking_lot::Mutex;
use triage::Sample;

use crate::budget::Budget;
use crate::corpus::Corpus;
use crate::execution::Execution;
use crate::investigator::Queue;
use crate::known::Known;
use crate::own_dialects::OwnDialects;
use crate::pass_inputs::PassInputs;
use crate::passes::PassTable;
use crate::progress::{Counter, Counters};
use crate::rewrites::Rewrites;
use crate::state::State;
use crate::target::Target;
use crate::timers::Timers;
use crate::{Drivers, Feedback, Observer, Options, Oracle, Progress, Result, Summary, preflight};

/// No sound run on a module of our sizes comes near these.
const MEMORY: u64 = 2 << 30;
const OUTPUT: u64 = 64 << 20;

pub(crate) struct Campaign<'a> {
    pub options: &'a Options,
    pub examples: &'a [String],
    /// Those of their functions that are small and stand alone.
    pub example_functions: Vec<Excerpt>,
    pub drivers: Option<&'a Drivers>,
    pub generator: &'a Generator,
    pub observer: &'a dyn Observer,
    pub target: Target,
    pub execution: Option<Execution>,
    pub passes: PassTable,
    pub own_dialects: OwnDialects,
    pub pass_inputs: PassInputs,
    pub rewrites: Rewrites,
    pub corpus: Mutex<Corpus>,
    pub known: Known,
    pub queue: Queue,
    pub coverage: Option<Coverage>,
    pub budget: Budget,
    pub counters: Counters,
    pub timers: Timers,
    pub rounds: Counter,
    pub start: Instant,
    /// Fires at the deadline, at the caller's word, and when a worker ends for whatever reason.
    pub stop: Cancel,
}

impl<'a> Campaign<'a> {
    pub fn new(options: &'a Options, generator: &'a Generator, observer: &'a dyn Observer) -> Result<Self> {
        let start = Instant::now();
        let harness = Harness::new(options.settings())?;
        let target = Target::new(Compiler::of(&options.stage, &harness)?, &options.passes, &harness)?;
        let passes = PassTable::new(options, &target, &harness)?;
        passes.fixed.iter().try_for_each(|chain| preflight::check_pipeline(chain, &target, &harness))?;
        preflight::check_timeout(options.timeout, &target, &harness)?;
        let execution = Execution::new(&target, generator).filter(|_| options.asks(Oracle::WrongResult));
        if options.drivers.is_none() {
            passes.describe().iter().for_each(|line| observer.notice(line));
            preflight::check_oracles(options, &target, generator.writes_functions(), observer)?;
        }
        let corpus = Corpus::open(&options.folder)?.into();
        let state = State::load(&options.folder)?;
        let known = Known::open(&options.folder)?;
        known.store.damaged()?.iter().for_each(|problem| observer.notice(&problem.error));
        known.steer(&passes, &target, &harness)?;
        let mut coverage = Coverage::of(&target.opt).map_or_else(
            |reason| {
                if options.feedback == Feedback::Coverage {
                    observer
                        .notice(&format!("no coverage: {reason}; guiding by operations and types instead"));
                }
                None
            },
            Some,
        );
        coverage.iter_mut().for_each(|coverage| coverage.restore(&state.reached));
        let own_dialects = OwnDialects::new(&target, &passes, generator, &harness);
        let examples = options.examples.iter().filter_map(|text| ir::Module::parse(text.as_str()).ok());
        let example_functions: Vec<_> = examples.flat_map(|example| Excerpt::all_in(&example)).collect();
        let aiming = match () {
            // Only the user's tests have small functions that the passes for those dialects work on.
            _ if !own_dialects.is_empty() && example_functions.is_empty() => 0.05,
            _ if !own_dialects.is_empty() => 0.25,
            _ if passes.are_all_own() || passes.fixed.is_some() => 0.6,
            _ => 0.2,
        };
        Ok(Self {
            options,
            examples: &options.examples,
            example_functions,
            drivers: options.drivers.as_ref(),
            generator,
            observer,
            own_dialects,
            rewrites: Rewrites::new(known.store.patterns()?),
            pass_inputs: PassInputs::default(),
            target,
            execution,
            passes,
            corpus,
            known,
            queue: Queue::default(),
            coverage,
            budget: Budget::new(options.jobs.max(1), aiming),
            counters: Counters::default(),
            timers: Timers::default(),
            rounds: Counter::starting_at(state.rounds),
            start,
            stop: options.cancel.until(start + options.time),
        })
    }

    /// The limits of a run that is given `time`.
    pub fn limits(&self, time: Duration) -> Limits {
        Limits { time, memory: MEMORY, output: OUTPUT }
    }

    pub fn checkpoint(&self) -> Result<()> {
        let progress = self.progress();
        let reached = match &self.coverage {
            Some(coverage) => coverage.reached(),
            None => State::load(&self.options.folder)?.reached,
        };
        State::new(self.rounds.get(), reached).save(&self.options.folder)?;
        let patterns = self.rewrites.patterns.lock().clone();
        self.known.store.record_patterns(&patterns)?;
        self.known.store.record(&Sample {
            time: triage::now(),
            seed: self.options.seed,
            runs: progress.runs,
            coverage: progress.functions.unwrap_or(progress.features),
            findings: progress.findings,
        })?;
        Ok(())
    }

    pub fn summary(&self) -> Summary {
        let (dialects_reached, dialects_missed) = {
            let corpus = self.corpus.lock();
            self.target.dialects.iter().cloned().partition(|dialect| corpus.has_dialect(dialect))
        };
        let (pass_runs, phases) = (self.counters.pass_runs.get(), self.timers.get());
        let pending = self.queue.count(|_| true) as u64;
        let patterns = self.rewrites.patterns.lock().clone();
        Summary {
            progress: self.progress(),
            pending,
            pass_runs,
            patterns,
            phases,
            dialects_reached,
            dialects_missed,
        }
    }

    fn progress(&self) -> Progress {
        let (counters, corpus) = (&self.counters, self.corpus.lock());
        Progress {
            seconds: self.start.elapsed().as_secs_f64(),
            runs: counters.runs.get(),
            modules: counters.modules.get(),
            valid: counters.valid.get(),
            compared: counters.compared.get(),
            functions: self.coverage.as_ref().map(|coverage| coverage.reached_count() as u64),
            features: corpus.feature_count() as u64,
            seeds: corpus.len() as u64,
            findings: self.known.len() as u64,
            new_findings: counters.new_findings.get(),
            duplicates: counters.duplicates.get(),
            unconfirmed: counters.unconfirmed.get(),
        }
    }
}
