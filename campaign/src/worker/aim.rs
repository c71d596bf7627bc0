//! A round on small functions, many in one module: new ones to find rewrites with, or one step from a known one.

use std::hash::BuildHasher;

use arbitrary::Unstructured;
use blame::actions::Log;
use generator::{Excerpt, Reach};
use harness::Diagnostic;
use ir::Module;
use rustc_hash::FxBuildHasher;

use super::Worker;
use super::step::{Step, Taken};
use crate::Result;
use crate::budget::Expense;
use crate::campaign::Campaign;
use crate::passes::{Effect, Purpose};
use crate::rewrites::{Aim, Reason, tried_in};
use crate::suspect::Suspect;
use crate::timers::Phase;
use crate::verified::Verified;

/// How many functions share a module. With more, one that a pass turns down would take too many with it.
const BUNDLE: usize = 10;
/// How many passes are tried on new excerpts, and how many besides its own on the mutations of an aim.
const PASSES_ON_NEW: usize = 8;
const PASSES_ON_KNOWN: usize = 2;
/// The verifier names every function that it turns down, but the parser only the first.
const VERIFICATIONS: usize = 4;

impl Worker<'_> {
    pub(super) fn aim(&mut self, purpose: Purpose, data: &mut Unstructured) -> Result<()> {
        let Campaign { rewrites, generator, timers, .. } = self.campaign;
        let aim = if self.chance(0.7) { rewrites.aims.lock().pick(&mut self.rng) } else { None };
        let excerpts = match &aim {
            Some(Aim { excerpt, .. }) => timers.time(Phase::Generate, || {
                let vary = |_| {
                    let donor = rewrites.aims.lock().donor(&mut self.rng).unwrap_or_else(|| excerpt.clone());
                    generator.vary(excerpt, &donor, Reach::Step, data)
                };
                (0..BUNDLE).map(vary).collect()
            }),
            None => self.new_excerpts(BUNDLE, false, data)?,
        };
        let Some(input) = self.verified_bundle(&excerpts)? else { return Ok(()) };
        let count = if aim.is_some() { PASSES_ON_KNOWN } else { PASSES_ON_NEW };
        let own = aim.map(|Aim { pass, chain, .. }| Step { chain, pass });
        let results = self.take_aimed_steps(own, count, &input, purpose)?;
        // What one pass leaves is what another was written for.
        match self.rng.choice(results).filter(|_| self.chance(0.25)) {
            Some(after) => self.take_aimed_steps(None, PASSES_ON_NEW / 2, &after, purpose).map(drop),
            None => Ok(()),
        }
    }

    /// From the user's examples, a seed or a new program. The long tail of dialects is of use only for crashes.
    pub(super) fn new_excerpts(
        &mut self,
        count: usize,
        wants_long_tail: bool,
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
            0 => self.rng.choice(*examples).and_then(|text| parsed(text)),
            1 | 2 => corpus.lock().pick(&mut self.rng).and_then(|seed| parsed(&seed.text)),
            3 => generator.example(data),
            4..7 if wants_long_tail => generator.example(data),
            _ => None,
        };
        let is_long_tail = wants_long_tail && self.chance(0.5);
        let write = || if is_long_tail { generator.module(data) } else { generator.functions(data) };
        let source = match known {
            Some(module) => Some(module),
            None => self.admit(&timers.time(Phase::Generate, write))?.map(|(input, _)| input.tree),
        };
        let cut =
            |source: Module| generator.excerpts(&source, count.min(source.op_count().div_ceil(2)), data);
        Ok(timers.time(Phase::Generate, || source.map(cut).unwrap_or_default()))
    }

    /// A module of those `excerpts` that verify.
    pub(super) fn verified_bundle(&mut self, excerpts: &[Excerpt]) -> Result<Option<Verified>> {
        let Campaign { target, counters, .. } = self.campaign;
        let mut bundle = Excerpt::bundle(excerpts);
        counters.modules.add(excerpts.len() as u64);
        for _ in 0..VERIFICATIONS {
            let Some(root) = bundle.root().filter(|_| bundle.op_count() > 0) else { break };
            let text = bundle.to_string();
            let outcome = self.run_tool(Phase::Verify, target.print(), &text)?.outcome;
            let Some(signature) = outcome.verdict.signature() else {
                counters.valid.add(bundle.children(root).count() as u64);
                return Ok(Verified::parse(&outcome.stdout));
            };
            let reading = target.command(&ir::Pipeline::default());
            self.investigator.report(Suspect::of_unverified(&text, reading, signature))?;
            let function = |op| bundle.ancestors(op).find(|&outer| bundle.parent(outer) == Some(root));
            let stderr = outcome.stderr();
            let at_fault =
                Diagnostic::all_in(&stderr).filter_map(|error| function(bundle.op_at_line(error.line)?));
            match at_fault.collect::<Vec<_>>() {
                invalid if invalid.is_empty() => break,
                invalid => bundle.erase(invalid),
            }
        }
        Ok(None)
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
        taken.iter().try_for_each(|taken| self.learn_aims(taken, &excerpts))?;
        let changed =
            |taken: Taken| if let Effect::Changed(after) = taken.effect { Some(after) } else { None };
        Ok(taken.into_iter().filter_map(changed).collect())
    }

    fn learn_aims(&mut self, taken: &Taken, excerpts: &[Excerpt]) -> Result<()> {
        let Campaign { rewrites, budget, .. } = self.campaign;
        let Taken { step: Step { chain, pass }, effect, changes, new_code, .. } = taken;
        if matches!(effect, Effect::Failed | Effect::Shared) {
            return Ok(());
        }
        let aim =
            |excerpt: &Excerpt| Aim { excerpt: excerpt.clone().into(), pass: *pass, chain: chain.clone() };
        let mut logged = Vec::new();
        for change in
            changes.iter().filter(|change| change.times_before == 0 || change.times_before.is_power_of_two())
        {
            let Some(excerpt) = excerpts.iter().find(|excerpt| excerpt.name() == change.function) else {
                continue;
            };
            let key = FxBuildHasher.hash_one((pass, change.change));
            rewrites.aims.lock().offer(Reason::NewChange, key, &aim(excerpt), &mut self.rng);
            logged.extend((change.times_before < 2 || self.chance(0.2)).then_some(excerpt));
        }
        if *new_code > 0 {
            // Which function reached it is not known.
            let count = (*new_code).ilog2() as usize + 3;
            for excerpt in self.rng.choose_multiple(excerpts.iter(), count) {
                rewrites.aims.lock().offer(Reason::NewCode, self.rng.u64(..), &aim(excerpt), &mut self.rng);
            }
            logged.extend(self.rng.choice(excerpts));
        }
        logged.sort_by_key(|excerpt| excerpt.size());
        for excerpt in logged.into_iter().take_while(|_| budget.allows(Expense::Logs)) {
            budget.spend(Expense::Logs, || self.learn_patterns(&aim(excerpt)))?;
        }
        Ok(())
    }

    /// Runs the step of `aim` with the action log on.
    fn learn_patterns(&mut self, aim: &Aim) -> Result<()> {
        let Campaign { target, rewrites, .. } = self.campaign;
        let module = Excerpt::bundle(std::slice::from_ref(&aim.excerpt)).to_string();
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
        let (mut patterns, mut aims) = (rewrites.patterns.lock(), rewrites.aims.lock());
        for (pattern, has_applied) in tried {
            let (known, label) = (patterns.entry(pass.clone()).or_default(), pattern.label());
            known.note(label, has_applied);
            let reason = if has_applied { Reason::Applies } else { Reason::Unreached };
            if has_applied || known.unreached.contains(label) {
                aims.offer(reason, FxBuildHasher.hash_one((&pass, label)), aim, &mut self.rng);
            }
        }
        Ok(())
    }
}
