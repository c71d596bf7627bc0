//! `memref`

use super::common::atomics;
use super::common::shapes::{self, Expansion, Groups, check_sizes};
use super::common::slices::Slice;
use super::{Dialect, common};
use crate::code::{Meaning, Slot, step};
use crate::decode::{Mixed, Op, Symbol};
use crate::halt::{Needed, Result, expect, malformed, require, undefined, unsupported};
use crate::machine::Machine;
use crate::memory::{Element, Origin};
use crate::runtime::globals;
use crate::{Marks, MemRef, Scalar, Type, Value, shape};

pub const DIALECT: Dialect = Dialect {
    name: "memref",
    operations: &[&[
        ("global", common::declaration),
        ("alloca_scope.return atomic_yield", common::yields),
        ("prefetch", common::nothing),
        ("assume_alignment memory_space_cast", common::identity),
        ("distinct_objects", distinct_objects),
        ("alloc", |op| alloc(op, Origin::Heap)),
        ("alloca", |op| alloc(op, Origin::Stack)),
        ("alloca_scope", alloca_scope),
        ("realloc", realloc),
        ("dealloc", dealloc),
        ("get_global", get_global),
        ("load", load),
        ("store", store),
        ("copy", copy),
        ("tensor_store", tensor_store),
        ("atomic_rmw", atomic_rmw),
        ("generic_atomic_rmw", generic_atomic_rmw),
        ("dim", shapes::dim),
        ("rank", shapes::rank),
        ("extract_strided_metadata", extract_strided_metadata),
        ("extract_aligned_pointer_as_index", extract_aligned_pointer),
        ("cast", |op| view_of(op, |_, source| Ok(source.clone()))),
        ("subview", subview),
        ("reinterpret_cast", reinterpret_cast),
        ("view", view),
        ("reshape", reshape),
        ("transpose", transpose),
        ("collapse_shape", collapse_shape),
        ("expand_shape", expand_shape),
    ]],
    left_out: &[("dma_start dma_wait", "no CPU lowering has them")],
};

fn element_of(op: &Op, operand: usize) -> Result<Element> {
    Ok(Element::of(op.operand_type(operand)?.element()))
}

fn alloc(op: &Op, origin: Origin) -> Result<Meaning> {
    let (ty, result) = (op.result_type()?.clone(), op.result()?);
    let sizes = Mixed::sizes_of(&ty, op.operands())?;
    if sizes.operands.len() < op.operands().len() {
        return Err(unsupported("an allocation whose layout has symbols"));
    }
    step(move |m| {
        let sizes = sizes.sizes(m)?;
        let buffer = m.allocate_buffer(&ty, sizes, origin)?;
        m.give(result, buffer)
    })
}

fn alloca_scope(op: &Op) -> Result<Meaning> {
    let (body, results) = (op.region(0)?, op.results()?);
    step(move |m| m.with_stack(|m| m.run_into(&body, &results)))
}

/// It may always move, so the old buffer is gone. The lowering lets one that is not on the heap shrink.
fn realloc(op: &Op) -> Result<Meaning> {
    let (([source], size), ty, result) = (op.leading()?, op.result_type()?.clone(), op.result()?);
    let (sizes, element) = (Mixed::sizes_of(&ty, &size)?, element_of(op, 0)?);
    step(move |m| {
        let (old, sizes) = (m.memref(source)?, sizes.sizes(m)?);
        if sizes <= old.sizes && m.memory.origin(old.base) != Some(Origin::Heap) {
            return m.give(result, MemRef::contiguous(old.base, sizes));
        }
        let kept = |base| MemRef::contiguous(base, sizes.clone().min(old.sizes.clone()));
        let contents = m.read_all(&kept(old.base), &element)?;
        let new = m.allocate_buffer(&ty, sizes.clone(), Origin::Heap)?;
        m.write_all(&kept(new.base), &element, &contents.elements)?;
        m.memory.free(old.base, Origin::Heap)?;
        m.give(result, new)
    })
}

