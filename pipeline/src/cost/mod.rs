//! Why a compile is slow or large: what each pass costs, which one blew the IR up, and which one
//! choked on it.

mod patterns;
mod scaling;
mod summary;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;
use std::time::Duration;

use harness::{Bar, Case, Compilers, Cost, GENERIC_FORM, Harness, Mode, RunOptions, Tool};
use ir::Pass;
use serde::Serialize;

pub use patterns::PatternCost;
pub use scaling::Scaling;

use crate::explain::dialects;
use crate::opt::printed;
use crate::plan::{Placed, Plan};
use crate::repair::label;
use crate::snapshot::Snapshot;
use crate::walk::expand_pipelines;
use crate::{Conclusion, Explanation, Result, Status, Step};

/// A pass is stopped at this many times the bar, since it may never end.
const CAP: f64 = 3.0;
/// A pass blows the IR up if it multiplies the operations by this much, and adds more than a few.
const BLOW_UP: f64 = 4.0;
const FEW_OPERATIONS: usize = 100;

/// What one pass costs, in a run of its own.
#[derive(Clone, Debug, Serialize)]
pub struct PassCost {
    /// Its name.
    pub pass: String,
    /// Its CPU time, without reading and printing.
    pub seconds: f64,
    /// The tool's peak resident bytes.
    pub memory: u64,
    /// How many operations it got.
    pub operations_before: usize,
    /// How many it left. `None` if it failed or was stopped.
    pub operations_after: Option<usize>,
    /// Whether it was stopped, so that it costs more than this.
    pub stopped: bool,
}

/// Where a compile's time and memory go.
#[derive(Clone, Debug, Serialize)]
pub struct CostProfile {
    /// Whether the command reaches the bar.
    pub over_the_bar: bool,
    /// Each pass that was reached. Empty for a command with no `*-opt` stage.
    pub passes: Vec<PassCost>,
    /// The pass that multiplies the operations the most, on the way to `choked`.
    pub blew_up: Option<String>,
    /// The pass that costs the most.
    pub choked: Option<String>,
    /// The rewrite patterns that take the most of its time, where the tool can tell.
    pub patterns: Vec<PatternCost>,
    /// The sizes in the module that drive the cost.
    pub scaling: Vec<Scaling>,
    /// Whether the command fails before it reaches the bar.
    #[serde(skip)]
    fails: bool,
    #[serde(skip)]
    bar: Bar,
    /// What the whole command was seen to use.
    #[serde(skip)]
    total: Cost,
    #[serde(skip)]
    explanation: Explanation,
}

impl CostProfile {
    /// Runs `case` as a whole, pass by pass, and with its sizes scaled down. No run goes on for more
    /// than a few times `bar`. `tool` lowers for a command that has no `*-opt` stage.
    pub fn of(
        harness: &Harness,
        case: &Case,
        tool: Option<&Tool>,
        bar: Bar,
        options: &RunOptions,
    ) -> Result<Self> {
        // A forked run lacks the memory of the tool's start-up.
        let options = &RunOptions { mode: Mode::Plain, ..options.clone() }.with_all_output();
        let (outcome, total) = harness.run_up_to(bar.times(CAP), &case.command, &case.module, options)?;
        let over_the_bar = bar.share(total) >= 1.0;
        let cause = if over_the_bar { Conclusion::OverLimit } else { Conclusion::None };
        let mut profile = Self {
            over_the_bar,
            passes: Vec::new(),
            blew_up: None,
            choked: None,
            patterns: Vec::new(),
            scaling: Vec::new(),
            fails: !over_the_bar && !outcome.verdict.passed(),
            bar,
            total,
            explanation: Explanation { cause, ..Explanation::default() },
        };
        if profile.fails {
            return Ok(profile);
        }
        if let Some(plan) =
            Plan::of(harness, case, &Compilers::of(&case.command, harness)?, tool, outcome.stages.len() - 1)?
        {
            profile.step_through(&plan, options)?;
        }
        let whole = outcome.verdict.passed().then_some(total);
        if over_the_bar {
            profile.scaling = scaling::measure(harness, case, bar.times(CAP), whole, options)?;
        }
        Ok(profile)
    }

    /// False if the command fails in another way first, so that there is no cost to speak of.
    pub fn is_about_cost(&self) -> bool {
        !self.fails
    }

