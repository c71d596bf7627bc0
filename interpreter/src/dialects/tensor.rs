//! `tensor`

use super::common::shapes::{self, Expansion, Groups, check_sizes};
use super::common::slices::{Slice, whole};
use super::{Dialect, common, linalg};
use crate::code::{Meaning, step};
use crate::decode::{Mixed, Op};
use crate::halt::{Needed, Result, expect, require};
use crate::machine::Machine;
use crate::shape::{self, Indices};
use crate::{Array, Scalar, Value};

pub const DIALECT: Dialect = Dialect {
    name: "tensor",
    operations: &[&[
        ("yield", common::yields),
        ("parallel_insert_slice", common::nothing),
        ("empty", empty),
        ("splat", splat),
        ("from_elements", from_elements),
        ("generate", generate),
        ("dim", shapes::dim),
        ("rank", shapes::rank),
        ("extract", extract),
        ("insert", insert),
        ("extract_slice", extract_slice),
        ("insert_slice", insert_slice),
        ("cast bitcast", |op| reshaped(op, |_, sizes| Ok(sizes.to_vec()))),
        ("reshape", reshape),
        ("collapse_shape", collapse_shape),
        ("expand_shape", expand_shape),
        ("concat", concat),
        ("pad", pad),
        ("gather", gather),
        ("scatter", scatter),
        ("pack", linalg::pack),
        ("unpack", linalg::unpack),
    ]],
    left_out: &[],
};

/// An operation whose result `make` gives. Its sizes must be those of the result's type.
fn producing(
    op: &Op,
    make: impl Fn(&mut Machine) -> Result<Array> + Send + Sync + 'static,
) -> Result<Meaning> {
    let (ty, result) = (op.result_type()?.clone(), op.result()?);
    step(move |m| {
        let array = make(m)?;
        check_sizes(&array.shape, &ty)?;
        m.give(result, array)
    })
}

pub fn empty(op: &Op) -> Result<Meaning> {
    let (sizes, ty) = (Mixed::sizes_of(op.result_type()?, op.operands())?, op.result_type()?.clone());
    producing(op, move |m| {
        let sizes = sizes.sizes(m)?;
        m.splat(sizes, m.unwritten(&ty))
    })
}

fn splat(op: &Op) -> Result<Meaning> {
    let ([element], sizes) = op.leading()?;
    let sizes = Mixed::sizes_of(op.result_type()?, &sizes)?;
    producing(op, move |m| {
        let sizes = sizes.sizes(m)?;
        m.splat(sizes, m.scalar(element)?.clone())
    })
}

pub fn from_elements(op: &Op) -> Result<Meaning> {
    let (operands, shape) = (op.operands().to_vec(), op.result_type()?.shape()?);
    expect(operands.len() == shape::count(&shape))?;
    producing(op, move |m| {
        let elements = operands.iter().map(|&operand| m.scalar(operand).cloned()).collect::<Result<_>>()?;
        Ok(Array { shape: shape.clone(), elements })
    })
}

/// The array that has what `element` gives at each index.
fn tabulate(
    machine: &mut Machine,
    shape: Vec<usize>,
    mut element: impl FnMut(&mut Machine, &[i64]) -> Result<Scalar>,
) -> Result<Array> {
    machine.reserve(shape::count(&shape))?;
    let mut elements = Vec::with_capacity(shape::count(&shape));
    shape::for_each_index(&shape, |indices| element(machine, indices).map(|element| elements.push(element)))?;
    Ok(Array { shape, elements })
}

fn yielded_at(machine: &mut Machine, body: &crate::code::Region, indices: &[i64]) -> Result<Scalar> {
    machine.set_indices(body.arguments()?, indices);
    let yielded = *machine.run(body)?.first().needed()?;
    machine.scalar(yielded).cloned()
}

fn generate(op: &Op) -> Result<Meaning> {
    let (sizes, body) = (Mixed::sizes_of(op.result_type()?, op.operands())?, op.region(0)?);
    producing(op, move |m| {
        let sizes = sizes.sizes(m)?;
        tabulate(m, sizes, |m, indices| yielded_at(m, &body, indices))
    })
}

