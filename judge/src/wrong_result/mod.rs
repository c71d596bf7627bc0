//! Keeps "the reference runs to its end, and the command prints something else or does not", on a program
//! whose behaviour is defined.
//!
//! The interpreter says of each candidate whether it is defined. Where it cannot run the input, finding that out
//! takes more runs, so the search asks at checkpoints, and goes back if it is not.

mod choice;
mod definedness;
mod divergence;
mod first_runs;
mod guilty;
mod header;
mod interpreted;
mod limits;
mod reference;
mod runs;
mod variants;

use std::sync::Arc;

use harness::{Cancel, Command, Kind, Mode, RunOptions, Signature, Tolerance};
use parking_lot::Mutex;

pub use choice::as_wrong_result;
pub use interpreted::exact_output;
pub use runs::{ONLY_AFTER_CHANGES, printed_by};

use crate::candidate::Candidate;
use crate::error::Result;
use crate::limits::within;
use crate::tools::Tools;
use crate::{Answer, Failure};
pub(crate) use divergence::Divergence;
use interpreted::Interpreted;
use limits::TimeLimits;
pub(crate) use runs::Run;
use runs::{Lowered, Runs};

/// What a judge knows of a wrong result. A search tells it how much has to stay as it is.
pub struct WrongResult {
    tolerance: Tolerance,
    /// The user's reference.
    given: Command,
    /// The one that says what is right while the case's own is cut down.
    trusted: Command,
    /// The input's.
    divergence: Divergence,
    tested_limits: TimeLimits,
    reference_limits: TimeLimits,
    runs: Runs,
    /// Lowerings that were found for modules which the trusted reference cannot run.
    plain_references: Mutex<Vec<Command>>,
    /// The runs of the last case that passed all checks. Another spelling of it has the very same.
    checked_runs: Mutex<Option<[Arc<Run>; 2]>>,
    mode: Mode,
    /// Whether candidates are checked for undefined behaviour as they are judged.
    checks_each: bool,
    /// Whether that, and each checkpoint, takes all the runs that the result does.
    is_thorough: bool,
    /// Whether a candidate must show the input's very wrong value. Until a pass is blamed, that is all
    /// that tells one miscompilation from another.
    keeps_value: bool,
    /// A candidate that this pass leaves as it is has lost the bug.
    guilty_pass: Option<String>,
    /// What the interpreter says of the input.
    interpreted: Interpreted,
    /// Whether the reference prints for the input what the interpreter does.
    is_reference_right: bool,
    /// Whether the command prints the same on every run. It does not if the pass loses a store.
    is_steady: bool,
}

/// The runs of the command and of the reference, or the answer that makes them needless.
type BothRuns = std::result::Result<(Arc<Run>, Arc<Run>), Answer>;

impl WrongResult {
    /// Whether the interpreter runs each candidate, and so sees an index that is out of bounds.
    pub fn has_checks(&self) -> bool {
        matches!(self.interpreted, Interpreted::Defined { .. })
    }

    /// Whether an `*-opt` lowers the program. If not, each run is a whole compile, which takes no checks.
    pub fn runs_are_cheap(&self, tools: &Tools) -> bool {
        has_opt(tools, &self.trusted)
    }

    /// From now on `reference` says what is right; or with `None`, the user's does again.
    pub fn trust(&mut self, reference: Option<Command>) -> &Command {
        self.trusted = reference.unwrap_or_else(|| self.given.clone());
        &self.trusted
    }

    /// Gives what held before.
    pub(crate) fn check_each_candidate(&mut self, is_wanted: bool) -> bool {
        std::mem::replace(&mut self.checks_each, is_wanted)
    }

    /// From now on each candidate takes all the checks that a result does.
    pub fn check_each_candidate_thoroughly(&mut self) {
        (self.checks_each, self.is_thorough) = (true, true);
    }

    pub(crate) fn give_up_shortcuts(&mut self) {
        self.check_each_candidate_thoroughly();
        (self.mode, self.runs) = (Mode::Plain, Runs::default());
    }

    /// With the highest limits that any run may have.
    fn options(&self, tools: &Tools, cancel: &Cancel) -> RunOptions {
        RunOptions { mode: self.mode, cancel: cancel.clone(), ..tools.measuring_options() }
    }

