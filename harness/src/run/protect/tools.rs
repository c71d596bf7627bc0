//! The files and variables that a program needs in order to run.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use launch::Allowed;
use parking_lot::Mutex;

use super::named;
use crate::Stage;
use crate::binary::{Linking, constants_among, first_bytes, is_script, shebang};
use crate::host::{ask_python, is_python};

/// Beside a `bin` folder, what belongs to its programs.
const OF_A_PREFIX: [&str; 6] = ["bin", "include", "lib", "lib64", "libexec", "pyvenv.cfg"];
const MAX_SCRIPT: u64 = 1 << 20;

/// The folders of PATH and of the other search paths, with what belongs to them.
pub fn installed() -> &'static Allowed {
    static INSTALLED: LazyLock<Allowed> = LazyLock::new(|| {
        let mut allowed = Allowed::default();
        for folder in ["PATH", "LD_LIBRARY_PATH", "PYTHONPATH"].into_iter().flat_map(search_path) {
            add_folder(&folder, &mut allowed);
        }
        allowed.readable.retain(|path| !path.starts_with("/usr") && path.exists());
        allowed
    });
    &INSTALLED
}

/// Whether it lies in a folder of PATH.
pub fn is_installed(program: &Path) -> bool {
    search_path("PATH").iter().any(|folder| program.parent() == Some(folder))
}

fn search_path(variable: &str) -> Vec<PathBuf> {
    let folders = std::env::var_os(variable).unwrap_or_default();
    std::env::split_paths(&folders).filter(|folder| folder.is_absolute()).collect()
}

/// Whether it is a program, a library or a Python module.
pub fn is_code(file: &Path) -> bool {
    file.is_file()
        && (file.extension().is_some_and(|extension| extension == "py")
            || matches!(first_bytes(file), [0x7f, b'E', b'L', b'F', ..] | [b'#', b'!', ..]))
}

pub fn may_run_python(stage: &Stage) -> bool {
    is_python(&stage.program) || stage.variables.iter().any(|(name, _)| name == "PYTHONPATH")
}

/// Where `pip install --user` puts packages. Python would look under HOME, which a confined run has its own of.
pub fn python_user_base() -> Option<PathBuf> {
    std::env::var_os("PYTHONUSERBASE").map(PathBuf::from).or_else(|| Some(dirs::home_dir()?.join(".local")))
}

/// Whether the user's home is `folder`, or lies in it.
pub fn holds_home(folder: &Path) -> bool {
    static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| dirs::home_dir()?.canonicalize().ok());
    folder.parent().is_none() || HOME.as_ref().is_some_and(|home| home.starts_with(folder))
}

/// What the program or library at `path` needs. If it `is_users` and an interpreter, it is asked where it imports from.
pub fn needs(path: &Path, is_users: bool) -> Arc<Allowed> {
    type Build = (PathBuf, Option<std::time::SystemTime>, bool);
    static KNOWN: LazyLock<Mutex<HashMap<Build, Arc<Allowed>>>> = LazyLock::new(Mutex::default);
    let build = (path.to_owned(), path.metadata().and_then(|file| file.modified()).ok(), is_users);
    let find = || {
        let mut search = Search { allowed: Allowed::default(), seen: Vec::new(), is_users };
        search.add(path);
        Arc::new(search.allowed)
    };
    KNOWN.lock().entry(build).or_insert_with(find).clone()
}

struct Search {
    allowed: Allowed,
    seen: Vec<PathBuf>,
    is_users: bool,
}

impl Search {
    fn add(&mut self, path: &Path) {
        const MAX_PROGRAMS: usize = 64;
        let Some(real) = path.canonicalize().ok().filter(|real| is_code(real)) else { return };
        if self.seen.iter().any(|seen| seen == path) || self.seen.len() >= MAX_PROGRAMS {
            return;
        }
        self.seen.push(path.into());
        self.allowed.readable.insert(real.clone());
        if self.is_users && is_python(&path.to_string_lossy()) {
            let folders =
                ask_python(path, "import sys; print(*sys.path, sys.base_prefix + '/lib', sep='\\n')", &[]);
            let folders = folders.lines().flat_map(|folder| Path::new("/").join(folder).canonicalize());
            self.allowed.readable.extend(folders.filter(|folder| !holds_home(folder)));
        }
        if path.starts_with("/usr") && real.starts_with("/usr") {
            return;
        }
        [path, &real]
            .iter()
            .flat_map(|file| file.parent())
            .for_each(|folder| add_folder(folder, &mut self.allowed));
        if !is_script(&real) {
            self.allowed.variables.extend(constants_among(&real, launch::possible_settings()));
            return Linking::of(&real)
                .folders
                .iter()
                .for_each(|folder| add_folder(folder, &mut self.allowed));
        }
        let is_short = real.metadata().is_ok_and(|file| file.len() <= MAX_SCRIPT);
        let text = is_short.then(|| std::fs::read_to_string(&real).ok()).flatten().unwrap_or_default();
        let folder = real.parent().unwrap_or(&real);
        if shebang(&real).is_some_and(|words| words.iter().any(|word| word.contains("python")))
            || real.extension().is_some_and(|extension| extension == "py")
        {
            add_modules(folder, &mut self.allowed);
        }
        // A wrapper starts a program by its name, by its path, or from its own folder.
        for part in named::parts(text.trim_start_matches("#!")).map(|part| part.text) {
            match part.split_once('/') {
                Some((_, rest)) => {
                    [Path::new(part), &folder.join(rest)].iter().for_each(|path| self.add(path))
                }
                None if is_python(part) || part.contains('-') && !part.starts_with('-') => {
                    which::which(part).iter().for_each(|path| self.add(path));
                }
                None => {}
            }
        }
    }
}

/// All of a folder that is for programs or libraries. Of any other, which may hold anything, only the libraries.
fn add_folder(folder: &Path, allowed: &mut Allowed) {
    let Ok(folder) = folder.canonicalize() else { return };
    let packages =
        folder.ancestors().find(|above| above.ends_with("site-packages") || above.ends_with("dist-packages"));
    let (prefix, name) =
        (folder.parent().unwrap_or(&folder), folder.file_name().unwrap_or_default().to_string_lossy());
    match (packages, &*name) {
        (Some(packages), _) => allowed.readable.extend([packages.into()]),
        (_, "bin" | "sbin") => allowed.readable.extend(OF_A_PREFIX.map(|name| prefix.join(name))),
        (_, "lib" | "lib64" | "libexec") => allowed.readable.extend([folder.clone()]),
        // pyenv and its like keep their interpreters beside these.
        (_, "shims") if !holds_home(prefix) => allowed.readable.extend([prefix.into()]),
        _ => {
            let is_library =
                |file: &PathBuf| file.file_name().is_some_and(|name| name.to_string_lossy().contains(".so"));
            allowed.readable.extend(entries(&folder).filter(|file| is_library(file) && is_code(file)));
        }
    }
}

/// What a Python script can import from beside it.
fn add_modules(folder: &Path, allowed: &mut Allowed) {
    let is_module = |path: &PathBuf| {
        path.canonicalize().is_ok_and(|real| real.extension().is_some_and(|extension| extension == "py"))
            || path.join("__init__.py").is_file()
    };
    allowed.readable.extend(entries(folder).filter(is_module));
    allowed.listable.insert(folder.into());
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
