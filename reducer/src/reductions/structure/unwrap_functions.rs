use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "unwrap-functions",
    description: "Replace a function with no arguments by its body",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    let is_bare = |&op: &OpId| {
        module.function_type(op).is_some_and(|ty| ty.inputs.is_empty()) && !subject.is_frozen(module, op)
    };
    module
        .ops()
        .into_iter()
        .filter(is_bare)
        .map(|op| Edit::on(op, move |draft| super::unwrap_regions::unwrap(draft, op, 0)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_return_goes_too() {
        let before = r#"
            func.func @f() {
              "a.keep"() : () -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r#""a.keep"() : () -> ()"#);
    }
}
