//! Running a document's readings, and comparing what comes of them.

use harness::compare::Output;
use harness::{Compiler, FailedCheck, Kind, Outcome, Role, Signature, Strictness, Tolerance};

use super::{Origin, describe};
use crate::lit::Expectation;
use crate::readings::Reading;
use crate::report::Reported;
use crate::request::Context;
use crate::update::Obstacle;
use crate::{Document, Result};

/// How likely a verdict is to be what the user came with.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    None,
    /// An error that the test asks for with `not`.
    Intended,
    /// This build lacks a pass or a flag.
    Rejected,
    Error,
    Crash,
}

pub fn interest(outcome: &Outcome, expectation: Expectation) -> Interest {
    match (outcome.verdict.signature().map(|signature| signature.kind), expectation) {
        (None, _) => Interest::None,
        (Some(kind), _) if !matches!(kind, Kind::Diagnostic | Kind::Exit) => Interest::Crash,
        (_, Expectation::Failure) => Interest::Intended,
        _ if harness::rejected_argument(&outcome.stderr()).is_some() => Interest::Rejected,
        _ => Interest::Error,
    }
}

/// A reading that was run.
#[derive(Clone)]
pub struct Trial {
    /// Its place in the list that `--pick` counts in.
    pub index: usize,
    pub reading: Reading,
    pub outcome: Outcome,
    /// Looked for only in a report, whose module and command were written for another build.
    pub obstacle: Option<Obstacle>,
    interest: Interest,
    output: Output,
}

impl Trial {
    pub fn run(index: usize, reading: Reading, document: &Document, context: &Context) -> Result<Self> {
        let (harness, module) = (context.harness, reading.module(document));
        let (outcome, output) = match executes(&reading) {
            true => harness.run_for_output(&reading.command, module, &harness.options())?,
            false => (harness.run(&reading.command, module)?, Output::default()),
        };
        let interest = interest(&outcome, reading.expectation);
        let obstacle = match document.is_report && interest != Interest::Intended {
            true => Obstacle::in_run(&outcome, &reading.command, module, context)?,
            false => None,
        };
        // What the user's own command meets is the user's failure, unless that is only how the module was pasted.
        let obstacle = obstacle.filter(|it| context.request.command.is_none() || *it == Obstacle::Module);
        Ok(Self { index, reading, outcome, obstacle, interest, output })
    }

    pub fn failure(&self) -> Option<&Signature> {
        self.outcome.verdict.signature()
    }

    fn is_unread(&self) -> bool {
        self.reading.origin == Origin::Text && self.obstacle == Some(Obstacle::Module)
    }

    fn has_passes(&self, context: &Context) -> bool {
        let stage = &self.reading.command.stages[0];
        Compiler::of(stage, context.harness).is_ok_and(|own| !stage.pipeline(own.catalog()).passes.is_empty())
    }

    pub fn shows(&self, reported: Option<&Reported>) -> bool {
        let mut dropped = self.reading.changes.iter().filter_map(|change| change.dropped.as_deref());
        reported.is_some_and(|it| it.is_shown_by(&self.outcome) && !dropped.any(|flag| it.accuses(flag)))
    }

    pub fn fails(&self) -> bool {
        self.failure().is_some() || self.reading.reference.is_some()
    }
}

/// Whether the command runs the program, so that what it prints is a result.
pub fn executes(reading: &Reading) -> bool {
    reading.origin == Origin::Text
        && reading.command.stages.last().is_some_and(|last| Role::by_name(last).executes())
}

/// The place in `trials` of the likeliest. Of modules that fail alike, a report has its input first, and so it
/// has of those that a wrong result may come from.
pub fn best(trials: &[Trial], reported: Option<&Reported>) -> usize {
    let all = || 0..trials.len();
    let rank = |&at: &usize| {
        let trial = &trials[at];
        (trial.shows(reported), trial.fails() && trial.obstacle.is_none(), trial.interest)
    };
    let first = all().rev().max_by_key(rank).unwrap_or(0);
    if reported.is_some_and(Reported::may_be_wrong_result) && !trials[first].shows(reported) {
        let rank = |&at: &usize| (trials[at].reading.source, trials[at].failure().is_some());
        return all().min_by_key(rank).unwrap_or(first);
    }
    let message = |at: usize| trials[at].failure().map(|failure| &failure.message);
    let is_alike =
        |&at: &usize| trials[at].is_unread() && trials[first].is_unread() && message(at) == message(first);
    all().filter(is_alike).min_by_key(|&at| trials[at].reading.source).unwrap_or(first)
}

