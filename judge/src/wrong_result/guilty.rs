//! Which pass makes the program go wrong.

use harness::{Command, FailingPass, Seen, Tool};
use ir::Module;

use super::WrongResult;
use super::interpreted::can_print;
use super::reference::{plain_lowering, runner_of};
use crate::Answer;
use crate::candidate::Candidate;
use crate::error::{Error, Result};
use crate::tools::Tools;

impl WrongResult {
    pub(crate) fn find_guilty_pass(&self, tools: &Tools, case: &Candidate) -> Result<Option<FailingPass>> {
        let opts = case.command.stages.iter().rposition(|stage| tools.compilers.is_opt(stage));
        let Some(last) = opts else { return Ok(None) };
        let module = case.body.print();
        // Or two threads would each make this run.
        self.run(tools, &self.trusted, &module, self.reference_limits, &tools.cancel)?;
        harness::failing_pass(&case.command, 0..last + 1, None, &tools.compilers, |cut| {
            self.is_wrong_after(tools, cut, &module)
        })
    }

    /// Whether the reference goes wrong too, on what `passes` make of `module`.
    pub fn is_wrong_after(&self, tools: &Tools, passes: &Command, module: &[u8]) -> Result<Seen> {
        let Some(after) = tools.tree_after(passes.clone(), module)? else { return Ok(Seen::Unknown) };
        Ok(self.answer_for_state(tools, after.to_string().as_bytes(), module)?.into())
    }

    /// Whether the reference puts out something else for `state` than for `original`, which passes made it of.
    pub(crate) fn answer_for_state(&self, tools: &Tools, state: &[u8], original: &[u8]) -> Result<Answer> {
        let run =
            |command: &Command, module| self.run(tools, command, module, self.probe_limits(), &tools.cancel);
        let right = run(&self.trusted, original)?;
        let ask =
            |reference: &Command, module| Ok::<_, Error>(self.answer_in(&*run(reference, module)?, &right));
        let (mut answer, known) = (ask(&self.trusted, state)?, self.plain_references.lock().clone());
        // The passes may have brought in a dialect that the reference has no lowering for.
        for reference in &known {
            if answer.is_rejection() {
                answer = ask(reference, state)?;
            }
        }
        if answer.is_rejection()
            && let Some(plain) = self.plain_reference_for(tools, state)?
            && ask(&plain, original)? != Answer::Same
        {
            answer = ask(&plain, state)?;
            self.plain_references.lock().push(plain);
        }
        Ok(if answer == Answer::Same && self.acquits(tools, state, original)? {
            Answer::Absent
        } else {
            answer
        })
    }

    /// Whether the interpreter acquits `state`, on which the reference may have met a bug of its own.
    pub fn acquits(&self, tools: &Tools, state: &[u8], original: &[u8]) -> Result<bool> {
        let module = Module::parse(&*String::from_utf8_lossy(state)).ok();
        let Some((module, runner)) = module.zip(runner_of(&self.trusted)) else { return Ok(false) };
        let right = self.run(tools, &self.trusted, original, self.probe_limits(), &tools.cancel)?;
        Ok(can_print(&module, runner.entry_point().unwrap_or("main"), &right, self.tolerance))
    }

    /// The plain lowering of `module`, with the tools of the trusted reference.
    pub fn plain_reference_for(&self, tools: &Tools, module: &[u8]) -> Result<Option<Command>> {
        let first = &self.trusted.stages[0];
        if !tools.compilers.is_opt(first) {
            return Ok(None);
        }
        match plain_lowering(tools.harness, &Tool::find(&first.program)?, module, None, &self.trusted) {
            Ok(reference) => Ok(Some(reference)),
            Err(Error::Lowering(pipeline::Error::Harness(error)) | Error::Harness(error)) => {
                Err(error.into())
            }
            Err(_) => Ok(None),
        }
    }
}
