//! `math`. LLVM's intrinsics use its functions.

use super::Dialect;
use super::common::elementwise::{map, map_to_pair, on_floats};
use crate::code::Meaning;
use crate::decode::Op;
use crate::halt::{Needed, Result};
use crate::numbers::bits;
use crate::numbers::functions::{self, Unary};
use crate::numbers::real::{self, Real};
use crate::{Float, Marks, Scalar};

pub const DIALECT: Dialect = Dialect {
    name: "math",
    operations: &[&[
        ("absf ceil floor trunc round roundeven sqrt rsqrt cbrt exp exp2 expm1 log log2 log10 log1p", unary),
        ("sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh erf erfc", unary),
        ("sincos", sincos),
        ("powf", |op| binary(op, functions::power)),
        ("atan2", |op| binary(op, functions::atan2)),
        ("copysign", |op| on_floats(op, real::Binary::CopySign)),
        ("fpowi", fpowi),
        ("fma", |op| fma(op, Marks::empty())),
        ("clampf", clampf),
        ("isnan", |op| classify(op, Float::is_nan)),
        ("isinf", |op| classify(op, Float::is_infinite)),
        ("isnormal", |op| classify(op, Float::is_normal)),
        ("isfinite", |op| classify(op, |format, bits| !format.is_nan(bits) && !format.is_infinite(bits))),
        ("absi", absi),
        ("ipowi", ipowi),
        ("ctlz", |op| count_bits(op, bits::leading_zeros)),
        ("cttz", |op| count_bits(op, bits::trailing_zeros)),
        ("ctpop", |op| count_bits(op, bits::ones)),
    ]],
    left_out: &[],
};

/// The function that has the operation's name.
pub fn unary(op: &Op) -> Result<Meaning> {
    let (real, function) = (op.real(op.result_type()?)?, Unary::named(op.short_name()).needed()?);
    map(op, move |[x]| Ok(function.apply(real, x)))
}

pub fn sincos(op: &Op) -> Result<Meaning> {
    let (real, both) =
        (op.real(op.operand_type(0)?)?, [Unary::named("sin").needed()?, Unary::named("cos").needed()?]);
    map_to_pair(op, move |[x]| Ok(both.map(|function| function.apply(real, x))))
}

pub fn binary(op: &Op, function: fn(Real, &Scalar, &Scalar) -> Scalar) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[a, b]| Ok(function(real, a, b)))
}

pub fn fpowi(op: &Op) -> Result<Meaning> {
    let (real, width) = (op.real(op.result_type()?)?, op.operand_type(1)?.lane_width()?);
    map(op, move |[base, exponent]| Ok(functions::power_by_integer(real, base, exponent, width)))
}

/// The result gets `marks`.
pub fn fma(op: &Op, marks: Marks) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[a, b, c]| Ok(real.fused_multiply_add(a, b, c).marked(marks)))
}

fn clampf(op: &Op) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[x, low, high]| {
        let is_empty = real.format.compare(low.bits(), high.bits()).is_some_and(|order| order.is_gt());
        let clamped = real.binary(real::Binary::Maximum, &real.binary(real::Binary::Minimum, x, high), low);
        Ok(clamped.marked(Marks::POISON.when(is_empty)))
    })
}

fn classify(op: &Op, test: fn(Float, u128) -> bool) -> Result<Meaning> {
    let real = op.real(op.operand_type(0)?)?;
    map(op, move |[x]| Ok(Scalar::boolean(test(real.format, x.bits())).marked(real.inherited(x))))
}

/// LLVM's can be told that the smallest integer gives poison.
pub fn absi(op: &Op) -> Result<Meaning> {
    let (integer, is_strict) = (op.integer_arithmetic(op.result_type()?)?, op.flag("is_int_min_poison"));
    map(op, move |[x]| {
        let absolute = integer.absolute(x)?;
        let overflows = is_strict && integer.is_negative(&absolute);
        Ok(absolute.marked(Marks::POISON.when(overflows)))
    })
}

fn ipowi(op: &Op) -> Result<Meaning> {
    let integer = op.integer_arithmetic(op.result_type()?)?;
    map(op, move |[base, exponent]| functions::integer_power(integer, base, exponent))
}

/// LLVM's can be told that zero gives poison.
pub fn count_bits(op: &Op, count: fn(&Scalar, u32) -> u64) -> Result<Meaning> {
    let (width, is_strict) = (op.result_type()?.lane_width()?, op.flag("is_zero_poison"));
    map(op, move |[x]| {
        let is_poison = is_strict && x.same_bits(&Scalar::new(0));
        Ok(Scalar::int(count(x, width).into(), width).marked(x.marks | Marks::POISON.when(is_poison)))
    })
}
