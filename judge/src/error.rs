//! Why a case has no failure to judge by.

use std::fmt;

use harness::{Bar, Command, Outcome};

/// This crate's result.
pub type Result<T> = std::result::Result<T, Error>;

/// Each message shows what was run, what came out and what to try.
#[derive(Debug, thiserror::Error)]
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
    /// The two commands agree.
    #[error(
        "this is no wrong result: both commands print the same\n{0}Check that the program prints what differs, and --rtol and --atol."
    )]
    SameOutput(Transcript),
    /// The interpreter sees no difference between the program before and after the passes.
    #[error(
        "this is no wrong result: {0}\nCheck the passes. `mlir-reduce-rs check` gives a verdict for each function."
    )]
    KeepsMeaning(String),
    /// The interpreter sees that the program is at fault, and not the compiler.
    #[error("the program has undefined behaviour, so no result is wrong: {0}\nMend that first.")]
    UndefinedInput(String),
    /// A case that says that its passes change its meaning has none.
    #[error(
        "`{0}` runs no *-opt tool, so there is no module to compare with the input\nGive the passes as `-- my-opt --my-pass`"
    )]
    NoPasses(String),
    /// The lowering names a pass that the tool lacks.
    #[error(
        "{0} has no pass `{1}` to lower with\nCheck the name against the tool's --help, or name another tool with --tool"
    )]
    UnknownLowering(String, String),
    /// One of the two commands fails.
    #[error("this is no wrong result: {0}\n{1}{2}")]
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
    /// The program is at fault, and not the compiler.
    #[error(
        "the program has undefined behaviour: {0}\n{1}Mend that first. Look for a read of uninitialised memory, or a shift or an index out of range."
    )]
    Undefined(String, Transcript),
    /// The command meets a limit whatever the input.
    #[error(
        "the command is merely slow or large: it is near its limits on an empty module too, so the input is not the cause\n{0}\
         Raise --timeout or --memory."
    )]
    LimitTooLow(Transcript),
    /// A comment of the case is not well formed. The second is one that is.
    #[error("cannot read `{0}`\nWrite it as `{1}`, or delete the line")]
    Comment(String, String),
    /// A program was rebuilt during the job.
    #[error(
        "{0} changed on disk during the reduction, so the best so far is that of the earlier build\n\
         Run the same command again to go on from it, or reduce against a copy of the tool."
    )]
    ToolChanged(String),
}

impl Error {
    /// Whether the case ran and showed no failure of the compiler, rather than could not be judged.
    pub fn is_no_failure(&self) -> bool {
        self.is_absence()
            || matches!(self, Self::NoWrongResult(..) | Self::Undefined(..) | Self::UndefinedInput(_))
    }

    /// The line in which the tool turns down a flag, a pass or an option, if that is why.
    pub fn rejected_argument(&self) -> Option<&str> {
        let Self::FailsOnAnything(Transcript(text)) = self else { return None };
        text.lines().find_map(|line| harness::rejected_argument(line.strip_prefix("  stderr: ")?))
    }

    /// Whether nothing at all is wrong with the case.
    pub fn is_absence(&self) -> bool {
        matches!(
            self,
            Self::DoesNotFail { .. }
                | Self::Rejected(..)
                | Self::SameOutput(_)
                | Self::KeepsMeaning(_)
                | Self::UnderTheBar(..)
        )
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
            if output.contains('\0') {
                text += &format!("  {name}: binary data\n");
                continue;
            }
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
