//! Globals, which get their memory when they are first used.

use std::collections::BTreeMap;

use ir::OpId;

use crate::attributes::constant::Constant;
use crate::code::Body;
use crate::decode::Context;
use crate::halt::{Needed, Result, unsupported};
use crate::machine::{Machine, Values};
use crate::memory::{Element, Origin};
use crate::{Address, Array, MemRef, Scalar, Type, attributes, shape};

/// A `memref.global` or an `llvm.mlir.global`.
pub struct Global {
    name: String,
    ty: Type,
    initial: Initial,
    is_constant: bool,
}

enum Initial {
    Unwritten,
    Constant(Constant),
    Computed(Body),
}

impl Global {
    pub fn decode(context: &Context, name: &str, op: OpId) -> Result<Self> {
        let attribute = |names: [&str; 2]| names.into_iter().find_map(|name| context.attribute(op, name));
        let ty = context.ty(attribute(["type", "global_type"]).needed()?);
        let region = context.module[op].regions.first().filter(|region| !region.blocks.is_empty());
        let initial = match (attribute(["initial_value", "value"]).filter(|text| !text.is_empty()), region) {
            (Some(text), _) => Initial::Constant(match attributes::string(text) {
                Some(bytes) => {
                    let written = bytes.iter().map(|&byte| Scalar::new(byte.into())).collect();
                    Constant { element: Type::int(8), shape: vec![bytes.len()], written }
                }
                None => Constant::parse(text, &context.aliases)?,
            }),
            (None, Some(region)) => Initial::Computed(context.body(op, region)?),
            (None, None) => Initial::Unwritten,
        };
        if ty.shaped().is_some_and(|shaped| shaped.layout.is_some()) || matches!(ty, Type::Unsupported(_)) {
            return Err(unsupported(format!("a global of the type {ty}")));
        }
        Ok(Self { name: name.into(), ty, initial, is_constant: context.attribute(op, "constant").is_some() })
    }

    /// The type of its elements and how many it has. A struct counts as bytes.
    fn elements(&self) -> Result<(Type, usize)> {
        let (mut element, mut count) = match &self.ty {
            Type::MemRef(shaped) => (&shaped.element, shape::count(&self.ty.shape()?)),
            other => (other, 1),
        };
        while let Type::Array(length, inner) = element {
            (element, count) = (inner, count.saturating_mul(*length));
        }
        Ok(match (element, &self.initial) {
            (Type::Struct { .. }, Initial::Constant(constant)) => (constant.element.clone(), count),
            (Type::Struct { .. }, _) => (Type::int(8), count.saturating_mul(element.size())),
            _ => (element.clone(), count),
        })
    }
}

/// Where the program's global of this index is.
pub fn address(machine: &mut Machine, index: usize) -> Result<Address> {
    if let Some((address, _)) = &machine.globals[index] {
        return Ok(*address);
    }
    let global = machine.program.globals[index].as_ref().map_err(Clone::clone)?;
    let (element, count) = global.elements()?;
    let element = Element::of(&element);
    let address = machine.allocate(count.saturating_mul(element.size), Origin::Global)?;
    // Its initializer may take its address.
    machine.globals[index] = Some((address, Vec::new()));
    let whole = MemRef::contiguous(address, vec![count]);
    // It was initialized before any parallel loop began.
    machine.atomically(|machine, _| {
        match &global.initial {
            Initial::Unwritten => {}
            Initial::Constant(constant) => {
                machine.reserve(count.saturating_mul(element.lanes()))?;
                let lanes: Vec<_> =
                    constant.written.iter().cycle().take(count * element.lanes()).cloned().collect();
                machine.write_all(&whole, &element, &lanes)?;
            }
            Initial::Computed(body) => {
                let value = machine.call_body(body, Values::new())?.pop().needed()?;
                machine.memory.store_value(address, &global.ty, &value)?;
            }
        }
        match global.is_constant {
            true => machine.memory.make_constant(address),
            false => machine.globals[index] = Some((address, machine.read_all(&whole, &element)?.elements)),
        }
        Ok(address)
    })
}

/// What each global holds that no longer holds what it did at first.
pub fn changed(machine: &Machine) -> BTreeMap<String, Array> {
    let contents = |(global, used): (&Result<Global>, &Option<(Address, Vec<Scalar>)>)| {
        let (global, (address, initial)) =
            (global.as_ref().ok().filter(|global| !global.is_constant)?, used.as_ref()?);
        let (element, count) = global.elements().ok()?;
        let elements = machine.memory.read(&MemRef::contiguous(*address, vec![count]), &element)?.elements;
        (elements != *initial).then(|| (global.name.clone(), Array { shape: vec![elements.len()], elements }))
    };
    machine.program.globals.iter().zip(&machine.globals).filter_map(contents).collect()
}
