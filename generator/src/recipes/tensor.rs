//! `tensor`. Old values stay in use after an update, which is what in-place bufferization has to
//! get right.

use super::Recipe;
use super::parts::slice::{self, Slice};
use crate::builder::Power::{Arithmetic, Pure};
use crate::builder::{Builder, Value};
use crate::types::Container::{MemRef, Tensor};
use crate::types::{Class, Dim, Scalar, Type, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("tensor.extract", 5, Pure, extract),
    Recipe::runs("tensor.insert", 5, Pure, insert),
    Recipe::runs("tensor.extract_slice", 5, Pure, extract_slice),
    Recipe::runs("tensor.insert_slice", 6, Pure, insert_slice),
    Recipe::runs("tensor.pad", 3, Pure, pad),
    Recipe::runs("tensor.concat", 2, Pure, concat),
    Recipe::runs("tensor.regroup", 4, Pure, regroup),
    Recipe::runs("tensor.reshape", 1, Pure, reshape),
    Recipe::runs("tensor.cast", 2, Pure, cast),
    Recipe::runs("tensor.dim", 2, Pure, dim),
    Recipe::runs("tensor.generate", 2, Pure, generate),
    Recipe::runs("tensor.from_elements", 2, Pure, from_elements),
    Recipe::runs("tensor.splat", 1, Pure, splat),
    Recipe::runs("tensor.tiled-loop", 3, Pure, tiled_loop),
    Recipe::runs("tensor.forall", 2, Pure, forall),
    Recipe::verifies("tensor.unranked", 1, Pure, unranked),
    Recipe::verifies("tensor.empty", 2, Pure, odd_empty),
];

/// A tensor with undefined contents, not offered.
pub(super) fn empty(b: &mut Builder, ty: &Type) -> Value {
    let sizes = b.dynamic_sizes(ty);
    b.helper(ty.clone(), format!("tensor.empty({sizes}) : {ty}"))
}

fn extract(b: &mut Builder) {
    let tensor = b.operand(Tensor, Class::Any);
    let at = b.subscripts(&tensor.ty);
    b.op(tensor.ty.element, format!("tensor.extract {tensor}[{at}] : {}", tensor.ty));
}

fn insert_into(b: &mut Builder, tensor: &Value) -> Value {
    let (at, value) = (b.subscripts(&tensor.ty), b.scalar(tensor.ty.element));
    b.op(tensor.ty.clone(), format!("tensor.insert {value} into {tensor}[{at}] : {}", tensor.ty))
}

fn insert(b: &mut Builder) {
    let tensor = b.operand(Tensor, Class::Any);
    insert_into(b, &tensor);
}

fn slice_of(b: &mut Builder, whole: &Type) -> (Slice, Type) {
    let slice = Slice::of(b, whole);
    let mut dims = slice.dims.clone();
    if let Some(axis) = slice.droppable(b) {
        dims.remove(axis);
    }
    (slice, whole.with_dims(dims))
}

fn extract_slice(b: &mut Builder) {
    let whole = b.ranked_operand(Tensor, Class::Any, 1);
    let (slice, ty) = slice_of(b, &whole.ty);
    b.op(ty.clone(), format!("tensor.extract_slice {whole}{slice} : {} to {ty}", whole.ty));
}

/// Inserts any part, or one that came from the same place, and may read that place again.
fn insert_slice(b: &mut Builder) {
    let whole = b.ranked_operand(Tensor, Class::Any, 1);
    let (slice, ty) = slice_of(b, &whole.ty);
    let take = |b: &mut Builder, from: &Value| {
        b.op(ty.clone(), format!("tensor.extract_slice {from}{slice} : {} to {ty}", from.ty))
    };
    if b.dice.chance(50) {
        let from = b.value(&whole.ty);
        take(b, &from);
        b.fill(2);
    }
    let part = b.outcome(&ty);
    let result = b.op(
        whole.ty.clone(),
        format!("tensor.insert_slice {part} into {whole}{slice} : {ty} into {}", whole.ty),
    );
    if b.dice.chance(25) {
        take(b, &result);
    }
}

/// The region of a `pad` or a `generate`.
fn element_region(b: &mut Builder, ty: &Type) -> String {
    let indices: Vec<_> = ty.dims.iter().map(|dim| b.name(Scalar::Index).within(0, dim.size - 1)).collect();
    b.block(&indices, |b| {
        b.restrict(Arithmetic);
        b.fill(2);
        b.end_with("tensor.yield", &[ty.element.into()]);
    })
}

