//! `check`

mod progress;
mod text;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use check::{Checker, Entry, Options, Report, Shard, Verdict};
use harness::{Command, Harness, Limits, Mode, Settings, Tool, Trust, printable};
use intake::{Document, Request};
use ir::{Pass, Pipeline};
use outputs::{Outputs, print};
use rayon::prelude::*;

use crate::exit::Exit;
use crate::input::{new_outputs, parse_duration};
use crate::keep::ToleranceArguments;
use progress::Progress;

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs check test/ --tool build/bin/my-opt
  mlir-reduce-rs check kernels.mlir -- my-opt --my-pass
  mlir-reduce-rs check before.mlir --after after.mlir
  mlir-reduce-rs check test/ --lower 'builtin.module(convert-my-to-arith)'

Exit codes: 0 nothing differs, 1 a function differs, 2 error or nothing could be checked, 130 interrupted";

const USUAL_FOLDER: &str = "mlir-check";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Lit tests, modules, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The passes to check, with {} or %s for the file [default: each RUN line]
    #[arg(long, value_name = "COMMAND", conflicts_with = "words")]
    cmd: Option<String>,
    /// Run no passes, and compare the one PATH with this module
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cmd", "words"])]
    after: Option<PathBuf>,
    /// The *-opt tool that the RUN lines mean
    #[arg(long)]
    tool: Option<String>,
    /// Passes that lower your own dialects to upstream's, and are trusted to say what those mean
    #[arg(long, value_name = "PIPELINE", allow_hyphen_values = true, value_parser = parse_pipeline)]
    lower: Option<Pipeline>,
    /// Do not confine the RUN lines and the JIT
    #[arg(long)]
    trust: bool,
    /// Check only the Kth of N parts of the tests
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// The folder for reduced cases [default: mlir-check]
    #[arg(short, long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Also write every verdict as JSON; `-` prints that instead
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Only give verdicts and arguments: no pass, pattern, reduced case or JIT
    #[arg(long, conflicts_with = "out")]
    quick: bool,
    /// List every function, however many there are
    #[arg(short, long)]
    verbose: bool,
    /// How many runs go at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<std::num::NonZeroUsize>,
    /// How long a tool may take over one split [default: 10s, more for large files]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    timeout: Option<Duration>,
    /// Start a new process for every run
    #[arg(long)]
    no_fork_server: bool,
    #[command(flatten)]
    tolerance: ToleranceArguments,
    /// The passes to check, as separate words
    #[arg(last = true, value_name = "COMMAND")]
    words: Vec<String>,
}

/// As for `--pass-pipeline`, or as flags.
fn parse_pipeline(text: &str) -> anyhow::Result<Pipeline> {
    let pipeline = match text.trim_start().starts_with('-') {
        true => {
            let flags = Command::parse(&format!("opt {text}"))?.stages.swap_remove(0).arguments;
            let passes = |flag: &String| match flag.trim_start_matches('-').strip_prefix("pass-pipeline=") {
                Some(nested) => Ok(Pipeline::parse(nested)?.passes),
                None => Pass::from_flag(flag)
                    .map(|pass| vec![pass])
                    .with_context(|| format!("`{flag}` is no pass")),
            };
            Pipeline { passes: flags.iter().map(passes).collect::<anyhow::Result<Vec<_>>>()?.concat() }
        }
        false => Pipeline::parse(text)?,
    };
    anyhow::ensure!(!pipeline.passes.is_empty(), "give at least one pass, as for --pass-pipeline");
    Ok(pipeline)
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let folder = arguments.out.clone().unwrap_or(USUAL_FOLDER.into());
    let (tests, options) = (check::find_tests(&arguments.paths, &folder)?, arguments.options()?);
    let outputs = new_outputs();
    tests.iter().chain(&arguments.after).try_for_each(|file| outputs.reads(file))?;
    options.request.command.iter().try_for_each(|command| outputs.reads_command(command))?;
    options.request.tool.iter().try_for_each(|tool| outputs.reads(&tool.path))?;
    let json = outputs.answer("--json", arguments.json.as_deref())?;
    arguments.out.iter().try_for_each(|folder| outputs.folder("--out", folder))?;

    let harness = Harness::new(arguments.settings(&tests))?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.jobs()).build()?;
    let mut report = pool.install(|| arguments.verdicts(&tests, &options, &harness))?;
    let show = |text: String| if json.is_stdout() { Ok(()) } else { print(printable(&text)) };
    let mut ending = Ok(());
    for entry in report.functions.iter_mut().filter(|entry| entry.verdict == Verdict::Differs) {
        // What was found so far is told, whatever stops the rest.
        if !arguments.quick && ending.is_ok() {
            ending = arguments.investigate(entry, &harness, &outputs, &folder);
        }
        show(text::difference(entry))?;
    }
    show(text::summary(&report, tests.len(), arguments.verbose))?;
    json.write_json(&report.json())?;
    ending?;
    conclude(&report, arguments)
}

