//! Making arrays and buffers within the limits, and reaching the elements of either.

use std::sync::Arc;

use super::Machine;
use crate::halt::{Needed, Result, malformed};
use crate::memory::{Element, Origin};
use crate::{Address, Array, Marks, MemRef, Scalar, Type, Value, shape};

impl Machine<'_> {
    /// The byte that unwritten memory holds in this run.
    fn filler(&self) -> u8 {
        (self.options.seed as u8).wrapping_mul(0x3D)
    }

    /// An element of `ty` that was never written.
    pub fn unwritten(&self, ty: &Type) -> Scalar {
        let bits = i128::from_le_bytes([self.filler(); 16]);
        Scalar::int(bits, ty.lane().width().unwrap_or(0)).marked(Marks::UNWRITTEN)
    }

    pub fn splat(&mut self, shape: Vec<usize>, element: Scalar) -> Result<Array> {
        let count = shape::count(&shape);
        self.reserve(count)?;
        Ok(Array { shape, elements: vec![element; count] })
    }

    /// A value of `ty` whose scalars come from `make`. One of unknown sizes is poison.
    pub fn filled(&mut self, ty: &Type, make: &impl Fn(&Self, &Type) -> Scalar) -> Result<Value> {
        if let Some(count) = ty.field_count() {
            self.reserve(count)?;
            let fields = (0..count).map(|at| self.filled(ty.field(at).needed()?, make));
            return Ok(Value::Aggregate(fields.collect::<Result<Vec<_>>>()?.into()));
        }
        Ok(match (ty, ty.shape()) {
            (Type::MemRef(_), _) | (_, Err(_)) => Scalar::poison().into(),
            (Type::Vector(_) | Type::Tensor(_), Ok(shape)) => {
                self.splat(shape, make(self, ty.element()))?.into()
            }
            _ => make(self, ty).into(),
        })
    }

    pub fn allocate(&mut self, bytes: usize, origin: Origin) -> Result<Address> {
        let address = self.memory.allocate(bytes, origin, self.filler(), self.options.bytes)?;
        if origin == Origin::Stack {
            self.stack.push(address);
        }
        self.spend(bytes / 64).map(|()| address)
    }

    /// A new buffer for the memref type `ty`. What its layout leaves open is as compact as it can be.
    pub fn allocate_buffer(&mut self, ty: &Type, sizes: Vec<usize>, origin: Origin) -> Result<MemRef> {
        let layout = ty.shaped().and_then(|shaped| shaped.layout.as_ref());
        let mut strides = vec![0; sizes.len()];
        let (mut lowest, mut highest) = (0i64, 0i64);
        let given = |at: usize| layout.and_then(|layout| *layout.strides.get(at)?);
        // An open stride steps over all the given ones, so that no two elements share a place.
        let (fixed, open): (Vec<_>, Vec<_>) = (0..sizes.len()).rev().partition(|&at| given(at).is_some());
        for at in fixed.into_iter().chain(open) {
            strides[at] = given(at).unwrap_or(highest.saturating_sub(lowest).saturating_add(1));
            let span = strides[at].saturating_mul(sizes[at].saturating_sub(1) as i64);
            (lowest, highest) = (lowest.saturating_add(span.min(0)), highest.saturating_add(span.max(0)));
        }
        let offset = layout.map_or(0, |layout| layout.offset.unwrap_or(lowest.saturating_neg()));
        let count =
            if sizes.contains(&0) { 0 } else { offset.saturating_add(highest).saturating_add(1).max(0) };
        let base = self.allocate((count as usize).saturating_mul(Element::of(ty.element()).size), origin)?;
        Ok(if layout.is_none() {
            MemRef::contiguous(base, sizes)
        } else {
            MemRef { base, offset, sizes, strides }
        })
    }

    /// A new buffer on the heap, of the memref type `ty`, that holds `contents`.
    pub fn buffer_with(&mut self, ty: &Type, contents: &Array) -> Result<MemRef> {
        let element = Element::of(ty.element());
        let sizes = &contents.shape[..contents.shape.len().saturating_sub(element.shape.len())];
        let buffer = self.allocate_buffer(ty, sizes.to_vec(), Origin::Heap)?;
        self.write_all(&buffer, &element, &contents.elements).map(|()| buffer)
    }

    /// What a buffer holds. Vector elements add their dimensions.
    pub fn read_all(&mut self, buffer: &MemRef, element: &Element) -> Result<Array> {
        self.memory.check_view(buffer, element.size)?;
        let shape = [&buffer.sizes[..], &element.shape].concat();
        self.reserve(shape::count(&shape))?;
        Ok(Array { shape, elements: self.memory.load_all(buffer, element)? })
    }

    pub fn write_all(&mut self, buffer: &MemRef, element: &Element, lanes: &[Scalar]) -> Result {
        self.spend(lanes.len())?;
        self.memory.store_all(buffer, element, lanes)
    }

    /// The element at `indices` of a tensor or a memref. A scalar is its own only element.
    #[inline]
    pub fn read_at(&mut self, source: &Value, indices: &[i64], element: &Element) -> Result<Value> {
        match source {
            Value::Array(array) => Ok(array.elements[shape::linear(indices, &array.shape)?].clone().into()),
            Value::MemRef(memref) => {
                self.memory.load_element(memref.base, memref.position(indices)?, element)
            }
            _ => Ok(source.clone()),
        }
    }

    /// Writes the element at `indices` of a tensor or a memref.
    #[inline]
    pub fn write_at(
        &mut self,
        target: &mut Value,
        indices: &[i64],
        element: &Element,
        lanes: &[Scalar],
    ) -> Result {
        match (target, lanes) {
            (Value::Array(array), [scalar]) => {
                let at = shape::linear(indices, &array.shape)?;
                Arc::make_mut(array).elements[at] = scalar.clone();
                Ok(())
            }
            (Value::MemRef(memref), _) => {
                self.memory.store_element(memref.base, memref.position(indices)?, element, lanes)
            }
            _ => Err(malformed()),
        }
    }
}
