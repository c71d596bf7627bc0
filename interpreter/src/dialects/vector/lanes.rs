//! Operations that move lanes. Most work out once, when they are decoded, where each lane comes from.

use crate::code::{Meaning, Slot, step};
use crate::decode::{Mixed, Op};
use crate::dialects::common::slices::whole;
use crate::dialects::{Operations, tensor};
use crate::halt::{Needed, Result, expect};
use crate::machine::Machine;
use crate::numbers::bits::regroup;
use crate::{Marks, MemRef, Scalar, Value, shape};

pub const OPERATIONS: Operations = &[
    ("from_elements", tensor::from_elements),
    ("to_elements", to_elements),
    ("step", steps),
    ("broadcast splat", broadcast),
    ("shape_cast bitcast", bitcast),
    ("transpose", |op| transpose(op, &op.operand_type(0)?.shape()?, &op.naturals("permutation|transp")?)),
    ("shuffle", shuffle),
    ("interleave", interleave),
    ("deinterleave", deinterleave),
    ("extract_strided_slice", extract_strided_slice),
    ("insert_strided_slice", insert_strided_slice),
    ("extract", |op| extract(op, Position::of(op, 0, 1)?)),
    ("insert", |op| insert(op, op.leading()?.0, Position::of(op, 1, 2)?)),
    ("extractelement", extract_element),
    ("insertelement", |op| insert_element(op, 0, 1)),
];

fn lanes_of(op: &Op, operand: usize) -> Result<usize> {
    Ok(shape::count(&op.operand_type(operand)?.shape()?))
}

/// Each lane of the result is the one that `sources` names among those of all operands, or else poison.
fn rearrange(op: &Op, sources: Vec<usize>) -> Result<Meaning> {
    let (operands, shape, result) = (op.operands().to_vec(), op.result_type()?.shape()?, op.result()?);
    expect(sources.len() == shape::count(&shape) && !operands.is_empty())?;
    step(move |m| {
        m.reserve(sources.len())?;
        let (first, second) =
            (m.get(operands[0]).elements()?, m.get(operands[operands.len() - 1]).elements()?);
        let lane = |&at: &usize| {
            first.get(at).or_else(|| second.get(at - first.len())).map_or_else(Scalar::poison, Clone::clone)
        };
        m.give(result, Value::array(shape.clone(), sources.iter().map(lane).collect()))
    })
}

fn positions(view: &MemRef) -> Vec<usize> {
    view.positions().map(|at| at as usize).collect()
}

fn to_elements(op: &Op) -> Result<Meaning> {
    let ([source], results) = (op.exactly()?, op.results()?);
    step(move |m| {
        let source = m.array(source)?;
        m.set_all(&results, source.elements.iter().cloned().map(Value::from));
        Ok(())
    })
}

/// 0, 1, 2 and so on.
pub fn steps(op: &Op) -> Result<Meaning> {
    let (ty, result) = (op.result_type()?, op.result()?);
    let (count, width) = (shape::count(&ty.shape()?), ty.lane_width()?);
    let value = Value::of_lanes(ty, (0..count).map(|lane| Scalar::int(lane as i128, width)).collect())?;
    step(move |m| m.give(result, value.clone()))
}

fn broadcast(op: &Op) -> Result<Meaning> {
    let (source, sizes) = (whole(&op.operand_type(0)?.shape()?), op.result_type()?.shape()?);
    let mut strides = vec![0; sizes.len().checked_sub(source.sizes.len()).needed()?];
    strides.extend(
        source.sizes.iter().zip(&source.strides).map(|(&size, &stride)| if size == 1 { 0 } else { stride }),
    );
    rearrange(op, positions(&MemRef { sizes, strides, ..source }))
}

/// The same bits in another shape or type.
pub fn bitcast(op: &Op) -> Result<Meaning> {
    let ([source], ty, result) = (op.exactly()?, op.result_type()?.clone(), op.result()?);
    let (from, to) = (op.operand_type(0)?.lane_width()?, ty.lane_width()?);
    expect(lanes_of(op, 0)? * from as usize == shape::count(&ty.shape()?) * to as usize)?;
    step(move |m| {
        let lanes = regroup(m.get(source).elements()?, from, to);
        m.spend(lanes.len())?;
        m.give(result, Value::of_lanes(&ty, lanes)?)
    })
}

/// The operand, seen in this shape, with its dimensions in another order.
pub fn transpose(op: &Op, shape: &[usize], permutation: &[usize]) -> Result<Meaning> {
    expect(shape::count(shape) == lanes_of(op, 0)? && shape.len() == permutation.len())?;
    let source = whole(shape);
    let (sizes, strides) =
        (shape::permuted(shape, permutation)?, shape::permuted(&source.strides, permutation)?);
    rearrange(op, positions(&MemRef { sizes, strides, ..source }))
}

/// The mask picks whole rows. In it -1 is poison.
pub fn shuffle(op: &Op) -> Result<Meaning> {
    let row = shape::count(op.result_type()?.shape()?.get(1..).unwrap_or_default());
    let lanes = |at: i64| (0..row).map(move |lane| (at as usize).saturating_mul(row).saturating_add(lane));
    rearrange(op, op.integers("mask")?.into_iter().flat_map(lanes).collect())
}

