//! `llvm`, as far as the other dialects lower to it.

mod intrinsics;
mod memory;

use std::sync::Arc;

use super::common::elementwise::{map, on_floats, on_integers, resize};
use super::{Dialect, Operations, arith, cf, common, func, ub, vector};
use crate::attributes::constant::Constant;
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Needed, Result, expect, malformed};
use crate::machine::Machine;
use crate::numbers::integer::Binary::*;
use crate::numbers::integer::Sign::{Signed, Unsigned};
use crate::numbers::real;
use crate::{Marks, Scalar, Type, Value};

pub const DIALECT: Dialect = Dialect {
    name: "llvm",
    operations: &[OPERATIONS, memory::OPERATIONS, intrinsics::OPERATIONS],
    left_out: &[
        ("invoke landingpad resume intr.eh.* intr.coro.*", "exceptions and coroutines"),
        ("inline_asm call_intrinsic", "they are the target's"),
        ("va_arg intr.va*", "variadic functions"),
        ("indirectbr blockaddress blocktag dso_local_equivalent", "addresses of code"),
        (
            "mlir.alias mlir.ifunc mlir.global_ctors mlir.global_dtors comdat* linker_options module_flags",
            "linking",
        ),
        ("intr.matrix.*", "a flag of LLVM chooses their layout"),
        ("intr.*", "the other intrinsics, to which no dialect here lowers"),
    ],
};

const OPERATIONS: Operations = &[
    ("func", common::declaration),
    ("return", common::yields),
    ("unreachable", common::unreachable),
    ("br", cf::br),
    ("cond_br", cf::cond_br),
    ("switch", cf::switch),
    ("call", |op| if op.attribute("callee").is_some() { func::call(op) } else { func::call_indirect(op) }),
    ("mlir.constant", constant),
    ("mlir.poison", ub::poison),
    ("mlir.undef", |op| filled(op, |machine, ty| machine.unwritten(ty))),
    ("mlir.zero mlir.null mlir.none", |op| filled(op, |_, _| Scalar::new(0))),
    ("freeze", freeze),
    ("select", arith::select),
    ("add", |op| on_integers(op, Add)),
    ("sub", |op| on_integers(op, Subtract)),
    ("mul", |op| on_integers(op, Multiply)),
    ("sdiv", |op| on_integers(op, Divide(Signed))),
    ("udiv", |op| on_integers(op, Divide(Unsigned))),
    ("srem", |op| on_integers(op, Remainder(Signed))),
    ("urem", |op| on_integers(op, Remainder(Unsigned))),
    ("and", |op| on_integers(op, And)),
    ("or", |op| on_integers(op, Or)),
    ("xor", |op| on_integers(op, Xor)),
    ("shl", |op| on_integers(op, ShiftLeft)),
    ("ashr", |op| on_integers(op, ShiftRight(Signed))),
    ("lshr", |op| on_integers(op, ShiftRight(Unsigned))),
    ("icmp", arith::cmpi),
    ("fadd", |op| on_floats(op, real::ADD)),
    ("fsub", |op| on_floats(op, real::SUBTRACT)),
    ("fmul", |op| on_floats(op, real::MULTIPLY)),
    ("fdiv", |op| on_floats(op, real::DIVIDE)),
    ("frem", |op| on_floats(op, real::REMAINDER)),
    ("fneg", arith::negf),
    ("fcmp", arith::cmpf),
    ("sext trunc", |op| resize(op, Signed)),
    ("zext", |op| resize(op, Unsigned)),
    ("fpext fptrunc", arith::convert_float),
    ("sitofp", |op| arith::to_float(op, Signed)),
    ("uitofp", |op| arith::to_float(op, Unsigned)),
    ("fptosi", |op| arith::to_integer(op, Signed)),
    ("fptoui", |op| arith::to_integer(op, Unsigned)),
    ("bitcast", vector::bitcast),
    ("addrspacecast", common::identity),
    ("ptrtoint ptrtoaddr", ptrtoint),
    ("inttoptr", |op| map(op, |[x]| Ok(Scalar::int(x.bits() as i128, 64).marked(x.marks - Marks::ADDRESS)))),
    ("extractelement", vector::extract_element),
    ("insertelement", |op| vector::insert_element(op, 1, 0)),
    ("shufflevector", vector::shuffle),
    ("extractvalue", extractvalue),
    ("insertvalue", insertvalue),
];

