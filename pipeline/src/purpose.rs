//! What a command is for. A repair or a workaround that succeeds without doing that is none.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use harness::compare::Output;
use harness::{Case, Command, Compilers, GENERIC_FORM, Harness, Tolerance};
use ir::Pass;

use crate::opt::printed;
use crate::plan::{Placed, Plan};
use crate::snapshot::Snapshot;
use crate::{Error, Result, find_lowering};

/// Passes may reorder a sum, or bring another library's `exp`.
const ROUNDING: Tolerance = Tolerance { relative: 1e-3, absolute: 1e-5 };

/// The job of a case's command, as far as the command and the module tell it.
pub struct Purpose<'a> {
    harness: &'a Harness,
    case: &'a Case,
    /// The program under the plainest lowering, and what it prints, where there is one.
    plain: OnceCell<Option<(Command, Output)>>,
}

impl<'a> Purpose<'a> {
    /// Runs nothing yet.
    pub fn of(case: &'a Case, harness: &'a Harness) -> Self {
        Self { harness, case, plain: OnceCell::new() }
    }

    /// Whether `command`, which is the case's with other passes and succeeds, still does its job.
    pub fn is_served_by(&self, command: &Command) -> Result<bool> {
        let (harness, compilers) = (self.harness, Compilers::of(command, self.harness)?);
        let passes = |command: &Command| -> Vec<Pass> {
            command.stages.iter().flat_map(|stage| compilers.pipeline(stage).passes).collect()
        };
        let (left, mut dropped) = (passes(command), passes(&self.case.command));
        dropped.retain(|pass| left.iter().all(|other| other.name != pass.name));
        let case = Case::new(self.case.module.clone(), command.clone());
        let Some(plan) = Plan::of(harness, &case, &compilers, None, command.stages.len() - 1)? else {
            return Ok(!left.is_empty());
        };
        let modules = (plan.opts[0].load(&plan.source)?, printed(plan.run(&plan.passes, &[GENERIC_FORM])?));
        let (Ok(input), Ok(output)) = modules else { return Ok(!left.is_empty()) };
        // A later stage that takes the output has said that it is low enough.
        let is_lowered =
            plan.consumer().is_some() || !dropped.iter().any(|pass| is_still_needed(pass, &output));
        Ok(!left.is_empty()
            && is_lowered
            && !has_lost_program(&input, &output)
            && self.keeps_output(&plan, command, None)?)
    }

    /// Whether a `command` that runs the program prints what the plainest lowering does. `stdout` is that of a run.
    pub(crate) fn keeps_output(&self, plan: &Plan, command: &Command, stdout: Option<&[u8]>) -> Result<bool> {
        // A wrong result has a reference of its own.
        let is_run =
            self.case.reference.is_none() && command.stages.last().is_some_and(|stage| stage.is_runner());
        if is_run && self.plain.get().is_none() {
            let plain = self.run_plainly(plan, command)?;
            self.plain.get_or_init(|| plain);
        }
        let Some(Some((plain, expected))) = self.plain.get().filter(|_| is_run) else { return Ok(true) };
        let differs =
            |stdout: &[u8]| ROUNDING.compare(&Output::from_text(stdout), expected).difference().is_some();
        let differs_in =
            |command| -> Result<bool> { Ok(differs(&self.harness.run(command, &self.case.module)?.stdout)) };
        // A program that prints the time agrees with nothing.
        Ok(!stdout.map_or_else(|| differs_in(command), |stdout| Ok(differs(stdout)))? || differs_in(plain)?)
    }

    /// With the runner of `command`, which knows the entry point and the libraries.
    fn run_plainly(&self, plan: &Plan, command: &Command) -> Result<Option<(Command, Output)>> {
        let runner = command.stages.last().filter(|runner| runner.join == harness::Join::Pipe);
        let mut plain =
            match find_lowering(self.harness, plan.opts[0].compiler.tool(), &self.case.module, None) {
                Ok(plain) => plain,
                Err(Error::NoEntryPoint { closest, .. }) if runner.is_some() => *closest,
                Err(error @ Error::Harness(_)) => return Err(error),
                Err(_) => return Ok(None),
            };
        if let Some(runner) = runner {
            plain.stages.splice(1.., [runner.clone()]);
        }
        let outcome = self.harness.run(&plain, &self.case.module)?;
        Ok(outcome.verdict.passed().then(|| (plain, Output::from_text(&outcome.stdout))))
    }
}

/// Whether the module had something for others to call, and is now empty.
pub fn has_lost_program(input: &Snapshot, output: &Snapshot) -> bool {
    input.public_symbols() > 0 && output.ops().count() == 0
}

/// Whether a step has emptied the module, or taken a function from those who call it.
pub fn erases(before: &Snapshot, after: &Snapshot) -> bool {
    after.public_symbols() < before.public_symbols() || (after.ops().count() == 0 && before.ops().count() > 0)
}

/// Whether the name of a pass, or part of it, has that of the dialect.
fn mentions(pass: &str, dialect: &str) -> bool {
    format!("-{pass}-").contains(&format!("-{}-", dialect.replace('_', "-")))
}

/// Whether `pass` is a lowering, and `output` has not got past it by other means.
fn is_still_needed(pass: &Pass, output: &Snapshot) -> bool {
    let lowers = |word: &str| {
        ["to", "convert", "conversion"].contains(&word)
            || word.starts_with("lower")
            || word.starts_with("bufferiz")
    };
    let (source, target) = pass.name.split_once("-to-").unwrap_or((&pass.name, ""));
    let has = |part: &str| output.dialects().any(|dialect| mentions(part, dialect));
    pass.name.split('-').any(lowers) && (has(source) || !has(target))
}

/// The dialects that `pass` brought into a module and that are still in the `output`, though none of the
/// user's passes is named after them.
pub fn strays<'a>([before, after, output]: [&'a Snapshot; 3], users: &[Placed]) -> BTreeSet<&'a str> {
    let has = |module: &Snapshot, dialect: &str| module.dialects().any(|other| other == dialect);
    let is_asked_for = |dialect: &str| users.iter().any(|placed| mentions(&placed.pass.name, dialect));
    after
        .dialects()
        .filter(|dialect| !has(before, dialect) && has(output, dialect) && !is_asked_for(dialect))
        .collect()
}
