//! What several dialects share.

pub mod atomics;
pub mod elementwise;
pub mod loops;
pub mod shapes;
pub mod slices;

use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Result, malformed, undefined};

/// A terminator that gives its operands to the operation around it.
pub fn yields(_: &Op) -> Result<Meaning> {
    Ok(Meaning::Yield)
}

/// A hint, or an operation that its parent takes care of.
pub fn nothing(_: &Op) -> Result<Meaning> {
    step(|_| Ok(()))
}

/// An operation that declares something, and never runs.
pub fn declaration(_: &Op) -> Result<Meaning> {
    Err(malformed())
}

/// Each result is the operand in its place.
pub fn identity(op: &Op) -> Result<Meaning> {
    let (operands, results) = (op.operands().to_vec(), op.results()?);
    step(move |m| {
        m.assign(&results, &operands);
        Ok(())
    })
}

pub fn unreachable(_: &Op) -> Result<Meaning> {
    step(|_| Err(undefined("unreachable code")))
}
