//! Whether a finding still fails, with the same tools or with another build of them.

use harness::{Case, Compiler, Harness, Kind, Mode, Signature, Tool};
use judge::{Answer, Recheck, Sighting};

use crate::{Check, Finding, Result, Status, Store, Symptom, now};

/// Runs `case`, which [`Store::case`] gave for the finding, and records what came of it.
pub fn recheck(store: &Store, finding: &Finding, case: &Case, harness: &Harness) -> Result<Check> {
    let (mut check, signature) = check(case, &finding.symptom, harness)?;
    // A file that was cut short passes too.
    if check.status == Status::Fixed && store.is_edited(finding)? {
        check.status = Status::Changed;
        check.detail += ", but reduced.mlir is not the case that was stored";
    }
    store.update(&finding.id, |finding| {
        // A rebuild moves every address, and the next campaign has to know the bug by its new ones.
        if let Some(signature) = signature.filter(|signature| signature.kind != Kind::WrongResult) {
            finding.note(&Symptom { signature, pass: finding.symptom.pass.clone() });
        }
        finding.check = Some(check.clone());
    })?;
    Ok(check)
}

/// What became of `symptom`, and its present signature if it still fails.
pub(crate) fn check(case: &Case, symptom: &Symptom, harness: &Harness) -> Result<(Check, Option<Signature>)> {
    let stages = &case.command.stages;
    let blamed = stages
        .iter()
        .find(|stage| Tool::without_version(stage.name()) == Tool::without_version(&symptom.signature.tool));
    let tool = blamed.unwrap_or(&stages[0]).name().to_owned();
    let Recheck { answer, sighting } = symptom.recheck(case, harness, Mode::Plain)?;
    let (status, detail) = match &sighting {
        None => (Status::Fixed, "passes".to_owned()),
        Some(Sighting { signature, .. }) if answer == Answer::Same => (Status::Fails, signature.to_string()),
        Some(Sighting { signature, stage, .. }) if signature.kind == Kind::Diagnostic => {
            // An error about syntax that has moved on says nothing of the bug behind it.
            let is_in_reading = symptom.pass.is_none() && *stage == 0 && symptom.signature.kind.is_crash();
            let is_in_blamed_stage = signature.tool == tool && symptom.signature.kind != Kind::Diagnostic;
            if is_in_blamed_stage
                && !is_about_flags(signature, case, harness)?
                && accepts_input(case, harness)?.unwrap_or(is_in_reading)
            {
                (Status::Fixed, format!("is turned down: {}", signature.message))
            } else {
                (Status::Changed, format!("the input is not accepted: {}", signature.message))
            }
        }
        Some(Sighting { signature, .. }) => (Status::Changed, signature.to_string()),
    };
    // A plugin that is not found is named before the error that comes of it.
    let refusal = sighting
        .as_ref()
        .and_then(|it| harness::rejected_argument(&it.output))
        .filter(|_| status == Status::Changed);
    let detail = refusal
        .filter(|line| !detail.contains(line) && !line.contains("error: "))
        .map_or(detail, String::from);
    let signature = sighting.map(|sighting| sighting.signature).filter(|_| status == Status::Fails);
    Ok((Check { time: now(), tool, status, detail }, signature))
}

/// Whether the command draws this diagnostic with no module at all, as a pass or an option does that
/// the tool lacks.
fn is_about_flags(diagnostic: &Signature, case: &Case, harness: &Harness) -> Result<bool> {
    let verdict = harness.run(&case.command, b"")?.verdict;
    Ok(verdict.signature().is_some_and(|seen| seen.message == diagnostic.message))
}

/// Whether the module parses and verifies, and a wrong result's reference still runs it. `None` if the
/// command does nothing but read it.
fn accepts_input(case: &Case, harness: &Harness) -> Result<Option<bool>> {
    if let Some(reference) = &case.reference {
        return Ok(Some(harness.run(reference, &case.module)?.verdict.passed()));
    }
    let Some(reading) = Compiler::possible_readers(&case.command, None, harness)?.into_iter().next() else {
        return Ok(None);
    };
    if matches!(&case.command.stages[..], [only] if reading.arguments.len() >= only.arguments.len()) {
        return Ok(None);
    }
    Ok(Some(harness.run(&reading.into(), &case.module)?.verdict.passed()))
}
