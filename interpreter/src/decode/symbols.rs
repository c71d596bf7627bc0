//! The functions and globals of a module and of the modules in it.

use ir::{Module, OpId};
use rustc_hash::{FxHashMap, FxHashSet};

const FUNCTIONS: [&str; 2] = ["func.func", "llvm.func"];
const GLOBALS: [&str; 2] = ["memref.global", "llvm.mlir.global"];

#[derive(Clone, Copy, Debug)]
pub enum Symbol {
    /// An index into [`Symbols::functions`].
    Function(usize),
    /// An index into [`Symbols::globals`].
    Global(usize),
    Other(OpId),
}

#[derive(Default)]
pub struct Symbols<'m> {
    /// Each with its name, which starts with those of the modules that it is nested in.
    pub functions: Vec<(String, OpId)>,
    pub globals: Vec<(String, OpId)>,
    by_parent: FxHashMap<(Option<OpId>, &'m str), Symbol>,
}

impl<'m> Symbols<'m> {
    pub fn of(module: &'m Module) -> Self {
        let mut symbols = Self::default();
        let top = module
            .root()
            .map_or_else(|| module[Module::TOP].ops.clone(), |root| module.children(root).collect());
        let mut tables = std::collections::VecDeque::from([(String::new(), top)]);
        while let Some((prefix, ops)) = tables.pop_front() {
            let (mut nested, mut names) = (0, FxHashSet::default());
            for op in ops {
                let name = module[op].symbol();
                if module[op].name.ends_with(".module") {
                    nested += 1;
                    let name =
                        name.filter(|&name| names.insert(name)).map_or(format!("#{nested}"), String::from);
                    tables.push_back((format!("{prefix}{name}::"), module.children(op).collect()));
                }
                if let Some(name) = name {
                    let symbol = symbols.add(&module[op].name, format!("{prefix}{name}"), op);
                    symbols.by_parent.insert((module.parent(op), name), symbol);
                }
            }
        }
        symbols
    }

    fn add(&mut self, kind: &str, name: String, op: OpId) -> Symbol {
        if FUNCTIONS.contains(&kind) {
            self.functions.push((name, op));
            Symbol::Function(self.functions.len() - 1)
        } else if GLOBALS.contains(&kind) {
            self.globals.push((name, op));
            Symbol::Global(self.globals.len() - 1)
        } else {
            Symbol::Other(op)
        }
    }

    /// What `@name` means in `op`.
    pub fn find(&self, module: &Module, op: OpId, reference: &'m str) -> Option<Symbol> {
        let name = reference.strip_prefix('@')?.trim_matches('"');
        module.ancestors(op).find_map(|inner| self.by_parent.get(&(module.parent(inner), name))).copied()
    }
}
