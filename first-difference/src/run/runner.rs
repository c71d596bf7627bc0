//! What a command must be told so that it takes other inputs, and gives more results.

use std::io;
use std::path::{Path, PathBuf};

use harness::compare::{ElementType, Tensor};
use harness::{Command, Stage, Tool};

use crate::model::TensorType;

/// A longer input goes into a file.
const MAX_INLINE_ELEMENTS: usize = 64;

/// A file that a command reads.
#[derive(Clone, Debug)]
pub struct InputFile {
    /// Where the command looks for it.
    pub path: PathBuf,
    /// What it holds.
    pub contents: Vec<u8>,
}

fn is_iree(stage: &Stage) -> bool {
    stage.name() == "iree-run-module"
}

pub fn runs_on_iree(command: &Command) -> bool {
    command.stages.iter().any(is_iree)
}

/// The function that the command says to call.
pub fn entry_name(command: &Command) -> Option<&str> {
    command.stages.iter().find_map(|stage| {
        let flags: &[_] = if stage.is_runner() { &["-e", "--e"] } else { &["--function"] };
        let mut words = stage.arguments.iter().flat_map(|word| word.split([' ', '=']));
        words.find(|word| flags.contains(word))?;
        words.next()
    })
}

/// The file in a word such as `x.npy` or `--input=@x.npy`, if it is one of the user's arrays.
fn array_file(word: &str) -> Option<&str> {
    let file = word.rsplit(['=', '@']).next()?;
    (file.ends_with(".npy") && Path::new(file).is_file()).then_some(file)
}

/// The stage that gives the entry function its `count` arguments: `iree-run-module`, or one that names
/// an array file for each.
pub fn input_stage(command: &Command, count: usize) -> Option<usize> {
    let names_arrays = |stage: &Stage| {
        count > 0
            && stage.script().is_none()
            && stage.arguments.iter().filter(|word| array_file(word).is_some()).count() == count
    };
    command.stages.iter().position(is_iree).or_else(|| command.stages.iter().position(names_arrays))
}

/// Makes `stage` give `inputs` in place of its own. The files that this takes start with `stem`.
pub fn give_inputs(stage: &mut Stage, inputs: &[Tensor], stem: &Path) -> io::Result<Vec<InputFile>> {
    let is_iree = is_iree(stage);
    let is_input =
        |word: &String| if is_iree { word.starts_with("--input=") } else { array_file(word).is_some() };
    let first = stage.arguments.iter().position(is_input).unwrap_or(stage.arguments.len());
    let own = stage.arguments.get(first).filter(|_| !is_iree);
    let prefix = own.and_then(|word| word.strip_suffix(array_file(word)?)).unwrap_or("--input=@").to_owned();
    let flag = first.checked_sub(1).map(|before| stage.arguments[before].clone());
    let is_flagged = |at: usize| at > 0 && Some(&stage.arguments[at - 1]) == flag.as_ref();
    // As in `--input a.npy --input b.npy`.
    let repeats_flag = (first + 1..stage.arguments.len())
        .any(|at| is_input(&stage.arguments[at]) && is_flagged(at))
        && flag.as_ref().is_some_and(|flag| flag.starts_with('-') && !is_input(flag));

    let (mut words, mut files) = (Vec::new(), Vec::new());
    for (index, tensor) in inputs.iter().enumerate() {
        let mut file = |extension: &str, contents: Vec<u8>| {
            let path = stem.with_extension(format!("input{index}.{extension}"));
            let word = Command::literal(&path.to_string_lossy());
            files.push(InputFile { path, contents });
            word
        };
        words.extend(flag.clone().filter(|_| repeats_flag));
        words.push(match tensor.element_type() {
            _ if is_iree && (1..=MAX_INLINE_ELEMENTS).contains(&tensor.elements().len()) => {
                format!("--input={}={}", iree_type(tensor), iree_elements(tensor))
            }
            // IREE reads no bf16 from NumPy's files.
            ElementType::Bf16 if is_iree => {
                format!("--input={}=@{}", iree_type(tensor), file("bin", tensor.bytes().into()))
            }
            _ => format!("{prefix}{}", file("npy", tensor.to_npy()?)),
        });
    }
    stage.arguments.retain(|word| !(is_input(word) || (repeats_flag && Some(word) == flag.as_ref())));
    let at = first - usize::from(repeats_flag);
    stage.arguments.splice(at..at, words);
    Ok(files)
}

fn iree_type(tensor: &Tensor) -> String {
    tensor.shape().iter().map(|size| format!("{size}x")).chain([tensor.element_type().to_string()]).collect()
}

fn iree_elements(tensor: &Tensor) -> String {
    let padding = if tensor.element_type() == ElementType::I1 { "0" } else { "" };
    tensor.elements().map(|number| format!("{padding}{number}")).collect::<Vec<_>>().join(",")
}

/// Makes `iree-run-module` print its results, however many they are.
pub fn print_results(command: &mut Command) {
    for stage in command.stages.iter_mut().filter(|stage| is_iree(stage)) {
        stage
            .arguments
            .retain(|word| !word.starts_with("--output=") && !word.starts_with("--expected_output="));
    }
}

/// Makes `iree-run-module` write its results to a file, since its text has only six digits. Gives
/// their positions in the order in which they are then read: what NumPy has no type for comes last.
pub fn write_results(command: &mut Command, results: &[Option<TensorType>]) -> Vec<usize> {
    print_results(command);
    let Some(stage) = command.stages.iter_mut().find(|stage| is_iree(stage)) else {
        return (0..results.len()).collect();
    };
    let is_written = |&position: &usize| results[position].as_ref().is_some_and(|ty| ty.element != "bf16");
    let (written, printed): (Vec<_>, Vec<_>) = (0..results.len()).partition(is_written);
    let flag = |position| match is_written(&position) {
        true => format!("--output=@%t.result{position}.npy"),
        false => "--output=-".into(),
    };
    stage.arguments.extend((0..results.len()).map(flag));
    [written, printed].concat()
}

/// Makes `mlir-runner` load the library that prints tensors.
pub fn load_printers(command: &mut Command) {
    const LIBRARY: &str = "mlir_runner_utils";
    for stage in command.stages.iter_mut().filter(|stage| stage.is_runner()) {
        if !stage.arguments.iter().any(|word| word.contains(LIBRARY)) {
            let library =
                Tool::find(&stage.program).ok().and_then(|tool| tool.library_of_any_version(LIBRARY));
            stage.arguments.extend(library.map(|path| format!("--shared-libs={}", path.display())));
        }
    }
}