fn pad(b: &mut Builder) {
    let source = b.ranked_operand(Tensor, Class::Any, 1);
    let mut ty = source.ty.clone();
    let mut side = |b: &mut Builder| {
        list(ty.dims.iter_mut().map(|dim| {
            let amount = b.dice.pick(&[0, 0, 1, 2]);
            dim.size += amount;
            if !b.dice.chance(15) {
                return amount.to_string();
            }
            dim.is_dynamic = true;
            b.exactly(Scalar::Index, amount).to_string()
        }))
    };
    let (low, high) = (side(b), side(b));
    let body = if b.dice.chance(25) {
        element_region(b, &ty)
    } else {
        let (value, indices) = (b.scalar(ty.element), b.names(&vec![Scalar::Index.into(); ty.rank()]));
        b.block(&indices, |b| b.statement(format!("tensor.yield {}", value.typed())))
    };
    let nofold = b.dice.pick(&["", "", "", " nofold"]);
    b.op(
        ty.clone(),
        format!("tensor.pad {source}{nofold} low[{low}] high[{high}] {body} : {} to {ty}", source.ty),
    );
}

fn concat(b: &mut Builder) {
    let first = b.ranked_operand(Tensor, Class::Any, 1);
    let (axis, mut other) = (b.dice.below(first.ty.rank()), first.ty.clone());
    if b.dice.chance(50) {
        other.dims[axis].size = b.dice.between(1, 3);
    }
    let (second, mut ty) = (b.value(&other), first.ty.clone());
    ty.dims[axis].size += other.dims[axis].size;
    b.op(
        ty.clone(),
        format!("tensor.concat dim({axis}) {first}, {second} : ({}, {other}) -> {ty}", first.ty),
    );
}

fn regroup(b: &mut Builder) {
    let mut value = b.ranked_operand(Tensor, Class::Any, 1);
    for _ in 0..b.dice.count(1, 2) {
        let (name, (groups, ty)) = if value.ty.rank() > 3 || (value.ty.rank() > 1 && b.dice.chance(55)) {
            ("collapse_shape", slice::collapse(b, &value.ty))
        } else {
            ("expand_shape", slice::expand(b, &value.ty))
        };
        value = b.helper(ty.clone(), format!("tensor.{name} {value} {groups} : {} into {ty}", value.ty));
    }
    b.offer(value);
}

fn reshape(b: &mut Builder) {
    let source = b.ranked_operand(Tensor, Class::Any, 1);
    let dims = b.dice.permutation(source.ty.rank()).into_iter().map(|axis| source.ty.dims[axis]).collect();
    let (ty, shape_type) =
        (source.ty.with_dims(dims), Type::fixed(Tensor, &[source.ty.rank() as i64], Scalar::Index));
    let sizes = list(ty.dims.iter().map(|dim| b.exactly(Scalar::Index, dim.size)));
    let shape = b.helper(shape_type.clone(), format!("tensor.from_elements {sizes} : {shape_type}"));
    b.op(ty.clone(), format!("tensor.reshape {source}({shape}) : ({}, {shape_type}) -> {ty}", source.ty));
}

fn cast(b: &mut Builder) {
    let source = b.operand(Tensor, Class::Any);
    let ty = slice::recast(b, &source.ty);
    b.op(ty.clone(), format!("tensor.cast {} to {ty}", source.typed()));
}

fn dim(b: &mut Builder) {
    let tensor = b.ranked_operand(Tensor, Class::Any, 1);
    let axis = b.dice.below(tensor.ty.rank());
    let index = b.exactly(Scalar::Index, axis as i64);
    b.op(Scalar::Index, format!("tensor.dim {tensor}, {index} : {}", tensor.ty));
}

fn generate(b: &mut Builder) {
    let ty = b.likely_type(Tensor, Class::Any);
    let (sizes, body) = (b.dynamic_sizes(&ty), element_region(b, &ty));
    b.op(ty.clone(), format!("tensor.generate {sizes} {body} : {ty}"));
}

fn from_elements(b: &mut Builder) {
    let element = b.likely_type(crate::types::Container::Scalar, Class::Any).element;
    let ty =
        Type::fixed(Tensor, b.dice.pick(&[&[2][..], &[1], &[], &[4], &[2, 2], &[1, 3], &[2, 3]]), element);
    let elements = list((0..ty.element_count()).map(|_| b.scalar(element)));
    b.op(ty.clone(), format!("tensor.from_elements {elements} : {ty}"));
}

fn splat(b: &mut Builder) {
    let any = b.likely_type(Tensor, Class::Any);
    let (ty, value) = (any.with_sizes(&any.sizes()), b.scalar(any.element));
    b.op(ty.clone(), format!("tensor.splat {value} : {ty}"));
}

