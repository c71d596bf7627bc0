use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-flags",
    description: "Drop flags that are not passes",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Command(propose),
};

fn propose(subject: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (place, stage) in super::stages(subject.case) {
        for range in stage.flags(subject.compilers.catalog(stage)) {
            let words = stage.arguments[range].to_vec();
            if harness::AS_OPT.contains(&words[0].as_str()) {
                continue;
            }
            edits.push(Edit::new(move |draft| {
                let arguments = &mut place.find(&mut draft.case)?.arguments;
                let start = arguments.windows(words.len()).position(|window| window == words)?;
                arguments.drain(start..start + words.len());
                Some(())
            }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_takes_its_value_along() {
        let before = "// RUN: mlir-opt-22 --mlir-timing --cse -o %t --mlir-disable-threading %s\n";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @"// RUN: mlir-opt-22 --cse %s");
    }
}
