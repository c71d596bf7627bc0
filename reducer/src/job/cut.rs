//! Finds the pass that fails, and cuts off everything after it.

use harness::{Kind, last_pass_started};

use super::Job;
use crate::error::Result;
use crate::reductions::Goal;
use crate::search::Demand;

const REDUCTION: &str = "delete-passes";

impl Job<'_> {
    /// Like [`Job::prepare`], which keeps only one core busy. Meanwhile another asks the tool where it stops.
    pub(super) fn prepare_and_suspect(&mut self) -> Result<()> {
        let (judge, input) = (&self.search.judge, self.search.best().clone());
        let (harness, compilers, options) =
            (judge.tools.harness, judge.tools.compilers.clone(), judge.options());
        let stops_in_a_pass = self.search.context.goal == Goal::Failure
            && judge
                .sighting()
                .is_some_and(|seen| seen.signature.kind.is_crash() || seen.signature.kind == Kind::InvalidIr);
        let mut suspect = None;
        let prepared = rayon::in_place_scope(|scope| {
            if stops_in_a_pass && self.uses(REDUCTION) {
                scope.spawn(|_| {
                    suspect =
                        last_pass_started(&input.command, &input.body.print(), &compilers, harness, &options)
                });
            }
            self.prepare()
        });
        self.suspect = suspect;
        prepared
    }

    pub(super) fn find_failing_pass(&mut self) -> Result<()> {
        if matches!(self.search.context.goal, Goal::Script | Goal::Cost) {
            return Ok(());
        }
        if !self.uses(REDUCTION) {
            if self.search.judge.meaning().is_some() {
                let found = self.search.judge.failing_pass(self.search.best())?;
                self.search.context.failing_pass = found.map(|found| found.pass.name);
            }
            return Ok(());
        }
        let earlier_stages = self.search.best().command.stages.len() - 1;
        self.search.accept_first(REDUCTION, Demand::Smaller, earlier_stages, |search, last| {
            let mut candidate = search.best().clone();
            candidate.command.stages.truncate(last + 1);
            Some(candidate)
        })?;
        self.cut_last_stage()?;
        // Of several passes that it expands to, one fails.
        if self.sweep_named("expand-pipelines")? {
            self.cut_last_stage()?;
        }
        Ok(())
    }

    fn cut_last_stage(&mut self) -> Result<()> {
        let suspect = self.suspect.take();
        let (search, best) = (&self.search, self.search.best().clone());
        let (compilers, last) = (&search.judge.tools.compilers, best.command.stages.len() - 1);
        let found = search.judge.failing_pass_suspecting(&best, suspect)?;
        let cut = found.as_ref().map_or_else(
            || {
                let mut without_passes = best.command.clone();
                compilers.edit_pipeline(&mut without_passes.stages[last], |pipeline| pipeline.passes.clear());
                without_passes
            },
            |found| found.command.clone(),
        );
        self.search
            .accept_first(REDUCTION, Demand::Smaller, 1, |_, _| Some(best.with_command(cut.clone())))?;
        let is_failure = self.search.judge.signature().is_some();
        self.search.context.failing_pass = found.filter(|_| is_failure).map(|found| found.pass.name);
        Ok(())
    }
}
