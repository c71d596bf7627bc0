//! One element.

use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

use super::Marks;
use crate::{Float, Signedness, Type};

/// The bits of an integer, float, complex number or pointer, extended with zeros. Its type says what they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scalar {
    low: u128,
    /// The bits from 128 on, unless they are all zero.
    high: Option<Arc<BigUint>>,
    /// What is undefined or free about it.
    pub marks: Marks,
}

/// The lowest `width` bits.
#[inline]
pub fn mask(width: u32) -> u128 {
    1u128.checked_shl(width).map_or(u128::MAX, |limit| limit - 1)
}

impl Scalar {
    /// These bits, which must fit the type that it is used as.
    #[inline]
    pub fn new(bits: u128) -> Self {
        Self { low: bits, high: None, marks: Marks::empty() }
    }

    /// `value`, wrapped to `width` bits.
    #[inline]
    pub fn int(value: i128, width: u32) -> Self {
        if width > 128 {
            Self::from_big(&value.into(), width)
        } else {
            Self::new(value as u128 & mask(width))
        }
    }

    /// `value`, wrapped to `width` bits.
    pub fn from_big(value: &BigInt, width: u32) -> Self {
        let (_, bits) = (value & ((BigInt::one() << width) - 1u8)).into_parts();
        let low = bits.iter_u64_digits().take(2).rev().fold(0, |low, digit| low << 64 | u128::from(digit));
        let high = Some(bits >> 128u32).filter(|high| !high.is_zero());
        Self { high: high.map(Arc::new), ..Self::new(low) }
    }

    /// Poison, of any type.
    pub fn poison() -> Self {
        Self::new(0).marked(Marks::POISON)
    }

    /// The complex number whose parts have these bits.
    pub fn complex(format: Float, re: u128, im: u128) -> Self {
        Self::new(re | im << format.width())
    }

    #[inline]
    pub(crate) fn index(value: i64) -> Self {
        Self::new(u128::from(value as u64))
    }

    #[inline]
    pub(crate) fn boolean(value: bool) -> Self {
        Self::new(value.into())
    }

    /// Itself, with these marks too.
    #[inline]
    pub(crate) fn marked(mut self, marks: Marks) -> Self {
        self.marks |= marks;
        self
    }

    /// Its lowest 128 bits.
    #[inline]
    pub fn bits(&self) -> u128 {
        self.low
    }

    /// Its value as a signed integer of `width` bits, which are at most 128.
    #[inline]
    pub fn signed(&self, width: u32) -> i128 {
        let unused = 128 - width.clamp(1, 128);
        (self.low << unused) as i128 >> unused
    }

    /// Its value as an unsigned integer.
    pub fn to_big(&self) -> BigInt {
        let high = self.high.as_ref().map_or_else(BigUint::zero, |high| &**high << 128u32);
        (high + self.low).into()
    }

    pub(crate) fn to_signed_big(&self, width: u32) -> BigInt {
        let value = self.to_big();
        if value.bit(u64::from(width - 1)) { value - (BigInt::one() << width) } else { value }
    }

    /// The bits of the real and of the imaginary part.
    pub fn parts(&self, format: Float) -> (u128, u128) {
        (self.low & mask(format.width()), self.low >> format.width())
    }

    /// Whether the bits are equal, whatever the marks.
    #[inline]
    pub fn same_bits(&self, other: &Self) -> bool {
        self.low == other.low && self.high == other.high
    }

    /// For a person to read. Floats have all the digits that tell them from their neighbours.
    pub fn show(&self, ty: &Type) -> String {
        if let Some(name) = self.marks.undefined_name() {
            return name.into();
        }
        match ty {
            Type::Integer(1, _) | Type::Integer(_, Signedness::Unsigned) => self.to_big().to_string(),
            Type::Integer(width, _) => self.to_signed_big(*width).to_string(),
            Type::Index => self.signed(64).to_string(),
            Type::Float(format) => format.show(self.low),
            Type::Complex(format) => {
                let (re, im) = self.parts(*format);
                format!("({}, {})", format.show(re), format.show(im))
            }
            _ => format!("{:#x}", self.low),
        }
    }
}
