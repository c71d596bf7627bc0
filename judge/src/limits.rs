//! Every limit that is derived from what runs have taken. The full ones are the user's, or the harness's guess.

use std::collections::VecDeque;
use std::time::Duration;

use harness::{Case, Kind, Limits, Outcome, RunOptions};
use parking_lot::Mutex;

const REMEMBERED_RUNS: usize = 12;
const LEAST_TIME: Duration = Duration::from_millis(40);
const LEAST_MEMORY: u64 = 256 << 20;
/// Logging a pass's actions slows it down.
const LEAST_TIME_FOR_PROBES: Duration = Duration::from_secs(2);
const SMALL_BYTES: usize = 4 << 10;

/// Whether `case` is too small to be worth reducing, and for passes to take long over it.
pub fn is_small(case: &Case) -> bool {
    case.module.len() <= SMALL_BYTES
}

/// A run like one that has `taken` this long has lost its way after so much.
pub fn roomy(taken: Duration) -> Duration {
    8 * taken + Duration::from_millis(400)
}

/// `options` with this time limit, unless theirs is lower.
pub fn within(time: Duration, options: &RunOptions) -> RunOptions {
    let mut options = options.clone();
    options.limits.time = options.limits.time.min(time);
    options
}

pub struct DerivedLimits {
    full: Limits,
    kind: Option<Kind>,
    /// What the input's own run took. For one that never ends, what it should take, as far as is known.
    baseline: Duration,
    /// The time and memory of the latest runs that ended by themselves.
    healthy: Mutex<VecDeque<(Duration, u64)>>,
    /// How many times a healthy run's time or memory an edit may take.
    factor: u32,
}

impl DerivedLimits {
    /// Before any run has shown what to expect.
    pub fn full(full: Limits) -> Self {
        Self { full, kind: None, baseline: full.time, healthy: Mutex::default(), factor: 4 }
    }

    pub fn after(full: Limits, first: &Outcome) -> Self {
        let kind = first.verdict.signature().map(|signature| signature.kind);
        let baseline = if kind.is_some_and(Kind::is_endless) { full.time } else { first.elapsed() };
        Self { kind, baseline, ..Self::full(full) }
    }

    /// The input never ends, though it is so small that it should take no longer than this.
    pub fn expect(&mut self, time: Duration) {
        self.baseline = time;
    }

    pub fn learn(&self, outcome: &Outcome) {
        if outcome.verdict.passed() {
            let memory = outcome.stages.iter().map(|stage| stage.memory).max().unwrap_or(0);
            let mut healthy = self.healthy.lock();
            healthy.push_front((outcome.elapsed(), memory));
            healthy.truncate(REMEMBERED_RUNS);
        }
    }

    /// Whether the input's run took far longer than reading a module does.
    pub fn are_runs_slow(&self) -> bool {
        self.baseline >= Duration::from_secs(1)
    }

    /// After the quick limits let through a case that was merely slow or large.
    pub fn raise(&mut self) {
        self.factor = self.factor.saturating_mul(8);
    }

    /// For runs that nothing confirms afterwards.
    pub fn for_probes(&self) -> Limits {
        let least =
            if self.kind.is_some_and(Kind::is_endless) { Duration::ZERO } else { LEAST_TIME_FOR_PROBES };
        Limits { time: roomy(self.baseline).max(least).min(self.full.time), ..self.full }
    }

    /// Every edit that keeps a hang costs the whole limit, so there it follows what healthy runs have been taking.
    pub fn for_edits(&self) -> Limits {
        let healthy = self.healthy.lock();
        let time = healthy.iter().map(|run| run.0).max().unwrap_or(self.full.time / 32).max(LEAST_TIME / 4);
        let memory =
            healthy.iter().map(|run| run.1).max().unwrap_or(self.full.memory / 16).max(LEAST_MEMORY / 4);
        match self.kind {
            Some(Kind::Hang) => Limits { time: (time * self.factor).min(self.full.time), ..self.full },
            Some(Kind::OutOfMemory) => Limits {
                memory: memory.saturating_mul(self.factor.into()).min(self.full.memory),
                ..self.full
            },
            _ => Limits { time: roomy(self.baseline).min(self.full.time), ..self.full },
        }
    }
}
