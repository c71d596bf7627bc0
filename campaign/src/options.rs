//! What a campaign is asked to do.

use std::path::PathBuf;
use std::time::Duration;

use harness::{Cancel, Command, Kind, Stage, Tolerance};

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
    /// A function does something else after a pass, or the JIT dies compiling it.
    WrongResult,
}

impl Oracle {
    /// Every oracle.
    pub const ALL: [Self; 6] =
        [Self::Crash, Self::Hang, Self::InvalidIr, Self::RoundTrip, Self::Translate, Self::WrongResult];

    /// Those that test a pass.
    pub const OF_PASSES: [Self; 4] = [Self::Crash, Self::Hang, Self::InvalidIr, Self::WrongResult];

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

/// Two ways to compile and run a model's `@main`, which takes no inputs. Both read `%s`.
#[derive(Clone, Debug)]
pub struct Drivers {
    /// The one under test.
    pub command: Command,
    /// The one that says what is right.
    pub reference: Command,
    /// How far their numbers may differ.
    pub tolerance: Tolerance,
}

/// Start from [`Options::new`].
#[derive(Clone, Debug)]
pub struct Options {
    /// The `*-opt` under test, with its flags, plugins and variables.
    pub stage: Stage,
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
    /// Leaves out the passes that upstream MLIR has.
    pub own_passes_only: bool,
    /// Modules in the generic form that a real pipeline takes or produces. They are fuzzed as they are, and
    /// a failure on one ranks higher than one on a made-up module.
    pub examples: Vec<String>,
    /// The passes of real pipelines, whose options are then drawn too.
    pub example_passes: Vec<ir::Pass>,
    /// Commands to compare on models, in place of running the tool's passes. The tool only verifies them.
    pub drivers: Option<Drivers>,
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
    pub fn new(tool: &str, folder: impl Into<PathBuf>, time: Duration) -> Self {
        Self {
            stage: Stage::new(tool, [harness::INPUT]),
            folder: folder.into(),
            time,
            seed: 0,
            jobs: 1,
            passes: Passes::All,
            own_passes_only: false,
            examples: Vec::new(),
            example_passes: Vec::new(),
            drivers: None,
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