/// An invalid module that follows a valid one and its passes is what those passes made of it.
pub fn drop_invalid_outputs(trials: &mut Vec<Trial>, context: &Context) {
    let is_input = |trial: &&Trial| {
        trial.reading.origin == Origin::Text && !trial.is_unread() && trial.has_passes(context)
    };
    if let Some(input) = trials.iter().filter(is_input).map(|trial| trial.reading.source).min() {
        trials.retain(|trial| !trial.is_unread() || trial.reading.source <= input);
    }
}

/// Where no tool fails, a test may still fail its `FileCheck`. Makes that the first such trial's failure.
pub fn run_checks(trials: &mut [Trial], document: &Document, context: &mut Context) -> Result<()> {
    if trials.iter().any(|trial| trial.interest >= Interest::Error) {
        return Ok(());
    }
    for Trial { reading, outcome, interest, .. } in trials.iter_mut().filter(|trial| !trial.fails()) {
        let mut have_held = !reading.checks.is_empty();
        for check in reading.checks.clone() {
            let Some(command) = check.after(&reading.command, context) else {
                context.note("FileCheck is not installed; Debian and Ubuntu have it in llvm-22-tools");
                return Ok(());
            };
            let checked = context.harness.run(&command, reading.module(document))?;
            have_held &= checked.verdict.passed();
            if FailedCheck::of(&checked).is_some() {
                context.note(format!("the tools succeed, but a check fails: {command}"));
                (reading.command, reading.origin) = (command, Origin::FailedCheck);
                (*outcome, *interest) = (checked, Interest::Error);
                reading.checkers.clear();
                return Ok(());
            }
        }
        reading.checkers.retain(|name| !(have_held && name.to_lowercase().starts_with("filecheck")));
    }
    Ok(())
}

/// Two commands that run one module and print different things are a wrong result and its reference.
/// The one with fewer arguments as written is taken to be right.
pub fn pair_up(trials: &[Trial], written: &[Trial], context: &mut Context) -> Option<Trial> {
    let mut ran: Vec<_> = trials.iter().filter(|trial| executes(&trial.reading) && !trial.fails()).collect();
    ran.sort_by_key(|trial| {
        let original = written.iter().filter(|own| own.index == trial.index);
        let stages = original.flat_map(|own| &own.reading.command.stages);
        stages.flat_map(|stage| &stage.arguments).map(|word| word.split(',').count()).sum::<usize>()
    });
    let mut pairs =
        ran.iter().enumerate().flat_map(|(at, right)| ran[at + 1..].iter().map(move |wrong| (right, wrong)));
    let (right, &wrong) = pairs.find(|(right, wrong)| {
        right.reading.source == wrong.reading.source
            && Tolerance::default().compare(&wrong.output, &right.output).difference().is_some()
    })?;
    context.note(format!(
        "two of the commands print different things, which is taken as a wrong result; the reference is the one \
         from {}, unless you give --cmd and --reference-cmd",
        right.reading.place
    ));
    let mut wrong = wrong.clone();
    wrong.reading.reference = Some(right.reading.command.clone());
    Some(wrong)
}

/// Says which was chosen, and which others fail in their own way.
pub fn list_others(chosen: &Trial, all: &[Trial], document: &Document, context: &mut Context) {
    context.note(format!("chose {}", describe(chosen.index, &chosen.reading, document)));
    let is_same =
        |other: &&Signature| chosen.failure().is_some_and(|own| other.matches(own, Strictness::Frames));
    for trial in
        all.iter().filter(|trial| trial.index != chosen.index && trial.interest >= Interest::Rejected)
    {
        if let Some(other) = trial.failure().filter(|other| !is_same(other)) {
            context.note(format!("--pick {} gives a different failure: {other}", trial.index + 1));
        }
    }
}
