//! `linalg` on tensors and buffers: elementwise and reducing operations, named and generic.

use super::parts::arithmetic::{TOTAL, binary};
use super::parts::structured::{Space, accumulator, container, destination, filled, implied, structured};
use super::{Recipe, convert};
use crate::builder::Power::Pure;
use crate::builder::{Builder, Value};
use crate::types::Container::Tensor;
use crate::types::{Class, Dim, Scalar, Type, axes, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("linalg.generic", 10, Pure, generic),
    Recipe::runs("linalg.generic-like-named", 6, Pure, like_named),
    Recipe::runs("linalg.fill", 3, Pure, fill),
    Recipe::runs("linalg.copy", 2, Pure, copy),
    Recipe::runs("linalg.transpose", 3, Pure, transpose),
    Recipe::runs("linalg.broadcast", 3, Pure, broadcast),
    Recipe::runs("linalg.reduce", 2, Pure, reduce),
    Recipe::runs("linalg.map", 2, Pure, map),
    Recipe::runs("linalg.binary", 2, Pure, named_binary),
    Recipe::runs("linalg.elementwise", 2, Pure, elementwise),
    Recipe::verifies("linalg.pack", 2, Pure, pack),
    Recipe::verifies("linalg.softmax", 1, Pure, softmax),
];

/// Combiners whose result does not depend on the order of the elements.
const COMBINERS: [&str; 7] = ["addi", "addi", "muli", "xori", "ori", "maxsi", "minui"];

fn source(b: &mut Builder, class: Class, rank: usize) -> Value {
    let container = container(b);
    b.ranked_operand(container, class, rank)
}

fn select(dims: &[Dim], axes: &[usize]) -> Vec<Dim> {
    axes.iter().map(|&axis| dims[axis]).collect()
}

fn order(b: &mut Builder, rank: usize) -> Vec<usize> {
    if b.dice.chance(30) { b.dice.permutation(rank) } else { (0..rank).collect() }
}

/// Another input over `loops`: the same, transposed, broadcast, a scalar, or pinned at one index.
fn further_input(b: &mut Builder, like: &Type, loops: &[Dim]) -> (Value, Vec<String>) {
    if b.dice.chance(12) {
        return (b.scalar(like.element), Vec::new());
    }
    let mut used = order(b, loops.len());
    used.retain(|_| !b.dice.chance(15));
    let (dims, mut subscripts) = (select(loops, &used), axes(used));
    if !dims.is_empty() && b.dice.chance(10) {
        let at = b.dice.below(dims.len());
        subscripts[at] = b.dice.between(0, dims[at].size - 1).to_string();
    }
    (b.value(&like.with_dims(dims)), subscripts)
}

/// Inputs around `first`, and an output type that leaves out the `reduced` loop.
fn space(
    b: &mut Builder,
    first: Value,
    input_count: usize,
    reduced: Option<usize>,
) -> (Space, Vec<Value>, Type) {
    let walk = order(b, first.ty.rank());
    let mut loops = first.ty.dims.clone();
    walk.iter().zip(&first.ty.dims).for_each(|(&axis, &dim)| loops[axis] = dim);
    if first.ty.element_count() <= 16 && loops.len() < 3 && b.dice.chance(20) {
        loops.push(b.dim());
    }
    let mut kept = order(b, loops.len());
    kept.retain(|&axis| Some(axis) != reduced);
    let (output, mut subscripts) = (first.ty.with_dims(select(&loops, &kept)), vec![axes(walk)]);
    let mut inputs = vec![first];
    for _ in 1..input_count {
        let (input, its_subscripts) = further_input(b, &output, &loops);
        inputs.push(input);
        subscripts.push(its_subscripts);
    }
    subscripts.push(axes(kept));
    let iterators = (0..loops.len()).map(|axis| if Some(axis) == reduced { "reduction" } else { "parallel" });
    (Space { iterators: iterators.collect(), subscripts }, inputs, output)
}

