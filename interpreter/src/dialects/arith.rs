//! `arith`. The `llvm` and `index` dialects use many of its functions.

use rustc_apfloat::Round;

use super::Dialect;
use super::common::elementwise::{compare_integers, map, map_to_pair, on_floats, on_integers, resize};
use super::common::identity;
use crate::attributes::constant::Constant;
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Needed, Result};
use crate::numbers::integer::Binary::*;
use crate::numbers::integer::Sign::{self, Signed, Unsigned};
use crate::numbers::real;
use crate::{Marks, Scalar, Value};

pub const DIALECT: Dialect = Dialect {
    name: "arith",
    operations: &[&[
        ("constant", constant),
        ("select", select),
        ("bitcast", identity),
        ("addi", |op| on_integers(op, Add)),
        ("subi", |op| on_integers(op, Subtract)),
        ("muli", |op| on_integers(op, Multiply)),
        ("divsi", |op| on_integers(op, Divide(Signed))),
        ("divui", |op| on_integers(op, Divide(Unsigned))),
        ("ceildivsi", |op| on_integers(op, CeilingDivide(Signed))),
        ("ceildivui", |op| on_integers(op, CeilingDivide(Unsigned))),
        ("floordivsi", |op| on_integers(op, FloorDivide)),
        ("remsi", |op| on_integers(op, Remainder(Signed))),
        ("remui", |op| on_integers(op, Remainder(Unsigned))),
        ("andi", |op| on_integers(op, And)),
        ("ori", |op| on_integers(op, Or)),
        ("xori", |op| on_integers(op, Xor)),
        ("shli", |op| on_integers(op, ShiftLeft)),
        ("shrsi", |op| on_integers(op, ShiftRight(Signed))),
        ("shrui", |op| on_integers(op, ShiftRight(Unsigned))),
        ("maxsi", |op| on_integers(op, Max(Signed))),
        ("maxui", |op| on_integers(op, Max(Unsigned))),
        ("minsi", |op| on_integers(op, Min(Signed))),
        ("minui", |op| on_integers(op, Min(Unsigned))),
        ("addui_extended", |op| with_overflow(op, Add, Unsigned)),
        ("mulsi_extended", |op| multiply_extended(op, Signed)),
        ("mului_extended", |op| multiply_extended(op, Unsigned)),
        ("cmpi", cmpi),
        ("extsi trunci index_cast", |op| resize(op, Signed)),
        ("extui index_castui", |op| resize(op, Unsigned)),
        ("addf", |op| on_floats(op, real::ADD)),
        ("subf", |op| on_floats(op, real::SUBTRACT)),
        ("mulf", |op| on_floats(op, real::MULTIPLY)),
        ("divf", |op| on_floats(op, real::DIVIDE)),
        ("remf", |op| on_floats(op, real::REMAINDER)),
        ("maximumf maxf", |op| on_floats(op, real::Binary::Maximum)),
        ("minimumf minf", |op| on_floats(op, real::Binary::Minimum)),
        ("maxnumf", |op| on_floats(op, real::Binary::MaxNumber)),
        ("minnumf", |op| on_floats(op, real::Binary::MinNumber)),
        ("negf", negf),
        ("cmpf", cmpf),
        ("extf truncf", convert_float),
        ("sitofp", |op| to_float(op, Signed)),
        ("uitofp", |op| to_float(op, Unsigned)),
        ("fptosi", |op| to_integer(op, Signed)),
        ("fptoui", |op| to_integer(op, Unsigned)),
    ]],
    left_out: &[("scaling_extf scaling_truncf", "their scales are in a format without a sign")],
};

pub fn constant(op: &Op) -> Result<Meaning> {
    let constant = Constant::parse(op.attribute("value").needed()?, &op.context().aliases)?;
    let (ty, result) = (op.result_type()?, op.result()?);
    let value = match (ty.shaped(), &constant.written[..]) {
        (None, [scalar]) => scalar.clone().into(),
        (Some(_), [splat]) => {
            let splat = splat.clone();
            return step(move |m| {
                let array = m.splat(constant.shape.clone(), splat.clone())?;
                m.give(result, array)
            });
        }
        _ => Value::array(constant.shape, constant.written),
    };
    step(move |m| m.give(result, value.clone()))
}

