//! The failure "the passes change what a function means". The interpreter is its reference: no runner is
//! needed, the function's arguments stay arguments, and a program cannot show it by being undefined.

mod comparer;
mod lowering;

use harness::{Case, Command, FailingPass, Kind, Outcome, RunOptions, Signature, Tolerance};
use ir::{Module, Pipeline};
use refinement::{Difference, MismatchKind, ObstacleKind, Verdict};

pub use comparer::{Compared, Comparer, FunctionVerdict, Printed};
pub(crate) use comparer::{passes_of, read};

use crate::error::{Error, Result, Transcript};
use crate::{Answer, Candidate, Sighting, Tools};

const MEANING: &str = "// MEANING:";
const CHANGED: &str = "changed";
const LOWER: &str = "// LOWER:";
/// An edit is searched this many times as long as it took to find the input's difference.
const EFFORT_FOR_EDITS: usize = 4;
const LEAST_ATTEMPTS: usize = 400;

/// What a case says of itself with `// MEANING: changed`.
#[derive(Clone, Debug, Default)]
pub struct ChangedMeaning {
    /// The passes that give the project's own operations their meaning.
    pub lowering: Option<Pipeline>,
    /// How far floats may differ.
    pub tolerance: Tolerance,
}

impl ChangedMeaning {
    /// `None` if `case` has no such comment.
    pub fn stored(case: &Case) -> Result<Option<Self>> {
        let unreadable = |key, text: &str, example| {
            Error::Comment(format!("{key} {}", text.escape_debug()), format!("{key} {example}"))
        };
        match case.comment(MEANING) {
            None => return Ok(None),
            Some(text) if text != CHANGED => return Err(unreadable(MEANING, &text, CHANGED)),
            Some(_) => {}
        }
        // These passes come from the file even where the command does not, so they may name no path.
        let read = |text: String| {
            let pipeline = Pipeline::parse(&text).ok().filter(|_| !text.contains('/'));
            pipeline
                .ok_or_else(|| unreadable(LOWER, &text, "builtin.module(my-lowering), with no path in it"))
        };
        Ok(Some(Self { lowering: case.comment(LOWER).map(read).transpose()?, tolerance: case.tolerance()? }))
    }

    /// `case` with the comments that say so.
    pub fn store_in(&self, case: Case) -> Case {
        case.with_tolerance(self.tolerance)
            .with_comment(LOWER, self.lowering.as_ref().map(ToString::to_string))
            .with_comment(MEANING, Some(CHANGED.into()))
    }
}

/// What a judge knows of a function whose meaning changes.
#[derive(Clone)]
pub struct Meaning {
    comparer: Comparer,
    /// With no more effort than the input's difference calls for.
    quick: Comparer,
    source: Module,
    function: String,
    difference: Difference,
}

impl Compared {
    /// Each function that differs, and how.
    pub fn differences(&self) -> impl Iterator<Item = (&str, &Difference)> {
        self.functions.iter().filter_map(|it| match &it.verdict {
            Verdict::Differs(difference) => Some((it.function.name.as_str(), &**difference)),
            _ => None,
        })
    }

    /// The first function that was left undecided for a cause of which `is_meant` holds, and the reason.
    pub(crate) fn obstacle(&self, is_meant: impl Fn(&ObstacleKind) -> bool) -> Option<String> {
        self.functions.iter().find_map(|it| match &it.verdict {
            Verdict::Undecided(obstacle) if is_meant(&obstacle.cause) => {
                Some(format!("@{}: {}", it.function.name, obstacle.reason))
            }
            _ => None,
        })
    }

    /// Why there is no difference to keep.
    pub(crate) fn acquittal(&self) -> Error {
        if let Some(why) = self.obstacle(|cause| *cause == ObstacleKind::Undefined) {
            return Error::UndefinedInput(why);
        }
        let tried = |it: &FunctionVerdict| {
            if let Verdict::Same(agreement) = it.verdict { agreement.tried } else { 0 }
        };
        Error::KeepsMeaning(
            match (self.obstacle(|_| true), self.functions.iter().map(tried).sum::<usize>()) {
                (Some(why), _) => format!("no function is seen to change its meaning ({why})"),
                (None, 0) => "the command changes no function".into(),
                (None, tried) => {
                    format!("before and after the passes, each function does the same ({tried} runs)")
                }
            },
        )
    }

