//! Tests that hold several modules: between `// -----` lines, or as the parts of `split-file`.

use std::ops::Range;

use harness::{Case, Command, FailedCheck, INPUT, Strictness};
use memchr::memmem;

use crate::Result;
use crate::request::Context;
use crate::text::{count_lines, line_end};

const SPLIT_FLAG: &str = "split-input-file";

/// The value of the flag, or nothing for a flag with none.
fn flag_value<'a>(word: &'a str, flag: &str) -> Option<&'a str> {
    let rest = word.strip_prefix('-')?.trim_start_matches('-').strip_prefix(flag)?;
    rest.strip_prefix('=').or(rest.is_empty().then_some(""))
}

fn without_flag(command: &Command, flag: &str) -> Command {
    let mut command = command.clone();
    command
        .stages
        .iter_mut()
        .for_each(|stage| stage.arguments.retain(|word| flag_value(word, flag).is_none()));
    command
}

/// The stretches between the lines that hold `marker`, each with the rest of the line before it.
fn sections<'a>(module: &'a [u8], marker: &str) -> Vec<(&'a [u8], Range<usize>)> {
    let mut sections = vec![(&module[..0], 0..module.len())];
    for at in memmem::find_iter(module, marker) {
        let Some((_, last)) = sections.last_mut().filter(|(_, last)| last.start <= at) else { continue };
        last.end = at;
        let end = line_end(module, at);
        sections.push((module[end.min(at + marker.len())..end].trim_ascii(), end..module.len()));
    }
    sections
}

/// If `command` reads `%t/NAME` and the test has a part `//--- NAME`, makes that part its input.
pub fn part(module: &[u8], command: &mut Command) -> Option<Range<usize>> {
    let first = command.stages.first().filter(|stage| !stage.reads_input())?;
    let (word, range) = sections(module, "//--- ").into_iter().skip(1).find_map(|(name, range)| {
        let word = format!("%t/{}", String::from_utf8_lossy(name));
        first.words().any(|own| *own == word).then_some((word, range))
    })?;
    command.replace_word(&word, INPUT);
    Some(range)
}

/// The line at which `command` splits its input, if it does.
pub fn split_marker(command: &Command) -> Option<String> {
    let mut words = command.stages.iter().flat_map(|stage| &stage.arguments);
    let marker = words.find_map(|word| flag_value(word, SPLIT_FLAG))?;
    Some(if marker.is_empty() { "// -----" } else { marker }.into())
}

pub fn splits(module: &[u8], marker: &str) -> Vec<Range<usize>> {
    sections(module, marker).into_iter().map(|(_, range)| range).collect()
}

pub fn for_one_split(command: &Command) -> Command {
    without_flag(command, SPLIT_FLAG)
}

/// Under `--split-input-file`, the one split that fails as the whole test does.
pub fn narrow(case: Case, context: &mut Context) -> Result<Case> {
    let Some(marker) = split_marker(&case.command) else { return Ok(case) };
    let splits = splits(&case.module, &marker);
    let harness = context.harness;
    let whole = harness.run(&case.command, &case.module)?;
    let Some(failure) = whole.verdict.signature() else { return Ok(case) };
    let command = for_one_split(&case.command);
    for (index, range) in splits.iter().enumerate() {
        let lines_before = count_lines(&case.module[..range.start]);
        let module = [&vec![b'\n'; lines_before], &case.module[range.clone()]].concat();
        let fails_alike = |command: &Command| -> Result<bool> {
            let own = harness.run(command, &module)?;
            let line = |outcome| FailedCheck::of(outcome).map(|check| check.line);
            let is_alike =
                own.verdict.signature().is_some_and(|own| own.matches(failure, Strictness::Message));
            Ok(is_alike && line(&own) == line(&whole))
        };
        if fails_alike(&command)? {
            context.note(format!(
                "split {} of {} fails, from line {}",
                index + 1,
                splits.len(),
                lines_before + 1
            ));
            // Expectations are comments, which do not outlive printing.
            let unchecked = without_flag(&command, "verify-diagnostics");
            let command = if unchecked != command && fails_alike(&unchecked)? { unchecked } else { command };
            let reference = case.reference.map(|reference| for_one_split(&reference));
            return Ok(Case { module, command, reference });
        }
    }
    context.note("no split fails as the whole test does, so all are kept");
    Ok(case)
}