/// Of the two, only the chosen one can give poison.
pub fn choose(condition: &Scalar, a: &Scalar, b: &Scalar) -> Scalar {
    let chosen = if condition.bits() != 0 { a } else { b };
    chosen.clone().marked(condition.marks)
}

pub fn select(op: &Op) -> Result<Meaning> {
    if op.operand_type(0)?.shaped().is_some() {
        return map(op, |[condition, a, b]| Ok(choose(condition, a, b)));
    }
    let ([condition, a, b], result) = (op.exactly()?, op.result()?);
    step(move |m| {
        let condition = m.scalar(condition)?.clone();
        let chosen = match m.take(if condition.bits() != 0 { a } else { b }) {
            Value::MemRef(_) if condition.marks.intersects(Marks::UNDEFINED) => Scalar::poison().into(),
            memref @ Value::MemRef(_) => m.steer(condition.marks, "a condition").map(|()| memref)?,
            other => other.marked(condition.marks),
        };
        m.give(result, chosen)
    })
}

/// The wrapped result, and whether it overflowed.
pub fn with_overflow(op: &Op, operation: crate::numbers::integer::Binary, sign: Sign) -> Result<Meaning> {
    let integer = op.integer_arithmetic(op.operand_type(0)?)?;
    map_to_pair(op, move |[a, b]| {
        let (result, overflows) = integer.overflowing(operation, sign, a, b)?;
        Ok([result, Scalar::boolean(overflows).marked(a.marks | b.marks)])
    })
}

fn multiply_extended(op: &Op, sign: Sign) -> Result<Meaning> {
    let integer = op.integer_arithmetic(op.result_type()?)?;
    map_to_pair(op, move |[a, b]| {
        Ok([integer.binary(Multiply, a, b)?, integer.binary(MultiplyHigh(sign), a, b)?])
    })
}

pub fn cmpi(op: &Op) -> Result<Meaning> {
    compare_integers(op, op.integer("predicate")?)
}

pub fn negf(op: &Op) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[operand]| Ok(real.negate(operand)))
}

pub fn cmpf(op: &Op) -> Result<Meaning> {
    let (real, predicate) = (op.real(op.operand_type(0)?)?, op.integer("predicate")?);
    map(op, move |[a, b]| Ok(real.compare(predicate, a, b)))
}

pub fn convert_float(op: &Op) -> Result<Meaning> {
    use Round::*;
    if op.attribute("roundingmode").is_some() {
        return convert_rounding(
            op,
            [NearestTiesToEven, TowardNegative, TowardPositive, TowardZero, NearestTiesToAway],
        );
    }
    let (real, to) = (op.real(op.operand_type(0)?)?, op.result_type()?.lane_format()?);
    map(op, move |[operand]| Ok(real.convert(operand, to)))
}

/// `modes` are the cases of the attribute `roundingmode`, by their numbers.
pub fn convert_rounding(op: &Op, modes: [Round; 5]) -> Result<Meaning> {
    let (real, to) = (op.real(op.operand_type(0)?)?, op.result_type()?.lane_format()?);
    let round = *modes.get(op.natural("roundingmode")?).needed()?;
    map(op, move |[x]| Ok(real.converted(x, to, real.format.convert_rounding(x.bits(), to, round))))
}

pub fn to_float(op: &Op, sign: Sign) -> Result<Meaning> {
    let (integer, real) = (op.integer_arithmetic(op.operand_type(0)?)?, op.real(op.result_type()?)?);
    // This keeps the operand as it is, but for the promise that it is not negative.
    let checked = move |operand: &Scalar| integer.resize(operand, integer.width, sign);
    map(op, move |[operand]| Ok(real.of_integer(&checked(operand), integer.width, sign)))
}

pub fn to_integer(op: &Op, sign: Sign) -> Result<Meaning> {
    let (real, width) = (op.real(op.operand_type(0)?)?, op.result_type()?.lane_width()?);
    map(op, move |[operand]| Ok(real.to_integer(operand, width, sign)))
}
