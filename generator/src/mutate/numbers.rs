//! One step in a constant, a flag, a map or a permutation.

use std::ops::Range;

use ir::syntax::{Kind, Shaped, group_end, is_float, is_integer, split_list, tokens, zero_of};
use ir::{Attribute, Module, OpId, Operation};

use super::attributes::is_structural;
use super::{Materials, choose_op};
use crate::dice::Dice;
use crate::excerpt::is_constant;
use crate::surroundings::source_of;

const FLOATS: [&str; 12] =
    ["0.0", "-0.0", "1.0", "-1.0", "2.0", "0.5", "-0.5", "3.0", "-2.0", "0.75", "0.1", "1.0e30"];

/// Replaces one of the `places` of some attribute by what `new` makes of its text.
fn replace_place(
    module: &mut Module,
    dice: &mut Dice,
    places: impl Fn(&str) -> Vec<Range<usize>>,
    new: impl FnOnce(&str, &mut Dice) -> Option<String>,
) -> Option<()> {
    let all = |module: &Module, op: OpId| -> Vec<(Attribute, Range<usize>)> {
        let entries =
            module[op].all_attributes().filter(|entry| !is_structural(entry) && entry.value.len() < 2048);
        entries
            .flat_map(|entry| places(&entry.value).into_iter().map(|place| (entry.clone(), place)))
            .collect()
    };
    let op = choose_op(module, dice, |op| !all(module, op).is_empty())?;
    let (entry, place) = dice.choose(&all(module, op))?.clone();
    let mut value = entry.value.to_string();
    value.replace_range(place.clone(), &new(&entry.value[place], dice)?);
    (value != entry.value.as_str()).then(|| module[op].set_attribute(&entry.name, value))
}

/// Each group that follows a token for which `leads` holds, with that token.
fn groups(text: &str, leads: impl Fn(ir::syntax::Token) -> bool) -> Vec<Range<usize>> {
    let opening = tokens(text).filter(|&token| leads(token) && text[token.end()..].starts_with('<'));
    opening.filter_map(|token| Some(token.start..group_end(text, token.end())?)).collect()
}

pub(super) fn change_float(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let floats = |text: &str| {
        let is_part = |c: char| c.is_ascii_digit() || "+-.eE".contains(c);
        let words =
            text.split(|c| !is_part(c)).filter(|word| word.contains('.') && word.parse::<f64>().is_ok());
        let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        words.map(|word| start(word)..start(word) + word.len()).collect()
    };
    replace_place(module, dice, floats, |_, dice| Some(dice.pick(&FLOATS).into()))
}

pub(super) fn flip_boolean(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let booleans = |text: &str| {
        tokens(text).filter(|it| ["true", "false"].contains(&it.text)).map(|it| it.start..it.end()).collect()
    };
    replace_place(module, dice, booleans, |old, _| Some((old == "false").to_string()))
}

/// Gives a dialect's attribute, such as a set of flags or a kind, another value that is known of it.
pub(super) fn change_flag(module: &mut Module, materials: &Materials, dice: &mut Dice) -> Option<()> {
    let flags = |text: &str| groups(text, |token| token.kind == Kind::Alias && token.text.starts_with('#'));
    replace_place(module, dice, flags, |old, dice| {
        let head = &old[..=old.find('<')?];
        let seen = materials.donor.texts().flat_map(|text| flags(text).into_iter().map(|place| &text[place]));
        let known = materials.spellings.iter().map(String::as_str).chain(seen);
        let others: Vec<_> = known.filter(|other| other.starts_with(head) && *other != old).collect();
        dice.choose(&others).map(|&other| other.into())
    })
}

