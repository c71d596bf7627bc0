//! What can be learned about a driver such as `iree-compile`, which cannot be stepped through.

use harness::{Compiler, Outcome, Tool};
use ir::{Dump, Moment};

use super::Explainer;
use crate::Result;
use crate::outcome::fails_alike;

impl Explainer<'_> {
    /// How the `*-opt` tools that go with a driver that failed turn the module down, if they all do.
    pub(super) fn verify_with_reader(&self, chosen: Option<&Tool>) -> Result<Option<Outcome>> {
        if self.outcome.verdict.passed() {
            return Ok(None);
        }
        let mut first = None;
        for reader in Compiler::possible_readers(&self.case.command, chosen, self.harness)? {
            let outcome = self.harness.run(&reader.into(), &self.case.module)?;
            if outcome.verdict.passed() || fails_alike(&outcome, &self.outcome) {
                return Ok(Some(outcome).filter(|outcome| !outcome.verdict.passed()));
            }
            first.get_or_insert(outcome);
        }
        Ok(first)
    }

    /// The pass after which the driver dumps its IR when told to do so on a failure.
    pub(super) fn ask_driver_for_failing_pass(&self) -> Result<Option<String>> {
        const FLAG: &str = "--mlir-print-ir-after-failure";
        let mut command = self.case.command.clone();
        let stage = &mut command.stages[self.last_stage()];
        let catalog = self.compilers.catalog(stage);
        match (catalog.has_flag(&FLAG[2..]), catalog.has_flag("mmlir")) {
            (true, _) => stage.arguments.push(FLAG.into()),
            (_, true) => stage.arguments.extend(["-mmlir", FLAG].map(String::from)),
            _ => return Ok(None),
        }
        let said = self.harness.run(&command, &self.case.module)?.stderr();
        let failed = Dump::all_in(&said).find(|dump| dump.moment == Moment::AfterFailure);
        Ok(failed.map(|dump| dump.pass.map_or_else(|| dump.class.to_owned(), |pass| pass.name)))
    }
}
