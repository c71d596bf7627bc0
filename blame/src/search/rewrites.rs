//! The first rewrite after which the failure shows, by the debug counter.

use harness::{Kind, Narrowing, Seen};

use super::isolated::{ALL, IsolatedPass, WHOLE_LOG};
use super::{Found, exposure, folds};
use crate::actions::{Attempt, Log};
use crate::{Fault, Pattern, Result, pattern};

pub fn search(isolated: &IsolatedPass) -> Result<Found> {
    let signature = isolated.subject.signature();
    let illegal = pattern("failed to legalize (?:operation '([^']+)')?").captures(&signature.message);
    if let Some(illegal) = illegal.filter(|_| signature.kind == Kind::Diagnostic) {
        let found = Found::new(Fault::ConversionDriver, "no pattern leaves IR that is legal for its target");
        return Ok(Found { operation: illegal.get(1).map(|name| name.as_str().into()), ..found });
    }
    search_in(isolated, &isolated.log(WHOLE_LOG)?.0)
}

pub fn search_in(isolated: &IsolatedPass, log: &Log) -> Result<Found> {
    match isolated.shows(isolated.earlier)? {
        Seen::Present => return without_patterns(isolated),
        Seen::Absent => {
            if let Some(rewrite) = first_rewrite(isolated, log)? {
                return rewrite.refine(isolated);
            }
        }
        Seen::Unknown => {}
    }
    in_conversion(isolated)
}

/// The failure needs no attempt at a pattern.
pub fn without_patterns(isolated: &IsolatedPass) -> Result<Found> {
    let input = isolated.input()?;
    if let Some(found) = input.as_ref().map(|input| folds::search(isolated, input)).transpose()?.flatten() {
        return Ok(found);
    }
    let after = if isolated.subject.kind().is_endless() { None } else { isolated.state(isolated.earlier)? };
    if may_be_a_fold(isolated) {
        // The pass may fold what it builds as it goes.
        let unfolded =
            isolated.without_folds()?.map(|unfolded| unfolded.state(isolated.earlier)).transpose()?;
        if let Some(built) = unfolded.flatten().or(after.clone())
            && let Some(fold) = folds::after_sound_step(isolated, &built, &isolated.pass().name)?
        {
            return Ok(fold);
        }
    }
    Ok(Found::new(Fault::Pass, "it shows with every pattern turned off, and folding alone does not show it")
        .between(input, after))
}

/// A fold changes the IR, and reports no error of its own.
fn may_be_a_fold(isolated: &IsolatedPass) -> bool {
    matches!(isolated.subject.kind(), Kind::WrongResult | Kind::InvalidIr)
        || isolated.subject.kind().is_crash()
}

/// Names no pattern, since the fault may as well be in a fold of what it makes.
fn undecided(found: Found, why: &str) -> Found {
    Found {
        fault: Fault::Unknown,
        patterns: Vec::new(),
        evidence: format!("{}; {why}", found.evidence),
        ..found
    }
}

/// An attempt without which the failure is absent, and with which it is present.
pub struct Rewrite<'a> {
    pub attempt: &'a Attempt,
    evidence: String,
    before: Option<String>,
    after: Option<String>,
}

/// The failure is absent with none of the pass's attempts. A nested attempt counts as part of the one around
/// it, since a conversion takes back a rewrite whose products it may not legalize.
pub fn first_rewrite<'a>(isolated: &IsolatedPass, log: &'a Log) -> Result<Option<Rewrite<'a>>> {
    let own = isolated.own(log);
    let counts: Vec<_> = own.clone().filter(|&at| !log.attempts[at].is_nested).chain([own.end]).collect();
    let found = Narrowing::between(0, counts.len()).run(|step| isolated.shows(counts[step]))?;
    let Some((start, end)) = found.culprit().and_then(|step| Some((counts[step - 1], *counts.get(step)?)))
    else {
        return Ok(None);
    };
    let evidence = format!(
        "it is absent before this rewrite and present after it (attempt {} of {} in the pass)",
        start - own.start + 1,
        own.len()
    );
    Ok(Some(Rewrite {
        attempt: &log.attempts[start],
        evidence,
        before: isolated.state(start)?,
        after: isolated.state(end)?,
    }))
}

