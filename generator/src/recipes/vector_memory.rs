//! `vector` operations on masks and memory. Elements have whole bytes: a vector of `i1` is packed
//! where a buffer of them is not.

use super::Recipe;
use super::memref::contiguous;
use crate::builder::Power::{Effects, Pure};
use crate::builder::{Builder, Purpose, Value};
use crate::types::Container::{Tensor, Vector};
use crate::types::{self, Class, I1, I32, Scalar, Type, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("vector.create_mask", 4, Pure, any_mask),
    Recipe::runs("vector.load", 3, Effects, load_or_store),
    Recipe::runs("vector.maskedload", 3, Effects, masked_load_or_store),
    Recipe::runs("vector.gather", 2, Effects, gather_or_scatter),
    Recipe::runs("vector.transfer", 5, Effects, buffer_transfers),
    Recipe::runs("vector.transfer-tensor", 4, Pure, tensor_transfers),
];

fn class(b: &mut Builder) -> Class {
    b.dice.pick(&[Class::Integer, Class::Integer, Class::Float])
}

/// A mask of these sizes, not offered. The bounds of a `create_mask` may be anything: they are clamped.
pub(super) fn mask(b: &mut Builder, sizes: &[i64]) -> Value {
    let ty = Type::vector(sizes, I1);
    match b.dice.below(5) {
        0 => b.value(&ty),
        1 => {
            let is_empty = b.dice.chance(15);
            let bounds = list(sizes.iter().map(|&size| if is_empty { 0 } else { b.dice.between(1, size) }));
            b.helper(ty.clone(), format!("vector.constant_mask [{bounds}] : {ty}"))
        }
        _ => {
            let bound = |&size: &i64| {
                let number =
                    if b.dice.chance(15) { b.integer(Scalar::Index) } else { b.dice.between(-1, size + 1) };
                if b.dice.chance(20) { b.scalar(Scalar::Index) } else { b.exactly(Scalar::Index, number) }
            };
            let bounds = list(sizes.iter().map(bound));
            b.helper(ty.clone(), format!("vector.create_mask {bounds} : {ty}"))
        }
    }
}

fn any_mask(b: &mut Builder) {
    let sizes = b.likely_type(Vector, Class::Any).sizes();
    let mask = mask(b, &sizes);
    b.offer(mask);
}

/// A buffer, a position in it, and a vector that fits into the row from there.
fn row(b: &mut Builder) -> (Value, String, Type) {
    let class = class(b);
    let buffer = contiguous(b, class);
    let mut starts = buffer.ty.sizes();
    let last = starts.len() - 1;
    let length = b.dice.between(1, starts[last]);
    starts[last] -= length - 1;
    let (at, ty) = (b.subscripts(&buffer.ty.with_sizes(&starts)), Type::vector(&[length], buffer.ty.element));
    (buffer, at, ty)
}

fn load_or_store(b: &mut Builder) {
    let (buffer, at, ty) = row(b);
    if b.dice.chance(50) {
        b.op(ty.clone(), format!("vector.load {buffer}[{at}] : {}, {ty}", buffer.ty));
    } else {
        let value = b.value(&ty);
        b.statement(format!("vector.store {value}, {buffer}[{at}] : {}, {ty}", buffer.ty));
    }
}

fn masked_load_or_store(b: &mut Builder) {
    let (buffer, at, ty) = row(b);
    let (mask, value) = (mask(b, &ty.sizes()), b.value(&ty));
    let rest = format!("{buffer}[{at}], {mask}, {value} : {}, {}, {ty}", buffer.ty, mask.ty);
    match b.dice.pick(&["maskedload", "maskedstore", "expandload", "compressstore"]) {
        name if name.ends_with("load") => drop(b.op(ty.clone(), format!("vector.{name} {rest} into {ty}"))),
        name => b.statement(format!("vector.{name} {rest}")),
    }
}

fn gather_or_scatter(b: &mut Builder) {
    let (buffer, at, ty) = row(b);
    let length = ty.element_count() as usize;
    let order = if b.dice.chance(40) { (0..length).collect() } else { b.dice.permutation(length) };
    let offsets = b.helper(
        ty.with_element(I32),
        format!("arith.constant dense<[{}]> : {}", list(order), ty.with_element(I32)),
    );
    let (mask, value) = (mask(b, &ty.sizes()), b.value(&ty));
    let rest = format!(
        "{buffer}[{at}] [{offsets}], {mask}, {value} : {}, {}, {}, {ty}",
        buffer.ty, offsets.ty, mask.ty
    );
    if b.dice.chance(50) {
        b.op(ty.clone(), format!("vector.gather {rest} into {ty}"));
    } else {
        b.statement(format!("vector.scatter {rest}"));
    }
}

