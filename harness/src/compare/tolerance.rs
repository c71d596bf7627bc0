//! How far two numbers, or two tensors, are apart, and whether that is too far.

use std::fmt;

use serde::Serialize;

use super::tensor::Precision;
use super::{ElementType, Number, Tensor};

/// How many of a tensor's worst elements are kept.
const WORST: usize = 5;
/// Half a unit in the sixth digit, where runners stop printing, and a little for reading it back.
const PRINTING_ERROR: f64 = 5.2e-6;

/// Two numbers are the same if `|a - b| <= absolute + relative * |b|`, with `b` the reference's.
///
/// Any NaN is the same as any other, and an infinity only as itself. The sign of zero counts only
/// where there is no tolerance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tolerance {
    /// Scales with the reference's number.
    pub relative: f64,
    /// Does not.
    pub absolute: f64,
}

/// How two tensors of one shape differ.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Errors {
    /// How many elements both show.
    pub compared: usize,
    /// How many of those differ by more than the tolerance.
    pub differing: usize,
    /// The largest error of any element, within the tolerance or not.
    pub largest_error: f64,
    /// The largest finite magnitude in the reference, which gives that error a scale.
    pub largest_expected: f64,
    /// The few differing elements with the largest errors, the worst first.
    pub worst: Vec<Mismatch>,
}

/// An element that differs by more than the tolerance.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Mismatch {
    /// One number for each dimension.
    pub index: Vec<usize>,
    /// What the command gave.
    pub found: Number,
    /// What the reference gave.
    pub expected: Number,
    /// `|found - expected|`, or infinity where only one is NaN.
    pub error: f64,
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { index, found, expected, error } = self;
        if !index.is_empty() {
            write!(f, "{index:?} ")?;
        }
        let error = match (found, expected) {
            (Number::Integer(found), Number::Integer(expected)) => Number::Integer((found - expected).abs()),
            _ => Number::Float(format!("{error:.2e}").parse().unwrap_or(*error)),
        };
        write!(f, "is {found}, expected {expected} (error {error})")
    }
}

fn error(found: Number, expected: Number) -> f64 {
    let (a, b) = (found.to_f64(), expected.to_f64());
    match (found, expected) {
        (Number::Integer(found), Number::Integer(expected)) => found.abs_diff(expected) as f64,
        _ if a == b || (a.is_nan() && b.is_nan()) => 0.0,
        _ if a.is_nan() || b.is_nan() => f64::INFINITY,
        _ => (a - b).abs(),
    }
}

impl Tolerance {
    /// What a compiled model is usually held to. Compilers compute `f64` in 32 bits unless they are told not to.
    pub fn usual(element_type: ElementType) -> Self {
        let both = match element_type {
            ElementType::F32 | ElementType::F64 => 1e-4,
            ElementType::F16 => 1e-2,
            ElementType::Bf16 => 5e-2,
            _ => 0.0,
        };
        Self { relative: both, absolute: both }
    }

    /// Compares the elements that both show. `None` if the shapes differ.
    pub fn measure(&self, found: &Tensor, reference: &Tensor) -> Option<Errors> {
        if found.shape() != reference.shape() {
            return None;
        }
        let has_floats = found.element_type().is_float() || reference.element_type().is_float();
        let mut errors = Errors::default();
        for (position, (a, b)) in found.elements().zip(reference.elements()).enumerate() {
            let (error, magnitude) = (error(a, b), b.to_f64().abs());
            errors.compared += 1;
            errors.largest_error = errors.largest_error.max(error);
            if magnitude.is_finite() {
                errors.largest_expected = errors.largest_expected.max(magnitude);
            }
            let is_same = match error {
                0.0 => magnitude != 0.0 || *self != Self::default() || has_same_sign(a, b),
                f64::INFINITY => false,
                _ if error <= self.absolute + self.relative * magnitude => true,
                _ => {
                    let printing =
                        printing_error(found, a, reference, b).max(printing_error(reference, b, found, a));
                    has_floats && error <= self.absolute + self.relative * magnitude + printing
                }
            };
            if is_same {
                continue;
            }
            errors.differing += 1;
            let rank = errors.worst.partition_point(|worse| worse.error >= error);
            if rank < WORST {
                errors.worst.truncate(WORST - 1);
                errors
                    .worst
                    .insert(rank, Mismatch { index: found.index_of(position), found: a, expected: b, error });
            }
        }
        Some(errors)
    }
}

/// How much of the distance from `shown`, an element of `text`, to `value`, one of `other`, may be owed to the
/// form of `text`. Two outputs of one form lose the same, and are compared as they stand.
fn printing_error(text: &Tensor, shown: Number, other: &Tensor, value: Number) -> f64 {
    const EIGHT_DECIMALS: f64 = 5.1e-9;
    let (shown, value) = (shown.to_f64(), value.to_f64());
    let is_nearest = other.element_type() != ElementType::F64
        && other.element_type().is_float()
        && other.element_type().nearest(shown) == value;
    let has_six_digits = || format!("{shown:.5e}").parse() == Ok(shown);
    match (text.precision, other.precision) {
        (Precision::Exact, _) => 0.0,
        _ if is_nearest => (shown - value).abs(),
        (Precision::SixDigits, Precision::SixDigits) => 0.0,
        (Precision::SixDigits, _) => PRINTING_ERROR * value.abs(),
        (Precision::Number, Precision::Exact | Precision::Array) if has_six_digits() => {
            PRINTING_ERROR * value.abs()
        }
        (Precision::Array, Precision::Exact) if value.abs() >= 1e-4 => EIGHT_DECIMALS * value.abs().max(1.0),
        (Precision::Array, Precision::Exact) => EIGHT_DECIMALS * value.abs(),
        _ => 0.0,
    }
}

fn has_same_sign(a: Number, b: Number) -> bool {
    a.to_f64().is_sign_negative() == b.to_f64().is_sign_negative()
}
