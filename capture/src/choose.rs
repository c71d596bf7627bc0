//! Takes the failure that ended the program, once it has been seen to repeat outside it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use harness::{Case, Compiler, Harness, Kind, Outcome, Signature, Status, Tool, Verdict};
use outputs::Output;
use serde::Serialize;

use crate::Recording;
use crate::error::{Error, Result};
use crate::record::{Compilation, Fate, Header, as_text};

/// More failures than this are only counted.
const MAX_REPEATED: usize = 10;

/// The failure to reduce.
#[derive(Clone, Debug)]
pub struct Choice {
    /// The module and the passes, as they were just before.
    pub case: Case,
    /// How it fails.
    pub signature: Signature,
    /// How long that takes.
    pub elapsed: Duration,
    /// The other compilations that failed, the last first.
    pub others: Vec<Other>,
}

/// A failure that was not taken.
#[derive(Clone, Debug, Serialize)]
pub struct Other {
    /// The host or tool, if the compilation was saved.
    pub tool: Option<String>,
    /// What went wrong, in one line.
    pub failure: String,
}

impl Recording {
    /// `None` if no compilation failed. Files that the case needs and the program has removed are put beside `output`.
    pub fn choose(&self, harness: &Harness, output: &Output) -> Result<Option<Choice>> {
        let program_failed = self.status.is_none_or(|status| !status.success());
        // Another failure in its place would be a different bug than the user's.
        if program_failed
            && self.failures.first().is_some_and(|first| first.saved.is_none() && !first.entry.is_tool())
        {
            return Err(Error::NotSaved);
        }
        let (mut choice, mut others, mut unrepeated) = (None, Vec::new(), None);
        for (index, failure) in self.failures.iter().enumerate() {
            let Some((header, module)) = failure.saved.as_ref().filter(|_| index < MAX_REPEATED) else {
                others.extend(listed(failure));
                continue;
            };
            let case = header
                .case(module, |copy| if choice.is_none() { keep(copy, output) } else { Ok(copy.into()) })?;
            let case = as_text(case, harness)?;
            let outcome = match choice {
                None => judge::run_until_failure(&case, harness)?,
                Some(_) => harness.run(&case.command, &case.module)?,
            };
            match outcome.verdict.signature().filter(|_| is_repeat(failure, header, &case, &outcome, harness))
            {
                Some(signature) if choice.is_none() => {
                    choice = Some((case, signature.clone(), outcome.elapsed()))
                }
                Some(signature) => {
                    others.push(Other { tool: Some(signature.tool.clone()), failure: signature.to_string() })
                }
                // One thread's crash ends the compilations of all, and a pool ends those of its workers.
                None if failure.fate == Fate::Died => {
                    unrepeated.get_or_insert_with(|| not_repeated(failure, case, &outcome));
                }
                // Another failure in its place would be a different bug than the user's.
                None if choice.is_none() => return Err(not_repeated(failure, case, &outcome)),
                None => others.extend(listed(failure)),
            }
        }
        let Some((mut case, mut signature, elapsed)) = choice else {
            return unrepeated.filter(|_| program_failed).map_or(Ok(None), Err);
        };
        shorten_program(&mut case, harness);
        drop_location_flag(&mut case, &mut signature, harness)?;
        Ok(Some(Choice { case, signature, elapsed, others }))
    }
}

fn keep(copy: &Path, output: &Output) -> std::io::Result<PathBuf> {
    let kept = output.beside(copy.file_name().unwrap_or_default(), &std::fs::read(copy)?);
    std::path::absolute(kept.map_err(std::io::Error::other)?)
}

fn listed(failure: &Compilation) -> Option<Other> {
    let Fate::Error(message) = &failure.fate else { return None };
    let tool = failure
        .saved
        .as_ref()
        .map(|(header, _)| header.host.clone().unwrap_or_else(|| header.program.clone()));
    let line = message.lines().find(|line| line.starts_with("error")).or(message.lines().next());
    Some(Other { tool, failure: line.unwrap_or("does not verify").chars().take(300).collect() })
}

/// Whether `outcome` agrees with all that we know of the failure inside the program.
fn is_repeat(
    failure: &Compilation,
    header: &Header,
    case: &Case,
    outcome: &Outcome,
    harness: &Harness,
) -> bool {
    let (Some(signature), Some(last)) = (outcome.verdict.signature(), outcome.stages.last()) else {
        return false;
    };
    match &failure.fate {
        Fate::TimedOut => matches!(signature.kind, Kind::Hang | Kind::OutOfMemory),
        Fate::Died => signature.kind.is_crash() || signature.kind == Kind::OutOfMemory,
        Fate::Error(status) if header.host.is_none() => match last.status {
            Status::Exited(code) => *status == format!("exit code {code}"),
            _ => signature.kind != Kind::Hang && status.starts_with("signal"),
        },
        Fate::Error(_) if matches!(signature.kind, Kind::Hang | Kind::Exit) => false,
        // Upstream's exceptions hold the diagnostics.
        Fate::Error(message) if message.contains("\nerror: ") => {
            signature.kind == Kind::Diagnostic && message.contains(signature.headline())
        }
        // Triton's do not. Its passes ran, so what fails here must be neither the pipeline nor the parser.
        Fate::Error(_) if harness::rejected_argument(&last.stderr).is_some() => false,
        Fate::Error(_) => {
            let mut reading = case.command.clone();
            let flags = &mut reading.stages[0].arguments;
            let count = flags.len();
            flags.retain(|flag| !flag.starts_with("--pass-pipeline"));
            // An invalid module prints in the generic form, and fails in the program as it does here.
            let was_invalid = memchr::memmem::find(&case.module, b"\"builtin.module\"").is_some();
            flags.len() == count
                || was_invalid
                || harness.run(&reading, &case.module).is_ok_and(|read| read.verdict.passed())
        }
    }
}

fn not_repeated(failure: &Compilation, case: Case, outcome: &Outcome) -> Error {
    let inside = match &failure.fate {
        Fate::Error(_) => {
            format!("failed ({})", listed(failure).map(|other| other.failure).unwrap_or_default())
        }
        Fate::Died => "was running when its process ended".into(),
        Fate::TimedOut => "ran past --timeout".into(),
    };
    let signature = outcome.verdict.signature();
    let is_hang = signature.is_some_and(|signature| signature.kind == Kind::Hang);
    let advice = match &failure.fate {
        _ if harness::rejected_argument(&outcome.stderr()).is_some() => {
            "A pass that the program defines or loads itself is missing there. Reduce through a script that has it: \
             mlir-reduce-rs FILE -- python SCRIPT {}"
        }
        Fate::TimedOut => "It may only be slow: raise --timeout",
        _ if is_hang => "If it hangs, run again with --timeout",
        _ => {
            "It needs something else of the program, such as a dialect, an option or the state of its memory. \
             Reduce through a script that has it: mlir-reduce-rs FILE -- python SCRIPT {}"
        }
    };
    let outside = signature.map_or("succeeds".into(), |signature| format!("ends with {signature}"));
    Error::NotRepeated {
        tool: case.command.stages[0].name().into(),
        inside,
        outside,
        advice,
        case: case.into(),
    }
}

/// Libraries ask their tools for locations, which then fill the diagnostics and would have to be kept.
fn drop_location_flag(case: &mut Case, signature: &mut Signature, harness: &Harness) -> Result<()> {
    let mut plain = case.command.clone();
    plain.stages[0].arguments.retain(|word| !word.starts_with("--mlir-print-debuginfo"));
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
