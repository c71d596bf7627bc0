use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "hoist-modules",
    description: "Replace a nested module by its contents",
    phase: Phase::Reshaping,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let nested =
        module.ops().into_iter().filter(|&op| module.is_module_like(op) && Some(op) != module.root());
    nested.map(|op| Edit::on(op, move |draft| super::unwrap_regions::unwrap(draft, op, 0))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn contents_move_up() {
        let before = "
            module { module @inner { func.func private @f() } func.func private @g() }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func private @f()
        func.func private @g()
        ");
    }
}
