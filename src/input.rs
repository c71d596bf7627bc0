//! The flags that say what the case is and how to run it, for every subcommand that takes a case.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use front_end::Program;
use harness::{Case, Command, Harness, Limits, Mode, Settings, Tool, Trust};
use intake::{Choice, Document, Origin, Request};
use outputs::Outputs;

use crate::fortran;
use crate::model::ModelInput;

#[derive(clap::Args)]
pub struct CaseArguments {
    /// The module: MLIR text or bytecode, a lit test, a crash reproducer, a log, Fortran, a model, or `-` for stdin
    #[arg(required = true)]
    pub input: Option<PathBuf>,
    /// The command that fails, with {} or %s for the file [default: the file's own]
    #[arg(long, value_name = "COMMAND", conflicts_with = "words")]
    pub cmd: Option<String>,
    /// The *-opt tool that prints and verifies IR, and runs a command taken from the file
    #[arg(long)]
    pub tool: Option<String>,
    /// What runs the stages that name mlir-opt and the JIT runner
    #[arg(long, value_enum, default_value_t, conflicts_with = "tool")]
    pub engine: Engine,
    /// Do not confine the file's command and its code, so that they run with your rights
    #[arg(long)]
    pub trust: bool,
    /// Which of the file's modules or RUN lines to take, by its number in the list shown [default: the one that fails]
    #[arg(long, value_name = "N")]
    pub pick: Option<NonZeroUsize>,
    /// How long one stage may run before it counts as a hang [default: 10s, more for large inputs]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    pub timeout: Option<Duration>,
    /// How many megabytes one stage may hold before it counts as out of memory [default: 4096, more for large inputs]
    #[arg(long, value_name = "MB")]
    pub memory: Option<u64>,
    /// With --wrong-result, a .npy file for each input of a model, in order [default: its examples, or seeded values]
    #[arg(long = "input", value_name = "FILE")]
    pub arrays: Vec<PathBuf>,
    /// Start a new process for every run
    #[arg(long)]
    pub no_fork_server: bool,
    /// The command that fails, as separate words
    #[arg(last = true, value_name = "COMMAND")]
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Engine {
    /// The installed tools
    #[default]
    Tools,
    /// MLIR 22 in one process for each run; scripts/build-worker builds it
    Embedded,
    /// Only `run` offers it
    #[value(skip)]
    Interpreter,
}

impl Engine {
    /// The `*-opt` tool that `--engine` and `--tool` choose between them.
    pub fn opt(self, tool: Option<&str>) -> harness::Result<Option<Tool>> {
        match self {
            Self::Tools | Self::Interpreter => tool.map(Tool::find).transpose(),
            Self::Embedded => Tool::embedded().map(Some),
        }
    }
}

/// A case, ready to run.
pub struct Loaded {
    pub case: Case,
    pub harness: Harness,
    /// The tool that prints and verifies IR, where the user or the file chose one.
    pub opt: Option<Tool>,
    pub origin: Origin,
    /// What to say if the case does not fail, where "the command succeeds" would mislead.
    pub on_success: Option<String>,
    /// Whether the input tells of a failure.
    pub reports_failure: bool,
    /// If the case fails, but not as the input reports: how it differs.
    pub difference: Option<String>,
    /// The source that the case was made of, where that was the input.
    pub program: Option<Program>,
    pub model: ModelInput,
}

/// What a job is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The input's failure. If that is a report, no other will do.
    Failure,
    /// A wrong result, which no single run shows, against a reference that the user gave.
    WrongResult,
    /// The same, against a reference of ours.
    WrongMeaning,
    /// Something that the job judges for itself.
    Own,
}

/// The input reports one failure, and this machine gives another.
#[derive(Debug)]
pub struct NotReproduced(pub String);

impl std::error::Error for NotReproduced {}

impl std::fmt::Display for NotReproduced {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "the failure is not reproduced: {}", harness::printable(&self.0))
    }
}

impl Loaded {
    /// For a job that judges the output itself.
    pub fn drop_check(&mut self) {
        if let Some((command, _)) =
            self.case.command.split_check().filter(|_| self.origin == Origin::FailedCheck)
        {
            self.case.command = command;
        }
    }
}

/// The outputs of a job that has read nothing yet.
pub fn new_outputs() -> Outputs {
    Outputs::new(|note| eprintln!("note: {}", harness::escaped(note)))
}

/// `90s`, `10m`, `1h 30m`, or a bare number of seconds.
pub fn parse_duration(text: &str) -> anyhow::Result<Duration> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let duration = match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds)?,
        Err(_) => humantime::parse_duration(text)?,
    };
    anyhow::ensure!(
        !duration.is_zero() && duration <= YEAR,
        "give a time above zero and up to a year, such as 30s"
    );
    Ok(duration)
}

impl CaseArguments {
    /// The command given with `--cmd` or after `--`.
    pub fn given_command(&self) -> harness::Result<Option<Command>> {
        match &self.cmd {
            Some(line) => Command::parse_typed(line).map(Some),
            None => (!self.words.is_empty()).then(|| Command::from_words(&self.words)).transpose(),
        }
    }

