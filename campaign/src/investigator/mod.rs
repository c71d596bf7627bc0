//! From a suspect to a finding: it is saved, waits its turn, and is reduced, confirmed by plain runs, and stored.

mod queue;
mod reduce;

use std::time::{Duration, Instant};

use blame::{Blame, Detail};
use harness::{Harness, Kind, Settings};
use triage::{Added, Discovery};

pub use queue::Queue;

use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::known::{Repeat, Settlement};
use crate::progress::Counter;
use crate::suspect::Suspect;
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Oracle, Result};
use queue::Waiting;

/// How long after the deadline a reduction that is under way may go on.
const GRACE: Duration = Duration::from_secs(2);
/// A hang is confirmed when it outlasts this many times the campaign's limit.
const HANG_FACTOR: u32 = 10;
/// Wrong results of one pass that may wait at once. Most further ones would be the same.
const MAX_WAITING_IN_A_PASS: usize = 2;

pub struct Investigator<'a> {
    campaign: &'a Campaign<'a>,
    /// It has no breakpoints, so that what a reduction reaches is still new to the search.
    harness: Harness,
    /// With the limits at which findings are confirmed.
    patient: Harness,
    reports: Counter,
}

impl<'a> Investigator<'a> {
    pub fn new(campaign: &'a Campaign<'a>) -> Result<Self> {
        let options = campaign.options;
        let cancel = options.cancel.until(campaign.start + options.time + 2 * GRACE);
        let settings = Settings { limits: campaign.limits(options.timeout), cancel, ..options.settings() };
        let patient = Settings { limits: campaign.limits(options.timeout * HANG_FACTOR), ..settings.clone() };
        Ok(Self {
            campaign,
            harness: Harness::new(settings)?,
            patient: Harness::new(patient)?,
            reports: Counter::default(),
        })
    }

    /// How many bugs that were asked for it has been told of, known ones too.
    pub fn reports(&self) -> u64 {
        self.reports.get()
    }

    /// Saves and queues the suspect, if it is a bug that was asked for and is not known.
    pub fn report(&self, suspect: Suspect) -> Result<()> {
        let Campaign { options, known, counters, target, queue, .. } = self.campaign;
        if !suspect.oracle.is_some_and(|oracle| options.asks(oracle)) {
            return Ok(());
        }
        self.reports.next();
        let (mut expense, mut claim) = (self.expense_of(&suspect), None);
        let is_wanted = if suspect.signature.kind == Kind::WrongResult {
            let is_alike =
                |other: &Waiting| other.expense == expense && other.suspect.passes == suspect.passes;
            queue.count(|other| other.claim.is_none() && is_alike(other)) < MAX_WAITING_IN_A_PASS
        } else {
            claim = known.claim(&suspect.causes(&target.opt));
            claim.is_some()
        };
        if !is_wanted {
            counters.duplicates.next();
            return Ok(());
        }
        if claim.as_ref().is_some_and(|claim| claim.failures > 1) {
            expense = Some(Expense::Retries);
        }
        let file = known.saved.save(&suspect.case)?;
        queue.push(Waiting { suspect, claim, expense, file });
        Ok(())
    }

    /// Looks into failures for as long as their share of the time allows, or the rest of it is needed for them.
    pub fn work_off_due(&self) -> Result<()> {
        let Campaign { options, budget, queue, start, stop, .. } = self.campaign;
        let is_due = || {
            let backlog =
                budget.time_for(Expense::Reductions, queue.count(|waiting| waiting.expense.is_none()));
            budget.allows(Expense::Reductions)
                || Instant::now() + backlog.mul_f64(1.2) >= *start + options.time
        };
        let allows = |expense| options.oracles == [Oracle::Hang] || budget.allows(expense);
        while let Some(waiting) = (is_due() && !stop.is_cancelled()).then(|| queue.take(allows)).flatten() {
            self.work_off(waiting)?;
        }
        Ok(())
    }

