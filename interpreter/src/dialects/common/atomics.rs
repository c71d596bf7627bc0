//! Atomic updates, and the numbers that the generic form has for their kinds.

use crate::decode::Op;
use crate::halt::{Needed, Result};
use crate::machine::Machine;
use crate::numbers::combine::Combiner;
use crate::{Address, Scalar, Type};

/// The first version in which the kinds are in alphabetical order.
const SORTED_SINCE: u32 = 22;
const SORTED: &str =
    "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu mulf muli ori xori";
const UNSORTED: &str =
    "addf addi assign maximumf maxs maxu minimumf mins minu mulf muli ori andi maxnumf minnumf";

/// What a case of `arith::AtomicRMWKind` does to elements of `ty`.
pub fn combiner(op: &Op, kind: i64, ty: &Type) -> Result<Combiner> {
    let names = if op.context().version >= SORTED_SINCE { SORTED } else { UNSORTED };
    Combiner::named(names.split(' ').nth(kind as usize).needed()?, ty)
}

/// Combines `operand` into the scalar of `width` bits at `address`, and gives what was there.
pub fn update(
    machine: &mut Machine,
    address: Address,
    width: u32,
    combiner: Combiner,
    operand: &Scalar,
) -> Result<Scalar> {
    machine.atomically(|machine, order| {
        let old = machine.memory.load(address, 0, width)?;
        let new = combiner.apply(&old, operand)?.marked(order & combiner.in_any_order());
        machine.memory.store(address, 0, width, &new).map(|()| old.marked(order))
    })
}
