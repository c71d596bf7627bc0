//! Mutations of which value flows where.

use ir::{Module, OpId, Text, Uses, ValueId};
use rustc_hash::FxHashMap;

use super::{Materials, choose_op};
use crate::dice::Dice;

/// The values of type `ty` that `op` can surely use.
///
/// The generic form does not say which regions are isolated. So a value from outside a region is
/// offered only if the region already uses one.
pub(super) fn usable(module: &Module, op: OpId, ty: &Text) -> Vec<ValueId> {
    let holder = |value: ValueId| match module[value].definition {
        ir::Definition::Result(producer) => module.parent(producer),
        ir::Definition::Argument(block) => module[block].parent,
    };
    let is_inside = |value: ValueId, outer: OpId| {
        holder(value).is_some_and(|op| module.ancestors(op).any(|op| op == outer))
    };
    let captures = |outer: OpId| {
        let inner = module.ops_from(&[outer]);
        inner[1..].iter().flat_map(|&op| &module[op].operands).any(|&value| !is_inside(value, outer))
    };
    let boundary = module.ancestors(op).skip(1).find(|&outer| !captures(outer));
    let mut values = module.visible_values(op);
    values.retain(|&value| module[value].ty == *ty && boundary.is_some_and(|outer| is_inside(value, outer)));
    values
}

pub(super) fn rewire(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let op = choose_op(module, dice, |op| !module[op].operands.is_empty())?;
    let at = dice.below(module[op].operands.len());
    let old = module[op].operands[at];
    let mut others = usable(module, op, &module[old].ty);
    others.retain(|&other| other != old);
    module[op].operands[at] = *dice.choose(&others)?;
    Some(())
}

pub(super) fn swap_operands(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let op = choose_op(module, dice, |op| module[op].operands.len() > 1)?;
    let operands = &module[op].operands;
    let one = dice.below(operands.len());
    let is_partner =
        |&other: &ValueId| other != operands[one] && module[other].ty == module[operands[one]].ty;
    let other = operands.iter().position(is_partner)?;
    module[op].operands.swap(one, other);
    Some(())
}

/// Erases an operation, and gives its users earlier values.
pub(super) fn bypass(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let op = choose_op(module, dice, |op| !module.is_terminator(op) && module[op].symbol().is_none())?;
    let uses = Uses::new(module);
    let used = module[op].results.iter().filter(|&&result| !uses.of(result).is_empty());
    let stand_in = |&result: &ValueId| Some((result, *dice.choose(&usable(module, op, &module[result].ty))?));
    let pairs: Vec<_> = used.map(stand_in).collect::<Option<_>>()?;
    module.replace_uses(pairs);
    module.erase([op]);
    Some(())
}

/// Repeats an operation, on its own results where their types allow.
pub(super) fn duplicate(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let op = choose_op(module, dice, |op| !module.is_terminator(op) && module[op].symbol().is_none())?;
    let (block, position) = module.position(op)?;
    let copy = module.import(&module.clone(), op, &mut FxHashMap::default());
    module.insert(block, position, copy);
    for result in module[copy].results.clone() {
        let fitting = module[op].operands.iter().position(|&operand| module[operand].ty == module[result].ty);
        if let Some(at) = fitting {
            module[op].operands[at] = result;
        }
    }
    Some(())
}

/// Moves an operation up its block, as far as what it uses allows.
pub(super) fn shift(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let op = choose_op(module, dice, |op| !module.is_terminator(op))?;
    let (block, position) = module.position(op)?;
    let inputs = module.ops_from(&[op]).into_iter().flat_map(|op| module[op].operands.clone());
    let producers: Vec<_> = inputs.filter_map(|value| module.producer(value)).collect();
    let earlier = &module[block].ops[..position];
    let first = earlier.iter().rposition(|op| producers.contains(op)).map_or(0, |last| last + 1);
    let anchor = *dice.choose(&earlier[first..])?;
    module.move_before(&[op], anchor);
    Some(())
}

/// Returns a value once more, or one that only served others.
pub(super) fn return_more(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let exit = choose_op(module, dice, |op| module[op].name == "func.return")?;
    let value = *dice.choose(&module.visible_values(exit))?;
    module[exit].operands.push(value);
    Some(())
}
