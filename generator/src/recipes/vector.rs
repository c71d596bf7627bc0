//! `vector` operations on values: rearranging, reducing and contracting.

use super::Recipe;
use super::parts::arithmetic::test;
use super::vector_memory::mask;
use crate::builder::Power::Pure;
use crate::builder::{Builder, Purpose, Value};
use crate::types::Container::{self, Vector};
use crate::types::{Class, Scalar, Type, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("vector.broadcast", 4, Pure, broadcast),
    Recipe::runs("vector.extract", 5, Pure, extract),
    Recipe::runs("vector.insert", 5, Pure, insert),
    Recipe::runs("vector.extract_strided_slice", 4, Pure, extract_slice),
    Recipe::runs("vector.insert_strided_slice", 3, Pure, insert_slice),
    Recipe::runs("vector.shuffle", 3, Pure, shuffle),
    Recipe::runs("vector.transpose", 4, Pure, transpose),
    Recipe::runs("vector.shape_cast", 4, Pure, shape_cast),
    Recipe::runs("vector.bitcast", 2, Pure, bitcast),
    Recipe::runs("vector.reduction", 3, Pure, reduction),
    Recipe::runs("vector.multi_reduction", 2, Pure, multi_reduction),
    Recipe::runs("vector.contract", 3, Pure, contract),
    Recipe::runs("vector.outerproduct", 2, Pure, outer_product),
    Recipe::runs("vector.from_elements", 2, Pure, from_elements),
    Recipe::runs("vector.to_elements", 1, Pure, to_elements),
    Recipe::runs("vector.step", 2, Pure, step),
    Recipe::runs("vector.interleave", 2, Pure, interleave),
    Recipe::verifies("vector.scan", 1, Pure, scan),
    Recipe::verifies("vector.odd-shapes", 2, Pure, odd_shapes),
];

fn operand(b: &mut Builder) -> Value {
    b.operand(Vector, Class::Any)
}

/// A vector of these sizes, or the element if there are none.
fn part(sizes: &[i64], element: Scalar) -> Type {
    if sizes.is_empty() { element.into() } else { Type::vector(sizes, element) }
}

/// The elements that may be reduced. Floats would show in what order it happened.
fn reducible(b: &Builder) -> Class {
    if b.purpose == Purpose::Execute { Class::Integer } else { Class::Sized }
}

fn kind(b: &mut Builder, element: Scalar) -> &'static str {
    let integral = ["add", "add", "mul", "and", "or", "xor", "minsi", "minui", "maxsi", "maxui"];
    b.dice.pick(&integral[..if element.is_float() { 3 } else { integral.len() }])
}

/// Writes `text`, which is sometimes to be masked over `space`.
fn maybe_masked(b: &mut Builder, result: &Type, space: &[i64], text: String) {
    if !b.dice.chance(25) {
        b.op(result.clone(), text);
        return;
    }
    let mask = mask(b, space);
    b.op(result.clone(), format!("vector.mask {mask} {{ {text} }} : {} -> {result}", mask.ty));
}

fn broadcast(b: &mut Builder) {
    let container = b.dice.pick(&[Vector, Container::Scalar]);
    let source = b.operand(container, Class::Any);
    let mut sizes: Vec<_> = source
        .ty
        .sizes()
        .into_iter()
        .map(|size| if size == 1 { b.dice.between(1, 3) } else { size })
        .collect();
    while sizes.is_empty() || (sizes.len() < 3 && b.dice.chance(45)) {
        sizes.insert(0, b.dice.between(1, 4));
    }
    let ty = Type::vector(&sizes, source.ty.element);
    b.op(ty.clone(), format!("vector.broadcast {} to {ty}", source.typed()));
}

/// A position in `ty`, and the type of what is there.
fn position(b: &mut Builder, ty: &Type) -> (String, Type) {
    let (sizes, depth) = (ty.sizes(), b.dice.count(1, ty.rank()));
    let index = |axis: usize| {
        // Only the last dimension of a lowered vector can be indexed at run time.
        let may_vary = b.version >= 20 && (axis + 1 == sizes.len() || b.purpose == Purpose::Verify);
        if may_vary && b.dice.chance(25) {
            b.index_below(sizes[axis]).to_string()
        } else {
            b.dice.between(0, sizes[axis] - 1).to_string()
        }
    };
    (list((0..depth).map(index)), part(&sizes[depth..], ty.element))
}

