//! How a bug shows, as the store keeps it.

use harness::{Case, Cause, Evidence, Harness, Kind, Mode, Signature};
use judge::{Failure, Judge, Recheck};
use regex::Regex;
use serde::{Deserialize, Serialize};

/// How the message of a wrong result starts when it lists the operations that the pass rewrites.
pub(crate) const REWRITING: &str = "in rewriting ";

/// How a bug shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symptom {
    /// The failure. The message of a wrong result names the operations that it is about.
    pub signature: Signature,
    /// The name of the pass that fails, without dashes in front or options.
    pub pass: Option<String>,
}

pub(crate) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

impl Symptom {
    /// A failure, in a pass if one is to blame.
    pub fn new(signature: Signature, pass: Option<&str>) -> Self {
        Self { signature, pass: pass.map(String::from) }
    }

    /// Its cause, as far as the symptom alone tells.
    pub fn cause(&self) -> Cause {
        self.cause_with(Evidence::default())
    }

    /// A wrong result that was stored with no evidence has its operations only in its message.
    pub(crate) fn cause_with(&self, mut evidence: Evidence) -> Cause {
        let message = &self.signature.message;
        if self.signature.kind == Kind::WrongResult && !message.is_empty() {
            let field = if message.starts_with(REWRITING) {
                &mut evidence.rewritten
            } else {
                &mut evidence.operations
            };
            let names = message.split([' ', ',']).filter(|word| word.contains('.'));
            field.get_or_insert_with(|| names.map(String::from).collect());
        }
        Cause::new(self.signature.clone(), self.pass.as_deref()).with_evidence(evidence)
    }

    /// Whether the two come from one bug, whichever pass reached it and whichever build ran.
    pub fn is_same_bug(&self, other: &Self) -> bool {
        self == other || self.cause().is_same_bug(&other.cause())
    }

    /// Whether `case` shows this bug today, with the tools that it has now.
    pub(crate) fn recheck(&self, case: &Case, harness: &Harness, mode: Mode) -> judge::Result<Recheck> {
        let mut failure = Failure::stored(case, self.signature.clone())?;
        failure.pass.clone_from(&self.pass);
        failure.recheck(case, harness, mode)
    }

    /// What `judge` has found of `case`.
    pub(crate) fn of(case: &Case, judge: &Judge) -> judge::Result<Self> {
        let pass = judge.failing_pass(&case.clone().into())?.map(|failing| failing.pass.name);
        Ok(Self { signature: judge.failure().signature.clone(), pass })
    }
}
