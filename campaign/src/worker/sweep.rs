//! All the passes that are expected to leave a module alone, in a row in one context, where each costs a
//! fraction of a run of its own. Those that surprise, by changing it or by failing, are then taken as steps.

use ir::{Dump, Moment, Pass, Pipeline};

use super::Worker;
use super::step::{Step, in_a_row};
use crate::Result;
use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::timers::Phase;
use crate::verified::Verified;

const AFTER_CHANGES: [&str; 2] = ["mlir-print-ir-after-all", "mlir-print-ir-after-change"];
const BEFORE_EACH: [&str; 1] = ["mlir-print-ir-before-all"];
/// A pass is first run alone, on an empty module. This many get that in each sweep.
const NEWCOMERS: usize = 24;
/// Of the passes that change the module in one run, this many become steps.
const MAX_CHANGES: usize = 3;
/// After a failure the row goes on with the next pass, this many times.
const MAX_RESTARTS: usize = 2;

/// The places in `row` of the passes that `stderr` has a dump for, and of the first that failed.
fn dumped(stderr: &str, row: &[Pass]) -> (Vec<usize>, Option<usize>) {
    let place = |dump: Dump| {
        let name = &dump.pass.as_ref()?.name;
        Some((row.iter().position(|pass| pass.name == *name)?, dump.moment == Moment::AfterFailure))
    };
    let places: Vec<_> = Dump::all_in(stderr).filter_map(place).collect();
    (
        places.iter().map(|&(at, _)| at).collect(),
        places.iter().find(|(_, has_failed)| *has_failed).map(|&(at, _)| at),
    )
}

/// What one run of a row showed, by places in it.
struct Events {
    changed: Vec<usize>,
    failed: Option<usize>,
    is_crash: bool,
}

impl Worker<'_> {
    /// The steps that are worth taking from `input` after all. None if sweeps have had their share of the time.
    pub(super) fn sweep(&mut self, input: &Verified) -> Result<Vec<Step>> {
        let Campaign { passes, target, budget, own_dialects, .. } = self.campaign;
        // In a downstream tool the time finds more in walks towards its own dialects.
        let is_wanted = passes.fixed.is_none() && own_dialects.is_empty();
        if !is_wanted || !target.can_dump(&AFTER_CHANGES) || !budget.allows(Expense::Sweeps) {
            return Ok(Vec::new());
        }
        budget.spend(Expense::Sweeps, || self.find_surprises(input))
    }

    fn find_surprises(&mut self, input: &Verified) -> Result<Vec<Step>> {
        let Campaign { passes, counters, .. } = self.campaign;
        let (steps, row): (Vec<_>, Vec<_>) = self.idle_steps(input)?.into_iter().unzip();
        let (mut steps, mut row, mut surprises) = (&steps[..], &row[..], Vec::new());
        for _ in 0..=MAX_RESTARTS {
            let Some(Events { changed, failed, is_crash }) = self.run_row(row, input)? else { break };
            let end = failed.map_or(row.len(), |at| at + 1);
            counters.pass_runs.add(end as u64);
            // Those after a change have seen another module.
            let unchanged = &steps[..changed.first().copied().or(failed).unwrap_or(end)];
            passes.learn_idle(&unchanged.iter().filter_map(|step| step.pass).collect::<Vec<_>>(), input);
            if is_crash && !changed.is_empty() {
                let needed: Vec<_> = changed.iter().chain(&failed).map(|&at| steps[at].clone()).collect();
                surprises.extend(in_a_row(&needed).map(|chain| Step { chain, pass: None }));
            }
            let changed = self.rng.choose_multiple(changed, MAX_CHANGES);
            surprises.extend(changed.into_iter().chain(failed).map(|at| steps[at].clone()));
            (steps, row) = (&steps[end..], &row[end..]);
        }
        Ok(surprises)
    }

    /// `None` if no pass ran: the row is empty, or one of its passes refuses to be set up.
    fn run_row(&mut self, row: &[Pass], input: &Verified) -> Result<Option<Events>> {
        if row.is_empty() {
            return Ok(None);
        }
        let pipeline = Pipeline { passes: row.to_vec() };
        let mut run = |flags: &[&str]| {
            let (command, text) = self.campaign.target.dumping(&pipeline, &input.text, flags);
            self.run_tool(Phase::Passes, &command, &text).map(|run| run.outcome)
        };
        let outcome = run(&AFTER_CHANGES)?;
        let (mut changed, failed) = dumped(&outcome.stderr(), row);
        let has_died = outcome.verdict.signature().is_some_and(|it| it.kind.is_crash());
        let is_crash = has_died || (!outcome.verdict.passed() && failed.is_none());
        // A crash leaves no dump behind.
        let failed = if is_crash { dumped(&run(&BEFORE_EACH)?.stderr(), row).0.pop() } else { failed };
        changed.retain(|&at| failed.is_none_or(|failed| at < failed));
        changed.sort_unstable();
        changed.dedup();
        Ok((failed.is_some() || !is_crash).then_some(Events { changed, failed, is_crash }))
    }

    /// Each with its one pass and all the anchors of that.
    fn idle_steps(&mut self, input: &Verified) -> Result<Vec<(Step, Pass)>> {
        let passes = &self.campaign.passes;
        let idle = passes.idle_on(input, &mut self.rng);
        let is_new = |&&pass: &&usize| passes.entries[pass].placement.get().is_none();
        idle.iter().filter(is_new).take(NEWCOMERS).try_for_each(|&pass| self.meet(pass))?;
        let step = |pass| {
            let chain = passes.plainly(pass, input, &mut self.rng)?;
            let nested = chain.nested()?.passes.pop()?;
            Some((Step { chain, pass: Some(pass) }, nested))
        };
        Ok(idle.into_iter().filter_map(step).collect())
    }
}

#[cfg(test)]
mod tests {
    use harness::{Harness, Settings};

    use super::*;
    use crate::target::Target;

    #[test]
    fn dumps_show_which_passes_changed_the_module_and_which_failed() {
        let harness = Harness::new(Settings::default()).unwrap();
        let target = Target::named("mlir-opt-22", &harness);
        let dumps = |passes: &str, flags: &[&str]| {
            let row = Pipeline::parse(&format!("builtin.module({passes})")).unwrap();
            let (command, text) = target.dumping(&row, "func.func private @f()\n", flags);
            dumped(&harness.run(&command, text.as_bytes()).unwrap().stderr(), &row.passes)
        };
        assert_eq!(dumps("cse,symbol-dce,sccp", &AFTER_CHANGES), (vec![1], None));
        assert_eq!(dumps("cse,test-pass-failure,symbol-dce", &AFTER_CHANGES), (vec![1], Some(1)));
        assert_eq!(dumps("cse,test-pass-crash,sccp", &BEFORE_EACH), (vec![0, 1], None));
    }
}
