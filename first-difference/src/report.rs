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
    /// Its line in the input. Bytecode has none, and nor has a model that was imported.
    pub line: Option<usize>,
    /// The ONNX node, or the path of the PyTorch module.
    pub layer: Option<String>,
    /// The line of the user's that made it.
    pub source: Option<ir::SourceLine>,
}

/// Flags without which the whole model was seen to be right.
#[derive(Clone, Debug, Serialize)]
pub struct Cure {
    /// Each with its value.
    pub remove: Vec<String>,
    /// What was run.
    pub command: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.operation)?;
        self.layer.iter().try_for_each(|layer| write!(f, " in {layer}"))?;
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
    /// None is: the model draws random numbers, or converts a float that fits no integer.
    Unspecified,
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
    /// Its layer in the model.
    pub layer: Option<String>,
    /// Its line in the user's source.
    pub source: Option<ir::SourceLine>,
    /// What makes the model right, where its framework is the reference.
    pub cure: Option<Cure>,
    /// The operations that differ, and may.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unspecified: Vec<Place>,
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

    /// No operation is to blame.
    pub(crate) fn of_nothing(unspecified: Vec<Place>, worst: Option<Mismatch>) -> Self {
        let cause = if unspecified.is_empty() { Reason::Rounding } else { Reason::Unspecified };
        Self { cause, unspecified, ..Self::new(Vec::new(), worst) }
    }

    /// With what [`crate::Examination::cure`] has found.
    pub fn with_cure(self, cure: Option<Cure>) -> Self {
        Self { cure, ..self }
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
            layer: group.last().and_then(|place| place.layer.clone()),
            source: group.last().and_then(|place| place.source.clone()),
            cure: None,
            unspecified: Vec::new(),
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
            [] if !self.unspecified.is_empty() => write!(
                f,
                "no operation is wrong: the result of {} is not specified, so compilers may differ\n  \
                 the output {element}\n  make that result an input of the model to compare the rest",
                self.unspecified[0]
            ),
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
        }?;
        self.cure
            .iter()
            .try_for_each(|cure| write!(f, "\n  the whole model is right without {}", cure.remove.join(" ")))
    }
}

pub(crate) fn versioned(fields: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Document<T> {
        version: u32,
        #[serde(flatten)]
        fields: T,
    }
    let json = serde_json::to_string_pretty(&Document { version: JSON_VERSION, fields });
    json.expect("all keys are strings") + "\n"
}
