//! The failure "the command costs more than the bar".

use harness::{Bar, Case, Command, Kind, Limits, Mode, RunOptions, Signature};

use crate::error::{Error, Result, Transcript};
use crate::limits::roomy;
use crate::{Answer, EMPTY_MODULE, Notify, Sighting, Tools};

#[derive(Clone)]
pub struct OverBar {
    bar: Bar,
    /// What edits have to reach, so that the result is over the bar on a quicker day too.
    target: Bar,
    limits: Limits,
}

impl OverBar {
    pub fn establish(tools: &Tools, case: &Case, bar: Bar, notify: Notify) -> Result<(Self, Sighting)> {
        // CPU time moves with what shares the core and its caches; memory hardly does.
        let margin = if let Bar::Memory(_) = bar { 1.1 } else { 1.5 };
        let options = RunOptions { mode: Mode::Plain, ..tools.measuring_options() };
        let run = |module: &[u8]| tools.harness.run_up_to(bar.times(margin), &case.command, module, &options);
        let (whole, empty) = rayon::join(|| run(&case.module), || run(EMPTY_MODULE));
        let ((outcome, cost), (_, fixed)) = (whole?, empty?);
        let share = bar.share(cost);
        if share < 1.0 {
            return Err(Error::UnderTheBar(bar, bar.times(share), Transcript::new(&case.command, &outcome)));
        }
        if bar.share(fixed) >= 1.0 {
            return Err(Error::BarTooLow(bar));
        }
        // Such an input has no room for the whole margin.
        if share < margin {
            notify("the input is only just over the bar, so the result may at times fall under it");
        }
        let target = bar.times(if share < margin { share.midpoint(1.0) } else { margin });
        let usual = tools.options().limits;
        let limits = Limits { time: usual.time.max(roomy(outcome.elapsed())), ..usual };
        Ok((Self { bar, target, limits }, Sighting::in_last_stage(signature(bar, &case.command), &outcome)))
    }

    /// From a plain run.
    pub fn answer(&self, tools: &Tools, command: &Command, module: &[u8]) -> Result<Answer> {
        reaches(
            self.bar,
            tools,
            command,
            module,
            &RunOptions { mode: Mode::Plain, limits: self.limits, ..tools.options() },
        )
    }

    /// An edit is stopped as soon as it reaches the target.
    pub fn answer_for_edit(
        &self,
        tools: &Tools,
        command: &Command,
        module: &[u8],
        options: &RunOptions,
    ) -> Result<Answer> {
        // A forked run lacks the memory of the tool's start-up.
        let mode = if let Bar::Memory(_) = self.bar { Mode::Plain } else { options.mode };
        reaches(
            self.target,
            tools,
            command,
            module,
            &RunOptions { mode, limits: self.limits, ..options.clone() },
        )
    }
}

fn signature(bar: Bar, command: &Command) -> Signature {
    let kind = if let Bar::Memory(_) = bar { Kind::OutOfMemory } else { Kind::Hang };
    Signature::new(kind, command.stages[0].name(), &format!("more than {bar}"))
}

fn reaches(
    bar: Bar,
    tools: &Tools,
    command: &Command,
    module: &[u8],
    options: &RunOptions,
) -> Result<Answer> {
    let (outcome, cost) = tools.harness.run_up_to(bar, command, module, options)?;
    Ok(if bar.share(cost) >= 1.0 { Answer::Same } else { Answer::otherwise(&outcome.verdict) })
}

/// What a plain run shows: that it reaches the bar, or fails before.
pub fn look(bar: Bar, command: &Command, module: &[u8], tools: &Tools) -> Result<Option<Sighting>> {
    let options = RunOptions { mode: Mode::Plain, ..tools.options() };
    let (outcome, cost) = tools.harness.run_up_to(bar, command, module, &options)?;
    let over = (bar.share(cost) >= 1.0).then(|| Sighting::in_last_stage(signature(bar, command), &outcome));
    Ok(over.or_else(|| Sighting::of(&outcome)))
}
