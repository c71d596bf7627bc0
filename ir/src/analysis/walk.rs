//! Moving up and down the tree.

use crate::{BlockId, Definition, Module, OpId, Region, ValueId};

impl Module {
    /// Every operation, parents before their children.
    pub fn ops(&self) -> Vec<OpId> {
        self.ops_from(&self[Self::TOP].ops)
    }

    /// These operations and all that they hold, parents before their children.
    pub fn ops_from(&self, roots: &[OpId]) -> Vec<OpId> {
        let mut found = Vec::new();
        let mut stack: Vec<_> = roots.iter().rev().copied().collect();
        while let Some(op) = stack.pop() {
            found.push(op);
            stack.extend(self.children(op).rev());
        }
        found
    }

    /// The number of operations, the outer module aside.
    pub fn op_count(&self) -> usize {
        self.ops().len() - usize::from(self.root().is_some())
    }

    /// The outer `builtin.module`.
    pub fn root(&self) -> Option<OpId> {
        match self[Self::TOP].ops[..] {
            [only] if self[only].name == "builtin.module" => Some(only),
            _ => None,
        }
    }

    /// The operations directly in the regions of `op`.
    pub fn children(&self, op: OpId) -> impl DoubleEndedIterator<Item = OpId> + '_ {
        self[op].blocks().flat_map(|block| self[block].ops.iter().copied())
    }

    /// The operation whose region holds `op`.
    pub fn parent(&self, op: OpId) -> Option<OpId> {
        self[self[op].parent?].parent
    }

    /// `op`, its parent, and so on outwards.
    pub fn ancestors(&self, op: OpId) -> impl Iterator<Item = OpId> + '_ {
        std::iter::successors(Some(op), |&op| self.parent(op))
    }

    /// Whether `op` is still part of the module.
    pub fn contains(&self, op: OpId) -> bool {
        self.ancestors(op).last().is_some_and(|outermost| self[outermost].parent == Some(Self::TOP))
    }

    /// The block of `op` and its index there.
    pub fn position(&self, op: OpId) -> Option<(BlockId, usize)> {
        let block = self[op].parent?;
        Some((block, self[block].ops.iter().position(|&sibling| sibling == op)?))
    }

    /// The region that holds `block`.
    pub fn region_of(&self, block: BlockId) -> Option<&Region> {
        self[self[block].parent?].regions.iter().find(|region| region.blocks.contains(&block))
    }

    /// The first block of the first region of `op`.
    pub fn entry(&self, op: OpId) -> Option<BlockId> {
        self[op].regions.first()?.blocks.first().copied()
    }

    /// The operation that has `value` as a result.
    pub fn producer(&self, value: ValueId) -> Option<OpId> {
        match self[value].definition {
            Definition::Result(op) => Some(op),
            Definition::Argument(_) => None,
        }
    }

    /// Whether the definition of `value` is still part of the module.
    pub fn defines(&self, value: ValueId) -> bool {
        match self[value].definition {
            Definition::Result(op) => self.contains(op) && self[op].results.contains(&value),
            Definition::Argument(block) => {
                self[block].parent.is_some_and(|op| self.contains(op))
                    && self[block].arguments.contains(&value)
            }
        }
    }
}
