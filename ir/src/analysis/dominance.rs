//! Which values an operation may use.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{BlockId, Module, OpId, Region, ValueId};

/// The dominator tree of one region.
#[derive(Debug)]
pub struct Dominance {
    /// The reachable blocks in reverse post-order.
    order: Vec<BlockId>,
    index: FxHashMap<BlockId, usize>,
    /// By index in `order`.
    immediate: Vec<usize>,
}

impl Dominance {
    /// Cooper, Harvey and Kennedy's iteration.
    pub fn new(module: &Module, region: &Region) -> Self {
        let order = reverse_post_order(module, region);
        let index: FxHashMap<_, _> = order.iter().enumerate().map(|(index, &block)| (block, index)).collect();
        let mut immediate: Vec<Option<usize>> = (0..order.len()).map(|at| (at == 0).then_some(0)).collect();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (from, &block) in order.iter().enumerate() {
                for to in module.successors(block).iter().map(|next| index[next]).filter(|&to| to != 0) {
                    let (mut a, mut b) = (from, immediate[to].unwrap_or(from));
                    while a != b {
                        let deeper = if a > b { &mut a } else { &mut b };
                        *deeper = immediate[*deeper].unwrap_or(0);
                    }
                    changed |= immediate[to].replace(a) != Some(a);
                }
            }
        }
        Self { order, index, immediate: immediate.into_iter().map(|at| at.unwrap_or(0)).collect() }
    }

    /// Whether a path leads from the entry to `block`.
    pub fn reaches(&self, block: BlockId) -> bool {
        self.index.contains_key(&block)
    }

    /// The other blocks on every path to `block`, nearest first.
    pub fn dominators(&self, block: BlockId) -> impl Iterator<Item = BlockId> + '_ {
        let upwards = |&at: &usize| (at != 0).then(|| self.immediate[at]);
        std::iter::successors(self.index.get(&block).copied(), upwards).skip(1).map(|at| self.order[at])
    }
}

fn reverse_post_order(module: &Module, region: &Region) -> Vec<BlockId> {
    let mut stack: Vec<_> = region.blocks.first().map(|&entry| (entry, 0)).into_iter().collect();
    let mut seen: FxHashSet<_> = region.blocks.first().copied().into_iter().collect();
    let mut order = Vec::new();
    while let Some((block, next)) = stack.pop() {
        let Some(&successor) = module.successors(block).get(next) else {
            order.push(block);
            continue;
        };
        stack.push((block, next + 1));
        if seen.insert(successor) {
            stack.push((successor, 0));
        }
    }
    order.reverse();
    order
}

impl Module {
    /// The blocks that `block` branches to.
    pub fn successors(&self, block: BlockId) -> &[BlockId] {
        self[block].ops.last().map_or(&[], |&last| &self[last].successors)
    }

    /// The values that dominate `op` inside its function, nearest first.
    pub fn visible_values(&self, op: OpId) -> Vec<ValueId> {
        let mut values = Vec::new();
        let mut collect = |block: BlockId, ops: &[OpId]| {
            values.extend(ops.iter().rev().flat_map(|&op| &self[op].results).chain(&self[block].arguments));
        };
        let function = self.enclosing_function(op);
        for inner in self.ancestors(op).take_while(|&inner| Some(inner) != function) {
            let Some((block, position)) = self.position(inner) else { break };
            collect(block, &self[block].ops[..position]);
            if let Some(region) = self.region_of(block).filter(|region| region.blocks.len() > 1) {
                Dominance::new(self, region)
                    .dominators(block)
                    .for_each(|above| collect(above, &self[above].ops));
            }
        }
        values
    }
}
