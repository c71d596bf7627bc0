//! Operations on integers of any width. Each is written once, on mathematical integers.

use std::cmp::Ordering;
use std::ops::{BitAnd, BitOr, BitXor, Shl, Shr};

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::halt::{Result, require, undefined};
use crate::{Marks, Scalar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Signed,
    Unsigned,
}

bitflags::bitflags! {
    /// What an operation promises. Its result is poison where that is untrue.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Promises: u8 {
        const NO_SIGNED_WRAP = 1;
        const NO_UNSIGNED_WRAP = 2;
        /// A division or a shift drops only zeros.
        const EXACT = 4;
        /// No bit is set in both operands.
        const DISJOINT = 8;
        const NOT_NEGATIVE = 16;
    }
}

impl Promises {
    pub fn of_flag(flag: &str) -> Self {
        match flag {
            "nsw" => Self::NO_SIGNED_WRAP,
            "nuw" => Self::NO_UNSIGNED_WRAP,
            _ => Self::empty(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    /// The upper half of the whole product.
    MultiplyHigh(Sign),
    Divide(Sign),
    CeilingDivide(Sign),
    FloorDivide,
    Remainder(Sign),
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight(Sign),
    Max(Sign),
    Min(Sign),
}

/// An integer that holds any exact result for some widths.
trait Number:
    num_integer::Integer
    + Clone
    + From<i8>
    + ToPrimitive
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    fn read(scalar: &Scalar, width: u32, sign: Sign) -> Self;
    fn wrapped(&self, width: u32) -> Scalar;
    fn times(self, other: Self) -> Self;

    #[inline]
    fn fits(&self, width: u32, sign: Sign) -> bool {
        Self::read(&self.wrapped(width), width, sign) == *self
    }
}

/// For widths up to 64.
impl Number for i128 {
    #[inline]
    fn read(scalar: &Scalar, width: u32, sign: Sign) -> Self {
        let (bits, unused) = (scalar.bits() as u64, 64 - width);
        if sign == Sign::Signed { ((bits << unused) as i64 >> unused).into() } else { bits.into() }
    }

    #[inline]
    fn wrapped(&self, width: u32) -> Scalar {
        Scalar::new((*self as u64 & u64::MAX >> (64 - width)).into())
    }

    /// A product of two unsigned numbers may wrap. It has the right bits, and still does not fit.
    #[inline]
    fn times(self, other: Self) -> Self {
        self.wrapping_mul(other)
    }
}

impl Number for BigInt {
    fn read(scalar: &Scalar, width: u32, sign: Sign) -> Self {
        if sign == Sign::Signed { scalar.to_signed_big(width) } else { scalar.to_big() }
    }

    fn wrapped(&self, width: u32) -> Scalar {
        Scalar::from_big(self, width)
    }

    fn times(self, other: Self) -> Self {
        self * other
    }
}

/// A width, and the promises of one operation on it.
#[derive(Clone, Copy, Debug)]
pub struct Integer {
    pub width: u32,
    pub promises: Promises,
}

impl Integer {
    pub fn wrapping(width: u32) -> Self {
        Self { width, promises: Promises::empty() }
    }

    #[inline]
    pub fn binary(self, operation: Binary, a: &Scalar, b: &Scalar) -> Result<Scalar> {
        let result = match self.width {
            ..=64 => self.binary_in::<i128>(operation, a, b),
            _ => self.binary_in::<BigInt>(operation, a, b),
        };
        Ok(result?.marked(a.marks | b.marks))
    }

    #[inline]
    fn binary_in<N: Number>(self, operation: Binary, a: &Scalar, b: &Scalar) -> Result<Scalar> {
        let Self { width, promises } = self;
        let read = |sign| (N::read(a, width, sign), N::read(b, width, sign));
        let plain = |sign, compute: fn(N, N) -> N| {
            let (a, b) = read(sign);
            compute(a, b).wrapped(width)
        };
        Ok(match operation {
            Binary::Add => self.unless_it_wraps(|sign| read(sign).0 + read(sign).1),
            Binary::Subtract => self.unless_it_wraps(|sign| read(sign).0 - read(sign).1),
            Binary::Multiply => self.unless_it_wraps(|sign| read(sign).0.times(read(sign).1)),
            Binary::MultiplyHigh(sign) => (read(sign).0.times(read(sign).1) >> width).wrapped(width),
            Binary::Divide(sign) => self.divide::<N>(sign, a, b, |a, b| a / b)?,
            Binary::CeilingDivide(sign) => self.divide::<N>(sign, a, b, |a, b| N::div_ceil(&a, &b))?,
            Binary::FloorDivide => self.divide::<N>(Sign::Signed, a, b, |a, b| N::div_floor(&a, &b))?,
            Binary::Remainder(sign) => self.divide::<N>(sign, a, b, |a, b| a % b)?,
            Binary::And => plain(Sign::Unsigned, |a, b| a & b),
            Binary::Xor => plain(Sign::Unsigned, |a, b| a ^ b),
            Binary::Or => {
                let (a, b) = read(Sign::Unsigned);
                let overlaps = promises.contains(Promises::DISJOINT) && !(a.clone() & b.clone()).is_zero();
                (a | b).wrapped(width).marked(Marks::POISON.when(overlaps))
            }
            Binary::ShiftLeft | Binary::ShiftRight(_) => self.shift::<N>(operation, a, b),
            Binary::Max(sign) => plain(sign, Ord::max),
            Binary::Min(sign) => plain(sign, Ord::min),
        })
    }

    /// `exact` gives the result for operands that are read with a sign.
    #[inline]
    fn unless_it_wraps<N: Number>(self, exact: impl Fn(Sign) -> N) -> Scalar {
        let breaks = |promise, sign| self.promises.contains(promise) && !exact(sign).fits(self.width, sign);
        let wraps = breaks(Promises::NO_SIGNED_WRAP, Sign::Signed)
            || breaks(Promises::NO_UNSIGNED_WRAP, Sign::Unsigned);
        exact(Sign::Unsigned).wrapped(self.width).marked(Marks::POISON.when(wraps))
    }

    fn divide<N: Number>(self, sign: Sign, a: &Scalar, b: &Scalar, divide: fn(N, N) -> N) -> Result<Scalar> {
        let (dividend, divisor) = (N::read(a, self.width, sign), N::read(b, self.width, sign));
        if let Some(name) = b.marks.undefined_name() {
            return Err(undefined(format!("division by a value that is {name}")));
        }
        require(!divisor.is_zero(), "division by zero")?;
        if divisor == N::from(-1) {
            let fits = (N::zero() - dividend.clone()).fits(self.width, sign);
            require(fits && !a.marks.contains(Marks::POISON), "signed division overflows")?;
        }
        let is_inexact = self.promises.contains(Promises::EXACT) && !dividend.is_multiple_of(&divisor);
        Ok(divide(dividend, divisor).wrapped(self.width).marked(Marks::POISON.when(is_inexact)))
    }

    #[inline]
    fn shift<N: Number>(self, operation: Binary, a: &Scalar, b: &Scalar) -> Scalar {
        let amount = N::read(b, self.width, Sign::Unsigned).to_u32().filter(|&amount| amount < self.width);
        let Some(amount) = amount else { return Scalar::poison() };
        let Binary::ShiftRight(sign) = operation else {
            return self.unless_it_wraps(|sign| N::read(a, self.width, sign) << amount);
        };
        let value = N::read(a, self.width, sign);
        let shifted = value.clone() >> amount;
        let is_inexact = self.promises.contains(Promises::EXACT) && shifted.clone() << amount != value;
        shifted.wrapped(self.width).marked(Marks::POISON.when(is_inexact))
    }

    #[inline]
    pub fn order(self, sign: Sign, a: &Scalar, b: &Scalar) -> Ordering {
        match self.width {
            width @ ..=64 => i128::read(a, width, sign).cmp(&i128::read(b, width, sign)),
            width => BigInt::read(a, width, sign).cmp(&BigInt::read(b, width, sign)),
        }
    }

    /// `predicate` is numbered as in `arith.cmpi` and `llvm.icmp`.
    #[inline]
    pub fn compare(self, predicate: i64, a: &Scalar, b: &Scalar) -> Scalar {
        let order = self.order(if predicate < 6 { Sign::Signed } else { Sign::Unsigned }, a, b);
        let holds = match predicate {
            0 => order.is_eq(),
            1 => order.is_ne(),
            2 | 6 => order.is_lt(),
            3 | 7 => order.is_le(),
            4 | 8 => order.is_gt(),
            _ => order.is_ge(),
        };
        Scalar::boolean(holds).marked(a.marks | b.marks)
    }

    pub fn is_negative(self, a: &Scalar) -> bool {
        self.order(Sign::Signed, a, &Scalar::new(0)).is_lt()
    }

    /// Extends or truncates `operand`, which has the width `from`.
    #[inline]
    pub fn resize(self, operand: &Scalar, from: u32, sign: Sign) -> Scalar {
        let result = match self.width.max(from) {
            ..=64 => self.resize_in::<i128>(operand, from, sign),
            _ => self.resize_in::<BigInt>(operand, from, sign),
        };
        let is_negative =
            self.promises.contains(Promises::NOT_NEGATIVE) && Self::wrapping(from).is_negative(operand);
        result.marked(operand.marks | Marks::POISON.when(is_negative))
    }

    #[inline]
    fn resize_in<N: Number>(self, operand: &Scalar, from: u32, sign: Sign) -> Scalar {
        match self.width < from {
            true => self.unless_it_wraps(|sign| N::read(operand, from, sign)),
            false => N::read(operand, from, sign).wrapped(self.width),
        }
    }

    /// The wrapped result of an addition, a subtraction or a multiplication, and whether it overflowed.
    pub fn overflowing(
        self,
        operation: Binary,
        sign: Sign,
        a: &Scalar,
        b: &Scalar,
    ) -> Result<(Scalar, bool)> {
        let promises =
            if sign == Sign::Signed { Promises::NO_SIGNED_WRAP } else { Promises::NO_UNSIGNED_WRAP };
        let mut result = Self { promises, ..self }.binary(operation, a, b)?;
        let overflows = result.marks.contains(Marks::POISON);
        result.marks = a.marks | b.marks;
        Ok((result, overflows))
    }

    /// The smallest integer keeps its value.
    pub fn absolute(self, a: &Scalar) -> Result<Scalar> {
        if self.is_negative(a) { self.binary(Binary::Subtract, &Scalar::new(0), a) } else { Ok(a.clone()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn machine_and_big_integers_agree() {
        let signed = |sign| {
            use Binary::*;
            [
                MultiplyHigh(sign),
                Divide(sign),
                CeilingDivide(sign),
                Remainder(sign),
                ShiftRight(sign),
                Max(sign),
            ]
        };
        let plain = [Binary::Add, Binary::Subtract, Binary::Multiply, Binary::FloorDivide, Binary::ShiftLeft];
        for width in [1, 7, 64] {
            let top = 1i128 << (width - 1);
            let values = [0, 1, 3, 6, 63, -1, -2, top, top - 1].map(|value| Scalar::int(value, width));
            let pairs = values.iter().flat_map(|a| values.iter().map(move |b| (a, b)));
            for (a, b) in pairs {
                for operation in plain.into_iter().chain(signed(Sign::Signed)).chain(signed(Sign::Unsigned)) {
                    for promises in [0, 1, 2, 4].map(Promises::from_bits_retain) {
                        let integer = Integer { width, promises };
                        let small = integer.binary_in::<i128>(operation, a, b).ok();
                        assert_eq!(small, integer.binary_in::<BigInt>(operation, a, b).ok(), "{operation:?}");
                    }
                }
            }
        }
    }
}
