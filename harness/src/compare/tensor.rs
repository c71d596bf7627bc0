//! A value that a run put out, packed as MLIR and NumPy pack it.

use std::fmt;

use half::{bf16, f16};
use serde::Serialize;

/// How a tensor's elements are stored. Text that names no type is held in the widest that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are MLIR's names")]
pub enum ElementType {
    /// One byte each.
    I1,
    I8,
    I16,
    I32,
    I64,
    Ui8,
    Ui16,
    Ui32,
    Ui64,
    Bf16,
    F16,
    F32,
    F64,
}

use ElementType::*;

const NAMES: [(ElementType, &str); 13] = [
    (I1, "i1"),
    (I8, "i8"),
    (I16, "i16"),
    (I32, "i32"),
    (I64, "i64"),
    (Ui8, "ui8"),
    (Ui16, "ui16"),
    (Ui32, "ui32"),
    (Ui64, "ui64"),
    (Bf16, "bf16"),
    (F16, "f16"),
    (F32, "f32"),
    (F64, "f64"),
];

impl ElementType {
    /// The type that MLIR spells so. Signless and signed integers are stored alike.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.strip_prefix('s').unwrap_or(name);
        NAMES.iter().find(|(_, known)| *known == name).map(|(element_type, _)| *element_type)
    }

    /// The bytes that one element takes.
    pub fn size(self) -> usize {
        match self {
            I1 | I8 | Ui8 => 1,
            I16 | Ui16 | Bf16 | F16 => 2,
            I32 | Ui32 | F32 => 4,
            I64 | Ui64 | F64 => 8,
        }
    }

    /// Whether it is a floating-point type.
    pub fn is_float(self) -> bool {
        matches!(self, Bf16 | F16 | F32 | F64)
    }

    /// The number of this type that is nearest to `number`.
    pub(super) fn nearest(self, number: f64) -> f64 {
        self.decode(&self.encode(Number::Float(number)).collect::<Vec<_>>()).to_f64()
    }

    fn decode(self, bytes: &[u8]) -> Number {
        let mut wide = [0; 8];
        wide[..bytes.len()].copy_from_slice(bytes);
        let (bits, unused) = (u64::from_le_bytes(wide), 64 - 8 * bytes.len());
        match self {
            I8 | I16 | I32 | I64 => Number::Integer((((bits << unused) as i64) >> unused).into()),
            I1 | Ui8 | Ui16 | Ui32 | Ui64 => Number::Integer(bits.into()),
            Bf16 => Number::Float(bf16::from_bits(bits as u16).into()),
            F16 => Number::Float(f16::from_bits(bits as u16).into()),
            F32 => Number::Float(f32::from_bits(bits as u32).into()),
            F64 => Number::Float(f64::from_bits(bits)),
        }
    }

    fn encode(self, number: Number) -> impl Iterator<Item = u8> {
        let bits: u64 = match (self, number) {
            (Bf16, _) => bf16::from_f64(number.to_f64()).to_bits().into(),
            (F16, _) => f16::from_f64(number.to_f64()).to_bits().into(),
            (F32, _) => (number.to_f64() as f32).to_bits().into(),
            (F64, _) => number.to_f64().to_bits(),
            (_, Number::Integer(integer)) => integer as u64,
            (_, Number::Float(float)) => float as i64 as u64,
        };
        bits.to_le_bytes().into_iter().take(self.size())
    }

    /// The type that holds all of `numbers` exactly, or failing that nearly.
    pub(super) fn holding(numbers: &[Number]) -> Self {
        let all_within = |least: i128, most: i128| {
            numbers.iter().all(|number| matches!(number, Number::Integer(n) if (least..=most).contains(n)))
        };
        if all_within(i64::MIN.into(), i64::MAX.into()) {
            I64
        } else if all_within(0, u64::MAX.into()) {
            Ui64
        } else {
            F64
        }
    }
}

impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(NAMES.iter().find(|(known, _)| known == self).map_or("", |(_, name)| name))
    }
}

/// One element. Integers stay exact beyond 2^53. In JSON, NaN and the infinities are strings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    /// Of any width up to 64 bits, signed or not.
    Integer(i128),
    /// Of any width.
    Float(f64),
}

