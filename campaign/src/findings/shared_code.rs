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
        let Some(own) = self.harness.run(&case.command, &case.module)?.verdict.signature().cloned() else {
            return Ok(None);
        };
        let own = self.harness.refine(&case.command, &case.module, own)?;
        let command = target.command(&Pipeline { passes: vec![Pass::named(FOLDING)] });
        // The reducer's comment on top names the other pass.
        let module = String::from_utf8_lossy(&case.module);
        let body: String = module.split_inclusive('\n').skip_while(|line| line.starts_with("//")).collect();
        let folding = Case::new(body, command);
        Ok(self.shows(&folding.command, &folding.module, &own)?.then_some(folding))
    }

    /// Whether another pass has a finding that fails alike, and one of the two passes fails so on both cases.
    pub(super) fn is_known_in_another_pass(&self, discovery: &Discovery) -> Result<bool> {
        let Discovery { reduced: new, symptom, .. } = discovery;
        if !matches!(Oracle::of(symptom.signature.kind), Some(Oracle::Crash | Oracle::InvalidIr)) {
            return Ok(false);
        }
        let Campaign { findings, target, passes, .. } = self.campaign;
        let fails_alike = |known: &&Finding| {
            known.symptom.pass != symptom.pass
                && known.covers(&Symptom { pass: known.symptom.pass.clone(), ..symptom.clone() })
        };
        let alike: Vec<_> = lock(&findings.stored).iter().filter(fails_alike).cloned().collect();
        for known in &alike {
            let their_pass = failing_pass(known, target, passes).map(|pass| target.command(&pass.written()));
            let their_module = findings.reduced_case(known).map(|case| case.module);
            let crossed = [
                their_pass.as_ref().map(|theirs| (theirs, &new.module)),
                their_module.as_ref().map(|theirs| (&new.command, theirs)),
            ];
            for (command, module) in crossed.into_iter().flatten() {
                if self.shows(command, module, &symptom.signature)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether a run fails in a way that, within one pass, would be the bug of `signature`.
    fn shows(&self, command: &Command, module: &[u8], signature: &Signature) -> Result<bool> {
        let Some(found) = self.harness.run(command, module)?.verdict.signature().cloned() else {
            return Ok(false);
        };
        let in_one_pass = |signature| Symptom::new(signature, Some(FOLDING));
        Ok(in_one_pass(self.harness.refine(command, module, found)?)
            .is_same_bug(&in_one_pass(signature.clone())))
    }
}
