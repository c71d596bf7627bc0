//! What an edit has to keep besides the failure, and the only ways in which a search changes the judge's mind.
//! Each forgets the answers that it makes stale.

use harness::{Kind, Mode, Outcome, Stage};

use crate::error::Result;
use crate::error_place::ErrorPlace;
use crate::phase::FailurePhase;
use crate::{Answer, Candidate, Judge, Notify, WrongResult};

/// What a judge was set up for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Verdict,
    /// More verdicts on a case that was just judged.
    Revisit,
    /// Its result will be confirmed, so answers may be quick rather than sure.
    Search,
}

#[derive(Default)]
pub struct Rules {
    pub purpose: Purpose,
    /// Whether the input verified, so that the result has to.
    pub input_verifies: bool,
    /// Verifies even the candidates whose failure already suggests that they are valid.
    pub is_careful: bool,
    /// Also asks that the failure survives the custom form. Verifiers let through some IR that cannot
    /// be printed and read back, such as a loop with no bounds, and that is not the user's bug.
    pub keeps_custom_form: bool,
    /// Whether the user's test must reject a candidate that was only parsed and printed. `None` until tried.
    pub needs_passes: Option<bool>,
    /// How often they have been loosened, or changed so that any answer may be another.
    pub revision: usize,
    pub error_place: Option<ErrorPlace>,
    /// The one that the input's error is about. Many errors, such as "op was not bufferized", fit any.
    pub operation: Option<String>,
    pub phase: Option<FailurePhase>,
}

impl Judge<'_> {
    /// Whether a tool has read and verified the input.
    pub fn input_verifies(&self) -> bool {
        self.rules.input_verifies
    }

    /// A tool has read and verified the input, so every result has to verify too.
    pub fn note_that_input_verifies(&mut self, printing: &Outcome) {
        self.limits.learn(printing);
        self.rules.input_verifies = true;
    }

    /// If it takes the passes to make the input's output match the user's test, it has to for every
    /// result. Otherwise the IR that they put out would do, with no pass at all.
    pub fn require_passes_if_input_does(&mut self, input: &Candidate) -> Result<()> {
        if self.test.reads_output() && self.rules.needs_passes.is_none() {
            self.rules.needs_passes = Some(!self.matches_untouched(input, &input.body.print())?);
            self.forget_same();
        }
        Ok(())
    }

    /// From now on the failure has to survive the custom form, if that of `best` does.
    pub fn require_custom_form_if_kept(&mut self, best: &Candidate) -> Result<()> {
        let is_one_run = self.over_bar.is_none() && self.wrong_result.is_none() && self.meaning.is_none();
        if !self.rules.keeps_custom_form && is_one_run && !self.test.is_script() && best.module().is_some() {
            let answer = self.answer_in_custom_form(best, &best.body.print(), &self.tools.cancel)?;
            self.rules.keeps_custom_form = answer == Answer::Same;
            self.forget_same();
        }
        Ok(())
    }

    /// For bulk cuts, where that check would double the cost. A script gets only the one form or the other.
    pub fn stop_requiring_custom_form(&mut self) {
        self.rules.keeps_custom_form &= self.test.is_script();
    }

    /// Gives a script the custom form of trees, as it is used to, or else the generic one. False for other tests.
    pub fn show_script_custom_form(&mut self, is_wanted: bool) -> bool {
        if self.test.is_script() {
            self.rules.keeps_custom_form = is_wanted;
        }
        self.test.is_script()
    }

    /// The lines of the input's error say nothing about a module that was printed anew.
    pub fn forget_error_place(&mut self) {
        self.rules.error_place = None;
    }

    /// The same failure counts in `opt` too, which runs the passes of the driver that failed.
    pub fn allow_failure_in(&mut self, opt: &Stage) {
        self.other_tool = Some(opt.name().into());
    }

    /// Does nothing, and gives `None`, unless a wrong result is being kept.
    pub fn change_wrong_result<T>(&mut self, change: impl FnOnce(&mut WrongResult) -> T) -> Option<T> {
        self.forget_answers();
        self.wrong_result.as_mut().map(change)
    }

    /// For a wrong result: gives up the checks that `input` does not pass. Fails if it has undefined behaviour.
    pub fn fit_checks_to(&mut self, input: &Candidate, notify: Notify) -> Result<()> {
        self.forget_answers();
        self.wrong_result.as_mut().map_or(Ok(()), |kept| kept.fit_checks_to(&self.tools, input, notify))
    }

    /// Whether each candidate for a wrong result is checked for undefined behaviour. Gives what held before.
    pub fn check_each_candidate(&mut self, is_wanted: bool) -> bool {
        self.forget_same();
        self.wrong_result.as_mut().is_some_and(|wrong_result| wrong_result.check_each_candidate(is_wanted))
    }

    /// Gives up the shortcut that let through a result which plain runs do not confirm. Says how.
    pub fn become_stricter(&mut self) -> &'static str {
        self.forget_answers();
        if matches!(self.kind(), Some(Kind::Hang | Kind::OutOfMemory)) {
            self.limits.raise();
            return "with higher limits for candidates";
        }
        self.rules.is_careful = true;
        self.change_wrong_result(WrongResult::give_up_shortcuts);
        self.mode = if self.mode == Mode::Fast { Mode::Plain } else { self.mode };
        "with plain runs, verifying each candidate"
    }

    /// It goes up whenever an edit that has failed might no longer.
    pub fn revision(&self) -> usize {
        self.rules.revision
    }

    pub(crate) fn forget_answers(&mut self) {
        self.rules.revision += 1;
        self.answers.get_mut().clear();
    }

    /// Speculations that were discarded must not pass by an older, looser rule.
    fn forget_same(&mut self) {
        self.answers.get_mut().retain(|_, answer| *answer != Answer::Same);
    }
}
