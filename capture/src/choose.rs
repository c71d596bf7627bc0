//! Takes each distinct failure of a program that repeats outside it, and first the one that ended it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use front_end::Program;
use harness::{Case, Compiler, Harness, Kind, Outcome, Signature, Strictness, Tool, Verdict};
use outputs::Output;
use serde::Serialize;

use crate::Recording;
use crate::error::{Error, Result};
use crate::record::{Compilation, Fate, Header, as_text};
use crate::repeat::{is_repeat, not_repeated};

/// More failures than this are only listed.
const MAX_REPEATED: usize = 200;
/// More distinct ones than this get no case.
const MAX_DISTINCT: usize = 10;

/// The failures to reduce.
#[derive(Clone, Debug)]
pub struct Choice {
    /// At least one. The first is the one that ended the program, or else the last.
    pub distinct: Vec<Captured>,
    /// All compilations that failed but that one, the last first.
    pub others: Vec<Other>,
}

/// A compilation that fails outside its program too.
#[derive(Clone, Debug)]
pub struct Captured {
    /// The module and the passes, as they were just before. For flang, the module is the Fortran file.
    pub case: Case,
    /// How it fails.
    pub signature: Signature,
    /// How long that takes.
    pub elapsed: Duration,
    /// When the program made it.
    pub occasion: Occasion,
    /// The source that it comes from, standing alone.
    pub program: Option<Program>,
}

/// What the program was at.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Occasion {
    /// pytest's id.
    pub test: Option<String>,
    /// The one that an autotuner was trying.
    pub configuration: Option<String>,
}

/// A further compilation that failed.
#[derive(Clone, Debug, Serialize)]
pub struct Other {
    /// The host or tool, if the compilation was saved.
    pub tool: Option<String>,
    /// What went wrong, in one line.
    pub failure: String,
    /// When the program made it.
    #[serde(flatten)]
    pub occasion: Occasion,
    /// The index of the one among [`Choice::distinct`] that has the same bug.
    #[serde(skip)]
    pub same_as: Option<usize>,
}

impl Recording {
    /// `None` if no compilation failed. Files that a case needs and the program has removed are put beside `output`.
    pub fn choose(&self, harness: &Harness, output: &Output) -> Result<Option<Choice>> {
        let program_failed = self.status.is_none_or(|status| !status.success());
        // Another failure in its place would be a different bug than the user's.
        if program_failed
            && self.failures.first().is_some_and(|first| first.saved.is_none() && !first.entry.is_tool())
        {
            return Err(Error::NotSaved);
        }
        let (mut choice, mut unrepeated) = (Choice { distinct: Vec::new(), others: Vec::new() }, None);
        for (index, failure) in self.failures.iter().enumerate() {
            let Some((header, module)) = failure.saved.as_ref().filter(|_| index < MAX_REPEATED) else {
                choice.others.extend(listed(failure));
                continue;
            };
            if self.failures[..index].iter().any(|earlier| earlier.is_other_record_of(failure)) {
                continue;
            }
            let case = as_text(header.case(module, |copy| Ok(copy.into()))?, header, harness)?;
            let is_first = choice.distinct.is_empty();
            let outcome = match is_first {
                true => judge::run_until_failure(&case, harness)?,
                false => harness.run(&case.command, &case.module)?,
            };
            match outcome.verdict.signature().filter(|_| is_repeat(failure, header, &case, &outcome, harness))
            {
                Some(signature) => {
                    let same_as = match choice.position_of(signature) {
                        None if choice.distinct.len() < MAX_DISTINCT => {
                            let command = header.case(b"", |copy| keep(copy, output))?.command;
                            choice.distinct.push(captured(
                                Case { command, ..case },
                                header,
                                &outcome,
                                harness,
                            )?);
                            Some(choice.distinct.len() - 1)
                        }
                        known => known,
                    };
                    let (tool, failure) = (Some(signature.tool.clone()), signature.to_string());
                    choice.others.extend((!is_first).then(|| Other {
                        tool,
                        failure,
                        occasion: header.occasion(),
                        same_as,
                    }));
                }
                // One thread's crash ends the compilations of all, and a pool ends those of its workers.
                None if failure.fate == Fate::Died => {
                    unrepeated.get_or_insert_with(|| not_repeated(failure, case, &outcome));
                }
                // Another failure in its place would be a different bug than the user's.
                None if is_first => return Err(not_repeated(failure, case, &outcome)),
                None => choice.others.extend(listed(failure)),
            }
        }
        if choice.distinct.is_empty() {
            return unrepeated.filter(|_| program_failed).map_or(Ok(None), Err);
        }
        Ok(Some(choice))
    }
}

impl Choice {
    fn position_of(&self, signature: &Signature) -> Option<usize> {
        // One check that fails for two types is one bug.
        let in_general = |signature: &Signature| match signature.trace() {
            [] => signature.clone(),
            _ => Signature { message: signature.headline().into(), ..signature.clone() },
        };
        let wanted = in_general(signature);
        self.distinct.iter().position(|it| in_general(&it.signature).matches(&wanted, Strictness::Frames))
    }
}

fn captured(mut case: Case, header: &Header, outcome: &Outcome, harness: &Harness) -> Result<Captured> {
    let mut signature = outcome.verdict.signature().expect("it has failed").clone();
    shorten_program(&mut case, harness);
    drop_location_flag(&mut case, &mut signature, harness)?;
    let program = match &header.fortran_file {
        Some(file) => Some(Program::fortran(
            String::from_utf8_lossy(&case.module).into(),
            file,
            case.command.stages[0].clone(),
        )),
        None => header.source.as_ref().and_then(|source| source.program(&case)),
    };
    Ok(Captured { case, signature, elapsed: outcome.elapsed(), occasion: header.occasion(), program })
}

fn keep(copy: &Path, output: &Output) -> std::io::Result<PathBuf> {
    let kept = output.beside(copy.file_name().unwrap_or_default(), &std::fs::read(copy)?);
    std::path::absolute(kept.map_err(std::io::Error::other)?)
}

fn listed(failure: &Compilation) -> Option<Other> {
    let header = failure.saved.as_ref().map(|(header, _)| header);
    let tool = header.map(|header| header.host.clone().unwrap_or_else(|| header.program.clone()));
    Some(Other {
        tool,
        failure: failure.complaint()?,
        occasion: header.map(Header::occasion).unwrap_or_default(),
        same_as: None,
    })
}

/// Libraries ask their tools for locations, which then fill the diagnostics and would have to be kept.
fn drop_location_flag(case: &mut Case, signature: &mut Signature, harness: &Harness) -> Result<()> {
    let mut plain = case.command.clone();
    plain.stages[0].arguments.retain(|word| !word.starts_with(harness::LOCATIONS));
    if plain == case.command || signature.kind != Kind::Diagnostic {
        return Ok(());
    }
    if let Verdict::Fail(seen) = harness.run(&plain, &case.module)?.verdict
        && signature.headline().starts_with(seen.headline())
    {
        (case.command, *signature) = (plain, seen);
    }
    Ok(())
}

/// A tool is named bare where PATH leads to it, also through a wrapper such as pip's.
fn shorten_program(case: &mut Case, harness: &Harness) {
    let stage = &mut case.command.stages[0];
    let Ok(real) = Path::new(&stage.program).canonicalize() else { return };
    let on_path = Tool::find(stage.name()).and_then(|tool| Compiler::of_tool(&tool, harness));
    if let Ok(compiler) = on_path
        && compiler.binary().path.canonicalize().is_ok_and(|binary| binary == real)
    {
        stage.program.clone_from(&compiler.tool().program);
    }
}
