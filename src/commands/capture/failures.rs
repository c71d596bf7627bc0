//! From a recording to a result for each of its distinct failures.

use std::time::Instant;

use capture::{Captured, Choice, Occasion, Other, Recording};
use front_end::Language;
use harness::{Case, Harness, Kind, escaped};
use outputs::Output;
use reducer::{Options, ResultFile, Summary};
use serde_json::{Value, json};

use super::{Arguments, Files};
use crate::commands::reduce::beside::Origin;
use crate::commands::reduce::{self, Answer, source_only, summary};
use crate::exit::Exit;
use crate::fortran::{self, BeforeMlir};

/// Tells its results from those of `reduce` on the same case.
const JOB: &str = "capture";
const MAX_LISTED: usize = 10;
/// What each of `others` repeats from the answer for its case.
const FIELDS_OF_A_CASE: [&str; 6] =
    ["output", "reproducer", "llvm_ir", "source", "signature", "failing_pass"];

/// How the work on one failure ended.
struct Done {
    exit: Exit,
    /// Its JSON, and the text of its result.
    answer: Option<(Value, Vec<u8>)>,
}

struct Job<'a> {
    recording: &'a Recording,
    arguments: &'a Arguments,
    /// It has the fork servers that repeating the failures has started.
    harness: Harness,
    /// Of the work on the current failure.
    start: Instant,
}

pub fn take_failures(
    recording: &Recording,
    arguments: &Arguments,
    (output, json): Files,
) -> anyhow::Result<Exit> {
    let start = Instant::now();
    // Nothing says how long the failure takes but the time of the whole program.
    let harness = Harness::new(arguments.settings(recording, 3 * recording.elapsed))?;
    let choice = match recording.choose(&harness, &output) {
        Ok(Some(choice)) => choice,
        Ok(None) => return Ok(none_failed(recording)),
        Err(error) => {
            let capture::Error::NotRepeated { case, .. } = &error else { return Err(error.into()) };
            eprintln!("error: {}", harness::printable(&error.to_string()));
            return Ok(write_as_recorded(case, &ResultFile::new(output, case, JOB)?)?.exit);
        }
    };
    introduce(&choice, recording);
    let mut job = Job { recording, arguments, harness, start };
    let outputs = output.outputs().clone();
    let first = job.take(&choice.distinct[0], output)?;
    let mut answers = vec![first.answer.as_ref().map(|(answer, _)| answer.clone())];
    for (index, captured) in choice.distinct.iter().enumerate().skip(1) {
        if crate::exit::interrupt().is_cancelled() {
            break;
        }
        eprintln!("\nanother failure{}", during(&captured.occasion));
        job.start = Instant::now();
        let number = format!("{}.", index + 1);
        let usual = arguments
            .output
            .as_ref()
            .map_or(arguments.usual_name(&number), |chosen| chosen.with_extension(number + "mlir"));
        let done = job.take(captured, outputs.result("-o", None, &usual)?);
        let done =
            done.inspect_err(|error| eprintln!("error: {}", harness::printable(&format!("{error:#}"))));
        answers.push(done.ok().and_then(|done| Some(done.answer?.0)));
    }
    if let Some((mut answer, result)) = first.answer {
        let with_case = |other: &Other| {
            let mut fields = json!(other);
            let case = other.same_as.and_then(|index| answers.get(index)?.as_ref());
            FIELDS_OF_A_CASE.iter().for_each(|name| fields[name] = json!(case.map(|case| &case[name])));
            fields
        };
        let Occasion { test, configuration } = &choice.distinct[0].occasion;
        (answer["test"], answer["configuration"]) = (json!(test), json!(configuration));
        answer["others"] = choice.others.iter().map(with_case).collect();
        summary::hand_out(&answer, &result, &json)?;
    }
    Ok(if crate::exit::interrupt().is_cancelled() { Exit::Interrupted } else { first.exit })
}

