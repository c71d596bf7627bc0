//! `omp`, as far as `convert-scf-to-openmp` makes it. Each iteration is a thread of its own.

use smallvec::smallvec;

use super::common::loops::Grid;
use super::{Dialect, common};
use crate::code::{Body, Meaning, Slot, step};
use crate::decode::{Op, Symbol};
use crate::halt::{Needed, Result, expect, malformed, unsupported};
use crate::machine::Machine;
use crate::memory::Origin;
use crate::{Address, Marks, Scalar, Type};

pub const DIALECT: Dialect = Dialect {
    name: "omp",
    operations: &[&[
        ("declare_reduction loop_nest", common::declaration),
        ("yield terminator", common::yields),
        ("parallel", parallel),
        ("wsloop", wsloop),
    ]],
    left_out: &[(
        "*",
        "all but `parallel` around a `wsloop` with reductions, in the form of MLIR 19 and later",
    )],
};

/// Anything but a loop that shares its work would run once in each thread.
fn parallel(op: &Op) -> Result<Meaning> {
    let is_shared = |child: &Op| {
        matches!(child.short_name(), "wsloop" | "terminator" | "constant" | "unrealized_conversion_cast")
    };
    if !op.arguments()?.is_empty() || !op.children()?.iter().all(is_shared) {
        return Err(unsupported("a parallel region that is more than a loop"));
    }
    let body = op.region(0)?;
    step(move |m| m.run_into(&body, &[]))
}

struct Reduction {
    shared: Slot,
    /// The argument that points to a thread's own copy.
    private: Slot,
    ty: Type,
    initializer: Body,
    combiner: Body,
}

impl Reduction {
    fn of(op: &Op, symbol: Symbol, shared: Slot, private: Slot) -> Result<Self> {
        let (Symbol::Other(declaration), context) = (symbol, op.context()) else { return Err(malformed()) };
        let ty = context.ty(context.attribute(declaration, "type").needed()?);
        expect(ty != Type::Pointer)?;
        let mut regions =
            context.module[declaration].regions.iter().filter(|region| !region.blocks.is_empty());
        let mut next = || context.body(declaration, regions.next().needed()?);
        Ok(Self { shared, private, ty, initializer: next()?, combiner: next()? })
    }

    fn begin(&self, machine: &mut Machine) -> Result<Address> {
        let mold = machine.filled(&self.ty, &|_, _| Scalar::poison())?;
        let neutral = machine.call_body(&self.initializer, smallvec![mold])?.pop().needed()?;
        let private = machine.allocate(self.ty.size(), Origin::Stack)?;
        machine.set(self.private, Scalar::from(private));
        machine.memory.store_value(private, &self.ty, &neutral).map(|()| private)
    }

    fn end(&self, machine: &mut Machine, private: Address) -> Result {
        let (shared, marks) =
            (machine.pointer(self.shared)?, Marks::REORDERED.when(self.ty.lane_format().is_ok()));
        machine.atomically(|m, _| {
            let both =
                smallvec![m.memory.load_value(shared, &self.ty)?, m.memory.load_value(private, &self.ty)?];
            let total = m.call_body(&self.combiner, both)?.pop().needed()?;
            m.memory.store_value(shared, &self.ty, &total.marked(marks))
        })
    }
}

fn wsloop(op: &Op) -> Result<Meaning> {
    let symbols = op.list("reduction_syms|reductions").unwrap_or_default();
    let nest = op.children()?.into_iter().next().filter(|nest| nest.name() == "omp.loop_nest").needed()?;
    expect(
        [op.operands().len(), op.arguments()?.len()] == [symbols.len(); 2]
            && !nest.flag("loop_inclusive|inclusive"),
    )?;
    let variables = symbols.into_iter().zip(op.operands()).zip(op.arguments()?);
    let reductions = variables
        .map(|((symbol, &shared), &private)| {
            Reduction::of(op, op.symbol(symbol)?, shared, op.slot_of(private)?)
        })
        .collect::<Result<Vec<_>>>()?;
    let (bounds, body, rank) = (nest.operands().to_vec(), nest.region(0)?, nest.operands().len() / 3);
    step(move |m| {
        let bounds = m.indices(&bounds)?;
        let grid = Grid::new(bounds[..rank].into(), &bounds[rank..2 * rank], bounds[2 * rank..].into())?;
        grid.for_each(m, body.arguments()?, |m| {
            m.with_stack(|m| {
                let copies =
                    reductions.iter().map(|reduction| reduction.begin(m)).collect::<Result<Vec<_>>>()?;
                m.run(&body)?;
                reductions.iter().zip(copies).try_for_each(|(reduction, private)| reduction.end(m, private))
            })
        })
    })
}
