use ir::syntax::{is_float, is_integer, zero_of};

use crate::reductions::prelude::*;
use crate::reductions::repair::one_of;

pub static REDUCTION: Reduction = Reduction {
    name: "shrink-numbers",
    description: "Make a number in an attribute 0 or 1",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for op in module.ops() {
        // A comparison's predicate is a number only in the generic form.
        for attribute in module[op].all_attributes().filter(|attribute| attribute.name != "predicate") {
            let Some((number, ty)) =
                attribute.value.split_once(" : ").filter(|(_, ty)| is_integer(ty) || is_float(ty))
            else {
                continue;
            };
            if number.parse::<f64>().is_ok_and(|number| number == 0.0 || number == 1.0) {
                continue;
            }
            // Some verifiers accept a step of 0, but the loop would mislead whoever reads the result.
            let zero = zero_of(ty).filter(|_| attribute.name != "step");
            edits.extend([one_of(ty), zero].into_iter().flatten().map(|literal| {
                let old = attribute.clone();
                Edit::on(op, move |draft| {
                    let op = &mut draft.module[op];
                    (op.attribute(&old.name) == Some(&old.value))
                        .then(|| op.set_attribute(&old.name, literal.as_str()))
                })
            }));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_is_tried_first() {
        let before = "
            %0 = arith.constant 4711 : i32
            %1 = arith.constant -2.5 : f32";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        %c1_i32 = arith.constant 1 : i32
        %cst = arith.constant 1.000000e+00 : f32
        ");
    }
}
