//! Bringing the stores of independent shards together.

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
        for finding in other.list()? {
            let same_case = known.iter().position(|known| known.id == finding.id);
            let is_same_bug = |known: &Finding| finding.symptoms().any(|symptom| known.covers(symptom));
            match same_case.or_else(|| known.iter().position(is_same_bug)) {
                Some(at) => {
                    known[at].absorb(finding);
                    self.write(&known[at])?;
                    merged.duplicates += 1;
                }
                None => {
                    let files =
                        [REDUCED, ORIGINAL, TRACE].map(|name| Ok((name, other.file(&finding.id, name)?)));
                    self.insert(&finding, &files.into_iter().collect::<Result<Vec<_>>>()?)?;
                    merged.new.push(finding.id.clone());
                    known.push(finding);
                }
            }
        }
        self.merge_timeline(other)?;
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
        self.ignored = self.ignored.take().or(other.ignored);
        for filing in other.filings {
            match self.filings.iter_mut().find(|known| known.repository == filing.repository) {
                Some(known) => known.url = known.url.take().or(filing.url),
                None => self.filings.push(filing),
            }
        }
    }
}
