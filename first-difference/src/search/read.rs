//! From the user's text to a model.

use harness::{Case, Command, Compiler, GENERIC_FORM, Harness, LOCATIONS, Mode, RunOptions, Stage};
use ir::Module;

use super::Options;
use crate::error::{Error, Result};
use crate::model::{Model, Outlet, take_locations};
use crate::run::runner;

/// The model, and the stage that printed it.
pub fn model(
    case: &Case,
    reference: &Command,
    harness: &Harness,
    options: &Options,
) -> Result<(Model, Stage)> {
    let is_text = !case.is_bytecode();
    if is_text && memchr::memmem::find(&case.module, b"tensor<").is_none() {
        return Err(Error::NoTensors);
    }
    let is_imported = case.comment(front_end::model::IMPORTED).is_some();
    // An importer's weights are as a tool prints them, so they need not pass through one.
    let weights_start = is_imported.then(|| memchr::memmem::find(&case.module, b"\n{-#")).flatten();
    let (program, weights) = case.module.split_at(weights_start.unwrap_or(case.module.len()));
    let (text, locations) =
        if is_text { take_locations(program) } else { (program.into(), Default::default()) };
    let run = RunOptions { mode: Mode::Plain, ..harness.measuring_options().with_all_output() };
    for command in [&case.command, reference] {
        for reader in Compiler::possible_readers(command, options.opt, harness)? {
            let mut printer = reader.clone();
            printer
                .arguments
                .extend([GENERIC_FORM].into_iter().chain(is_text.then_some(LOCATIONS)).map(String::from));
            let outcome = harness.run_with(&printer.into(), &text, &run)?;
            let printed = String::from_utf8(outcome.stdout).ok().filter(|_| outcome.verdict.passed());
            let Some(mut module) = printed.and_then(|printed| Module::parse(printed).ok()) else { continue };
            if !weights.is_empty() {
                module.resources = Some(String::from_utf8_lossy(weights.trim_ascii()).into_owned().into());
            }
            let entry = runner::entry_name(&case.command).or(runner::entry_name(reference));
            let is_observable = |model: &Model| {
                !model.observable_results().is_empty()
                    && (model.outlet == Outlet::Returns || model.arguments().is_empty())
            };
            let mut model =
                Model::new(module, entry, &locations).filter(is_observable).ok_or(Error::NoTensors)?;
            if is_imported {
                model.forget_lines();
            }
            return Ok((model, reader));
        }
    }
    Err(Error::Unreadable)
}
