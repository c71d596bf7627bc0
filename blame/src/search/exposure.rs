//! Narrowing over operations, for where the debug counter cannot help: folds are no actions, and a
//! conversion that is cut short fails. An operation is hidden from the pass by moving it into a dialect
//! that nobody knows; the search exposes them in order, definitions before their uses.

use std::collections::HashSet;

use harness::Narrowing;
use ir::{Module, OpId};

use super::isolated::IsolatedPass;
use crate::Result;

const HIDDEN: &str = "hidden_from_pass.";

/// The text of a generic module with every operation under its own name again.
pub fn reveal(module: &str) -> String {
    module.replace(HIDDEN, "")
}

/// The first operation that the failure needs the pass to see.
pub struct Exposed<'a> {
    pub operation: String,
    /// With it and all later ones hidden, where the failure is absent.
    pub without: IsolatedPass<'a>,
    /// With only the later ones hidden, where it is present.
    pub with: IsolatedPass<'a>,
}

/// `module` is in the generic form, and the pass of `isolated` fails on it within `count` attempts.
pub fn search<'a>(isolated: &IsolatedPass<'a>, module: &str, count: usize) -> Result<Option<Exposed<'a>>> {
    let Ok(module) = Module::parse(module) else { return Ok(None) };
    // Passes are anchored on what has a name, and an exit belongs to the operation that it leaves.
    let is_exit = |op: OpId| module.is_terminator(op) && module[op].successors.is_empty();
    let mut ops = module.ops();
    ops.retain(|&op| module[op].symbol().is_none() && !module.is_module_like(op) && !is_exit(op));
    let owner = |op: OpId| module.ancestors(op).find(|&op| !is_exit(op));
    let exposing = |first: usize| {
        let (mut partly, hidden) = (module.clone(), ops[first..].iter().collect::<HashSet<_>>());
        for op in module.ops().into_iter().filter(|&op| owner(op).is_some_and(|op| hidden.contains(&op))) {
            partly[op].name = format!("{HIDDEN}{}", module[op].name).into();
        }
        isolated.hiding(&partly.to_string())
    };
    let found = Narrowing::new(0..ops.len() + 1).run(|first| exposing(first).shows(count))?;
    let Some((absent, present)) = found.last_absent().zip(found.first_present()) else { return Ok(None) };
    // A pass may refuse an operation for as long as its body is hidden.
    let is_one =
        ops[absent..present].iter().all(|&op| module.ancestors(op).any(|outer| outer == ops[absent]));
    Ok(is_one.then(|| Exposed {
        operation: module[ops[absent]].name.to_string(),
        without: exposing(absent),
        with: exposing(present),
    }))
}
