use std::collections::BTreeSet;

use ir::syntax::Shaped;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "shrink-sizes",
    description: "Make a size 1 or 2 in every shape, and in the attributes that repeat it",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let shapes = super::compound_types(module).into_iter().filter_map(|ty| Shaped::parse(&ty));
    let sizes: BTreeSet<u64> =
        shapes.flat_map(|shaped| shaped.dimensions).filter_map(|size| size.parse().ok()).collect();
    let mut edits = Vec::new();
    for (size, smaller) in sizes
        .into_iter()
        .rev()
        .flat_map(|size| [(size, 1), (size, 2)])
        .filter(|(size, smaller)| size > smaller)
    {
        let (size, smaller) = (size.to_string(), smaller.to_string());
        let resize = {
            let (size, smaller) = (size.clone(), smaller.clone());
            move |shaped: &mut Shaped| {
                shaped
                    .dimensions
                    .iter_mut()
                    .filter(|other| **other == size)
                    .for_each(|size| size.clone_from(&smaller))
            }
        };
        edits.push(super::reshaping(resize.clone()));
        edits.push(Edit::rewriting(move |text| {
            let reshaped = super::reshape(text, &resize);
            // Segment sizes count operands, and are the only arrays of `i32` that are common.
            super::replace_whole(&reshaped, &size, &smaller)
                .filter(|_| !text.starts_with("array<i32"))
                .or(Some(reshaped))
        }));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slice_s_sizes_follow_its_type() {
        let before = "
            func.func @f(%x: tensor<64xi8>) {
              %0 = tensor.extract_slice %x[0] [16] [1] : tensor<64xi8> to tensor<16xi8>
              return
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func @f(%arg0: tensor<64xi8>) {
          %extracted_slice = tensor.extract_slice %arg0[0] [1] [1] : tensor<64xi8> to tensor<1xi8>
          return
        }
        ");
    }
}