fn extract_from(b: &mut Builder, source: &Value) -> Value {
    let (at, ty) = position(b, &source.ty);
    let from = if b.version >= 18 { format!("{ty} from ") } else { String::new() };
    b.op(ty, format!("vector.extract {source}[{at}] : {from}{}", source.ty))
}

fn extract(b: &mut Builder) {
    let source = operand(b);
    extract_from(b, &source);
}

fn insert(b: &mut Builder) {
    let mut target = operand(b);
    for _ in 0..b.dice.count(1, 3) {
        let (at, ty) = position(b, &target.ty);
        let value = b.value(&ty);
        target = b.helper(
            target.ty.clone(),
            format!("vector.insert {value}, {target}[{at}] : {ty} into {}", target.ty),
        );
    }
    b.offer(target);
}

/// Offsets and sizes of a part of `sizes`.
fn window(b: &mut Builder, sizes: &[i64]) -> (Vec<i64>, Vec<i64>) {
    let range = |&whole: &i64| {
        let size = if b.dice.chance(30) { whole } else { b.dice.between(1, whole) };
        (b.dice.between(0, whole - size), size)
    };
    sizes.iter().map(range).unzip()
}

fn extract_slice(b: &mut Builder) {
    let source = operand(b);
    let (whole, depth) = (source.ty.sizes(), b.dice.count(1, source.ty.rank()));
    let (offsets, sizes) = window(b, &whole[..depth]);
    let ty = source.ty.with_sizes(&[&sizes, &whole[depth..]].concat());
    let slice = format!(
        "offsets = [{}], sizes = [{}], strides = [{}]",
        list(offsets),
        list(sizes),
        list(vec![1; depth])
    );
    b.op(ty.clone(), format!("vector.extract_strided_slice {source} {{{slice}}} : {} to {ty}", source.ty));
}

fn insert_slice(b: &mut Builder) {
    let target = operand(b);
    let (offsets, sizes) = window(b, &target.ty.sizes());
    let ty = target.ty.with_sizes(&sizes[b.dice.below(sizes.len())..]);
    let (value, slice) =
        (b.value(&ty), format!("offsets = [{}], strides = [{}]", list(offsets), list(vec![1; ty.rank()])));
    b.op(
        target.ty.clone(),
        format!("vector.insert_strided_slice {value}, {target} {{{slice}}} : {ty} into {}", target.ty),
    );
}

fn shuffle(b: &mut Builder) {
    let left = operand(b);
    let mut sizes = left.ty.sizes();
    if b.dice.chance(30) {
        sizes[0] = b.dice.between(1, 4);
    }
    let (right, total) = (b.value(&left.ty.with_sizes(&sizes)), left.ty.dims[0].size + sizes[0]);
    let picks: Vec<_> = match b.dice.below(4) {
        0 => (0..total).map(|at| at / 2 + at % 2 * (total / 2)).collect(),
        1 => (b.dice.between(0, total - 1)..total).collect(),
        _ => (0..b.dice.count(1, 4)).map(|_| b.dice.between(0, total - 1)).collect(),
    };
    sizes[0] = picks.len() as i64;
    b.op(
        left.ty.with_sizes(&sizes),
        format!("vector.shuffle {left}, {right} [{}] : {}, {}", list(picks), left.ty, right.ty),
    );
}

fn transpose(b: &mut Builder) {
    let source = b.ranked_operand(Vector, Class::Any, 2);
    let order = b.dice.permutation(source.ty.rank());
    let ty = source.ty.with_dims(order.iter().map(|&axis| source.ty.dims[axis]).collect());
    b.op(ty.clone(), format!("vector.transpose {source}, [{}] : {} to {ty}", list(order), source.ty));
}

