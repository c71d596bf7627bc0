//! Reduces a suspect, confirms it with plain runs, and stores it.

use std::time::{Duration, Instant};

use harness::{Harness, Kind, Settings};
use triage::{Added, Discovery, Origin, Symptom};

use super::wrong_result::Precedent;
use super::{FOLDING, Suspect};
use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::subject::Subject;
use crate::{Oracle, Result};

/// How long after the deadline a reduction that is under way may go on.
const GRACE: Duration = Duration::from_secs(2);
/// Without it, the error would read as the tool turning the module down.
const ROUND_TRIP: &str = "// This module verifies, and does not survive being printed and read back.\n";

pub struct Investigator<'a> {
    pub(super) campaign: &'a Campaign<'a>,
    /// It has no breakpoints, so that what a reduction reaches is still new to the search.
    pub(super) harness: Harness,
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
        if findings.knows(&symptoms) {
            counters.duplicates.next();
            return Ok(());
        }
        let expense = match precedent {
            _ if oracle == Oracle::Hang => Some(Expense::Runaways),
            Precedent::Likely => Some(Expense::LikelyRepeats),
            Precedent::SamePass => Some(Expense::Repeats),
            Precedent::None => (!suspect.is_valid).then_some(Expense::Rejects),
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
                    (case, pass) = (folding, Some(FOLDING.into()));
                }
                self.confirm(&case, suspect)?
            }
        };
        if suspect.oracle == Some(Oracle::RoundTrip) {
            case.module.splice(0..0, ROUND_TRIP.bytes());
        }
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

    fn store(&self, discovery: &Discovery, reduced: Option<&Subject>) -> Result<()> {
        let Campaign { findings, counters, observer, passes, .. } = self.campaign;
        if reduced.is_some_and(|reduced| !findings.learn(&discovery.symptom, reduced, passes))
            || self.is_known_in_another_pass(discovery)?
        {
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
