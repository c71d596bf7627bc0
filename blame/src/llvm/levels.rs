//! A wrong result that only a level of optimization shows: `-opt-bisect-limit` finds the pass that brings it.

use harness::{Case, Command, Harness, Kind, Mode, RunOptions, Seen, Signature, narrow};

use super::HandOver;
use super::lines::{Lowered, piped};
use crate::{Result, pattern};

const ENTRY: &str = "entry_for_lli";

pub fn search(case: &Case, lowered: &Lowered, harness: &Harness) -> Result<Option<HandOver>> {
    let level = lowered.level().filter(|level| level != "-O0" && lowered.last.is_runner());
    let (Some(level), Some(opt), Some(lli), Some(reference)) =
        (level, &lowered.opt, lowered.llc.sibling("lli"), &case.reference)
    else {
        return Ok(None);
    };
    // A forked `lli` hangs.
    let options = RunOptions { mode: Mode::Plain, ..harness.options() };
    let (module, tolerance) = (with_entry(lowered), case.tolerance()?);
    let (_, right) = harness.run_for_output(reference, &case.module, &options)?;
    let libraries = lowered
        .last
        .values_of("shared-libs")
        .flat_map(|paths| paths.split(','))
        .map(|path| format!("--dlopen={path}"));
    let running: Vec<_> = libraries.chain([format!("--entry-function={ENTRY}")]).collect();
    let line = |in_opt: &[String], in_lli: &[String]| {
        piped(opt.stage(in_opt), lli.stage([in_lli, &running].concat()))
    };
    let look = |command: &Command| -> Result<(Seen, String)> {
        let (outcome, output) = harness.run_for_output(command, &module, &options)?;
        let is_wrong = tolerance.compare(&output, &right).difference().is_some();
        let is_rejected = outcome.verdict.signature().is_some_and(|it| !it.kind.is_death());
        Ok((if is_rejected { Seen::Unknown } else { is_wrong.into() }, outcome.stderr()))
    };
    let limited = |count: isize| vec![level.clone(), format!("-opt-bisect-limit={count}")];
    let in_opt = |count| line(&limited(count), &["-O0".into()]);
    let in_code_generator = |count| line(std::slice::from_ref(&level), &limited(count));
    for (tool, line) in [(opt, &in_opt as &dyn Fn(isize) -> Command), (&lli, &in_code_generator)] {
        let (seen, log) = look(&line(isize::from(i16::MAX) << 8))?;
        if seen != Seen::Present || look(&line(0))?.0 != Seen::Absent {
            continue;
        }
        let step = pattern(r"BISECT: running pass \(\d+\) (.+?) on ");
        let passes: Vec<_> = step.captures_iter(&log).map(|found| found[1].to_owned()).collect();
        let found = narrow(1..passes.len() + 1, |count| look(&line(count as isize)).map(|(seen, _)| seen))?;
        let Some(count) = found.first_present() else { continue };
        let signature = Signature::new(Kind::WrongResult, tool.base_name(), "");
        let case = Case { module, command: line(count as isize), reference: Some(line(count as isize - 1)) };
        return Ok(Some(HandOver::new(case, signature, Some(passes[count - 1].clone()), lowered)));
    }
    Ok(None)
}

/// With a function that does what the runner does: it calls the entry point, and prints what that returns.
fn with_entry(lowered: &Lowered) -> Vec<u8> {
    let name = lowered.last.entry_point().unwrap_or("main");
    let body = match lowered.last.values_of("entry-point-result").next().unwrap_or("f32") {
        "void" => format!("call void @\"{name}\"()"),
        result => {
            let (own, widening, wide) =
                if result == "f32" { ("float", "fpext", "double") } else { (result, "sext", "i128") };
            let printed = if result == "f32" { "double %wide" } else { "i64 %word" };
            let narrowing = if result == "f32" { "" } else { "%word = trunc i128 %wide to i64\n  " };
            format!(
                "%result = call {own} @\"{name}\"()\n  %wide = {widening} {own} %result to {wide}\n  {narrowing}call i32 (ptr, ...) @printf(ptr @{ENTRY}_format, {printed})"
            )
        }
    };
    let module = String::from_utf8_lossy(&lowered.module);
    let format = if body.contains("double") { "%.6e" } else { "%lld" };
    let printing = body.contains("@printf").then(|| {
        let declaration = if module.contains("@printf(") { "" } else { "declare i32 @printf(ptr, ...)\n" };
        format!("@{ENTRY}_format = private constant [6 x i8] c\"{format}\\0A\\00\"\n{declaration}")
    });
    format!(
        "{module}\n{}define i32 @{ENTRY}() noinline optnone {{\n  {body}\n  ret i32 0\n}}\n",
        printing.unwrap_or_default()
    )
    .into()
}
