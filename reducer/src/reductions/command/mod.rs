//! Reductions of the command, and those that the tool makes for us.

pub mod delete_dialects;
pub mod delete_idle_passes;
pub mod delete_passes;
pub mod descend_into_module;
pub mod drop_flags;
pub mod drop_pass_options;
pub mod drop_stages;
pub mod drop_variables;
pub mod expand_pipelines;
pub mod fold_prefix;
pub mod isolate_pass;
pub mod passes_to_flags;
pub mod plain_lowering;
pub mod tool_cleanups;

use harness::Stage;

use judge::Candidate;

/// Where a stage is: in the command (0) or the reference (1), and at which index.
#[derive(Clone, Copy)]
struct Place {
    command: usize,
    stage: usize,
}

impl Place {
    fn find(self, case: &mut Candidate) -> Option<&mut Stage> {
        case.commands_mut().nth(self.command)?.stages.get_mut(self.stage)
    }
}

fn stages(case: &Candidate) -> impl Iterator<Item = (Place, &Stage)> {
    let commands = case.commands().enumerate();
    commands.flat_map(|(command, all)| {
        all.stages.iter().enumerate().map(move |(stage, found)| (Place { command, stage }, found))
    })
}
