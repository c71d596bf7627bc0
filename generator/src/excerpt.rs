//! One small function that refers to no symbol. It runs, compares and reduces in a moment, one edit of it is
//! likely to touch a rewrite, and many of them share a module.

use std::collections::BTreeSet;

use ir::syntax::FunctionType;
use ir::{Attribute, Module, OpId, Operation, Region, ValueId};
use rustc_hash::FxHashMap;

use crate::Program;
use crate::dice::Dice;
use crate::mutate::{choose_op, self_contained};

const MAX_OPERATIONS: usize = 32;
/// How many operations an excerpt takes along for the buffers that they share with it.
const MAX_NEIGHBOURS: usize = 4;

/// A module with one small `func.func`, which is public.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub(crate) module: Module,
}

impl Excerpt {
    /// The function `function` of `module`, if it is small and stands alone. Its aliases have to be written out.
    fn of_function(module: &Module, function: OpId) -> Option<Self> {
        let is_fit = module[function].name == "func.func" && module.entry(function).is_some();
        (is_fit && can_move(module, function)).then_some(())?;
        let (mut alone, body) = empty_module();
        let copy = alone.import(module, function, &mut FxHashMap::default());
        alone[copy].remove_attribute("sym_visibility");
        alone.append(body, copy);
        Some(Self { module: alone })
    }

    /// Each function of `module` that is one.
    pub fn all_in(module: &Module) -> Vec<Self> {
        let module = self_contained(module);
        module.ops().into_iter().filter_map(|op| Self::of_function(&module, op)).collect()
    }

    /// Some operation of `module`, with a few of those that feed it or share its buffers.
    pub(crate) fn cut(module: &Module, dice: &mut Dice) -> Option<Self> {
        let is_work =
            |op: OpId| !module.is_terminator(op) && !is_constant(module, op) && can_move(module, op);
        let mut chosen = choose_op(module, dice, is_work)?;
        let is_code = |&op: &OpId| is_work(op) && module.enclosing_function(op).is_some();
        while let Some(outer) = module.parent(chosen).filter(is_code).filter(|_| dice.chance(65)) {
            chosen = outer;
        }
        let mut taken = BTreeSet::from([chosen]);
        taken.extend(neighbours(module, chosen).into_iter().filter(|&op| is_work(op) && dice.chance(75)));
        let mut frontier: Vec<_> = taken.iter().copied().collect();
        for depth in (0..=dice.pick(&[0, 1, 1, 1, 2, 2, 3, 5])).rev() {
            let inputs = module.ops_from(&frontier).into_iter().flat_map(|op| module[op].operands.clone());
            let inside = module.ops_from(&Vec::from_iter(taken.iter().copied()));
            frontier = inputs.filter_map(|input| module.producer(input)).collect();
            frontier.retain(|&op| {
                let is_wanted =
                    if is_constant(module, op) { dice.chance(88) } else { depth > 0 && dice.chance(85) };
                is_wanted && !inside.contains(&op) && can_move(module, op) && taken.insert(op)
            });
        }
        let in_order: Vec<_> = module.ops().into_iter().filter(|op| taken.contains(op)).collect();
        (module.ops_from(&in_order).len() <= MAX_OPERATIONS).then(|| Self::around(module, &in_order))
    }

    /// A function of these operations. What they lack are its arguments, and what they leave unused it returns.
    fn around(source: &Module, ops: &[OpId]) -> Self {
        let (mut module, body) = empty_module();
        let (entry, mut values) = (module.create_block(), FxHashMap::default());
        for &op in ops {
            let inner = source.ops_from(&[op]);
            let is_own = |value: ValueId| match source[value].definition {
                ir::Definition::Result(producer) => inner.contains(&producer),
                ir::Definition::Argument(block) => source[block].parent.is_some_and(|it| inner.contains(&it)),
            };
            for &input in inner.iter().flat_map(|&op| &source[op].operands).filter(|&&input| !is_own(input)) {
                values.entry(input).or_insert_with(|| module.add_argument(entry, source[input].ty.clone()));
            }
            let copy = module.import(source, op, &mut values);
            module.append(entry, copy);
        }
        let exit = module.create(Operation::named("func.return"), []);
        module.append(entry, exit);
        let function = Operation {
            regions: vec![Region { blocks: vec![entry] }],
            attributes: vec![Attribute::new("sym_name", "\"f\"")],
            ..Operation::named("func.func")
        };
        let function = module.create(function, []);
        module.append(body, function);
        let mut excerpt = Self { module };
        excerpt.close();
        excerpt
    }

