//! A finding with the evidence that tells it from others: all of `finding.json`.

use harness::{Cause, Evidence, Kind};
use serde::{Deserialize, Serialize};

use super::{Finding, Origin};

/// `finding.json` below its version. Records from before there was evidence have none.
#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    #[serde(flatten)]
    pub finding: Finding,
    pub evidence: Option<Evidence>,
    /// Whether a campaign met it on IR that a real pipeline produces.
    #[serde(default)]
    pub real_input: bool,
}

impl Stored {
    /// Lower is what a maintainer wants sooner.
    pub fn rank(&self) -> u8 {
        match self.finding.origin {
            _ if self.finding.reference.is_some()
                || self.finding.symptom.signature.kind == Kind::WrongResult =>
            {
                0
            }
            Origin::Imported => 1,
            Origin::Fuzzer => 2 - u8::from(self.real_input),
        }
    }
}

/// A finding, ready to be compared with many failures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The finding.
    pub finding: Finding,
    /// What reducing and blaming its case showed.
    pub evidence: Evidence,
    pub(super) real_input: bool,
    /// One for each of its symptoms.
    causes: Vec<Cause>,
}

impl Record {
    pub(super) fn new(finding: Finding, evidence: Evidence, real_input: bool) -> Self {
        // The other symptoms are of other cases and builds, and share only the faulty code.
        let mut shared = Evidence::default();
        shared.pattern.clone_from(&evidence.pattern);
        let others = finding.also.iter().map(|symptom| symptom.cause_with(shared.clone()));
        let mut causes: Vec<_> =
            [finding.symptom.cause_with(evidence.clone())].into_iter().chain(others).collect();
        // Earlier releases stored a program that dies after a pass by the signature of its death.
        if finding.reference.is_some() && finding.symptom.signature.kind.is_death() {
            let wrong = harness::Signature::new(Kind::WrongResult, &finding.symptom.signature.tool, "");
            causes.push(Cause::new(wrong, finding.symptom.pass.as_deref()).with_evidence(evidence.clone()));
        }
        Self { finding, evidence, real_input, causes }
    }

    /// The cause of its reduced case.
    pub fn cause(&self) -> &Cause {
        &self.causes[0]
    }

    /// Whether a failure is this bug again. In a tool where it was seen fixed, it is news.
    pub fn covers(&self, cause: &Cause) -> bool {
        // What a rebuild or another pass showed is only a second way to know this one bug.
        let is_ruled_out = || self.cause().rules_out(cause);
        self.causes.iter().any(|known| known.is_same_bug(cause))
            && !self.finding.is_fixed_in(&cause.signature().tool)
            && !is_ruled_out()
    }

    /// Whether `other`, from another store, is this bug.
    pub(super) fn covers_any_of(&self, other: &Self) -> bool {
        other.causes.iter().any(|cause| self.covers(cause)) && !self.cause().rules_out(other.cause())
    }

    pub(super) fn stored(&self) -> Stored {
        Stored {
            finding: self.finding.clone(),
            evidence: Some(self.evidence.clone()),
            real_input: self.real_input,
        }
    }
}
