//! Pointers, loads and stores, with the intrinsics for them.

use crate::code::{Meaning, Slot, step};
use crate::decode::{Mixed, Op, Symbol};
use crate::dialects::common::{atomics, elementwise};
use crate::dialects::{Operations, common, func};
use crate::halt::{Needed, Result, expect, malformed, require};
use crate::machine::Machine;
use crate::memory::Origin;
use crate::numbers::combine::Combiner;
use crate::runtime::globals;
use crate::{Address, Marks, Scalar, Type, Value, attributes};

pub const OPERATIONS: Operations = &[
    ("mlir.global", common::declaration),
    ("mlir.addressof", addressof),
    ("alloca", alloca),
    ("getelementptr", getelementptr),
    ("load", load),
    ("store", store),
    ("fence", common::nothing),
    ("atomicrmw", atomicrmw),
    ("cmpxchg", cmpxchg),
    ("intr.stacksave", stacksave),
    ("intr.stackrestore", stackrestore),
    ("intr.memcpy intr.memmove", memcpy),
    ("intr.memset", memset),
    ("intr.masked.load intr.masked.gather intr.masked.expandload", masked_load),
    ("intr.masked.store intr.masked.scatter intr.masked.compressstore", masked_store),
];

/// In the indices of a `getelementptr`, it stands for the next operand.
const DYNAMIC_INDEX: i64 = i32::MIN as i64;
const ATOMIC_KINDS: &str = "xchg add sub and nand or xor smax smin umax umin fadd fsub fmax fmin \
                            uinc_wrap udec_wrap usub_cond usub_sat fmaximum fminimum";

/// The type that `elem_type` names or, with the typed pointers of version 16, that `pointer` points to.
fn pointee(op: &Op, pointer: Option<&ir::ValueId>) -> Result<Type> {
    let context = op.context();
    let typed = || attributes::items(attributes::inside(&context.module[*pointer?].ty)?).first().copied();
    let ty = context.ty(op.attribute("elem_type").or_else(typed).needed()?);
    expect(!matches!(ty, Type::Unsupported(_))).map(|()| ty)
}

fn addressof(op: &Op) -> Result<Meaning> {
    let (symbol, result) = (op.symbol(op.attribute("global_name").needed()?)?, op.result()?);
    step(move |m| {
        let pointer = match symbol {
            Symbol::Function(function) => func::pointer_to(function),
            Symbol::Global(global) => globals::address(m, global)?.into(),
            Symbol::Other(_) => return Err(malformed()),
        };
        m.give(result, pointer)
    })
}

fn alloca(op: &Op) -> Result<Meaning> {
    let ([count], size, result) =
        (op.exactly()?, pointee(op, op.operation().results.first())?.size(), op.result()?);
    step(move |m| {
        let count = m.decisive(count, "a size")? as usize;
        let address = m.allocate(count.saturating_mul(size), Origin::Stack)?;
        m.give(result, Scalar::from(address))
    })
}

/// Its flags are ignored: a pointer out of bounds is found when it is used.
fn getelementptr(op: &Op) -> Result<Meaning> {
    let (([base], operands), result) = (op.leading()?, op.result()?);
    let fixed = op
        .integers("rawConstantIndices")?
        .into_iter()
        .map(|index| Some(index).filter(|&index| index != DYNAMIC_INDEX));
    let indices = Mixed::new(fixed.collect(), &mut &operands[..])?;
    // The first index steps over whole pointees, as in an array of them.
    let array = Type::Array(0, pointee(op, op.operation().operands.first())?.into());
    let (mut ty, mut offset, mut scales) = (&array, 0i64, Vec::new());
    for &index in &indices.fixed {
        match index {
            Some(index) => offset = offset.wrapping_add(ty.field_offset(index as usize) as i64),
            None => scales.push(ty.field_offset(1) as i64),
        }
        ty = ty.field(index.unwrap_or(0) as usize).needed()?;
    }
    step(move |m| {
        let mut pointer = m.get(base).clone();
        pointer.update(&mut |pointer| *pointer = moved(pointer, offset));
        m.set(result, pointer);
        for (&index, &scale) in operands.iter().zip(&scales) {
            let pointer = elementwise::apply(m, [result, index], &|[pointer, by]| {
                Ok(moved(pointer, (by.signed(index.width.into()) as i64).wrapping_mul(scale))
                    .marked(by.marks))
            })?;
            m.set(result, pointer);
        }
        Ok(())
    })
}

/// Only our layout of memory says what a pointer meets that strays far from its allocation.
fn moved(pointer: &Scalar, bytes: i64) -> Scalar {
    let from = Address(pointer.bits() as u64);
    let to = from.plus(bytes);
    Scalar::from(to).marked(pointer.marks | Marks::DISPUTED.when(to.start() != from.start()))
}

fn load(op: &Op) -> Result<Meaning> {
    let ([pointer], ty, result) = (op.exactly()?, op.result_type()?.clone(), op.result()?);
    let size = ty.size();
    step(move |m| {
        let address = m.pointer(pointer)?;
        m.reserve(size / 8)?;
        let value = m.memory.load_value(address, &ty)?;
        m.give(result, value)
    })
}

fn store(op: &Op) -> Result<Meaning> {
    let ([value, pointer], ty) = (op.exactly()?, op.operand_type(0)?.clone());
    let size = ty.size();
    step(move |m| {
        let (address, value) = (m.pointer(pointer)?, m.get(value).clone());
        m.spend(size / 8)?;
        m.memory.store_value(address, &ty, &value)
    })
}

