//! The values that operations compute.

mod marks;
mod scalar;

use std::sync::Arc;

pub use marks::Marks;
pub use scalar::{Scalar, mask};

use crate::halt::{Result, malformed};
use crate::{Address, Type, shape};

/// How many elements [`Value::show`] writes out.
const SHOWN_ELEMENTS: usize = 64;

/// The value of an operand or a result.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A number, a pointer or a token.
    Scalar(Scalar),
    /// A vector or a tensor.
    Array(Arc<Array>),
    /// A view of memory.
    MemRef(Arc<MemRef>),
    /// One of LLVM's structs or arrays.
    Aggregate(Arc<Vec<Value>>),
}

/// The contents of a vector or a tensor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Array {
    /// Its sizes.
    pub shape: Vec<usize>,
    /// In row-major order.
    pub elements: Vec<Scalar>,
}

/// A strided view of memory. All is counted in elements.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MemRef {
    /// What the offset is counted from.
    pub base: Address,
    /// Of its first element.
    pub offset: i64,
    /// For each dimension.
    pub sizes: Vec<usize>,
    /// For each dimension.
    pub strides: Vec<i64>,
}

impl MemRef {
    /// The view with the identity layout.
    pub fn contiguous(base: Address, sizes: Vec<usize>) -> Self {
        Self { base, offset: 0, strides: shape::strides(&sizes), sizes }
    }

    /// Where each element lies, in row-major order.
    pub(crate) fn positions(&self) -> shape::Positions<'_> {
        shape::positions(self.offset, &self.sizes, &self.strides)
    }

    /// Where the element at `indices` lies, which must be within the sizes.
    #[inline]
    pub(crate) fn position(&self, indices: &[i64]) -> Result<i64> {
        shape::check_indices(indices, &self.sizes)?;
        Ok(shape::offset_of(indices, &self.strides).wrapping_add(self.offset))
    }
}

impl Value {
    /// For a person to read. A long array is cut short, and a memref shows its sizes.
    pub fn show(&self, ty: &Type) -> String {
        match self {
            Self::Scalar(scalar) => scalar.show(ty),
            Self::Array(array) if array.elements.len() <= SHOWN_ELEMENTS => {
                nested(&array.shape, &array.elements, ty.lane())
            }
            Self::Array(array) => {
                let first = nested(&[SHOWN_ELEMENTS], &array.elements[..SHOWN_ELEMENTS], ty.lane());
                format!("{}, … {} in all]", first.trim_end_matches(']'), array.elements.len())
            }
            Self::MemRef(memref) => {
                let sizes: String = memref.sizes.iter().map(|size| format!("{size}x")).collect();
                format!("memref<{sizes}{}>", ty.element())
            }
            Self::Aggregate(fields) => {
                let fields = fields.iter().take(SHOWN_ELEMENTS).enumerate();
                let shown: Vec<_> =
                    fields.map(|(at, field)| field.show(ty.field(at).unwrap_or(ty))).collect();
                format!("{{{}}}", shown.join(", "))
            }
        }
    }

    /// Like [`Value::show`]. An array that the operation has already moved out of its slot shows its type.
    pub(crate) fn show_operand(&self, ty: &Type) -> String {
        let is_moved =
            matches!(self, Self::Scalar(scalar) if scalar.marks.is_empty()) && ty.width().is_none();
        if is_moved { ty.to_string() } else { self.show(ty) }
    }

    pub(crate) fn array(shape: Vec<usize>, elements: Vec<Scalar>) -> Self {
        Array { shape, elements }.into()
    }

    /// The value of the scalar or vector type `ty` that has these elements.
    pub(crate) fn of_lanes(ty: &Type, mut elements: Vec<Scalar>) -> Result<Self> {
        match ty.shaped() {
            Some(_) => Ok(Self::array(ty.shape()?, elements)),
            None => elements.pop().map(Self::Scalar).ok_or_else(malformed),
        }
    }

