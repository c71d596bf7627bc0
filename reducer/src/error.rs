//! Why a reduction could not start, or has no result.

use std::fmt;

use harness::{Bar, Command, Outcome};

pub type Result<T> = std::result::Result<T, Error>;

/// Each message shows what was run, what came out and what to try.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The command could not be run.
    #[error(transparent)]
    Harness(#[from] harness::Error),
    /// No lowering was found to serve as the reference.
    #[error(transparent)]
    Lowering(#[from] pipeline::Error),
    /// There is nothing to keep.
    #[error(
        "the input does not fail, in {runs} runs\n{transcript}\
         Check the command and the tool's version. To keep something other than a failure, use \
         --interesting 'grep TEXT'; for a wrong result, --reference-cmd or --wrong-result."
    )]
    DoesNotFail {
        /// How often it was tried.
        runs: usize,
        /// The first run.
        transcript: Transcript,
    },
    /// The user's test says no to the input itself.
    #[error("the test rejects the input itself\n{0}{1}")]
    Rejected(Transcript, &'static str),
    /// The user's test says yes to anything.
    #[error(
        "the test also accepts an empty module, so nothing would be left\n{0}\
         Make the test look for something that only this failure prints, and check that it reads the file it is given."
    )]
    AcceptsEmpty(Transcript),
    /// The command fails whatever the input.
    #[error(
        "the command fails in the same way on an empty module, so the input is not the cause\n{0}\
         Check its flags and pass names against the tool's --help."
    )]
    FailsOnAnything(Transcript),
    /// The two commands do not show a wrong result.
    #[error("this is no wrong result to reduce: {0}\n{1}{2}")]
    NoWrongResult(&'static str, Transcript, &'static str),
    /// The outputs agree as far as they can be read, which is not to their end.
    #[error(
        "the outputs cannot be compared in full: {0}\n{1}\
         Have the command print every element, or save its results as %t.npy or %t.npz."
    )]
    IncompleteOutput(String, Transcript),
    /// The input does not reach the bar. The second is what it does reach.
    #[error("the command stays under {0}: it needs {1}\n{2}Lower the bar, or check the command.")]
    UnderTheBar(Bar, Bar, Transcript),
    /// Any input reaches the bar.
    #[error(
        "the command needs more than {0} for an empty module, so the input is not the cause; raise the bar"
    )]
    BarTooLow(Bar),
    /// The two commands differ only by rounding.
    #[error("{0}, or use --skip first-difference to reduce it all the same")]
    Rounding(Box<first_difference::FirstDifference>),
    /// `--only` or `--skip` names no reduction.
    #[error("there is no reduction `{0}`; --list-reductions shows them all")]
    UnknownReduction(String),
    /// `--keep` names no symbol.
    #[error("the module has no symbol @{0} to keep; check its spelling")]
    UnknownSymbol(String),
    /// A program was rebuilt during the job.
    #[error(
        "{0} changed on disk during the reduction, so the best so far is that of the earlier build\n\
         Run the same command again to go on from it, or reduce against a copy of the tool."
    )]
    ToolChanged(String),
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
        matches!(
            self,
            Self::DoesNotFail { .. }
                | Self::Rejected(..)
                | Self::NoWrongResult(..)
                | Self::UnderTheBar(..)
                | Self::Rounding(_)
        )
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        matches!(self, Self::Harness(harness::Error::Cancelled))
    }
}

/// A command and the start of what it printed.
#[derive(Clone, Debug)]
pub struct Transcript(String);

impl Transcript {
    pub(crate) fn new(command: &Command, outcome: &Outcome) -> Self {
        const LINES: usize = 8;
        let ending = outcome.verdict.signature().map_or("exit code 0".into(), ToString::to_string);
        let mut text = format!("  ran:    {command}\n  result: {ending}\n");
        for (name, output) in
            [("stdout", &*String::from_utf8_lossy(&outcome.stdout)), ("stderr", &outcome.stderr())]
        {
            let mut lines = output.lines().filter(|line| !line.trim().is_empty());
            for line in lines.by_ref().take(LINES) {
                text += &format!("  {name}: {}\n", line.chars().take(200).collect::<String>());
            }
            if lines.next().is_some() {
                text += &format!("  {name}: …\n");
            }
        }
        Self(text)
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
