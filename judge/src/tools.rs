//! What the user's tools can do for us, apart from failing.

use std::time::Duration;

use harness::{
    Cancel, Case, Command, Compilers, GENERIC_FORM, Harness, Outcome, RunOptions, Signature, Stage,
};
use ir::Module;

use crate::error::{Error, Result};
use crate::{Failure, is_small};

/// The programs of one case, and the limits that they run under.
pub struct Tools<'a> {
    /// Runs them.
    pub harness: &'a Harness,
    /// Stops them.
    pub cancel: Cancel,
    /// Their passes and flags.
    pub compilers: Compilers,
    /// Prints and verifies IR. It has the module's file as its last argument.
    pub printer: Option<Stage>,
    /// That of each compiler when we met it.
    fingerprints: Vec<String>,
    /// How long a stage may run before it counts as a hang.
    time_limit: Duration,
    /// Whether the user or the case has said so.
    is_limit_chosen: bool,
}

impl<'a> Tools<'a> {
    /// With no program known yet.
    pub fn new(harness: &'a Harness, cancel: Cancel) -> Self {
        let time_limit = harness.options().limits.time;
        let is_limit_chosen = harness.measuring_options().limits.time == time_limit;
        Self {
            harness,
            cancel,
            compilers: Compilers::default(),
            printer: None,
            fingerprints: Vec::new(),
            time_limit,
            is_limit_chosen,
        }
    }

    pub(crate) fn of(case: &Case, harness: &'a Harness, cancel: Cancel) -> Result<Self> {
        let mut tools = Self::new(harness, cancel);
        [&case.command]
            .into_iter()
            .chain(&case.reference)
            .try_for_each(|command| tools.learn_passes(command))?;
        Ok(tools)
    }

    /// Asks each program of `command` for its passes.
    pub fn learn_passes(&mut self, command: &Command) -> Result<()> {
        self.compilers.learn(command, self.harness)?;
        let new = self.compilers.iter().skip(self.fingerprints.len());
        self.fingerprints.extend(new.map(harness::Compiler::fingerprint));
        Ok(())
    }

    /// Runs of two builds cannot be compared.
    pub fn check_that_none_was_rebuilt(&self) -> Result<()> {
        match self.compilers.iter().zip(&self.fingerprints).find(|(now, then)| now.fingerprint() != **then) {
            Some((compiler, _)) => Err(Error::ToolChanged(compiler.tool().program.clone())),
            None => Ok(()),
        }
    }

    /// At the full limits.
    pub fn options(&self) -> RunOptions {
        let mut options = RunOptions { cancel: self.cancel.clone(), ..self.harness.options() };
        options.limits.time = self.time_limit;
        options
    }

    /// For first runs, which may take as long as they like unless a limit was chosen.
    pub(crate) fn measuring_options(&self) -> RunOptions {
        let unhurried = RunOptions { cancel: self.cancel.clone(), ..self.harness.measuring_options() };
        if self.is_limit_chosen { self.options() } else { unhurried }
    }

    pub(crate) fn chosen_time_limit(&self) -> Option<Duration> {
        self.is_limit_chosen.then_some(self.time_limit)
    }

    pub(crate) fn limit_time(&mut self, time: Duration) {
        (self.time_limit, self.is_limit_chosen) = (time, true);
    }

    /// Raises a time limit that nobody chose.
    pub(crate) fn allow_time(&mut self, time: Duration) {
        if !self.is_limit_chosen {
            self.time_limit = self.time_limit.max(time);
        }
    }

    /// The limit that was stored with a case holds unless the user has chosen another.
    pub(crate) fn adopt_time_limit_of(&mut self, failure: &Failure) {
        if let Some(time) = failure.time_limit.filter(|_| !self.is_limit_chosen) {
            self.limit_time(time);
        }
    }

    /// Whether `case` should take hardly longer than its tools take to start.
    pub(crate) fn should_be_quick(&self, case: &Case) -> bool {
        is_small(case) && case.command.stages.iter().all(|stage| self.compilers.is_opt(stage))
    }

    /// How the printer turns `module` down, if it does when it has only the flags that `command` has.
    pub(crate) fn rejection_of(&self, command: &Command, module: &[u8]) -> Result<Option<Signature>> {
        let Some(mut printer) = self.printer.clone() else { return Ok(None) };
        let first = &command.stages[0];
        if first.program == printer.program {
            // The command may have lost a flag that it needs to read the module.
            for flag in printer.flags(self.compilers.catalog(first)).into_iter().rev() {
                let word = &printer.arguments[flag.start];
                if !first.arguments.contains(word) && !harness::AS_OPT.contains(&word.as_str()) {
                    printer.arguments.drain(flag);
                }
            }
        }
        printer.prepend_flags([GENERIC_FORM]);
        Ok(self.harness.run_with(&printer.into(), module, &self.options())?.verdict.signature().cloned())
    }

    /// Keeps all that it prints.
    pub fn run(&self, command: &Command, module: &[u8]) -> Result<Outcome> {
        Ok(self.harness.run_with(command, module, &self.options().with_all_output())?)
    }

    /// The printer with more flags.
    pub fn printer_with(&self, flags: &[&str]) -> Option<Command> {
        let mut stage = self.printer.clone()?;
        stage.prepend_flags(flags.iter().copied());
        Some(stage.into())
    }

    /// What `command` prints, if it succeeds.
    pub fn output(&self, command: &Command, module: &[u8]) -> Result<Option<String>> {
        let outcome = self.run(command, module)?;
        Ok(String::from_utf8(outcome.stdout).ok().filter(|_| outcome.verdict.passed()))
    }

    /// The module that comes out of `command`, whose last stage is an `*-opt`.
    pub fn tree_after(&self, mut command: Command, module: &[u8]) -> Result<Option<Module>> {
        if let Some(last) = command.stages.last_mut() {
            last.print_to_stdout();
            last.arguments.retain(|word| word.trim_start_matches('-') != &GENERIC_FORM[2..]);
            last.arguments.push(GENERIC_FORM.into());
        }
        Ok(self.output(&command, module)?.and_then(|text| Module::parse(text).ok()))
    }
}
