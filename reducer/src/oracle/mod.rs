//! Decides whether a candidate still shows what the input showed.

mod baseline;
mod definedness;
mod error_place;
mod moving;
mod patience;
mod test;
pub mod wrong_result;

use harness::{Cancel, Capture, Command, Kind, Mode, Outcome, RunOptions, Signature, Status, Strictness};

pub use definedness::with_checks;
pub use test::Test;

use crate::candidate::{Body, Candidate};
use crate::error::Result;
use crate::tools::Tools;
use error_place::ErrorPlace;
use patience::Patience;
use wrong_result::WrongResult;

pub const EMPTY_MODULE: &[u8] = b"module {\n}\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Interesting,
    Boring,
    /// The tool rejected it with some other error.
    Invalid,
}

pub struct Oracle {
    test: Test,
    /// The failure as runs in `mode` show it.
    pub signature: Option<Signature>,
    pub strictness: Strictness,
    /// Where a bad pointer is followed to a different death each time: the frames that all deaths have.
    common_callers: Vec<harness::Frame>,
    pub mode: Mode,
    /// The share of runs that show the failure, if not all do.
    pub failure_rate: Option<f64>,
    /// Whether the input verified, so that the result has to.
    pub input_verifies: bool,
    /// Verifies even the candidates whose failure already suggests that they are valid.
    pub is_careful: bool,
    /// Also asks that the failure survives the custom form. Verifiers let through some IR that cannot
    /// be printed and read back, such as a loop with no bounds, and that is not the user's bug.
    pub keeps_custom_form: bool,
    pub patience: Patience,
    pub wrong_result: Option<WrongResult>,
    error_place: Option<ErrorPlace>,
}

impl Oracle {
    pub fn kind(&self) -> Option<Kind> {
        self.signature.as_ref().map(|signature| signature.kind)
    }

    pub fn forget_error_place(&mut self) {
        self.error_place = None;
    }

    /// Judges at the quick limits.
    pub fn judge(
        &self,
        tools: &Tools,
        candidate: &Candidate,
        module: &[u8],
        cancel: &Cancel,
    ) -> Result<Judgement> {
        let judgement = self.judge_as_it_is(tools, candidate, module, cancel)?;
        if judgement != Judgement::Interesting || !self.keeps_custom_form || candidate.module().is_none() {
            return Ok(judgement);
        }
        self.judge_custom_form(tools, candidate, module, cancel)
    }

    pub fn judge_custom_form(
        &self,
        tools: &Tools,
        candidate: &Candidate,
        module: &[u8],
        cancel: &Cancel,
    ) -> Result<Judgement> {
        match tools.printer_with(&[]).map_or(Ok(None), |printer| tools.output(&printer, module))? {
            Some(custom) => self.judge_as_it_is(tools, candidate, custom.as_bytes(), cancel),
            None => Ok(Judgement::Invalid),
        }
    }

    fn judge_as_it_is(
        &self,
        tools: &Tools,
        candidate: &Candidate,
        module: &[u8],
        cancel: &Cancel,
    ) -> Result<Judgement> {
        let options = RunOptions {
            limits: self.patience.limits(),
            cancel: cancel.clone(),
            ..self.run_options(tools, self.mode)
        };
        if let Some(wrong_result) = &self.wrong_result {
            return wrong_result.judge(tools, candidate, module, &options);
        }
        for _ in 0..self.repeats() {
            let outcome = tools.harness.run_with(&candidate.command, module, &options)?;
            self.patience.learn(&outcome);
            if self.accepts(tools, &outcome, self.mode)?
                && self.is_at_the_same_place(candidate, module, &outcome)
            {
                let is_valid = !self.needs_verifying() || verifies(tools, module)?;
                return Ok(if is_valid { Judgement::Interesting } else { Judgement::Invalid });
            }
            if outcome.verdict.signature().is_some_and(|signature| signature.kind == Kind::Diagnostic) {
                return Ok(Judgement::Invalid);
            }
        }
        Ok(Judgement::Boring)
    }

