//! The values worth trying for an integer or a float.

use fastrand::Rng;
use interpreter::{BigInt, Float, Scalar, Type};
use rustc_hash::FxHashSet;

use super::Constants;

/// The precisions of bf16, f16, f32 and f64.
const PRECISIONS: [u32; 4] = [8, 11, 24, 53];
/// Where narrower types end.
const WIDTHS: [u32; 6] = [4, 8, 16, 32, 64, 128];

#[derive(Debug)]
pub struct Numbers {
    pub ty: Type,
    /// How many bits a value may take up, with its sign.
    bits: u32,
    /// The few at which most bugs show, simplest first.
    pub edges: Vec<Scalar>,
    /// Those, the neighbours of the program's constants, and the places where rounding turns.
    pub notable: Vec<Scalar>,
}

impl Numbers {
    /// `ty` is an integer, a float or an opaque token. An integer's values fit in `max_bits`.
    pub fn new(ty: &Type, max_bits: u32, constants: &Constants) -> Self {
        let bits = ty.width().unwrap_or(64).min(max_bits);
        let mut numbers = Self { ty: ty.clone(), bits, edges: Vec::new(), notable: Vec::new() };
        let (edges, others) = match *ty {
            Type::Float(float) => (float_edges(float), notable_floats(float, constants)),
            _ => (numbers.integer_edges(), numbers.notable_integers(constants)),
        };
        let mut seen = FxHashSet::default();
        numbers.edges = edges.into_iter().filter(|edge| seen.insert(edge.clone())).collect();
        numbers.notable = numbers.edges.clone();
        numbers.notable.extend(others.into_iter().filter(|other| seen.insert(other.clone())));
        numbers
    }

    pub fn width(&self) -> u32 {
        self.ty.width().unwrap_or(64)
    }

    pub fn float(&self) -> Option<Float> {
        if let Type::Float(float) = self.ty { Some(float) } else { None }
    }

    /// The value nearest to `whole`, or for an integer that is too narrow, its low bits.
    pub fn whole(&self, whole: i128) -> Scalar {
        match self.float() {
            Some(float) => Scalar::new(float.from_f64(whole as f64)),
            None => {
                let unused = 128 - self.bits.clamp(1, 128);
                Scalar::int(whole << unused >> unused, self.width())
            }
        }
    }

    /// A small, round value. Sums and products of a few of these are exact.
    pub fn tame(&self, random: &mut Rng) -> Scalar {
        match self.float() {
            Some(float) => Scalar::new(float.from_f64(f64::from(random.i32(-8..=8)) / 2.0)),
            None if self.ty == Type::Index => self.whole(random.i128(0..4)),
            None => self.whole(random.i128(-3..10)),
        }
    }

    /// Any value, but most often one that is likely to matter.
    pub fn wild(&self, random: &mut Rng) -> Scalar {
        match (random.u32(0..8), self.float()) {
            (0..3, _) => self.edges[random.usize(..self.edges.len())].clone(),
            (3..5, _) => self.notable[random.usize(..self.notable.len())].clone(),
            (5, _) => self.tame(random),
            (6, Some(float)) => Scalar::new(float.from_f64((random.f64() - 0.5) * 64.0)),
            (_, Some(float)) => quiet(float, random.u128(..) >> (128 - float.width())),
            (6, None) => self.whole(random.i128(..) >> random.u32(128 - self.bits.clamp(1, 128)..128)),
            (_, None) => self.whole(random.i128(..)),
        }
    }

    /// The value `steps` places on from `number`.
    pub fn beside(&self, number: &Scalar, steps: i128) -> Scalar {
        match self.float() {
            Some(float) => float_beside(float, number.bits(), steps),
            None => Scalar::from_big(&(number.to_big() + steps), self.width()),
        }
    }

    /// Values that read more easily than `number`, the simplest first.
    pub fn simpler(&self, number: &Scalar) -> Vec<Scalar> {
        let mut simpler: Vec<_> = [0, 1, -1, 2].map(|whole| self.whole(whole)).into();
        if let Some(at) = simpler.iter().position(|simple| simple == number) {
            simpler.truncate(at);
            return simpler;
        }
        match self.float() {
            Some(float) => {
                let value = float.to_f64(number.bits());
                let power = value.abs().log2().floor().exp2().copysign(value);
                let nearer =
                    if value.abs() >= 2.0 { [value / 65536.0, value / 2.0] } else { [value * 2.0; 2] };
                let is_nearer = |other: &f64| other.abs().log2().abs() < value.abs().log2().abs();
                let rounder = [power, value.trunc()].into_iter().chain(nearer.into_iter().filter(is_nearer));
                let finite = rounder.filter(|_| value.is_finite() && value != 0.0);
                simpler.extend(finite.map(|other| Scalar::new(float.from_f64(other))));
            }
            None if self.width() <= 128 => {
                let value = number.signed(self.width());
                // Steps towards zero of a half, a quarter and so on find where the difference begins.
                let steps =
                    (1..128).map(|shift| value / (1 << (shift - 1)) / 2).take_while(|&step| step != 0);
                simpler.extend(steps.map(|step| Scalar::int(value - step, self.width())));
            }
            None => {}
        }
        simpler.retain(|simple| simple != number);
        simpler
    }

