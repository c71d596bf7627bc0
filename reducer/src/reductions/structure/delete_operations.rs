use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-operations",
    description: "Delete operations; their uses get a new argument, another value or a constant",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    // Users come first: once they are gone, what they used needs no repair.
    let ops = super::deletable_ops(module).into_iter().rev();
    ops.map(|(op, depth)| Edit::erasing(vec![op]).at_level(depth)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distinct_values_become_distinct_arguments() {
        let before = r#"
            func.func @f() {
              %0 = "a.source"() : () -> i8
              %1 = "a.source"() : () -> i8
              %2 = arith.subi %0, %1 : i8
              "a.sink"(%2) : (i8) -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["subi"]), @r"
        func.func @f(%arg0: i8, %arg1: i8) {
          %0 = arith.subi %arg1, %arg0 : i8
          return
        }
        ");
    }

    #[test]
    fn a_called_function_keeps_its_signature() {
        let before = r#"
            func.func @f(%n: i8) {
              %0 = "a.source"() : () -> i32
              %1 = "a.source"() : () -> i32
              %2 = arith.divsi %0, %1 : i32
              call @f(%n) : (i8) -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["divsi", "call @f"]), @r"
        func.func @f(%arg0: i8) {
          %c1_i32 = arith.constant 1 : i32
          %0 = arith.divsi %c1_i32, %c1_i32 : i32
          call @f(%arg0) : (i8) -> ()
          return
        }
        ");
    }
}
