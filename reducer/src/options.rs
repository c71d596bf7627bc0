//! What a caller chooses, and how it follows along.

use std::time::Duration;

use harness::compare::Tensor;
use harness::{Case, Strictness, Tolerance, Tool};
use judge::Test;

use crate::Size;

/// How to reduce. The default keeps the failure of the first run, on all cores.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What to keep. A case with a reference keeps its wrong result instead.
    pub test: Test,
    /// How much of the signature must stay, where the default does not suit.
    pub strictness: Option<Strictness>,
    /// The tool that prints and verifies IR, where the command does not imply it.
    pub opt: Option<Tool>,
    /// How many runs go at once. Zero means one for each core.
    pub jobs: usize,
    /// A bound on the whole job. At the bound, the best so far is the result.
    pub time: Option<Duration>,
    /// If not empty, the only reductions to use.
    pub only: Vec<String>,
    /// Reductions not to use.
    pub skip: Vec<String>,
    /// Symbols, without the `@`, whose name and signature must stay.
    pub keep: Vec<String>,
    /// How far numbers may differ before a result is wrong.
    pub tolerance: Tolerance,
    /// Whether each element type of a model has its usual tolerance instead.
    pub is_tolerance_usual: bool,
    /// For an imported model, what it put out in its framework.
    pub original_outputs: Vec<Tensor>,
    /// The best result of an earlier, unfinished job. It is used if it still shows the failure.
    pub resume: Option<Case>,
}

/// Hears how a reduction is going. `()` hears nothing.
pub trait Observer: Sync {
    /// The failure to keep, in one line.
    fn started(&self, _failure: &str) {}

    /// Something the user should know, in one line.
    fn notice(&self, _message: &str) {}

    /// A candidate was judged.
    fn tried(&self) {}

    /// There is a new best case, thanks to `reduction`.
    fn improved(&self, _best: &Case, _size: Size, _reduction: &str) {}
}

impl Observer for () {}
