//! Running a crash reproducer's pipeline as flags, on whichever version is installed.

use harness::{Case, Catalog, Command, Compiler, Stage, Tool};
use ir::{Anchor, Pipeline, Reproducer};

use super::drop_flags;
use crate::request::Context;
use crate::{Error, Result};

pub const PLACE: &str = "the reproducer block";
const FLAG: &str = "run-reproducer";

/// The command that the block stands for. It does not say which tool wrote it, so unless the user
/// does, that is the installed one that has most of its passes.
pub fn command(reproducer: &Reproducer, context: &mut Context) -> Result<Command> {
    let passes = Pipeline::parse(&reproducer.pipeline).unwrap_or_default().passes;
    let unknown = |compiler: &Compiler| -> Vec<String> {
        let catalog = compiler.catalog();
        let unknown =
            passes.iter().filter(|pass| !catalog.passes().is_empty() && catalog.pass(&pass.name).is_none());
        unknown.map(|pass| pass.name.clone()).collect()
    };
    let mut best = context.opt().and_then(|tool| Ok(Compiler::of_tool(&tool, context.harness)?));
    let is_usual_enough =
        context.request.tool.is_some() || best.as_ref().is_ok_and(|usual| unknown(usual).is_empty());
    let is_tritons = reproducer.pipeline.contains("triton");
    let host = || is_tritons.then(|| Tool::find("python:triton").ok()).flatten();
    let others = if is_usual_enough {
        Vec::new()
    } else {
        Tool::installed_opts(None).into_iter().chain(host()).collect()
    };
    for other in others.iter().flat_map(|tool| Compiler::of_tool(tool, context.harness)) {
        if other.is_opt() && !best.as_ref().is_ok_and(|best| unknown(best).len() <= unknown(&other).len()) {
            best = Ok(other);
        }
    }
    let best = best?;
    match &unknown(&best)[..] {
        [] => Ok(best.stage(flags(reproducer, &best, context)?).into()),
        unknown @ [pass, ..] => {
            let advice = advice(unknown, &context.path.to_string_lossy());
            Err(Error::UnknownPass {
                tool: best.with_flags([""; 0]).to_string(),
                pass: harness::escaped(pass),
                advice,
            })
        }
    }
}

/// What to run instead, for a pipeline with these `unknown` passes.
fn advice(unknown: &[String], file: &str) -> String {
    let file = shlex::try_quote(file).unwrap_or_default();
    match ["iree", "triton"].into_iter().find(|project| unknown.iter().any(|pass| pass.contains(project))) {
        Some("iree") => format!(
            "IREE's whole pipeline runs only in its driver. Give the command that wrote this file, with its flags:\n  \
             mlir-reduce-rs {file} -- iree-compile FLAGS\n\
             Or write one that iree-opt runs, with --mlir-pass-pipeline-local-reproducer --mlir-disable-threading"
        ),
        Some(_) => "Put the Python that has this version of Triton on PATH, name a triton-opt with --tool, or run your script:\n  \
                    mlir-reduce-rs capture -- python SCRIPT"
            .into(),
        None => "Name the tool that wrote it with --tool, or give the command with --cmd".into(),
    }
}

/// Gives the block's pipeline to the stage that would have read it, since the block is stripped.
/// Returns whether there is one.
pub fn apply(reproducer: &Reproducer, command: &mut Command, context: &mut Context) -> Result<bool> {
    let is_flag = |word: &String| word.starts_with('-') && word.trim_start_matches('-') == FLAG;
    let Some(stage) = command.stages.iter_mut().find(|stage| stage.reads_input()) else { return Ok(false) };
    let is_asked_for = stage.arguments.iter().any(is_flag);
    let compiler = Compiler::of(stage, context.harness)?;
    if !compiler.is_opt() && !is_asked_for {
        return Ok(false);
    }
    let catalog = compiler.catalog();
    let own = stage.pipeline(catalog);
    // A version with no such flag runs the block by itself.
    if !is_asked_for && catalog.has_flag(FLAG) && !own.passes.is_empty() {
        return Ok(false);
    }
    stage.arguments.retain(|word| !is_flag(word));
    let block = compiler.with_flags(flags(reproducer, &compiler, context)?);
    let mut pipeline = block.pipeline(catalog);
    pipeline.passes.extend(own.passes);
    *stage = stage.with_pipeline(catalog, &pipeline);
    let name = |flag: &str| flag.trim_start_matches('-').split('=').next().map(String::from);
    for flag in &reproducer.flags {
        if !stage.arguments.iter().any(|word| name(word) == name(flag)) {
            stage.arguments.insert(stage.leading_arguments().len(), (*flag).into());
        }
    }
    Ok(true)
}

