//! Two modules, and which function of one is which of the other.

use interpreter::Program;
use ir::{Module, OpId};
use rustc_hash::FxHashMap;

use crate::reach::{Symbols, fingerprint, inline_aliases, only_function};
use crate::search::Search;
use crate::{Obstacle, Settings, Verdict};

/// A module before and after a compiler's work, both in the generic form.
pub struct Pair {
    pub(crate) source: Side,
    pub(crate) target: Side,
}

/// A function with a body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// Its symbol, after those of the named modules around it: `inner::f`. Where that is taken, `f#2`.
    pub name: String,
    /// Its operation in the first module.
    pub op: OpId,
    /// A pass may fit a private function to the calls that it sees.
    pub is_private: bool,
}

pub struct Side {
    pub module: Module,
    pub program: Program,
    pub symbols: Symbols,
    pub functions: Vec<Function>,
}

impl Side {
    pub fn new(mut module: Module) -> Self {
        inline_aliases(&mut module);
        let (program, symbols, functions) = (Program::new(&module), Symbols::of(&module), functions(&module));
        Self { module, program, symbols, functions }
    }

    pub fn decoded(&self, op: OpId) -> Option<&interpreter::Function> {
        self.program.functions().iter().find(|function| function.op == op)
    }

    pub fn reached_from(&self, function: OpId) -> Vec<OpId> {
        self.symbols.reached_from(&self.module, function)
    }
}

/// Whether `op` tells the compiler what to do, and is no part of the program.
pub fn is_script(module: &Module, op: OpId) -> bool {
    ["transform", "pdl", "pdl_interp", "irdl"].contains(&module[op].dialect())
}

/// The functions of `module` that have a body, in order.
pub fn functions(module: &Module) -> Vec<Function> {
    let has_body = |&op: &OpId| module.function_type(op).is_some() && module.entry(op).is_some();
    let mut counts: FxHashMap<String, usize> = FxHashMap::default();
    let function = |op: OpId| {
        module[op].symbol()?;
        let inside_root = module.ancestors(op).filter(|&outer| Some(outer) != module.root());
        let mut path: Vec<_> = inside_root.filter_map(|outer| module[outer].symbol()).collect();
        path.reverse();
        let name = path.join("::");
        let count = counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        let is_private = module[op].attribute("sym_visibility").is_some_and(|it| *it != "\"public\"");
        Some(Function { name: if *count == 1 { name } else { format!("{name}#{count}") }, op, is_private })
    };
    module
        .ops()
        .into_iter()
        .filter(has_body)
        .filter(|&op| !is_script(module, op))
        .filter_map(function)
        .collect()
}

impl Pair {
    /// Locations in `source` give undefined behaviour its line.
    pub fn new(source: Module, target: Module) -> Self {
        Self { source: Side::new(source), target: Side::new(target) }
    }

    /// The first module. Its operations keep their ids.
    pub fn source(&self) -> &Module {
        &self.source.module
    }

    /// The second module.
    pub fn target(&self) -> &Module {
        &self.target.module
    }

    /// The functions of the first module, in order.
    pub fn functions(&self) -> &[Function] {
        &self.source.functions
    }

    fn counterpart(&self, function: &Function) -> Option<OpId> {
        self.target.functions.iter().find(|other| other.name == function.name).map(|other| other.op)
    }

    /// Both modules without the functions that `function` does not need.
    pub fn only(&self, function: &Function) -> Option<[Module; 2]> {
        Some([
            only_function(self.source(), function.op),
            only_function(self.target(), self.counterpart(function)?),
        ])
    }

    /// The operations with no meaning here, in either version of `function` or in its callees.
    pub fn unknown_operations(&self, function: &Function) -> Vec<String> {
        let unknown = |side: &Side, op: OpId| match side.decoded(op) {
            Some(decoded) => side.program.unknown_operations(decoded),
            None => vec![side.module[op].name.to_string()],
        };
        let mut names = unknown(&self.source, function.op);
        names.extend(self.counterpart(function).into_iter().flat_map(|op| unknown(&self.target, op)));
        names.sort();
        names.dedup();
        names
    }

    /// Whether neither `function` nor anything that it refers to was changed.
    pub fn is_unchanged(&self, function: &Function) -> bool {
        self.counterpart(function).is_some() && self.changed(function).is_none()
    }

    /// If one was: its operation in the second module, and a hash of both versions.
    pub fn changed(&self, function: &Function) -> Option<(OpId, u64)> {
        let fingerprint = |side: &Side, op| fingerprint(&side.module, &side.reached_from(op));
        let new = self.counterpart(function)?;
        let (before, after) = (fingerprint(&self.source, function.op), fingerprint(&self.target, new));
        (before != after).then_some((new, before ^ after.rotate_left(1)))
    }

    /// Whether the second version of `function` refines the first. The answer is the same on every call.
    pub fn compare(&self, function: &Function, settings: &Settings) -> Verdict {
        if self.is_unchanged(function) {
            Verdict::Unchanged
        } else {
            self.compare_even_if_unchanged(function, settings)
        }
    }

    /// Like [`Pair::compare`], but it always runs the two.
    pub fn compare_even_if_unchanged(&self, function: &Function, settings: &Settings) -> Verdict {
        let Some(counterpart) = self.counterpart(function) else { return Verdict::Removed };
        match (self.source.decoded(function.op), self.target.decoded(counterpart)) {
            (None, _) => Verdict::Undecided(Obstacle::unknown(&self.source()[function.op].name)),
            (_, None) => Verdict::Undecided(Obstacle::unknown(&self.target()[counterpart].name)),
            (Some(source), Some(target)) => {
                Search::new(self, source, target, settings).map_or_else(Verdict::Undecided, Search::run)
            }
        }
    }
}
