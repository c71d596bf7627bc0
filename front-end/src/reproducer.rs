//! A program that was seen to fail, with what it takes to judge other versions of it.

use harness::{Harness, Mode, RunOptions, Settings, Signature, Stage};
use judge::{Answer, SourceJudge};

use crate::{Language, Program, Result};

/// A [`Program`] that shows a failure.
pub struct Reproducer {
    pub(crate) program: Program,
    /// As it was before it shrank, which is what a workaround has to hold for.
    pub(crate) whole: Program,
    pub(crate) harness: Harness,
    judge: SourceJudge,
}

impl Program {
    /// Runs it, for whatever failure it has. `None` if it has none.
    pub fn failing(self, settings: &Settings) -> Result<Option<Reproducer>> {
        self.judged(None, settings)
    }

    /// Runs it. `None` unless it shows the failure that has this signature in its case.
    pub fn showing(self, signature: &Signature, settings: &Settings) -> Result<Option<Reproducer>> {
        self.judged(Some(signature), settings)
    }

    fn judged(self, signature: Option<&Signature>, settings: &Settings) -> Result<Option<Reproducer>> {
        let harness = self.harness(settings)?;
        let first = self.run(&harness, settings.mode)?;
        let judge = SourceJudge::new(signature, &first);
        Ok(judge.map(|judge| Reproducer { whole: self.clone(), program: self, harness, judge }))
    }

    /// Python runs the user's functions again, and in versions that nobody wrote, so it is always confined.
    pub(crate) fn harness(&self, settings: &Settings) -> Result<Harness> {
        let mut settings = settings.clone();
        settings.input_name = format!("reproducer.{}", self.extension).into();
        if self.language == Language::Python && !settings.trust.is_full() {
            settings.trust = settings.trust.confining_all([&self.command].into_iter().chain(&self.compiler));
        }
        Ok(Harness::new(settings)?)
    }

    pub(crate) fn run(&self, harness: &Harness, mode: Mode) -> Result<harness::Outcome> {
        let stage = self.quick_stage().filter(|_| mode == Mode::Fast).unwrap_or_else(|| self.command.clone());
        let options = RunOptions { mode, ..harness.options() };
        Ok(harness.run_with(&stage.into(), self.text.as_bytes(), &options)?)
    }

    fn quick_stage(&self) -> Option<Stage> {
        match self.language {
            Language::Python => self.asking_host("run"),
            Language::Fortran => self.compiler.clone(),
        }
    }
}

impl Reproducer {
    /// The smallest version so far.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// The failure.
    pub fn signature(&self) -> &Signature {
        self.judge.signature()
    }

    /// How many runs were started.
    pub fn runs(&self) -> u64 {
        self.harness.runs()
    }

    /// What it prints on stderr when it is run as a person would. `None` if that does not show the failure.
    pub fn confirm(&self) -> Result<Option<String>> {
        let outcome = self.program.run(&self.harness, Mode::Plain)?;
        let folder = self.harness.scratch_folder().to_string_lossy().into_owned();
        let named = |word: &str| match word.find(&folder).zip(word.rfind("/input.")) {
            Some((start, end)) if start < end => {
                format!("{}repro{}", &word[..start], &word[end + "/input".len()..])
            }
            _ => word.to_owned(),
        };
        let is_same = self.answer_in(&outcome) == Answer::Same;
        Ok(is_same.then(|| outcome.stderr().split_inclusive([' ', '\n']).map(named).collect()))
    }

    pub(crate) fn answer(&self, candidate: &Program) -> Result<Answer> {
        let mode = self.harness.options().mode;
        Ok(self.judge.answer_in(&candidate.run(&self.harness, mode)?, mode))
    }

    /// For a run of another command than the first.
    pub(crate) fn answer_in(&self, outcome: &harness::Outcome) -> Answer {
        self.judge.answer_in(outcome, Mode::Plain)
    }

    pub(crate) fn shows(&self, text: &str) -> Result<bool> {
        Ok(self.answer(&self.program.with_text(text.into()))? == Answer::Same)
    }
}
