//! From a suspect to a finding: it is saved, waits its turn, and is reduced, confirmed by plain runs, and stored.

mod natural;
mod queue;
mod reduce;

use std::time::{Duration, Instant};

use blame::{Blame, Detail, Fault};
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
/// How many wrong results of one pass may wait at once: the smallest. Most further ones would be the same.
const MAX_WAITING_IN_A_PASS: usize = 4;
/// The same for those like no known one, where only the tool's own passes run: they are few, and may have many bugs.
const MAX_WAITING_IN_AN_OWN_PASS: usize = 24;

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
        let Campaign { options, known, counters, target, queue, passes, .. } = self.campaign;
        let is_of_printing = matches!(suspect.oracle, Some(Oracle::RoundTrip | Oracle::Translate));
        let is_foreign = passes.are_all_own()
            && !is_of_printing
            && !suspect.passes.iter().any(|it| passes.index_of(it).is_some());
        if is_foreign || !suspect.oracle.is_some_and(|oracle| options.asks(oracle)) {
            return Ok(());
        }
        self.reports.next();
        let (mut expense, mut claim) = (self.expense_of(&suspect), None);
        if suspect.signature.kind != Kind::WrongResult {
            claim = known.claim(&suspect.causes(&target.opt));
            match &claim {
                None => {
                    counters.duplicates.next();
                    return Ok(());
                }
                Some(claim) if claim.failures > 1 => expense = Some(Expense::Retries),
                Some(_) => {}
            }
        }
        let (file, names) = (known.saved.save(&suspect.case)?, suspect.passes.clone());
        queue.push(Waiting { suspect, claim, expense, file });
        let is_alike = |other: &Waiting| {
            other.suspect.signature.kind == Kind::WrongResult
                && other.expense == expense
                && other.suspect.passes == names
        };
        let is_promising = passes.are_all_own() && expense.is_none();
        let most = if is_promising { MAX_WAITING_IN_AN_OWN_PASS } else { MAX_WAITING_IN_A_PASS };
        if let Some(surplus) = queue.take_surplus(most, is_alike) {
            known.saved.forget(&surplus.file);
            counters.duplicates.next();
        }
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
        let Campaign { known, budget, timers, queue, .. } = self.campaign;
        let resolve =
            || budget.spend(Expense::Reductions, || timers.time(Phase::Reduce, || self.resolve(&suspect)));
        let settlement = expense.map_or_else(resolve, |expense| budget.spend(expense, resolve))?;
        match settlement {
            Settlement::Stored if queue.count(|waiting| waiting.file == file) > 0 => {}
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
            if self.is_upstreams(&discovery, suspect) {
                return Ok(Settlement::Stored);
            }
            let rest = discovery
                .is_unfinished
                .then(|| Suspect { case: discovery.reduced.clone(), ..suspect.clone() });
            self.store(discovery, suspect)?;
            rest.map_or(Ok(()), |rest| self.finish_later(rest))?;
        } else {
            counters.unconfirmed.next();
            return Ok(Settlement::Unconfirmed);
        }
        Ok(Settlement::Stored)
    }

    /// Whether the fault has turned out to lie outside the tool's own passes, where only those are of interest.
    fn is_upstreams(&self, Discovery { reduced, symptom, .. }: &Discovery, suspect: &Suspect) -> bool {
        let Campaign { passes, own_dialects, .. } = self.campaign;
        let is_in_own_pass = symptom.pass.as_ref().is_some_and(|pass| passes.index_of(pass).is_some());
        let is_upstreams_fold = || {
            let blame = Blame::of(
                reduced,
                &symptom.signature,
                Detail::Names,
                &self.harness,
                self.harness.options().cancel,
            );
            let folded =
                blame.ok().flatten().filter(|blame| blame.fault == Fault::Fold).and_then(|it| it.operation);
            folded.is_some_and(|operation| !own_dialects.are_named_in(operation.as_bytes()))
        };
        passes.are_all_own() && !suspect.passes.is_empty() && (!is_in_own_pass || is_upstreams_fold())
    }

    /// If the campaign ends first, the next one finds it saved.
    fn finish_later(&self, suspect: Suspect) -> Result<()> {
        let Campaign { known, queue, .. } = self.campaign;
        let (file, expense) = (known.saved.save(&suspect.case)?, Some(Expense::Unfinished));
        queue.push(Waiting { suspect, claim: None, expense, file });
        Ok(())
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
                Repeat::Unlikely if !self.campaign.passes.are_all_own() => Some(Expense::Repeats),
                Repeat::Unlikely | Repeat::No => None,
            },
            _ => (!suspect.is_valid).then_some(Expense::ParserCrashes),
        }
    }

    fn store(&self, discovery: Discovery, suspect: &Suspect) -> Result<()> {
        let Campaign { known, counters, observer, passes, target, queue, .. } = self.campaign;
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
        queue.reconsider(|waiting| self.expense_of(waiting));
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
