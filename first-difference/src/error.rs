//! Why there is no first difference.

pub type Result<T> = std::result::Result<T, Error>;

/// All but [`Error::Harness`] and [`Error::Import`] leave the case to a reducer that searches by trial.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is nothing to observe.
    #[error("no entry function computes its output from tensors")]
    NoTensors,
    /// No tool prints the module in the generic form.
    #[error("no installed *-opt reads the module; name one that does with --tool")]
    Unreadable,
    /// A command gives no results for the input as it is.
    #[error("{0}")]
    FirstRun(String),
    /// The module is not the model that it was made of.
    #[error(
        "the importer is at fault, not the compiler: in the model's own framework, the imported module's output {0}\nReport the model to the project whose importer it is."
    )]
    Import(String),
    /// Observing did not lead to an answer.
    #[error("{0}")]
    Inconclusive(String),
    /// A command cannot be run at all, or the job was cancelled.
    #[error(transparent)]
    Harness(#[from] harness::Error),
}

impl From<std::io::Error> for Error {
    fn from(cause: std::io::Error) -> Self {
        Self::Harness(cause.into())
    }
}

impl Error {
    pub(crate) fn inconclusive(reason: impl Into<String>) -> Self {
        Self::Inconclusive(reason.into())
    }
}

/// For work that only improves what is already found.
pub fn unless_cancelled<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Error::Harness(harness::Error::Cancelled)) => Ok(None),
        result => result.map(Some),
    }
}
