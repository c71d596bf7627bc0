//! What a check found. `docs/check.md` describes the fields.

use std::collections::HashMap;

use judge::FunctionVerdict;
use refinement::ObstacleKind;
use serde::Serialize;

use crate::Suspect;

const JSON_VERSION: u32 = 1;

/// What became of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// It was changed, and does the same on the arguments tried.
    Same,
    /// The command left it as it was.
    Unchanged,
    /// On some arguments it no longer does what it did.
    Differs,
    /// It was changed, and the interpreter cannot tell.
    Undecided,
    /// There is no second version to compare it with.
    Skipped,
}

/// One function under one command.
#[derive(Clone, Debug, Serialize)]
pub struct Entry {
    /// The test, as it was named or found.
    pub file: String,
    /// Where the function starts.
    pub line: usize,
    /// Its symbol, without the `@`.
    pub name: String,
    /// The passes, with `%s` for the split. `None` where two files are compared.
    pub command: Option<String>,
    /// What became of it.
    pub verdict: Verdict,
    /// The verdict's grounds, in words.
    pub reason: String,
    /// If it is the same, on how many sets of arguments.
    pub tried: Option<usize>,
    /// If it is undecided, the operation that has no meaning here.
    pub operation: Option<String>,
    /// The lowering that gave some of its operations their meaning.
    pub borrowed: Option<String>,
    /// The smallest arguments on which it differs: `%arg0 = -1`.
    pub arguments: Option<Vec<String>>,
    /// What differs on them.
    pub subject: Option<String>,
    /// What that is before the passes.
    pub before: Option<String>,
    /// And after them.
    pub after: Option<String>,
    /// The pass that brings the difference.
    pub pass: Option<String>,
    /// The pattern in it, or `fold of OPERATION`.
    pub pattern: Option<String>,
    /// The rewrite.
    pub diff: Option<String>,
    /// Whether the JIT shows the difference too. `None` if it cannot be asked.
    pub confirmed: Option<bool>,
    /// The file of the reduced case.
    pub case: Option<String>,
    /// What it takes to look into the difference.
    #[serde(skip)]
    pub suspect: Option<Box<Suspect>>,
}

impl Entry {
    pub(crate) fn skipped(
        file: &str,
        line: usize,
        name: &str,
        command: Option<String>,
        reason: String,
    ) -> Self {
        Self {
            file: file.into(),
            line,
            name: name.into(),
            command,
            verdict: Verdict::Skipped,
            reason,
            tried: None,
            operation: None,
            borrowed: None,
            arguments: None,
            subject: None,
            before: None,
            after: None,
            pass: None,
            pattern: None,
            diff: None,
            confirmed: None,
            case: None,
            suspect: None,
        }
    }

    pub(crate) fn with_verdict(mut self, found: &FunctionVerdict) -> Self {
        self.borrowed = found.borrowed.as_ref().map(ToString::to_string);
        (self.verdict, self.reason) = match &found.verdict {
            refinement::Verdict::Unchanged => (Verdict::Unchanged, "the command leaves it as it is".into()),
            refinement::Verdict::Removed => (Verdict::Skipped, "the command removes or renames it".into()),
            refinement::Verdict::Same(agreement) => {
                self.tried = Some(agreement.tried);
                let reason = match (agreement.tried, agreement.is_exhaustive) {
                    (1, true) => "on its only run".into(),
                    (1, false) => "on 1 set of arguments".into(),
                    (tried, true) => format!("on all {tried} sets of arguments for which it is defined"),
                    (tried, false) => format!("on {tried} sets of arguments"),
                };
                (Verdict::Same, reason)
            }
            refinement::Verdict::Undecided(obstacle) => {
                if let ObstacleKind::Operation(name) = &obstacle.cause {
                    self.operation = Some(name.clone());
                }
                (Verdict::Undecided, obstacle.reason.clone())
            }
            refinement::Verdict::Differs(difference) => {
                let mismatch = difference.mismatch.clone();
                self.arguments = Some(difference.shown_arguments.clone());
                (self.subject, self.before, self.after) =
                    (Some(mismatch.subject), Some(mismatch.before), Some(mismatch.after));
                (Verdict::Differs, difference.to_string())
            }
        };
        self
    }
}

/// A file, a command or a split whose functions could not even be listed.
#[derive(Clone, Debug, Serialize)]
pub struct Unchecked {
    /// The test.
    pub file: String,
    /// Where the split starts.
    pub line: Option<usize>,
    /// Why.
    pub reason: String,
}

/// Of one file, or of many.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// In the order of files, commands and lines.
    pub functions: Vec<Entry>,
    /// Likewise.
    pub unchecked: Vec<Unchecked>,
}

/// How many functions have each verdict.
#[derive(Clone, Copy, Debug, Serialize)]
#[expect(missing_docs, reason = "they are the verdicts")]
pub struct Counts {
    pub differs: usize,
    pub same: usize,
    pub unchanged: usize,
    pub undecided: usize,
    pub skipped: usize,
}

impl FromIterator<Report> for Report {
    fn from_iter<T: IntoIterator<Item = Report>>(reports: T) -> Self {
        let mut all = Self::default();
        for report in reports {
            all.functions.extend(report.functions);
            all.unchecked.extend(report.unchecked);
        }
        all
    }
}

impl Report {
    pub(crate) fn unchecked(file: &str, line: Option<usize>, reason: impl Into<String>) -> Self {
        Self {
            functions: Vec::new(),
            unchecked: vec![Unchecked { file: file.into(), line, reason: reason.into() }],
        }
    }

    /// The functions with this verdict.
    pub fn with(&self, verdict: Verdict) -> impl Iterator<Item = &Entry> {
        self.functions.iter().filter(move |entry| entry.verdict == verdict)
    }

    /// How many have each.
    pub fn counts(&self) -> Counts {
        let count = |verdict| self.with(verdict).count();
        Counts {
            differs: count(Verdict::Differs),
            same: count(Verdict::Same),
            unchanged: count(Verdict::Unchanged),
            undecided: count(Verdict::Undecided),
            skipped: count(Verdict::Skipped),
        }
    }

    /// Each operation that left functions undecided, with their number, most first.
    pub fn obstacles(&self) -> Vec<(&str, usize)> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for name in self.functions.iter().filter_map(|entry| entry.operation.as_deref()) {
            *counts.entry(name).or_default() += 1;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by_key(|&(name, count)| (std::cmp::Reverse(count), name));
        counts
    }

    /// The answer of `check --json`.
    pub fn json(&self) -> impl Serialize + '_ {
        #[derive(Serialize)]
        struct Json<'a> {
            version: u32,
            counts: Counts,
            functions: &'a [Entry],
            unchecked: &'a [Unchecked],
        }
        Json {
            version: JSON_VERSION,
            counts: self.counts(),
            functions: &self.functions,
            unchecked: &self.unchecked,
        }
    }
}
