//! Running a crash reproducer's pipeline as flags, on whichever version is installed.

use harness::{Case, Catalog, Command, Stage, Tool};
use ir::{Anchor, Pipeline, Reproducer};

use super::check_flags;
use crate::request::Context;
use crate::{Error, Result};

pub const ORIGIN: &str = "the reproducer block";
const FLAG: &str = "run-reproducer";

/// The command that the block stands for.
pub fn command(reproducer: &Reproducer, tool: &Tool, context: &mut Context) -> Result<Command> {
    Ok(tool.stage(flags(reproducer, tool, context)?).into())
}

/// Gives the block's pipeline to the stage that would have read it, since the block is stripped.
/// Returns whether there is one.
pub fn apply(reproducer: &Reproducer, command: &mut Command, context: &mut Context) -> Result<bool> {
    let is_flag = |word: &String| word.starts_with('-') && word.trim_start_matches('-') == FLAG;
    let Some(stage) = command.stages.iter_mut().find(|stage| stage.reads_input()) else { return Ok(false) };
    let is_asked_for = stage.arguments.iter().any(is_flag);
    let Some(tool) = Tool::find(&stage.program).ok().filter(|tool| tool.is_opt() || is_asked_for) else {
        return Ok(false);
    };
    let catalog = Catalog::of(&tool, context.harness)?;
    let own = stage.pipeline(&catalog);
    // A version with no such flag runs the block by itself.
    if !is_asked_for && catalog.has_flag(FLAG) && !own.passes.is_empty() {
        return Ok(false);
    }
    stage.arguments.retain(|word| !is_flag(word));
    let block = Stage::new(&tool.program, flags(reproducer, &tool, context)?);
    let mut pipeline = block.pipeline(&catalog);
    pipeline.passes.extend(own.passes);
    *stage = stage.with_pipeline(&catalog, &pipeline);
    let name = |flag: &str| flag.trim_start_matches('-').split('=').next().map(String::from);
    for flag in &reproducer.flags {
        if !stage.arguments.iter().any(|word| name(word) == name(flag)) {
            stage.arguments.insert(0, (*flag).into());
        }
    }
    Ok(true)
}

fn flags(reproducer: &Reproducer, tool: &Tool, context: &mut Context) -> Result<Vec<String>> {
    let as_written = vec![format!("--pass-pipeline={}", reproducer.pipeline)];
    check_flags(&as_written, ORIGIN, context)?;
    let mut flags = match Pipeline::parse(&reproducer.pipeline) {
        Ok(mut pipeline) => {
            anchor(&mut pipeline, &Catalog::of(tool, context.harness)?);
            drop_stale_options(&mut pipeline, tool, context)?;
            pipeline.to_arguments()
        }
        Err(_) => as_written,
    };
    flags.extend(reproducer.flags.iter().map(|&flag| flag.to_owned()));
    Ok(flags)
}

/// Up to 15 a pipeline has no outer anchor, and up to 14 functions are `builtin.func`.
fn anchor(pipeline: &mut Pipeline, catalog: &Catalog) {
    let is_modern = catalog.has_flag("dump-pass-pipeline");
    let outermost = pipeline.passes.first().and_then(|pass| pass.anchors.first()).cloned();
    let outermost = outermost.filter(|anchor| ["builtin.module", "any"].contains(&anchor.op.as_str()));
    let is_anchored =
        outermost.is_some() && pipeline.passes.iter().all(|pass| pass.anchors.first() == outermost.as_ref());
    let has_func_dialect = catalog.pass("convert-std-to-llvm").is_none();
    for pass in &mut pipeline.passes {
        for anchor in &mut pass.anchors {
            match anchor.op.as_str() {
                "func" | "builtin.func" if has_func_dialect => anchor.op = "func.func".into(),
                "module" => anchor.op = "builtin.module".into(),
                _ => {}
            }
        }
        if is_modern && !is_anchored {
            pass.anchors.insert(0, Anchor { op: "builtin.module".into(), group: usize::MAX });
        } else if !is_modern && is_anchored {
            pass.anchors.remove(0);
        }
    }
}

/// A reproducer spells out every option, and the tool names the first that it no longer takes.
fn drop_stale_options(pipeline: &mut Pipeline, tool: &Tool, context: &mut Context) -> Result<()> {
    let has_options = |pipeline: &Pipeline| pipeline.passes.iter().any(|pass| !pass.options.is_empty());
    if has_options(pipeline) {
        context.note(format!("checking the options of {ORIGIN} on an empty module: {pipeline}"));
    }
    while has_options(pipeline) {
        let command = tool.stage(pipeline.to_arguments()).into();
        let stderr = context.harness.run(&command, b"")?.stderr();
        let complaint = regex!(r"no such option ([\w-]+)|for the --?([\w-]+) option").captures(&stderr);
        let Some(stale) = complaint.and_then(|found| found.get(1).or(found.get(2))) else { break };
        let culprit = regex!(r"failed to add `([\w-]+)`").captures(&stderr);
        let passes = pipeline.passes.iter_mut();
        let mut dropped = None;
        for pass in passes.filter(|pass| culprit.as_ref().is_none_or(|culprit| culprit[1] == pass.name)) {
            let is_stale = |option: &mut String| option.split('=').next() == Some(stale.as_str());
            let option = pass.options.extract_if(.., is_stale).last();
            dropped = option.map(|option| format!("`{option}` of {}", pass.name)).or(dropped);
        }
        let Some(dropped) = dropped else { break };
        context.note(format!("dropped the option {dropped}, which {} does not take", tool.program));
    }
    Ok(())
}

/// The tool that wrote a reproducer had read its module, so an error in reading it is not the
/// failure. The block does not record `--allow-unregistered-dialect`, nor which tool that was.
pub fn make_readable(case: &mut Case, context: &mut Context) -> Result<()> {
    const UNREGISTERED: &str = "--allow-unregistered-dialect";
    let Some(stage) = case.command.stages.iter_mut().find(|stage| stage.reads_input()) else { return Ok(()) };
    let catalog = Catalog::of(&Tool::find(&stage.program)?, context.harness)?;
    let complaint = |stage: &Stage| -> Result<Option<String>> {
        let reading_only = stage.with_pipeline(&catalog, &Pipeline::default());
        let diagnostic = context.harness.run(&reading_only.into(), &case.module)?.diagnostic();
        Ok(diagnostic.map(|diagnostic| diagnostic.message))
    };
    let Some(message) = complaint(stage)? else { return Ok(()) };
    stage.arguments.insert(0, UNREGISTERED.into());
    if complaint(stage)?.is_some() {
        return Err(Error::ForeignReproducer { tool: stage.program.clone(), message });
    }
    context.note(format!("added {UNREGISTERED}; if the dialect is your own, name your tool with --tool"));
    Ok(())
}