fn generic(b: &mut Builder) {
    let first = source(b, Class::Any, 0);
    let reduced = (first.ty.rank() > 0 && b.dice.chance(25)).then(|| b.dice.below(first.ty.rank()));
    let input_count = b.dice.count(1, 3);
    let (space, inputs, mut ty) = space(b, first, input_count, reduced);
    if reduced.is_some() && ty.element.is_float() || b.dice.chance(15) {
        ty.element = b.element(if reduced.is_some() { Class::Integer } else { Class::Any });
    }
    let reads_output = reduced.is_some() || b.dice.chance(25);
    let output = if reads_output { accumulator(b, &ty) } else { destination(b, &ty) };
    space.write(b, &inputs, &output, |b, elements| {
        let visible = if reads_output && reduced.is_none() { elements.len() } else { inputs.len() };
        elements[..visible].iter().for_each(|element| drop(b.offer(element.clone())));
        if !space.iterators.is_empty() && b.dice.chance(30) {
            let axis = b.dice.below(space.iterators.len());
            b.op(Scalar::Index, format!("linalg.index {axis} : index"));
        }
        b.fill(3);
        let (term, combiner) = (b.outcome(&ty.element.into()), b.dice.pick(&COMBINERS));
        if reduced.is_some() { binary(b, combiner, &elements[inputs.len()], &term) } else { term }
    });
}

/// A body of one operation or none, as a named operation has, but with its operands swapped,
/// repeated, captured from outside or taken from the output.
fn like_named(b: &mut Builder) {
    let (first, input_count) = (source(b, Class::Any, 0), b.dice.count(1, 2));
    let (space, inputs, ty) = space(b, first, input_count, None);
    let (output, captured) = (accumulator(b, &ty), b.scalar(ty.element));
    space.write(b, &inputs, &output, |b, elements| {
        let mut pair = [elements[0].clone(), elements[input_count - 1].clone()];
        match b.dice.below(5) {
            0 | 1 => {}
            2 => pair.reverse(),
            3 => pair[b.dice.below(2)] = b.dice.pick(elements),
            _ => pair[b.dice.below(2)] = captured,
        }
        let [left, right] = &pair;
        match (ty.element.is_float(), input_count == 1 && b.dice.chance(70)) {
            (true, true) if b.dice.chance(60) => {
                let name = b.dice.pick(&["arith.negf", "math.absf", "math.ceil", "math.floor", "math.sqrt"]);
                b.helper(ty.element, format!("{name} {}", left.typed()))
            }
            (false, true) if b.dice.chance(20) => {
                let other = b.element(Class::Integral);
                let there = convert(b, left, other);
                convert(b, &there, ty.element)
            }
            (_, true) => left.clone(),
            (is_float, false) => {
                let name = b.dice.pick(if is_float { &["addf", "subf", "mulf", "divf"] } else { &TOTAL[..] });
                binary(b, name, left, right)
            }
        }
    });
}

fn fill(b: &mut Builder) {
    let container = container(b);
    let ty = b.likely_type(container, Class::Any);
    let result = filled(b, &ty.without_layout());
    b.offer(result);
}

/// Writes `linalg.head` from `inputs` to a new output of the same shape.
fn same_shape(b: &mut Builder, head: &str, inputs: &[Value], element: Scalar) {
    let output = destination(b, &inputs[0].ty.without_layout().with_element(element));
    let result = structured(b, head, inputs, &output, "");
    b.offer(result);
}

fn copy(b: &mut Builder) {
    let input = source(b, Class::Any, 0);
    let converts = Class::Integer.holds(input.ty.element) && b.dice.chance(40);
    let element = if converts { b.element(Class::Integer) } else { input.ty.element };
    let head = b.dice.pick(&["copy", "copy", "copy {cast = #linalg.type_fn<cast_unsigned>}"]);
    same_shape(b, head, &[input], element);
}

fn pair(b: &mut Builder) -> [Value; 2] {
    let class = b.dice.pick(&[Class::Integer, Class::Float]);
    let left = source(b, class, 0);
    [b.value(&left.ty.without_layout()), left]
}

fn named_binary(b: &mut Builder) {
    let (inputs, name) = (pair(b), b.dice.pick(&["add", "sub", "mul", "max", "min"]));
    same_shape(b, name, &inputs, inputs[0].ty.element);
}

