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
        let singles: Vec<_> = flags.iter().map(|flag| vec![flag]).collect();
        let outcomes: Vec<_> = singles
            .par_iter()
            .map(|set| self.is_right_alone(culprit, without(set)))
            .collect::<Result<_>>()?;
        // Without the others it does not compile.
        let optional: Vec<_> = flags
            .iter()
            .zip(&outcomes)
            .filter(|(_, outcome)| outcome.is_some())
            .map(|(flag, _)| flag)
            .collect();
        let curing = singles.iter().zip(&outcomes).filter(|(_, outcome)| **outcome == Some(true));
        let mut sets: Vec<_> = curing.map(|(set, _)| set.clone()).collect();
        let pairs = (0..optional.len())
            .flat_map(|a| (0..a).map(move |b| (b, a)))
            .map(|(a, b)| vec![optional[a], optional[b]]);
        let mut larger: Vec<_> = pairs.filter(|_| optional.len() <= MAX_FLAGS_IN_PAIRS).collect();
        larger.extend((optional.len() > 2).then(|| optional.clone()));

        let (mut larger, mut tried) = (larger.into_iter(), Vec::<Vec<&Flag>>::new());
        sets.reverse();
        while tried.len() < MAX_WHOLE_RUNS {
            let set = match sets.pop() {
                Some(set) => set,
                None => match larger.next() {
                    Some(set) if self.is_right_alone(culprit, without(&set))? == Some(true) => {
                        self.fewest(culprit, set, &without)?
                    }
                    Some(_) => continue,
                    None => break,
                },
            };
            (self.options.notice)(&format!(
                "running the whole model without {}",
                set.iter().map(|flag| flag.join(" ")).collect::<Vec<_>>().join(" ")
            ));
            let observed = self.tested.running(without(&set)).observe(&self.model, &[])?;
            if observed.is_ok_and(|observed| !self.shows_fault(&observed)) {
                let remove = set.iter().map(|flag| flag.join(" ")).collect();
                return Ok(Some(Cure { remove, command: without(&set).to_string() }));
            }
            tried.push(set);
        }
        Ok(None)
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
