//! Small changes of a program, and which of them fail too.

use std::fmt;

use harness::INPUT;
use judge::Answer;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Language, Program, Reproducer, Result, fortran};

const MAX_NEIGHBOURS: usize = 16;
/// Each costs a compile of the user's whole program.
const MAX_WORKAROUNDS: usize = 4;

/// A change that was run.
#[derive(Clone, Debug, Serialize)]
pub struct Neighbour {
    /// In the user's terms, such as `num_warps=8`.
    pub change: String,
    /// Of the small program with that change.
    pub outcome: Outcome,
    /// Whether the user's whole kernel, function or file was run with it too, and compiles.
    pub workaround: bool,
}

/// What a neighbour does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// It shows the failure.
    FailsToo,
    /// It succeeds.
    Compiles,
    /// It has another failure.
    FailsOtherwise,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::FailsToo => "fails too",
            Self::Compiles => "compiles",
            Self::FailsOtherwise => "fails in another way",
        })
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Change {
    /// `new` wherever the text has `old`.
    Text { change: String, old: String, new: String },
    /// One more flag, which overrides an earlier one.
    Flag(String),
}

impl Change {
    /// `None` if it changes nothing.
    fn of(&self, program: &Program) -> Option<Program> {
        match self {
            Self::Text { old, new, .. } => Some(replace_whole(&program.text, old, new))
                .filter(|text| *text != program.text)
                .map(|text| program.with_text(text)),
            Self::Flag(flag) => {
                let mut changed = Program { compiler: None, ..program.clone() };
                let arguments = &mut changed.command.arguments;
                arguments.retain(|word| word != INPUT);
                arguments.extend([flag.clone(), INPUT.into()]);
                Some(changed)
            }
        }
    }

    fn into_name(self) -> String {
        match self {
            Self::Text { change, .. } | Self::Flag(change) => change,
        }
    }
}

/// Not where `old` is only the start of a longer name or number.
fn replace_whole(text: &str, old: &str, new: &str) -> String {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut pieces = text.split(old);
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |all, rest| {
        all + if old.ends_with(is_word) && rest.starts_with(is_word) { old } else { new } + rest
    })
}

impl Reproducer {
    /// Runs each neighbour of the small program, and some of those that compile on the whole one too.
    pub fn neighbours(&self) -> Result<Vec<Neighbour>> {
        let mut changes: Vec<Change> = match self.program.language {
            Language::Python => self.ask_host("neighbours", &self.program.text)?.unwrap_or_default(),
            Language::Fortran => fortran::changes(&self.program),
        };
        changes.truncate(MAX_NEIGHBOURS);
        let outcome = |change: &Change, program: &Program| -> Result<Option<Outcome>> {
            let answer = change.of(program).map(|changed| self.answer(&changed)).transpose()?;
            Ok(answer.map(|answer| match answer {
                Answer::Same => Outcome::FailsToo,
                Answer::Absent => Outcome::Compiles,
                Answer::Another(_) | Answer::Undefined(_) => Outcome::FailsOtherwise,
            }))
        };
        let outcomes: Vec<_> =
            changes.par_iter().map(|change| outcome(change, &self.program)).collect::<Result<_>>()?;
        let is_whole = self.whole.text == self.program.text;
        let hopeful = (0..changes.len()).filter(|&at| !is_whole && outcomes[at] == Some(Outcome::Compiles));
        let hopeful: Vec<_> = hopeful.take(MAX_WORKAROUNDS).collect();
        let on_whole: Vec<_> = hopeful
            .par_iter()
            .map(|&at| Ok((at, outcome(&changes[at], &self.whole)?)))
            .collect::<Result<_>>()?;
        let neighbour = |(at, (change, outcome)): (usize, (Change, Option<Outcome>))| {
            let workaround = on_whole.contains(&(at, Some(Outcome::Compiles)))
                || (is_whole && outcome? == Outcome::Compiles);
            Some(Neighbour { change: change.into_name(), outcome: outcome?, workaround })
        };
        Ok(changes.into_iter().zip(outcomes).enumerate().filter_map(neighbour).collect())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_longer_name_is_another() {
        assert_eq!(
            super::replace_whole("tl.float8e5, tl.float8e5b16", "tl.float8e5", "x"),
            "x, tl.float8e5b16"
        );
    }
}
