//! An explanation as one web page, with no script and nothing to fetch.

mod chart;

use std::time::Duration;

use harness::Case;
use similar::{ChangeTag, TextDiff};

use crate::{Excerpt, Explanation, Fix, Status};

/// A browser chokes on more, and `--dump` has everything.
const MAX_LINES: usize = 4000;
const MAX_LINE_BYTES: usize = 2000;

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn line(attributes: &str, text: &str) -> String {
    let end = (0..=text.len().min(MAX_LINE_BYTES)).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    format!("<span {attributes}>{}{}\n</span>", escape(&text[..end]), if end < text.len() { "…" } else { "" })
}

/// The page for `source`, which was read from `file`. `inputs` are [`Inquiry::pass_inputs`](crate::Inquiry::pass_inputs).
pub fn page(
    file: &str,
    source: &[u8],
    explanation: &Explanation,
    inputs: &[Case],
    fix: Option<&Fix>,
) -> String {
    let failure = explanation.failure.as_ref();
    let in_input = failure.and_then(|failure| failure.in_input.as_ref());
    let in_source = failure.and_then(|failure| failure.in_source.as_ref());
    let source = if source.contains(&0) { "(not text)".into() } else { String::from_utf8_lossy(source) };
    let source_id = if in_input.is_some() { "source-line" } else { "error-line" };
    let shows_source = inputs.is_empty() || (in_input.is_none() && in_source.is_some());
    let mut nav = format!("<a href=\"#source\">{}</a>", escape(file));
    let mut main = format!(
        "<section id=\"source\" class=\"{}\"><h2>{}</h2>{}</section>",
        if shows_source { "first" } else { "" },
        escape(file),
        listing(&source, in_source, source_id)
    );
    for index in 0..explanation.steps.len().max(inputs.len()) {
        let (number, step) = (index + 1, explanation.steps.get(index));
        let link = if index < inputs.len() { format!("href=\"#pass-{number}\"") } else { String::new() };
        nav += &match step {
            Some(step) => {
                let status = step.status.word();
                let time = if step.status == Status::NotRun {
                    String::new()
                } else {
                    format!(", {:.1} ms", step.seconds * 1e3)
                };
                let (class, label) = (status.replace(' ', "-"), escape(&step.label));
                format!("<a {link} class=\"{class}\">{number}. {label}<small>{status}{time}</small></a>")
            }
            None => format!("<a {link}>Output</a>"),
        };
        let Some(input) = inputs.get(index) else { continue };
        let is_last = number == inputs.len();
        let title =
            step.map_or("Output of the pipeline".into(), |step| format!("Input of {}", escape(&step.pass)));
        let text =
            listing(&String::from_utf8_lossy(&input.to_bytes()), in_input.filter(|_| is_last), "error-line");
        let diff = inputs.get(number).map(|output| diff(&input.module, &output.module)).unwrap_or_default();
        let class = if is_last && !shows_source { "first" } else { "" };
        main += &format!(
            "<section id=\"pass-{number}\" class=\"{class}\"><h2>{title}</h2>{text}{diff}</section>"
        );
    }
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{}</title><style>{}</style></head>\n\
         <body><header><div>{}</div>{}</header>\n<nav>{nav}</nav>\n<main>{main}</main></body></html>\n",
        escape(file),
        include_str!("style.css"),
        summary(file, explanation, fix),
        chart::figure(explanation),
    )
}

fn summary(file: &str, explanation: &Explanation, fix: Option<&Fix>) -> String {
    let mut html = format!("<h1>{}</h1>", escape(&explanation.headline()));
    if let Some(failure) = &explanation.failure {
        let message =
            if failure.message.is_empty() { "The first cast".into() } else { escape(&failure.message) };
        html += &match (&failure.in_input, &failure.in_source) {
            (None, None) => format!("<p id=\"error\">{message}</p>"),
            (Some(_), Some(source)) => format!(
                "<p><a id=\"error\" href=\"#error-line\">{message}</a> (from <a href=\"#source-line\">line {}</a>)</p>",
                source.line
            ),
            _ => format!("<p><a id=\"error\" href=\"#error-line\">{message}</a></p>"),
        };
    }
    html.extend(explanation.details().iter().map(|sentence| format!("<p>{}</p>", escape(sentence))));
    html.extend(explanation.legalization.iter().map(|chain| format!("<pre>{}</pre>", escape(chain))));
    html.extend(
        fix.map(|fix| format!("<p>This runs: <code>{}</code></p>", escape(&fix.command.line_for(file)))),
    );
    html
}

/// The lines of `text` around `marked`, which gets the id.
fn listing(text: &str, marked: Option<&Excerpt>, id: &str) -> String {
    let marked = marked.map(|excerpt| match &excerpt.before {
        Some((before, _)) if excerpt.blames_line_before => *before,
        _ => excerpt.line,
    });
    let skipped = marked.unwrap_or(0).saturating_sub(MAX_LINES / 2);
    let lines = (1..).zip(text.lines()).skip(skipped).map(|(number, text)| {
        let id = if marked == Some(number) { format!(" id=\"{id}\"") } else { String::new() };
        line(&format!("data-line=\"{number}\"{id}"), text)
    });
    format!("<pre class=\"ir\">{}</pre>", capped(lines))
}

fn diff(before: &[u8], after: &[u8]) -> String {
    let (before, after) = (String::from_utf8_lossy(before), String::from_utf8_lossy(after));
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(&*before, &*after);
    let hunks = diff.grouped_ops(3);
    let lines = hunks.iter().flat_map(|hunk| {
        let changes = hunk.iter().flat_map(|op| diff.iter_changes(op)).map(|change| {
            let class = match change.tag() {
                ChangeTag::Delete => "removed",
                ChangeTag::Insert => "added",
                ChangeTag::Equal => "same",
            };
            line(&format!("class=\"{class}\""), &format!("{} {}", change.tag(), change.value().trim_end()))
        });
        [line("class=\"gap\"", "⋯")].into_iter().chain(changes)
    });
    let lines = if hunks.is_empty() { "Nothing.".into() } else { capped(lines) };
    format!("<h2>What it changed</h2><pre class=\"diff\">{lines}</pre>")
}

fn capped(mut lines: impl Iterator<Item = String>) -> String {
    let mut html: String = lines.by_ref().take(MAX_LINES).collect();
    html.extend(
        lines.next().map(|_| line("class=\"gap\"", "The rest is left out; --dump writes all of it.")),
    );
    html
}
