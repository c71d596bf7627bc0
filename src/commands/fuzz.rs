//! `fuzz`: a campaign against one tool, with a live status line.

use std::collections::HashSet;
use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use campaign::{Drivers, Feedback, ListedPass, Options, Oracle, Passes, Summary};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use harness::{Command, Compiler, Harness, Settings, Tool};
use indicatif::{ProgressBar, ProgressStyle};
use ir::Module;
use triage::Finding;

use crate::exit::{Exit, interrupt};
use crate::input::{new_outputs, parse_duration};
use crate::keep::ToleranceArguments;
use crate::stdout;

/// Without a terminal, the status is a line this often.
const SECONDS_BETWEEN_LINES: u64 = 30;

const TIME_FOR_A_DRIVER: Duration = Duration::from_secs(20);

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs fuzz --tool mlir-opt --time 10m --out found
  mlir-reduce-rs fuzz --tool my-opt --corpus test/ --passes 'my-*' --out found
  mlir-reduce-rs fuzz --own-passes --out found -- mlir-opt --load-pass-plugin=./my.so";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The *-opt tool to fuzz, or a Python host such as python:triton [default: mlir-opt]
    #[arg(long, conflicts_with = "words")]
    tool: Option<String>,
    /// How long to go on
    #[arg(long, value_name = "DURATION", default_value = "10m", value_parser = parse_duration)]
    time: Duration,
    /// Chooses the programs; give each shard its own
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The folder for findings and the corpus; a campaign resumes from what is there
    #[arg(long, value_name = "DIR", required_unless_present = "list_passes")]
    out: Option<PathBuf>,
    /// How many runs go on at once [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Fuzz only these passes; a name may end in *
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', num_args = 1..)]
    passes: Vec<String>,
    /// Leave out the passes that upstream MLIR has
    #[arg(long, conflicts_with = "pipeline")]
    own_passes: bool,
    /// Instead of fuzzing, show which passes would be fuzzed, and why the others would not
    #[arg(long, conflicts_with = "merge_corpus")]
    list_passes: bool,
    /// Always run this pipeline: '--cse --inline' or 'builtin.module(cse,inline)'
    #[arg(long, conflicts_with = "passes", allow_hyphen_values = true)]
    pipeline: Option<String>,
    /// Look only for these failures [default: all]
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', num_args = 1.., value_parser = oracle_parser())]
    oracles: Vec<Oracle>,
    /// Generate operations of these dialects only
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', num_args = 1..)]
    dialects: Vec<String>,
    /// A TableGen file that describes your operations, or a folder to search and include from
    #[arg(long, value_name = "PATH")]
    td: Vec<PathBuf>,
    /// A .mlir file, or a folder of them, to mutate and splice
    #[arg(long, value_name = "PATH")]
    corpus: Vec<PathBuf>,
    /// Run this compiler or test script first, and take every state of its pipelines as an example
    #[arg(long, value_name = "COMMAND")]
    seeds_from: Vec<String>,
    /// Instead of passes, fuzz this command, which compiles a model and runs its @main with no inputs
    #[arg(long, value_name = "COMMAND", requires = "reference_cmd", conflicts_with_all = ["words", "passes", "pipeline", "own_passes"])]
    cmd: Option<String>,
    /// The command that prints what is right for --cmd
    #[arg(long, value_name = "COMMAND", requires = "cmd")]
    reference_cmd: Option<String>,
    #[command(flatten)]
    tolerance: ToleranceArguments,
    /// How long a run may take; a finding must hang ten times as long [default: 1s, and 20s with --cmd]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    timeout: Option<Duration>,
    /// Let only operations and types guide the search; coverage is still counted
    #[arg(long)]
    no_coverage_guidance: bool,
    /// Instead of fuzzing, add the corpora of these campaign folders to that of --out, and prune it
    #[arg(long, value_name = "DIR", num_args = 0..)]
    merge_corpus: Option<Vec<PathBuf>>,
    /// Print the final counts to stdout as JSON
    #[arg(long)]
    json: bool,
    /// Do not confine the tool, so that what the fuzzer makes runs with your rights
    #[arg(long)]
    trust: bool,
    /// The tool with its flags and plugins, in place of --tool; any passes in it are the --pipeline
    #[arg(last = true, value_name = "COMMAND")]
    words: Vec<String>,
}

