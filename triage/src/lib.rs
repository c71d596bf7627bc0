//! What happens to a failure once it is reduced. A [`Store`] keeps one [`Finding`] for each bug,
//! telling bugs apart by their [`Symptom`], and a timeline of the campaigns that found them. A
//! [`Report`] runs a case again and words it as an issue, which [`github`] can look up and file.
//!
//! ```
//! use harness::{Case, Command, Harness, Kind, Settings, Signature};
//! use mlir_reduce_triage::{Added, Discovery, Origin, Store, Symptom};
//!
//! let folder = tempfile::tempdir()?;
//! let store = Store::create(folder.path())?;
//! let case = Case::new("func.func private @f()", Command::parse("mlir-opt-22 --test-pass-crash %s")?);
//! let discovery = Discovery {
//!     reduced: case.clone(),
//!     original: case,
//!     symptom: Symptom::new(Signature::new(Kind::Signal, "mlir-opt-22", ""), None),
//!     trace: String::new(),
//!     operations: Some(1),
//!     origin: Origin::Fuzzer,
//!     is_unfinished: false,
//! };
//! let harness = Harness::new(Settings::default())?;
//! assert!(matches!(store.add(discovery.clone(), &harness)?, Added::New(_)));
//! assert!(matches!(store.add(discovery, &harness)?, Added::Duplicate(_)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod error;
mod examine;
pub mod github;
mod import;
mod operations;
mod page;
mod recheck;
mod report;
mod round_trip;
mod store;
mod symptom;

pub use answer::{AddedFile, Answer, Problem, Rechecked};
pub use error::{Error, Result};
pub use import::{files_to_import, import};
pub use operations::is_scaffolding;
pub use page::page;
pub use recheck::recheck;
pub use report::{Category, Disclosure, Kept, Report, package_of};
pub use round_trip::without_round_trip;
pub use store::{
    Added, Check, Discovery, Filing, Finding, Merged, Origin, PassPatterns, Patterns, Sample, Status, Store,
    now,
};
pub use symptom::Symptom;
