//! The errors along a model, as `explain` shows them. `docs/formats.md` describes the JSON.

use std::fmt;

use harness::compare::Number;
use serde::Serialize;

use crate::report::versioned;
use crate::{FirstDifference, Place, Reason};

/// An error below this share of a result's size looks like lost precision.
const IMPRECISE: f64 = 0.02;
/// How many layers of a group the text names.
const NAMED_LAYERS: usize = 3;

/// The errors of one operation: the largest absolute difference of any element from the reference's.
#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// The operation.
    #[serde(flatten)]
    pub place: Place,
    /// Given the reference's inputs. None if it cannot run alone.
    pub isolated: Option<Number>,
    /// Within the model, with all that it inherits.
    pub accumulated: Number,
    /// Whether the isolated error is beyond both rounding and the tolerance.
    pub wrong: bool,
    /// That error as a share of the result's largest element.
    #[serde(skip)]
    pub(crate) relative: f64,
}

impl Row {
    /// Its layer, or else its line.
    pub(crate) fn label(&self) -> String {
        self.place.layer.clone().or(self.place.line.map(|line| line.to_string())).unwrap_or("-".into())
    }
}

/// The errors along a model, and what they come to. It prints as a table and its conclusion.
#[derive(Clone, Debug, Serialize)]
pub struct Diagnosis {
    /// The conclusion, in one line.
    pub summary: String,
    /// Whether the commands agree, or it is known why they do not.
    #[serde(skip)]
    pub is_conclusive: bool,
    /// None if the commands agree, or the search led to no answer.
    pub first_difference: Option<FirstDifference>,
    /// All that are wrong by themselves.
    pub wrong_alike: Vec<WrongAlike>,
    /// Each operation that was observed, in the order in which they run.
    pub operations: Vec<Row>,
}

impl Diagnosis {
    /// The document that `explain --json` writes.
    pub fn to_json(&self) -> String {
        versioned(self)
    }

    /// Whether `row` is of an operation that is blamed.
    pub(crate) fn blames(&self, row: &Row) -> bool {
        let blames = |first: &FirstDifference| {
            first.group.contains(&row.place) && (row.wrong || first.cause == Reason::Group)
        };
        self.first_difference.as_ref().is_some_and(blames)
    }

    pub(crate) fn conclusion(&self) -> String {
        let first = self.first_difference.as_ref().map_or_else(|| self.summary.clone(), ToString::to_string);
        let count: usize = self.wrong_alike.iter().map(|group| group.layers.len()).sum();
        let groups: String = self.wrong_alike.iter().map(|group| format!("  {group}\n")).collect();
        if count > 1 { format!("wrong by themselves:\n{groups}\n{first}") } else { first }
    }

    /// What the first column holds.
    pub(crate) fn heading(&self) -> &'static str {
        if self.operations.iter().any(|row| row.place.layer.is_some()) { "layer" } else { "line" }
    }

    /// Of each layer's operations, the one that matters most.
    pub(crate) fn by_layer(&self) -> Vec<&Row> {
        let layers =
            self.operations.chunk_by(|a, b| a.place.layer.is_some() && a.place.layer == b.place.layer);
        let weight =
            |row: &Row| (self.blames(row), row.wrong, row.isolated.map_or(0.0, Number::to_f64).to_bits());
        layers.filter_map(|rows| rows.iter().max_by_key(|row| weight(row))).collect()
    }

    pub(crate) fn remark(&self, row: &Row) -> &'static str {
        match (row.wrong, self.blames(row)) {
            (true, _) => "wrong by itself",
            (false, true) => "wrong together",
            (false, false) => "",
        }
    }
}

pub(crate) fn error_text(error: Option<Number>) -> String {
    match error.map(Number::to_f64) {
        None => "-".into(),
        Some(0.0) => "0".into(),
        Some(error) => format!("{error:.1e}"),
    }
}

/// Layers that are wrong by themselves, in the same kind of operation and the same way.
#[derive(Clone, Debug, Serialize)]
pub struct WrongAlike {
    /// The operation.
    pub operation: String,
    /// `imprecise`, `far off`, or `not finite`.
    pub how: &'static str,
    /// In the order in which they run. An operation with no layer stands by its line.
    pub layers: Vec<String>,
}

impl WrongAlike {
    pub(crate) fn among(rows: &[Row]) -> Vec<Self> {
        let mut groups = Vec::<Self>::new();
        for Row { place, isolated, relative, .. } in rows.iter().filter(|row| row.wrong) {
            let how = match isolated.map(Number::to_f64) {
                Some(f64::INFINITY) => "not finite",
                _ if *relative < IMPRECISE => "imprecise",
                _ => "far off",
            };
            let layer = place.layer.clone().unwrap_or_else(|| place.to_string());
            match groups.iter_mut().find(|group| group.operation == place.operation && group.how == how) {
                Some(group) => group.layers.push(layer),
                None => groups.push(Self { operation: place.operation.clone(), how, layers: vec![layer] }),
            }
        }
        groups
    }
}

impl fmt::Display for WrongAlike {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { operation, how, layers } = self;
        let (named, more) = layers.split_at(layers.len().min(NAMED_LAYERS));
        write!(f, "{} × {operation}, {how}: {}", layers.len(), named.join(", "))?;
        if more.is_empty() { Ok(()) } else { write!(f, " and {} more", more.len()) }
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.by_layer();
        let heading = self.heading();
        let first = rows.iter().map(|row| row.label().chars().count()).fold(6, usize::max);
        let width = rows.iter().map(|row| row.place.operation.len()).fold(9, usize::max);
        let label =
            |text: &str| if heading == "line" { format!("{text:>first$}") } else { format!("{text:first$}") };
        writeln!(f, "{}  {:width$}  isolated  accumulated", label(heading), "operation")?;
        for row in rows {
            let (isolated, accumulated) = (error_text(row.isolated), error_text(Some(row.accumulated)));
            let (label, operation, remark) = (label(&row.label()), &row.place.operation, self.remark(row));
            let text = format!("{label}  {operation:width$}  {isolated:>8}  {accumulated:>11}  {remark}");
            writeln!(f, "{}", text.trim_end())?;
        }
        writeln!(f, "\n{}", self.conclusion())?;
        let source = self.first_difference.iter().flat_map(|first| &first.source);
        source.into_iter().try_for_each(|ir::SourceLine { file, line }| writeln!(f, "source: {file}:{line}"))
    }
}
