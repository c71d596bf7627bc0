//! Flags, passes and options that a tool turns down. Its complaint says which.

use harness::{Compiler, INPUT, Stage};
use ir::{Pass, Pipeline};

use super::{Change, passes};
use crate::Result;
use crate::command::reproducer::{anchor, drop_stale_option};
use crate::request::Context;

pub fn are_rejected(stderr: &str) -> bool {
    harness::rejected_argument(stderr).is_some() || is_misnested(stderr)
}

fn is_misnested(stderr: &str) -> bool {
    regex!("unable to schedule pass|' restricted to '|can't run '[^']*' pass manager on").is_match(stderr)
}

/// `stderr` is what the tool said of `stage`.
pub fn mend(stage: &mut Stage, stderr: &str, context: &Context) -> Result<Vec<Change>> {
    let compiler = Compiler::of(stage, context.harness)?;
    let mut changes = Vec::new();
    for unknown in regex!(r"Unknown command line argument '(.*)'\.  Try").captures_iter(stderr) {
        changes.extend(replace_flag(stage, &unknown[1], &compiler, context));
    }
    let mut pipeline = stage.pipeline(compiler.catalog());
    if !changes.is_empty() || pipeline.passes.is_empty() {
        return Ok(changes);
    }
    let unknown = pipeline.passes.iter().position(|pass| compiler.catalog().pass(&pass.name).is_none());
    let change = if let Some(at) = unknown {
        let old = pipeline.passes.remove(at);
        let (new, change) = passes::successor(&old, &pipeline, &compiler, context);
        pipeline.passes.splice(at..at, new);
        change
    } else if let Some(option) = drop_stale_option(&mut pipeline, stderr) {
        Change::loss(format!("dropped the option {option}, which is gone"))
    } else if stderr.contains("can't be used with individual pass") {
        Change::new("joined the flags and -pass-pipeline into one pipeline".into())
    } else {
        Change::new("nested each pass under the operation that it runs on".into())
    };
    if is_misnested(stderr) || pipeline.passes.iter().any(|pass| !pass.anchors.is_empty()) || has_text(stage)
    {
        nest(&mut pipeline, &compiler, context)?;
    }
    *stage = stage.with_pipeline(compiler.catalog(), &pipeline);
    Ok(vec![change])
}

/// Whether the stage has a pipeline in the textual form.
fn has_text(stage: &Stage) -> bool {
    stage.arguments.iter().filter_map(|word| Pass::from_flag(word)).any(|flag| flag.name == "pass-pipeline")
}

fn replace_flag(stage: &mut Stage, flag: &str, compiler: &Compiler, context: &Context) -> Option<Change> {
    let at = stage.arguments.iter().position(|word| word == flag)?;
    let others = stage.pipeline(compiler.catalog());
    let (new, change) = passes::successor(&Pass::from_flag(flag)?, &others, compiler, context);
    let is_value = |word: &String| !word.starts_with(['-', '%']) && word != INPUT && !flag.contains('=');
    let end = at + 1 + usize::from(new.is_none() && stage.arguments.get(at + 1).is_some_and(is_value));
    stage.arguments.splice(at..end, new.map(|pass| pass.to_flag()));
    Some(change)
}

/// Flags are nested by the tool, but in the textual form each pass has to stand where it can run.
pub fn nest(pipeline: &mut Pipeline, compiler: &Compiler, context: &Context) -> Result<()> {
    for pass in &mut pipeline.passes {
        let mut alone = Pipeline { passes: vec![pass.clone()] };
        anchor(&mut alone, compiler.catalog());
        let run = context.harness.run(&compiler.running(&alone).into(), b"")?;
        let anchored = alone.passes.remove(0);
        *pass = pipeline::nested_as_asked(&anchored, &run).unwrap_or(anchored);
    }
    let root = pipeline.passes.first().and_then(|pass| pass.anchors.first()).cloned();
    if let Some(root) = root.filter(|_| compiler.catalog().has_flag("dump-pass-pipeline")) {
        pipeline
            .passes
            .iter_mut()
            .flat_map(|pass| pass.anchors.first_mut())
            .for_each(|own| *own = root.clone());
    }
    Ok(())
}
