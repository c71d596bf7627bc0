use ir::Uses;
use rustc_hash::FxHashSet;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-slices",
    description: "Delete an operation together with all that uses its results",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

/// Longer slices would make proposing quadratic, and `delete-operations` takes them in parts.
const MAX_SLICE: usize = 200;

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let uses = Uses::new(module);
    let slice = |root: OpId| {
        let (mut slice, mut seen, mut next) = (vec![root], FxHashSet::from_iter([root]), 0);
        while let Some(&op) = slice.get(next).filter(|_| slice.len() < MAX_SLICE) {
            let users = module[op].results.iter().flat_map(|&result| uses.of(result)).map(|used| used.op);
            slice.extend(users.filter(|&user| !module.is_terminator(user) && seen.insert(user)));
            next += 1;
        }
        slice
    };
    module.ops().into_iter().map(slice).filter(|slice| slice.len() > 1).map(Edit::erasing).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_go_with_their_source() {
        let before = r#"
            func.func @f() {
              %0 = "a.source"() : () -> i8
              %1 = arith.addi %0, %0 : i8
              "a.sink"(%1) : (i8) -> ()
              "a.other"() : () -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r#"
        func.func @f() {
          "a.other"() : () -> ()
          return
        }
        "#);
    }
}
