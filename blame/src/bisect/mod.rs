//! When a bug came, and whether it has gone: over the [`installed`] versions of a tool, a package's
//! releases with [`pip`], or a history with [`git`](History).

mod git;
mod installed;
mod pip;
mod process;
mod releases;
mod tester;
mod workspace;

use std::fmt;

use harness::Signature;
use serde::Serialize;

pub use git::History;
pub use installed::{failing_elsewhere, installed};
pub use pip::{Packages, pip};

const JSON_VERSION: u32 = 1;

/// Hears a line for each download, build and trial.
pub type Notify<'a> = &'a mut dyn FnMut(&str);

/// What a version does with the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// It succeeds, with the right result.
    Good,
    /// It shows the same bug.
    Bad,
    /// It cannot be had, cannot run the case, or fails in another way.
    Skipped,
}

/// One version that was tried. It prints as a line.
#[derive(Clone, Debug, Serialize)]
pub struct Trial {
    /// A tool's name, a release or a commit.
    pub version: String,
    /// What it came to.
    pub mark: Mark,
    /// Why it was skipped, or which form of the module it took.
    pub detail: Option<String>,
}

impl Trial {
    fn skipped(version: &str, why: impl Into<String>) -> Self {
        Self { version: version.into(), mark: Mark::Skipped, detail: Some(why.into()) }
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mark = match self.mark {
            Mark::Good => "good",
            Mark::Bad => "bad",
            Mark::Skipped => "skipped",
        };
        write!(f, "{}: {mark}", self.version)?;
        self.detail.iter().try_for_each(|detail| write!(f, " ({detail})"))
    }
}

/// The answer, which is also that of `bisect --json`. It prints as a few lines.
#[derive(Clone, Debug, Serialize)]
pub struct Bisection {
    version: u32,
    /// The bug.
    pub signature: Signature,
    /// The newest version before the bug that was seen to be good.
    pub last_good: Option<String>,
    /// The oldest after it that was seen to be bad.
    pub first_bad: String,
    /// Those before `first_bad` that could not be judged. The bug may have come in any of them.
    pub may_have_come_in: Vec<String>,
    /// The newest version that was seen to be bad.
    pub last_bad: String,
    /// The oldest after it that was seen to be good.
    pub fixed_in: Option<String>,
    /// Those after `last_bad` that could not be judged. The bug may have gone in any of them.
    pub may_have_gone_in: Vec<String>,
    /// The releases that were left out because their index has them as yanked.
    pub yanked: Vec<String>,
    /// In the order in which they were made.
    pub trials: Vec<Trial>,
}

/// Where a search between two versions ended.
#[derive(Default)]
struct Edge {
    good: Option<String>,
    bad: String,
    /// What lies between them, oldest first.
    unjudged: Vec<String>,
}

impl Bisection {
    fn new(signature: Signature, came: Edge, went: Edge, trials: Vec<Trial>) -> Self {
        Self {
            version: JSON_VERSION,
            signature,
            last_good: came.good,
            first_bad: came.bad,
            may_have_come_in: came.unjudged,
            last_bad: went.bad,
            fixed_in: went.good,
            may_have_gone_in: went.unjudged,
            yanked: Vec::new(),
            trials,
        }
    }
}

impl fmt::Display for Bisection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let doubt = |verb: &str, versions: &[String]| match versions {
            [] => String::new(),
            [only] => format!("; it may have {verb} in {only}, which could not be judged"),
            [first, .., last] => {
                format!("; it may have {verb} in {first} to {last}, which could not be judged")
            }
        };
        writeln!(f, "last good: {}", self.last_good.as_deref().unwrap_or("none found"))?;
        writeln!(f, "first bad: {}{}", self.first_bad, doubt("come", &self.may_have_come_in))?;
        let unfixed = format!("none found, {} is still bad", self.last_bad);
        writeln!(
            f,
            "fixed in:  {}{}",
            self.fixed_in.as_ref().unwrap_or(&unfixed),
            doubt("gone", &self.may_have_gone_in)
        )?;
        if !self.yanked.is_empty() {
            writeln!(f, "left out:  {}, as yanked", self.yanked.join(", "))?;
        }
        Ok(())
    }
}

/// `[3, 14, 0]` for `3.14.0rc2`.
fn numbers(version: &str) -> Vec<u64> {
    let release = version.split(|c: char| !c.is_ascii_digit() && c != '.').next().unwrap_or_default();
    release.split('.').map_while(|number| number.parse().ok()).collect()
}
