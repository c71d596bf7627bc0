//! Does this case still show its failure? A [`Judge`] runs a case until it knows its [`Failure`], and then
//! gives an [`Answer`] for another command, for an edit of the module, and through [`Failure::recheck`] for
//! another build or version. Nothing else decides that, so every subcommand gives the same verdict.
//!
//! ```
//! use harness::{Case, Command, Harness, Settings};
//! use mlir_reduce_judge::{Answer, Judge};
//!
//! let case = Case::new("func.func private @f()", Command::parse("mlir-opt-22 --cse --test-pass-crash %s")?);
//! let harness = Harness::new(Settings::default())?;
//! let judge = Judge::of(&case, &harness, &|_| ())?;
//! assert_eq!(judge.failing_pass(&case.clone().into())?.unwrap().pass.name, "test-pass-crash");
//! assert_eq!(judge.answer(&Command::parse("mlir-opt-22 --cse %s")?, &case.module)?, Answer::Absent);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod at_fault;
mod candidate;
mod cost;
mod edits;
mod error;
mod error_place;
mod establish;
mod failing_pass;
mod failure;
mod file_check;
mod flakiness;
mod in_source;
mod judge;
mod limits;
mod meaning;
mod phase;
mod recheck;
mod rules;
mod sameness;
pub mod source;
mod test;
mod tools;
mod wrong_result;

pub use answer::Answer;
pub use candidate::{Body, Candidate, Patched};
pub use error::{Error, Result, Transcript};
pub use establish::{EMPTY_MODULE, Notify, Options};
pub use failure::{Failure, stored_time_limit};
pub use file_check::{KeptCheck, directive};
pub use flakiness::run_until_failure;
pub use in_source::SourceJudge;
pub use judge::Judge;
pub use limits::is_small;
pub use meaning::{ChangedMeaning, Compared, Comparer, FunctionVerdict, Meaning, Printed};
pub use recheck::{ADDRESS, Recheck, Sighting};
pub use test::Test;
pub use tools::Tools;
pub use wrong_result::{ONLY_AFTER_CHANGES, WrongResult, as_wrong_result, exact_output, printed_by};