impl Number {
    /// The nearest `f64`.
    pub fn to_f64(self) -> f64 {
        match self {
            Self::Integer(integer) => integer as f64,
            Self::Float(float) => float,
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Integer(integer) => write!(f, "{integer}"),
            Self::Float(float) => {
                // Widening an `f32` gives it digits that say nothing.
                let narrow = float as f32;
                let text =
                    if f64::from(narrow) == float { format!("{narrow:?}") } else { format!("{float:?}") };
                f.write_str(text.strip_suffix(".0").unwrap_or(&text))
            }
        }
    }
}

impl Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Integer(integer) => serializer.serialize_i128(integer),
            Self::Float(float) if float.is_finite() => serializer.serialize_f64(float),
            Self::Float(_) => serializer.collect_str(self),
        }
    }
}

/// A tensor, vector or memref. A scalar has no dimensions, and a complex number is a last dimension of 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tensor {
    pub(super) shape: Vec<usize>,
    element_type: ElementType,
    bytes: Vec<u8>,
    pub(super) precision: Precision,
}

/// How much of each float is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Precision {
    /// Its bits.
    Exact,
    /// Six significant digits, as runners print them.
    SixDigits,
    /// What an array shows in text: NumPy has eight decimals, or as many as tell a float from the next.
    Array,
    /// What a bare number shows in text, which may be either.
    Number,
}

impl Tensor {
    /// From elements in row-major order, little-endian. `None` unless they fill the shape.
    pub fn from_bytes(shape: Vec<usize>, element_type: ElementType, bytes: Vec<u8>) -> Option<Self> {
        let size = count_elements(&shape)?.checked_mul(element_type.size())?;
        (size == bytes.len()).then_some(Self { shape, element_type, bytes, precision: Precision::Exact })
    }

    /// From elements in row-major order. If they stop short of the shape, the rest count as elided.
    pub fn from_numbers(shape: Vec<usize>, element_type: ElementType, numbers: &[Number]) -> Self {
        let bytes = numbers.iter().flat_map(|&number| element_type.encode(number)).collect();
        Self { shape, element_type, bytes, precision: Precision::Exact }
    }

    /// Its dimensions.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// How its elements are stored.
    pub fn element_type(&self) -> ElementType {
        self.element_type
    }

    /// The elements that are known, in row-major order and little-endian.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The elements that are known, in row-major order.
    pub fn elements(&self) -> impl ExactSizeIterator<Item = Number> + '_ {
        self.bytes.chunks_exact(self.element_type.size()).map(|bytes| self.element_type.decode(bytes))
    }

    /// The element at this position in row-major order.
    pub fn get(&self, position: usize) -> Option<Number> {
        Some(self.element_type.decode(self.bytes_at(position)?))
    }

    /// A tensor of `shape`, filled with the elements at these positions. `None` if they do not fill it.
    pub fn select(&self, shape: Vec<usize>, positions: impl IntoIterator<Item = usize>) -> Option<Self> {
        let elements: Vec<_> =
            positions.into_iter().map(|position| self.bytes_at(position)).collect::<Option<_>>()?;
        Some(Self {
            precision: self.precision,
            ..Self::from_bytes(shape, self.element_type, elements.concat())?
        })
    }

    fn bytes_at(&self, position: usize) -> Option<&[u8]> {
        self.bytes.chunks_exact(self.element_type.size()).nth(position)
    }

    /// Whether all elements are known, rather than the last ones elided.
    pub fn is_whole(&self) -> bool {
        count_elements(&self.shape) == Some(self.elements().len())
    }

    /// Whether it was read from text that has only six significant digits for each float.
    pub fn is_rounded(&self) -> bool {
        self.precision == Precision::SixDigits
    }

    /// The index of the element that is at `position` in row-major order.
    pub(super) fn index_of(&self, mut position: usize) -> Vec<usize> {
        let mut index = self.shape.clone();
        for size in index.iter_mut().rev() {
            (*size, position) = (position % *size, position / *size);
        }
        index
    }
}

pub(super) fn count_elements(shape: &[usize]) -> Option<usize> {
    shape.iter().try_fold(1usize, |count, &size| count.checked_mul(size))
}
