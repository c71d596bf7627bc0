//! The rule for reports: the failure that one shows is the case. It is looked for as written, then on the other
//! installed versions, then brought up to date. If none of those shows it, no other takes its place.

use harness::{Kind, Tool};

use super::Origin;
use super::trial::{self, Trial};
use crate::command::with_tool;
use crate::readings::Reading;
use crate::report::Reported;
use crate::request::Context;
use crate::update::Obstacle;
use crate::{Document, Result};

/// How many readings are tried again on each version.
const MAX_RETRIED: usize = 8;
/// How many things may be mended in one reading.
const MAX_UPDATES: usize = 64;
/// How many times the time limit a compile may take to get to the report's failure.
const PATIENCE: u32 = 12;

/// The trial that stands for a document.
pub struct Reproduction {
    pub trial: Trial,
    /// Whether it shows what the document reports, or fails in earnest where that reports nothing.
    pub is_shown: bool,
    /// If it fails in another way, how that differs and what to do.
    pub difference: Option<String>,
}

struct Search<'a> {
    document: &'a Document,
    reported: Option<&'a Reported>,
    /// Each reading, as written.
    written: &'a [Trial],
}

pub fn find(
    written: &mut [Trial],
    reported: Option<&Reported>,
    document: &Document,
    context: &mut Context,
) -> Result<Reproduction> {
    if reported.is_some_and(Reported::is_quoted) {
        wait_longer(written, reported, document, context)?;
    }
    let search = Search { document, reported, written };
    if let Some(trial) = search.shown_in(written, context) {
        search.announce(&trial, context);
        return Ok(Reproduction { trial, is_shown: true, difference: None });
    }
    let mut closest = written[trial::best(written, reported)].clone();
    let first = closest.clone();
    let (mut tried, mut part_mended) = (Vec::new(), None);
    let versions = search.other_versions(&first, context)?;
    let as_written = versions.iter().map(|tool| (Some(tool), false));
    let updated = [None].into_iter().chain(versions.iter().map(Some)).map(|tool| (tool, true));
    for (tool, is_updated) in as_written.chain(updated).filter(|_| search.is_worth_retrying(&first)) {
        let trials = search.retry(tool, is_updated, context)?;
        if trials.is_empty() {
            continue;
        }
        if let Some(trial) = search.shown_in(&trials, context) {
            search.explain_switch(&first, &trial, "does show it", context);
            search.announce(&trial, context);
            return Ok(Reproduction { trial, is_shown: true, difference: None });
        }
        tried.extend(tool.filter(|_| !is_updated).map(|tool| tool.program.clone()));
        let best = &trials[trial::best(&trials, reported)];
        if search.is_closer(best, &closest) {
            closest = best.clone();
        } else if best.obstacle == first.obstacle && !best.reading.changes.is_empty() {
            part_mended.get_or_insert_with(|| best.clone());
        }
    }
    search.explain_switch(&first, &closest, "takes the module and the flags", context);
    let has_run = |trial: &&Trial| trial::executes(&trial.reading) && !trial.fails();
    let succeeded =
        written.iter().filter(has_run).filter(|trial| trial.reading.source == first.reading.source);
    if succeeded.count() > 1 {
        context.note("note: here the report's commands print the same");
    }
    // What could not be mended says more than what could.
    let stopped = part_mended.as_ref().filter(|_| is_stopped_early(&closest)).unwrap_or(&closest);
    let difference = search.difference(stopped, &tried, context);
    Ok(Reproduction { trial: closest, is_shown: false, difference })
}

/// A large model may take longer to get to its failure than a limit that nobody chose allows.
fn wait_longer(
    trials: &mut [Trial],
    reported: Option<&Reported>,
    document: &Document,
    context: &Context,
) -> Result<()> {
    let (usual, mut options) = (context.harness.options().limits.time, context.harness.measuring_options());
    options.limits.time = options.limits.time.min(usual * PATIENCE);
    let is_needed = options.limits.time > usual && !trials.iter().any(|trial| trial.shows(reported));
    let is_stopped = |trial: &&mut Trial| trial.failure().is_some_and(|failure| failure.kind == Kind::Hang);
    if let Some(Trial { reading, outcome, .. }) = trials.iter_mut().find(is_stopped).filter(|_| is_needed) {
        *outcome = context.harness.run_with(&reading.command, reading.module(document), &options)?;
    }
    Ok(())
}

