//! Why there is no program or model.

/// The front ends' result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message names the cause and the next step.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The command for a Fortran file is not flang's.
    #[error("a Fortran file needs one flang command that compiles it, such as: FILE -- flang -O2 -c")]
    NoFlang,
    /// flang's driver turns the command down.
    #[error("flang does not take this command: {0}\nGive it as you would run it, without the file")]
    Driver(String),
    /// A model's framework is not installed, or a file cannot be read.
    #[error("{0}")]
    Framework(String),
    /// The framework turns the model or its inputs down.
    #[error("the model cannot be imported and run: {0}")]
    Model(String),
    /// Nothing is known to run what the command compiles.
    #[error(
        "to run a model, the command has to end in iree-compile, and iree-run-module has to be installed: pip install iree-base-runtime\nFor another compiler, give its runner in the command, and a --reference-cmd"
    )]
    NoRunner,
    /// The program that a case names cannot be read.
    #[error(
        "cannot read {file}, which the case names as its program: {cause}\nPut it beside the case, or delete the `// PROGRAM:` line"
    )]
    Unreadable {
        /// As the case has it.
        file: String,
        /// What the system said.
        cause: std::io::Error,
    },
    /// The failure cannot be judged.
    #[error(transparent)]
    Judge(#[from] judge::Error),
    /// A command cannot be run, or the job was cancelled.
    #[error(transparent)]
    Harness(#[from] harness::Error),
}

impl Error {
    /// Whether the job was interrupted, or its time ran out.
    pub fn is_cancelled(&self) -> bool {
        use harness::Error::Cancelled;
        matches!(self, Self::Harness(Cancelled) | Self::Judge(judge::Error::Harness(Cancelled)))
    }
}
