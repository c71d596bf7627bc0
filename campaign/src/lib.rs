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
//!     ..Options::new("mlir-opt-22", folder.path(), Duration::from_secs(60))
//! };
//! let summary = fuzz(&options, &generator::Generator::default(), None, &())?;
//! assert!(summary.progress.findings >= 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod campaign;
mod chain;
mod corpus;
mod error;
mod examples;
mod execution;
mod folder;
mod investigator;
mod known;
mod options;
mod own_dialects;
mod pass_inputs;
mod passes;
mod preflight;
mod progress;
mod rewrites;
mod run;
mod schedules;
mod state;
mod suspect;
mod target;
mod timers;
mod verified;
mod worker;

pub use corpus::{Merged, merge_corpora};
pub use error::{Error, Result};
pub use examples::examples_from;
pub use folder::{ENTRIES, check_folder};
pub use options::{Drivers, Feedback, Options, Oracle, Passes};
pub use passes::{ListedPass, list_passes};
pub use progress::{Observer, Progress, Summary};
pub use run::fuzz;
pub use timers::Phases;
