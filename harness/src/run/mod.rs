//! Running a command: each run borrows a scratch folder with its fork servers, and gives it back.

mod cost;
mod forking;
mod fused;
mod limits;
mod mirror;
mod outcome;
mod process;
mod protect;
mod scratch;
mod server;
mod slot;
mod wrapper;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::Mutex;
use python::Adapters;

pub use cost::{Bar, Cost};
pub(crate) use forking::SHIM_FILE;
pub use limits::{Cancel, Limits};
pub(crate) use mirror::is_untouched;
pub use outcome::{Capture, Outcome, StageOutcome, Status};
pub use protect::Trust;
pub(crate) use protect::try_confinement;

use crate::compiler::Builds;
use crate::host::ScriptHosts;
use crate::verdict::Symbols;
use crate::{Command, Compiler, Kind, Result, Signature, Stage, Strictness, Verdict};
use forking::Forking;
use scratch::ScratchRoot;
use slot::Slot;
use wrapper::Wrappers;

/// How the stages of a run are started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// On the fork server, for each stage that allows it.
    #[default]
    Fast,
    /// As a shell would, but with no symbolizer run on a crash.
    Plain,
    /// Exactly as a shell would.
    Symbolized,
}

/// What holds for every run of a [`Harness`].
#[derive(Clone, Debug)]
pub struct Settings {
    /// The limits of each stage.
    pub limits: Limits,
    /// How stages are started, unless a run asks otherwise.
    pub mode: Mode,
    /// The user's name for the input. Runs keep its extension, and find the candidate under it.
    pub input_name: PathBuf,
    /// Stops every run.
    pub cancel: Cancel,
    /// What is confined.
    pub trust: Trust,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            limits: Limits::for_input(0),
            mode: Mode::Fast,
            input_name: "input.mlir".into(),
            cancel: Cancel::default(),
            trust: Trust::default(),
        }
    }
}

/// What may differ from run to run. Start from [`Harness::options`].
#[derive(Clone, Debug)]
pub struct RunOptions {
    /// The limits of each stage.
    pub limits: Limits,
    /// How stages are started.
    pub mode: Mode,
    /// How much output is kept.
    pub capture: Capture,
    /// Stops this run.
    pub cancel: Cancel,
    /// A terminal of ours that the command logs to, which even a confined stage may open.
    pub terminal: Option<PathBuf>,
}

impl RunOptions {
    /// For a run whose output is the point, such as one that prints a module.
    pub fn with_all_output(self) -> Self {
        Self { capture: Capture::All, ..self }
    }
}

/// Runs commands, from any number of threads. Dropping it ends its processes and removes its files.
pub struct Harness {
    settings: Settings,
    // Declared before `root`, so that servers stop before their folders go.
    idle: Mutex<Vec<Slot>>,
    root: ScratchRoot,
    forking: Forking,
    wrappers: Wrappers,
    outputs: protect::Outputs,
    builds: Builds,
    adapters: OnceLock<Adapters>,
    script_hosts: ScriptHosts,
    symbols: Symbols,
    harmless_errors: crate::verdict::HarmlessErrors,
    runs: AtomicU64,
    measuring_time: Duration,
}

impl Harness {
    /// Makes the scratch folder. Relative paths in commands are taken from the current folder.
    pub fn new(settings: Settings) -> Result<Self> {
        let root = ScratchRoot::new()?;
        let forking = Forking::new(root.path())?;
        Ok(Self {
            settings,
            idle: Mutex::default(),
            root,
            forking,
            wrappers: Wrappers::default(),
            outputs: protect::Outputs::default(),
            builds: Builds::default(),
            adapters: OnceLock::new(),
            script_hosts: ScriptHosts::default(),
            symbols: Symbols::default(),
            harmless_errors: Default::default(),
            runs: 0.into(),
            measuring_time: Duration::ZERO,
        })
    }

    /// What it was made with.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The options that [`Harness::run`] uses.
    pub fn options(&self) -> RunOptions {
        let Settings { limits, mode, cancel, .. } = &self.settings;
        RunOptions {
            limits: *limits,
            mode: *mode,
            capture: Capture::Ends,
            cancel: cancel.clone(),
            terminal: None,
        }
    }

    /// Says that nobody chose the time limit, so that [`Harness::measuring_options`] may go beyond it.
    pub fn with_guessed_time_limit(self) -> Self {
        Self { measuring_time: Duration::from_secs(3600), ..self }
    }

    /// For the first runs of commands that should succeed, however long they take, and from whose times the
    /// limits of later runs are derived. A time limit that was chosen holds for these too.
    pub fn measuring_options(&self) -> RunOptions {
        let mut options = self.options();
        options.limits.time = options.limits.time.max(self.measuring_time);
        options
    }

    /// Runs `command` with `module` as its `%s`.
    pub fn run(&self, command: &Command, module: &[u8]) -> Result<Outcome> {
        self.run_with(command, module, &self.options())
    }

