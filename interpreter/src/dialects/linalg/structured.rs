//! An operation that runs its body at each point of an iteration space.

use crate::attributes::affine::Map;
use crate::code::{Meaning, Region, Slot, step};
use crate::decode::Op;
use crate::halt::{Needed, Result, expect, undefined};
use crate::machine::Machine;
use crate::memory::Element;
use crate::{Marks, Value, attributes, shape};

struct Operand {
    slot: Slot,
    map: Map,
    element: Element,
    /// The body's argument for its elements, if the body uses that.
    argument: Option<Slot>,
    /// For an output, the marks of what is written to it.
    marks: Marks,
}

struct Structured {
    operands: Vec<Operand>,
    inputs: usize,
    /// The dimensions of the iteration space, by their kind.
    parallel: Vec<usize>,
    reduced: Vec<usize>,
    body: Region,
}

pub fn decode(op: &Op) -> Result<Meaning> {
    let (structured, results) = (Structured::of(op)?, op.results()?);
    step(move |m| {
        let outputs = structured.run(m)?;
        m.set_all(&results, outputs);
        Ok(())
    })
}

fn input_count(op: &Op) -> Result<usize> {
    match op.short_name() {
        "map" | "transpose" | "broadcast" => op.operands().len().checked_sub(1).needed(),
        "reduce" => Ok(op.operands().len() / 2),
        _ => Ok(op.segments()?.first().needed()?.len()),
    }
}

fn indexing_maps(op: &Op, inputs: usize) -> Result<Vec<Map>> {
    if op.attribute("indexing_maps|linalg.memoized_indexing_maps").is_some() {
        return op.maps("indexing_maps|linalg.memoized_indexing_maps");
    }
    let ranks = op.operand_types()?.iter().map(|ty| Ok(ty.sizes()?.len())).collect::<Result<Vec<_>>>()?;
    let rank = ranks.iter().copied().max().needed()?;
    let missing = op.naturals("dimensions").unwrap_or_default();
    let map = |(at, &own): (usize, &usize)| match op.naturals("permutation") {
        Ok(permutation) if at < inputs => {
            Map::selecting(rank, (0..rank).filter_map(|from| permutation.iter().position(|&to| to == from)))
        }
        _ if own == rank => Map::selecting(rank, 0..rank),
        _ => Map::selecting(rank, (0..rank).filter(|dimension| own > 0 && !missing.contains(dimension))),
    };
    Ok(ranks.iter().enumerate().map(map).collect())
}

/// Whether the order matters in which the body accumulates into each output.
fn rounds(op: &Op) -> Result<Vec<bool>> {
    let (module, yielded) = (op.context().module, &op.children()?.pop().needed()?.operation().operands);
    let is_exact =
        |producer: ir::OpId| ["max", "min", "select"].iter().any(|name| module[producer].name.contains(name));
    let rounds =
        |&value| Ok(op.type_of(value)?.lane_format().is_ok() && !module.producer(value).is_none_or(is_exact));
    yielded.iter().map(rounds).collect()
}

impl Structured {
    fn of(op: &Op) -> Result<Self> {
        let inputs = input_count(op)?;
        let maps = indexing_maps(op, inputs)?;
        let rank = maps.first().needed()?.dimensions;
        expect(maps.len() == op.operands().len() && maps.iter().all(|map| map.inputs() == rank))?;
        let kinds = op.list("iterator_types").unwrap_or_default();
        let (parallel, reduced): (Vec<_>, Vec<_>) =
            (0..rank).partition(|&dimension| match kinds.get(dimension) {
                Some(kind) => attributes::words(kind).eq(["parallel"]),
                None => maps[inputs..].iter().any(|map| map.uses(dimension)),
            });
        let (arguments, rounds) = (op.arguments()?, rounds(op)?);
        let operand = |(at, map): (usize, Map)| {
            let argument = arguments.get(at).filter(|&&argument| op.is_used(argument));
            let is_rounded = at.checked_sub(inputs).is_some_and(|output| rounds.get(output) == Some(&true));
            Ok(Operand {
                slot: op.operands()[at],
                map,
                element: Element::of(op.operand_type(at)?.element()),
                argument: argument.map(|&argument| op.slot_of(argument)).transpose()?,
                marks: Marks::REORDERED.when(is_rounded && !reduced.is_empty()),
            })
        };
        let operands = maps.into_iter().enumerate().map(operand).collect::<Result<_>>()?;
        Ok(Self { operands, inputs, parallel, reduced, body: op.region(0)? })
    }

