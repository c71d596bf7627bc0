//! Which rewrite patterns take a pass's time, from the trace that `--profile-actions-to` writes.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};

use harness::{Bar, Command, RunOptions};
use ir::Pass;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::opt::Opt;
use crate::snapshot::Snapshot;

const MAX_PATTERNS: usize = 5;
/// A pattern with less of the time explains nothing.
const MIN_SHARE: f64 = 0.02;
const PATTERN: &str = "`apply-pattern pattern: ";

/// What one rewrite pattern takes of a pass's time.
#[derive(Clone, Debug, Serialize)]
pub struct PatternCost {
    /// Its name. Empty for a pattern that is a plain function.
    pub pattern: String,
    /// Its share of the time that was traced, without the patterns that it calls.
    pub share: f64,
    /// How often it was tried in that time.
    pub attempts: u64,
}

/// One line of the trace.
#[derive(Deserialize)]
struct Event {
    ph: char,
    ts: u64,
    #[serde(default)]
    args: HashMap<String, String>,
}

/// The start of a slow pass is as good a sample as the whole, so the run stops at `bar`.
pub fn measure(
    opt: &Opt,
    pass: &Pass,
    input: &Snapshot,
    bar: Bar,
    options: &RunOptions,
) -> Result<Vec<PatternCost>> {
    if !opt.catalog().has_flag("profile-actions-to") {
        return Ok(Vec::new());
    }
    let trace = tempfile::NamedTempFile::new_in(opt.harness.shared_folder()).map_err(harness::Error::from)?;
    let flag = format!("--profile-actions-to={}", Command::literal(&trace.path().to_string_lossy()));
    let mut stage = opt.stage(std::slice::from_ref(pass), &[&flag, "-o", "/dev/null"])?;
    stage.arguments.retain(|word| !word.ends_with("-mlir-disable-threading"));
    stage.prepend_flags(["--mlir-disable-threading"]);
    let (outcome, _) = opt.harness.run_up_to(bar, &stage.into(), input.text.as_bytes(), options)?;
    let end = crate::outcome::is_over_limit(&outcome).then(|| outcome.elapsed().as_micros() as u64);
    Ok(dearest(BufReader::new(trace).lines().map_while(|line| line.ok()), end))
}

/// `end` is when the run was stopped, in the trace's microseconds. What was running then goes on until then.
fn dearest(lines: impl Iterator<Item = String>, end: Option<u64>) -> Vec<PatternCost> {
    let events =
        lines.filter_map(|line| serde_json::from_str::<Event>(line.trim_matches(['[', ']', ','])).ok());
    let stop = end.map(|ts| Event { ph: 'E', ts, args: HashMap::new() });
    let mut by_pattern = HashMap::<String, (u64, u64)>::new();
    let (mut running, mut total, mut last) = (Vec::<Option<String>>::new(), 0, None);
    for event in events.chain(stop) {
        let time = event.ts.saturating_sub(last.replace(event.ts).unwrap_or(event.ts));
        total += time;
        if let Some(innermost) = running.iter().flatten().next_back() {
            by_pattern.entry(innermost.clone()).or_default().0 += time;
        }
        if event.ph == 'B' {
            let pattern = event.args.get("desc").and_then(|text| text.strip_prefix(PATTERN));
            pattern.iter().for_each(|&name| by_pattern.entry(name.into()).or_default().1 += 1);
            running.push(pattern.map(String::from));
        } else {
            running.pop();
        }
    }
    let cost = |(pattern, (time, attempts))| PatternCost {
        pattern,
        share: time as f64 / total.max(1) as f64,
        attempts,
    };
    let mut patterns: Vec<_> =
        by_pattern.into_iter().map(cost).filter(|cost| cost.share >= MIN_SHARE).collect();
    patterns.sort_by(|a, b| b.share.total_cmp(&a.share));
    patterns.truncate(MAX_PATTERNS);
    patterns
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_pattern_is_charged_for_its_own_time_and_until_the_run_is_stopped() {
        let trace = r#"[{"ph": "B", "ts": 0, "args": {"desc": "`pass-execution` running"}},
{"ph": "B", "ts": 10, "args": {"desc": "`apply-pattern pattern: Outer"}},
{"ph": "B", "ts": 20, "args": {"desc": "`apply-pattern pattern: Inner"}},
{"ph": "E", "ts": 50},
{"ph": "E", "ts": 60},
{"ph": "B", "ts": 60, "args": {"desc": "`apply-pattern pattern: Inner"}},
{"ph": "E", "t"#;
        let found = super::dearest(trace.lines().map(String::from), Some(100));
        let found: Vec<_> = found.iter().map(|cost| (&*cost.pattern, cost.share, cost.attempts)).collect();
        assert_eq!(found, [("Inner", 0.7, 2), ("Outer", 0.2, 1)]);
    }
}
