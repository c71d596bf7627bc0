//! The fuzzing loop. Workers take a module from the generator or the corpus, walk it through the
//! passes most likely to act on it, keep what reached something new, and put every failure that an
//! [`Oracle`] sees through reduction and confirmation into the findings store.
//!
//! ```
//! use std::time::Duration;
//! use mlir_reduce_campaign::{Options, Passes, fuzz};
//!
//! let folder = tempfile::tempdir()?;
//! let options = Options {
//!     passes: Passes::Named(vec!["test-pass-crash".into()]),
//!     ..Options::new(harness::Tool::find("mlir-opt-22")?, folder.path(), Duration::from_secs(60))
//! };
//! let progress = fuzz(&options, &generator::Generator::default(), &())?;
//! assert!(progress.findings >= 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod campaign;
mod corpus;
mod error;
mod findings;
mod options;
mod passes;
mod preflight;
mod progress;
mod state;
mod subject;
mod target;
mod worker;

pub use campaign::fuzz;
pub use corpus::{Merged, merge_corpora};
pub use error::{Error, Result};
pub use options::{Feedback, Options, Oracle, Passes};
pub use progress::{Observer, Progress};

/// Our locks guard statistics and pools, which a panic elsewhere leaves usable.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
