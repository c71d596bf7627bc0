//! What keeps a campaign from starting or going on.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The campaign's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The tool does not behave like `mlir-opt`.
    #[error("{tool} does not print an empty module ({reason})\nGive --tool a program with mlir-opt's flags")]
    NotAnOpt {
        /// The tool.
        tool: String,
        /// What it did.
        reason: String,
    },
    /// The tool goes on without a plugin that it was given.
    #[error(
        "the tool says: {0}\nCheck the plugin's path, which needs a slash as in ./my.so, and that it was built for this tool"
    )]
    Plugin(String),
    /// A name among the passes matches none of the tool's.
    #[error("{tool} has no pass `{name}` to fuzz\n--list-passes shows those that it has")]
    UnknownPass {
        /// The tool.
        tool: String,
        /// The name or pattern.
        name: String,
    },
    /// Only the tool's own passes were asked for, and it has none.
    #[error(
        "{0} has no pass that upstream MLIR lacks\nLeave out --own-passes, or give its plugin after `--`"
    )]
    NoOwnPasses(String),
    /// The command that was to give seeds gave none.
    #[error(
        "--seeds-from made {compilations} compilations, with no module under 256 KB that the tool verifies\nGive a command that compiles something in this tool's dialects"
    )]
    NoExamples {
        /// How many were seen.
        compilations: usize,
    },
    /// The fixed pipeline cannot be run.
    #[error(
        "cannot run the pipeline: {0}\nGive only passes that the tool's --help lists: as flags, '--cse --inline', or nested as it needs them, 'builtin.module(func.func(cse),inline)'"
    )]
    Pipeline(String),
    /// No run could end within the limit.
    #[error(
        "{tool} needs {needed:.0?} for an empty module, which is more than --timeout\nRaise --timeout; the campaign's length is --time"
    )]
    Timeout {
        /// The tool.
        tool: String,
        /// Its quickest run.
        needed: Duration,
    },
    /// A folder to merge has no corpus.
    #[error("{} is no campaign's folder\nName the --out of a campaign; give your own files to --corpus", .0.display())]
    NoCorpus(PathBuf),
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
    /// A name that the campaign needs is taken.
    #[error("{} is not a campaign's, and would be replaced\nGive --out a folder of its own, or move that file", .0.display())]
    Foreign(PathBuf),
    /// The folder cannot be written to.
    #[error(transparent)]
    Output(#[from] outputs::Error),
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
        use harness::Error::Cancelled;
        matches!(self, Self::Run(Cancelled) | Self::Store(triage::Error::Harness(Cancelled)))
    }
}

pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| Error::File { path: path.into(), cause }
}
