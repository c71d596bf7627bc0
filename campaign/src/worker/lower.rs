//! A round that makes seeds in a downstream tool's own dialects: its pipelines lower a plain function, and
//! each state on the way is kept.

use std::sync::Arc;

use arbitrary::Unstructured;
use harness::GENERIC_FORM;
use ir::{Dump, Pass, Pipeline};

use super::Worker;
use super::step::{BATCH, Step};
use crate::Result;
use crate::campaign::Campaign;
use crate::examples::with_dumps;
use crate::pass_inputs::PassInput;
use crate::passes::{Effect, Purpose};
use crate::timers::Phase;
use crate::verified::Verified;

/// How many pipelines a round tries, each on what those before it left.
const PIPELINES: usize = 3;
/// States of one pipeline are much alike, so some are kept although they show nothing new.
const USUAL_MERIT: f32 = 0.3;

impl Worker<'_> {
    pub(super) fn lower(&mut self, data: &mut Unstructured) -> Result<()> {
        let Campaign { generator, passes, own_dialects, .. } = self.campaign;
        let Some((mut input, _)) = self.admit(&generator.formula(data))? else { return Ok(()) };
        self.look_for_markers(&input)?;
        if let Some(chain) = own_dialects.marker(&mut self.rng)
            && let Effect::Changed(marked) = self.take_step(Step { chain, pass: None }, &input)?.effect
        {
            input = marked;
        }
        let pipelines: Vec<_> = passes.own().filter(|&at| passes.entries[at].info.is_pipeline).collect();
        for _ in 0..PIPELINES {
            let Some(&pipeline) = self.rng.choice(&pipelines) else { break };
            input = self.keep_states(pipeline, &input)?.unwrap_or(input);
        }
        Ok(())
    }

    /// Runs the next few of the tool's passes, until each has had two turns.
    fn look_for_markers(&mut self, input: &Verified) -> Result<()> {
        let Campaign { passes, own_dialects, .. } = self.campaign;
        let own: Vec<_> = passes.own().collect();
        let mut steps = Vec::new();
        for turn in (0..BATCH).map(|_| own_dialects.turn.next() as usize).filter(|&turn| turn < 2 * own.len())
        {
            steps.extend(self.choose_step(input, Purpose::Explore, Some(own[turn % own.len()]), &[])?);
        }
        for taken in self.take_steps(steps, input)? {
            if let Effect::Changed(after) = &taken.effect {
                own_dialects.learn(&taken.step.chain, after);
            }
        }
        Ok(())
    }

    /// Gives the pipeline's result. One that fails has mostly come some way.
    fn keep_states(&mut self, pipeline: usize, input: &Verified) -> Result<Option<Verified>> {
        let Campaign { target, passes, own_dialects, .. } = self.campaign;
        let passes = vec![Pass::named(&passes.entries[pipeline].info.name)];
        let mut stage = with_dumps(&target.opt.running(&Pipeline { passes }), target.catalog());
        stage.arguments.push(GENERIC_FORM.into());
        let outcome = self.run_tool(Phase::Passes, &stage.into(), &input.text)?.outcome;
        let mut before = Some(input.text.clone());
        for dump in Dump::all_in(&outcome.stderr()) {
            let state = Verified::parse(dump.module.as_bytes());
            if let (Some(pass), Some(module)) = (dump.pass, before) {
                self.keep_input(pass, module);
            }
            before = state.as_ref().map(|state| state.text.clone());
            if let Some(state) = state.filter(|state| own_dialects.are_in(state)) {
                let extra = if self.chance(0.1) { USUAL_MERIT } else { 0.0 };
                self.keep(&state, None, self.merit(0, state.features()) + extra)?;
            }
        }
        Ok(Verified::parse(&outcome.stdout)
            .filter(|after| outcome.verdict.passed() && own_dialects.are_in(after)))
    }

    fn keep_input(&mut self, mut pass: Pass, module: Arc<str>) {
        let Campaign { passes, pass_inputs, .. } = self.campaign;
        if let Some(index) = passes.index_of(&pass.name).filter(|&at| passes.entries[at].is_own) {
            pass.drop_empty_options();
            pass_inputs.add(index, PassInput { module, options: pass.options }, &mut self.rng);
        }
    }
}
