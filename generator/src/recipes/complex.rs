//! `complex`, which no executable program has: its lowerings may round as they like.

use super::Recipe;
use crate::builder::Power::Arithmetic;
use crate::builder::{Builder, Value};
use crate::types::{I1, Scalar, Type};

pub(super) const RECIPES: &[Recipe] = &[Recipe::verifies("complex.chain", 8, Arithmetic, chain)];

const UNARY: [&str; 12] =
    ["neg", "conj", "exp", "log", "expm1", "log1p", "sqrt", "rsqrt", "sign", "sin", "cos", "tanh"];

fn operand(b: &mut Builder, part: Scalar, ty: &Type) -> Value {
    match b.dice.below(5) {
        0 => {
            let [re, im] = [(); 2].map(|()| b.dice.pick(&["0.0", "0.0", "1.0", "-0.0", "-2.0"]));
            b.helper(ty.clone(), format!("complex.constant [{re} : {part}, {im} : {part}] : {ty}"))
        }
        1 => {
            let (re, im) = (b.scalar(part), b.scalar(part));
            b.helper(ty.clone(), format!("complex.create {re}, {im} : {ty}"))
        }
        _ => b.value(ty),
    }
}

fn chain(b: &mut Builder) {
    let part = Scalar::Float(b.dice.pick(&[32, 32, 64]));
    let ty = Type::opaque(&format!("complex<{part}>"));
    let (mut value, other) = (operand(b, part, &ty), operand(b, part, &ty));
    for _ in 0..b.dice.count(1, 3) {
        let call = match b.dice.pick(&["add", "sub", "add", "sub", "mul", "div", "pow", "", "", ""]) {
            "" => format!("{} {value}", b.dice.pick(&UNARY)),
            name if b.dice.chance(70) => format!("{name} {value}, {other}"),
            name => format!("{name} {other}, {value}"),
        };
        value = b.helper(ty.clone(), format!("complex.{call} : {ty}"));
    }
    match b.dice.pick(&["re", "im", "abs", "angle", "eq", "", "", ""]) {
        "" => b.offer(value),
        "eq" => b.op(I1, format!("complex.eq {value}, {other} : {ty}")),
        name => b.op(part, format!("complex.{name} {value} : {ty}")),
    };
}
