//! From a file to the verdicts on its functions.

use std::path::Path;
use std::sync::Arc;

use harness::{Case, Command, Harness, Outcome, Tolerance};
use intake::{Document, Request, Run, Split};
use ir::{Module, OpId, Pipeline};
use judge::{ChangedMeaning, Compared, Comparer, Tools};
use rayon::prelude::*;
use refinement::Pair;

use crate::{Entry, Error, Report, Result, Shard, Suspect};

/// How to check.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The user's command and tool, and what a file's commands may do.
    pub request: Request,
    /// The passes that give the project's own operations their meaning.
    pub lowering: Option<Pipeline>,
    /// How far floats may differ.
    pub tolerance: Tolerance,
    /// Which splits to take.
    pub shard: Shard,
}

/// Checks files, from any number of threads.
pub struct Checker<'a> {
    harness: &'a Harness,
    options: &'a Options,
    notify: &'a (dyn Fn(&str) + Sync),
}

/// One command of one file, ready to run.
struct Subject<'a> {
    file: String,
    tools: Tools<'a>,
    comparer: Comparer,
    passes: Command,
    changed: ChangedMeaning,
}

impl<'a> Checker<'a> {
    /// `notify` hears what the user should know, a line at a time.
    pub fn new(harness: &'a Harness, options: &'a Options, notify: &'a (dyn Fn(&str) + Sync)) -> Self {
        Self { harness, options, notify }
    }

    /// Like [`Checker::check`]. A file that cannot be read is in the report.
    pub fn check_file(&self, path: &Path, index: usize) -> Result<Report> {
        match Document::read(path) {
            Ok(document) => self.check(&document, index),
            Err(error) => {
                Ok(self.once(index, Report::unchecked(&path.to_string_lossy(), None, error.to_string())))
            }
        }
    }

    /// What is said of a whole file goes to the shard that has its first split.
    fn once(&self, index: usize, report: Report) -> Report {
        if self.options.shard.has(index, 0) { report } else { Report::default() }
    }

    /// Runs each command of `document` on each of its splits. `index` is its place among the tests.
    pub fn check(&self, document: &Document, index: usize) -> Result<Report> {
        let file = document.path().to_string_lossy();
        let unchecked = |reason: String| self.once(index, Report::unchecked(&file, None, reason));
        let runs = document.runs(&self.options.request, self.harness, &mut |note| (self.notify)(note))?;
        if runs.usable.is_empty() && runs.refused.is_empty() {
            return Ok(unchecked(
                "it has no RUN line\nGive the passes after `--`: FILE -- mlir-opt --my-pass".into(),
            ));
        }
        let check_run = |run: &Run| match self.subject(&file, run)? {
            _ if run.is_meant_to_fail => Ok(unchecked(format!("the test wants `{}` to fail", run.command))),
            None => Ok(unchecked(format!("`{}` runs no *-opt tool", run.command))),
            Some(subject) => {
                let own = run
                    .splits
                    .par_iter()
                    .enumerate()
                    .filter(|(split, _)| self.options.shard.has(index, *split));
                let reports = own.map(|(_, split)| subject.check(split)).collect::<Result<Vec<_>>>()?;
                Ok(reports.into_iter().collect())
            }
        };
        let reports = runs.usable.par_iter().map(check_run).collect::<Result<Vec<Report>>>()?;
        Ok(reports.into_iter().chain(runs.refused.iter().map(|error| unchecked(error.to_string()))).collect())
    }

    fn subject(&self, file: &str, run: &Run) -> Result<Option<Subject<'a>>> {
        let mut tools = Tools::new(self.harness, self.harness.options().cancel);
        let Some(passes) = Comparer::passes_in(&mut tools, &run.command)? else { return Ok(None) };
        // A case that an earlier check wrote knows its lowering.
        let stored =
            ChangedMeaning::stored(&Case::new(run.splits[0].module(), passes.clone())).ok().flatten();
        let lowering = self.options.lowering.clone().or(stored.and_then(|stored| stored.lowering));
        let changed = ChangedMeaning { lowering, tolerance: self.options.tolerance };
        let comparer = Comparer::new(&tools, &passes, &changed)?;
        Ok(comparer.map(|comparer| Subject { file: file.into(), tools, comparer, passes, changed }))
    }

    /// Compares the functions of `before` with those of `after`. `reader` is an `*-opt` that can read both.
    pub fn compare(&self, before: &Document, after: &Document, reader: Command) -> Result<Report> {
        let request = Request { command: Some(reader), ..self.options.request.clone() };
        let run = |document: &Document| -> Result<Run> {
            let mut runs = document.runs(&request, self.harness, &mut |note| (self.notify)(note))?;
            runs.usable
                .drain(..)
                .next()
                .ok_or_else(|| runs.refused.pop().unwrap_or(intake::Error::NoModule).into())
        };
        let (first, second) = (run(before)?, run(after)?);
        if first.splits.len() != second.splits.len() {
            return Err(Error::UnevenSplits(first.splits.len(), second.splits.len()));
        }
        let unreadable =
            |document: &Document, message| Error::Unreadable { path: document.path().into(), message };
        let subject = self.subject(&before.path().to_string_lossy(), &first)?;
        let subject =
            subject.ok_or_else(|| unreadable(before, format!("`{}` is no *-opt tool", first.command)))?;
        let read = |document, split: &Split| {
            let printed = subject.comparer.read(&subject.tools, &split.module(), &subject.tools.options())?;
            printed.map_err(|outcome| unreadable(document, complaint(&outcome)))
        };
        let own = first
            .splits
            .iter()
            .zip(&second.splits)
            .enumerate()
            .filter(|(at, _)| self.options.shard.has(0, *at));
        own.map(|(_, (one, other))| {
            let compared =
                subject.comparer.compare_files(&subject.tools, read(before, one)?, read(after, other)?)?;
            Ok(subject.report(one, compared, None))
        })
        .collect()
    }
}