    /// Whether plain runs at the full limits show the failure, on a module that is as valid as the input.
    pub fn confirms(&self, tools: &Tools, candidate: &Candidate) -> Result<bool> {
        let module = candidate.body.print();
        let mode = if self.mode == Mode::Fast { Mode::Plain } else { self.mode };
        let options = self.run_options(tools, mode);
        let shows_failure = || -> Result<bool> {
            if let Some(wrong_result) = &self.wrong_result {
                return Ok(wrong_result.judge(tools, candidate, &module, &options)? == Judgement::Interesting);
            }
            // A lucky pass must not throw the case away, so even a steady failure gets more tries.
            for _ in 0..3 * self.repeats() {
                if self.accepts(
                    tools,
                    &tools.harness.run_with(&candidate.command, &module, &options)?,
                    mode,
                )? {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let (shows_failure, is_valid) = rayon::join(shows_failure, || {
            Ok::<_, crate::Error>(!self.input_verifies || verifies(tools, &module)?)
        });
        Ok(shows_failure? && is_valid?)
    }

    fn run_options(&self, tools: &Tools, mode: Mode) -> RunOptions {
        let reads_output =
            matches!(self.test, Test::Prints(_) | Test::Judged(_)) || self.wrong_result.is_some();
        RunOptions {
            mode,
            capture: if reads_output { Capture::All } else { Capture::Ends },
            ..tools.options()
        }
    }

    fn accepts(&self, tools: &Tools, outcome: &Outcome, mode: Mode) -> Result<bool> {
        let status = outcome.stages.last().map(|stage| stage.status);
        let output =
            || [&outcome.stdout, outcome.stderr().as_bytes(), as_a_shell_says(status).as_bytes()].concat();
        Ok(match &self.test {
            Test::SameFailure => {
                (self.signature.as_ref().zip(outcome.verdict.signature())).is_some_and(|(expected, found)| {
                    // Some traces only the fork server sees: Python's, and a thread's stack overflow.
                    let lacks_trace =
                        expected.frames.is_empty() || (found.frames.is_empty() && mode != self.mode);
                    let strictness = if lacks_trace && self.strictness == Strictness::Frames {
                        Strictness::Message
                    } else {
                        self.strictness
                    };
                    expected.matches(found, strictness)
                        || (expected.matches(found, Strictness::Kind) && self.has_common_callers(found))
                })
            }
            Test::Prints(pattern) => pattern.is_match(&output()),
            Test::Judged(command) => judged_by(tools, command, &output())?,
            Test::ScriptSucceeds => outcome.verdict.passed(),
            Test::ScriptFails => matches!(status, Some(Status::Exited(1..) | Status::Signaled(_))),
        })
    }

    /// Enough runs to see a flaky failure nineteen times in twenty.
    fn repeats(&self) -> usize {
        self.failure_rate
            .map_or(1, |rate| (0.05f64.ln() / (1.0 - rate).ln()).ceil().clamp(2.0, 40.0) as usize)
    }

    /// A crash with the same frames, or a hang, has got past the tool's own verifier.
    fn needs_verifying(&self) -> bool {
        let is_past_verifier = matches!(self.test, Test::SameFailure)
            && self.strictness >= Strictness::Frames
            && self
                .signature
                .as_ref()
                .is_some_and(|found| found.kind == Kind::Hang || !found.frames.is_empty());
        self.input_verifies && (self.is_careful || !is_past_verifier)
    }

    fn is_at_the_same_place(&self, candidate: &Candidate, module: &[u8], outcome: &Outcome) -> bool {
        let expected = self
            .error_place
            .as_ref()
            .filter(|_| !self.input_verifies && matches!(candidate.body, Body::Text(_)));
        expected.is_none_or(|expected| {
            ErrorPlace::of(module, outcome).is_some_and(|found| expected.is_same_as(&found))
        })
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

fn judged_by(tools: &Tools, command: &Command, output: &[u8]) -> Result<bool> {
    let options = RunOptions { mode: Mode::Plain, ..tools.options() };
    Ok(tools.harness.run_with(command, output, &options)?.verdict.passed())
}

pub fn verifies(tools: &Tools, module: &[u8]) -> Result<bool> {
    let Some(command) = tools.printer_with(&[harness::GENERIC_FORM]) else { return Ok(true) };
    Ok(tools.harness.run_with(&command, module, &tools.options())?.verdict.passed())
}
