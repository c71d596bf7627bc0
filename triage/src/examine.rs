//! The way of a reduced failure into a store, for `findings add` and for campaigns alike.

use std::collections::BTreeSet;

use blame::{Blame, Detail};
use harness::{Case, Cause, Command, Compiler, Evidence, GENERIC_FORM, Harness, Kind, Stage};
use ir::{Pass, Pipeline};

use crate::operations::{self, operations};
use crate::symptom::REWRITING;
use crate::{Added, Discovery, Finding, Result, Store};

impl Store {
    /// Gathers the [`Evidence`] on a discovery by running its tool, and stores it unless the store has its bug.
    pub fn add(&self, mut discovery: Discovery, harness: &Harness) -> Result<Added> {
        let evidence = evidence_on(&discovery, harness)?;
        if discovery.symptom.signature.kind == Kind::WrongResult {
            discovery.symptom.signature.message = describe_wrong_result(&evidence);
        }
        let cause = discovery.symptom.cause_with(evidence.clone());
        let findings = self.list()?;
        if !findings.iter().any(|known| known.recurs_as(&cause)) {
            for known in &findings {
                if self.is_shared_code(&discovery.reduced, &cause, known, harness)? {
                    return self.update(&known.id, |finding| {
                        finding.note(&discovery.symptom);
                        Added::Duplicate(finding.clone())
                    });
                }
            }
        }
        self.add_unless(&discovery, evidence, |known| known.recurs_as(&cause))
    }

    /// Passes share folders and patterns, so one fault shows in many of them. Traces and messages do not
    /// always tell, but one pass that fails alike on both reduced cases does.
    fn is_shared_code(&self, case: &Case, cause: &Cause, known: &Finding, harness: &Harness) -> Result<bool> {
        let (kind, their_pass) = (cause.signature().kind, known.symptom.pass.as_deref());
        let Some(their_pass) = their_pass.filter(|&theirs| cause.pass().is_some_and(|ours| ours != theirs))
        else {
            return Ok(false);
        };
        if kind == Kind::WrongResult {
            // The module holds the comment with the arguments and both results.
            let is_open = !known.is_fixed_in(&cause.signature().tool) && !known.cause().rules_out(cause);
            return Ok(is_open
                && case.reference.is_none()
                && known.symptom.signature.kind == kind
                && self.module(known).is_ok_and(|theirs| theirs == case.module));
        }
        if !(kind.is_crash() || kind == Kind::InvalidIr)
            || !known.recurs_as(&cause.clone().in_pass(Some(their_pass)))
        {
            return Ok(false);
        }
        let shows_it = |command: &Command, module: &[u8]| -> Result<bool> {
            let Some(found) = harness.run(command, module)?.verdict.signature().cloned() else {
                return Ok(false);
            };
            Ok(Cause::new(harness.refine(command, module, found)?, cause.pass()).is_same_bug(cause))
        };
        // A store may come from anywhere, so of its command only the name and place of the pass are run.
        if let [stage] = &case.command.stages[..]
            && let Some(opt) = opt_of(stage, harness)?
            && let Some(pass) = known.failing_pass(opt.catalog())
        {
            let passes = vec![Pass { options: Vec::new(), ..pass }];
            if shows_it(&opt.running(&Pipeline { passes }).into(), &case.module)? {
                return Ok(true);
            }
        }
        self.module(known).map_or(Ok(false), |theirs| shows_it(&case.command, &theirs))
    }
}

fn evidence_on(discovery: &Discovery, harness: &Harness) -> Result<Evidence> {
    let Discovery { reduced, symptom, .. } = discovery;
    let stage = reduced.command.stages.iter().find(|stage| stage.name() == symptom.signature.tool);
    let compiler = stage.and_then(|stage| Compiler::of(stage, harness).ok());
    let mut evidence =
        compiler.map(|compiler| Evidence::on(&symptom.signature, &compiler)).unwrap_or_default();
    evidence.operations = operations::of_note(&reduced.module);
    if let (Kind::WrongResult, Some(pass)) = (symptom.signature.kind, &symptom.pass) {
        evidence.rewritten = rewritten_by(pass, reduced, harness)?;
    }
    if symptom.pass.is_some() {
        // With no pattern the failure is still told from others by its trace.
        let blame = Blame::of(reduced, &symptom.signature, Detail::Names, harness, harness.options().cancel);
        evidence.pattern = blame.ok().flatten().and_then(|blame| blame.key());
    }
    Ok(evidence)
}

/// The operations of note of which `pass` leaves fewer. `None` unless it is in an `*-opt` that comes first.
fn rewritten_by(pass: &str, case: &Case, harness: &Harness) -> Result<Option<BTreeSet<String>>> {
    let stage = &case.command.stages[0];
    let Some(opt) = opt_of(stage, harness)? else { return Ok(None) };
    let passes = stage.pipeline(opt.catalog()).passes;
    let Some(index) = passes.iter().position(|other| other.name == pass) else { return Ok(None) };
    let after = |count: usize| -> Result<Option<String>> {
        let mut stage = opt.running(&Pipeline { passes: passes[..count].to_vec() });
        stage.arguments.push(GENERIC_FORM.into());
        let outcome = harness.run_with(&stage.into(), &case.module, &harness.options().with_all_output())?;
        Ok(String::from_utf8(outcome.stdout).ok().filter(|_| outcome.verdict.passed()))
    };
    let (Some(before), Some(after)) = (after(index)?, after(index + 1)?) else { return Ok(None) };
    let count = |module, name: &str| operations(module).filter(|other| *other == name).count();
    // The transform interpreter is one pass for many rewrites, which its script names.
    let is_rewritten =
        |name: &String| name.starts_with("transform.") || count(&after, name) < count(&before, name);
    Ok(operations::of_note(before.as_bytes()).map(|names| names.into_iter().filter(is_rewritten).collect()))
}

fn opt_of(stage: &Stage, harness: &Harness) -> Result<Option<Compiler>> {
    Ok(Some(Compiler::of(stage, harness)?).filter(Compiler::is_opt))
}

/// No trace tells people two miscompilations in one pass apart; the operations do.
fn describe_wrong_result(evidence: &Evidence) -> String {
    let list = |names: &Option<BTreeSet<String>>| names.iter().flatten().cloned().collect::<Vec<_>>();
    match list(&evidence.rewritten) {
        rewritten if rewritten.is_empty() => list(&evidence.operations).join(" "),
        rewritten => format!("{REWRITING}{}", rewritten.join(", ")),
    }
}
