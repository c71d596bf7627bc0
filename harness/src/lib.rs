//! Runs a command on a module and says what happened. A [`Command`] is a list of stages; a
//! [`Harness`] runs it in a scratch folder, under limits, on a fork server where the tool allows
//! one; the [`Outcome`] holds what it printed and a [`Verdict`], whose [`Signature`] tells one bug
//! from another.
//!
//! ```
//! use mlir_reduce_harness::{Command, Harness, Kind, Settings};
//!
//! let harness = Harness::new(Settings::default())?;
//! let command = Command::parse("mlir-opt-22 --test-pass-crash {}")?;
//! let outcome = harness.run(&command, b"func.func private @f()")?;
//! assert_eq!(outcome.verdict.signature().unwrap().kind, Kind::Signal);
//! # Ok::<(), mlir_reduce_harness::Error>(())
//! ```

pub mod batch;
mod binary;
mod case;
mod command;
pub mod compare;
mod compiler;
mod coverage;
mod error;
mod file_check;
mod files;
mod host;
mod narrow;
mod run;
mod text;
mod tool;
mod verdict;

pub use binary::interpreter_of;
pub use case::Case;
pub use command::{AS_OPT, Command, INPUT, Join, Stage};
pub use compare::Tolerance;
pub use compiler::{Ability, Checkup, Compiler, Compilers, Role, ToolCheckup, Version};
pub use coverage::{Coverage, NoCoverage, Probe, Reached, function_starts};
pub use error::{Error, Result};
pub use file_check::FailedCheck;
pub use files::{HALF_WRITTEN, cache_folder, create_atomically, write_atomically};
pub use host::Host;
pub use narrow::{FailingPass, Narrowing, Seen, failing_pass, last_pass_started, narrow};
pub use run::{
    Bar, Cancel, Capture, Cost, Harness, Limits, Mode, Outcome, RunOptions, Settings, StageOutcome, Status,
    Trust,
};
pub use text::{escaped, is_printable, printable};
pub use tool::{Catalog, GENERIC_FORM, LOCATIONS, PassInfo, PassOption, Tool};
pub use verdict::{
    Cause, Diagnostic, Evidence, Frame, Kind, LastWords, Signature, Strictness, TraceLine, Verdict,
    rejected_argument,
};
