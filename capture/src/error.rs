//! What can keep a failure from being captured.

use std::io;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program does not start.
    #[error(
        "cannot start `{program}`: {cause}\nGive the command as you would run it, such as: capture -- python train.py"
    )]
    Start {
        /// As given.
        program: String,
        /// What the system said.
        cause: io::Error,
    },
    /// A failed compilation does something else outside the program.
    #[error(
        "{tool} {inside} inside the program, but outside it, on the same module and passes, it {outside}\n{advice}"
    )]
    NotRepeated {
        /// The host or tool.
        tool: String,
        /// How it ended there.
        inside: String,
        /// How it ends here.
        outside: String,
        /// What to try.
        advice: &'static str,
        /// The module and the passes, as they were recorded.
        case: Box<harness::Case>,
    },
    /// The compilation that failed could not be saved.
    #[error(
        "a compilation failed that could not be saved\nIf the disk is full, point TMPDIR at a folder that has space. Otherwise run again with MLIR_REDUCE_SAVE_ALL=1"
    )]
    NotSaved,
    /// The records cannot be written or read.
    #[error("cannot keep the records: {0}\nFree some disk space, or point TMPDIR at a folder that has some")]
    Records(#[from] io::Error),
    /// A compilation cannot be run again.
    #[error(transparent)]
    Harness(#[from] harness::Error),
}

pub type Result<T> = std::result::Result<T, Error>;
