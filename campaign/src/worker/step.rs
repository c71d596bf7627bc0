//! Passes on a module that verifies: the oracles for crashes, hangs and invalid IR.

use std::hash::BuildHasher;

use harness::batch::{self, Part};
use harness::{Kind, Signature, Verdict};
use rustc_hash::FxBuildHasher;

use super::Worker;
use super::meaning::FunctionChange;
use crate::campaign::Campaign;
use crate::chain::Chain;
use crate::passes::{Effect, Placement, Purpose};
use crate::suspect::Suspect;
use crate::target::Verification;
use crate::timers::Phase;
use crate::verified::{Verified, feature_under};
use crate::{Oracle, Result};

/// How many steps one run takes. With more, too many runs would hold a crash and be cut short.
pub const BATCH: usize = 16;
/// How many passes that are expected to do nothing share one part of a run.
const IDLE_TOGETHER: usize = 4;

/// This much of a diagnostic says who gave it. Types and numbers follow.
const MESSAGE_START: usize = 48;
const MAX_MESSAGES: usize = 1 << 14;

/// Passes, ready to run on one module.
#[derive(Clone)]
pub struct Step {
    pub chain: Chain,
    /// Its place in the table, if it is one pass from there.
    pub pass: Option<usize>,
}

/// A step that was taken.
pub struct Taken {
    pub step: Step,
    pub effect: Effect,
    /// How much of what it showed was new.
    pub merit: f32,
    /// Its share of the functions and blocks that had never run.
    pub new_code: usize,
    pub changes: Vec<FunctionChange>,
}

/// A step's share of a run.
#[derive(Clone, Copy)]
struct Share {
    new_code: usize,
    seconds: f32,
}

/// The chain of all of `steps`, which have nested spellings.
pub fn in_a_row(steps: &[Step]) -> Option<Chain> {
    let (first, rest) = steps.split_first()?;
    rest.iter().try_fold(first.chain.clone(), |chain, step| chain.then(&step.chain))
}

