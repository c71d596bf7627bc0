//! The user's own language, on both sides of a case. A front end makes a [`Program`] that stands alone: `fortran.rs`
//! from a file, and `python.rs` from what the front ends inside a host have recorded. A [`Reproducer`] is one that
//! was seen to fail as its case does. It shrinks over its syntax tree (`shrink/`), and tries its [`Neighbour`]s.
//! A [`model`] is imported, and compared with its framework.
//!
//! ```
//! use harness::{Command, Settings};
//! use mlir_reduce_front_end::Program;
//!
//! let command = Command::parse("python3 %s")?;
//! let program = Program::python("import os\nunused = 1\nos.abort()\n".into(), command.stages[0].clone());
//! let mut reproducer = program.failing(&Settings::default())?.expect("it aborts");
//! reproducer.shrink(&[])?;
//! assert_eq!(reproducer.program().text, "import os\nos.abort()\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anonymize;
mod error;
pub mod fortran;
pub mod model;
mod neighbours;
mod program;
mod python;
mod reproducer;
mod shrink;
mod syntax;

pub use anonymize::Private;
pub use error::{Error, Result};
pub use neighbours::{Neighbour, Outcome};
pub use program::{Language, Program};
pub use python::Recorded;
pub use reproducer::Reproducer;
