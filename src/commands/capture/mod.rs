//! `capture`

mod failures;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use capture::{Program, Recording, Running};
use harness::{Limits, Mode, Settings, Trust};
use outputs::{Output, Watch, name_after};

use crate::exit::{Exit, interrupt};
use crate::input::{new_outputs, parse_duration};
use failures::take_failures;

const EXAMPLES: &str = "\
Examples:
  mlir-reduce-rs capture -- python train.py
  mlir-reduce-rs capture -- make                                          a build with flang
  mlir-reduce-rs capture --timeout 20s -- pytest tests/test_kernels.py    for a compilation that hangs

Exit codes: 0 captured, 1 no compilation fails, or it does not outside the program, 2 error, 130 interrupted";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Where the result goes [default: the script's name with .reduced.mlir or .captured.mlir, in the current folder]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write what `reduce --json` does, and the other failures; `-` prints that instead of the result
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write the module and the passes as they were
    #[arg(long)]
    no_reduce: bool,
    /// How long one compilation may run before it counts as a hang [default: for ever]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    timeout: Option<Duration>,
    /// Stop reducing after this long, with the best so far
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    time: Option<Duration>,
    /// How many runs go at once while reducing [default: one for each core]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Start a new process for every run
    #[arg(long)]
    no_fork_server: bool,
    /// Do not confine the JIT, where a captured command runs it
    #[arg(long)]
    trust: bool,
    /// Take what `mlir_reduce.capture()` has recorded there, and run no program
    #[arg(long, hide = true, conflicts_with = "words")]
    records: Option<PathBuf>,
    /// The program and its arguments
    #[arg(value_name = "COMMAND", trailing_var_arg = true, required_unless_present = "records")]
    words: Vec<OsString>,
}

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct ToolArguments {
    /// The folder of records, the tool's path, and its name and arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true, num_args = 3.., required = true)]
    words: Vec<OsString>,
}

/// Where the result and the JSON go.
type Files = (Output, outputs::Answer);

pub fn stand_in(ToolArguments { words }: &ToolArguments) -> anyhow::Result<Exit> {
    let error = capture::stand_in(words[0].as_ref(), words[1].as_ref(), &words[2..]);
    Err(error).with_context(|| format!("cannot start {}", words[1].display()))
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let files = arguments.outputs([arguments.output.clone(), arguments.json.clone()])?;
    if let Some(records) = &arguments.records {
        return take_failures(&Recording::read(records), arguments, files);
    }
    let watches = [&arguments.output, &arguments.json].map(|path| path.as_deref().map(Watch::on));
    let mut program = arguments.start(&files.1)?;
    let notice = |notice: &str| eprintln!("note: {notice}");
    let recording = match program.wait(&notice) {
        Err(capture::Error::Harness(harness::Error::Cancelled)) => return Ok(Exit::Interrupted),
        other => other?,
    };
    let paths = watches.map(|watch| watch.map(|watch| new_outputs().sparing(&watch)));
    let files = arguments.outputs(paths.clone())?;
    if recording.status.is_some() {
        drop(program);
        return take_failures(&recording, arguments, files);
    }

    // It seems stuck, but may only be waiting for something else.
    let meanwhile = take_failures(&recording, arguments, files)
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .unwrap_or(Exit::Error);
    notice("the program is still running; if it is stuck, Ctrl-C ends it");
    let last = program.wait(&notice);
    drop(program);
    match last {
        Ok(last) if last.has_new_failure(&recording) => {
            take_failures(&last, arguments, arguments.outputs(paths)?)
        }
        Ok(_) | Err(capture::Error::Harness(harness::Error::Cancelled)) => Ok(meanwhile),
        Err(error) => Err(error.into()),
    }
}

impl Arguments {
    /// Finds what would keep the files from being written, before the program has spent its time.
    fn outputs(&self, [result, json]: [Option<PathBuf>; 2]) -> anyhow::Result<Files> {
        let outputs = new_outputs();
        self.words.first().iter().try_for_each(|program| outputs.runs(program))?;
        outputs.reads_words(&self.words)?;
        let usual = self.usual_name("");
        Ok((outputs.result("-o", result.as_deref(), &usual)?, outputs.answer("--json", json.as_deref())?))
    }

    /// `number` stands before the kind, for a further failure.
    fn usual_name(&self, number: &str) -> PathBuf {
        let kind = if self.no_reduce { "captured.mlir" } else { "reduced.mlir" };
        name_after(self.script().unwrap_or("capture".as_ref()), &format!("{number}{kind}"))
    }

    /// The first Python file that the command names, also inside a line for a shell.
    fn script(&self) -> Option<&Path> {
        let words = self.words.iter().filter_map(|word| word.to_str());
        let is_separator = |c: char| c.is_whitespace() || ";&|()<>'\"".contains(c);
        let pieces =
            words.flat_map(|word| word.split(move |c| is_separator(c) && !Path::new(word).is_file()));
        pieces.map(Path::new).find(|piece| piece.extension().is_some_and(|extension| extension == "py"))
    }

    fn start(&self, json: &outputs::Answer) -> anyhow::Result<Running> {
        let mut program = Program::new(self.words.clone(), std::env::current_exe()?);
        program.timeout = self.timeout;
        program.spares_stdout = json.is_stdout();
        Ok(program.start()?)
    }

    /// Runs get `time` at least, unless the user set a limit.
    fn settings(&self, recording: &Recording, time: Duration) -> Settings {
        let usual = Limits::for_input(recording.module_size());
        Settings {
            limits: Limits { time: self.timeout.unwrap_or(usual.time.max(time)), ..usual },
            mode: if self.no_fork_server { Mode::Plain } else { Mode::Fast },
            cancel: interrupt(),
            trust: if self.trust { Trust::full() } else { Trust::default() },
            ..Settings::default()
        }
    }
}