    /// From now on a candidate must show the input's very wrong value, if that is steady.
    pub fn keep_the_value(&mut self) {
        self.keeps_value = self.is_steady;
    }

    /// Keeps any wrong value from now on, for as long as `pass` has something to do.
    pub fn blame(&mut self, pass: Option<&str>) {
        (self.keeps_value, self.guilty_pass) = (false, pass.map(String::from));
    }

    /// Whether `candidate`, an edit of `best`, goes wrong.
    pub(crate) fn answer_for_edit(
        &self,
        tools: &Tools,
        candidate: &Candidate,
        module: &[u8],
        best: &Candidate,
        cancel: &Cancel,
    ) -> Result<Answer> {
        if !self.runs_are_cheap(tools) {
            // A shorter reference is not worth a compile.
            if candidate.reference != best.reference {
                return Ok(Answer::Absent);
            }
            // Most edits that fail do not even verify.
            if candidate.module().is_some()
                && let Some(rejection) = tools.rejection_of(&candidate.command, module)?
            {
                return Ok(Answer::Another(rejection));
            }
        }
        let (tested, reference) = match self.run_both(tools, candidate, module, cancel)? {
            Ok(runs) => runs,
            Err(answer) => return Ok(answer),
        };
        let Some(divergence) = self.divergence_of(&tested, &reference) else {
            return Ok(self.answer_in(&tested, &reference));
        };
        let mut is_kept = if self.keeps_value {
            self.divergence.is_same_as(&divergence)
        } else {
            self.divergence.is_like(&divergence)
        };
        // Without a flag or a pass, a command may compute something else. It has to put out what it did.
        if is_kept && !candidate.commands().eq(best.commands()) {
            let before = self.run_both(tools, best, &best.body.print(), cancel)?;
            is_kept = before.is_ok_and(|(tested_before, reference_before)| {
                self.agree(&reference, &reference_before)
                    && (!self.is_steady || self.agree(&tested, &tested_before))
            });
        }
        if is_kept && let Some(objection) = self.objection_to(tools, candidate, &reference)? {
            return Ok(objection);
        }
        if is_kept && self.checks_each && !self.seems_defined(tools, candidate, cancel)? {
            return Ok(Answer::Undefined("its output depends on memory that it never wrote".into()));
        }
        Ok(if is_kept { Answer::Same } else { Answer::Absent })
    }

    /// The runs of the command and of the reference, unless the passes alone settle the matter.
    fn run_both(&self, tools: &Tools, case: &Candidate, module: &[u8], cancel: &Cancel) -> Result<BothRuns> {
        let reference = self.reference_of(case);
        let lower = |command, pass, limits: TimeLimits, cancel: &Cancel| {
            self.runs.lower(
                tools,
                command,
                module,
                pass,
                &within(limits.lowering, &self.options(tools, cancel)),
            )
        };
        let lowered = unless_settled(
            cancel,
            |cancel| {
                Ok(match lower(&case.command, self.guilty_pass.as_deref(), self.tested_limits, cancel)? {
                    Ok(program) if program.is_untouched => Err(Answer::Absent),
                    lowered => lowered.map_err(|run| Answer::otherwise(&run.outcome.verdict)),
                })
            },
            |cancel| lower(reference, None, self.reference_limits, cancel),
        )?;
        let (tested, reference) = match lowered {
            Ok((tested, Ok(reference))) if tested.is_same_as(&reference) => {
                return Ok(Err(Answer::Absent));
            }
            Ok((tested, Ok(reference))) => (tested, reference),
            Ok((_, Err(run))) => return Ok(Err(Answer::otherwise(&run.outcome.verdict))),
            Err(answer) => return Ok(Err(answer)),
        };
        let execute = |program, limits: TimeLimits, cancel: &Cancel| {
            self.runs.execute(tools, program, &within(limits.running, &self.options(tools, cancel)))
        };
        unless_settled(
            cancel,
            |cancel| {
                let run = execute(&tested, self.tested_limits, cancel)?;
                Ok(match (&self.divergence, run.output(), run.death()) {
                    (Divergence::Differs(_), Some(_), _) | (Divergence::Dies(_), _, Some(_)) => Ok(run),
                    _ => Err(Answer::otherwise(&run.outcome.verdict)),
                })
            },
            |cancel| execute(&reference, self.reference_limits, cancel),
        )
    }

