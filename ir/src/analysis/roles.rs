//! What an operation is for, judged by its shape. The generic form does not show traits, and a
//! wrong guess costs one rejected candidate, so these work for dialects that we have never seen.

use std::ops::Range;

use crate::syntax::FunctionType;
use crate::{BlockId, Module, OpId};

impl Module {
    /// Whether `op` is a container of symbols, such as `builtin.module` or `gpu.module`.
    pub fn is_module_like(&self, op: OpId) -> bool {
        let operation = &self[op];
        operation.results.is_empty()
            && operation.operands.is_empty()
            && self.entry(op).is_some_and(|entry| self[entry].arguments.is_empty())
            && operation.attribute("function_type").is_none()
            && (operation.name.ends_with("module") || self.children(op).any(|op| self[op].symbol().is_some()))
    }

    /// Whether `op` ends a block that needs such an ending.
    pub fn is_terminator(&self, op: OpId) -> bool {
        let operation = &self[op];
        let Some(block) = operation.parent.filter(|&block| self[block].ops.last() == Some(&op)) else {
            return false;
        };
        if !operation.successors.is_empty() {
            return true;
        }
        let is_named_so = ["end", "terminator", "yield", "return", "output"]
            .iter()
            .any(|end| operation.name.ends_with(end));
        operation.results.is_empty()
            && operation.symbol().is_none()
            && self[block].parent.is_some_and(|parent| is_named_so || !self.is_module_like(parent))
    }

    /// The terminator of `block`.
    pub fn terminator(&self, block: BlockId) -> Option<OpId> {
        self[block].ops.last().copied().filter(|&op| self.is_terminator(op))
    }

    /// The terminators that leave the regions of `op`, as a `return` or a `yield` does.
    pub fn exits(&self, op: OpId) -> Vec<OpId> {
        let terminators = self[op].blocks().filter_map(|block| self.terminator(block));
        terminators.filter(|&terminator| self[terminator].successors.is_empty()).collect()
    }

    /// The type of `op`, if it is a function.
    pub fn function_type(&self, op: OpId) -> Option<FunctionType> {
        let ty = self[op].attribute("function_type").filter(|_| !self[op].regions.is_empty())?;
        FunctionType::parse(self.resolve_alias(ty))
    }

    /// The nearest function around `op`.
    pub fn enclosing_function(&self, op: OpId) -> Option<OpId> {
        self.ancestors(op).skip(1).find(|&outer| self[outer].attribute("function_type").is_some())
    }

    /// The operations that refer to the symbol that `op` defines.
    pub fn callers(&self, op: OpId) -> Vec<OpId> {
        let Some(name) = self[op].symbol() else { return Vec::new() };
        self.ops().into_iter().filter(|&user| self[user].references().any(|used| used == name)).collect()
    }

    /// The operands that `branch` passes to each of its successors: they come last, in order.
    pub fn successor_operands(&self, branch: OpId) -> Option<Vec<Range<usize>>> {
        let counts = self[branch].successors.iter().map(|&block| self[block].arguments.len());
        let mut start = self[branch].operands.len().checked_sub(counts.clone().sum())?;
        let ranges = counts.map(|count| {
            start += count;
            start - count..start
        });
        Some(ranges.collect())
    }

    /// What the alias `text` stands for, or `text` itself.
    pub fn resolve_alias<'a>(&'a self, text: &'a str) -> &'a str {
        let alias =
            text.starts_with(['#', '!']).then(|| self.aliases.iter().find(|alias| alias.name == text));
        alias.flatten().map_or(text, |alias| &alias.value)
    }
}
