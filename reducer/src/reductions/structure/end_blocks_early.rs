use ir::Operation;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "end-blocks-early",
    description: "Replace a branch by a return, and delete the blocks after it",
    phase: Phase::Reshaping,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let branches = module.ops().into_iter().filter(|&op| !module[op].successors.is_empty());
    branches.map(|branch| Edit::on(branch, move |draft| end(draft, branch))).collect()
}

fn end(draft: &mut Draft, branch: OpId) -> Option<()> {
    let parent = draft.module.parent(branch)?;
    let (exit, types) = exit_of(&draft.module, parent)?;
    let operands = types.into_iter().map(|ty| draft.any_value(ty)).collect();
    draft.replace_op(branch, Operation { operands, regions: Vec::new(), ..exit });
    draft.module.erase_unreachable_blocks(parent);
    Some(())
}

/// An operation that leaves `parent`, and the types that it takes. A function that only loops has none to copy.
fn exit_of(module: &Module, parent: OpId) -> Option<(Operation, Vec<ir::Text>)> {
    if let Some(&exit) = module.exits(parent).first() {
        let types = module[exit].operands.iter().map(|&value| module[value].ty.clone());
        return Some((module[exit].clone(), types.collect()));
    }
    let results = module.function_type(parent)?.results;
    let name = match module[parent].dialect() {
        "spirv" if results.is_empty() => "spirv.Return".into(),
        "spirv" => "spirv.ReturnValue".into(),
        dialect => format!("{dialect}.return"),
    };
    Some((Operation::named(name), results.into_iter().map(Into::into).collect()))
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
