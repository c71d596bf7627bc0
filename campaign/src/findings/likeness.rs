//! Duplicates that traces do not show. Damaged memory gives another stack in every run, and code that
//! several passes share gives another caller in each; what stays is the operation that it takes.

use std::collections::BTreeSet;

use harness::{Kind, Signature};

use crate::Oracle;
use crate::subject::Subject;

/// A reduced case, as far as telling it from others goes.
pub struct Likeness {
    oracle: Option<Oracle>,
    /// The innermost function that has a name, or else the message.
    headline: String,
    operations: BTreeSet<String>,
}

impl Likeness {
    pub fn new(signature: &Signature, reduced: &Subject) -> Self {
        let function = signature.frames.iter().find_map(|frame| frame.function.clone());
        let (oracle, headline) = match signature.kind {
            // What a parser says of one faulty printer depends on the operands and types.
            Kind::Diagnostic => (Some(Oracle::RoundTrip), String::new()),
            kind => (Oracle::of(kind), function.unwrap_or_else(|| signature.masked_message())),
        };
        Self { oracle, headline, operations: reduced.telling_operations().map(ToString::to_string).collect() }
    }

    /// Whether the two fail in the same place, and one needs nothing that the other does not.
    pub fn is_like(&self, other: &Self) -> bool {
        let (a, b) = (&self.operations, &other.operations);
        let needs_the_same = match self.oracle {
            Some(Oracle::Crash | Oracle::InvalidIr | Oracle::Hang | Oracle::RoundTrip)
                if !a.is_empty() && !b.is_empty() =>
            {
                a.is_subset(b) || b.is_subset(a)
            }
            Some(Oracle::InvalidIr) => a == b,
            _ => false,
        };
        needs_the_same && self.oracle == other.oracle && self.headline == other.headline
    }
}

#[cfg(test)]
mod tests {
    use harness::Frame;

    use super::*;

    fn crash(kind: Kind, function: &str, operations: &[&str]) -> Likeness {
        let frame = Frame { module: "lib".into(), function: Some(function.into()), page_offset: 0 };
        let text: String = operations.iter().map(|name| format!("\"{name}\"() : () -> ()\n")).collect();
        let signature = Signature { frames: vec![frame], ..Signature::new(kind, "opt", "") };
        Likeness::new(&signature, &Subject::parse(text.as_bytes()).unwrap())
    }

    #[test]
    fn the_place_and_the_operations_must_both_agree() {
        let known = crash(Kind::Signal, "analyse", &["func.func", "scf.forall"]);
        assert!(known.is_like(&crash(Kind::HeapCorruption, "analyse", &["scf.forall", "arith.addi"])));
        assert!(!known.is_like(&crash(Kind::Signal, "lower", &["func.func", "scf.forall"])));
        assert!(!known.is_like(&crash(Kind::Signal, "analyse", &["func.func", "scf.while"])));
        assert!(!known.is_like(&crash(Kind::Signal, "analyse", &["func.func"])));
    }

    #[test]
    fn an_operation_that_does_not_read_back_is_one_bug() {
        let known = crash(Kind::Diagnostic, "one", &["acc.data"]);
        assert!(known.is_like(&crash(Kind::Diagnostic, "another", &["func.func", "acc.data"])));
        assert!(!known.is_like(&crash(Kind::Diagnostic, "one", &["smt.xor"])));
    }
}
