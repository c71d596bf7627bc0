//! `memref`: buffers that are always initialised, and views that alias them.

use super::parts::arithmetic::{binary, choose, with_constant};
use super::parts::control::for_each_element;
use super::parts::slice::{self, Slice};
use super::{Recipe, convert};
use crate::builder::Power::{self, Effects};
use crate::builder::{Builder, Value};
use crate::types::Container::MemRef;
use crate::types::{Class, Layout, Scalar, Type, axes, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("memref.load", 6, Effects, load),
    Recipe::runs("memref.store", 8, Effects, store),
    Recipe::runs("memref.slot", 4, Effects, slot),
    Recipe::runs("memref.subview", 6, Effects, subview),
    Recipe::runs("memref.reshape", 3, Effects, reshape),
    Recipe::runs("memref.cast", 2, Effects, cast),
    Recipe::runs("memref.reinterpret_cast", 2, Effects, reinterpret),
    Recipe::runs("memref.transpose", 1, Effects, transpose),
    Recipe::runs("memref.select", 1, Effects, select),
    Recipe::runs("memref.copy", 2, Effects, copy),
    Recipe::runs("memref.global", 2, Effects, global),
    Recipe::runs("memref.dim", 1, Effects, dim),
    Recipe::runs("memref.atomic_rmw", 1, Effects, atomic),
    Recipe::runs("memref.temporary", 2, Effects, temporary),
    Recipe::runs("scf.store-loop", 4, Effects, store_loop),
    Recipe::runs("scf.parallel-stores", 4, Effects, parallel_stores),
];

/// A buffer that nothing has written yet, and that is not offered.
pub(super) fn allocate(b: &mut Builder, ty: &Type) -> Value {
    let is_on_stack = b.place.trips == 1 && b.dice.chance(30) && b.place.may_use_stack;
    let name = if is_on_stack { "alloca" } else { "alloc" };
    let sizes = b.dynamic_sizes(ty);
    b.helper(ty.clone(), format!("memref.{name}({sizes}) : {ty}"))
}

/// A new buffer whose elements differ from each other, not offered.
pub(crate) fn filled_buffer(b: &mut Builder, ty: &Type) -> Value {
    let buffer = allocate(b, ty);
    fill(b, &buffer);
    buffer
}

fn fill(b: &mut Builder, buffer: &Value) {
    for_each_element(b, &buffer.ty, &mut |b, indices| {
        let start = b.dice.between(-9, 9);
        let mut sum = b.index(start);
        for index in indices {
            let scaled = with_constant(b, "muli", &sum, 7);
            sum = binary(b, "addi", &scaled, index);
        }
        let element = convert(b, &sum, buffer.ty.element);
        b.statement(format!("memref.store {element}, {buffer}[{}] : {}", list(indices), buffer.ty));
    });
}

fn load_from(b: &mut Builder, buffer: &Value) {
    let at = b.subscripts(&buffer.ty);
    b.op(buffer.ty.element, format!("memref.load {buffer}[{at}] : {}", buffer.ty));
}

fn store_to(b: &mut Builder, buffer: &Value) {
    let (at, value) = (b.subscripts(&buffer.ty), b.outcome(&buffer.ty.element.into()));
    b.statement(format!("memref.store {value}, {buffer}[{at}] : {}", buffer.ty));
}

fn load(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Any);
    load_from(b, &buffer);
}

fn store(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Any);
    store_to(b, &buffer);
}

/// A small stack slot with constant subscripts, as `mem2reg` and `sroa` want it.
fn slot(b: &mut Builder) {
    let (element, sizes) = (b.element(Class::Any), b.dice.pick(&[&[][..], &[], &[1], &[2]]));
    let ty = Type::fixed(MemRef, sizes, element);
    let buffer = b.helper(ty.clone(), format!("memref.alloca() : {ty}"));
    let places: Vec<_> = (0..ty.element_count()).map(|at| list(sizes.iter().map(|_| b.index(at)))).collect();
    for at in &places {
        let value = b.scalar(element);
        b.statement(format!("memref.store {value}, {buffer}[{at}] : {ty}"));
    }
    b.scoped(std::slice::from_ref(&buffer), |b| b.fill(3));
    let at = b.dice.pick(&places);
    b.op(element, format!("memref.load {buffer}[{at}] : {ty}"));
}

