use harness::Command;

use crate::reductions::prelude::*;
use judge::ONLY_AFTER_CHANGES;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-idle-passes",
    description: "For a wrong result, delete at one go the passes that the tool says change nothing",
    phase: Phase::OnDemand,
    batching: Batching::AllFirst,
    safety: Safety::KeepsMeaning,
    propose: Propose::Command(propose),
};

/// The tool prints the module after each pass that changes it.
const MAX_OPERATIONS: usize = 2000;

fn propose(subject: &Subject) -> Vec<Edit> {
    if subject.case.module().is_none_or(|module| module.op_count() > MAX_OPERATIONS) {
        return Vec::new();
    }
    let delete = |draft: &mut Draft, tools: &Tools| {
        let module = draft.printed();
        let (command, reference) = (&draft.case.command, draft.case.reference.as_ref());
        let (command, reference) = rayon::join(
            || without_idle_passes(tools, command, &module),
            || without_idle_passes(tools, reference?, &module),
        );
        draft.case.command = command.unwrap_or(draft.case.command.clone());
        draft.case.reference = reference.or(draft.case.reference.take());
        Some(())
    };
    vec![Edit::by_running(delete)]
}

fn without_idle_passes(tools: &Tools, command: &Command, module: &[u8]) -> Option<Command> {
    let can_tell = |stage: &&harness::Stage| {
        tools.compilers.is_opt(stage) && tools.compilers.catalog(stage).has_flag(&ONLY_AFTER_CHANGES[2..])
    };
    let mut watched: Vec<_> = command.stages.iter().take_while(can_tell).cloned().collect();
    watched.last()?;
    for stage in &mut watched {
        stage.arguments.extend(["--mlir-print-ir-after-all", ONLY_AFTER_CHANGES].map(String::from));
    }
    let outcome = tools.run(&Command { stages: watched }, module).ok().filter(|run| run.verdict.passed())?;
    let mut command = command.clone();
    for (stage, run) in command.stages.iter_mut().zip(&outcome.stages) {
        let names: Vec<_> = ir::Dump::all_in(&run.stderr).filter_map(|dump| Some(dump.pass?.name)).collect();
        let catalog = tools.compilers.catalog(stage);
        let is_busy = |pass: &ir::Pass| {
            names.contains(&pass.name) || catalog.pass(&pass.name).is_none_or(|info| info.is_pipeline)
        };
        tools.compilers.edit_pipeline(stage, |pipeline| pipeline.passes.retain(is_busy));
    }
    Some(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_commands_keep_the_passes_that_have_work() {
        let before = "// RUN: mlir-opt-22 --lower-affine --convert-arith-to-llvm --cse %s
// REFERENCE: mlir-opt-22 --cse --symbol-dce %s
            func.func @f() { %0 = arith.constant 1 : i8  return }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        // RUN: mlir-opt-22 --convert-arith-to-llvm --cse %s
        // REFERENCE: mlir-opt-22 --cse %s
        func.func @f() {
          %c1_i8 = arith.constant 1 : i8
          return
        }
        ");
    }
}
