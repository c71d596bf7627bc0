//! Text to tree and back: modules in MLIR's generic form, pass pipelines and reproducer blocks,
//! with the analyses and primitive edits that the reducer and the generator share. No I/O. Types and
//! attributes stay text, and operations are known by their shape; only [`lowering`] lists dialects.
//!
//! ```
//! use mlir_reduce_ir::Module;
//!
//! let mut module = Module::parse(
//!     r#""builtin.module"() ({
//!       %0 = "my.source"() : () -> i32
//!       "my.sink"(%0) : (i32) -> ()
//!     }) : () -> ()"#,
//! )?;
//! let sink = module.ops().into_iter().find(|&op| module[op].name == "my.sink").unwrap();
//! module.erase([sink]);
//! assert_eq!(module.op_count(), 1);
//! # Ok::<(), mlir_reduce_ir::ParseError>(())
//! ```

mod analysis;
mod bytecode;
mod dump;
mod edit;
pub mod lowering;
mod module;
mod pipeline;
mod reproducer;
pub mod syntax;

pub use analysis::{Dominance, Use, Uses};
pub use bytecode::is_bytecode;
pub use dump::{Dump, Moment};
pub use module::{
    Attribute, Block, BlockId, Definition, MAX_DEPTH, Module, OpId, Operation, ParseError, Region,
    SourceLine, Value, ValueId,
};
pub use pipeline::{Anchor, Pass, Pipeline, PipelineError};
pub use reproducer::Reproducer;

/// A name, type or attribute as written. It shares the parsed buffer, so cloning copies nothing.
pub type Text = arcstr::Substr;
