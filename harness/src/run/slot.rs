//! One run at a time: the stages in turn, with files where a shell would have pipes, so that each
//! stage's status and output stay apart.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::limits::Finished;
use super::process::{self, Launch};
use super::protect::{Confinements, denial_in};
use super::scratch::Scratch;
use super::server::Servers;
use super::{Harness, Mode, Outcome, RunOptions, StageOutcome, Status};
use crate::host::{PythonRun, python_of_script};
use crate::{Command, Error, Join, Result, Stage, Verdict, escaped};

pub struct Slot {
    servers: Servers,
    pub scratch: Scratch,
    programs: HashMap<String, PathBuf>,
    confinements: Confinements,
    /// Whether the guard may have refused a write of this run.
    names_files: bool,
}

impl Slot {
    pub fn new(scratch: Scratch) -> Self {
        Self {
            servers: Servers::default(),
            scratch,
            programs: HashMap::new(),
            confinements: Confinements::default(),
            names_files: false,
        }
    }

    pub fn run(
        &mut self,
        harness: &Harness,
        command: &Command,
        module: &[u8],
        options: &RunOptions,
    ) -> Result<Outcome> {
        loop {
            let mut local = Command { stages: self.scratch.localize(command) };
            let links = harness.outputs.redirect(&mut local);
            self.scratch.prepare(command, module, &links, &harness.settings.trust)?;
            let outcome = self.run_stages(harness, command, &local.stages, options);
            if !std::mem::take(&mut self.names_files)
                || !harness.outputs.learn(&self.scratch.folder, links.len())?
            {
                return outcome;
            }
        }
    }

    /// `stages` are those of `command`, with the paths of this slot.
    fn run_stages(
        &mut self,
        harness: &Harness,
        command: &Command,
        stages: &[Stage],
        options: &RunOptions,
    ) -> Result<Outcome> {
        let trust = &harness.settings.trust;
        // What confined code leaves in the working folder, a stage of the user's could take for its own script.
        let mut before_confined = None;
        let mut outcome = Outcome { stages: Vec::new(), stdout: Vec::new(), verdict: Verdict::Pass };
        let mut piped = PathBuf::new();
        for (index, stage) in stages.iter().enumerate() {
            let stdin = match (&stage.stdin, stage.join) {
                (Some(file), _) => self.scratch.working.join(file),
                (None, Join::Pipe) if index > 0 => piped,
                (None, _) => "/dev/null".into(),
            };
            if let Some(file) = stage.stdin.as_ref().filter(|_| !stdin.exists()) {
                // As in a shell, this fails the stage and not the run: an earlier stage may have written nothing.
                let (status, stderr) = (Status::Exited(1), format!("{file}: No such file or directory\n"));
                outcome.verdict = Verdict::of(stage.name(), status, &stderr);
                outcome.stages.push(StageOutcome { status, stderr, elapsed: Duration::ZERO, memory: 0 });
                break;
            }
            piped = self.scratch.fresh_file(&format!("stdout{index}"))?;
            let stdout = match &stage.stdout {
                Some(file) => self.scratch.emptied(file)?,
                None => piped.clone(),
            };
            let stderr = match stage.merges_stderr && stage.stdout.is_none() {
                true => piped.clone(),
                false => self.scratch.fresh_file("stderr")?,
            };
            let is_confined = trust.confines(&command.stages[index])
                || before_confined.as_ref().is_some_and(|before| *before != self.scratch.listing());
            if is_confined && !command.stages[index..].iter().all(|later| trust.confines(later)) {
                before_confined.get_or_insert_with(|| self.scratch.listing());
            }
            let started = self.started(harness, stage, is_confined, options)?;
            let started = started.as_ref().unwrap_or(stage);
            let program = self.find_program(started)?;
            let terminal = options.terminal.as_deref();
            let protection = self.confinements.protect(
                started,
                &program,
                is_confined,
                terminal,
                &self.scratch,
                harness,
            )?;
            self.names_files |= protection.names_files();
            let launch = Launch {
                program: &program,
                stage: started,
                scratch: &self.scratch,
                protection: &protection,
                forking: &harness.forking,
                streams: [&stdin, &stdout, &stderr],
            };
            let forked = match options.mode {
                Mode::Fast => self.servers.run(&launch, &command.stages[index], options)?,
                Mode::Plain | Mode::Symbolized => None,
            };
            let Finished { status, elapsed, memory } =
                forked.map_or_else(|| process::run(&launch, options), Ok)?;
            let text = String::from_utf8_lossy(&options.capture.read(&stderr)?).into_owned();
            let (status, stderr) = harness.symbols.name_frames(status, text, &program);
            if stderr.contains("No space left on device")
                && self.scratch.is_nearly_full(options.limits.output)
            {
                return Err(Error::Scratch(std::io::ErrorKind::StorageFull.into()));
            }
            let may_be_denied =
                is_confined && matches!(status, Status::Exited(1..)) && trust.stops_at_denial();
            if let Some(line) = may_be_denied.then(|| denial_in(&stderr)).flatten() {
                return Err(Error::Denied { tool: escaped(stage.name()), line: escaped(line) });
            }
            outcome.verdict = Verdict::of(stage.name(), status, &stderr);
            outcome.stages.push(StageOutcome { status, stderr, elapsed, memory });
            if stages.get(index + 1).is_none_or(|next| next.join == Join::Then) {
                let bytes = options.capture.read(&piped)?;
                if outcome.stdout.is_empty() { outcome.stdout = bytes } else { outcome.stdout.extend(bytes) }
            }
            if status != Status::Exited(0) {
                break;
            }
        }
        Ok(outcome)
    }

