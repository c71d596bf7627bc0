//! Fits a [`generator::Generator`] to a tool on disk. It finds and dumps the TableGen files, measures
//! what the tool accepts, caches that for each build, and reads the user's corpus. The generator
//! itself starts no process, so all of that is here.
//!
//! [`generator_for`] does it all. Underneath, a [`ToolValidator`] asks the tool about many programs at once:
//!
//! ```
//! use generator::Validator;
//! use harness::{Compiler, Harness, Settings, Tool};
//! use mlir_reduce_probe::ToolValidator;
//!
//! let (tool, harness) = (Tool::find("mlir-opt-22")?, Harness::new(Settings::default())?);
//! let programs = ["func.func @no_body()".into(), "func.func private @declared()".into()];
//! let compiler = Compiler::of_tool(&tool, &harness)?;
//! let outputs = ToolValidator::new(&compiler, &harness).run(&[], &programs);
//! assert!(outputs[0].is_none() && outputs[1].is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod corpus;
mod profile;
mod tablegen;
mod validator;

use std::path::{Path, PathBuf};

pub use corpus::read_corpus;
use generator::{Generator, Lowering, Profile};
use harness::{Command, Compiler, Harness, INPUT, Tool};
pub use profile::{ProfileSource, dialects_of, profile_for};
pub use validator::ToolValidator;

/// What the user adds to what the generator knows, and what they choose of it.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// TableGen files, or folders that are searched for them and for what they include.
    pub td: Vec<PathBuf>,
    /// `.mlir` files, or folders of them.
    pub corpus: Vec<PathBuf>,
    /// The dialects to write, or none for all.
    pub dialects: Vec<String>,
}

/// Why there is no generator for a tool.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A tool could not be run.
    #[error(transparent)]
    Harness(#[from] harness::Error),
    /// The choice of dialects cannot be met.
    #[error(transparent)]
    Generator(#[from] generator::Error),
    /// The tool does not behave as `mlir-opt` does.
    #[error("`{0}` does not print an empty module back as mlir-opt would\nName a tool with mlir-opt's flags")]
    NotAnOpt(String),
    /// The tool has no `func` dialect, in whose functions all programs are written.
    #[error(
        "`{0}` reads no func.func, so it needs examples of its own IR\nGive --seeds-from 'COMMAND' or --corpus PATH"
    )]
    NeedsExamples(String),
    /// A file or folder that the user named cannot be read.
    #[error("cannot read {}: {cause}\nCheck the path", path.display())]
    Unreadable {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
    /// `llvm-tblgen` is needed for the user's descriptions and is not installed.
    #[error(
        "--td needs llvm-tblgen\nPut it on PATH or beside the tool. On Debian and Ubuntu: apt install llvm-22"
    )]
    NoTableGen,
    /// One of the user's descriptions cannot be used.
    #[error("cannot use {}: {reason}\nName the folders that it includes from with further --td flags", path.display())]
    Description {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: String,
    },
    /// Nothing in the corpus is of use.
    #[error("the corpus has no module that `{tool}` verifies{reason}\nGive .mlir files that this tool reads")]
    EmptyCorpus {
        /// The tool.
        tool: String,
        /// The first complaint, if there was a file.
        reason: String,
    },
}

/// A generator for `compiler`. The first call for a tool takes about a minute, and tells `notify` so.
pub fn generator_for(
    compiler: &Compiler,
    harness: &Harness,
    sources: &Sources,
    notify: &dyn Fn(&str),
) -> Result<Generator, Error> {
    let corpus = read_corpus(compiler, harness, &sources.corpus, notify)?;
    assemble(profile_for(compiler, harness, &sources.td, notify)?, corpus, sources)
}

/// A generator for `compiler` without the wait, on a corpus that is read already and replaces that of `sources`.
/// If a [`ProfileSource`] comes with it, have the generator [adopt](Generator::adopt) what that measures.
pub fn generator_at_once(
    compiler: &Compiler,
    corpus: Vec<ir::Module>,
    harness: &Harness,
    sources: &Sources,
    notify: &dyn Fn(&str),
) -> Result<(Generator, Option<ProfileSource>), Error> {
    let source = ProfileSource::new(compiler, harness, &sources.td, notify)?;
    if let Some(profile) = source.recall(harness, notify)? {
        return Ok((assemble(profile, corpus, sources)?, None));
    }
    let outline = source.outline(harness)?;
    if !outline.takes_functions() {
        return match corpus.is_empty() {
            true => Err(Error::NeedsExamples(compiler.tool().program.clone())),
            false => Ok((assemble(outline, corpus, sources)?, None)),
        };
    }
    match assemble(outline, corpus.clone(), sources) {
        Ok(generator) => Ok((generator, Some(source))),
        // A chosen dialect may be one that only MLIR's descriptions have.
        Err(_) => Ok((assemble(source.measure(harness, notify)?, corpus, sources)?, None)),
    }
}

fn assemble(profile: Profile, corpus: Vec<ir::Module>, sources: &Sources) -> Result<Generator, Error> {
    Ok(Generator::new(profile).with_corpus(corpus).with_dialects(&sources.dialects)?)
}

/// The command that lowers an executable program and runs it, if `tool` has a runner beside it.
pub fn run_command(tool: &Tool, lowering: &Lowering) -> Option<Command> {
    let runner = tool.sibling("mlir-runner")?;
    let library = runner.library_of_any_version("mlir_c_runner_utils")?;
    let mut words = vec![tool.program.clone()];
    words.extend(lowering.flags());
    words.extend([INPUT, "|", &runner.program, "-e", "main", "--entry-point-result=void"].map(String::from));
    words.push(format!("--shared-libs={}", library.display()));
    Command::from_words(&words).ok()
}

/// `path` if it is a file, or else the files below it that have one of these extensions, in order.
fn files(path: &Path, extensions: &[&str]) -> Result<Vec<PathBuf>, Error> {
    if !path.metadata().map_err(|cause| Error::Unreadable { path: path.into(), cause })?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let entries = walkdir::WalkDir::new(path).sort_by_file_name().into_iter().flatten();
    let is_wanted = |path: &PathBuf| {
        path.extension().is_some_and(|found| extensions.iter().any(|&wanted| found == wanted))
    };
    Ok(entries.map(walkdir::DirEntry::into_path).filter(|path| is_wanted(path) && path.is_file()).collect())
}
