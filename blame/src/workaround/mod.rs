//! A command that avoids the failure, and gives up as little as it can. `blame` and `explain` both ask here.

mod change;

use std::time::Duration;

use harness::{Case, Command, Kind, PassInfo, Signature};
use ir::Pass;
use judge::Answer;
use pipeline::Purpose;

use crate::{Blame, Error, FailingCase, Result};
use change::{CLEANUPS, Change, MOVES};

/// Each try that hangs costs a time limit. After this many the pass is dropped.
const MOST_HANGS: usize = 2;

/// A command that was run and did its job, and for a wrong result put out what the reference does.
#[derive(Clone, Debug)]
pub struct Workaround {
    /// The whole command.
    pub command: Command,
    /// How it differs from the one that fails, in a few words.
    pub change: String,
}

impl Workaround {
    /// The command as a line for a shell, on the file `input`.
    pub fn line_for(&self, input: &str) -> String {
        self.command.line_with_scratch(input, "workaround.tmp")
    }
}

/// What the search for a workaround came to.
#[derive(Clone, Debug, Default)]
pub struct WorkaroundSearch {
    /// The least drastic that works.
    pub workaround: Option<Workaround>,
    /// How the command fails once the pass is dropped, if it does so in another way.
    pub obstacle: Option<Signature>,
    hangs: usize,
}

/// A pass of a command: the index of its stage, and its own there.
type Place = (usize, usize);

