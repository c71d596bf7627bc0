//! The outputs and the syntax of a structured `linalg` operation, on tensors or on buffers.

use crate::builder::Power::{Arithmetic, Effects};
use crate::builder::{Builder, Value, typed_list};
use crate::recipes::{memref, tensor};
use crate::types::Container::{self, MemRef, Tensor};
use crate::types::{Type, axes, list};

pub fn container(b: &mut Builder) -> Container {
    if b.place.power == Effects && b.dice.chance(25) { MemRef } else { Tensor }
}

/// An output that is read before it is written. A buffer is new, so that it overlaps no input.
pub fn accumulator(b: &mut Builder, ty: &Type) -> Value {
    match ty.container {
        MemRef => b.literal(ty),
        _ if b.dice.chance(40) => filled(b, ty),
        _ => b.value(ty),
    }
}

/// An output whose every element is overwritten.
pub fn destination(b: &mut Builder, ty: &Type) -> Value {
    match ty.container {
        MemRef => memref::allocate(b, ty),
        _ if b.dice.chance(40) => b.value(ty),
        _ => tensor::empty(b, ty),
    }
}

pub fn filled(b: &mut Builder, ty: &Type) -> Value {
    let (value, output) = (b.scalar(ty.element), destination(b, ty));
    structured(b, "fill", &[value], &output, "")
}

fn operands(inputs: &[Value], output: &Value) -> String {
    let inputs = if inputs.is_empty() { String::new() } else { format!("ins({}) ", typed_list(inputs)) };
    format!("{inputs}outs({})", output.typed())
}

/// Writes an operation whose syntax implies its result, and gives what it has computed.
fn apply(b: &mut Builder, output: &Value, text: String) -> Value {
    if output.ty.container == Tensor {
        return b.helper(output.ty.clone(), text);
    }
    b.statement(text);
    output.clone()
}

/// `linalg.head ins(…) outs(…) tail -> type`, not offered.
pub fn structured(b: &mut Builder, head: &str, inputs: &[Value], output: &Value, tail: &str) -> Value {
    let result = if output.ty.container == Tensor { format!(" -> {}", output.ty) } else { String::new() };
    apply(b, output, format!("linalg.{head} {}{tail}{result}", operands(inputs, output)))
}

/// Writes and offers `linalg.head ins(…) outs(…) tail`, whose result type is implied.
pub fn implied(b: &mut Builder, head: &str, inputs: &[Value], output: &Value, tail: &str) {
    let result = apply(b, output, format!("linalg.{head} {} {tail}", operands(inputs, output)));
    b.offer(result);
}

/// The loops of a `linalg.generic`, and for each operand its subscripts.
pub struct Space {
    pub iterators: Vec<&'static str>,
    pub subscripts: Vec<Vec<String>>,
}

impl Space {
    pub fn maps(&self) -> String {
        let loops = list(axes(0..self.iterators.len()));
        list(
            self.subscripts
                .iter()
                .map(|subscripts| format!("affine_map<({loops}) -> ({})>", list(subscripts))),
        )
    }

    /// Writes and offers the operation. `body` turns the elements of its operands into the new one.
    pub fn write(
        &self,
        b: &mut Builder,
        inputs: &[Value],
        output: &Value,
        body: impl FnOnce(&mut Builder, &[Value]) -> Value,
    ) {
        let elements: Vec<_> =
            inputs.iter().chain([output]).map(|operand| b.name(operand.ty.element)).collect();
        let region = b.region(&[], |b| {
            b.start_block("^entry", &elements);
            b.restrict(Arithmetic);
            let result = body(b, &elements);
            b.statement(format!("linalg.yield {}", result.typed()));
        });
        let iterators = list(self.iterators.iter().map(|kind| format!("\"{kind}\"")));
        let head = format!("generic {{indexing_maps = [{}], iterator_types = [{iterators}]}}", self.maps());
        let result = structured(b, &head, inputs, output, &format!(" {region}"));
        b.offer(result);
    }
}
