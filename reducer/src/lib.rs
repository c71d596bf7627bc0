//! Searches for the smallest case that shows the same failure. Reductions only propose edits
//! (`reductions/`); the search tries them in chunks and in parallel (`search/`); a [`judge::Judge`] says
//! whether a candidate still fails alike; a job puts the steps in order (`job/`).
//!
//! ```
//! use mlir_reduce_reducer::{Options, reduce};
//! use harness::{Case, Command, Harness, Settings};
//!
//! let module = "func.func @innocent() { return }";
//! let command = Command::parse("mlir-opt-19 --test-pass-crash --cse {}")?;
//! let harness = Harness::new(Settings::default())?;
//! let reduced = reduce(Case::new(module, command), &harness, &Options::default(), &())?;
//! assert_eq!(reduced.failing_pass.as_deref(), Some("test-pass-crash"));
//! assert_eq!(reduced.after.operations, Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cut_out;
mod error;
mod job;
mod options;
mod reductions;
mod report;
mod result_file;
mod search;
mod summary;

pub use cut_out::reduce_to;
pub use error::Error;
pub use job::{leave_unreduced, reduce};
pub use options::{Observer, Options};
pub use reductions::list_reductions;
pub use report::{Companion, Ending, Reduced, Size, Statistics};
pub use result_file::ResultFile;
pub use summary::Summary;
