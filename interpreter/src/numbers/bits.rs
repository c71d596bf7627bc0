//! Counting bits, and reading them as elements of another width.

use num_bigint::BigInt;

use crate::{Marks, Scalar};

pub fn leading_zeros(value: &Scalar, width: u32) -> u64 {
    match width {
        ..=128 => u64::from(value.bits().leading_zeros()).saturating_sub(u64::from(128 - width)),
        _ => u64::from(width).saturating_sub(value.to_big().bits()),
    }
}

pub fn trailing_zeros(value: &Scalar, width: u32) -> u64 {
    match width {
        ..=128 => value.bits().trailing_zeros().min(width).into(),
        _ => value.to_big().trailing_zeros().unwrap_or(width.into()),
    }
}

pub fn ones(value: &Scalar, width: u32) -> u64 {
    match width {
        ..=128 => value.bits().count_ones().into(),
        _ => value.to_big().magnitude().count_ones(),
    }
}

/// Lays elements of `from` bits end to end, lowest first, and cuts that into elements of `to` bits. Each gets
/// the marks of those that it overlaps. The last is filled up with zeros.
pub fn regroup(elements: &[Scalar], from: u32, to: u32) -> Vec<Scalar> {
    if from == to {
        return elements.to_vec();
    }
    let (from_bits, to_bits) = (from as usize, to as usize);
    let piece = |start: usize| {
        let first = start / from_bits;
        let sources = &elements[first..(start + to_bits).div_ceil(from_bits).min(elements.len())];
        let marks = sources.iter().fold(Marks::empty(), |marks, source| marks | source.marks);
        let skipped = start - first * from_bits;
        let bits = if sources.len() * from_bits < 128 {
            let joined = sources.iter().rev().fold(0, |joined, source| joined << from | source.bits());
            Scalar::int((joined >> skipped) as i128, to)
        } else {
            let joined =
                sources.iter().rev().fold(BigInt::ZERO, |joined, source| joined << from | source.to_big());
            Scalar::from_big(&(joined >> skipped), to)
        };
        bits.marked(marks)
    };
    (0..elements.len() * from_bits).step_by(to_bits).map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn poison_reaches_only_the_elements_that_overlap_it() {
        let regrouped = regroup(&[Scalar::new(0xABC), Scalar::poison()], 12, 8);
        assert_eq!(regrouped, [Scalar::new(0xBC), Scalar::new(0xA).marked(Marks::POISON), Scalar::poison()]);
    }
}
