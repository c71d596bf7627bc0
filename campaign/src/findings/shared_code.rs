//! Passes share folders and patterns, so one fault shows in many of them. Traces and messages do not
//! always tell, but running one pass on the other's reduced case does.

use harness::{Case, Command, Signature};
use ir::{Pass, Pipeline};
use triage::{Discovery, Finding, Symptom};

use super::{Investigator, Suspect, failing_pass};
use crate::campaign::Campaign;
use crate::{Oracle, Result, lock};

/// It applies every folder, so it gets the blame for those.
pub const FOLDING: &str = "canonicalize";

impl Investigator<'_> {
    /// The case with [`FOLDING`] as its pass, if that shows the same fault.
    pub(super) fn blame_folding(&self, case: &Case, suspect: &Suspect) -> Result<Option<Case>> {
        let Campaign { target, passes, .. } = self.campaign;
        if suspect.passes.iter().all(|pass| pass == FOLDING) || passes.index_of(FOLDING).is_none() {
            return Ok(None);
        }
        let command = target.command(&Pipeline { passes: vec![Pass::named(FOLDING)] });
        // The reducer's comment on top names the other pass.
        let module = String::from_utf8_lossy(&case.module);
        let body: String = module.split_inclusive('\n').skip_while(|line| line.starts_with("//")).collect();
        let Some(folded) = self.failure_of(&command, body.as_bytes())? else { return Ok(None) };
        Ok(self.shows(&case.command, &case.module, &folded)?.then(|| Case::new(body, command)))
    }

    /// Whether another pass has a finding that fails alike, and one of the two passes fails so on both cases.
    pub(super) fn is_known_in_another_pass(&self, new: &Discovery) -> Result<bool> {
        let fails_alike = |known: &&Finding| {
            known.symptom.pass != new.symptom.pass
                && known.covers(&Symptom { pass: known.symptom.pass.clone(), ..new.symptom.clone() })
        };
        let alike: Vec<_> =
            lock(&self.campaign.findings.stored).iter().filter(fails_alike).cloned().collect();
        for known in &alike {
            let is_shared = match Oracle::of(new.symptom.signature.kind) {
                Some(Oracle::Crash | Oracle::InvalidIr) => self.fails_crosswise(new, known)?,
                Some(Oracle::WrongResult) => self.prints_the_same(new, known)?,
                _ => false,
            };
            if is_shared {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn fails_crosswise(&self, new: &Discovery, known: &Finding) -> Result<bool> {
        let Campaign { findings, target, passes, .. } = self.campaign;
        let (ours, signature) = (&new.reduced, &new.symptom.signature);
        if let Some(pass) = failing_pass(known, target, passes)
            && self.shows(&target.command(&pass.written()), &ours.module, signature)?
        {
            return Ok(true);
        }
        findings
            .reduced_case(known)
            .map_or(Ok(false), |theirs| self.shows(&ours.command, &theirs.module, signature))
    }

    /// Whether the known pass, run before the reference, gives the new case's wrong output.
    fn prints_the_same(&self, new: &Discovery, known: &Finding) -> Result<bool> {
        let Campaign { target, passes, .. } = self.campaign;
        let (Some(pass), Some(reference)) = (failing_pass(known, target, passes), &new.reduced.reference)
        else {
            return Ok(false);
        };
        let output = |command: &Command, module: &[u8]| -> Result<Option<Vec<u8>>> {
            let outcome = self.harness.run(command, module)?;
            Ok(outcome.verdict.passed().then_some(outcome.stdout))
        };
        let Some(after) = output(&target.command(&pass.written()), &new.reduced.module)? else {
            return Ok(false);
        };
        let theirs = output(reference, &after)?;
        Ok(theirs.is_some() && theirs == output(&new.reduced.command, &new.reduced.module)?)
    }

    /// Whether a run fails in a way that, within one pass, would be the bug of `signature`.
    fn shows(&self, command: &Command, module: &[u8], signature: &Signature) -> Result<bool> {
        let in_one_pass = |signature| Symptom::new(signature, Some(FOLDING));
        let found = self.failure_of(command, module)?;
        Ok(found.is_some_and(|found| in_one_pass(found).is_same_bug(&in_one_pass(signature.clone()))))
    }

    fn failure_of(&self, command: &Command, module: &[u8]) -> Result<Option<Signature>> {
        let found = self.harness.run(command, module)?.verdict.signature().cloned();
        Ok(found.map(|found| self.harness.refine(command, module, found)).transpose()?)
    }
}