impl Rewrite<'_> {
    /// The counter does not stop folds, so a sound rewrite may only have led to a faulty fold.
    fn refine(self, isolated: &IsolatedPass) -> Result<Found> {
        let Some(alone) = self.alone(isolated)? else {
            let why = "the folds that follow it could not be told from it, which takes a build with symbols";
            return Ok(if may_be_a_fold(isolated) { undecided(self.found(), why) } else { self.found() });
        };
        if let Some(fold) = folds::after_sound_step(isolated, &alone, &self.attempt.pattern)? {
            return Ok(fold);
        }
        Ok(Self { after: Some(alone), ..self }.found())
    }

    pub fn found(self) -> Found {
        Found::pattern(self.attempt, self.evidence).between(self.before, self.after)
    }

    /// The module after this rewrite and no fold, where that can be had.
    pub fn alone(&self, isolated: &IsolatedPass) -> Result<Option<String>> {
        self.by_stopping(isolated)?.map_or_else(|| self.with_folds_off(isolated), |alone| Ok(Some(alone)))
    }

    fn with_folds_off(&self, isolated: &IsolatedPass) -> Result<Option<String>> {
        const MOST_TRIES: usize = 6;
        let Some(before) = &self.before else { return Ok(None) };
        let Some(unfolded) = isolated.with_options([], before).without_folds()? else { return Ok(None) };
        // Started afresh, the pass numbers its attempts anew, and perhaps its values.
        let attempts = unfolded.log(WHOLE_LOG)?.0.attempts;
        let mut alike: Vec<_> =
            (0..attempts.len()).filter(|&at| attempts[at].pattern == self.attempt.pattern).collect();
        alike.sort_by_key(|&at| attempts[at].operation != self.attempt.operation);
        for at in alike.into_iter().take(MOST_TRIES) {
            let nested = attempts[at + 1..].iter().take_while(|attempt| attempt.is_nested).count();
            if let Some(alone) = unfolded.state(at + 1 + nested)?
                && unfolded.state(at)?.as_ref() != Some(&alone)
                && isolated.with_options([], &alone).shows(0)? != Seen::Absent
            {
                return Ok(Some(alone));
            }
        }
        Ok(None)
    }

    /// `canonicalize` can be told to stop after one rewrite, in a stripped build too.
    fn by_stopping(&self, isolated: &IsolatedPass) -> Result<Option<String>> {
        let can_stop = isolated.has_option("max-num-rewrites") && isolated.has_option("max-iterations");
        let Some(before) = self.before.as_ref().filter(|_| can_stop) else { return Ok(None) };
        let Pattern { name, .. } = &self.attempt.pattern;
        let only = name.as_ref().map(|name| format!("enable-patterns={{{name}}}"));
        let once = ["max-num-rewrites=1", "max-iterations=1"].map(String::from);
        let options = once.into_iter().chain(only).chain(folds::leave_regions(isolated));
        let Some(alone) = isolated.with_options(options, before).state(ALL)? else { return Ok(None) };
        // Started afresh, the driver may have come to another operation first.
        let folded = isolated.with_options([], &alone).state(0)?;
        Ok((alone != *before && (folded == self.after || folded.is_none())).then_some(alone))
    }
}

fn needs_folds(isolated: &IsolatedPass) -> Result<bool> {
    let unfolded = may_be_a_fold(isolated).then(|| isolated.without_folds()).transpose()?.flatten();
    unfolded.map_or(Ok(false), |unfolded| Ok(unfolded.opaque().shows(ALL)? == Seen::Absent))
}

/// The pass fails when it is cut short, so its operations are shown to it one by one instead. The last
/// pattern tried on an operation is the one that converted it.
fn in_conversion(isolated: &IsolatedPass) -> Result<Found> {
    let input = isolated.input()?;
    let exposed = input.as_ref().map(|input| exposure::search(isolated, input, ALL)).transpose()?.flatten();
    let Some(exposed) = exposed else {
        let why = "the pass fails when it is cut short, and no one operation brings the failure";
        return Ok(Found::new(Fault::Unknown, why).between(input, isolated.state(ALL)?));
    };
    let (log, _) = exposed.with.log(WHOLE_LOG)?;
    let attempt = log.attempts.iter().rfind(|it| !it.is_nested && it.pattern.root == exposed.operation);
    let evidence = format!(
        "it is absent while {} is hidden from the pass, and present once it is not",
        exposed.operation
    );
    let found = match attempt {
        Some(attempt) if needs_folds(&exposed.with)? => {
            undecided(Found::pattern(attempt, evidence), "it is also absent with folding turned off")
        }
        Some(attempt) => Found::pattern(attempt, evidence),
        None => match input.map(|input| folds::search(isolated, &input)).transpose()?.flatten() {
            Some(fold) => return Ok(fold),
            None => Found::new(Fault::Unknown, format!("{evidence}, but no pattern is tried on it")),
        },
    };
    Ok(found.between(exposed.without.state(ALL)?, exposed.with.state(ALL)?))
}
