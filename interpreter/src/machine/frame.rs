//! Reading and writing the slots of the running function.

use std::sync::Arc;

use super::{Machine, Values};
use crate::code::Slot;
use crate::halt::{Result, undefined};
use crate::memory::Element;
use crate::shape::Indices;
use crate::{Address, Array, Marks, MemRef, Scalar, Value};

impl Machine<'_> {
    #[inline]
    pub fn get(&self, slot: Slot) -> &Value {
        &self.frame[slot.index as usize]
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, value: impl Into<Value>) {
        self.frame[slot.index as usize] = value.into();
    }

    /// Sets the result with which a step ends.
    #[inline]
    pub fn give(&mut self, slot: Slot, value: impl Into<Value>) -> Result {
        self.set(slot, value);
        Ok(())
    }

    pub fn set_all(&mut self, slots: &[Slot], values: impl IntoIterator<Item = Value>) {
        slots.iter().zip(values).for_each(|(&slot, value)| self.set(slot, value));
    }

    pub fn set_indices(&mut self, slots: &[Slot], indices: &[i64]) {
        slots.iter().zip(indices).for_each(|(&slot, &index)| self.set(slot, Scalar::index(index)));
    }

    /// The value. On its last use an array is moved out, so that it can be changed without a copy.
    #[inline]
    pub fn take(&mut self, slot: Slot) -> Value {
        match &mut self.frame[slot.index as usize] {
            value @ (Value::Array(_) | Value::Aggregate(_)) if slot.is_last_use => {
                std::mem::replace(value, Scalar::new(0).into())
            }
            value => value.clone(),
        }
    }

    pub fn take_all(&mut self, slots: &[Slot]) -> Values {
        slots.iter().map(|&slot| self.take(slot)).collect()
    }

    /// Like [`Machine::take`], for an array or a memref that is about to be written.
    pub fn take_writable(&mut self, slot: Slot) -> Result<Value> {
        let mut value = self.take(slot);
        if let Value::Array(array) = &mut value
            && Arc::strong_count(array) > 1
        {
            self.reserve(array.elements.len())?;
            Arc::make_mut(array);
        }
        Ok(value)
    }

    /// An array of its own.
    pub fn take_array(&mut self, slot: Slot) -> Result<Array> {
        let array = self.take_writable(slot)?.as_array()?.clone();
        Ok(Arc::unwrap_or_clone(array))
    }

    /// Copies all at once, so that the two lists may overlap.
    #[inline]
    pub fn assign(&mut self, targets: &[Slot], sources: &[Slot]) {
        match (targets, sources) {
            ([], _) => {}
            (&[target], &[source]) => {
                let value = self.take(source);
                self.set(target, value);
            }
            _ => {
                let values = self.take_all(sources);
                self.set_all(targets, values);
            }
        }
    }

    #[inline]
    pub fn scalar(&self, slot: Slot) -> Result<&Scalar> {
        self.get(slot).as_scalar()
    }

    pub fn array(&self, slot: Slot) -> Result<Arc<Array>> {
        self.get(slot).as_array().cloned()
    }

    pub fn memref(&self, slot: Slot) -> Result<Arc<MemRef>> {
        self.get(slot).as_memref().cloned()
    }

    /// Lets a value with these marks decide where the run goes. `role` names it, as in "an index".
    #[inline]
    pub fn steer(&mut self, marks: Marks, role: &str) -> Result {
        if marks.is_empty() {
            return Ok(());
        }
        if let Some(name) = marks.undefined_name() {
            return Err(undefined(format!("{role} that is {name}")));
        }
        self.steered |= marks;
        Ok(())
    }

    /// Notes that the run is [disputed](Marks::DISPUTED), if it `is`.
    #[inline]
    pub fn dispute_if(&mut self, is: bool) {
        self.steered |= Marks::DISPUTED.when(is);
    }

    /// The lowest 64 bits of a scalar that decides where the run goes.
    #[inline]
    pub fn decisive(&mut self, slot: Slot, role: &str) -> Result<u64> {
        let scalar = self.scalar(slot)?;
        let (bits, marks) = (scalar.bits() as u64, scalar.marks);
        self.steer(marks, role).map(|()| bits)
    }

    #[inline]
    pub fn condition(&mut self, slot: Slot) -> Result<bool> {
        Ok(self.decisive(slot, "a condition")? != 0)
    }

    pub fn pointer(&mut self, slot: Slot) -> Result<Address> {
        self.decisive(slot, "a pointer").map(Address)
    }

    /// A signed index, bound or size.
    #[inline]
    pub fn index(&mut self, slot: Slot) -> Result<i64> {
        let unused = 64 - slot.width;
        Ok((self.decisive(slot, "an index or a bound")? << unused) as i64 >> unused)
    }

    #[inline]
    pub fn indices(&mut self, slots: &[Slot]) -> Result<Indices> {
        let mut indices = Indices::new();
        for &slot in slots {
            indices.push(self.index(slot)?);
        }
        Ok(indices)
    }

    /// Signed integers and all their marks, for an operation that passes poison on.
    #[inline]
    pub fn integers(&self, slots: &[Slot]) -> Result<(Indices, Marks)> {
        let (mut integers, mut marks) = (Indices::new(), Marks::empty());
        for &slot in slots {
            let scalar = self.scalar(slot)?;
            integers.push(scalar.signed(slot.width.into()) as i64);
            marks |= scalar.marks;
        }
        Ok((integers, marks))
    }

    /// Which lanes a mask lets through.
    pub fn mask(&mut self, slot: Slot) -> Result<Vec<bool>> {
        let lanes = self.get(slot).elements()?;
        let marks = lanes.iter().fold(Marks::empty(), |marks, lane| marks | lane.marks);
        let is_on = lanes.iter().map(|lane| lane.bits() != 0).collect();
        self.steer(marks, "a mask").map(|()| is_on)
    }

    /// The element of the memref in `slot` at `indices`.
    #[inline]
    pub fn load(&mut self, slot: Slot, indices: &[i64], element: &Element) -> Result<Value> {
        let memref = self.frame[slot.index as usize].as_memref()?;
        self.memory.load_element(memref.base, memref.position(indices)?, element)
    }

    /// Stores the value in `value` into the memref in `slot`.
    #[inline]
    pub fn store(&mut self, slot: Slot, indices: &[i64], element: &Element, value: Slot) -> Result {
        let (memref, value) =
            (self.frame[slot.index as usize].as_memref()?, &self.frame[value.index as usize]);
        self.memory.store_element(memref.base, memref.position(indices)?, element, value.elements()?)
    }
}
