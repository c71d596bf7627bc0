use ir::Attribute;

use crate::reductions::Goal;
use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-attributes",
    description: "Drop attributes and properties",
    phase: Phase::Polishing,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, subject: &Subject) -> Vec<Edit> {
    const REQUIRED: [&str; 6] = [
        "sym_name",
        "function_type",
        "callee",
        "operandSegmentSizes",
        "operand_segment_sizes",
        "resultSegmentSizes",
    ];
    // The custom form does not show a default such as `#arith.overflow<none>`, so a run would gain nothing.
    let is_shown = |attribute: &&Attribute| !attribute.value.ends_with("<none>");
    let mut edits = Vec::new();
    for op in module.ops() {
        // Nothing can refer to the outermost module.
        let is_root = Some(op) == module.root() && module[op].name == "builtin.module";
        // A wrong result's runs are dear, and an operation needs most of its properties.
        let is_optional = |attribute: &&Attribute| {
            subject.context.goal != Goal::WrongResult
                || is_root
                || attribute.name.ends_with("Flags")
                || ["fastmath", "alignment"].contains(&&*attribute.name)
                || module[op].attributes.contains(attribute)
        };
        let can_go = |attribute: &&Attribute| is_root || !REQUIRED.contains(&&*attribute.name);
        edits.extend(
            module[op].all_attributes().filter(is_optional).filter(can_go).filter(is_shown).cloned().map(
                |attribute| {
                    Edit::on(op, move |draft| {
                        draft.module[op].remove_attribute(&attribute.name);
                        Some(())
                    })
                },
            ),
        );
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn required_ones_stay() {
        let before = "
            module @named {
              %0 = arith.constant {a.note} 1 : i8
              %1 = arith.addi %0, %0 overflow<nsw> : i8
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        %c1_i8 = arith.constant 1 : i8
        %0 = arith.addi %c1_i8, %c1_i8 : i8
        ");
    }
}
