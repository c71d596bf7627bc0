//! `transfer_read` and `transfer_write`

use super::Mask;
use crate::code::{Meaning, Slot, step};
use crate::decode::Op;
use crate::dialects::Operations;
use crate::halt::{Needed, Result, expect};
use crate::machine::Machine;
use crate::memory::Element;
use crate::shape::{self, Indices};
use crate::{Type, Value};

pub const OPERATIONS: Operations = &[("transfer_read", read), ("transfer_write", write)];

/// One dimension of the vector.
struct Axis {
    /// The dimension of the tensor or memref that it runs along. None for a broadcast.
    along: Option<usize>,
    is_in_bounds: bool,
    /// The mask has the dimensions in the order of the tensor or memref, and none for a broadcast.
    mask_stride: i64,
}

struct Transfer {
    start: Vec<Slot>,
    mask: Mask,
    axes: Vec<Axis>,
    sizes: Vec<usize>,
    element: Element,
}

impl Transfer {
    fn of(op: &Op, base: &Type, vector: &Type, start: &[Slot], mask: Option<Slot>) -> Result<Self> {
        let along: Vec<_> =
            op.map("permutation_map")?.results.iter().map(|result| result.as_input()).collect();
        let sizes = vector.shape()?.get(..along.len()).needed()?.to_vec();
        expect(along.iter().flatten().all(|&dimension| dimension < start.len()))?;
        let in_bounds = op.integers("in_bounds").unwrap_or_default();
        let axis = |(at, &own): (usize, &Option<usize>)| {
            let later =
                along.iter().zip(&sizes).filter(|(other, _)| **other > own).map(|(_, &size)| size as i64);
            let mask_stride = if own.is_some() { later.product() } else { 0 };
            Axis { along: own, is_in_bounds: in_bounds.get(at) == Some(&1), mask_stride }
        };
        let (axes, mask) = (along.iter().enumerate().map(axis).collect(), Mask(mask.or(Mask::around(op)?.0)));
        Ok(Self { start: start.to_vec(), mask, axes, sizes, element: Element::of(base.element()) })
    }

    /// Calls `visit` for each element of the vector with its indices, or none if it is masked or past the end.
    fn for_each(
        &self,
        machine: &mut Machine,
        bounds: &[usize],
        mut visit: impl FnMut(&mut Machine, Option<&[i64]>) -> Result,
    ) -> Result {
        let (start, mask) = (machine.indices(&self.start)?, self.mask.read(machine)?);
        expect(start.len() == bounds.len())?;
        machine.dispute_if(!shape::is_within(&start, bounds));
        machine.reserve(shape::count(&self.sizes) * self.element.lanes())?;
        shape::for_each_index(&self.sizes, |within| {
            let (mut indices, mut lane, mut is_past_end) = (Indices::from(&start[..]), 0, false);
            for (axis, &index) in self.axes.iter().zip(within) {
                let Some(along) = axis.along else { continue };
                indices[along] = indices[along].saturating_add(index);
                is_past_end |= !axis.is_in_bounds && indices[along] >= bounds[along] as i64;
                lane += index * axis.mask_stride;
            }
            visit(machine, (mask.is_on(lane as usize) && !is_past_end).then_some(&indices))
        })
    }
}

fn read(op: &Op) -> Result<Meaning> {
    let (([base], rest), shape, result) = (op.leading()?, op.result_type()?.shape()?, op.result()?);
    let (start, rest) = rest.split_at_checked(op.operand_type(0)?.sizes()?.len()).needed()?;
    let padding = *rest.first().needed()?;
    let transfer = Transfer::of(op, op.operand_type(0)?, op.result_type()?, start, rest.get(1).copied())?;
    step(move |m| {
        let (base, padding, mut lanes) = (m.get(base).clone(), m.get(padding).clone(), Vec::new());
        transfer.for_each(m, base.shape(), |m, indices| {
            match indices {
                Some(indices) => {
                    lanes.extend_from_slice(m.read_at(&base, indices, &transfer.element)?.elements()?)
                }
                None => lanes.extend_from_slice(padding.elements()?),
            }
            Ok(())
        })?;
        expect(lanes.len() == shape::count(&shape))?;
        m.give(result, Value::array(shape.clone(), lanes))
    })
}

fn write(op: &Op) -> Result<Meaning> {
    let (([vector, base], rest), results) = (op.leading()?, op.results()?);
    let (start, mask) = rest.split_at_checked(op.operand_type(1)?.sizes()?.len()).needed()?;
    let transfer = Transfer::of(op, op.operand_type(1)?, op.operand_type(0)?, start, mask.first().copied())?;
    step(move |m| {
        let (vector, mut base) = (m.array(vector)?, m.take_writable(base)?);
        let (bounds, mut elements) =
            (base.shape().to_vec(), vector.elements.chunks(transfer.element.lanes()));
        transfer.for_each(m, &bounds, |m, indices| {
            let lanes = elements.next().needed()?;
            indices.map_or(Ok(()), |indices| m.write_at(&mut base, indices, &transfer.element, lanes))
        })?;
        m.set_all(&results, [base]);
        Ok(())
    })
}
