//! `reduce`

pub mod beside;
pub mod progress;
pub mod source_only;
pub mod summary;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use harness::{Case, Harness};
use judge::Error::{DoesNotFail, NoWrongResult, SameOutput};
use outputs::{Outputs, name_after};
use reducer::{Ending, Options, Reduced, ResultFile, Summary};

use crate::exit::Exit;
use crate::fortran::BeforeMlir;
use crate::input::{CaseArguments, Loaded, parse_duration};
use crate::keep::KeepArguments;
use crate::stdout::print;
use beside::{Beside, Origin};
use progress::Progress;

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs crash.mlir                    the command is the file's RUN line or reproducer
  mlir-reduce-rs big.mlir -- my-opt --a --b    keep the failure of this command
  mlir-reduce-rs crash.mlir --interesting 'grep Unknown type'
  mlir-reduce-rs big.mlir --cmd 'mlir-opt --a {} | mlir-runner' --wrong-result

Exit codes: 0 reduced, 1 nothing to reduce or the result is not confirmed, 2 error, 130 interrupted";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args = needing_no_input_to_list)]
pub struct Arguments {
    #[command(flatten)]
    pub case: CaseArguments,
    /// Where the result goes [default: INPUT's name with .reduced.mlir, in the current folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write sizes, signature, runs and statistics as JSON; `-` prints that instead of the result
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// How many runs go at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Stop after this long, with the best so far
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    time: Option<Duration>,

    #[command(flatten)]
    pub keep: KeepArguments,

    /// Print the reductions and exit
    #[arg(long, help_heading = "Reductions")]
    pub list_reductions: bool,
    /// Use only these reductions
    #[arg(long, value_name = "NAMES", help_heading = "Reductions", value_delimiter = ',')]
    only: Vec<String>,
    /// Do not use these reductions
    #[arg(long, value_name = "NAMES", help_heading = "Reductions", value_delimiter = ',')]
    skip: Vec<String>,
}

/// That of `--json`.
#[derive(serde::Serialize)]
pub struct Answer<'a> {
    #[serde(flatten)]
    pub summary: Summary<'a>,
    #[serde(flatten)]
    pub beside: Beside,
}

fn needing_no_input_to_list(argument: clap::Arg) -> clap::Arg {
    if argument.get_id() == "input" {
        argument.required(false).required_unless_present("list_reductions")
    } else {
        argument
    }
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    if arguments.list_reductions {
        let lines =
            reducer::list_reductions().map(|(name, description)| format!("{name:24} {description}\n"));
        print(lines.collect::<String>())?;
        return Ok(Exit::Done);
    }
    let start = Instant::now();
    let outputs = arguments.keep.outputs(&arguments.case)?;
    let json = outputs.answer("--json", arguments.json.as_deref())?;
    let hand_out = |answer: Answer, result: &[u8]| summary::hand_out(&answer, result, &json);
    let loaded = match arguments.keep.load(&arguments.case).map_err(anyhow::Error::downcast::<BeforeMlir>) {
        Err(Ok(source)) => {
            let usual = arguments.usual_name(&format!("reduced.{}", source.program.extension));
            let output =
                outputs.result("-o", arguments.output.as_deref(), &usual)?.for_job(&source.program.file());
            return source_only::reduce(source, &output, hand_out);
        }
        Err(Err(error)) => return Err(error),
        Ok(loaded) => loaded,
    };
    let Some((reduced, case, file)) = arguments.reduce(&loaded, &outputs, &json, start)? else {
        return Ok(Exit::Negative);
    };
    let deadline = arguments.time.map(|time| start + time);
    let origin = Origin { program: loaded.program, lowered_in: None, deadline };
    conclude(&reduced, case, origin, &file, &loaded.harness, start, hand_out)
}

