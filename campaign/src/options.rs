//! What a campaign is asked to do.

use std::path::PathBuf;
use std::time::Duration;

use harness::{Cancel, Kind, Tool};

/// A way to tell that something is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oracle {
    /// The parser, the verifier or a pass dies.
    Crash,
    /// A pass runs past the limit on time, memory or output.
    Hang,
    /// A pass reports success and leaves IR that does not verify.
    InvalidIr,
    /// A module is not the same after it is printed and parsed.
    RoundTrip,
    /// `mlir-translate` dies.
    Translate,
    /// A program prints something else after a pass, or the JIT dies compiling it.
    WrongResult,
}

impl Oracle {
    /// Every oracle.
    pub const ALL: [Self; 6] =
        [Self::Crash, Self::Hang, Self::InvalidIr, Self::RoundTrip, Self::Translate, Self::WrongResult];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::InvalidIr => "invalid-ir",
            Self::RoundTrip => "round-trip",
            Self::Translate => "translate",
            Self::WrongResult => "wrong-result",
        }
    }

    /// The oracle that a pass's failure falls under. Turning input down with a diagnostic is no bug.
    pub(crate) fn of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Hang | Kind::OutOfMemory | Kind::OutputFlood => Some(Self::Hang),
            Kind::InvalidIr => Some(Self::InvalidIr),
            Kind::WrongResult => Some(Self::WrongResult),
            _ => kind.is_crash().then_some(Self::Crash),
        }
    }
}

/// What decides which modules are kept and which passes get more runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// Functions of the tool reached for the first time, besides [`Feedback::Ir`].
    Coverage,
    /// Operations and types seen for the first time. Coverage is still counted where it can be.
    Ir,
}

/// The passes under test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Passes {
    /// All in the tool's `--help`, but for tests and those that reach outside the process.
    All,
    /// These. A `*` at the end of a name stands for any of [`Passes::All`] that start so.
    Named(Vec<String>),
    /// Always this pipeline, as flags or in the textual form.
    Pipeline(String),
}

/// Start from [`Options::new`].
#[derive(Clone, Debug)]
pub struct Options {
    /// The `*-opt` under test.
    pub tool: Tool,
    /// Holds the findings, the corpus and what is needed to resume.
    pub folder: PathBuf,
    /// How long to go on.
    pub time: Duration,
    /// Chooses the programs. Shards differ by it.
    pub seed: u64,
    /// How many runs go on at once.
    pub jobs: usize,
    /// The passes under test.
    pub passes: Passes,
    /// What counts as a failure.
    pub oracles: Vec<Oracle>,
    /// What guides the search.
    pub feedback: Feedback,
    /// How long a run may take before it is suspected of hanging.
    pub timeout: Duration,
    /// Ends the campaign early, in good order.
    pub cancel: Cancel,
    /// What is confined.
    pub trust: harness::Trust,
}

impl Options {
    /// One job, with every pass and oracle.
    pub fn new(tool: Tool, folder: impl Into<PathBuf>, time: Duration) -> Self {
        Self {
            tool,
            folder: folder.into(),
            time,
            seed: 0,
            jobs: 1,
            passes: Passes::All,
            oracles: Oracle::ALL.into(),
            feedback: Feedback::Coverage,
            timeout: Duration::from_secs(1),
            cancel: Cancel::default(),
            trust: harness::Trust::for_fuzzing(),
        }
    }

    /// What every harness of the campaign starts from.
    pub(crate) fn settings(&self) -> harness::Settings {
        harness::Settings { cancel: self.cancel.clone(), trust: self.trust.clone(), ..Default::default() }
    }

    pub(crate) fn asks(&self, oracle: Oracle) -> bool {
        self.oracles.contains(&oracle)
    }
}
