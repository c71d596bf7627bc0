//! Both errors along the model, on a logarithmic axis with zero at its foot and infinity at its top.

use harness::compare::Number;
use maud::{Markup, html};

use crate::Diagnosis;
use crate::diagnosis::error_text;

const WIDTH: f64 = 1000.0;
const HEIGHT: f64 = 260.0;
const LEFT: f64 = 48.0;
const MARGIN: f64 = 12.0;
const MAX_TICKS: usize = 8;

pub fn figure(diagnosis: &Diagnosis) -> Markup {
    let rows = diagnosis.by_layer();
    let errors = rows.iter().flat_map(|row| row.isolated.into_iter().chain([row.accumulated]));
    let exponents: Vec<_> = errors.map(|error| error.to_f64().log10()).filter(|e| e.is_finite()).collect();
    let lowest = exponents.iter().copied().reduce(f64::min).unwrap_or(0.0).floor();
    let highest = exponents.iter().copied().fold(lowest + 1.0, f64::max).ceil();
    // A decade of room at either end.
    let (foot, top) = (lowest - 1.0, highest + 1.0);
    let y_of = |exponent: f64| {
        (MARGIN + (top - exponent.clamp(foot, top)) / (top - foot) * (HEIGHT - 2.0 * MARGIN)).round()
    };
    let y = |error: Number| y_of(error.to_f64().log10());
    let x = |index: usize| {
        ((LEFT + (index as f64 + 0.5) / rows.len() as f64 * (WIDTH - LEFT)) * 10.0).round() / 10.0
    };
    let decades = (lowest as i32..=highest as i32).step_by((highest - lowest) as usize / MAX_TICKS + 1);
    let ticks = decades.map(|decade| (f64::from(decade), format!("1e{decade}")));
    let ticks = ticks.chain([(foot, "0".into()), (top, "inf".into())]);
    let points: Vec<_> =
        rows.iter().enumerate().map(|(index, row)| format!("{},{}", x(index), y(row.accumulated))).collect();
    html! {
        figure {
            svg role="img" aria-label="Isolated and accumulated error along the model" viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } {
                @for (exponent, label) in ticks {
                    line x1=(LEFT) x2=(WIDTH) y1=(y_of(exponent)) y2=(y_of(exponent)) {}
                    text x=(LEFT - 6.0) y=(y_of(exponent) + 4.0) text-anchor="end" { (label) }
                }
                polyline points=(points.join(" ")) {}
                @for (index, row) in rows.iter().enumerate() {
                    @if diagnosis.blames(row) {
                        line.blamed x1=(x(index)) x2=(x(index)) y1="0" y2=(HEIGHT) {}
                        @let is_late = index > rows.len() / 2;
                        text x=(x(index) + if is_late { -6.0 } else { 6.0 }) y=(MARGIN - 2.0) text-anchor=(if is_late { "end" } else { "start" }) { (row.place) }
                    }
                    @if let Some(isolated) = row.isolated {
                        a href={ "#operation-" (index) } {
                            circle.wrong[row.wrong] cx=(x(index)) cy=(y(isolated)) r=(if row.wrong { 4 } else { 2 }) {
                                title { (row.place) ": " (error_text(row.isolated)) }
                            }
                        }
                    }
                }
            }
            figcaption {
                "The largest error of each operation, in the order in which they run: "
                span.isolated { "● isolated" } " (red if wrong), given the reference's inputs, and "
                span.accumulated { "— accumulated" } ", within the model."
            }
        }
    }
}
