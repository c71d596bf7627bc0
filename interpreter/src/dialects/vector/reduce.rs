//! Reductions and products. Rewrites reorder those of floats, so their results are marked.

use super::Mask;
use crate::attributes::affine::Map;
use crate::code::{Meaning, step};
use crate::decode::Op;
use crate::dialects::Operations;
use crate::halt::{Needed, Result, expect};
use crate::numbers::combine::Combiner;
use crate::numbers::integer::{Integer, Sign};
use crate::numbers::real::{self, Real};
use crate::{Scalar, Type, Value, shape};

pub const OPERATIONS: Operations = &[
    ("reduction", reduction),
    ("multi_reduction", multi_reduction),
    ("scan", scan),
    ("outerproduct", outerproduct),
    ("contract", contract),
];

fn combiner(op: &Op) -> Result<Combiner> {
    op.combiner(op.word("kind").unwrap_or("add"))
}

fn reduction(op: &Op) -> Result<Meaning> {
    let (([vector], initial), combiner, mask, result) =
        (op.leading()?, combiner(op)?, Mask::around(op)?, op.result()?);
    step(move |m| {
        let (vector, mask) = (m.array(vector)?, mask.read(m)?);
        m.spend(vector.elements.len())?;
        let mut total =
            initial.first().map_or_else(|| Ok(combiner.identity()), |&initial| m.scalar(initial).cloned())?;
        for (_, lane) in vector.elements.iter().enumerate().filter(|(at, _)| mask.is_on(*at)) {
            total = combiner.apply(&total, lane)?;
        }
        m.give(result, total.marked(combiner.in_any_order()))
    })
}

/// For each dimension of a space of this rank, how far a step along it moves in an operand that has `dimensions`.
fn strides_along(rank: usize, dimensions: &[usize], shape: &[usize]) -> Result<Vec<i64>> {
    expect(dimensions.len() == shape.len())?;
    let mut strides = vec![0; rank];
    for (&dimension, stride) in dimensions.iter().zip(shape::strides(shape)) {
        *strides.get_mut(dimension).needed()? += stride;
    }
    Ok(strides)
}

fn multi_reduction(op: &Op) -> Result<Meaning> {
    let ([source, initial], combiner, mask, result) =
        (op.exactly()?, combiner(op)?, Mask::around(op)?, op.result()?);
    let (sizes, reduced, ty) =
        (op.operand_type(0)?.shape()?, op.naturals("reduction_dims")?, op.result_type()?.clone());
    let kept: Vec<_> = (0..sizes.len()).filter(|dimension| !reduced.contains(dimension)).collect();
    let strides = strides_along(sizes.len(), &kept, &shape::permuted(&sizes, &kept)?)?;
    step(move |m| {
        let (source, mask, mut totals) =
            (m.array(source)?, mask.read(m)?, m.get(initial).elements()?.to_vec());
        m.spend(source.elements.len())?;
        let lanes = source.elements.iter().zip(shape::positions(0, &sizes, &strides)).enumerate();
        for (_, (lane, at)) in lanes.filter(|(lane, _)| mask.is_on(*lane)) {
            let total = totals.get_mut(at as usize).needed()?;
            *total = combiner.apply(total, lane)?;
        }
        m.give(result, Value::of_lanes(&ty, totals)?.marked(combiner.in_any_order()))
    })
}

/// An inclusive scan ignores the initial value. The second result is the last slice of the first.
fn scan(op: &Op) -> Result<Meaning> {
    let ([source, initial], combiner, results) = (op.exactly()?, combiner(op)?, op.results()?);
    let (sizes, dimension, is_inclusive) =
        (op.operand_type(0)?.shape()?, op.natural("reduction_dim")?, op.flag("inclusive"));
    let (length, inner) = (*sizes.get(dimension).needed()?, shape::count(&sizes[dimension + 1..]));
    step(move |m| {
        let (source, mut last) = (m.array(source)?, m.take_array(initial)?);
        m.reserve(source.elements.len())?;
        let mut lanes: Vec<Scalar> = Vec::new();
        for (at, lane) in source.elements.iter().enumerate() {
            let total = last.elements.get_mut(at / (inner * length) * inner + at % inner).needed()?;
            match (at / inner % length, is_inclusive) {
                (0, true) => *total = lane.clone(),
                (0, false) => {}
                (_, true) => *total = combiner.apply(total, lane)?,
                (_, false) => *total = combiner.apply(total, &source.elements[at - inner])?,
            }
            lanes.push(total.clone());
        }
        m.set_all(&results, [Value::array(sizes.clone(), lanes), last.into()]);
        Ok(())
    })
}

