//! `pack` and `unpack`, which belong to `tensor` before version 21.

use crate::code::{Meaning, Slot, step};
use crate::decode::{Mixed, Op};
use crate::halt::{Needed, Result, expect, require, undefined};
use crate::machine::Machine;
use crate::memory::Element;
use crate::shape::{self, Indices};

struct Tiling {
    /// The dimension of the plain operand that each outer one of the packed operand stands for.
    outer: Vec<usize>,
    /// The same for the inner ones, which have the sizes `tiles`.
    inner: Vec<usize>,
    tiles: Mixed,
}

impl Tiling {
    /// `plain` is the index of the operand that is not packed.
    fn of(op: &Op, plain: usize, mut tiles: &[Slot]) -> Result<Self> {
        let rank = op.operand_type(plain)?.sizes()?.len();
        let outer = op.naturals("outer_dims_perm").ok().filter(|order| !order.is_empty());
        let (outer, inner) = (outer.unwrap_or_else(|| (0..rank).collect()), op.naturals("inner_dims_pos")?);
        expect(outer.len() == rank && outer.iter().chain(&inner).all(|&dimension| dimension < rank))?;
        Ok(Self { outer, inner, tiles: op.mixed("static_inner_tiles", &mut tiles)? })
    }

    /// Calls `visit` with the indices of each packed element, and the plain ones unless it is padding.
    fn for_each(
        &self,
        machine: &mut Machine,
        [packed, plain]: [&[usize]; 2],
        mut visit: impl FnMut(&mut Machine, &[i64], Option<&[i64]>) -> Result,
    ) -> Result {
        let (tiles, rank) = (self.tiles.sizes(machine)?, self.outer.len());
        expect(plain.len() == rank && packed.len() == rank + self.inner.len())?;
        let mut tile_of = vec![1; rank];
        self.inner.iter().zip(&tiles).for_each(|(&dimension, &tile)| tile_of[dimension] = tile);
        let covers = |(&dimension, &count): (&usize, &usize)| {
            count.saturating_mul(tile_of[dimension]) >= plain[dimension]
        };
        let fits =
            packed[rank..] == tiles && !tiles.contains(&0) && self.outer.iter().zip(packed).all(covers);
        require(fits, "tiles that do not fit the shapes")?;
        let is_spare = |(&at, &count): (&usize, &usize)| count > plain[at].div_ceil(tile_of[at]);
        machine.dispute_if(self.outer.iter().zip(packed).any(is_spare));
        machine.spend(shape::count(packed))?;
        shape::for_each_index(packed, |indices| {
            let mut unpacked: Indices = smallvec::smallvec![0; rank];
            self.outer.iter().zip(indices).for_each(|(&at, index)| unpacked[at] = index * tile_of[at] as i64);
            self.inner.iter().zip(&indices[rank..]).for_each(|(&at, index)| unpacked[at] += index);
            visit(machine, indices, shape::is_within(&unpacked, plain).then_some(&unpacked))
        })
    }
}

pub fn pack(op: &Op) -> Result<Meaning> {
    let (([source, target], rest), results) = (op.leading()?, op.results()?);
    let (padding, tiles) = rest.split_at_checked(op.segments()?.get(2).needed()?.len()).needed()?;
    let (padding, tiling, element) =
        (padding.first().copied(), Tiling::of(op, 0, tiles)?, Element::of(op.operand_type(0)?.element()));
    step(move |m| {
        let (source, mut target) = (m.get(source).clone(), m.take_writable(target)?);
        let packed = target.shape().to_vec();
        tiling.for_each(m, [&packed, source.shape()], |m, to, from| {
            let value = match (from, padding) {
                (Some(from), _) => m.read_at(&source, from, &element)?,
                (None, Some(padding)) => m.get(padding).clone(),
                (None, None) => return Err(undefined("a partial tile without a value for its padding")),
            };
            m.write_at(&mut target, to, &element, value.elements()?)
        })?;
        m.set_all(&results, [target]);
        Ok(())
    })
}

pub fn unpack(op: &Op) -> Result<Meaning> {
    let (([source, target], tiles), results) = (op.leading()?, op.results()?);
    let (tiling, element) = (Tiling::of(op, 1, &tiles)?, Element::of(op.operand_type(0)?.element()));
    step(move |m| {
        let (source, mut target) = (m.get(source).clone(), m.take_writable(target)?);
        let plain = target.shape().to_vec();
        tiling.for_each(m, [source.shape(), &plain], |m, from, to| {
            let Some(to) = to else { return Ok(()) };
            let value = m.read_at(&source, from, &element)?;
            m.write_at(&mut target, to, &element, value.elements()?)
        })?;
        m.set_all(&results, [target]);
        Ok(())
    })
}
