//! Works with pass pipelines by running the user's own tool one pass at a time.
//! [`find_lowering`] finds the plainest command that JIT-runs a module.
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

mod error;
mod knowledge;
mod lowering;
mod opt;
mod snapshot;

pub use error::{Error, Result};
pub use lowering::find_lowering;
