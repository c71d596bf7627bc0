//! Mutations of sizes, ranks and layouts.

use ir::syntax::{Shaped, split_list};
use ir::{Module, OpId};

use super::attributes::is_structural;
use super::numbers::items_of;
use super::types::{retype, types};
use super::{Materials, choose_op};
use crate::dice::Dice;
use crate::types::list;

fn some_shaped(module: &Module, dice: &mut Dice) -> Option<Shaped> {
    dice.choose(&types(module).iter().filter_map(|ty| Shaped::parse(ty)).collect::<Vec<_>>()).cloned()
}

/// Makes every dimension of some size empty, 1, odd, huge, dynamic or scalable.
pub(super) fn change_size(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let shaped = some_shaped(module, dice)?;
    let old = dice.choose(&shaped.dimensions)?;
    // A failure on a quarter of a million elements takes seconds to reduce.
    let large = ["64", "32"].get(shaped.dimensions.len().saturating_sub(1)).unwrap_or(&"8");
    let sizes = ["1", "1", "2", "4", "?", "0", "3", "7", large, "4294967297"];
    let new = Some(dice.pick(&sizes)).filter(|new| new != old && old != "*")?;
    if new == "?" && module.texts().any(|text| text.starts_with("dense")) {
        return None;
    }
    retype(module, |text| {
        replace_shaped(text, |shaped| {
            let new = match new {
                "?" if shaped.container == "vector" => format!("[{old}]"),
                "0" | "4294967297" if shaped.container == "vector" => return,
                _ => new.into(),
            };
            shaped.dimensions.iter_mut().filter(|size| *size == old).for_each(|size| size.clone_from(&new));
        })
    });
    Some(())
}

/// Gives all values of some shape one dimension more or fewer, or no known rank.
pub(super) fn change_rank(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let old = some_shaped(module, dice)?;
    let mut new = old.dimensions.clone();
    match dice.below(5) {
        0 if old.container != "vector" => new = vec!["*".into()],
        1 => new.clear(),
        2 => drop(new.pop()),
        _ => new.insert(dice.below(new.len() + 1), dice.pick(&["1", "2"]).into()),
    }
    let reshape = |shaped: &mut Shaped| {
        if shaped.dimensions == old.dimensions && shaped.extras.is_empty() {
            shaped.dimensions.clone_from(&new);
        }
    };
    (new != old.dimensions).then(|| retype(module, |text| replace_shaped(text, reshape)))
}

/// Changes one size of one argument. [`crate::Program::with_inferred_type`] carries that along.
pub(super) fn change_one_size(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let shaped_argument = |module: &Module, op: OpId, dice: &mut Dice| {
        let arguments = module[op].operands.iter().filter(|&&operand| module.producer(operand).is_none());
        let all: Vec<_> = arguments.filter_map(|&it| Some((it, Shaped::parse(&module[it].ty)?))).collect();
        dice.choose(&all).cloned()
    };
    let op = choose_op(module, dice, |op| !module.is_terminator(op) && !module[op].operands.is_empty())?;
    let (argument, mut shaped) = shaped_argument(module, op, dice)?;
    let at = dice.below(shaped.dimensions.len());
    let size: i64 = shaped.dimensions.get(at)?.parse().ok()?;
    shaped.dimensions[at] = size.saturating_add(dice.pick(&[-1, 1, 2, size])).max(1).to_string();
    module[argument].ty = shaped.to_string().into();
    Some(())
}

/// Gives all values of some rank a last dimension more, and their operations a setting or an index for it.
pub(super) fn add_dimension(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let old = some_shaped(module, dice)?.dimensions;
    // With equal sizes, every permutation fits.
    let size = old.last().filter(|size| size.parse().is_ok_and(|size: u8| size <= 8))?;
    let has_rank = |ty: &str| Shaped::parse(ty).is_some_and(|shaped| shaped.dimensions.len() == old.len());
    for op in module.ops() {
        let values = || module[op].operands.iter().chain(&module[op].results);
        if module.is_terminator(op) || !values().any(|&value| has_rank(&module[value].ty)) {
            continue;
        }
        let indices: Vec<_> =
            module[op].operands.iter().filter(|&&it| module[it].ty == "index").copied().collect();
        if !extend_lists(module, op, old.len(), size, dice) && indices.len() == old.len() {
            module[op].operands.extend(indices.last());
        }
    }
    let extend = |shaped: &mut Shaped| {
        if shaped.dimensions.len() == old.len() {
            shaped.dimensions.push(size.clone());
            shaped.extras.clear();
        }
    };
    retype(module, |text| replace_shaped(text, extend));
    Some(())
}

