//! `scf`

use super::common::loops::{self, Counter, Grid};
use super::common::slices::Slice;
use super::{Dialect, common};
use crate::code::{Meaning, Region, Slot, step};
use crate::decode::Op;
use crate::halt::{Needed, Result, expect, require, unsupported};
use crate::machine::Machine;
use crate::{Array, Marks, Value};

pub const DIALECT: Dialect = Dialect {
    name: "scf",
    operations: &[&[
        ("yield condition reduce.return", common::yields),
        ("forall.in_parallel foreach_thread.perform_concurrently", common::yields),
        ("reduce", reduce),
        ("execute_region", execute_region),
        ("if", r#if),
        ("index_switch", index_switch),
        ("for", r#for),
        ("while", r#while),
        ("parallel", parallel),
        ("forall foreach_thread", forall),
    ]],
    left_out: &[],
};

/// Operations that give the same result in whatever order they reduce.
const ORDERLESS: &str =
    "addi muli andi ori xori maxsi maxui minsi minui maximumf minimumf maxnumf minnumf maxf minf";

fn execute_region(op: &Op) -> Result<Meaning> {
    let (region, results) = (op.region(0)?, op.results()?);
    step(move |m| m.run_into(&region, &results))
}

fn r#if(op: &Op) -> Result<Meaning> {
    let ([condition], then, otherwise, results) =
        (op.exactly()?, op.region(0)?, op.region(1)?, op.results()?);
    step(move |m| {
        let region = if m.condition(condition)? { &then } else { &otherwise };
        m.run_into(region, &results)
    })
}

/// The first region is the default.
fn index_switch(op: &Op) -> Result<Meaning> {
    let ([flag], cases, results) = (op.exactly()?, op.integers("cases")?, op.results()?);
    let regions = (0..=cases.len()).map(|index| op.region(index)).collect::<Result<Vec<_>>>()?;
    step(move |m| {
        let flag = m.index(flag)?;
        m.run_into(&regions[cases.iter().position(|&case| case == flag).map_or(0, |case| case + 1)], &results)
    })
}

fn r#for(op: &Op) -> Result<Meaning> {
    let (([lower, upper, stride], initial), body, results) = (op.leading()?, op.region(0)?, op.results()?);
    let (width, is_unsigned) = (op.operand_type(0)?.lane_width()?, op.flag("unsignedCmp"));
    if width > 64 {
        return Err(unsupported("an induction variable of more than 64 bits"));
    }
    let largest = (1 << (width - u32::from(!is_unsigned))) - 1;
    step(move |m| {
        let mut read = |slot| match is_unsigned {
            true => m.decisive(slot, "a bound").map(i128::from),
            false => m.index(slot).map(i128::from),
        };
        let counter = Counter { lower: read(lower)?, upper: read(upper)?, step: read(stride)?, largest };
        loops::count(m, counter, &body, &initial, &results)
    })
}

fn r#while(op: &Op) -> Result<Meaning> {
    let (initial, before, after, results) =
        (op.operands().to_vec(), op.region(0)?, op.region(1)?, op.results()?);
    step(move |m| {
        m.assign(before.arguments()?, &initial);
        loop {
            let (&condition, passed) = m.run(&before)?.split_first().needed()?;
            if !m.condition(condition)? {
                m.assign(&results, passed);
                return Ok(());
            }
            m.assign(after.arguments()?, passed);
            let yielded = m.run(&after)?;
            m.assign(before.arguments()?, yielded);
        }
    })
}

/// The loop around it does the work. Before version 18 it is no terminator.
fn reduce(op: &Op) -> Result<Meaning> {
    let is_last = op.parent()?.children()?.last().is_some_and(|last| last.name() == op.name());
    if is_last { common::yields(op) } else { common::nothing(op) }
}

/// One region of an `scf.reduce`.
struct Reduction {
    operand: Slot,
    region: Region,
    marks: Marks,
}

fn reductions(op: &Op) -> Result<Vec<Reduction>> {
    let (module, mut reductions) = (op.context().module, Vec::new());
    for reduce in op.children()?.iter().filter(|child| child.name() == "scf.reduce") {
        for (index, (&operand, region)) in
            reduce.operands().iter().zip(&reduce.operation().regions).enumerate()
        {
            let is_orderless = match module[*region.blocks.first().needed()?].ops[..] {
                [only, _] => {
                    ORDERLESS.split(' ').any(|name| module[only].name.strip_prefix("arith.") == Some(name))
                }
                _ => false,
            };
            let marks = Marks::REORDERED.when(!is_orderless);
            reductions.push(Reduction { operand, region: reduce.region(index)?, marks });
        }
    }
    Ok(reductions)
}

