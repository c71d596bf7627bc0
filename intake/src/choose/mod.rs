//! Choosing among a document's readings by running them. A single one costs no run, unless
//! it is from a report, or there is a check to hold it against.

mod trial;

use harness::{Case, Strictness};

use crate::command::reproducer;
use crate::lit::{self, Expectation};
use crate::readings::{Reading, Readings};
use crate::request::Context;
use crate::source::Source;
use crate::{Document, Error, Result, text};
use trial::{Interest, Trial, interest};

/// Where a case's command is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The user gave it.
    Given,
    /// A `RUN:` line, without what judges its output.
    RunLine,
    /// A `RUN:` line with its `FileCheck`, which is all that fails.
    FailedCheck,
    /// A reproducer block.
    Reproducer,
    /// The heading of an IR dump.
    Dump,
    /// The text around the module.
    Text,
    /// There is none, so the module is lowered and run.
    Default,
}

/// The case that a document stands for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// The module and its commands.
    pub case: Case,
    /// Where its command is from.
    pub origin: Origin,
    /// What to say if it does not fail, where "the command succeeds" would mislead.
    pub on_success: Option<String>,
    /// Whether the document tells of a failure, so that a success leaves its question open.
    pub reports_failure: bool,
}

pub fn case(mut document: Document, context: &mut Context) -> Result<Choice> {
    let Reading { source, range, command, reference, origin, checkers, .. } = reading(&document, context)?;
    if !checkers.is_empty() {
        let names = Vec::from_iter(checkers).join(" and ");
        context.note(format!("dropped the test's {names}, so wrong output does not count as a failure"));
    }
    let Source { mut module, line, .. } = document.sources.swap_remove(source);
    if line > 1 {
        context.note(format!("took the module that starts on line {line}"));
    }
    // Empty lines in front keep diagnostics pointing at the lines of the user's file.
    let lines_before = line.saturating_sub(1) + text::count_lines(&module[..range.start]);
    module.truncate(range.end);
    module.splice(..range.start, vec![b'\n'; lines_before]);
    let mut case = Case { module, command, reference };
    if let Some(saved) = document.as_saved {
        undo_harmful_cleanup(&mut case, saved.module, context)?;
    }
    if origin == Origin::Reproducer {
        reproducer::make_readable(&mut case, context)?;
    }
    let unread = document.around.named_tool.filter(|_| origin == Origin::Default);
    let reported = document.around.reported.filter(|_| case.reference.is_none());
    let on_success = match &reported {
        _ if origin == Origin::Default => Some(
            "No command was given or found. The default lowering succeeds; give yours with --cmd.".into(),
        ),
        _ if case.reference.is_some() => {
            Some("The command succeeds; `reduce` holds its output against the reference's.".into())
        }
        Some(reported) => Some(format!(
            "The failure is not reproduced: the input shows {reported}, and here nothing fails."
        )),
        None if origin == Origin::Text => Some(format!(
            "The report's command succeeds with {}, which may not be its author's build.",
            case.command.stages[0].name()
        )),
        None => None,
    };
    let reports_failure =
        unread.is_some() || reported.is_some() || (origin == Origin::Text && case.reference.is_some());
    Ok(Choice { case: lit::narrow(case, context)?, origin, on_success, reports_failure })
}

fn reading(document: &Document, context: &mut Context) -> Result<Reading> {
    let Readings { usable, mut refused } = Readings::of(document, context)?;
    let is_default = usable.first().is_some_and(|reading| reading.origin == Origin::Default);
    if let Some((line, tool)) = document.around.named_tool.as_ref().filter(|_| is_default) {
        context.note(format!(
            "note: line {line} names {tool}, but no command could be read; give it with --cmd"
        ));
    }
    let mut readings: Vec<_> = usable.into_iter().enumerate().collect();
    match context.request.pick.map(|pick| pick.get() - 1) {
        _ if readings.is_empty() => return Err(refused.swap_remove(0)),
        Some(pick) if pick >= readings.len() => {
            let all = readings.iter().map(|(index, reading)| (*index, reading));
            return Err(ambiguous(format!("there is no reading {}", pick + 1), all, document));
        }
        Some(pick) => (readings, refused) = (vec![readings.swap_remove(pick)], Vec::new()),
        None => {}
    }
    let needs_run = !refused.is_empty() || document.around.reported.is_some();
    match &readings[..] {
        [(_, only)] if !needs_run && only.checks.is_empty() && only.origin != Origin::Text => {
            show(only, context);
            Ok(readings.swap_remove(0).1)
        }
        _ => by_running(readings, refused, document, context),
    }
}

