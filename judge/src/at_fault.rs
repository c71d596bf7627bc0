//! Which of a small case's operations is at fault, and so which line of the user's.

use harness::Signature;
use ir::{Module, OpId, SourceLine};

use crate::error::Result;
use crate::source::with_locations;
use crate::{Candidate, Judge};

impl Judge<'_> {
    /// The lines of the operation that the failure points at. Where it points at none, those of all that compute
    /// something, the likeliest first: the others only hold it, feed it constants or keep it alive.
    pub fn lines_at_fault(&self, case: &Candidate) -> Result<Vec<SourceLine>> {
        let Some(module) = case.module().map(|tree| self.tools.hiding_locations(tree.clone())) else {
            return Ok(Vec::new());
        };
        let mut ops = module.ops();
        ops.retain(|&op| module.source_line(op).is_some() && !is_scaffolding(&module, op));
        if ops.is_empty() {
            return Ok(self.tools.source_of(&module));
        }
        ops.sort_by_key(|&op| module[op].results.is_empty() || !module[op].regions.is_empty());
        let all = lines_of(&module, &ops);
        let Some(signature) = self.signature().filter(|_| all.len() > 1) else { return Ok(all) };
        if !signature.message.is_empty()
            && !signature.kind.is_endless()
            && let Some(located) = with_locations(&module)
            && let Some(error) = self.tools.run(&case.command, located.as_bytes())?.diagnostic()
            && let Some(line) = all.iter().find(|at| at.line == error.line && at.file.ends_with(&error.file))
        {
            return Ok(vec![line.clone()]);
        }
        let words = words_of(signature);
        let best = ops.iter().map(|&op| mentions(&words, &module, op)).max().unwrap_or_default();
        ops.retain(|&op| mentions(&words, &module, op) == best);
        Ok(lines_of(&module, &ops))
    }
}

fn is_scaffolding(module: &Module, op: OpId) -> bool {
    let is_constant = module[op].operands.is_empty()
        && ["constant", "literal"].iter().any(|it| module[op].name.contains(it));
    is_constant
        || module.is_terminator(op)
        || module.is_module_like(op)
        || module[op].attribute("function_type").is_some()
}

fn lines_of(module: &Module, ops: &[OpId]) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    for line in ops.iter().filter_map(|&op| module.source_line(op)) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| word.len() > 2)
        .map(|word| word.replace('_', "").to_lowercase())
}

/// Those of the message, and for `TransferReadOp` in the trace `transferread`.
fn words_of(signature: &Signature) -> Vec<String> {
    let classes = signature
        .own_functions()
        .flat_map(words)
        .filter_map(|word| Some(word.split_once("op")?.0.to_owned()));
    words(&signature.message).chain(classes).collect()
}

/// Whether the failure names `op`, and how many words of its strings, and how many of its types.
fn mentions(said: &[String], module: &Module, op: OpId) -> (bool, usize, usize) {
    let operation = &module[op];
    let count = |texts: Vec<&str>| {
        said.iter().filter(|word| texts.iter().any(|text| words(text).any(|own| own == **word))).count()
    };
    let strings =
        operation.all_attributes().map(|attribute| &*attribute.value).filter(|value| value.starts_with('"'));
    let types = operation.operands.iter().chain(&operation.results).map(|&value| &*module[value].ty);
    let elements = types.flat_map(|ty| ty.split([',', '<', '>']).filter_map(|part| part.rsplit('x').next()));
    (
        count(operation.name.rsplit('.').take(1).collect()) > 0,
        count(strings.collect()),
        count(elements.collect()),
    )
}
