//! Where a campaign's time goes.

use std::time::Instant;

use parking_lot::Mutex;
use serde::Serialize;

/// Seconds spent in each phase, summed over the jobs.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Phases {
    /// Generating and mutating modules.
    pub generate: f64,
    /// Having the tool verify them.
    pub verify: f64,
    /// Running passes.
    pub passes: f64,
    /// Round trips and translations.
    pub print: f64,
    /// Comparing functions in the interpreter.
    pub interpret: f64,
    /// Lowering and running programs.
    pub execute: f64,
    /// Reducing, confirming and storing failures.
    pub reduce: f64,
}

#[derive(Clone, Copy)]
pub(crate) enum Phase {
    Generate,
    Verify,
    Passes,
    Print,
    Interpret,
    Execute,
    Reduce,
}

#[derive(Default)]
pub(crate) struct Timers(Mutex<Phases>);

impl Timers {
    pub fn time<T>(&self, phase: Phase, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        let phases = &mut *self.0.lock();
        *match phase {
            Phase::Generate => &mut phases.generate,
            Phase::Verify => &mut phases.verify,
            Phase::Passes => &mut phases.passes,
            Phase::Print => &mut phases.print,
            Phase::Interpret => &mut phases.interpret,
            Phase::Execute => &mut phases.execute,
            Phase::Reduce => &mut phases.reduce,
        } += start.elapsed().as_secs_f64();
        result
    }

    pub fn get(&self) -> Phases {
        *self.0.lock()
    }
}
