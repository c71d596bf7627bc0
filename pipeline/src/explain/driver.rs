//! What can be learned about a driver such as `iree-compile`, which cannot be stepped through.

use harness::{Catalog, Outcome, Tool};

use super::Inquiry;
use crate::Result;

impl Inquiry<'_> {
    /// What the `*-opt` tool beside a driver that failed makes of the module.
    pub(super) fn verify_with_sibling(&self, chosen: Option<&Tool>) -> Result<Option<Outcome>> {
        let tool = chosen.cloned().or_else(|| Tool::find(&self.case.command.stages[0].program).ok()?.opt());
        let tool = tool.filter(|_| !self.outcome.verdict.passed());
        Ok(tool.map(|tool| self.harness.run(&tool.stage([""; 0]).into(), &self.case.module)).transpose()?)
    }

    /// The pass after which the driver dumps its IR when told to do so on a failure.
    pub(super) fn ask_driver_for_failing_pass(&self) -> Result<Option<String>> {
        const FLAG: &str = "--mlir-print-ir-after-failure";
        let mut command = self.case.command.clone();
        let stage = &mut command.stages[self.last_stage()];
        let Some(tool) = Tool::find(&stage.program).ok().filter(|tool| tool.opt().is_some()) else {
            return Ok(None);
        };
        if !Catalog::of(&tool, self.harness)?.has_flag(&FLAG[2..]) {
            return Ok(None);
        }
        stage.arguments.push(FLAG.into());
        let said = self.harness.run(&command, &self.case.module)?.stderr();
        // `IR Dump After Name Failed (name)`, or in newer versions `Failed: name{options}`.
        let mut titles =
            said.lines().filter_map(|line| line.split_once("IR Dump After ")?.1.split_once(" Failed"));
        Ok(titles.next().map(|(class, rest)| {
            let is_in_name = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
            let name = rest.trim_start_matches([' ', '(', ':']).split(|c| !is_in_name(c)).next();
            name.filter(|name| !name.is_empty()).unwrap_or(class).to_owned()
        }))
    }
}
