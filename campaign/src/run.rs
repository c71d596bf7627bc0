//! Running a campaign's workers, and keeping its folder current meanwhile.

use std::thread;
use std::time::{Duration, Instant};

use generator::Generator;
use harness::{Harness, Settings};
use probe::ProfileSource;

use crate::campaign::Campaign;
use crate::worker::Worker;
use crate::{Feedback, Observer, Options, Result, Summary};

const TICK: Duration = Duration::from_millis(100);
/// How often the functions that were reached meanwhile get breakpoints on their blocks.
const TICKS_BETWEEN_ARMINGS: u32 = 10;
const LEAST_CHECKPOINT_INTERVAL: Duration = Duration::from_secs(5);
/// However long the campaign, it adds about this many samples to the timeline.
const MAX_CHECKPOINTS: u32 = 500;

/// Fuzzes until the time is up, the campaign is cancelled, or every pass crashes on anything. It measures
/// an `unmeasured` profile meanwhile. A campaign that runs out of time waits for that, so that the next one
/// finds it cached.
pub fn fuzz(
    options: &Options,
    generator: &Generator,
    unmeasured: Option<ProfileSource>,
    observer: &dyn Observer,
) -> Result<Summary> {
    let Some(unmeasured) = unmeasured else { return run_workers(options, generator, observer) };
    let cancel = options.cancel.child();
    let harness = Harness::new(Settings { cancel: cancel.clone(), ..options.settings() })?;
    thread::scope(|scope| {
        let measuring = scope.spawn(|| match unmeasured.measure(&harness, &|line| observer.notice(line)) {
            Ok(profile) => generator.adopt(profile),
            Err(_) if cancel.is_cancelled() => {}
            Err(error) => observer.notice(&format!("going on with the built-in recipes alone: {error}")),
        });
        let summary = run_workers(options, generator, observer).inspect_err(|_| cancel.cancel());
        if !measuring.is_finished() && !cancel.is_cancelled() {
            observer.notice("the time is up; still measuring what the tool accepts, for the next campaign (Ctrl-C skips it)");
        }
        summary
    })
}

fn run_workers(options: &Options, generator: &Generator, observer: &dyn Observer) -> Result<Summary> {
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
        let watched = watch(&campaign, || workers.iter().all(|worker| worker.is_finished()));
        campaign.stop.cancel();
        let join = |worker: thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|p| std::panic::resume_unwind(p))
        };
        workers.into_iter().try_for_each(join).and(watched)
    })?;
    if campaign.passes.is_exhausted() {
        observer.notice("every pass crashes even on an empty module, so there is nothing more to find");
    }
    campaign.checkpoint().map(|()| campaign.summary())
}

fn watch(campaign: &Campaign, is_over: impl Fn() -> bool) -> Result<()> {
    let interval = LEAST_CHECKPOINT_INTERVAL.max(campaign.options.time / MAX_CHECKPOINTS);
    let mut last = Instant::now();
    let coverage = campaign.coverage.as_ref().filter(|_| campaign.options.feedback == Feedback::Coverage);
    for tick in (1..).take_while(|_| !is_over()) {
        thread::sleep(TICK);
        coverage.iter().filter(|_| tick % TICKS_BETWEEN_ARMINGS == 0).for_each(|it| it.watch_blocks());
        campaign.observer.summary(&campaign.summary());
        if last.elapsed() >= interval {
            campaign.checkpoint()?;
            last = Instant::now();
        }
    }
    Ok(())
}
