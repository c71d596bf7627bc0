//! Mutations of modules in the generic form. They know no dialect: a value only ever replaces one of
//! the same type, and a name or an attribute only one that was seen in the same position.

mod attributes;
mod graft;
mod numbers;
mod shapes;
mod types;
mod wiring;

use ir::syntax::{Kind, tokens};
use ir::{Module, OpId};
use rustc_hash::FxHashMap;

use crate::dice::Dice;
use crate::feedback::Feedback;
use crate::program::Ingredient;
pub(crate) use types::match_elements;

/// What mutations take their parts from.
pub(crate) struct Materials<'a> {
    pub donor: &'a Module,
    /// Instances of dialects' types and attributes.
    pub spellings: &'a [String],
}

/// Changes the module, or gives `None` and changes nothing.
type Mutation = fn(&mut Module, &Materials, &mut Dice) -> Option<()>;

/// What a mutation is wanted for.
#[derive(Clone, Copy)]
pub enum Reach {
    /// Any edit of a whole module.
    Module,
    /// One step from where a rewrite was seen.
    Step,
    /// What a pass may not have been written for.
    Unusual,
}

/// Each with its weight for each [`Reach`].
const MUTATIONS: [(Mutation, [u32; 3]); 28] = [
    (graft::operation, [6, 6, 2]),
    (graft::symbol, [1, 0, 0]),
    (wiring::rewire, [5, 3, 1]),
    (wiring::swap_operands, [1, 2, 0]),
    (wiring::bypass, [3, 2, 0]),
    (wiring::duplicate, [2, 2, 0]),
    (wiring::shift, [2, 1, 0]),
    (wiring::return_more, [0, 2, 2]),
    (attributes::rename, [3, 4, 1]),
    (attributes::borrow, [2, 2, 1]),
    (attributes::renumber, [3, 8, 4]),
    (attributes::drop_one, [1, 1, 2]),
    (numbers::change_float, [0, 2, 0]),
    (numbers::flip_boolean, [1, 2, 1]),
    (numbers::change_flag, [1, 4, 1]),
    (numbers::change_map, [1, 5, 3]),
    (numbers::permute, [1, 2, 1]),
    (numbers::make_constant, [1, 7, 3]),
    (numbers::make_argument, [0, 3, 1]),
    (types::change_element, [2, 3, 1]),
    (types::unusual_element, [0, 0, 8]),
    (types::change_one, [0, 1, 10]),
    (types::change_widths, [0, 4, 0]),
    (shapes::change_size, [2, 3, 5]),
    (shapes::change_one_size, [0, 4, 2]),
    (shapes::change_rank, [1, 1, 5]),
    (shapes::add_dimension, [0, 3, 2]),
    (shapes::change_layout, [1, 2, 4]),
];

/// How often a mutation that does not apply is replaced by another.
const ATTEMPTS: usize = 12;

/// Makes a few edits, and says which.
pub(crate) fn mutate(
    module: &mut Module,
    reach: Reach,
    materials: &Materials,
    feedback: &Feedback,
    dice: &mut Dice,
) -> Vec<Ingredient> {
    let weight = |(at, (_, weights)): (usize, &(Mutation, [u32; 3]))| match reach {
        Reach::Module => weights[0] * feedback.share(Ingredient::Mutation(at)),
        _ => weights[reach as usize],
    };
    if !matches!(reach, Reach::Module) && dice.chance(8) {
        types::lift(module, materials, dice);
    }
    apply(module, materials, &MUTATIONS.iter().enumerate().map(weight).collect::<Vec<_>>(), dice)
}

pub(crate) fn splice(module: &mut Module, materials: &Materials, dice: &mut Dice) -> Vec<Ingredient> {
    apply(module, materials, &[4, 1], dice)
}

fn apply(module: &mut Module, materials: &Materials, weights: &[u32], dice: &mut Dice) -> Vec<Ingredient> {
    let (mut applied, wanted) = (Vec::new(), dice.pick(&[1, 1, 1, 2, 2, 3]));
    for _ in 0..ATTEMPTS {
        let Some(at) = dice.weighted(weights).filter(|_| applied.len() < wanted) else { break };
        if (MUTATIONS[at].0)(module, materials, dice).is_some() {
            applied.push(Ingredient::Mutation(at));
        }
    }
    applied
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
pub(crate) fn replace_tokens(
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
pub(crate) fn choose_op(module: &Module, dice: &mut Dice, fits: impl Fn(OpId) -> bool) -> Option<OpId> {
    // The generic form shows the body of a named `linalg` operation, but its name dictates it.
    let is_dictated = |name: &str| name.starts_with("linalg.") && name != "linalg.generic";
    let is_open = |parent: OpId| !module.is_module_like(parent) && !is_dictated(&module[parent].name);
    let is_code = |op: OpId| module.parent(op).is_some_and(is_open);
    let ops = module.ops();
    // Starting anywhere and taking the next that fits looks at few operations of a large module.
    let (before, after) = ops.split_at(dice.below(ops.len()));
    after.iter().chain(before).copied().find(|&op| fits(op) && is_code(op))
}