/// Swaps two results of an affine map, or changes one.
pub(super) fn change_map(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    replace_place(
        module,
        dice,
        |text| groups(text, |token| token.text == "affine_map"),
        |old, dice| {
            let (head, results) = old.strip_suffix(")>")?.split_once(" -> (")?;
            let mut results: Vec<_> =
                split_list(results).into_iter().map(|at| results[at].to_owned()).collect();
            let inputs = tokens(head).skip(1).filter(|token| token.kind == Kind::Word);
            let inputs: Vec<_> = inputs.map(|token| token.text).chain(["0"]).collect();
            let (one, other) = (dice.below(results.len()), dice.below(results.len()));
            let (result, input, number) =
                (results.get(one)?, dice.pick(&inputs), dice.pick(&[1, 2, 2, 3, 4, 8]));
            match dice.below(10) {
                _ if one != other && dice.chance(70) => results.swap(one, other),
                0 | 1 => results[one] = input.into(),
                2 => results[one] = format!("{result} {} {input}", dice.pick(&["+", "-"])),
                3 => results[one] = format!("-({result})"),
                _ => {
                    let operator = dice.pick(&["+", "-", "*", "mod", "floordiv", "ceildiv"]);
                    results[one] = format!("({result}) {operator} {number}");
                }
            }
            Some(format!("{head} -> ({})>", results.join(", ")))
        },
    )
}

/// Where the items are, if `attribute` is a list.
pub(super) fn items_of(attribute: &str) -> Option<Range<usize>> {
    let start = if attribute.starts_with("array<") {
        attribute.find(':')
    } else {
        attribute.starts_with('[').then_some(0)
    };
    Some(start? + 1..attribute.len() - 1)
}

/// Swaps two items of a list, such as a permutation, a mask or some offsets.
pub(super) fn permute(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let lists = |text: &str| items_of(text).filter(|_| text.contains(',')).into_iter().collect();
    replace_place(module, dice, lists, |old, dice| {
        let mut items: Vec<_> = split_list(old).into_iter().map(|item| &old[item]).collect();
        let (one, other) = (dice.below(items.len()), dice.below(items.len()));
        items.swap(one, other);
        Some(format!(" {}", items.join(", ")))
    })
}

/// Gives an operand a constant, since those are what most patterns and folds look for.
pub(super) fn make_constant(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let op = choose_op(module, dice, |op| !module[op].operands.is_empty() && !module.is_terminator(op))?;
    let at = dice.below(module[op].operands.len());
    let ty = module[module[op].operands[at]].ty.clone();
    let element = Shaped::parse(&ty).map_or(ty.to_string(), |shaped| shaped.element);
    let number = match element.strip_prefix('i').and_then(|width| width.parse::<u32>().ok()) {
        _ if is_float(&element) => dice.pick(&FLOATS[..8]).to_owned(),
        Some(1) => dice.pick(&["0", "1"]).into(),
        Some(width @ 2..=64) if dice.chance(20) => {
            ((i64::MIN >> (64 - width)) ^ -dice.between(0, 1)).to_string()
        }
        _ => dice.pick(&["0", "0", "1", "1", "-1", "2", "3", "4"]).into(),
    };
    let zero = zero_of(&ty).filter(|_| (is_float(&element) || is_integer(&element)) && dice.chance(92));
    let source = match zero {
        Some(zero) => Operation {
            attributes: vec![Attribute::new(
                "value",
                zero.replacen(if is_float(&element) { "0.0" } else { "0" }, &number, 1),
            )],
            ..Operation::named("arith.constant")
        },
        None => source_of(&ty, dice),
    };
    let (source, first) =
        (module.create(source, [ty]), module.children(module.enclosing_function(op)?).next()?);
    module.move_before(&[source], first);
    module[op].operands[at] = module[source].results[0];
    Some(())
}

/// Gives an operand a new argument of the function, which no pass can see through.
pub(super) fn make_argument(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let op = choose_op(module, dice, |op| !module[op].operands.is_empty() && !module.is_terminator(op))?;
    let function = module.enclosing_function(op).filter(|&function| module.callers(function).is_empty())?;
    let at = dice.below(module[op].operands.len());
    let old = module[op].operands[at];
    module[op].operands[at] = module.add_function_argument(function, module[old].ty.clone())?;
    let unused = module
        .producer(old)
        .filter(|&it| is_constant(module, it) && ir::Uses::new(module).of(old).is_empty());
    module.erase(unused);
    Some(())
}
