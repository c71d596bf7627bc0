//! Models. A framework imports its own files, and is the reference for their MLIR, through
//! `python/mlir_reduce/framework.py`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use harness::compare::Tensor;
use harness::{Case, Command, Harness, Host, INPUT, Stage, Tool};
use serde::Deserialize;

use crate::{Error, Result};

/// The comment that tells an imported module, whose lines are in no file of the user's.
pub const IMPORTED: &str = "// IMPORTED:";
/// Importers start Python and infer every shape, whatever the limit on a compile is.
const TIME: Duration = Duration::from_secs(600);
const COMPILER: &str = "iree-compile";
const RUNNER: &str = "iree-run-module";

/// What gives a model its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framework {
    /// For `.onnx`, and for what its importer makes.
    Onnx,
    /// For a saved `torch.export` program, and the `torch` dialect.
    Torch,
    /// For StableHLO.
    Jax,
}

/// A model that is ready to be compared.
#[derive(Clone, Debug)]
pub struct Model {
    /// The framework's program, with no arguments.
    host: Stage,
    entry: String,
    /// The user's file for each input, or else the array.
    inputs: Vec<std::result::Result<PathBuf, Tensor>>,
    /// What the model put out before it was imported. Nothing for one that came as MLIR.
    pub outputs: Vec<Tensor>,
}

/// The first line that the framework prints.
#[derive(Deserialize)]
struct Header {
    notes: Vec<String>,
    entry: String,
    are_given: Vec<bool>,
}

/// What to import, and with whose tools.
pub struct Import<'a> {
    /// The file, if it is one that can be read again.
    pub path: Option<&'a Path>,
    /// Its contents.
    pub bytes: &'a [u8],
    /// The command that will compile it.
    pub command: Option<&'a Command>,
    /// The user's `.npy` files, if the model is to be run.
    pub inputs: Option<&'a [PathBuf]>,
}

impl Framework {
    /// For a module that `command` compiles with IREE, and that its framework can run.
    pub fn of_module(Case { module, command, .. }: &Case) -> Option<Self> {
        let has = |mark: &str| memchr::memmem::find(module, mark.as_bytes()).is_some();
        let marks =
            [("torch.onnx_meta", Self::Onnx), ("torch.vtensor", Self::Torch), ("stablehlo.", Self::Jax)];
        let is_compiled = command.stages.iter().any(|stage| stage.name() == COMPILER);
        marks.into_iter().find(|(mark, _)| is_compiled && has(mark)).map(|(_, framework)| framework)
    }

    fn host(self) -> &'static str {
        match self {
            Self::Onnx => "framework.onnxruntime",
            Self::Torch => "framework.torch",
            Self::Jax => "framework.jax",
        }
    }

    /// The module, which is empty if the file is MLIR already, and the model. Of the Python that the compiler came
    /// with and the one on PATH, the first that has the packages does it.
    pub fn import(
        self,
        import: &Import,
        harness: &Harness,
        notify: &dyn Fn(&str),
    ) -> Result<(Vec<u8>, Model)> {
        let tools = import
            .command
            .iter()
            .flat_map(|command| &command.stages)
            .flat_map(|stage| Tool::find(&stage.program));
        let tools: Vec<_> = tools.collect();
        let pythons =
            tools.iter().filter_map(Tool::python).chain(["python3", "python"].iter().flat_map(which::which));
        let mut flags = vec![format!("--import={}", import.path.map_or(INPUT.into(), literal))];
        flags.extend(
            tools
                .iter()
                .any(|tool| tool.base_name().starts_with("torch-mlir"))
                .then(|| "--bindings=torch_mlir".into()),
        );
        flags.extend(
            import
                .inputs
                .iter()
                .flat_map(|files| ["--run".into()].into_iter().chain(files.iter().map(|it| literal(it)))),
        );
        let mut options = harness.options();
        options.limits.time = options.limits.time.max(TIME);

        let mut first_error = None;
        for python in pythons {
            let host = Stage::new(Host::program_in(&python.to_string_lossy(), self.host()), [""; 0]);
            let stage = Stage { arguments: flags.clone(), ..host.clone() };
            let bytes = if import.path.is_some() { &[] } else { import.bytes };
            let (outcome, arrays) = harness.run_for_output(&stage.into(), bytes, &options)?;
            let Some(failure) = outcome.verdict.signature() else {
                return read(outcome.stdout, arrays.into_tensors().collect(), host, import, notify);
            };
            match outcome.stderr().split_once("mlir_reduce.framework: ") {
                Some((_, missing)) => {
                    first_error.get_or_insert(Error::Framework(harness::escaped(missing.trim())))
                }
                None if failure.message.is_empty() => return Err(Error::Model(failure.to_string())),
                None => return Err(Error::Model(harness::escaped(&failure.message))),
            };
        }
        Err(first_error.unwrap_or(Error::Framework("a model needs Python, and none is on PATH".into())))
    }
}

