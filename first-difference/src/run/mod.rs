//! Running the model, and excerpts of it, under one of the two commands.

mod results;
pub mod runner;

use std::sync::OnceLock;
use std::time::Instant;

use harness::compare::Tensor;
use harness::{Command, Harness, Limits, Mode, Outcome, RunOptions};
use ir::{Module, ValueId};
use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::model::{Barrier, Excerpt, Model, Outlet, TensorType};
use results::Results;

/// How much longer than the first run a later one may take. Every operation apart is more to compile.
const TIME_FACTOR: u32 = 20;
/// Room for all that is observed, as text.
const MAX_OUTPUT: u64 = 4 << 30;

/// What a run gave, or in a few words why it gave nothing.
pub type Attempt<T> = std::result::Result<T, String>;

/// How an excerpt gets its inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feed {
    /// From the command, where no compiler can see them.
    Arguments,
    Constants(Barrier),
}

/// What a run of the whole model gave.
#[derive(Default)]
pub struct Observed {
    /// What the model puts out by itself.
    pub outputs: Vec<Tensor>,
    pub values: FxHashMap<ValueId, Tensor>,
}

impl Observed {
    /// Whether all of `value` was seen, so that it can be given to an excerpt.
    pub fn knows(&self, value: ValueId) -> bool {
        self.values.get(&value).is_some_and(Tensor::is_whole)
    }
}

/// The tested command or the reference.
#[derive(Clone)]
pub struct Side<'a> {
    pub command: Command,
    /// The ways in which it might take inputs, the best first.
    pub feeds: Vec<Feed>,
    /// The first of them that worked.
    feed: OnceLock<Feed>,
    pub input_stage: Option<usize>,
    outlet: Outlet,
    name: &'static str,
    harness: &'a Harness,
    options: RunOptions,
}

impl<'a> Side<'a> {
    pub fn new(
        name: &'static str,
        command: &Command,
        model: &Model,
        harness: &'a Harness,
        deadline: Option<Instant>,
    ) -> Self {
        let mut command = command.clone();
        let input_stage = runner::input_stage(&command, model.arguments().len());
        let barriers = match model.outlet {
            Outlet::Prints => vec![Barrier::Call],
            Outlet::Returns if model.is_stablehlo() => {
                vec![Barrier::Operation("stablehlo.optimization_barrier")]
            }
            Outlet::Returns => vec![Barrier::Operation("util.optimization_barrier")],
        };
        let arguments = (input_stage.is_some() && model.outlet == Outlet::Returns).then_some(Feed::Arguments);
        let feeds =
            arguments.into_iter().chain(barriers.into_iter().chain([Barrier::None]).map(Feed::Constants));
        // If IREE rejects an excerpt, the way of feeding it is not why.
        let feed =
            arguments.filter(|_| runner::runs_on_iree(&command)).map_or_else(OnceLock::new, OnceLock::from);
        if model.outlet == Outlet::Prints {
            runner::load_printers(&mut command);
        }
        let mut usual = harness.options();
        usual.cancel = deadline.map_or(usual.cancel.clone(), |deadline| usual.cancel.until(deadline));
        // Each run has other flags, so a fork server would be started for each. A framework's takes any.
        let mode = if command.is_framework() { usual.mode } else { Mode::Plain };
        let options = RunOptions { mode, limits: Limits { output: MAX_OUTPUT, ..usual.limits }, ..usual };
        Self {
            command,
            feeds: feeds.collect(),
            feed,
            input_stage,
            outlet: model.outlet,
            name,
            harness,
            options,
        }
    }

    /// The same side with other flags.
    pub fn running(&self, command: Command) -> Self {
        Self { command, ..self.clone() }
    }

    /// For a side whose own first run may have been spared.
    pub fn take_as_long_as(&mut self, other: &Self) {
        self.options.limits.time = self.options.limits.time.max(other.options.limits.time);
    }

    pub fn is_framework(&self) -> bool {
        self.command.is_framework()
    }