/// Where a transfer goes: perhaps transposed, masked, or running over the edge.
#[derive(Clone)]
struct Transfer {
    at: String,
    vector: Type,
    /// `, %mask`, or nothing.
    mask: String,
    attributes: String,
    is_in_order: bool,
}

impl Transfer {
    fn new(b: &mut Builder, shaped: &Type) -> Self {
        let (rank, mut starts) = (b.dice.count(1, shaped.rank().min(2)), shaped.sizes());
        let mut axes: Vec<_> = (shaped.rank() - rank..shaped.rank()).collect();
        if b.dice.chance(30) {
            axes = b.dice.permutation(shaped.rank())[..rank].into();
        }
        let (mut sizes, mut in_bounds) = (Vec::new(), Vec::new());
        for &axis in &axes {
            let is_inside = !b.dice.chance(35);
            let size = if b.dice.chance(35) {
                starts[axis]
            } else {
                b.dice.between(1, starts[axis] + i64::from(!is_inside) * 2)
            };
            if is_inside {
                starts[axis] -= size - 1;
            }
            sizes.push(size);
            in_bounds.push(is_inside);
        }
        // A mask has the order of the source's dimensions, not the vector's.
        let mut by_axis: Vec<_> = axes.iter().zip(&sizes).collect();
        by_axis.sort();
        let mask_sizes: Vec<_> = by_axis.into_iter().map(|(_, &size)| size).collect();
        let mask = if b.dice.chance(25) { format!(", {}", mask(b, &mask_sizes)) } else { String::new() };
        let is_in_order = axes.is_sorted();
        let map = format!("({}) -> ({})", list(types::axes(0..shaped.rank())), list(types::axes(axes)));
        Self {
            at: b.subscripts(&shaped.with_sizes(&starts)),
            vector: Type::vector(&sizes, shaped.element),
            mask,
            is_in_order,
            attributes: format!("{{in_bounds = [{}], permutation_map = affine_map<{map}>}}", list(in_bounds)),
        }
    }

    /// The same place most of the time, which is what forwarding and dead-store passes look for.
    fn again(&self, b: &mut Builder, shaped: &Type) -> Self {
        match b.dice.below(5) {
            0 | 1 => Self::new(b, shaped),
            2 => Self { mask: String::new(), ..self.clone() },
            _ => self.clone(),
        }
    }

    /// Bufferization compares the two shapes from the left, whatever the permutation and the mask, to
    /// decide that a write needs no copy of the old tensor. The plain lowering would then print garbage.
    fn only_seems_to_cover(&self, tensor: &Type) -> bool {
        let seems_to = tensor.dims.iter().zip(&self.vector.dims).all(|(whole, part)| whole.size <= part.size);
        seems_to && (self.vector.rank() < tensor.rank() || !self.is_in_order || !self.mask.is_empty())
    }

    fn read(&self, b: &mut Builder, source: &Value) {
        let (Self { at, vector, mask, attributes, .. }, padding) = (self, b.scalar(source.ty.element));
        b.op(
            vector.clone(),
            format!(
                "vector.transfer_read {source}[{at}], {padding}{mask} {attributes} : {}, {vector}",
                source.ty
            ),
        );
    }

    fn write(&self, b: &mut Builder, target: &Value) -> String {
        let (Self { at, vector, mask, attributes, .. }, value) = (self, b.value(&self.vector));
        format!("vector.transfer_write {value}, {target}[{at}]{mask} {attributes} : {vector}, {}", target.ty)
    }
}

fn buffer_transfers(b: &mut Builder) {
    let class = class(b);
    let buffer = contiguous(b, class);
    let mut transfer = Transfer::new(b, &buffer.ty);
    for _ in 0..b.dice.count(1, 3) {
        if b.dice.chance(50) {
            transfer.read(b, &buffer);
        } else {
            let write = transfer.write(b, &buffer);
            b.statement(write);
        }
        transfer = transfer.again(b, &buffer.ty);
    }
}

fn tensor_transfers(b: &mut Builder) {
    let class = class(b);
    let first = b.ranked_operand(Tensor, class, 1);
    let (mut tensor, mut transfer) = (first.clone(), Transfer::new(b, &first.ty));
    for _ in 0..b.dice.count(1, 3) {
        if b.dice.chance(50) || (b.purpose == Purpose::Execute && transfer.only_seems_to_cover(&tensor.ty)) {
            transfer.read(b, &tensor);
        } else {
            let write = transfer.write(b, &tensor);
            tensor = b.helper(tensor.ty.clone(), write);
        }
        transfer = transfer.again(b, &tensor.ty);
    }
    if tensor.id != first.id {
        b.offer(tensor);
    }
}
