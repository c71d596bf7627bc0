//! Does each pass keep the meaning of each function in a project's tests? A [`Checker`] runs every command of a
//! file on every split of it, and has the judge compare the functions before and after. For one that differs,
//! [`investigate`] finds the pass and the pattern, reduces a case and asks the JIT.
//!
//! ```
//! use harness::{Harness, Settings};
//! use mlir_reduce_check::{Checker, Options, Verdict};
//!
//! let test = "// RUN: mlir-opt-22 %s --canonicalize | FileCheck %s
//!     func.func @f(%x: i8) -> i8 { %0 = arith.xori %x, %x : i8  return %0 : i8 }";
//! let document = intake::Document::new("test.mlir".as_ref(), test.into())?;
//! let (harness, options) = (Harness::new(Settings::default())?, Options::default());
//! let report = Checker::new(&harness, &options, &|_note| {}).check(&document, 0)?;
//! assert_eq!((report.functions[0].verdict, report.functions[0].tried), (Verdict::Same, Some(256)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checker;
mod error;
mod investigation;
mod jit;
mod report;
mod suite;

pub use checker::{Checker, Options};
pub use error::{Error, Result};
pub use investigation::{Suspect, investigate};
pub use jit::jit_confirms;
pub use report::{Counts, Entry, Report, Unchecked, Verdict};
pub use suite::{Shard, find_tests};
