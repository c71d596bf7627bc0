//! Why a reduction could not start, or has no result.

pub type Result<T> = std::result::Result<T, Error>;

/// Each message shows what was run, what came out and what to try.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command could not be run.
    #[error(transparent)]
    Harness(#[from] harness::Error),
    /// The case shows no failure that can be kept.
    #[error(transparent)]
    Judge(judge::Error),
    /// The two commands differ only by rounding, or where they may.
    #[error("{0}, or use --skip first-difference to reduce it all the same")]
    Rounding(Box<first_difference::FirstDifference>),
    /// A model's importer changed what it computes.
    #[error(transparent)]
    Import(first_difference::Error),
    /// A model agrees with its framework.
    #[error(
        "nothing to reduce: the compiled model agrees with its framework\nTry other inputs with --input, or a smaller --rtol and --atol."
    )]
    ModelIsRight,
    /// A model differs from its framework, and no part of it does so alone.
    #[error(
        "no layer can be cut out: {0}\n`explain` with the same flags shows each layer's error, and --skip first-difference searches by trial."
    )]
    NoLayer(String),
    /// `--only` or `--skip` names no reduction.
    #[error("there is no reduction `{0}`; --list-reductions shows them all")]
    UnknownReduction(String),
    /// `--keep` names no symbol.
    #[error("the module has no symbol @{0} to keep; check its spelling")]
    UnknownSymbol(String),
    /// The input failed at first, and then did not.
    #[error(
        "the input itself no longer fails as it did at the start, so the best so far cannot be confirmed\n\
         Check whether the tool, a library of it or a file that it reads has changed, and run again."
    )]
    NoLongerFails,
    /// An output could not be named or written.
    #[error(transparent)]
    Output(#[from] outputs::Error),
    /// Threads could not be started.
    #[error("cannot start the threads: {0}; try a lower -j")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

impl Error {
    /// Whether the job ran and found nothing to reduce, rather than could not run.
    pub fn is_nothing_to_reduce(&self) -> bool {
        matches!(self, Self::Rounding(_) | Self::ModelIsRight)
            || matches!(self, Self::Judge(error) if error.is_no_failure())
    }

    pub(crate) fn is_cancelled(&self) -> bool {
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