/// Shows a command that is not the user's own.
fn show(Reading { origin, place, command, reference, .. }: &Reading, context: &mut Context) {
    match origin {
        Origin::Given => return,
        Origin::Default => {
            context.note(format!("no command was given or found, so this is {place}: {command}"))
        }
        _ => context.note(format!("command from {place}: {command}")),
    }
    reference.iter().for_each(|reference| context.note(format!("reference: {reference}")));
}

fn by_running(
    readings: Vec<(usize, Reading)>,
    mut refused: Vec<Error>,
    document: &Document,
    context: &mut Context,
) -> Result<Reading> {
    let mut trials = Vec::new();
    for (index, reading) in readings {
        show(&reading, context);
        match Trial::run(index, reading, document, context) {
            Err(denied @ Error::Harness(harness::Error::Denied { .. })) => refused.push(denied),
            trial => trials.push(trial?),
        }
    }
    if trials.is_empty() {
        return Err(refused.swap_remove(0));
    }
    trial::run_checks(&mut trials, document, context)?;
    trial::drop_invalid_outputs(&mut trials, context);
    let reported = document.around.reported.as_ref();
    let mut best = trial::best(&trials, reported);
    if !trials[best].shows(reported) {
        if let Some(wrong) = trial::pair_up(&mut trials, context) {
            best = wrong;
        } else if let Some(reported) = reported
            && let Some(other) = trial::on_other_versions(&trials, reported, document, context)?
        {
            trials[best] = other;
        } else if let Some(older) = trial::on_older_versions(&trials[best], document, context)? {
            trials[best] = older;
        }
    }
    if !trials[best].fails() {
        if let Some(error) = refused.into_iter().next() {
            return Err(error);
        }
        if trials.iter().any(|trial| trial.reading.source != trials[0].reading.source) {
            let why = "the input holds several modules, and none of them fails";
            return Err(ambiguous(
                why.into(),
                trials.iter().map(|trial| (trial.index, &trial.reading)),
                document,
            ));
        }
        if trials.len() > 1 {
            context.note("no command fails, so the first is taken; --pick N takes another");
        }
        return Ok(trials.swap_remove(0).reading);
    }
    refused.iter().for_each(|error| context.pass_over(error));
    let chosen = trials.remove(best);
    if !trials.is_empty() || !refused.is_empty() {
        trial::list_others(&chosen, &trials, document, context);
    }
    Ok(chosen.reading)
}

fn describe(index: usize, reading: &Reading, document: &Document) -> String {
    let line = document.sources[reading.source].line;
    let module =
        if document.sources.len() > 1 { format!(", on the module at line {line}") } else { String::new() };
    harness::escaped(&format!("{}. {}{module}", index + 1, reading.command))
}

fn ambiguous<'a>(
    why: String,
    readings: impl Iterator<Item = (usize, &'a Reading)>,
    document: &Document,
) -> Error {
    let lines = readings.map(|(index, reading)| format!("  {}", describe(index, reading, document)));
    Error::Ambiguous { why, readings: lines.collect::<Vec<_>>().join("\n") }
}

/// The file as saved wins if the tool gets through it, or crashes on it, and the clean-up changes
/// that. An error on the saved file alone is the tool stumbling over what was cleaned up.
fn undo_harmful_cleanup(case: &mut Case, saved: Vec<u8>, context: &mut Context) -> Result<()> {
    let before = context.harness.run(&case.command, &saved)?;
    let after = context.harness.run(&case.command, &case.module)?.verdict;
    match (before.verdict.signature(), after.signature()) {
        (None, None) => {}
        (Some(before), Some(after)) if before.matches(after, Strictness::Message) => {}
        (Some(error), _) if interest(&before, Expectation::Success) == Interest::Error => {
            context.note(format!("removed what is not MLIR from the text; as saved, it only gives: {error}"));
        }
        _ => {
            context.note("the file is kept as saved, because cleaning up its text changes what happens");
            case.module = saved;
        }
    }
    Ok(())
}
