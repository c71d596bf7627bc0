//! What keeps a campaign from starting or going on.

use std::io;
use std::path::{Path, PathBuf};

/// The campaign's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The tool does not behave like `mlir-opt`.
    #[error("{tool} does not print an empty module ({reason})\nGive --tool a program with mlir-opt's flags")]
    NotAnOpt {
        /// The tool.
        tool: String,
        /// What it did.
        reason: String,
    },
    /// A name among the passes matches none of the tool's.
    #[error("{tool} has no pass `{name}` to fuzz\n`{tool} --help` lists its passes")]
    UnknownPass {
        /// The tool.
        tool: String,
        /// The name or pattern.
        name: String,
    },
    /// The fixed pipeline cannot be run.
    #[error(
        "cannot run the pipeline: {0}\nWrite it as flags, '--cse --inline', or as 'builtin.module(cse,inline)'"
    )]
    Pipeline(String),
    /// The only oracle asked for cannot work with this tool.
    #[error("{0}\nInstall what is missing beside the tool, or choose other --oracles")]
    NoOracle(String),
    /// A file of the campaign's folder cannot be used.
    #[error("cannot use {}: {cause}\nCheck the path, its permissions and the free disk space", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A stored format is from another release.
    #[error("{} has format version {version}, which this release cannot read\nUpgrade, or remove it", path.display())]
    Version {
        /// The file or folder.
        path: PathBuf,
        /// What it says.
        version: String,
    },
    /// A tool could not be run.
    #[error(transparent)]
    Run(#[from] harness::Error),
    /// The findings store cannot be used.
    #[error(transparent)]
    Store(#[from] triage::Error),
}

impl Error {
    pub(crate) fn is_cancellation(&self) -> bool {
        matches!(self, Self::Run(harness::Error::Cancelled))
    }
}

pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::File { path: path.into(), cause }
}