    /// The same as an ordinary explanation, for its page and its JSON.
    pub fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    fn step_through(&mut self, plan: &Plan, options: &RunOptions) -> Result<()> {
        let Ok(input) = plan.opts[0].load(&plan.source)? else { return Ok(()) };
        self.explanation.input_dialects = dialects(&input);
        let (passes, mut module) = (expand_pipelines(plan, |_| true)?, Some(input));
        let mut idle = HashMap::new();
        let mut dearest: Option<(f64, usize, Rc<Snapshot>)> = None;
        for (index, placed) in passes.iter().enumerate() {
            let mut step = Step {
                pass: placed.pass.name.clone(),
                label: label(placed),
                status: Status::NotRun,
                seconds: 0.0,
                dialects: Default::default(),
            };
            if let Some(input) = module.take() {
                let (cost, output) = self.apply(plan, placed, &input, &mut idle, options)?;
                step.status = match &output {
                    Some(output) if output.hash == input.hash => Status::NoChange,
                    Some(_) => Status::Ok,
                    None => Status::Failed,
                };
                (step.seconds, step.dialects) =
                    (cost.seconds, output.as_deref().map(dialects).unwrap_or_default());
                let weight = if let Bar::Memory(_) = self.bar { cost.memory as f64 } else { cost.seconds };
                if dearest.as_ref().is_none_or(|(most, ..)| weight > *most) {
                    dearest = Some((weight, index, input));
                }
                self.passes.push(cost);
                module = output;
            }
            self.explanation.steps.push(step);
        }
        let Some((_, index, input)) = dearest.filter(|_| self.over_the_bar) else { return Ok(()) };
        self.blew_up = self.passes[..=index]
            .iter()
            .filter_map(growth)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|most| most.1);
        self.choked = Some(self.passes[index].pass.clone());
        self.explanation.failing_pass.clone_from(&self.choked);
        self.patterns = patterns::measure(
            &plan.opts[passes[index].stage],
            &passes[index].pass,
            &input,
            self.bar,
            options,
        )?;
        Ok(())
    }

    fn apply(
        &self,
        plan: &Plan,
        placed: &Placed,
        input: &Snapshot,
        idle: &mut HashMap<blake3::Hash, f64>,
        options: &RunOptions,
    ) -> Result<(PassCost, Option<Rc<Snapshot>>)> {
        let opt = &plan.opts[placed.stage];
        let run = |bar, passes: &[Pass], module: &Snapshot| -> Result<_> {
            let stage = opt.stage(passes, &[GENERIC_FORM])?;
            Ok(opt.harness.run_up_to(bar, &stage.into(), module.text.as_bytes(), options)?)
        };
        // The tool's own timers go by the wall, so reading and printing are measured with no pass.
        let mut idle_seconds = |module: &Snapshot| -> Result<f64> {
            if let Entry::Vacant(unknown) = idle.entry(module.hash) {
                unknown.insert(run(Bar::Time(options.limits.time), &[], module)?.1.seconds);
            }
            Ok(idle[&module.hash])
        };
        let before = idle_seconds(input)?;
        let cap = match self.bar.times(CAP) {
            Bar::Time(time) => Bar::Time(time + Duration::from_secs_f64(before)),
            other => other,
        };
        let (outcome, cost) = run(cap, std::slice::from_ref(&placed.pass), input)?;
        let stopped = crate::outcome::is_over_limit(&outcome);
        let output = printed(outcome).ok();
        let after = output.as_deref().map_or(Ok(before), idle_seconds)?;
        let cost = PassCost {
            pass: placed.pass.name.clone(),
            seconds: (cost.seconds - before.midpoint(after)).max(0.0),
            memory: cost.memory,
            operations_before: operations(input),
            operations_after: output.as_deref().map(operations),
            stopped,
        };
        Ok((cost, output))
    }
}

fn operations(module: &Snapshot) -> usize {
    module.ops().map(|(_, count)| count).sum()
}

/// By what factor a pass multiplies the operations, with its name, if that is a blow-up.
fn growth(cost: &PassCost) -> Option<(f64, String)> {
    let after = cost.operations_after.filter(|&after| after > cost.operations_before + FEW_OPERATIONS)?;
    let factor = after as f64 / cost.operations_before.max(1) as f64;
    (factor >= BLOW_UP).then(|| (factor, cost.pass.clone()))
}
