use std::collections::BTreeSet;

use ir::syntax::Shaped;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-dimensions",
    description: "Lower the rank of all shaped types of one rank, or of one type",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let shapes: Vec<_> = super::compound_types(module)
        .iter()
        .filter_map(|ty| Shaped::parse(ty))
        .filter(|shaped| !shaped.dimensions.is_empty())
        .collect();
    let ranks: BTreeSet<_> = shapes.iter().map(|shaped| shaped.dimensions.len()).collect();
    let positions = (1..=ranks.last().copied().unwrap_or(0))
        .rev()
        .flat_map(|rank| (0..rank).map(move |position| (rank, position)));
    let together = positions.map(|(rank, position)| {
        super::reshaping(move |shaped| {
            if shaped.dimensions.len() == rank {
                shaped.dimensions.remove(position);
            }
        })
    });
    let alone = shapes.iter().map(|shaped| {
        super::replacing(
            shaped.to_string(),
            Shaped { dimensions: shaped.dimensions[1..].to_vec(), ..shaped.clone() }.to_string(),
        )
    });
    together.chain(alone).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_that_must_agree_change_together() {
        let before = "
            func.func @f(%x: tensor<2x3x4xi8>) {
              %0 = arith.extsi %x : tensor<2x3x4xi8> to tensor<2x3x4xi32>
              return
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &["xi8"]), @r"
        func.func @f(%arg0: tensor<4xi8>) {
          %0 = arith.extsi %arg0 : tensor<4xi8> to tensor<4xi32>
          return
        }
        ");
    }
}
