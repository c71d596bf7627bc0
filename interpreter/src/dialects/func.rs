//! `func`

use super::{Dialect, common};
use crate::Scalar;
use crate::code::{Meaning, step};
use crate::decode::{Op, Symbol};
use crate::halt::{Needed, Result, malformed, unsupported};

/// A function as a value is this plus its index. No memory lies there.
const FIRST_FUNCTION: u64 = 0xF000 << 48;

pub const DIALECT: Dialect = Dialect {
    name: "func",
    operations: &[&[
        ("func", common::declaration),
        ("return", common::yields),
        ("call", call),
        ("call_indirect", call_indirect),
        ("constant", constant),
    ]],
    left_out: &[],
};

fn function(op: &Op, attribute: &str) -> Result<usize> {
    match op.symbol(op.attribute(attribute).needed()?)? {
        Symbol::Function(function) => Ok(function),
        _ => Err(malformed()),
    }
}

pub fn pointer_to(function: usize) -> Scalar {
    Scalar::new((FIRST_FUNCTION + function as u64).into())
}

pub fn call(op: &Op) -> Result<Meaning> {
    let (callee, operands, results) = (function(op, "callee")?, op.operands().to_vec(), op.results()?);
    step(move |m| {
        let arguments = m.take_all(&operands);
        let values = m.call(callee, arguments)?;
        m.set_all(&results, values);
        Ok(())
    })
}

pub fn call_indirect(op: &Op) -> Result<Meaning> {
    let (([callee], operands), results) = (op.leading()?, op.results()?);
    step(move |m| {
        let callee = m.decisive(callee, "a callee")?.wrapping_sub(FIRST_FUNCTION) as usize;
        if callee >= m.program.functions().len() {
            return Err(unsupported("a call of a function from outside the module"));
        }
        let arguments = m.take_all(&operands);
        let values = m.call(callee, arguments)?;
        m.set_all(&results, values);
        Ok(())
    })
}

fn constant(op: &Op) -> Result<Meaning> {
    let (function, result) = (function(op, "value")?, op.result()?);
    step(move |m| m.give(result, pointer_to(function)))
}
