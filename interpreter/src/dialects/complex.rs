//! `complex`. A number has one set of marks for both of its parts.

use num_complex::Complex64;

use super::common::elementwise::map;
use super::common::identity;
use super::{Dialect, arith};
use crate::code::Meaning;
use crate::decode::Op;
use crate::halt::Result;
use crate::numbers::real::{ADD, Binary, MULTIPLY, Real, SUBTRACT};
use crate::{Marks, Scalar};

pub const DIALECT: Dialect = Dialect {
    name: "complex",
    operations: &[&[
        ("constant", arith::constant),
        ("bitcast", identity),
        ("create", create),
        ("re", |op| part(op, 0)),
        ("im", |op| part(op, 1)),
        ("add", |op| by_parts(op, ADD)),
        ("sub", |op| by_parts(op, SUBTRACT)),
        ("mul", mul),
        ("neg conj", negate),
        ("eq neq", compare),
        ("abs", |op| to_real(op, Complex64::norm)),
        ("angle", |op| to_real(op, Complex64::arg)),
        ("exp", |op| approximate(op, |[z]| z.exp())),
        ("expm1", |op| approximate(op, |[z]| exp_m1(z))),
        ("log", |op| approximate(op, |[z]| z.ln())),
        ("log1p", |op| approximate(op, |[z]| ln_1p(z))),
        ("sqrt", |op| approximate(op, |[z]| z.sqrt())),
        ("rsqrt", |op| approximate(op, |[z]| z.sqrt().finv())),
        ("sin", |op| approximate(op, |[z]| z.sin())),
        ("cos", |op| approximate(op, |[z]| z.cos())),
        ("tan", |op| approximate(op, |[z]| -Complex64::I * tanh(Complex64::I * z))),
        ("tanh", |op| approximate(op, |[z]| tanh(z))),
        ("sign", |op| approximate(op, |[z]| if z == Complex64::ZERO { z } else { z / z.norm() })),
        ("div", |op| approximate(op, |[a, b]| divide(a, b))),
        ("pow", |op| approximate(op, |[a, b]| a.powc(b))),
        ("atan2", |op| approximate(op, |[y, x]| atan2(y, x))),
        ("powi", powi),
    ]],
    left_out: &[],
};

fn split(real: Real, z: &Scalar) -> [Scalar; 2] {
    let (re, im) = z.parts(real.format);
    // The mark of a computed NaN belongs to the part that is one, if there is such a part.
    let has_nan = real.format.is_nan(re) || real.format.is_nan(im);
    let foreign = |part| Marks::NAN_BITS.when(has_nan && !real.format.is_nan(part));
    [re, im].map(|part| Scalar::new(part).marked(z.marks - foreign(part)))
}

fn join(real: Real, re: &Scalar, im: &Scalar) -> Scalar {
    Scalar::complex(real.format, re.bits(), im.bits()).marked(re.marks | im.marks)
}

fn create(op: &Op) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[re, im]| Ok(join(real, re, im)))
}

fn part(op: &Op, index: usize) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[z]| Ok(split(real, z)[index].clone()))
}

fn by_parts(op: &Op, operation: Binary) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[x, y]| {
        let ([a, b], [c, d]) = (split(real, x), split(real, y));
        Ok(join(real, &real.binary(operation, &a, &c), &real.binary(operation, &b, &d)))
    })
}

fn mul(op: &Op) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[x, y]| {
        let ([a, b], [c, d]) = (split(real, x), split(real, y));
        let times = |a, b| real.binary(MULTIPLY, a, b);
        let re = real.binary(SUBTRACT, &times(&a, &c), &times(&b, &d));
        let im = real.binary(ADD, &times(&b, &c), &times(&a, &d));
        // Older lowerings recover infinities from such a product, as C does.
        let is_lost = real.format.is_nan(re.bits()) && real.format.is_nan(im.bits());
        Ok(join(real, &re, &im).marked(Marks::APPROXIMATE.when(is_lost)))
    })
}

fn negate(op: &Op) -> Result<Meaning> {
    let (real, is_whole) = (op.real(op.result_type()?)?, op.short_name() == "neg");
    map(op, move |[z]| {
        let [re, im] = split(real, z);
        Ok(join(real, &if is_whole { real.negate(&re) } else { re }, &real.negate(&im)))
    })
}