    #[inline]
    pub(crate) fn as_scalar(&self) -> Result<&Scalar> {
        if let Self::Scalar(scalar) = self { Ok(scalar) } else { Err(malformed()) }
    }

    #[inline]
    pub(crate) fn as_array(&self) -> Result<&Arc<Array>> {
        if let Self::Array(array) = self { Ok(array) } else { Err(self.mismatch()) }
    }

    #[inline]
    pub(crate) fn as_memref(&self) -> Result<&Arc<MemRef>> {
        if let Self::MemRef(memref) = self { Ok(memref) } else { Err(self.mismatch()) }
    }

    pub(crate) fn as_fields(&self) -> Result<&[Value]> {
        if let Self::Aggregate(fields) = self { Ok(fields) } else { Err(malformed()) }
    }

    /// A memref or a tensor of unknown sizes that is poison as a whole is held as a scalar.
    #[cold]
    fn mismatch(&self) -> Box<crate::halt::Halt> {
        match self {
            Self::Scalar(scalar) if scalar.marks.contains(Marks::POISON) => {
                crate::halt::undefined("a use of poison")
            }
            _ => malformed(),
        }
    }

    /// The elements of an array, or a scalar as one element.
    #[inline]
    pub(crate) fn elements(&self) -> Result<&[Scalar]> {
        match self {
            Self::Scalar(scalar) => Ok(std::slice::from_ref(scalar)),
            Self::Array(array) => Ok(&array.elements),
            _ => Err(malformed()),
        }
    }

    /// The sizes of an array or a memref. A scalar has none.
    pub(crate) fn shape(&self) -> &[usize] {
        match self {
            Self::Array(array) => &array.shape,
            Self::MemRef(memref) => &memref.sizes,
            _ => &[],
        }
    }

    /// Calls `visit` on each scalar in it.
    pub(crate) fn for_each_scalar(&self, visit: &mut impl FnMut(&Scalar)) {
        match self {
            Self::Scalar(scalar) => visit(scalar),
            Self::Array(array) => array.elements.iter().for_each(visit),
            Self::MemRef(_) => {}
            Self::Aggregate(fields) => fields.iter().for_each(|field| field.for_each_scalar(visit)),
        }
    }

    /// Changes each scalar in it.
    pub(crate) fn update(&mut self, change: &mut impl FnMut(&mut Scalar)) {
        match self {
            Self::Scalar(scalar) => change(scalar),
            Self::Array(array) => Arc::make_mut(array).elements.iter_mut().for_each(change),
            Self::MemRef(_) => {}
            Self::Aggregate(fields) => {
                Arc::make_mut(fields).iter_mut().for_each(|field| field.update(change))
            }
        }
    }

    /// Itself, with these marks on each scalar too.
    #[inline]
    pub(crate) fn marked(mut self, marks: Marks) -> Self {
        if !marks.is_empty() {
            self.update(&mut |scalar| scalar.marks |= marks);
        }
        self
    }
}

fn nested(shape: &[usize], elements: &[Scalar], ty: &Type) -> String {
    let rows: Vec<_> = match shape {
        [rows, inner @ ..] if !inner.is_empty() && !elements.is_empty() => elements
            .chunks((elements.len() / rows.max(&1)).max(1))
            .map(|row| nested(inner, row, ty))
            .collect(),
        _ => elements.iter().map(|element| element.show(ty)).collect(),
    };
    format!("[{}]", rows.join(", "))
}

impl From<Scalar> for Value {
    #[inline]
    fn from(scalar: Scalar) -> Self {
        Self::Scalar(scalar)
    }
}

impl From<Array> for Value {
    fn from(array: Array) -> Self {
        Self::Array(array.into())
    }
}

impl From<MemRef> for Value {
    fn from(memref: MemRef) -> Self {
        Self::MemRef(memref.into())
    }
}
