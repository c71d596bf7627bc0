//! The failing pass by itself, on the module that reaches it, with its patterns under our control.

use std::ops::Range;

use harness::{Command, Compiler, FailingPass, Kind, Outcome, Seen, Stage};
use ir::{Pass, Pipeline};

use super::{Detail, constants, exposure};
use crate::actions::{Log, ONE_THREAD, stop_after};
use crate::{FailingCase, Result};

/// No small case logs this much unless it hangs.
pub const WHOLE_LOG: u64 = 64 << 20;
/// For the debug counter: all attempts, with the same frames on the stack as when some are left out.
pub const ALL: usize = i64::MAX as usize;

/// A module that every tool can read, with a cast that folds away.
const FOLDABLE: &str = r#"%0 = "probe.source"() : () -> i1
%1 = "builtin.unrealized_conversion_cast"(%0) : (i1) -> i1
"probe.sink"(%1) : (i1) -> ()"#;

#[derive(Clone)]
pub struct IsolatedPass<'a> {
    pub subject: &'a FailingCase<'a>,
    pub detail: Detail,
    pub compiler: Compiler,
    /// The failing pass, after those before it if it does not fail on their printed result.
    pub passes: Vec<Pass>,
    pub module: Vec<u8>,
    /// How many attempts those earlier passes make.
    pub earlier: usize,
    /// Whether the module has hidden operations.
    hides: bool,
    /// Whether the reference is kept from folding.
    is_opaque: bool,
    folds: bool,
}

impl<'a> IsolatedPass<'a> {
    /// `None` if the failure does not show under our flags.
    pub fn set(subject: &'a FailingCase<'a>, failing: &FailingPass, detail: Detail) -> Result<Option<Self>> {
        let compiler = Compiler::of(subject.stage(), subject.harness)?;
        let passes = subject.compilers.pipeline(subject.stage()).passes;
        for first in [failing.index, 0].into_iter().take(1 + usize::from(failing.index > 0)) {
            let module = match (failing.stage, first) {
                (0, 0) => Some(subject.case.module.clone()),
                _ => subject
                    .state_after(&subject.before_pass(failing.stage, first), &subject.case.module)?
                    .map(String::into_bytes),
            };
            let Some(module) = module else { continue };
            let passes = passes[first..=failing.index].to_vec();
            let mut isolated = Self {
                subject,
                detail,
                compiler: compiler.clone(),
                passes,
                module,
                earlier: 0,
                hides: false,
                is_opaque: false,
                folds: true,
            };
            if isolated.shows(ALL)? == Seen::Present {
                if first < failing.index {
                    isolated.earlier = isolated.without_last_pass().log(WHOLE_LOG)?.0.attempts.len();
                }
                return Ok(Some(isolated));
            }
        }
        Ok(None)
    }

    pub fn pass(&self) -> &Pass {
        &self.passes[self.passes.len() - 1]
    }

    /// Whether the pass has an option of this name.
    pub fn has_option(&self, name: &str) -> bool {
        let pass = self.compiler.catalog().pass(&self.pass().name);
        pass.is_some_and(|pass| pass.options.iter().any(|option| option.name == name))
    }

    /// The pass alone, with more options, on `module`.
    pub fn with_options(&self, options: impl IntoIterator<Item = String>, module: &str) -> Self {
        let mut pass = self.pass().clone();
        pass.options.extend(options);
        self.with_pass(pass, module)
    }

    pub fn with_pass(&self, pass: Pass, module: &str) -> Self {
        Self { passes: vec![pass], module: module.into(), earlier: 0, ..self.clone() }
    }

    /// The pass alone, on a module with hidden operations.
    pub fn hiding(&self, module: &str) -> Self {
        Self { hides: true, ..self.with_pass(self.pass().clone(), module) }
    }

    /// The same, judged by a reference that is kept from folding.
    pub fn opaque(&self) -> Self {
        Self { is_opaque: true, ..self.clone() }
    }

