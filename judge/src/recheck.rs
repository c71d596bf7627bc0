//! What a run showed, and whether another build or version shows a failure too.

use std::sync::{Arc, LazyLock};
use std::time::Instant;

use harness::compare::{Comparison, Output};
use harness::{Case, Cause, Command, Harness, Kind, Mode, Outcome, RunOptions, Signature, Tolerance};
use regex::Regex;

use crate::error::Result;
use crate::wrong_result::{Divergence, Run};
use crate::{Answer, Failure, Tools, cost, meaning};

/// What stands for the address in a printed memref, which differs from run to run.
pub const ADDRESS: &str = "base@ = ADDRESS";

/// A run that went wrong, as a report quotes it.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// How it went wrong.
    pub signature: Signature,
    /// The index of the stage to blame.
    pub stage: usize,
    /// What that stage wrote to stderr, or what a wrong result printed.
    pub output: String,
    /// For a wrong result, what the reference printed.
    pub expected: Option<String>,
}

impl Sighting {
    /// `None` if the run succeeded.
    pub(crate) fn of(outcome: &Outcome) -> Option<Self> {
        Some(Self::in_last_stage(outcome.verdict.signature()?.clone(), outcome))
    }

    pub(crate) fn in_last_stage(signature: Signature, outcome: &Outcome) -> Self {
        let stage = outcome.stages.len() - 1;
        Self { signature, stage, output: outcome.stages[stage].stderr.clone(), expected: None }
    }

    /// `None` unless the reference ran to its end, and the program put out something else or died.
    pub(crate) fn of_wrong_result(
        command: &Command,
        [tested, right]: &[Arc<Run>; 2],
        tolerance: Tolerance,
    ) -> Option<Self> {
        let divergence = Divergence::of(tested, right, tolerance)?;
        let printed = without_addresses(&tested.outcome.stdout);
        let output = match divergence {
            Divergence::Dies(_) => format!("{printed}({divergence})\n"),
            // What was printed says nothing of what was written to files.
            _ if Output::from_text(&tested.outcome.stdout) != tested.output => format!("{divergence}\n"),
            _ => printed,
        };
        let signature = Signature::new(Kind::WrongResult, command.stages[0].name(), "");
        Some(Self { signature, stage: 0, output, expected: Some(without_addresses(&right.outcome.stdout)) })
    }

    /// All of it as one text.
    pub fn trace(&self) -> String {
        match &self.expected {
            Some(expected) => format!(
                "RUN prints:\n{}\nREFERENCE prints:\n{}\n",
                self.output.trim_end(),
                expected.trim_end()
            ),
            None => self.output.clone(),
        }
    }
}

fn without_addresses(printed: &[u8]) -> String {
    static POINTER: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("base@ = 0x[0-9a-f]+").expect("it is valid"));
    POINTER.replace_all(&String::from_utf8_lossy(printed), ADDRESS).into_owned()
}

/// What a build does with a case.
pub struct Recheck {
    /// Whether it shows the failure.
    pub answer: Answer,
    /// The run that went wrong, in that way or another.
    pub sighting: Option<Sighting>,
}

impl Failure {
    /// Runs `case`, whose tools may be other builds than those that first showed the failure. Addresses mean
    /// nothing there, and a wrong result that was seen before is the same only if it is wrong in the same way.
    pub fn recheck(&self, case: &Case, harness: &Harness, mode: Mode) -> Result<Recheck> {
        let mut tools = Tools::of(case, harness, harness.options().cancel)?;
        tools.adopt_time_limit_of(self);
        let (start, options) = (Instant::now(), RunOptions { mode, ..tools.options() });
        let mut other = None;
        for runs in 1.. {
            match self.look(case, &tools, &options)? {
                Some((sighting, true)) => {
                    return Ok(Recheck { answer: Answer::Same, sighting: Some(sighting) });
                }
                found => other = found.map(|(sighting, _)| sighting).or(other),
            }
            let repeats_itself = other.as_ref().is_some_and(|other| !other.signature.kind.is_crash());
            if repeats_itself || self.is_acquitted_by(runs, start.elapsed()) {
                break;
            }
        }
        let answer = other.as_ref().map_or(Answer::Absent, |other| Answer::Another(other.signature.clone()));
        Ok(Recheck { answer, sighting: other })
    }

    /// What one run shows, and whether that is this failure.
    fn look(&self, case: &Case, tools: &Tools, options: &RunOptions) -> Result<Option<(Sighting, bool)>> {
        if let Some(reference) = &case.reference {
            return self.look_at_outputs(case, reference, tools, options);
        }
        if let Some(changed) = &self.changed {
            return meaning::look_again(tools, case, changed, options);
        }
        let sighting = match self.bar {
            Some(bar) => cost::look(bar, &case.command, &case.module, tools)?,
            None => Sighting::of(&tools.harness.run_with(&case.command, &case.module, options)?),
        };
        let Some(mut sighting) = sighting else { return Ok(None) };
        sighting.signature = tools.harness.refine(&case.command, &case.module, sighting.signature)?;
        let is_same = self.recurs_as(&sighting.signature);
        Ok(Some((sighting, is_same)))
    }

    fn look_at_outputs(
        &self,
        case: &Case,
        reference: &Command,
        tools: &Tools,
        options: &RunOptions,
    ) -> Result<Option<(Sighting, bool)>> {
        let tested = Run::afresh(tools, &case.command, &case.module, options)?;
        let right = match &self.runs {
            Some([_, right]) => right.clone(),
            None => Run::afresh(tools, reference, &case.module, options)?,
        };
        let runs = [tested.clone(), right.clone()];
        if let Some(mut sighting) = Sighting::of_wrong_result(&case.command, &runs, self.tolerance) {
            let is_same = match &self.runs {
                Some([first, _]) => tested.agrees_with(first, self.tolerance),
                // Earlier releases stored a program that dies by the signature of its death.
                None => {
                    self.recurs_as(&sighting.signature) || tested.death().is_some_and(|it| self.recurs_as(it))
                }
            };
            if !is_same {
                sighting.signature.message = "wrong in another way".into();
            }
            return Ok(Some((sighting, is_same)));
        }
        if let Some(mut failed) = Sighting::of(&tested.outcome).or_else(|| Sighting::of(&right.outcome)) {
            failed.stage = failed.stage.min(case.command.stages.len() - 1);
            let is_same = tested.output().is_none() && self.recurs_as(&failed.signature);
            return Ok(Some((failed, is_same)));
        }
        let Comparison::Incomplete(why) = self.tolerance.compare(&tested.output, &right.output) else {
            return Ok(None);
        };
        let message = format!("the outputs cannot be compared: {why}");
        let signature = Signature::new(Kind::Exit, case.command.stages[0].name(), &message);
        Ok(Some((Sighting { signature, stage: 0, output: why, expected: None }, false)))
    }

    fn recurs_as(&self, found: &Signature) -> bool {
        (self.signature.kind.is_endless() && found.kind.is_endless())
            || Cause::new(self.signature.clone(), self.pass.as_deref()).recurs_as(found)
    }
}
