//! The culprit as a case of its own, with as little data as shows it.

mod axes;
mod shrink;

use std::path::Path;

use harness::compare::Tensor;
use harness::{Case, Command, Tolerance};

use crate::error::{Error, Result, unless_cancelled};
use crate::model::Excerpt;
use crate::run::runner::{self, InputFile};
use crate::run::{Feed, Side};
use crate::search::{Examination, Isolated};

/// What goes wrong, cut out of its model.
#[derive(Clone, Debug)]
pub struct CutOut {
    /// It needs nothing of the user's but the tools, and `files`.
    pub case: Case,
    /// Inputs that are too long for the command line. They are not written yet.
    pub files: Vec<InputFile>,
    /// What the difference is beyond: the user's tolerance, scaled down if the values are small.
    pub tolerance: Tolerance,
    /// How many operations the module has, the outer module aside.
    pub operations: usize,
}

impl Examination<'_> {
    /// Cuts out what [`Examination::first_difference`] blamed. The names of any input files are
    /// `beside` with another extension.
    pub fn cut_out(&self, beside: &Path) -> Result<CutOut> {
        let culprit = self.culprit.as_ref().ok_or_else(|| Error::inconclusive("no operation is blamed"))?;
        let mut excerpt = self.model.excerpt(std::slice::from_ref(&culprit.piece), &self.expected.values);
        excerpt.outputs = vec![excerpt.outputs[culprit.output]];
        let (feed, alone, shape) = self.common_feed(culprit, &excerpt)?;
        if let Some(worst) = alone.gap.worst {
            excerpt = shrink::shrink(self, feed, excerpt, shape, worst)?;
        }
        let module =
            feed.module(&self.model, &excerpt).ok_or_else(|| Error::inconclusive("an input is no tensor"))?;
        let inputs = match feed {
            Feed::Arguments => Some(excerpt.inputs),
            Feed::Constants(_) => {
                self.model.arguments().iter().map(|value| self.expected.values.get(value).cloned()).collect()
            }
        };
        let (command, mut files) = standing_alone(&self.tested, inputs.as_deref(), beside)?;
        let (reference, more) = standing_alone(&self.reference, inputs.as_deref(), beside)?;
        files.extend(more);
        files.sort_by(|a, b| a.path.cmp(&b.path));
        files.dedup_by(|a, b| a.path == b.path);
        let generic = module.to_string().into_bytes();
        let text = unless_cancelled(self.print(&generic))?.flatten().unwrap_or(generic);
        let case = Case { module: text, command, reference: Some(reference) };
        Ok(CutOut { case, files, tolerance: alone.gap.tolerance, operations: module.op_count() })
    }

    /// A way of giving inputs that both commands take, and that keeps the fault; and the output's shape.
    fn common_feed(&self, culprit: &Isolated, excerpt: &Excerpt) -> Result<(Feed, Isolated, Vec<usize>)> {
        let mut piece = culprit.piece.clone();
        piece.outputs = vec![piece.outputs[culprit.output]];
        if let Some(feed) = self.tested.feed().filter(|&feed| self.reference.feed() == Some(feed))
            && let Some(output) = self.expected.values.get(&piece.outputs[0])
        {
            return Ok((feed, culprit.clone(), output.shape().into()));
        }
        for &feed in self.tested.feeds.iter().filter(|feed| self.reference.feeds.contains(feed)) {
            if let (Ok(found), Ok(expected)) =
                self.on_both(|side| side.evaluate_fed(&self.model, excerpt, feed))?
                && let Some(alone) =
                    self.judge(std::slice::from_ref(&piece), &self.expected, &found, &expected).pop()
                && alone.gap.is_wrong
            {
                return Ok((feed, alone, expected[0].shape().into()));
            }
        }
        Err(Error::inconclusive("cut out of the model, it is not wrong in any module that both commands run"))
    }

    /// The custom form of `module`. `None` if it does not verify.
    fn print(&self, module: &[u8]) -> Result<Option<Vec<u8>>> {
        let options = self.reference.options().clone().with_all_output();
        let outcome = self.harness.run_with(&self.reader.clone().into(), module, &options)?;
        Ok(outcome.verdict.passed().then(|| [outcome.stdout.trim_ascii_end(), b"\n"].concat()))
    }
}

fn standing_alone(
    side: &Side,
    inputs: Option<&[Tensor]>,
    beside: &Path,
) -> Result<(Command, Vec<InputFile>)> {
    let mut command = side.command.clone();
    runner::print_results(&mut command);
    let files = match side.input_stage.zip(inputs) {
        Some((stage, inputs)) => runner::give_inputs(&mut command.stages[stage], inputs, beside)?,
        None => Vec::new(),
    };
    Ok((command, files))
}
