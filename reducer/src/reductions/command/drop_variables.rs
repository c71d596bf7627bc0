use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-variables",
    description: "Drop environment variables set in the command",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Command(propose),
};

fn propose(subject: &Subject) -> Vec<Edit> {
    let variables = super::stages(subject.case)
        .flat_map(|(place, stage)| stage.variables.iter().map(move |(name, _)| (place, name.clone())));
    let drop_variable = |(place, name): (super::Place, String)| {
        Edit::new(move |draft| {
            place.find(&mut draft.case).map(|stage| stage.variables.retain(|(other, _)| *other != name))
        })
    };
    variables.map(drop_variable).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_variable_goes_alone() {
        let before = "// RUN: A=1 B=2 mlir-opt-22 %s\n";
        insta::assert_snapshot!(after(&REDUCTION, before, &["B=2"]), @"// RUN: B=2 mlir-opt-22 %s");
    }
}
