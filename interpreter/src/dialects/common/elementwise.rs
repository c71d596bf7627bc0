//! Operations that work on scalars, and on each element of vectors and tensors.

use smallvec::SmallVec;

use crate::code::{Meaning, Slot, step};
use crate::decode::Op;
use crate::halt::{Needed, Result, require};
use crate::machine::Machine;
use crate::numbers::integer::{self, Sign};
use crate::numbers::real;
use crate::{Scalar, Value};

/// Applies `kernel` to the elements of the first `N` operands.
pub fn map<const N: usize>(
    op: &Op,
    kernel: impl Fn([&Scalar; N]) -> Result<Scalar> + Send + Sync + 'static,
) -> Result<Meaning> {
    let ((operands, _), result) = (op.leading::<N>()?, op.result()?);
    step(move |m| {
        let value = apply(m, operands, &kernel)?;
        m.give(result, value)
    })
}

/// Like [`map`], for an operation with two results, or with one struct that has two fields.
pub fn map_to_pair<const N: usize>(
    op: &Op,
    kernel: impl Fn([&Scalar; N]) -> Result<[Scalar; 2]> + Send + Sync + 'static,
) -> Result<Meaning> {
    let (operands, results) = (op.exactly::<N>()?, op.results()?);
    step(move |m| {
        let first = apply(m, operands, &|elements| kernel(elements).map(|[first, _]| first))?;
        let second = apply(m, operands, &|elements| kernel(elements).map(|[_, second]| second))?;
        match results[..] {
            [pair] => m.set(pair, Value::Aggregate(vec![first, second].into())),
            _ => m.set_all(&results, [first, second]),
        }
        Ok(())
    })
}

#[inline]
pub fn apply<const N: usize>(
    machine: &mut Machine,
    operands: [Slot; N],
    kernel: &impl Fn([&Scalar; N]) -> Result<Scalar>,
) -> Result<Value> {
    if let Some(scalars) = scalars(machine, operands) {
        return Ok(kernel(scalars)?.into());
    }
    apply_to_arrays(machine, &operands, &|elements| kernel(std::array::from_fn(|at| elements[at])))
}

/// The operands, if all are scalars.
#[inline]
fn scalars<'m, const N: usize>(machine: &'m Machine, operands: [Slot; N]) -> Option<[&'m Scalar; N]> {
    let scalar = |slot| if let Value::Scalar(scalar) = machine.get(slot) { Some(scalar) } else { None };
    let mut scalars = [scalar(operands[0])?; N];
    for at in 1..N {
        scalars[at] = scalar(operands[at])?;
    }
    Some(scalars)
}

/// A scalar among the operands serves for every element.
fn apply_to_arrays(
    machine: &mut Machine,
    operands: &[Slot],
    kernel: &dyn Fn(&[&Scalar]) -> Result<Scalar>,
) -> Result<Value> {
    let mut arrays =
        operands.iter().map(|&slot| machine.get(slot)).filter(|value| matches!(value, Value::Array(_)));
    let shape = arrays.next().needed()?.shape().to_vec();
    require(arrays.all(|array| array.shape() == shape), "operands of different shapes")?;
    let count = crate::shape::count(&shape);
    machine.reserve(count)?;
    let columns: SmallVec<[_; 3]> =
        operands.iter().map(|&slot| machine.get(slot).elements()).collect::<Result<_>>()?;
    let (mut elements, mut row) = (Vec::with_capacity(count), SmallVec::<[&Scalar; 3]>::new());
    for at in 0..count {
        row.clear();
        row.extend(columns.iter().map(|column| &column[at.min(column.len() - 1)]));
        elements.push(kernel(&row)?);
    }
    Ok(Value::array(shape, elements))
}

pub fn on_integers(op: &Op, operation: integer::Binary) -> Result<Meaning> {
    let integer = op.integer_arithmetic(op.result_type()?)?;
    map(op, move |[a, b]| integer.binary(operation, a, b))
}

pub fn on_floats(op: &Op, operation: real::Binary) -> Result<Meaning> {
    let real = op.real(op.result_type()?)?;
    map(op, move |[a, b]| Ok(real.binary(operation, a, b)))
}

/// Extends or truncates an integer.
pub fn resize(op: &Op, sign: Sign) -> Result<Meaning> {
    let (from, integer) = (op.operand_type(0)?.lane_width()?, op.integer_arithmetic(op.result_type()?)?);
    map(op, move |[operand]| Ok(integer.resize(operand, from, sign)))
}

/// `predicate` is numbered as in `arith.cmpi`.
pub fn compare_integers(op: &Op, predicate: i64) -> Result<Meaning> {
    let integer = op.integer_arithmetic(op.operand_type(0)?)?;
    map(op, move |[a, b]| Ok(integer.compare(predicate, a, b)))
}
