//! Failures that only some runs show: how often they do, and how many runs it takes to say that one is gone.

use std::time::{Duration, Instant};

use harness::{Case, Harness, Kind, Mode, Outcome, RunOptions};
use rayon::prelude::*;

use crate::error::Result;
use crate::{Answer, Candidate, Failure, Judge, Notify};

/// How often a case is run before it is said not to fail, or to find its rate.
const SAMPLES: usize = 20;
/// Sampling stops early, though not before a few runs, when it has taken this long.
const SAMPLING_TIME: Duration = Duration::from_secs(6);
const FEW_RUNS: usize = 4;
/// A user's script may take minutes, and is told at once when it says no.
const SAMPLING_TIME_FOR_A_SCRIPT: Duration = Duration::from_secs(2);

/// How bad it is to miss a flaky failure.
#[derive(Clone, Copy)]
pub enum Confidence {
    /// It only costs a search one step.
    Likely,
    /// It would be a wrong verdict.
    Sure,
}

impl Failure {
    /// Enough runs to see it.
    pub(crate) fn tries(&self, confidence: Confidence) -> usize {
        // A rate from twenty runs can be half as high again as the true one.
        let (rate, miss, most) = match confidence {
            Confidence::Likely => (self.rate, 0.05f64, 40.0),
            Confidence::Sure => (self.rate / 1.5, 0.001, 200.0),
        };
        if self.is_flaky() { (miss.ln() / (1.0 - rate).ln()).ceil().clamp(2.0, most) as usize } else { 1 }
    }

    /// Whether a build that has not shown it in so many runs does not have it. A read of bad memory does not
    /// end the same way every time, so a crash gets as many runs as it would to be established.
    pub(crate) fn is_acquitted_by(&self, runs: usize, taken: Duration) -> bool {
        runs >= self.tries(Confidence::Sure) && (!self.signature.kind.is_crash() || is_sampled(runs, taken))
    }
}

fn is_sampled(runs: usize, taken: Duration) -> bool {
    runs >= SAMPLES || (runs >= FEW_RUNS && taken >= SAMPLING_TIME)
}

/// The first plain run of `case` that fails. Or, after as many as it takes to say that none does, the last.
pub fn run_until_failure(case: &Case, harness: &Harness) -> harness::Result<Outcome> {
    let (start, options, mut runs) =
        (Instant::now(), RunOptions { mode: Mode::Plain, ..harness.options() }, 0);
    loop {
        let outcome = harness.run_with(&case.command, &case.module, &options)?;
        runs += 1;
        if !outcome.verdict.passed() || is_sampled(runs, start.elapsed()) {
            return Ok(outcome);
        }
    }
}

impl Judge<'_> {
    /// Asks again for as long as a flaky failure may only have been missed.
    pub(crate) fn repeat(&self, confidence: Confidence, ask: impl Fn() -> Result<Answer>) -> Result<Answer> {
        let mut answer = ask()?;
        for _ in 1..self.failure.tries(confidence) {
            let is_final = match &answer {
                Answer::Another(other) => other.kind == Kind::Diagnostic || other.kind.is_endless(),
                answer => *answer != Answer::Absent,
            };
            if is_final {
                break;
            }
            answer = ask()?;
        }
        Ok(answer)
    }

    /// How many runs it takes to be sure that the failure does not show.
    pub fn tries(&self) -> usize {
        self.failure.tries(Confidence::Sure)
    }

    /// Looks for flakiness that the first runs missed, on a case whose runs are cheap. True if it finds some.
    pub fn notice_flakiness(&mut self, case: &Candidate, notify: Notify) -> Result<bool> {
        let is_costly = self.kind().is_some_and(|kind| kind.is_endless() || kind == Kind::WrongResult);
        if self.failure.is_flaky() || is_costly || self.test.is_script() {
            return Ok(false);
        }
        let (start, mut runs) = (Instant::now(), Vec::new());
        while runs.len() < 2 * FEW_RUNS && start.elapsed() < SAMPLING_TIME {
            runs.extend(self.run_many(case, self.mode, 2)?);
        }
        self.allow_for_moving(&runs, notify)?;
        if self.share(&runs, self.mode)? < 1.0 {
            let rate = self.share(&self.sample(case, self.mode, Duration::ZERO)?, self.mode)?;
            self.set_rate(rate.clamp(0.05, 0.95), notify);
        }
        Ok(self.failure.is_flaky())
    }

    pub(crate) fn set_rate(&mut self, rate: f64, notify: Notify) {
        self.failure.rate = rate;
        if self.failure.is_flaky() {
            self.forget_answers();
            notify(&format!("the failure is flaky: {:.0}% of runs show it", 100.0 * rate));
        }
    }

    fn run_many(&self, case: &Candidate, mode: Mode, count: usize) -> Result<Vec<Outcome>> {
        let (module, options) = (case.body.print(), self.run_options(mode));
        let run = |_| Ok(self.tools.harness.run_with(&case.command, &module, &options)?);
        (0..count).into_par_iter().map(run).collect()
    }

    /// More runs of `case`, whose first ones have `taken` that long.
    pub(crate) fn sample(&self, case: &Candidate, mode: Mode, taken: Duration) -> Result<Vec<Outcome>> {
        let (start, mut samples) = (Instant::now(), Vec::new());
        let is_done = |runs| match self.test.is_script() {
            true => runs >= SAMPLES || 2 * taken + start.elapsed() >= SAMPLING_TIME_FOR_A_SCRIPT,
            false => is_sampled(runs, start.elapsed()) && runs >= self.tries(),
        };
        while !is_done(samples.len()) {
            samples.extend(self.run_many(case, mode, if self.test.is_script() { 1 } else { FEW_RUNS })?);
        }
        Ok(samples)
    }

    pub(crate) fn share(&self, samples: &[Outcome], mode: Mode) -> Result<f64> {
        let accepted = samples.iter().map(|sample| self.accepts(sample, mode).map(usize::from));
        Ok(accepted.sum::<Result<usize>>()? as f64 / samples.len() as f64)
    }
}
