//! Which pass fails.

use ir::{Dump, Pass, Pipeline};

use super::{Narrowing, Seen};
use crate::{Command, Compilers, Harness, RunOptions};

/// A pass with which a failure was seen, and just before which it was seen not to be there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailingPass {
    /// The pass.
    pub pass: Pass,
    /// The index of its stage in the command.
    pub stage: usize,
    /// Its index in that stage's pipeline.
    pub index: usize,
    /// The command, cut off after the pass.
    pub command: Command,
}

/// Cuts `command` short in each of the `stages`, and asks `shows` whether the failure is there
/// yet. `None` if no pass is to blame: the failure is there before them all, or not after them all,
/// or the places around the first one cannot be tested. The places around `suspect`, which is the index of a pass
/// in the last of the stages, are tested first.
pub fn failing_pass<E: Send>(
    command: &Command,
    stages: std::ops::Range<usize>,
    suspect: Option<usize>,
    compilers: &Compilers,
    shows: impl Fn(&Command) -> Result<Seen, E> + Sync,
) -> Result<Option<FailingPass>, E> {
    let passes: Vec<_> = command.stages.iter().map(|stage| compilers.pipeline(stage).passes).collect();
    // Each stage is also cut before its first pass, because reading and printing can fail too.
    let cuts: Vec<_> = (stages.clone().filter(|&stage| !passes[stage].is_empty()))
        .flat_map(|stage| (0..=passes[stage].len()).map(move |length| (stage, length)))
        .collect();
    let cut = |step: usize| {
        let (stage, length) = cuts[step];
        let mut stages = command.stages[..=stage].to_vec();
        if length < passes[stage].len() {
            let pipeline = Pipeline { passes: passes[stage][..length].to_vec() };
            stages[stage] = stages[stage].with_pipeline(compilers.catalog(&stages[stage]), &pipeline);
        }
        Command { stages }
    };
    let (mut narrowing, test) = (Narrowing::new(0..cuts.len()), |step| shows(&cut(step)));
    if let Some(after) =
        suspect.and_then(|index| cuts.iter().position(|&it| it == (stages.end - 1, index + 1)))
    {
        narrowing.test_together(&[after - 1, after], &test)?;
    }
    let found = narrowing.run_in_pairs(test)?;
    Ok(found.culprit().and_then(|step| {
        let (stage, index) = (cuts[step].0, cuts[step].1.checked_sub(1)?);
        Some(FailingPass { pass: passes[stage][index].clone(), stage, index, command: cut(step) })
    }))
}

/// A guess at the pass of the last stage in which `command` stops, by its index. It takes one run, in which the tool
/// says which passes it starts. `None` if it cannot, or they are too few for that to save runs.
pub fn last_pass_started(
    command: &Command,
    module: &[u8],
    compilers: &Compilers,
    harness: &Harness,
    options: &RunOptions,
) -> Option<usize> {
    const LEAST_PASSES: usize = 6;
    const FLAGS: [&str; 4] = [
        "mlir-print-ir-before-all",
        "mlir-print-skip-regions",
        "mlir-print-assume-verified",
        "mlir-disable-threading",
    ];
    let mut command = command.clone();
    let stage = command.stages.last_mut()?;
    let passes = compilers.pipeline(stage).passes;
    if passes.len() < LEAST_PASSES || !FLAGS.iter().all(|flag| compilers.catalog(stage).has_flag(flag)) {
        return None;
    }
    stage.arguments.extend(FLAGS.map(|flag| format!("--{flag}")));
    let said = harness.run_with(&command, module, &options.clone().with_all_output()).ok()?.stderr();
    let mut started: Vec<_> = Dump::all_in(&said).filter_map(|dump| Some(dump.pass?.name)).collect();
    started.dedup();
    // A pass may be in the pipeline several times, and those before it tell which is meant.
    let agreement = |&at: &usize| {
        passes[..=at]
            .iter()
            .rev()
            .zip(started.iter().rev())
            .take_while(|(pass, name)| pass.name == **name)
            .count()
    };
    (0..passes.len()).rev().max_by_key(agreement).filter(|at| agreement(at) > 0)
}
