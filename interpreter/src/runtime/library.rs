//! The functions of the C library and of MLIR's runtime libraries that lowerings and tests call.

use smallvec::smallvec;

use super::print;
use crate::halt::{Needed, Result, aborted, require};
use crate::machine::{Machine, Values};
use crate::memory::{Element, Origin};
use crate::numbers::functions::{self, Unary};
use crate::numbers::real::{self, Real};
use crate::{Address, Float, Function, MemRef, Scalar, Signedness, Type, Value, convert, shape};

/// The results of `function`, or none if it is no such function.
pub fn call(machine: &mut Machine, function: &Function, arguments: &[Value]) -> Result<Option<Values>> {
    let name = function.name.rsplit("::").next().unwrap_or_default();
    let name =
        name.strip_prefix("_mlir_ciface_").or(name.strip_prefix("_mlir_memref_to_llvm_")).unwrap_or(name);
    let result = match (name, arguments, &function.results[..]) {
        ("malloc" | "alloc", [size], [Type::Pointer]) | ("aligned_alloc", [_, size], [Type::Pointer]) => {
            let size = number(machine, size)? as usize;
            Scalar::from(machine.allocate(size, Origin::Heap)?)
        }
        ("puts", [pointer], [] | [Type::Integer(..)]) if function.inputs == [Type::Pointer] => {
            let line = c_string(machine, pointer)? + "\n";
            print::text(machine, &line)?;
            return Ok(Some(function.results.iter().map(|_| Scalar::new(1).into()).collect()));
        }
        (_, _, []) => return Ok(procedure(machine, name, &function.inputs, arguments)?.then(Values::new)),
        (_, _, [ty @ Type::Float(format)]) if function.inputs.iter().all(|input| input == ty) => {
            let operands = arguments.iter().map(Value::as_scalar).collect::<Result<Vec<_>>>()?;
            let Some(result) = mathematics(name, *format, &operands) else { return Ok(None) };
            result
        }
        _ => return Ok(None),
    };
    Ok(Some(smallvec![result.into()]))
}

fn number(machine: &mut Machine, value: &Value) -> Result<u64> {
    let scalar = value.as_scalar()?;
    machine.steer(scalar.marks, "an argument").map(|()| scalar.bits() as u64)
}

fn mathematics(name: &str, format: Float, operands: &[&Scalar]) -> Option<Scalar> {
    let name = match format {
        Float::F32 => name.strip_suffix('f')?,
        Float::F64 => name,
        _ => return None,
    };
    let real = Real::strict(format);
    Some(match (name, operands) {
        (_, [x]) => Unary::named(name)?.apply(real, x),
        ("pow", [x, y]) => functions::power(real, x, y),
        ("atan2", [y, x]) => functions::atan2(real, y, x),
        ("fmod", [x, y]) => real.binary(real::REMAINDER, x, y),
        ("copysign", [x, y]) => real.binary(real::Binary::CopySign, x, y),
        ("fma", [a, b, c]) => real.fused_multiply_add(a, b, c),
        _ => return None,
    })
}

/// Calls a function without results. False if there is none of this name.
fn procedure(machine: &mut Machine, name: &str, types: &[Type], arguments: &[Value]) -> Result<bool> {
    match (name, types, arguments) {
        ("abort", [], _) => return Err(aborted("a call of abort")),
        ("free", [Type::Pointer], [pointer]) => free(machine, pointer)?,
        ("memrefCopy", _, [size, from, to]) => copy_memref(machine, size, from, to)?,
        ("printOpen", [], _) => print::text(machine, "( ")?,
        ("printClose", [], _) => print::text(machine, " )")?,
        ("printComma", [], _) => print::text(machine, ", ")?,
        ("printNewline", [], _) => print::text(machine, "\n")?,
        ("printString", [Type::Pointer], [pointer]) => {
            let text = c_string(machine, pointer)?;
            print::text(machine, &text)?;
        }
        _ => {
            if let Some(element) = name.strip_prefix("printMemref").and_then(printed_type) {
                return print_memref(machine, &element, types, arguments);
            }
            let printed = name.strip_prefix("print").and_then(printed_type);
            let (Some(ty), [Value::Scalar(value)]) = (printed, arguments) else { return Ok(false) };
            print::number(machine, &ty, value)?;
        }
    }
    Ok(true)
}

/// The type that the end of a printing function's name stands for.
fn printed_type(suffix: &str) -> Option<Type> {
    Some(match suffix {
        "I8" | "I16" | "I32" | "I64" => Type::int(suffix[1..].parse().ok()?),
        "U64" | "Ind" => Type::Integer(64, Signedness::Unsigned),
        "C32" => Type::Complex(Float::F32),
        "C64" => Type::Complex(Float::F64),
        _ => Type::Float(Float::named(&suffix.to_lowercase())?),
    })
}

fn free(machine: &mut Machine, pointer: &Value) -> Result {
    let address = Address(number(machine, pointer)?);
    require(address == address.start(), "freeing a pointer into the middle of an allocation")?;
    if address.0 == 0 { Ok(()) } else { machine.memory.free(address, Origin::Heap) }
}

fn c_string(machine: &mut Machine, pointer: &Value) -> Result<String> {
    let (address, mut bytes) = (Address(number(machine, pointer)?), Vec::new());
    loop {
        let byte = machine.memory.load(address, bytes.len() as i64, 8)?;
        match number(machine, &byte.into())? {
            0 => break,
            byte => bytes.push(byte as u8),
        }
    }
    machine.spend(bytes.len()).map(|()| String::from_utf8_lossy(&bytes).into_owned())
}

/// The memref whose unranked descriptor `pointer` points to.
fn memref_behind(machine: &mut Machine, pointer: &Value) -> Result<MemRef> {
    let address = Address(number(machine, pointer)?);
    let descriptor = machine.memory.load_value(address, &convert::descriptor_type(None))?;
    convert::described(machine, &descriptor, &Type::Pointer)
}

fn copy_memref(machine: &mut Machine, size: &Value, from: &Value, to: &Value) -> Result {
    let size = shape::size(number(machine, size)? as i64)?;
    let (from, to) = (memref_behind(machine, from)?, memref_behind(machine, to)?);
    machine.spend(shape::count(&from.sizes).saturating_mul(size.div_ceil(64)))?;
    let at = |memref: &MemRef, position: i64| memref.base.plus(position.wrapping_mul(size as i64));
    let mut pairs = from.positions().zip(to.positions());
    pairs.try_for_each(|(source, target)| machine.memory.copy(at(&to, target), at(&from, source), size))
}

fn print_memref(machine: &mut Machine, element: &Type, types: &[Type], arguments: &[Value]) -> Result<bool> {
    let memref = match (types, arguments) {
        ([Type::Tensor(_)], [Value::Array(tensor)]) => {
            machine.buffer_with(types.first().needed()?, tensor)?
        }
        ([Type::MemRef(_)], [memref]) => MemRef::clone(memref.as_memref()?),
        ([Type::Pointer], [pointer]) => memref_behind(machine, pointer)?,
        ([_, Type::Pointer], _) => {
            convert::described(machine, &Value::Aggregate(arguments.to_vec().into()), &Type::Pointer)?
        }
        _ => return Ok(false),
    };
    let contents = machine.read_all(&memref, &Element::of(element))?;
    print::memref_head(machine, &memref)?;
    print::memref_data(machine, element, &contents).map(|()| true)
}
