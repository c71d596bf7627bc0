//! Runs the two commands in two parts, the passes and the program, and remembers each part: many
//! candidates lower to the same program, and an edit of one command leaves the other's run as it was.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use harness::compare::{Comparison, Output};
use harness::{Command, INPUT, Join, Mode, Outcome, RunOptions, Signature, Tolerance};
use parking_lot::Mutex;

use crate::error::Result;
use crate::tools::Tools;

const NO_THREADING: &str = "mlir-disable-threading";
const MAX_REMEMBERED_BYTES: usize = 64 << 20;

/// What is left to run once the passes have run.
#[derive(Clone)]
pub struct Program {
    pub command: Command,
    pub module: Arc<Vec<u8>>,
    /// What the passes took. `None` if the command could not be parted, and all of it is left.
    pub lowering_time: Option<Duration>,
    /// Whether the watched pass is known to have changed nothing.
    pub is_untouched: bool,
}

impl Program {
    pub fn whole(command: &Command, module: &[u8]) -> Self {
        Self {
            command: command.clone(),
            module: Arc::new(module.to_vec()),
            lowering_time: None,
            is_untouched: false,
        }
    }

    /// Whether both must put out the same.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.command == other.command && self.module == other.module
    }
}

/// What a command did.
pub struct Run {
    pub outcome: Outcome,
    pub output: Output,
    /// Whether it got as far as the stage that runs the program.
    has_started: bool,
}

impl Run {
    /// Runs `command` whole, as a shell would.
    pub fn afresh(
        tools: &Tools,
        command: &Command,
        module: &[u8],
        options: &RunOptions,
    ) -> Result<Arc<Self>> {
        execute_afresh(tools, &Program::whole(command, module), options).map(Arc::new)
    }

    /// Whether the two end alike, as far as they show.
    pub fn agrees_with(&self, other: &Self, tolerance: Tolerance) -> bool {
        match (self.output(), other.output()) {
            (Some(one), Some(other)) => !matches!(tolerance.compare(one, other), Comparison::Different(_)),
            _ => self.death().zip(other.death()).is_some_and(|(one, other)| one.kind == other.kind),
        }
    }

    pub fn output(&self) -> Option<&Output> {
        self.outcome.verdict.passed().then_some(&self.output)
    }

    /// How the program died or hung, if that is what happened. A compiler's failure is none of these.
    pub fn death(&self) -> Option<&Signature> {
        self.outcome.verdict.signature().filter(|signature| self.has_started && signature.kind.is_death())
    }
}

/// A program, or the run of the passes that failed.
pub type Lowered = std::result::Result<Program, Arc<Run>>;

#[derive(Default)]
pub struct Runs {
    lowered: Memory<Lowered>,
    executed: Memory<Arc<Run>>,
}

impl Runs {
    /// Runs the leading `*-opt` stages, if they pipe into the rest.
    pub fn lower(
        &self,
        tools: &Tools,
        command: &Command,
        module: &[u8],
        watched_pass: Option<&str>,
        options: &RunOptions,
    ) -> Result<Lowered> {
        let Some((mut passes, rest)) = part(tools, command) else {
            return Ok(Ok(Program::whole(command, module)));
        };
        // On a small module, starting threads takes longer than the passes.
        for stage in passes.stages.iter_mut().filter(|_| options.mode == Mode::Fast) {
            let is_given = stage.arguments.iter().any(|word| word.contains(NO_THREADING));
            if !is_given && tools.compilers.catalog(stage).has_flag(NO_THREADING) {
                stage.arguments.push(format!("--{NO_THREADING}"));
            }
        }
        let is_watching = watched_pass.is_some_and(|pass| watch(tools, &mut passes, pass));
        let lowered = self.lowered.get_or_try(&passes, module, || {
            let outcome = tools.harness.run_with(&passes, module, &options.clone().with_all_output())?;
            if !outcome.verdict.passed() {
                let size = size_of_outcome(&outcome);
                return Ok((
                    Err(Arc::new(Run { outcome, output: Output::default(), has_started: false })),
                    size,
                ));
            }
            let program = Program {
                command: rest.clone(),
                lowering_time: Some(outcome.elapsed()),
                is_untouched: is_watching && !outcome.stderr().contains(ir::Dump::MARK),
                module: Arc::new(outcome.stdout),
            };
            let size = program.module.len();
            Ok((Ok(program), size))
        })?;
        Ok(lowered.map(|program| Program { command: rest, ..program }))
    }

