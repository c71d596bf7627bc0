//! A failure that was seen, and the pass in which it first shows.

use std::borrow::Cow;

use harness::{
    Cancel, Case, Command, Compilers, FailingPass, GENERIC_FORM, Harness, Kind, RunOptions, Seen, Signature,
    Stage,
};
use judge::{Answer, Judge, Notify};

use crate::Result;

/// The failure of one case, ready to be looked into. Keep the case small: each answer takes dozens of runs.
pub struct FailingCase<'a> {
    /// The case as it was given.
    pub(crate) given: &'a Case,
    /// The same, with its passes in place of a named pipeline that fails.
    pub(crate) case: Cow<'a, Case>,
    pub(crate) harness: &'a Harness,
    pub(crate) judge: Judge<'a>,
    pub(crate) compilers: Compilers,
    /// With a time limit that suits this case, so that probes of a hang do not take the full one.
    pub(crate) options: RunOptions,
    pub(crate) failing: Option<FailingPass>,
}

impl<'a> FailingCase<'a> {
    /// Runs `case` and finds the pass that fails.
    pub fn open(case: &'a Case, harness: &'a Harness, notify: Notify) -> Result<Self> {
        Self::new(case, Judge::of(case, harness, notify)?).with_failing_pass()
    }

    /// Like [`FailingCase::open`], for a case that was just judged to fail with `signature`. `None` if it does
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
        Self {
            given: case,
            case: Cow::Borrowed(case),
            harness,
            compilers,
            options: judge.options(),
            judge,
            failing: None,
        }
    }

    fn with_failing_pass(mut self) -> Result<Self> {
        self.failing = self.judge.failing_pass(&self.given.clone().into())?;
        if let Some(FailingPass { pass, stage, .. }) = &self.failing
            && let Some(command) = pipeline::with_expanded(self.given, *stage, &pass.name, self.harness)?
            && (self.kind().is_endless() || self.run(&command, &self.given.module)? == Answer::Same)
        {
            let expanded = Case { command, ..self.given.clone() };
            if let Some(inner) = self.judge.failing_pass(&expanded.clone().into())? {
                (self.case, self.failing) = (Cow::Owned(expanded), Some(inner));
            }
        }
        Ok(self)
    }

    /// The name of the pass that fails. A named pipeline that cannot be spelled out still says what it is running.
    pub(crate) fn pass_name(&self) -> Result<Option<String>> {
        const FLAGS: [&str; 2] = ["--mlir-print-ir-before-all", crate::actions::ONE_THREAD];
        let Some(FailingPass { pass, command, .. }) = &self.failing else { return Ok(None) };
        let catalog = self.compilers.catalog(self.stage());
        let stops_there = self.kind() != Kind::WrongResult && !self.kind().is_endless();
        let mut inner = None;
        if stops_there && catalog.pass(&pass.name).is_some_and(|info| info.is_pipeline) {
            let mut command = command.clone();
            command
                .stages
                .last_mut()
                .into_iter()
                .for_each(|stage| stage.arguments.extend(FLAGS.map(String::from)));
            let run = self.harness.run_with(
                &command,
                &self.case.module,
                &self.options.clone().with_all_output(),
            )?;
            let is_same = self.judge.answer_in(&run) == Answer::Same;
            inner = ir::Dump::all_in(&run.stderr()).last().filter(|_| is_same).and_then(|dump| dump.pass);
        }
        Ok(Some(inner.unwrap_or_else(|| pass.clone()).name))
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
        Ok(self.judge.answer_for_state(module.as_bytes(), &self.case)?.into())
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
