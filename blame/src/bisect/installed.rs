//! The versions of a tool that are on PATH.

use std::collections::HashSet;

use harness::{Case, Compiler, Harness, Settings, Signature, Tool};

use super::releases::Releases;
use super::tester::{Fitted, Tester};
use super::{Bisection, Mark, Notify, Trial};
use crate::{Error, Result, pattern};

/// Tries every installed version of the case's first tool.
pub fn installed(case: &Case, settings: &Settings, notify: Notify) -> Result<Bisection> {
    let mut tester = Tester::new(settings, notify);
    let harness = tester.harness()?;
    let (tools, own) = versions(case, &harness)?;
    let names: Vec<_> = tools.iter().map(|tool| tool.program.clone()).collect();
    let advice = "Install other versions beside it, or use --pip PACKAGE or --git DIR --build COMMAND";
    if tools.len() == 1 {
        return Err(Error::Versions(format!(
            "{} is the only version of its kind on PATH\n{advice}",
            names[0]
        )));
    }
    let mark = if tester.learn(case)? { Mark::Bad } else { Mark::Good };
    tester.record(Trial { version: names[own].clone(), mark, detail: None });
    let fit = &mut |index: usize, _: &mut Tester| Ok(fit(case, &tools[index]));
    let mut releases = Releases { names, tester, fit };
    for index in (0..tools.len()).rev() {
        releases.mark(index)?;
    }
    releases.search([own].into_iter().chain((0..tools.len()).rev()), advice)
}

/// For a case that does not fail: the newest other installed version with which it does, and how. A version
/// that only turns it down does not count.
pub fn failing_elsewhere(case: &Case, settings: &Settings) -> Result<Option<(Tool, Signature)>> {
    let mut silent = |_: &str| {};
    let mut tester = Tester::new(settings, &mut silent);
    let harness = tester.harness()?;
    let (mut tools, own) = versions(case, &harness)?;
    tools.remove(own);
    for tool in tools.into_iter().rev() {
        if tester.try_version(&tool.program, fit(case, &tool))? == Mark::Bad {
            return Ok(tester.signature().map(|signature| (tool, signature.clone())));
        }
    }
    Ok(None)
}

/// Oldest first, and which of them is the case's own.
fn versions(case: &Case, harness: &Harness) -> Result<(Vec<Tool>, usize)> {
    let own = Tool::find(&case.command.stages[0].program)?;
    let mut seen = HashSet::new();
    let mut tools: Vec<_> = [own.clone()].into_iter().chain(Tool::all_versions(own.base_name())).collect();
    tools.retain(|tool| seen.insert(tool.fingerprint()));
    if tools.len() > 1 {
        tools.sort_by_cached_key(|tool| version(tool, harness));
    }
    let own = tools.iter().position(|tool| *tool == own).unwrap_or(0);
    Ok((tools, own))
}

/// The numbers that `--version` gives, or else those in the name. One with neither counts as the newest.
fn version(tool: &Tool, harness: &Harness) -> Vec<u64> {
    let said =
        Compiler::of_tool(tool, harness).and_then(|compiler| compiler.version(harness)).unwrap_or_default();
    let in_name = || Some(pattern(r"-(\d[\d.]*)$").captures(&tool.program)?.get(1)?.as_str());
    said.number().or_else(in_name).map_or(vec![u64::MAX], super::numbers)
}

/// With that version's runner, under whichever name it has there, and its libraries.
fn fit(case: &Case, tool: &Tool) -> Fitted {
    let fitted = intake::with_tool(&case.command, tool).and_then(|command| {
        let reference =
            case.reference.as_ref().map(|reference| intake::with_tool(reference, tool)).transpose()?;
        Ok(Case { command, reference, ..case.clone() })
    });
    match fitted {
        Ok(fitted) if fitted.command == case.command => Err("the command cannot be switched to it".into()),
        Ok(fitted) => Ok(fitted),
        Err(error) => Err(error.to_string().lines().next().unwrap_or_default().into()),
    }
}
