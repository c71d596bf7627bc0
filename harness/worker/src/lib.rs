//! MLIR in our own process: an [`Engine`] parses, runs passes and JIT-executes. A crash or a hang in
//! it takes the process along, so the harness runs it as one more tool, through [`tool::main`], and
//! forks it for each run. The fuzz targets use it directly.
//!
//! ```
//! use mlir_reduce_worker::{Call, Engine, Returns, Value};
//!
//! let engine = Engine::new();
//! let mut module = engine.parse("func.func @main() -> i32 { %c = arith.constant 7 : i32 return %c : i32 }")?;
//! engine.run_passes(&mut module, "convert-arith-to-llvm,convert-func-to-llvm")?;
//! let call = Call { entry: "main", returns: Returns::I32, level: None, libraries: &[] };
//! assert_eq!(call.run(&module)?, Value::Integer(7));
//! # Ok::<(), mlir_reduce_worker::Error>(())
//! ```

mod diagnostics;
mod engine;
mod glue;
mod jit;
pub mod tool;
mod warm_up;

pub use engine::{Engine, generic_form};
pub use jit::{Call, Returns, Value};
pub use melior::ir::Module;

/// The worker's result.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong. MLIR's own diagnostics have the details.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// MLIR refused the module, or a pass failed, and a diagnostic says why.
    #[error("see the diagnostics")]
    Reported,
    /// The text is no pipeline of known passes.
    #[error("{0}")]
    Pipeline(String),
    /// The module does not define the function.
    #[error("entry point not found")]
    NoEntry,
    /// The function has arguments, or another result.
    #[error("the entry point must have the type {0}; see --entry-point-result")]
    EntryType(String),
    /// `--entry-point-result` names another type.
    #[error("--entry-point-result must be void, i32, i64 or f32")]
    ResultType,
    /// The module uses a symbol that no library has.
    #[error("the JIT could not link the module; see --shared-libs")]
    Link,
    /// A file cannot be read or written.
    #[error("{0}: {1}")]
    File(String, std::io::Error),
}
