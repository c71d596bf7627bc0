//! An explanation as one web page, with no script and nothing to fetch.

mod chart;
mod code;

use harness::Case;
use maud::{Markup, html};

use crate::{Explanation, Fix, Status};

/// The page for `source`, which was read from `file`. `inputs` are [`Explainer::pass_inputs`](crate::Explainer::pass_inputs).
pub fn page(
    headline: &str,
    file: &str,
    source: &[u8],
    explanation: &Explanation,
    inputs: &[Case],
    fix: Option<&Fix>,
) -> String {
    let body = html! {
        header { div { h1 { (headline) } (summary(file, explanation, fix)) } (chart::figure(explanation)) }
        nav { a href="#source" { (file) } (passes(explanation, inputs.len())) }
        main { (sections(file, source, explanation, inputs)) }
    };
    outputs::page(file, include_str!("style.css"), None, body)
}

fn summary(file: &str, explanation: &Explanation, fix: Option<&Fix>) -> Markup {
    html! {
        @if let Some(failure) = &explanation.failure {
            @let message = if failure.message.is_empty() { "The first that is left" } else { &failure.message };
            @match (&failure.in_input, &failure.in_source) {
                (None, None) => p #error { (failure.message) },
                (Some(_), Some(source)) => p {
                    a #error href="#error-line" { (message) }
                    " (from " a href="#source-line" { "line " (source.line) } ")"
                },
                _ => p { a #error href="#error-line" { (message) } },
            }
        }
        @for sentence in explanation.details() { p { (sentence) } }
        @if let Some(chain) = &explanation.legalization { pre { (chain) } }
        @if let Some(fix) = fix { p { "A repair, which was run: " code { (fix.command.line_for(file)) } } }
    }
}

/// A link to each pass, the first `reached` of which have a section.
fn passes(explanation: &Explanation, reached: usize) -> Markup {
    let link = |index: usize| {
        let step = &explanation.steps[index];
        html! {
            a href=[(index < reached).then(|| format!("#pass-{}", index + 1))]
                class=(step.status.word().replace(' ', "-")) title=(step.label) {
                span { (index + 1) ". " (step.label) }
                small {
                    (step.status.word())
                    @if step.status != Status::NotRun { (format!(", {:.1} ms", step.seconds * 1e3)) }
                }
            }
        }
    };
    html! {
        @for row in explanation.rows() {
            @if row.len() == 1 {
                (link(row.start))
            } @else {
                details {
                    summary { (row.start + 1) "–" (row.end) ". " (explanation.steps[row.start].status.word()) }
                    @for index in row { (link(index)) }
                }
            }
        }
        @if reached > explanation.steps.len() { a href={ "#pass-" (reached) } { "Output" } }
    }
}

/// The source and each pass's input. The one that shows the failure is open at first.
fn sections(file: &str, source: &[u8], explanation: &Explanation, inputs: &[Case]) -> Markup {
    let failure = explanation.failure.as_ref();
    let in_input = failure.and_then(|failure| failure.in_input.as_ref());
    let in_source = failure.and_then(|failure| failure.in_source.as_ref());
    let source = if ir::is_bytecode(source) { "(bytecode)".into() } else { String::from_utf8_lossy(source) };
    let source_id = if in_input.is_some() { "source-line" } else { "error-line" };
    let shows_source = inputs.is_empty() || (in_input.is_none() && in_source.is_some());
    html! {
        section #source .first[shows_source] { h2 { (file) } (code::listing(&source, in_source, source_id)) }
        @for (index, input) in inputs.iter().enumerate() {
            @let output = inputs.get(index + 1);
            @let marked = in_input.filter(|_| output.is_none());
            section id={ "pass-" (index + 1) } .first[output.is_none() && !shows_source] {
                h2 {
                    @match explanation.steps.get(index) {
                        Some(step) => { "Input of " (step.pass) },
                        None => "Output of the pipeline",
                    }
                }
                (code::listing(&String::from_utf8_lossy(&input.to_bytes()), marked, "error-line"))
                @if let Some(output) = output { (code::diff(&input.module, &output.module)) }
            }
        }
    }
}
