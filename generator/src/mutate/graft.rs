//! Bringing parts of a donor into a module.

use ir::syntax::Kind;
use ir::{Module, OpId, ValueId};
use rustc_hash::FxHashMap;

use super::wiring::usable;
use super::{Materials, choose_op, replace_tokens};
use crate::dice::Dice;

/// How long a chain of producers may come along with an operation.
const MAX_CHAIN: usize = 5;

/// Copies an operation of the donor to some place. Its operands are values that are there, copies of
/// their producers, or new arguments. A later operation then uses its result.
pub(super) fn operation(
    module: &mut Module,
    &Materials { donor, .. }: &Materials,
    dice: &mut Dice,
) -> Option<()> {
    let op = choose_op(donor, dice, |op| !donor.is_terminator(op) && donor[op].symbol().is_none())?;
    // Many operations are valid only under the parent that they came from.
    let parent = |module: &Module, op: OpId| module.parent(op).map(|parent| module[parent].name.clone());
    let home = parent(donor, op);
    let anchor = choose_op(module, dice, |anchor| parent(module, anchor) == home).or_else(|| {
        choose_op(module, dice, |anchor| module.parent(anchor) == module.enclosing_function(anchor))
    })?;
    let mut graft = Graft { module: module.clone(), donor, anchor, values: FxHashMap::default() };
    let copy = graft.copy(op, MAX_CHAIN, dice)?;
    *module = graft.module;

    let (block, position) = module.position(anchor)?;
    for result in module[copy].results.clone() {
        let later = module[block].ops[position..].iter();
        let uses = later.flat_map(|&user| {
            module[user].operands.iter().enumerate().map(move |(at, &old)| (user, at, old))
        });
        let fitting: Vec<_> = uses.filter(|&(.., old)| module[old].ty == module[result].ty).collect();
        if let Some(&(user, at, _)) = dice.choose(&fitting) {
            module[user].operands[at] = result;
        }
    }
    Some(())
}

struct Graft<'a> {
    module: Module,
    donor: &'a Module,
    /// Everything is put before this.
    anchor: OpId,
    /// The module's value for each of the donor's.
    values: FxHashMap<ValueId, ValueId>,
}

impl Graft<'_> {
    fn copy(&mut self, op: OpId, chain: usize, dice: &mut Dice) -> Option<OpId> {
        let donor = self.donor;
        let inner = donor.ops_from(&[op]);
        if !is_portable(&self.module, donor, &inner) {
            return None;
        }
        let arguments =
            inner.iter().flat_map(|&op| donor[op].blocks()).flat_map(|block| &donor[block].arguments);
        let own: Vec<_> = inner.iter().flat_map(|&op| &donor[op].results).chain(arguments).collect();
        for &input in inner.iter().flat_map(|&op| &donor[op].operands).filter(|input| !own.contains(input)) {
            if !self.values.contains_key(&input) {
                self.supply(input, chain, dice)?;
            }
        }
        let copy = self.module.import(donor, op, &mut self.values);
        let (block, position) = self.module.position(self.anchor)?;
        self.module.insert(block, position, copy);
        Some(copy)
    }

    fn supply(&mut self, input: ValueId, chain: usize, dice: &mut Dice) -> Option<()> {
        let ty = &self.donor[input].ty;
        let present = dice.choose(&usable(&self.module, self.anchor, ty)).copied();
        let producer =
            self.donor.producer(input).filter(|_| chain > 0 && (present.is_none() || dice.chance(35)));
        if producer.and_then(|producer| self.copy(producer, chain - 1, dice)).is_some() {
            return Some(());
        }
        let value = present.or_else(|| {
            let function = self.module.parent(self.anchor).filter(|&parent| {
                self.module[parent].symbol().is_some() && self.module.callers(parent).is_empty()
            })?;
            self.module.add_function_argument(function, ty.clone())
        })?;
        self.values.insert(input, value);
        Some(())
    }
}

/// Whether `module` has the symbols and resources that these operations of `donor` refer to.
fn is_portable(module: &Module, donor: &Module, ops: &[OpId]) -> bool {
    let definition = |module: &Module, name: &str| {
        let op = module.ops().into_iter().find(|&op| module[op].symbol() == Some(name))?;
        Some((module[op].name.clone(), module[op].attribute("function_type").cloned()))
    };
    let is_own = |name: &str| ops.iter().any(|&op| donor[op].symbol() == Some(name));
    let mut references = ops.iter().flat_map(|&op| donor[op].references());
    let mut attributes = ops.iter().flat_map(|&op| donor[op].all_attributes());
    references.all(|name| is_own(name) || definition(module, name) == definition(donor, name))
        && (module.resources == donor.resources
            || !attributes.any(|entry| entry.value.contains("dense_resource")))
}

/// Copies a top-level symbol of the donor, and those that it refers to, under new names.
pub(super) fn symbol(
    module: &mut Module,
    &Materials { donor, .. }: &Materials,
    dice: &mut Dice,
) -> Option<()> {
    let body = module.entry(module.root()?)?;
    let symbols: Vec<_> = donor.children(donor.root()?).filter(|&op| donor[op].symbol().is_some()).collect();
    let mut wanted = vec![*dice.choose(&symbols)?];
    let mut next = 0;
    while let Some(&op) = wanted.get(next) {
        let inner = donor.ops_from(&[op]);
        let names: Vec<_> = inner.iter().flat_map(|&op| donor[op].references()).collect();
        let is_new = |op: &&OpId| {
            !wanted.contains(op) && donor[**op].symbol().is_some_and(|name| names.contains(&name))
        };
        let found: Vec<_> = symbols.iter().filter(is_new).collect();
        wanted.extend(found);
        next += 1;
    }
    if !is_portable(module, donor, &donor.ops_from(&wanted)) {
        return None;
    }
    let names: Vec<_> = wanted.iter().filter_map(|&op| donor[op].symbol()).collect();
    let taken: Vec<_> = module[body].ops.iter().filter_map(|&op| module[op].symbol()).collect();
    let is_free =
        |suffix: &usize| names.iter().all(|name| !taken.contains(&format!("{name}_{suffix}").as_str()));
    let suffix = (0..=taken.len()).find(is_free)?;
    for &op in &wanted {
        let copy = module.import(donor, op, &mut FxHashMap::default());
        module.insert(body, 0, copy);
        module[copy].set_attribute("sym_name", format!("\"{}_{suffix}\"", donor[op].symbol()?));
        for inner in module.ops_from(&[copy]) {
            for attribute in
                module[inner].all_attributes_mut().filter(|attribute| attribute.value.contains('@'))
            {
                let text = attribute.value.clone();
                let renamed = replace_tokens(&text, |token| {
                    // In `@outer::@inner` only the first is a top-level name.
                    let is_outer = token.kind == Kind::Symbol && !text[..token.start].ends_with("::");
                    let name = is_outer
                        .then(|| token.text[1..].trim_matches('"'))
                        .filter(|name| names.contains(name))?;
                    Some(format!("@\"{name}_{suffix}\""))
                });
                attribute.value = renamed.map_or(text, Into::into);
            }
        }
    }
    Some(())
}
