//! What became of a pass that a tool no longer has.

use harness::{Catalog, Compiler, Tool};
use ir::{Pass, Pipeline};

use super::Change;
use crate::request::Context;

/// Words that come and go in the names of passes.
const FILLERS: [&str; 6] = ["convert", "lower", "finalize", "pass", "pipeline", "test"];
/// Dialects that were split or renamed, and their heirs.
const HEIRS: [(&str, &[&str]); 4] =
    [("std", &["func", "cf", "arith"]), ("loop", &["scf"]), ("mesh", &["shard"]), ("mhlo", &["stablehlo"])];
/// It does the work of all the passes that each bufferized one dialect.
const BUFFERIZE: &str = "one-shot-bufferize";

/// The pass that takes the place of `old` among `others`, if one does. `old` may be any flag.
pub fn successor(
    old: &Pass,
    others: &Pipeline,
    compiler: &Compiler,
    context: &Context,
) -> (Option<Pass>, Change) {
    let catalog = compiler.catalog();
    let renamed = by_description(&old.name, compiler, context).or_else(|| by_words(&old.name, catalog));
    let bufferizes = old.name.ends_with("-bufferize") && catalog.pass(BUFFERIZE).is_some();
    let new = match renamed {
        _ if bufferizes && others.passes.iter().any(|pass| pass.name == BUFFERIZE) => {
            return (None, Change::loss(format!("left `{}` to `{BUFFERIZE}`", old.name)));
        }
        _ if bufferizes => {
            let options = vec!["bufferize-function-boundaries".into()];
            Pass { name: BUFFERIZE.into(), options, ..old.clone() }
        }
        Some(name) => Pass { name, ..old.clone() },
        None => {
            let tool = &compiler.tool().program;
            let change = Change::loss(format!("dropped `{}`, which {tool} does not have", old.name));
            return (None, Change { dropped: Some(old.name.clone()), ..change });
        }
    };
    let change =
        Change { is_loss: bufferizes, ..Change::new(format!("`{}` is now `{}`", old.name, new.name)) };
    (Some(new), change)
}

/// Another installed version may have `name`, and describe it as this one describes a pass that is new to it.
fn by_description(name: &str, compiler: &Compiler, context: &Context) -> Option<String> {
    Tool::all_versions(compiler.tool().base_name()).iter().find_map(|tool| {
        let other = Compiler::of_tool(tool, context.harness).ok()?;
        let description = Some(&other.catalog().pass(name)?.description).filter(|text| !text.is_empty())?;
        let mut new =
            compiler.catalog().passes().iter().filter(|pass| other.catalog().pass(&pass.name).is_none());
        new.find(|pass| pass.description == *description).map(|pass| pass.name.clone())
    })
}

fn words(name: &str) -> Vec<&str> {
    name.split('-').filter(|word| !FILLERS.contains(word)).collect()
}

/// The pass whose name has the same words, or else the only one that has its dialect's in front of them.
fn by_words(name: &str, catalog: &Catalog) -> Option<String> {
    let old = words(name);
    let is_heir = |(old, new): (&&str, &&str)| {
        old == new || HEIRS.iter().any(|(gone, heirs)| gone == old && heirs.contains(new))
    };
    let is_same = |new: &[&str]| new.len() == old.len() && old.iter().zip(new).all(is_heir);
    let names = || catalog.passes().iter().map(|pass| pass.name.as_str());
    // Of a dialect's heirs, the first takes its passes.
    let rank = |new: &&str| {
        let heir =
            |word: &str| HEIRS.iter().find_map(|(_, heirs)| heirs.iter().position(|heir| *heir == word));
        (new.starts_with("test-"), new.split('-').filter_map(heir).sum::<usize>())
    };
    let same = names().filter(|new| is_same(&words(new))).min_by_key(rank);
    let is_prefixed = |new: &&str| words(new).split_first().is_some_and(|(_, rest)| is_same(rest));
    let prefixed: Vec<_> = names().filter(|_| old.len() > 1 && old[0] != "to").filter(is_prefixed).collect();
    same.or_else(|| prefixed.first().copied().filter(|_| prefixed.len() == 1)).map(String::from)
}
