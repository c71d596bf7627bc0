//! What an explanation consists of. These types are also its JSON.

use std::collections::BTreeMap;

use serde::Serialize;

/// What is wrong, in a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Conclusion {
    /// The command succeeds.
    #[default]
    None,
    /// The module does not parse or verify, so no pass ran.
    InvalidInput,
    /// The tool does not take these arguments, so no pass ran.
    InvalidCommand,
    /// A pass reported an error.
    PassFailed,
    /// A pass reported success and left IR that does not verify.
    InvalidIr,
    /// The command succeeds, but casts outlive the pass that should remove them.
    LeftoverCasts,
    /// Every pass ran, and left operations that the next stage rejects or that are not LLVM's.
    NotLowered,
    /// The runner cannot find functions that the program calls.
    MissingSymbols,
    /// A tool died: a compiler bug.
    Crash,
    /// A tool went over the limit on time, memory or output.
    OverLimit,
    /// The program was compiled, and then died or went over a limit.
    ProgramFailed,
    /// Some other stage reported an error.
    StageFailed,
    /// Nothing was run: the input is a `-debug` trace of a failed legalization.
    Trace,
}

/// How many operations of each dialect a module holds.
pub type Dialects = BTreeMap<String, usize>;

/// All that was found out about one run of a command.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Explanation {
    /// What is wrong.
    pub cause: Conclusion,
    /// The name of the pass that failed, if one did.
    pub failing_pass: Option<String>,
    /// The stage that failed.
    pub failure: Option<Failure>,
    /// The module before the first pass.
    pub input_dialects: Dialects,
    /// One for each pass, named pipelines expanded.
    pub steps: Vec<Step>,
    /// The operations that should have been lowered.
    pub unlowered: Vec<Unlowered>,
    /// The first few casts that are left.
    pub casts: Vec<Cast>,
    /// The part of the tool's `-debug` trace that leads to a failed legalization.
    pub legalization: Option<String>,
    /// For a crash, what each flag that was tried did to it.
    pub flags: Vec<FlagTrial>,
}

/// One pass.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// Its name.
    pub pass: String,
    /// Its name with its options and nesting.
    pub label: String,
    /// How it went.
    pub status: Status,
    /// Its wall time, in a run of its own.
    pub seconds: f64,
    /// Its output. Empty if it has none.
    pub dialects: Dialects,
}

/// How a pass went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// It changed the module.
    Ok,
    /// It left the module as it was.
    NoChange,
    /// It failed.
    Failed,
    /// An earlier one failed.
    NotRun,
}

impl Status {
    /// For people.
    pub fn word(self) -> &'static str {
        match self {
            Self::Ok => "ok",
            Self::NoChange => "no change",
            Self::Failed => "failed",
            Self::NotRun => "not run",
        }
    }
}

/// Where and how the command failed.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Failure {
    /// The stage, counted from 1.
    pub stage: usize,
    /// Its program.
    pub tool: String,
    /// What it said, or how it died.
    pub message: String,
    /// For a crash, what LLVM says it was doing.
    pub activity: Option<String>,
    /// The place in the input of the pass or stage that failed.
    pub in_input: Option<Excerpt>,
    /// The place in the user's file that this came from.
    pub in_source: Option<Excerpt>,
    /// The place that this came from, if the module's own locations point into another file.
    pub elsewhere: Option<String>,
}

/// A place in a text, with what stands there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Excerpt {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in bytes.
    pub column: usize,
    /// That line.
    pub text: String,
    /// The number and text of the last line of code before it.
    pub before: Option<(usize, String)>,
    /// Whether the parser noticed only here what is wrong on the line before.
    pub blames_line_before: bool,
}

/// Operations of one kind that are still there.
#[derive(Clone, Debug, Serialize)]
pub struct Unlowered {
    /// Their name.
    pub op: String,
    /// How many.
    pub count: usize,
    /// The pass since which there have always been some. None if the input had them.
    pub introduced_by: Option<String>,
    /// A pass that lowers them, but ran before that.
    pub lowered_too_early_by: Option<String>,
}

/// An `unrealized_conversion_cast` that is still there.
#[derive(Clone, Debug, Serialize)]
pub struct Cast {
    /// Its line in the input of the pass or stage that failed.
    pub line: Option<usize>,
    /// `i64 to index`
    pub types: String,
    /// The operations that make what it casts.
    pub sources: Vec<String>,
    /// The operations that use it, and so keep it alive.
    pub users: Vec<String>,
}

/// One more run of a crashing command, with one flag changed.
#[derive(Clone, Debug, Serialize)]
pub struct FlagTrial {
    /// The flag, after `without ` if it was taken away.
    pub flag: String,
    /// Whether the crash is gone.
    pub vanishes: bool,
    /// The error that takes its place, if one does.
    pub then: Option<String>,
}