fn flags(reproducer: &Reproducer, compiler: &Compiler, context: &mut Context) -> Result<Vec<String>> {
    let as_written = vec![format!("--pass-pipeline={}", reproducer.pipeline)];
    // The bare names of passes add nothing to the user's own command that it could not do before.
    if context.request.command.is_none() || reproducer.pipeline.contains('=') {
        context.confine();
    }
    let mut flags = match Pipeline::parse(&reproducer.pipeline) {
        Ok(mut pipeline) => {
            anchor(&mut pipeline, compiler.catalog());
            drop_stale_options(&mut pipeline, compiler, context)?;
            pipeline.to_arguments()
        }
        Err(_) => as_written,
    };
    flags.extend(reproducer.flags.iter().map(|&flag| flag.to_owned()));
    Ok(flags)
}

/// Up to 15 a pipeline has no outer anchor, and up to 14 functions are `builtin.func`.
pub fn anchor(pipeline: &mut Pipeline, catalog: &Catalog) {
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
fn drop_stale_options(pipeline: &mut Pipeline, compiler: &Compiler, context: &mut Context) -> Result<()> {
    let has_options = |pipeline: &Pipeline| pipeline.passes.iter().any(|pass| !pass.options.is_empty());
    if has_options(pipeline) {
        context.note(format!("checking the options of {PLACE} on an empty module: {pipeline}"));
    }
    while has_options(pipeline) {
        let command = compiler.running(pipeline).into();
        let stderr = context.harness.run(&command, b"")?.stderr();
        let Some(dropped) = drop_stale_option(pipeline, &stderr) else { break };
        context
            .note(format!("dropped the option {dropped}, which {} does not take", compiler.tool().program));
    }
    Ok(())
}

/// Drops the option that the tool turns down in `stderr`, and says which that is.
pub fn drop_stale_option(pipeline: &mut Pipeline, stderr: &str) -> Option<String> {
    let complaint = regex!(r"no such option ([\w-]+)|for the --?([\w-]+) option").captures(stderr)?;
    let stale = complaint.get(1).or(complaint.get(2))?.as_str();
    let culprit = regex!(r"failed to add `([\w-]+)`").captures(stderr);
    let passes = pipeline.passes.iter_mut();
    let mut dropped = None;
    for pass in passes.filter(|pass| culprit.as_ref().is_none_or(|culprit| culprit[1] == pass.name)) {
        let option = pass.options.extract_if(.., |option| option.split('=').next() == Some(stale)).last();
        dropped = option.map(|option| format!("`{option}` of {}", pass.name)).or(dropped);
    }
    dropped
}

/// The tool that wrote a reproducer had read its module, so an error in reading it is not the
/// failure. The block does not record `--allow-unregistered-dialect`, nor which tool that was.
pub fn make_readable(command: &mut Command, module: &[u8], context: &mut Context) -> Result<()> {
    const UNREGISTERED: &str = "--allow-unregistered-dialect";
    let Some(stage) = command.stages.iter_mut().find(|stage| stage.reads_input()) else { return Ok(()) };
    let compiler = Compiler::of(stage, context.harness)?;
    let complaint = |stage: &Stage| -> Result<Option<String>> {
        let reading_only = stage.with_pipeline(compiler.catalog(), &Pipeline::default());
        let diagnostic = context.harness.run(&reading_only.into(), module)?.diagnostic();
        Ok(diagnostic.map(|diagnostic| diagnostic.message))
    };
    let Some(message) = complaint(stage)? else { return Ok(()) };
    stage.arguments.insert(stage.leading_arguments().len(), UNREGISTERED.into());
    if complaint(stage)?.is_some() {
        return Err(Error::ForeignReproducer { tool: stage.program.clone(), message });
    }
    context.note(format!("added {UNREGISTERED}; if the dialect is your own, name your tool with --tool"));
    Ok(())
}

/// A tool that is to write a reproducer catches its own crash, and says no more of it than of an error.
pub fn uncover_crash(case: &mut Case, context: &mut Context) -> Result<()> {
    let mut bare = case.command.clone();
    bare.stages
        .iter_mut()
        .for_each(|stage| drop_flags(stage, regex!(r"-pipeline-(crash|local)-reproducer(=|$)")));
    if bare == case.command {
        return Ok(());
    }
    let crashes = |command: &Command| -> Result<bool> {
        Ok(context
            .harness
            .run(command, &case.module)?
            .verdict
            .signature()
            .is_some_and(|it| it.kind.is_crash()))
    };
    if !crashes(&case.command)? && crashes(&bare)? {
        context.note("dropped the flag for a crash reproducer, which makes the crash look like an error");
        case.command = bare;
    }
    Ok(())
}
