use ir::Operation;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "straighten-branches",
    description: "Make a conditional branch go one way, and delete the blocks that nothing reaches",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let branches = module.ops().into_iter().filter(|&op| module[op].successors.len() > 1);
    let ways = branches.flat_map(|branch| (0..module[branch].successors.len()).map(move |way| (branch, way)));
    // A loop's exit is usually its last successor, and leaving a loop cannot make the program endless.
    ways.map(|(branch, way)| {
        Edit::on(branch, move |draft| straighten(draft, branch, way))
            .at_level(module[branch].successors.len() - way)
    })
    .collect()
}

fn straighten(draft: &mut Draft, branch: OpId, way: usize) -> Option<()> {
    let module = &draft.module;
    let (parent, passed) = (module.parent(branch)?, module.successor_operands(branch)?.get(way)?.clone());
    let name = match module[branch].dialect() {
        "spirv" => "spirv.Branch".into(),
        dialect => format!("{dialect}.br"),
    };
    let jump = Operation {
        operands: module[branch].operands[passed].to_vec(),
        successors: vec![module[branch].successors[way]],
        ..Operation::named(name)
    };
    draft.replace_op(branch, jump);
    draft.module.erase_unreachable_blocks(parent);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_taken_way_keeps_its_operands() {
        let before = r#"
            func.func @f(%c: i1, %x: i8, %y: i8) {
              cf.cond_br %c, ^a(%x : i8), ^b(%y : i8)
            ^a(%p: i8):
              "a.keep"(%p) : (i8) -> ()
              return
            ^b(%q: i8):
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["a.keep"]), @r#"
        func.func @f(%arg0: i1, %arg1: i8, %arg2: i8) {
          cf.br ^bb1(%arg1 : i8)
        ^bb1(%0: i8):  // pred: ^bb0
          "a.keep"(%0) : (i8) -> ()
          return
        }
        "#);
    }
}
