//! The error that ends a run early, or the decoding of an operation.

use crate::{End, Stop};

/// Boxed, so that a step's result fits a register.
pub type Result<T = ()> = std::result::Result<T, Box<Halt>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Undefined,
    Aborted,
    Undecided,
    Unsupported,
}

#[derive(Clone, Debug)]
pub struct Halt {
    pub kind: Kind,
    pub stop: Stop,
}

impl Halt {
    #[cold]
    fn new(kind: Kind, reason: String) -> Box<Self> {
        Box::new(Self { kind, stop: Stop { reason, ..Stop::default() } })
    }

    pub fn into_end(self) -> End {
        match self.kind {
            Kind::Undefined => End::Undefined(self.stop),
            Kind::Aborted => End::Aborted(self.stop),
            Kind::Undecided => End::Undecided(self.stop),
            Kind::Unsupported => End::Unsupported(self.stop),
        }
    }
}

#[cold]
pub fn undefined(reason: impl Into<String>) -> Box<Halt> {
    Halt::new(Kind::Undefined, reason.into())
}

#[cold]
pub fn aborted(reason: impl Into<String>) -> Box<Halt> {
    Halt::new(Kind::Aborted, reason.into())
}

#[cold]
pub fn undecided(reason: impl Into<String>) -> Box<Halt> {
    Halt::new(Kind::Undecided, reason.into())
}

#[cold]
pub fn unsupported(reason: impl Into<String>) -> Box<Halt> {
    Halt::new(Kind::Unsupported, reason.into())
}

/// For operands, types or attributes that the operation does not have in any version that we know.
#[cold]
pub fn malformed() -> Box<Halt> {
    unsupported("an unknown form of the operation")
}

/// Undefined behaviour unless `holds`.
#[inline]
pub fn require(holds: bool, reason: &str) -> Result {
    if holds { Ok(()) } else { Err(undefined(reason)) }
}

/// [`malformed`] unless `holds`.
#[inline]
pub fn expect(holds: bool) -> Result {
    if holds { Ok(()) } else { Err(malformed()) }
}

/// Turns a missing part of an operation into [`malformed`].
pub trait Needed<T> {
    fn needed(self) -> Result<T>;
}

impl<T> Needed<T> for Option<T> {
    #[inline]
    fn needed(self) -> Result<T> {
        self.ok_or_else(malformed)
    }
}
