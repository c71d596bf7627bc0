//! Which pass fails.

use ir::{Pass, Pipeline};

use super::{Narrowing, Seen};
use crate::{Command, Compilers};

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
/// or the places around the first one cannot be tested.
pub fn failing_pass<E: Send>(
    command: &Command,
    stages: std::ops::Range<usize>,
    compilers: &Compilers,
    shows: impl Fn(&Command) -> Result<Seen, E> + Sync,
) -> Result<Option<FailingPass>, E> {
    let passes: Vec<_> = command.stages.iter().map(|stage| compilers.pipeline(stage).passes).collect();
    // Each stage is also cut before its first pass, because reading and printing can fail too.
    let cuts: Vec<_> = (stages.filter(|&stage| !passes[stage].is_empty()))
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
    let found = Narrowing::new(0..cuts.len()).run_in_pairs(|step| shows(&cut(step)))?;
    Ok(found.culprit().and_then(|step| {
        let (stage, index) = (cuts[step].0, cuts[step].1.checked_sub(1)?);
        Some(FailingPass { pass: passes[stage][index].clone(), stage, index, command: cut(step) })
    }))
}
