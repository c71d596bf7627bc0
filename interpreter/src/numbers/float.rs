//! The formats of floats, and IEEE arithmetic on their bits.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use rustc_apfloat::ieee::{self, IeeeFloat, Semantics};
use rustc_apfloat::{Float as _, FloatConvert, Round, Status};

/// A floating-point format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "they are MLIR's names")]
pub enum Float {
    F16,
    BF16,
    F32,
    F64,
    F80,
    F128,
    TF32,
    F8E5M2,
    F8E4M3FN,
    F8E4M3,
    F8E3M4,
}

const NAMES: [(Float, &str); 11] = [
    (Float::F32, "f32"),
    (Float::F64, "f64"),
    (Float::F16, "f16"),
    (Float::BF16, "bf16"),
    (Float::F80, "f80"),
    (Float::F128, "f128"),
    (Float::TF32, "tf32"),
    (Float::F8E5M2, "f8E5M2"),
    (Float::F8E4M3FN, "f8E4M3FN"),
    (Float::F8E4M3, "f8E4M3"),
    (Float::F8E3M4, "f8E3M4"),
];

/// A format with infinities and NaNs as IEEE 754 has them, which the crate has no name for.
struct Ieee<const BITS: usize, const EXPONENT: usize>;

impl<const BITS: usize, const EXPONENT: usize> Semantics for Ieee<BITS, EXPONENT> {
    const BITS: usize = BITS;
    const EXP_BITS: usize = EXPONENT;
}

/// Evaluates `$body` with `$soft` as the software float of `$format`.
macro_rules! in_software {
    ($format:expr, $soft:ident => $body:expr) => {
        in_software!(@each $format, $soft, $body,
            F16: ieee::Half, BF16: ieee::BFloat, F32: ieee::Single, F64: ieee::Double,
            F80: ieee::X87DoubleExtended, F128: ieee::Quad, TF32: IeeeFloat<Ieee<19, 8>>,
            F8E5M2: ieee::Float8E5M2, F8E4M3FN: ieee::Float8E4M3FN,
            F8E4M3: IeeeFloat<Ieee<8, 4>>, F8E3M4: IeeeFloat<Ieee<8, 3>>)
    };
    (@each $format:expr, $soft:ident, $body:expr, $($name:ident: $ty:ty),*) => {
        match $format {
            $(Float::$name => {
                type $soft = $ty;
                $body
            })*
        }
    };
}

/// The operations that IEEE 754 rounds correctly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basic {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// C's `fmod`
    Remainder,
}

#[inline]
pub fn single(bits: u128) -> f32 {
    f32::from_bits(bits as u32)
}

#[inline]
pub fn double(bits: u128) -> f64 {
    f64::from_bits(bits as u64)
}

impl Float {
    /// How many bits it has.
    #[inline]
    pub fn width(self) -> u32 {
        in_software!(self, Soft => Soft::BITS as u32)
    }

    /// How many bits its significand has, with the hidden one.
    pub fn precision(self) -> u32 {
        in_software!(self, Soft => Soft::PRECISION as u32)
    }

    /// The bits of the nearest number.
    #[inline]
    #[allow(clippy::wrong_self_convention, reason = "a format makes numbers")]
    pub fn from_f64(self, value: f64) -> u128 {
        Self::F64.convert(value.to_bits().into(), self)
    }

    /// The nearest `f64`.
    #[inline]
    pub fn to_f64(self, bits: u128) -> f64 {
        double(self.convert(bits, Self::F64))
    }

