//! The functions of `math`, of LLVM's intrinsics and of the C library, which are the same under three names.

use rustc_apfloat::Round;

use super::float::{Basic, Float, double, single};
use super::integer::{Binary, Integer};
use super::real::Real;
use crate::halt::{Result, require};
use crate::{Marks, Scalar};

/// A function of one float.
#[derive(Clone, Copy)]
pub enum Unary {
    Absolute,
    Integral(Round),
    SquareRoot,
    Approximate(fn(f32) -> f32, fn(f64) -> f64),
}

impl Unary {
    /// By the name of C's function for `double`, or else of the operation.
    pub fn named(name: &str) -> Option<Self> {
        use Unary::{Approximate, Integral};
        // The standard library calls the C library that the JIT calls too. `libm` has the rest.
        Some(match name {
            "fabs" | "absf" => Self::Absolute,
            "ceil" => Integral(Round::TowardPositive),
            "floor" => Integral(Round::TowardNegative),
            "trunc" => Integral(Round::TowardZero),
            "round" => Integral(Round::NearestTiesToAway),
            "roundeven" | "rint" | "nearbyint" => Integral(Round::NearestTiesToEven),
            "sqrt" => Self::SquareRoot,
            "rsqrt" => Approximate(|x| 1.0 / x.sqrt(), |x| 1.0 / x.sqrt()),
            "cbrt" => Approximate(f32::cbrt, f64::cbrt),
            "exp" => Approximate(f32::exp, f64::exp),
            "exp2" => Approximate(f32::exp2, f64::exp2),
            "exp10" => Approximate(libm::exp10f, libm::exp10),
            "expm1" => Approximate(f32::exp_m1, f64::exp_m1),
            "log" => Approximate(f32::ln, f64::ln),
            "log2" => Approximate(f32::log2, f64::log2),
            "log10" => Approximate(f32::log10, f64::log10),
            "log1p" => Approximate(f32::ln_1p, f64::ln_1p),
            "sin" => Approximate(f32::sin, f64::sin),
            "cos" => Approximate(f32::cos, f64::cos),
            "tan" => Approximate(f32::tan, f64::tan),
            "asin" => Approximate(f32::asin, f64::asin),
            "acos" => Approximate(f32::acos, f64::acos),
            "atan" => Approximate(f32::atan, f64::atan),
            "sinh" => Approximate(f32::sinh, f64::sinh),
            "cosh" => Approximate(f32::cosh, f64::cosh),
            "tanh" => Approximate(f32::tanh, f64::tanh),
            "asinh" => Approximate(libm::asinhf, libm::asinh),
            "acosh" => Approximate(libm::acoshf, libm::acosh),
            "atanh" => Approximate(libm::atanhf, libm::atanh),
            "erf" => Approximate(libm::erff, libm::erf),
            "erfc" => Approximate(libm::erfcf, libm::erfc),
            _ => return None,
        })
    }

    pub fn apply(self, real: Real, x: &Scalar) -> Scalar {
        let format = real.format;
        match self {
            Self::Absolute => real.with_sign(x, 0),
            Self::Integral(round) => real.computed(format.round_to_integral(x.bits(), round), &[x]),
            Self::SquareRoot => {
                let root = format.from_f64(format.to_f64(x.bits()).sqrt());
                real.computed(root, &[x]).marked(Marks::APPROXIMATE.when(format.width() > 64))
            }
            Self::Approximate(narrow, wide) => approximate(real, [x], |[x]| narrow(x), |[x]| wide(x)),
        }
    }
}

/// Formats narrower than `f32` are computed in it, as their lowering does, and wider ones in `f64`.
fn approximate<const N: usize>(
    real: Real,
    operands: [&Scalar; N],
    narrow: impl Fn([f32; N]) -> f32,
    wide: impl Fn([f64; N]) -> f64,
) -> Scalar {
    let format = real.format;
    let bits = if format.width() <= 32 {
        let result = narrow(operands.map(|x| single(format.convert(x.bits(), Float::F32))));
        Float::F32.convert(result.to_bits().into(), format)
    } else {
        format.from_f64(wide(operands.map(|x| double(format.convert(x.bits(), Float::F64)))))
    };
    real.computed(bits, &operands).marked(Marks::APPROXIMATE)
}

pub fn power(real: Real, base: &Scalar, exponent: &Scalar) -> Scalar {
    approximate(real, [base, exponent], |[x, y]| x.powf(y), |[x, y]| x.powf(y))
}

pub fn atan2(real: Real, y: &Scalar, x: &Scalar) -> Scalar {
    approximate(real, [y, x], |[y, x]| y.atan2(x), |[y, x]| y.atan2(x))
}

/// A float to the power of an integer of `width` bits, by repeated squaring.
pub fn power_by_integer(real: Real, base: &Scalar, exponent: &Scalar, width: u32) -> Scalar {
    let (format, power) = (real.format, exponent.to_signed_big(width));
    let (one, mut square) = (format.from_f64(1.0), base.bits());
    let mut product = one;
    for bit in 0..power.bits() {
        if power.magnitude().bit(bit) {
            product = format.basic(Basic::Multiply, product, square);
        }
        square = format.basic(Basic::Multiply, square, square);
    }
    let is_negative = Integer::wrapping(width).is_negative(exponent);
    let bits = if is_negative { format.basic(Basic::Divide, one, product) } else { product };
    real.computed(bits, &[base]).marked(exponent.marks | Marks::APPROXIMATE)
}

/// `math.ipowi`: a negative power is one divided by the positive one.
pub fn integer_power(integer: Integer, base: &Scalar, exponent: &Scalar) -> Result<Scalar> {
    let marks = base.marks | exponent.marks;
    if integer.is_negative(exponent) {
        require(
            !base.same_bits(&Scalar::new(0)) && !marks.contains(Marks::POISON),
            "a negative power of zero",
        )?;
        let is_unit = integer.absolute(base)?.same_bits(&Scalar::new(1));
        let is_odd = exponent.bits() & 1 == 1;
        return Ok(if is_unit && is_odd { base.clone() } else { Scalar::boolean(is_unit) }.marked(marks));
    }
    let (power, mut square, mut product) = (exponent.to_big(), base.clone(), Scalar::new(1));
    for bit in 0..power.bits() {
        if power.bit(bit) {
            product = integer.binary(Binary::Multiply, &product, &square)?;
        }
        square = integer.binary(Binary::Multiply, &square, &square)?;
    }
    Ok(product.marked(marks))
}
