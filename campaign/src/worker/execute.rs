//! A round that looks for wrong results: one program with defined behaviour, which must print the
//! same after each pass of a walk. The first pass after which it does not is the one to blame.

use arbitrary::Unstructured;
use generator::Generator;
use harness::{Command, INPUT, Join, Kind, Signature, Stage};
use ir::{Pass, Pipeline};
use reducer::Tolerance;

use super::Worker;
use crate::campaign::Campaign;
use crate::findings::{FOLDING, Suspect};
use crate::passes::{Chain, Effect, Purpose};
use crate::subject::Subject;
use crate::target::{Target, Verification};
use crate::{Oracle, Result};

const STEPS: usize = 24;
const MAX_WALK_BYTES: usize = 48 << 10;

/// How programs are lowered and run.
pub struct Execution {
    lowering: Chain,
    /// Reads its stdin.
    runner: Stage,
}

impl Execution {
    pub fn new(target: &Target, generator: &Generator) -> Option<Self> {
        let lowering = generator.lowering();
        let runner =
            probe::run_command(&target.opt, lowering).filter(|_| generator.can_execute())?.stages.pop()?;
        let flags = lowering.flags().iter().filter_map(|flag| Pass::from_flag(flag)).collect();
        Some(Self {
            lowering: Chain::of_both(flags, Pipeline::parse(&lowering.pipeline()).ok()?.passes),
            runner,
        })
    }

    /// Runs `first` and the lowering, and then the program.
    fn command(&self, target: &Target, first: Option<&Chain>) -> Option<Command> {
        let chain = first.map_or(Some(self.lowering.clone()), |first| first.then(&self.lowering))?;
        let mut command = target.command(&chain.written());
        command.stages.push(self.runner.clone());
        Some(command)
    }

    fn runner_on_file(&self) -> Command {
        let mut runner = Stage { join: Join::Then, ..self.runner.clone() };
        runner.arguments.push(INPUT.into());
        runner.into()
    }
}

impl Worker<'_> {
    pub(super) fn execute(&mut self, execution: &Execution, data: &mut Unstructured) -> Result<()> {
        let Campaign { generator, passes, counters, .. } = self.campaign;
        let Some((mut subject, _)) = self.admit(&generator.executable(data))? else { return Ok(()) };
        let Some(expected) = self.output_of(execution, &subject)? else { return Ok(()) };
        let (mut tried, mut compared) = (Vec::new(), Vec::new());
        for _ in 0..if passes.fixed.is_some() { 1 } else { STEPS } {
            let Some(step) = self.choose_step(&subject, Purpose::Preserve, None, &tried)? else { continue };
            tried.extend(step.pass);
            let (Effect::Changed(after), _) = self.take_step(&step, &subject)? else { continue };
            // Many passes do no more than the same folding.
            if compared.contains(&after.text) {
                continue;
            }
            compared.push(after.text.clone());
            let Some(output) = self.output_of(execution, &after)? else {
                step.pass
                    .into_iter()
                    .for_each(|pass| passes.learn(pass, &subject, &Effect::Rejected, 0.1, 0.0));
                continue;
            };
            counters.compared.next();
            if Tolerance::default().agrees(&output, &expected) {
                if after.text.len() <= MAX_WALK_BYTES && can_be_guarded(&after) && self.chance(0.3) {
                    subject = after;
                }
            } else {
                self.report_wrong_result(execution, &subject, step.chain, &output)?;
            }
        }
        Ok(())
    }

    fn report_wrong_result(
        &mut self,
        execution: &Execution,
        subject: &Subject,
        mut chain: Chain,
        wrong: &[u8],
    ) -> Result<()> {
        let Campaign { target, passes, findings, .. } = self.campaign;
        // Passes share folders and analyses, so one fault would be a finding in each.
        let folding = passes.index_of(FOLDING).map(|_| Chain::of_flags(vec![Pass::named(FOLDING)]));
        for usual in folding.into_iter().chain(findings.miscompiling_passes(target, passes)) {
            if usual.names() == chain.names() {
                break;
            }
            if self.output_after(execution, &usual, subject)?.as_deref() == Some(wrong) {
                chain = usual;
                break;
            }
        }
        let Some(command) = execution.command(target, Some(&chain)) else { return Ok(()) };
        let signature = Signature::new(Kind::WrongResult, command.stages[0].name(), "");
        let mut suspect = Suspect::new(&subject.text, command, &signature, chain.names());
        suspect.case.reference = execution.command(target, None);
        self.investigator.report(suspect)
    }

    /// What the program prints after `chain`, if that changes it.
    fn output_after(
        &mut self,
        execution: &Execution,
        chain: &Chain,
        subject: &Subject,
    ) -> Result<Option<Vec<u8>>> {
        let (command, input) = self.campaign.target.quick(chain, &subject.text, Verification::On);
        let after = Subject::parse(&self.run_tool(&command, &input)?.outcome.stdout);
        after
            .filter(|after| after.text != subject.text)
            .map_or(Ok(None), |after| self.output_of(execution, &after))
    }

    /// What the program prints. `None` if it cannot be lowered or does not run to its end.
    fn output_of(&mut self, execution: &Execution, subject: &Subject) -> Result<Option<Vec<u8>>> {
        let target = &self.campaign.target;
        let (command, input) = target.quick(&execution.lowering, &subject.text, Verification::On);
        let lowered = self.run_tool(&command, &input)?.outcome;
        if let Some(signature) = lowered.verdict.signature() {
            let (command, names) =
                (target.command(&execution.lowering.written()), execution.lowering.names());
            self.investigator.report(Suspect::new(&subject.text, command, signature, names))?;
            return Ok(None);
        }
        let outcome =
            self.run_tool(&execution.runner_on_file(), &String::from_utf8_lossy(&lowered.stdout))?.outcome;
        let Some(signature) = outcome.verdict.signature() else { return Ok(Some(outcome.stdout)) };
        if let Some(command) = execution.command(target, None).filter(|_| is_in_the_compiler(signature)) {
            let suspect = Suspect::new(&subject.text, command, signature, Vec::new());
            self.investigator.report(Suspect { oracle: Some(Oracle::WrongResult), ..suspect })?;
        }
        Ok(None)
    }
}

/// The reducer's checks for undefined behaviour know memrefs, and nothing of pointers and descriptors.
fn can_be_guarded(program: &Subject) -> bool {
    let is_low = |name: &str| name.starts_with("llvm.") || name.ends_with("unrealized_conversion_cast");
    !program.counts.keys().any(|name| is_low(name))
}

/// A death in the program itself cannot be reduced: any deletion that adds a bad access would keep it.
fn is_in_the_compiler(signature: &Signature) -> bool {
    let is_llvms =
        |frame: &harness::Frame| frame.function.as_ref().is_some_and(|name| name.contains("llvm::"));
    match signature.kind {
        Kind::Assertion | Kind::Unreachable | Kind::LlvmError => true,
        Kind::Signal => signature.frames.iter().take(6).any(is_llvms),
        _ => false,
    }
}
