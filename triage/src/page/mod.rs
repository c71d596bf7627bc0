//! A store as one web page that needs no other file and no network.

mod plot;

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use crate::{Finding, Result, Sample, Store};
use plot::{Line, Plot};

const MAX_CASE: usize = 20_000;
const MAX_TRACE: usize = 8_000;
/// A longer silence between two samples, in seconds, is a campaign that stopped and was resumed.
const PAUSE: u64 = 300;

/// The page, in HTML.
pub fn page(store: &Store) -> Result<String> {
    let findings = store.list()?;
    let rows = findings.iter().map(|finding| row(store, finding)).collect::<Result<String>>()?;
    let mut states = BTreeMap::new();
    findings.iter().for_each(|finding| *states.entry(finding.state()).or_insert(0) += 1);
    let states: Vec<_> = states.iter().map(|(state, count)| format!("{state}: {count}")).collect();
    Ok(format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        script = include_str!("sort.js"),
        count = findings.len(),
        states = states.join(", "),
        coverage = coverage_plot(&store.timeline()?),
        findings = findings_plot(&findings),
        rows = rows,
    ))
}

fn row(store: &Store, finding: &Finding) -> Result<String> {
    let start = |text: &str, length| match text.char_indices().nth(length) {
        Some((end, _)) => escape(&text[..end]) + " […]",
        None => escape(text),
    };
    let urls = finding.filings.iter().filter_map(|filing| filing.url.as_ref());
    let links = urls
        .filter(|url| url.starts_with("https://"))
        .map(|url| format!(" <a href=\"{}\">issue</a>", escape(url)));
    Ok(format!(
        "<tr><td>{}<td>{}{}<td class=number>{}<td>{}<td><details><summary>{}</summary>\
         <p>{}<pre>{}</pre><pre>{}</pre></details></tr>\n",
        escape(finding.symptom.pass.as_deref().unwrap_or_default()),
        finding.state(),
        links.collect::<String>(),
        finding.operations.map(|count| count.to_string()).unwrap_or_default(),
        date(finding.found),
        escape(&finding.symptom.signature.to_string()),
        escape(&finding.id),
        start(&store.case_text(finding)?, MAX_CASE),
        start(&store.trace(finding)?, MAX_TRACE),
    ))
}

/// A line for each campaign, all from zero: by the calendar, nights would be slivers between days.
fn coverage_plot(samples: &[Sample]) -> String {
    let mut campaigns: BTreeMap<u64, (u64, Vec<_>)> = BTreeMap::new();
    for sample in samples {
        let (last, points) = campaigns.entry(sample.seed).or_insert((sample.time, Vec::new()));
        let step = Some(sample.time - *last).filter(|&step| step <= PAUSE).unwrap_or(0);
        points.push((points.last().map_or(0, |&(elapsed, _)| elapsed) + step, sample.coverage));
        *last = sample.time;
    }
    let lines =
        campaigns.into_iter().map(|(seed, (_, points))| Line { name: format!("seed {seed}"), points });
    let elapsed = |seconds| humantime::format_duration(Duration::from_secs(seconds)).to_string();
    Plot { title: "Coverage, by time into each campaign", lines: lines.collect(), label: elapsed }.to_html()
}

fn findings_plot(findings: &[Finding]) -> String {
    let steps = findings
        .iter()
        .zip(0..)
        .flat_map(|(finding, before)| [before, before + 1].map(|n| (finding.found, n)));
    let lines = vec![Line { name: "findings".into(), points: steps.collect() }];
    Plot { title: "Findings, by date (UTC)", lines, label: date }.to_html()
}

/// `2026-01-31 23:59`
fn date(seconds: u64) -> String {
    let time = UNIX_EPOCH + Duration::from_secs(seconds.min(u32::MAX.into()));
    humantime::format_rfc3339(time).to_string()[..16].replace('T', " ")
}

fn escape(text: &str) -> String {
    crate::printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
