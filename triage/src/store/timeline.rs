//! How campaigns went: `timeline.jsonl`, one sample a line.

use std::collections::HashSet;
use std::fs::{self, OpenOptions};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Store, Versioned};
use crate::error::at;
use crate::{Error, Result};

/// Of the samples before the newest this many, only each campaign's last of each day is kept.
const DETAILED_SAMPLES: usize = 10_000;
/// Twice what those take.
const PRUNING_SIZE: u64 = 2 << 20;

/// A campaign at one moment.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Sample {
    /// When, in seconds since 1970.
    pub time: u64,
    /// The campaign's seed, which tells shards apart once their stores are merged.
    pub seed: u64,
    /// Runs since the campaign started.
    pub runs: u64,
    /// Functions reached, or features of the IR where there is no coverage.
    pub coverage: u64,
    /// Findings in its store.
    pub findings: u64,
}

impl Store {
    /// Whether the timeline's name in `root` is free, or the file is one that a store wrote.
    pub fn check_timeline(root: &Path) -> Result<()> {
        let store = Self { root: root.into() };
        let path = store.timeline_file();
        let bytes = fs::read(&path).unwrap_or_default();
        let is_cut_short = !bytes.ends_with(b"}\n")
            && bytes.iter().zip(br#"{"version":1,"time":"#).all(|(found, ours)| found == ours);
        if is_cut_short || !store.timeline()?.is_empty() { Ok(()) } else { Err(Error::Foreign(path)) }
    }

    /// Appends to the timeline. One sample every few seconds is plenty.
    pub fn record(&self, sample: &Sample) -> Result<()> {
        let (_lock, path) = (self.lock()?, self.timeline_file());
        let append = || {
            let mut file = OpenOptions::new().read(true).append(true).create(true).open(&path)?;
            let mut last = [b'\n'];
            if let Some(end) = file.metadata()?.len().checked_sub(1) {
                file.read_exact_at(&mut last, end)?;
            }
            // A line cut short by a full disk must not take the next one with it.
            let mend = if last == [b'\n'] { "" } else { "\n" };
            file.write_all(format!("{mend}{}", line(sample)).as_bytes())?;
            Ok(file.metadata()?.len())
        };
        match append().map_err(at(&path))? {
            ..PRUNING_SIZE => Ok(()),
            _ => self.write_timeline(self.timeline()?),
        }
    }

    /// Every whole sample, oldest first.
    pub fn timeline(&self) -> Result<Vec<Sample>> {
        let path = self.timeline_file();
        let bytes = match fs::read(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            read => read.map_err(at(&path))?,
        };
        let lines = bytes.split(|&byte| byte == b'\n').map(|line| Versioned::read(line, &path));
        let whole = lines.filter(|sample| !matches!(sample, Err(Error::Damaged { .. })));
        let mut samples = whole.collect::<Result<Vec<Sample>>>()?;
        samples.sort();
        Ok(samples)
    }

    /// The caller holds the lock.
    pub(super) fn merge_timeline(&self, other: &Self) -> Result<()> {
        self.write_timeline([self.timeline()?, other.timeline()?].concat())
    }

    fn write_timeline(&self, mut samples: Vec<Sample>) -> Result<()> {
        samples.sort();
        samples.dedup();
        let (mut age, mut days) = (0, HashSet::new());
        samples.reverse();
        samples.retain(|sample| {
            age += 1;
            days.insert((sample.seed, sample.time / (24 * 3600))) || age <= DETAILED_SAMPLES
        });
        samples.reverse();
        let (path, text) = (self.timeline_file(), samples.iter().map(line).collect::<String>());
        harness::write_atomically(&path, &[text.as_bytes()]).map_err(at(&path))
    }

    fn timeline_file(&self) -> PathBuf {
        self.root.join("timeline.jsonl")
    }
}

fn line(sample: &Sample) -> String {
    serde_json::to_string(&Versioned::new(sample)).expect("a sample is plain data") + "\n"
}
