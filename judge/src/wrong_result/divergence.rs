//! How a program goes wrong.

use std::fmt;

use harness::compare::{Difference, Mismatch, Number};
use harness::{Signature, Strictness, Tolerance};

use super::Run;

/// What the tested command does where the reference runs to its end.
#[derive(Clone, Debug)]
pub enum Divergence {
    Differs(Difference),
    /// The program crashes, or never ends.
    Dies(Signature),
}

impl Divergence {
    /// `None` if the two agree, or either failed before its program ran.
    pub fn of(tested: &Run, reference: &Run, tolerance: Tolerance) -> Option<Self> {
        let expected = reference.output()?;
        match tested.output() {
            Some(found) => tolerance.compare(found, expected).difference().map(Self::Differs),
            None => tested.death().cloned().map(Self::Dies),
        }
    }

    /// Whether a smaller program that shows `other` counts.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Differs(_), Self::Differs(_)) => true,
            (Self::Dies(own), Self::Dies(other)) => {
                // Only a death in the JIT's own code has a named frame on top.
                let is_named =
                    |death: &Signature| death.frames.first().is_some_and(|top| top.function.is_some());
                own.matches(other, if is_named(own) { Strictness::Frames } else { Strictness::Kind })
                    && is_named(own) == is_named(other)
            }
            _ => false,
        }
    }

    /// Whether `other` shows the very same wrong value, wherever in the output that now stands.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let (Self::Differs(own), Self::Differs(other)) = (self, other) else { return self.is_like(other) };
        match (worst(own), worst(other)) {
            (Some(own), Some(other)) => {
                // A device may round differently from run to run.
                let noise = if own.error.is_finite() { own.error / 16.0 } else { 0.0 };
                let is_near = |a: Number, b: Number| match (a, b) {
                    (Number::Integer(a), Number::Integer(b)) => a == b,
                    _ => a.to_string() == b.to_string() || (a.to_f64() - b.to_f64()).abs() <= noise,
                };
                is_near(own.found, other.found) && is_near(own.expected, other.expected)
            }
            _ => (&own.found, &own.expected) == (&other.found, &other.expected),
        }
    }
}

fn worst(difference: &Difference) -> Option<&Mismatch> {
    difference.errors.as_ref()?.worst.first()
}

impl fmt::Display for Divergence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Differs(difference) => difference.fmt(f),
            Self::Dies(death) => write!(f, "the program does not get to its end: {death}"),
        }
    }
}
