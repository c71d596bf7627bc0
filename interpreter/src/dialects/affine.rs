//! `affine`

use super::common::atomics;
use super::common::loops::{self, Counter, Grid};
use super::{Dialect, common, vector};
use crate::attributes::affine::{Map, Set};
use crate::code::{Meaning, Slot, step};
use crate::decode::{Mixed, Op};
use crate::halt::{Needed, Result, expect, require};
use crate::machine::Machine;
use crate::memory::Element;
use crate::shape::Indices;
use crate::{Marks, Scalar, Value};

pub const DIALECT: Dialect = Dialect {
    name: "affine",
    operations: &[&[
        ("yield", common::yields),
        ("prefetch", common::nothing),
        ("apply min", |op| apply(op, Ord::min)),
        ("max", |op| apply(op, Ord::max)),
        ("load", load),
        ("store", store),
        ("vector_load", vector_load),
        ("vector_store", vector_store),
        ("if", r#if),
        ("for", r#for),
        ("parallel", parallel),
        ("linearize_index", linearize_index),
        ("delinearize_index", delinearize_index),
    ]],
    left_out: &[("dma_start dma_wait", "no CPU lowering has them")],
};

/// A map with its operands.
struct Applied {
    map: Map,
    operands: Vec<Slot>,
}

impl Applied {
    /// Takes the operands of `map` from the front of `operands`.
    fn new(map: Map, operands: &mut &[Slot]) -> Result<Self> {
        Ok(Self { operands: operands.split_off(..map.inputs()).needed()?.to_vec(), map })
    }

    /// The attribute `map` of `op`, whose operands come after the first `N`.
    fn after<const N: usize>(op: &Op) -> Result<([Slot; N], Self)> {
        let (leading, operands) = op.leading()?;
        Ok((leading, Self::new(op.map("map")?, &mut &operands[..])?))
    }

    #[inline]
    fn on(&self, machine: &mut Machine, inputs: &[i64]) -> Result<Indices> {
        let mut wrapped = false;
        let results = self.map.evaluate(inputs, &mut wrapped);
        machine.steered |= Marks::WRAPPED.when(wrapped);
        results
    }

    /// The results, which decide where the run goes.
    #[inline]
    fn results(&self, machine: &mut Machine) -> Result<Indices> {
        let inputs = machine.indices(&self.operands)?;
        self.on(machine, &inputs)
    }
}

fn apply(op: &Op, pick: fn(i64, i64) -> i64) -> Result<Meaning> {
    let (([], applied), result) = (Applied::after(op)?, op.result()?);
    step(move |m| {
        let (inputs, marks) = m.integers(&applied.operands)?;
        let value = applied.on(m, &inputs)?.into_iter().reduce(pick).needed()?;
        m.give(result, Scalar::index(value).marked(marks))
    })
}

fn load(op: &Op) -> Result<Meaning> {
    let (([buffer], applied), element, result) =
        (Applied::after(op)?, Element::of(op.result_type()?), op.result()?);
    step(move |m| {
        let indices = applied.results(m)?;
        let value = m.load(buffer, &indices, &element)?;
        m.give(result, value)
    })
}

fn store(op: &Op) -> Result<Meaning> {
    let (([value, buffer], applied), element) = (Applied::after(op)?, Element::of(op.operand_type(0)?));
    step(move |m| {
        let indices = applied.results(m)?;
        m.store(buffer, &indices, &element, value)
    })
}

fn vector_load(op: &Op) -> Result<Meaning> {
    let (([buffer], applied), result) = (Applied::after(op)?, op.result()?);
    let block = vector::Contiguous::new(op.operand_type(0)?, op.result_type()?)?;
    step(move |m| {
        let indices = applied.results(m)?;
        let value = block.load(m, buffer, &indices)?;
        m.give(result, value)
    })
}

fn vector_store(op: &Op) -> Result<Meaning> {
    let ([value, buffer], applied) = Applied::after(op)?;
    let block = vector::Contiguous::new(op.operand_type(1)?, op.operand_type(0)?)?;
    step(move |m| {
        let indices = applied.results(m)?;
        block.store(m, buffer, &indices, value)
    })
}

fn r#if(op: &Op) -> Result<Meaning> {
    let set = Set::parse(op.attribute("condition").needed()?).needed()?;
    let applied = Applied::new(set.map.clone(), &mut op.operands())?;
    let (then, otherwise, results) = (op.region(0)?, op.region(1)?, op.results()?);
    step(move |m| {
        let region = if set.admits(&applied.results(m)?) { &then } else { &otherwise };
        m.run_into(region, &results)
    })
}

fn r#for(op: &Op) -> Result<Meaning> {
    let mut rest = op.operands();
    let lower = Applied::new(op.map("lowerBoundMap|lower_bound")?, &mut rest)?;
    let upper = Applied::new(op.map("upperBoundMap|upper_bound")?, &mut rest)?;
    let (stride, initial, body, results) = (op.integer("step")?, rest.to_vec(), op.region(0)?, op.results()?);
    step(move |m| {
        let lower = lower.results(m)?.into_iter().max().needed()?.into();
        let upper = upper.results(m)?.into_iter().min().needed()?.into();
        loops::count(
            m,
            Counter { lower, upper, step: stride.into(), largest: i64::MAX.into() },
            &body,
            &initial,
            &results,
        )
    })
}

