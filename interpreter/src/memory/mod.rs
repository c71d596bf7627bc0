//! Memory as bytes, each with the marks of what was stored in it. Buffers and pointers share it.

mod access;
mod races;

use crate::halt::{Result, require, undecided, undefined};
use crate::{Array, Marks, MemRef, Scalar, Type, shape};
pub use access::Element;
use races::{Clock, Stamps};

/// An address is the number of an allocation, and in its lowest bits an offset.
const OFFSET_BITS: u32 = 36;
/// What an allocation costs besides its bytes. It is kept when it is freed, so that a later use is noticed.
const OVERHEAD: usize = size_of::<Allocation>();

/// A place in memory. A pointer is a scalar with these bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(pub u64);

impl Address {
    /// The start of the allocation that it points into, or near.
    #[inline]
    pub(crate) fn start(self) -> Self {
        Self(self.0.wrapping_add(1 << (OFFSET_BITS - 1)) >> OFFSET_BITS << OFFSET_BITS)
    }

    #[inline]
    fn allocation(self) -> usize {
        ((self.start().0 >> OFFSET_BITS) as usize).wrapping_sub(1)
    }

    #[inline]
    fn offset(self) -> i64 {
        self.0.wrapping_sub(self.start().0) as i64
    }

    pub(crate) fn plus(self, bytes: i64) -> Self {
        Self(self.0.wrapping_add(bytes as u64))
    }
}

impl From<Address> for Scalar {
    fn from(address: Address) -> Self {
        Self::new(address.0.into())
    }
}

/// What made an allocation, which says what may be done with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Heap,
    Stack,
    Global,
    Constant,
    Freed,
}

#[derive(Clone, Debug)]
struct Allocation {
    origin: Origin,
    /// Whether a tensor lives in it, so that nothing else may write it.
    is_lent: bool,
    bytes: Vec<u8>,
    marks: Vec<u8>,
    /// Empty until a parallel loop touches it.
    stamps: Vec<Stamps>,
}

/// The memory of one run.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    allocations: Vec<Allocation>,
    used: usize,
    pub(crate) clock: Clock,
}

/// The lowest `width` bits of a little-endian number.
#[inline]
pub fn from_bytes(bytes: &[u8], width: u32) -> Scalar {
    let bits = match *bytes {
        [a] => a.into(),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]).into(),
        _ if bytes.len() <= 16 => bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
        _ => return Scalar::from_big(&crate::BigInt::from_signed_bytes_le(bytes), width),
    };
    Scalar::new(bits & crate::value::mask(width))
}

#[inline]
fn to_bytes(scalar: &Scalar, bytes: &mut [u8]) {
    match bytes.len() {
        4 => bytes.copy_from_slice(&(scalar.bits() as u32).to_le_bytes()),
        8 => bytes.copy_from_slice(&(scalar.bits() as u64).to_le_bytes()),
        length @ ..=16 => bytes.copy_from_slice(&scalar.bits().to_le_bytes()[..length]),
        length => {
            let (_, mut all) = scalar.to_big().to_bytes_le();
            all.resize(length, 0);
            bytes.copy_from_slice(&all);
        }
    }
}

impl Memory {
    /// A new buffer on the heap that holds `contents`. For elements that are vectors, give their lanes in a row.
    pub fn buffer(&mut self, element: &Type, contents: &[Scalar]) -> Address {
        let element = Element::of(element);
        let count = contents.len() / element.lanes();
        let base = self.add(count * element.size, Origin::Heap, 0);
        // It was made to fit.
        let _ = self.store_all(&MemRef::contiguous(base, vec![count]), &element, contents);
        base
    }

    /// What `view` holds, or none if it is freed, out of bounds, or repeats its elements to more than all memory holds.
    /// Vector elements add their dimensions.
    pub fn read(&self, view: &MemRef, element: &Type) -> Option<Array> {
        let element = Element::of(element);
        (crate::shape::count(&view.sizes) <= self.used).then_some(())?;
        let mut elements = Vec::new();
        for position in view.positions() {
            for lane in element.lane_offsets(position) {
                let (allocation, range) = self.locate(view.base, lane, element.lane_size).ok()?;
                elements.push(self.allocations[allocation].scalar(range, element.width));
            }
        }
        Some(Array { shape: [&view.sizes[..], &element.shape].concat(), elements })
    }

    /// Whether the allocation that `address` points into has been freed.
    pub fn is_freed(&self, address: Address) -> bool {
        self.origin(address) == Some(Origin::Freed)
    }

    fn add(&mut self, size: usize, origin: Origin, filler: u8) -> Address {
        let marks = vec![Marks::UNWRITTEN.bits() as u8; size];
        self.allocations.push(Allocation::new(origin, vec![filler; size], marks));
        self.used += OVERHEAD + 2 * size;
        Address((self.allocations.len() as u64) << OFFSET_BITS)
    }

    /// Unwritten bytes that hold `filler`, if all memory then takes no more than `limit`.
    pub(crate) fn allocate(
        &mut self,
        size: usize,
        origin: Origin,
        filler: u8,
        limit: usize,
    ) -> Result<Address> {
        let is_addressable =
            size < 1 << (OFFSET_BITS - 2) && self.allocations.len() < 1 << (62 - OFFSET_BITS);
        if !is_addressable || self.used + 2 * size > limit {
            return Err(undecided(format!("more than {limit} bytes of memory")));
        }
        Ok(self.add(size, origin, filler))
    }

    pub(crate) fn origin(&self, address: Address) -> Option<Origin> {
        self.allocations.get(address.allocation()).map(|allocation| allocation.origin)
    }

    pub(crate) fn make_constant(&mut self, address: Address) {
        self.allocations[address.allocation()].origin = Origin::Constant;
    }

