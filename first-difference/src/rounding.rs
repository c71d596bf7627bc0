//! When a difference is more than rounding. The user's tolerance is meant for the model's outputs,
//! and may be zero, so it cannot judge every value by itself.

use harness::Tolerance;
use harness::compare::{ElementType, Mismatch, Number, Tensor};

/// A sound implementation gets this share of a type's significant bits right.
const SOUND_SHARE: f64 = 0.7;
/// How many elements say what is typical of a tensor.
const SAMPLE: usize = 1024;

/// How a tensor differs from the reference's.
#[derive(Clone, Debug, Default)]
pub struct Gap {
    /// Of the element that is furthest off. Infinite if the shapes differ.
    pub error: f64,
    /// Whether it is beyond both rounding and the tolerance.
    pub is_wrong: bool,
    /// The largest magnitude in the reference's result.
    pub scale: f64,
    /// Whether it differs where any result is allowed.
    pub is_unspecified: bool,
    /// The worst of the wrong elements.
    pub worst: Option<Mismatch>,
    /// A tolerance that `worst` is beyond: the user's, unless the tensor is too small for it.
    pub tolerance: Tolerance,
}

impl Gap {
    /// Compares a result of a step that took `inputs`.
    pub fn new(found: &Tensor, expected: &Tensor, inputs: &[&Tensor], tolerance: Tolerance) -> Self {
        Self::of_sums(found, expected, inputs, 1.0, tolerance)
    }

    /// The same, for a step that adds up this many `terms` for each element.
    pub fn of_sums(
        found: &Tensor,
        expected: &Tensor,
        inputs: &[&Tensor],
        terms: f64,
        tolerance: Tolerance,
    ) -> Self {
        let Some(exact) = Tolerance::default().measure(found, expected) else {
            return Self { error: f64::INFINITY, is_wrong: true, tolerance, ..Self::default() };
        };
        if exact.largest_error == 0.0 {
            return Self::default();
        }
        // A mask of -1e9 is the same on both sides, and says nothing of the rest.
        let magnitudes = exact.worst.iter().map(|element| element.expected.to_f64().abs());
        let scale = exact.largest_expected.min(magnitudes.filter(|x| x.is_finite()).fold(1.0, f64::max));
        let growth = noise_of_sum(found, terms).max(noise_of_sum(expected, terms));
        let noise = noise(found).max(noise(expected));
        let cancelled = inputs.iter().map(|input| sum_of_terms(input, expected)).fold(0.0, f64::max);
        let rounding = noise * scale + noise.min(relative_noise(f32::MANTISSA_DIGITS)) * cancelled;
        let rounding = rounding.max(growth * exact.largest_expected.max(cancelled));
        let within = Self { error: exact.largest_error, scale: exact.largest_expected, ..Self::default() };
        let bar = |absolute: f64| Tolerance {
            relative: tolerance.relative.max(noise),
            absolute: absolute.max(rounding),
        };
        let scaled = Tolerance { absolute: tolerance.absolute * scale.min(1.0), ..tolerance };
        let beyond = |tolerance: Tolerance| {
            let worst = bar(tolerance.absolute).measure(found, expected)?.worst.into_iter().next()?;
            Some(Self { is_wrong: true, worst: Some(worst), tolerance, ..within.clone() })
        };
        beyond(tolerance).or_else(|| beyond(scaled)).unwrap_or(within)
    }

    /// The gap of a step with several results: a wrong one's, or else the largest.
    pub fn worst_of(gaps: impl IntoIterator<Item = (usize, Self)>) -> (usize, Self) {
        let order = |a: &Self, b: &Self| a.is_wrong.cmp(&b.is_wrong).then(a.error.total_cmp(&b.error));
        gaps.into_iter().max_by(|(_, a), (_, b)| order(a, b)).unwrap_or_default()
    }
}

fn significant_bits(element_type: ElementType) -> Option<u32> {
    match element_type {
        ElementType::Bf16 => Some(8),
        ElementType::F16 => Some(11),
        ElementType::F32 => Some(f32::MANTISSA_DIGITS),
        ElementType::F64 => Some(f64::MANTISSA_DIGITS),
        _ => None,
    }
}

fn relative_noise(bits: u32) -> f64 {
    (-SOUND_SHARE * f64::from(bits - 1)).exp2()
}

/// The relative error that rounding may leave in `tensor`. Six printed digits are about an `f32`.
fn noise(tensor: &Tensor) -> f64 {
    let printed = if tensor.is_rounded() { f32::MANTISSA_DIGITS } else { u32::MAX };
    significant_bits(tensor.element_type()).map_or(0.0, |bits| relative_noise(bits.min(printed)))
}

/// The relative error that adding up `terms` numbers one by one may leave. Roundings mostly cancel, but those of equal
/// terms do not: a million tenths come out 1% too large in `f32`.
fn noise_of_sum(sum: &Tensor, terms: f64) -> f64 {
    let unit = |bits: u32| (-f64::from(bits)).exp2();
    let noise = |bits: u32| {
        ((terms - 1.0).sqrt() * unit(bits)).max((terms - 1.0) * unit(bits.max(f32::MANTISSA_DIGITS)) / 4.0)
    };
    significant_bits(sum.element_type()).filter(|_| terms > 1.0).map_or(0.0, noise)
}

