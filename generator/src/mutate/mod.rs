//! Mutations of modules in the generic form. They know no dialect: a value only ever replaces one of
//! the same type, and a name or an attribute only one that was seen in the same position.

mod attributes;
mod graft;
mod types;
mod wiring;

use ir::syntax::{Kind, tokens};
use ir::{Module, OpId};
use rustc_hash::FxHashMap;

use crate::dice::Dice;
use crate::feedback::Feedback;
use crate::program::{Ingredient, Program};

/// Changes the module, perhaps with parts of a donor, or gives `None` and changes nothing.
type Mutation = fn(&mut Module, &Module, &mut Dice) -> Option<()>;

const MUTATIONS: [(Mutation, u32); 12] = [
    (graft::operation, 6),
    (graft::symbol, 1),
    (wiring::rewire, 5),
    (wiring::swap_operands, 1),
    (wiring::bypass, 3),
    (wiring::duplicate, 2),
    (wiring::shift, 2),
    (attributes::rename, 3),
    (attributes::borrow, 2),
    (attributes::renumber, 3),
    (types::change_element, 2),
    (types::change_size, 2),
];

/// How often a mutation that does not apply is replaced by another.
const ATTEMPTS: usize = 12;

pub(crate) fn mutate(module: &Module, donor: &Module, feedback: &Feedback, dice: &mut Dice) -> Program {
    let weight =
        |(at, &(_, weight)): (usize, &(Mutation, u32))| weight * feedback.share(Ingredient::Mutation(at));
    let weights: Vec<_> = MUTATIONS.iter().enumerate().map(weight).collect();
    apply(module, donor, &weights, dice)
}

pub(crate) fn splice(module: &Module, donor: &Module, dice: &mut Dice) -> Program {
    apply(module, donor, &[4, 1], dice)
}

fn apply(module: &Module, donor: &Module, weights: &[u32], dice: &mut Dice) -> Program {
    let (mut module, mut applied, wanted) = (module.clone(), Vec::new(), dice.pick(&[1, 1, 2, 2, 3]));
    for _ in 0..ATTEMPTS {
        let Some(at) = dice.weighted(weights).filter(|_| applied.len() < wanted) else { break };
        if (MUTATIONS[at].0)(&mut module, donor, dice).is_some() {
            applied.push(Ingredient::Mutation(at));
        }
    }
    Program::made_of(module.to_string(), applied)
}

/// An alias may double the text of the one before it, so their growth needs a bound.
const MAX_ALIAS_BYTES: usize = 1 << 16;

/// `module` with its aliases written out and no locations, so that its parts mean the same anywhere.
pub(crate) fn self_contained(module: &Module) -> Module {
    let mut module = module.clone();
    module.strip_locations();
    module.drop_unused_aliases();
    let mut meanings = FxHashMap::<String, String>::default();
    let expand = |text: &str, meanings: &FxHashMap<String, String>| {
        let known = |token: ir::syntax::Token| {
            meanings.get(token.text).filter(|_| token.kind == Kind::Alias).cloned()
        };
        text.contains(['#', '!']).then(|| replace_tokens(text, known)).flatten()
    };
    for alias in &module.aliases {
        let meaning = expand(&alias.value, &meanings).unwrap_or_else(|| alias.value.to_string());
        if meaning.len() <= MAX_ALIAS_BYTES {
            meanings.insert(alias.name.to_string(), meaning);
        }
    }
    if !meanings.is_empty() {
        module.rewrite_texts(|text| expand(text, &meanings));
        module.drop_unused_aliases();
    }
    module
}

/// `text` with each token that has a `replacement` replaced, if any has.
fn replace_tokens(
    text: &str,
    mut replacement: impl FnMut(ir::syntax::Token) -> Option<String>,
) -> Option<String> {
    let (mut result, mut copied) = (String::new(), 0);
    for token in tokens(text) {
        let (start, end) = (token.start, token.end());
        if let Some(new) = replacement(token) {
            result.extend([&text[copied..start], &new]);
            copied = end;
        }
    }
    (copied > 0).then(|| result + &text[copied..])
}

/// Some operation inside a function that `fits`.
fn choose_op(module: &Module, dice: &mut Dice, fits: impl Fn(OpId) -> bool) -> Option<OpId> {
    // The generic form shows the body of a named `linalg` operation, but its name dictates it.
    let is_dictated = |name: &str| name.starts_with("linalg.") && name != "linalg.generic";
    let is_open = |parent: OpId| !module.is_module_like(parent) && !is_dictated(&module[parent].name);
    let is_code = |op: OpId| module.parent(op).is_some_and(is_open);
    let ops = module.ops();
    // Starting anywhere and taking the next that fits looks at few operations of a large module.
    let (before, after) = ops.split_at(dice.below(ops.len()));
    after.iter().chain(before).copied().find(|&op| fits(op) && is_code(op))
}