/// Offers a view, and often writes through one name and reads through the other.
fn alias(b: &mut Builder, source: &Value, ty: Type, text: String) {
    let view = b.op(ty, text);
    match b.dice.below(4) {
        0 => load_from(b, &view),
        1 => {
            load_from(b, source);
            store_to(b, &view);
            load_from(b, source);
        }
        2 => store_to(b, &view),
        _ => {}
    }
}

fn subview(b: &mut Builder) {
    let source = b.ranked_operand(MemRef, Class::Any, 1);
    let slice = Slice::of(b, &source.ty);
    let (mut dims, mut layout) = (slice.dims.clone(), slice.layout(&source.ty));
    if let Some(axis) = slice.droppable(b) {
        dims.remove(axis);
        layout.strides.remove(axis);
    }
    let ty = Type { layout: Some(layout), ..source.ty.with_dims(dims) };
    let text = format!("memref.subview {source}{slice} : {} to {ty}", source.ty);
    alias(b, &source, ty, text);
}

/// A buffer with the default layout and at least one dimension.
pub(super) fn contiguous(b: &mut Builder, class: Class) -> Value {
    let any = b.ranked_operand(MemRef, class, 1);
    if any.ty.layout.is_none() { any } else { b.value(&any.ty.without_layout()) }
}

fn reshape(b: &mut Builder) {
    let source = contiguous(b, Class::Any);
    let (name, (groups, ty)) = if source.ty.rank() > 1 && b.dice.chance(60) {
        ("collapse_shape", slice::collapse(b, &source.ty))
    } else {
        ("expand_shape", slice::expand(b, &source.ty))
    };
    let text = format!("memref.{name} {source} {groups} : {} into {ty}", source.ty);
    alias(b, &source, ty, text);
}

fn cast(b: &mut Builder) {
    let source = b.operand(MemRef, Class::Any);
    let mut ty = slice::recast(b, &source.ty);
    if b.dice.chance(40) {
        ty.layout = Some(Layout { strides: vec![None; ty.rank()], offset: None });
    }
    let text = format!("memref.cast {} to {ty}", source.typed());
    alias(b, &source, ty, text);
}

fn reinterpret(b: &mut Builder) {
    let source = contiguous(b, Class::Any);
    let count = source.ty.element_count();
    let (offset, stride) = (b.dice.between(0, count - 1), b.dice.between(1, 3));
    let size = b.dice.between(1, (count - 1 - offset) / stride + 1);
    let layout = Some(Layout { strides: vec![Some(stride)], offset: Some(offset) });
    let ty = Type { layout, ..source.ty.with_sizes(&[size]) };
    let view = format!("offset: [{offset}], sizes: [{size}], strides: [{stride}]");
    let text = format!("memref.reinterpret_cast {source} to {view} : {} to {ty}", source.ty);
    alias(b, &source, ty, text);
}

fn transpose(b: &mut Builder) {
    let source = b.ranked_operand(MemRef, Class::Any, 2);
    let (order, Layout { strides, offset }) = (b.dice.permutation(source.ty.rank()), source.ty.strided());
    let layout = Some(Layout { strides: order.iter().map(|&axis| strides[axis]).collect(), offset });
    let ty = Type { layout, ..source.ty.with_dims(order.iter().map(|&axis| source.ty.dims[axis]).collect()) };
    let map = format!("({}) -> ({})", list(axes(0..order.len())), list(axes(order)));
    let text = format!("memref.transpose {source} {map} : {} to {ty}", source.ty);
    alias(b, &source, ty, text);
}

fn select(b: &mut Builder) {
    let yes = contiguous(b, Class::Any);
    let (no, condition) = (b.value(&yes.ty), b.condition());
    let either = choose(b, &condition, &yes, &no);
    store_to(b, &either);
    b.offer(either);
}

/// To a new buffer and perhaps back, because the two sides of a copy must not overlap.
fn copy(b: &mut Builder) {
    let source = b.operand(MemRef, Class::Any);
    let target = allocate(b, &source.ty.without_layout());
    b.statement(format!("memref.copy {source}, {target} : {} to {}", source.ty, target.ty));
    let changed = b.dice.pick(&[&source, &target]);
    store_to(b, changed);
    if b.dice.chance(40) {
        b.statement(format!("memref.copy {target}, {source} : {} to {}", target.ty, source.ty));
    }
    b.offer(target);
}

