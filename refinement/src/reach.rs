//! A function together with all that it refers to: its callees and its globals.

use std::hash::{DefaultHasher, Hash, Hasher};

use ir::syntax::{Kind, tokens};
use ir::{Module, OpId};
use rustc_hash::{FxHashMap, FxHashSet};

/// An alias that stands for more text than this stays an alias.
const MAX_INLINED: usize = 16 << 10;

/// The operations that define each symbol. Symbol tables are not told apart.
pub struct Symbols(FxHashMap<String, Vec<OpId>>);

impl Symbols {
    pub fn of(module: &Module) -> Self {
        let mut symbols: FxHashMap<String, Vec<OpId>> = FxHashMap::default();
        for op in module.ops().into_iter().filter(|&op| !module.is_module_like(op)) {
            if let Some(name) = module[op].symbol() {
                symbols.entry(name.into()).or_default().push(op);
            }
        }
        Self(symbols)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// `function` first, then each symbol that it refers to, however indirectly.
    pub fn reached_from(&self, module: &Module, function: OpId) -> Vec<OpId> {
        let (mut reached, mut seen, mut next) = (vec![function], FxHashSet::from_iter([function]), 0);
        while let Some(&symbol) = reached.get(next) {
            for op in module.ops_from(&[symbol]) {
                let definitions = module[op].references().filter_map(|name| self.0.get(name)).flatten();
                reached.extend(definitions.filter(|&&definition| seen.insert(definition)));
            }
            next += 1;
        }
        reached
    }
}

/// `module` without the functions that `function` does not need. A transform script stays.
pub fn only_function(module: &Module, function: OpId) -> Module {
    let needed = Symbols::of(module).reached_from(module, function);
    let is_needless = |op: &OpId| {
        module.function_type(*op).is_some()
            && !crate::pair::is_script(module, *op)
            && !module.ancestors(*op).any(|outer| needed.contains(&outer))
    };
    let mut alone = module.clone();
    alone.erase(module.ops().into_iter().filter(is_needless));
    alone.drop_unused_aliases();
    alone
}

/// Equal for operations that are the same but for their locations and the names of values.
pub fn fingerprint(module: &Module, roots: &[OpId]) -> u64 {
    let ops = module.ops_from(roots);
    let blocks: Vec<_> = ops.iter().flat_map(|&op| module[op].blocks()).collect();
    let results = ops.iter().flat_map(|&op| &module[op].results);
    let values: Vec<_> = blocks.iter().flat_map(|&block| &module[block].arguments).chain(results).collect();
    let block_numbers: FxHashMap<_, _> = blocks.iter().zip(0usize..).collect();
    let value_numbers: FxHashMap<_, _> = values.iter().copied().zip(0usize..).collect();

    let mut hasher = DefaultHasher::new();
    values.iter().for_each(|&&value| module[value].ty.hash(&mut hasher));
    blocks
        .iter()
        .for_each(|&block| (module[block].arguments.len(), module[block].ops.len()).hash(&mut hasher));
    for op in ops.iter().map(|&op| &module[op]) {
        (&op.name, op.results.len(), op.operands.len()).hash(&mut hasher);
        op.operands.iter().for_each(|value| value_numbers.get(value).hash(&mut hasher));
        op.successors.iter().for_each(|block| block_numbers.get(block).hash(&mut hasher));
        op.regions.iter().for_each(|region| region.blocks.len().hash(&mut hasher));
        op.all_attributes().for_each(|entry| (&entry.name, &entry.value).hash(&mut hasher));
    }
    hasher.finish()
}

/// Spells aliases out, since each printing numbers them afresh. Those of locations stay.
pub fn inline_aliases(module: &mut Module) {
    fn expand(text: &str, known: &FxHashMap<String, String>) -> Option<String> {
        let (mut expanded, mut done) = (String::new(), 0);
        for token in tokens(text).filter(|token| token.kind == Kind::Alias) {
            if let Some(value) = known.get(token.text) {
                expanded.extend([&text[done..token.end() - token.text.len()], value]);
                done = token.end();
            }
        }
        (done > 0).then(|| expanded + &text[done..])
    }
    let mut known = FxHashMap::default();
    for alias in module.aliases.iter().filter(|alias| !alias.value.starts_with("loc(")) {
        let value = expand(&alias.value, &known).unwrap_or_else(|| alias.value.to_string());
        if value.len() <= MAX_INLINED {
            known.insert(alias.name.to_string(), value);
        }
    }
    if !known.is_empty() {
        module.rewrite_texts(|text| expand(text, &known));
    }
}
