//! Finding a host: the interpreter that has it, its library, and which one a script imports.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use launch::{Allowed, Confinement};
use parking_lot::Mutex;
use python::{Adapters, Imported};

use super::{Host, is_python};
use crate::{Command, Error, Harness, Mode, Result, RunOptions, Stage, Tool};

/// Prints the folders of a top-level package, which it does not import.
const LOCATE: &str = "import importlib.util, sys; print(*importlib.util.find_spec(sys.argv[1]).submodule_search_locations, sep='\\n')";

impl Host<'_> {
    /// The program for the host `name` in the interpreter at `path`, which is bare if PATH leads there.
    pub fn program_in(path: &str, name: &str) -> String {
        // Every virtual environment links to the same binary, so only the folder tells them apart.
        let identity = |path: &Path| Some((path.parent()?.canonicalize().ok()?, path.canonicalize().ok()?));
        let is_same =
            |bare: &&str| which::which(bare).is_ok_and(|found| identity(&found) == identity(path.as_ref()));
        let tidy = identity(path.as_ref())
            .zip(Path::new(path).file_name())
            .map(|((folder, _), file)| folder.join(file));
        let path = tidy.as_deref().and_then(Path::to_str).unwrap_or(path);
        format!("{}:{name}", ["python", "python3"].into_iter().find(is_same).unwrap_or(path))
    }

    /// Notes that the user's program had the host `name` in the interpreter at `path`, so that its case still runs
    /// once that environment has left PATH.
    pub fn remember(path: &str, name: &str) {
        let Some(file) = last_captured(name) else { return };
        let _ = std::fs::create_dir_all(file.with_file_name(""))
            .and_then(|()| crate::write_atomically(&file, &[path.as_bytes()]));
    }

    /// A bare `python` is whichever usual interpreter has the host, or else the one that it was last captured in.
    pub(crate) fn find(&self) -> Result<Tool> {
        let mut interpreters = vec![self.interpreter.to_owned()];
        if self.interpreter == "python" {
            interpreters.push("python3".into());
            interpreters.extend(own_folder().map(|folder| folder.join("python").display().to_string()));
        }
        if ["python", "python3"].contains(&self.interpreter) {
            interpreters.extend(last_captured(self.name).and_then(|file| std::fs::read_to_string(file).ok()));
        }
        let tools: Vec<_> = (interpreters.iter())
            .filter_map(|interpreter| {
                let path = std::path::absolute(which::which(interpreter).ok()?).ok()?;
                Some(Tool { program: format!("{interpreter}:{}", self.name), path })
            })
            .collect();
        let with_host = tools.iter().find(|tool| tools.len() == 1 || self.library(&tool.path).is_some());
        with_host.or(tools.first()).cloned().ok_or_else(|| Error::MissingTool(self.interpreter.into()))
    }

    /// What changes when the host or our adapter does.
    pub(crate) fn build(&self, interpreter: &Path) -> String {
        let library = self.library(interpreter);
        let stamp = library
            .as_ref()
            .and_then(|file| file.metadata().ok())
            .map(|file| (file.len(), file.modified().ok()));
        format!("{} {library:?} {stamp:?} {}", self.name, Adapters::fingerprint())
    }

    /// The extension module that holds MLIR, as the `interpreter` at this path finds it.
    pub fn library(&self, interpreter: &Path) -> Option<PathBuf> {
        static FOLDERS: LazyLock<Mutex<HashMap<(PathBuf, String), String>>> = LazyLock::new(Mutex::default);
        let (top, inner) = self.name.split_once('.').unwrap_or((self.name, ""));
        let ask = || ask_python(interpreter, LOCATE, &[top]);
        let folders = FOLDERS.lock().entry((interpreter.into(), top.into())).or_insert_with(ask).clone();
        let packages = folders.lines().map(|folder| Path::new(folder).join(inner.replace('.', "/")));
        let files =
            packages.flat_map(|package| ["_C", "_mlir_libs"].map(|name| package.join(name).read_dir()));
        let rank = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            let size = file.metadata().ok().filter(|_| name.contains(".so")).map(|file| file.len());
            size.map(|size| (name.starts_with("libtriton.") || name.starts_with("_mlir."), size))
        };
        // Where it has a name of the project's own, it is the largest.
        let files = files.flatten().flatten().flatten().map(|file| file.path());
        files.filter(|file| rank(file).is_some()).max_by_key(rank)
    }
}

/// What `interpreter` prints for `script`. Unless it is installed it may have come with a stranger's file,
/// and can only read.
pub(crate) fn ask_python(interpreter: &Path, script: &str, arguments: &[&str]) -> String {
    let mut python = std::process::Command::new(interpreter);
    python.args(["-c", script]).args(arguments).current_dir("/");
    let is_installed = || {
        let path = std::env::var_os("PATH").unwrap_or_default();
        std::env::split_paths(&path).chain(own_folder()).any(|folder| interpreter.parent() == Some(&folder))
    };
    let output = match is_installed() {
        true => launch::output(&mut python),
        false => Confinement::new(&Allowed { readable: ["/".into()].into(), ..Allowed::default() })
            .and_then(|confinement| confinement.output(&mut python)),
    };
    output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
}

/// The file that names the interpreter.
fn last_captured(host: &str) -> Option<PathBuf> {
    Some(crate::cache_folder()?.join("environments").join(blake3::hash(host.as_bytes()).to_hex().as_str()))
}

fn own_folder() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.to_owned())
}

/// The hosts that each script was seen to import.
#[derive(Default)]
pub(crate) struct ScriptHosts(Mutex<HashMap<Invocation, Vec<Tool>>>);

/// An interpreter, and the words that name its script.
type Invocation = (String, Vec<String>);

impl ScriptHosts {
    /// Runs the script of `stage` once on an empty module, if it has anything to do with Python.
    pub fn of(&self, stage: &Stage, harness: &Harness) -> Result<Vec<Tool>> {
        let key = (
            stage.program.clone(),
            stage.script().map_or(stage.leading_arguments().to_vec(), |line| vec![line.into()]),
        );
        if let Some(known) = self.0.lock().get(&key) {
            return Ok(known.clone());
        }
        let mut hosts = Vec::new();
        if mentions_python(stage) {
            let records = tempfile::tempdir_in(harness.shared_folder())?;
            let theirs =
                stage.variables.iter().find(|(name, _)| name == "PYTHONPATH").map(|(_, path)| &**path);
            let recording = harness.adapters()?.recording_variables(records.path(), theirs);
            let mut recorded = Stage { join: crate::Join::Then, ..stage.clone() };
            recorded.variables.extend(recording.map(|(name, value)| (name, Command::literal(&value))));
            harness.run_with(
                &recorded.into(),
                b"",
                &RunOptions { mode: Mode::Plain, ..harness.options() },
            )?;
            let programs = Imported::all_in(records.path()).into_iter();
            hosts.extend(
                programs.filter_map(|host| Tool::find(&Host::program_in(&host.interpreter, &host.name)).ok()),
            );
        }
        Ok(self.0.lock().entry(key).or_insert(hosts).clone())
    }
}

fn mentions_python(stage: &Stage) -> bool {
    let program = Tool::find_script_too(&stage.program).ok().filter(Tool::is_script).map(|tool| tool.path);
    let file = program.or_else(|| stage.interpreted().map(PathBuf::from));
    let text = || std::fs::read_to_string(file?).ok();
    is_python(&stage.program)
        || stage.script().map(String::from).or_else(text).is_some_and(|text| text.contains("python"))
}
