//! `bufferization`. Going between a tensor and a buffer copies.

use super::{Dialect, builtin, common, memref, tensor};
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Needed, Result, require};
use crate::memory::{Element, Origin};
use crate::{Address, Scalar, shape};

pub const DIALECT: Dialect = Dialect {
    name: "bufferization",
    operations: &[&[
        ("to_buffer to_memref", builtin::cast),
        ("to_tensor", to_tensor),
        ("dealloc_tensor", common::nothing),
        ("alloc_tensor", alloc_tensor),
        ("materialize_in_destination", materialize_in_destination),
        ("clone", clone),
        ("dealloc", dealloc),
    ]],
    left_out: &[],
};

/// Under `restrict`, bufferization makes the buffer the tensor's own. So it must last and stay as it is, unless it
/// is `writable`, and then any later version of the tensor may be put into it, but nothing else.
fn to_tensor(op: &Op) -> Result<Meaning> {
    let (Meaning::Step(copy), [buffer], true) = (builtin::cast(op)?, op.exactly()?, op.flag("restrict"))
    else {
        return builtin::cast(op);
    };
    let (is_writable, element) = (op.flag("writable"), op.operand_type(0)?.element().clone());
    step(move |m| {
        let buffer = m.memref(buffer)?;
        copy(m)?;
        match m.memory.origin(buffer.base).filter(|_| m.options.hands_over_buffers) {
            Some(Origin::Heap | Origin::Global) if is_writable => {
                let lanes = vec![m.unwritten(&element); shape::count(&buffer.sizes)];
                // Another tensor may have another part of the allocation.
                m.memory.set_lent(buffer.base, false);
                m.write_all(&buffer, &Element::of(&element), &lanes)?;
                m.memory.set_lent(buffer.base, true);
            }
            Some(_) => m.memory.make_constant(buffer.base),
            None => {}
        }
        Ok(())
    })
}

fn alloc_tensor(op: &Op) -> Result<Meaning> {
    let has_copy = op.segments()?.get(1).is_some_and(|copy| !copy.is_empty());
    if has_copy { common::identity(op) } else { tensor::empty(op) }
}

fn materialize_in_destination(op: &Op) -> Result<Meaning> {
    let ([source, target], Ok(result)) = (op.exactly()?, op.result()) else {
        return memref::tensor_store(op);
    };
    step(move |m| {
        require(m.get(source).shape() == m.get(target).shape(), "a copy between different shapes")?;
        m.assign(&[result], &[source]);
        Ok(())
    })
}

fn clone(op: &Op) -> Result<Meaning> {
    let ([source], ty, result) = (op.exactly()?, op.result_type()?.clone(), op.result()?);
    let element = Element::of(ty.element());
    step(move |m| {
        let source = m.memref(source)?;
        common::shapes::check_sizes(&source.sizes, &ty)?;
        let contents = m.read_all(&source, &element)?;
        let copy = m.buffer_with(&ty, &contents)?;
        m.give(result, copy)
    })
}

/// Frees each allocation once that is owned and not retained. A result says whether a retained one is owned.
fn dealloc(op: &Op) -> Result<Meaning> {
    let groups: Vec<_> = op.segments()?.into_iter().map(<[_]>::to_vec).collect();
    let ([buffers, conditions, retained], results) =
        (<[_; 3]>::try_from(groups).ok().needed()?, op.results()?);
    step(move |m| {
        let mut owned: Vec<Address> = Vec::new();
        for (&buffer, &condition) in buffers.iter().zip(&conditions) {
            if m.condition(condition)? && !owned.contains(&m.memref(buffer)?.base.start()) {
                owned.push(m.memref(buffer)?.base.start());
            }
        }
        let kept =
            retained.iter().map(|&buffer| Ok(m.memref(buffer)?.base.start())).collect::<Result<Vec<_>>>()?;
        m.set_all(&results, kept.iter().map(|start| Scalar::boolean(owned.contains(start)).into()));
        owned
            .iter()
            .filter(|start| !kept.contains(start))
            .try_for_each(|&start| m.memory.free(start, Origin::Heap))
    })
}
