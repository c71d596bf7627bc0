//! The judge, and its answer for another command on the same program.

use std::collections::HashMap;

use harness::{
    Capture, Case, Command, Frame, Kind, Mode, Outcome, RunOptions, Signature, Status, Strictness,
};
use parking_lot::Mutex;

use crate::cost::OverBar;
use crate::error::Result;
use crate::flakiness::Confidence;
use crate::limits::DerivedLimits;
use crate::rules::Rules;
use crate::{Answer, Failure, Meaning, Sighting, Test, Tools, WrongResult};

/// Knows the failure of one case. `establish.rs` sets it up, and `rules.rs` has every later change.
pub struct Judge<'a> {
    /// The programs of the case.
    pub tools: Tools<'a>,
    /// Its signature is as runs in `mode` show it.
    pub(crate) failure: Failure,
    /// `None` if the command succeeds, and only the user's test objects.
    pub(crate) sighting: Option<Sighting>,
    pub(crate) test: Test,
    pub(crate) strictness: Strictness,
    /// The `*-opt` that has taken over from the driver in the signature.
    pub(crate) other_tool: Option<String>,
    /// Where a bad pointer is followed to a different death each time: the frames that all deaths have.
    pub(crate) common_callers: Vec<Frame>,
    pub(crate) mode: Mode,
    pub(crate) limits: DerivedLimits,
    pub(crate) wrong_result: Option<WrongResult>,
    pub(crate) meaning: Option<Meaning>,
    pub(crate) over_bar: Option<OverBar>,
    pub(crate) rules: Rules,
    /// For edits, by a hash of the commands and the module.
    pub(crate) answers: Mutex<HashMap<blake3::Hash, Answer>>,
}

impl<'a> Judge<'a> {
    /// What it looks for.
    pub fn failure(&self) -> &Failure {
        &self.failure
    }

    /// The run that first showed it. `None` if the command succeeds, and only the user's test objects.
    pub fn sighting(&self) -> Option<&Sighting> {
        self.sighting.as_ref()
    }

    /// That of the failure, if there is a [sighting](Self::sighting).
    pub fn signature(&self) -> Option<&Signature> {
        self.sighting.as_ref().map(|_| &self.failure.signature)
    }

    /// The signature, with the tool that `command` fails in.
    pub fn signature_for(&self, command: &Command) -> Option<Signature> {
        let last = command.stages.last().map(|stage| stage.name());
        let tool = self.other_tool.clone().filter(|tool| Some(tool.as_str()) == last);
        self.signature().cloned().map(|found| Signature { tool: tool.unwrap_or(found.tool), ..found })
    }

    /// If the failure is a wrong result, what knows of that.
    pub fn wrong_result(&self) -> Option<&WrongResult> {
        self.wrong_result.as_ref()
    }

    /// If the failure is that a function's meaning changes, what knows of that.
    pub fn meaning(&self) -> Option<&Meaning> {
        self.meaning.as_ref()
    }

    pub(crate) fn kind(&self) -> Option<Kind> {
        self.signature().map(|signature| signature.kind)
    }

    /// For runs that take about as long as the case's own, or as its start where that never ends.
    pub fn options(&self) -> RunOptions {
        RunOptions { limits: self.limits.for_probes(), ..self.run_options(self.mode) }
    }

    /// Runs `command` on `module`, which for a wrong result has to mean what the case's does.
    pub fn answer(&self, command: &Command, module: &[u8]) -> Result<Answer> {
        if let Some(wrong_result) = &self.wrong_result {
            return wrong_result.answer(&self.tools, command, module, &self.failure);
        }
        if let Some(meaning) = &self.meaning {
            let case = Case::new(module, command.clone()).into();
            return meaning.answer(&self.tools, &case, module, &self.options());
        }
        if let Some(over_bar) = &self.over_bar {
            return over_bar.answer(&self.tools, command, module);
        }
        self.repeat(Confidence::Sure, || {
            let outcome = self.tools.harness.run_with(command, module, &self.options())?;
            Ok(match self.test {
                Test::SameFailure => self.answer_in(&outcome),
                _ if self.accepts(&outcome, self.mode)? => Answer::Same,
                _ => Answer::otherwise(&outcome.verdict),
            })
        })
    }