    /// The outputs of a job on this input. What the loaded case reads is still to be added.
    pub fn outputs(&self) -> anyhow::Result<Outputs> {
        let outputs = new_outputs();
        self.input.iter().try_for_each(|input| outputs.reads(input))?;
        self.arrays.iter().try_for_each(|file| outputs.reads(file))?;
        self.tool.iter().try_for_each(|tool| outputs.runs(tool))?;
        self.given_command()?.iter().try_for_each(|command| outputs.reads_command(command))?;
        Ok(outputs)
    }

    pub fn load(&self) -> anyhow::Result<Loaded> {
        self.load_with(self.given_command()?, Goal::Failure)
    }

    /// Loads the input for `command`, or for the command that the input holds.
    pub fn load_with(&self, command: Option<Command>, goal: Goal) -> anyhow::Result<Loaded> {
        let input = self.input.as_ref().context("no input was given")?;
        if front_end::fortran::is_source(input) && goal == Goal::Failure {
            return self.load_fortran(input, command);
        }
        let document = Document::read(input)?;
        let document = match goal {
            Goal::Failure => document,
            Goal::WrongResult | Goal::WrongMeaning => document.about_wrong_result(),
            Goal::Own => document.under_own_test(),
        };
        let mut loaded = self.load_for(goal, document, command)?;
        match loaded.difference.take().filter(|_| goal != Goal::Own) {
            Some(difference) => Err(NotReproduced(difference).into()),
            None => Ok(loaded),
        }
    }

    fn load_fortran(&self, input: &std::path::Path, command: Option<Command>) -> anyhow::Result<Loaded> {
        let settings = self.settings(input, input.metadata().map_or(0, |file| file.len() as usize));
        let program = fortran::read(input, command, &settings)?;
        let fortran::Lowered { case, harness, opt, program } = fortran::lower(program, settings)?;
        let (opt, program) = (self.engine.opt(self.tool.as_deref())?.or(opt), Some(program));
        Ok(Loaded {
            case,
            harness,
            opt,
            origin: Origin::Given,
            on_success: None,
            reports_failure: true,
            difference: None,
            program,
            model: ModelInput::default(),
        })
    }

    /// Like [`CaseArguments::load_with`], for an input that was already read, whichever way it fails.
    pub fn load_from(&self, document: Document, command: Option<Command>) -> anyhow::Result<Loaded> {
        self.load_for(Goal::Own, document, command)
    }

    fn load_for(&self, goal: Goal, document: Document, command: Option<Command>) -> anyhow::Result<Loaded> {
        let request = self.request(command)?;
        // As text, weights take twice the room.
        let size = document.module_size() * if document.model().is_some() { 2 } else { 1 };
        let harness = Harness::new(self.settings(&document.module_name(), size))?;
        let harness = if self.timeout.is_none() { harness.with_guessed_time_limit() } else { harness };
        let mut model =
            ModelInput { path: document.path().into(), arrays: self.arrays.clone(), ..ModelInput::default() };
        let document =
            model.import(document, request.command.as_ref(), goal == Goal::WrongMeaning, &harness)?;
        let Choice { case, origin, on_success, reports_failure, difference, .. } =
            document.choose(&request, &harness, &mut |note| eprintln!("{note}"))?;
        Ok(Loaded {
            case,
            harness,
            opt: request.tool,
            origin,
            on_success,
            reports_failure,
            difference,
            program: None,
            model,
        })
    }

    /// What the flags ask of the input, with `command` in place of its own.
    pub fn request(&self, command: Option<Command>) -> harness::Result<Request> {
        Ok(Request { command, tool: self.engine.opt(self.tool.as_deref())?, pick: self.pick })
    }

    pub fn settings(&self, input_name: &std::path::Path, size: usize) -> Settings {
        let usual = Limits::for_input(size);
        let memory = self.memory.map_or(usual.memory, |megabytes| megabytes.saturating_mul(1 << 20));
        Settings {
            limits: Limits { time: self.timeout.unwrap_or(usual.time), memory, ..usual },
            mode: if self.no_fork_server { Mode::Plain } else { Mode::Fast },
            input_name: input_name.into(),
            cancel: crate::exit::interrupt(),
            trust: if self.trust { Trust::full() } else { Trust::default() },
        }
    }
}

/// The name by which a printed command finds the module of `case`, which was read from `input`.
pub fn module_file(input: &std::path::Path, case: &Case, outputs: &Outputs) -> anyhow::Result<String> {
    let file = intake::module_file(input, &case.module, outputs)
        .context("cannot write the module to the current folder; run this in one that you can write to")?;
    if file != input {
        eprintln!("wrote the module to {}", file.display());
    }
    let name = file.to_string_lossy();
    Ok(if name.starts_with('-') { format!("./{name}") } else { name.into() })
}

/// For `mut_args`, in a subcommand whose input is something else. `mut_arg` would reorder the positionals.
pub fn describe_input(argument: clap::Arg, help: &'static str) -> clap::Arg {
    if argument.get_id() == "input" { argument.help(help) } else { argument }
}
