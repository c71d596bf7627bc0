//! Calls and operations of unknown meaning, as events whose results are made up in a way that can be repeated.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::halt::{Needed, Result, unsupported};
use crate::machine::{Machine, Values};
use crate::memory::{Element, Origin};
use crate::{Event, Function, Marks, Scalar, Type, Value};

/// The size of each dynamic dimension of a result.
const DYNAMIC_SIZE: usize = 4;

/// Makes up values from all that has been hashed.
struct Inventor(DefaultHasher);

impl Inventor {
    fn new(from: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        from.hash(&mut hasher);
        Self(hasher)
    }

    /// Half of the integers are small, so that they can serve as indices and bounds.
    fn scalar(&mut self, ty: &Type) -> Scalar {
        self.0.write_u8(0);
        let random = self.0.finish();
        let float = |bits: u64| f64::from(bits as i8) / 4.0;
        match ty {
            Type::Float(format) => Scalar::new(format.from_f64(float(random))),
            Type::Complex(format) => {
                Scalar::complex(*format, format.from_f64(float(random)), format.from_f64(float(random >> 8)))
            }
            Type::Integer(..) | Type::Index if random >> 63 == 0 => {
                Scalar::int((random % 4).into(), ty.width().unwrap_or(0))
            }
            _ => Scalar::int(random.rotate_left(8).into(), ty.width().unwrap_or(0)),
        }
    }

    fn value(&mut self, machine: &mut Machine, ty: &Type) -> Result<Value> {
        if let Some(count) = ty.field_count() {
            machine.reserve(count)?;
            let fields = (0..count).map(|at| self.value(machine, ty.field(at).needed()?));
            return Ok(Value::Aggregate(fields.collect::<Result<Vec<_>>>()?.into()));
        }
        let Some(shaped) = ty.shaped() else {
            return match ty {
                Type::Pointer | Type::Unsupported(_) => {
                    Err(unsupported(format!("an unknown result of type {ty}")))
                }
                _ => Ok(self.scalar(ty).into()),
            };
        };
        let sizes =
            shaped.sizes.as_deref().unwrap_or(&[None]).iter().map(|size| size.unwrap_or(DYNAMIC_SIZE));
        let mut array = machine.splat(sizes.chain(shaped.element.shape()?).collect(), Scalar::new(0))?;
        array.elements.fill_with(|| self.scalar(ty.lane()));
        Ok(if let Type::MemRef(_) = ty { machine.buffer_with(ty, &array)?.into() } else { array.into() })
    }
}

/// The values as an event shows them, and how many bytes that takes.
fn snapshot(machine: &mut Machine, types: &[Type], values: &[Value]) -> Result<(Vec<(Type, Value)>, usize)> {
    let (mut seen, mut bytes) = (Vec::new(), 0);
    for (ty, value) in types.iter().zip(values) {
        let value = match value {
            Value::MemRef(memref) => machine.read_all(memref, &Element::of(ty.element()))?.into(),
            _ if *ty == Type::Pointer => value.clone().marked(Marks::ADDRESS),
            _ => value.clone(),
        };
        value.for_each_scalar(&mut |_| bytes += size_of::<Scalar>());
        seen.push((ty.clone(), value));
    }
    Ok((seen, bytes))
}

/// The results, and what it writes to its buffers, depend only on how often it was called before.
pub fn call(machine: &mut Machine, function: &Function, arguments: &[Value]) -> Result<Values> {
    let name = &function.name;
    if !machine.options.opaque_calls {
        return Err(unsupported(format!("a call of @{name}, which has no body")));
    }
    let (seen, bytes) = snapshot(machine, &function.inputs, arguments)?;
    let count = machine.world.calls.entry(name.clone()).or_default();
    *count += 1;
    let mut inventor = Inventor::new((machine.options.seed, name, *count));
    let results = function.results.iter().map(|ty| inventor.value(machine, ty)).collect();
    for (argument, (ty, contents)) in arguments.iter().zip(&seen) {
        if let Value::MemRef(memref) = argument
            && machine.memory.origin(memref.base) != Some(Origin::Constant)
        {
            let lanes: Vec<_> = contents.elements()?.iter().map(|_| inventor.scalar(ty.lane())).collect();
            machine.write_all(memref, &Element::of(ty.element()), &lanes)?;
        }
    }
    machine.record(Event::Call { name: name.clone(), arguments: seen }, bytes)?;
    results
}

/// An operation that is not in the table. Its results depend only on its attributes and operands.
pub fn operation(op: &Op) -> Result<Meaning> {
    let unknown = || unsupported("an operation that the interpreter does not know");
    let (operation, module) = (op.operation(), op.context().module);
    let ends_block = module[operation.parent.needed()?]
        .ops
        .last()
        .is_some_and(|&last| std::ptr::eq(&module[last], operation));
    if !operation.regions.is_empty() || ends_block {
        return Err(unknown());
    }
    let written =
        |entry: &ir::Attribute| format!("{} = {}", entry.name, op.context().aliases.expand(&entry.value));
    let attributes = operation.all_attributes().map(written).collect::<Vec<_>>().join(", ");
    let (name, operands, results) = (op.name().to_owned(), op.operands().to_vec(), op.results()?);
    let (operand_types, result_types) = (op.operand_types()?, op.result_types()?);
    step(move |m| {
        if !m.options.opaque_operations.contains(&name) {
            return Err(unknown());
        }
        let values = m.take_all(&operands);
        let (seen, bytes) = snapshot(m, &operand_types, &values)?;
        let (mut inventor, mut marks) = (Inventor::new((m.options.seed, &name, &attributes)), Marks::empty());
        for (_, value) in &seen {
            value.for_each_scalar(&mut |scalar| {
                scalar.bits().hash(&mut inventor.0);
                marks |= scalar.marks;
            });
        }
        // Operands that are only one of the legal choices give results that no tolerance relates.
        m.steered |= (marks - Marks::UNDEFINED).when(!results.is_empty());
        for (&result, ty) in results.iter().zip(&result_types) {
            let value = inventor.value(m, ty)?;
            m.set(result, value.marked(marks));
        }
        let event = Event::Operation { name: name.clone(), attributes: attributes.clone(), operands: seen };
        m.record(event, bytes + attributes.len())
    })
}
