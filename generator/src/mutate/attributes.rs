//! Mutations of what an operation is called and of its attributes.

use ir::syntax::{Kind, tokens};
use ir::{Attribute, Module, OpId, ValueId};

use super::{Materials, choose_op};
use crate::dice::Dice;

const EDGES: [&str; 12] =
    ["0", "1", "2", "3", "7", "-1", "64", "127", "255", "65536", "2147483647", "9223372036854775807"];

/// Whether changing it alone would only break the operation's structure.
pub(super) fn is_structural(attribute: &Attribute) -> bool {
    let name = attribute.name.to_ascii_lowercase();
    name.contains("segment") || name == "function_type" || name == "sym_name" || attribute.value.contains('@')
}

/// Which of its operands and results have the same type, and what kind of type each has.
fn type_pattern(module: &Module, op: OpId) -> (usize, Vec<(usize, String)>) {
    let values: Vec<ValueId> = module[op].operands.iter().chain(&module[op].results).copied().collect();
    let describe = |&value: &ValueId| {
        let first = values.iter().position(|&other| module[other].ty == module[value].ty).unwrap_or(0);
        (first, module[value].ty.chars().filter(|c| !c.is_ascii_digit() && !matches!(c, 'x' | '?')).collect())
    };
    (module[op].operands.len(), values.iter().map(describe).collect())
}

/// Turns an operation into another that the donor uses on such types.
pub(super) fn rename(
    module: &mut Module,
    &Materials { donor, .. }: &Materials,
    dice: &mut Dice,
) -> Option<()> {
    let is_plain = |module: &Module, op: OpId| {
        module[op].regions.is_empty() && !module[op].operands.is_empty() && !module[op].results.is_empty()
    };
    let op = choose_op(module, dice, |op| is_plain(module, op))?;
    let pattern = type_pattern(module, op);
    let model = choose_op(donor, dice, |model| {
        donor[model].name != module[op].name
            && is_plain(donor, model)
            && donor[model].references().next().is_none()
            && type_pattern(donor, model) == pattern
    })?;
    module[op].name = donor[model].name.clone();
    module[op].properties = donor[model].properties.clone();
    module[op].attributes = donor[model].attributes.clone();
    Some(())
}

/// Takes an attribute from an operation of the same name in the donor, or drops one that it lacks.
pub(super) fn borrow(
    module: &mut Module,
    &Materials { donor, .. }: &Materials,
    dice: &mut Dice,
) -> Option<()> {
    let op = choose_op(module, dice, |op| module[op].all_attributes().any(|entry| !is_structural(entry)))?;
    let types = |module: &Module, op: OpId| {
        module[op].results.iter().map(|&result| module[result].ty.clone()).collect::<Vec<_>>()
    };
    let model = choose_op(donor, dice, |model| {
        donor[model].name == module[op].name
            && types(donor, model) == types(module, op)
            && !donor[model].all_attributes().eq(module[op].all_attributes())
    })?;
    let differs =
        |entry: &&Attribute| module[op].attribute(&entry.name) != donor[model].attribute(&entry.name);
    let all = module[op].all_attributes().chain(donor[model].all_attributes());
    let names: Vec<_> =
        all.filter(differs).filter(|entry| !is_structural(entry)).map(|entry| entry.name.clone()).collect();
    let name = dice.choose(&names)?;
    match donor[model].attribute(name) {
        Some(value) => module[op].set_attribute(name, value.clone()),
        None => module[op].remove_attribute(name),
    }
    Some(())
}

/// Many attributes are optional, and a pass may not know.
pub(super) fn drop_one(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let names = |module: &Module, op: OpId| -> Vec<_> {
        let entries = module[op].all_attributes().filter(|_| !module[op].operands.is_empty());
        entries.filter(|entry| !is_structural(entry)).map(|entry| entry.name.clone()).collect()
    };
    let op = choose_op(module, dice, |op| !names(module, op).is_empty())?;
    let name = dice.choose(&names(module, op))?.clone();
    module[op].remove_attribute(&name);
    Some(())
}

/// Changes one integer in an attribute to a neighbour or an edge value.
pub(super) fn renumber(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let numbers = |module: &Module, op: OpId| {
        let mut found = Vec::new();
        for entry in module[op].all_attributes().filter(|entry| !is_structural(entry)) {
            let words = tokens(&entry.value).take(256).filter(|token| token.kind == Kind::Word);
            // The digits after `1.0e+` are no number of their own.
            let words = words.filter(|token| {
                !entry.value[..token.start].trim_end_matches(['+', '-']).ends_with(['e', 'E'])
            });
            let numbers =
                words.filter_map(|token| Some((token.start..token.end(), token.text.parse::<i64>().ok()?)));
            found.extend(numbers.map(|(range, number)| (entry.clone(), range, number)));
        }
        found
    };
    let op = choose_op(module, dice, |op| !numbers(module, op).is_empty())?;
    let (entry, range, old) = dice.choose(&numbers(module, op))?.clone();
    let start = range.start - usize::from(entry.value[..range.start].ends_with('-'));
    let is_wide = entry.value.ends_with("index") || entry.value.contains("i64");
    let new = match dice.below(5) {
        0 => old.saturating_add(1).to_string(),
        1 => old.saturating_sub(1).to_string(),
        // Enumerations, such as predicates, are small numbers.
        2 => dice.between(-2, 13).to_string(),
        3 => old.saturating_mul(dice.pick(&[2, -1])).to_string(),
        _ => dice.pick(&EDGES[..EDGES.len() - usize::from(!is_wide)]).into(),
    };
    let changed = format!("{}{new}{}", &entry.value[..start], &entry.value[range.end..]);
    (changed != entry.value.as_str()).then(|| module[op].set_attribute(&entry.name, changed))
}
