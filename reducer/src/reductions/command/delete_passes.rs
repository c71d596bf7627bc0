use ir::Pass;

use crate::reductions::Goal;
use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-passes",
    description: "Cut the passes after the failing one, and delete the others",
    phase: Phase::Reshaping,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Command(propose),
};

fn propose(subject: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (place, stage) in super::stages(subject.case) {
        let passes = subject.compilers.pipeline(stage).passes;
        for (index, pass) in passes.iter().enumerate() {
            let occurrence = passes[..index].iter().filter(|earlier| *earlier == pass).count();
            let pass = pass.clone();
            let delete = move |draft: &mut Draft| {
                // A lowering that the command cannot do without is one that the reference needs too.
                let mut own =
                    draft.case.command.stages.iter().flat_map(|stage| draft.compilers.pipeline(stage).passes);
                let is_needed = place.command > 0 && occurrence == 0 && own.any(|other| other == pass);
                if is_needed { None } else { delete(draft, place, &pass, occurrence) }
            };
            edits.push(Edit::new(delete).at_level(place.command));
        }
    }
    edits
}

/// Positions shift as passes go, so a pass is known by its text and by which of its equals it is.
fn delete(draft: &mut Draft, place: super::Place, pass: &Pass, occurrence: usize) -> Option<()> {
    let (context, compilers) = (draft.context, draft.compilers);
    let is_failing_stage = place.command == 0
        && (context.goal == Goal::WrongResult || place.stage + 1 == draft.case.command.stages.len());
    let stage = place.find(&mut draft.case)?;
    let passes = compilers.pipeline(stage).passes;
    let failing =
        passes.iter().rposition(|pass| is_failing_stage && Some(&pass.name) == context.failing_pass.as_ref());
    let equals = (0..passes.len()).filter(|&index| passes[index] == *pass && Some(index) != failing);
    let index = equals.take(occurrence + 1).last()?;
    compilers.edit_pipeline(stage, |pipeline| drop(pipeline.passes.remove(index)));
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_failing_pass_stays_and_its_twin_goes() {
        let before =
            "// RUN: mlir-opt-22 --pass-pipeline='builtin.module(cse,func.func(sccp,mem2reg),cse)' %s\n";
        insta::assert_snapshot!(after(&REDUCTION, before, &["sccp"]), @"// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(sccp),cse)' %s");
    }
}
