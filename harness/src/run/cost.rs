//! What a run costs in CPU time and resident memory, which unlike wall time do not depend on what
//! else the machine is doing.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Serialize;

use super::{Harness, Limits, Outcome, RunOptions, Status};
use crate::{Command, Error, Result};

/// What a command was seen to use. It is sampled, so a run of a few milliseconds shows nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Cost {
    /// The CPU time of all its stages, threads and children.
    pub seconds: f64,
    /// The most resident bytes that any one stage held, with its children.
    pub memory: u64,
}

/// A cost that a compile should not reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    /// This much CPU time.
    Time(Duration),
    /// This many resident bytes.
    Memory(u64),
}

impl Bar {
    /// `2s`, `1m 30s`, or a bare number of seconds.
    pub fn parse_time(text: &str) -> Result<Self> {
        const RANGE: std::ops::RangeInclusive<f64> = 0.05..=86_400.0;
        let seconds = text.parse().ok().or_else(|| Some(humantime::parse_duration(text).ok()?.as_secs_f64()));
        let time = seconds.filter(|seconds| RANGE.contains(seconds)).map(Duration::from_secs_f64);
        time.map(Self::Time).ok_or_else(|| Error::Bar(text.into(), "a time from 50ms to a day, such as 2s"))
    }

    /// `500M` or `2GB`, in powers of 1024.
    pub fn parse_memory(text: &str) -> Result<Self> {
        let bytes = parse_size::Config::new().with_binary().parse_size(text).ok();
        let bytes = bytes.filter(|bytes| (1 << 20..1 << 50).contains(bytes));
        bytes
            .map(Self::Memory)
            .ok_or_else(|| Error::Bar(text.into(), "a size from 1M up, with its unit, such as 500M"))
    }

    /// The bar `factor` times as high.
    pub fn times(self, factor: f64) -> Self {
        match self {
            Self::Time(time) => Self::Time(time.mul_f64(factor)),
            Self::Memory(bytes) => Self::Memory((bytes as f64 * factor) as u64),
        }
    }

    /// How many times the bar `cost` is.
    pub fn share(self, cost: Cost) -> f64 {
        match self {
            Self::Time(time) => cost.seconds / time.as_secs_f64(),
            Self::Memory(bytes) => cost.memory as f64 / bytes as f64,
        }
    }

    /// Limits that do not end a run before the bar does.
    fn widen(self, limits: Limits) -> Limits {
        match self {
            Self::Time(time) => Limits { time: limits.time.max(4 * time), ..limits },
            Self::Memory(bytes) => Limits { memory: limits.memory.max(2 * bytes), ..limits },
        }
    }
}

impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Time(time) => write!(f, "{:.2} s of CPU time", time.as_secs_f64()),
            Self::Memory(bytes) => write!(f, "{} MB of memory", bytes >> 20),
        }
    }
}

/// Adds up the stages of one run, and says when they reach the bar.
#[derive(Debug)]
pub(super) struct Meter {
    bar: Bar,
    cost: Mutex<Cost>,
}

impl Meter {
    pub fn seconds(&self) -> f64 {
        self.cost.lock().seconds
    }

    /// Takes in the run's CPU time so far and a stage's memory. At the bar, it is the status to stop with.
    pub fn record(&self, seconds: f64, memory: u64) -> Option<Status> {
        let mut cost = self.cost.lock();
        *cost = Cost { seconds: cost.seconds.max(seconds), memory: cost.memory.max(memory) };
        (self.bar.share(*cost) >= 1.0).then_some(match self.bar {
            Bar::Time(_) => Status::TimedOut,
            Bar::Memory(_) => Status::OutOfMemory,
        })
    }
}

impl Harness {
    /// Runs `command` until it ends or its cost reaches `bar`. Costs are seen on Linux only.
    pub fn run_up_to(
        &self,
        bar: Bar,
        command: &Command,
        module: &[u8],
        options: &RunOptions,
    ) -> Result<(Outcome, Cost)> {
        let meter = Arc::new(Meter { bar, cost: Mutex::default() });
        let cancel = options.cancel.metered(meter.clone());
        let outcome = self.run_with(
            command,
            module,
            &RunOptions { limits: bar.widen(options.limits), cancel, ..options.clone() },
        )?;
        Ok((outcome, *meter.cost.lock()))
    }
}