    /// What a run shows, also one with flags that watch MLIR's actions. It cannot show a wrong result or a cost.
    pub fn answer_in(&self, outcome: &Outcome) -> Answer {
        let is_same = |found| self.is_same_failure(found, self.mode) || self.is_same_when_watched(found);
        if outcome.verdict.signature().is_some_and(is_same) {
            Answer::Same
        } else {
            Answer::otherwise(&outcome.verdict)
        }
    }

    /// For a wrong result: whether even the reference goes wrong on `module`, which passes made of the case's.
    pub fn answer_for_state(&self, module: &[u8], case: &Case) -> Result<Answer> {
        if let Some(meaning) = &self.meaning {
            return meaning.answer_for_state(&self.tools, module);
        }
        let kept = self.wrong_result.as_ref();
        kept.map_or(Ok(Answer::Absent), |kept| kept.answer_for_state(&self.tools, module, &case.module))
    }

    /// The same failure, taken on trust for the case that this one was reduced from, at the full limits.
    pub fn for_original(&self, original: &Case) -> Result<Judge<'a>> {
        let tools = Tools::of(original, self.tools.harness, self.tools.cancel.clone())?;
        let mut judge = Self::new(tools, Failure { time_limit: None, ..self.failure.clone() });
        (judge.sighting, judge.over_bar) = (self.sighting.clone(), self.over_bar.clone());
        judge.meaning = self.meaning.clone();
        Ok(judge)
    }

    pub(crate) fn run_options(&self, mode: Mode) -> RunOptions {
        let capture = if self.test.reads_output() { Capture::All } else { Capture::Ends };
        RunOptions { mode, capture, ..self.tools.options() }
    }

    /// Whether one run, made in `mode`, shows the failure or passes the user's test.
    pub(crate) fn accepts(&self, outcome: &Outcome, mode: Mode) -> Result<bool> {
        let status = outcome.stages.last().map(|stage| stage.status);
        let output =
            || [&outcome.stdout, outcome.stderr().as_bytes(), as_a_shell_says(status).as_bytes()].concat();
        Ok(match &self.test {
            Test::SameFailure => {
                outcome.verdict.signature().is_some_and(|found| self.is_same_failure(found, mode))
            }
            // An error quotes the module, and so would match a test that was meant for the output.
            Test::Prints(_) | Test::Judged(_) if self.sighting.is_none() && !outcome.verdict.passed() => {
                false
            }
            Test::Prints(_) | Test::Judged(_) => self.accepts_output(&output())?,
            Test::Check(_) => outcome.verdict.passed() && self.accepts_output(&outcome.stdout)?,
            // No single outcome shows it; `over_bar` judges instead.
            Test::Costs(_) => false,
            Test::ScriptSucceeds => outcome.verdict.passed(),
            Test::ScriptFails => matches!(status, Some(Status::Exited(1..) | Status::Signaled(_))),
        })
    }

    /// Whether the user's test, if it is one of a command's output, accepts `output`.
    pub fn accepts_output(&self, output: &[u8]) -> Result<bool> {
        match &self.test {
            Test::Prints(pattern) => Ok(pattern.is_match(output)),
            Test::Check(check) => check.fails_on(output, self.tools.harness),
            Test::Judged(command) => {
                let options = RunOptions { mode: Mode::Plain, ..self.tools.options() };
                Ok(self.tools.harness.run_with(command, output, &options)?.verdict.passed())
            }
            _ => Ok(false),
        }
    }
}

/// People see these words under a crash, and grep for them.
fn as_a_shell_says(status: Option<Status>) -> &'static str {
    match status {
        Some(Status::Signaled(6)) => "\nAborted\n",
        Some(Status::Signaled(8)) => "\nFloating point exception\n",
        Some(Status::Signaled(11)) => "\nSegmentation fault\n",
        _ => "",
    }
}
