//! Which operation a pass has to be nested under, as read from a tool's complaint.

use harness::Outcome;
use ir::{Anchor, Pass};

use crate::snapshot::{Snapshot, dialect_of};

const MODULE: &str = "builtin.module";
const FUNCTION: &str = "func.func";

/// The outermost anchor of a pipeline.
pub fn root() -> Anchor {
    Anchor { op: MODULE.into(), group: 0 }
}

/// Whether the outermost anchor of `pass` stands for the whole module.
pub fn has_root(pass: &Pass) -> bool {
    pass.anchors.first().is_some_and(|outermost| [MODULE, "any"].contains(&&*outermost.op))
}

/// An anchor of ours, which shares no brackets with the user's.
fn anchor(op: &str) -> Anchor {
    Anchor { op: op.into(), group: usize::MAX }
}

/// `pass`, to run on each `op` of the module.
pub fn nested(pass: Pass, op: &str) -> Pass {
    Pass { anchors: vec![root(), anchor(op)], ..pass }
}

/// `pass` under the operation that its tool asked for in `run`, if that turned it down where it stood.
pub fn nested_as_asked(pass: &Pass, run: &Outcome) -> Option<Pass> {
    Some(Misnesting::of(run)?.mend(pass.clone(), None))
}

/// Why a pass cannot run where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misnesting {
    /// It runs only on this operation.
    Restricted(String),
    /// It asks for an interface, which the tool does not name. Nearly always that is a function's.
    NeedsInterface,
    /// Its whole pipeline lacks the module around it.
    NoRoot,
}

impl Misnesting {
    pub fn of(failure: &Outcome) -> Option<Self> {
        let said = failure.stderr();
        if let Some((_, rest)) = said.split_once("' restricted to '") {
            Some(Self::Restricted(rest.split('\'').next()?.into()))
        } else if said.contains("unable to schedule pass") {
            Some(Self::NeedsInterface)
        } else {
            said.contains(&format!("' pass manager on '{MODULE}' op")).then_some(Self::NoRoot)
        }
    }

    /// `pass` where it can run on `input`. It stays inside the modules that it was given for.
    pub fn mend(&self, mut pass: Pass, input: Option<&Snapshot>) -> Pass {
        if !has_root(&pass) {
            pass.anchors.insert(0, root());
        }
        if *self == Self::NoRoot {
            return pass;
        }
        let modules = 1 + pass.anchors[1..].iter().take_while(|anchor| anchor.op.ends_with("module")).count();
        pass.anchors.truncate(modules);
        let op = match self {
            Self::Restricted(op) => op,
            _ => {
                input.and_then(|input| function_in(input, &pass.anchors[modules - 1].op)).unwrap_or(FUNCTION)
            }
        };
        match pass.anchors.iter().rposition(|anchor| anchor.op == op) {
            Some(outer) => pass.anchors.truncate(outer + 1),
            None => pass.anchors.push(anchor(op)),
        }
        pass
    }
}

/// The kind of function that `container` most likely holds: one that the top module is seen to hold, or
/// its own dialect's, or else the usual.
fn function_in<'a>(module: &'a Snapshot, container: &str) -> Option<&'a str> {
    let is_on_top = |op: &str| container == MODULE && module.text.contains(&format!("\n  \"{op}\"("));
    let functions = module.ops().map(|(op, _)| op).filter(|op| op.ends_with(".func"));
    functions.min_by_key(|op| (!is_on_top(op), dialect_of(op) != dialect_of(container), *op != FUNCTION))
}
