//! A decoded function: blocks of closures that work on the slots of a frame.

use std::sync::OnceLock;

use ir::{OpId, SourceLine};

use crate::halt::{Needed, Result};
use crate::machine::Machine;
use crate::{Program, Type};

/// Where a value is kept in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub index: u32,
    /// How many bits it has when it serves as an index or a bound.
    pub width: u8,
    /// Nothing reads it afterwards, so the operation may change it in place.
    pub is_last_use: bool,
}

pub type Run<T> = Box<dyn Fn(&mut Machine) -> Result<T> + Send + Sync>;

/// What an operation does.
pub enum Meaning {
    Step(Run<()>),
    /// It ends its region, and gives its operands to whoever ran that.
    Yield,
    /// It picks one of the edges.
    Branch(Run<usize>, Vec<Edge>),
}

/// The meaning of an operation after which the next one runs.
pub fn step(run: impl Fn(&mut Machine) -> Result + Send + Sync + 'static) -> Result<Meaning> {
    Ok(Meaning::Step(Box::new(run)))
}

pub struct Edge {
    /// The index of a block in the region.
    pub block: usize,
    pub operands: Vec<Slot>,
}

pub struct Instruction {
    pub meaning: Meaning,
    pub op: OpId,
    pub operands: Box<[Slot]>,
    /// Made when it is first asked for, as few runs do.
    pub described: OnceLock<Box<(Vec<Type>, Option<SourceLine>)>>,
}

impl Instruction {
    /// The types of its operands, and its line.
    pub fn described_in(&self, program: &Program) -> &(Vec<Type>, Option<SourceLine>) {
        self.described.get_or_init(|| program.describe(self.op).into())
    }
}

pub struct Block {
    /// Its place in [`Outcome::covered`](crate::Outcome::covered).
    pub number: usize,
    pub arguments: Vec<Slot>,
    pub instructions: Vec<Instruction>,
}

pub struct Region {
    pub blocks: Vec<Block>,
}

impl Region {
    /// The arguments of the entry block.
    pub fn arguments(&self) -> Result<&[Slot]> {
        Ok(&self.blocks.first().needed()?.arguments)
    }
}

/// A region that sees no value from outside, and so has a frame of its own.
pub struct Body {
    pub region: Region,
    pub slots: usize,
}
