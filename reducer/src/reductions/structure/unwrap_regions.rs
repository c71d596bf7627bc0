use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "unwrap-regions",
    description: "Replace an operation that holds a region by that region's body",
    phase: Phase::Cutting,
    batching: Batching::ByOdds,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let holders = module.ops().into_iter().filter(|&op| {
        module[op].symbol().is_none() && !module.is_module_like(op) && !module.is_terminator(op)
    });
    let regions = holders.flat_map(|op| (0..module[op].regions.len()).map(move |region| (op, region)));
    regions
        .map(|(op, region)| Edit::on(op, move |draft| unwrap(draft, op, region)).at_level(region))
        .collect()
}

/// Arguments become the operands that they line up with, and results the values that were yielded.
pub fn unwrap(draft: &mut Draft, op: OpId, region: usize) -> Option<()> {
    let holder = draft.module[op].clone();
    let [block] = holder.regions.get(region)?.blocks[..] else { return None };
    let (mut body, terminator) = (draft.module[block].clone(), draft.module.terminator(block));
    if let Some(terminator) = terminator {
        body.ops.pop();
        draft.replace_aligned(&holder.results, &draft.module[terminator].operands.clone());
    }
    draft.replace_aligned(&body.arguments, &holder.operands);
    // A loop's first argument takes the value of its first operand, the lower bound.
    if body.arguments.len() == holder.results.len() + 1 && holder.operands.len() > body.arguments.len() {
        draft.replace_aligned(&body.arguments[..1], &holder.operands[..1]);
    }
    draft.module.move_before(&body.ops, op);
    draft.erase([op])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_becomes_its_first_iteration() {
        let before = r#"
            func.func @f(%lower: index, %upper: index, %start: i8) -> i8 {
              %0 = scf.for %i = %lower to %upper step %upper iter_args(%x = %start) -> i8 {
                %1 = "a.step"(%i, %x) : (index, i8) -> i8
                scf.yield %1 : i8
              }
              return %0 : i8
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &[]), @r#"
        func.func @f(%arg0: index, %arg1: index, %arg2: i8) -> i8 {
          %0 = "a.step"(%arg0, %arg2) : (index, i8) -> i8
          return %0 : i8
        }
        "#);
    }
}