fn dealloc(op: &Op) -> Result<Meaning> {
    let [buffer] = op.exactly()?;
    step(move |m| m.memory.free(m.get(buffer).as_memref()?.base, Origin::Heap))
}

fn get_global(op: &Op) -> Result<Meaning> {
    let Symbol::Global(global) = op.symbol(op.attribute("name").needed()?)? else { return Err(malformed()) };
    let (sizes, result) = (op.result_type()?.shape()?, op.result()?);
    step(move |m| {
        let base = globals::address(m, global)?;
        m.give(result, MemRef::contiguous(base, sizes.clone()))
    })
}

fn load(op: &Op) -> Result<Meaning> {
    let (([buffer], indices), element, result) = (op.leading()?, element_of(op, 0)?, op.result()?);
    step(move |m| {
        let indices = m.indices(&indices)?;
        let value = m.load(buffer, &indices, &element)?;
        m.give(result, value)
    })
}

fn store(op: &Op) -> Result<Meaning> {
    let (([value, buffer], indices), element) = (op.leading()?, element_of(op, 1)?);
    step(move |m| {
        let indices = m.indices(&indices)?;
        m.store(buffer, &indices, &element, value)
    })
}

/// Whether two views, whose elements have these sizes, share a byte.
fn overlap(machine: &mut Machine, [(a, a_size), (b, b_size)]: [(&MemRef, usize); 2]) -> Result<bool> {
    if a.base.start() != b.base.start() {
        return Ok(false);
    }
    machine.reserve(shape::count(&a.sizes).saturating_add(shape::count(&b.sizes)))?;
    let start = |view: &MemRef, size: usize, at: i64| view.base.plus(at.wrapping_mul(size as i64)).0;
    let starts: std::collections::BTreeSet<_> = a.positions().map(|at| start(a, a_size, at)).collect();
    let near = |start: u64| start.saturating_sub(a_size as u64 - 1)..start.saturating_add(b_size as u64);
    Ok(b.positions().any(|at| starts.range(near(start(b, b_size, at))).next().is_some()))
}

/// It may become a `memcpy`, so the two must be the same or not overlap.
fn copy(op: &Op) -> Result<Meaning> {
    let ([source, target], element) = (op.exactly()?, element_of(op, 0)?);
    step(move |m| {
        let (source, target) = (m.memref(source)?, m.memref(target)?);
        require(source.sizes == target.sizes, "a copy between different shapes")?;
        let contents = m.read_all(&source, &element)?;
        let is_same = source.base == target.base && source.positions().eq(target.positions());
        let is_apart = is_same || !overlap(m, [(&source, element.size), (&target, element.size)])?;
        require(is_apart, "a copy between buffers that overlap")?;
        m.write_all(&target, &element, &contents.elements)
    })
}

fn distinct_objects(op: &Op) -> Result<Meaning> {
    let sizes =
        (0..op.operands().len()).map(|at| Ok(element_of(op, at)?.size)).collect::<Result<Vec<_>>>()?;
    let (operands, results) = (op.operands().to_vec(), op.results()?);
    step(move |m| {
        let views = operands.iter().map(|&operand| m.memref(operand)).collect::<Result<Vec<_>>>()?;
        for (a, b) in (0..views.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            require(
                !overlap(m, [(&views[a], sizes[a]), (&views[b], sizes[b])])?,
                "buffers that are not distinct",
            )?;
        }
        m.assign(&results, &operands);
        Ok(())
    })
}

/// Writes a whole tensor to a buffer.
pub fn tensor_store(op: &Op) -> Result<Meaning> {
    let ([tensor, buffer], element) = (op.exactly()?, element_of(op, 1)?);
    step(move |m| {
        let (tensor, buffer) = (m.array(tensor)?, m.memref(buffer)?);
        require(tensor.shape == buffer.sizes, "a copy between different shapes")?;
        m.memory.set_lent(buffer.base, false);
        m.write_all(&buffer, &element, &tensor.elements)
    })
}

