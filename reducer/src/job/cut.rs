//! Finds the pass that fails, by cutting off everything after it.

use super::Job;
use crate::error::Result;
use crate::reductions::Goal;
use crate::search::Demand;

impl Job<'_> {
    pub(super) fn find_failing_pass(&mut self) -> Result<()> {
        if let Some(wrong_result) = &self.search.oracle.wrong_result {
            let pass = wrong_result.first_wrong_pass(&self.search.context.tools, self.search.best())?;
            self.search.context.failing_pass = pass;
            return Ok(());
        }
        if self.search.context.goal == Goal::Script
            || !self.reductions.iter().any(|reduction| reduction.name == "delete-passes")
        {
            return Ok(());
        }
        self.search.accept_first(
            "delete-passes",
            Demand::Smaller,
            self.search.best().command.stages.len() - 1,
            |search, last| {
                let mut candidate = search.best().clone();
                candidate.command.stages.truncate(last + 1);
                Some(candidate)
            },
        )?;
        self.cut_last_stage()?;
        // Of several passes that it expands to, one fails.
        if self.sweep_named("expand-pipelines")? {
            self.cut_last_stage()?;
        }
        Ok(())
    }

    /// Probes at two points for each round, whatever `-j` is, so that the result does not depend on it.
    fn cut_last_stage(&mut self) -> Result<()> {
        let last = self.search.best().command.stages.len() - 1;
        let passes = self.search.context.tools.pipeline(&self.search.best().command.stages[last]).passes;
        // The failure needs at least `least` passes, and shows with `enough`.
        let (mut least, mut enough) = (0, passes.len());
        while least < enough {
            let mut probes = vec![least + (enough - least) / 3, least + 2 * (enough - least) / 3];
            probes.dedup();
            let found = self.search.accept_first(
                "delete-passes",
                Demand::Smaller,
                probes.len(),
                |search, probe| {
                    let mut candidate = search.best().clone();
                    search.context.tools.edit_pipeline(&mut candidate.command.stages[last], |pipeline| {
                        pipeline.passes.truncate(probes[probe])
                    });
                    Some(candidate)
                },
            )?;
            let first_enough = found.unwrap_or(probes.len());
            enough = probes.get(first_enough).copied().unwrap_or(enough);
            least = probes[..first_enough].last().map_or(least, |too_few| too_few + 1);
        }
        let failing = passes[..enough].last().filter(|_| self.search.oracle.signature.is_some());
        self.search.context.failing_pass = failing.map(|pass| pass.name.clone());
        Ok(())
    }
}
