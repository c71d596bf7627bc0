//! A driver such as `iree-compile` has no pass list to cut. Its own crash reproducer or IR dump
//! names one pass and its input, and if its sibling `*-opt` fails alike on those, we go on from there.

use harness::{Command, Stage};
use ir::{Anchor, Pass, Pipeline, Reproducer};

use super::Job;
use crate::candidate::{Body, Candidate};
use crate::error::Result;
use crate::reductions::Goal;

const NO_THREADING: &str = "--mlir-disable-threading";

impl Job<'_> {
    pub(super) fn hand_over_from_driver(&mut self) -> Result<()> {
        let (best, tools) = (self.search.best().clone(), &self.search.context.tools);
        let ([driver], Some(printer)) = (&best.command.stages[..], tools.printer.clone()) else {
            return Ok(());
        };
        let runs_no_passes =
            ["translate", "runner", "python"].iter().any(|name| driver.name().contains(name));
        if self.search.context.goal != Goal::Failure
            || tools.is_opt(driver)
            || driver.script().is_some()
            || runs_no_passes
        {
            return Ok(());
        }
        self.search.context.tools.learn_passes(&printer.clone().into())?;
        for source in [Self::crash_reproducer, Self::last_dump] {
            let Some((module, pipeline)) = source(self, driver, &best.body.print())? else { continue };
            let tools = &self.search.context.tools;
            let mut stage = printer.with_pipeline(tools.catalog(&printer), &pipeline);
            // Passes may read the driver's options, where the two tools share them.
            let is_shared = |word: &&String| {
                word.contains('=')
                    && Pass::from_flag(word)
                        .is_some_and(|flag| flag.name != "o" && tools.catalog(&printer).has_flag(&flag.name))
            };
            stage.arguments.splice(0..0, driver.arguments.iter().filter(is_shared).cloned());
            let Some(tree) = tools.tree_after(printer.clone().into(), module.as_bytes())? else { continue };
            if self.switch_tool(
                driver,
                Candidate { body: Body::Tree(tree), command: stage.into(), reference: None },
            )? {
                break;
            }
        }
        Ok(())
    }

    fn switch_tool(&mut self, driver: &Stage, candidate: Candidate) -> Result<bool> {
        let opt = candidate.command.stages[0].name();
        self.search.oracle.signature.iter_mut().for_each(|signature| signature.tool = opt.into());
        let is_same = self.search.accept("driver-to-pass", &candidate)?;
        if is_same {
            self.search.observer.notice(&format!(
                "{opt} fails as {} does, on the IR before the failing pass; going on from there",
                driver.name()
            ));
        } else {
            self.search
                .oracle
                .signature
                .iter_mut()
                .for_each(|signature| signature.tool = driver.name().into());
        }
        Ok(is_same)
    }

    fn stderr_with(&self, driver: &Stage, flags: &[&str], module: &[u8]) -> Result<String> {
        let mut stage = driver.clone();
        stage.arguments.retain(|word| !word.ends_with(&NO_THREADING[1..]));
        stage.arguments.extend(flags.iter().chain(&[NO_THREADING]).map(|&flag| flag.to_owned()));
        Ok(self.search.context.tools.run(&stage.into(), module)?.stderr())
    }

    fn crash_reproducer(&self, driver: &Stage, module: &[u8]) -> Result<Option<(String, Pipeline)>> {
        let file = tempfile::NamedTempFile::new_in(self.search.context.tools.harness.shared_folder())
            .map_err(harness::Error::from)?;
        let flag = format!(
            "--mlir-pass-pipeline-crash-reproducer={}",
            Command::literal(&file.path().to_string_lossy())
        );
        self.stderr_with(driver, &[&flag, "--mlir-pass-pipeline-local-reproducer"], module)?;
        let mut text = std::fs::read_to_string(file.path()).unwrap_or_default();
        let pipeline =
            Reproducer::take(&mut text).and_then(|reproducer| Pipeline::parse(&reproducer.pipeline).ok());
        Ok(pipeline.map(|pipeline| (text, pipeline)))
    }

    /// `// -----// IR Dump Before CSE (cse) ('func.func' operation: @f) //----- //`
    fn last_dump(&self, driver: &Stage, module: &[u8]) -> Result<Option<(String, Pipeline)>> {
        let stderr = self.stderr_with(
            driver,
            &["--mlir-print-ir-before-all", "--mlir-print-ir-module-scope"],
            module,
        )?;
        let read = || {
            let (banner, rest) = stderr.rsplit_once("IR Dump Before ")?.1.split_once('\n')?;
            let (named, operation) = banner.split_once(" ('")?;
            let mut pass =
                Pipeline::parse(named.split_once(['(', ':'])?.1.trim_end_matches(')')).ok()?.passes.pop()?;
            let mut nesting = vec!["builtin.module", operation.split('\'').next()?];
            nesting.dedup();
            pass.anchors = nesting.into_iter().map(|op| Anchor { op: op.into(), group: 0 }).collect();
            Some((rest[..rest.find("\n}\n")? + 3].to_owned(), Pipeline { passes: vec![pass] }))
        };
        Ok(read())
    }
}
