//! Keeps slow kinds of work to a share of the campaign.

use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

/// Work that could otherwise take all the time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Expense {
    /// Lowering and running programs.
    Execution,
    /// Rounds on excerpts, which aim at rewrites.
    Aiming,
    /// Runs with the action log on, to learn of patterns.
    Logs,
    /// Making seeds in a downstream tool's dialects.
    Seeding,
    /// Running its own passes on mutations of what its pipelines give them.
    Variations,
    /// Running the passes that are expected to do nothing.
    Sweeps,
    /// Round trips and translations.
    Printing,
    /// Reducing, confirming and storing failures, of which those below are a part.
    Reductions,
    /// Reducing and confirming hangs, where every failing run lasts until the limit.
    Hangs,
    /// Reducing crashes of the parser and the verifier, whose input may well be invalid.
    ParserCrashes,
    /// Reducing a wrong result of a pass that has one already.
    Repeats,
    /// The same, where the program holds all that the known one needs, and so mostly shows it again.
    LikelyRepeats,
    /// Reducing a failure that twice before came to nothing.
    Retries,
    /// Going on with a reduction that ran out of time.
    Unfinished,
}

pub struct Budget {
    start: Instant,
    jobs: usize,
    /// The share of [`Expense::Aiming`].
    aiming: f64,
    /// For each expense, the time and the count.
    spent: Mutex<FxHashMap<Expense, (Duration, u32)>>,
}

impl Budget {
    pub fn new(jobs: usize, aiming: f64) -> Self {
        Self { start: Instant::now(), jobs, aiming, spent: Mutex::default() }
    }

    pub fn allows(&self, expense: Expense) -> bool {
        let share = match expense {
            Expense::Execution => 0.03,
            Expense::Aiming => self.aiming,
            Expense::Logs => self.aiming / 7.0,
            Expense::Seeding | Expense::Sweeps => 0.15,
            Expense::Variations => 0.2,
            Expense::Printing => 0.035,
            Expense::Reductions => 0.5,
            Expense::Hangs => 0.03,
            Expense::ParserCrashes => 0.05,
            Expense::Repeats => 0.2,
            Expense::LikelyRepeats => 0.05,
            Expense::Retries | Expense::Unfinished => 0.02,
        };
        self.spent_on(expense).0 <= self.start.elapsed().mul_f64(share * self.jobs as f64)
    }

    pub fn spend<T>(&self, expense: Expense, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        let mut spent = self.spent.lock();
        let (time, count) = spent.entry(expense).or_default();
        (*time, *count) = (*time + start.elapsed(), *count + 1);
        result
    }

    /// How long all jobs together would need for `count` more of it.
    pub fn time_for(&self, expense: Expense, count: usize) -> Duration {
        let (time, done) = self.spent_on(expense);
        time.mul_f64(count as f64 / f64::from(done.max(1)) / self.jobs as f64)
    }

    fn spent_on(&self, expense: Expense) -> (Duration, u32) {
        self.spent.lock().get(&expense).copied().unwrap_or_default()
    }
}