/// What `pick` makes of each group of `values`.
fn by_groups(mut values: &[i64], groups: &[usize], pick: fn(i64, i64) -> i64) -> Result<Indices> {
    groups
        .iter()
        .map(|&size| values.split_off(..size).and_then(|group| group.iter().copied().reduce(pick)).needed())
        .collect()
}

fn parallel(op: &Op) -> Result<Meaning> {
    let mut rest = op.operands();
    let (lower, lower_groups) =
        (Applied::new(op.map("lowerBoundsMap")?, &mut rest)?, op.naturals("lowerBoundsGroups")?);
    let (upper, upper_groups) =
        (Applied::new(op.map("upperBoundsMap")?, &mut rest)?, op.naturals("upperBoundsGroups")?);
    let (steps, body, results) = (Indices::from(op.integers("steps")?), op.region(0)?, op.results()?);
    let kinds = op.integers("reductions")?.into_iter().zip(op.result_types()?);
    let combiners = kinds.map(|(kind, ty)| atomics::combiner(op, kind, &ty)).collect::<Result<Vec<_>>>()?;
    step(move |m| {
        let lower = by_groups(&lower.results(m)?, &lower_groups, Ord::max)?;
        let upper = by_groups(&upper.results(m)?, &upper_groups, Ord::min)?;
        let mut totals: Vec<_> = combiners.iter().map(|combiner| combiner.identity()).collect();
        Grid::new(lower, &upper, steps.clone())?.for_each(m, body.arguments()?, |m| {
            for ((total, combiner), &yielded) in totals.iter_mut().zip(&combiners).zip(m.run(&body)?) {
                *total = combiner.apply(total, m.scalar(yielded)?)?.marked(combiner.in_any_order());
            }
            Ok(())
        })?;
        m.set_all(&results, totals.into_iter().map(Value::from));
        Ok(())
    })
}

/// The basis of an operation with `count` indices, whose dynamic parts are `operands`.
struct Basis {
    sizes: Mixed,
    has_outer_bound: bool,
}

impl Basis {
    fn of(op: &Op, mut operands: &[Slot], count: usize) -> Result<Self> {
        let sizes = match op.attribute("static_basis") {
            Some(_) => op.mixed("static_basis", &mut operands)?,
            None => Mixed::new(vec![None; operands.len()], &mut operands)?,
        };
        expect(count > 0 && [count, count - 1].contains(&sizes.fixed.len()))?;
        Ok(Self { has_outer_bound: sizes.fixed.len() == count, sizes })
    }

    /// The outer bound, the other sizes, and the marks of all.
    fn read(&self, machine: &Machine) -> Result<(Option<i64>, Indices, Marks)> {
        let (values, marks) = machine.integers(&self.sizes.operands)?;
        let mut sizes = self.sizes.with(&values);
        require(sizes.iter().all(|&size| size > 0), "a basis that is not positive")?;
        Ok((self.has_outer_bound.then(|| sizes.remove(0)), sizes, marks))
    }
}

fn linearize_index(op: &Op) -> Result<Meaning> {
    let [indices, basis] = op.segments()?[..] else { return Err(crate::halt::malformed()) };
    let (basis, indices) = (Basis::of(op, basis, indices.len())?, indices.to_vec());
    let (is_disjoint, result) = (op.flag("disjoint"), op.result()?);
    step(move |m| {
        let ((indices, marks), (outer, sizes, basis_marks)) = (m.integers(&indices)?, basis.read(m)?);
        let bounds = [outer.unwrap_or(i64::MAX)].into_iter().chain(sizes.iter().copied());
        let is_inside = indices.iter().zip(bounds).all(|(index, bound)| (0..bound).contains(index));
        let pairs = indices[1..].iter().zip(&sizes);
        let linear = pairs
            .into_iter()
            .try_fold(indices[0], |sum, (&index, &size)| sum.checked_mul(size)?.checked_add(index));
        let linear = linear.filter(|_| is_inside || !is_disjoint).map_or_else(Scalar::poison, Scalar::index);
        m.give(result, linear.marked(marks | basis_marks))
    })
}

/// Rewrites take the outer bound for a promise, so an index beyond it gives poison.
fn delinearize_index(op: &Op) -> Result<Meaning> {
    let (([linear], basis), results) = (op.leading()?, op.results()?);
    let basis = Basis::of(op, &basis, results.len())?;
    step(move |m| {
        let ((linear, marks), (outer, sizes, basis_marks)) = (m.integers(&[linear])?, basis.read(m)?);
        m.dispute_if(linear[0] < 0);
        let (mut rest, mut indices) = (linear[0], Indices::new());
        for &size in sizes.iter().rev() {
            indices.push(rest.rem_euclid(size));
            rest = rest.div_euclid(size);
        }
        indices.push(rest);
        let product = sizes.iter().try_fold(1i64, |product, &size| product.checked_mul(size));
        m.dispute_if(product.and_then(|product| product.checked_mul(outer.unwrap_or(1))).is_none());
        let is_poison = product.is_none() || outer.is_some_and(|bound| !(0..bound).contains(&rest));
        let marks = marks | basis_marks | Marks::POISON.when(is_poison);
        m.set_all(&results, indices.into_iter().rev().map(|index| Scalar::index(index).marked(marks).into()));
        Ok(())
    })
}
