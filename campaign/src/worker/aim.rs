//! A round on small functions, many in one module: new ones to find rewrites with, or one step from a known one.

use std::hash::BuildHasher;

use arbitrary::Unstructured;
use blame::actions::{Log, stop_after};
use generator::{Excerpt, Reach};
use ir::Module;
use rustc_hash::FxBuildHasher;

use super::Worker;
use super::step::{Step, Taken};
use crate::Result;
use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::passes::{Effect, Purpose};
use crate::rewrites::{Aim, Reason, tried_in};
use crate::target::Verification;
use crate::timers::Phase;
use crate::verified::Verified;

/// How many functions share a module. With more, one that a pass turns down would take too many with it.
const BUNDLE: usize = 24;
const EXCERPTS_OF_A_PROGRAM: usize = 8;
/// How many passes are tried on new excerpts, and how many besides its own on the mutations of an aim.
const PASSES_ON_NEW: usize = 8;
const PASSES_ON_KNOWN: usize = 2;

impl Worker<'_> {
    pub(super) fn aim(&mut self, purpose: Purpose, data: &mut Unstructured) -> Result<()> {
        let Campaign { rewrites, generator, timers, budget, .. } = self.campaign;
        while let Some(aim) = budget.allows(Expense::Logs).then(|| rewrites.take_unlogged()).flatten() {
            budget.spend(Expense::Logs, || self.learn_patterns(&aim))?;
        }
        let aim = if self.chance(0.7) { rewrites.aims.lock().pick(&mut self.rng) } else { None };
        let excerpts = match &aim {
            Some(Aim { excerpt, .. }) => timers.time(Phase::Generate, || {
                let vary = |_| {
                    let donor = rewrites.aims.lock().donor(&mut self.rng).unwrap_or_else(|| excerpt.clone());
                    generator.vary(excerpt, &donor, Reach::Step, data)
                };
                (0..BUNDLE).map(vary).collect()
            }),
            None => self.new_excerpts(BUNDLE, None, data)?,
        };
        let functions = excerpts.iter().enumerate().map(|(number, excerpt)| excerpt.numbered(number));
        let Some(input) = self.admit_together(functions.collect())? else { return Ok(()) };
        let count = if aim.is_some() { PASSES_ON_KNOWN } else { PASSES_ON_NEW };
        let own = aim.map(|Aim { pass, chain, .. }| Step { chain, pass });
        let results = self.take_aimed_steps(own, count, &input, purpose)?;
        // What one pass leaves is what another was written for.
        match self.rng.choice(results).filter(|_| self.chance(0.25)) {
            Some(after) => self.take_aimed_steps(None, PASSES_ON_NEW / 2, &after, purpose).map(drop),
            None => Ok(()),
        }
    }

    /// From the user's examples, a seed or new programs. If there is a `dialect`, mostly of that.
    pub(super) fn new_excerpts(
        &mut self,
        count: usize,
        dialect: Option<&str>,
        data: &mut Unstructured,
    ) -> Result<Vec<Excerpt>> {
        let Campaign { generator, example_functions, examples, corpus, timers, .. } = self.campaign;
        if !example_functions.is_empty() && self.chance(0.4) {
            return Ok(self
                .rng
                .choose_multiple(example_functions.iter(), count)
                .into_iter()
                .cloned()
                .collect());
        }
        let parsed = |text: &str| Module::parse(text).ok();
        let known = match self.rng.u8(..10) {
            0 if !examples.is_empty() => self.rng.choice(*examples).and_then(|text| parsed(text)),
            0..3 if dialect.is_some() => generator.example(dialect, data),
            _ if dialect.is_some() => None,
            1 | 2 => corpus.lock().pick(&mut self.rng).and_then(|seed| parsed(&seed.text)),
            3 => generator.example(None, data),
            _ => None,
        };
        let source = match known {
            Some(module) => Some(module),
            None => {
                let write = |number| {
                    let program = dialect.and_then(|dialect| generator.module_in(dialect, data));
                    program.unwrap_or_else(|| generator.functions(data)).nested(number)
                };
                let programs = timers.time(Phase::Generate, || {
                    (0..count.div_ceil(EXCERPTS_OF_A_PROGRAM)).map(write).collect()
                });
                self.admit_together(programs)?.map(|input| input.tree)
            }
        };
        let cut =
            |source: Module| generator.excerpts(&source, count.min(source.op_count().div_ceil(2)), data);
        Ok(timers.time(Phase::Generate, || source.map(cut).unwrap_or_default()))
    }

    /// Takes `own` and `count` other steps, learns from what they do to each function, and gives their results.
    fn take_aimed_steps(
        &mut self,
        own: Option<Step>,
        count: usize,
        input: &Verified,
        purpose: Purpose,
    ) -> Result<Vec<Verified>> {
        let is_fixed = self.campaign.passes.fixed.is_some();
        // Half of the time it gets other options.
        let mut steps = Vec::from_iter(match own {
            Some(Step { pass: Some(pass), .. }) if self.chance(0.5) => {
                self.choose_step(input, purpose, Some(pass), &[])?
            }
            own => own,
        });
        for _ in 0..if is_fixed { usize::from(steps.is_empty()) } else { count } {
            let tried: Vec<_> = steps.iter().filter_map(|step| step.pass).collect();
            steps.extend(self.choose_step(input, purpose, None, &tried)?);
        }
        let (taken, excerpts) = (self.take_steps(steps, input)?, Excerpt::all_in(&input.tree));
        taken.iter().for_each(|taken| self.learn_aims(taken, &excerpts));
        let changed =
            |taken: Taken| if let Effect::Changed(after) = taken.effect { Some(after) } else { None };
        Ok(taken.into_iter().filter_map(changed).collect())
    }

    fn learn_aims(&mut self, taken: &Taken, excerpts: &[Excerpt]) {
        let rewrites = &self.campaign.rewrites;
        let Taken { step: Step { chain, pass }, effect, changes, new_code, .. } = taken;
        if matches!(effect, Effect::Failed | Effect::Shared) {
            return;
        }
        let aim =
            |excerpt: &Excerpt| Aim { excerpt: excerpt.clone().into(), pass: *pass, chain: chain.clone() };
        for change in changes.iter().filter(|it| it.times_before == 0 || it.times_before.is_power_of_two()) {
            let Some(excerpt) = excerpts.iter().find(|excerpt| excerpt.name() == change.function) else {
                continue;
            };
            let (key, aim) = (FxBuildHasher.hash_one((pass, change.change)), aim(excerpt));
            rewrites.aims.lock().offer(Reason::NewChange, key, &aim, &mut self.rng);
            rewrites.log_later(aim, change.times_before);
        }
        // A pattern that never matches changes nothing, and shows only in the log.
        let has_patterns = rewrites.patterns.lock().contains_key(&chain.names().join(","));
        // An operation may fold before any pattern sees it, and a pass's author wants the whole list.
        let (times, delay) = if self.campaign.passes.are_all_own() { (4, 0) } else { (1, 1) };
        let is_news =
            |excerpt: &&Excerpt| has_patterns && rewrites.meets_new_operation(*pass, excerpt, times);
        excerpts.iter().filter(is_news).for_each(|excerpt| rewrites.log_later(aim(excerpt), delay));
        // Which function reached the new code is not known.
        let count = new_code.checked_ilog2().map_or(0, |log| log as usize + 3);
        for (nth, excerpt) in self.rng.choose_multiple(excerpts.iter(), count).into_iter().enumerate() {
            let aim = aim(excerpt);
            rewrites.aims.lock().offer(Reason::NewCode, self.rng.u64(..), &aim, &mut self.rng);
            if nth == 0 {
                rewrites.log_later(aim, 1);
            }
        }
    }

    /// Runs the step of `aim` with the action log on.
    fn learn_patterns(&mut self, aim: &Aim) -> Result<()> {
        let Campaign { target, rewrites, passes, .. } = self.campaign;
        let module = aim.excerpt.numbered(0).text;
        let Some((command, text)) = target.logging(&aim.chain, &module) else { return Ok(()) };
        let outcome = self.run_tool(Phase::Passes, &command, &text)?.outcome;
        let (stdout, pass) = (String::from_utf8_lossy(&outcome.stdout), aim.chain.names().join(","));
        let log = if outcome.verdict.passed() { Log::parse(&stdout) } else { return Ok(()) };
        let result: String = stdout.lines().filter(|line| !line.starts_with("[thread ")).collect();
        let is_gone = |name: &str| {
            let count = |text: &str| text.matches(&format!("\"{name}\"(")).count();
            count(&result) < count(&module).max(1)
        };
        let tried = tried_in(&log, self.followed.entry(pass.clone()).or_default(), is_gone);
        for (at, seems_applied) in tried {
            let label = log.attempts[at].pattern.label();
            let is_known = rewrites.patterns.lock().get(&pass).is_some_and(|it| it.applied.contains(label));
            let is_trusted = is_known || !passes.are_all_own();
            let has_applied = seems_applied && (is_trusted || self.makes_a_difference(aim, &module, at)?);
            let (mut patterns, mut aims) = (rewrites.patterns.lock(), rewrites.aims.lock());
            let known = patterns.entry(pass.clone()).or_default();
            known.note(label, has_applied);
            let reason = if has_applied { Reason::Applies } else { Reason::Unreached };
            if has_applied || known.unreached.contains(label) {
                aims.offer(reason, FxBuildHasher.hash_one((&pass, label)), aim, &mut self.rng);
            }
        }
        Ok(())
    }

    /// Whether the attempt of this number changes the result. In the log, a fold can look like the pattern before it.
    fn makes_a_difference(&mut self, aim: &Aim, module: &str, attempt: usize) -> Result<bool> {
        let mut result_of = |attempts| -> Result<Option<Vec<u8>>> {
            let (mut command, text) = self.campaign.target.quick(&aim.chain, module, Verification::On);
            command.stages[0].arguments.push(stop_after(attempts));
            let outcome = self.run_tool(Phase::Passes, &command, &text)?.outcome;
            Ok(outcome.verdict.passed().then_some(outcome.stdout))
        };
        let without = result_of(attempt)?;
        Ok(without.is_none() || without != result_of(attempt + 1)?)
    }
}
