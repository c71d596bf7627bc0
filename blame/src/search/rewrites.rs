//! The first rewrite after which the failure shows, by the debug counter.

use harness::{Kind, Narrowing, Seen};

use super::scene::{ALL, Scene, WHOLE_LOG};
use super::{Found, exposure, folds};
use crate::actions::{Attempt, Log};
use crate::{Fault, Pattern, Result, pattern};

pub fn search(scene: &Scene) -> Result<Found> {
    let signature = scene.inquiry.signature();
    let illegal = pattern("failed to legalize (?:operation '([^']+)')?").captures(&signature.message);
    if let Some(illegal) = illegal.filter(|_| signature.kind == Kind::Diagnostic) {
        let found = Found::new(Fault::ConversionDriver, "no pattern leaves IR that is legal for its target");
        return Ok(Found { operation: illegal.get(1).map(|name| name.as_str().into()), ..found });
    }
    search_in(scene, &scene.log(WHOLE_LOG)?.0)
}

pub fn search_in(scene: &Scene, log: &Log) -> Result<Found> {
    match scene.shows(scene.earlier)? {
        Seen::Present => return without_patterns(scene),
        Seen::Absent => {
            if let Some(rewrite) = first_rewrite(scene, log)? {
                return rewrite.refine(scene);
            }
        }
        Seen::Unknown => {}
    }
    in_conversion(scene)
}

/// The failure needs no attempt at a pattern.
pub fn without_patterns(scene: &Scene) -> Result<Found> {
    let input = scene.input()?;
    if let Some(found) = input.as_ref().map(|input| folds::search(scene, input)).transpose()?.flatten() {
        return Ok(found);
    }
    let after = if scene.inquiry.kind().is_endless() { None } else { scene.state(scene.earlier)? };
    if let Some(after) = after.as_ref().filter(|_| scene.inquiry.kind() == Kind::WrongResult)
        && let Some(fold) = folds::after_sound_step(scene, after, &scene.pass().name)?
    {
        return Ok(fold);
    }
    Ok(Found::new(Fault::Pass, "it shows with every pattern turned off, and folding alone does not show it")
        .between(input, after))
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
pub fn first_rewrite<'a>(scene: &Scene, log: &'a Log) -> Result<Option<Rewrite<'a>>> {
    let own = scene.own(log);
    let counts: Vec<_> = own.clone().filter(|&at| !log.attempts[at].is_nested).chain([own.end]).collect();
    let found = Narrowing::between(0, counts.len()).run(|step| scene.shows(counts[step]))?;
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
        before: scene.state(start)?,
        after: scene.state(end)?,
    }))
}

impl Rewrite<'_> {
    /// The counter does not stop folds, so a sound rewrite may only have led to a faulty fold.
    fn refine(self, scene: &Scene) -> Result<Found> {
        let Some(alone) = self.alone(scene)? else { return Ok(self.found()) };
        if let Some(fold) = folds::after_sound_step(scene, &alone, &self.attempt.pattern)? {
            return Ok(fold);
        }
        Ok(Self { after: Some(alone), ..self }.found())
    }

    pub fn found(self) -> Found {
        Found::pattern(self.attempt, self.evidence).between(self.before, self.after)
    }

    /// The module after this rewrite and no fold, where the pass can be told to stop there.
    pub fn alone(&self, scene: &Scene) -> Result<Option<String>> {
        let can_stop = scene.has_option("max-num-rewrites") && scene.has_option("max-iterations");
        let Some(before) = self.before.as_ref().filter(|_| can_stop) else { return Ok(None) };
        let Pattern { name, .. } = &self.attempt.pattern;
        let only = name.as_ref().map(|name| format!("enable-patterns={{{name}}}"));
        let once = ["max-num-rewrites=1", "max-iterations=1"].map(String::from);
        let options = once.into_iter().chain(only).chain(folds::leave_regions(scene));
        let Some(alone) = scene.with_options(options, before).state(ALL)? else { return Ok(None) };
        // Started afresh, the driver may have come to another operation first.
        let folded = scene.with_options([], &alone).state(0)?;
        Ok((alone != *before && (folded == self.after || folded.is_none())).then_some(alone))
    }
}

/// The pass fails when it is cut short, so its operations are shown to it one by one instead. The last
/// pattern tried on an operation is the one that converted it.
fn in_conversion(scene: &Scene) -> Result<Found> {
    let input = scene.input()?;
    let exposed = input.as_ref().map(|input| exposure::search(scene, input, ALL)).transpose()?.flatten();
    let Some(exposed) = exposed else {
        let why = "the pass fails when it is cut short, and no one operation brings the failure";
        return Ok(Found::new(Fault::Unknown, why).between(input, scene.state(ALL)?));
    };
    let (log, _) = exposed.with.log(WHOLE_LOG)?;
    let attempt = log.attempts.iter().rfind(|it| !it.is_nested && it.pattern.root == exposed.operation);
    let evidence = format!(
        "it is absent while {} is hidden from the pass, and present once it is not",
        exposed.operation
    );
    let found = match attempt {
        Some(attempt) => Found::pattern(attempt, evidence),
        None => match input.map(|input| folds::search(scene, &input)).transpose()?.flatten() {
            Some(fold) => return Ok(fold),
            None => Found::new(Fault::Unknown, format!("{evidence}, but no pattern is tried on it")),
        },
    };
    Ok(found.between(exposed.without.state(ALL)?, exposed.with.state(ALL)?))
}
