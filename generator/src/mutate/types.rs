//! Mutations of types. They are made everywhere at once, so every use still agrees with its value.

use ir::Module;
use ir::syntax::{Kind, Shaped, is_float, is_integer};

use super::{Materials, replace_tokens};
use crate::dice::Dice;

const WIDTHS: [u32; 7] = [1, 4, 8, 16, 32, 64, 128];
/// Element types that few passes were written for.
const UNUSUAL: [&str; 21] = [
    "index",
    "i1",
    "i0",
    "i3",
    "i1024",
    "si32",
    "ui8",
    "f80",
    "f128",
    "tf32",
    "bf16",
    "f8E5M2",
    "f8E8M0FNU",
    "f4E2M1FN",
    "complex<f32>",
    "complex<i32>",
    "vector<2xf32>",
    "!llvm.ptr",
    "tensor<2xi32>",
    "memref<2xf32>",
    "tuple<i32>",
];

pub(super) fn types(module: &Module) -> Vec<String> {
    let values =
        module.ops().into_iter().flat_map(|op| module[op].results.iter().chain(&module[op].operands));
    values.map(|&value| module[value].ty.to_string()).collect()
}

fn element_of(ty: String) -> String {
    Shaped::parse(&ty).map_or(ty, |shaped| shaped.element)
}

/// Applies `retyped` to all types. Only a constant's numbers have the type of a value: those of other operations
/// are settings.
pub(super) fn retype(module: &mut Module, retyped: impl Fn(&str) -> Option<String>) {
    let mut constants = Vec::new();
    for op in module.ops() {
        let is_constant = module[op].operands.is_empty() && module[op].blocks().next().is_none();
        let result = module[op].results.first().map(|&result| module[result].ty.as_str());
        for entry in module[op].all_attributes().filter(|_| is_constant) {
            let Some((literal, ty)) = literal_and_type(&entry.value) else { continue };
            let new = retyped(ty).filter(|_| result.map_or(ty.contains('<'), |result| result == ty));
            constants.extend(new.and_then(|ty| Some((op, entry.name.clone(), carried_over(literal, &ty)?))));
        }
    }
    module.rewrite_texts(|text| {
        (literal_and_type(text).is_none() && !text.starts_with("array<")).then(|| retyped(text))?
    });
    constants.into_iter().for_each(|(op, name, value)| module[op].set_attribute(&name, value));
}

/// `pairs` has each old element type and the new one.
fn replace_elements(module: &mut Module, pairs: &[(String, String)]) {
    retype(module, |text| {
        replace_tokens(text, |token| {
            pairs.iter().filter(|_| token.kind == Kind::Word).find_map(|(old, new)| {
                let shape = token.text.strip_suffix(old)?;
                (shape.is_empty() || shape.ends_with('x')).then(|| format!("{shape}{new}"))
            })
        })
    });
}

pub(super) fn change_element(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let old = element_of(dice.choose(&types(module))?.clone());
    let options: &[&str] = match old.as_str() {
        "i1" | "index" => return None,
        float if is_float(float) => &["f16", "f64", "bf16", "f32", "f8E4M3FN"],
        integer if is_integer(integer) => &["i64", "i16", "i8", "i32", "i4", "i1", "index", "i128", "i33"],
        _ => return None,
    };
    let new = Some(dice.pick(options)).filter(|&new| new != old)?;
    replace_elements(module, &[(old, new.into())]);
    Some(())
}

pub(super) fn unusual_element(module: &mut Module, materials: &Materials, dice: &mut Dice) -> Option<()> {
    let ty = dice.choose(&types(module))?.clone();
    // A dialect's type may hold another.
    let words = ir::syntax::tokens(&ty).filter_map(|token| token.text.rsplit('x').next());
    let inner = words.filter(|word| is_integer(word) || is_float(word)).last().map(String::from);
    let old = inner.unwrap_or_else(|| element_of(ty));
    let of_dialects: Vec<_> = materials.spellings.iter().filter(|text| text.starts_with('!')).collect();
    let new = match dice.choose(&of_dialects).filter(|_| dice.chance(15)) {
        Some(&ty) => ty.clone(),
        None => dice.pick(&UNUSUAL).into(),
    };
    (new != old).then(|| replace_elements(module, &[(old, new)]))
}

