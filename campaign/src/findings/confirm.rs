//! A reduced case counts only if plain runs show it, as they will for whoever reads the finding.

use harness::{Case, Kind, Mode, Outcome, RunOptions, Signature, Strictness};
use ir::{Pass, Pipeline};

use super::{Investigator, Suspect};
use crate::campaign::Campaign;
use crate::subject::Subject;
use crate::{Oracle, Result};

/// A hang is confirmed when it outlasts this many times the campaign's limit.
const HANG_FACTOR: u32 = 10;

impl Investigator<'_> {
    /// The signature and the trace, if a plain run fails as the suspect did.
    pub(super) fn confirm(&self, case: &Case, suspect: &Suspect) -> Result<Option<(Signature, String)>> {
        let is_runaway = suspect.oracle == Some(Oracle::Hang);
        let limits = self.campaign.limits(self.campaign.options.timeout * HANG_FACTOR);
        let plain = RunOptions { mode: Mode::Plain, limits, ..self.harness.options() };
        let is_alike = |signature: &&Signature| match is_runaway {
            true => Oracle::of(signature.kind) == Some(Oracle::Hang),
            false => signature.matches(&suspect.signature, Strictness::Crash),
        };
        let failure = |outcome: Outcome| {
            Some((outcome.verdict.signature().filter(is_alike)?.clone(), outcome.stderr()))
        };
        let mut last = None;
        // Reads of freed memory often go unnoticed, and a finding should fail for whoever tries it.
        for _ in 0..if is_runaway { 1 } else { 2 } {
            last = failure(self.harness.run_with(&case.command, &case.module, &plain)?);
            if last.is_none() {
                return Ok(None);
            }
        }
        // The fork server's trace is the one that later failures are compared with.
        if suspect.signature.kind.is_crash() {
            last = failure(self.harness.run(&case.command, &case.module)?).or(last);
        }
        let Some((mut signature, trace)) = last else { return Ok(None) };
        if suspect.signature.kind == Kind::InvalidIr {
            signature = self.harness.refine(&case.command, &case.module, signature)?;
        }
        Ok((signature.kind != Kind::Diagnostic || suspect.oracle == Some(Oracle::RoundTrip))
            .then_some((signature, trace)))
    }

    /// The signature, and both outputs as the trace.
    pub(super) fn describe_wrong_result(
        &self,
        case: &Case,
        pass: Option<&str>,
        suspect: &Suspect,
    ) -> Result<Option<(Signature, String)>> {
        let Campaign { target, findings, .. } = self.campaign;
        let after = |passes: &[Pass]| -> Result<Option<Subject>> {
            let mut command = target.command(&Pipeline { passes: passes.to_vec() });
            command.stages[0].arguments.push(harness::GENERIC_FORM.into());
            Ok(Subject::parse(&self.harness.run(&command, &case.module)?.stdout))
        };
        let mut signature = suspect.signature.clone();
        let passes = case.command.stages[0].pipeline(&target.catalog).passes;
        if let Some(index) = passes.iter().position(|other| Some(other.name.as_str()) == pass)
            && let (Some(before), Some(after)) = (after(&passes[..index])?, after(&passes[..=index])?)
        {
            signature.message = findings.describe_rewrite(&passes[index].name, &before, &after);
        }
        let (mut trace, mut outputs) = (String::new(), Vec::new());
        let plain = RunOptions { mode: Mode::Plain, ..self.harness.options() };
        for (label, command) in [("RUN", Some(&case.command)), ("REFERENCE", case.reference.as_ref())] {
            let Some(command) = command else { return Ok(None) };
            let Outcome { verdict, stdout: output, .. } =
                self.harness.run_with(command, &case.module, &plain)?;
            if !verdict.passed() {
                return Ok(None);
            }
            trace += &format!("{label} prints:\n{}\n", String::from_utf8_lossy(&output).trim_end());
            outputs.push(output);
        }
        Ok((!reducer::Tolerance::default().agrees(&outputs[0], &outputs[1])).then_some((signature, trace)))
    }
}
