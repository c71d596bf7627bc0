//! Steps through a list of passes, keeping the module between each two.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use harness::{Case, Command, Compilers, GENERIC_FORM, Harness, Outcome, narrow};
use ir::Anchor;

use crate::Result;
use crate::opt::printed;
use crate::outcome::{complaint, is_hang};
use crate::plan::{Placed, Plan};
use crate::snapshot::Snapshot;

pub struct Walk {
    pub passes: Vec<Placed>,
    /// The input of each pass that was reached, and last the output if none failed.
    pub modules: Vec<Rc<Snapshot>>,
    /// One for each pass that was reached.
    pub times: Vec<Duration>,
    /// How the last pass that was reached failed.
    pub failure: Option<Rc<Outcome>>,
}

impl Walk {
    pub fn through(plan: &Plan, input: &Rc<Snapshot>, passes: Vec<Placed>) -> Result<Self> {
        Self::expecting(plan, input, passes, "")
    }

    /// A pass that fails with the `known` complaint is believed at once, which saves a run of all before it.
    pub fn expecting(plan: &Plan, input: &Rc<Snapshot>, passes: Vec<Placed>, known: &str) -> Result<Self> {
        let is_known = |failure: &Outcome| !known.is_empty() && complaint(failure) == known;
        let mut walk = Self { passes, modules: vec![input.clone()], times: Vec::new(), failure: None };
        for (index, Placed { stage, pass }) in walk.passes.iter().enumerate() {
            let mut applied = plan.opts[*stage].apply(&walk.modules[index], pass)?;
            // Alone, a pass lacks the dialects that its neighbours load and gets IR that was
            // printed and parsed. Its failure counts only if it also fails in company.
            if applied
                .result
                .as_ref()
                .is_err_and(|failure| index > 0 && !is_hang(failure) && !is_known(failure))
            {
                applied.result = printed(plan.run(&walk.passes[..=index], &[GENERIC_FORM])?);
            }
            walk.times.push(applied.time);
            match applied.result {
                Ok(output) => walk.modules.push(output),
                Err(failure) => {
                    walk.failure = Some(failure);
                    break;
                }
            }
        }
        Ok(walk)
    }

    /// For a pipeline that fails though each pass alone does not: ends the walk at the shortest
    /// run of passes that fails.
    pub fn find_failure_in_company(&mut self, plan: &Plan) -> Result<()> {
        let mut failures = HashMap::new();
        let found = narrow(0..self.passes.len() + 1, |length| -> Result<_> {
            failures.extend(
                printed(plan.run(&self.passes[..length], &[])?).err().map(|failure| (length, failure)),
            );
            Ok(failures.contains_key(&length).into())
        })?;
        if let Some(length) = found.culprit() {
            self.modules.truncate(length);
            self.times.truncate(length);
            self.failure = failures.remove(&length);
        }
        Ok(())
    }

    /// A later tool that cannot even read the module is no part of the pipeline, but the stage that
    /// rejects its output. Its first pass is not to blame.
    pub fn stop_before_unreading_stage(&mut self, plan: &mut Plan) -> Result<()> {
        let Some(failed) = self.failed_pass() else { return Ok(()) };
        let stage = self.passes[failed].stage;
        if stage > 0 && plan.opts[stage].load(self.last().text.as_bytes())?.is_err() {
            plan.opts.truncate(stage);
            plan.passes.retain(|placed| placed.stage < stage);
            self.passes.retain(|placed| placed.stage < stage);
            self.modules.truncate(self.passes.len() + 1);
            self.times.truncate(self.passes.len());
            self.failure = None;
        }
        Ok(())
    }

    /// The index of the pass that failed, or else the number of passes.
    pub fn end(&self) -> usize {
        self.modules.len() - 1
    }

    pub fn failed_pass(&self) -> Option<usize> {
        self.failure.as_ref().map(|_| self.end())
    }

    /// The input of the pass that failed, or else the output.
    pub fn last(&self) -> &Rc<Snapshot> {
        &self.modules[self.end()]
    }

    /// Whether pass number `index` ran and changed the module.
    pub fn changes(&self, index: usize) -> bool {
        self.modules.get(index + 1).is_some_and(|output| output.hash != self.modules[index].hash)
    }

    /// The first module from which `op` stays to the end: 0 is the input, 1 the first pass's output.
    pub fn since(&self, op: &str) -> usize {
        self.modules.iter().rposition(|module| module.count(op) == 0).map_or(0, |absent| absent + 1)
    }
}

/// The command with the passes of the pipeline `name`, in that `stage`, in its place. `None` if it is no
/// pipeline, or the tool cannot spell them.
pub fn with_expanded(case: &Case, stage: usize, name: &str, harness: &Harness) -> Result<Option<Command>> {
    let compilers = Compilers::of(&case.command, harness)?;
    if !compilers.catalog(&case.command.stages[stage]).pass(name).is_some_and(|info| info.is_pipeline) {
        return Ok(None);
    }
    let Some(plan) = Plan::of(harness, case, &compilers, None, stage)? else { return Ok(None) };
    let passes = expand_pipelines(&plan, |pipeline| pipeline == name)?;
    (passes != plan.passes).then(|| plan.command_with(&passes)).transpose()
}

/// The plan's passes, with each named pipeline that `is_wanted` replaced by its own where the tool can spell them.
pub fn expand_pipelines(plan: &Plan, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Placed>> {
    let mut expanded = Vec::new();
    for placed in &plan.passes {
        let opt = &plan.opts[placed.stage];
        let mut passes = Vec::new();
        if opt.catalog().pass(&placed.pass.name).is_some_and(|info| info.is_pipeline && is_wanted(&info.name))
        {
            passes = opt.expand(&placed.pass)?;
            // Groups only keep the brackets of one text apart, and these come from several.
            let anchors = passes.iter_mut().flat_map(|pass| &mut pass.anchors);
            anchors.for_each(|Anchor { group, .. }| *group += (expanded.len() + 1) << 16);
        }
        let is_spellable = !passes.is_empty()
            && passes.iter().all(|pass| opt.catalog().pass(&pass.name).is_some())
            && opt.run(b"", &passes, &[])?.verdict.passed();
        match is_spellable {
            true => expanded.extend(passes.into_iter().map(|pass| Placed { stage: placed.stage, pass })),
            false => expanded.push(placed.clone()),
        }
    }
    Ok(expanded)
}