fn shape_cast(b: &mut Builder) {
    let source = operand(b);
    let mut sizes = source.ty.sizes();
    if sizes.len() > 2 || (sizes.len() > 1 && b.dice.chance(50)) {
        let axis = b.dice.below(sizes.len() - 1);
        sizes[axis] *= sizes.remove(axis + 1);
    }
    if sizes == source.ty.sizes() || (b.version >= 21 && b.dice.chance(40)) {
        let axis = b.dice.below(sizes.len());
        let factor =
            b.dice.pick(&(1..=sizes[axis]).filter(|factor| sizes[axis] % factor == 0).collect::<Vec<_>>());
        sizes[axis] /= factor;
        sizes.insert(axis, factor);
    }
    let ty = source.ty.with_sizes(&sizes);
    b.op(ty.clone(), format!("vector.shape_cast {} to {ty}", source.typed()));
}

fn bitcast(b: &mut Builder) {
    let (source, mut element) = (b.operand(Vector, Class::Integer), b.element(Class::Integer));
    let mut sizes = source.ty.sizes();
    let last = sizes.len() - 1;
    let bits = sizes[last] * i64::from(source.ty.element.bits());
    if bits % i64::from(element.bits()) != 0 {
        element = source.ty.element;
    }
    sizes[last] = bits / i64::from(element.bits());
    let ty = Type::vector(&sizes, element);
    b.op(ty.clone(), format!("vector.bitcast {} to {ty}", source.typed()));
}

fn reduction(b: &mut Builder) {
    let any = b.likely_type(Vector, reducible(b));
    let (source, element) = (b.value(&any.with_sizes(&any.sizes()[any.rank() - 1..])), any.element);
    let start = if b.dice.chance(50) { format!(", {}", b.scalar(element)) } else { String::new() };
    let text =
        format!("vector.reduction <{}>, {source}{start} : {} into {element}", kind(b, element), source.ty);
    if start.is_empty() && b.purpose == Purpose::Execute {
        // Nothing says what this gives when every lane is masked off.
        b.op(element, text);
    } else {
        maybe_masked(b, &element.into(), &source.ty.sizes(), text);
    }
}

fn multi_reduction(b: &mut Builder) {
    let source = b.operand(Vector, reducible(b));
    let (sizes, certain) = (source.ty.sizes(), b.dice.below(source.ty.rank()));
    let (reduced, kept): (Vec<_>, Vec<_>) =
        (0..sizes.len()).partition(|&axis| axis == certain || b.dice.chance(30));
    let ty = part(&kept.iter().map(|&axis| sizes[axis]).collect::<Vec<_>>(), source.ty.element);
    let (start, kind) = (b.value(&ty), kind(b, ty.element));
    let text = format!(
        "vector.multi_reduction <{kind}>, {source}, {start} [{}] : {} to {ty}",
        list(reduced),
        source.ty
    );
    maybe_masked(b, &ty, &sizes, text);
}

fn contract(b: &mut Builder) {
    let patterns = [
        ["mk", "kn", "mn"],
        ["mk", "nk", "mn"],
        ["km", "kn", "nm"],
        ["mk", "k", "m"],
        ["k", "k", ""],
        ["mnk", "mk", "mn"],
    ];
    let (pattern, element) = (b.dice.pick(&patterns), b.element(reducible(b)));
    let loops: Vec<_> = "mnk".chars().filter(|&letter| pattern.concat().contains(letter)).collect();
    let sizes: Vec<_> = loops.iter().map(|_| b.dice.between(1, 3)).collect();
    let size_of = |letter: char| sizes[loops.iter().position(|&known| known == letter).unwrap_or(0)];
    let types = pattern.map(|letters| part(&letters.chars().map(size_of).collect::<Vec<_>>(), element));
    let maps =
        list(pattern.map(|letters| format!("affine_map<({}) -> ({})>", list(&loops), list(letters.chars()))));
    let iterators =
        list(loops.iter().map(|&letter| if letter == 'k' { "\"reduction\"" } else { "\"parallel\"" }));
    let (operands, kind) = (list(b.values(&types)), if b.dares(25) { kind(b, element) } else { "add" });
    let traits =
        format!("indexing_maps = [{maps}], iterator_types = [{iterators}], kind = #vector.kind<{kind}>");
    let [left, right, result] = &types;
    b.op(result.clone(), format!("vector.contract {{{traits}}} {operands} : {left}, {right} into {result}"));
}

