//! From a small case to its cause. [`FailingCase::blame`] names the pass and the rewrite pattern or fold at
//! fault, from MLIR's [`actions`] and its debug counter, which release builds have too.
//! [`FailingCase::workaround`] finds a command that avoids it, and [`bisect`] the version that brought it.
//!
//! ```
//! use harness::{Case, Command, Harness, Settings};
//! use mlir_reduce_blame::{Detail, Fault, FailingCase};
//!
//! let module = "func.func private @f(!async.token) attributes {llvm.emit_c_interface}";
//! let case = Case::new(module, Command::parse("mlir-opt-22 --cse --gpu-to-llvm %s")?);
//! let harness = Harness::new(Settings::default())?;
//! let blame = FailingCase::open(&case, &harness, &|_| ())?.blame(Detail::Names)?;
//! assert_eq!((blame.pass.as_deref(), blame.fault), (Some("gpu-to-llvm"), Fault::Pattern));
//! assert_eq!(blame.patterns[0].short_name(), Some("FuncOpConversion"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod actions;
pub mod bisect;
mod error;
mod failing_case;
mod llvm;
mod search;
mod verdict;
mod workaround;

pub use actions::Pattern;
pub use error::{Error, Result};
pub use failing_case::FailingCase;
pub use llvm::{HandOver, Owner};
pub use search::Detail;
pub use verdict::{Blame, Fault, Source};
pub use workaround::{Workaround, WorkaroundSearch};

fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("our own patterns are valid")
}
