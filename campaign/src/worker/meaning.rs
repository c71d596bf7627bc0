//! The oracle for wrong results: the interpreter runs each function that a pass has changed, before and after.

use harness::Case;
use ir::Pass;
use judge::ChangedMeaning;
use refinement::{Difference, Function, Pair, Settings, Verdict};

use super::Worker;
use super::step::Step;
use crate::campaign::Campaign;
use crate::chain::Chain;
use crate::passes::FOLDING;
use crate::rewrites::Change;
use crate::suspect::Suspect;
use crate::target::Verification;
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Oracle, Result};

/// The sets of arguments for a change that the pass has made many times.
const LEAST_ATTEMPTS: usize = 48;
const STEPS_OF_AN_ATTEMPT: u64 = 120;
const STEPS_OF_A_RUN: u64 = 30_000;

/// What a step did to one function.
pub struct FunctionChange {
    pub function: String,
    pub change: Change,
    /// How often the pass had made that change.
    pub times_before: u32,
    pub differs: bool,
}

impl Worker<'_> {
    /// The functions that `step` has changed, each compared if the step has to keep its meaning.
    pub(super) fn changes(
        &mut self,
        step: &Step,
        input: &Verified,
        after: &Verified,
    ) -> Result<Vec<FunctionChange>> {
        let Campaign { options, passes, rewrites, counters, timers, .. } = self.campaign;
        let is_compared = options.asks(Oracle::WrongResult) && passes.preserves(&step.chain);
        let pair = timers.time(Phase::Interpret, || Pair::new(input.tree.clone(), after.tree.clone()));
        let mut changes = Vec::new();
        // A pass may fit a private function to its callers, and is judged by those.
        for function in pair.functions().iter().filter(|function| !function.is_private) {
            let Some((new, key)) = pair.changed(function) else { continue };
            let change = Change::between([(pair.source(), function.op), (pair.target(), new)]);
            let times_before = rewrites.count(step.pass, change);
            let mut difference = None;
            // Many passes fold alike.
            if is_compared && pair.unknown_operations(function).is_empty() && self.compared.insert(key) {
                let settings = self.effort(times_before);
                let verdict =
                    timers.time(Phase::Interpret, || pair.compare_even_if_unchanged(function, &settings));
                counters.compared.add(matches!(verdict, Verdict::Same(_) | Verdict::Differs(_)).into());
                difference = if let Verdict::Differs(difference) = verdict { Some(difference) } else { None };
            }
            if let Some(difference) = &difference {
                self.report_difference(&step.chain, &pair, function, change, difference)?;
            }
            let (function, differs) = (function.name.clone(), difference.is_some());
            changes.push(FunctionChange { function, change, times_before, differs });
        }
        Ok(changes)
    }

    /// Most bugs show on the first arguments. The rest get their chance while a change is new, and now and then.
    fn effort(&mut self, times_before: u32) -> Settings {
        if self.is_resuming {
            return searching(Settings::default().attempts);
        }
        let luck = 1 << self.rng.u32(..).trailing_zeros().saturating_sub(1).min(5);
        searching(LEAST_ATTEMPTS * (8 / (1 + times_before as usize)).max(luck))
    }

    fn report_difference(
        &mut self,
        chain: &Chain,
        pair: &Pair,
        function: &Function,
        change: Change,
        difference: &Difference,
    ) -> Result<()> {
        let Campaign { target, known, counters, passes, .. } = self.campaign;
        let Some([alone, _]) = pair.only(function) else { return Ok(()) };
        let (module, is_folding) = (alone.to_string(), chain.names() == [FOLDING]);
        if !self.is_resuming && !known.is_first_difference(&chain.names(), change, alone.op_count()) {
            counters.duplicates.next();
            return Ok(());
        }
        // Passes share the folders, so one fault would be a finding in each.
        let folding = Chain::on_top_module(vec![Pass::named(FOLDING)]);
        let is_fold = !is_folding && target.catalog().pass(FOLDING).is_some() && {
            let (command, text) = target.quick(&folding, &module, Verification::On);
            let folded = Verified::parse(&self.run_tool(Phase::Passes, &command, &text)?.outcome.stdout);
            folded.is_some_and(|folded| {
                let pair = Pair::new(alone, folded.tree);
                let differs =
                    |it| matches!(pair.compare(it, &searching(difference.attempts)), Verdict::Differs(_));
                pair.functions().iter().filter(|it| it.name == function.name).any(differs)
            })
        };
        if is_fold && passes.are_all_own() {
            return Ok(());
        }
        let chain = if is_fold { &folding } else { chain };
        let case = Case::new(&*chain.input(&module), target.command(&chain.written()));
        self.investigator
            .report(Suspect::of_wrong_result(ChangedMeaning::default().store_in(case), chain.names()))
    }
}

/// The arguments are the first of those that the judge tries, so it finds each difference again.
fn searching(attempts: usize) -> Settings {
    Settings {
        attempts,
        tries_all_narrow: false,
        tries_aliases: false,
        steps: STEPS_OF_AN_ATTEMPT * attempts as u64,
        steps_of_a_run: STEPS_OF_A_RUN,
        ..Settings::default()
    }
}
