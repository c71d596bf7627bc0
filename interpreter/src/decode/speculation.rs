//! MLIR declares operations on tensors and `memref.subview` free of effects, even out of bounds, so passes may hoist
//! them out of a branch or of a loop that never runs.

use super::Op;
use crate::code::Meaning;
use crate::halt::Kind;
use crate::{Scalar, Type};

/// `meaning`, which under [`Options::speculates`](crate::Options) gives poison where `op` is such an operation.
pub fn allowing(op: &Op, meaning: Meaning) -> Meaning {
    let is_on_tensor = matches!(op.operand_type(0), Ok(Type::Tensor(_)));
    let is_pure = op.operation().regions.is_empty()
        && (is_on_tensor || op.name().starts_with("tensor.") || op.name() == "memref.subview");
    match (meaning, op.result()) {
        (Meaning::Step(run), Ok(result)) if is_pure => Meaning::Step(Box::new(move |m| match run(m) {
            Err(halt) if m.options.speculates && halt.kind == Kind::Undefined => {
                m.give(result, Scalar::poison())
            }
            ended => ended,
        })),
        (meaning, _) => meaning,
    }
}
