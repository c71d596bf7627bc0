//! Loads and stores of vectors, with and without masks.

use super::Mask;
use crate::code::{Meaning, Slot, step};
use crate::decode::Op;
use crate::dialects::common::slices::whole;
use crate::dialects::{Operations, memref};
use crate::halt::{Needed, Result, expect, require};
use crate::machine::Machine;
use crate::memory::Element;
use crate::shape::{self, Indices};
use crate::{MemRef, Scalar, Type, Value};

pub const OPERATIONS: Operations = &[
    ("load", load),
    ("store", store),
    ("maskedload expandload", masked_load),
    ("maskedstore compressstore", masked_store),
    ("gather", gather),
    ("scatter", scatter),
    ("type_cast", type_cast),
];

/// The indices of the element that comes `offset` after `start` in `whole`, where each row runs on into the next.
fn along_rows(whole: &MemRef, start: &[i64], offset: i64) -> Result<Indices> {
    let at = shape::offset_of(start, &whole.strides).wrapping_add(offset);
    require((at as usize) < shape::count(&whole.sizes), "an index that is out of bounds")?;
    Ok(whole.strides.iter().zip(&whole.sizes).map(|(stride, &size)| at / stride % size as i64).collect())
}

/// A vector that covers a block of the last dimensions of a memref.
pub struct Contiguous {
    element: Element,
    shape: Vec<usize>,
    /// The sizes of the block. Where the memref's elements are vectors, it has none.
    block: Vec<usize>,
}

impl Contiguous {
    pub fn new(memref: &Type, vector: &Type) -> Result<Self> {
        let (element, shape) = (Element::of(memref.element()), vector.shape()?);
        let block = shape[..shape.len().checked_sub(element.shape.len()).needed()?].to_vec();
        // Dimensions beyond the memref's rank have the size 1.
        let (extra, block) = block.split_at(block.len().saturating_sub(memref.sizes()?.len()));
        expect(shape::count(extra) == 1)?;
        Ok(Self { element, block: block.to_vec(), shape })
    }

    /// The indices of the element that lies `within` the block which starts at `start`.
    fn moved(start: &[i64], within: &[i64]) -> Indices {
        let mut indices = Indices::from(start);
        indices
            .iter_mut()
            .rev()
            .zip(within.iter().rev())
            .for_each(|(index, &more)| *index = index.saturating_add(more));
        indices
    }

    /// The lowering reads on past the end of a row, into the next ones.
    fn view(&self, machine: &mut Machine, memref: Slot, start: &[i64]) -> Result<MemRef> {
        let memref = machine.memref(memref)?;
        let last: Indices = self.block.iter().map(|&size| size as i64 - 1).collect();
        let end = Self::moved(start, &last);
        let row_major = shape::strides(&memref.sizes);
        let is_in_whole = |indices: &[i64]| {
            indices.iter().all(|index| (0..1 << 31).contains(index))
                && (shape::offset_of(indices, &row_major) as usize) < shape::count(&memref.sizes)
        };
        let runs_on = !shape::is_within(&end, &memref.sizes)
            && memref.strides == row_major
            && is_in_whole(start)
            && is_in_whole(&end);
        machine.dispute_if(runs_on);
        if !runs_on {
            memref.position(start).and(memref.position(&end))?;
        }
        let offset = shape::offset_of(start, &memref.strides).wrapping_add(memref.offset);
        let strides = memref.strides[memref.strides.len().saturating_sub(self.block.len())..].to_vec();
        Ok(MemRef { base: memref.base, offset, sizes: self.block.clone(), strides })
    }

    pub fn load(&self, machine: &mut Machine, memref: Slot, start: &[i64]) -> Result<Value> {
        let view = self.view(machine, memref, start)?;
        Ok(Value::array(self.shape.clone(), machine.read_all(&view, &self.element)?.elements))
    }

    pub fn store(&self, machine: &mut Machine, memref: Slot, start: &[i64], vector: Slot) -> Result {
        let (view, vector) = (self.view(machine, memref, start)?, machine.array(vector)?);
        machine.write_all(&view, &self.element, &vector.elements)
    }

    /// Each lane that `mask` lets through, with the indices of its element. Packed, those follow each other.
    fn masked(
        &self,
        machine: &mut Machine,
        memref: Slot,
        start: &[Slot],
        mask: Slot,
        is_packed: bool,
    ) -> Result<Vec<(usize, Indices)>> {
        let (start, mask) = (machine.indices(start)?, machine.mask(mask)?);
        let base = whole(machine.get(memref).shape());
        machine.dispute_if(!shape::is_within(&start, &base.sizes));
        machine.spend(mask.len())?;
        let (mut lanes, mut lane) = (Vec::new(), 0);
        shape::for_each_index(&self.block, |within| {
            if *mask.get(lane).needed()? {
                let packed = [lanes.len() as i64];
                let indices = Self::moved(&start, if is_packed { &packed } else { within });
                let runs_on =
                    !shape::is_within(&indices, &base.sizes) && shape::is_within(&start, &base.sizes);
                machine.dispute_if(runs_on);
                lanes
                    .push((lane, along_rows(&base, &indices, 0).ok().filter(|_| runs_on).unwrap_or(indices)));
            }
            lane += 1;
            Ok(())
        })?;
        Ok(lanes)
    }
}

