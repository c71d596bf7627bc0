//! The intrinsics that compute.

use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::dialects::common::elementwise::{map, on_floats, on_integers};
use crate::dialects::{Operations, arith, common, math, vector};
use crate::halt::{Needed, Result, aborted, require};
use crate::numbers::combine::Combiner;
use crate::numbers::integer::Binary::{self, *};
use crate::numbers::integer::Integer;
use crate::numbers::integer::Sign::{self, Signed, Unsigned};
use crate::numbers::{bits, functions, real};
use crate::{Float, Marks, Scalar};

pub const OPERATIONS: Operations = &[
    (
        "intr.lifetime.start intr.lifetime.end intr.prefetch intr.experimental.noalias.scope.decl",
        common::nothing,
    ),
    ("intr.dbg.declare intr.dbg.value intr.dbg.label", common::nothing),
    ("intr.expect intr.expect.with.probability intr.ssa.copy intr.threadlocal.address", common::identity),
    ("intr.trap intr.debugtrap intr.ubsantrap", |_| step(|_| Err(aborted("a trap")))),
    ("intr.assume", assume),
    (
        "intr.fabs intr.ceil intr.floor intr.trunc intr.round intr.roundeven intr.rint intr.nearbyint",
        math::unary,
    ),
    ("intr.sqrt intr.exp intr.exp2 intr.exp10 intr.log intr.log2 intr.log10", math::unary),
    ("intr.sin intr.cos intr.tan intr.asin intr.acos intr.atan intr.sinh intr.cosh intr.tanh", math::unary),
    ("intr.sincos", math::sincos),
    ("intr.pow", |op| math::binary(op, functions::power)),
    ("intr.atan2", |op| math::binary(op, functions::atan2)),
    ("intr.powi", math::fpowi),
    ("intr.fma", |op| math::fma(op, Marks::empty())),
    // It may round once or twice.
    ("intr.fmuladd", |op| math::fma(op, Marks::FAST_MATH)),
    ("intr.copysign", |op| on_floats(op, real::Binary::CopySign)),
    ("intr.maximum", |op| on_floats(op, real::Binary::Maximum)),
    ("intr.minimum", |op| on_floats(op, real::Binary::Minimum)),
    ("intr.maxnum", |op| on_floats(op, real::Binary::MaxNumber)),
    ("intr.minnum", |op| on_floats(op, real::Binary::MinNumber)),
    ("intr.is.fpclass", is_fpclass),
    ("intr.experimental.constrained.fptrunc", constrained_fptrunc),
    ("intr.abs", math::absi),
    ("intr.ctlz", |op| math::count_bits(op, bits::leading_zeros)),
    ("intr.cttz", |op| math::count_bits(op, bits::trailing_zeros)),
    ("intr.ctpop", |op| math::count_bits(op, bits::ones)),
    ("intr.bswap", |op| reverse(op, 8)),
    ("intr.bitreverse", |op| reverse(op, 1)),
    ("intr.fshl intr.fshr", funnel_shift),
    ("intr.smax", |op| on_integers(op, Max(Signed))),
    ("intr.umax", |op| on_integers(op, Max(Unsigned))),
    ("intr.smin", |op| on_integers(op, Min(Signed))),
    ("intr.umin", |op| on_integers(op, Min(Unsigned))),
    ("intr.sadd.with.overflow", |op| arith::with_overflow(op, Add, Signed)),
    ("intr.uadd.with.overflow", |op| arith::with_overflow(op, Add, Unsigned)),
    ("intr.ssub.with.overflow", |op| arith::with_overflow(op, Subtract, Signed)),
    ("intr.usub.with.overflow", |op| arith::with_overflow(op, Subtract, Unsigned)),
    ("intr.smul.with.overflow", |op| arith::with_overflow(op, Multiply, Signed)),
    ("intr.umul.with.overflow", |op| arith::with_overflow(op, Multiply, Unsigned)),
    ("intr.sadd.sat", |op| saturating(op, Add, Signed)),
    ("intr.uadd.sat", |op| saturating(op, Add, Unsigned)),
    ("intr.ssub.sat", |op| saturating(op, Subtract, Signed)),
    ("intr.usub.sat", |op| saturating(op, Subtract, Unsigned)),
    ("intr.stepvector intr.experimental.stepvector", vector::steps),
    ("intr.vector.interleave2", vector::interleave),
    ("intr.vector.deinterleave2", vector::deinterleave),
    (REDUCTIONS, reduce),
];

