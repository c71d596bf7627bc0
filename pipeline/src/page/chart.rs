//! A stacked bar of dialects for the input and for each pass's output.

use std::collections::BTreeSet;

use super::escape;
use crate::{Dialects, Explanation};

const HEIGHT: f64 = 100.0;

/// Hues a golden angle apart stay distinct however many there are.
fn colour(index: usize) -> String {
    format!("hsl({} 60% 55%)", (210 + index * 137) % 360)
}

pub fn figure(explanation: &Explanation) -> String {
    let outputs = explanation.steps.iter().map(|step| (format!("after {}", step.pass), &step.dialects));
    let bars: Vec<(String, &Dialects)> =
        [("in the input".into(), &explanation.input_dialects)].into_iter().chain(outputs).collect();
    let names: BTreeSet<_> = bars.iter().flat_map(|(_, dialects)| dialects.keys()).collect();
    let Some(tallest @ 1..) = bars.iter().map(|(_, dialects)| dialects.values().sum::<usize>()).max() else {
        return String::new();
    };
    let mut svg = String::new();
    for (x, (when, dialects)) in bars.iter().enumerate().filter(|(_, (_, dialects))| !dialects.is_empty()) {
        let mut y = HEIGHT;
        svg += &format!("<a href=\"#pass-{}\">", x.max(1));
        for (index, name) in names.iter().enumerate() {
            let Some(&count) = dialects.get(*name) else { continue };
            let height = HEIGHT * count as f64 / tallest as f64;
            y -= height;
            let (fill, title) = (colour(index), escape(&format!("{count} {name} {when}")));
            svg += &format!(
                "<rect x=\"{x}\" y=\"{y:.2}\" width=\".85\" height=\"{height:.2}\" fill=\"{fill}\"><title>{title}</title></rect>"
            );
        }
        svg += "</a>";
    }
    let key = |(index, name): (usize, &&String)| {
        format!("<span><i style=\"background:{}\"></i>{}</span> ", colour(index), escape(name))
    };
    format!(
        "<figure><svg role=\"img\" aria-label=\"Operations by dialect, from the input through each pass\" \
         viewBox=\"0 0 {} {HEIGHT}\" preserveAspectRatio=\"none\">{svg}</svg>\
         <figcaption>Operations by dialect, pass by pass (at most {tallest}): {}</figcaption></figure>",
        bars.len(),
        names.iter().enumerate().map(key).collect::<String>()
    )
}
