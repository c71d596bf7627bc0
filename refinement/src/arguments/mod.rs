//! Arguments: what they are, and how they are chosen, passed and made smaller.

mod chooser;
mod constants;
mod numbers;
mod parameter;
mod passing;
mod shrink;

use interpreter::Scalar;

pub use chooser::Chooser;
pub use constants::Constants;
pub use parameter::{Parameter, Signature, show_array};
pub use passing::{Buffer, Passed};
pub use shrink::shrink;

/// All that one run of a function depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arguments {
    pub(crate) inputs: Vec<Input>,
    /// Decides what unwritten memory holds, and what calls and opaque operations give.
    pub(crate) seed: u64,
    /// Whether all numbers are small and round, so that rounding errors stay small too.
    pub(crate) is_tame: bool,
}

impl Arguments {
    /// Whether two of its buffers are one.
    pub fn has_alias(&self) -> bool {
        self.inputs.iter().any(|input| input.alias.is_some())
    }
}

/// One argument.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    /// Empty for a scalar.
    pub shape: Vec<usize>,
    /// The integers and floats in it, in row-major order. A complex number is two of them.
    pub numbers: Vec<Scalar>,
    /// For a memref: whether a dynamic offset and dynamic strides leave gaps.
    pub has_gaps: bool,
    /// For a memref: an earlier argument whose buffer it shares.
    pub alias: Option<usize>,
}