/// The attribute may have another type than the result: `index` for `i64`, or a vector for an array of rows.
fn constant(op: &Op) -> Result<Meaning> {
    let constant = Constant::parse(op.attribute("value").needed()?, &op.context().aliases)?;
    let (ty, result) = (op.result_type()?.clone(), op.result()?);
    let mut leaf = &ty;
    while let Some(inner) = leaf.field(0) {
        leaf = inner;
    }
    let fitted = |scalar: &Scalar| match (&constant.element, leaf) {
        (Type::Complex(format), _) => <[_; 2]>::from(scalar.parts(*format)).map(Scalar::new).to_vec(),
        (Type::Float(from), Type::Float(to)) => vec![Scalar::new(from.convert(scalar.bits(), *to))],
        (from, Type::Integer(to, _)) if from.width() != Some(*to) => {
            let from = from.width().unwrap_or(1);
            vec![Scalar::from_big(&if from == 1 { scalar.to_big() } else { scalar.to_signed_big(from) }, *to)]
        }
        _ => vec![scalar.clone()],
    };
    let scalars: Vec<_> = constant.written.iter().flat_map(fitted).collect();
    if let (Some(_), [scalar]) = (ty.width(), &scalars[..]) {
        let scalar = scalar.clone();
        return step(move |m| m.give(result, scalar.clone()));
    }
    step(move |m| {
        let (mut value, mut scalars) = (m.filled(&ty, &|_, _| Scalar::poison())?, scalars.iter().cycle());
        value.update(&mut |scalar| *scalar = scalars.next().cloned().unwrap_or_default());
        m.give(result, value)
    })
}

fn filled(op: &Op, make: fn(&Machine, &Type) -> Scalar) -> Result<Meaning> {
    let (ty, result) = (op.result_type()?.clone(), op.result()?);
    step(move |m| {
        let value = m.filled(&ty, &make)?;
        m.give(result, value)
    })
}

/// What was poison may now have any bits.
fn freeze(op: &Op) -> Result<Meaning> {
    let ([operand], result) = (op.exactly()?, op.result()?);
    step(move |m| {
        let mut value = m.take(operand);
        value.update(&mut |scalar| {
            let chosen = Marks::ADDRESS.when(scalar.marks.intersects(Marks::UNDEFINED));
            scalar.marks = (scalar.marks - Marks::UNDEFINED) | chosen;
        });
        m.give(result, value)
    })
}

/// A pointer near null is how lowered code computes a size, and does not depend on where memory lies.
fn ptrtoint(op: &Op) -> Result<Meaning> {
    let width = op.result_type()?.lane_width()?;
    map(op, move |[pointer]| {
        let is_memory = crate::Address(pointer.bits() as u64).start().0 != 0;
        Ok(Scalar::int(pointer.bits() as i128, width).marked(pointer.marks | Marks::ADDRESS.when(is_memory)))
    })
}

fn extractvalue(op: &Op) -> Result<Meaning> {
    let ([aggregate], position, result) = (op.exactly()?, op.naturals("position")?, op.result()?);
    step(move |m| {
        let field =
            position.iter().try_fold(m.get(aggregate), |outer, &at| outer.as_fields()?.get(at).needed())?;
        m.give(result, field.clone())
    })
}

fn insertvalue(op: &Op) -> Result<Meaning> {
    let ([aggregate, value], position, result) = (op.exactly()?, op.naturals("position")?, op.result()?);
    expect(!position.is_empty())?;
    step(move |m| {
        let mut aggregate = m.take(aggregate);
        let mut field = &mut aggregate;
        for &at in &position {
            let Value::Aggregate(fields) = field else { return Err(malformed()) };
            m.spend(fields.len() / 8)?;
            field = Arc::make_mut(fields).get_mut(at).needed()?;
        }
        *field = m.take(value);
        m.give(result, aggregate)
    })
}
