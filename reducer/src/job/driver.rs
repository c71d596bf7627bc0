//! A driver such as `iree-compile` has no pass list to cut. Its own crash reproducer or IR dumps
//! name its passes and their inputs, and if its `*-opt` does the same with those, we go on from there.

use harness::{Command, Role, Stage};
use ir::{Anchor, Dump, Moment, Pass, Pipeline, Reproducer};

use super::Job;
use crate::error::Result;
use crate::reductions::Goal;
use crate::search::Search;
use harness::LOCATIONS;
use judge::source;
use judge::{Body, Candidate};

const NO_THREADING: &str = "--mlir-disable-threading";

/// Passes, and the module that they get if it is not the driver's own input.
struct Handover {
    passes: Vec<Pass>,
    module: Option<String>,
}

impl Job<'_> {
    /// Catalyst's driver has a pass list in a form of its own.
    pub(super) fn unfold_stages(&mut self) -> Result<()> {
        let best = self.search.best().clone();
        if let [driver] = &best.command.stages[..]
            && let Some(opt) = driver.with_stages_as_pipeline()
        {
            self.search.accept("driver-to-pass", &best.with_command(opt.into()))?;
        }
        Ok(())
    }

    pub(super) fn hand_over_from_driver(&mut self) -> Result<()> {
        let (best, tools) = (self.search.best().clone(), &mut self.search.judge.tools);
        let ([driver], Some(printer)) = (&best.command.stages[..], tools.printer.clone()) else {
            return Ok(());
        };
        if self.search.context.goal != Goal::Failure || tools.compilers.role(driver) != Role::Driver {
            return Ok(());
        }
        tools.learn_passes(&printer.clone().into())?;
        // The user's test may look at what is printed, so it gets no locations.
        let located = best
            .module()
            .filter(|_| self.search.judge.signature().is_some())
            .and_then(source::with_locations);
        let mut asked = driver.clone();
        if located.is_some() {
            add_flag(&mut asked, LOCATIONS);
        }
        let module = located.map_or_else(|| best.body.print(), |text| text.into_bytes().into());
        for source in [Self::crash_reproducer, Self::dumps] {
            for handover in source(self, &asked, &module)? {
                if self.hand_over(driver, &printer, handover)? {
                    let (opt, driver) = (printer.name(), driver.name());
                    self.search
                        .observer
                        .notice(&format!("{opt} does the same with {driver}'s passes; going on with it"));
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn hand_over(
        &mut self,
        driver: &Stage,
        opt: &Stage,
        Handover { passes, module }: Handover,
    ) -> Result<bool> {
        let tools = &self.search.judge.tools;
        let catalog = tools.compilers.catalog(opt);
        let mut stage = opt.with_pipeline(catalog, &Pipeline { passes });
        // Passes may read the driver's options, where the two tools share them.
        let is_shared = |word: &&String| {
            word.contains('=')
                && Pass::from_flag(word).is_some_and(|flag| flag.name != "o" && catalog.has_flag(&flag.name))
        };
        stage.prepend_flags(driver.arguments.iter().filter(is_shared));
        let is_as_it_died = module.is_some();
        let body = match module {
            Some(module) => {
                tools.tree_with_source_after(opt.clone().into(), module.as_bytes())?.map(Body::Tree)
            }
            None => Some(self.search.best().body.clone()),
        };
        let Some(body) = body else { return Ok(false) };
        self.search.judge.allow_failure_in(opt);
        let handed = Candidate { body, command: stage.into(), reference: None };
        let Search { judge, observer, .. } = &mut self.search;
        let follows = is_as_it_died && judge.follow_crash_into(&handed, &|line| observer.notice(line))?;
        if follows {
            self.search.context.signature = self.search.judge.signature().cloned();
        }
        self.search.accept("driver-to-pass", &handed)
    }

    fn stderr_with(&self, driver: &Stage, flags: &[&str], module: &[u8]) -> Result<String> {
        let mut stage = driver.clone();
        flags.iter().chain(&[NO_THREADING]).for_each(|flag| add_flag(&mut stage, flag));
        Ok(self.search.judge.tools.run(&stage.into(), module)?.stderr())
    }

    fn crash_reproducer(&self, driver: &Stage, module: &[u8]) -> Result<Vec<Handover>> {
        if self.search.judge.signature().is_none() {
            return Ok(Vec::new());
        }
        let file = tempfile::NamedTempFile::new_in(self.search.judge.tools.harness.shared_folder())
            .map_err(harness::Error::from)?;
        let flag = format!(
            "--mlir-pass-pipeline-crash-reproducer={}",
            Command::literal(&file.path().to_string_lossy())
        );
        self.stderr_with(driver, &[&flag, "--mlir-pass-pipeline-local-reproducer"], module)?;
        let mut text = std::fs::read_to_string(file.path()).unwrap_or_default();
        let pipeline =
            Reproducer::take(&mut text).and_then(|reproducer| Pipeline::parse(&reproducer.pipeline).ok());
        Ok(pipeline
            .map(|pipeline| Handover { passes: pipeline.passes, module: Some(text) })
            .into_iter()
            .collect())
    }

    /// For a failure, the last pass that began. For the user's test on a run that succeeds, the
    /// passes up to the first whose output it accepts; or else that pass alone.
    fn dumps(&self, driver: &Stage, module: &[u8]) -> Result<Vec<Handover>> {
        let flags = ["--mlir-print-ir-before-all", "--mlir-print-ir-module-scope"];
        let stderr = self.stderr_with(driver, &flags, module)?;
        let dumps: Vec<_> =
            Dump::all_in(&stderr).filter(|dump| dump.moment == Moment::Before).filter_map(anchored).collect();
        let alone = |(pass, module): &(Pass, &str)| Handover {
            passes: vec![pass.clone()],
            module: Some((*module).into()),
        };
        if self.search.judge.signature().is_some() {
            return Ok(dumps.last().map(alone).into_iter().collect());
        }
        let mut before = &dumps[..];
        for (index, (_, module)) in dumps.iter().enumerate() {
            let is_new = index == 0 || *module != dumps[index - 1].1;
            if is_new && self.search.judge.accepts_output(module.as_bytes())? {
                before = &dumps[..index];
                break;
            }
        }
        let changes = |&index: &usize| dumps.get(index + 1).is_none_or(|next| next.1 != dumps[index].1);
        let passes = (0..before.len()).filter(changes).map(|index| dumps[index].0.clone()).collect();
        Ok([Handover { passes, module: None }].into_iter().chain(before.last().map(alone)).collect())
    }
}

/// A tool takes a flag only once.
fn add_flag(driver: &mut Stage, flag: &str) {
    if !driver.arguments.iter().any(|word| word.ends_with(&flag[1..])) {
        driver.add_mlir_flags([flag]);
    }
}

/// The pass under the operation that it ran on, and its module.
fn anchored(dump: Dump<'_>) -> Option<(Pass, &str)> {
    let mut nesting = vec!["builtin.module", dump.anchor?];
    nesting.dedup();
    let anchors = nesting.into_iter().map(|op| Anchor { op: op.into(), group: 0 }).collect();
    Some((Pass { anchors, ..dump.pass? }, dump.module))
}