/// Gives one value a type that another has, or one with less known of it. An operation takes more types than any
/// guess at it or example shows.
pub(super) fn change_one(module: &mut Module, materials: &Materials, dice: &mut Dice) -> Option<()> {
    let is_free = |op| !module.is_terminator(op) && !crate::excerpt::is_constant(module, op);
    let op = super::choose_op(module, dice, is_free)?;
    let arguments = module[op].operands.iter().filter(|&&operand| module.producer(operand).is_none());
    let value = *dice.choose(&arguments.chain(&module[op].results).copied().collect::<Vec<_>>())?;
    let own = format!("!{}.", module[op].dialect());
    let mut options = [types(module), types(materials.donor)].concat();
    options.extend(materials.spellings.iter().filter(|text| text.starts_with(&own)).take(12).cloned());
    if let Some(shaped) = Shaped::parse(&module[value].ty).filter(|_| dice.chance(50)) {
        let vague = [vec!["?".into(); shaped.dimensions.len()], vec!["*".into()], shaped.dimensions.clone()];
        options = vague
            .map(|dimensions| Shaped { dimensions, extras: Vec::new(), ..shaped.clone() }.to_string())
            .into();
    }
    options.retain(|option| *option != *module[value].ty);
    module[value].ty = dice.choose(&options)?.as_str().into();
    Some(())
}

/// Gives all integers other widths in the same order, so that each cast still widens or narrows.
pub(super) fn change_widths(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let elements = types(module).into_iter().map(element_of);
    let mut old: Vec<u32> = elements.filter_map(|ty| ty.strip_prefix('i')?.parse().ok()).collect();
    old.retain(|&width| width > 1);
    old.sort_unstable();
    old.dedup();
    let mut new: Vec<_> =
        dice.permutation(WIDTHS.len()).into_iter().take(old.len()).map(|at| WIDTHS[at]).collect();
    new.sort_unstable();
    let pairs: Vec<_> =
        old.iter().zip(&new).map(|(old, new)| (format!("i{old}"), format!("i{new}"))).collect();
    (old.len() > 1 && old != new).then(|| replace_elements(module, &pairs))
}

/// Turns code on scalars into the same on vectors or tensors.
pub(super) fn lift(module: &mut Module, _: &Materials, dice: &mut Dice) -> Option<()> {
    let is_scalar = |ty: &str| is_integer(ty) || is_float(ty);
    types(module).iter().all(|ty| is_scalar(ty)).then_some(())?;
    let shape = dice.pick(&["vector<4x", "vector<1x", "vector<2x3x", "vector<", "tensor<3x", "tensor<"]);
    for op in module.ops() {
        if let Some(truth) = module[op].attribute("value").and_then(|value| value.parse::<bool>().ok()) {
            module[op].set_attribute("value", format!("{} : i1", u8::from(truth)));
        }
    }
    retype(module, |text| {
        replace_tokens(text, |it| is_scalar(it.text).then(|| format!("{shape}{}>", it.text)))
    });
    Some(())
}

/// Of a number or of constant data.
fn literal_and_type(attribute: &str) -> Option<(&str, &str)> {
    let is_literal =
        attribute.starts_with("dense") || attribute.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    attribute.rsplit_once(" : ").filter(|_| is_literal)
}

/// A constant of `ty` with the value of `literal` if that is sure to fit, and otherwise 1.
fn carried_over(literal: &str, ty: &str) -> Option<String> {
    let (zero, element) = (ir::syntax::zero_of(ty)?, element_of(ty.into()));
    let number = literal.trim_start_matches("dense<").trim_end_matches('>');
    let width: u32 = element.strip_prefix('i').and_then(|width| width.parse().ok()).unwrap_or(64);
    let fits = |integer: i64| {
        (i64::MIN >> (64 - width.clamp(1, 64))..=i64::MAX >> (64 - width.clamp(1, 64))).contains(&integer)
    };
    Some(match is_float(&element) {
        true if number.contains('.') && number.parse::<f64>().is_ok() => zero.replacen("0.0", number, 1),
        false if number.parse().is_ok_and(fits) => zero.replacen('0', number, 1),
        _ => zero.replacen('0', "1", 1),
    })
}

/// Gives `donor` the element type of some value of `module`, so that their operations can feed each other.
pub(crate) fn match_elements(donor: &mut Module, module: &Module, dice: &mut Dice) -> Option<()> {
    let new = element_of(dice.choose(&types(module))?.clone());
    let is_alike = |old: &String| old != "i1" && old != "index" && is_float(old) == is_float(&new);
    let old = types(donor).into_iter().map(element_of).find(is_alike)?;
    (new != "i1").then(|| replace_elements(donor, &[(old, new)]))
}