    /// `kind` is that of the difference looked for.
    fn answer(&self, kind: MismatchKind, tool: &str) -> Answer {
        let other = |why: &str| Answer::Another(Signature::new(Kind::WrongResult, tool, why));
        if self.differences().any(|(_, difference)| difference.mismatch.kind == kind) {
            return Answer::Same;
        }
        match (self.differences().next(), self.obstacle(|cause| *cause == ObstacleKind::Undefined)) {
            (Some(_), _) => other("wrong in another way"),
            (None, Some(why)) => Answer::Undefined(why),
            (None, None) => self
                .obstacle(|cause| *cause != ObstacleKind::Freedom)
                .map_or(Answer::Absent, |why| other(&why)),
        }
    }
}

/// What the command of a case does to its module, or the run in which a tool failed.
type Looked = std::result::Result<(Comparer, Compared), Box<Outcome>>;

pub(crate) fn look(
    tools: &Tools,
    case: &Case,
    changed: &ChangedMeaning,
    options: &RunOptions,
) -> Result<Looked> {
    let comparer = Comparer::new(tools, &case.command, changed)?;
    let comparer = comparer.ok_or_else(|| Error::NoPasses(case.command.to_string()))?;
    let compared = match comparer.read(tools, &case.module, options)? {
        Ok(source) => comparer.compare(tools, &case.command, &case.module, source, options)?,
        Err(outcome) => Err(outcome),
    };
    Ok(compared.map(|compared| (comparer, compared)))
}

/// What another build shows of `case`, and whether that is a change of meaning.
pub(crate) fn look_again(
    tools: &Tools,
    case: &Case,
    changed: &ChangedMeaning,
    options: &RunOptions,
) -> Result<Option<(Sighting, bool)>> {
    let compared = match look(tools, case, changed, options)? {
        Ok((_, compared)) => compared,
        Err(outcome) => return Ok(Sighting::of(&outcome).map(|failed| (failed, false))),
    };
    if let Some((function, difference)) = compared.differences().next() {
        return Ok(Some((sighting(&case.command, function, difference), true)));
    }
    Ok(compared.obstacle(|cause| *cause != ObstacleKind::Freedom).map(|why| {
        let signature = Signature::new(Kind::Exit, case.command.stages[0].name(), &why);
        (Sighting { signature, stage: 0, output: why, expected: None }, false)
    }))
}

fn sighting(command: &Command, function: &str, difference: &Difference) -> Sighting {
    let (arguments, mismatch) = (difference.shown_arguments.join(", "), &difference.mismatch);
    let line = |value: &str| format!("@{function}({arguments}): {} is {value}\n", mismatch.subject);
    Sighting {
        signature: Signature::new(Kind::WrongResult, command.stages[0].name(), ""),
        stage: 0,
        output: line(&mismatch.after),
        expected: Some(line(&mismatch.before)),
    }
}

impl Meaning {
    pub(crate) fn establish(
        tools: &Tools,
        case: &Case,
        changed: &ChangedMeaning,
    ) -> Result<(Self, Sighting)> {
        let (mut comparer, compared) =
            look(tools, case, changed, &tools.measuring_options())?.map_err(|outcome| {
                let advice =
                    "To look into that failure, delete the `// MEANING:` line and leave out --wrong-result.";
                Error::NoWrongResult("the command fails", Transcript::new(&case.command, &outcome), advice)
            })?;
        let (function, difference) = compared.differences().next().ok_or_else(|| compared.acquittal())?;
        // Many a rewrite is only wrong for buffers that alias, which would be another bug.
        comparer.settings.tries_aliases = difference.arguments.has_alias();
        let mut quick = comparer.clone();
        if difference.attempts < quick.settings.attempts {
            quick.settings.attempts =
                (EFFORT_FOR_EDITS * difference.attempts).max(LEAST_ATTEMPTS).min(quick.settings.attempts);
            quick.settings.tries_all_narrow = false;
        }
        let (source, seen) = (compared.pair.source().clone(), sighting(&case.command, function, difference));
        Ok((
            Self { comparer, quick, source, function: function.into(), difference: difference.clone() },
            seen,
        ))
    }

