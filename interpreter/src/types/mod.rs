//! The types that values have.

mod parse;
mod storage;

use std::fmt;
use std::sync::Arc;

use ir::Text;

use crate::Float;
use crate::halt::{Needed, Result, unsupported};

/// A type of MLIR.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Of this width.
    Integer(u32, Signedness),
    /// It has 64 bits.
    Index,
    /// A floating-point number.
    Float(Float),
    /// A pair of floats.
    Complex(Float),
    /// `!llvm.ptr`
    Pointer,
    /// A vector of a fixed size.
    Vector(Arc<Shaped>),
    /// A dense tensor.
    Tensor(Arc<Shaped>),
    /// A strided buffer. Memory spaces are all one.
    MemRef(Arc<Shaped>),
    /// `!llvm.struct`
    Struct {
        /// In order.
        fields: Arc<[Type]>,
        /// Whether memory has no padding between them.
        packed: bool,
    },
    /// `!llvm.array`
    Array(usize, Arc<Type>),
    /// A dialect's type or a function's. Its values are tokens of 64 bits.
    Opaque(Text),
    /// A type whose values cannot be held, such as a scalable vector.
    Unsupported(Text),
}

/// `i32`, `si32` or `ui32`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`
    Signless,
    /// `si32`
    Signed,
    /// `ui32`
    Unsigned,
}

/// The inside of a vector, tensor or memref type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shaped {
    /// None if it is unranked. A size is none if it is dynamic.
    pub sizes: Option<Vec<Option<usize>>>,
    /// A scalar type or, in a memref, a vector.
    pub element: Type,
    /// None for the identity.
    pub layout: Option<Layout>,
}

/// Where a memref's elements lie, counted in elements. What is none is dynamic.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Of the first.
    pub offset: Option<i64>,
    /// For each dimension.
    pub strides: Vec<Option<i64>>,
}

impl Type {
    /// The signless integer of `width` bits.
    pub fn int(width: u32) -> Self {
        Self::Integer(width, Signedness::Signless)
    }

    /// The inside of a vector, tensor or memref.
    pub fn shaped(&self) -> Option<&Shaped> {
        match self {
            Self::Vector(shaped) | Self::Tensor(shaped) | Self::MemRef(shaped) => Some(shaped),
            _ => None,
        }
    }

    /// The type of its elements, or itself if it has none.
    pub fn element(&self) -> &Self {
        self.shaped().map_or(self, |shaped| &shaped.element)
    }

    /// How many bits a scalar of this type has.
    pub fn width(&self) -> Option<u32> {
        match self {
            Self::Integer(width, _) => Some(*width),
            Self::Index | Self::Pointer | Self::Opaque(_) => Some(64),
            Self::Float(format) => Some(format.width()),
            Self::Complex(format) => Some(2 * format.width()),
            _ => None,
        }
    }

    /// The scalar type at the bottom: of the lanes, for a buffer of vectors.
    pub(crate) fn lane(&self) -> &Self {
        self.element().element()
    }

    pub(crate) fn lane_width(&self) -> Result<u32> {
        self.lane().width().needed()
    }

    pub(crate) fn lane_format(&self) -> Result<Float> {
        match self.lane() {
            Self::Float(format) | Self::Complex(format) => Ok(*format),
            other => Err(unsupported(format!("{other} as a float"))),
        }
    }

    /// The sizes of a ranked type. A scalar has none.
    pub(crate) fn sizes(&self) -> Result<&[Option<usize>]> {
        self.shaped().map_or(Ok(&[]), |shaped| shaped.sizes.as_deref().needed())
    }

    /// The sizes, which must all be static.
    pub(crate) fn shape(&self) -> Result<Vec<usize>> {
        self.sizes()?.iter().map(|size| size.needed()).collect()
    }
}

impl Shaped {
    /// The layout, or what the sizes tell of the identity. An unranked type has none.
    pub(crate) fn known_layout(&self) -> Option<Layout> {
        self.layout.clone().or_else(|| {
            let sizes = self.sizes.as_ref()?;
            let mut strides = vec![Some(1i64); sizes.len()];
            for at in (1..sizes.len()).rev() {
                // MLIR takes the strides outside an empty dimension to be dynamic.
                let size = sizes[at].filter(|&size| size > 0);
                strides[at - 1] =
                    strides[at].zip(size).and_then(|(inner, size)| inner.checked_mul(size as i64));
            }
            Some(Layout { offset: Some(0), strides })
        })
    }
}

fn or_dynamic(number: Option<impl ToString>) -> String {
    number.map_or("?".into(), |number| number.to_string())
}

impl fmt::Display for Shaped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.sizes {
            Some(sizes) => sizes.iter().try_for_each(|&size| write!(f, "{}x", or_dynamic(size)))?,
            None => f.write_str("*x")?,
        }
        write!(f, "{}", self.element)?;
        let Some(Layout { offset, strides }) = &self.layout else { return Ok(()) };
        let strides: Vec<_> = strides.iter().map(|&stride| or_dynamic(stride)).collect();
        write!(f, ", strided<[{}], offset: {}>", strides.join(", "), or_dynamic(*offset))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(width, Signedness::Signless) => write!(f, "i{width}"),
            Self::Integer(width, Signedness::Signed) => write!(f, "si{width}"),
            Self::Integer(width, Signedness::Unsigned) => write!(f, "ui{width}"),
            Self::Index => f.write_str("index"),
            Self::Float(format) => f.write_str(format.name()),
            Self::Complex(format) => write!(f, "complex<{}>", format.name()),
            Self::Pointer => f.write_str("!llvm.ptr"),
            Self::Vector(shaped) => write!(f, "vector<{shaped}>"),
            Self::Tensor(shaped) => write!(f, "tensor<{shaped}>"),
            Self::MemRef(shaped) => write!(f, "memref<{shaped}>"),
            Self::Struct { fields, packed } => {
                let fields: Vec<_> = fields.iter().map(ToString::to_string).collect();
                write!(f, "!llvm.struct<{}({})>", if *packed { "packed " } else { "" }, fields.join(", "))
            }
            Self::Array(length, element) => write!(f, "!llvm.array<{length} x {element}>"),
            Self::Opaque(text) | Self::Unsupported(text) => f.write_str(text),
        }
    }
}
