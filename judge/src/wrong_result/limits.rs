//! Each command has its own time limits, which its first run sets.

use std::time::Duration;

use super::runs::{Program, Run};
use crate::limits::roomy;

/// How long the stages of one command may take, before the program runs and from then on.
#[derive(Clone, Copy)]
pub struct TimeLimits {
    pub lowering: Duration,
    pub running: Duration,
}

impl TimeLimits {
    /// A candidate is smaller than the input, so one that takes much longer has lost its way.
    pub fn after(program: &Program, run: &Run) -> Self {
        let taken = run.outcome.elapsed();
        match program.lowering_time {
            // Edits often make a loop endless, and each costs the whole limit.
            Some(time) if program.command.stages.len() == 1 => {
                Self { lowering: roomy(time), running: 3 * taken + Duration::from_millis(60) }
            }
            time => Self { lowering: roomy(time.unwrap_or_default()), running: roomy(taken) },
        }
    }

    /// The higher of each.
    pub fn or(self, other: Self) -> Self {
        Self { lowering: self.lowering.max(other.lowering), running: self.running.max(other.running) }
    }

    pub fn times(self, factor: u32) -> Self {
        Self { lowering: self.lowering * factor, running: self.running * factor }
    }
}