    /// The input's difference, in one line.
    pub fn describe(&self) -> String {
        format!("in @{}, {}", self.function, self.difference)
    }

    fn compare(
        &self,
        comparer: &Comparer,
        tools: &Tools,
        case: &Candidate,
        module: &[u8],
        options: &RunOptions,
    ) -> Result<std::result::Result<Compared, Box<Outcome>>> {
        match case
            .module()
            .cloned()
            .map_or_else(|| comparer.read(tools, module, options), |tree| Ok(Ok(tree)))?
        {
            Ok(source) => comparer.compare(tools, &case.command, module, source, options),
            Err(outcome) => Ok(Err(outcome)),
        }
    }

    fn answer_with(
        &self,
        comparer: &Comparer,
        tools: &Tools,
        case: &Candidate,
        module: &[u8],
        options: &RunOptions,
    ) -> Result<Answer> {
        Ok(match self.compare(comparer, tools, case, module, options)? {
            Ok(compared) => compared.answer(self.difference.mismatch.kind, case.command.stages[0].name()),
            Err(outcome) => Answer::otherwise(&outcome.verdict),
        })
    }

    /// Whether the passes of `case`, which prints as `module`, change the meaning of a function in the same way.
    pub(crate) fn answer(
        &self,
        tools: &Tools,
        case: &Candidate,
        module: &[u8],
        options: &RunOptions,
    ) -> Result<Answer> {
        self.answer_with(&self.comparer, tools, case, module, options)
    }

    /// Like [`Meaning::answer`]. Unless it `is_careful`, it may miss a difference that few arguments show.
    pub(crate) fn answer_for_edit(
        &self,
        tools: &Tools,
        case: &Candidate,
        module: &[u8],
        options: &RunOptions,
        is_careful: bool,
    ) -> Result<Answer> {
        self.answer_with(if is_careful { &self.comparer } else { &self.quick }, tools, case, module, options)
    }

    /// The first pass of `case` after which the difference is there.
    pub(crate) fn guilty_pass(
        &self,
        tools: &Tools,
        case: &Candidate,
        options: &RunOptions,
    ) -> Result<Option<FailingPass>> {
        let module = case.body.print();
        harness::failing_pass(&case.command, 0..case.command.stages.len(), None, &tools.compilers, |cut| {
            Ok(self.answer(tools, &case.with_command(cut.clone()), &module, options)?.into())
        })
    }

    /// Whether `state`, which passes made of the input, has the input's difference.
    pub(crate) fn answer_for_state(&self, tools: &Tools, state: &[u8]) -> Result<Answer> {
        let target = match str::from_utf8(state).ok().and_then(|text| Module::parse(text).ok()) {
            Some(tree) => Ok(tree),
            None => self.comparer.read(tools, state, &tools.options())?,
        };
        Ok(match target {
            Ok(target) => {
                let compared = self
                    .quick
                    .compare_modules(tools, self.source.clone(), target, |it| it.name == self.function)?;
                let differs = compared.differences().next().is_some();
                if differs { Answer::Same } else { compared.answer(self.difference.mismatch.kind, "") }
            }
            Err(outcome) => Answer::otherwise(&outcome.verdict),
        })
    }

    /// The comments at the top of a result, which say what goes wrong.
    pub fn comments(&self, tools: &Tools, case: &Candidate) -> String {
        let compared = self.compare(&self.comparer, tools, case, &case.body.print(), &tools.options());
        let Ok(Ok(compared)) = compared else { return String::new() };
        let line = |(name, difference)| format!("in @{name}, {difference}").replace(char::is_control, " ");
        compared.differences().take(1).map(|found| format!("// {}\n", line(found))).collect()
    }
}
