//! Reduces a suspect, confirms it with plain runs, and stores it.

use std::time::{Duration, Instant};

use harness::{Case, Harness, Kind, Mode, Outcome, RunOptions, Settings, Signature, Strictness};
use ir::{Pass, Pipeline};
use triage::{Added, Discovery, Origin, Symptom};

use super::Suspect;
use super::wrong_result::Precedent;
use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::subject::Subject;
use crate::{Oracle, Result};

/// How long after the deadline a reduction that is under way may go on.
const GRACE: Duration = Duration::from_secs(2);
/// A hang is confirmed when it outlasts this many times the campaign's limit.
const HANG_FACTOR: u32 = 10;

pub struct Investigator<'a> {
    campaign: &'a Campaign<'a>,
    /// It has no breakpoints, so that what a reduction reaches is still new to the search.
    harness: Harness,
}

impl<'a> Investigator<'a> {
    pub fn new(campaign: &'a Campaign<'a>) -> Result<Self> {
        let options = campaign.options;
        let cancel = options.cancel.until(campaign.start + options.time + 2 * GRACE);
        let settings = Settings { limits: campaign.limits(options.timeout), cancel, ..Settings::default() };
        Ok(Self { campaign, harness: Harness::new(settings)? })
    }

    /// Does nothing unless the suspect is a bug that was asked for and is not known.
    pub fn report(&self, suspect: Suspect) -> Result<()> {
        let Campaign { options, findings, counters, budget, .. } = self.campaign;
        let Some(oracle) = suspect.oracle.filter(|&oracle| options.asks(oracle)) else { return Ok(()) };
        let symptoms = suspect.symptoms();
        let precedent = match suspect.signature.kind {
            Kind::WrongResult => findings.precedent(&suspect.passes, &suspect.case.module),
            _ => Precedent::None,
        };
        if precedent == Precedent::Likely || findings.knows(&symptoms) {
            counters.duplicates.next();
            return Ok(());
        }
        let expense = match oracle {
            Oracle::Hang => Some(Expense::Runaways),
            _ if precedent == Precedent::SamePass => Some(Expense::Repeats),
            _ => (!suspect.is_valid).then_some(Expense::Rejects),
        };
        if expense.is_some_and(|expense| options.oracles != [Oracle::Hang] && !budget.allows(expense)) {
            return Ok(());
        }
        let claimed = &symptoms[symptoms.len() - 1];
        findings.claim(claimed);
        let investigate = || self.investigate(&suspect);
        match expense.map_or_else(investigate, |expense| budget.spend(expense, investigate))? {
            Some((discovery, reduced)) => self.store(&discovery, reduced.as_ref())?,
            None => drop(counters.unconfirmed.next()),
        }
        findings.release(claimed);
        Ok(())
    }

    /// The confirmed result, and its module if the tool can print it.
    fn investigate(&self, suspect: &Suspect) -> Result<Option<(Discovery, Option<Subject>)>> {
        let target = &self.campaign.target;
        let options = reducer::Options {
            opt: Some(target.opt.clone()),
            jobs: 1,
            time: Some(self.time_for(suspect)),
            ..reducer::Options::default()
        };
        let reduced = match reducer::reduce(suspect.case.clone(), &self.harness, &options, &()) {
            Ok(reduced) => reduced,
            Err(reducer::Error::Harness(error)) if !matches!(error, harness::Error::Cancelled) => {
                return Err(error.into());
            }
            Err(_) => return Ok(None),
        };
        self.campaign.options.cancel.check()?;
        let (mut case, mut pass) = (reduced.case, reduced.failing_pass);
        let printed = self.harness.run(target.print(), &case.module)?;
        if suspect.is_valid && !printed.verdict.passed() {
            return Ok(None);
        }
        // A reducer that ran out of time has had none to confirm with; our own plain runs decide then.
        let is_trusted = reduced.is_confirmed || reduced.ending == reducer::Ending::OutOfTime;
        let confirmed = match case.reference {
            Some(_) => self.describe_wrong_result(&case, pass.as_deref(), suspect)?.filter(|_| is_trusted),
            None => {
                if let Some(folding) = self.blame_folding(&case, suspect)? {
                    (case, pass) = (folding, Some("canonicalize".into()));
                }
                self.confirm(&case, suspect)?
            }
        };
        let discovery = confirmed.map(|(signature, trace)| Discovery {
            reduced: case,
            original: suspect.case.clone(),
            symptom: Symptom::new(signature, pass.as_deref()),
            trace,
            operations: reduced.after.operations,
            origin: Origin::Fuzzer,
        });
        Ok(discovery.map(|discovery| (discovery, Subject::parse(&printed.stdout))))
    }

    /// Long campaigns can afford to finish what is slow to reduce.
    fn time_for(&self, suspect: &Suspect) -> Duration {
        let time = self.campaign.options.time;
        let usual = match suspect.signature.kind {
            Kind::WrongResult => (time / 12).clamp(Duration::from_secs(50), Duration::from_secs(400)),
            _ => (time / 60).clamp(Duration::from_secs(10), Duration::from_secs(120)),
        };
        usual.min((self.campaign.start + time + GRACE).saturating_duration_since(Instant::now()))
    }

    /// Most passes fold operations on the way, so one faulty folder would be a finding in each.
    fn blame_folding(&self, case: &Case, suspect: &Suspect) -> Result<Option<Case>> {
        let Campaign { target, passes, .. } = self.campaign;
        if suspect.passes.iter().all(|pass| pass == "canonicalize")
            || passes.index_of("canonicalize").is_none()
        {
            return Ok(None);
        }
        let command = target.command(&Pipeline { passes: vec![Pass::named("canonicalize")] });
        let Some(folded) = self.harness.run(&command, &case.module)?.verdict.signature().cloned() else {
            return Ok(None);
        };
        let own = self.harness.run(&case.command, &case.module)?.verdict;
        let symptom = |signature: &Signature| Symptom::new(signature.clone(), Some("canonicalize"));
        let is_same = own.signature().is_some_and(|own| symptom(own).is_same_bug(&symptom(&folded)));
        // The reducer's comment on top names the other pass.
        let module = String::from_utf8_lossy(&case.module);
        let body: String = module.split_inclusive('\n').skip_while(|line| line.starts_with("//")).collect();
        Ok(is_same.then(|| Case::new(body, command)))
    }

    /// The signature and the trace, if a plain run fails as the suspect did.
    fn confirm(&self, case: &Case, suspect: &Suspect) -> Result<Option<(Signature, String)>> {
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
    fn describe_wrong_result(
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

    fn store(&self, discovery: &Discovery, reduced: Option<&Subject>) -> Result<()> {
        let Campaign { findings, counters, observer, passes, .. } = self.campaign;
        if reduced.is_some_and(|reduced| !findings.learn(&discovery.symptom, reduced, passes)) {
            counters.duplicates.next();
            return Ok(());
        }
        match findings.store.add(discovery)? {
            Added::New(finding) => {
                counters.new_findings.next();
                observer.found(&finding, &findings.store.reduced_file(&finding.id));
                findings.remember(finding);
            }
            Added::Duplicate(finding) => {
                counters.duplicates.next();
                findings.remember(finding);
            }
        }
        Ok(())
    }
}