    pub fn computes_wrongly(&self, module: &str) -> Result<Seen> {
        let subject = self.subject;
        let Some(reference) = subject.case.reference.as_ref().filter(|_| self.is_opaque) else {
            return subject.computes_wrongly(module);
        };
        if let Some(wrong) = subject.judge.wrong_result()
            && wrong.acquits(&subject.judge.tools, module.as_bytes(), &subject.case.module)?
        {
            return Ok(Seen::Absent);
        }
        let opaque = constants::behind_calls(module);
        let module = opaque.as_deref().unwrap_or(module);
        let unfolded = |command: &Command| -> Result<Seen> {
            let turn_off = |stage: &Stage| match subject.compilers.is_opt(stage) {
                true => subject.harness.without_folds(stage.clone()),
                false => stage.clone(),
            };
            let command = Command { stages: command.stages.iter().map(turn_off).collect() };
            Ok(subject.run(&command, module.as_bytes())?.into())
        };
        Ok(match unfolded(reference)? {
            // The command can lower what its passes make, but its patterns are suspects, so it can only acquit.
            Seen::Unknown if unfolded(&subject.case.command)? == Seen::Absent => Seen::Absent,
            Seen::Unknown => subject.computes_wrongly(module)?,
            seen => seen,
        })
    }

    /// The same with folding turned off. `None` if this build cannot be made to.
    pub fn without_folds(&self) -> Result<Option<Self>> {
        let unfolded = Self { folds: false, ..self.clone() };
        let probe = Self { passes: vec![Pass::named("canonicalize")], ..unfolded.hiding(FOLDABLE) };
        Ok(probe.state(0)?.is_some_and(|state| state.contains("conversion_cast")).then_some(unfolded))
    }

    fn without_last_pass(&self) -> Self {
        Self { passes: self.passes[..self.passes.len() - 1].to_vec(), ..self.clone() }
    }

    fn stage(&self) -> Stage {
        let mut stage = self.compiler.running(&Pipeline { passes: self.passes.clone() });
        stage.arguments.extend(self.hides.then(|| "--allow-unregistered-dialect".into()));
        if self.folds { stage } else { self.subject.harness.without_folds(stage) }
    }

    fn counted(&self, count: usize) -> Command {
        let mut stage = self.stage();
        stage.arguments.extend([ONE_THREAD.into(), stop_after(count)]);
        stage.into()
    }

    /// Whether the failure shows when only the first `count` attempts at patterns run.
    pub fn shows(&self, count: usize) -> Result<Seen> {
        match self.subject.kind() {
            Kind::WrongResult => {
                self.state(count)?.map_or(Ok(Seen::Unknown), |state| self.computes_wrongly(&state))
            }
            _ => self.subject.shows(&self.counted(count), &self.module),
        }
    }

    /// The module after `count` attempts, and the folds that follow them. Nothing in it is hidden.
    pub fn state(&self, count: usize) -> Result<Option<String>> {
        let state = self.subject.state_after(&self.counted(count), &self.module)?;
        Ok(state.map(|state| if self.hides { exposure::reveal(&state) } else { state }))
    }

    /// The module that reaches the pass.
    pub fn input(&self) -> Result<Option<String>> {
        self.without_last_pass().state(ALL)
    }

    pub fn log(&self, limit: u64) -> Result<(Log, Option<Outcome>)> {
        Log::of(&self.stage(), &self.module, limit, self.subject.harness, &self.subject.options)
    }

    /// The indices of the attempts in `log` that are the failing pass's.
    pub fn own(&self, log: &Log) -> Range<usize> {
        self.earlier.min(log.attempts.len())..log.attempts.len()
    }

    /// The module in the custom form, if it verifies.
    pub fn verified(&self, module: &str) -> Result<Option<String>> {
        self.subject.printed_by(&self.compiler.stage([""; 0]).into(), module.as_bytes())
    }

    /// The modules in the custom form. If one does not verify, all stay generic, for a diff between them.
    pub fn legible(&self, modules: [Option<String>; 2]) -> Result<[Option<String>; 2]> {
        let mut custom = modules.clone();
        for module in custom.iter_mut().flatten() {
            match self.verified(module)? {
                Some(printed) => *module = printed,
                None => return Ok(modules),
            }
        }
        Ok(custom)
    }
}
