use ir::syntax::split_list;

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-operands",
    description: "Drop an operand, with the block argument and list items that belong to it",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::CrashesOnly,
    propose: Propose::Tree(propose),
};

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    // Calls, returns and branches have reductions that change both sides.
    let ops = module
        .ops()
        .into_iter()
        .filter(|&op| !module.is_terminator(op) && module[op].attribute("callee").is_none());
    let operands = ops.flat_map(|op| (0..module[op].operands.len()).rev().map(move |index| (op, index)));
    operands
        .map(|(op, index)| Edit::on(op, move |draft| drop_operand(&mut draft.module, op, index)))
        .collect()
}

fn drop_operand(module: &mut Module, op: OpId, index: usize) -> Option<()> {
    let count = Some(module[op].operands.len()).filter(|&count| index < count)?;
    if let Some(entry) = module.entry(op).filter(|&entry| module[entry].arguments.len() == count) {
        module[entry].arguments.remove(index);
    }
    let has_item_for_each =
        |list: &str| list.strip_prefix('[').is_some_and(|items| split_list(items).len() == count);
    let lists: Vec<_> = module[op]
        .all_attributes()
        .filter(|list| has_item_for_each(&list.value) && list.name != "iterator_types")
        .cloned()
        .collect();
    lists.iter().for_each(|list| module[op].remove_list_item(&list.name, index));
    module[op].remove_operands(index..index + 1);
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_takes_its_map_and_argument_along() {
        let before = r#"
            #map = affine_map<(i) -> (i)>
            func.func @f(%in: memref<2xi8>, %out: memref<2xi8>) {
              linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel"]} ins(%in : memref<2xi8>) outs(%out : memref<2xi8>) {
              ^bb0(%a: i8, %b: i8):
                linalg.yield %b : i8
              }
              return
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["outs"]), @r#"
        func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xi8>) {
          linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg1 : memref<2xi8>) {
          ^bb0(%out: i8):
            linalg.yield %out : i8
          }
          return
        }
        "#);
    }
}
