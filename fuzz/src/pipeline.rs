//! Random passes on generated modules.

use std::fmt;
use std::sync::LazyLock;

use arbitrary::{Arbitrary, Result, Unstructured};
use harness::{Case, Compiler, Harness, Settings};
use worker::Engine;

use crate::{GENERATOR, OPT, write_case};

const MAX_PASSES: usize = 4;
/// Passes that are only tests, or that print, write files or start programs.
const LEFT_OUT: [&str; 7] = ["test-", "print", "dump", "view-", "snapshot-", "-to-binary", "-statistics"];

static PASSES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let compiler = Harness::new(Settings::default()).and_then(|harness| Compiler::of_tool(&OPT, &harness));
    let catalog = compiler.map(|compiler| compiler.catalog().clone());
    let catalog = catalog.unwrap_or_else(|error| panic!("{error}"));
    let names = catalog.passes().iter().filter(|pass| !pass.is_pipeline).map(|pass| pass.name.clone());
    names.filter(|name| !LEFT_OUT.iter().any(|part| name.contains(part))).collect()
});

/// A few of `mlir-opt`'s passes, and a module.
pub struct RandomPipeline {
    passes: Vec<&'static str>,
    module: String,
}

impl<'a> Arbitrary<'a> for RandomPipeline {
    fn arbitrary(data: &mut Unstructured<'a>) -> Result<Self> {
        let count = data.int_in_range(1..=MAX_PASSES)?;
        let passes = (0..count).map(|_| Ok(data.choose(&PASSES)?.as_str())).collect::<Result<_>>()?;
        Ok(Self { passes, module: GENERATOR.module(data).text })
    }
}

impl RandomPipeline {
    /// Returns unless MLIR crashes or hangs. A pass may refuse its input.
    pub fn run(&self) {
        let engine = Engine::new();
        if let Ok(mut module) = engine.parse(&self.module) {
            let _refused = engine.run_passes(&mut module, &self.passes.join(","));
        }
    }
}

impl fmt::Debug for RandomPipeline {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let stage = OPT.stage(self.passes.iter().map(|pass| format!("--{pass}")));
        write_case(&Case::new(self.module.as_str(), stage.into()), f)
    }
}
