//! Whether a wrong result is the compiler's fault, or the program has undefined behaviour.

use std::sync::Arc;

use harness::Cancel;

use super::interpreted::Interpreted;
use super::runs::Run;
use super::{WrongResult, unless_settled, variants};
use crate::Answer;
use crate::Notify;
use crate::candidate::Candidate;
use crate::error::{Error, Result, Transcript};
use crate::limits::within;
use crate::tools::Tools;

/// How much longer a program may take on a filled heap, or at `-O3`.
const CHECKING_FACTOR: u32 = 10;

/// Parts of the names of operations whose result has no defined contents.
const UNWRITTEN: [&str; 4] = ["alloc", "empty", "undef", "poison"];

/// The runs that look at one case from other sides.
struct Witnesses<'a> {
    kept: &'a WrongResult,
    tools: &'a Tools<'a>,
    case: &'a Candidate,
    module: &'a Arc<Vec<u8>>,
    /// The run of the case's own reference.
    reference: &'a Run,
}

impl Witnesses<'_> {
    /// Whether the program is defined, as far as runs of the trusted reference can tell.
    fn is_reference_steady(&self, cancel: &Cancel) -> Result<bool> {
        Ok(self.kept.has_checks()
            || (self.survives_filled_heap(cancel)? && self.survives_optimization(cancel)?))
    }

    fn survives_filled_heap(&self, cancel: &Cancel) -> Result<bool> {
        self.agrees(&variants::with_filled_heap(self.tools, &self.kept.trusted), self.module, cancel)
    }

    fn survives_optimization(&self, cancel: &Cancel) -> Result<bool> {
        let optimized = variants::optimized(self.tools, &self.kept.trusted);
        Ok(optimized == self.kept.trusted || self.agrees(&optimized, self.module, cancel)?)
    }

    fn agrees(&self, command: &harness::Command, module: &[u8], cancel: &Cancel) -> Result<bool> {
        let limits = self.kept.reference_limits.times(CHECKING_FACTOR);
        Ok(self.kept.agree(&*self.kept.run(self.tools, command, module, limits, cancel)?, self.reference))
    }

    fn run_command_on_filled_heap(&self, cancel: &Cancel) -> Result<Arc<Run>> {
        let Self { kept, tools, .. } = self;
        let (command, limits) = (variants::with_filled_heap(tools, &self.case.command), kept.tested_limits);
        let options = kept.options(tools, cancel);
        let lowering = within(limits.lowering, &options);
        let lowered =
            kept.runs.lower(tools, &command, self.module, kept.guilty_pass.as_deref(), &lowering)?;
        lowered
            .map_or_else(Ok, |program| kept.runs.execute(tools, &program, &within(limits.running, &options)))
    }
}

impl WrongResult {
    /// What the interpreter has against `case`, whose reference has run as `reference`.
    pub(super) fn objection_to(
        &self,
        tools: &Tools,
        case: &Candidate,
        reference: &Run,
    ) -> Result<Option<Answer>> {
        const LEAST_STEPS: u64 = 1_000_000;
        let steps = if let Interpreted::Defined { steps, .. } = self.interpreted { 4 * steps } else { 0 };
        let interpreted = Interpreted::of_case(tools, case, &self.trusted, steps + LEAST_STEPS)?;
        let is_reference_wrong = interpreted.agrees_with(reference, self.tolerance) == Some(false);
        Ok(match interpreted {
            Interpreted::Undefined(why) => Some(Answer::Undefined(why)),
            Interpreted::Unknown(why) if self.has_checks() => Some(Answer::Undefined(why)),
            _ => (self.is_reference_right && is_reference_wrong).then_some(Answer::Absent),
        })
    }

    /// Like [`WrongResult::is_defined`], with only the run that finds most.
    pub fn seems_defined(&self, tools: &Tools, case: &Candidate, cancel: &Cancel) -> Result<bool> {
        if self.is_thorough {
            return self.is_defined(tools, case, cancel);
        }
        if self.has_checks() {
            return Ok(true);
        }
        let module = &case.body.print();
        let Ok((_, reference)) = self.run_both(tools, case, module, cancel)? else { return Ok(false) };
        Witnesses { kept: self, tools, case, module, reference: &reference }.survives_filled_heap(cancel)
    }

    /// Whether a candidate that [goes wrong](Self::answer_for_edit) owes that to no undefined behaviour.
    pub fn is_defined(&self, tools: &Tools, case: &Candidate, cancel: &Cancel) -> Result<bool> {
        let module = &case.body.print();
        // Two more compiles would only look for reads of unwritten memory, and this program has none.
        let mentions = |word: &&str| memchr::memmem::find(module, word.as_bytes()).is_some();
        if !self.runs_are_cheap(tools)
            && case.reference.as_ref() == Some(&self.trusted)
            && !UNWRITTEN.iter().any(mentions)
        {
            return Ok(true);
        }
        let Ok((tested, reference)) = self.run_both(tools, case, module, cancel)? else { return Ok(false) };
        let is_checked =
            |runs: &[Arc<Run>; 2]| Arc::ptr_eq(&runs[0], &tested) && Arc::ptr_eq(&runs[1], &reference);
        if case.module().is_none() && self.checked_runs.lock().as_ref().is_some_and(is_checked) {
            return Ok(true);
        }
        if self.objection_to(tools, case, &reference)?.is_some() {
            return Ok(false);
        }
        let witnesses = Witnesses { kept: self, tools, case, module, reference: &reference };
        let is_still_wrong = |again: &Run| match self.is_steady {
            true => self.agree(again, &tested),
            false => self.divergence_of(again, &reference).is_some(),
        };
        let verdicts = unless_settled(
            cancel,
            |cancel| Ok(witnesses.is_reference_steady(cancel)?.then_some(()).ok_or(Answer::Absent)),
            |cancel| Ok(is_still_wrong(&*witnesses.run_command_on_filled_heap(cancel)?)),
        )?;
        let is_defined = verdicts == Ok(((), true));
        if is_defined {
            *self.checked_runs.lock() = Some([tested, reference]);
        }
        Ok(is_defined)
    }

    /// Finds out whether the input's own output is steady, and refuses it if it should be. On a large input this
    /// is dear, so it waits until something smaller has been unsteady.
    pub(crate) fn fit_checks_to(&mut self, tools: &Tools, input: &Candidate, notify: Notify) -> Result<()> {
        let (module, cancel) = (&input.body.print(), &tools.cancel);
        let reference = self.run(tools, self.reference_of(input), module, self.reference_limits, cancel)?;
        let tested = self.run(tools, &input.command, module, self.tested_limits, cancel)?;
        let witnesses = Witnesses { kept: self, tools, case: input, module, reference: &reference };
        let (is_reference_steady, again) = rayon::join(
            || witnesses.is_reference_steady(cancel),
            || witnesses.run_command_on_filled_heap(cancel),
        );
        let again = again?;
        let is_steady = self.agree(&again, &tested);
        // Only the interpreter can show that it is the pass, and not the program, that reads what was never written.
        let is_made_unsteady = self.has_checks() && self.divergence_of(&again, &reference).is_some();
        if !(is_reference_steady? && (is_steady || is_made_unsteady)) {
            let why =
                "the output changes from run to run, with the heap's contents or with the optimisation level";
            return Err(Error::Undefined(why.into(), Transcript::new(&self.trusted, &reference.outcome)));
        }
        if !is_steady {
            notify(
                "after the passes, and only then, the program's output depends on memory that it never wrote",
            );
        }
        self.keeps_value &= is_steady;
        self.is_steady = is_steady;
        Ok(())
    }
}
