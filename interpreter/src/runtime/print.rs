//! Printing as MLIR's runtime libraries do it.

use std::fmt::Write;

use crate::halt::{Result, undefined};
use crate::machine::Machine;
use crate::{Array, Event, MemRef, Scalar, Signedness, Type};

pub fn text(machine: &mut Machine, text: &str) -> Result {
    machine.world.output.push_str(text);
    match machine.world.events.last_mut() {
        _ if text.is_empty() => {}
        Some(Event::Text(earlier)) => earlier.push_str(text),
        _ => machine.record(Event::Text(text.into()), 0)?,
    }
    machine.hold(2 * text.len())
}

/// `index` prints without a sign, and so does `i1`.
pub fn number(machine: &mut Machine, ty: &Type, value: &Scalar) -> Result {
    let (ty, widened) = match *ty {
        Type::Index | Type::Integer(..=64, Signedness::Unsigned) => {
            (Type::Integer(64, Signedness::Unsigned), value.clone())
        }
        Type::Integer(1, _) => (Type::int(64), value.clone()),
        Type::Integer(width @ ..=64, _) => {
            (Type::int(64), Scalar::int(value.signed(width), 64).marked(value.marks))
        }
        _ => (ty.clone(), value.clone()),
    };
    let shown = match ty {
        Type::Float(format) => general(format.to_f64(value.bits())),
        Type::Complex(format) => {
            let (re, im) = value.parts(format);
            format!("({},{})", general(format.to_f64(re)), general(format.to_f64(im)))
        }
        _ => widened.show(&ty),
    };
    number_as(machine, ty, widened, &shown)
}

fn number_as(machine: &mut Machine, ty: Type, value: Scalar, shown: &str) -> Result {
    if let Some(name) = value.marks.undefined_name() {
        return Err(undefined(format!("printing a value that is {name}")));
    }
    machine.world.output.push_str(shown);
    machine.record(Event::Number(ty, value), shown.len())
}

/// C's `%g`
fn general(value: f64) -> String {
    if !value.is_finite() {
        let sign = if value.is_sign_negative() { "-" } else { "" };
        return format!("{sign}{}", if value.is_nan() { "nan" } else { "inf" });
    }
    let trimmed = |digits: &str| match digits.contains('.') {
        true => digits.trim_end_matches('0').trim_end_matches('.').to_owned(),
        false => digits.to_owned(),
    };
    let scientific = format!("{value:.5e}");
    let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
    match exponent.parse::<i32>().unwrap_or(0) {
        exponent @ -4..6 => trimmed(&format!("{value:.*}", (5 - exponent) as usize)),
        exponent => format!("{}e{exponent:+03}", trimmed(digits)),
    }
}

/// `( ( 1, 2 ), ( 3, 4 ) )`
pub fn vector(machine: &mut Machine, ty: &Type, shape: &[usize], lanes: &[Scalar]) -> Result {
    text(machine, "( ")?;
    let inner = shape.get(1..).unwrap_or_default();
    for (at, row) in lanes.chunks(crate::shape::count(inner).max(1)).enumerate() {
        text(machine, if at > 0 { ", " } else { "" })?;
        if inner.is_empty() { number(machine, ty, &row[0])? } else { vector(machine, ty, inner, row)? }
    }
    text(machine, " )")
}

/// The line that `printMemref…` starts with. A pass may change a buffer's layout, so that is no event.
pub fn memref_head(machine: &mut Machine, memref: &MemRef) -> Result {
    let MemRef { base, offset, sizes, strides } = memref;
    let _ = write!(machine.world.output, "Unranked Memref base@ = {:#x} ", base.0);
    text(machine, &format!("rank = {}", sizes.len()))?;
    let _ = write!(machine.world.output, " offset = {offset}");
    text(machine, &format!(" sizes = {sizes:?}"))?;
    let _ = write!(machine.world.output, " strides = {strides:?}");
    Ok(())
}

/// What `printMemref…` prints after its head.
pub fn memref_data(machine: &mut Machine, ty: &Type, contents: &Array) -> Result {
    text(machine, " data = \n")?;
    let shape = if contents.shape.is_empty() { &[1][..] } else { &contents.shape };
    rows(machine, ty, shape, &contents.elements, 0)?;
    text(machine, "\n")
}

fn rows(machine: &mut Machine, ty: &Type, shape: &[usize], elements: &[Scalar], depth: usize) -> Result {
    let Some((_, inner)) = shape.split_first() else {
        return match (ty, &elements[0]) {
            (Type::Integer(8, _), byte) => {
                number_as(machine, ty.clone(), byte.clone(), &char::from(byte.bits() as u8).to_string())
            }
            (_, element) => number(machine, ty, element),
        };
    };
    text(machine, "[")?;
    for (at, row) in elements.chunks(crate::shape::count(inner).max(1)).enumerate() {
        if at > 0 {
            text(machine, &format!(", {}{:2$}", if inner.is_empty() { "" } else { "\n" }, "", depth + 1))?;
        }
        rows(machine, ty, inner, row, depth + 1)?;
    }
    text(machine, "]")
}

#[cfg(test)]
mod tests {
    #[test]
    fn floats_print_as_in_c() {
        let shown = [0.0, -0.0, 100000.0, 999999.5, 0.0001, 0.00001234567, 1e100, 2.5].map(super::general);
        assert_eq!(shown, ["0", "-0", "100000", "1e+06", "0.0001", "1.23457e-05", "1e+100", "2.5"]);
    }
}