impl Search<'_> {
    fn shown_in(&self, trials: &[Trial], context: &mut Context) -> Option<Trial> {
        let best = &trials[trial::best(trials, self.reported)];
        if best.shows(self.reported) {
            return Some(best.clone());
        }
        let may_be_wrong = self.reported.is_none_or(Reported::may_be_wrong_result);
        let pair = may_be_wrong.then(|| trial::pair_up(trials, self.written, context)).flatten();
        let has_reference = best.failure().is_none() && best.reading.reference.is_some();
        pair.or_else(|| (may_be_wrong && has_reference).then(|| best.clone())).or_else(|| {
            let as_written = self.written.iter().find(|own| own.index == best.index)?;
            let is_earnest = best.failure().is_some() && best.obstacle.is_none() && !may_be_our_doing(best);
            // With nothing to compare, another version or a change counts only if it is needed to start at all.
            let is_needed =
                as_written.reading.command == best.reading.command || is_stopped_early(as_written);
            (self.reported.is_none() && is_earnest && is_needed).then(|| best.clone())
        })
    }

    fn is_worth_retrying(&self, best: &Trial) -> bool {
        let runs = self.written.iter().filter(|trial| trial::executes(&trial.reading)).count();
        self.document.is_report && (self.reported.is_some() || is_stopped_early(best) || runs > 1)
    }

    /// A report that shows nothing may be asking about the lowering that it lacks, so that stays as written.
    fn is_closer(&self, trial: &Trial, closest: &Trial) -> bool {
        match (trial.obstacle, closest.obstacle) {
            (None, Some(Obstacle::Lowering)) => self.reported.is_some() && trial.failure().is_none(),
            (None | Some(Obstacle::Lowering), Some(Obstacle::Arguments | Obstacle::Module)) => true,
            _ => false,
        }
    }

    fn other_versions(&self, best: &Trial, context: &Context) -> Result<Vec<Tool>> {
        let is_free = context.request.command.is_none() && context.request.tool.is_none();
        if !is_free || best.reading.origin == Origin::Default || !self.is_worth_retrying(best) {
            return Ok(Vec::new());
        }
        let own = Tool::find(&best.reading.command.stages[0].program)?;
        let mut versions = Tool::all_versions(own.base_name());
        versions.retain(|tool| tool.fingerprint() != own.fingerprint());
        Ok(versions)
    }

    /// The readings on `tool`, or on their own. None if they are to be updated and need no update.
    fn retry(&self, tool: Option<&Tool>, is_updated: bool, context: &mut Context) -> Result<Vec<Trial>> {
        let mut trials = Vec::new();
        for written in self.written.iter().take(MAX_RETRIED) {
            let mut trial = written.clone();
            if let Some(tool) = tool {
                let Ok(command) = with_tool(&written.reading.command, tool) else { continue };
                let reading = Reading { command, ..written.reading.clone() };
                trial = Trial::run(written.index, reading, self.document, context)?;
            }
            trials.push(if is_updated { self.update(trial, context)? } else { trial });
        }
        if is_updated && trials.iter().all(|trial| trial.reading.changes.is_empty()) {
            trials.clear();
        }
        trial::drop_invalid_outputs(&mut trials, context);
        Ok(trials)
    }

    fn update(&self, mut trial: Trial, context: &Context) -> Result<Trial> {
        for _ in 0..MAX_UPDATES {
            let Some(obstacle) = trial.obstacle.filter(|_| !trial.shows(self.reported)) else { break };
            match obstacle.mend(&trial.outcome, &trial.reading, self.document, context)? {
                Some(reading) => trial = Trial::run(trial.index, reading, self.document, context)?,
                None => break,
            }
        }
        Ok(trial)
    }

    /// Says why `used` is not `first`, and what was changed.
    fn explain_switch(&self, first: &Trial, used: &Trial, what_it_does: &str, context: &mut Context) {
        let Reading { command, changes, reference, .. } = &used.reading;
        if *command == first.reading.command && changes.is_empty() {
            return;
        }
        match self.reported {
            Some(reported) => context.note(format!("note: the input {reported}, but {}", here(first))),
            None => context.note(format!("note: {}", here(first))),
        }
        changes.iter().for_each(|change| context.note(format!("updated: {}", change.description)));
        let (tool, so) = (command.stages[0].name(), if changes.is_empty() { "" } else { "so updated, " });
        let has_claim = self.reported.is_some() || reference.is_some();
        let what_it_does = if has_claim { what_it_does } else { "takes the module and the flags" };
        context.note(format!("note: {so}{tool} {what_it_does}, and is used: {command}"));
        reference.iter().for_each(|reference| context.note(format!("reference: {reference}")));
    }

    /// Makes the report's error the failure of `trial`, and says where its crash is put in other words.
    fn announce(&self, trial: &Trial, context: &mut Context) {
        match (self.reported, trial.failure()) {
            (Some(Reported::Errors(errors)), _) => {
                errors.unrelated_in(&trial.outcome).iter().for_each(|error| context.harness.pass_over(error));
            }
            (Some(Reported::Crash(crash)), Some(here))
                if crash.needs_assertions() && !crash.is_said_by(here) =>
            {
                context.note(format!(
                    "note: the input shows {crash}. A build without assertions runs past that check, so this \
                     is taken to be the same crash: {here}"
                ));
            }
            _ => {}
        }
    }

    /// `None` if nothing fails: the job may yet find that it fails now and then, or prints a wrong result.
    fn difference(&self, closest: &Trial, tried: &[String], context: &mut Context) -> Option<String> {
        let nor = if tried.is_empty() {
            String::new()
        } else {
            format!("nor does {} show it; ", tried.join(" or "))
        };
        let needs_assertions = self.reported.is_some_and(Reported::needs_assertions);
        let build = if needs_assertions { "a build with assertions" } else { "the report's build" };
        let advice = match closest.reading.origin {
            Origin::Default => "no command was found in it; give the one that fails with --cmd".into(),
            _ if self.reported.is_none() && closest.obstacle == Some(Obstacle::Lowering) => {
                "`explain` finds what the command lacks".into()
            }
            _ => format!("{nor}to try {build}, name it with --tool"),
        };
        let claim = self.reported.map_or("does not show how it fails".into(), ToString::to_string);
        let conjunction = if self.reported.is_some() { "but" } else { "and" };
        let difference = format!("the input {claim}, {conjunction} {}\n{advice}", here(closest));
        if closest.failure().is_none() && self.reported.is_some_and(|it| !it.may_be_wrong_result()) {
            difference.lines().for_each(|line| context.note(format!("note: {line}")));
        }
        let is_other = closest.failure().is_some() && self.document.is_report;
        is_other.then(|| format!("{difference}\n--pick {} takes what fails here instead", closest.index + 1))
    }
}

