//! Choosing among a document's readings by running them. A single one costs no run, unless
//! it is from a report, or there is a check to hold it against.

mod reproduce;
mod trial;

use harness::{Case, Strictness};

use crate::command::reproducer;
use crate::lit::{self, Expectation};
use crate::readings::{Reading, Readings};
use crate::report::{Reported, Told};
use crate::request::Context;
use crate::source::Source;
use crate::{Document, Error, Result, text};
use reproduce::Reproduction;
use trial::{Interest, Trial, interest};

/// Where a case's command is from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub struct Choice {
    /// The module and its commands.
    pub case: Case,
    /// Where its command is from.
    pub origin: Origin,
    /// What to say if it does not fail, where "the command succeeds" would mislead.
    pub on_success: Option<String>,
    /// Whether the document tells of a failure, so that a success leaves its question open.
    pub reports_failure: bool,
    /// If the case fails, but not as the document reports: how it differs, and what to do.
    pub difference: Option<String>,
}

pub fn case(mut document: Document, context: &mut Context) -> Result<Choice> {
    let reported = take_reported(&mut document, context);
    let (reading, difference) = reading(&document, reported.as_ref(), context)?;
    let Reading { source, range, command, reference, origin, checkers, updated_module, .. } = reading;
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
    let saved = document.as_saved.filter(|_| updated_module.is_none());
    updated_module.into_iter().for_each(|updated| drop(module.splice(range.start.., updated)));
    module.splice(..range.start, vec![b'\n'; lines_before]);
    let mut case = Case { module, command, reference };
    if let Some(saved) = saved {
        undo_harmful_cleanup(&mut case, saved.module, context)?;
    }
    if origin == Origin::Reproducer {
        reproducer::make_readable(&mut case.command, &case.module, context)?;
    }
    if !document.has_own_test {
        reproducer::uncover_crash(&mut case, context)?;
    }
    let unread = document.around.named_tool.filter(|_| origin == Origin::Default);
    let reported = reported.filter(|_| case.reference.is_none());
    let on_success = on_success(&case, origin, reported.as_ref());
    let reports_failure =
        unread.is_some() || reported.is_some() || (origin == Origin::Text && case.reference.is_some());
    Ok(Choice { case: lit::narrow(case, context)?, origin, on_success, reports_failure, difference })
}

/// What the case has to show. What the user asks for outranks what a report's author says, but not what it quotes.
fn take_reported(document: &mut Document, context: &Context) -> Option<Reported> {
    match document.around.reported.take() {
        Some(quoted) if quoted.is_quoted() => Some(quoted),
        _ if document.is_wrong_result && document.is_report => {
            Some(Reported::Told(Told { wrong_result: true, ..Told::default() }))
        }
        told => told.filter(|_| context.request.command.is_none()),
    }
}

fn on_success(case: &Case, origin: Origin, reported: Option<&Reported>) -> Option<String> {
    Some(match reported {
        _ if origin == Origin::Default => {
            "No command was given or found. The default lowering succeeds; give yours with --cmd.".into()
        }
        _ if case.reference.is_some() => {
            "The command succeeds; `reduce` holds its output against the reference's.".into()
        }
        Some(reported) if reported.may_be_wrong_result() => format!(
            "The command succeeds, and the input {reported}; `reduce --wrong-result` compares what the program prints."
        ),
        Some(reported) => {
            format!("The failure is not reproduced: the input {reported}, and here nothing fails.")
        }
        None if origin == Origin::Text => format!(
            "The report's command succeeds with {}, which may not be its author's build.",
            case.command.stages[0].name()
        ),
        None => return None,
    })
}

/// Also gives how its failure differs from the one reported, if it does.
fn reading(
    document: &Document,
    reported: Option<&Reported>,
    context: &mut Context,
) -> Result<(Reading, Option<String>)> {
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
    let needs_run = !refused.is_empty() || document.is_report;
    match &readings[..] {
        [(_, only)] if !needs_run && only.checks.is_empty() && only.origin != Origin::Text => {
            show(only, context);
            Ok((readings.swap_remove(0).1, None))
        }
        _ => by_running(readings, refused, reported, document, context),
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
    reported: Option<&Reported>,
    document: &Document,
    context: &mut Context,
) -> Result<(Reading, Option<String>)> {
    let mut trials = Vec::new();
    for (index, mut reading) in readings {
        show(&reading, context);
        if reading.origin == Origin::Reproducer {
            // If that does not help, another version may yet read it.
            let mut command = reading.command.clone();
            if reproducer::make_readable(&mut command, reading.module(document), context).is_ok() {
                reading.command = command;
            }
        }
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
    let Reproduction { trial: chosen, is_shown, mut difference } =
        reproduce::find(&mut trials, reported, document, context)?;
    if let Some(accepted) = difference.take_if(|_| context.request.pick.is_some()) {
        context.note(format!("note: {}", accepted.lines().next().unwrap_or_default()));
    }
    if !is_shown && (difference.is_some() || !chosen.fails()) && !refused.is_empty() {
        return Err(refused.swap_remove(0));
    }
    if !chosen.fails() {
        let has_modules = trials.iter().any(|trial| trial.reading.source != trials[0].reading.source);
        if has_modules && reported.is_none() {
            let why = "the input holds several modules, and none of them fails";
            let all = trials.iter().map(|trial| (trial.index, &trial.reading));
            return Err(ambiguous(why.into(), all, document));
        }
        if trials.len() > 1 {
            context.note(format!(
                "took {}; --pick N takes another",
                describe(chosen.index, &chosen.reading, document)
            ));
        }
        return Ok((chosen.reading, None));
    }
    refused.iter().for_each(|error| context.pass_over(error));
    if trials.len() > 1 || !refused.is_empty() {
        trial::list_others(&chosen, &trials, document, context);
    }
    Ok((chosen.reading, difference))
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