fn load(op: &Op) -> Result<Meaning> {
    let (([memref], indices), result) = (op.leading()?, op.result()?);
    let block = Contiguous::new(op.operand_type(0)?, op.result_type()?)?;
    step(move |m| {
        let indices = m.indices(&indices)?;
        let value = block.load(m, memref, &indices)?;
        m.give(result, value)
    })
}

fn store(op: &Op) -> Result<Meaning> {
    let (([vector, memref], indices), block) =
        (op.leading()?, Contiguous::new(op.operand_type(1)?, op.operand_type(0)?)?);
    step(move |m| {
        let indices = m.indices(&indices)?;
        block.store(m, memref, &indices, vector)
    })
}

/// The base, its indices, and the last `N` operands.
fn around_indices<const N: usize>(op: &Op) -> Result<(Slot, Vec<Slot>, [Slot; N])> {
    let ([base], rest) = op.leading()?;
    rest.split_last_chunk().map(|(indices, last)| (base, indices.to_vec(), *last)).needed()
}

fn masked_load(op: &Op) -> Result<Meaning> {
    let ((memref, start, [mask, passthru]), result) = (around_indices(op)?, op.result()?);
    let (block, is_packed) =
        (Contiguous::new(op.operand_type(0)?, op.result_type()?)?, op.short_name() == "expandload");
    step(move |m| {
        let mut vector = m.take_array(passthru)?;
        for (lane, indices) in block.masked(m, memref, &start, mask, is_packed)? {
            *vector.elements.get_mut(lane).needed()? =
                m.load(memref, &indices, &block.element)?.as_scalar()?.clone();
        }
        m.give(result, vector)
    })
}

fn masked_store(op: &Op) -> Result<Meaning> {
    let ((memref, start, [mask, vector]), is_packed) =
        (around_indices(op)?, op.short_name() == "compressstore");
    let block = Contiguous::new(op.operand_type(0)?, op.operand_type(op.operands().len() - 1)?)?;
    step(move |m| {
        let (mut target, vector) = (m.get(memref).clone(), m.array(vector)?);
        block.masked(m, memref, &start, mask, is_packed)?.into_iter().try_for_each(|(lane, indices)| {
            m.write_at(&mut target, &indices, &block.element, vector.elements.get(lane..=lane).needed()?)
        })
    })
}

/// The operands that `gather` and `scatter` share.
struct Scattered {
    base: Slot,
    start: Vec<Slot>,
    offsets: Slot,
    masks: [Mask; 2],
    /// What is stored, or what the lanes get that are not loaded.
    vector: Slot,
    element: Element,
}

impl Scattered {
    fn of(op: &Op) -> Result<Self> {
        let (base, start, [offsets, mask, vector]) = around_indices(op)?;
        let element = Element::of(op.operand_type(0)?.element());
        Ok(Self { base, start, offsets, masks: [Mask(Some(mask)), Mask::around(op)?], vector, element })
    }

    /// Each lane that is on, with the indices of its element. An offset may lead past the end of a row.
    fn lanes(&self, machine: &mut Machine) -> Result<Vec<(usize, Indices)>> {
        let (start, offsets) = (machine.indices(&self.start)?, machine.array(self.offsets)?);
        let masks = [self.masks[0].read(machine)?, self.masks[1].read(machine)?];
        let base = whole(machine.get(self.base).shape());
        machine.dispute_if(!shape::is_within(&start, &base.sizes));
        machine.spend(offsets.elements.len())?;
        let locate = |(lane, offset): (usize, &Scalar)| {
            machine.steer(offset.marks, "an index")?;
            Ok((lane, along_rows(&base, &start, offset.signed(self.offsets.width.into()) as i64)?))
        };
        offsets
            .elements
            .iter()
            .enumerate()
            .filter(|(lane, _)| masks.iter().all(|mask| mask.is_on(*lane)))
            .map(locate)
            .collect()
    }
}

fn gather(op: &Op) -> Result<Meaning> {
    let (access, result) = (Scattered::of(op)?, op.result()?);
    step(move |m| {
        let (lanes, base, mut vector) =
            (access.lanes(m)?, m.get(access.base).clone(), m.take_array(access.vector)?);
        for (lane, indices) in lanes {
            *vector.elements.get_mut(lane).needed()? =
                m.read_at(&base, &indices, &access.element)?.as_scalar()?.clone();
        }
        m.give(result, vector)
    })
}

/// Of lanes with the same offset the last one wins, as in LLVM.
fn scatter(op: &Op) -> Result<Meaning> {
    let (access, results) = (Scattered::of(op)?, op.results()?);
    step(move |m| {
        let (lanes, mut base, vector) =
            (access.lanes(m)?, m.take_writable(access.base)?, m.array(access.vector)?);
        for (lane, indices) in lanes {
            m.write_at(&mut base, &indices, &access.element, vector.elements.get(lane..=lane).needed()?)?;
        }
        m.set_all(&results, [base]);
        Ok(())
    })
}

fn type_cast(op: &Op) -> Result<Meaning> {
    let sizes = op.result_type()?.shape()?;
    memref::view_of(op, move |_, source| Ok(MemRef::contiguous(source.base, sizes.clone())))
}
