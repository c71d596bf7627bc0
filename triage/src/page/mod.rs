//! A store as one web page that needs no other file and no network.

mod plot;

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use harness::printable;
use maud::{Markup, html};

use crate::{Finding, Patterns, Result, Sample, Store};
use plot::{Line, Plot};

const MAX_CASE: usize = 20_000;
const MAX_TRACE: usize = 8_000;
/// A longer silence between two samples, in seconds, is a campaign that stopped and was resumed.
const PAUSE: u64 = 300;

/// Each [`Finding::state`], and what it means.
const STATES: [(&str, &str); 5] = [
    ("fails", "failed when last run"),
    ("filed", "fails, and has an issue"),
    ("changed", "now fails in another way, or is no longer accepted"),
    ("fixed", "now passes, or gets a diagnostic"),
    ("ignored", "set aside with “findings ignore”"),
];

/// The page, in HTML.
pub fn page(store: &Store) -> Result<String> {
    let findings = store.ranked()?;
    let count = |state: &str| findings.iter().filter(|finding| finding.state() == state).count();
    let body = html! {
        h1 { "Findings: " (findings.len()) }
        div.plots { (coverage_plot(&store.timeline()?)) (findings_plot(&findings)) }
        search {
            input #words type="search" aria-label="Filter" placeholder="Filter by pass, message, operation or frame";
            select #state aria-label="State" {
                option value="" { "any state" }
                @for (state, _) in STATES { option value=(state) { (state) ": " (count(state)) } }
            }
            output #shown {}
        }
        ul.legend { @for (state, meaning) in STATES { li { (badge(state)) " " (meaning) } } }
        table {
            thead { tr { @for name in ["Pass", "State", "Ops", "Found", "Failure"] { th { button { (name) } } } } }
            tbody { @for finding in &findings { (row(store, finding)?) } }
        }
        (patterns(&store.patterns()?))
    };
    Ok(outputs::page("Findings", include_str!("page.css"), Some(include_str!("table.js")), body))
}

fn patterns(passes: &Patterns) -> Markup {
    html! {
        @if !passes.is_empty() { h2 { "Patterns applied, of those seen" } }
        @for (pass, patterns) in passes {
            details {
                summary { (printable(pass)) ": " (patterns.applied.len()) " of " (patterns.seen()) }
                @if patterns.unreached.is_empty() { p { "All have applied." } } @else { p { "Never applied:" } }
                ul { @for pattern in &patterns.unreached { li { code { (printable(pattern)) } } } }
            }
        }
    }
}

fn badge(state: &str) -> Markup {
    html! { span class={ "state " (state) } { (state) } }
}

fn row(store: &Store, finding: &Finding) -> Result<Markup> {
    let start = |text: &str, length| match text.char_indices().nth(length) {
        Some((end, _)) => printable(&text[..end]) + " […]",
        None => printable(text),
    };
    let urls = finding.filings.iter().filter_map(|filing| filing.url.as_ref());
    Ok(html! {
        tr data-state=(finding.state()) {
            td { (printable(finding.symptom.pass.as_deref().unwrap_or("(no pass)"))) }
            td {
                (badge(&finding.state()))
                @for url in urls.filter(|url| url.starts_with("https://")) { " " a href=(url) { "issue" } }
            }
            td.number { @if finding.operations.is_some() { (finding.size()) } }
            td { (date(finding.found)) }
            td {
                details {
                    summary { (printable(&finding.symptom.signature.tool)) ": " (printable(&finding.failure())) }
                    p { (finding.id) }
                    pre { (start(&store.case_text(finding)?, MAX_CASE)) }
                    pre { (start(&store.trace(finding)?, MAX_TRACE)) }
                }
            }
        }
    })
}

/// A line for each campaign, all from zero: by the calendar, nights would be slivers between days.
fn coverage_plot(samples: &[Sample]) -> Markup {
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

fn findings_plot(findings: &[Finding]) -> Markup {
    let mut dates: Vec<_> = findings.iter().map(|finding| finding.found).collect();
    dates.sort_unstable();
    let steps = dates.into_iter().zip(0..).flat_map(|(date, before)| [before, before + 1].map(|n| (date, n)));
    let lines = vec![Line { name: "findings".into(), points: steps.collect() }];
    Plot { title: "Findings, by date (UTC)", lines, label: date }.to_html()
}

/// `2026-01-31 23:59`
fn date(seconds: u64) -> String {
    let time = UNIX_EPOCH + Duration::from_secs(seconds.min(u32::MAX.into()));
    humantime::format_rfc3339(time).to_string()[..16].replace('T', " ")
}
