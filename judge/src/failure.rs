//! The one value that says what a case's failure is, and how it is stored with the case.

use std::sync::Arc;
use std::time::Duration;

use harness::{Bar, Case, Signature, Tolerance};

use crate::ChangedMeaning;
use crate::error::{Error, Result};
use crate::wrong_result::Run;

const FLAKY: &str = "// FLAKY:";
const TIMEOUT: &str = "// TIMEOUT:";

/// All that it takes to look for a failure again.
#[derive(Clone)]
pub struct Failure {
    /// What identifies it.
    pub signature: Signature,
    /// The pass in which it shows, where that is known.
    pub pass: Option<String>,
    /// The share of runs that show it.
    pub rate: f64,
    /// For a wrong result, how far numbers may differ.
    pub tolerance: Tolerance,
    /// For a compile that costs too much, the cost that it reaches.
    pub bar: Option<Bar>,
    /// For passes that change what a function means, how that is judged.
    pub changed: Option<ChangedMeaning>,
    /// For a hang, how long a stage has to run, if somebody chose that.
    pub time_limit: Option<Duration>,
    /// For a wrong result, the first runs of the command and of the reference.
    pub(crate) runs: Option<[Arc<Run>; 2]>,
}

impl Failure {
    /// What the comments of `case` say, with the signature that was stored beside it.
    pub fn stored(case: &Case, signature: Signature) -> Result<Self> {
        let percent = |text: &str| text.strip_suffix('%')?.trim().parse::<f64>().ok();
        let rate = |text: &str| percent(text).filter(|n| (1.0..=100.0).contains(n)).map(|n| n / 100.0);
        Ok(Self {
            signature,
            pass: None,
            rate: read(case, FLAKY, "30%", rate)?.unwrap_or(1.0),
            tolerance: if case.reference.is_some() { case.tolerance()? } else { Tolerance::default() },
            bar: if case.reference.is_some() { None } else { case.bar()? },
            changed: if case.reference.is_some() { None } else { ChangedMeaning::stored(case)? },
            time_limit: stored_time_limit(case)?,
            runs: None,
        })
    }

    /// `case` with a comment for each part that has no default. A run of it gives the signature.
    pub fn store_in(&self, case: Case) -> Case {
        let rate = self.is_flaky().then(|| format!("{:.0}%", (100.0 * self.rate).clamp(1.0, 99.0)));
        let time = self.time_limit.map(|time| humantime::format_duration(time).to_string());
        let case = case.with_comment(TIMEOUT, time).with_comment(FLAKY, rate).with_tolerance(self.tolerance);
        let case = self.changed.iter().fold(case, |case, changed| changed.store_in(case));
        self.bar.into_iter().fold(case, Case::with_bar)
    }

    /// Whether some runs do not show it.
    pub fn is_flaky(&self) -> bool {
        self.rate < 1.0
    }
}

/// How long `case` has to run before it counts as a hang, if it says so itself.
pub fn stored_time_limit(case: &Case) -> Result<Option<Duration>> {
    let is_sane = |time: &Duration| (1..=86_400_000).contains(&time.as_millis());
    read(case, TIMEOUT, "3s", |text| humantime::parse_duration(text).ok().filter(is_sane))
}

fn read<T>(case: &Case, key: &str, example: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    let unreadable =
        |text: &str| Error::Comment(format!("{key} {}", text.escape_debug()), format!("{key} {example}"));
    case.comment(key).map(|text| parse(&text).ok_or_else(|| unreadable(&text))).transpose()
}

#[cfg(test)]
mod tests {
    use harness::{Command, Kind};

    use super::*;

    fn stored(module: &str) -> Result<(Case, Failure)> {
        let case = Case::new(module, Command::parse("opt %s")?);
        Ok((case.clone(), Failure::stored(&case, Signature::new(Kind::Hang, "opt", ""))?))
    }

    #[test]
    fn what_is_stored_is_read_back_and_replaced() {
        let text = "// SLOWER-THAN: 2s\n// FLAKY: 30%\n// TIMEOUT: 1m 30s\nmodule {}\n";
        let (case, failure) = stored(text).unwrap();
        assert_eq!((failure.rate, failure.time_limit), (0.3, Some(Duration::from_secs(90))));
        assert_eq!(failure.store_in(case.clone()).module, text.as_bytes());
        assert_eq!(
            stored("module {}\n").unwrap().1.store_in(case).module,
            b"// SLOWER-THAN: 2s\nmodule {}\n"
        );
    }

    #[test]
    fn a_bad_comment_is_named() {
        let error = stored("// TIMEOUT: soon\n").err().unwrap().to_string();
        assert!(error.contains("TIMEOUT: soon") && error.contains("TIMEOUT: 3s"), "{error}");
    }
}
