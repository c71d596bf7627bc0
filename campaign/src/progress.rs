//! What a campaign tells whoever watches it.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde::Serialize;
use triage::Finding;

use crate::Phases;

/// A campaign at one moment. Counts are of this call to [`fuzz`](crate::fuzz) unless they say otherwise.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Progress {
    /// Seconds since it started.
    pub seconds: f64,
    /// Runs of a tool, those of reduction and confirmation aside.
    pub runs: u64,
    /// Modules generated or mutated.
    pub modules: u64,
    /// Those of them that verified.
    pub valid: u64,
    /// Functions and programs that were run before and after a pass that changed them.
    pub compared: u64,
    /// Functions reached, by earlier campaigns in the folder too. `None` without breakpoints.
    pub functions: Option<u64>,
    /// Combinations of operation, type and pass seen.
    pub features: u64,
    /// Seeds in the corpus.
    pub seeds: u64,
    /// Findings in the store.
    pub findings: u64,
    /// Those of them that this campaign added.
    pub new_findings: u64,
    /// Failures that were known bugs.
    pub duplicates: u64,
    /// Failures that plain runs did not show again.
    pub unconfirmed: u64,
}

/// All that is known of a campaign at one moment.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Summary {
    /// Its counts.
    #[serde(flatten)]
    pub progress: Progress,
    /// Passes run on a module, those of lowering, reduction and confirmation aside. One run holds many.
    pub pass_runs: u64,
    /// Failures that wait for their reduction. What is left of them, the next campaign takes up.
    pub pending: u64,
    /// The patterns that were seen to be tried, by earlier campaigns in the folder too.
    pub patterns: triage::Patterns,
    /// Where the time went.
    pub phases: Phases,
    /// The tool's dialects of which a seed has an operation.
    pub dialects_reached: Vec<String>,
    /// Its other dialects.
    pub dialects_missed: Vec<String>,
}

impl Summary {
    /// What `fuzz --json` prints.
    pub fn to_json(&self) -> serde_json::Value {
        versioned(self)
    }
}

/// The fields of `counts`, and the version of the format of `fuzz --json`.
pub(crate) fn versioned(counts: &impl Serialize) -> serde_json::Value {
    let mut json = serde_json::to_value(counts).expect("counts are plain data");
    json["version"] = 1.into();
    json
}

/// Is called from any thread. `()` ignores everything.
pub trait Observer: Sync {
    /// A few times a second.
    fn summary(&self, _summary: &Summary) {}
    /// A new finding was stored, with its reduced case in `file`.
    fn found(&self, _finding: &Finding, _file: &Path) {}
    /// Something works less well than it could, and why.
    fn notice(&self, _line: &str) {}
}

impl Observer for () {}

#[derive(Default)]
pub(crate) struct Counter(AtomicU64);

impl Counter {
    pub fn starting_at(value: u64) -> Self {
        Self(value.into())
    }

    /// Adds one, and gives the count before that.
    pub fn next(&self) -> u64 {
        self.0.fetch_add(1, Relaxed)
    }

    pub fn add(&self, count: u64) {
        self.0.fetch_add(count, Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// The parts of [`Progress`] that workers count.
#[derive(Default)]
pub(crate) struct Counters {
    pub runs: Counter,
    pub pass_runs: Counter,
    pub timeouts: Counter,
    pub modules: Counter,
    pub valid: Counter,
    pub compared: Counter,
    pub new_findings: Counter,
    pub duplicates: Counter,
    pub unconfirmed: Counter,
}
