//! When a signature is that of the failure, within one build.

use std::time::Duration;

use harness::{Frame, Kind, Mode, Outcome, Signature, Strictness};

use crate::error::Result;
use crate::{Candidate, Judge, Notify, Sighting, Test};

/// How many frames at the top may come and go, in a crash that follows a bad pointer.
const LOOSE_FRAMES: usize = 2;
const CALLERS: usize = 3;

impl Judge<'_> {
    /// `found` comes from a run in `mode`.
    pub(crate) fn is_same_failure(&self, found: &Signature, mode: Mode) -> bool {
        let Some(expected) = self.signature() else { return false };
        let is_other_tool = self.other_tool.as_ref() == Some(&found.tool);
        let tool = if is_other_tool { &expected.tool } else { &found.tool }.clone();
        if expected.kind.is_endless() {
            return found.kind.is_endless() && tool == expected.tool;
        }
        let found = &Signature { tool, ..found.clone() };
        // Some traces only the fork server sees: Python's, and a thread's stack overflow.
        let lacks_trace = expected.frames.is_empty() || (found.trace().is_empty() && mode != self.mode);
        let strictness = match self.strictness {
            Strictness::Frames if lacks_trace => Strictness::Message,
            strictness => strictness,
        };
        // Threads may hold an error back from an assertion, but nothing else loses the line before it.
        let has_lost_its_reason = expected.preceding_error().is_some() && found.preceding_error().is_none();
        if has_lost_its_reason && strictness >= Strictness::Message && expected.kind != Kind::Assertion {
            return false;
        }
        let has_callers = || !self.common_callers.is_empty() && has(found, &self.common_callers);
        expected.matches(found, strictness) || (expected.matches(found, Strictness::Kind) && has_callers())
    }

    /// Flags that watch MLIR's actions put frames of their own right below a pattern's.
    pub(crate) fn is_same_when_watched(&self, found: &Signature) -> bool {
        let expected = &self.failure.signature;
        expected.trace().first().zip(found.trace().first()).is_some_and(|(a, b)| a.is_same_place(b))
            && expected.site() == found.site()
            && expected.matches(found, Strictness::Message)
    }

    /// A hang, or a crash with the same frames outside the verifier, has got past the tool's own verifier.
    pub(crate) fn is_past_verifier(&self) -> bool {
        let is_verifying =
            |frame: &Frame| frame.function.as_ref().is_some_and(|name| name.contains("verify"));
        let is_past = |found: &Signature| {
            found.kind == Kind::Hang || !(found.trace().is_empty() || found.frames.iter().any(is_verifying))
        };
        matches!(self.test, Test::SameFailure)
            && self.strictness >= Strictness::Frames
            && self.signature().is_some_and(is_past)
    }

    /// If all `samples` die as the failure does, only not in one place, it is not flaky: it follows a bad pointer.
    pub(crate) fn allow_for_moving(&mut self, samples: &[Outcome], notify: Notify) -> Result<()> {
        let dies_alike = |run: &Outcome| self.dies_alike(run);
        if self.strictness == Strictness::Frames
            && samples.iter().all(dies_alike)
            && self.share(samples, self.mode)? < 1.0
        {
            notify("every run crashes, in a place that moves, so any such crash in the same pass counts");
            self.strictness = Strictness::Message;
            self.forget_answers();
        }
        Ok(())
    }

    fn dies_alike(&self, run: &Outcome) -> bool {
        let expected =
            self.signature().filter(|it| it.kind == Kind::Signal && matches!(self.test, Test::SameFailure));
        expected.zip(run.verdict.signature()).is_some_and(|(expected, found)| {
            expected.matches(&Signature { tool: expected.tool.clone(), ..found.clone() }, Strictness::Message)
        })
    }

    /// `handed` runs the pass in which a driver died, on the very module that it had there. If that dies too, it
    /// is the same bug, wherever a bad pointer takes it in that tool. True if its trace is the failure's from now on.
    pub fn follow_crash_into(&mut self, handed: &Candidate, notify: Notify) -> Result<bool> {
        if self.kind() != Some(Kind::Signal) || self.strictness > Strictness::Frames {
            return Ok(false);
        }
        let run = self.tools.harness.run_with(
            &handed.command,
            &handed.body.print(),
            &self.run_options(self.mode),
        )?;
        if !self.dies_alike(&run) || self.accepts(&run, self.mode)? {
            return Ok(false);
        }
        self.other_tool = Some(self.failure.signature.tool.clone());
        self.note(Sighting::of(&run));
        self.allow_for_moving(&self.sample(handed, self.mode, Duration::ZERO)?, notify)?;
        self.forget_answers();
        Ok(true)
    }

    /// Runs the same module in another spelling. If that dies elsewhere under the same callers, the
    /// top frames say nothing about the bug, and those callers identify it from now on.
    pub fn widen(&mut self, respelled: &Candidate) -> Result<bool> {
        let is_signal = self.kind() == Some(Kind::Signal) && matches!(self.test, Test::SameFailure);
        if !is_signal || !self.common_callers.is_empty() {
            return Ok(false);
        }
        let (expected, options) = (&self.failure.signature, self.run_options(self.mode));
        let outcome = self.tools.harness.run_with(&respelled.command, &respelled.body.print(), &options)?;
        let found = outcome.verdict.signature().filter(|found| expected.matches(found, Strictness::Message));
        let callers =
            top_windows(expected.trace()).find(|callers| found.is_some_and(|found| has(found, callers)));
        self.common_callers = callers.unwrap_or_default().to_vec();
        self.forget_answers();
        Ok(!self.common_callers.is_empty())
    }
}

fn top_windows(frames: &[Frame]) -> impl Iterator<Item = &[Frame]> {
    frames.windows(CALLERS).take(LOOSE_FRAMES + 1)
}

fn has(signature: &Signature, callers: &[Frame]) -> bool {
    top_windows(signature.trace()).any(|window| window.iter().zip(callers).all(|(a, b)| a.is_same_place(b)))
}
