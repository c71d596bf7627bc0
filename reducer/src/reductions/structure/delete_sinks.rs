use ir::Uses;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-sinks",
    description: "Delete an operation whose results are unused, with all that only it depends on",
    phase: Phase::Cutting,
    batching: Batching::Halves,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

/// A failure usually needs one sink, so this finds its slice in about `log n` runs.
fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let uses = Uses::new(module);
    let is_sink = |op: OpId| module[op].results.iter().all(|&result| uses.of(result).is_empty());
    let sinks = super::deletable_ops(module).into_iter().filter(|&(op, _)| is_sink(op));
    sinks
        .map(|(op, depth)| Edit::on(op, move |draft| draft.erase_with_producers(op)).at_level(depth))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_producer_stays() {
        let before = r#"
            %shared = "a.source"() : () -> i8
            %own = arith.addi %shared, %shared : i8
            "a.noise"(%own) : (i8) -> ()
            "a.keep"(%shared) : (i8) -> ()"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["a.keep"]), @r#"
        %0 = "a.source"() : () -> i8
        "a.keep"(%0) : (i8) -> ()
        "#);
    }
}