fn global(b: &mut Builder) {
    let any = b.ordinary_type(MemRef, Class::Sized);
    let ty = any.with_sizes(&any.sizes());
    let (name, data, is_constant) = (b.label("@global"), b.dense(&ty), b.dice.chance(40));
    let qualifier = if is_constant { " constant" } else { "" };
    b.symbol(format!("memref.global \"private\"{qualifier} {name} : {ty} = {data}"));
    let buffer = b.helper(ty.clone(), format!("memref.get_global {name} : {ty}"));
    load_from(b, &buffer);
    if !is_constant {
        b.offer(buffer);
    }
}

fn dim(b: &mut Builder) {
    let buffer = b.ranked_operand(MemRef, Class::Any, 1);
    let axis = b.dice.below(buffer.ty.rank());
    let (index, size) = (b.exactly(Scalar::Index, axis as i64), buffer.ty.dims[axis].size);
    let result = b.helper(Scalar::Index, format!("memref.dim {buffer}, {index} : {}", buffer.ty));
    b.offer(result.within(size, size));
}

fn atomic(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Integer);
    let (ty, element) = (&buffer.ty, buffer.ty.element);
    let kind = b.dice.pick(&["addi", "assign", "maxs", "maxu", "mins", "minu", "ori", "andi"]);
    let (value, at) = (b.scalar(element), b.subscripts(ty));
    b.op(
        element,
        format!("memref.atomic_rmw {kind} {value}, {buffer}[{at}] : ({element}, {ty}) -> {element}"),
    );
}

/// A buffer that is freed again, which hoisting and liveness passes move.
fn temporary(b: &mut Builder) {
    let ty = b.ordinary_type(MemRef, Class::Any);
    let sizes = b.dynamic_sizes(&ty);
    let buffer = b.helper(ty.clone(), format!("memref.alloc({sizes}) : {ty}"));
    fill(b, &buffer);
    store_to(b, &buffer);
    load_from(b, &buffer);
    b.statement(format!("memref.dealloc {}", buffer.typed()));
}

fn store_loop(b: &mut Builder) {
    let buffer = b.ranked_operand(MemRef, Class::Any, 1);
    for_each_element(b, &buffer.ty, &mut |b, indices| {
        load(b);
        b.fill(2);
        let value = b.outcome(&buffer.ty.element.into());
        b.statement(format!("memref.store {value}, {buffer}[{}] : {}", list(indices), buffer.ty));
    });
}

/// Parallel loops of one shape in a row, each reading what the last wrote, as fusion wants them.
fn parallel_stores(b: &mut Builder) {
    let mut source = b.ranked_operand(MemRef, Class::Any, 1);
    let (ty, sizes) = (source.ty.without_layout(), source.ty.sizes());
    let targets: Vec<_> = (0..b.dice.count(1, 3)).map(|_| allocate(b, &ty)).collect();
    let [zero, one] = [0, 1].map(|number| list(vec![b.index(number); sizes.len()]));
    let upper = list(sizes.iter().map(|&size| b.exactly(Scalar::Index, size)));
    for target in &targets {
        let counters: Vec<_> = sizes.iter().map(|size| b.name(Scalar::Index).within(0, size - 1)).collect();
        let body = b.region(&counters, |b| {
            b.repeat(ty.element_count());
            b.restrict(Power::Arithmetic);
            let at = if b.dice.chance(35) { b.subscripts(&ty) } else { list(&counters) };
            b.op(ty.element, format!("memref.load {source}[{at}] : {}", source.ty));
            b.fill(2);
            let value = b.outcome(&ty.element.into());
            b.statement(format!("memref.store {value}, {target}[{}] : {ty}", list(&counters)));
        });
        b.statement(format!(
            "scf.parallel ({}) = ({zero}) to ({upper}) step ({one}) {body}",
            list(&counters)
        ));
        source = target.clone();
    }
    targets.into_iter().for_each(|target| drop(b.offer(target)));
}
