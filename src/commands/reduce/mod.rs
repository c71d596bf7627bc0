//! `reduce`

mod output;
mod progress;
mod summary;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use harness::{Command, Strictness};
use reducer::{Ending, Options, Test, Tolerance};

use crate::exit::Exit;
use crate::input::{CaseArguments, Loaded, parse_duration};
use crate::stdout::print;
use output::Output;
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
    case: CaseArguments,
    /// Where the result goes [default: INPUT's name with .reduced.mlir, in the current folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write sizes, signature, runs and statistics as JSON; `-` prints that instead of the result
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// How many runs go at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Stop after this long, with the best so far
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    time: Option<Duration>,

    /// Keep a candidate if this exits with 0, given the run's stdout and stderr on its stdin
    #[arg(long, value_name = "COMMAND", help_heading = "What to keep", group = "keeps")]
    interesting: Option<String>,
    /// Keep a candidate if this llvm-reduce, C-Vise or Shrink Ray script exits with 0
    #[arg(long, value_name = "SCRIPT", help_heading = "What to keep", group = "keeps", conflicts_with_all = ["cmd", "words"])]
    test: Option<String>,
    /// The script was written for mlir-reduce: keep a candidate if it does not exit with 0
    #[arg(long, help_heading = "What to keep", requires = "test")]
    nonzero_is_interesting: bool,
    /// How alike a failure must be to count as the same [default: frames]
    #[arg(long = "match", value_name = "LEVEL", help_heading = "What to keep", group = "keeps")]
    strictness: Option<Match>,
    /// Keep a wrong result: both commands succeed, and this one prints what is right
    #[arg(long, value_name = "COMMAND", help_heading = "What to keep", group = "keeps")]
    reference_cmd: Option<String>,
    /// Keep a wrong result, with the plainest lowering as the reference
    #[arg(long, help_heading = "What to keep", group = "keeps")]
    wrong_result: bool,
    /// Numbers this close, as a share of the reference's, are the same
    #[arg(long, value_name = "X", help_heading = "What to keep", default_value_t = 0.0, value_parser = parse_tolerance)]
    rtol: f64,
    /// Numbers this close are the same
    #[arg(long, value_name = "X", help_heading = "What to keep", default_value_t = 0.0, value_parser = parse_tolerance)]
    atol: f64,
    /// Keep this symbol, with its name and signature
    #[arg(long, value_name = "@SYMBOL", help_heading = "What to keep", value_delimiter = ',')]
    keep: Vec<String>,

    /// Print the reductions and exit
    #[arg(long, help_heading = "Reductions")]
    list_reductions: bool,
    /// Use only these reductions
    #[arg(long, value_name = "NAMES", help_heading = "Reductions", value_delimiter = ',')]
    only: Vec<String>,
    /// Do not use these reductions
    #[arg(long, value_name = "NAMES", help_heading = "Reductions", value_delimiter = ',')]
    skip: Vec<String>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Match {
    /// Any crash in the same pass
    Crash,
    /// Also the kind of failure and the signal
    Kind,
    /// Also the message, with numbers and names masked
    Message,
    /// Also the top four frames
    Frames,
    /// Also twelve frames, and the message to the letter
    Exact,
}

impl From<Match> for Strictness {
    fn from(level: Match) -> Self {
        match level {
            Match::Crash => Self::Crash,
            Match::Kind => Self::Kind,
            Match::Message => Self::Message,
            Match::Frames => Self::Frames,
            Match::Exact => Self::Exact,
        }
    }
}

fn needing_no_input_to_list(argument: clap::Arg) -> clap::Arg {
    if argument.get_id() == "input" {
        argument.required(false).required_unless_present("list_reductions")
    } else {
        argument
    }
}

fn interesting(line: &str) -> anyhow::Result<Test> {
    let test = Test::interesting(line)?;
    if let Test::Judged(command) = &test {
        anyhow::ensure!(
            command.clone().find_tools(None).is_ok(),
            "--interesting takes a command, and this one is not installed; to look for text, use 'grep {line}'"
        );
    }
    Ok(test)
}

fn parse_tolerance(text: &str) -> anyhow::Result<f64> {
    text.parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number >= 0.0)
        .context("give a number from 0 up, such as 1e-5")
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    if arguments.list_reductions {
        let lines =
            reducer::list_reductions().map(|(name, description)| format!("{name:24} {description}\n"));
        print(lines.collect::<String>())?;
        return Ok(Exit::Done);
    }
    let start = Instant::now();
    let Loaded { case, harness, opt, .. } = arguments.load()?;
    let input = arguments.case.input.clone().unwrap_or_default();
    let job = format!(
        "{:?}",
        (&arguments.interesting, arguments.nonzero_is_interesting, arguments.strictness, &arguments.keep)
    );
    let output = Output::new(&input, arguments.output.as_deref(), arguments.json.as_deref(), &case, &job)?;
    let options = Options {
        opt,
        resume: output.unfinished(),
        time: arguments.time.map(|time| time.saturating_sub(start.elapsed())),
        ..arguments.options()?
    };

    let progress = Progress::new(&harness, &output);
    let reduced = match progress.during(|| reducer::reduce(case, &harness, &options, &progress)) {
        Ok(reduced) => reduced,
        Err(error) if error.is_nothing_to_reduce() => {
            eprintln!("error: {error}");
            return Ok(Exit::Negative);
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
    let case = output.write_result(&reduced)?;
    let summary = summary::Summary::new(&reduced, &case, output.path(), harness.runs(), start.elapsed());
    summary.show(&case, arguments.json.as_deref())?;
    Ok(match reduced.ending {
        Ending::Interrupted => Exit::Interrupted,
        Ending::Finished if !reduced.is_confirmed => Exit::Negative,
        Ending::Finished | Ending::OutOfTime => Exit::Done,
    })
}

impl Arguments {
    fn load(&self) -> anyhow::Result<Loaded> {
        let mut loaded = match &self.test {
            Some(script) => self.case.load_with(Some(Test::script_command(script)?))?,
            None => self.case.load()?,
        };
        if let Some(line) = &self.reference_cmd {
            let mut reference = Command::parse(line)?.with_input();
            reference.find_tools(loaded.opt.as_ref())?;
            loaded.case.reference = Some(reference);
        } else if self.wrong_result {
            loaded.case = reducer::with_plain_reference(loaded.case, &loaded.harness, loaded.opt.as_ref())?;
        }
        Ok(loaded)
    }

    fn options(&self) -> anyhow::Result<Options> {
        let test = match (&self.interesting, &self.test) {
            (Some(line), _) => interesting(line)?,
            (_, Some(_)) if self.nonzero_is_interesting => Test::ScriptFails,
            (_, Some(_)) => Test::ScriptSucceeds,
            _ => Test::SameFailure,
        };
        Ok(Options {
            test,
            strictness: self.strictness.map(Strictness::from),
            jobs: self.jobs.map_or(0, usize::from),
            only: self.only.clone(),
            skip: self.skip.clone(),
            keep: self.keep.iter().map(|symbol| symbol.trim_start_matches('@').to_owned()).collect(),
            tolerance: Tolerance { relative: self.rtol, absolute: self.atol },
            ..Options::default()
        })
    }
}