    /// For when there is nothing else to do.
    pub fn work_off_all(&self) -> Result<()> {
        std::iter::from_fn(|| self.campaign.queue.take(|_| true))
            .try_for_each(|waiting| self.work_off(waiting))
    }

    fn work_off(&self, Waiting { suspect, claim, expense, file }: Waiting) -> Result<()> {
        let Campaign { known, budget, timers, .. } = self.campaign;
        let resolve =
            || budget.spend(Expense::Reductions, || timers.time(Phase::Reduce, || self.resolve(&suspect)));
        let settlement = expense.map_or_else(resolve, |expense| budget.spend(expense, resolve))?;
        match settlement {
            Settlement::Stored => known.saved.forget(&file),
            Settlement::Unconfirmed => known.saved.set_aside(&file)?,
        }
        claim.into_iter().for_each(|claim| known.settle(claim, settlement));
        Ok(())
    }

    fn resolve(&self, suspect: &Suspect) -> Result<Settlement> {
        let counters = &self.campaign.counters;
        if self.is_duplicate(suspect)? {
            counters.duplicates.next();
        } else if let Some(discovery) = self.investigate(suspect)? {
            self.store(discovery, suspect)?;
        } else {
            counters.unconfirmed.next();
            return Ok(Settlement::Unconfirmed);
        }
        Ok(Settlement::Stored)
    }

    /// Whether it has become a known bug while it waited, or is the fault of a pattern that is one. Only a
    /// failure with no trace is worth the runs that blame takes.
    fn is_duplicate(&self, suspect: &Suspect) -> Result<bool> {
        let (Campaign { known, target, .. }, kind) = (self.campaign, suspect.signature.kind);
        let causes = suspect.causes(&target.opt);
        if known.has_any(&causes) {
            return Ok(true);
        }
        if kind != Kind::WrongResult || !known.may_repeat_a_pattern(&suspect.case.module) {
            return Ok(false);
        }
        let blame = Blame::of(
            &suspect.case,
            &suspect.signature,
            Detail::Names,
            &self.harness,
            self.harness.options().cancel,
        );
        self.harness.options().cancel.check()?;
        let mut evidence = causes[0].evidence().clone();
        evidence.pattern = blame.ok().flatten().and_then(|blame| blame.key());
        Ok(known.has_any(&[causes[0].clone().with_evidence(evidence)]))
    }

    fn expense_of(&self, suspect: &Suspect) -> Option<Expense> {
        match suspect.signature.kind {
            _ if suspect.oracle == Some(Oracle::Hang) => Some(Expense::Hangs),
            Kind::WrongResult => match self.campaign.known.repeat_of(&suspect.passes, &suspect.case.module) {
                Repeat::Likely => Some(Expense::LikelyRepeats),
                Repeat::Unlikely => Some(Expense::Repeats),
                Repeat::No => None,
            },
            _ => (!suspect.is_valid).then_some(Expense::ParserCrashes),
        }
    }

    fn store(&self, discovery: Discovery, suspect: &Suspect) -> Result<()> {
        let Campaign { known, counters, observer, passes, target, .. } = self.campaign;
        let printed = self.harness.run(target.print(), &discovery.reduced.module)?;
        if let (Some(pass), Some(reduced)) = (&discovery.symptom.pass, Verified::parse(&printed.stdout)) {
            passes.avoid(pass, &reduced);
        }
        let added = known.store.add(discovery, &self.harness)?;
        if suspect.is_real {
            let (Added::New(finding) | Added::Duplicate(finding)) = &added;
            known.store.update(&finding.id, |finding| finding.real_input = true)?;
        }
        known.refresh()?;
        match added {
            Added::New(finding) => {
                counters.new_findings.next();
                observer.found(&finding, &known.store.reduced_file(&finding.id));
            }
            Added::Duplicate(_) => drop(counters.duplicates.next()),
        }
        Ok(())
    }
}
