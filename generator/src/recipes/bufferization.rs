//! `bufferization`: the operations between tensors and buffers.

use super::Recipe;
use crate::builder::Builder;
use crate::builder::Power::{Effects, Pure};
use crate::types::Container::{MemRef, Tensor};
use crate::types::{Class, I1, Type};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::verifies("bufferization.alloc_tensor", 1, Pure, alloc_tensor),
    Recipe::verifies("bufferization.materialize", 1, Pure, materialize),
    Recipe::verifies("bufferization.to_buffer", 2, Effects, to_buffer),
    Recipe::verifies("bufferization.dealloc", 2, Effects, dealloc),
];

fn alloc_tensor(b: &mut Builder) {
    let source = b.operand(Tensor, Class::Any);
    b.op(source.ty.clone(), format!("bufferization.alloc_tensor() copy({source}) : {}", source.ty));
}

fn materialize(b: &mut Builder) {
    let source = b.operand(Tensor, Class::Any);
    let (target, ty) = (b.value(&source.ty), &source.ty);
    b.op(
        ty.clone(),
        format!("bufferization.materialize_in_destination {source} in {target} : ({ty}, {ty}) -> {ty}"),
    );
}

fn to_buffer(b: &mut Builder) {
    let tensor = b.any_type(Tensor, Class::Any);
    let buffer = Type { container: MemRef, ..tensor.clone() };
    if b.dice.chance(50) {
        let (source, name) = (b.value(&tensor), if b.version >= 21 { "to_buffer" } else { "to_memref" });
        b.op(buffer.clone(), format!("\"bufferization.{name}\"({source}) : ({tensor}) -> {buffer}"));
    } else {
        let (source, flags) = (b.value(&buffer), b.dice.pick(&["restrict", "restrict, writable"]));
        b.op(
            tensor.clone(),
            format!("\"bufferization.to_tensor\"({source}) {{{flags}}} : ({buffer}) -> {tensor}"),
        );
    }
}

fn dealloc(b: &mut Builder) {
    let (buffer, kept, condition) =
        (b.operand(MemRef, Class::Any), b.operand(MemRef, Class::Any), b.condition());
    let copy = b.op(buffer.ty.clone(), format!("bufferization.clone {} to {}", buffer.typed(), buffer.ty));
    b.op(I1, format!("bufferization.dealloc ({}) if ({condition}) retain ({})", copy.typed(), kept.typed()));
}
