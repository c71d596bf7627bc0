//! The end of a reduction as JSON. `docs/formats.md` describes the fields.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use first_difference::FirstDifference;
use harness::{Case, Signature};
use ir::SourceLine;
use serde::Serialize;

use crate::{Ending, Reduced, Size, Statistics};

const JSON_VERSION: u32 = 1;

/// It serializes as the answer of `reduce --json`.
#[derive(Clone, Debug, Serialize)]
pub struct Summary<'a> {
    version: u32,
    /// The result's path.
    pub output: String,
    /// As in the result's header.
    pub command: String,
    /// For a wrong result, the command that prints the right one.
    pub reference: Option<String>,
    /// The failure that was kept.
    pub signature: Option<&'a Signature>,
    /// The pass that fails, or that first changes the output.
    pub failing_pass: Option<&'a str>,
    /// The rewrite pattern at fault, for a caller that has found it.
    pub pattern: Option<&'a str>,
    /// For a wrong result of a tensor program, where the input first goes wrong.
    pub first_difference: Option<&'a FirstDifference>,
    /// The share of runs that show the failure.
    pub failure_rate: f64,
    /// The input's size.
    pub before: Size,
    /// The result's size.
    pub after: Size,
    /// Why the search ended.
    pub ending: Ending,
    /// Whether plain runs of the result showed the failure.
    pub confirmed: bool,
    /// For the whole job.
    pub runs: u64,
    /// For the whole job.
    pub seconds: f64,
    /// The lines of the user's source that are at fault.
    pub source: Vec<SourceLine>,
    /// For a bar on time or memory, where the result's cost goes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<&'a pipeline::CostProfile>,
    /// By the name of the reduction.
    pub reductions: &'a BTreeMap<&'static str, Statistics>,
}

impl<'a> Summary<'a> {
    /// `case` is the result as it stands in the file `output`.
    pub fn new(reduced: &'a Reduced, case: &Case, output: &Path, runs: u64, elapsed: Duration) -> Self {
        Self {
            version: JSON_VERSION,
            output: output.to_string_lossy().into(),
            command: case.command.to_string(),
            reference: case.reference.as_ref().map(ToString::to_string),
            signature: reduced.signature.as_ref(),
            failing_pass: reduced.failing_pass.as_deref(),
            pattern: None,
            first_difference: reduced.first_difference.as_ref(),
            failure_rate: reduced.failure_rate.unwrap_or(1.0),
            before: reduced.before,
            after: reduced.after,
            ending: reduced.ending,
            confirmed: reduced.is_confirmed,
            runs,
            seconds: elapsed.as_secs_f64(),
            source: reduced.source.clone(),
            cost: reduced.cost.as_ref(),
            reductions: &reduced.statistics,
        }
    }
}
