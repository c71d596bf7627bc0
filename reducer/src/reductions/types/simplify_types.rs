use ir::syntax::Shaped;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "simplify-types",
    description: "Replace a type everywhere by its element type, by itself without its layout, or by i32",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for ty in super::compound_types(module) {
        let simpler = match Shaped::parse(&ty) {
            Some(shaped) => vec![shaped.element.clone(), Shaped { extras: Vec::new(), ..shaped }.to_string()],
            None => vec!["i32".into()],
        };
        edits.extend(simpler.into_iter().map(|simpler| super::replacing(ty.clone(), simpler)));
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_stays_valid_changes() {
        let before = "
            func.func @f(%v: vector<4xf32>, %m: memref<4xi8, 3>, %t: !a.thing<1, 2>) -> vector<4xf32> {
              %0 = arith.negf %v : vector<4xf32>
              return %0 : vector<4xf32>
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &["memref"]), @r"
        func.func @f(%arg0: f32, %arg1: memref<4xi8>, %arg2: i32) -> f32 {
          %0 = arith.negf %arg0 : f32
          return %0 : f32
        }
        ");
    }
}