fn oracle_parser() -> impl TypedValueParser<Value = Oracle> {
    PossibleValuesParser::new(Oracle::ALL.map(Oracle::name))
        .try_map(|name| Oracle::ALL.into_iter().find(|oracle| oracle.name() == name).ok_or("no such oracle"))
}

pub fn run(arguments: Arguments) -> anyhow::Result<Exit> {
    let out = arguments.out.as_deref().unwrap_or(Path::new("."));
    if let Some(sources) = &arguments.merge_corpus {
        let merged = campaign::merge_corpora(out, sources)?;
        eprintln!("kept {} of {} seeds in {}", merged.kept, merged.read, out.join("corpus").display());
        return arguments.print_json(&merged.to_json()).map(|()| Exit::Done);
    }
    let trust = if arguments.trust { harness::Trust::full() } else { harness::Trust::for_fuzzing() };
    let harness = Harness::new(Settings { cancel: interrupt(), trust, ..Settings::default() })?;
    let mut options = arguments.options(out, &harness)?;
    let passes = campaign::list_passes(&options, &harness)?;
    if arguments.list_passes {
        let text = if arguments.json {
            format!("{:#}\n", ListedPass::to_json(&passes))
        } else {
            pass_table(&passes)
        };
        return stdout::print(text).map(|()| Exit::Done);
    }
    let outputs = new_outputs();
    arguments.corpus.iter().try_for_each(|path| outputs.reads(path))?;
    outputs.folder("--out", out)?;
    campaign::check_folder(out, &arguments.corpus)?;
    let display = Display::new();
    let notify = |line: &str| campaign::Observer::notice(&display, line);
    let compiler = Compiler::of(&options.stage, &harness)?;
    let corpus = arguments.examples(&compiler, &mut options, &harness, &notify)?;
    let sources =
        probe::Sources { td: arguments.td.clone(), dialects: arguments.dialects.clone(), corpus: Vec::new() };
    let (generator, unmeasured) = probe::generator_at_once(&compiler, corpus, &harness, &sources, &notify)?;
    drop(harness);
    // Models are written from the recipes alone.
    let unmeasured = unmeasured.filter(|_| options.drivers.is_none());
    let summary = campaign::fuzz(&options, &generator, unmeasured, &display);
    display.bar.finish_and_clear();
    let summary = summary?;
    eprintln!("{}", status(&summary));
    let is_for_a_plugin = arguments.own_passes && !compiler.plugins().is_empty();
    let wants_all_dialects = arguments.dialects.is_empty() && options.drivers.is_none() && !is_for_a_plugin;
    if wants_all_dialects && !summary.dialects_missed.is_empty() {
        eprintln!(
            "no seed has an operation of: {}\nmore --time may reach some; --td, --corpus or --seeds-from would reach them",
            summary.dialects_missed.join(", ")
        );
    }
    eprint!("{}", unreached(&summary));
    let (progress, findings) = (&summary.progress, out.join("findings"));
    eprintln!("{} new and {} in all, in {}", progress.new_findings, progress.findings, findings.display());
    if summary.pending > 0 {
        eprintln!("{} more wait in {} for the next campaign", summary.pending, out.join("pending").display());
    }
    arguments.print_json(&summary.to_json())?;
    Ok(if interrupt().is_cancelled() { Exit::Interrupted } else { Exit::Done })
}

impl Arguments {
    /// The modules of `--corpus` and `--seeds-from`, which also go into `options` with the passes that ran on them.
    fn examples(
        &self,
        compiler: &Compiler,
        options: &mut Options,
        harness: &Harness,
        notify: &dyn Fn(&str),
    ) -> anyhow::Result<Vec<Module>> {
        let mut modules = probe::read_corpus(compiler, harness, &self.corpus, notify)?;
        for line in &self.seeds_from {
            let words = ["sh", "-c", line].map(Into::into).into();
            let mut program = capture::Program::new(words, std::env::current_exe()?);
            program.spares_stdout = true;
            let compilations = program.compilations(&interrupt())?;
            let examples = campaign::examples_from(&compilations, compiler, harness)?;
            let stages = compilations.iter().flat_map(|case| &case.command.stages);
            options.example_passes.extend(stages.flat_map(|stage| stage.pipeline(compiler.catalog()).passes));
            notify(&format!("took {} modules from `{line}`", examples.len()));
            modules.extend(examples);
        }
        options.examples = modules.iter().map(ToString::to_string).collect();
        Ok(modules)
    }

