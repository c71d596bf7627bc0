//! Showing a tool many small programs at little cost: in batches, under `--split-input-file`.

use std::sync::Mutex;

use generator::Validator;
use harness::{Compiler, Harness, batch};
use rayon::prelude::*;

/// A crash costs its batch a few more runs, so batches stay small.
const BATCH: usize = 64;

/// A tool on disk as a [`Validator`].
pub struct ToolValidator<'a> {
    compiler: &'a Compiler,
    harness: &'a Harness,
    failure: Mutex<Option<harness::Error>>,
}

impl<'a> ToolValidator<'a> {
    /// A validator that runs `compiler`, with its flags.
    pub fn new(compiler: &'a Compiler, harness: &'a Harness) -> Self {
        Self { compiler, harness, failure: Mutex::default() }
    }

    /// Fails if some run could not be made, in which case its programs were reported as rejected.
    pub fn finish(self) -> harness::Result<()> {
        self.failure.into_inner().ok().flatten().map_or(Ok(()), Err)
    }

    fn noting_failure<T>(&self, result: harness::Result<T>) -> Option<T> {
        result.map_err(|error| self.failure.lock().map(|mut failure| *failure = Some(error))).ok()
    }

    fn run_together(&self, flags: &[String], programs: &[String]) -> Option<harness::Outcome> {
        let all_flags =
            [batch::FLAG, "--mlir-disable-threading"].into_iter().chain(flags.iter().map(String::as_str));
        let (command, options) =
            (self.compiler.stage(all_flags).into(), self.harness.options().with_all_output());
        self.noting_failure(self.harness.run_with(&command, batch::join(programs).as_bytes(), &options))
    }

    fn run_batch(&self, flags: &[String], programs: &[String]) -> Vec<Option<String>> {
        let Some(outcome) = self.run_together(flags, programs) else { return vec![None; programs.len()] };
        match batch::printed(&outcome, programs.len()) {
            printed if printed.len() == programs.len() => {
                printed.into_iter().map(|text| text.map(String::from)).collect()
            }
            _ if programs.len() == 1 => vec![None],
            _ => programs
                .chunks(programs.len().div_ceil(4))
                .flat_map(|part| self.run_batch(flags, part))
                .collect(),
        }
    }
}

impl Validator for ToolValidator<'_> {
    fn version(&self) -> Option<u32> {
        self.noting_failure(self.compiler.version(self.harness))?.llvm_major()
    }

    fn run(&self, flags: &[String], programs: &[String]) -> Vec<Option<String>> {
        // Whatever a tool does with an empty input, it prints a module for this.
        let modules: Vec<_> = programs.iter().map(|program| format!("module {{\n{program}\n}}")).collect();
        modules.par_chunks(BATCH).flat_map_iter(|batch| self.run_batch(flags, batch)).collect()
    }

    fn complaints(&self, programs: &[String]) -> String {
        programs.par_chunks(BATCH).filter_map(|batch| Some(self.run_together(&[], batch)?.stderr())).collect()
    }
}
