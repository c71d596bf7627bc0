//! Loads and stores of whole values: the elements of buffers, and LLVM's types.

use super::{Address, Memory};
use crate::halt::{Needed, Result, expect};
use crate::numbers::bits::regroup;
use crate::{MemRef, Scalar, Type, Value, shape};

/// How the elements of a memref lie in memory. The lanes of one that is a vector follow each other.
#[derive(Clone, Debug)]
pub struct Element {
    /// Of a scalar or a lane, in bits.
    pub width: u32,
    /// The distance between two elements, in bytes.
    pub size: usize,
    /// The shape of a vector. A scalar has none.
    pub shape: Vec<usize>,
    is_vector: bool,
    /// How many bytes a lane has, and the distance between two lanes and between two rows of them.
    pub(super) lane_size: usize,
    lane_distance: usize,
    row_distance: usize,
}

impl Element {
    pub fn of(ty: &Type) -> Self {
        let (lane, shape) = (ty.element(), ty.shape().unwrap_or_default());
        let is_vector = matches!(ty, Type::Vector(_));
        let row = shape.last().copied().unwrap_or(1);
        let row_distance = if is_vector { (row * lane.size()).next_power_of_two() } else { lane.size() };
        Self {
            width: lane.width().unwrap_or(0),
            size: shape::count(&shape) / row.max(1) * row_distance,
            shape,
            is_vector,
            lane_size: lane.stored_size(),
            lane_distance: lane.size(),
            row_distance,
        }
    }

    pub fn lanes(&self) -> usize {
        shape::count(&self.shape).max(1)
    }

    #[inline]
    pub fn offset(&self, position: i64) -> i64 {
        position.saturating_mul(self.size as i64)
    }

    /// Where each lane of the element at `position` starts.
    pub(super) fn lane_offsets(&self, position: i64) -> impl Iterator<Item = i64> {
        let (start, row) = (self.offset(position), self.shape.last().copied().unwrap_or(1));
        let within = move |lane| lane / row * self.row_distance + lane % row * self.lane_distance;
        (0..self.lanes()).map(move |lane| start.saturating_add(within(lane) as i64))
    }
}

impl Memory {
    /// The element that lies `position` elements after `base`.
    #[inline]
    pub(crate) fn load_element(&mut self, base: Address, position: i64, element: &Element) -> Result<Value> {
        if !element.is_vector {
            return Ok(self.load(base, element.offset(position), element.width)?.into());
        }
        let lanes = element.lane_offsets(position).map(|lane| self.load(base, lane, element.width));
        Ok(Value::array(element.shape.clone(), lanes.collect::<Result<_>>()?))
    }

    #[inline]
    pub(crate) fn store_element(
        &mut self,
        base: Address,
        position: i64,
        element: &Element,
        lanes: &[Scalar],
    ) -> Result {
        if let (false, [scalar]) = (element.is_vector, lanes) {
            return self.store(base, element.offset(position), element.width, scalar);
        }
        element
            .lane_offsets(position)
            .zip(lanes)
            .try_for_each(|(at, lane)| self.store(base, at, element.width, lane))
    }

    /// All lanes of all elements of `view`.
    pub(crate) fn load_all(&mut self, view: &MemRef, element: &Element) -> Result<Vec<Scalar>> {
        let mut lanes = Vec::new();
        for position in view.positions() {
            match self.load_element(view.base, position, element)? {
                Value::Scalar(scalar) => lanes.push(scalar),
                vector => lanes.extend_from_slice(vector.elements()?),
            }
        }
        Ok(lanes)
    }

    pub(crate) fn store_all(&mut self, view: &MemRef, element: &Element, lanes: &[Scalar]) -> Result {
        let mut elements = view.positions().zip(lanes.chunks(element.lanes()));
        elements.try_for_each(|(position, lanes)| self.store_element(view.base, position, element, lanes))
    }

    /// A value of one of LLVM's types. There the lanes of a vector are packed, also if they are no whole bytes.
    pub(crate) fn load_value(&mut self, address: Address, ty: &Type) -> Result<Value> {
        if let Some(count) = ty.field_count() {
            let field =
                |at| self.load_value(address.plus(ty.field_offset(at) as i64), ty.field(at).needed()?);
            return Ok(Value::Aggregate((0..count).map(field).collect::<Result<Vec<_>>>()?.into()));
        }
        let width = ty.lane_width()?;
        let Type::Vector(_) = ty else { return Ok(self.load(address, 0, width)?.into()) };
        let (shape, piece) = (ty.shape()?, piece_width(width));
        expect(shape.len() <= 1)?;
        let starts = (0..ty.stored_size() as i64).step_by(piece as usize / 8);
        let pieces: Vec<_> = starts.map(|start| self.load(address, start, piece)).collect::<Result<_>>()?;
        let mut lanes = regroup(&pieces, piece, width);
        lanes.truncate(shape::count(&shape));
        Ok(Value::array(shape, lanes))
    }

    pub(crate) fn store_value(&mut self, address: Address, ty: &Type, value: &Value) -> Result {
        match value {
            Value::Scalar(scalar) => self.store(address, 0, ty.lane_width()?, scalar),
            Value::Aggregate(fields) => fields.iter().enumerate().try_for_each(|(at, field)| {
                self.store_value(address.plus(ty.field_offset(at) as i64), ty.field(at).needed()?, field)
            }),
            _ => {
                let (width, piece) = (ty.lane_width()?, piece_width(ty.lane_width()?));
                let starts = (0..).step_by(piece as usize / 8);
                let mut pieces = starts.zip(regroup(value.elements()?, width, piece));
                pieces.try_for_each(|(start, scalar)| self.store(address, start, piece, &scalar))
            }
        }
    }
}

/// The width of the pieces in which a vector moves.
fn piece_width(lane_width: u32) -> u32 {
    if lane_width.is_multiple_of(8) { lane_width } else { 8 }
}
