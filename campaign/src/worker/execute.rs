//! A round for what the interpreter cannot show, such as bugs below MLIR: one program with defined behaviour,
//! which the JIT must run alike after each pass of a walk. The first pass after which it does not is to blame.

use std::collections::HashMap;

use arbitrary::Unstructured;
use harness::{Case, Kind, Signature, Tolerance};
use ir::Pass;

use super::Worker;
use super::step::{BATCH, Step, Taken};
use crate::campaign::Campaign;
use crate::chain::Chain;
use crate::execution::{Executed, Execution};
use crate::passes::{Effect, FOLDING, Purpose};
use crate::suspect::Suspect;
use crate::target::Verification;
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Oracle, Result};

const BATCHES: usize = 2;
const MAX_WALK_BYTES: usize = 48 << 10;

/// What a round knows of its program.
struct Round<'a> {
    execution: &'a Execution,
    expected: Vec<u8>,
    /// What came of each lowered program.
    ran: HashMap<Vec<u8>, Executed>,
    /// The results of passes that were run. Many passes do no more than the same folding.
    compared: Vec<std::sync::Arc<str>>,
    /// The ways in which it has gone wrong. Passes that share a fault share its outcome.
    wrong: Vec<Executed>,
}

impl Worker<'_> {
    pub(super) fn execute(&mut self, execution: &Execution, data: &mut Unstructured) -> Result<()> {
        let Campaign { generator, passes, timers, .. } = self.campaign;
        let is_on_tensors = execution.from_tosa.is_some() && generator.writes_tensors() && self.chance(0.3);
        let program = timers.time(Phase::Generate, || match is_on_tensors {
            true => generator.executable_on_tensors(data),
            false => generator.executable(data),
        });
        let Some((mut input, _)) = self.admit(&program)? else { return Ok(()) };
        let Some(mut round) = self.start_round(execution, &input)? else { return Ok(()) };

        let from_tosa = execution.from_tosa.as_ref().filter(|_| input.has_dialect("tosa"));
        let route = from_tosa.or_else(|| self.rng.choice(&execution.routes));
        if let Some(route) = route.filter(|route| passes.allows(route) && self.chance(0.3)) {
            let taken = self.take_step(Step { chain: route.clone(), pass: None }, &input)?;
            input = self.compare(&mut round, &input, taken)?.unwrap_or(input);
        }
        let mut tried = Vec::new();
        let (batches, size) = if passes.fixed.is_some() { (1, 1) } else { (BATCHES, BATCH) };
        for _ in 0..batches {
            let (mut steps, mut sound) = (Vec::new(), Vec::new());
            for _ in 0..size {
                let step = self.choose_step(&input, Purpose::Preserve, None, &tried)?;
                tried.extend(step.as_ref().and_then(|step| step.pass));
                steps.extend(step);
            }
            for taken in self.take_steps(steps, &input)? {
                sound.extend(self.compare(&mut round, &input, taken)?);
            }
            if self.chance(0.8) {
                input = self.rng.choice(sound).unwrap_or(input);
            }
        }
        Ok(())
    }

    /// Runs one program as it is, and after `chain`.
    pub(super) fn repeat_execution(
        &mut self,
        execution: &Execution,
        chain: Option<Chain>,
        input: &Verified,
    ) -> Result<()> {
        let Some((mut round, chain)) = self.start_round(execution, input)?.zip(chain) else { return Ok(()) };
        let taken = self.take_step(Step { chain, pass: None }, input)?;
        self.compare(&mut round, input, taken).map(drop)
    }

    /// `None` if the program does not run as it is.
    fn start_round<'e>(&mut self, execution: &'e Execution, input: &Verified) -> Result<Option<Round<'e>>> {
        let (expected, ran, compared, wrong) = Default::default();
        let mut round = Round { execution, expected, ran, compared, wrong };
        let Some(Executed::Printed(expected)) = self.run_program(&mut round, input)? else { return Ok(None) };
        Ok(Some(Round { expected, ..round }))
    }

    /// Runs the result of a step, and gives it back if the walk can go on from it.
    fn compare(&mut self, round: &mut Round, input: &Verified, taken: Taken) -> Result<Option<Verified>> {
        let Campaign { passes, counters, .. } = self.campaign;
        let Taken { step, effect: Effect::Changed(after), changes, .. } = taken else { return Ok(None) };
        if round.compared.contains(&after.text) || changes.iter().any(|change| change.differs) {
            return Ok(None);
        }
        round.compared.push(after.text.clone());
        let Some(found) = self.run_program(round, &after)? else {
            step.pass.into_iter().for_each(|pass| passes.learn(pass, input, &Effect::Rejected, 0.1, 0.0));
            return Ok(None);
        };
        counters.compared.next();
        if matches!(&found, Executed::Printed(output) if Tolerance::default().agrees(output, &round.expected))
        {
            return Ok(
                Some(after).filter(|after| after.text.len() <= MAX_WALK_BYTES && can_be_guarded(after))
            );
        }
        if !round.wrong.contains(&found) {
            self.report_wrong_result(round, input, step.chain, &found)?;
            round.wrong.push(found);
        }
        Ok(None)
    }

    fn report_wrong_result(
        &mut self,
        round: &mut Round,
        input: &Verified,
        mut chain: Chain,
        wrong: &Executed,
    ) -> Result<()> {
        let Campaign { target, passes, known, .. } = self.campaign;
        // Passes share folders and analyses, so one fault would be a finding in each.
        let folding = passes.index_of(FOLDING).map(|_| Chain::on_top_module(vec![Pass::named(FOLDING)]));
        for usual in folding.into_iter().chain(known.miscompiling_passes(&input.text, target, passes)) {
            if usual.names() == chain.names() {
                break;
            }
            if self.run_after(round, &usual, input)?.as_ref() == Some(wrong) {
                chain = usual;
                break;
            }
        }
        let command = |first: Option<&Chain>| round.execution.command(target, first, input);
        let reference = Some(command(chain.eraser().as_ref()));
        let case = Case { reference, ..Case::new(&*chain.input(&input.text), command(Some(&chain))) };
        self.investigator.report(Suspect::of_wrong_result(case, chain.names()))
    }

    /// What comes of the program after `chain`, if that changes it.
    fn run_after(&mut self, round: &mut Round, chain: &Chain, input: &Verified) -> Result<Option<Executed>> {
        let (command, text) = self.campaign.target.quick(chain, &input.text, Verification::On);
        let after = Verified::parse(&self.run_tool(Phase::Passes, &command, &text)?.outcome.stdout);
        after
            .filter(|after| after.text != input.text)
            .map_or(Ok(None), |after| self.run_program(round, &after))
    }

    /// What the program prints, or how it dies. `None` if it cannot be compiled.
    fn run_program(&mut self, round: &mut Round, input: &Verified) -> Result<Option<Executed>> {
        let (Campaign { target, counters, timers, .. }, execution) = (self.campaign, round.execution);
        let known = round.ran.len();
        let executed =
            timers.time(Phase::Execute, || execution.run(input, &mut round.ran, target, &self.harness))?;
        counters.runs.add(1 + (round.ran.len() - known) as u64);
        // What the lowering reached is not to the credit of the next pass.
        self.take_new_code();
        match &executed {
            Executed::LoweringFailed(signature) => {
                let lowering = execution.lowering(input);
                let command = target.command(&lowering.written());
                self.investigator.report(Suspect::new(&input.text, command, signature, lowering.names()))?;
            }
            Executed::RunnerFailed(signature) if is_in_the_compiler(signature) => {
                let suspect =
                    Suspect::new(&input.text, execution.command(target, None, input), signature, Vec::new());
                self.investigator.report(Suspect { oracle: Some(Oracle::WrongResult), ..suspect })?;
            }
            Executed::RunnerFailed(signature) if !signature.kind.is_death() => {}
            Executed::RunnerFailed(_) | Executed::Printed(_) => return Ok(Some(executed)),
        }
        Ok(None)
    }
}

/// The reducer's checks for undefined behaviour know memrefs, and nothing of pointers and descriptors.
fn can_be_guarded(program: &Verified) -> bool {
    !program.has_dialect("llvm") && !program.has(ir::lowering::CAST)
}

/// A death in the program itself is a failure only beside a reference that runs: any deletion that adds a bad
/// access would keep it.
fn is_in_the_compiler(signature: &Signature) -> bool {
    let is_llvms =
        |frame: &harness::Frame| frame.function.as_ref().is_some_and(|name| name.contains("llvm::"));
    match signature.kind {
        Kind::Assertion | Kind::Unreachable | Kind::LlvmError => true,
        Kind::Signal => signature.frames.iter().take(6).any(is_llvms),
        _ => false,
    }
}