/// A tile of the first dimension: its size, its type, and its slice at some offset.
fn tile(b: &mut Builder, ty: &Type) -> (i64, Type, impl Fn(&Value) -> String + use<>) {
    let mut sizes = ty.sizes();
    sizes[0] = b.dice.pick(&(1..=sizes[0]).filter(|size| sizes[0] % size == 0).collect::<Vec<_>>());
    let rest = format!("{}] [{}] [{}]", ", 0".repeat(ty.rank() - 1), list(&sizes), list(vec![1; ty.rank()]));
    (sizes[0], ty.with_sizes(&sizes), move |offset: &Value| format!("[{offset}{rest}"))
}

/// Updates a tensor tile by tile, reading the carried tensor or the original.
fn tiled_loop(b: &mut Builder) {
    let initial = b.ranked_operand(Tensor, Class::Any, 1);
    let (ty, size) = (&initial.ty, initial.ty.dims[0].size);
    let (step, part, slice) = tile(b, ty);
    let [lower, upper, stride] = [0, size, step].map(|number| b.exactly(Scalar::Index, number));
    let (counter, carried) = (b.name(Scalar::Index).within(0, size - step), b.name(ty.clone()));
    let body = b.region(&[counter.clone(), carried.clone()], |b| {
        b.repeat(size / step);
        let offset = if b.dice.chance(35) { b.index_below(size - step + 1) } else { counter.clone() };
        let from = b.dice.pick(&[&carried, &carried, &initial]);
        let old =
            b.op(part.clone(), format!("tensor.extract_slice {from}{} : {ty} to {part}", slice(&offset)));
        insert_into(b, &old);
        b.fill(2);
        let new = b.outcome(&part);
        let next = b.helper(
            ty.clone(),
            format!("tensor.insert_slice {new} into {carried}{} : {part} into {ty}", slice(&offset)),
        );
        b.statement(format!("scf.yield {}", next.typed()));
    });
    let header =
        format!("{counter} = {lower} to {upper} step {stride} iter_args({carried} = {initial}) -> ({ty})");
    b.op(ty.clone(), format!("scf.for {header} {body}"));
}

fn forall(b: &mut Builder) {
    let initial = b.ranked_operand(Tensor, Class::Any, 1);
    let (ty, size) = (&initial.ty, initial.ty.dims[0].size);
    let (step, part, slice) = tile(b, ty);
    let (counter, shared) = (b.name(Scalar::Index).within(0, size - step), b.name(ty.clone()));
    let slice = slice(&counter);
    let body = b.region(std::slice::from_ref(&counter), |b| {
        b.repeat(size / step);
        b.restrict(Pure);
        let old = b.op(part.clone(), format!("tensor.extract_slice {shared}{slice} : {ty} to {part}"));
        insert_into(b, &old);
        b.fill(2);
        let new = b.outcome(&part);
        b.statement(format!("scf.forall.in_parallel {{\ntensor.parallel_insert_slice {new} into {shared}{slice} : {part} into {ty}\n}}"));
    });
    let lower = b.dice.pick(&[0, 0, 0, step, size]);
    let header = format!(
        "({counter}) = ({lower}) to ({size}) step ({step}) shared_outs({shared} = {initial}) -> ({ty})"
    );
    b.op(ty.clone(), format!("scf.forall {header} {body}"));
}

fn unranked(b: &mut Builder) {
    let container = b.dice.pick(&[Tensor, MemRef]);
    let (dialect, ty) =
        (if container == Tensor { "tensor" } else { "memref" }, b.any_type(container, Class::Any));
    let (source, unranked) = (b.value(&ty), Type::opaque(&format!("{dialect}<*x{}>", ty.element)));
    let erased = b.op(unranked.clone(), format!("{dialect}.cast {source} : {ty} to {unranked}"));
    b.op(Scalar::Index, format!("{dialect}.rank {}", erased.typed()));
    b.op(ty.clone(), format!("{dialect}.cast {} to {ty}", erased.typed()));
}

/// An empty or huge tensor, flattened.
fn odd_empty(b: &mut Builder) {
    let mut ty = b.any_type(Tensor, Class::Any);
    ty.dims.push(Dim::fixed(b.dice.pick(&[0, 1, 2])));
    let value = empty(b, &ty);
    if ty.rank() > 1 {
        let (groups, flat) = slice::collapse(b, &ty);
        b.op(flat.clone(), format!("tensor.collapse_shape {value} {groups} : {ty} into {flat}"));
    }
    b.offer(value);
}
