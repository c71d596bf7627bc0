//! `ub`

use super::{Dialect, common};
use crate::Scalar;
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::Result;

pub const DIALECT: Dialect = Dialect {
    name: "ub",
    operations: &[&[("poison", poison), ("unreachable", common::unreachable)]],
    left_out: &[],
};

pub fn poison(op: &Op) -> Result<Meaning> {
    let (ty, result) = (op.result_type()?.clone(), op.result()?);
    step(move |m| {
        let value = m.filled(&ty, &|_, _| Scalar::poison())?;
        m.give(result, value)
    })
}
