//! A reference for a wrong result when the user gives none: the plainest lowering.

use harness::{Case, Command, Compiler, Harness, Join, Role, Stage, Tool};
use ir::Module;
use rayon::prelude::*;
use refinement::{Call, sample_calls, with_entry_point};

use crate::Notify;
use crate::error::{Error, Result, Transcript};
use crate::limits::within;
use crate::tools::Tools;

/// Gives `case` the plainest lowering as its reference, run by its own runner with no `-O` flag.
/// A command that stops before a runner is completed with a lowering of what it puts out. A module with
/// no entry point gets one, which calls its functions, other than the `settled` ones, and prints the results.
pub fn with_plain_reference(
    mut case: Case,
    harness: &Harness,
    opt: Option<&Tool>,
    settled: &[String],
    notify: Notify,
) -> std::result::Result<Case, Error> {
    let own = Tool::find(&case.command.stages[0].program)?.opt();
    let opt = opt.cloned().or(own).map_or_else(|| Tool::find("mlir-opt"), Ok)?;
    let mut entry = runner_of(&case.command).and_then(Stage::entry_point).map(String::from);
    let mut reference = match plain_lowering(harness, &opt, &case.module, entry.as_deref(), &case.command) {
        Err(missing @ Error::Lowering(pipeline::Error::NoEntryPoint { .. })) => {
            let added = add_entry_point(&mut case, entry, harness, &opt, settled, notify)?.ok_or(missing)?;
            entry = Some(added);
            plain_lowering(harness, &opt, &case.module, entry.as_deref(), &case.command)?
        }
        found => found?,
    };
    let ends_in_opt =
        |stage: &&mut Stage| Compiler::of(stage, harness).is_ok_and(|compiler| compiler.is_opt());
    if let Some(last) = case.command.stages.last_mut().filter(ends_in_opt) {
        last.print_to_stdout();
        complete(&mut case, entry.as_deref(), harness, &opt)?;
        reference = run_like(reference, &case.command);
    }
    Ok(Case { reference: Some(reference), ..case })
}

/// The plain lowering of `module`, run by the runner of `like` if that has one.
pub fn plain_lowering(
    harness: &Harness,
    opt: &Tool,
    module: &[u8],
    entry: Option<&str>,
    like: &Command,
) -> Result<Command> {
    let entry = entry.or_else(|| runner_of(like).and_then(Stage::entry_point));
    let cautious =
        pipeline::find_reference(harness, opt, module, entry).map(|lowering| run_like(lowering, like));
    // Copying each tensor before it is written can take a program past its limits.
    let copies = |command: &Command| command.to_string().contains("copy-before-write");
    match cautious {
        Ok(command) if !copies(&command) || harness.run(&command, module)?.verdict.passed() => Ok(command),
        Err(error @ pipeline::Error::NoEntryPoint { .. }) => Err(error.into()),
        _ => Ok(run_like(pipeline::find_lowering(harness, opt, module, entry)?, like)),
    }
}

pub fn runner_of(command: &Command) -> Option<&Stage> {
    command.stages.last().filter(|stage| Role::by_name(stage) == Role::Runner)
}

fn run_like(mut lowering: Command, like: &Command) -> Command {
    if let Some((theirs, ours)) = runner_of(like).zip(lowering.stages.last_mut()) {
        let mut piped = like.clone();
        piped.drop_leading_stages(like.stages.len() - 1);
        let is_kept =
            |word: &&String| *word != harness::INPUT && !word.trim_start_matches('-').starts_with('O');
        (ours.program, ours.arguments) =
            (theirs.program.clone(), piped.stages[0].arguments.iter().filter(is_kept).cloned().collect());
    }
    lowering
}

fn complete(case: &mut Case, entry: Option<&str>, harness: &Harness, opt: &Tool) -> Result<()> {
    let outcome =
        harness.run_with(&case.command, &case.module, &harness.measuring_options().with_all_output())?;
    if !outcome.verdict.passed() {
        return Err(Error::NoWrongResult(
            "the command fails",
            Transcript::new(&case.command, &outcome),
            "To reduce that failure, leave out --wrong-result.",
        ));
    }
    let Command { stages: mut rest } = pipeline::find_lowering(harness, opt, &outcome.stdout, entry)?;
    rest[0].arguments.retain(|word| word != harness::INPUT);
    rest[0].join = Join::Pipe;
    case.command.stages.extend(rest);
    Ok(())
}

