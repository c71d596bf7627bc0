//! What a run did.

use std::collections::BTreeMap;
use std::fmt;

use ir::{OpId, SourceLine};

use crate::{Array, Marks, Memory, Scalar, Type, Value};

/// All that can be seen of one call.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// How it ended.
    pub end: End,
    /// What it printed and called, in order.
    pub events: Vec<Event>,
    /// The memory as it left it.
    pub memory: Memory,
    /// The elements, in a row, of each global that it changed.
    pub globals: BTreeMap<String, Array>,
    /// The marks of all that decided a branch, a bound or an index. With any, this is one of several legal runs.
    pub steered: Marks,
    /// For each block of the program, whether it ran.
    pub covered: Vec<bool>,
    /// How many steps it took.
    pub steps: u64,
    pub(crate) output: String,
}

impl Outcome {
    /// What `mlir-runner` would have printed.
    pub fn output(&self) -> String {
        self.output.clone()
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// With these results, which may hold poison.
    Returned(Vec<Value>),
    /// In undefined behaviour.
    Undefined(Stop),
    /// In a failed assertion or a call of `abort`, which is defined.
    Aborted(Stop),
    /// At a limit.
    Undecided(Stop),
    /// At something that has no meaning here.
    Unsupported(Stop),
}

/// Where and why a run stopped.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stop {
    /// Such as "division by zero".
    pub reason: String,
    /// The operation, if one was running.
    pub op: Option<OpId>,
    /// Its name.
    pub name: String,
    /// The line in its location.
    pub line: Option<SourceLine>,
    /// The values of its operands, as text.
    pub operands: Vec<String>,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)?;
        if self.op.is_some() {
            write!(f, " in {}", self.name)?;
        }
        if !self.operands.is_empty() {
            write!(f, "({})", self.operands.join(", "))?;
        }
        self.line.iter().try_for_each(|at| write!(f, " at {}:{}", at.file, at.line))
    }
}

/// Something that a run did to the world. Printing gives the same events before and after it is lowered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// It printed this, between numbers. The address and the layout of a printed buffer are left out.
    Text(String),
    /// It printed a number. Integers are extended to 64 bits.
    Number(Type, Scalar),
    /// It called a function that has no body.
    Call {
        /// The function.
        name: String,
        /// A buffer appears as an array of what it held.
        arguments: Vec<(Type, Value)>,
    },
    /// It ran one of [`Options::opaque_operations`](crate::Options::opaque_operations).
    Operation {
        /// `dialect.name`
        name: String,
        /// Its properties and attributes, with aliases written out.
        attributes: String,
        /// A buffer appears as an array of what it held.
        operands: Vec<(Type, Value)>,
    },
}