fn extract(op: &Op) -> Result<Meaning> {
    let (([tensor], indices), result) = (op.leading()?, op.result()?);
    step(move |m| {
        let indices = m.indices(&indices)?;
        let tensor = m.get(tensor).as_array()?;
        m.give(result, tensor.elements[shape::linear(&indices, &tensor.shape)?].clone())
    })
}

fn insert(op: &Op) -> Result<Meaning> {
    let ([element, tensor], indices) = op.leading()?;
    producing(op, move |m| {
        let indices = m.indices(&indices)?;
        let at = shape::linear(&indices, &m.get(tensor).as_array()?.shape)?;
        let mut tensor = m.take_array(tensor)?;
        tensor.elements[at] = m.scalar(element)?.clone();
        Ok(tensor)
    })
}

fn extract_slice(op: &Op) -> Result<Meaning> {
    let ([source], operands) = op.leading()?;
    let slice = Slice::of(op, &operands)?;
    let kept = slice.kept_in(op.result_type()?)?;
    producing(op, move |m| {
        let source = m.array(source)?;
        let view = slice.within(m, &whole(&source.shape))?;
        m.reserve(shape::count(&view.sizes))?;
        let elements = view.positions().map(|at| source.elements[at as usize].clone()).collect();
        Ok(Array { shape: shape::permuted(&view.sizes, &kept)?, elements })
    })
}

fn insert_slice(op: &Op) -> Result<Meaning> {
    let ([source, target], operands) = op.leading()?;
    let slice = Slice::of(op, &operands)?;
    let kept = slice.kept_in(op.operand_type(0)?)?;
    producing(op, move |m| {
        let (source, mut target) = (m.array(source)?, m.take_array(target)?);
        let view = slice.destination(m, &source, &kept, &target.shape)?;
        view.positions()
            .zip(&source.elements)
            .for_each(|(at, element)| target.elements[at as usize] = element.clone());
        Ok(target)
    })
}

/// The elements of the first operand, in the shape that `sizes` makes of its own.
fn reshaped(
    op: &Op,
    sizes: impl Fn(&mut Machine, &[usize]) -> Result<Vec<usize>> + Send + Sync + 'static,
) -> Result<Meaning> {
    let (([source], _), ty, result) = (op.leading()?, op.result_type()?.clone(), op.result()?);
    step(move |m| {
        let old = m.get(source).as_array()?.shape.clone();
        let shape = sizes(m, &old)?;
        require(shape::count(&shape) == shape::count(&old), "a shape with another number of elements")?;
        check_sizes(&shape, &ty)?;
        let value =
            if shape == old { m.take(source) } else { Value::array(shape, m.take_array(source)?.elements) };
        m.give(result, value)
    })
}

fn reshape(op: &Op) -> Result<Meaning> {
    let ([_, shape], width) = (op.exactly()?, op.operand_type(1)?.lane_width()?);
    reshaped(op, move |m, _| {
        let sizes = m.array(shape)?;
        shapes::sizes_from(m, &sizes.elements, width)
    })
}

fn collapse_shape(op: &Op) -> Result<Meaning> {
    let groups = Groups::of(op)?;
    reshaped(op, move |_, sizes| groups.collapse(sizes))
}

fn expand_shape(op: &Op) -> Result<Meaning> {
    let expansion = Expansion::of(op)?;
    reshaped(op, move |m, sizes| expansion.sizes(m, sizes))
}

fn concat(op: &Op) -> Result<Meaning> {
    let (operands, dimension) = (op.operands().to_vec(), op.natural("dim")?);
    producing(op, move |m| {
        let parts = operands.iter().map(|&operand| m.array(operand)).collect::<Result<Vec<_>>>()?;
        let mut shape = parts.first().needed()?.shape.clone();
        expect(parts.iter().all(|part| part.shape.len() == shape.len()) && dimension < shape.len())?;
        let fits = |part: &Array| (0..shape.len()).all(|at| at == dimension || part.shape[at] == shape[at]);
        require(parts.iter().all(|part| fits(part)), "operands of different shapes")?;
        shape[dimension] = parts.iter().fold(0, |sum: usize, part| sum.saturating_add(part.shape[dimension]));
        m.reserve(shape::count(&shape))?;
        let (rows, mut elements) =
            (if shape.contains(&0) { 0 } else { shape::count(&shape[..dimension]) }, Vec::new());
        for (row, part) in (0..rows).flat_map(|row| parts.iter().map(move |part| (row, part))) {
            let length = part.elements.len() / rows;
            elements.extend_from_slice(&part.elements[row * length..][..length]);
        }
        Ok(Array { shape, elements })
    })
}