/// Gives the name of the function that it added, if it could.
fn add_entry_point(
    case: &mut Case,
    wanted: Option<String>,
    harness: &Harness,
    opt: &Tool,
    settled: &[String],
    notify: Notify,
) -> Result<Option<String>> {
    let mut tools = Tools::new(harness, harness.options().cancel);
    tools.printer = Some(opt.stage([""; 0]));
    let Some(module) = parse(&tools, &case.module)? else { return Ok(None) };
    let is_free = |name: &String| module.ops().into_iter().all(|op| module[op].symbol() != Some(name));
    let name = match runner_of(&case.command) {
        Some(runner) if !runner.arguments.iter().any(|word| word.ends_with("void")) => return Ok(None),
        Some(_) => Some(wanted.unwrap_or("main".into())).filter(is_free),
        None => ["main", "call_all"].map(String::from).into_iter().find(is_free),
    };
    let Some(name) = name else { return Ok(None) };
    let users = module.symbol_users();
    let mut roots: Vec<_> =
        refinement::functions(&module).into_iter().map(|function| function.name).collect();
    roots.retain(|name| !settled.contains(name) && !users.contains_key(name.as_str()));
    let calls = calls_that_end(&tools, opt, &module, &name, sample_calls(&module, &roots))?;
    roots.retain(|name| calls.iter().all(|call| call.function != *name));
    if !roots.is_empty() {
        notify(&format!(
            "not called, for want of arguments that the JIT can run them on: @{}",
            roots.join(", @")
        ));
    }
    let Some(text) = with_entry_point(&module, &name, &calls).filter(|_| !calls.is_empty()) else {
        return Ok(None);
    };
    let printed = tools.output(&opt.stage([""; 0]).into(), text.as_bytes())?;
    let tolerance = case.tolerance()?;
    *case = Case { module: printed.unwrap_or(text).into_bytes(), ..case.clone() }.with_tolerance(tolerance);
    Ok(Some(name))
}

/// Those of `calls` that verify, and neither crash nor take long.
fn calls_that_end(
    tools: &Tools,
    opt: &Tool,
    module: &Module,
    name: &str,
    mut calls: Vec<Call>,
) -> Result<Vec<Call>> {
    const TIME_FOR_A_CALL: std::time::Duration = std::time::Duration::from_secs(2);
    let program = |tools: &Tools, calls: &[Call]| {
        with_entry_point(module, name, calls).map_or(Ok(None), |text| parse(tools, text.as_bytes()))
    };
    if program(tools, &calls)?.is_none() {
        calls = retain(calls, |call| Ok(program(tools, std::slice::from_ref(call))?.is_some()))?;
    }
    let Some(all) = program(tools, &calls)?.filter(|_| !calls.is_empty()) else { return Ok(Vec::new()) };
    let lowering = pipeline::find_lowering(tools.harness, opt, all.to_string().as_bytes(), Some(name))?;
    let run = |calls: &[Call]| -> Result<Option<harness::Outcome>> {
        let Some(program) = program(tools, calls)? else { return Ok(None) };
        let options = within(TIME_FOR_A_CALL, &tools.options());
        Ok(Some(tools.harness.run_with(&lowering, program.to_string().as_bytes(), &options)?))
    };
    let ends = |calls: &[Call]| Ok::<_, Error>(run(calls)?.is_some_and(|outcome| outcome.verdict.passed()));
    match run(&calls)? {
        // It is the program that fails, and not its lowering.
        Some(outcome) if !outcome.verdict.passed() && outcome.stages.len() == lowering.stages.len() => {
            retain(calls, |call| ends(std::slice::from_ref(call)))
        }
        _ => Ok(calls),
    }
}

fn retain(calls: Vec<Call>, is_kept: impl Fn(&Call) -> Result<bool> + Sync) -> Result<Vec<Call>> {
    calls
        .into_par_iter()
        .filter_map(|call| is_kept(&call).map(|kept| kept.then_some(call)).transpose())
        .collect()
}

fn parse(tools: &Tools, module: &[u8]) -> Result<Option<Module>> {
    tools.printer_with(&[]).map_or(Ok(None), |printer| tools.tree_after(printer, module))
}
