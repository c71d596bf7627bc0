//! Examples from the user's own compiler: every state of its pipelines.

use std::collections::HashSet;

use harness::{Case, Catalog, Compiler, GENERIC_FORM, Harness, Limits, RunOptions, Stage};
use ir::{Dump, Module, Pipeline};

use crate::verified::{MAX_BYTES, Verified};
use crate::{Error, Result};

const DUMP_FLAGS: [&str; 4] = [
    "mlir-print-ir-after-all",
    "mlir-print-ir-after-change",
    "mlir-print-ir-module-scope",
    "mlir-disable-threading",
];
/// Of a longer series, this many are taken at even distances.
const MAX_STATES: usize = 2000;

/// The modules that `compilations` start from and go through, as far as `opt` verifies them.
pub fn examples_from(compilations: &[Case], opt: &Compiler, harness: &Harness) -> Result<Vec<Module>> {
    let (mut states, mut seen) = (Vec::new(), HashSet::new());
    for case in compilations {
        let is_new = |state: &Vec<u8>| state.len() <= MAX_BYTES && seen.insert(blake3::hash(state));
        states.extend([case.module.to_vec()].into_iter().chain(states_of(case, harness)?).filter(is_new));
    }
    let (print, mut examples) = (opt.stage([GENERIC_FORM]).into(), Vec::new());
    for state in states.iter().step_by(states.len().div_ceil(MAX_STATES).max(1)) {
        let printed = harness.run(&print, state)?;
        let example = Verified::parse(&printed.stdout).filter(|_| printed.verdict.passed());
        examples.extend(example.map(|example| example.tree));
    }
    match examples.is_empty() {
        true => Err(Error::NoExamples { compilations: compilations.len() }),
        false => Ok(examples),
    }
}

/// The module after each pass of a compilation.
fn states_of(case: &Case, harness: &Harness) -> Result<Vec<Vec<u8>>> {
    if let [stage] = &case.command.stages[..] {
        let compiler = Compiler::of(stage, harness)?;
        if compiler.is_opt() && !compiler.catalog().has_flag(DUMP_FLAGS[0]) {
            return one_pass_at_a_time(&compiler, stage.pipeline(compiler.catalog()), &case.module, harness);
        }
    }
    Ok(Dump::all_in(&dumps_of(case, harness)?).map(|dump| dump.module.into()).collect())
}

/// For a tool that cannot dump, as Triton's bindings cannot. A pass that fails is left out.
fn one_pass_at_a_time(
    opt: &Compiler,
    pipeline: Pipeline,
    module: &[u8],
    harness: &Harness,
) -> Result<Vec<Vec<u8>>> {
    let mut states: Vec<Vec<u8>> = Vec::new();
    for pass in pipeline.passes {
        let command = opt.running(&Pipeline { passes: vec![pass] }).into();
        let before = states.last().map_or(module, Vec::as_slice);
        let outcome = harness.run_with(&command, before, &harness.options().with_all_output())?;
        states.extend(outcome.verdict.passed().then_some(outcome.stdout));
    }
    Ok(states)
}

/// What the compilation prints when it is asked for the module after each pass that changes it.
fn dumps_of(case: &Case, harness: &Harness) -> Result<String> {
    let mut command = case.command.clone();
    for stage in &mut command.stages {
        *stage = with_dumps(stage, Compiler::of(stage, harness)?.catalog());
    }
    // The dumps are hundreds of times the module's size.
    let options =
        RunOptions { limits: Limits::for_input(case.module.len() + (16 << 20)), ..harness.options() };
    Ok(harness.run_with(&command, &case.module, &options.with_all_output())?.stderr())
}

pub(crate) fn with_dumps(stage: &Stage, catalog: &Catalog) -> Stage {
    let is_given = |flag: &str| stage.arguments.iter().any(|word| word.trim_start_matches('-') == flag);
    let flags = DUMP_FLAGS.iter().filter(|flag| catalog.has_flag(flag) && !is_given(flag));
    let mut dumping = stage.clone();
    dumping.arguments.extend(flags.map(|flag| format!("--{flag}")));
    dumping
}
