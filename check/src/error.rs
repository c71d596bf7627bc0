//! Why a check cannot be done. What only keeps one file or function from it is in the report instead.

use std::path::PathBuf;

/// This crate's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A tool could not be run.
    #[error(transparent)]
    Harness(#[from] harness::Error),
    /// Likewise.
    #[error(transparent)]
    Judge(#[from] judge::Error),
    /// A file that was named cannot be used.
    #[error(transparent)]
    Intake(#[from] intake::Error),
    /// A path leads nowhere.
    #[error("cannot read {}: {cause}\nGive files, or folders of tests", path.display())]
    Read {
        /// As given or found.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
    /// A folder has no tests.
    #[error("found no *.mlir file in {}\nGive the folder of your tests, or name the files", .0.display())]
    NoTests(PathBuf),
    /// `--shard` is not well formed.
    #[error("write it as K/N, such as 2/8 for the second of eight")]
    Shard,
    /// The two files of a comparison do not go together.
    #[error("the first file has {0} splits and the second has {1}\nPrint the second with --split-input-file")]
    UnevenSplits(usize, usize),
    /// One of them is no module.
    #[error("{} cannot be read: {message}\nName a tool that has its dialects with --tool", path.display())]
    Unreadable {
        /// Which.
        path: PathBuf,
        /// What the tool said.
        message: String,
    },
}
