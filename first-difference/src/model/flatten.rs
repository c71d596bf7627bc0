//! Making the entry function one straight line: calls are inlined, so that their values can be
//! returned, and the blocks behind a branch become one call, which stands for that branch.

use ir::{BlockId, Module, OpId, Operation, Region, ValueId};
use rustc_hash::FxHashMap;

use super::functions::{self, call, set_signature, used_values};
use crate::Place;

/// Calls stay calls past this, since inlining can grow a module exponentially.
const MAX_STEPS: usize = 200_000;
const MAX_CALL_DEPTH: usize = 64;

/// Flattens `entry`, and says where each of its operations came from.
pub fn flatten(
    module: &mut Module,
    entry: OpId,
    mut places: FxHashMap<OpId, Place>,
) -> Option<FxHashMap<OpId, Place>> {
    let functions: Vec<_> =
        functions::siblings(module, entry).filter(|&op| module[op].name == module[entry].name).collect();
    for &function in &functions {
        if let Some((call, branch)) = outline_branches(module, function) {
            places.insert(call, places.get(&branch)?.clone());
        }
    }
    let source = module.clone();
    let defined = functions.into_iter().filter(|&op| source.entry(op).is_some());
    let callees = defined.filter_map(|op| Some((source[op].symbol()?, op))).collect();
    let body = source.entry(entry)?;
    module[body].ops.clear();
    let mut calls = FxHashMap::<&str, usize>::default();
    source
        .ops()
        .into_iter()
        .flat_map(|op| source[op].references())
        .for_each(|name| *calls.entry(name).or_default() += 1);
    let mut inliner = Inliner { source: &source, module, body, callees, calls, places, stack: vec![entry] };
    let mut values = FxHashMap::default();
    let exit = inliner.copy_steps(body, &mut values)?;
    inliner.copy(exit, &mut values);
    Some(inliner.places)
}

/// Torch spells every ONNX operation as one `torch.operator`.
pub fn name(op: &Operation) -> String {
    let inner = op.attribute("name").filter(|_| op.name.ends_with(".operator"));
    inner.unwrap_or(&op.name).trim_matches('"').into()
}

struct Inliner<'a> {
    source: &'a Module,
    module: &'a mut Module,
    body: BlockId,
    callees: FxHashMap<&'a str, OpId>,
    /// How often each is called.
    calls: FxHashMap<&'a str, usize>,
    places: FxHashMap<OpId, Place>,
    stack: Vec<OpId>,
}

type Copies = FxHashMap<ValueId, ValueId>;

impl Inliner<'_> {
    /// Copies all of `block` but its terminator, which it gives back.
    fn copy_steps(&mut self, block: BlockId, values: &mut Copies) -> Option<OpId> {
        let source = self.source;
        let (&exit, steps) = source[block].ops.split_last()?;
        let copied = |values: &Copies, value: &ValueId| *values.get(value).unwrap_or(value);
        for &op in steps {
            let Some(callee) = self.inlinable(op) else {
                self.copy(op, values);
                continue;
            };
            let body = source.entry(callee)?;
            let operands = source[op].operands.iter().map(|operand| copied(values, operand));
            let mut inner = source[body].arguments.iter().copied().zip(operands).collect();
            self.stack.push(callee);
            let first = self.module[self.body].ops.len();
            let exit = self.copy_steps(body, &mut inner)?;
            self.stack.pop();
            self.place_at_call(first, op, callee);
            let returned = source[exit].operands.iter().map(|value| copied(&inner, value));
            values.extend(source[op].results.iter().copied().zip(returned));
        }
        Some(exit)
    }

    /// The steps from `first` on were copied for `call`. A function that has several calls knows only of one.
    fn place_at_call(&mut self, first: usize, call: OpId, callee: OpId) -> Option<()> {
        let is_shared = self.calls.get(self.source[callee].symbol()?).is_some_and(|&count| count > 1);
        let Place { layer, source, .. } = self.places.get(&call)?.clone();
        for step in &self.module[self.body].ops[first..] {
            let place = self.places.get_mut(step)?;
            if layer.is_some() && (is_shared || place.layer.is_none()) {
                place.layer.clone_from(&layer);
            }
            if source.is_some() && (is_shared || place.source.is_none()) {
                place.source.clone_from(&source);
            }
        }
        Some(())
    }

    fn copy(&mut self, op: OpId, values: &mut Copies) {
        let copy = self.module.import(self.source, op, values);
        self.module.append(self.body, copy);
        self.places.extend(self.places.get(&op).cloned().map(|place| (copy, place)));
    }

    fn inlinable(&self, op: OpId) -> Option<OpId> {
        let call = Some(&self.source[op]).filter(|op| op.name.ends_with(".call"))?;
        let callee = *self.callees.get(call.references().next()?)?;
        let has_room = self.module[self.body].ops.len() < MAX_STEPS && self.stack.len() < MAX_CALL_DEPTH;
        (has_room && !self.stack.contains(&callee) && self.source[callee].blocks().count() == 1)
            .then_some(callee)
    }
}

/// Moves the first branch of `function`, and all other blocks, to a function of their own. Gives the
/// call that replaces the branch, and the branch.
fn outline_branches(module: &mut Module, function: OpId) -> Option<(OpId, OpId)> {
    let blocks: Vec<_> = module[function].blocks().collect();
    let (&first, rest) = blocks.split_first().filter(|(_, rest)| !rest.is_empty())?;
    let (branch, exit) = (module.terminator(first)?, *module.exits(function).first()?);
    let name = format!("{}_branches", module[function].symbol()?);

    let start = module.create_block();
    module.erase([branch]);
    module.append(start, branch);
    module[function].regions[0].blocks.truncate(1);
    let regions = vec![Region { blocks: [&[start], rest].concat() }];
    let outlined = functions::add_private(module, function, &name, regions);
    let captured = used_values(module, outlined);
    let arguments: Copies =
        captured.iter().map(|&value| (value, module.add_argument(start, module[value].ty.clone()))).collect();
    for op in module.ops_from(&[outlined]) {
        module[op].operands.iter_mut().for_each(|value| *value = *arguments.get(value).unwrap_or(value));
    }
    let returned = module[exit].operands.clone();
    set_signature(module, outlined, &returned);

    let call = call(module, outlined, captured);
    let exit =
        Operation { operands: module[call].results.clone(), ..Operation::named(module[exit].name.clone()) };
    let exit = module.create(exit, []);
    module.append(first, call);
    module.append(first, exit);
    Some((call, branch))
}