fn elementwise(b: &mut Builder) {
    let (inputs, kind) = (pair(b), b.dice.pick(&["add", "sub", "mul", "max_signed", "min_signed"]));
    let head = if b.version >= 21 {
        format!("elementwise kind=#linalg.elementwise_kind<{kind}>")
    } else {
        format!("elemwise_binary {{fun = #linalg.binary_fn<{kind}>}}")
    };
    same_shape(b, &head, &inputs, inputs[0].ty.element);
}

fn map(b: &mut Builder) {
    let inputs = pair(b);
    let name =
        b.dice.pick(if inputs[0].ty.element.is_float() { &["addf", "subf", "divf"] } else { &TOTAL[..] });
    let output = destination(b, &inputs[0].ty);
    implied(b, &format!("map {{ arith.{name} }}"), &inputs, &output, "");
}

fn transpose(b: &mut Builder) {
    let input = source(b, Class::Any, 2);
    let mut order = b.dice.permutation(input.ty.rank());
    if b.version < 20 && order.is_sorted() {
        // There even the plain lowering folds an identity away and leaves its buffer unwritten.
        order.reverse();
    }
    let output = destination(b, &input.ty.with_dims(select(&input.ty.dims, &order)));
    implied(b, "transpose", &[input], &output, &format!("permutation = [{}]", list(order)));
}

fn broadcast(b: &mut Builder) {
    let input = source(b, Class::Any, 0);
    let (axis, mut dims) = (b.dice.count(0, input.ty.rank()), input.ty.dims.clone());
    dims.insert(axis, Dim::fixed(b.dice.between(1, 3)));
    let output = destination(b, &input.ty.with_dims(dims));
    implied(b, "broadcast", &[input], &output, &format!("dimensions = [{axis}]"));
}

fn reduce(b: &mut Builder) {
    let input = source(b, Class::Integral, 1);
    let certain = b.dice.below(input.ty.rank());
    let (reduced, kept): (Vec<_>, Vec<_>) =
        (0..input.ty.rank()).partition(|&axis| axis == certain || b.dice.chance(30));
    let output = accumulator(b, &input.ty.with_dims(select(&input.ty.dims, &kept)));
    let head = format!("reduce {{ arith.{} }}", b.dice.pick(&COMBINERS));
    implied(b, &head, &[input], &output, &format!("dimensions = [{}]", list(reduced)));
}

fn pack(b: &mut Builder) {
    let input = b.ranked_operand(Tensor, Class::Any, 1);
    let (axis, tile, mut dims) = (b.dice.below(input.ty.rank()), b.size(), input.ty.dims.clone());
    let is_padded = dims[axis].size % tile != 0;
    dims[axis].size = (dims[axis].size + tile - 1) / tile;
    let outer = order(b, dims.len());
    let ty = input.ty.with_dims([select(&dims, &outer), vec![Dim::fixed(tile)]].concat());
    let padding =
        if is_padded { format!(" padding_value({})", b.scalar(ty.element).typed()) } else { String::new() };
    let tiling =
        format!("outer_dims_perm = [{}] inner_dims_pos = [{axis}] inner_tiles = [{tile}]", list(outer));
    let (dialect, output) = (if b.version >= 21 { "linalg" } else { "tensor" }, destination(b, &ty));
    b.op(
        ty.clone(),
        format!("{dialect}.pack {input}{padding} {tiling} into {output} : {} -> {ty}", input.ty),
    );
    if b.dice.chance(60) {
        b.fill(1);
        let (packed, output) = (b.outcome(&ty), destination(b, &input.ty));
        b.op(
            input.ty.clone(),
            format!("{dialect}.unpack {packed} {tiling} into {output} : {ty} -> {}", input.ty),
        );
    }
}

fn softmax(b: &mut Builder) {
    let input = source(b, Class::Float, 1);
    let head = format!("softmax dimension({})", b.dice.below(input.ty.rank()));
    same_shape(b, &head, std::slice::from_ref(&input), input.ty.element);
}