    fn options(&self, out: &Path, harness: &Harness) -> anyhow::Result<Options> {
        let (mut given_stage, mut drivers, mut pipeline) = (None, None, self.pipeline.clone());
        let trust = &harness.settings().trust;
        if !self.words.is_empty() {
            let Ok([stage]) = <[_; 1]>::try_from(Command::from_words(&self.words)?.stages) else {
                anyhow::bail!(
                    "only one tool can be fuzzed\nGive it after `--` with its flags, and no `|` or `&&`"
                );
            };
            trust.note_given(&stage);
            let given = stage.pipeline(Compiler::of(&stage, harness)?.catalog());
            if !given.passes.is_empty() {
                let is_alone = pipeline.is_none() && self.passes.is_empty() && !self.own_passes;
                anyhow::ensure!(is_alone, "passes are chosen twice\nTake them out of the command after `--`");
                pipeline = Some(given.to_string());
            }
            given_stage = Some(stage);
        }
        if let Some((command, reference)) = self.cmd.as_ref().zip(self.reference_cmd.as_ref()) {
            let (mut command, mut reference) =
                (Command::parse_typed(command)?.with_input(), Command::parse_typed(reference)?.with_input());
            command.find_tools(None)?;
            reference.find_tools(None)?;
            command.stages.iter().chain(&reference.stages).for_each(|stage| trust.note_given(stage));
            drivers = Some(Drivers { command, reference, tolerance: self.tolerance.get() });
        }
        let first = given_stage.as_ref().or(drivers.as_ref().map(|drivers| &drivers.command.stages[0]));
        let tool = Tool::find(
            self.tool.as_ref().or(first.map(|stage| &stage.program)).map_or("mlir-opt", String::as_str),
        )?;
        trust.note_given(&tool.stage([""; 0]));
        let is_opt = given_stage.is_some() || Compiler::of_tool(&tool, harness)?.is_opt();
        let opt = tool.opt().filter(|_| !is_opt).unwrap_or_else(|| tool.clone());
        if opt.program != tool.program && drivers.is_none() {
            eprintln!("note: {} takes no passes, so {} beside it is fuzzed", tool.program, opt.program);
        }
        let usual = Options::new(&opt.program, out, self.time);
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let names = self.passes.iter().map(|name| name.trim_start_matches('-').to_owned());
        Ok(Options {
            stage: given_stage.unwrap_or_else(|| usual.stage.clone()),
            own_passes_only: self.own_passes,
            seed: self.seed,
            trust: trust.clone(),
            jobs: self.jobs.map_or_else(cores, usize::from),
            passes: match pipeline {
                Some(text) => Passes::Pipeline(text),
                None if self.passes.is_empty() => Passes::All,
                None => Passes::Named(names.collect()),
            },
            oracles: match self.oracles.is_empty() {
                true if self.own_passes => Oracle::OF_PASSES.into(),
                true => usual.oracles.clone(),
                false => self.oracles.clone(),
            },
            feedback: if self.no_coverage_guidance { Feedback::Ir } else { Feedback::Coverage },
            timeout: self.timeout.unwrap_or(if drivers.is_some() {
                TIME_FOR_A_DRIVER
            } else {
                usual.timeout
            }),
            cancel: interrupt(),
            drivers,
            ..usual
        })
    }

    fn print_json(&self, json: &serde_json::Value) -> anyhow::Result<()> {
        if self.json {
            stdout::print(format!("{json:#}\n"))?;
        }
        Ok(())
    }
}