impl FailingCase<'_> {
    /// A workaround for `original`, the case that this one was reduced from, or else for this one.
    /// The search for a missing pass may take `time`.
    pub fn workaround(
        &self,
        blame: &Blame,
        original: Option<&Case>,
        time: Duration,
    ) -> Result<WorkaroundSearch> {
        let mut search = WorkaroundSearch::default();
        search.workaround = self.first_that_works(blame, original, time, &mut search)?;
        Ok(search)
    }

    fn first_that_works(
        &self,
        blame: &Blame,
        original: Option<&Case>,
        time: Duration,
        so_far: &mut WorkaroundSearch,
    ) -> Result<Option<Workaround>> {
        let Some(failing) = &self.failing else { return Ok(None) };
        let own = (failing.stage, failing.index);
        let whole = original.map(|original| self.widened(original, &failing.pass.name)).transpose()?;
        let target = whole.as_ref().unwrap_or(self);
        let (pass, places) = match &target.failing {
            Some(failing) => (failing.pass.clone(), vec![(failing.stage, failing.index)]),
            None => (failing.pass.clone(), target.places_of(&failing.pass.name)),
        };
        let (purpose, own_purpose) =
            (Purpose::of(&target.case, self.harness), Purpose::of(&self.case, self.harness));
        let all = target.places_of(&pass.name);
        let Some(&(stage, _)) = places.first() else { return Ok(None) };
        let info = target.compilers.catalog(&target.case.command.stages[stage]).pass(&pass.name);
        for change in self.changes(&pass, info, blame) {
            let is_worth_trying = match (&change, whole.is_some()) {
                (Change::Drop, _) => true,
                (Change::Repair, _) => match target.by_repair(time)? {
                    None => false,
                    repaired => return Ok(repaired),
                },
                _ if so_far.hangs >= MOST_HANGS => false,
                // What is left of a reduced crash is mostly dead code, which a cleanup just erases.
                (Change::RunFirst(_), false) => self.kind() == Kind::WrongResult,
                (Change::Move(_), true) => !self.kind().is_endless(),
                // What does not help the small case is not worth a run of the large one.
                (Change::Set(_) | Change::RunFirst(_), true) if pass.name == failing.pass.name => {
                    self.attempt(&change, &[own], &own_purpose, so_far)?.is_some()
                }
                _ => true,
            };
            // A pass that runs again later may meet the same fault there.
            let tries = match change {
                _ if !is_worth_trying => continue,
                Change::Move(_) => vec![&places[..1]],
                _ if all == places => vec![&all[..]],
                _ => vec![&places[..], &all[..]],
            };
            for places in tries {
                if let Some(workaround) = target.attempt(&change, places, &purpose, so_far)? {
                    return Ok(Some(workaround));
                }
            }
        }
        // A reduced command may have lost passes that the program needs once it is not miscompiled.
        let has_pass = |stage| target.compilers.pipeline(stage).passes.iter().any(|it| it.name == pass.name);
        let reference = target.case.reference.as_ref().filter(|it| !it.stages.iter().any(has_pass));
        let change = format!("drop {}, and lower as the reference does", pass.name);
        Ok(reference.map(|reference| Workaround { command: reference.clone(), change }))
    }

    /// The changed command, if it works.
    fn attempt(
        &self,
        change: &Change,
        places: &[Place],
        purpose: &Purpose,
        so_far: &mut WorkaroundSearch,
    ) -> Result<Option<Workaround>> {
        let Some(workaround) = self.apply(change, places) else { return Ok(None) };
        let answer = self.run(&workaround.command, &self.case.module)?;
        so_far.hangs += usize::from(self.kind().is_endless() && answer == Answer::Same);
        if let (Change::Drop, Answer::Another(failure)) = (change, &answer) {
            so_far.obstacle = Some(failure.clone());
        }
        if answer != Answer::Absent || !purpose.is_served_by(&workaround.command)? {
            return Ok(None);
        }
        // To move a pass to where it has nothing to do is to drop it, and is better said so.
        if let (Change::Move(distance), &[(stage, index)]) = (change, places) {
            let index = index.saturating_add_signed(*distance);
            let state =
                |index| self.state_after(&self.cut(&workaround.command, stage, index), &self.case.module);
            if state(index)? == state(index + 1)? {
                return Ok(None);
            }
        }
        Ok(Some(workaround))
    }

    /// the same for `original`, at the full limits. Finding where a hang is would take several of those,
    /// so if the command names the `pass`, it is left at that.
    fn widened<'b>(&'b self, original: &'b Case, pass: &str) -> Result<FailingCase<'b>> {
        let unobserved = FailingCase::new(original, self.judge.for_original(original)?);
        if self.kind().is_endless() && !unobserved.places_of(pass).is_empty() {
            return Ok(unobserved);
        }
        let observed =
            FailingCase::reopen(original, self.signature(), self.harness, self.options.cancel.clone())?;
        observed.ok_or_else(|| Error::DoesNotFail("as its reduced form does".into()))
    }

    fn places_of(&self, name: &str) -> Vec<Place> {
        let mut places = Vec::new();
        for (at, stage) in self.case.command.stages.iter().enumerate() {
            let passes = self.compilers.pipeline(stage).passes.into_iter().enumerate();
            places.extend(passes.filter(|(_, pass)| pass.name == name).map(|(index, _)| (at, index)));
        }
        places
    }

    /// The least drastic first.
    fn changes(&self, pass: &Pass, info: Option<&PassInfo>, blame: &Blame) -> Vec<Change> {
        let mut changes = change::of_options(pass, info, &blame.patterns, self.kind());
        let catalog = self.compilers.catalog(self.stage());
        let cleanups = CLEANUPS.into_iter().filter(|name| *name != pass.name && catalog.pass(name).is_some());
        changes.extend(cleanups.map(Change::RunFirst));
        changes.extend(self.kind().is_crash().then_some(Change::Repair));
        changes.extend(MOVES.map(Change::Move).into_iter().chain([Change::Drop]));
        changes
    }

    /// A pass often crashes for want of another before it.
    fn by_repair(&self, time: Duration) -> Result<Option<Workaround>> {
        let fix = pipeline::Explainer::new(self.harness, self.given, None)?.repair(time)?;
        Ok(fix.map(|fix| Workaround { change: fix.summary(), command: fix.command }))
    }

    /// `None` if a pass cannot move that far.
    fn apply(&self, change: &Change, places: &[Place]) -> Option<Workaround> {
        let mut command = self.case.command.clone();
        let mut description = None;
        for &(stage, index) in places.iter().rev() {
            self.compilers.edit_pipeline(&mut command.stages[stage], |pipeline| {
                description = change.apply(&mut pipeline.passes, index);
            });
        }
        let wherever = if places.len() > 1 { ", wherever it runs" } else { "" };
        Some(Workaround { command, change: description? + wherever })
    }
}
