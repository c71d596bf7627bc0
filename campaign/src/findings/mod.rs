//! From a failure to a finding, and what is known already.

mod confirm;
mod investigator;
mod likeness;
mod shared_code;
mod suspect;
mod wrong_result;

use std::path::Path;
use std::sync::Mutex;

use harness::{Case, Command, Harness, Kind};
use triage::{Finding, Store, Symptom};

pub use investigator::Investigator;
pub use shared_code::FOLDING;
pub use suspect::Suspect;

use crate::passes::{Chain, PassTable};
use crate::subject::Subject;
use crate::target::Target;
use crate::{Result, lock};
use likeness::Likeness;

/// Failures that led to no finding of their own are remembered up to this number.
const MAX_MET: usize = 4000;

pub struct Findings {
    pub store: Store,
    stored: Mutex<Vec<Finding>>,
    /// Failures as they looked before reduction, from the moment that a worker took them up.
    met: Mutex<Vec<Symptom>>,
    likenesses: Mutex<Vec<Likeness>>,
}

impl Findings {
    pub fn open(folder: &Path) -> Result<Self> {
        let store = Store::create(folder)?;
        Ok(Self { stored: store.list()?.into(), store, met: Mutex::default(), likenesses: Mutex::default() })
    }

    pub fn len(&self) -> usize {
        lock(&self.stored).len()
    }

    /// Learns from what earlier campaigns found.
    pub fn resume(&self, target: &Target, passes: &PassTable, harness: &Harness) -> Result<()> {
        for finding in lock(&self.stored).iter().filter(|finding| finding.covers(&finding.symptom)) {
            let Some(case) = self.reduced_case(finding) else { continue };
            if let Some(reduced) = Subject::parse(&harness.run(target.print(), &case.module)?.stdout) {
                self.learn(&finding.symptom, &reduced, passes);
            }
        }
        Ok(())
    }

    /// `None` if its file is gone or damaged, which only costs some steering.
    fn reduced_case(&self, finding: &Finding) -> Option<Case> {
        Case::parse(&std::fs::read(self.store.reduced_file(&finding.id)).ok()?).ok()?
    }

    /// Steers the choice of passes away from a reduced case, and says whether it is unlike all before.
    fn learn(&self, symptom: &Symptom, reduced: &Subject, passes: &PassTable) -> bool {
        symptom.pass.iter().for_each(|pass| passes.avoid(pass, reduced));
        let (likeness, mut known) = (Likeness::new(&symptom.signature, reduced), lock(&self.likenesses));
        let is_new = !known.iter().any(|known| known.is_like(&likeness));
        known.extend(is_new.then_some(likeness));
        is_new
    }

    /// Whether a failure that has one of these symptoms is a known bug, or is being looked into.
    fn knows(&self, symptoms: &[Symptom]) -> bool {
        let (stored, met) = (lock(&self.stored), lock(&self.met));
        symptoms.iter().any(|symptom| {
            stored.iter().any(|finding| finding.covers(symptom))
                || met.iter().any(|met| met.is_same_bug(symptom))
        })
    }

    /// Keeps other workers, and later rounds, from reducing the same failure.
    fn claim(&self, symptom: &Symptom) {
        let mut met = lock(&self.met);
        if met.len() == MAX_MET {
            met.remove(0);
        }
        met.push(symptom.clone());
    }

    /// Before reduction a wrong result has no signature but its pass, which must not hide others.
    fn release(&self, symptom: &Symptom) {
        if symptom.signature.kind == Kind::WrongResult {
            lock(&self.met).retain(|met| met != symptom);
        }
    }

    fn remember(&self, finding: Finding) {
        let mut stored = lock(&self.stored);
        stored.retain(|known| known.id != finding.id);
        stored.push(finding);
    }
}

/// A finding's pass with its options, if it is among `passes`. The rest of a stored command is never run:
/// a store may come from anywhere.
fn failing_pass(finding: &Finding, target: &Target, passes: &PassTable) -> Option<Chain> {
    let name = finding.symptom.pass.as_ref().filter(|name| passes.index_of(name).is_some())?;
    let pipeline = Command::parse(&finding.command).ok()?.stages.first()?.pipeline(&target.catalog);
    let pass = pipeline.passes.into_iter().find(|pass| pass.name == *name)?;
    Some(if pass.anchors.is_empty() { Chain::of_flags(vec![pass]) } else { Chain::of_nested(vec![pass]) })
}
