//! Operations on floats, with what they leave free.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{One, Signed};

use super::float::{Basic, Float};
use super::integer::Sign;
use crate::{Marks, Scalar};

bitflags::bitflags! {
    /// What an operation's fast-math flags allow.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FastMath: u8 {
        const NO_NAN = 1;
        const NO_INFINITY = 2;
        const NO_SIGNED_ZERO = 4;
        /// Any of `reassoc`, `arcp`, `contract` and `afn`.
        const REWRITE = 8;
    }
}

impl FastMath {
    pub fn of_flag(flag: &str) -> Self {
        match flag {
            "fast" => Self::all(),
            "nnan" => Self::NO_NAN,
            "ninf" => Self::NO_INFINITY,
            "nsz" => Self::NO_SIGNED_ZERO,
            "reassoc" | "arcp" | "contract" | "afn" => Self::REWRITE,
            _ => Self::empty(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Basic(Basic),
    /// NaN wins, and -0 is below +0.
    Maximum,
    Minimum,
    /// NaN loses, and either zero may win.
    MaxNumber,
    MinNumber,
    CopySign,
}

pub const ADD: Binary = Binary::Basic(Basic::Add);
pub const SUBTRACT: Binary = Binary::Basic(Basic::Subtract);
pub const MULTIPLY: Binary = Binary::Basic(Basic::Multiply);
pub const DIVIDE: Binary = Binary::Basic(Basic::Divide);
pub const REMAINDER: Binary = Binary::Basic(Basic::Remainder);

/// A format, and the fast math of one operation on it.
#[derive(Clone, Copy, Debug)]
pub struct Real {
    pub format: Float,
    pub fast: FastMath,
}

impl Real {
    pub fn strict(format: Float) -> Self {
        Self { format, fast: FastMath::empty() }
    }

    /// The marks that an operand gives to a result which does not depend on the bits of a NaN.
    #[inline]
    pub fn inherited(self, operand: &Scalar) -> Marks {
        let is_free_nan = operand.marks.contains(Marks::NAN_BITS) && self.format.is_nan(operand.bits());
        (operand.marks - Marks::NAN_BITS.when(is_free_nan)) | self.relaxed(operand.bits())
    }

    /// The marks that fast math gives for an operand or a result.
    #[inline]
    pub fn relaxed(self, bits: u128) -> Marks {
        if self.fast.is_empty() { Marks::empty() } else { self.relaxed_by_flags(bits) }
    }

    fn relaxed_by_flags(self, bits: u128) -> Marks {
        let Self { format, fast } = self;
        Marks::POISON.when(fast.contains(FastMath::NO_NAN) && format.is_nan(bits))
            | Marks::POISON.when(fast.contains(FastMath::NO_INFINITY) && format.is_infinite(bits))
            | Marks::ZERO_SIGN.when(fast.contains(FastMath::NO_SIGNED_ZERO) && format.is_zero(bits))
            | Marks::FAST_MATH.when(fast.contains(FastMath::REWRITE))
    }

    /// The result of arithmetic on `operands`.
    #[inline]
    pub fn computed(self, bits: u128, operands: &[&Scalar]) -> Scalar {
        let own = Marks::NAN_BITS.when(self.format.is_nan(bits)) | self.relaxed(bits);
        Scalar::new(bits).marked(operands.iter().fold(own, |marks, operand| marks | self.inherited(operand)))
    }

    /// `operand` with another sign bit. A NaN keeps its payload.
    pub fn with_sign(self, operand: &Scalar, sign: u128) -> Scalar {
        let bits = operand.bits() & !self.format.sign_bit() | sign & self.format.sign_bit();
        Scalar::new(bits).marked(operand.marks | self.relaxed(bits))
    }

    pub fn negate(self, operand: &Scalar) -> Scalar {
        self.with_sign(operand, !operand.bits())
    }

    #[inline]
    pub fn binary(self, operation: Binary, a: &Scalar, b: &Scalar) -> Scalar {
        match operation {
            Binary::Basic(basic) => self.computed(self.format.basic(basic, a.bits(), b.bits()), &[a, b]),
            Binary::CopySign => self.with_sign(a, b.bits()).marked(b.marks | self.relaxed(b.bits())),
            _ => self.extreme(operation, a, b),
        }
    }

    fn extreme(self, operation: Binary, a: &Scalar, b: &Scalar) -> Scalar {
        let (x, y) = (a.bits(), b.bits());
        let wants_larger = matches!(operation, Binary::Maximum | Binary::MaxNumber);
        let wants_number = matches!(operation, Binary::MaxNumber | Binary::MinNumber);
        let order = self.format.compare(x, y);
        let takes_first = match order {
            None => self.format.is_nan(x) != wants_number,
            Some(Ordering::Equal) => (x & self.format.sign_bit() == 0) == wants_larger,
            Some(order) => order.is_gt() == wants_larger,
        };
        // LLVM has changed its mind on whether a signaling NaN loses too.
        let signals = order.is_none() && (self.format.is_signaling(x) || self.format.is_signaling(y));
        let free =
            Marks::ZERO_SIGN.when(order == Some(Ordering::Equal) && x != y) | Marks::NAN_BITS.when(signals);
        self.computed(if takes_first { x } else { y }, &[a, b]).marked(free.when(wants_number))
    }

    pub fn fused_multiply_add(self, a: &Scalar, b: &Scalar, c: &Scalar) -> Scalar {
        self.computed(self.format.fused_multiply_add(a.bits(), b.bits(), c.bits()), &[a, b, c])
    }

    /// `predicate` is numbered as in `arith.cmpf` and `llvm.fcmp`.
    #[inline]
    pub fn compare(self, predicate: i64, a: &Scalar, b: &Scalar) -> Scalar {
        let holds = match self.format.compare(a.bits(), b.bits()) {
            None => predicate >= 8,
            Some(Ordering::Less) => matches!(predicate, 4..=7 | 11..=13 | 15),
            Some(Ordering::Equal) => matches!(predicate, 1 | 3 | 5 | 7 | 8 | 10 | 12 | 15),
            Some(Ordering::Greater) => matches!(predicate, 2 | 3 | 6 | 7 | 9 | 10 | 13 | 15),
        };
        Scalar::boolean(holds).marked(self.inherited(a) | self.inherited(b))
    }

    /// `operand` as `bits` in the format `to`.
    pub fn converted(self, operand: &Scalar, to: Float, bits: u128) -> Scalar {
        Self { format: to, ..self }.computed(bits, &[]).marked(self.inherited(operand))
    }

    pub fn convert(self, operand: &Scalar, to: Float) -> Scalar {
        self.converted(operand, to, self.format.convert(operand.bits(), to))
    }

    pub fn of_integer(self, operand: &Scalar, width: u32, sign: Sign) -> Scalar {
        let bits = match sign {
            Sign::Signed if width <= 128 => self.format.nearest_to(operand.signed(width)),
            Sign::Unsigned if width < 128 => self.format.nearest_to(operand.bits() as i128),
            Sign::Signed => self.format.nearest_to_big(&operand.to_signed_big(width)),
            Sign::Unsigned => self.format.nearest_to_big(&operand.to_big()),
        };
        self.computed(bits, &[]).marked(operand.marks)
    }

    /// Poison if it does not fit.
    pub fn to_integer(self, operand: &Scalar, width: u32, sign: Sign) -> Scalar {
        let magnitude = if sign == Sign::Signed { width - 1 } else { width };
        let integer = if width <= 64 && self.format.width() <= 64 {
            let (value, limit) = (self.format.to_f64(operand.bits()).trunc(), (1u128 << magnitude) as f64);
            let lowest = if sign == Sign::Signed { -limit } else { 0.0 };
            (lowest..limit).contains(&value).then(|| Scalar::int(value as i128, width))
        } else {
            let limit = BigInt::one() << magnitude;
            let fits = |value: &BigInt| match value.is_negative() {
                true => sign == Sign::Signed && -value <= limit,
                false => *value < limit,
            };
            self.format.truncated(operand.bits()).filter(fits).map(|value| Scalar::from_big(&value, width))
        };
        integer.unwrap_or_else(Scalar::poison).marked(self.inherited(operand))
    }
}
