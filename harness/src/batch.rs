//! Many modules in one run, under `--split-input-file`. Most of a small run goes into the fork and into touching
//! the tool's pages for the first time.

use crate::{Kind, Outcome, Signature, Status, Verdict};

/// The flag that makes a tool take each part of its input by itself.
pub const FLAG: &str = "--split-input-file";
/// Between two parts of the input, and of the output.
const SEPARATOR: &str = "// -----\n";
/// `--dump-pass-pipeline` starts each part's stderr with this. Unlike stdout, that survives a crash.
const PART_START: &str = "Pass Manager with ";

/// What became of one part.
#[derive(Debug, PartialEq, Eq)]
pub enum Part<'a> {
    /// It succeeded.
    Printed(&'a str),
    /// It was turned down, or the tool died on it.
    Failed(Signature),
    /// It ran and said nothing, and what it printed was lost when a later part died.
    Lost,
    /// It was not reached.
    NotRun,
    /// Only a run of its own can tell.
    Unclear,
}

/// The input that holds these modules.
pub fn join(modules: &[String]) -> String {
    modules
        .iter()
        .map(|module| format!("{}\n", module.trim_end_matches('\n')))
        .collect::<Vec<_>>()
        .join(SEPARATOR)
}

/// What was printed for each part that the tool got past, which is nothing for one that failed. There are `count`
/// only if the tool came to its end.
pub fn printed(outcome: &Outcome, count: usize) -> Vec<Option<&str>> {
    let mut texts: Vec<_> = str::from_utf8(&outcome.stdout).unwrap_or_default().split(SEPARATOR).collect();
    let has_ended = outcome.stages.last().is_some_and(|stage| matches!(stage.status, Status::Exited(0 | 1)));
    if !has_ended || texts.len() != count {
        texts.truncate(texts.len().min(count).saturating_sub(1));
    }
    texts.into_iter().map(|text| Some(text).filter(|text| !text.trim().is_empty())).collect()
}

/// One for each of the `count` parts that `tool` was given, along with `--dump-pass-pipeline`.
pub fn parts<'a>(outcome: &'a Outcome, tool: &str, count: usize) -> Vec<Part<'a>> {
    let Some(stage) = outcome.stages.last() else { return Vec::new() };
    let said: Vec<_> = stage.stderr.split(PART_START).skip(1).collect();
    let printed = printed(outcome, count);
    let has_ended = printed.len() == count;
    let failure = |stderr| Verdict::of(tool, Status::Exited(1), stderr).signature().cloned();
    let part = |index: usize| match (printed.get(index), said.get(index)) {
        (Some(Some(text)), _) => Part::Printed(text),
        // A pipeline that the tool cannot build is not announced, which shifts all that follow.
        _ if said.is_empty() || (has_ended && said.len() != count) => Part::Unclear,
        (_, None) => Part::NotRun,
        _ if !has_ended && index + 1 == said.len() => match outcome.verdict.signature() {
            // A limit is shared by all parts, and so is the heap.
            Some(crash) if crash.kind.is_crash() && crash.kind != Kind::HeapCorruption => {
                let own = Verdict::of(tool, stage.status, said[index]);
                own.signature().cloned().map_or(Part::Unclear, Part::Failed)
            }
            _ => Part::Unclear,
        },
        (None, Some(stderr)) if !stderr.contains("error: ") => Part::Lost,
        (_, Some(stderr)) => failure(stderr).map_or(Part::Unclear, Part::Failed),
    };
    (0..count).map(part).collect()
}
