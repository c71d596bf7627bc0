//! The answer for an edit of the case. An edit can bring about a like failure for another reason, so it also
//! has to keep the [rules](crate::rules), and a search's result has to be confirmed by plain runs.

use harness::{Cancel, Command, Mode, Outcome, RunOptions, Signature};

use crate::error::Result;
use crate::error_place::ErrorPlace;
use crate::flakiness::Confidence;
use crate::{Answer, Body, Candidate, Judge};

impl Judge<'_> {
    /// Judges `candidate`, an edit of `best` that prints as `module`, at the quick limits, or recalls how it did.
    pub fn answer_for_edit(
        &self,
        candidate: &Candidate,
        module: &[u8],
        best: &Candidate,
        cancel: &Cancel,
    ) -> Result<Answer> {
        let is_custom = self.rules.keeps_custom_form && candidate.module().is_some();
        if is_custom && self.test.is_script() {
            return self.answer_in_custom_form(candidate, module, cancel);
        }
        let answer = self.recall_or(candidate, module, || match &self.wrong_result {
            Some(wrong_result) => wrong_result.answer_for_edit(&self.tools, candidate, module, best, cancel),
            None => self.answer_as_it_is(candidate, module, cancel),
        })?;
        if answer == Answer::Same && is_custom {
            self.answer_in_custom_form(candidate, module, cancel)
        } else {
            Ok(answer)
        }
    }

    fn recall_or(
        &self,
        candidate: &Candidate,
        module: &[u8],
        ask: impl FnOnce() -> Result<Answer>,
    ) -> Result<Answer> {
        let mut hasher = blake3::Hasher::new();
        for command in candidate.commands() {
            hasher.update(format!("{command}\n").as_bytes());
        }
        let key = hasher.update(module.trim_ascii_end()).finalize();
        if let Some(known) = self.answers.lock().get(&key) {
            return Ok(known.clone());
        }
        let answer = ask()?;
        self.answers.lock().insert(key, answer.clone());
        Ok(answer)
    }

    pub(crate) fn answer_in_custom_form(
        &self,
        candidate: &Candidate,
        module: &[u8],
        cancel: &Cancel,
    ) -> Result<Answer> {
        let Some(printer) = self.tools.printer_with(&[]) else { return Ok(Answer::Absent) };
        let printed = self.tools.run(&printer, module)?;
        if printed.verdict.passed() {
            self.recall_or(candidate, &printed.stdout, || {
                self.answer_as_it_is(candidate, &printed.stdout, cancel)
            })
        } else {
            Ok(Answer::otherwise(&printed.verdict))
        }
    }

    fn answer_as_it_is(&self, candidate: &Candidate, module: &[u8], cancel: &Cancel) -> Result<Answer> {
        let options = RunOptions {
            limits: self.limits.for_edits(),
            cancel: cancel.clone(),
            ..self.run_options(self.mode)
        };
        if let Some(meaning) = &self.meaning {
            return meaning.answer_for_edit(&self.tools, candidate, module, &options, self.rules.is_careful);
        }
        if let Some(over_bar) = &self.over_bar {
            return over_bar.answer_for_edit(&self.tools, &candidate.command, module, &options);
        }
        if self.is_dear(&candidate.command)
            && let Some(rejection) = self.rejection_of(&candidate.command, module)?
        {
            return Ok(Answer::Another(rejection));
        }
        let ask = || {
            let outcome = self.tools.harness.run_with(&candidate.command, module, &options)?;
            self.limits.learn(&outcome);
            let is_same = self.accepts(&outcome, self.mode)?
                && self.is_at_the_same_place(candidate, module, &outcome)
                && self
                    .rules
                    .operation
                    .as_deref()
                    .zip(outcome.operation_at_fault())
                    .is_none_or(|(a, b)| a == b)
                && self.is_in_phase(&candidate.command, &outcome);
            if is_same {
                self.answer_on_reading(candidate, module)
            } else {
                Ok(Answer::otherwise(&outcome.verdict))
            }
        };
        let answer = self.repeat(Confidence::Likely, ask)?;
        // One sighting would let the rate sink from edit to edit, until nothing more can be accepted or confirmed.
        if answer == Answer::Same && self.failure.is_flaky() {
            self.repeat(Confidence::Likely, ask)
        } else {
            Ok(answer)
        }
    }

    /// For a candidate whose run looks right: whether it got there through the passes, as the input did.
    fn answer_on_reading(&self, candidate: &Candidate, module: &[u8]) -> Result<Answer> {
        if (self.rules.is_careful || !self.is_past_verifier())
            && !self.is_dear(&candidate.command)
            && let Some(rejection) = self.rejection_of(&candidate.command, module)?
        {
            return Ok(Answer::Another(rejection));
        }
        let is_idle = self.rules.needs_passes == Some(true) && self.matches_untouched(candidate, module)?;
        Ok(if is_idle { Answer::Absent } else { Answer::Same })
    }

    /// Whether a run is worth saving by a check of the module. An `*-opt` makes that check first itself.
    fn is_dear(&self, command: &Command) -> bool {
        self.test.is_script()
            || (!self.tools.compilers.is_opt(&command.stages[0]) && self.limits.are_runs_slow())
    }

    /// Why `module` is less valid than the input, if it is.
    fn rejection_of(&self, command: &Command, module: &[u8]) -> Result<Option<Signature>> {
        if self.rules.input_verifies { self.tools.rejection_of(command, module) } else { Ok(None) }
    }

    pub(crate) fn is_in_phase(&self, command: &Command, run: &Outcome) -> bool {
        let is_handed_over = self.tools.compilers.is_opt(&command.stages[0]);
        is_handed_over || self.rules.phase.as_ref().is_none_or(|phase| phase.is_that_of(run))
    }

    fn is_at_the_same_place(&self, candidate: &Candidate, module: &[u8], outcome: &Outcome) -> bool {
        let applies = !self.rules.input_verifies && matches!(candidate.body, Body::Text(_));
        self.rules.error_place.as_ref().filter(|_| applies).is_none_or(|expected| {
            ErrorPlace::of(module, outcome).is_some_and(|found| expected.is_same_as(&found))
        })
    }

    /// Whether the user's test accepts the module when it is only parsed, and printed as the command prints.
    pub(crate) fn matches_untouched(&self, candidate: &Candidate, module: &[u8]) -> Result<bool> {
        let words = candidate.command.stages.last().into_iter().flat_map(|stage| &stage.arguments);
        let is_about_form = |word: &&str| word.contains("-mlir-print-") && !word.contains("-mlir-print-ir-");
        let flags: Vec<_> = words.map(String::as_str).filter(is_about_form).collect();
        let tools = &self.tools;
        let printed =
            tools.printer_with(&flags).map_or(Ok(None), |printer| tools.output(&printer, module))?;
        // Without a printer all that we could look at is source text, which error messages quote too.
        printed.map_or(Ok(false), |printed| self.accepts_output(printed.as_bytes()))
    }

    /// Whether plain runs at the full limits show the failure, on a module that is as valid as the input.
    pub fn confirms(&self, candidate: &Candidate) -> Result<bool> {
        let module = candidate.body.print();
        let (is_shown, rejection) = rayon::join(
            || self.is_shown_plainly(candidate, &module),
            || self.rejection_of(&candidate.command, &module),
        );
        Ok(is_shown? && rejection?.is_none())
    }

    fn is_shown_plainly(&self, candidate: &Candidate, module: &[u8]) -> Result<bool> {
        if let Some(wrong_result) = &self.wrong_result {
            return wrong_result.confirms(&self.tools, candidate);
        }
        if let Some(over_bar) = &self.over_bar {
            return Ok(over_bar.answer(&self.tools, &candidate.command, module)? == Answer::Same);
        }
        let mode = if self.mode == Mode::Fast { Mode::Plain } else { self.mode };
        if let Some(meaning) = &self.meaning {
            return Ok(
                meaning.answer(&self.tools, candidate, module, &self.run_options(mode))? == Answer::Same
            );
        }
        // A lucky pass must not throw the case away, so even a steady failure gets more tries.
        for _ in 0..self.failure.tries(Confidence::Sure).max(3) {
            let outcome = self.tools.harness.run_with(&candidate.command, module, &self.run_options(mode))?;
            if self.accepts(&outcome, mode)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
