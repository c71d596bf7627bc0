//! What a reduction gives back.

use std::collections::BTreeMap;
use std::path::PathBuf;

use first_difference::FirstDifference;
use harness::{Case, Signature};
use serde::Serialize;

/// The result.
#[derive(Clone, Debug)]
pub struct Reduced {
    /// The smallest case found.
    pub case: Case,
    /// The other MLIR files that its command names, reduced. The command still has their old paths.
    pub companions: Vec<Companion>,
    /// The failure that was kept. None if a test of the user's keeps a run that succeeds.
    pub signature: Option<Signature>,
    /// The pass that fails, or that first changes the output.
    pub failing_pass: Option<String>,
    /// For a wrong result of a tensor program, where the input first goes wrong.
    pub first_difference: Option<FirstDifference>,
    /// The share of runs that show the failure, if not all do.
    pub failure_rate: Option<f64>,
    /// The input's size.
    pub before: Size,
    /// The result's size.
    pub after: Size,
    /// Why the search ended.
    pub ending: Ending,
    /// Whether plain runs of the result, at the full limits, showed the failure.
    pub is_confirmed: bool,
    /// The lines of the user's source that are at fault, if the input has locations.
    pub source: Vec<ir::SourceLine>,
    /// Those of all the remaining operations.
    pub remaining_lines: Vec<ir::SourceLine>,
    /// For a bar on time or memory, where the result's cost goes.
    pub cost: Option<pipeline::CostProfile>,
    /// By the name of the reduction.
    pub statistics: BTreeMap<&'static str, Statistics>,
}

impl Reduced {
    /// A case on which no search ran.
    pub fn unconfirmed(case: Case, size: Size, ending: Ending) -> Self {
        Self {
            case,
            companions: Vec::new(),
            signature: None,
            failing_pass: None,
            first_difference: None,
            source: Vec::new(),
            remaining_lines: Vec::new(),
            cost: None,
            failure_rate: None,
            before: size,
            after: size,
            ending,
            is_confirmed: false,
            statistics: BTreeMap::new(),
        }
    }
}

/// A second MLIR file, such as a transform script.
#[derive(Clone, Debug)]
pub struct Companion {
    /// The path as the command has it.
    pub path: PathBuf,
    /// The reduced contents.
    pub module: Vec<u8>,
}

/// How large a case is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Size {
    /// Operations, the outer module aside. None where no tool can print the module.
    pub operations: Option<usize>,
    /// Passes in all stages of the command.
    pub passes: usize,
    /// The module's length.
    pub bytes: usize,
}

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// No reduction helps any more.
    Finished,
    /// [`Options::time`](crate::Options::time) ran out.
    OutOfTime,
    /// The harness was cancelled.
    Interrupted,
}

/// What one reduction did. Speculative runs that were discarded do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Statistics {
    /// Candidates that were judged.
    pub tried: u64,
    /// Those that became the best.
    pub accepted: u64,
    /// Those that the tool rejected with an error other than the one to keep.
    pub invalid: u64,
}
