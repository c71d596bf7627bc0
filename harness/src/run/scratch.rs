//! Scratch folders, each with the files of one run at a time.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::SystemTime;
use std::{fs, io};

use rustix::fs::{FlockOperation, flock};
use tempfile::TempDir;

use super::mirror::Mirror;
use super::protect::named;
use crate::binary::{Linking, is_script};
use crate::{Command, Stage, Trust};

const PREFIX: &str = "mlir-reduce-rs-";
const LOCK: &str = "lock";

/// Holds all of one harness's files.
pub struct ScratchRoot {
    folder: TempDir,
    /// Locked for as long as we live, which is how others know that the folder is not abandoned.
    _lock: fs::File,
    /// For files that runs share.
    pub shared: PathBuf,
    user_folder: PathBuf,
    count: AtomicUsize,
}

impl ScratchRoot {
    pub fn new() -> io::Result<Self> {
        Self::inside(&memory_folder().unwrap_or_else(std::env::temp_dir))
    }

    pub fn inside(temporary: &Path) -> io::Result<Self> {
        // The guard compares paths by their real spelling.
        let temporary = temporary.canonicalize()?;
        remove_abandoned(&temporary);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(temporary)?;
        let lock = tempfile::NamedTempFile::new_in(&folder)?;
        flock(&lock, FlockOperation::LockExclusive)?;
        let lock = lock.persist(folder.path().join(LOCK))?;
        let shared = folder.path().join("shared");
        fs::create_dir(&shared)?;
        Ok(Self { folder, _lock: lock, shared, user_folder: std::env::current_dir()?, count: 0.into() })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn new_scratch(&self, input_name: &Path) -> io::Result<Scratch> {
        // Names of one length keep the tool's heap the same in every folder.
        let folder = self.path().join(format!("{:04}", self.count.fetch_add(1, Relaxed)));
        let input = folder.join("input").with_extension(input_name.extension().unwrap_or_default());
        let working = folder.join("work");
        fs::create_dir_all(&working)?;
        let input_name = input_name.file_name().unwrap_or("input.mlir".as_ref());
        let mut mirror = Mirror::of(&self.user_folder);
        mirror.link(input_name.to_owned(), input.clone());
        let user_folder = self.user_folder.clone();
        Ok(Scratch { folder, input, working, user_folder, mirror, programs: HashSet::new() })
    }
}

/// A run makes several small files, which on a disk takes a tenth of its time. TMPDIR still decides.
fn memory_folder() -> Option<PathBuf> {
    const FOLDER: &str = "/dev/shm";
    const ENOUGH: u64 = 8 << 30;
    let system = rustix::fs::statvfs(FOLDER).ok().filter(|_| std::env::var_os("TMPDIR").is_none())?;
    let is_fit = system.f_bavail * system.f_frsize >= ENOUGH && allows_execution(FOLDER.as_ref());
    (is_fit && rustix::fs::access(FOLDER, rustix::fs::Access::WRITE_OK).is_ok()).then(|| FOLDER.into())
}

/// Whether the shim can be loaded from there.
pub fn allows_execution(folder: &Path) -> bool {
    const ST_NOEXEC: u64 = 8;
    rustix::fs::statvfs(folder).is_ok_and(|system| system.f_flag.bits() & ST_NOEXEC == 0)
}

/// After `kill -9` nobody cleans up but the next harness.
fn remove_abandoned(temporary: &Path) {
    for entry in fs::read_dir(temporary).into_iter().flatten().flatten() {
        let lock = entry
            .file_name()
            .to_string_lossy()
            .starts_with(PREFIX)
            .then(|| fs::File::open(entry.path().join(LOCK)));
        if matches!(lock, Some(Ok(lock)) if flock(&lock, FlockOperation::NonBlockingLockExclusive).is_ok()) {
            // Another user's folder is theirs to remove.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// The files of one run at a time.
pub struct Scratch {
    pub folder: PathBuf,
    pub working: PathBuf,
    input: PathBuf,
    pub user_folder: PathBuf,
    mirror: Mirror,
    /// The programs that have run here, with what they interpret.
    programs: HashSet<(String, Option<String>)>,
}

impl Scratch {
    /// Clears what the last run left, and writes the module.
    /// Each of `links` is a name in the working folder, and the path that it is to lead to.
    pub fn prepare(
        &mut self,
        command: &Command,
        module: &[u8],
        links: &[(String, String)],
        trust: &Trust,
    ) -> io::Result<()> {
        for (name, target) in links {
            if self.mirror.link(name.into(), target.into()) {
                fs::File::open(&self.working)?.set_modified(SystemTime::now())?;
            }
        }
        // A confined stage must not get copies of what it may not read.
        for stage in command.stages.iter().filter(|stage| !trust.confines(stage)) {
            let interpreted = stage.script().or(stage.interpreted()).map(String::from);
            if self.programs.insert((stage.program.clone(), interpreted))
                && let Some(script) = self.script_of(stage)
            {
                self.mirror.protect_from(&script, &self.user_folder);
                fs::File::open(&self.working)?.set_modified(SystemTime::now())?;
            }
        }
        self.mirror.restore(&self.working)?;
        remove(&self.input)?;
        fs::write(&self.input, module)
    }

    /// The stage's own words and the text of each script that it names, if it may get round the guard.
    fn script_of(&self, stage: &Stage) -> Option<String> {
        const MAX_SCRIPT: u64 = 1 << 20;
        let program = self.find_program(&stage.program).filter(|program| is_script(program));
        // The guard is preloaded, so it does not get into a binary that loads no libraries.
        let is_static =
            || self.find_program(&stage.program).is_some_and(|file| Linking::of(&file).libraries.is_empty());
        if program.is_none() && !stage.is_interpreted() && !is_static() {
            return None;
        }
        let words = stage.arguments.join(" ");
        let named = words.split_whitespace().map(|word| self.user_folder.join(word));
        let is_short =
            |file: &PathBuf| file.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_SCRIPT);
        let texts = program
            .into_iter()
            .chain(named)
            .filter(is_short)
            .filter_map(|file| fs::read_to_string(file).ok());
        Some(texts.fold(words.clone(), |all, text| all + "\n" + &text))
    }

    /// An empty file of ours. Some file systems flush a truncated file to disk, so it is made anew.
    pub fn fresh_file(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        remove(&path)?;
        fs::File::create(&path).map(|_| path)
    }

    /// The target of a `>`, without what an earlier stage wrote there.
    pub fn emptied(&self, file: &str) -> io::Result<PathBuf> {
        let path = self.working.join(file);
        if path.canonicalize().is_ok_and(|real| real.starts_with(&self.folder) && real.is_file()) {
            fs::File::create(&path)?;
        }
        Ok(path)
    }

    /// Whether there is too little room left for a stage to write `bytes`.
    pub fn is_nearly_full(&self, bytes: u64) -> bool {
        let system = rustix::fs::statvfs(&self.folder);
        system.is_ok_and(|system| {
            system.f_bavail * system.f_frsize < bytes || system.f_files > 0 && system.f_favail == 0
        })
    }

    /// What is in the working folder, to tell whether a stage changed it. The JIT always leaves its `.debug`.
    pub fn listing(&self) -> Vec<(PathBuf, Option<SystemTime>)> {
        let entries = walkdir::WalkDir::new(&self.working).min_depth(1).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(|entry| entry.file_name() != ".debug").flatten();
        let modified = |entry: &walkdir::DirEntry| entry.metadata().ok()?.modified().ok();
        entries.map(|entry| (entry.path().into(), modified(&entry))).collect()
    }

    /// The stages with their placeholders filled in and their outputs moved into this folder.
    pub fn localize(&self, command: &Command) -> Vec<Stage> {
        let temporary = self.working.join("scratch.tmp");
        let (input, temporary) = (self.input.to_string_lossy(), temporary.to_string_lossy());
        let mut local =
            Command { stages: command.stages.iter().map(|stage| stage.expand(&input, &temporary)).collect() };
        let is_shared = |file: &&str| {
            *file != "/dev/null"
                && !file.starts_with("/dev/std")
                && (!Path::new(file).starts_with(&self.folder) || file.contains("/../"))
        };
        let outputs: Vec<_> =
            local.stages.iter().flat_map(Stage::outputs).filter(is_shared).map(String::from).collect();
        for (index, output) in outputs.iter().enumerate() {
            let name = Path::new(output).file_name().unwrap_or_default().to_string_lossy();
            local.replace_word(output, &self.working.join(format!("output{index}.{name}")).to_string_lossy());
        }
        for word in local.stages.iter_mut().flat_map(Stage::words_mut) {
            let start = word.find('=').filter(|_| word.starts_with('-')).map_or(0, |equals| equals + 1);
            let start = start + usize::from(word[start..].starts_with('@'));
            let (path, theirs) = (&word[start..], self.user_folder.join(&word[start..]));
            let is_unlinked = path.starts_with("../") || self.mirror.lacks(path);
            if is_unlinked && theirs.exists() {
                word.replace_range(start.., &theirs.to_string_lossy());
            }
        }
        let parts = local.stages.iter().flat_map(Stage::words).flat_map(|word| named::parts(word));
        let is_outside = |path: &&str| path.starts_with("../") && self.user_folder.join(path).exists();
        let outside: Vec<_> = parts.map(|part| part.text).filter(is_outside).map(String::from).collect();
        for path in outside {
            local.replace_path(&path, &self.user_folder.join(&path).to_string_lossy());
        }
        local.stages
    }

    /// Where `program` is, seen from the user's folder.
    pub fn find_program(&self, program: &str) -> Option<PathBuf> {
        let path = if program.contains('/') { program.into() } else { which::which(program).ok()? };
        Some(self.user_folder.join(path)).filter(|path| path.is_file())
    }
}

fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
