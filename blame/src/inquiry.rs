//! A failure that was seen, and the pass in which it first shows.

use harness::{
    Cancel, Case, Command, Compilers, FailingPass, GENERIC_FORM, Harness, Kind, RunOptions, Seen, Signature,
    Stage,
};
use judge::{Answer, Judge, Notify};

use crate::Result;

/// The failure of one case, ready to be looked into. Keep the case small: each answer takes dozens of runs.
pub struct Inquiry<'a> {
    pub(crate) case: &'a Case,
    pub(crate) harness: &'a Harness,
    pub(crate) judge: Judge<'a>,
    pub(crate) compilers: Compilers,
    /// With a time limit that suits this case, so that probes of a hang do not take the full one.
    pub(crate) options: RunOptions,
    pub(crate) failing: Option<FailingPass>,
}

impl<'a> Inquiry<'a> {
    /// Runs `case` and finds the pass that fails.
    pub fn open(case: &'a Case, harness: &'a Harness, notify: Notify) -> Result<Self> {
        Self::new(case, Judge::of(case, harness, notify)?).with_failing_pass()
    }

    /// Like [`Inquiry::open`], for a case that was just judged to fail with `signature`. `None` if it does
    /// not fail so now.
    pub fn reopen(
        case: &'a Case,
        signature: &Signature,
        harness: &'a Harness,
        cancel: Cancel,
    ) -> Result<Option<Self>> {
        let judge = Judge::again(case, signature, harness, cancel)?;
        judge.map(|judge| Self::new(case, judge).with_failing_pass()).transpose()
    }

    pub(crate) fn new(case: &'a Case, judge: Judge<'a>) -> Self {
        let (harness, compilers) = (judge.tools.harness, judge.tools.compilers.clone());
        Self { case, harness, compilers, options: judge.options(), judge, failing: None }
    }

    fn with_failing_pass(self) -> Result<Self> {
        Ok(Self { failing: self.judge.failing_pass(&self.case.clone().into())?, ..self })
    }

    /// What knows the failure.
    pub fn judge(&self) -> &Judge<'a> {
        &self.judge
    }

    pub(crate) fn signature(&self) -> &Signature {
        &self.judge.failure().signature
    }

    pub(crate) fn kind(&self) -> Kind {
        self.signature().kind
    }

    /// Whether the failure is there once `passes`, a command that ends in an `*-opt`, has run.
    pub(crate) fn shows(&self, passes: &Command, module: &[u8]) -> Result<Seen> {
        if self.kind() != Kind::WrongResult {
            return Ok(self.run(passes, module)?.into());
        }
        self.state_after(passes, module)?.map_or(Ok(Seen::Unknown), |state| self.computes_wrongly(&state))
    }

    /// Whether even the reference gets a wrong result from `module`.
    pub(crate) fn computes_wrongly(&self, module: &str) -> Result<Seen> {
        Ok(self.judge.answer_for_state(module.as_bytes(), self.case)?.into())
    }

    pub(crate) fn run(&self, command: &Command, module: &[u8]) -> Result<Answer> {
        Ok(self.judge.answer(command, module)?)
    }

    /// The module that `passes` leave, valid or not, in the generic form.
    pub(crate) fn state_after(&self, passes: &Command, module: &[u8]) -> Result<Option<String>> {
        let mut passes = passes.clone();
        if let Some(last) = passes.stages.last_mut() {
            last.print_to_stdout();
            last.arguments.extend([GENERIC_FORM, "--verify-each=false"].map(String::from));
        }
        self.printed_by(&passes, module)
    }

    pub(crate) fn printed_by(&self, command: &Command, module: &[u8]) -> Result<Option<String>> {
        let outcome = self.harness.run_with(command, module, &self.options.clone().with_all_output())?;
        Ok(String::from_utf8(outcome.stdout).ok().filter(|_| outcome.verdict.passed()))
    }

    /// The command, cut off before the pass of this index in that stage.
    pub(crate) fn before_pass(&self, stage: usize, index: usize) -> Command {
        self.cut(&self.case.command, stage, index)
    }

    pub(crate) fn cut(&self, command: &Command, stage: usize, index: usize) -> Command {
        let mut stages = command.stages[..=stage].to_vec();
        self.compilers.edit_pipeline(&mut stages[stage], |pipeline| pipeline.passes.truncate(index));
        Command { stages }
    }

    /// The index of the stage in which the command stopped, or for a wrong result the first.
    pub(crate) fn last_stage(&self) -> usize {
        self.judge.sighting().map_or(0, |sighting| sighting.stage)
    }

    /// The stage whose pass fails, or else the one in which the command stopped.
    pub(crate) fn stage(&self) -> &Stage {
        &self.case.command.stages[self.failing.as_ref().map_or(self.last_stage(), |failing| failing.stage)]
    }
}
