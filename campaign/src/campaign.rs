//! Setting a campaign up, running its workers, and keeping its folder current.

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use generator::Generator;
use harness::{Cancel, Coverage, Harness, Limits, Settings};
use triage::Sample;

use crate::budget::Budget;
use crate::corpus::Corpus;
use crate::findings::Findings;
use crate::passes::PassTable;
use crate::progress::{Counter, Counters};
use crate::state::State;
use crate::target::Target;
use crate::worker::{Execution, Worker};
use crate::{Feedback, Observer, Options, Oracle, Progress, Result, lock, preflight};

const TICK: Duration = Duration::from_millis(100);
const LEAST_CHECKPOINT_INTERVAL: Duration = Duration::from_secs(5);
/// However long the campaign, it adds about this many samples to the timeline.
const MAX_CHECKPOINTS: u32 = 500;
/// No sound run on a module of our sizes comes near these.
const MEMORY: u64 = 2 << 30;
const OUTPUT: u64 = 64 << 20;

/// What all workers share.
pub(crate) struct Campaign<'a> {
    pub options: &'a Options,
    pub generator: &'a Generator,
    pub observer: &'a dyn Observer,
    pub target: Target,
    pub execution: Option<Execution>,
    pub passes: PassTable,
    pub corpus: Mutex<Corpus>,
    pub findings: Findings,
    pub coverage: Option<Coverage>,
    pub budget: Budget,
    pub counters: Counters,
    pub rounds: Counter,
    pub start: Instant,
    /// Fires at the deadline, at the caller's word, and when a worker ends for whatever reason.
    pub stop: Cancel,
}

/// Fuzzes until the time is up, the campaign is cancelled, or every pass crashes on anything.
pub fn fuzz(options: &Options, generator: &Generator, observer: &dyn Observer) -> Result<Progress> {
    let campaign = Campaign::new(options, generator, observer)?;
    let work = || {
        let result = Worker::new(&campaign).and_then(Worker::run);
        if result.is_err() {
            campaign.stop.cancel();
        }
        result.or_else(|error| if error.is_cancellation() { Ok(()) } else { Err(error) })
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..options.jobs.max(1)).map(|_| scope.spawn(work)).collect();
        let watched = campaign.watch(|| workers.iter().all(|worker| worker.is_finished()));
        campaign.stop.cancel();
        let join = |worker: thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|p| std::panic::resume_unwind(p))
        };
        workers.into_iter().try_for_each(join).and(watched)
    })?;
    if campaign.passes.is_exhausted() {
        observer.notice("every pass crashes even on an empty module, so there is nothing more to find");
    }
    campaign.checkpoint()
}

impl<'a> Campaign<'a> {
    fn new(options: &'a Options, generator: &'a Generator, observer: &'a dyn Observer) -> Result<Self> {
        let start = Instant::now();
        let harness = Harness::new(Settings { cancel: options.cancel.clone(), ..Settings::default() })?;
        let target = Target::new(&options.tool, &harness)?;
        let passes = PassTable::new(&options.passes, &target)?;
        passes.fixed.iter().try_for_each(|chain| preflight::check_pipeline(chain, &target, &harness))?;
        preflight::check_timeout(options.timeout, &target, &harness)?;
        let execution = Execution::new(&target, generator).filter(|_| options.asks(Oracle::WrongResult));
        preflight::check_oracles(options, &target, execution.as_ref(), observer)?;
        let corpus = Corpus::open(&options.folder)?.into();
        let state = State::load(&options.folder)?;
        let findings = Findings::open(&options.folder)?;
        findings.resume(&target, &passes, &harness)?;
        let mut coverage = Coverage::new(&options.tool).map_or_else(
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
        Ok(Self {
            options,
            generator,
            observer,
            target,
            execution,
            passes,
            corpus,
            findings,
            coverage,
            budget: Budget::new(options.jobs.max(1)),
            counters: Counters::default(),
            rounds: Counter::starting_at(state.rounds),
            start,
            stop: options.cancel.until(start + options.time),
        })
    }

    /// The limits of a run that is given `time`.
    pub fn limits(&self, time: Duration) -> Limits {
        Limits { time, memory: MEMORY, output: OUTPUT }
    }

    fn watch(&self, is_over: impl Fn() -> bool) -> Result<()> {
        let interval = LEAST_CHECKPOINT_INTERVAL.max(self.options.time / MAX_CHECKPOINTS);
        let mut last = Instant::now();
        while !is_over() {
            thread::sleep(TICK);
            self.observer.progress(&self.progress());
            if last.elapsed() >= interval {
                self.checkpoint()?;
                last = Instant::now();
            }
        }
        Ok(())
    }

    fn checkpoint(&self) -> Result<Progress> {
        let progress = self.progress();
        let reached = match &self.coverage {
            Some(coverage) => coverage.reached(),
            None => State::load(&self.options.folder)?.reached,
        };
        State::new(self.rounds.get(), reached).save(&self.options.folder)?;
        self.findings.store.record(&Sample {
            time: triage::now(),
            seed: self.options.seed,
            runs: progress.runs,
            coverage: progress.functions.unwrap_or(progress.features),
            findings: progress.findings,
        })?;
        Ok(progress)
    }

    fn progress(&self) -> Progress {
        let (counters, corpus) = (&self.counters, lock(&self.corpus));
        Progress {
            seconds: self.start.elapsed().as_secs_f64(),
            runs: counters.runs.get(),
            modules: counters.modules.get(),
            valid: counters.valid.get(),
            compared: counters.compared.get(),
            functions: self.coverage.as_ref().map(|coverage| coverage.reached_count() as u64),
            features: corpus.feature_count() as u64,
            seeds: corpus.len() as u64,
            findings: self.findings.len() as u64,
            new_findings: counters.new_findings.get(),
            duplicates: counters.duplicates.get(),
            unconfirmed: counters.unconfirmed.get(),
        }
    }
}
