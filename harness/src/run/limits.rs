//! Watching a process until it ends or has to be stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use launch::{Family, Pid};

use super::Status;
use super::cost::Meter;
use crate::{Error, Result};

/// What one stage may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Wall time, less the time spent waiting for a free core.
    pub time: Duration,
    /// Resident bytes, its children's included. Sanitizers forbid a limit on address space.
    pub memory: u64,
    /// The size of any one file that it writes, stdout and stderr too.
    pub output: u64,
}

impl Limits {
    /// Limits far above what a healthy tool needs for an input of this many bytes.
    pub fn for_input(bytes: usize) -> Self {
        let bytes = bytes as u64;
        Self {
            time: Duration::from_secs(10 + (bytes >> 18).min(590)),
            memory: (4 << 30) + 20 * bytes,
            output: (128 << 20) + 40 * bytes,
        }
    }
}

/// Stops runs from another thread, a signal handler or the clock. Clones stop together.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    own: Arc<AtomicBool>,
    inherited: Vec<Arc<AtomicBool>>,
    deadline: Option<Instant>,
    /// Stops the one run that it measures.
    meter: Option<Arc<Meter>>,
}

impl Cancel {
    /// One that stops when `self` does, and can also be stopped alone.
    pub fn child(&self) -> Self {
        Self {
            own: Arc::default(),
            inherited: [&self.inherited[..], &[self.flag()]].concat(),
            deadline: self.deadline,
            meter: self.meter.clone(),
        }
    }

    /// A child that also stops at `deadline`.
    pub fn until(&self, deadline: Instant) -> Self {
        Self {
            deadline: Some(self.deadline.map_or(deadline, |earlier| earlier.min(deadline))),
            ..self.child()
        }
    }

    pub(super) fn metered(&self, meter: Arc<Meter>) -> Self {
        Self { meter: Some(meter), ..self.clone() }
    }

    /// Stops it.
    pub fn cancel(&self) {
        self.own.store(true, Relaxed);
    }

    /// The flag that [`Cancel::cancel`] sets, for a signal handler.
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.own.clone()
    }

    /// Whether it was stopped.
    pub fn is_cancelled(&self) -> bool {
        self.inherited.iter().chain([&self.own]).any(|flag| flag.load(Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// [`Error::Cancelled`] if it was stopped.
    pub fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// How a watched process ended.
pub struct Finished {
    pub status: Status,
    pub elapsed: Duration,
    /// The most resident memory seen. Runs shorter than one look show none.
    pub memory: u64,
}

const TICK: Duration = Duration::from_millis(4);
const TICKS_PER_MEMORY_LOOK: u32 = 5;

/// Calls `wait` until it has a status, killing the group of `leader` at a limit.
pub fn supervise(
    leader: Pid,
    limits: &Limits,
    cancel: &Cancel,
    mut wait: impl FnMut(Duration) -> std::io::Result<Option<Status>>,
) -> Result<Finished> {
    let start = Instant::now();
    let (mut stopped, mut memory, mut ticks) = (None, 0, 0u32);
    let earlier_stages = cancel.meter.as_ref().map_or(0.0, |meter| meter.seconds());
    let ended = loop {
        if let Some(ended) = wait(TICK).transpose() {
            break ended;
        }
        ticks = ticks.wrapping_add(1);
        if ticks.is_multiple_of(TICKS_PER_MEMORY_LOOK) {
            memory = memory.max(Family::of(leader).resident_memory());
        }
        if stopped.is_some() {
            continue;
        } else if cancel.is_cancelled() {
            stopped = Some(Err(Error::Cancelled));
        } else if let Some(status) = cancel.meter.as_ref().and_then(|meter| {
            let family = Family::of(leader);
            meter.record(earlier_stages + family.cpu_seconds(), family.peak_memory())
        }) {
            stopped = Some(Ok(status));
        } else if memory > limits.memory {
            stopped = Some(Ok(Status::OutOfMemory));
        } else if start.elapsed() > limits.time
            // A busy machine is no hang.
            && start.elapsed() > limits.time + Family::of(leader).time_without_core()
        {
            stopped = Some(Ok(Status::TimedOut));
        }
        if stopped.is_some() {
            launch::kill_family(leader);
        }
    };
    let status = stopped.unwrap_or_else(|| Ok(ended?))?;
    Ok(Finished { status, elapsed: start.elapsed(), memory })
}