/// `None` if there is nothing to reduce, which has then been said.
pub fn with_progress(
    case: &Case,
    harness: &Harness,
    options: &Options,
    output: &ResultFile,
    json: &outputs::Answer,
    on_success: Option<&str>,
) -> anyhow::Result<Option<Reduced>> {
    let progress = Progress::new(harness, Some(output));
    let reduced = match progress
        .during(|| reducer::reduce_to(output.output(), case, harness, options, &progress))
    {
        Ok(reduced) => reduced,
        Err(error) if error.is_nothing_to_reduce() => {
            match on_success.filter(|_| matches!(error, reducer::Error::Judge(DoesNotFail { .. }))) {
                Some(why) => eprintln!("error: nothing to reduce. {}", harness::escaped(why)),
                None => eprintln!("error: {error}"),
            }
            if let reducer::Error::Rounding(first) = &error {
                json.write(first.to_json())?;
            }
            if matches!(error, reducer::Error::Judge(DoesNotFail { .. } | SameOutput(_) | NoWrongResult(..)))
            {
                super::bisect::mention_failing_version(case, harness);
            }
            return Ok(None);
        }
        Err(reducer::Error::Harness(harness::Error::Cancelled))
            if !crate::exit::interrupt().is_cancelled() =>
        {
            anyhow::bail!(
                "--time ran out before the first runs ended; allow more time, or lower --timeout for a hang"
            )
        }
        Err(error) => return Err(error.into()),
    };
    Ok(Some(reduced))
}

/// Says what was achieved, writes what goes beside it, and hands all that to `answer`. `case` is the result as it
/// stands in `file`.
pub fn conclude(
    reduced: &Reduced,
    mut case: Case,
    origin: Origin,
    file: &ResultFile,
    harness: &Harness,
    start: Instant,
    answer: impl FnOnce(Answer, &[u8]) -> anyhow::Result<()>,
) -> anyhow::Result<Exit> {
    let blame = super::blame::in_passing(reduced, &case, harness, start.elapsed());
    let mut summary = Summary::new(reduced, &case, &file.output().path(), harness.runs(), start.elapsed());
    summary.pattern = blame.as_ref().and_then(|blame| blame.patterns.first()).map(blame::Pattern::label);
    summary::tell(&summary, blame.as_ref());
    let beside = Beside::write(reduced, &mut case, origin, file.output(), harness)?;
    beside.tell();
    if case.is_bytecode() {
        eprintln!("no tool can print this bytecode, so it stays as it is; run it with: {}", case.command);
    }
    summary.seconds = start.elapsed().as_secs_f64();
    answer(Answer { summary, beside }, &case.to_bytes())?;
    Ok(match reduced.ending {
        _ if crate::exit::interrupt().is_cancelled() => Exit::Interrupted,
        Ending::Interrupted => Exit::Interrupted,
        _ if !reduced.is_confirmed => Exit::Negative,
        Ending::Finished | Ending::OutOfTime => Exit::Done,
    })
}

impl Arguments {
    fn usual_name(&self, kind: &str) -> PathBuf {
        name_after(&self.case.input.clone().unwrap_or_default(), kind)
    }

    /// Reduces, and writes the result: it gives that also as it stands in its file, and that file.
    /// `None` if there is nothing to reduce, which it has then said.
    pub fn reduce(
        &self,
        loaded: &Loaded,
        outputs: &Outputs,
        json: &outputs::Answer,
        start: Instant,
    ) -> anyhow::Result<Option<(Reduced, Case, ResultFile)>> {
        let Loaded { case, harness, opt, .. } = loaded;
        let usual = self.usual_name("reduced.mlir");
        let output =
            ResultFile::new(outputs.result("-o", self.output.as_deref(), &usual)?, case, &self.keep.job())?;
        let options = Options {
            opt: opt.clone(),
            is_tolerance_usual: loaded.model.is_tolerance_usual,
            original_outputs: loaded.model.original_outputs().into(),
            resume: output.unfinished()?,
            time: self.time.map(|time| time.saturating_sub(start.elapsed())),
            jobs: self.jobs.map_or(0, usize::from),
            only: self.only.clone(),
            skip: self.skip.clone(),
            ..self.keep.options()?
        };

        let on_success = loaded.on_success.as_deref();
        let Some(reduced) = with_progress(case, harness, &options, &output, json, on_success)? else {
            return Ok(None);
        };
        let case = output.write_result(&reduced)?;
        Ok(Some((reduced, case, output)))
    }
}
