//! Which rewrite patterns of each pass the campaigns have seen tried, and which applied.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Store, Versioned};
use crate::error::at;
use crate::{Error, Result};

/// The patterns of one pass, by name. One with no name goes by its operation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PassPatterns {
    /// Those that have rewritten something.
    pub applied: BTreeSet<String>,
    /// Those that were tried, and never matched.
    pub unreached: BTreeSet<String>,
}

impl PassPatterns {
    /// Takes in one try of a pattern.
    pub fn note(&mut self, pattern: &str, has_applied: bool) {
        if has_applied {
            self.unreached.remove(pattern);
            self.applied.insert(pattern.into());
        } else if !self.applied.contains(pattern) {
            self.unreached.insert(pattern.into());
        }
    }

    /// How many were tried.
    pub fn seen(&self) -> usize {
        self.applied.len() + self.unreached.len()
    }
}

/// By the name of the pass.
pub type Patterns = BTreeMap<String, PassPatterns>;

#[derive(Serialize, Deserialize)]
struct Record {
    passes: Patterns,
}

impl Store {
    /// What is known of the patterns. A damaged file only costs some repeated work.
    pub fn patterns(&self) -> Result<Patterns> {
        let path = self.patterns_file();
        match Versioned::<Record>::read(&fs::read(&path).unwrap_or_default(), &path) {
            Err(Error::Damaged { .. }) => Ok(Patterns::new()),
            read => Ok(read?.passes),
        }
    }

    /// Adds to that.
    pub fn record_patterns(&self, patterns: &Patterns) -> Result<()> {
        let _lock = self.lock()?;
        self.merge_patterns(patterns)
    }

    /// The caller holds the lock.
    pub(super) fn merge_patterns(&self, patterns: &Patterns) -> Result<()> {
        if patterns.is_empty() {
            return Ok(());
        }
        let (mut passes, path) = (self.patterns()?, self.patterns_file());
        for (pass, new) in patterns {
            let known = passes.entry(pass.clone()).or_default();
            new.applied.iter().for_each(|pattern| known.note(pattern, true));
            new.unreached.iter().for_each(|pattern| known.note(pattern, false));
        }
        let json = serde_json::to_vec(&Versioned::new(Record { passes })).expect("names are plain data");
        harness::write_atomically(&path, &[&json]).map_err(at(&path))
    }

    fn patterns_file(&self) -> PathBuf {
        self.folder(".patterns.json")
    }
}