    fn integer(&self, value: &BigInt) -> Scalar {
        Scalar::from_big(value, self.width())
    }

    fn integer_edges(&self) -> Vec<Scalar> {
        let (half, width) = (BigInt::from(1) << self.bits.saturating_sub(1), i128::from(self.width()));
        let small = [0, 1, -1, 2, -2, 3, 7, -7, width - 1, width].map(|whole| self.whole(whole));
        let root = BigInt::from(1) << (self.bits / 2);
        let large = [-&half, &half - 1, 1 - &half, &half - 2, &half / 2, -&half / 2, &root - 1, root];
        small.into_iter().chain(large.iter().map(|value| self.integer(value))).collect()
    }

    fn notable_integers(&self, constants: &Constants) -> Vec<Scalar> {
        let power = |exponent: u32| BigInt::from(1) << exponent;
        let half = power(self.bits.saturating_sub(1));
        let mut centres: Vec<BigInt> = constants.integers.iter().map(|&integer| integer.into()).collect();
        centres.extend(constants.sizes.iter().map(|&size| BigInt::from(size)));
        centres.extend(constants.floats.iter().map(|&float| BigInt::from(float as i128)));
        // Where a sum or a product with a constant starts to overflow, and where two constants meet.
        for (at, constant) in constants.integers.iter().map(|&it| BigInt::from(it)).enumerate().take(6) {
            centres.extend([&half - &constant, &constant * 2]);
            centres.extend((constant != BigInt::ZERO).then(|| &half / &constant));
            for &other in &constants.integers[..at] {
                centres.extend([&constant + other, &constant - other, &constant * other]);
            }
        }
        let narrower = WIDTHS.into_iter().filter(|&width| width < self.bits);
        centres.extend(narrower.flat_map(|width| [power(width - 1), power(width)]));
        // Halfway between two floats: one above it, rounding twice goes the other way than rounding once.
        for precision in PRECISIONS {
            let tops = [precision, self.bits.saturating_sub(4), self.bits.saturating_sub(1)];
            let tops = tops.into_iter().filter(|top| (precision..self.bits).contains(top));
            centres.extend(tops.map(|top| power(top) + power(top - precision)));
        }
        let is_whole_range = self.bits == self.width();
        (centres
            .iter()
            .flat_map(|centre| [centre.clone(), centre + 1, centre - 1, -centre, 1 - centre, -1 - centre]))
        .filter(|value| is_whole_range || (-&half..half.clone()).contains(value))
        .map(|value| self.integer(&value))
        .collect()
    }
}

/// A NaN's sign and payload are free, so one NaN stands for all.
fn quiet(float: Float, bits: u128) -> Scalar {
    // Some bit patterns of the 80-bit format are no numbers at all.
    let bits = if float == Float::F80 { float.from_f64(float.to_f64(bits)) } else { bits };
    Scalar::new(if float.is_nan(bits) { float.from_f64(f64::NAN) } else { bits })
}

fn float_beside(float: Float, bits: u128, steps: i128) -> Scalar {
    quiet(float, bits.wrapping_add_signed(steps) & (u128::MAX >> (128 - float.width())))
}

fn float_edges(float: Float) -> Vec<Scalar> {
    let plain =
        [0.0, -0.0, 1.0, -1.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 2.0, -2.0, 0.5, 3.0, -2.5, 0.1];
    let of = |value: f64| float.from_f64(value);
    let (sign, smallest_normal) = (1 << (float.width() - 1), 1 << (float.precision() - 1));
    let largest = of(f64::INFINITY).wrapping_sub(1) & (sign - 1);
    let last_odd = of(f64::from(float.precision()).exp2());
    let extremes = [largest, largest | sign, 1, smallest_normal, last_odd, of(1.0) + 1];
    plain.map(of).into_iter().chain(extremes).map(|bits| quiet(float, bits)).collect()
}

fn notable_floats(float: Float, constants: &Constants) -> Vec<Scalar> {
    let power = |exponent: i32| f64::from(exponent).exp2();
    let mut centres = vec![0.5, 1.0, 1.5, 2.5, 65504.0, 65520.0, f32::MAX.into(), f32::MIN_POSITIVE.into()];
    centres.extend(constants.floats.iter().flat_map(|&constant| [constant, 1.0 / constant]));
    centres.extend(constants.integers.iter().take(8).map(|&integer| integer as f64));
    centres.extend(WIDTHS.into_iter().flat_map(|width| [power(width as i32 - 1), power(width as i32)]));
    for precision in PRECISIONS.map(|precision| precision as i32) {
        // Where fractions end, and halfway between two numbers of a narrower type.
        centres.extend([power(precision - 1), 1.0 + power(-precision), 1.0 + 3.0 * power(-precision)]);
    }
    let signed =
        centres.into_iter().flat_map(|centre| [centre, -centre]).map(|centre| float.from_f64(centre));
    // A float that has no short decimal form is written as its bits.
    let as_bits = constants.integers.iter().filter(|&&integer| integer > 255).map(|&integer| integer as u128);
    signed.chain(as_bits).flat_map(|bits| [0, 1, -1].map(|steps| float_beside(float, bits, steps))).collect()
}
