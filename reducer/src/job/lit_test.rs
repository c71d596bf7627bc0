//! A lit test that fails only its `FileCheck`. The checks are set aside while the module is reduced,
//! and the passes stay as they are: without them the check would fail for no reason.

use std::sync::Arc;

use harness::{Case, FailedCheck, Harness, Join, Stage};

use super::reduce_one_file;
use crate::error::Result;
use crate::{Observer, Options, Reduced, Size, reductions};
use judge::{KeptCheck, Test, directive};

const ALSO_EDIT_PASSES: [&str; 2] = ["delete-dialects", "descend-into-module"];

/// The case without its checks, with a command that prints to stdout, and the check that reads that.
fn split(case: &Case) -> Option<(Case, Stage)> {
    let (mut command, check) = case.command.split_check().filter(|_| case.reference.is_none())?;
    let mut check = Stage { stdin: None, ..check.clone() };
    if check.join == Join::Then {
        command.stages.last_mut()?.print_to_stdout();
        check.arguments.retain(|word| !word.contains("input-file") && !word.starts_with("%t"));
    }
    let code = str::from_utf8(&case.module).ok()?.lines();
    let code = code.map(|line| directive(line).map_or(line, |comment| &line[..line.len() - comment.len()]));
    Some((Case::new(code.flat_map(|line| [line, "\n"]).collect::<String>(), command), check))
}

/// `None` if `case` is no such test.
pub(super) fn reduce(
    case: &Case,
    harness: &Harness,
    options: &Options,
    observer: &dyn Observer,
) -> Result<Option<Reduced>> {
    let Some((bare, stage)) = split(case).filter(|_| matches!(options.test, Test::SameFailure)) else {
        return Ok(None);
    };
    let outcome = harness.run_with(&bare.command, &bare.module, &harness.options().with_all_output())?;
    let check = KeptCheck::find(stage, &String::from_utf8_lossy(&case.module), &outcome.stdout, harness)?;
    let Some(check) = check.filter(|_| outcome.verdict.passed()).map(Arc::new) else { return Ok(None) };
    let options = Options {
        test: Test::Check(check.clone()),
        skip: [&options.skip[..], &reductions::command_reductions(), &ALSO_EDIT_PASSES.map(String::from)]
            .concat(),
        resume: options.resume.as_ref().and_then(split).map(|(earlier, _)| earlier),
        ..options.clone()
    };
    let mut reduced = reduce_one_file(bare, harness, &options, &WithCheck { check: &check, observer })?;
    let Case { command, module, .. } = &mut reduced.case;
    check.attach(command, module);
    let outcome = harness.run(command, module)?;
    reduced.is_confirmed &= FailedCheck::of(&outcome).is_some();
    reduced.signature = outcome.verdict.signature().cloned();
    Ok(Some(reduced))
}

/// Shows the user the best so far as the lit test that it stands for.
struct WithCheck<'a> {
    check: &'a KeptCheck,
    observer: &'a dyn Observer,
}

impl Observer for WithCheck<'_> {
    fn started(&self, _: &str) {
        self.observer.started(&self.check.describe());
        self.observer.notice("only you know what the passes should print, so check that the result's CHECK lines still ought to hold");
    }

    fn notice(&self, message: &str) {
        self.observer.notice(message);
    }

    fn tried(&self) {
        self.observer.tried();
    }

    fn improved(&self, case: &Case, size: Size, reduction: &str) {
        let mut case = case.clone();
        self.check.attach(&mut case.command, &mut case.module);
        self.observer.improved(&case, size, reduction);
    }
}