/// Whether this build stops a report's command before its passes, as one does that is much newer.
fn is_stopped_early(trial: &Trial) -> bool {
    matches!(trial.obstacle, Some(Obstacle::Arguments | Obstacle::Module))
}

/// An error may only come of what an update left out.
fn may_be_our_doing(trial: &Trial) -> bool {
    trial.reading.changes.iter().any(|change| change.is_loss)
}

/// What happens on this machine.
fn here(trial: &Trial) -> String {
    let Some(failure) = trial.failure() else {
        return match trial.reading.origin {
            Origin::Default => "the default lowering succeeds".into(),
            _ => format!("with {} the command succeeds", trial.reading.command.stages[0].name()),
        };
    };
    let (tool, stderr) = (&failure.tool, trial.outcome.stderr());
    let message = harness::rejected_argument(&stderr).unwrap_or(failure.headline());
    match trial.obstacle {
        Some(Obstacle::Arguments) => format!("{tool} does not take the command: {message:.200}"),
        Some(Obstacle::Module) => format!("with {tool} the module does not parse or verify: {message:.200}"),
        Some(Obstacle::Lowering) => format!("{tool} does not take what the passes leave: {message:.200}"),
        None if failure.kind == Kind::Diagnostic => format!("{tool} only rejects the input: {message:.200}"),
        None => format!("here it is another failure: {failure}"),
    }
}