fn conclude(report: &Report, arguments: &Arguments) -> anyhow::Result<Exit> {
    let counts = report.counts();
    let commands: Vec<_> = report.functions.iter().filter_map(|entry| entry.command.as_deref()).collect();
    if let Some(tool) = arguments.options()?.request.tool
        && let Some(first) = commands.first()
        && !commands.iter().any(|command| command.contains(tool.base_name()))
    {
        eprintln!("note: --tool was not used, as the tests name another tool that is installed: {first}");
    }
    // A gate that checks nothing must not look like one that passes. One shard of many may well be empty.
    let has_checked = report.functions.len() > counts.skipped
        || arguments.shard.is_some() && report.functions.is_empty() && report.unchecked.is_empty();
    let why = report.unchecked.first().map(|it| &it.reason).or(report.functions.first().map(|it| &it.reason));
    anyhow::ensure!(has_checked, "nothing was checked: {}", why.map_or("there is no function", |why| why));
    Ok(if counts.differs > 0 { Exit::Negative } else { Exit::Done })
}

impl Arguments {
    fn jobs(&self) -> usize {
        self.jobs.map_or(0, usize::from)
    }

    fn options(&self) -> anyhow::Result<Options> {
        let command = match &self.cmd {
            Some(line) => Some(Command::parse_typed(line)?),
            None => (!self.words.is_empty()).then(|| Command::from_words(&self.words)).transpose()?,
        };
        Ok(Options {
            request: Request { command, tool: self.tool.as_deref().map(Tool::find).transpose()?, pick: None },
            lowering: self.lower.clone(),
            tolerance: self.tolerance.get(),
            shard: self.shard.unwrap_or_default(),
        })
    }

    fn settings(&self, tests: &[PathBuf]) -> Settings {
        let sizes =
            tests.iter().chain(&self.after).filter_map(|file| file.metadata().ok()).map(|file| file.len());
        let usual = Limits::for_input(sizes.max().unwrap_or(0) as usize);
        Settings {
            limits: Limits { time: self.timeout.unwrap_or(usual.time), ..usual },
            mode: if self.no_fork_server { Mode::Plain } else { Mode::Fast },
            cancel: crate::exit::interrupt(),
            trust: if self.trust { Trust::full() } else { Trust::default() },
            ..Settings::default()
        }
    }

    fn verdicts(&self, tests: &[PathBuf], options: &Options, harness: &Harness) -> anyhow::Result<Report> {
        let progress = Progress::new(tests.len());
        let notify = |note: &str| progress.note(note);
        let checker = Checker::new(harness, options, &notify);
        if let Some(after) = &self.after {
            let [before] = tests else {
                anyhow::bail!("--after compares two modules, so give one file before it")
            };
            let tool = options.request.tool.clone().map_or_else(|| Tool::find("mlir-opt"), Ok)?;
            let reader = tool.stage(["--allow-unregistered-dialect", "--split-input-file"]);
            return Ok(checker.compare(&Document::read(before)?, &Document::read(after)?, reader.into())?);
        }
        let check = |(index, test): (usize, &PathBuf)| {
            checker.check_file(test, index).inspect(|report| progress.advance(report))
        };
        let reports =
            tests.par_iter().enumerate().with_max_len(1).map(check).collect::<Result<Vec<_>, _>>()?;
        Ok(reports.into_iter().collect())
    }

    fn investigate(
        &self,
        entry: &mut Entry,
        harness: &Harness,
        outputs: &Outputs,
        folder: &Path,
    ) -> anyhow::Result<()> {
        let _spinner = progress::spinner(format!("looking into @{} of {}", entry.name, entry.file));
        let Some(case) = check::investigate(entry, harness, self.jobs())? else { return Ok(()) };
        let name: String =
            entry.name.chars().take(80).map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        outputs.folder("--out", folder)?;
        let usual = folder.join(outputs::name_after(entry.file.as_ref(), &format!("{name}.mlir")));
        entry.case = Some(outputs.add(&usual, &case.to_bytes())?.to_string_lossy().into());
        Ok(())
    }
}
