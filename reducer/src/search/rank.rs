//! The order in which one candidate is smaller than another. Every accepted edit lowers the rank,
//! which is why the search ends.

use harness::Compilers;

use crate::reductions::PLAIN_LOWERING;
use judge::Candidate;

/// Compared field by field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    stages: usize,
    named_pipelines: usize,
    passes: usize,
    pub operations: usize,
    blocks: usize,
    operands: usize,
    values: usize,
    command_length: usize,
    pub bytes: usize,
    /// Makes `1` smaller than `4`.
    byte_sum: u64,
}

impl Rank {
    pub fn of(candidate: &Candidate, printed: &[u8], compilers: &Compilers) -> Self {
        let mut rank = Self {
            bytes: printed.len(),
            byte_sum: printed.iter().map(|&byte| u64::from(byte)).sum(),
            ..Self::default()
        };
        for stage in candidate.commands().flat_map(|command| &command.stages) {
            let passes = compilers.pipeline(stage).passes;
            rank.stages += 1;
            rank.named_pipelines += passes
                .iter()
                .filter(|pass| compilers.catalog(stage).pass(&pass.name).is_some_and(|info| info.is_pipeline))
                .count();
            rank.passes += passes.len();
            // It says less than any pass that it stands in for, however that is spelled.
            let is_plain = |word: &&String| word.trim_start_matches('-') == PLAIN_LOWERING;
            rank.command_length +=
                stage.words().filter(|word| !is_plain(word)).map(|word| word.len() + 1).sum::<usize>();
        }
        let Some(module) = candidate.module() else { return rank };
        for op in module.ops() {
            rank.operations += 1;
            rank.blocks += module[op].blocks().count();
            rank.operands += module[op].operands.len() + module[op].successors.len();
            rank.values += module[op].results.len()
                + module[op].blocks().map(|block| module[block].arguments.len()).sum::<usize>();
        }
        rank
    }
}
