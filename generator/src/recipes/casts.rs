//! Conversions between element types, alone and in the chains that folders shorten.

use super::Recipe;
use super::parts::arithmetic::{TOTAL, binary, choose, compare, test, with_constant};
use crate::builder::Power::Arithmetic;
use crate::builder::{Builder, Value};
use crate::types::{Class, I32, Scalar};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("arith.cast-chain", 5, Arithmetic, chain),
    Recipe::runs("arith.widened", 3, Arithmetic, widened),
    Recipe::runs("arith.bitcast", 1, Arithmetic, bitcast),
];

fn cast(b: &mut Builder, name: &str, value: &Value, to: Scalar) -> Value {
    let ty = value.ty.with_element(to);
    b.helper(ty.clone(), format!("arith.{name} {value} : {} to {ty}", value.ty))
}

/// `value` with elements of type `to`, by some conversion that is defined for every input.
pub(crate) fn convert(b: &mut Builder, value: &Value, to: Scalar) -> Value {
    let from = value.ty.element;
    let name = match (from, to) {
        _ if from == to => return value.clone(),
        (Scalar::Int(_), Scalar::Index) | (Scalar::Index, Scalar::Int(_)) => {
            b.dice.pick(&["index_cast", "index_castui"])
        }
        (Scalar::Int(from), Scalar::Int(to)) if from < to => b.dice.pick(&["extsi", "extui"]),
        (Scalar::Int(_), Scalar::Int(_)) => "trunci",
        (Scalar::Int(_), _) => b.dice.pick(&["sitofp", "uitofp"]),
        (_, Scalar::Int(_)) if b.dares(50) => b.dice.pick(&["fptosi", "fptoui"]),
        (_, I32) => {
            let (low, high) = (b.splat(&value.ty, "-30000.0"), b.splat(&value.ty, "30000.0"));
            let is_above = test(b, "ogt", value, &low);
            let raised = choose(b, &is_above, value, &low);
            let is_below = test(b, "olt", &raised, &high);
            let clamped = choose(b, &is_below, &raised, &high);
            return cast(b, "fptosi", &clamped, I32);
        }
        _ if from.is_float() && to.is_float() && from.bits() < to.bits() => "extf",
        _ if from.is_float() && to.is_float() && from.bits() > to.bits() => "truncf",
        _ => {
            let integer = convert(b, value, I32);
            return convert(b, &integer, to);
        }
    };
    cast(b, name, value, to)
}

fn chain(b: &mut Builder) {
    let start = b.arithmetic_operand(Class::Any);
    let mut value = start.clone();
    for _ in 0..b.dice.count(1, 2) {
        let class = if value.ty.element.is_float() {
            Class::Any
        } else {
            b.dice.pick(&[Class::Integral, Class::Any])
        };
        let to = b.element(class);
        value = convert(b, &value, to);
    }
    if b.dice.chance(50) {
        value = convert(b, &value, start.ty.element);
    }
    if value.id != start.id {
        b.offer(value);
    }
}

/// Arithmetic or a comparison in another type and back, which narrowing passes undo.
fn widened(b: &mut Builder) {
    let left = b.arithmetic_operand(Class::Integral);
    let (right, wide) = (b.value(&left.ty), b.element(Class::Any));
    let (wide_left, wide_right) = (convert(b, &left, wide), convert(b, &right, wide));
    let result = if wide.is_float() || b.dice.chance(25) {
        compare(b, &wide_left)
    } else {
        let name = b.dice.pick(&TOTAL);
        let mut result = binary(b, name, &wide_left, &wide_right);
        if wide.bits() > left.ty.element.bits() && b.dice.chance(40) {
            let name = b.dice.pick(&["shrui", "shrsi"]);
            result = with_constant(b, name, &result, left.ty.element.bits().into());
        }
        convert(b, &result, left.ty.element)
    };
    b.offer(result);
}

/// Only towards floats: the bits of a computed NaN are not defined.
fn bitcast(b: &mut Builder) {
    let (any, bits) = (b.arithmetic_operand(Class::Integer), b.dice.pick(&[32, 64]));
    let integer = convert(b, &any, Scalar::Int(bits));
    let float = cast(b, "bitcast", &integer, Scalar::Float(bits));
    b.offer(float);
}