    pub(crate) fn set_lent(&mut self, address: Address, is_lent: bool) {
        if let Some(allocation) = self.allocations.get_mut(address.allocation()) {
            allocation.is_lent = is_lent;
        }
    }

    /// Frees the allocation that `address` points into, which must have this origin.
    pub(crate) fn free(&mut self, address: Address, origin: Origin) -> Result {
        let allocation = self.allocations.get_mut(address.allocation());
        let allocation = allocation.ok_or_else(|| undefined("freeing a pointer to nothing"))?;
        require(allocation.origin != Origin::Freed, "freeing memory twice")?;
        require(allocation.origin == origin, "freeing memory that is not on the heap")?;
        if origin == Origin::Heap {
            let size = allocation.bytes.len();
            self.clock.write(&mut allocation.stamps, size, 0..size, false)?;
        }
        self.used -= 2 * allocation.bytes.len();
        *allocation = Allocation::new(Origin::Freed, Vec::new(), Vec::new());
        Ok(())
    }

    /// The allocation of `base`, and in it `size` bytes that start `offset` after `base`.
    #[inline]
    fn locate(&self, base: Address, offset: i64, size: usize) -> Result<(usize, std::ops::Range<usize>)> {
        let start = base.offset().wrapping_add(offset) as usize;
        match self.allocations.get(base.allocation()) {
            Some(allocation) if start.saturating_add(size) <= allocation.bytes.len() => {
                Ok((base.allocation(), start..start + size))
            }
            Some(allocation) if allocation.origin == Origin::Freed => {
                Err(undefined("an access to freed memory"))
            }
            Some(allocation) => Err(undefined(format!(
                "an access to {size} bytes at offset {} of an allocation of {}",
                start as i64,
                allocation.bytes.len()
            ))),
            None => Err(undefined("an access through a null or invalid pointer")),
        }
    }

    #[inline]
    fn for_reading(
        &mut self,
        base: Address,
        offset: i64,
        size: usize,
    ) -> Result<(&Allocation, std::ops::Range<usize>)> {
        let (allocation, range) = self.locate(base, offset, size)?;
        let allocation = &mut self.allocations[allocation];
        self.clock.read(&mut allocation.stamps, allocation.bytes.len(), range.clone())?;
        Ok((allocation, range))
    }

    /// The scalar of `width` bits that starts `offset` bytes after `base`.
    #[inline]
    pub(crate) fn load(&mut self, base: Address, offset: i64, width: u32) -> Result<Scalar> {
        let (allocation, range) = self.for_reading(base, offset, width.div_ceil(8) as usize)?;
        Ok(allocation.scalar(range, width))
    }

    #[inline]
    pub(crate) fn store(&mut self, base: Address, offset: i64, width: u32, scalar: &Scalar) -> Result {
        let (allocation, range) = self.locate(base, offset, width.div_ceil(8) as usize)?;
        let allocation = &mut self.allocations[allocation];
        allocation.require_writable()?;
        if self.clock.is_running() {
            let changes_nothing = allocation.scalar(range.clone(), width) == *scalar;
            self.clock.write(
                &mut allocation.stamps,
                allocation.bytes.len(),
                range.clone(),
                changes_nothing,
            )?;
        }
        to_bytes(scalar, &mut allocation.bytes[range.clone()]);
        allocation.marks[range].fill(scalar.marks.bits() as u8);
        Ok(())
    }

    /// Copies bytes with their marks. The two ranges may overlap.
    pub(crate) fn copy(&mut self, to: Address, from: Address, size: usize) -> Result {
        if size == 0 {
            return Ok(());
        }
        let (source, range) = self.for_reading(from, 0, size)?;
        let (bytes, marks) = (source.bytes[range.clone()].to_vec(), source.marks[range].to_vec());
        let (target, range) = self.locate(to, 0, size)?;
        let target = &mut self.allocations[target];
        target.require_writable()?;
        let changes_nothing = target.bytes[range.clone()] == bytes && target.marks[range.clone()] == marks;
        self.clock.write(&mut target.stamps, target.bytes.len(), range.clone(), changes_nothing)?;
        target.bytes[range.clone()].copy_from_slice(&bytes);
        target.marks[range].copy_from_slice(&marks);
        Ok(())
    }

    /// Checks that all of `view` lies in its allocation.
    pub(crate) fn check_view(&self, view: &MemRef, element_size: usize) -> Result {
        if shape::count(&view.sizes) == 0 {
            return Ok(());
        }
        let spans = view
            .sizes
            .iter()
            .zip(&view.strides)
            .map(|(&size, stride)| stride.saturating_mul(size as i64 - 1));
        let lowest = spans.clone().fold(view.offset, |at, span| at.saturating_add(span.min(0)));
        let highest = spans.fold(view.offset, |at, span| at.saturating_add(span.max(0)));
        [lowest, highest].into_iter().try_for_each(|position| {
            self.locate(view.base, position.saturating_mul(element_size as i64), element_size).map(drop)
        })
    }
}

impl Allocation {
    fn new(origin: Origin, bytes: Vec<u8>, marks: Vec<u8>) -> Self {
        Self { origin, is_lent: false, bytes, marks, stamps: Vec::new() }
    }

    #[inline]
    fn require_writable(&self) -> Result {
        require(self.origin != Origin::Constant, "a write to a constant")?;
        require(!self.is_lent, "a write to the buffer of a tensor")
    }

    #[inline]
    fn scalar(&self, range: std::ops::Range<usize>, width: u32) -> Scalar {
        let marks = self.marks[range.clone()].iter().fold(0, |all, marks| all | marks);
        from_bytes(&self.bytes[range], width).marked(Marks::from_bits_retain(marks.into()))
    }
}
