//! The steps for a wrong result. Runs of the whole input cost most, so it is first cut for as long as the very
//! same value stays wrong. Only then is the guilty pass looked for, and any wrong value of that pass kept.

use harness::{Command, FailingPass, Seen};

use super::Job;
use crate::error::Result;
use crate::reductions::Phase;
use crate::search::{Demand, Granularity};
use judge::WrongResult;
use judge::{Body, Candidate};

/// What the guilty pass gets says more than what the user wrote, even with more operations, up to this many.
const SMALL_FOLDED_MODULE: usize = 40;
/// With so few operations, a run costs hardly more than an empty module's.
const QUICK_TO_RUN: usize = 150;
/// With so few, coarse cuts save no runs.
const SMALL: usize = 24;

impl Job<'_> {
    pub(super) fn shrink_wrong_result(&mut self) -> Result<()> {
        self.cut_around_the_wrong_value()?;
        if let Some(guilty) = self.blame_a_pass()? {
            self.isolate(&guilty)?;
        }
        self.shrink_module()?;
        // Only folding passes in can have made it grow.
        self.search.allow_operations(SMALL_FOLDED_MODULE);
        if self.undo_growth() {
            self.shrink_module()?;
        }
        // No edit of the module waits for these, and each new command is slow to start.
        self.with_only(true, |job| {
            job.sweep_named("delete-idle-passes")?;
            job.sweep_each(Phase::Reshaping, Granularity::Fine)?;
            job.sweep_each(Phase::Polishing, Granularity::Fine).map(drop)
        })
    }

    fn kept(&self) -> &WrongResult {
        self.search.judge.wrong_result().expect("these steps are for a wrong result")
    }

    fn shrink_module(&mut self) -> Result<()> {
        let start = self.search.best().clone();
        let shrink = |job: &mut Self| job.cut_coarsely_down_to(SMALL).and_then(|()| job.shrink_program());
        self.with_only(false, shrink)?;
        if self.kept().runs_are_cheap(&self.search.judge.tools) && !self.search.is_best_defined()? {
            self.search.judge.change_wrong_result(WrongResult::check_each_candidate_thoroughly);
            self.search.restore(start);
            self.with_only(false, shrink)?;
        }
        Ok(())
    }

    /// Goes round again only when operations have gone: smaller numbers and shapes seldom let more be cut.
    fn shrink_program(&mut self) -> Result<()> {
        if self.search.best().module().is_none() {
            return self.shrink_finely();
        }
        loop {
            self.exhaust(Phase::Cutting)?;
            if self.sweep_each(Phase::Reshaping, Granularity::Fine)? {
                continue;
            }
            let operations = self.search.size().operations;
            self.exhaust(Phase::Polishing)?;
            if !self.sweep_named("merge-values")? && self.search.size().operations == operations {
                return Ok(());
            }
        }
    }

    fn cut_coarsely_down_to(&mut self, operations: usize) -> Result<()> {
        if self.search.size().operations.is_some_and(|now| now <= operations) {
            Ok(())
        } else {
            self.cut_coarsely()
        }
    }

    /// Takes `steps` with only the reductions of the command, or only those of the module.
    fn with_only(&mut self, of_command: bool, steps: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let all = self.reductions.clone();
        self.reductions.retain(|reduction| reduction.edits_command() == of_command);
        let result = steps(self);
        self.reductions = all;
        result
    }

    fn cut_around_the_wrong_value(&mut self) -> Result<()> {
        let input = self.search.best().clone();
        self.search.defer_checking_input();
        if !self.kept().repeats(&self.search.judge.tools, self.search.best())? {
            self.search.check_input()?;
        }
        if self.search.judge.tools.compilers.count_passes(&self.search.best().command) > 0 {
            self.search.judge.change_wrong_result(WrongResult::keep_the_value);
        }
        self.sweep_each(Phase::Opening, Granularity::Fine)?;
        self.sweep_named("delete-unobserved")?;
        self.sweep_named("bypass-idle-operations")?;
        self.cut_coarsely_down_to(QUICK_TO_RUN)?;
        if self.kept().runs_are_cheap(&self.search.judge.tools) && !self.search.is_best_defined()? {
            self.search.judge.change_wrong_result(WrongResult::check_each_candidate_thoroughly);
            self.search.restore(input);
        }
        self.sweep_named("delete-idle-passes")?;
        Ok(())
    }

    fn blame_a_pass(&mut self) -> Result<Option<FailingPass>> {
        let guilty = self.search.judge.failing_pass(self.search.best())?;
        let name = guilty.as_ref().map(|guilty| guilty.pass.name.clone());
        self.search.judge.change_wrong_result(|kept| kept.blame(name.as_deref()));
        // A tool can miss a change that a pass makes.
        if name.is_some() && !self.search.is_interesting(self.search.best())? {
            self.search.judge.change_wrong_result(|kept| kept.blame(None));
        }
        self.search.context.failing_pass = name;
        Ok(guilty)
    }

    /// Makes sure of the pass that the result names.
    pub(super) fn check_guilty_pass(&mut self) -> Result<()> {
        let name = self.search.context.failing_pass.as_deref();
        if !name.map_or(Ok(false), |name| self.is_guilty(name))? {
            let guilty = self.search.judge.failing_pass(self.search.best())?;
            self.search.context.failing_pass = guilty.map(|guilty| guilty.pass.name);
        }
        Ok(())
    }

    fn is_guilty(&self, name: &str) -> Result<bool> {
        let (best, tools, kept) = (self.search.best(), &self.search.judge.tools, self.kept());
        if Some(self.without_passes(&best.command, |_, pass| pass.name == name)) == best.reference {
            return Ok(true);
        }
        let Some((stage, index)) = self.place_of(name) else { return Ok(false) };
        let [before, after] = [index, index + 1].map(|length| self.passes_before((stage, length)));
        let module = best.body.print();
        let is_wrong = |passes| kept.is_wrong_after(tools, passes, &module);
        let (before, after) = rayon::join(|| is_wrong(&before), || is_wrong(&after));
        Ok((before?, after?) == (Seen::Absent, Seen::Present))
    }

    /// The stage of the best's command that first runs this pass, and its index there.
    fn place_of(&self, name: &str) -> Option<(usize, usize)> {
        self.search.best().command.stages.iter().enumerate().find_map(|(at, stage)| {
            let passes = self.search.judge.tools.compilers.pipeline(stage).passes;
            Some((at, passes.iter().position(|pass| pass.name == name)?))
        })
    }

    fn passes_before(&self, place: (usize, usize)) -> Command {
        let mut prefix = self.without_passes(&self.search.best().command, |at, _| at >= place);
        prefix.stages.truncate(place.0 + 1);
        prefix
    }

    /// Gets rid of the passes before the guilty one: by deleting them, or else by folding them into the module.
    fn isolate(&mut self, guilty: &FailingPass) -> Result<()> {
        let (best, place) = (self.search.best().clone(), (guilty.stage, guilty.index));
        let compilers = &self.search.judge.tools.compilers;
        let stages = self.kept().reference_of(&best).stages.iter();
        let lowering: Vec<_> =
            stages.flat_map(|stage| compilers.pipeline(stage).passes).map(|pass| pass.name).collect();
        let alone =
            self.without_passes(&best.command, |at, pass| at != place && !lowering.contains(&pass.name));
        if self.uses("delete-passes") && alone != best.command {
            let make = |_: &_, _| Some(best.with_command(alone.clone()));
            if self.search.accept_first("delete-passes", Demand::Smaller, 1, make)?.is_none() {
                self.sweep_named("delete-passes")?;
            }
        }
        if self.uses("fold-prefix") { self.fold_passes_before(&guilty.pass.name) } else { Ok(()) }
    }

    fn without_passes(&self, command: &Command, goes: impl Fn((usize, usize), &ir::Pass) -> bool) -> Command {
        let mut command = command.clone();
        for (stage, edited) in command.stages.iter_mut().enumerate() {
            let passes = self.search.judge.tools.compilers.pipeline(edited).passes.into_iter().enumerate();
            let kept =
                passes.filter(|(index, pass)| !goes((stage, *index), pass)).map(|(_, pass)| pass).collect();
            self.search.judge.tools.compilers.edit_pipeline(edited, |pipeline| pipeline.passes = kept);
        }
        command
    }

    /// The reference has to lower the folded module too, and to put out what it did before.
    fn fold_passes_before(&mut self, guilty: &str) -> Result<()> {
        let (best, tools) = (self.search.best().clone(), &self.search.judge.tools);
        let Some(place) = self.place_of(guilty).filter(|&place| place != (0, 0)) else { return Ok(()) };
        // What a pass of the plain lowering gets is no easier to read than the user's program.
        let lowering = self
            .kept()
            .reference_of(&best)
            .stages
            .iter()
            .flat_map(|stage| tools.compilers.pipeline(stage).passes);
        if lowering.into_iter().any(|pass| pass.name == guilty && guilty.ends_with("-to-llvm")) {
            return Ok(());
        }
        let Some(module) = tools.tree_after(self.passes_before(place), &best.body.print())? else {
            return Ok(());
        };
        let mut command = self.without_passes(&best.command, |at, _| at < place);
        command.drop_leading_stages(place.0);
        let mut innocent = self.without_passes(&command, |at, _| at == (0, 0));
        if tools.compilers.pipeline(&innocent.stages[0]).passes.is_empty()
            && innocent.stages.get(1).is_some_and(|next| next.program == innocent.stages[0].program)
        {
            innocent.drop_leading_stages(1);
        }
        let folded = Candidate { body: Body::Tree(module), command, reference: None };
        for known in [Some(innocent), best.reference.clone(), None] {
            let reference = match known {
                None => self.kept().plain_reference_for(&self.search.judge.tools, &folded.body.print())?,
                known => known,
            };
            if reference.is_some() && self.adopt_folded(Candidate { reference, ..folded.clone() })? {
                break;
            }
        }
        Ok(())
    }

    fn adopt_folded(&mut self, folded: Candidate) -> Result<bool> {
        self.trust(folded.reference.clone());
        let was_checking = self.search.judge.check_each_candidate(true);
        let accepted =
            self.search.accept_first("fold-prefix", Demand::Smaller, 1, |_, _| Some(folded.clone()));
        self.search.judge.check_each_candidate(was_checking);
        if !matches!(accepted, Ok(Some(_))) {
            self.trust(None);
        }
        Ok(accepted?.is_some())
    }

    /// From now on `reference` says what is right; or with `None`, the user's does again.
    pub(super) fn trust(&mut self, reference: Option<Command>) {
        self.search.context.reference =
            self.search.judge.change_wrong_result(|kept| kept.trust(reference).clone());
    }
}