fn pad(op: &Op) -> Result<Meaning> {
    let (([source], operands), body) = (op.leading()?, op.region(0)?);
    let mut rest = &operands[..];
    let (low, high) = (op.mixed("static_low", &mut rest)?, op.mixed("static_high", &mut rest)?);
    producing(op, move |m| {
        let (source, low, high) = (m.array(source)?, low.sizes(m)?, high.sizes(m)?);
        let sizes = source
            .shape
            .iter()
            .zip(&low)
            .zip(high)
            .map(|((size, &low), high)| size.saturating_add(low).saturating_add(high));
        tabulate(m, sizes.collect(), |m, indices| {
            let inner: Indices = indices.iter().zip(&low).map(|(index, &low)| index - low as i64).collect();
            match shape::is_within(&inner, &source.shape) {
                true => Ok(source.elements[shape::linear(&inner, &source.shape)?].clone()),
                false => yielded_at(m, &body, indices),
            }
        })
    })
}

/// Where the elements of the slices lie that `coordinates` pick, along `dimensions`, from an array of `shape`.
fn picked(
    machine: &mut Machine,
    shape: &[usize],
    dimensions: &[usize],
    coordinates: &Array,
    width: u32,
) -> Result<Vec<usize>> {
    let bounds = shape::permuted(shape, dimensions)?;
    let mut slice = whole(shape);
    let strides = shape::permuted(&slice.strides, dimensions)?;
    dimensions.iter().for_each(|&at| slice.sizes[at] = 1);
    let mut positions = Vec::new();
    for point in coordinates.elements.chunks(dimensions.len().max(1)) {
        point.iter().try_for_each(|index| machine.steer(index.marks, "an index"))?;
        let point: Indices = point.iter().map(|index| index.signed(width) as i64).collect();
        shape::check_indices(&point, &bounds)?;
        slice.offset = shape::offset_of(&point, &strides);
        machine.spend(shape::count(&slice.sizes))?;
        positions.extend(slice.positions().map(|at| at as usize));
    }
    Ok(positions)
}

fn are_distinct(positions: &[usize]) -> bool {
    positions.iter().collect::<rustc_hash::FxHashSet<_>>().len() == positions.len()
}

fn gather(op: &Op) -> Result<Meaning> {
    let ([source, coordinates], dimensions, is_unique) =
        (op.exactly()?, op.naturals("gather_dims")?, op.flag("unique"));
    let (width, rank) = (op.operand_type(1)?.lane_width()?, op.result_type()?.sizes()?.len());
    producing(op, move |m| {
        let (source, coordinates) = (m.array(source)?, m.array(coordinates)?);
        let positions = picked(m, &source.shape, &dimensions, &coordinates, width)?;
        require(!is_unique || are_distinct(&positions), "coordinates that are not unique")?;
        let mut shape = coordinates.shape.split_last().needed()?.1.to_vec();
        let keeps_units = shape.len() + source.shape.len() == rank;
        let size = |(at, &size)| if dimensions.contains(&at) { keeps_units.then_some(1) } else { Some(size) };
        shape.extend(source.shape.iter().enumerate().filter_map(size));
        Ok(Array { shape, elements: positions.into_iter().map(|at| source.elements[at].clone()).collect() })
    })
}

fn scatter(op: &Op) -> Result<Meaning> {
    let ([source, target, coordinates], dimensions) = (op.exactly()?, op.naturals("scatter_dims")?);
    let width = op.operand_type(2)?.lane_width()?;
    producing(op, move |m| {
        let (source, coordinates, mut target) =
            (m.array(source)?, m.array(coordinates)?, m.take_array(target)?);
        let positions = picked(m, &target.shape, &dimensions, &coordinates, width)?;
        require(are_distinct(&positions), "coordinates that are not unique")?;
        require(positions.len() == source.elements.len(), "operands of different shapes")?;
        positions
            .into_iter()
            .zip(&source.elements)
            .for_each(|(at, element)| target.elements[at] = element.clone());
        Ok(target)
    })
}
