//! Walking the indices of a shape, and where they lead through strides.

use smallvec::{SmallVec, smallvec};

use crate::halt::{Result, expect, undefined};

/// One index for each dimension.
pub type Indices = SmallVec<[i64; 6]>;

/// How many elements a shape has. It saturates.
pub fn count(sizes: &[usize]) -> usize {
    sizes.iter().fold(1, |count, &size| count.saturating_mul(size))
}

/// The strides of the row-major layout.
pub fn strides(sizes: &[usize]) -> Vec<i64> {
    let mut strides = vec![1i64; sizes.len()];
    for at in (1..sizes.len()).rev() {
        strides[at - 1] = strides[at].wrapping_mul(sizes[at] as i64);
    }
    strides
}

#[inline]
pub fn offset_of(indices: &[i64], strides: &[i64]) -> i64 {
    indices.iter().zip(strides).fold(0, |sum, (index, &stride)| sum.wrapping_add(index.wrapping_mul(stride)))
}

#[inline]
pub fn is_within(indices: &[i64], sizes: &[usize]) -> bool {
    indices.iter().zip(sizes).all(|(&index, &size)| (index as u64) < size as u64)
}

#[inline]
pub fn check_indices(indices: &[i64], sizes: &[usize]) -> Result {
    expect(indices.len() == sizes.len())?;
    match is_within(indices, sizes) {
        true => Ok(()),
        false => Err(undefined(format!("index {indices:?} is out of the bounds {sizes:?}"))),
    }
}

/// Where the element at `indices` lies in row-major order. They must be within the sizes.
#[inline]
pub fn linear(indices: &[i64], sizes: &[usize]) -> Result<usize> {
    check_indices(indices, sizes)?;
    Ok(indices.iter().zip(sizes).fold(0, |at, (&index, size)| at * size + index as usize))
}

/// A size that an operand gives.
pub fn size(value: i64) -> Result<usize> {
    usize::try_from(value).map_err(|_| undefined(format!("the negative size {value}")))
}

/// `items` in the order that `permutation` names them.
pub fn permuted<T: Copy>(items: &[T], permutation: &[usize]) -> Result<Vec<T>> {
    expect(permutation.iter().all(|&at| at < items.len()))?;
    Ok(permutation.iter().map(|&at| items[at]).collect())
}

/// Calls `visit` with the indices of each element, in row-major order.
pub fn for_each_index(sizes: &[usize], mut visit: impl FnMut(&[i64]) -> Result) -> Result {
    let mut indices: Indices = smallvec![0; sizes.len()];
    for _ in 0..count(sizes) {
        visit(&indices)?;
        for (index, &size) in indices.iter_mut().zip(sizes).rev() {
            *index += 1;
            if *index < size as i64 {
                break;
            }
            *index = 0;
        }
    }
    Ok(())
}

/// Where each element of a strided view lies, in row-major order.
pub fn positions<'a>(offset: i64, sizes: &'a [usize], strides: &'a [i64]) -> Positions<'a> {
    Positions { sizes, strides, indices: smallvec![0; sizes.len()], next: offset, left: count(sizes) }
}

pub struct Positions<'a> {
    sizes: &'a [usize],
    strides: &'a [i64],
    indices: Indices,
    next: i64,
    left: usize,
}

impl Iterator for Positions<'_> {
    type Item = i64;

    #[inline]
    fn next(&mut self) -> Option<i64> {
        self.left = self.left.checked_sub(1)?;
        let position = self.next;
        for ((index, &size), &stride) in self.indices.iter_mut().zip(self.sizes).zip(self.strides).rev() {
            *index += 1;
            self.next = self.next.wrapping_add(stride);
            if *index < size as i64 {
                break;
            }
            self.next = self.next.wrapping_sub(stride.wrapping_mul(*index));
            *index = 0;
        }
        Some(position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_follow_the_strides() {
        assert_eq!(positions(10, &[2, 3], &[-4, 2]).collect::<Vec<_>>(), [10, 12, 14, 6, 8, 10]);
        assert_eq!(positions(7, &[], &[]).collect::<Vec<_>>(), [7]);
        assert_eq!(positions(7, &[2, 0], &[1, 1]).count(), 0);
    }
}