    /// That of `case`, or else the trusted one.
    pub fn reference_of<'a>(&'a self, case: &'a Candidate) -> &'a Command {
        case.reference.as_ref().unwrap_or(&self.trusted)
    }

    fn run(
        &self,
        tools: &Tools,
        command: &Command,
        module: &[u8],
        limits: TimeLimits,
        cancel: &Cancel,
    ) -> Result<Arc<Run>> {
        let options = self.options(tools, cancel);
        let lowered: Lowered =
            self.runs.lower(tools, command, module, None, &within(limits.lowering, &options))?;
        lowered
            .map_or_else(Ok, |program| self.runs.execute(tools, &program, &within(limits.running, &options)))
    }

    fn divergence_of(&self, tested: &Run, reference: &Run) -> Option<Divergence> {
        Divergence::of(tested, reference, self.tolerance)
    }

    fn agree(&self, one: &Run, other: &Run) -> bool {
        one.agrees_with(other, self.tolerance)
    }

    /// What `tested` shows, beside a run of the reference.
    fn answer_in(&self, tested: &Run, reference: &Run) -> Answer {
        match self.divergence_of(tested, reference) {
            Some(divergence) if self.divergence.is_like(&divergence) => Answer::Same,
            Some(other @ Divergence::Differs(_)) => {
                Answer::Another(Signature::new(Kind::WrongResult, "", &other.to_string()))
            }
            _ if reference.output().is_none() => Answer::otherwise(&reference.outcome.verdict),
            _ => Answer::otherwise(&tested.outcome.verdict),
        }
    }

    /// Whether `command` goes wrong on a module that means what the case's does.
    pub(crate) fn answer(
        &self,
        tools: &Tools,
        command: &Command,
        module: &[u8],
        failure: &Failure,
    ) -> Result<Answer> {
        let [_, reference] = failure.runs.as_ref().expect("a wrong result has its first runs");
        let tested = self.run(tools, command, module, self.probe_limits(), &tools.cancel)?;
        Ok(self.answer_in(&tested, reference))
    }

    fn probe_limits(&self) -> TimeLimits {
        self.tested_limits.or(self.reference_limits).times(4)
    }

    /// Whether the two commands, run whole as a shell would and with all the time that they may have, still
    /// differ on a defined program.
    pub(crate) fn confirms(&self, tools: &Tools, case: &Candidate) -> Result<bool> {
        let module = case.body.print();
        let run = |command, limits: TimeLimits| {
            let time = tools.options().limits.time.max(limits.lowering).max(limits.running);
            let options =
                RunOptions { mode: Mode::Plain, ..within(time, &self.options(tools, &tools.cancel)) };
            Run::afresh(tools, command, &module, &options)
        };
        let (tested, reference) = rayon::join(
            || run(&case.command, self.tested_limits),
            || run(self.reference_of(case), self.reference_limits),
        );
        let (tested, reference) = (tested?, reference?);
        let is_wrong = self.answer_in(&tested, &reference) == Answer::Same;
        let repeats = |(earlier, right): (Arc<Run>, Arc<Run>)| {
            self.agree(&reference, &right) && (!self.is_steady || self.agree(&tested, &earlier))
        };
        Ok(is_wrong
            && self.run_both(tools, case, &module, &tools.cancel)?.is_ok_and(repeats)
            && self.is_defined(tools, case, &tools.cancel)?)
    }
}

fn has_opt(tools: &Tools, command: &Command) -> bool {
    command.stages.iter().any(|stage| tools.compilers.is_opt(stage))
}

/// Runs both at once if a thread is free. The second is cancelled, or never starts, if the first gives an answer.
fn unless_settled<A: Send, B: Send>(
    cancel: &Cancel,
    first: impl FnOnce(&Cancel) -> Result<std::result::Result<A, Answer>> + Send,
    second: impl FnOnce(&Cancel) -> Result<B> + Send,
) -> Result<std::result::Result<(A, B), Answer>> {
    let own = cancel.child();
    let first = || {
        let result = first(cancel);
        if !matches!(result, Ok(Ok(_))) {
            own.cancel();
        }
        result
    };
    let (first, second) = rayon::join(first, || second(&own));
    Ok(match first? {
        Ok(first) => Ok((first, second?)),
        Err(answer) => Err(answer),
    })
}
