//! What the comparison of one function comes to.

use std::fmt;

use interpreter::Stop;

use crate::Arguments;

/// Whether a function keeps its meaning.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// Neither it nor anything that it refers to was changed.
    Unchanged,
    /// It was changed, and does the same on all arguments that were tried.
    Same(Agreement),
    /// On some arguments it does not.
    Differs(Box<Difference>),
    /// Something kept the question from being answered.
    Undecided(Obstacle),
    /// The second module has no such function.
    Removed,
}

/// On how much "the same" rests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Agreement {
    /// The sets of arguments on which both versions ran to their end and agreed.
    pub tried: usize,
    /// Whether there are no others on which the first is defined.
    pub is_exhaustive: bool,
}

/// Arguments on which the two versions part.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The smallest that were found.
    pub arguments: Arguments,
    /// Each of them as text: `%arg0 = -1`.
    pub shown_arguments: Vec<String>,
    /// What differs on them.
    pub mismatch: Mismatch,
    /// How many sets of arguments the search took to come upon it.
    pub attempts: usize,
    /// The operations that were taken as events, for want of a meaning. A pass may know more of them.
    pub opaque: Vec<String>,
}

/// One thing that the two versions do differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// Its sort.
    pub kind: MismatchKind,
    /// What was looked at: `the result`, `%arg1[2]`.
    pub subject: String,
    /// What the first version gives.
    pub before: String,
    /// What the second gives.
    pub after: String,
}

/// The ways in which a function can fail to refine another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MismatchKind {
    /// Another value, or other events.
    Value,
    /// Poison in place of a value. Machine code may well give that value.
    Poison,
    /// Undefined behaviour.
    Undefined,
}

/// Why a function has no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// Its sort.
    pub cause: ObstacleKind,
    /// In words.
    pub reason: String,
}

/// The sorts of [`Obstacle`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ObstacleKind {
    /// This operation has no meaning here.
    Operation(String),
    /// Its types, its size or its running time are beyond the interpreter.
    Limit,
    /// The first version is undefined on all arguments that were tried.
    Undefined,
    /// The two differ, but only in what the compiler was free to choose.
    Freedom,
}

impl Obstacle {
    /// One of this sort.
    pub fn new(cause: ObstacleKind, reason: impl Into<String>) -> Self {
        Self { cause, reason: reason.into() }
    }

    /// The operation `name` has no meaning here.
    pub fn unknown(name: &str) -> Self {
        Self::new(ObstacleKind::Operation(name.into()), format!("the interpreter does not know {name}"))
    }

    pub(crate) fn unsupported(stop: &Stop) -> Self {
        let cause = if stop.name.is_empty() {
            ObstacleKind::Limit
        } else {
            ObstacleKind::Operation(stop.name.clone())
        };
        Self::new(cause, described(stop))
    }
}

/// `stop` with its line, but not its file, which is a tool's scratch copy.
pub fn described(stop: &Stop) -> String {
    let line = stop.line.as_ref().map(|at| format!(" on line {}", at.line)).unwrap_or_default();
    let mut unplaced = stop.clone();
    unplaced.line = None;
    format!("{unplaced}{line}")
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is {} before and {} after", self.subject, self.before, self.after)
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.shown_arguments.is_empty() {
            write!(f, "for {}, ", self.shown_arguments.join(", "))?;
        }
        self.mismatch.fmt(f)
    }
}
