//! Why there is no answer.

/// This crate's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A command could not be run.
    #[error(transparent)]
    Harness(#[from] harness::Error),
    /// No version shows a failure.
    #[error("the case does not fail {0}")]
    DoesNotFail(String),
    /// The case has no failure to judge by.
    #[error(transparent)]
    Judge(judge::Error),
    /// The passes could not be stepped through.
    #[error(transparent)]
    Pipeline(pipeline::Error),
    /// The log of actions has nowhere to go.
    #[error("cannot open a pseudo-terminal for the log of actions: {0}\nCheck that /dev/pts is mounted")]
    Terminal(std::io::Error),
    /// git, pip or uv failed, or gave nothing to search.
    #[error("{0}")]
    Versions(String),
}

impl From<pipeline::Error> for Error {
    fn from(error: pipeline::Error) -> Self {
        match error {
            pipeline::Error::Harness(error) => Self::Harness(error),
            error => Self::Pipeline(error),
        }
    }
}

impl Error {
    /// Whether the case ran and showed no failure of the compiler, rather than could not be judged.
    pub fn is_no_failure(&self) -> bool {
        matches!(self, Self::DoesNotFail(_)) || matches!(self, Self::Judge(error) if error.is_no_failure())
    }

    /// Whether the job was interrupted, or ran out of the time that it was given.
    pub fn is_cancelled(&self) -> bool {
        matches!(self, Self::Harness(harness::Error::Cancelled))
    }
}

impl From<judge::Error> for Error {
    fn from(error: judge::Error) -> Self {
        match error {
            judge::Error::Harness(error) => Self::Harness(error),
            error => Self::Judge(error),
        }
    }
}
