//! Whether a wrong result is the compiler's fault, or the program has undefined behaviour.

use std::sync::Arc;

use harness::Cancel;

use super::runs::Run;
use super::{WrongResult, checks, unless_settled};
use crate::Answer;
use crate::Notify;
use crate::candidate::Candidate;
use crate::error::{Error, Result, Transcript};
use crate::limits::within;
use crate::tools::Tools;

/// How much longer a program may take with checks in it, or at `-O3`.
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
    /// Whether the trusted reference puts out the same with run-time checks in the program, on a filled heap.
    fn passes_checks(&self, cancel: &Cancel) -> Result<bool> {
        let Some(tree) = self.case.module().filter(|_| self.kept.has_checks) else {
            return self.survives_filled_heap(cancel);
        };
        let command =
            checks::with_filled_heap(self.tools, &checks::with_checks(self.tools, &self.kept.trusted));
        self.agrees(&command, checks::instrument(tree).to_string().as_bytes(), cancel)
    }

    fn survives_filled_heap(&self, cancel: &Cancel) -> Result<bool> {
        self.agrees(&checks::with_filled_heap(self.tools, &self.kept.trusted), self.module, cancel)
    }

    fn survives_optimization(&self, cancel: &Cancel) -> Result<bool> {
        let optimized = checks::optimized(self.tools, &self.kept.trusted);
        Ok(optimized == self.kept.trusted || self.agrees(&optimized, self.module, cancel)?)
    }

    fn agrees(&self, command: &harness::Command, module: &[u8], cancel: &Cancel) -> Result<bool> {
        let limits = self.kept.reference_limits.times(CHECKING_FACTOR);
        Ok(self.kept.agree(&*self.kept.run(self.tools, command, module, limits, cancel)?, self.reference))
    }

    fn run_command_on_filled_heap(&self, cancel: &Cancel) -> Result<Arc<Run>> {
        let Self { kept, tools, .. } = self;
        let (command, limits) = (checks::with_filled_heap(tools, &self.case.command), kept.tested_limits);
        let options = kept.options(tools, cancel);
        let lowering = within(limits.lowering, &options);
        let lowered =
            kept.runs.lower(tools, &command, self.module, kept.guilty_pass.as_deref(), &lowering)?;
        lowered
            .map_or_else(Ok, |program| kept.runs.execute(tools, &program, &within(limits.running, &options)))
    }
}

impl WrongResult {
    /// Like [`WrongResult::is_defined`], with only the run that finds most.
    pub fn seems_defined(&self, tools: &Tools, case: &Candidate, cancel: &Cancel) -> Result<bool> {
        if self.is_thorough {
            return self.is_defined(tools, case, cancel);
        }
        let module = &case.body.print();
        let Ok((_, reference)) = self.run_both(tools, case, module, cancel)? else { return Ok(false) };
        Witnesses { kept: self, tools, case, module, reference: &reference }.passes_checks(cancel)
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
        let witnesses = Witnesses { kept: self, tools, case, module, reference: &reference };
        let is_still_wrong = |again: &Run| match self.is_steady {
            true => self.agree(again, &tested),
            false => self.divergence_of(again, &reference).is_some(),
        };
        let verdicts = unless_settled(
            cancel,
            |cancel| Ok(witnesses.passes_checks(cancel)?.then_some(()).ok_or(Answer::Absent)),
            |cancel| {
                Ok(witnesses.survives_optimization(cancel)?
                    && is_still_wrong(&*witnesses.run_command_on_filled_heap(cancel)?))
            },
        )?;
        let is_defined = verdicts == Ok(((), true));
        if is_defined {
            *self.checked_runs.lock() = Some([tested, reference]);
        }
        Ok(is_defined)
    }

    /// Gives up the checks that the input itself does not pass, or refuses it. On a large input this is dear,
    /// so it waits until something smaller has failed them.
    pub(crate) fn fit_checks_to(&mut self, tools: &Tools, input: &Candidate, notify: Notify) -> Result<()> {
        let (module, cancel) = (&input.body.print(), &tools.cancel);
        let reference = self.run(tools, self.reference_of(input), module, self.reference_limits, cancel)?;
        let tested = self.run(tools, &input.command, module, self.tested_limits, cancel)?;
        let witnesses = Witnesses { kept: self, tools, case: input, module, reference: &reference };
        let (is_checked, (is_optimized, again)) = rayon::join(
            || witnesses.passes_checks(cancel),
            || {
                rayon::join(
                    || witnesses.survives_optimization(cancel),
                    || witnesses.run_command_on_filled_heap(cancel),
                )
            },
        );
        let (is_checked, again) = (is_checked?, again?);
        let is_steady = self.agree(&again, &tested);
        // Only checks can show that it is the pass, and not the program, that reads what was never written.
        let is_made_unsteady =
            is_checked && self.has_checks && self.divergence_of(&again, &reference).is_some();
        let is_sound = is_optimized?
            && (is_steady || is_made_unsteady)
            && (is_checked || witnesses.survives_filled_heap(cancel)?);
        if !is_sound {
            let why =
                "the output changes from run to run, with the heap's contents or with the optimisation level";
            return Err(Error::Undefined(why.into(), Transcript::new(&self.trusted, &reference.outcome)));
        }
        if !is_steady {
            notify(
                "after the passes, and only then, the program's output depends on memory that it never wrote",
            );
        }
        if !is_checked {
            notify(
                "the input does not run with checks for bounds, division and shifts: it has undefined behaviour, or the \
                 reference cannot lower them. Going on without; read the result with care",
            );
        }
        self.has_checks &= is_checked;
        self.keeps_value &= is_steady;
        self.is_steady = is_steady;
        Ok(())
    }
}
