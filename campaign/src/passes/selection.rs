//! Which of a tool's passes are fuzzed at all, and why not. Only their names and help are there to go by.

use std::collections::HashSet;

use harness::{Catalog, Compiler, Harness, PassInfo, Tool};
use serde::Serialize;

use crate::target::Target;
use crate::{Error, Options, Passes, Result};

/// The passes of MLIR 16 to 22, but for tests. An installed `mlir-opt` adds those of other versions.
const UPSTREAM: &str = include_str!("upstream.txt");

/// Words in the names of passes that change what a program prints, by design or under a promise that
/// only their caller can make, and of those that lead to code that no CPU runner takes.
const CHANGES_MEANING: [&str; 23] = [
    "emulate-wide-int",
    "gpu",
    "spirv",
    "emitc",
    "nvvm",
    "rocdl",
    "amdgpu",
    "xegpu",
    "xevm",
    "arm",
    "amx",
    "acc",
    "openacc",
    "openmp",
    "async",
    "narrow",
    "privatize",
    "datalayout",
    "data-layout",
    "target",
    "approximation",
    "fast-math",
    "shard",
];

/// Whether `words` is among the dash-separated words of `name`.
pub fn mentions(name: &str, words: &str) -> bool {
    format!("-{name}-").contains(&format!("-{words}-"))
}

/// One of a tool's passes, and what a campaign does with it.
#[derive(Clone, Debug, Serialize)]
pub struct ListedPass {
    /// Its name.
    pub name: String,
    /// Whether it is the project's own, rather than upstream MLIR's.
    pub is_own: bool,
    /// Why it is not fuzzed, if it is not.
    pub left_out: Option<String>,
    /// Why it is not checked for wrong results, if it is not.
    pub changes_meaning: Option<String>,
}

impl ListedPass {
    /// What `fuzz --list-passes --json` prints.
    pub fn to_json(passes: &[Self]) -> serde_json::Value {
        crate::progress::versioned(&serde_json::json!({ "passes": passes }))
    }
}

/// Every pass of the tool, the project's own first, and whether a campaign would fuzz it.
pub fn list_passes(options: &Options, harness: &Harness) -> Result<Vec<ListedPass>> {
    let target = Target::new(Compiler::of(&options.stage, harness)?, &options.passes, harness)?;
    let mut listed = select(options, &target, harness)?;
    listed.sort_by_key(|pass| !pass.is_own);
    Ok(listed)
}

/// One for each of the target's passes, in their order.
pub fn select(options: &Options, target: &Target, harness: &Harness) -> Result<Vec<ListedPass>> {
    let patterns = match &options.passes {
        Passes::All => &["*".to_owned()][..],
        Passes::Named(names) => names,
        Passes::Pipeline(_) => &[],
    };
    let matches = |pattern: &str, name: &str| {
        pattern.strip_suffix('*').map_or(name == pattern, |start| name.starts_with(start))
    };
    let upstream = upstream_passes(target, harness);
    let list = |pass: &PassInfo| {
        let (is_named, is_own) = (patterns.contains(&pass.name), !upstream.contains(&pass.name));
        let word_in_name =
            |words: &[&'static str]| words.iter().copied().find(|word| mentions(&pass.name, word));
        let left_out = match () {
            _ if is_named => None,
            _ if patterns.is_empty() => Some("--pipeline is run instead".into()),
            _ if !patterns.iter().any(|pattern| matches(pattern, &pass.name)) => {
                Some("it is not among --passes".into())
            }
            _ if mentions(&pass.name, "test") => Some("it is a test".into()),
            _ if is_own => None,
            _ if options.own_passes_only => Some("it is upstream's".into()),
            _ => None,
        };
        let changes_meaning = word_in_name(&CHANGES_MEANING).filter(|_| !is_named);
        let changes_meaning =
            changes_meaning.map(|word| format!("it may change what a program prints (`{word}`)"));
        ListedPass { name: pass.name.clone(), is_own, left_out, changes_meaning }
    };
    let listed: Vec<_> = target.passes().map(list).collect();
    let tool = target.tool().program.clone();
    let is_fuzzed =
        |pattern: &str| listed.iter().any(|pass| pass.left_out.is_none() && matches(pattern, &pass.name));
    match patterns.iter().find(|pattern| !is_fuzzed(pattern)) {
        Some(_) if options.own_passes_only && options.passes == Passes::All => Err(Error::NoOwnPasses(tool)),
        Some(name) => Err(Error::UnknownPass { tool, name: name.clone() }),
        None => Ok(listed),
    }
}

/// Upstream names a pass after each of its dialects that passes act on.
pub fn is_upstream_dialect(name: &str) -> bool {
    let word = format!("-{}-", name.replace('_', "-"));
    name == "builtin" || UPSTREAM.lines().any(|pass| format!("-{pass}-").contains(&word))
}

fn upstream_passes(target: &Target, harness: &Harness) -> HashSet<String> {
    let installed =
        || Some(Compiler::of_tool(&Tool::find("mlir-opt").ok()?, harness).ok()?.catalog().clone());
    let is_upstream = target.opt.binary().base_name().starts_with("mlir-opt");
    let catalog = if is_upstream { Some(target.catalog().clone()) } else { installed() };
    let names = catalog.iter().flat_map(Catalog::passes).map(|pass| pass.name.as_str());
    names.chain(UPSTREAM.lines()).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use harness::Settings;

    use super::*;

    #[test]
    fn tests_are_left_out_unless_named() {
        let harness = Harness::new(Settings::default()).unwrap();
        let target = Target::named("mlir-opt-22", &harness);
        let names = |passes| -> Vec<String> {
            let options = Options { passes, ..Options::new("", "", Default::default()) };
            let listed = select(&options, &target, &harness).unwrap();
            listed.into_iter().filter(|pass| pass.left_out.is_none()).map(|pass| pass.name).collect()
        };
        let all = names(Passes::All);
        for name in ["test-pass-crash", "slice-analysis-test"] {
            assert!(target.catalog().pass(name).is_some() && !all.iter().any(|pass| pass == name), "{name}");
        }
        assert!(all.len() > 270 && all.iter().any(|pass| pass == "canonicalize"));
        let named = names(Passes::Named(vec!["test-pass-crash".into(), "scf-forall-*".into()]));
        assert_eq!(named, ["scf-forall-to-for", "scf-forall-to-parallel", "test-pass-crash"]);
    }
}
