//! Works with pass pipelines by running the user's own tool one pass at a time.
//! [`find_lowering`] finds the plainest command that JIT-runs a module. An [`Explainer`] steps through
//! a command that fails, gives an [`Explanation`] and searches for a [`Fix`].
//!
//! ```
//! use harness::{Harness, Settings, Tool};
//!
//! let harness = Harness::new(Settings::default())?;
//! let module = b"func.func @main() -> i32 { %0 = arith.constant 7 : i32  return %0 : i32 }";
//! let command = mlir_reduce_pipeline::find_lowering(&harness, &Tool::find("mlir-opt-22")?, module, None)?;
//! assert_eq!(harness.run(&command, module)?.stdout, b"7\n");
//! # Ok::<(), mlir_reduce_pipeline::Error>(())
//! ```

mod cost;
mod error;
mod execute;
mod explain;
mod interpret;
mod knowledge;
mod leftovers;
mod lowering;
mod nesting;
mod opt;
mod outcome;
mod page;
mod plan;
mod purpose;
mod repair;
mod snapshot;
mod walk;

pub use cost::{CostProfile, PassCost, PatternCost, Scaling};
pub use error::{Error, Result};
pub use execute::{Execution, execute};
pub use explain::{
    Cast, Conclusion, Dialects, Excerpt, Explainer, Explanation, Failure, FlagTrial, Status, Step, Unlowered,
    failed_chain,
};
pub use interpret::read_program;
pub use lowering::{find_lowering, find_reference};
pub use nesting::nested_as_asked;
pub use page::page;
pub use purpose::Purpose;
pub use repair::{Change, Fix};
pub use walk::with_expanded;
