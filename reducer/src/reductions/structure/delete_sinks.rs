use ir::Uses;
use rustc_hash::FxHashMap;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-sinks",
    description: "Delete an operation whose results are unused, with all that only it depends on",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

/// A failure usually needs one sink, so this finds its slice in about `log n` runs.
fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let uses = Uses::new(module);
    let is_sink = |op: OpId| module[op].results.iter().all(|&result| uses.of(result).is_empty());
    let sinks = super::deletable_ops(module).into_iter().filter(|&(op, _)| is_sink(op));
    let weights = slice_sizes(module, &uses);
    let delete =
        |op| Edit::on(op, move |draft| draft.erase_with_producers(op)).weighing(weights[&op] as usize);
    sinks.map(|(op, depth)| delete(op).at_level(depth)).collect()
}

/// For each operation, itself and its share of those that it is computed from.
fn slice_sizes(module: &Module, uses: &Uses) -> FxHashMap<OpId, f64> {
    let mut sizes = FxHashMap::default();
    for op in module.ops() {
        let share = |producer: OpId| {
            let users: usize = module[producer].results.iter().map(|&result| uses.of(result).len()).sum();
            sizes.get(&producer).map_or(0.0, |size| size / users as f64)
        };
        let inherited: f64 =
            module[op].operands.iter().filter_map(|&value| module.producer(value)).map(share).sum();
        sizes.insert(op, module.ops_from(&[op]).len() as f64 + inherited);
    }
    sizes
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
