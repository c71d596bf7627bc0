//! The types that recipes reason about. A dynamic dimension remembers the size it has at run time,
//! which is how an executable program stays in bounds.

use std::fmt::{self, Display};
use std::rc::Rc;

use ir::syntax::Shaped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scalar {
    Int(u32),
    Index,
    Float(u32),
    BFloat,
}

pub(crate) const I1: Scalar = Scalar::Int(1);
pub(crate) const I32: Scalar = Scalar::Int(32);
pub(crate) const I64: Scalar = Scalar::Int(64);

impl Scalar {
    pub fn bits(self) -> u32 {
        match self {
            Self::Int(bits) | Self::Float(bits) => bits,
            Self::Index => 64,
            Self::BFloat => 16,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Float(_) | Self::BFloat)
    }

    /// The least and the greatest value of an integer type, read as signed.
    pub fn limits(self) -> (i64, i64) {
        let shift = 64 - self.bits().clamp(1, 64);
        (i64::MIN >> shift, i64::MAX >> shift)
    }

    fn parse(text: &str) -> Option<Self> {
        match text {
            "index" => Some(Self::Index),
            "bf16" => Some(Self::BFloat),
            "f16" | "f32" | "f64" => text[1..].parse().ok().map(Self::Float),
            _ => text.strip_prefix('i')?.parse().ok().filter(|&bits| bits > 0).map(Self::Int),
        }
    }
}

impl Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(bits) => write!(f, "i{bits}"),
            Self::Index => f.write_str("index"),
            Self::Float(bits) => write!(f, "f{bits}"),
            Self::BFloat => f.write_str("bf16"),
        }
    }
}

/// The element types that an operation takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Any,
    /// Anything with a width, so not `index`.
    Sized,
    /// Integers and `index`.
    Integral,
    /// Integers wider than one bit.
    Integer,
    Float,
}

impl Class {
    pub fn holds(self, element: Scalar) -> bool {
        match self {
            Self::Any => true,
            Self::Sized => element != Scalar::Index,
            Self::Integral => !element.is_float(),
            Self::Integer => matches!(element, Scalar::Int(2..)),
            Self::Float => element.is_float(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dim {
    pub size: i64,
    /// Spelled `?`, or in a vector `[size]`.
    pub is_dynamic: bool,
}

impl Dim {
    pub fn fixed(size: i64) -> Self {
        Self { size, is_dynamic: false }
    }

    pub fn known(self) -> Option<i64> {
        (!self.is_dynamic).then_some(self.size)
    }
}

/// A strided layout. What is `None` is dynamic.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub strides: Vec<Option<i64>>,
    pub offset: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Scalar,
    Vector,
    Tensor,
    MemRef,
    /// Any other type, as written.
    Opaque(Rc<str>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Type {
    pub container: Container,
    pub dims: Vec<Dim>,
    pub element: Scalar,
    pub layout: Option<Layout>,
}

impl From<Scalar> for Type {
    fn from(element: Scalar) -> Self {
        Self::new(Container::Scalar, Vec::new(), element)
    }
}

impl Type {
    pub fn new(container: Container, dims: Vec<Dim>, element: Scalar) -> Self {
        Self { container, dims, element, layout: None }
    }

    pub fn fixed(container: Container, sizes: &[i64], element: Scalar) -> Self {
        Self::new(container, sizes.iter().copied().map(Dim::fixed).collect(), element)
    }

    pub fn vector(sizes: &[i64], element: Scalar) -> Self {
        Self::fixed(Container::Vector, sizes, element)
    }

    pub fn opaque(text: &str) -> Self {
        Self::new(Container::Opaque(text.into()), Vec::new(), I1)
    }

    /// Reads a scalar or a plain static shape. Every other type is opaque.
    pub fn parse(text: &str) -> Self {
        let shaped = || {
            let shaped = Shaped::parse(text).filter(|shaped| shaped.extras.is_empty())?;
            let container = match shaped.container.as_str() {
                "vector" => Container::Vector,
                "tensor" => Container::Tensor,
                "memref" => Container::MemRef,
                _ => return None,
            };
            let sizes: Option<Vec<i64>> = shaped.dimensions.iter().map(|size| size.parse().ok()).collect();
            Some(Self::fixed(container, &sizes?, Scalar::parse(&shaped.element)?))
        };
        Scalar::parse(text).map(Self::from).or_else(shaped).unwrap_or_else(|| Self::opaque(text))
    }

    pub fn with_element(&self, element: Scalar) -> Self {
        Self { element, ..self.clone() }
    }

    /// The same container and element in another shape, with the default layout.
    pub fn with_dims(&self, dims: Vec<Dim>) -> Self {
        Self::new(self.container.clone(), dims, self.element)
    }

    pub fn without_layout(&self) -> Self {
        self.with_dims(self.dims.clone())
    }

    pub fn with_sizes(&self, sizes: &[i64]) -> Self {
        Self::fixed(self.container.clone(), sizes, self.element)
    }

    pub fn rank(&self) -> usize {
        self.dims.len()
    }

    pub fn sizes(&self) -> Vec<i64> {
        self.dims.iter().map(|dim| dim.size).collect()
    }

    pub fn element_count(&self) -> i64 {
        self.dims.iter().fold(1, |count, dim| count.saturating_mul(dim.size))
    }

    pub fn is_static(&self) -> bool {
        self.dims.iter().all(|dim| !dim.is_dynamic)
    }

    /// Neither empty, huge nor scalable, so that every recipe can index and slice it.
    pub fn is_ordinary(&self) -> bool {
        let is_plain_vector = self.is_static() && self.rank() > 0 && self.element_count() <= 64;
        (1..=256).contains(&self.element_count()) && (self.container != Container::Vector || is_plain_vector)
    }

    /// The layout, spelled out even where it is the default.
    pub fn strided(&self) -> Layout {
        let stride = |axis: usize| self.dims[axis + 1..].iter().map(|dim| dim.known()).product();
        let row_major = || Layout { strides: (0..self.rank()).map(stride).collect(), offset: Some(0) };
        self.layout.clone().unwrap_or_else(row_major)
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match &self.container {
            Container::Scalar => return self.element.fmt(f),
            Container::Opaque(text) => return f.write_str(text),
            Container::Vector => "vector<",
            Container::Tensor => "tensor<",
            Container::MemRef => "memref<",
        })?;
        for dim in &self.dims {
            match dim.known() {
                Some(size) => write!(f, "{size}x")?,
                None if self.container == Container::Vector => write!(f, "[{}]x", dim.size)?,
                None => f.write_str("?x")?,
            }
        }
        self.element.fmt(f)?;
        if let Some(Layout { strides, offset }) = &self.layout {
            let spell = |number: &Option<i64>| number.map_or("?".into(), |number| number.to_string());
            write!(f, ", strided<[{}], offset: {}>", list(strides.iter().map(spell)), spell(offset))?;
        }
        f.write_str(">")
    }
}

/// The items with commas between them.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// What an affine map calls these dimensions: `d0`, `d1` and on.
pub(crate) fn axes(numbers: impl IntoIterator<Item = usize>) -> Vec<String> {
    numbers.into_iter().map(|axis| format!("d{axis}")).collect()
}
