//! What a judge says.

use harness::{Kind, Seen, Signature, Verdict};

/// Whether a case shows the failure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It does.
    Same,
    /// It succeeds, under the bar, and puts out what the reference does. Or the user's test says no.
    Absent,
    /// It fails in this other way, which says nothing of the failure in question.
    Another(Signature),
    /// The program has undefined behaviour, of this sort, so no output of it is wrong.
    Undefined(String),
}

impl Answer {
    /// For a run that does not show the failure.
    pub(crate) fn otherwise(verdict: &Verdict) -> Self {
        verdict.signature().cloned().map_or(Self::Absent, Self::Another)
    }

    /// Whether a tool turned the module or the command down in good order.
    pub fn is_rejection(&self) -> bool {
        matches!(self, Self::Another(other) if matches!(other.kind, Kind::Diagnostic | Kind::Exit))
    }
}

impl From<Answer> for Seen {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Same => Self::Present,
            Answer::Absent => Self::Absent,
            Answer::Another(_) | Answer::Undefined(_) => Self::Unknown,
        }
    }
}
