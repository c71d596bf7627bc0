use ir::BlockId;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "delete-blocks",
    description: "Delete a block that nothing reaches, or send its predecessors on to its successor",
    phase: Phase::Cutting,
    batching: Batching::Halves,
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
    if !branches.is_empty() {
        let types = |block: BlockId| module[block].arguments.iter().map(|&argument| &module[argument].ty);
        let next = module
            .successors(block)
            .first()
            .copied()
            .filter(|&next| next != block && types(next).eq(types(block)))?;
        for branch in branches {
            module[branch]
                .successors
                .iter_mut()
                .filter(|successor| **successor == block)
                .for_each(|successor| *successor = next);
        }
    }
    module.erase_block(block);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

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