fn literal(path: &Path) -> String {
    Command::literal(&std::path::absolute(path).unwrap_or(path.into()).to_string_lossy())
}

fn read(
    mut stdout: Vec<u8>,
    mut arrays: Vec<Tensor>,
    host: Stage,
    import: &Import,
    notify: &dyn Fn(&str),
) -> Result<(Vec<u8>, Model)> {
    let end = memchr::memchr(b'\n', &stdout).unwrap_or_default();
    let header: Option<Header> = serde_json::from_slice(&stdout[..end]).ok();
    let Header { notes, entry, are_given } =
        header
            .filter(|header| header.are_given.len() <= arrays.len())
            .ok_or_else(|| Error::Model("one of its inputs is not made of plain numbers".into()))?;
    notes.iter().for_each(|note| notify(note));
    let comment = if end + 1 < stdout.len() { format!("{IMPORTED} from a model\n") } else { String::new() };
    stdout.splice(..=end, comment.into_bytes());
    let outputs = arrays.split_off(are_given.len());
    let files = import.inputs.unwrap_or_default();
    let input = |(at, array): (usize, Tensor)| files.get(at).filter(|_| are_given[at]).cloned().ok_or(array);
    Ok((stdout, Model { host, entry, inputs: arrays.into_iter().enumerate().map(input).collect(), outputs }))
}

impl Model {
    /// `case` with a runner after its compiler, and the framework as its reference. `store` gives a file to the
    /// input of that number, where the user gave none.
    pub fn compared<E: From<Error>>(
        &self,
        mut case: Case,
        store: impl Fn(usize, &Tensor) -> std::result::Result<PathBuf, E>,
    ) -> std::result::Result<Case, E> {
        let file = |(at, input): (usize, &std::result::Result<PathBuf, Tensor>)| {
            let path = input.as_ref().map_or_else(|array| store(at, array), |path| Ok(path.clone()))?;
            Ok::<_, E>(Command::literal(&path.to_string_lossy()))
        };
        let files: Vec<_> =
            self.inputs.iter().enumerate().map(file).collect::<std::result::Result<_, _>>()?;
        let stages = &mut case.command.stages;
        if stages.iter().all(|stage| stage.name() != RUNNER) {
            let compiler =
                stages.last_mut().filter(|stage| stage.name() == COMPILER).ok_or(Error::NoRunner)?;
            let runner = runner_for(compiler, &self.entry)?;
            stages.push(runner);
        }
        for runner in stages.iter_mut().filter(|stage| stage.name() == RUNNER) {
            runner.arguments.retain(|word| !word.starts_with("--input="));
            runner.arguments.extend(files.iter().map(|file| format!("--input=@{file}")));
        }
        let function =
            (self.entry != "main").then(|| format!("--function={}", Command::literal(&self.entry)));
        let arguments = [INPUT.into(), "--results=%t".into()].into_iter().chain(function).chain(files);
        case.reference = Some(Stage { arguments: arguments.collect(), ..self.host.clone() }.into());
        Ok(case)
    }
}

/// Has `compiler` write a file, which the runner runs on the device that it was compiled for.
fn runner_for(compiler: &mut Stage, entry: &str) -> Result<Stage> {
    const FILE: &str = "%t.vmfb";
    compiler.print_to_stdout();
    compiler.arguments.extend(["-o", FILE].map(String::from));
    let own = Tool::find(&compiler.program)?;
    let beside =
        own.sibling(RUNNER).or_else(|| Tool::find(own.python()?.with_file_name(RUNNER).to_str()?).ok());
    let runner = beside.or_else(|| Tool::find(RUNNER).ok()).ok_or(Error::NoRunner)?;
    let targets = compiler.arguments.iter().filter(|word| word.contains("hal-target-"));
    let devices =
        [("cuda", "cuda"), ("hip", "hip"), ("rocm", "hip"), ("vulkan", "vulkan"), ("metal", "metal")];
    let device = targets.flat_map(|word| devices.iter().find(|(name, _)| word.contains(name))).next();
    let flags = [format!("--module={FILE}"), format!("--function={}", Command::literal(entry))];
    Ok(Stage::new(
        runner.program,
        flags.into_iter().chain(device.map(|(_, device)| format!("--device={device}"))),
    ))
}

/// A case whose reference is onnxruntime, as an `.onnx` file. `None` for any other.
pub fn as_onnx(case: &Case, harness: &Harness) -> Result<Option<Vec<u8>>> {
    let reference = case.reference.as_ref().map(|reference| &reference.stages[0]);
    let Some(host) = reference.filter(|stage| stage.name() == Framework::Onnx.host()) else {
        return Ok(None);
    };
    let saving = Stage { arguments: vec![INPUT.into(), "--save=%t".into()], ..host.clone() };
    let command = Command { stages: vec![saving, Stage::new("cat", ["%t"])] };
    let outcome = harness.run_with(&command, &case.module, &harness.options().with_all_output())?;
    Ok(outcome.verdict.passed().then_some(outcome.stdout))
}
