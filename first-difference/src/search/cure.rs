//! The fewest of the compiler's flags without which the model is right.

use harness::{Command, Compiler, Role};
use rayon::prelude::*;

use super::{Examination, Isolated};
use crate::Cure;
use crate::error::{Result, unless_cancelled};

/// Each costs a compile of the whole model.
const MAX_WHOLE_RUNS: usize = 3;
/// With more flags, pairs are not tried.
const MAX_FLAGS_IN_PAIRS: usize = 10;

type Flag = Vec<String>;

impl Examination<'_> {
    /// For what [`Examination::first_difference`] blamed. Against a reference of the user's there is none: the flags
    /// are what the user is comparing.
    pub fn cure(&self) -> Result<Option<Cure>> {
        let Some(culprit) = self.culprit.as_ref().filter(|_| self.reference.is_framework()) else {
            return Ok(None);
        };
        Ok(unless_cancelled(self.cure_of(culprit))?.flatten())
    }

    /// Sets of flags are tried on `culprit` alone, the smallest first, and those that cure it on the whole model.
    fn cure_of(&self, culprit: &Isolated) -> Result<Option<Cure>> {
        let stages = &self.tested.command.stages;
        let Some(at) = stages.iter().position(|stage| stage.name().ends_with("compile")) else {
            return Ok(None);
        };
        let compiler = Compiler::of(&stages[at], self.harness)?;
        let flags = stages[at]
            .flags(compiler.catalog())
            .into_iter()
            .map(|range| stages[at].arguments[range].to_vec());
        let flags: Vec<Flag> =
            flags.filter(|flag| flag[0] != "-o" && compiler.role() == Role::Driver).collect();
        let without = |removed: &[&Flag]| {
            let mut command = self.tested.command.clone();
            for flag in removed {
                let arguments = &mut command.stages[at].arguments;
                let start = arguments.windows(flag.len()).position(|words| words == &flag[..]);
                start.into_iter().for_each(|start| drop(arguments.drain(start..start + flag.len())));
            }
            command
        };
        let mut whole_runs = 0..MAX_WHOLE_RUNS;
        // People add what they are trying out at the end.
        let last_first: Vec<_> = flags.iter().rev().collect();
        // Without the others it does not compile.
        let mut optional = Vec::new();
        for batch in last_first.chunks(rayon::current_num_threads().div_ceil(2)) {
            let outcomes = batch.par_iter().map(|flag| self.is_right_alone(culprit, without(&[flag])));
            for (&flag, outcome) in batch.iter().zip(outcomes.collect::<Result<Vec<_>>>()?) {
                if outcome == Some(true)
                    && whole_runs.next().is_some()
                    && let Some(cure) = self.cure_by(&[flag], without(&[flag]))?
                {
                    return Ok(Some(cure));
                }
                optional.extend(outcome.map(|_| flag));
            }
        }
        optional.reverse();
        let pairs = (0..optional.len()).flat_map(|a| (0..a).map(move |b| (b, a)));
        let pairs = pairs.map(|(a, b)| vec![optional[a], optional[b]]);
        let all = (optional.len() > 2).then(|| optional.clone());
        for set in pairs.filter(|_| optional.len() <= MAX_FLAGS_IN_PAIRS).chain(all) {
            if !whole_runs.is_empty() && self.is_right_alone(culprit, without(&set))? == Some(true) {
                whole_runs.next();
                let set = self.fewest(culprit, set, &without)?;
                if let Some(cure) = self.cure_by(&set, without(&set))? {
                    return Ok(Some(cure));
                }
            }
        }
        Ok(None)
    }

    /// `command` lacks the `removed` flags. `None` if the whole model is still wrong under it.
    fn cure_by(&self, removed: &[&Flag], command: Command) -> Result<Option<Cure>> {
        let remove: Vec<_> = removed.iter().map(|flag| flag.join(" ")).collect();
        (self.options.notice)(&format!("running the whole model without {}", remove.join(" ")));
        let observed = self.tested.running(command.clone()).observe(&self.model, &[])?;
        let is_cured = observed.is_ok_and(|observed| !self.shows_fault(&observed));
        Ok(is_cured.then(|| Cure { remove, command: command.to_string() }))
    }

    /// A pair is tried as it is: its flags have failed singly, alone or in the whole model.
    fn fewest<'f>(
        &self,
        culprit: &Isolated,
        mut set: Vec<&'f Flag>,
        without: &dyn Fn(&[&Flag]) -> Command,
    ) -> Result<Vec<&'f Flag>> {
        for at in (0..set.len()).rev() {
            let fewer = [&set[..at], &set[at + 1..]].concat();
            if fewer.len() >= 2 && self.is_right_alone(culprit, without(&fewer))? == Some(true) {
                set = fewer;
            }
        }
        Ok(set)
    }

    /// `None` if `command` fails.
    fn is_right_alone(&self, culprit: &Isolated, command: Command) -> Result<Option<bool>> {
        let pieces = std::slice::from_ref(&culprit.piece);
        let expected: Option<Vec<_>> =
            culprit.piece.outputs.iter().map(|value| self.expected.values.get(value).cloned()).collect();
        let found = self
            .tested
            .running(command)
            .evaluate(&self.model, &self.model.excerpt(pieces, &self.expected.values))?;
        Ok(found
            .ok()
            .zip(expected)
            .map(|(found, expected)| !self.judge(pieces, &self.expected, &found, &expected)[0].gap.is_wrong))
    }
}
