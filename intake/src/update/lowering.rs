//! Passes and libraries that a runner or translator needs now, and did not when the report was written.

use std::path::Path;

use harness::{Command, Compiler, Stage};

use super::{Change, arguments};
use crate::Result;
use crate::request::Context;

const LIBRARIES: &str = "shared-libs=";

/// Lowers the rest of the way what the stages before `consumer` make of `module`. The report's own passes
/// stay as they are, since one of them may be at fault.
pub fn complete(
    command: &mut Command,
    consumer: usize,
    module: &[u8],
    context: &Context,
) -> Result<Vec<Change>> {
    let harness = context.harness;
    let compiler = Compiler::of(&command.stages[consumer - 1], harness)?;
    if !compiler.is_opt() {
        return Ok(Vec::new());
    }
    let mut before = Command { stages: command.stages[..consumer].to_vec() };
    before.stages[consumer - 1].print_to_stdout();
    let output = harness.run_with(&before, module, &harness.options().with_all_output())?.stdout;
    let rest = match pipeline::find_lowering(harness, compiler.tool(), &output, None) {
        Ok(rest) => rest,
        Err(pipeline::Error::NoEntryPoint { closest, .. }) => *closest,
        Err(pipeline::Error::Harness(error)) => return Err(error.into()),
        Err(_) => return Ok(Vec::new()),
    };
    let mut changes = drop_missing_libraries(&mut command.stages[consumer]);
    let added = rest.stages[0].pipeline(compiler.catalog());
    if added.passes.is_empty() {
        let runner = &mut command.stages[consumer];
        let libraries =
            rest.stages.iter().flat_map(|stage| &stage.arguments).find(|it| it.contains(LIBRARIES));
        if let Some(flag) = libraries.filter(|flag| runner.is_runner() && !runner.arguments.contains(flag)) {
            runner.arguments.push(flag.clone());
            changes.push(Change::new(format!("added {flag}")));
        }
        return Ok(changes);
    }
    let names: Vec<_> = added.passes.iter().map(|pass| pass.name.as_str()).collect();
    changes.push(Change::new(format!("finished the lowering with {}", names.join(", "))));
    let last = &mut command.stages[consumer - 1];
    let mut pipeline = last.pipeline(compiler.catalog());
    pipeline.passes.extend(added.passes);
    if pipeline.passes.iter().any(|pass| !pass.anchors.is_empty()) {
        arguments::nest(&mut pipeline, &compiler, context)?;
    }
    *last = last.with_pipeline(compiler.catalog(), &pipeline);
    Ok(changes)
}

fn drop_missing_libraries(runner: &mut Stage) -> Vec<Change> {
    let mut changes = Vec::new();
    runner.arguments.retain_mut(|word| {
        let Some((dashes, files)) = word.split_once(LIBRARIES) else { return true };
        let is_missing = |file: &&str| file.contains("libmlir_") && !Path::new(file).exists();
        let (missing, kept): (Vec<_>, Vec<_>) = files.split(',').partition(is_missing);
        changes.extend(
            missing.iter().map(|file| Change::loss(format!("dropped {file}, which is not installed"))),
        );
        let has_any = !kept.is_empty();
        *word = format!("{dashes}{LIBRARIES}{}", kept.join(","));
        has_any
    });
    changes
}