fn atomic_rmw(op: &Op) -> Result<Meaning> {
    let (([operand, buffer], indices), element, result) = (op.leading()?, element_of(op, 1)?, op.result()?);
    let combiner = atomics::combiner(op, op.integer("kind")?, op.result_type()?)?;
    step(move |m| {
        let (buffer, indices, operand) =
            (m.memref(buffer)?, m.indices(&indices)?, m.scalar(operand)?.clone());
        let address = buffer.base.plus(element.offset(buffer.position(&indices)?));
        let old = atomics::update(m, address, element.width, combiner, &operand)?;
        m.give(result, old)
    })
}

/// As in its lowering, the result is what the element held before.
fn generic_atomic_rmw(op: &Op) -> Result<Meaning> {
    let (([buffer], indices), element, body, result) =
        (op.leading()?, element_of(op, 0)?, op.region(0)?, op.result()?);
    step(move |m| {
        let (mut buffer, indices) = (m.get(buffer).clone(), m.indices(&indices)?);
        m.atomically(|m, order| {
            let old = m.read_at(&buffer, &indices, &element)?.marked(order);
            let new = m.evaluate_one(&body, [old.clone()])?.marked(order);
            m.write_at(&mut buffer, &indices, &element, new.elements()?)?;
            m.give(result, old)
        })
    })
}

fn extract_strided_metadata(op: &Op) -> Result<Meaning> {
    let ([source], results) = (op.exactly()?, op.results()?);
    step(move |m| {
        let source = m.memref(source)?;
        // Any strides describe an empty buffer.
        m.dispute_if(source.sizes.contains(&0));
        let sizes = source.sizes.iter().map(|&size| size as i64);
        let numbers = [source.offset].into_iter().chain(sizes).chain(source.strides.iter().copied());
        let base = Value::from(MemRef::contiguous(source.base, Vec::new()));
        m.set_all(&results, [base].into_iter().chain(numbers.map(|number| Scalar::index(number).into())));
        Ok(())
    })
}

fn extract_aligned_pointer(op: &Op) -> Result<Meaning> {
    let ([source], result) = (op.exactly()?, op.result()?);
    step(move |m| m.give(result, Scalar::from(m.memref(source)?.base).marked(Marks::ADDRESS)))
}

/// An operation whose result is a view that `derive` makes from its first operand.
pub fn view_of(
    op: &Op,
    derive: impl Fn(&mut Machine, &MemRef) -> Result<MemRef> + Send + Sync + 'static,
) -> Result<Meaning> {
    let (([source], _), ty, result): (([Slot; 1], _), _, _) =
        (op.leading()?, op.result_type()?.clone(), op.result()?);
    step(move |m| {
        let source = m.memref(source)?;
        let view = derive(m, &source)?;
        m.give(result, conformed(view, &ty)?)
    })
}

/// Lowered code trusts what the type knows. Where that reaches the same elements, the view takes it over.
pub fn conformed(mut view: MemRef, ty: &Type) -> Result<MemRef> {
    check_sizes(&view.sizes, ty)?;
    let shaped = ty.shaped().needed()?;
    let Some(mut layout) = shaped.known_layout() else { return Ok(view) };
    if shaped.layout.is_none() {
        layout.strides = shape::strides(&view.sizes).into_iter().map(Some).collect();
    }
    let mut agrees = layout.offset.is_none_or(|offset| offset == view.offset);
    let found = (view.offset, view.strides.clone());
    view.offset = layout.offset.unwrap_or(view.offset);
    for ((stride, known), &size) in view.strides.iter_mut().zip(layout.strides).zip(&view.sizes) {
        agrees &= size == 1 || known.is_none_or(|known| known == *stride);
        *stride = known.unwrap_or(*stride);
    }
    match agrees || view.sizes.contains(&0) {
        true => Ok(view),
        false => Err(undefined(format!(
            "the offset {} and the strides {:?} are not those of {ty}",
            found.0, found.1
        ))),
    }
}