impl Subject<'_> {
    fn check(&self, split: &Split) -> Result<Report> {
        let (module, options) = (split.module(), self.tools.options());
        if is_blank(&module) {
            return Ok(Report::default());
        }
        let source = match self.comparer.read(&self.tools, &module, &options)? {
            Ok(source) => source,
            Err(outcome) => {
                let why = if expects_error(&module) {
                    "the test expects it to be invalid".into()
                } else {
                    complaint(&outcome)
                };
                return Ok(Report::unchecked(
                    &self.file,
                    Some(split.line),
                    format!("the tool cannot read it: {why}"),
                ));
            }
        };
        let report =
            match self.comparer.compare(&self.tools, &self.passes, &module, source.clone(), &options)? {
                Ok(compared) => self.report(split, compared, Some(&self.passes)),
                Err(outcome) => {
                    let reason = match outcome.verdict.signature() {
                        None => "the command prints no module".into(),
                        Some(failure) if expects_error(&module) && !failure.kind.is_crash() => {
                            "the command fails, as the test expects".into()
                        }
                        Some(_) => format!("the command fails: {}", complaint(&outcome)),
                    };
                    let skipped = |function: &refinement::Function| {
                        let line = line_of(&source, function.op, split);
                        Entry::skipped(
                            &self.file,
                            line,
                            &function.name,
                            Some(self.passes.to_string()),
                            reason.clone(),
                        )
                    };
                    Report {
                        functions: refinement::functions(&source).iter().map(skipped).collect(),
                        unchecked: Vec::new(),
                    }
                }
            };
        Ok(if report.functions.is_empty() {
            Report::unchecked(&self.file, Some(split.line), "it has no function with a body")
        } else {
            report
        })
    }

    fn report(
        &self,
        split: &Split,
        Compared { pair, functions }: Compared,
        passes: Option<&Command>,
    ) -> Report {
        let pair: Arc<Pair> = pair.into();
        let entry = |found: judge::FunctionVerdict| {
            let (line, command) =
                (line_of(pair.source(), found.function.op, split), passes.map(ToString::to_string));
            let mut entry = Entry::skipped(&self.file, line, &found.function.name, command, String::new())
                .with_verdict(&found);
            if let refinement::Verdict::Differs(difference) = found.verdict {
                let changed = ChangedMeaning {
                    lowering: self.changed.lowering.clone().filter(|_| found.borrowed.is_some()),
                    ..self.changed
                };
                let (pair, function, reader) = (pair.clone(), found.function, self.passes.clone());
                entry.suspect = Some(Box::new(Suspect {
                    pair,
                    function,
                    difference: *difference,
                    command: reader,
                    has_passes: passes.is_some(),
                    changed,
                }));
            }
            entry
        };
        Report { functions: functions.into_iter().map(entry).collect(), unchecked: Vec::new() }
    }
}

fn is_blank(module: &[u8]) -> bool {
    module
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii)
        .all(|line| line.is_empty() || line.starts_with(b"//"))
}

fn expects_error(module: &[u8]) -> bool {
    String::from_utf8_lossy(module).contains("expected-error")
}

fn complaint(outcome: &Outcome) -> String {
    let said = outcome.verdict.signature().map_or("it prints no module".into(), ToString::to_string);
    said.lines().next().unwrap_or_default().into()
}

/// A test may give its functions locations of its own, which are no lines of it. So the text has the last word.
fn line_of(module: &Module, function: OpId, split: &Split) -> usize {
    let (text, symbol) = (split.module(), module[function].symbol().unwrap_or_default());
    let text = String::from_utf8_lossy(&text);
    let names_it = |line: &str| {
        line.split("//").next().is_some_and(|code| code.contains("func") && code.contains(symbol))
    };
    let located = module
        .source_line(function)
        .map(|at| at.line)
        .filter(|&line| text.lines().nth(line - 1).is_some_and(names_it));
    let is_definition =
        |line: &str| names_it(line) && !line.contains("call") && line.contains(&format!("@{symbol}("));
    located.or_else(|| text.lines().position(is_definition).map(|at| at + 1)).unwrap_or(split.line)
}
