//! Finds the first operation of a tensor program that a compiler gets wrong, in a few compiles. The
//! program (`model/`) is made to hand over all its values, under both commands (`run/`); the operations
//! whose results differ are given the reference's inputs (`search/`); and the one that still differs,
//! by more than rounding, is cut out and shrunk (`cut/`).
//!
//! ```
//! use harness::{Case, Command, Harness, Settings};
//! use mlir_reduce_first_difference::{Error, Examination, Options};
//!
//! let harness = Harness::new(Settings::default())?;
//! let mut case = Case::new("func.func @main() { return }", Command::parse("mlir-opt-22 --cse {}")?);
//! case.reference = Some(Command::parse("mlir-opt-22 {}")?);
//! match Examination::new(&case, &harness, Options::default()) {
//!     Ok(mut examination) => println!("{}", examination.diagnose()?),
//!     Err(error) => assert!(matches!(error, Error::NoTensors)),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cut;
mod diagnosis;
mod error;
mod model;
mod page;
mod report;
mod rounding;
mod run;
mod search;

pub use cut::CutOut;
pub use diagnosis::{Diagnosis, Row, WrongAlike};
pub use error::Error;
pub use report::{Cure, FirstDifference, Place, Reason};
pub use run::runner::InputFile;
pub use search::{Examination, Options};
