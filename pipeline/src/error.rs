//! Why a question about a pipeline has no answer.

use harness::Command;

/// This crate's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A tool could not be run at all.
    #[error(transparent)]
    Harness(#[from] harness::Error),
    /// The tool does not accept the module.
    #[error("the input is not valid, so no pass ran: {reason}\n`explain` shows the line at fault")]
    InvalidInput {
        /// What the tool said.
        reason: String,
        /// The command that says so.
        command: Box<Command>,
    },
    /// No sequence of the tool's passes brought the module down to what the runner takes.
    #[error(
        "found no lowering: {reason}\nThe closest was: {closest}\n\
         Name a tool that has the missing passes with --tool"
    )]
    NoLowering {
        /// What is left, and which pass failed on it.
        reason: String,
        /// The command that got furthest. It ends with the pass that failed, if one did.
        closest: Box<Command>,
    },
    /// There is no function that the runner can call.
    #[error("{reason}\nThe entry point takes no arguments and returns nothing, i32, i64, index or f32")]
    NoEntryPoint {
        /// Which function was looked for, and which there are.
        reason: String,
        /// The lowering, which calls the last function that fits if there is any.
        closest: Box<Command>,
    },
}

impl Error {
    /// The command at which the search for a lowering ended. It fails on the module, unless all
    /// that is missing is an entry point.
    pub fn failing_command(&self) -> Option<&Command> {
        match self {
            Self::InvalidInput { command, .. } | Self::NoLowering { closest: command, .. } => Some(command),
            Self::NoEntryPoint { closest, .. } => Some(closest),
            Self::Harness(_) => None,
        }
    }
}