    /// Like [`Harness::run`], with options of its own.
    pub fn run_with(&self, command: &Command, module: &[u8], options: &RunOptions) -> Result<Outcome> {
        Ok(self.run_and_read(command, module, options, |_| ())?.0)
    }

    /// Also gives the run's working folder to `read`, before the next run clears it.
    pub(crate) fn run_and_read<T>(
        &self,
        command: &Command,
        module: &[u8],
        options: &RunOptions,
        read: impl FnOnce(&std::path::Path) -> T,
    ) -> Result<(Outcome, T)> {
        let (mut outcome, read) = self.run_as_is(command, module, options, read)?;
        self.skip_harmless_errors(&mut outcome, command, options)?;
        Ok((outcome, read))
    }

    /// One run, whose failure is its first error.
    pub(crate) fn run_as_is<T>(
        &self,
        command: &Command,
        module: &[u8],
        options: &RunOptions,
        read: impl FnOnce(&std::path::Path) -> T,
    ) -> Result<(Outcome, T)> {
        options.cancel.check()?;
        self.runs.fetch_add(1, Relaxed);
        self.with_slot(|slot| {
            let outcome = fused::run(command, |command| slot.run(self, command, module, options))?;
            Ok((outcome, read(&slot.scratch.working)))
        })
    }

    fn with_slot<T>(&self, work: impl FnOnce(&mut Slot) -> Result<T>) -> Result<T> {
        let idle = self.idle.lock().pop();
        let mut slot = match idle {
            Some(slot) => slot,
            None => Slot::new(self.root.new_scratch(&self.settings.input_name)?),
        };
        let result = work(&mut slot);
        self.idle.lock().push(slot);
        result
    }

    /// The stage that `stage` starts, if its program is only a wrapper around a binary.
    pub(crate) fn wrapped(&self, stage: &Stage) -> Result<Option<Stage>> {
        self.with_slot(|slot| slot.wrapped(self, stage, self.settings.trust.confines(stage), &self.options()))
    }

    /// The Python files that we carry. In the cache they keep their compiled form from run to run.
    pub(crate) fn adapters(&self) -> Result<&Adapters> {
        if let Some(adapters) = self.adapters.get() {
            return Ok(adapters);
        }
        let cached = crate::cache_folder().and_then(|cache| Adapters::unpack(&cache).ok());
        let adapters = cached.map_or_else(|| Adapters::unpack(self.root.path()), Ok)?;
        Ok(self.adapters.get_or_init(|| adapters))
    }

    /// The Python hosts that the script of `stage` imports.
    pub(crate) fn hosts_of_script(&self, stage: &Stage) -> Result<Vec<crate::Tool>> {
        self.script_hosts.of(stage, self)
    }

    pub(crate) fn harmless_errors(&self) -> &crate::verdict::HarmlessErrors {
        &self.harmless_errors
    }

    pub(crate) fn builds(&self) -> &Builds {
        &self.builds
    }

    /// Tells invalid IR after a pass from a diagnostic, which one run cannot: both exit with 1. It
    /// is invalid IR if the message goes away when passes' results are not verified.
    pub fn refine(&self, command: &Command, module: &[u8], signature: Signature) -> Result<Signature> {
        let stage = command.stages.iter().rposition(|stage| stage.name() == signature.tool);
        let is_opt =
            |&stage: &usize| Compiler::of(&command.stages[stage], self).is_ok_and(|own| own.is_opt());
        let Some(stage) = stage.filter(|_| signature.kind == Kind::Diagnostic).filter(is_opt) else {
            return Ok(signature);
        };
        let mut unverified = command.clone();
        unverified.stages[stage].arguments.push("--verify-each=false".into());
        Ok(match self.run(&unverified, module)?.verdict {
            Verdict::Fail(other)
                if other.matches(&signature, Strictness::Frames) || other.kind == Kind::Exit =>
            {
                signature
            }
            _ => Signature { kind: Kind::InvalidIr, ..signature },
        })
    }

    /// A folder for files that runs need to share. It is removed with the harness.
    pub fn shared_folder(&self) -> &std::path::Path {
        &self.root.shared
    }

    /// The folder that holds all of its files.
    pub fn scratch_folder(&self) -> &std::path::Path {
        self.root.path()
    }

    pub(crate) fn set_coverage(&mut self, probe: u64, image: std::sync::Arc<std::fs::File>) {
        self.idle.lock().clear();
        self.forking.coverage = Some((probe, image));
    }

    /// How many runs were started.
    pub fn runs(&self) -> u64 {
        self.runs.load(Relaxed)
    }

    /// One line for each tool found since the last call not to allow the fork server, with the reason.
    pub fn take_notices(&self) -> Vec<String> {
        self.forking.take_notices()
    }
}