    /// Runs the user's own text, and from what that takes sets the time limit for later runs.
    pub fn first_run(&mut self, model: &Model, text: &[u8]) -> Result<Vec<Tensor>> {
        let usual =
            std::mem::replace(&mut self.options.limits.time, self.harness.measuring_options().limits.time);
        let (outcome, results) = self.run(self.command.clone(), text, &own_results(model))?;
        self.options.limits.time = usual.max(outcome.elapsed() * TIME_FACTOR);
        let results =
            results.map_err(|why| Error::FirstRun(format!("{} fails on the input: {why}", self.name)))?;
        Ok(own_outputs(model, results))
    }

    /// Runs the whole model, made to give `values` too.
    pub fn observe(&self, model: &Model, values: &[ValueId]) -> Result<Attempt<Observed>> {
        let text = model.observing(values).to_string();
        let mut types = own_results(model);
        types.extend(values.iter().map(|&value| TensorType::of(&model.module, value)));
        let (_, results) = self.run(self.command.clone(), text.as_bytes(), &types)?;
        Ok(results.map_err(|why| format!("{} fails when the model shows more values: {why}", self.name)).map(
            |mut results| {
                let seen = results.asked.split_off(types.len() - values.len());
                Observed {
                    outputs: own_outputs(model, results),
                    values: values.iter().copied().zip(seen).collect(),
                }
            },
        ))
    }

    /// The outputs of `excerpt`, fed in the best way that works.
    pub fn evaluate(&self, model: &Model, excerpt: &Excerpt) -> Result<Attempt<Vec<Tensor>>> {
        let mut attempt = Err(String::new());
        for feed in self.feed.get().map_or_else(|| self.feeds.clone(), |&feed| vec![feed]) {
            attempt = self.evaluate_fed(model, excerpt, feed)?;
            if attempt.is_ok() {
                self.feed.get_or_init(|| feed);
                break;
            }
        }
        Ok(attempt)
    }

    pub fn evaluate_fed(&self, model: &Model, excerpt: &Excerpt, feed: Feed) -> Result<Attempt<Vec<Tensor>>> {
        let Some(module) = feed.module(model, excerpt) else {
            return Ok(Err("an input is no tensor".into()));
        };
        let folder = tempfile::tempdir_in(self.harness.shared_folder())?;
        let mut command = self.command.clone();
        if let Some(stage) = self.input_stage.filter(|_| feed == Feed::Arguments) {
            for file in runner::give_inputs(
                &mut command.stages[stage],
                &excerpt.inputs,
                &folder.path().join("excerpt"),
            )? {
                std::fs::write(file.path, file.contents)?;
            }
        }
        let types: Vec<_> =
            excerpt.outputs.iter().map(|&value| TensorType::of(&excerpt.module, value)).collect();
        let (_, results) = self.run(command, module.to_string().as_bytes(), &types)?;
        Ok(results.map(|results| results.asked).map_err(|why| format!("{} fails: {why}", self.name)))
    }

    /// The way of feeding that is known to work.
    pub fn feed(&self) -> Option<Feed> {
        self.feed.get().copied()
    }

    pub fn options(&self) -> &RunOptions {
        &self.options
    }

    fn run(
        &self,
        mut command: Command,
        text: &[u8],
        types: &[Option<TensorType>],
    ) -> Result<(Outcome, Attempt<Results>)> {
        let order = runner::write_results(&mut command, types);
        let (outcome, output) = self.harness.run_for_output(&command, text, &self.options)?;
        let results = match outcome.verdict.signature() {
            Some(failure) => Err(failure.to_string()),
            None => results::read(output, types, &order, self.outlet),
        };
        Ok((outcome, results))
    }
}

impl Feed {
    pub fn module(self, model: &Model, excerpt: &Excerpt) -> Option<Module> {
        match self {
            Self::Arguments => Some(model.with_arguments(excerpt)),
            Self::Constants(barrier) => model.with_constants(excerpt, barrier),
        }
    }
}

fn own_results(model: &Model) -> Vec<Option<TensorType>> {
    let returned = model.returned().iter().filter(|_| model.outlet == Outlet::Returns);
    returned.map(|&value| TensorType::of(&model.module, value)).collect()
}

fn own_outputs(model: &Model, results: Results) -> Vec<Tensor> {
    match model.outlet {
        Outlet::Returns => results.asked,
        Outlet::Prints => results.printed,
    }
}
