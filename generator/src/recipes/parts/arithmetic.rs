//! The elementwise operations that recipes of every dialect compute and guard with.

use crate::builder::{Builder, Value};
use crate::types::{I1, Scalar};

/// Integer operations that are defined for all operands. The usual ones come twice.
pub const TOTAL: [&str; 12] =
    ["addi", "subi", "muli", "addi", "muli", "andi", "ori", "xori", "minsi", "maxsi", "minui", "maxui"];
const PREDICATES: [&str; 10] = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
const FLOAT_PREDICATES: [&str; 14] =
    ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"];

/// The ways to compare two of `element`.
pub fn predicates(element: Scalar) -> &'static [&'static str] {
    if element.is_float() { &FLOAT_PREDICATES } else { &PREDICATES }
}

/// `arith.name left, right`, not offered.
pub fn binary(b: &mut Builder, name: &str, left: &Value, right: &Value) -> Value {
    b.helper(left.ty.clone(), format!("arith.{name} {left}, {right} : {}", left.ty))
}

/// `arith.name left, number`, not offered.
pub fn with_constant(b: &mut Builder, name: &str, left: &Value, number: i64) -> Value {
    let right = b.splat(&left.ty, number);
    binary(b, name, left, &right)
}

pub fn test(b: &mut Builder, predicate: &str, left: &Value, right: &Value) -> Value {
    let name = if left.ty.element.is_float() { "cmpf" } else { "cmpi" };
    b.helper(left.ty.with_element(I1), format!("arith.{name} {predicate}, {left}, {right} : {}", left.ty))
}

pub fn choose(b: &mut Builder, condition: &Value, yes: &Value, no: &Value) -> Value {
    let types =
        if condition.ty == I1.into() { yes.ty.to_string() } else { format!("{}, {}", condition.ty, yes.ty) };
    b.helper(yes.ty.clone(), format!("arith.select {condition}, {yes}, {no} : {types}"))
}

/// Compares `left` with something, in some way.
pub fn compare(b: &mut Builder, left: &Value) -> Value {
    let right = partner(b, left);
    let predicate = b.dice.pick(predicates(left.ty.element));
    test(b, predicate, left, &right)
}

/// A second operand, often a constant because that is what most patterns match.
pub fn partner(b: &mut Builder, left: &Value) -> Value {
    if left.ty.is_ordinary() && b.dice.chance(35) { b.literal(&left.ty) } else { b.value(&left.ty) }
}

/// Neither 0 nor -1, so that every division by it is defined.
pub fn divisor(b: &mut Builder, left: &Value) -> Value {
    if b.dares(50) {
        return b.value(&left.ty);
    }
    if !b.dice.chance(45) {
        let number = b.integer(left.ty.element);
        return b.splat(&left.ty, if matches!(number, 0 | -1) { -2 } else { number });
    }
    let any = b.value(&left.ty);
    let one = b.splat(&left.ty, 1);
    let next = binary(b, "addi", &any, &one);
    let is_unsafe = test(b, "ule", &next, &one);
    choose(b, &is_unsafe, &one, &any)
}
