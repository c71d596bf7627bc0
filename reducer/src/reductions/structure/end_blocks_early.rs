use ir::Operation;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "end-blocks-early",
    description: "Replace a branch by a return, and delete the blocks after it",
    phase: Phase::Reshaping,
    batching: Batching::Halves,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let branches = module.ops().into_iter().filter(|&op| !module[op].successors.is_empty());
    branches.map(|branch| Edit::on(branch, move |draft| end(draft, branch))).collect()
}

fn end(draft: &mut Draft, branch: OpId) -> Option<()> {
    let parent = draft.module.parent(branch)?;
    let exit = draft.module[*draft.module.exits(parent).first()?].clone();
    let operands =
        exit.operands.iter().map(|&value| draft.any_value(draft.module[value].ty.clone())).collect();
    draft.replace_op(branch, Operation { operands, regions: Vec::new(), ..exit });
    draft.module.erase_unreachable_blocks(parent);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_return_gets_a_value() {
        let before = r#"
            func.func @f() -> i8 {
              "a.keep"() : () -> ()
              cf.br ^end
            ^end:
              %0 = "a.noise"() : () -> i8
              return %0 : i8
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["a.keep"]), @r#"
        func.func @f(%arg0: i8) -> i8 {
          "a.keep"() : () -> ()
          return %arg0 : i8
        }
        "#);
    }
}
