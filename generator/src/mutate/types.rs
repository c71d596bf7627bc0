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
    module.rewrite_texts(|text| {
        // An `array<i32: …>` and the number of an enumeration's case are not data.
        let is_data = !text.starts_with("array<") && text.contains(&old);
        let changed = is_data.then(|| {
            replace_tokens(text, |token| {
                let shape = token.text.strip_suffix(&old).filter(|_| token.kind == Kind::Word)?;
                (shape.is_empty() || shape.ends_with('x')).then(|| format!("{shape}{new}"))
            })
        })??;
        Some(without_data(&changed).unwrap_or(changed))
    });
    for op in module.ops() {
        // Only a constant's number has the type of a value; the others were right as they were.
        let is_constant = module[op].operands.is_empty()
            && module[op].results.iter().any(|&result| module[result].ty == new);
        for attribute in module[op].all_attributes_mut() {
            match attribute.value.strip_suffix(&format!(" : {new}")) {
                Some(number) if !is_constant => attribute.value = format!("{number} : {old}").into(),
                Some(number) if number.starts_with("0x") || !is_float(new) && number.len() > 1 => {
                    attribute.value = format!("{} : {new}", if is_float(new) { "1.0" } else { "-1" }).into();
                }
                _ => {}
            }
        }
    }
    Some(())
}

/// Makes every dimension of some size empty, 1, odd, huge or dynamic.
pub(super) fn change_size(module: &mut Module, _: &Module, dice: &mut Dice) -> Option<()> {
    let shaped = Shaped::parse(&some_type(module, dice)?)?;
    let old = dice.choose(&shaped.dimensions).filter(|size| size.parse::<u64>().is_ok())?;
    let new = Some(dice.pick(&["1", "0", "3", "7", "64", "?", "4294967297"])).filter(|new| new != old)?;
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
        Some(without_data(&changed).unwrap_or(changed))
    });
    Some(())
}

/// A splat in place of constant data, which no longer fits its type.
fn without_data(attribute: &str) -> Option<String> {
    let (_, ty) = attribute.rsplit_once(" : ").filter(|_| attribute.starts_with("dense"))?;
    ir::syntax::zero_of(ty).map(|zero| zero.replacen('0', "1", 1))
}
