//! `builtin`: the casts that a partial lowering leaves.

use super::{Dialect, common, memref};
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::Result;
use crate::{Value, convert};

pub const DIALECT: Dialect = Dialect {
    name: "builtin",
    operations: &[&[("module", common::declaration), ("unrealized_conversion_cast", cast)]],
    left_out: &[],
};

pub fn cast(op: &Op) -> Result<Meaning> {
    let (operands, results) = (op.operands().to_vec(), op.results()?);
    let (from, to) = (op.operand_types()?, op.result_types()?);
    step(move |m| {
        let values = m.take_all(&operands);
        let converted = match from.len() < to.len() {
            true => convert::lower_arguments(m, &values, &from, &to)?,
            false => convert::raise_arguments(m, &values, &from, &to)?,
        };
        for (value, ty) in converted.iter().zip(&to) {
            m.dispute_if(
                matches!(value, Value::MemRef(view) if memref::conformed((**view).clone(), ty).is_err()),
            );
        }
        m.set_all(&results, converted);
        Ok(())
    })
}