    /// The size of each dimension. All operands that have it must agree.
    fn sizes(&self, values: &[Value]) -> Result<Vec<usize>> {
        let mut sizes = vec![None; self.parallel.len() + self.reduced.len()];
        for (operand, value) in self.operands.iter().zip(values) {
            for (result, &size) in operand.map.results.iter().zip(value.shape()) {
                let known = result.as_input().map_or(size, |dimension| *sizes[dimension].get_or_insert(size));
                if known != size {
                    return Err(undefined(format!(
                        "operands that have the sizes {known} and {size} for one dimension"
                    )));
                }
            }
        }
        sizes.into_iter().map(Needed::needed).collect()
    }

    /// Whether an iteration may write what another one uses.
    fn can_race(&self, values: &[Value]) -> bool {
        let start =
            |value: &Value| if let Value::MemRef(memref) = value { Some(memref.base.start()) } else { None };
        let is_shared = |output| values.iter().filter(|value| start(value) == Some(output)).count() > 1;
        values[self.inputs..].iter().filter_map(start).any(is_shared)
    }

    /// Gives the outputs.
    fn run(&self, machine: &mut Machine) -> Result<Vec<Value>> {
        let (inputs, outputs) = self.operands.split_at(self.inputs);
        let mut values: Vec<_> = inputs.iter().map(|input| machine.get(input.slot).clone()).collect();
        for output in outputs {
            values.push(machine.take_writable(output.slot)?);
        }
        let sizes = self.sizes(&values)?;
        let (outer, inner) =
            (shape::permuted(&sizes, &self.parallel)?, shape::permuted(&sizes, &self.reduced)?);
        let can_race = self.can_race(&values);
        let lacks = |output: &Operand, dimension| {
            output.map.results.iter().all(|it| it.as_input() != Some(dimension))
        };
        let is_reduced =
            |&dimension: &usize| sizes[dimension] > 1 && outputs.iter().any(|it| lacks(it, dimension));
        machine.dispute_if(self.parallel.iter().any(is_reduced));
        let around = std::mem::replace(&mut machine.iteration, smallvec::smallvec![0; sizes.len()]);
        let mut iteration = |machine: &mut Machine, point: &[i64]| {
            self.parallel
                .iter()
                .zip(point)
                .for_each(|(&dimension, &index)| machine.iteration[dimension] = index);
            shape::for_each_index(&inner, |point| {
                self.reduced
                    .iter()
                    .zip(point)
                    .for_each(|(&dimension, &index)| machine.iteration[dimension] = index);
                self.run_point(machine, &mut values)
            })
        };
        match can_race {
            // An operand whose map is a sum has no size that fits.
            _ if sizes.contains(&0) => {
                let mut results = self.operands.iter().flat_map(|operand| &operand.map.results);
                machine.dispute_if(results.any(|result| result.as_input().is_none()));
            }
            true => machine.in_parallel(&outer, iteration)?,
            false => shape::for_each_index(&outer, |point| iteration(machine, point))?,
        }
        machine.iteration = around;
        Ok(values.split_off(self.inputs))
    }

    fn run_point(&self, machine: &mut Machine, values: &mut [Value]) -> Result {
        for (operand, value) in self.operands.iter().zip(&*values) {
            let Some(argument) = operand.argument else { continue };
            let indices = operand.map.evaluate(&machine.iteration, &mut false)?;
            // An input that is a vector is one element.
            let is_whole = indices.is_empty() && !value.shape().is_empty();
            let element =
                if is_whole { value.clone() } else { machine.read_at(value, &indices, &operand.element)? };
            machine.set(argument, element);
        }
        let yielded = machine.run(&self.body)?;
        for ((output, value), &yielded) in self.operands.iter().zip(values).skip(self.inputs).zip(yielded) {
            let indices = output.map.evaluate(&machine.iteration, &mut false)?;
            let element = machine.get(yielded).clone().marked(output.marks);
            machine.write_at(value, &indices, &output.element, element.elements()?)?;
        }
        Ok(())
    }
}