    pub fn execute(&self, tools: &Tools, program: &Program, options: &RunOptions) -> Result<Arc<Run>> {
        self.executed.get_or_try(&program.command, &program.module, || {
            let run = execute_afresh(tools, program, options)?;
            let size = size_of_outcome(&run.outcome)
                + run.output.tensors().map(|tensor| tensor.bytes().len()).sum::<usize>();
            Ok((Arc::new(run), size))
        })
    }
}

/// What `command` prints, if it succeeds. It is run in the same parts as candidates, whose fork servers are up.
pub fn printed_by(tools: &Tools, command: &Command, module: &[u8]) -> Result<Option<String>> {
    let runs = Runs::default();
    let Ok(program) = runs.lower(tools, command, module, None, &tools.options())? else { return Ok(None) };
    tools.output(&program.command, &program.module)
}

fn execute_afresh(tools: &Tools, program: &Program, options: &RunOptions) -> Result<Run> {
    let (outcome, output) = tools.harness.run_for_output(&program.command, &program.module, options)?;
    let (stages, last_to_run) = (&program.command.stages, outcome.stages.len().saturating_sub(1));
    // What a compiler wrote to `%t` and a later stage runs has no name that we would know.
    let is_compiled_program = last_to_run > 0 && stages[last_to_run].program.contains("%t");
    let has_started = is_compiled_program || tools.compilers.role(&stages[last_to_run]).executes();
    Ok(Run { outcome, output, has_started })
}

/// The leading `*-opt` stages, and the rest as a command that reads their output from `%s`.
pub fn part(tools: &Tools, command: &Command) -> Option<(Command, Command)> {
    let count = command.stages.iter().position(|stage| !tools.compilers.is_opt(stage))?;
    let (passes, mut rest) = (command.stages[..count].to_vec(), command.stages[count..].to_vec());
    let pipes_all = passes.last()?.outputs().next().is_none() && !passes.last()?.merges_stderr;
    let shares_files = rest.iter().any(|stage| stage.reads_input() || stage.stdin.is_some())
        || passes.iter().any(|stage| stage.outputs().next().is_some());
    let is_one_pipe = passes[1..].iter().chain(&rest[..1]).all(|stage| stage.join == Join::Pipe);
    (rest[0].join, rest[0].stdin) = (Join::Then, Some(INPUT.into()));
    (pipes_all && is_one_pipe && !shares_files)
        .then_some((Command { stages: passes }, Command { stages: rest }))
}

/// Has a tool print the IR only after passes that changed it.
pub const ONLY_AFTER_CHANGES: &str = "--mlir-print-ir-after-change";

/// Has the tool say whether `pass` changes anything. False if it cannot.
fn watch(tools: &Tools, passes: &mut Command, pass: &str) -> bool {
    let mut is_watching = false;
    for stage in &mut passes.stages {
        let catalog = tools.compilers.catalog(stage);
        if catalog.has_flag(&ONLY_AFTER_CHANGES[2..])
            && catalog.pass(pass).is_some_and(|info| !info.is_pipeline)
            && stage.pipeline(catalog).passes.iter().any(|own| own.name == pass)
        {
            stage.arguments.extend([format!("--mlir-print-ir-after={pass}"), ONLY_AFTER_CHANGES.into()]);
            is_watching = true;
        }
    }
    is_watching
}

fn size_of_outcome(outcome: &Outcome) -> usize {
    outcome.stdout.len() + outcome.stages.iter().map(|stage| stage.stderr.len()).sum::<usize>()
}

/// Results by command and module. When it is full it starts again.
struct Memory<T>(Mutex<(HashMap<blake3::Hash, T>, usize)>);

impl<T> Default for Memory<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Memory<T> {
    /// `compute` also says how many bytes its result holds.
    fn get_or_try(
        &self,
        command: &Command,
        module: &[u8],
        compute: impl FnOnce() -> Result<(T, usize)>,
    ) -> Result<T> {
        let key = blake3::Hasher::new().update(format!("{command}\n").as_bytes()).update(module).finalize();
        if let Some(known) = self.0.lock().0.get(&key) {
            return Ok(known.clone());
        }
        let (result, size) = compute()?;
        let (results, bytes) = &mut *self.0.lock();
        if *bytes > MAX_REMEMBERED_BYTES {
            (*results, *bytes) = Default::default();
        }
        *bytes += size + size_of::<Run>();
        results.insert(key, result.clone());
        Ok(result)
    }
}
