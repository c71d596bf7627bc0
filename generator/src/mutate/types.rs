//! Mutations of types. They are made everywhere at once, so every use still agrees with its value.

use ir::Module;
use ir::syntax::{Kind, Shaped, is_float, is_integer};

use super::replace_tokens;
use crate::dice::Dice;

fn some_type(module: &Module, dice: &mut Dice) -> Option<String> {
    let results: Vec<_> = module.ops().into_iter().flat_map(|op| &module[op].results).collect();
    dice.choose(&results).map(|&&result| module[result].ty.to_string())
}

pub(super) fn change_element(module: &mut Module, _: &Module, dice: &mut Dice) -> Option<()> {
    let ty = some_type(module, dice)?;
    let old = Shaped::parse(&ty).map_or(ty, |shaped| shaped.element);
    let options: &[&str] = match old.as_str() {
        "i1" | "index" => return None,
        float if is_float(float) => &["f16", "f64", "bf16", "f32", "f8E4M3FN"],
        integer if is_integer(integer) => &["i64", "i16", "i8", "i32", "i4", "i128", "i33"],
        _ => return None,
    };
    let new = Some(dice.pick(options)).filter(|&new| new != old)?;
    let retyped = |text: &str| {
        replace_tokens(text, |token| {
            let shape = token.text.strip_suffix(&old).filter(|_| token.kind == Kind::Word)?;
            (shape.is_empty() || shape.ends_with('x')).then(|| format!("{shape}{new}"))
        })
    };
    // Only a constant's numbers have the type of a value. Those of other operations are settings.
    let mut constants = Vec::new();
    for op in module.ops() {
        let is_constant = module[op].operands.is_empty() && module[op].blocks().next().is_none();
        let result = module[op].results.first().map(|&result| module[result].ty.as_str());
        for entry in module[op].all_attributes().filter(|_| is_constant) {
            let ty = literal_type(&entry.value)
                .filter(|&ty| result.map_or(ty.contains('<'), |result| result == ty));
            constants.extend(ty.and_then(|ty| Some((op, entry.name.clone(), one_of(&retyped(ty)?)?))));
        }
    }
    module.rewrite_texts(|text| {
        (literal_type(text).is_none() && !text.starts_with("array<")).then(|| retyped(text))?
    });
    constants.into_iter().for_each(|(op, name, value)| module[op].set_attribute(&name, value));
    Some(())
}

/// Makes every dimension of some size empty, 1, odd, huge or dynamic.
pub(super) fn change_size(module: &mut Module, _: &Module, dice: &mut Dice) -> Option<()> {
    let shaped = Shaped::parse(&some_type(module, dice)?)?;
    let old = dice.choose(&shaped.dimensions).filter(|size| size.parse::<u64>().is_ok())?;
    let new = Some(dice.pick(&["1", "0", "3", "7", "64", "?", "4294967297"])).filter(|new| new != old)?;
    if new == "?" && module.texts().any(|text| text.starts_with("dense")) {
        return None;
    }
    module.rewrite_texts(|text| {
        let changed = replace_tokens(text, |token| {
            let parts = || token.text.split('x');
            let is_shape = token.kind == Kind::Word && token.text.contains('x');
            let is_vector = text[..token.start].ends_with("vector<");
            let fits = !(is_vector && matches!(new, "0" | "?" | "4294967297"));
            (is_shape && fits && parts().any(|part| part == old)).then(|| {
                parts().map(|part| if part == old { new } else { part }).collect::<Vec<_>>().join("x")
            })
        })?;
        Some(literal_type(&changed).and_then(one_of).unwrap_or(changed))
    });
    Some(())
}

/// The type of a number or of constant data.
fn literal_type(attribute: &str) -> Option<&str> {
    let is_literal =
        attribute.starts_with("dense") || attribute.starts_with(|c: char| c == '-' || c.is_ascii_digit());
    attribute.rsplit_once(" : ").filter(|_| is_literal).map(|(_, ty)| ty)
}

/// A constant to stand in for one that no longer fits its type.
fn one_of(ty: &str) -> Option<String> {
    ir::syntax::zero_of(ty).map(|zero| zero.replacen('0', "1", 1))
}