fn pass_table(passes: &[ListedPass]) -> String {
    let width = passes.iter().map(|pass| pass.name.len()).max().unwrap_or(0);
    let row = |pass: &ListedPass| {
        let (state, why) = match (&pass.left_out, &pass.changes_meaning) {
            (Some(why), _) => ("out", why.clone()),
            (None, Some(why)) => ("in", format!("not for wrong results: {why}")),
            (None, None) => ("in", String::new()),
        };
        let owner = if pass.is_own { "own" } else { "upstream" };
        format!("{state:3}  {owner:8}  {:width$}  {why}", pass.name).trim_end().to_owned() + "\n"
    };
    passes.iter().map(row).collect()
}

/// For each pass the patterns that never applied, as far as a screen holds them.
fn unreached(summary: &Summary) -> String {
    const MAX_PASSES: usize = 12;
    const MAX_NAMES: usize = 240;
    let mut passes: Vec<_> = summary.patterns.iter().filter(|(_, it)| !it.unreached.is_empty()).collect();
    passes.sort_by_key(|(_, patterns)| std::cmp::Reverse(patterns.unreached.len()));
    let (mut text, room) = (String::new(), MAX_NAMES / passes.len().clamp(1, MAX_PASSES).pow(2));
    for (pass, patterns) in passes.iter().take(MAX_PASSES) {
        let names = patterns.unreached.iter().map(|name| name.split('<').next().unwrap_or(name));
        let mut names: Vec<_> = names.map(|name| name.rsplit("::").next().unwrap_or(name)).collect();
        names.dedup();
        let more = if names.len() > room.max(3) { ", …" } else { "" };
        names.truncate(room.max(3));
        let (applied, seen) = (patterns.applied.len(), patterns.seen());
        text += &format!("  {pass}, {applied} of {seen} applied: {}{more}\n", names.join(", "));
    }
    match text.is_empty() {
        true => text,
        false => harness::printable(&format!(
            "patterns that never applied; --json and `findings html` have all:\n{text}"
        )),
    }
}

fn status(summary: &Summary) -> String {
    let Summary { progress, pass_runs, dialects_reached: reached, dialects_missed: missed, .. } = summary;
    let coverage = match progress.functions {
        Some(functions) => format!("{functions} functions"),
        None => format!("{} features", progress.features),
    };
    let dialects = match reached.len() + missed.len() {
        0 => String::new(),
        all => format!("  {} of {all} dialects", reached.len()),
    };
    let count = |of: fn(&triage::PassPatterns) -> usize| summary.patterns.values().map(of).sum::<usize>();
    let patterns = match count(triage::PassPatterns::seen) {
        0 => String::new(),
        seen => format!("  {} of {seen} patterns", count(|patterns| patterns.applied.len())),
    };
    format!(
        "{}  {} runs  {pass_runs} passes, {:.0}/s  {}% valid  {coverage}{patterns}{dialects}  {} seeds  {} finding{}",
        humantime::format_duration(Duration::from_secs(progress.seconds as u64)),
        progress.runs,
        *pass_runs as f64 / progress.seconds.max(0.1),
        100 * progress.valid / progress.modules.max(1),
        progress.seeds,
        progress.findings,
        if progress.findings == 1 { "" } else { "s" },
    )
}

struct Display {
    bar: ProgressBar,
    lines_printed: AtomicU64,
    /// Each worker finds out the same things about the tool.
    notices: Mutex<HashSet<String>>,
}

impl Display {
    fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_msg}").expect("the template is valid");
        Self {
            bar: ProgressBar::no_length().with_style(style),
            lines_printed: 0.into(),
            notices: Mutex::default(),
        }
    }
}

impl campaign::Observer for Display {
    fn summary(&self, summary: &Summary) {
        let due = summary.progress.seconds as u64 / SECONDS_BETWEEN_LINES;
        if std::io::stderr().is_terminal() {
            self.bar.set_message(status(summary));
        } else if self.lines_printed.swap(due, Relaxed) < due {
            eprintln!("{}", status(summary));
        }
    }

    fn found(&self, finding: &Finding, file: &Path) {
        self.bar.suspend(|| eprintln!("found {}\n      {}", file.display(), finding.symptom.signature));
    }

    fn notice(&self, line: &str) {
        if self.notices.lock().is_ok_and(|mut notices| notices.insert(line.into())) {
            self.bar.suspend(|| eprintln!("note: {line}"));
        }
    }
}
