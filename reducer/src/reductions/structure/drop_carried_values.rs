use ir::{BlockId, ValueId};

use crate::reductions::prelude::*;

pub static REDUCTION: Reduction = Reduction {
    name: "drop-carried-values",
    description: "Drop a result or loop-carried value from an operation and from its regions",
    phase: Phase::Reshaping,
    batching: Batching::OneByOne,
    safety: Safety::KeepsDefined,
    propose: Propose::Tree(propose),
};

/// One of the lists that a value passes through on its way into, round and out of regions.
#[derive(Clone, Copy, PartialEq)]
enum List {
    Operands(OpId),
    Results(OpId),
    Arguments(BlockId),
}

impl List {
    fn values(self, module: &Module) -> &[ValueId] {
        match self {
            Self::Operands(op) => &module[op].operands,
            Self::Results(op) => &module[op].results,
            Self::Arguments(block) => &module[block].arguments,
        }
    }

    fn ends_with_types_of(self, other: Self, module: &Module) -> bool {
        let types =
            |list: Self| list.values(module).iter().map(|&value| &module[value].ty).collect::<Vec<_>>();
        types(self).ends_with(&types(other))
    }
}

fn propose(module: &Module, _: &Subject) -> Vec<Edit> {
    let mut edits = Vec::new();
    for op in
        module.ops().into_iter().filter(|&op| !module[op].regions.is_empty() && module[op].symbol().is_none())
    {
        let entries = module[op]
            .regions
            .iter()
            .filter_map(|region| region.blocks.first())
            .map(|&entry| List::Arguments(entry));
        let outward: Vec<_> =
            module.exits(op).into_iter().map(List::Operands).chain([List::Results(op)]).collect();
        let all: Vec<_> =
            outward.iter().copied().chain(entries.clone()).chain([List::Operands(op)]).collect();
        let by_type = |seed: List| {
            (seed, all.iter().copied().filter(|list| list.ends_with_types_of(seed, module)).collect())
        };
        // Types can mislead: an `scf.if`'s condition may have a result's type, and `async.execute`
        // wraps what is yielded. So results are also matched with yielded values by position alone.
        let choices = [by_type(List::Results(op)), (List::Results(op), outward)]
            .into_iter()
            .chain(entries.map(by_type));
        for (seed, lists) in choices {
            for &value in seed.values(module) {
                let lists: Vec<List> = lists.clone();
                edits.push(Edit::on(op, move |draft| drop_from(draft, op, value, seed, &lists)));
            }
        }
    }
    edits
}

/// Drops `value` from `seed`, and from each of `lists` what is as far from its end.
fn drop_from(draft: &mut Draft, op: OpId, value: ValueId, seed: List, lists: &[List]) -> Option<()> {
    let from_end = seed.values(&draft.module).iter().rev().position(|&other| other == value)?;

    let initial = draft.module[op]
        .operands
        .iter()
        .rev()
        .nth(from_end)
        .copied()
        .filter(|_| lists.contains(&List::Operands(op)));
    for &list in lists {
        let Some(index) = list.values(&draft.module).len().checked_sub(from_end + 1) else { continue };
        let dropped = match list {
            List::Operands(user) => {
                draft.module[user].remove_operands(index..index + 1);
                continue;
            }
            List::Results(op) => draft.module[op].results.remove(index),
            List::Arguments(block) => draft.module[block].arguments.remove(index),
        };
        initial.into_iter().for_each(|initial| draft.replace(dropped, initial));
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn uses_get_the_initial_value() {
        let before = r#"
            func.func @f(%n: index, %a: i8, %b: f32) -> i8 {
              %0:2 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b) -> (i8, f32) {
                "a.use"(%x) : (i8) -> ()
                scf.yield %x, %y : i8, f32
              }
              return %0#0 : i8
            }"#;
        insta::assert_snapshot!(after(&REDUCTION, before, &["-> (f32)"]), @r#"
        func.func @f(%arg0: index, %arg1: i8, %arg2: f32) -> i8 {
          %0 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg2) -> (f32) {
            "a.use"(%arg1) : (i8) -> ()
            scf.yield %arg4 : f32
          }
          return %arg1 : i8
        }
        "#);
    }
}