fn compare(op: &Op) -> Result<Meaning> {
    const ORDERED_AND_EQUAL: i64 = 1;
    let (real, wants_equal) = (op.real(op.operand_type(0)?)?, op.short_name() == "eq");
    map(op, move |[x, y]| {
        let ([a, b], [c, d]) = (split(real, x), split(real, y));
        let (re, im) = (real.compare(ORDERED_AND_EQUAL, &a, &c), real.compare(ORDERED_AND_EQUAL, &b, &d));
        Ok(Scalar::boolean((re.bits() & im.bits() == 1) == wants_equal).marked(re.marks | im.marks))
    })
}

/// The number in `f64`, and the marks that it gives to a result.
fn widened(real: Real, z: &Scalar) -> (Complex64, Marks) {
    let [re, im] = split(real, z);
    let number = Complex64::new(real.format.to_f64(re.bits()), real.format.to_f64(im.bits()));
    (number, real.inherited(&re) | real.inherited(&im) | Marks::APPROXIMATE)
}

fn rounded(real: Real, value: f64) -> Scalar {
    real.computed(real.format.from_f64(value), &[])
}

fn to_real(op: &Op, function: fn(Complex64) -> f64) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[z]| {
        let (z, marks) = widened(real, z);
        Ok(rounded(real, function(z)).marked(marks))
    })
}

fn approximate<const N: usize>(op: &Op, function: fn([Complex64; N]) -> Complex64) -> Result<Meaning> {
    let (real, is_quotient) = (op.real(op.result_type()?)?, op.short_name() == "div");
    map(op, move |operands: [&Scalar; N]| {
        let operands = operands.map(|z| widened(real, z));
        let result = function(operands.map(|(z, _)| z));
        // By default, one lowering does not care for infinities.
        let is_disputed =
            operands.iter().any(|(z, _)| z.is_infinite()) || (is_quotient && result.is_infinite());
        let marks = operands.iter().fold(Marks::DISPUTED.when(is_disputed), |all, (_, marks)| all | *marks);
        Ok(join(real, &rounded(real, result.re), &rounded(real, result.im)).marked(marks))
    })
}

fn powi(op: &Op) -> Result<Meaning> {
    let (real, width) = (op.real(op.result_type()?)?, op.operand_type(1)?.lane_width()?);
    map(op, move |[z, power]| {
        let (z, marks) = widened(real, z);
        let result = z.powf(power.signed(width) as f64);
        Ok(join(real, &rounded(real, result.re), &rounded(real, result.im)).marked(marks | power.marks))
    })
}

/// Smith's algorithm, which does not overflow on the way.
fn divide(a: Complex64, b: Complex64) -> Complex64 {
    if b == Complex64::ZERO {
        return a * f64::INFINITY.copysign(b.re);
    }
    if b.re.abs() < b.im.abs() {
        return divide(Complex64::new(a.im, -a.re), Complex64::new(b.im, -b.re));
    }
    let ratio = b.im / b.re;
    Complex64::new(a.re + a.im * ratio, a.im - a.re * ratio) / (b.re + b.im * ratio)
}

fn exp_m1(z: Complex64) -> Complex64 {
    Complex64::new(z.re.exp_m1() * z.im.cos() - 2.0 * (z.im / 2.0).sin().powi(2), z.re.exp() * z.im.sin())
}

fn ln_1p(z: Complex64) -> Complex64 {
    let plain = (z + 1.0).ln();
    if z.norm() < 0.5 {
        Complex64::new((z.re * (z.re + 2.0) + z.im * z.im).ln_1p() / 2.0, plain.im)
    } else {
        plain
    }
}

/// Far from the imaginary axis the usual formula divides two infinities.
fn tanh(z: Complex64) -> Complex64 {
    if z.re.abs() > 300.0 { z.re.signum().into() } else { z.tanh() }
}

fn atan2(y: Complex64, x: Complex64) -> Complex64 {
    -Complex64::I * divide(x + Complex64::I * y, (x * x + y * y).sqrt()).ln()
}
