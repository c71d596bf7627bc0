//! What the user's tools can tell us or do for us, apart from failing.

use std::collections::HashMap;

use harness::{
    Cancel, Catalog, Command, GENERIC_FORM, Harness, INPUT, Join, Outcome, RunOptions, Stage, Tool,
};
use ir::{Module, Pipeline};

use crate::error::Result;

/// Flags without which a tool may not even read the module.
const READING_FLAGS: [&str; 4] =
    ["allow-unregistered-dialect", "load-dialect-plugin", "irdl-file", "no-implicit-module"];

pub struct Tools<'a> {
    pub harness: &'a Harness,
    pub cancel: Cancel,
    /// Prints and verifies IR. It has the module's file as its last argument.
    pub printer: Option<Stage>,
    catalogs: HashMap<String, Catalog>,
    no_passes: Catalog,
}

impl<'a> Tools<'a> {
    pub fn new(harness: &'a Harness, cancel: Cancel) -> Self {
        Self { harness, cancel, printer: None, catalogs: HashMap::new(), no_passes: Catalog::default() }
    }

    /// Asks each program of `command` for its passes. A script is asked only if its name says `opt`.
    pub fn learn_passes(&mut self, command: &Command) -> Result<()> {
        for stage in command.stages.iter().filter(|stage| stage.script().is_none()) {
            let tool = Tool::find(&stage.program).ok().filter(|tool| tool.is_opt() || !tool.is_script());
            if let Some(tool) = tool.filter(|_| !self.catalogs.contains_key(&stage.program)) {
                self.catalogs.insert(stage.program.clone(), Catalog::of(&tool, self.harness)?);
            }
        }
        Ok(())
    }

    pub fn catalog(&self, stage: &Stage) -> &Catalog {
        self.catalogs.get(&stage.program).unwrap_or(&self.no_passes)
    }

    /// Whether the stage takes `mlir-opt`'s flags.
    pub fn is_opt(&self, stage: &Stage) -> bool {
        !self.catalog(stage).passes().is_empty()
    }

    pub fn pipeline(&self, stage: &Stage) -> Pipeline {
        stage.pipeline(self.catalog(stage))
    }

    pub fn edit_pipeline(&self, stage: &mut Stage, edit: impl FnOnce(&mut Pipeline)) {
        let mut pipeline = self.pipeline(stage);
        edit(&mut pipeline);
        *stage = stage.with_pipeline(self.catalog(stage), &pipeline);
    }

    pub fn count_passes(&self, command: &Command) -> usize {
        command.stages.iter().map(|stage| self.pipeline(stage).passes.len()).sum()
    }

    /// The tools that might print this command's input, the likeliest first.
    pub fn printers(&self, command: &Command, chosen: Option<&Tool>) -> Vec<Stage> {
        let words: Vec<_> = (command.stages.iter())
            .flat_map(|stage| [&stage.program].into_iter().chain(&stage.arguments))
            .flat_map(|word| word.split_whitespace())
            .collect();
        let is_reading_flag =
            |word: &&str| READING_FLAGS.iter().any(|flag| word.trim_start_matches('-').starts_with(flag));
        let flags: Vec<_> = words.iter().copied().filter(is_reading_flag).collect();
        let own = command.stages.iter().find_map(|stage| {
            Tool::find(&stage.program)
                .ok()
                .and_then(|tool| if self.is_opt(stage) { Some(tool) } else { tool.opt() })
        });
        let named =
            || words.iter().filter(|word| word.contains("-opt")).find_map(|word| Tool::find(word).ok());
        match chosen.and_then(Tool::opt).or(chosen.cloned()).or(own).or_else(named) {
            Some(tool) => vec![tool.stage(flags)],
            None => Tool::all_versions("mlir-opt")
                .iter()
                .map(|tool| tool.stage(["--allow-unregistered-dialect"]))
                .collect(),
        }
    }

    pub fn options(&self) -> RunOptions {
        RunOptions { cancel: self.cancel.clone(), ..self.harness.options() }
    }

    pub fn run(&self, command: &Command, module: &[u8]) -> Result<Outcome> {
        Ok(self.harness.run_with(command, module, &self.options().with_all_output())?)
    }

    /// The printer with more flags.
    pub fn printer_with(&self, flags: &[&str]) -> Option<Command> {
        let mut stage = self.printer.clone()?;
        stage.arguments.splice(0..0, flags.iter().map(|&flag| flag.to_owned()));
        Some(stage.into())
    }

    /// What `command` prints, if it succeeds.
    pub fn output(&self, command: &Command, module: &[u8]) -> Result<Option<String>> {
        let outcome = self.run(command, module)?;
        Ok(String::from_utf8(outcome.stdout).ok().filter(|_| outcome.verdict.passed()))
    }

    /// The module that comes out of `command`, whose last stage is an `*-opt`.
    pub fn tree_after(&self, mut command: Command, module: &[u8]) -> Result<Option<Module>> {
        if let Some(last) = command.stages.last_mut() {
            print_to_stdout(last);
            last.arguments.push(GENERIC_FORM.into());
        }
        Ok(self.output(&command, module)?.and_then(|text| Module::parse(text).ok()))
    }
}

/// Wider than [`Stage::is_runner`]: a downstream project's own runner takes the same flags.
pub fn is_any_runner(stage: &Stage) -> bool {
    stage.name().contains("runner")
}

/// Takes away the flags and redirections that send a stage's module elsewhere.
pub fn print_to_stdout(stage: &mut Stage) {
    let outputs: Vec<_> = stage.outputs().map(String::from).collect();
    for range in stage.flags(&Catalog::default()).into_iter().rev() {
        let last = &stage.arguments[range.end - 1];
        let is_output = outputs
            .iter()
            .any(|file| last.strip_suffix(file).is_some_and(|flag| flag.is_empty() || flag.ends_with('=')));
        if is_output || stage.arguments[range.start].ends_with("-emit-bytecode") {
            stage.arguments.drain(range);
        }
    }
    (stage.stdout, stage.merges_stderr) = (None, false);
}

/// Removes the first `count` stages, and lets the next read the module's file instead of their output.
pub fn drop_leading_stages(command: &mut Command, count: usize) {
    let dropped: Vec<_> = command.stages.drain(..count).collect();
    if let Some(file) = dropped.last().and_then(|stage| stage.outputs().next()) {
        command.replace_word(file, INPUT);
    }
    let first = &mut command.stages[0];
    if std::mem::take(&mut first.join) == Join::Pipe && !first.reads_input() {
        first.arguments.retain(|word| word != "-");
        first.arguments.push(INPUT.into());
    }
}
