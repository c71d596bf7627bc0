//! Runs a program unchanged, and takes out of it the compilation that MLIR fails on.
//!
//! Each compilation is written down before it runs, so that it outlives a crash: inside Python by
//! the recorder that the binary carries, and for a tool that the program starts by a proxy
//! (`preload/` and `proxy.rs`). [`Running::wait`] watches those records while the program runs,
//! and [`Recording::choose`] repeats the failed ones outside it.
//!
//! ```
//! use mlir_reduce_capture::Program;
//!
//! let program = Program::new(vec!["true".into()], "mlir-reduce-rs".into());
//! let recording = program.start()?.wait(&|_| {})?;
//! assert!(!recording.has_failures());
//! # Ok::<(), mlir_reduce_capture::Error>(())
//! ```

mod choose;
mod error;
mod program;
mod proxy;
mod reason;
mod record;
mod repeat;
mod stdin;
mod watch;

pub use choose::{Captured, Choice, Occasion, Other};
pub use error::Error;
pub use program::{Program, Recording, Running};
pub use proxy::{PROXY_COMMAND, stand_in};
