use ir::BlockId;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-blocks",
    description: "Delete a block that nothing reaches, or send its predecessors on to its successor",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let blocks = super::later_blocks(module);
    let can_go = |&(_, block): &(OpId, BlockId)| {
        module.successors(block).len() == 1 || module.branches_to(block).is_empty()
    };
    blocks.filter(can_go).map(|(op, block)| Edit::on(op, move |draft| bypass(draft, block))).collect()
}

fn bypass(draft: &mut Draft, block: BlockId) -> Option<()> {
    let module = &mut draft.module;
    let branches: Vec<_> = module
        .branches_to(block)
        .into_iter()
        .filter(|&branch| module[branch].parent != Some(block))
        .collect();
    for branch in branches {
        let jump = module.terminator(block)?;
        let next = module[jump].successors.first().copied().filter(|&next| next != block)?;
        let onward = module[jump].operands[module.successor_operands(jump)?.remove(0)].to_vec();
        while let Some(way) = module[branch].successors.iter().position(|&successor| successor == block) {
            let given = &module[branch].operands[module.successor_operands(branch)?.remove(way)];
            let as_given =
                |value| module[block].arguments.iter().position(|&own| own == value).map(|at| given[at]);
            let types = |block: BlockId| module[block].arguments.iter().map(|&argument| &module[argument].ty);
            // What the block computes goes with it, so what it was given is passed on in its place.
            let is_computed =
                |&value: &_| module.producer(value).is_some_and(|op| module[op].parent == Some(block));
            let passed: Vec<_> = match onward.iter().any(is_computed) && types(next).eq(types(block)) {
                true => given.to_vec(),
                false => onward.iter().map(|&value| as_given(value).unwrap_or(value)).collect(),
            };
            module.redirect(branch, way, next, &passed)?;
        }
    }
    module.erase_block(block);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn branches_take_over_the_arguments_that_a_block_passed_on() {
        let before = r#"
            func.func @f(%c: i1, %x: i8, %y: i8) {
              cf.cond_br %c, ^forward(%x : i8), ^end(%y, %y : i8, i8)
            ^forward(%p: i8):
              cf.br ^end(%y, %p : i8, i8)
            ^end(%a: i8, %b: i8):
              "a.keep"(%a, %b) : (i8, i8) -> ()
              return
            }"#;
        let reduced = after(&REDUCTION, before, &["a.keep"]);
        assert!(
            reduced.contains("cond_br %arg0, ^bb1(%arg2, %arg1 : i8, i8), ^bb1(%arg2, %arg2 : i8, i8)"),
            "{reduced}"
        );
    }

    #[test]
    fn a_detour_is_skipped() {
        let before = r#"
            func.func @f(%c: i1) {
              cf.cond_br %c, ^detour, ^end
            ^detour:
              "a.noise"() : () -> ()
              cf.br ^end
            ^unreached:
              return
            ^end:
              "a.keep"() : () -> ()
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["a.keep"]), @r#"
        func.func @f(%arg0: i1) {
          cf.cond_br %arg0, ^bb1, ^bb1
        ^bb1:  // 2 preds: ^bb0, ^bb0
          "a.keep"() : () -> ()
          return
        }
        "#);
    }
}