    /// What to start in place of `stage`, if not itself.
    fn started(
        &mut self,
        harness: &Harness,
        stage: &Stage,
        is_confined: bool,
        options: &RunOptions,
    ) -> Result<Option<Stage>> {
        let mut started = stage.unfold_host(harness)?;
        if started.is_none() && options.mode == Mode::Fast {
            started = self.wrapped(harness, stage, is_confined, options)?;
        }
        if started.is_none() {
            started = python_of_script(stage, &self.find_program(stage)?);
        }
        let python = started.as_ref().unwrap_or(stage);
        if PythonRun::of(python).is_some() && harness.forking.can_preload(python) {
            started = Some(harness.forking.with_tracer(python.clone()));
        }
        Ok(started)
    }

    /// The stage that `stage` starts, if its program is only a wrapper around a binary.
    pub fn wrapped(
        &mut self,
        harness: &Harness,
        stage: &Stage,
        is_confined: bool,
        options: &RunOptions,
    ) -> Result<Option<Stage>> {
        if stage.host().is_some() {
            return Ok(None);
        }
        let program = self.find_program(stage)?;
        let wrapped = match harness.wrappers.known(&program, stage) {
            Some(known) => known,
            None => {
                let bare = Stage { arguments: Vec::new(), ..stage.clone() };
                let protection =
                    &self.confinements.protect(&bare, &program, is_confined, None, &self.scratch, harness)?;
                let (scratch, forking, streams) =
                    (&self.scratch, &harness.forking, [Path::new("/dev/null"); 3]);
                harness.wrappers.resolve(
                    &Launch { program: &program, stage, scratch, protection, forking, streams },
                    options,
                )?
            }
        };
        Ok(wrapped.map(|wrapped| wrapped.started_by(stage)))
    }

    fn find_program(&mut self, stage: &Stage) -> Result<PathBuf> {
        if let Some(path) = self.programs.get(&stage.program) {
            return Ok(path.clone());
        }
        let path = self
            .scratch
            .find_program(&stage.program)
            .ok_or_else(|| Error::MissingTool(stage.program.clone()))?;
        self.programs.insert(stage.program.clone(), path.clone());
        Ok(path)
    }
}
