//! What can keep a command from being run at all. A command that runs and fails is a verdict.

use std::io;
use std::path::PathBuf;

/// The harness's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command is not well formed.
    #[error("cannot read the command `{command}`: {reason}")]
    Command {
        /// As given.
        command: String,
        /// What is wrong with it.
        reason: String,
    },
    /// A case's `// TOLERANCE:` line is not well formed.
    #[error("cannot read `{0}`\nWrite it as `// TOLERANCE: rtol=1e-5 atol=0`, with numbers from 0 up")]
    Tolerance(String),
    /// A bar on time or memory is not well formed.
    #[error("cannot read `{0}` as a cost; give {1}")]
    Bar(String, &'static str),
    /// A program is not installed.
    #[error(
        "cannot find an executable `{0}`, with or without a version suffix\n\
         Put it on PATH or give its path. Debian and Ubuntu have MLIR's own tools: apt install mlir-22-tools"
    )]
    MissingTool(String),
    /// A Python host cannot be loaded or driven. The message is its adapter's.
    #[error("{0}")]
    Host(String),
    /// The embedded engine is not built.
    #[error(
        "cannot find the embedded engine, `mlir-opt-embedded`\n\
         Run scripts/build-worker in a checkout of mlir-reduce-rs, and put target/embedded/bin on PATH"
    )]
    MissingEngine,
    /// A program exists but does not start.
    #[error("cannot start {}: {cause}\nCheck that it runs in a shell on this machine", program.display())]
    Spawn {
        /// The program.
        program: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// What the user did not write has to be confined, and cannot be.
    #[error(
        "cannot confine what you did not write yourself, because {0}\n\
         Without that, a file's command or code would run with your rights. If you trust it, add --trust"
    )]
    CannotConfine(String),
    /// A stage failed because it was confined.
    #[error(
        "{tool} was confined, since it runs a command or code from a file, and it failed with:\n  {line}\n\
         If you have read the file and trust it, add --trust"
    )]
    Denied {
        /// The stage's program.
        tool: String,
        /// What it said, with control characters escaped.
        line: String,
    },
    /// A run tried to write to a file of the user's, and could not be given a copy of it.
    #[error(
        "the command would overwrite your {0}, so it was stopped\nMove that file away, or have it write to %t"
    )]
    WouldOverwrite(String),
    /// A plugin was built for another version of MLIR than the tool that is to load it.
    #[error(
        "{plugin} is built for {library}, which {tool} does not use\nRun it with the tool that it was built for"
    )]
    ForeignPlugin {
        /// As the command names it.
        plugin: String,
        /// What it is linked against.
        library: String,
        /// The stage's program.
        tool: String,
    },
    /// The scratch folder cannot be used.
    #[error(
        "cannot use the scratch folder: {0}\nFree some disk space, or point TMPDIR at a folder that has some"
    )]
    Scratch(io::Error),
    /// The run was stopped through its [`Cancel`](crate::Cancel).
    #[error("interrupted")]
    Cancelled,
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Scratch(cause)
    }
}