pub fn interleave(op: &Op) -> Result<Meaning> {
    let count = lanes_of(op, 0)?;
    rearrange(op, (0..count).flat_map(|lane| [lane, count + lane]).collect())
}

/// LLVM's gives the two halves in one struct.
pub fn deinterleave(op: &Op) -> Result<Meaning> {
    let ([source], results, mut shape) = (op.exactly()?, op.results()?, op.operand_type(0)?.shape()?);
    *shape.last_mut().needed()? /= 2;
    step(move |m| {
        let source = m.array(source)?;
        m.reserve(source.elements.len())?;
        let half = |first| {
            Value::array(shape.clone(), source.elements.iter().skip(first).step_by(2).cloned().collect())
        };
        match results[..] {
            [pair] => m.set(pair, Value::Aggregate(vec![half(0), half(1)].into())),
            _ => m.set_all(&results, [half(0), half(1)]),
        }
        Ok(())
    })
}

/// The lanes of a block of `sizes`, which are those of the last dimensions, at `offsets` in `outer`.
fn block(op: &Op, outer: &[usize], sizes: Vec<usize>) -> Result<Vec<usize>> {
    expect(op.integers("strides")?.iter().all(|&stride| stride == 1))?;
    let outer = whole(outer);
    let strides = outer.strides[outer.sizes.len().checked_sub(sizes.len()).needed()?..].to_vec();
    Ok(positions(&MemRef {
        offset: shape::offset_of(&op.integers("offsets")?, &outer.strides),
        sizes,
        strides,
        ..outer
    }))
}

fn extract_strided_slice(op: &Op) -> Result<Meaning> {
    rearrange(op, block(op, &op.operand_type(0)?.shape()?, op.result_type()?.shape()?)?)
}

fn insert_strided_slice(op: &Op) -> Result<Meaning> {
    let inserted = lanes_of(op, 0)?;
    let mut sources: Vec<_> = (inserted..inserted + lanes_of(op, 1)?).collect();
    for (lane, at) in
        block(op, &op.result_type()?.shape()?, op.operand_type(0)?.shape()?)?.into_iter().enumerate()
    {
        *sources.get_mut(at).needed()? = lane;
    }
    rearrange(op, sources)
}

/// The leading indices of a part of a vector.
struct Position {
    indices: Mixed,
    outer: Vec<usize>,
    /// How many lanes the part has.
    lanes: usize,
}

impl Position {
    fn new(indices: Mixed, shape: &[usize]) -> Result<Self> {
        let (outer, inner) = shape.split_at_checked(indices.fixed.len()).needed()?;
        Ok(Self { indices, outer: outer.to_vec(), lanes: shape::count(inner) })
    }

    /// In the operand `vector`. The dynamic indices are the operands from `first` on.
    fn of(op: &Op, vector: usize, first: usize) -> Result<Self> {
        let indices = op.mixed("static_position|position", &mut op.operands().get(first..).needed()?)?;
        Self::new(indices, &op.operand_type(vector)?.shape()?)
    }

    fn of_element(op: &Op, vector: usize, first: usize) -> Result<Self> {
        let operands = op.operands().get(first..).needed()?.to_vec();
        Self::new(Mixed { fixed: vec![None; operands.len()], operands }, &op.operand_type(vector)?.shape()?)
    }

    /// Its first lane, and the marks that it gives: poison, if it is out of bounds.
    fn read(&self, machine: &Machine) -> Result<(usize, Marks)> {
        let (values, marks) = machine.integers(&self.indices.operands)?;
        let indices = self.indices.with(&values);
        match shape::is_within(&indices, &self.outer) {
            true => Ok((shape::linear(&indices, &self.outer)? * self.lanes, marks)),
            false => Ok((0, Marks::POISON)),
        }
    }
}

fn extract(op: &Op, position: Position) -> Result<Meaning> {
    let (([source], _), ty, result) = (op.leading()?, op.result_type()?.clone(), op.result()?);
    expect(shape::count(&ty.shape()?) == position.lanes)?;
    step(move |m| {
        let (first, marks) = position.read(m)?;
        m.spend(position.lanes)?;
        let lanes = m.get(source).elements()?.get(first..first + position.lanes).needed()?;
        let value = if ty.shaped().is_some() {
            Value::of_lanes(&ty, lanes.to_vec())?
        } else {
            lanes[0].clone().into()
        };
        m.give(result, value.marked(marks))
    })
}

fn insert(op: &Op, [part, target]: [Slot; 2], position: Position) -> Result<Meaning> {
    let result = op.result()?;
    step(move |m| {
        let ((first, marks), mut target) = (position.read(m)?, m.take_array(target)?);
        m.spend(position.lanes)?;
        let lanes = m.get(part).elements()?;
        target.elements.get_mut(first..first + lanes.len()).needed()?.clone_from_slice(lanes);
        m.give(result, Value::from(target).marked(marks))
    })
}

pub fn extract_element(op: &Op) -> Result<Meaning> {
    extract(op, Position::of_element(op, 0, 1)?)
}

/// LLVM has the `element` and the `vector` in the other order.
pub fn insert_element(op: &Op, element: usize, vector: usize) -> Result<Meaning> {
    let (both, _) = op.leading::<2>()?;
    insert(op, [both[element], both[vector]], Position::of_element(op, vector, 2)?)
}
