use std::collections::BTreeSet;

use ir::syntax::{Shaped, is_float, is_integer, tokens};

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "simplify-element-types",
    description: "Replace an integer type everywhere by i32, and a float type by f32",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let elements = super::compound_types(module)
        .into_iter()
        .filter_map(|ty| Shaped::parse(&ty))
        .map(|shaped| shaped.element);
    let types =
        module.texts().filter(|text| tokens(text).nth(1).is_none()).map(ToString::to_string).chain(elements);
    let simplify = |ty: String| {
        let plain =
            if is_float(&ty) { "f32" } else { is_integer(&ty).then_some("i32").filter(|_| ty != "index")? };
        Some(Edit::rewriting(move |text| {
            let reshaped = super::reshape(text, &|shaped| {
                if shaped.element == ty {
                    shaped.element = plain.into();
                }
            });
            super::replace_whole(&reshaped, &ty, plain).or(Some(reshaped))
        }))
    };
    types.collect::<BTreeSet<_>>().into_iter().filter_map(simplify).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scalars_and_elements_change_together() {
        let before = "
            func.func @f(%x: tensor<bf16>, %y: tensor<2xbf16>) -> bf16 {
              %0 = tensor.extract %x[] : tensor<bf16>
              return %0 : bf16
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func @f(%arg0: tensor<f32>, %arg1: tensor<2xf32>) -> f32 {
          %extracted = tensor.extract %arg0[] : tensor<f32>
          return %extracted : f32
        }
        ");
    }
}