impl Job<'_> {
    fn take(&self, captured: &Captured, output: Output) -> anyhow::Result<Done> {
        let Captured { case, signature, elapsed, program, .. } = captured;
        let time = if signature.kind == Kind::Hang { *elapsed } else { 4 * *elapsed };
        let settings = self.arguments.settings(self.recording, time);
        let Some(source) = program.clone().filter(|program| program.language == Language::Fortran) else {
            let own = (signature.kind == Kind::Hang).then(|| Harness::new(settings)).transpose()?;
            return self.reduce(captured, case, None, own.as_ref().unwrap_or(&self.harness), output);
        };
        match fortran::lower(source, settings).map_err(anyhow::Error::downcast::<BeforeMlir>) {
            Ok(lowered) => self.reduce(captured, &lowered.case, lowered.opt, &lowered.harness, output),
            Err(Ok(source)) => {
                let usual = output.path().with_extension(&source.program.extension);
                let output = output.outputs().result("-o", None, &usual)?.for_job(&source.program.file());
                let mut answer = None;
                let exit = source_only::reduce(source, &output, keeping(&mut answer))?;
                Ok(Done { exit, answer })
            }
            Err(Err(error)) => Err(error),
        }
    }

    fn reduce(
        &self,
        captured: &Captured,
        case: &Case,
        opt: Option<harness::Tool>,
        harness: &Harness,
        output: Output,
    ) -> anyhow::Result<Done> {
        let (file, mut answer) = (ResultFile::new(output, case, JOB)?, None);
        if self.arguments.no_reduce {
            let reduced = match reducer::leave_unreduced(case.clone(), harness) {
                Err(error) if error.is_nothing_to_reduce() => {
                    eprintln!("error: {error}");
                    return write_as_recorded(case, &file);
                }
                other => other?,
            };
            let (case, path) = (file.write_result(&reduced)?, file.output().path());
            eprintln!("failure: {}", escaped(&captured.signature.to_string()));
            eprintln!("wrote {}, with {}", path.display(), summary::describe(&reduced.before));
            let summary = Summary::new(&reduced, &case, &path, harness.runs(), self.start.elapsed());
            keeping(&mut answer)(Answer { summary, beside: Default::default() }, &case.to_bytes())?;
            return Ok(Done { exit: Exit::Done, answer });
        }
        let (jobs, time) = (self.arguments.jobs.map_or(0, usize::from), self.arguments.time);
        let (options, start) =
            (Options { resume: file.unfinished()?, time, jobs, opt, ..Options::default() }, Instant::now());
        let Some(reduced) = reduce::with_progress(case, harness, &options, &file, &Default::default(), None)?
        else {
            return write_as_recorded(case, &file);
        };
        let jax = self.recording.hosts.iter().find(|host| host.name == "jaxlib.mlir");
        let lowered_in = jax.map(|host| host.interpreter.as_str());
        let origin =
            Origin { program: captured.program.clone(), lowered_in, deadline: time.map(|time| start + time) };
        let case = file.write_result(&reduced)?;
        let exit =
            reduce::conclude(&reduced, case, origin, &file, harness, self.start, keeping(&mut answer))?;
        Ok(Done { exit, answer })
    }
}

fn keeping(kept: &mut Option<(Value, Vec<u8>)>) -> impl FnOnce(Answer, &[u8]) -> anyhow::Result<()> {
    |answer, result| {
        *kept = Some((serde_json::to_value(answer)?, result.into()));
        Ok(())
    }
}

/// For a case that cannot be reduced, and is still worth a look.
fn write_as_recorded(case: &Case, file: &ResultFile) -> anyhow::Result<Done> {
    file.output().write(&[&case.to_bytes()])?;
    eprintln!("wrote {}, as it was recorded", file.output().path().display());
    Ok(Done { exit: Exit::Negative, answer: None })
}

fn during(Occasion { test, configuration }: &Occasion) -> String {
    let test = test.iter().map(|test| format!(", in {test}"));
    escaped(&test.chain(configuration.iter().map(|it| format!(", with {it}"))).collect::<String>())
}

fn introduce(Choice { distinct, others }: &Choice, recording: &Recording) {
    let tool = distinct[0].case.command.stages[0].name();
    let survived = recording.status.is_some_and(|status| status.success());
    eprintln!(
        "\ncaptured a compilation that fails in {tool}{}{}",
        during(&distinct[0].occasion),
        if survived { ", though the program succeeds" } else { "" }
    );
    for Other { tool, failure, occasion, .. } in others.iter().take(MAX_LISTED) {
        let tool = tool.as_deref().unwrap_or("one that was not saved");
        eprintln!("also failed, in {tool}{}: {}", during(occasion), escaped(failure));
    }
    if others.len() > MAX_LISTED {
        eprintln!("also failed: {} more, which --json has", others.len() - MAX_LISTED);
    }
}

fn none_failed(recording: &Recording) -> Exit {
    match recording.status.filter(|status| !status.success()) {
        None => eprintln!("no MLIR compilation failed, so there is nothing to capture"),
        Some(status) => eprintln!("the program failed ({status}), but no MLIR compilation failed in it"),
    }
    recording.reasons().iter().for_each(|reason| eprintln!("note: {}", escaped(reason)));
    Exit::Negative
}
