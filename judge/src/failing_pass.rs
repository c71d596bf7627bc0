//! The pass with which the failure comes.

use harness::{Command, FailingPass, Seen};
use pipeline::CostProfile;

use crate::error::Result;
use crate::rules::Purpose;
use crate::{Answer, Candidate, Judge};

impl Judge<'_> {
    /// The pass of `case` after which the failure first shows, or for a bar the one that costs most. `None` if
    /// no pass is to blame. In a search, the command has to end with the stage that fails.
    pub fn failing_pass(&self, case: &Candidate) -> Result<Option<FailingPass>> {
        self.failing_pass_suspecting(case, None)
    }

    /// The same, sooner if it is the pass of that index in the stage that fails.
    pub fn failing_pass_suspecting(
        &self,
        case: &Candidate,
        suspect: Option<usize>,
    ) -> Result<Option<FailingPass>> {
        if let Some(wrong_result) = &self.wrong_result {
            return wrong_result.find_guilty_pass(&self.tools, case);
        }
        if let Some(meaning) = &self.meaning {
            return meaning.guilty_pass(&self.tools, case, &self.options());
        }
        if self.over_bar.is_some() {
            return self.dearest_pass(case);
        }
        let is_searching = self.rules.purpose == Purpose::Search;
        let stopped = self.sighting.as_ref().filter(|_| !is_searching);
        let last = stopped.map_or(case.command.stages.len() - 1, |sighting| sighting.stage);
        let module = case.body.print();
        let shows = |cut: &Command| -> Result<Seen> {
            let answer = match is_searching && !self.failure.is_flaky() {
                // It was seen already, and a hang is slow to show.
                _ if cut.stages == case.command.stages[..=last] => Answer::Same,
                true => {
                    self.answer_for_edit(&case.with_command(cut.clone()), &module, case, &self.tools.cancel)?
                }
                false => self.answer(cut, &module)?,
            };
            // Fewer passes that fail otherwise do so in printing, which the whole command never comes to.
            Ok((answer == Answer::Same).into())
        };
        harness::failing_pass(&case.command, last..last + 1, suspect, &self.tools.compilers, shows)
    }

    fn dearest_pass(&self, case: &Candidate) -> Result<Option<FailingPass>> {
        let (tools, Some(bar)) = (&self.tools, self.failure.bar) else { return Ok(None) };
        let profile = CostProfile::of(tools.harness, &case.to_case(), None, bar, &tools.options())?;
        let is_run_by = |cut: &Command| {
            let mut passes = cut.stages.iter().flat_map(|stage| tools.compilers.pipeline(stage).passes);
            Ok(passes.any(|pass| Some(&pass.name) == profile.choked.as_ref()).into())
        };
        harness::failing_pass(&case.command, 0..case.command.stages.len(), None, &tools.compilers, is_run_by)
    }
}