impl Worker<'_> {
    /// The user's pipeline, or else `wanted`, or else a promising pass that is not among `tried`.
    pub(super) fn choose_step(
        &mut self,
        input: &Verified,
        purpose: Purpose,
        wanted: Option<usize>,
        tried: &[usize],
    ) -> Result<Option<Step>> {
        let passes = &self.campaign.passes;
        if let Some(chain) = &passes.fixed {
            return Ok(Some(Step { chain: chain.clone(), pass: None }));
        }
        let Some(pass) = wanted.or_else(|| passes.choose(input, purpose, tried, &mut self.rng)) else {
            return Ok(None);
        };
        self.meet(pass)?;
        Ok(passes.draw(pass, input, purpose, &mut self.rng).map(|chain| Step { chain, pass: Some(pass) }))
    }

    /// Runs a pass on an empty module, unless its placement is known. If it crashes there, it is left alone.
    pub(super) fn meet(&mut self, pass: usize) -> Result<()> {
        const EMPTY: &str = "module {\n}\n";
        let Campaign { passes, target, .. } = self.campaign;
        let entry = &passes.entries[pass];
        if entry.placement.get().is_some() {
            return Ok(());
        }
        let command = target.command(&entry.on_top_module());
        let mut dumping = command.clone();
        if target.catalog().has_flag("dump-pass-pipeline") {
            dumping.stages[0].arguments.push("--dump-pass-pipeline".into());
        }
        let outcome = self.run_tool(Phase::Passes, &dumping, EMPTY)?.outcome;
        let failure = outcome.verdict.signature().filter(|signature| Oracle::of(signature.kind).is_some());
        entry.placement.get_or_init(|| {
            failure.map_or_else(|| Placement::read(&entry.info, &outcome), |_| Placement::Nowhere)
        });
        let suspect =
            failure.map(|failure| Suspect::new(EMPTY, command, failure, vec![entry.info.name.clone()]));
        suspect.map_or(Ok(()), |suspect| self.investigator.report(suspect))
    }

    /// Takes each step from `input`, in as few runs as the tool allows.
    pub(super) fn take_steps(&mut self, steps: Vec<Step>, input: &Verified) -> Result<Vec<Taken>> {
        let Campaign { target, passes, counters, .. } = self.campaign;
        let (nested, mut alone): (Vec<_>, Vec<_>) =
            steps.into_iter().partition(|step| step.chain.nested().is_some());
        let (idle, busy): (Vec<_>, Vec<_>) =
            nested.into_iter().partition(|step| step.pass.is_some_and(|pass| passes.is_mostly_idle(pass)));
        // Each part costs a new context, which is more than most passes do.
        let mut groups: Vec<Vec<Step>> = idle.chunks(IDLE_TOGETHER).map(<[Step]>::to_vec).collect();
        groups.extend(busy.into_iter().map(|step| vec![step]));
        let mut taken = Vec::new();
        while groups.len() > 1 {
            let chains: Vec<_> = groups.iter().filter_map(|group| in_a_row(group)).collect();
            let Some((command, text)) = target.batch(&chains.iter().collect::<Vec<_>>(), &input.text) else {
                break;
            };
            let run = self.run_tool(Phase::Passes, &command, &text)?;
            let parts = batch::parts(&run.outcome, command.stages[0].name(), groups.len());
            // Which part reached a function is not known, but mostly it is one that did something.
            let is_idle = |part: &Part| !matches!(part, Part::Printed(text) if **text != *input.text);
            let busy = parts.iter().filter(|part| !is_idle(part)).count();
            let seconds = run.outcome.elapsed().as_secs_f32() / parts.len() as f32;
            for (group, part) in std::mem::take(&mut groups).into_iter().zip(parts) {
                let new_code = match busy {
                    0 => run.new_code.div_ceil(BATCH),
                    _ if is_idle(&part) => 0,
                    _ => run.new_code.div_ceil(busy),
                };
                let share = Share { new_code, seconds: seconds / group.len() as f32 };
                let printed = match part {
                    Part::Printed(text) if group.len() == 1 || *text == *input.text => Ok(text.as_bytes()),
                    Part::Failed(signature) if group.len() == 1 => Err(signature),
                    Part::Lost => {
                        counters.pass_runs.add(group.iter().map(|step| step.chain.len() as u64).sum());
                        continue;
                    }
                    Part::NotRun => {
                        groups.push(group);
                        continue;
                    }
                    Part::Unclear if group.len() == 1 => {
                        alone.extend(group);
                        continue;
                    }
                    _ => {
                        groups.extend(group.into_iter().map(|step| vec![step]));
                        continue;
                    }
                };
                for step in group {
                    taken.push(self.judge(step, input, printed.clone(), share)?);
                }
            }
        }
        for step in groups.into_iter().flatten().chain(alone) {
            taken.push(self.take_step(step, input)?);
        }
        Ok(taken)
    }

    pub(super) fn take_step(&mut self, step: Step, input: &Verified) -> Result<Taken> {
        let (command, text) = self.campaign.target.quick(&step.chain, &input.text, Verification::On);
        let run = self.run_tool(Phase::Passes, &command, &text)?;
        let share = Share { new_code: run.new_code, seconds: run.outcome.elapsed().as_secs_f32() };
        match run.outcome.verdict {
            Verdict::Pass => self.judge(step, input, Ok(&run.outcome.stdout), share),
            Verdict::Fail(signature) => self.judge(step, input, Err(signature), share),
        }
    }

    /// Reports what failed, keeps what is new, and learns from it.
    fn judge(
        &mut self,
        step: Step,
        input: &Verified,
        printed: std::result::Result<&[u8], Signature>,
        share: Share,
    ) -> Result<Taken> {
        let Campaign { passes, counters, .. } = self.campaign;
        counters.pass_runs.add(step.chain.len() as u64);
        let effect = match printed {
            Err(signature) => self.judge_failure(&step.chain, input, signature)?,
            Ok(text) if text == input.text.as_bytes() => Effect::Unchanged,
            Ok(text) if step.pass.is_some_and(|pass| self.is_shared(pass, input, text)) => Effect::Shared,
            Ok(text) => Verified::parse(text).map_or(Effect::Rejected, |after| {
                Effect::Changed(Verified { is_real: input.is_real, ..after })
            }),
        };
        let name = step.pass.map(|pass| passes.entries[pass].info.name.as_str());
        let merit = match &effect {
            Effect::Changed(after) => {
                // A fixed pipeline's output is not what it takes as input.
                if passes.fixed.is_none() {
                    self.keep(after, None, self.merit(0, after.features()))?;
                }
                let rewritten = input.counts.keys().filter(|operation| input.loses(operation, after));
                let features = rewritten.map(|operation| feature_under(name.unwrap_or_default(), operation));
                self.merit(share.new_code, features.filter(|_| step.pass.is_some() || passes.fixed.is_some()))
            }
            Effect::Unchanged | Effect::Shared | Effect::Rejected => {
                self.merit(share.new_code, [].into_iter())
            }
            // Its mutations would mostly fail in the same way.
            Effect::Failed => 0.0,
        };
        self.keep(input, name, merit)?;
        if let Some(pass) = step.pass {
            passes.learn(pass, input, &effect, share.seconds, merit.min(2.0));
        }
        let changes = match &effect {
            Effect::Changed(after) => self.changes(&step, input, after)?,
            _ => Vec::new(),
        };
        Ok(Taken { step, effect, merit, new_code: share.new_code, changes })
    }

    fn is_shared(&mut self, pass: usize, input: &Verified, result: &[u8]) -> bool {
        *self.first_to_give.entry(FxBuildHasher.hash_one((&input.text, result))).or_insert(pass) != pass
    }

    fn judge_failure(&mut self, chain: &Chain, input: &Verified, mut signature: Signature) -> Result<Effect> {
        let Campaign { options, target, .. } = self.campaign;
        let may_be_the_verifier =
            signature.kind == Kind::Diagnostic && !signature.message.starts_with("failed to legalize");
        if may_be_the_verifier && options.asks(Oracle::InvalidIr) {
            let key = (chain.names(), signature.message.chars().take(MESSAGE_START).collect());
            let is_verifiers = match self.is_verifiers.get(&key) {
                Some(&known) => known,
                None => {
                    let (command, text) = target.quick(chain, &input.text, Verification::Off);
                    let unverified = self.run_tool(Phase::Passes, &command, &text)?.outcome;
                    // Some passes print an error and then forget to fail. That is still a rejection.
                    let found = unverified.verdict.passed() && unverified.diagnostic().is_none();
                    if self.is_verifiers.len() > MAX_MESSAGES {
                        self.is_verifiers.clear();
                    }
                    *self.is_verifiers.entry(key).or_insert(found)
                }
            };
            if is_verifiers {
                signature.kind = Kind::InvalidIr;
            }
        }
        if Oracle::of(signature.kind).is_none() {
            return Ok(Effect::Rejected);
        }
        let suspect = Suspect::new(
            &chain.input(&input.text),
            target.command(&chain.written()),
            &signature,
            chain.names(),
        );
        self.investigator.report(Suspect { is_real: input.is_real, ..suspect })?;
        Ok(Effect::Failed)
    }
}
