//! `index`, at 64 bits.

use super::common::elementwise::{compare_integers, on_integers, resize};
use super::{Dialect, arith};
use crate::Scalar;
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Needed, Result};
use crate::numbers::integer::Binary::*;
use crate::numbers::integer::Sign::{Signed, Unsigned};

pub const DIALECT: Dialect = Dialect {
    name: "index",
    operations: &[&[
        ("constant bool.constant", arith::constant),
        ("add", |op| on_integers(op, Add)),
        ("sub", |op| on_integers(op, Subtract)),
        ("mul", |op| on_integers(op, Multiply)),
        ("divs", |op| on_integers(op, Divide(Signed))),
        ("divu", |op| on_integers(op, Divide(Unsigned))),
        ("ceildivs", |op| on_integers(op, CeilingDivide(Signed))),
        ("ceildivu", |op| on_integers(op, CeilingDivide(Unsigned))),
        ("floordivs", |op| on_integers(op, FloorDivide)),
        ("rems", |op| on_integers(op, Remainder(Signed))),
        ("remu", |op| on_integers(op, Remainder(Unsigned))),
        ("and", |op| on_integers(op, And)),
        ("or", |op| on_integers(op, Or)),
        ("xor", |op| on_integers(op, Xor)),
        ("shl", |op| on_integers(op, ShiftLeft)),
        ("shrs", |op| on_integers(op, ShiftRight(Signed))),
        ("shru", |op| on_integers(op, ShiftRight(Unsigned))),
        ("maxs", |op| on_integers(op, Max(Signed))),
        ("maxu", |op| on_integers(op, Max(Unsigned))),
        ("mins", |op| on_integers(op, Min(Signed))),
        ("minu", |op| on_integers(op, Min(Unsigned))),
        ("casts", |op| resize(op, Signed)),
        ("castu", |op| resize(op, Unsigned)),
        ("cmp", cmp),
        ("sizeof", sizeof),
    ]],
    left_out: &[],
};

fn cmp(op: &Op) -> Result<Meaning> {
    let predicates = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
    compare_integers(op, predicates.iter().position(|&name| op.word("pred") == Some(name)).needed()? as i64)
}

fn sizeof(op: &Op) -> Result<Meaning> {
    let result = op.result()?;
    step(move |m| m.give(result, Scalar::index(64)))
}
