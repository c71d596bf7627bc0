//! Whether a program in the user's own language shows a failure. There it comes wrapped in a traceback, or from
//! another binary than the case's, so it is known by its words.

use harness::{Kind, Mode, Outcome, Signature, Strictness};

use crate::Answer;

/// Judges the versions of one program.
pub struct SourceJudge {
    signature: Signature,
    /// How the first version ends, as the program has it.
    own: Signature,
}

impl SourceJudge {
    /// `None` unless the `first` run shows the failure of `signature`, or with no signature any.
    pub fn new(signature: Option<&Signature>, first: &Outcome) -> Option<Self> {
        let own = first.verdict.signature()?.clone();
        let judge = Self { signature: signature.unwrap_or(&own).clone(), own };
        (judge.answer_in(first, Mode::Plain) == Answer::Same).then_some(judge)
    }

    /// The failure.
    pub fn signature(&self) -> &Signature {
        &self.signature
    }

    /// For a run in `mode`. Only runs on the fork server have traces that can be compared with the first.
    pub fn answer_in(&self, outcome: &Outcome, mode: Mode) -> Answer {
        let Some(found) = outcome.verdict.signature() else { return Answer::Absent };
        let expected = &self.signature;
        let is_alike = match expected.kind {
            kind if kind.is_endless() => found.kind.is_endless(),
            Kind::Exit => expected.masked_message() == found.masked_message(),
            _ if expected.message.is_empty() || expected.message.starts_with("caught") => {
                found.kind.is_crash()
            }
            _ => expected.is_quoted_in(&outcome.stderr()),
        };
        let has_traces = mode == Mode::Fast && !self.own.trace().is_empty() && !found.trace().is_empty();
        let found_here = Signature { tool: self.own.tool.clone(), ..found.clone() };
        if is_alike && (!has_traces || self.own.matches(&found_here, Strictness::Frames)) {
            Answer::Same
        } else {
            Answer::Another(found.clone())
        }
    }
}
