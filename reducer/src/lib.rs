//! Searches for the smallest case that shows the same failure. Reductions only propose edits
//! (`reductions/`); the search tries them in chunks and in parallel (`search/`); the oracle says
//! whether a candidate still fails alike (`oracle/`); a job puts the steps in order (`job/`).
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

mod candidate;
mod error;
mod job;
mod options;
mod oracle;
mod reductions;
mod reference;
mod report;
mod search;
mod tools;

pub use error::{Error, Transcript};
pub use job::reduce;
pub use options::{Observer, Options, Tolerance};
pub use oracle::Test;
pub use reductions::list_reductions;
pub use reference::with_plain_reference;
pub use report::{Companion, Ending, Reduced, Size, Statistics};

/// Our locks guard caches and tallies, which a panic elsewhere leaves usable.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
