//! The failure that a report shows or tells of, which need not be the one that this machine gives.

mod crash;
mod errors;
mod prose;

use std::fmt;

use harness::{Kind, Outcome, Signature};

pub use crash::Crash;
pub use errors::Errors;
pub use prose::Told;

/// A pasted line may be cut short, but not to less than this.
const MIN_PREFIX: usize = 16;

/// What a tool printed outranks what the author says of it.
#[derive(Debug)]
pub enum Reported {
    Crash(Crash),
    Errors(Errors),
    Told(Told),
}

/// Whether two messages differ only in numbers and names, or in where they were cut.
fn starts_alike(a: &str, b: &str) -> bool {
    let masked =
        |text: &str| Signature::new(Kind::Diagnostic, "", text.lines().next().unwrap_or("")).masked_message();
    let (a, b) = (masked(a), masked(b));
    a == b || (a.len().min(b.len()) >= MIN_PREFIX && (a.starts_with(&b) || b.starts_with(&a)))
}

impl Reported {
    /// `text` is the report without its modules, and `prose` is that without its code blocks too.
    pub fn in_text(text: &str, prose: &str) -> Option<Self> {
        (Crash::in_text(text).map(Self::Crash))
            .or_else(|| Errors::in_text(text).map(Self::Errors))
            .or_else(|| Told::in_prose(prose).map(Self::Told))
    }

    /// Whether `run` ends in this failure. No single run shows a wrong result.
    pub fn is_shown_by(&self, run: &Outcome) -> bool {
        run.verdict.signature().is_some_and(|here| match self {
            Self::Crash(crash) => crash.is(here),
            Self::Errors(errors) => errors.are_in(run),
            Self::Told(told) => told.allows(here.kind),
        })
    }

    /// Whether the author puts it down to this flag, with no output that could tell otherwise.
    pub fn accuses(&self, flag: &str) -> bool {
        matches!(self, Self::Told(told) if told.flags.iter().any(|own| own == flag))
    }

    /// Whether it is a tool's own words.
    pub fn is_quoted(&self) -> bool {
        !matches!(self, Self::Told(_))
    }

    pub fn may_be_wrong_result(&self) -> bool {
        matches!(self, Self::Told(told) if told.wrong_result)
    }

    /// Whether only a build with assertions says what the report quotes.
    pub fn needs_assertions(&self) -> bool {
        matches!(self, Self::Crash(crash) if crash.needs_assertions())
    }
}

impl fmt::Display for Reported {
    /// It completes "the input …".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Crash(crash) => write!(f, "shows {crash}"),
            Self::Errors(errors) => write!(f, "shows an error ({:.200})", errors.first()),
            Self::Told(told) => write!(f, "tells of {told}"),
        }
    }
}
