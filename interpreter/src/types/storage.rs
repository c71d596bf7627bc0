//! How much memory a type takes, as on a 64-bit little-endian CPU.

use super::Type;

impl Type {
    /// How many bytes a load or a store touches.
    pub(crate) fn stored_size(&self) -> usize {
        match self {
            Self::Vector(shaped) => match self.shape().unwrap_or_default()[..] {
                [] => shaped.element.stored_size(),
                [lanes] => (lanes * shaped.element.width().unwrap_or(0) as usize).div_ceil(8),
                _ => self.size(),
            },
            Self::Struct { .. } | Self::Array(..) => self.size(),
            _ => self.width().unwrap_or(0).div_ceil(8) as usize,
        }
    }

    /// The distance between two in an array.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Vector(_) => {
                let rows = self.shape().unwrap_or_default().into_iter().rev().skip(1).product::<usize>();
                rows * self.alignment()
            }
            Self::Struct { fields, .. } => self.field_offset(fields.len()).next_multiple_of(self.alignment()),
            Self::Array(length, element) => length.saturating_mul(element.size()).min(usize::MAX >> 16),
            _ => self.stored_size().next_multiple_of(self.alignment()),
        }
    }

    /// Whether it is a vector that we store otherwise in a memref than LLVM does. A byte or more for each lane keeps
    /// poison to its lane.
    pub(crate) fn has_gaps_between_lanes(&self) -> bool {
        let Self::Vector(shaped) = self else { return false };
        shaped.element.width().is_some_and(|width| width as usize != 8 * shaped.element.size())
    }

    fn alignment(&self) -> usize {
        match self {
            Self::Vector(shaped) => {
                let lanes = self.shape().unwrap_or_default().pop().unwrap_or(1);
                (lanes * shaped.element.width().unwrap_or(0) as usize).div_ceil(8).next_power_of_two()
            }
            Self::Struct { packed: true, .. } => 1,
            Self::Struct { fields, .. } => fields.iter().map(Self::alignment).max().unwrap_or(1),
            Self::Array(_, element) => element.alignment(),
            Self::Complex(part) => Self::Float(*part).alignment(),
            _ => self.stored_size().next_power_of_two().min(16),
        }
    }

    /// Where a field of a struct or an element of an array starts. Past the last, where that one ends.
    pub(crate) fn field_offset(&self, index: usize) -> usize {
        let Self::Struct { fields, packed } = self else {
            return self.field(index).map_or(0, |element| element.size().wrapping_mul(index));
        };
        let start =
            |end: usize, field: &Self| if *packed { end } else { end.next_multiple_of(field.alignment()) };
        let end = fields.iter().take(index).fold(0, |end, field| start(end, field) + field.size());
        fields.get(index).map_or(end, |field| start(end, field))
    }

    /// The type of a field of a struct, or of an element of an array or a vector.
    pub(crate) fn field(&self, index: usize) -> Option<&Self> {
        match self {
            Self::Struct { fields, .. } => fields.get(index),
            Self::Array(_, element) => Some(element),
            Self::Vector(shaped) => Some(&shaped.element),
            _ => None,
        }
    }

    /// How many fields a struct has, or elements an array.
    pub(crate) fn field_count(&self) -> Option<usize> {
        match self {
            Self::Struct { fields, .. } => Some(fields.len()),
            Self::Array(length, _) => Some(*length),
            _ => None,
        }
    }
}
