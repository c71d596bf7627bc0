//! `vector`, for vectors of a fixed size.

mod lanes;
mod memory;
mod reduce;
mod transfer;

pub use lanes::{bitcast, deinterleave, extract_element, insert_element, interleave, shuffle, steps};
pub use memory::Contiguous;

use super::common::elementwise;
use super::{Dialect, Operations, common, math};
use crate::code::{Meaning, Slot, step};
use crate::decode::Op;
use crate::halt::{Needed, Result};
use crate::machine::Machine;
use crate::runtime::print;
use crate::{Marks, Scalar, Value, attributes, shape};

pub const DIALECT: Dialect = Dialect {
    name: "vector",
    operations: &[
        OPERATIONS,
        lanes::OPERATIONS,
        memory::OPERATIONS,
        reduce::OPERATIONS,
        transfer::OPERATIONS,
    ],
    left_out: &[
        ("vscale scalable.*", "scalable vectors have no fixed size"),
        ("matrix_multiply flat_transpose", "a flag of LLVM chooses their layout"),
    ],
};

const OPERATIONS: Operations = &[
    ("yield", common::yields),
    ("fma", |op| math::fma(op, Marks::empty())),
    ("print", print),
    ("create_mask constant_mask", create_mask),
    ("mask", mask),
];

/// The mask of an operation: its own, or that of the `vector.mask` around it.
#[derive(Clone, Copy)]
struct Mask(Option<Slot>);

/// The lanes that a [`Mask`] lets through.
struct Lanes(Option<Vec<bool>>);

impl Mask {
    fn around(op: &Op) -> Result<Self> {
        let parent = op.parent()?;
        Ok(Self(parent.operands().first().copied().filter(|_| parent.name() == "vector.mask")))
    }

    fn read(self, machine: &mut Machine) -> Result<Lanes> {
        self.0.map(|mask| machine.mask(mask)).transpose().map(Lanes)
    }
}

impl Lanes {
    fn is_on(&self, lane: usize) -> bool {
        self.0.as_ref().is_none_or(|lanes| lanes.get(lane) == Some(&true))
    }
}

/// The operation inside finds the mask itself.
fn mask(op: &Op) -> Result<Meaning> {
    let (([mask], passthru), body, results) = (op.leading()?, op.region(0)?, op.results()?);
    step(move |m| {
        m.run_into(&body, &results)?;
        let (Some(&passthru), Some(&result)) = (passthru.first(), results.first()) else { return Ok(()) };
        let value = elementwise::apply(m, [mask, result, passthru], &|[on, a, b]| {
            Ok(super::arith::choose(on, a, b))
        })?;
        m.give(result, value)
    })
}

fn create_mask(op: &Op) -> Result<Meaning> {
    let (operands, fixed) = (op.operands().to_vec(), op.integers("mask_dim_sizes").ok());
    let (sizes, result) = (op.result_type()?.shape()?, op.result()?);
    step(move |m| {
        let (bounds, marks) = m.integers(&operands)?;
        let bounds = fixed.as_deref().unwrap_or(&bounds);
        m.reserve(shape::count(&sizes))?;
        let mut lanes = Vec::new();
        // A vector without dimensions has one bound.
        shape::for_each_index(if sizes.is_empty() { &[1] } else { &sizes }, |indices| {
            lanes.push(
                Scalar::boolean(indices.iter().zip(bounds).all(|(index, bound)| index < bound)).marked(marks),
            );
            Ok(())
        })?;
        m.give(result, Value::array(sizes.clone(), lanes))
    })
}

fn print(op: &Op) -> Result<Meaning> {
    let text = match (op.attribute("stringLiteral"), op.word("punctuation").unwrap_or("newline")) {
        (Some(literal), _) => String::from_utf8_lossy(&attributes::string(literal).needed()?).into_owned(),
        (_, "newline") => "\n".into(),
        (_, "comma") => ", ".into(),
        (_, "open") => "( ".into(),
        (_, "close") => " )".into(),
        _ => String::new(),
    };
    let source = op.operands().first().copied().zip(op.operand_type(0).ok().map(|ty| ty.element().clone()));
    step(move |m| {
        if let Some((source, ty)) = &source {
            match m.get(*source).clone() {
                Value::Array(vector) => print::vector(m, ty, &vector.shape, &vector.elements)?,
                other => print::number(m, ty, other.as_scalar()?)?,
            }
        }
        print::text(m, &text)
    })
}
