//! `ub`

use super::{Dialect, common};
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::Result;
use crate::{Scalar, Type};

pub const DIALECT: Dialect = Dialect {
    name: "ub",
    operations: &[&[("poison", poison), ("unreachable", common::unreachable)]],
    left_out: &[],
};

pub fn poison(op: &Op) -> Result<Meaning> {
    let (ty, result) = (op.result_type()?.clone(), op.result()?);
    let has_no_elements =
        matches!(ty, Type::MemRef(_)) || (matches!(ty, Type::Tensor(_)) && ty.shape().is_err());
    step(move |m| {
        m.dispute_if(has_no_elements);
        let value = m.filled(&ty, &|_, _| Scalar::poison())?;
        m.give(result, value)
    })
}