/// With an accumulator, floats are multiplied and added with one rounding.
fn outerproduct(op: &Op) -> Result<Meaning> {
    let (([left, right], initial), combiner, mask) = (op.leading()?, combiner(op)?, Mask::around(op)?);
    let (ty, result) = (op.result_type()?.clone(), op.result()?);
    let multiplier = Combiner::named("mul", ty.element())?;
    step(move |m| {
        let mask = mask.read(m)?;
        m.reserve(shape::count(&ty.shape()?))?;
        let (left, right) = (m.get(left).elements()?, m.get(right).elements()?);
        let initial = initial.first().map(|&initial| m.get(initial).elements()).transpose()?;
        let lane = |(at, (a, b))| match (initial.and_then(|initial| initial.get(at)), combiner) {
            (None, _) => multiplier.apply(a, b),
            (Some(total), _) if !mask.is_on(at) => Ok(Scalar::clone(total)),
            (Some(total), Combiner::Real(real, real::ADD)) => Ok(real.fused_multiply_add(a, b, total)),
            (Some(total), _) => combiner.apply(&multiplier.apply(a, b)?, total),
        };
        let pairs = left.iter().flat_map(|a| right.iter().map(move |b| (a, b)));
        let lanes = pairs.enumerate().map(lane).collect::<Result<_>>()?;
        m.give(result, Value::of_lanes(&ty, lanes)?)
    })
}

/// `lane`, of the type `from`, in the wider type `to`.
fn promoted(lane: &Scalar, from: &Type, to: &Type) -> Result<Scalar> {
    Ok(match (from, to) {
        _ if from == to => lane.clone(),
        (Type::Float(from), Type::Float(to)) => Real::strict(*from).convert(lane, *to),
        _ => Integer::wrapping(to.lane_width()?).resize(lane, from.lane_width()?, Sign::Signed),
    })
}

/// A sum of products over a space of `sizes`. `strides` lead through the two factors and the result.
fn sum_of_products(op: &Op, sizes: Vec<usize>, strides: [Vec<i64>; 3]) -> Result<Meaning> {
    let (([left, right], initial), combiner, mask) = (op.leading()?, combiner(op)?, Mask::around(op)?);
    let (types, ty, result) = (op.operand_types()?, op.result_type()?.clone(), op.result()?);
    let (multiplier, count) = (Combiner::named("mul", ty.element())?, shape::count(&ty.shape()?));
    step(move |m| {
        let mask = mask.read(m)?;
        m.spend(shape::count(&sizes))?;
        let factor = |slot, from: &Type| -> Result<Vec<_>> {
            m.get(slot).elements()?.iter().map(|lane| promoted(lane, from.element(), ty.element())).collect()
        };
        let (left, right) = (factor(left, &types[0])?, factor(right, &types[1])?);
        let mut totals = match initial.first() {
            Some(&initial) => m.get(initial).elements()?.to_vec(),
            None => vec![combiner.identity(); count],
        };
        let [a, b, total] =
            strides.each_ref().map(|strides| shape::positions(0, &sizes, strides).map(|at| at as usize));
        for (_, ((a, b), total)) in a.zip(b).zip(total).enumerate().filter(|(point, _)| mask.is_on(*point)) {
            let product = multiplier.apply(left.get(a).needed()?, right.get(b).needed()?)?;
            let total = totals.get_mut(total).needed()?;
            *total = combiner.apply(total, &product)?;
        }
        m.give(result, Value::of_lanes(&ty, totals)?.marked(combiner.in_any_order()))
    })
}

fn contract(op: &Op) -> Result<Meaning> {
    let (maps, _) = (<[Map; 3]>::try_from(op.maps("indexing_maps")?).ok().needed()?, op.exactly::<3>()?);
    let (mut sizes, mut strides) = (vec![1; maps[0].dimensions], [const { Vec::new() }; 3]);
    for (operand, map) in maps.iter().enumerate() {
        let (dimensions, shape) = (map.selection().needed()?, op.operand_type(operand)?.shape()?);
        strides[operand] = strides_along(sizes.len(), &dimensions, &shape)?;
        dimensions.into_iter().zip(shape).for_each(|(dimension, size)| sizes[dimension] = size);
    }
    sum_of_products(op, sizes, strides)
}
