use harness::Join;

use crate::reductions::prelude::*;
use crate::tools::drop_leading_stages;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-stages",
    description: "Drop a whole stage before the failing one",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Command(propose),
};

fn propose(subject: &Subject) -> Vec<Edit> {
    // From the back, so that the indices of the others hold.
    (0..subject.case.command.stages.len() - 1)
        .rev()
        .map(|index| Edit::new(move |draft| drop_stage(draft, index)))
        .collect()
}

fn drop_stage(draft: &mut Draft, index: usize) -> Option<()> {
    let command = &mut draft.case.command;
    if index == 0 {
        drop_leading_stages(command, 1);
        return Some(());
    }
    let dropped = command.stages.remove(index);
    let handed_on = command.stages[index - 1].outputs().next().map(String::from);
    match (dropped.outputs().next(), handed_on) {
        (Some(output), Some(input)) => command.replace_word(output, &input),
        (None, Some(input)) if command.stages[index].join == Join::Pipe => {
            command.stages[index].join = Join::Then;
            command.stages[index].arguments.push(input);
        }
        _ => {}
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_stage_reads_the_file() {
        let before = "// RUN: mlir-opt-22 %s -o %t && mlir-opt-22 %t --cse | mlir-opt-22 --inline\n";
        insta::assert_snapshot!(after(&REDUCTION, before, &["inline"]), @"// RUN: mlir-opt-22 --inline %s");
    }
}
