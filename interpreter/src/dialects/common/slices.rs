//! Offsets, sizes and strides, which pick part of a memref or a tensor.

use crate::code::Slot;
use crate::decode::{Mixed, Op};
use crate::halt::{Result, expect, require, undefined};
use crate::machine::Machine;
use crate::{Address, Array, MemRef, Type, shape};

pub struct Slice {
    pub offsets: Mixed,
    pub sizes: Mixed,
    pub strides: Mixed,
}

/// The view that finds the elements of an array of this shape.
pub fn whole(shape: &[usize]) -> MemRef {
    MemRef::contiguous(Address(0), shape.to_vec())
}

impl Slice {
    /// The slice of `op`, whose dynamic parts are `operands`.
    pub fn of(op: &Op, mut operands: &[Slot]) -> Result<Self> {
        let offsets = op.mixed("static_offsets", &mut operands)?;
        let sizes = op.mixed("static_sizes", &mut operands)?;
        Ok(Self { offsets, sizes, strides: op.mixed("static_strides", &mut operands)? })
    }

    /// The dimensions that are left in `ty`, which may have dropped some of size 1.
    pub fn kept_in(&self, ty: &Type) -> Result<Vec<usize>> {
        let (wanted, mut kept) = (ty.sizes()?, Vec::new());
        for (at, &size) in self.sizes.fixed.iter().enumerate() {
            let can_drop = self.sizes.fixed.len() - at + kept.len() > wanted.len();
            if !(size == Some(1) && can_drop && wanted.get(kept.len()) != Some(&Some(1))) {
                kept.push(at);
            }
        }
        expect(kept.len() == wanted.len()).map(|()| kept)
    }

    /// Its part of `parent`, with all dimensions.
    pub fn within(&self, machine: &mut Machine, parent: &MemRef) -> Result<MemRef> {
        let (offsets, sizes, steps) =
            (self.offsets.values(machine)?, self.sizes.sizes(machine)?, self.strides.values(machine)?);
        expect([offsets.len(), sizes.len(), steps.len()] == [parent.sizes.len(); 3])?;
        let last = |at: usize| offsets[at].saturating_add(steps[at].saturating_mul(sizes[at] as i64 - 1));
        let is_inside = |at: usize| shape::is_within(&[offsets[at], last(at)], &[parent.sizes[at]; 2]);
        let is_beside = |at: usize| sizes[at] == 0 && (0..=parent.sizes[at] as i64).contains(&offsets[at]);
        machine.dispute_if(!(0..sizes.len()).all(|at| is_beside(at) || (sizes[at] > 0 && is_inside(at))));
        machine.dispute_if(sizes.iter().zip(&steps).any(|(&size, &step)| size > 1 && step == 0));
        if !sizes.contains(&0) && !(0..sizes.len()).all(is_inside) {
            let bounds = &parent.sizes;
            return Err(undefined(format!(
                "a slice of {sizes:?} at {offsets:?} is out of the bounds {bounds:?}"
            )));
        }
        Ok(MemRef {
            base: parent.base,
            offset: parent.offset.wrapping_add(shape::offset_of(&offsets, &parent.strides)),
            sizes,
            strides: steps
                .iter()
                .zip(&parent.strides)
                .map(|(step, &stride)| step.wrapping_mul(stride))
                .collect(),
        })
    }

    /// Where the elements of `source`, which has the dimensions `kept`, go in an array of the shape `target`.
    pub fn destination(
        &self,
        machine: &mut Machine,
        source: &Array,
        kept: &[usize],
        target: &[usize],
    ) -> Result<MemRef> {
        let view = self.within(machine, &whole(target))?;
        let fits = shape::permuted(&view.sizes, kept)? == source.shape;
        require(fits, "a slice whose sizes are not those of the source")?;
        machine.spend(source.elements.len()).map(|()| view)
    }
}
