//! Printing a value so that only its defined bits show.

use super::arithmetic::{choose, test};
use super::control::for_each_element;
use crate::builder::{Builder, Value};
use crate::types::{Container, I1, Scalar, list};

pub fn print(b: &mut Builder, value: &Value) {
    let ty = &value.ty;
    if matches!(ty.container, Container::Tensor | Container::MemRef) {
        let read = if ty.container == Container::Tensor { "tensor.extract" } else { "memref.load" };
        return for_each_element(b, ty, &mut |b, indices| {
            let element = b.helper(ty.element, format!("{read} {value}[{}] : {ty}", list(indices)));
            print(b, &element);
        });
    }
    let shown = if ty.element.is_float() {
        // A NaN may have either sign, and would print it.
        let (is_nan, stand_in) = (test(b, "uno", value, value), b.splat(ty, "-12345.0"));
        choose(b, &is_nan, &stand_in, value)
    } else if ty.element == I1 {
        let bytes = ty.with_element(Scalar::Int(8));
        b.helper(bytes.clone(), format!("arith.extui {value} : {ty} to {bytes}"))
    } else {
        value.clone()
    };
    b.statement(format!("vector.print {}", shown.typed()));
}
