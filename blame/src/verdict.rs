//! What is at fault, for people and as JSON. `docs/blame.md` describes the fields.

use std::fmt;

use harness::Signature;
use serde::Serialize;

use crate::{HandOver, Pattern, Workaround};

const JSON_VERSION: u32 = 1;

/// The sort of code that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// A rewrite pattern, or for a hang several.
    Pattern,
    /// The folder of an operation.
    Fold,
    /// The greedy driver: it also erases dead operations and simplifies regions.
    GreedyDriver,
    /// The conversion driver, or a callback for legality or types that the pass gave it.
    ConversionDriver,
    /// The pass's own code.
    Pass,
    /// No pass: the parser, the verifier, the printer, a translation or the JIT.
    Tool,
    /// It cannot be told. [`Blame::evidence`] says why.
    Unknown,
}

/// A place in the compiler's source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Source {
    /// The function, without its parameters.
    pub function: String,
    /// Where the build has debug information, or an assertion names it.
    pub file: Option<String>,
    /// Likewise.
    pub line: Option<u32>,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.function)?;
        self.file.iter().try_for_each(|file| write!(f, " at {file}"))?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))
    }
}

/// The cause of a failure. It prints as a phrase that names what is at fault.
#[derive(Clone, Debug)]
pub struct Blame {
    /// The failure.
    pub signature: Signature,
    /// The pass in which it first shows.
    pub pass: Option<String>,
    /// What in that pass is at fault.
    pub fault: Fault,
    /// For [`Fault::Pattern`] the pattern, or for a hang those that undo each other. Otherwise none.
    pub patterns: Vec<Pattern>,
    /// The name of the operation that was rewritten or folded.
    pub operation: Option<String>,
    /// The module just before the faulty step.
    pub before: Option<String>,
    /// The module just after it. A step that crashes leaves none.
    pub after: Option<String>,
    /// Where a crash is, as far as the build's symbols tell.
    pub source: Option<Source>,
    /// What was tested, or why no more can be told, in a sentence.
    pub evidence: String,
    /// For a failure in LLVM, how LLVM alone shows it.
    pub llvm: Option<HandOver>,
}

impl Blame {
    /// [`Blame::before`] against [`Blame::after`], as a unified diff.
    pub fn diff(&self) -> Option<String> {
        let (before, after) = self.before.as_deref().zip(self.after.as_deref()).filter(|(a, b)| a != b)?;
        let mut config = similar::TextDiff::configure();
        let diff = config.timeout(std::time::Duration::from_secs(1)).diff_lines(before, after);
        Some(diff.unified_diff().header("before", "after").to_string())
    }

    /// What identifies the bug whichever pass reaches it: the patterns, or the fold.
    pub fn key(&self) -> Option<String> {
        if self.fault == Fault::Fold {
            return self.operation.as_ref().map(|operation| format!("fold of {operation}"));
        }
        // One template is one piece of code, whatever it is instantiated for.
        let mut labels: Vec<_> = self.patterns.iter().filter_map(|it| it.label().split('<').next()).collect();
        labels.sort_unstable();
        labels.dedup();
        // GCC and Clang spell it differently.
        (!labels.is_empty()).then(|| labels.join(", ").replace("{anonymous}", "(anonymous namespace)"))
    }

    /// The answer of `blame --json`. `input` is the file that the workaround is for.
    pub fn json<'a>(&'a self, workaround: Option<&'a Workaround>, input: &str) -> impl Serialize + 'a {
        Json {
            version: JSON_VERSION,
            signature: &self.signature,
            pass: self.pass.as_deref(),
            fault: self.fault,
            pattern: self.patterns.first().map(Pattern::label),
            patterns: &self.patterns,
            operation: self.operation.as_deref(),
            before: self.before.as_deref(),
            after: self.after.as_deref(),
            diff: self.diff(),
            source: self.source.as_ref(),
            evidence: &self.evidence,
            llvm: self.llvm.as_ref(),
            workaround: workaround.map(|workaround| workaround.line_for(input)),
            workaround_change: workaround.map(|workaround| workaround.change.as_str()),
        }
    }
}

#[derive(Serialize)]
struct Json<'a> {
    version: u32,
    signature: &'a Signature,
    pass: Option<&'a str>,
    fault: Fault,
    pattern: Option<&'a str>,
    patterns: &'a [Pattern],
    operation: Option<&'a str>,
    before: Option<&'a str>,
    after: Option<&'a str>,
    diff: Option<String>,
    source: Option<&'a Source>,
    evidence: &'a str,
    llvm: Option<&'a HandOver>,
    workaround: Option<String>,
    workaround_change: Option<&'a str>,
}

impl fmt::Display for Blame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(llvm) = &self.llvm {
            return llvm.fmt(f);
        }
        let patterns: Vec<_> = self.patterns.iter().map(ToString::to_string).collect();
        match (self.fault, &self.operation) {
            (Fault::Pattern, _) => f.write_str(&patterns.join(" and ")),
            (Fault::Fold, Some(operation)) => write!(f, "the fold of {operation}"),
            (Fault::Fold, None) => f.write_str("a fold"),
            (Fault::GreedyDriver, _) => f.write_str("the greedy driver"),
            (Fault::ConversionDriver, Some(operation)) => write!(f, "the conversion driver, on {operation}"),
            (Fault::ConversionDriver, None) => {
                f.write_str("the conversion driver, or a callback of the pass")
            }
            (Fault::Pass, _) => f.write_str("the pass's own code"),
            (Fault::Tool, _) => write!(f, "{} itself, outside any pass", self.signature.tool),
            (Fault::Unknown, Some(operation)) => {
                write!(f, "unknown: a rewrite of {operation}, or a fold after it")
            }
            (Fault::Unknown, None) => f.write_str("unknown"),
        }
    }
}