fn with_dimensions(view: &MemRef, dimensions: &[usize]) -> Result<MemRef> {
    let (sizes, strides) =
        (shape::permuted(&view.sizes, dimensions)?, shape::permuted(&view.strides, dimensions)?);
    Ok(MemRef { sizes, strides, ..*view })
}

fn subview(op: &Op) -> Result<Meaning> {
    let slice = Slice::of(op, &op.leading::<1>()?.1)?;
    let kept = slice.kept_in(op.result_type()?)?;
    view_of(op, move |m, source| with_dimensions(&slice.within(m, source)?, &kept))
}

fn reinterpret_cast(op: &Op) -> Result<Meaning> {
    let Slice { offsets, sizes, strides } = Slice::of(op, &op.leading::<1>()?.1)?;
    expect(offsets.fixed.len() == 1 && sizes.fixed.len() == strides.fixed.len())?;
    view_of(op, move |m, source| {
        let (offset, sizes, strides) =
            (offsets.values(m)?[0], sizes.sizes(m)?, strides.values(m)?.into_vec());
        Ok(MemRef { base: source.base, offset, sizes, strides })
    })
}

fn view(op: &Op) -> Result<Meaning> {
    let ([_, shift], sizes) = op.leading()?;
    let sizes = Mixed::sizes_of(op.result_type()?, &sizes)?;
    view_of(op, move |m, bytes| Ok(MemRef::contiguous(bytes.base.plus(m.index(shift)?), sizes.sizes(m)?)))
}

fn reshape(op: &Op) -> Result<Meaning> {
    let ([_, shape], element) = (op.exactly()?, element_of(op, 1)?);
    view_of(op, move |m, source| {
        let shape = m.memref(shape)?;
        let sizes = m.read_all(&shape, &element)?.elements;
        let sizes = shapes::sizes_from(m, &sizes, element.width)?;
        require(
            shape::count(&sizes) == shape::count(&source.sizes),
            "a shape with another number of elements",
        )?;
        Ok(MemRef { offset: source.offset, ..MemRef::contiguous(source.base, sizes) })
    })
}

fn transpose(op: &Op) -> Result<Meaning> {
    let permutation = op.map("permutation")?.selection().needed()?;
    view_of(op, move |_, source| with_dimensions(source, &permutation))
}

fn collapse_shape(op: &Op) -> Result<Meaning> {
    let groups = Groups::of(op)?;
    view_of(op, move |_, source| {
        let sizes = groups.collapse(&source.sizes)?;
        let stride = |group: &Vec<usize>| {
            let real: Vec<_> = group.iter().copied().filter(|&at| source.sizes[at] != 1).collect();
            let follows = |pair: &[usize]| {
                source.strides[pair[0]] == source.strides[pair[1]].wrapping_mul(source.sizes[pair[1]] as i64)
            };
            require(
                sizes.contains(&0) || real.windows(2).all(follows),
                "collapsing dimensions that are not contiguous",
            )?;
            Ok(source.strides[*real.last().or(group.first()).needed()?])
        };
        let strides = groups.0.iter().map(stride).collect::<Result<_>>()?;
        Ok(MemRef { sizes, strides, ..*source })
    })
}

fn expand_shape(op: &Op) -> Result<Meaning> {
    let expansion = Expansion::of(op)?;
    view_of(op, move |m, source| {
        let sizes = expansion.sizes(m, &source.sizes)?;
        let mut strides = vec![1; sizes.len()];
        for (group, mut stride) in expansion.groups.0.iter().zip(source.strides.iter().copied()) {
            for &at in group.iter().rev() {
                (strides[at], stride) = (stride, stride.wrapping_mul(sizes[at] as i64));
            }
        }
        Ok(MemRef { sizes, strides, ..*source })
    })
}
