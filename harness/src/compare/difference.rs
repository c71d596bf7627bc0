//! The first value in which two outputs differ.

use std::borrow::Cow;
use std::fmt;

use super::output::Value;
use super::{ElementType, Errors, Output, Tensor, Tolerance};

/// What comparing two outputs comes to.
#[derive(Clone, Debug, PartialEq)]
pub enum Comparison {
    /// All of both was seen, and agrees.
    Same,
    /// What was seen agrees, but for this reason it is not all.
    Incomplete(String),
    /// They differ, whatever was not seen.
    Different(Difference),
}

impl Comparison {
    /// The difference, if one was seen.
    pub fn difference(self) -> Option<Difference> {
        match self {
            Self::Different(difference) => Some(difference),
            Self::Same | Self::Incomplete(_) => None,
        }
    }
}

/// The first value that differs. It prints as a line, and one more for each of a tensor's worst elements.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// How many tensors, numbers and words come before it.
    pub position: usize,
    /// What the command has there, in a few words.
    pub found: String,
    /// What the reference has there.
    pub expected: String,
    /// How far they are apart, if both are numbers or tensors of one shape.
    pub errors: Option<Errors>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { position, found, expected, errors } = self;
        match errors.as_ref().map(|errors| (errors, &errors.worst[..])) {
            None => write!(f, "output {position} is {found}, expected {expected}"),
            Some((_, [scalar])) if scalar.index.is_empty() => write!(f, "output {position} {scalar}"),
            Some((Errors { differing, compared, .. }, worst)) => {
                write!(f, "output {position}, {found}, differs in {differing} of {compared} elements:")?;
                worst.iter().try_for_each(|mismatch| write!(f, "\n  {mismatch}"))
            }
        }
    }
}

impl Tolerance {
    /// Compares what a command put out with what the reference did.
    pub fn compare(&self, found: &Output, reference: &Output) -> Comparison {
        let gap = found.gap().or(reference.gap());
        let (ours, theirs) = (laid_out_like(found, reference), laid_out_like(reference, found));
        for position in 0..ours.len().max(theirs.len()) {
            let (a, b) = (ours.get(position), theirs.get(position));
            let errors = match (a, b) {
                (Some(Value::Tensor(a)), Some(Value::Tensor(b))) => self.measure(a, b),
                _ => None,
            };
            if errors.as_ref().map_or(a == b, |errors| errors.differing == 0) {
                continue;
            }
            // Past a gap, values no longer line up.
            if errors.is_none()
                && (has_lost_its_shape(found) || has_lost_its_shape(reference))
                && found.gap != reference.gap
            {
                break;
            }
            return Comparison::Different(Difference {
                position,
                found: describe(a),
                expected: describe(b),
                errors,
            });
        }
        gap.map_or(Comparison::Same, |reason| Comparison::Incomplete(reason.into()))
    }

    /// Whether two printed outputs show no difference. [`Tolerance::compare`] also tells whether they
    /// are whole.
    pub fn agrees(&self, found: &[u8], reference: &[u8]) -> bool {
        found == reference
            || self.compare(&Output::from_text(found), &Output::from_text(reference)).difference().is_none()
    }
}

/// Whether it has a gap other than at the end of a tensor whose shape is stated.
fn has_lost_its_shape(output: &Output) -> bool {
    output.gap.is_some() && output.tensors().all(Tensor::is_whole)
}

/// Where a runner prints tensors and nothing else, a script may put labels on them, or print them as bare
/// numbers. If there are just as many, the labels go and the numbers take the tensors' shapes.
fn laid_out_like<'a>(output: &'a Output, model: &Output) -> Cow<'a, [Value]> {
    let is_scalar = |value: &Value| matches!(value, Value::Tensor(tensor) if tensor.shape().is_empty());
    if model.tensors().count() != model.values.len() || model.values.iter().all(is_scalar) {
        return Cow::Borrowed(&output.values);
    }
    if output.values.len() > model.values.len() && output.tensors().count() == model.values.len() {
        return output.tensors().cloned().map(Value::Tensor).collect();
    }
    let is_flat = output.values.iter().all(is_scalar)
        && model.gap.is_none()
        && model.tensors().map(|tensor| tensor.elements().len()).sum::<usize>() == output.values.len();
    if !is_flat {
        return Cow::Borrowed(&output.values);
    }
    let mut numbers = output.tensors().flat_map(Tensor::elements);
    let group = |like: &Tensor| {
        let numbers: Vec<_> = numbers.by_ref().take(like.elements().len()).collect();
        let mut tensor =
            Tensor::from_numbers(like.shape().to_vec(), ElementType::holding(&numbers), &numbers);
        tensor.precision = super::tensor::Precision::Number;
        Value::Tensor(tensor)
    };
    model.tensors().map(group).collect()
}

fn describe(value: Option<&Value>) -> String {
    const MAX_LENGTH: usize = 60;
    match value {
        None => "nothing".into(),
        Some(Value::Word(word)) => format!("`{}`", word[..word.len().min(MAX_LENGTH)].escape_ascii()),
        Some(Value::Tensor(tensor)) => match (tensor.shape(), tensor.elements().next()) {
            ([], Some(number)) => number.to_string(),
            (shape, _) => format!("of shape {shape:?}"),
        },
    }
}
