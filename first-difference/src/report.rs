//! What an examination gives back. `docs/formats.md` describes the JSON.

use std::fmt;

use harness::compare::{Mismatch, Number};
use serde::Serialize;

const JSON_VERSION: u32 = 1;

/// An operation of the user's module.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Its name. For `torch.operator "onnx.Erf"` that is `onnx.Erf`.
    pub operation: String,
    /// Its line in the input. Bytecode has none.
    pub line: Option<usize>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.operation)?;
        self.line.iter().try_for_each(|line| write!(f, " on line {line}"))
    }
}

/// Why the two commands differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// One operation is wrong when it is given the reference's inputs.
    Operation,
    /// Several are wrong when they are compiled together.
    Group,
    /// None is: differences within rounding or the tolerance add up, or are amplified.
    Rounding,
}

/// Where a model first goes wrong. It prints as a few lines for people.
#[derive(Clone, Debug, Serialize)]
pub struct FirstDifference {
    /// What sort of answer this is.
    pub cause: Reason,
    /// The operation whose result is wrong: the last of a group, and none for rounding.
    pub operation: Option<String>,
    /// Its line in the input.
    pub line: Option<usize>,
    /// All operations that are to blame, in order.
    pub group: Vec<Place>,
    /// The worst element of that result, or for rounding of the model's output. None if the shapes differ.
    pub index: Option<Vec<usize>>,
    /// What the command gives there.
    pub found: Option<Number>,
    /// What the reference gives.
    pub expected: Option<Number>,
    /// How far they are apart.
    pub error: Number,
    #[serde(skip)]
    worst: Option<Mismatch>,
}

impl FirstDifference {
    /// The document that `reduce --json` writes when rounding leaves it nothing to reduce.
    pub fn to_json(&self) -> String {
        versioned(&serde_json::json!({ "first_difference": self }))
    }

    pub(crate) fn new(group: Vec<Place>, worst: Option<Mismatch>) -> Self {
        Self {
            cause: match group.len() {
                0 => Reason::Rounding,
                1 => Reason::Operation,
                _ => Reason::Group,
            },
            operation: group.last().map(|place| place.operation.clone()),
            line: group.last().and_then(|place| place.line),
            group,
            index: worst.as_ref().map(|worst| worst.index.clone()),
            found: worst.as_ref().map(|worst| worst.found),
            expected: worst.as_ref().map(|worst| worst.expected),
            error: Number::Float(worst.as_ref().map_or(f64::INFINITY, |worst| worst.error)),
            worst,
        }
    }
}

impl fmt::Display for FirstDifference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let element =
            self.worst.as_ref().map_or("has another shape than the reference's".into(), ToString::to_string);
        match &self.group[..] {
            [] => write!(
                f,
                "no operation is wrong by itself: rounding accumulates\n  the output {element}\n  \
                 raise --rtol or --atol to accept that"
            ),
            [only] => write!(
                f,
                "first wrong operation: {only}\n  given the reference's inputs, its result {element}"
            ),
            group => {
                writeln!(f, "{} operations go wrong when they are compiled together:", group.len())?;
                group.iter().try_for_each(|place| writeln!(f, "  {place}"))?;
                write!(f, "  given the reference's inputs, their result {element}")
            }
        }
    }
}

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
        self.first_difference.as_ref().map_or_else(|| self.summary.clone(), ToString::to_string)
    }

    pub(crate) fn remark(&self, row: &Row) -> &'static str {
        match (row.wrong, self.blames(row)) {
            (true, _) => "wrong by itself",
            (false, true) => "wrong together",
            (false, false) => "",
        }
    }
}

fn versioned(fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Document<T> {
        version: u32,
        #[serde(flatten)]
        fields: T,
    }
    let json = serde_json::to_string_pretty(&Document { version: JSON_VERSION, fields });
    json.expect("all keys are strings") + "\n"
}

pub(crate) fn error_text(error: Option<Number>) -> String {
    match error.map(Number::to_f64) {
        None => "-".into(),
        Some(0.0) => "0".into(),
        Some(error) => format!("{error:.1e}"),
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let width = self.operations.iter().map(|row| row.place.operation.len()).fold(9, usize::max);
        writeln!(f, "  line  {:width$}  isolated  accumulated", "operation")?;
        for row in &self.operations {
            let line = row.place.line.map_or("-".into(), |line| line.to_string());
            let (isolated, accumulated) = (error_text(row.isolated), error_text(Some(row.accumulated)));
            let text = format!(
                "{line:>6}  {:width$}  {isolated:>8}  {accumulated:>11}  {}",
                row.place.operation,
                self.remark(row)
            );
            writeln!(f, "{}", text.trim_end())?;
        }
        writeln!(f, "\n{}", self.conclusion())
    }
}