fn parallel(op: &Op) -> Result<Meaning> {
    let groups: Vec<_> = op.segments()?.into_iter().map(<[_]>::to_vec).collect();
    let [lower, upper, steps, initial] = <[_; 4]>::try_from(groups).ok().needed()?;
    let (body, reductions, results) = (op.region(0)?, reductions(op)?, op.results()?);
    step(move |m| {
        let grid = Grid::new(m.indices(&lower)?, &m.indices(&upper)?, m.indices(&steps)?)?;
        let mut totals = m.take_all(&initial);
        grid.for_each(m, body.arguments()?, |m| {
            m.run(&body)?;
            for (total, Reduction { operand, region, marks }) in totals.iter_mut().zip(&reductions) {
                *total = m.evaluate_one(region, [total.clone(), m.get(*operand).clone()])?.marked(*marks);
            }
            Ok(())
        })?;
        m.set_all(&results, totals);
        Ok(())
    })
}

/// A `tensor.parallel_insert_slice`.
struct Insertion {
    source: Slot,
    /// Which of the loop's results it writes.
    output: usize,
    slice: Slice,
    /// The dimensions of the slice that the source has.
    kept: Vec<usize>,
}

/// A result of an `scf.forall`, with the iteration that last wrote each element, counted from 1.
struct Shared {
    array: Array,
    writers: Vec<usize>,
}

impl Insertion {
    fn of(op: &Op, shared: &[ir::ValueId]) -> Result<Self> {
        expect(op.name() == "tensor.parallel_insert_slice")?;
        let ([source, _], operands) = op.leading()?;
        let output = shared.iter().position(|&argument| argument == op.operation().operands[1]).needed()?;
        let slice = Slice::of(op, &operands)?;
        Ok(Self { source, output, kept: slice.kept_in(op.operand_type(0)?)?, slice })
    }

    fn apply(
        &self,
        machine: &mut Machine,
        Shared { array, writers }: &mut Shared,
        iteration: usize,
    ) -> Result {
        let source = machine.array(self.source)?;
        let view = self.slice.destination(machine, &source, &self.kept, &array.shape)?;
        for (at, element) in view.positions().map(|at| at as usize).zip(&source.elements) {
            let is_own = [0, iteration].contains(&std::mem::replace(&mut writers[at], iteration));
            require(
                is_own || array.elements[at] == *element,
                "a data race: it writes what another iteration wrote",
            )?;
            machine.dispute_if(!is_own);
            array.elements[at] = element.clone();
        }
        Ok(())
    }
}

fn forall(op: &Op) -> Result<Meaning> {
    let (body, results, mut rest) = (op.region(0)?, op.results()?, op.operands());
    let rank = op.arguments()?.len().checked_sub(results.len()).needed()?;
    let [lower, upper, steps] = match op.attribute("staticStep") {
        Some(_) => {
            ["staticLowerBound", "staticUpperBound", "staticStep"].map(|name| op.mixed(name, &mut rest))
        }
        // Version 16 has only the numbers of threads.
        None => [Some(0), None, Some(1)].map(|fixed| crate::decode::Mixed::new(vec![fixed; rank], &mut rest)),
    };
    let (lower, upper, steps, outputs) = (lower?, upper?, steps?, rest.to_vec());
    let (inserts, shared) = (op.children()?.pop().needed()?.children()?, &op.arguments()?[rank..]);
    let insertions =
        inserts.iter().map(|insert| Insertion::of(insert, shared)).collect::<Result<Vec<_>>>()?;
    expect(outputs.len() == results.len())?;
    step(move |m| {
        let grid = Grid::new(lower.values(m)?, &upper.values(m)?, steps.values(m)?)?;
        let (variables, arguments) = body.arguments()?.split_at(rank);
        let initial = m.take_all(&outputs);
        let mut shared = Vec::new();
        for array in initial.iter().map(Value::as_array) {
            let array = Array::clone(array?);
            m.reserve(array.elements.len())?;
            shared.push(Shared { writers: vec![0; array.elements.len()], array });
        }
        let mut iteration = 0;
        grid.for_each(m, variables, |m| {
            iteration += 1;
            m.set_all(arguments, initial.iter().cloned());
            m.run(&body)?;
            insertions
                .iter()
                .try_for_each(|insertion| insertion.apply(m, &mut shared[insertion.output], iteration))
        })?;
        m.set_all(&results, shared.into_iter().map(|shared| shared.array.into()));
        Ok(())
    })
}