    /// Returns what nothing uses, or passes would drop it, and gives the function the type that it then has.
    pub(crate) fn close(&mut self) {
        let function = self.function();
        let module = &mut self.module;
        let (Some(entry), [exit]) = (module.entry(function), &module.exits(function)[..]) else { return };
        let uses = ir::Uses::new(module);
        let ops = module[*exit].parent.iter().flat_map(|&block| &module[block].ops);
        let results = ops.filter(|&&op| !is_constant(module, op)).flat_map(|&op| &module[op].results);
        let unused: Vec<_> = results.copied().filter(|&result| uses.of(result).is_empty()).collect();
        module[*exit].operands.extend(unused);
        let types = |values: &[ValueId]| values.iter().map(|&value| module[value].ty.to_string()).collect();
        let ty = FunctionType {
            inputs: types(&module[entry].arguments),
            results: types(&module[*exit].operands),
            head: None,
        };
        module[function].set_attribute("function_type", ty.to_string());
        module[function].remove_attribute("res_attrs");
    }

    pub(crate) fn function(&self) -> OpId {
        self.module.ops()[1]
    }

    /// The symbol of its function.
    pub fn name(&self) -> &str {
        self.module[self.function()].symbol().unwrap_or_default()
    }

    /// How many operations its function holds.
    pub fn size(&self) -> usize {
        self.module.op_count().saturating_sub(1)
    }

    /// The names of those operations.
    pub fn operations(&self) -> impl Iterator<Item = &str> {
        self.module.ops().into_iter().skip(2).map(|op| self.module[op].name.as_str())
    }

    /// Its function, called `f` and `number`, so that it can stand beside others.
    pub fn numbered(&self, number: usize) -> Program {
        let mut alone = Module::default();
        let copy = alone.import(&self.module, self.function(), &mut FxHashMap::default());
        alone[copy].set_attribute("sym_name", format!("\"f{number}\""));
        alone.append(Module::TOP, copy);
        Program::made_of(alone.to_string(), Vec::new())
    }
}

/// Also gives its body.
fn empty_module() -> (Module, ir::BlockId) {
    let mut module = Module::default();
    let body = module.create_block();
    let root =
        Operation { regions: vec![Region { blocks: vec![body] }], ..Operation::named("builtin.module") };
    let root = module.create(root, []);
    module.append(Module::TOP, root);
    (module, body)
}

pub(crate) fn is_constant(module: &Module, op: OpId) -> bool {
    module[op].operands.is_empty() && module[op].name.to_ascii_lowercase().ends_with("constant")
}

fn can_move(module: &Module, op: OpId) -> bool {
    let inner = module.ops_from(&[op]);
    let stands_alone = |&op: &OpId| {
        module[op].references().next().is_none()
            && !module[op].all_attributes().any(|entry| entry.value.contains("dense_resource"))
    };
    inner.len() <= MAX_OPERATIONS && inner.iter().all(stands_alone)
}

/// The nearest operations in the block of `op` that use one of its results or buffers.
fn neighbours(module: &Module, op: OpId) -> Vec<OpId> {
    let operands = |op: OpId| module.ops_from(&[op]).into_iter().flat_map(|op| &module[op].operands);
    let is_buffer =
        |value: &&ValueId| ["memref", "!"].iter().any(|start| module[**value].ty.starts_with(start));
    let shared: Vec<_> = operands(op).filter(is_buffer).chain(&module[op].results).collect();
    let Some((block, position)) = module.position(op) else { return Vec::new() };
    let mut others: Vec<_> = module[block].ops.iter().copied().enumerate().collect();
    others.retain(|&(_, other)| other != op && operands(other).any(|value| shared.contains(&value)));
    others.sort_by_key(|(at, _)| at.abs_diff(position));
    others.into_iter().map(|(_, other)| other).take(MAX_NEIGHBOURS).collect()
}
