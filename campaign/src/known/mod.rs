//! What a campaign knows already: the findings in its store, and the failures that workers took up.

mod claims;
mod saved;

use std::path::Path;

use harness::{Cause, Harness, Kind};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use triage::{Finding, Store};

pub use claims::{Claim, Settlement};
pub use saved::Saved;

use crate::Result;
use crate::chain::Chain;
use crate::passes::PassTable;
use crate::rewrites::Change;
use crate::target::Target;
use crate::verified::Verified;
use claims::Claims;

pub struct Known {
    pub store: Store,
    pub saved: Saved,
    findings: Mutex<Vec<Finding>>,
    claims: Mutex<Claims>,
    /// For the changes that were seen to be wrong, the size of the smallest function that was reported.
    differences: Mutex<FxHashMap<(Vec<String>, Change), usize>>,
}

/// Whether a wrong result that is not yet reduced is one that its pass has already.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Repeat {
    No,
    /// The pass has one, but the module lacks what that needs.
    Unlikely,
    /// The module has all that one of them needs.
    Likely,
}

impl Known {
    pub fn open(folder: &Path) -> Result<Self> {
        let store = Store::create(folder)?;
        Ok(Self {
            findings: store.list()?.into(),
            store,
            saved: Saved::open(folder)?,
            claims: Mutex::default(),
            differences: Mutex::default(),
        })
    }

    pub fn len(&self) -> usize {
        self.findings.lock().len()
    }

    /// Takes in what was added to the store.
    pub fn refresh(&self) -> Result<()> {
        let mut findings = self.findings.lock();
        *findings = self.store.list()?;
        Ok(())
    }

    /// Steers the choice of passes away from what earlier campaigns found.
    pub fn steer(&self, passes: &PassTable, target: &Target, harness: &Harness) -> Result<()> {
        for finding in self.findings.lock().iter().filter(|finding| is_open(finding)) {
            let (Some(pass), Ok(module)) = (&finding.symptom.pass, self.store.module(finding)) else {
                continue;
            };
            if let Some(reduced) = Verified::parse(&harness.run(target.print(), &module)?.stdout) {
                passes.avoid(pass, &reduced);
            }
        }
        Ok(())
    }

    /// The right to look into a failure that has one of these causes. `None` if it is a known bug, or
    /// has been taken up.
    pub fn claim(&self, causes: &[Cause]) -> Option<Claim> {
        if self.has_any(causes) { None } else { self.claims.lock().take(causes) }
    }

    /// Whether one of these causes is a finding's that needs no more work.
    pub fn has_any(&self, causes: &[Cause]) -> bool {
        let findings = self.findings.lock();
        causes.iter().any(|cause| findings.iter().any(|it| !it.unfinished && it.recurs_as(cause)))
    }

    /// Whether `passes` were not yet seen to go wrong in this `change`, or only on a far larger function.
    pub fn is_first_difference(&self, passes: &[String], change: Change, size: usize) -> bool {
        let mut differences = self.differences.lock();
        let smallest = differences.entry((passes.into(), change)).or_insert(usize::MAX);
        let is_first = size < *smallest / 2;
        *smallest = if is_first { size } else { *smallest };
        is_first
    }

    /// Whether `module` has what a wrong result needs that was blamed on a pattern or a fold.
    pub fn may_repeat_a_pattern(&self, module: &[u8]) -> bool {
        let (module, findings) = (String::from_utf8_lossy(module), self.findings.lock());
        let wrong = findings.iter().filter(|finding| finding.cause().signature().kind == Kind::WrongResult);
        wrong
            .filter(|finding| finding.evidence.pattern.is_some())
            .any(|finding| has_what_it_needs(&module, finding))
    }

    pub fn settle(&self, claim: Claim, settlement: Settlement) {
        self.claims.lock().settle(claim, settlement);
    }

    /// The passes that have a wrong result which `module` could show, with the options that it needs. The rest of
    /// a stored command is never run: a store may come from anywhere.
    pub fn miscompiling_passes(&self, module: &str, target: &Target, passes: &PassTable) -> Vec<Chain> {
        let findings = self.findings.lock();
        let wrong = findings.iter().filter(|finding| finding.cause().signature().kind == Kind::WrongResult);
        let wrong = wrong.filter(|finding| has_what_it_needs(module, finding));
        let failing = wrong.filter_map(|finding| finding.failing_pass(target.catalog()));
        let chains = failing.filter_map(|pass| Chain::of_pipeline(ir::Pipeline { passes: vec![pass] }));
        chains.filter(|chain| passes.allows(chain)).collect()
    }

    pub fn repeat_of(&self, passes: &[String], module: &[u8]) -> Repeat {
        let module = String::from_utf8_lossy(module);
        let is_in_passes = |finding: &&Finding| {
            finding.cause().signature().kind == Kind::WrongResult
                && finding.cause().pass().is_none_or(|own| passes.iter().any(|pass| pass == own))
                && is_open(finding)
        };
        let repeat =
            |finding| if has_what_it_needs(&module, finding) { Repeat::Likely } else { Repeat::Unlikely };
        self.findings.lock().iter().filter(is_in_passes).map(repeat).max().unwrap_or(Repeat::No)
    }
}

/// Whether `module` has each operation that the wrong result of `finding` needs.
fn has_what_it_needs(module: &str, finding: &Finding) -> bool {
    let sets = finding.evidence.rewritten.iter().chain(&finding.evidence.operations);
    sets.filter(|names| !names.is_empty()).take(1).flatten().all(|name| module.contains(name))
}

fn is_open(finding: &Finding) -> bool {
    !finding.is_fixed_in(&finding.symptom.signature.tool)
}
