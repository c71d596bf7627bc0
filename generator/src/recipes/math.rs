//! `math`. Exact operations run on any value; approximate ones only where the answer is known.

use super::Recipe;
use super::parts::arithmetic::{binary, choose, test, with_constant};
use crate::builder::Builder;
use crate::builder::Power::Arithmetic;
use crate::types::{Class, Container, Scalar, Type};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("math.exact", 4, Arithmetic, exact),
    Recipe::runs("math.bits", 3, Arithmetic, bits),
    Recipe::runs("math.copysign", 1, Arithmetic, copysign),
    Recipe::runs("math.ipowi", 1, Arithmetic, integer_power),
    Recipe::runs("math.approximate", 3, Arithmetic, approximate),
    Recipe::runs("math.powf", 2, Arithmetic, power),
    Recipe::verifies("math.any", 4, Arithmetic, any),
];

type Function = (&'static str, fn(f64) -> f64);

const APPROXIMATE: [Function; 14] = [
    ("exp", f64::exp),
    ("exp2", f64::exp2),
    ("expm1", f64::exp_m1),
    ("log", f64::ln),
    ("log2", f64::log2),
    ("log10", f64::log10),
    ("log1p", f64::ln_1p),
    ("sin", f64::sin),
    ("cos", f64::cos),
    ("tan", f64::tan),
    ("atan", f64::atan),
    ("tanh", f64::tanh),
    ("cbrt", f64::cbrt),
    ("rsqrt", |x| x.sqrt().recip()),
];
const ARGUMENTS: [f64; 10] = [1.0, 0.0, 0.25, -0.5, 2.0, -1.0, -3.0, 4.0, 8.0, -8.0];

fn exact(b: &mut Builder) {
    let value = b.arithmetic_operand(Class::Float);
    let name = b.dice.pick(&["absf", "ceil", "floor", "round", "roundeven", "trunc", "sqrt"]);
    b.op(value.ty.clone(), format!("math.{name} {}", value.typed()));
}

fn bits(b: &mut Builder) {
    let (value, name) =
        (b.arithmetic_operand(Class::Integer), b.dice.pick(&["ctlz", "cttz", "ctpop", "absi"]));
    // Whether the least integer has an absolute value is not specified.
    let value = if name == "absi" { with_constant(b, "ori", &value, 1) } else { value };
    b.op(value.ty.clone(), format!("math.{name} {}", value.typed()));
}

fn copysign(b: &mut Builder) {
    let magnitude = b.arithmetic_operand(Class::Float);
    let (any, one) = (b.value(&magnitude.ty), b.splat(&magnitude.ty, "1.0"));
    // The sign of a computed NaN is not defined.
    let is_number = test(b, "ord", &any, &any);
    let sign = choose(b, &is_number, &any, &one);
    b.op(magnitude.ty.clone(), format!("math.copysign {magnitude}, {}", sign.typed()));
}

fn integer_power(b: &mut Builder) {
    let (base, exponent) = (b.operand(Container::Scalar, Class::Integer), b.dice.between(0, 9));
    let exponent = b.exactly(base.ty.element, exponent);
    b.op(base.ty.clone(), format!("math.ipowi {base}, {}", exponent.typed()));
}

/// Offers whether `call(x)` is near `expected(x)`, for one of two `x`, with a margin that no fair
/// approximation exceeds.
fn check(b: &mut Builder, ty: &Type, expected: impl Fn(f64) -> f64, call: impl FnOnce(&str) -> String) {
    let defined: Vec<_> = ARGUMENTS.into_iter().filter(|&x| expected(x).abs() < 1e4).collect();
    let (condition, one, other) = (b.condition(), b.dice.pick(&defined), b.dice.pick(&defined));
    let mut either = |value: &dyn Fn(f64) -> f64| {
        let [yes, no] = [one, other].map(|x| b.splat(ty, format!("{:.4}", value(x))));
        choose(b, &condition, &yes, &no)
    };
    let (argument, answer) = (either(&|x| x), either(&expected));
    let margin = either(&|x| 0.02 + expected(x).abs() * 0.02);
    let result = b.helper(ty.clone(), call(&argument.to_string()));
    let error = binary(b, "subf", &result, &answer);
    let distance = b.helper(ty.clone(), format!("math.absf {}", error.typed()));
    let is_near = test(b, "olt", &distance, &margin);
    b.offer(is_near);
}

fn approximate(b: &mut Builder) {
    let (ty, (name, function)) = (Type::from(b.element(Class::Float)), b.dice.pick(&APPROXIMATE));
    check(b, &ty, function, |x| format!("math.{name} {x} : {ty}"));
}

/// The exponents that strength reduction replaces.
fn power(b: &mut Builder) {
    let ty = Type::from(b.element(Class::Float));
    let exponent = b.dice.pick(&[2.0, 0.0, 1.0, 3.0, -1.0, -2.0, 0.5, -0.5, 0.75, 4.0, 5.0f64]);
    if exponent.fract() == 0.0 && b.dice.chance(40) {
        let integer = b.exactly(Scalar::Int(32), exponent as i64);
        return check(b, &ty, |x| x.powf(exponent), |x| format!("math.fpowi {x}, {integer} : {ty}, i32"));
    }
    let constant = b.splat(&ty, format!("{exponent:.2}"));
    check(b, &ty, |x| x.powf(exponent), |x| format!("math.powf {x}, {constant} : {ty}"));
}

fn any(b: &mut Builder) {
    let x = b.arithmetic_operand(Class::Float);
    let call = match b.dice.below(5) {
        0 => format!("fma {x}, {}, {}", b.value(&x.ty), b.value(&x.ty)),
        1 => format!("{} {x}, {}", b.dice.pick(&["powf", "atan2"]), b.value(&x.ty)),
        2 => format!("erf {x}"),
        _ => format!("{} {x}", b.dice.pick(&APPROXIMATE).0),
    };
    b.op(x.ty.clone(), format!("math.{call} : {}", x.ty));
}