fn atomicrmw(op: &Op) -> Result<Meaning> {
    let ([pointer, operand], ty, result) = (op.exactly()?, op.result_type()?, op.result()?);
    let kind = ATOMIC_KINDS.split_whitespace().nth(op.natural("bin_op")?).needed()?;
    let (combiner, width) = (Combiner::named(kind, ty)?, ty.width().needed()?);
    step(move |m| {
        let (address, operand) = (m.pointer(pointer)?, m.scalar(operand)?.clone());
        let old = atomics::update(m, address, width, combiner, &operand)?;
        m.give(result, old)
    })
}

fn cmpxchg(op: &Op) -> Result<Meaning> {
    let ([pointer, expected, new], width, result) =
        (op.exactly()?, op.operand_type(1)?.lane_width()?, op.result()?);
    step(move |m| {
        let (address, expected, new) =
            (m.pointer(pointer)?, m.scalar(expected)?.clone(), m.scalar(new)?.clone());
        m.atomically(|m, order| {
            let old = m.memory.load(address, 0, width)?.marked(order);
            m.steered |= (old.marks | expected.marks) - Marks::UNDEFINED;
            let is_equal = old.same_bits(&expected);
            if is_equal {
                m.memory.store(address, 0, width, &new)?;
            }
            m.give(result, Value::Aggregate(vec![old.into(), Scalar::boolean(is_equal).into()].into()))
        })
    })
}

fn stacksave(op: &Op) -> Result<Meaning> {
    let result = op.result()?;
    step(move |m| m.give(result, Scalar::index(m.stack_height() as i64)))
}

fn stackrestore(op: &Op) -> Result<Meaning> {
    let [height] = op.exactly()?;
    step(move |m| {
        let height = m.pointer(height)?.0 as usize;
        m.cut_stack(height)
    })
}

fn memcpy(op: &Op) -> Result<Meaning> {
    let (([to, from, size], _), may_overlap) = (op.leading()?, op.short_name() == "memmove");
    step(move |m| {
        let (to, from, size) = (m.pointer(to)?, m.pointer(from)?, m.decisive(size, "a size")?);
        let is_apart = to == from || to.start() != from.start() || to.0.abs_diff(from.0) >= size;
        require(may_overlap || is_apart, "a copy between buffers that overlap")?;
        m.memory.copy(to, from, size as usize)?;
        m.spend(size as usize / 64)
    })
}

fn memset(op: &Op) -> Result<Meaning> {
    let ([to, byte, size], _) = op.leading()?;
    step(move |m| {
        let (to, byte, size) = (m.pointer(to)?, m.scalar(byte)?.clone(), m.decisive(size, "a size")?);
        (0..size).try_for_each(|at| m.memory.store(to, at as i64, 8, &byte))?;
        m.spend(size as usize)
    })
}

/// Where the lanes of a masked load or store lie.
struct Masked {
    /// One pointer, or one for each lane.
    pointers: Slot,
    mask: Slot,
    width: u32,
    size: i64,
    is_packed: bool,
}

impl Masked {
    fn of(op: &Op, pointers: Slot, mask: Slot, vector: &Type) -> Result<Self> {
        let is_packed = matches!(op.short_name(), "expandload" | "compressstore");
        Ok(Self { pointers, mask, width: vector.lane_width()?, size: vector.lane().size() as i64, is_packed })
    }

    /// Each lane that is on, and its address.
    fn lanes(&self, machine: &mut Machine) -> Result<Vec<(usize, Address)>> {
        let (mask, pointers) = (machine.mask(self.mask)?, machine.get(self.pointers).clone());
        machine.spend(mask.len())?;
        let address = |(before, lane): (usize, usize)| {
            let pointer = match &pointers {
                Value::Scalar(first) => {
                    moved(first, self.size * if self.is_packed { before } else { lane } as i64)
                }
                each => each.elements()?.get(lane).needed()?.clone(),
            };
            machine.steer(pointer.marks, "a pointer").map(|()| (lane, Address(pointer.bits() as u64)))
        };
        (0..mask.len()).filter(|&lane| mask[lane]).enumerate().map(address).collect()
    }
}

fn masked_load(op: &Op) -> Result<Meaning> {
    let (([pointers, mask], passthru), shape, result) =
        (op.leading()?, op.result_type()?.shape()?, op.result()?);
    let access = Masked::of(op, pointers, mask, op.result_type()?)?;
    step(move |m| {
        let mut vector = match passthru.first() {
            Some(&passthru) => m.take_array(passthru)?,
            None => m.splat(shape.clone(), Scalar::poison())?,
        };
        for (lane, address) in access.lanes(m)? {
            *vector.elements.get_mut(lane).needed()? = m.memory.load(address, 0, access.width)?;
        }
        m.give(result, vector)
    })
}

fn masked_store(op: &Op) -> Result<Meaning> {
    let [vector, pointers, mask] = op.exactly()?;
    let access = Masked::of(op, pointers, mask, op.operand_type(0)?)?;
    step(move |m| {
        let (vector, lanes) = (m.array(vector)?, access.lanes(m)?);
        lanes.into_iter().try_for_each(|(lane, at)| {
            m.memory.store(at, 0, access.width, vector.elements.get(lane).needed()?)
        })
    })
}
