//! `cf`. The `llvm` dialect has the same branches.

use super::Dialect;
use crate::attributes::{self, constant::Constant};
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Result, aborted};

pub const DIALECT: Dialect = Dialect {
    name: "cf",
    operations: &[&[("br", br), ("cond_br", cond_br), ("switch", switch), ("assert", assert)]],
    left_out: &[],
};

pub fn br(op: &Op) -> Result<Meaning> {
    Ok(Meaning::Branch(Box::new(|_| Ok(0)), op.edges(op.operands())?))
}

pub fn cond_br(op: &Op) -> Result<Meaning> {
    let ([condition], operands) = op.leading()?;
    Ok(Meaning::Branch(Box::new(move |m| Ok(usize::from(!m.condition(condition)?))), op.edges(&operands)?))
}

/// The first successor is the default.
pub fn switch(op: &Op) -> Result<Meaning> {
    let ([flag], operands) = op.leading()?;
    let cases: Vec<_> = match op.attribute("case_values") {
        Some(text) => Constant::parse(text, &op.context().aliases)?.elements().cloned().collect(),
        None => Vec::new(),
    };
    let choose = move |m: &mut crate::machine::Machine| {
        m.decisive(flag, "a condition")?;
        let flag = m.scalar(flag)?;
        Ok(cases.iter().position(|case| case.same_bits(flag)).map_or(0, |case| case + 1))
    };
    Ok(Meaning::Branch(Box::new(choose), op.edges(&operands)?))
}

fn assert(op: &Op) -> Result<Meaning> {
    let [condition] = op.exactly()?;
    let message = op.attribute("msg").and_then(attributes::string).unwrap_or_default();
    let reason = format!("the assertion {:?} fails", String::from_utf8_lossy(&message));
    step(move |m| if m.condition(condition)? { Ok(()) } else { Err(aborted(&reason)) })
}
