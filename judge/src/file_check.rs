//! A `FileCheck` line that has to go on failing. Nearly any output lacks an expected string, so the
//! line of the output that `FileCheck` points at has to stay too.

use std::ops::Range;
use std::sync::LazyLock;

use harness::{Command, FailedCheck, Harness, INPUT, Join, Stage};
use regex::Regex;

use crate::error::Result;

/// One failing check, with the few others that it needs.
#[derive(Clone, Debug)]
pub struct KeptCheck {
    /// `FileCheck`, with the module as its file of patterns.
    stage: Stage,
    patterns: Vec<String>,
    /// Its line is a line of `patterns`.
    failed: FailedCheck,
}

/// The comment on `line`, if it may be a directive.
pub fn directive(line: &str) -> Option<&str> {
    static DIRECTIVE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"//.*\b[A-Za-z][\w-]*(\{\w+\})?:.*").expect("it is valid"));
    let outside_strings = |start: usize| line[..start].matches('"').count().is_multiple_of(2);
    DIRECTIVE.find(line).filter(|found| outside_strings(found.start())).map(|found| found.as_str())
}

/// Values are numbered anew whenever one goes.
fn without_names(line: Option<&String>) -> Option<String> {
    static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[%^#][\w.$#-]+").expect("it is valid"));
    line.map(|line| NAME.replace_all(line, "%").into_owned())
}

fn run(stage: &Stage, patterns: &[String], output: &[u8], harness: &Harness) -> Result<Option<FailedCheck>> {
    let text = patterns.join("\n") + "\n";
    let file =
        harness.shared_folder().join(format!("{}.checks", &blake3::hash(text.as_bytes()).to_hex()[..16]));
    if !file.exists() {
        harness::write_atomically(&file, &[text.as_bytes()]).map_err(harness::Error::from)?;
    }
    let mut command = Command::from(stage.clone());
    command.replace_word(INPUT, &Command::literal(&file.to_string_lossy()));
    (command.stages[0].join, command.stages[0].stdin) = (Join::Then, Some(INPUT.into()));
    Ok(FailedCheck::of(&harness.run(&command, output)?))
}

impl KeptCheck {
    /// The first of the checks in `test` that `output` fails. `stage` reads the output on its stdin.
    pub fn find(stage: Stage, test: &str, output: &[u8], harness: &Harness) -> Result<Option<Self>> {
        let patterns: Vec<_> = test.lines().filter_map(directive).map(String::from).collect();
        let Some(failed) = run(&stage, &patterns, output, harness)? else { return Ok(None) };
        let mut kept = Self { stage, patterns, failed };
        kept.prune(0..kept.patterns.len(), output, harness).map(|()| Some(kept))
    }

    /// Drops the patterns in `range` that the failure can do without, later ones first.
    fn prune(&mut self, range: Range<usize>, output: &[u8], harness: &Harness) -> Result<()> {
        let at = self.failed.line - 1;
        let prefix = self.failed.message.split(['-', ':']).next().unwrap_or_default();
        let last_with = |word: &str| self.patterns[..at].iter().rposition(|line| line.contains(word));
        // The label and the check before say where in the output the failing one looks.
        let anchors = [Some(at), last_with(prefix), last_with("-LABEL:")];
        if !anchors.into_iter().flatten().any(|anchor| range.contains(&anchor)) {
            let mut fewer = self.clone();
            fewer.patterns.drain(range.clone());
            fewer.failed.line -= if range.start < at { range.len() } else { 0 };
            if fewer.fails_on(output, harness)? {
                *self = fewer;
                return Ok(());
            }
        }
        if range.len() > 1 {
            let middle = range.start + range.len() / 2;
            self.prune(middle..range.end, output, harness)?;
            self.prune(range.start..middle, output, harness)?;
        }
        Ok(())
    }

    /// Whether this check is the first that `output` fails, and over the same line.
    pub(crate) fn fails_on(&self, output: &[u8], harness: &Harness) -> Result<bool> {
        let identity =
            |check: &FailedCheck| (check.line, check.message.clone(), without_names(check.output.as_ref()));
        Ok(run(&self.stage, &self.patterns, output, harness)?
            .is_some_and(|it| identity(&it) == identity(&self.failed)))
    }

    /// `command` and `module` as a lit test again.
    pub fn attach(&self, command: &mut Command, module: &mut Vec<u8>) {
        command.stages.push(Stage { join: Join::Pipe, ..self.stage.clone() });
        module.splice(..0, (self.patterns.join("\n") + "\n").into_bytes());
    }

    /// The failure, in a line.
    pub fn describe(&self) -> String {
        let near = self.failed.output.as_ref().map(|line| format!(", at `{line}`")).unwrap_or_default();
        format!(
            "`{}` does not hold{near}",
            self.patterns[self.failed.line - 1].trim_start_matches(['/', ' '])
        )
    }
}
