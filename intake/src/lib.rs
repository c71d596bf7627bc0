//! From the user's file to a case. A [`Document`] is what the file holds, found without running
//! anything: modules, in logs and Markdown too, and the commands written beside them.
//! [`Document::into_case`] makes those commands runnable here, refuses the ones that a stranger
//! should not get to run, and tries them where there is more than one way to read the file.
//!
//! ```
//! use harness::{Harness, Settings};
//! use mlir_reduce_intake::{Document, Request};
//!
//! let paste = "It crashes:\n> // RUN: mlir-opt-22 --test-pass-crash %s | FileCheck %s\n> func.func private @f()";
//! let document = Document::new("paste.txt".as_ref(), paste.into())?;
//! let harness = Harness::new(Settings::default())?;
//! let case = document.into_case(&Request::default(), &harness, &mut |_note| {})?;
//! assert_eq!(case.command.to_string(), "mlir-opt-22 --test-pass-crash %s");
//! assert_eq!(case.module.trim_ascii(), b"func.func private @f()");
//! # Ok::<(), mlir_reduce_intake::Error>(())
//! ```

/// A regular expression that is compiled once, on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("our own patterns are valid"));
        &*REGEX
    }};
}

mod choose;
mod command;
mod document;
mod error;
mod extract;
mod lit;
mod module_file;
mod readings;
mod report;
mod request;
mod source;
mod suite;
mod text;
mod update;

pub use choose::{Choice, Origin};
pub use command::with_tool;
pub use document::{Document, MAX_SIZE};
pub use error::{Error, Result};
pub use module_file::module_file;
pub use request::Request;
pub use suite::{Run, Runs, Split};
pub use text::ModelFormat;
