use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "forward-operands",
    description: "Replace an operation by one of its operands that has the result's type",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for op in module.ops() {
        let [result] = module[op].results[..] else { continue };
        let alike = (0..module[op].operands.len())
            .filter(|&index| module[module[op].operands[index]].ty == module[result].ty);
        for (choice, index) in alike.enumerate().take(3) {
            let forward = move |draft: &mut Draft| {
                draft.replace(result, draft.module[op].operands[index]);
                draft.erase([op])
            };
            edits.push(Edit::on(op, forward).at_level(choice));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_collapses() {
        let before = "
            func.func @f(%c: i1, %x: i8) -> i8 {
              %0 = arith.select %c, %x, %x : i8
              %1 = arith.addi %0, %0 : i8
              return %1 : i8
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func @f(%arg0: i1, %arg1: i8) -> i8 {
          return %arg1 : i8
        }
        ");
    }
}