/// `found` with the reference's element wherever the float in `input` fits no integer of its type. `None` if that
/// changes nothing.
pub fn without_unspecified(found: &Tensor, expected: &Tensor, input: &Tensor) -> Option<Tensor> {
    let integer = expected.element_type();
    let is_conversion = input.element_type().is_float() && !integer.is_float() && integer != ElementType::I1;
    if !is_conversion || input.shape() != expected.shape() || found.shape() != expected.shape() {
        return None;
    }
    let count = (8.0 * found.element_type().size() as f64).exp2();
    let least = if integer.to_string().starts_with('u') { 0.0 } else { -count / 2.0 };
    let fits = |float: Number| (least..least + count).contains(&float.to_f64().trunc());
    let pairs = found.elements().zip(expected.elements());
    let numbers: Vec<_> = pairs
        .zip(input.elements())
        .map(|((own, other), float)| if fits(float) { own } else { other })
        .collect();
    found
        .elements()
        .ne(numbers.iter().copied())
        .then(|| Tensor::from_numbers(found.shape().into(), integer, &numbers))
}

/// How large the partial sums grow if each element of `result` adds up its share of `input`. Terms that
/// cancel leave a small result with the rounding of those sums.
fn sum_of_terms(input: &Tensor, result: &Tensor) -> f64 {
    let (count, terms) = (input.elements().len(), input.elements().len() / result.elements().len().max(1));
    if terms < 2 || !input.element_type().is_float() {
        return 0.0;
    }
    let sample = (0..count).step_by((count / SAMPLE) | 1).filter_map(|position| input.get(position));
    let mut sample: Vec<_> = sample.map(|number| number.to_f64().abs()).filter(|x| x.is_normal()).collect();
    sample.sort_by(f64::total_cmp);
    sample.get(sample.len() / 4).map_or(0.0, |typical| typical * (terms as f64).sqrt())
}

/// `tensor` as another order of evaluation might have left it: off by two units in the last place.
pub fn nudged(tensor: &Tensor) -> Tensor {
    let Some(bits) = significant_bits(tensor.element_type()) else { return tensor.clone() };
    let step = f64::from(2 - bits as i32).exp2();
    let nudge = |(position, number): (usize, Number)| {
        Number::Float(number.to_f64() * if position.count_ones() % 2 == 0 { 1.0 + step } else { 1.0 - step })
    };
    let numbers: Vec<_> = tensor.elements().enumerate().map(nudge).collect();
    Tensor::from_numbers(tensor.shape().to_vec(), tensor.element_type(), &numbers)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn floats(numbers: &[f64]) -> Tensor {
        let numbers: Vec<_> = numbers.iter().copied().map(Number::Float).collect();
        Tensor::from_numbers(vec![numbers.len()], ElementType::F32, &numbers)
    }

    fn is_wrong(found: &[f64], expected: &[f64], input: &[f64], absolute: f64) -> bool {
        let tolerance = Tolerance { relative: 0.0, absolute };
        Gap::new(&floats(found), &floats(expected), &[&floats(input)], tolerance).is_wrong
    }

    #[test]
    fn rounding_is_not_wrong_even_with_no_tolerance() {
        assert!(!is_wrong(&[100.00001, 1e-6], &[100.0, 2e-6], &[], 0.0));
        assert!(is_wrong(&[100.1, 1e-6], &[100.0, 1e-6], &[], 0.0));
        assert!(is_wrong(&[f64::NAN], &[1.0], &[], 1.0));
    }

    #[test]
    fn neither_a_mask_nor_a_tolerance_for_larger_numbers_hides_a_fault() {
        assert!(is_wrong(&[-1e9, 0.5], &[-1e9, 0.6], &[], 1e-3));
        assert!(is_wrong(&[1e-5], &[2e-5], &[], 1e-3));
        assert!(!is_wrong(&[1.0005], &[1.0], &[], 1e-3));
    }

    #[test]
    fn the_rounding_of_a_sum_grows_with_its_length() {
        let in_turn = f64::from((0..1_000_000).fold(0.0_f32, |sum, _| sum + 0.1));
        let is_wrong = |found, terms| {
            Gap::of_sums(&floats(&[found]), &floats(&[1e5]), &[], terms, Tolerance::default()).is_wrong
        };
        assert!(!is_wrong(in_turn, 1e6));
        assert!(is_wrong(in_turn, 1e3) && is_wrong(9e4, 1e6));
    }

    #[test]
    fn only_a_float_that_fits_no_integer_may_become_any() {
        let integers = |numbers: [i128; 3]| {
            Tensor::from_numbers(vec![3], ElementType::I8, &numbers.map(Number::Integer))
        };
        let masked = without_unspecified(
            &integers([0, 127, 5]),
            &integers([-128, 44, 4]),
            &floats(&[f64::NAN, 300.0, 4.5]),
        );
        assert_eq!(masked, Some(integers([-128, 44, 5])));
    }

    #[test]
    fn terms_that_cancel_leave_their_rounding() {
        assert!(!is_wrong(&[2e-7], &[-1e-7], &[1.5, -2.0, 3.0, -2.5], 0.0));
        assert!(is_wrong(&[2e-7], &[-1e-7], &[1.5], 0.0));
    }
}