/// Adds an item to each list of `op` that has one for each of `rank` dimensions. Says whether there was any.
fn extend_lists(module: &mut Module, op: OpId, rank: usize, size: &str, dice: &mut Dice) -> bool {
    let extended = |entry: &ir::Attribute| {
        let place = items_of(&entry.value).filter(|_| !is_structural(entry))?;
        let old = &entry.value[place.clone()];
        (split_list(old).len() == rank).then_some(())?;
        let is_called = |words: &[&str]| words.iter().any(|word| entry.name.contains(word));
        let new = match () {
            _ if is_called(&["perm"]) => format!(" {}", list(dice.permutation(rank + 1))),
            _ if is_called(&["size", "shape"]) => format!("{old}, {size}"),
            _ if is_called(&["stride"]) => format!("{old}, 1"),
            _ => format!("{old}, 0"),
        };
        Some((
            entry.name.clone(),
            format!("{}{new}{}", &entry.value[..place.start], &entry.value[place.end..]),
        ))
    };
    let lists: Vec<_> = module[op].all_attributes().filter_map(extended).collect();
    lists.iter().for_each(|(name, value)| module[op].set_attribute(name, value.clone()));
    !lists.is_empty()
}

/// Gives a type of memref a layout or a memory space, or a type of tensor an encoding.
pub(super) fn change_layout(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let old = some_shaped(module, dice).filter(|old| old.container != "vector")?;
    let rank = old.dimensions.len();
    let axes = |order: &[usize]| list(crate::types::axes(order.iter().copied()));
    let (plain, permuted) = (axes(&Vec::from_iter(0..rank)), dice.permutation(rank));
    let extra = match dice.below(6) {
        _ if old.container == "tensor" => {
            let level =
                |axis| format!("d{axis} : {}", dice.pick(&["compressed", "dense", "compressed(nonunique)"]));
            let levels = list(permuted.iter().map(level));
            format!("#sparse_tensor.encoding<{{ map = ({plain}) -> ({levels}) }}>")
        }
        0 => format!("affine_map<({plain}) -> ({})>", axes(&permuted)),
        1 => format!("affine_map<({plain})[s0] -> ({plain} + s0)>"),
        2 => dice
            .pick(&["1", "3", "#gpu.address_space<workgroup>", "#spirv.storage_class<StorageBuffer>"])
            .into(),
        _ => {
            let strides = list((0..rank).map(|_| dice.pick(&["?", "?", "1", "2", "16", "-1"])));
            format!("strided<[{strides}], offset: {}>", dice.pick(&["?", "0", "3"]))
        }
    };
    let lay_out = |shaped: &mut Shaped| {
        if *shaped == old {
            shaped.extras = vec![extra.clone()];
        }
    };
    retype(module, |text| replace_shaped(text, lay_out));
    Some(())
}

/// `text` after `change` to each outermost shaped type in it, if that changes any.
fn replace_shaped(text: &str, change: impl Fn(&mut Shaped)) -> Option<String> {
    let (mut result, mut copied) = (String::new(), 0);
    for token in ir::syntax::tokens(text).filter(|token| ["tensor", "memref", "vector"].contains(&token.text))
    {
        let end = ir::syntax::group_end(text, token.end()).filter(|_| token.start >= copied);
        let Some((end, mut shaped)) =
            end.and_then(|end| Some((end, Shaped::parse(&text[token.start..end])?)))
        else {
            continue;
        };
        change(&mut shaped);
        result.extend([&text[copied..token.start], &shaped.to_string()]);
        copied = end;
    }
    Some(result + &text[copied..]).filter(|result| result != text)
}