    /// Whether these are the bits of a NaN.
    #[inline]
    pub fn is_nan(self, bits: u128) -> bool {
        match self {
            Self::F32 => single(bits).is_nan(),
            _ => self.to_f64(bits).is_nan(),
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMES.iter().find(|(_, known)| *known == name).map(|(format, _)| *format)
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES.iter().find(|(format, _)| *format == self).map_or("", |(_, name)| name)
    }

    pub(crate) fn sign_bit(self) -> u128 {
        1 << (self.width() - 1)
    }

    pub(crate) fn is_zero(self, bits: u128) -> bool {
        bits & !self.sign_bit() == 0
    }

    pub(crate) fn is_infinite(self, bits: u128) -> bool {
        in_software!(self, Soft => Soft::from_bits(bits).is_infinite())
    }

    pub(crate) fn is_normal(self, bits: u128) -> bool {
        in_software!(self, Soft => Soft::from_bits(bits).is_normal())
    }

    pub(crate) fn is_signaling(self, bits: u128) -> bool {
        in_software!(self, Soft => Soft::from_bits(bits).is_signaling())
    }

    pub(crate) fn parse(self, literal: &str) -> Option<u128> {
        match self {
            _ if literal.starts_with("0x") => u128::from_str_radix(&literal[2..], 16).ok(),
            Self::F32 => literal.parse().ok().map(|value: f32| value.to_bits().into()),
            Self::F64 => literal.parse().ok().map(|value: f64| value.to_bits().into()),
            _ => in_software!(self, Soft => literal.parse::<Soft>().ok().map(Soft::to_bits)),
        }
    }

    pub(crate) fn show(self, bits: u128) -> String {
        match self {
            _ if self.is_nan(bits) => "nan".into(),
            Self::F64 => format!("{:?}", double(bits)),
            Self::F80 | Self::F128 => ieee::Quad::from_bits(self.convert(bits, Self::F128)).to_string(),
            _ => format!("{:?}", self.to_f64(bits) as f32),
        }
    }

    #[inline]
    pub(crate) fn convert(self, bits: u128, to: Self) -> u128 {
        match (self, to) {
            _ if self == to => bits,
            (Self::F32, Self::F64) => f64::from(single(bits)).to_bits().into(),
            (Self::F64, Self::F32) => (double(bits) as f32).to_bits().into(),
            _ => self.convert_rounding(bits, to, Round::NearestTiesToEven),
        }
    }

    /// Every format fits in an `f128`, so the way through it rounds once.
    pub(crate) fn convert_rounding(self, bits: u128, to: Self, round: Round) -> u128 {
        let exact: ieee::Quad = in_software!(self, Soft => Soft::from_bits(bits).convert(&mut false).value);
        in_software!(to, Soft => FloatConvert::<Soft>::convert_r(exact, round, &mut false).value.to_bits())
    }

    #[inline]
    pub(crate) fn basic(self, operation: Basic, a: u128, b: u128) -> u128 {
        fn native<F: num_traits::Float>(operation: Basic, a: F, b: F) -> F {
            match operation {
                Basic::Add => a + b,
                Basic::Subtract => a - b,
                Basic::Multiply => a * b,
                Basic::Divide => a / b,
                Basic::Remainder => a % b,
            }
        }
        match self {
            Self::F32 => native(operation, single(a), single(b)).to_bits().into(),
            Self::F64 => native(operation, double(a), double(b)).to_bits().into(),
            // With over twice the precision, rounding twice gives what rounding once does.
            _ if self.precision() < 26 => self.from_f64(native(operation, self.to_f64(a), self.to_f64(b))),
            Self::F80 => software::<ieee::X87DoubleExtended>(operation, a, b),
            _ => software::<ieee::Quad>(operation, a, b),
        }
    }

    pub(crate) fn fused_multiply_add(self, a: u128, b: u128, c: u128) -> u128 {
        match self {
            Self::F32 => single(a).mul_add(single(b), single(c)).to_bits().into(),
            Self::F64 => double(a).mul_add(double(b), double(c)).to_bits().into(),
            _ => in_software!(self, Soft => {
                Soft::from_bits(a).mul_add(Soft::from_bits(b), Soft::from_bits(c)).value.to_bits()
            }),
        }
    }

    #[inline]
    pub(crate) fn compare(self, a: u128, b: u128) -> Option<Ordering> {
        let quad = |bits| ieee::Quad::from_bits(self.convert(bits, Self::F128));
        match self {
            Self::F80 | Self::F128 => quad(a).partial_cmp(&quad(b)),
            _ => self.to_f64(a).partial_cmp(&self.to_f64(b)),
        }
    }

    pub(crate) fn round_to_integral(self, bits: u128, round: Round) -> u128 {
        let quad = ieee::Quad::from_bits(self.convert(bits, Self::F128));
        Self::F128.convert(quad.round_to_integral(round).value.to_bits(), self)
    }

    /// The number that is nearest to an integer.
    pub(crate) fn nearest_to(self, value: i128) -> u128 {
        match self {
            Self::F32 => (value as f32).to_bits().into(),
            Self::F64 => (value as f64).to_bits().into(),
            _ => in_software!(self, Soft => Soft::from_i128(value).value.to_bits()),
        }
    }

    pub(crate) fn nearest_to_big(self, value: &BigInt) -> u128 {
        // The lowest bit that is kept stands for all that are dropped, which is enough to round rightly.
        let dropped = value.bits().saturating_sub(126);
        let is_inexact = value.trailing_zeros().is_some_and(|zeros| zeros < dropped);
        let kept = (value.magnitude() >> dropped).to_i128().unwrap_or(0) | i128::from(is_inexact);
        let kept = if value.is_negative() { -kept } else { kept };
        in_software!(self, Soft => Soft::from_i128(kept).value.scalbn(dropped as i32).to_bits())
    }

    /// The integer that is left without the fraction. NaN and the infinities have none.
    pub(crate) fn truncated(self, bits: u128) -> Option<BigInt> {
        let quad =
            Some(ieee::Quad::from_bits(self.convert(bits, Self::F128))).filter(|quad| quad.is_finite())?;
        let dropped = quad.ilogb().saturating_sub(120).max(0);
        let kept = quad.scalbn(-dropped).to_i128(128);
        (!kept.status.contains(Status::INVALID_OP)).then(|| BigInt::from(kept.value) << dropped)
    }
}

fn software<F: rustc_apfloat::Float>(operation: Basic, a: u128, b: u128) -> u128 {
    let (a, b) = (F::from_bits(a), F::from_bits(b));
    let result = match operation {
        Basic::Add => a + b,
        Basic::Subtract => a - b,
        Basic::Multiply => a * b,
        Basic::Divide => a / b,
        Basic::Remainder => a % b,
    };
    result.value.to_bits()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_formats_round_as_software_floats_do() {
        let operations = [Basic::Add, Basic::Subtract, Basic::Multiply, Basic::Divide, Basic::Remainder];
        for (a, b) in (0..1 << 16).step_by(997).flat_map(|a| (0..1 << 16).step_by(1499).map(move |b| (a, b)))
        {
            for operation in operations {
                let (ours, exact) =
                    (Float::F16.basic(operation, a, b), software::<ieee::Half>(operation, a, b));
                assert!(ours == exact || Float::F16.is_nan(ours) && Float::F16.is_nan(exact), "{a} {b}");
            }
        }
    }

    #[test]
    fn wide_integers_round_once() {
        let tie = (BigInt::from(1) << 200) + (BigInt::from(1) << 147);
        assert_eq!(double(Float::F64.nearest_to_big(&tie)), 2f64.powi(200));
        let above = Float::F64.nearest_to_big(&-(tie + 1u8));
        assert_eq!(
            Float::F64.truncated(above),
            Some(-(BigInt::from(1) << 200u8) - (BigInt::from(1) << 148u8))
        );
    }
}