const REDUCTIONS: &str =
    "intr.vector.reduce.add intr.vector.reduce.mul intr.vector.reduce.and intr.vector.reduce.or
    intr.vector.reduce.xor intr.vector.reduce.smax intr.vector.reduce.smin intr.vector.reduce.umax
    intr.vector.reduce.umin intr.vector.reduce.fadd intr.vector.reduce.fmul intr.vector.reduce.fmax
    intr.vector.reduce.fmin intr.vector.reduce.fmaximum intr.vector.reduce.fminimum
    intr.vp.reduce.add intr.vp.reduce.mul intr.vp.reduce.and intr.vp.reduce.or intr.vp.reduce.xor
    intr.vp.reduce.smax intr.vp.reduce.smin intr.vp.reduce.umax intr.vp.reduce.umin intr.vp.reduce.fadd
    intr.vp.reduce.fmul intr.vp.reduce.fmax intr.vp.reduce.fmin";

fn assume(op: &Op) -> Result<Meaning> {
    let ([condition], _) = op.leading()?;
    step(move |m| {
        // Lowered code assumes alignments, which all memory here has.
        let is_about_address = m.scalar(condition)?.marks.contains(Marks::ADDRESS);
        require(is_about_address || m.condition(condition)?, "an assumption that is false")
    })
}

/// The bit that stands for the class of a float.
fn class(format: Float, bits: u128) -> u32 {
    if format.is_nan(bits) {
        return u32::from(!format.is_signaling(bits));
    }
    let magnitude = match () {
        _ if format.is_zero(bits) => 0,
        _ if format.is_infinite(bits) => 3,
        _ => 1 + u32::from(format.is_normal(bits)),
    };
    if bits & format.sign_bit() == 0 { 6 + magnitude } else { 5 - magnitude }
}

fn is_fpclass(op: &Op) -> Result<Meaning> {
    let (real, classes) = (op.real(op.operand_type(0)?)?, op.integer("bit")?);
    map(op, move |[x]| {
        Ok(Scalar::boolean(classes >> class(real.format, x.bits()) & 1 == 1).marked(real.inherited(x)))
    })
}

fn constrained_fptrunc(op: &Op) -> Result<Meaning> {
    use rustc_apfloat::Round::*;
    arith::convert_rounding(
        op,
        [TowardZero, NearestTiesToEven, TowardPositive, TowardNegative, NearestTiesToAway],
    )
}

/// Reverses the order of the pieces of `piece` bits.
fn reverse(op: &Op, piece: u32) -> Result<Meaning> {
    let width = op.result_type()?.lane_width()?;
    map(op, move |[x]| {
        let mut pieces = bits::regroup(std::slice::from_ref(x), width, piece);
        pieces.reverse();
        bits::regroup(&pieces, piece, width).into_iter().next().needed()
    })
}

fn funnel_shift(op: &Op) -> Result<Meaning> {
    let (width, is_left) = (op.result_type()?.lane_width()?, op.short_name() == "fshl");
    map(op, move |[high, low, by]| {
        let (both, amount) =
            (high.to_big() << width | low.to_big(), u32::try_from(by.to_big() % width).unwrap_or(0));
        let shifted = both >> if is_left { width - amount } else { amount };
        Ok(Scalar::from_big(&shifted, width).marked(high.marks | low.marks | by.marks))
    })
}

fn saturating(op: &Op, operation: Binary, sign: Sign) -> Result<Meaning> {
    let integer = Integer::wrapping(op.result_type()?.lane_width()?);
    map(op, move |[a, b]| {
        let (result, overflows) = integer.overflowing(operation, sign, a, b)?;
        let is_too_small = if sign == Signed { integer.is_negative(a) } else { operation == Subtract };
        // What changes no maximum is the smallest value.
        let bound = Combiner::Integer(integer, if is_too_small { Max(sign) } else { Min(sign) }).identity();
        Ok(if overflows { bound.marked(result.marks) } else { result })
    })
}

/// `[start,] vector [, mask, length]`, from the first lane to the last.
fn reduce(op: &Op) -> Result<Meaning> {
    let (combiner, result) = (op.combiner(op.short_name())?, op.result()?);
    let (start, vector, predicate) = match *op.operands() {
        [vector] => (None, vector, None),
        [start, vector] => (Some(start), vector, None),
        _ => op.exactly().map(|[start, vector, mask, length]| (Some(start), vector, Some((mask, length))))?,
    };
    let marks = Marks::REORDERED.when(op.flag("reassoc"));
    step(move |m| {
        let vector = m.array(vector)?;
        let (mask, length) = match predicate {
            Some((mask, length)) => (m.mask(mask)?, m.decisive(length, "a size")? as usize),
            None => (vec![true; vector.elements.len()], usize::MAX),
        };
        m.spend(mask.len())?;
        let mut total = start.map_or_else(|| Ok(combiner.identity()), |start| m.scalar(start).cloned())?;
        for (lane, _) in vector.elements.iter().zip(mask).take(length).filter(|(_, is_on)| *is_on) {
            total = combiner.apply(&total, lane)?;
        }
        m.give(result, total.marked(marks))
    })
}