fn outer_product(b: &mut Builder) {
    let (element, sizes) = (b.element(reducible(b)), [b.size(), b.size()]);
    let sizes = &sizes[..b.dice.pick(&[2, 2, 1])];
    let types = [part(&sizes[..1], element), part(&sizes[1..], element), part(sizes, element)];
    let count = b.dice.count(2, 3);
    let (operands, kind) = (list(b.values(&types[..count])), kind(b, element));
    b.op(
        types[2].clone(),
        format!("vector.outerproduct {operands} {{kind = #vector.kind<{kind}>}} : {}", list(&types[..2])),
    );
}

fn from_elements(b: &mut Builder) {
    let (like, length) = (operand(b), b.dice.between(1, 4));
    for _ in 0..b.dice.count(0, 3) {
        extract_from(b, &like);
    }
    let (ty, elements) =
        (like.ty.with_sizes(&[length]), list((0..length).map(|_| b.scalar(like.ty.element))));
    b.op(ty.clone(), format!("vector.from_elements {elements} : {ty}"));
}

fn to_elements(b: &mut Builder) {
    let any = b.likely_type(Vector, Class::Any);
    let ty = if any.element_count() <= 6 { any } else { any.with_sizes(&[2, 2]) };
    let source = b.value(&ty);
    let mut elements = b.ops(
        &vec![ty.element.into(); ty.element_count() as usize],
        format!("vector.to_elements {}", source.typed()),
    );
    let turn = b.dice.below(2).min(elements.len());
    elements.rotate_left(turn);
    b.op(ty.clone(), format!("vector.from_elements {} : {ty}", list(elements)));
}

fn step(b: &mut Builder) {
    let ty = Type::vector(&[b.size()], Scalar::Index);
    let lanes = b.op(ty.clone(), format!("vector.step : {ty}"));
    let (bound, predicate) =
        (b.dice.between(-1, ty.dims[0].size + 1), b.dice.pick(&["ult", "ule", "ugt", "uge", "slt", "eq"]));
    let mut pair = [lanes, b.splat(&ty, bound)];
    pair.rotate_left(b.dice.below(2));
    let verdict = test(b, predicate, &pair[0], &pair[1]);
    b.offer(verdict);
}

fn interleave(b: &mut Builder) {
    let left = operand(b);
    let (right, narrow, mut wide) = (b.value(&left.ty), &left.ty, left.ty.clone());
    wide.dims[narrow.rank() - 1].size *= 2;
    b.op(wide.clone(), format!("vector.interleave {left}, {right} : {narrow} -> {wide}"));
    if (narrow.rank() == 1 || b.version >= 20) && b.dice.chance(50) {
        let source = b.value(&wide);
        b.ops(
            &[narrow.clone(), narrow.clone()],
            format!("vector.deinterleave {source} : {wide} -> {narrow}"),
        );
    }
}

fn scan(b: &mut Builder) {
    let source = b.operand(Vector, Class::Sized);
    let (axis, mut sizes) = (b.dice.below(source.ty.rank()), source.ty.sizes());
    sizes.remove(axis);
    let (start, kind, inclusive) =
        (b.value(&source.ty.with_sizes(&sizes)), kind(b, source.ty.element), b.dice.chance(50));
    let types = [source.ty.clone(), start.ty.clone()];
    let how = format!("inclusive = {inclusive}, reduction_dim = {axis} : i64");
    b.ops(&types, format!("vector.scan <{kind}>, {source}, {start} {{{how}}} : {}", list(&types)));
}

/// Scalable vectors and those of rank 0, which the other recipes leave alone.
fn odd_shapes(b: &mut Builder) {
    let mut ty = b.ordinary_type(Vector, Class::Any);
    let last = ty.rank() - 1;
    if b.dice.chance(30) {
        ty.dims.clear();
    } else {
        ty.dims[last].is_dynamic = true;
    }
    let value = b.scalar(ty.element);
    let odd = b.op(ty.clone(), format!("vector.broadcast {} to {ty}", value.typed()));
    let reversed = ty.with_dims(ty.dims.iter().rev().copied().collect());
    match b.dice.below(3) {
        0 => drop(b.op(
            reversed.clone(),
            format!("vector.transpose {odd}, [{}] : {ty} to {reversed}", list((0..ty.rank()).rev())),
        )),
        1 if ty.rank() == 1 => drop(extract_from(b, &odd)),
        _ => b.statement(format!("vector.print {}", odd.typed())),
    }
}
