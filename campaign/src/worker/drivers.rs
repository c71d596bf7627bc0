//! A round that compiles and runs one model with two of the user's commands, which must agree.

use arbitrary::Unstructured;
use harness::Case;

use super::Worker;
use crate::campaign::Campaign;
use crate::suspect::Suspect;
use crate::timers::Phase;
use crate::verified::Verified;
use crate::{Drivers, Result};

impl Worker<'_> {
    pub(super) fn compare_drivers(&mut self, drivers: &Drivers, data: &mut Unstructured) -> Result<()> {
        let Campaign { generator, timers, .. } = self.campaign;
        let model = timers.time(Phase::Generate, || generator.model(data));
        self.admit(&model)?.map_or(Ok(()), |(input, _)| self.run_drivers(drivers, &input))
    }

    pub(super) fn run_drivers(&mut self, drivers: &Drivers, input: &Verified) -> Result<()> {
        let Campaign { counters, timers, .. } = self.campaign;
        let mut outputs = Vec::new();
        for command in [&drivers.reference, &drivers.command] {
            counters.runs.next();
            let run = || self.harness.run_for_output(command, input.text.as_bytes(), &self.harness.options());
            let (outcome, output) = timers.time(Phase::Execute, run)?;
            if let Some(signature) = outcome.verdict.signature() {
                // A smaller program that dies may do so by a fault of its own, unless the reference runs it.
                let has_died = outcome.stages.len() == command.stages.len() && command.stages.len() > 1;
                if has_died && signature.kind.is_death() && !outputs.is_empty() {
                    break;
                }
                self.note_refusal(command, signature);
                let suspect = Suspect::new(&input.text, command.clone(), signature, Vec::new());
                return if has_died { Ok(()) } else { self.investigator.report(suspect) };
            }
            outputs.push(output);
        }
        counters.compared.next();
        if matches!(&outputs[..], [right, found] if drivers.tolerance.compare(found, right).difference().is_none())
        {
            return Ok(());
        }
        let case = Case {
            reference: Some(drivers.reference.clone()),
            ..Case::new(&*input.text, drivers.command.clone())
        };
        self.investigator.report(Suspect::of_wrong_result(case.with_tolerance(drivers.tolerance), Vec::new()))
    }

    /// Commands that run nothing would look like two that always agree.
    fn note_refusal(&self, command: &harness::Command, signature: &harness::Signature) {
        const SUSPICIOUSLY_MANY: u64 = 16;
        let Campaign { counters, observer, .. } = self.campaign;
        if counters.compared.get() == 0 && counters.valid.get() == SUSPICIOUSLY_MANY {
            observer.notice(&format!(
                "no model has run through both commands yet; they have to run @main with no inputs. `{command}` ends with: {signature}"
            ));
        }
    }
}
