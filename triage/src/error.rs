//! What can go wrong in triage.

use std::io;
use std::path::{Path, PathBuf};

/// Triage's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file cannot be read or written.
    #[error("cannot use {}: {cause}\nCheck its permissions and the free disk space", path.display())]
    File {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A failure could not be looked into.
    #[error(transparent)]
    Blame(#[from] blame::Error),
    /// A folder holds no store.
    #[error("{} has no `findings` folder\nGive the folder that `fuzz --out` or `findings add` wrote", .0.display())]
    NoStore(PathBuf),
    /// A store's own `findings` folder was given in its place.
    #[error("{} is a part of a store\nGive the folder that holds it", .0.display())]
    InsideStore(PathBuf),
    /// A name that the store needs is taken.
    #[error("{} is not a store's, and would be changed\nGive the store a folder of its own, or move that file", .0.display())]
    Foreign(PathBuf),
    /// A stored file is not what we wrote.
    #[error("{} is damaged: {reason}\nRestore it, or delete the folder that it is in", path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// A stored file is from a later release.
    #[error("{} has format version {version}, which this release cannot read\nUpdate mlir-reduce-rs", path.display())]
    Version {
        /// The file.
        path: PathBuf,
        /// Its version.
        version: u64,
    },
    /// An id names no finding, or several.
    #[error("{matches} findings match `{id}`\n`findings list` shows their ids")]
    Id {
        /// As given.
        id: String,
        /// How many it matches.
        matches: usize,
    },
    /// There is nothing to report.
    #[error("the case shows no failure to keep: {0}\nCheck the command and the tool's version")]
    NoFailure(String),
    /// The tool turns down a flag, a pass or an option.
    #[error(
        "the tool does not take this command: {0}\nCheck its flags and pass names against the tool's --help"
    )]
    Arguments(String),
    /// The failure needs text that a report must not hold.
    #[error(
        "the case fails only with this machine's paths, user names or secrets in it\n\
         Reduce it first, or replace them by hand with text that keeps the failure"
    )]
    Private,
    /// GitHub did not do what was asked.
    #[error(transparent)]
    GitHub(#[from] crate::github::Error),
    /// A stored command cannot be read, or its tool is missing.
    #[error(transparent)]
    Intake(#[from] intake::Error),
    /// The case has no failure to judge by.
    #[error(transparent)]
    Judge(judge::Error),
    /// The case's program cannot be run.
    #[error(transparent)]
    Program(#[from] front_end::Error),
    /// A case could not be reduced.
    #[error(transparent)]
    Reducer(#[from] reducer::Error),
    /// A command could not be run.
    #[error(transparent)]
    Harness(#[from] harness::Error),
}

/// Says which file an I/O error is about.
pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error + '_ {
    move |cause| Error::File { path: path.into(), cause }
}

impl From<judge::Error> for Error {
    fn from(error: judge::Error) -> Self {
        match error {
            judge::Error::Harness(error) => Self::Harness(error),
            judge::Error::DoesNotFail { runs, .. } => {
                Self::NoFailure(format!("the command succeeds, in {runs} runs"))
            }
            error @ judge::Error::FailsOnAnything(_) => Self::NoFailure(error.to_string()),
            error if error.is_no_failure() => Self::NoFailure(error.to_string()),
            error => Self::Judge(error),
        }
    }
}
