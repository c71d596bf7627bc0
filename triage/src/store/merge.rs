//! Bringing the stores of independent shards together.

use std::collections::HashMap;

use serde::Serialize;

use super::{Finding, ORIGINAL, REDUCED, Store, TRACE};
use crate::Result;

/// What a merge did.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Merged {
    /// The ids of the findings that were copied.
    pub new: Vec<String>,
    /// How many findings were bugs that the store had.
    pub duplicates: usize,
}

impl Store {
    /// Copies what `other` knows and this store does not. Doing it twice changes nothing.
    pub fn merge(&self, other: &Self) -> Result<Merged> {
        let _lock = self.lock()?;
        let (mut known, mut merged) = (self.list()?, Merged::default());
        let mut places: HashMap<_, _> = known.iter().map(|finding| finding.id.clone()).zip(0..).collect();
        for finding in other.list()? {
            let id = finding.id.clone();
            match places.get(&id).copied().or_else(|| known.iter().position(|it| it.is_same_bug(&finding))) {
                Some(at) => {
                    let before = known[at].clone();
                    known[at].absorb(finding);
                    if known[at] != before {
                        self.write(&known[at])?;
                    }
                    merged.duplicates += 1;
                }
                None => {
                    let files =
                        [REDUCED, ORIGINAL, TRACE].map(|name| Ok((name, other.file_or_nothing(&id, name)?)));
                    self.insert(&finding, &files.into_iter().collect::<Result<Vec<_>>>()?)?;
                    places.insert(id.clone(), known.len());
                    merged.new.push(id);
                    known.push(finding);
                }
            }
        }
        self.merge_timeline(other)?;
        self.merge_patterns(&other.patterns()?)?;
        Ok(merged)
    }
}

impl Finding {
    fn absorb(&mut self, other: Self) {
        other.symptoms().for_each(|symptom| self.note(symptom));
        let checked = |finding: &Self| finding.check.as_ref().map(|check| check.time);
        // A check speaks of one case, not of the bug.
        if self.id == other.id && checked(&other) > checked(self) {
            self.check = other.check;
        }
        self.real_input |= other.real_input;
        self.ignored = self.ignored.take().or(other.ignored);
        for filing in other.filings {
            match self.filings.iter_mut().find(|known| known.repository == filing.repository) {
                Some(known) => known.url = known.url.take().or(filing.url),
                None => self.filings.push(filing),
            }
        }
    }
}
