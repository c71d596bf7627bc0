use ir::syntax::zero_of;

use crate::reductions::prelude::*;
use crate::reductions::repair::{make_constant, one_of};

pub static REDUCTION: Reduction = Reduction {
    name: "values-to-constants",
    description: "Replace a computed value by the constant 0 or 1",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for op in module
        .ops()
        .into_iter()
        .filter(|&op| !module[op].operands.is_empty() || !module[op].regions.is_empty())
    {
        let [result] = module[op].results[..] else { continue };
        edits.extend([zero_of, one_of].into_iter().filter_map(|literal| literal(&module[result].ty)).map(
            |literal| {
                Edit::on(op, move |draft| {
                    draft.module[op]
                        .attribute("value")
                        .is_none()
                        .then(|| make_constant(&mut draft.module, op, literal.clone()))
                })
            },
        ));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shaped_values_become_splats() {
        let before = "
            func.func @f(%x: vector<2xf32>) -> vector<2xf32> {
              %0 = arith.negf %x : vector<2xf32>
              return %0 : vector<2xf32>
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func @f(%arg0: vector<2xf32>) -> vector<2xf32> {
          %cst = arith.constant dense<0.000000e+00> : vector<2xf32>
          return %cst : vector<2xf32>
        }
        ");
    }
}
