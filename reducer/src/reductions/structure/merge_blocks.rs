use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "merge-blocks",
    description: "Merge a block into the only block that jumps to it",
    phase: Phase::Cutting,
    batching: Batching::AllFirst,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let is_sole_jump =
        |&op: &OpId| matches!(module[op].successors[..], [target] if module.branches_to(target) == [op]);
    module
        .ops()
        .into_iter()
        .filter(is_sole_jump)
        .map(|jump| Edit::on(jump, move |draft| merge(draft, jump)))
        .collect()
}

fn merge(draft: &mut Draft, jump: OpId) -> Option<()> {
    let (target, operands) = (draft.module[jump].successors[0], draft.module[jump].operands.clone());
    let block = (draft.module[jump].parent? != target).then(|| draft.module[target].clone())?;
    draft.replace_aligned(&block.arguments, &operands);
    draft.module.move_before(&block.ops, jump);
    draft.module.erase([jump]);
    draft.module.erase_block(target);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_become_what_was_passed() {
        let before = "
            func.func @f(%x: i8) -> i8 {
              cf.br ^a(%x : i8)
            ^a(%p: i8):
              cf.br ^b(%p : i8)
            ^b(%q: i8):
              return %q : i8
            }";
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r"
        func.func @f(%arg0: i8) -> i8 {
          return %arg0 : i8
        }
        ");
    }
}
