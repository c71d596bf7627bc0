//! The files in which compilations are written down. `python/mlir_reduce/recording/journal.py`
//! describes and writes them, and so does the proxy. They last for one `capture`.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use harness::{Case, Command, Compiler, GENERIC_FORM, Harness, Host, INPUT, Mode, RunOptions, Stage};
use serde::{Deserialize, Serialize};

use crate::Occasion;

pub const RUNNING: &str = "running";
pub const FAILED: &str = "failed";
pub const PASSED: &str = "passed";
/// The variable that asks for those too.
pub const KEEP_ALL: &str = "MLIR_REDUCE_KEEP_ALL";
pub const ERROR: &str = "error";
const FATAL: &str = "fatal";
/// What a tool's record has for a number.
pub const TOOL: &str = "tool";
/// When the compilation started, and the length of what follows.
const HEAD: usize = 16;

/// The first line of a record. The module follows it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Header {
    /// The tool, or the interpreter of a host.
    pub program: String,
    pub host: Option<String>,
    /// A host's flags, or a tool's words with their placeholders.
    pub arguments: Vec<String>,
    pub variables: BTreeMap<String, String>,
    /// Where the module is, if it does not follow.
    pub module: Option<PathBuf>,
    /// Copies of the other files that the arguments name, which the program may remove.
    pub copies: BTreeMap<String, PathBuf>,
    /// Whether a front end recorded it, around passes or a tool that may have records of their own.
    pub is_stage: bool,
    /// As pytest names what it is at: an id, and then the phase in brackets.
    pub test: Option<String>,
    pub configuration: Option<String>,
    pub source: Option<front_end::Recorded>,
    /// Where the module was, if it is Fortran.
    pub fortran_file: Option<PathBuf>,
}

/// How a compilation ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// With this exception, or for a tool this status.
    Error(String),
    /// Its process ended while it ran.
    Died,
    /// We stopped it.
    TimedOut,
}

/// A record's file, which may hold a compilation.
#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub process: i32,
    pub since: SystemTime,
}

#[derive(Clone, Debug)]
pub struct Compilation {
    pub entry: Entry,
    pub fate: Fate,
    /// Whether its exception ended its process.
    pub is_fatal: bool,
    /// Nothing if it could not be saved.
    pub saved: Option<(Header, Vec<u8>)>,
}

/// The records with this extension that hold a compilation.
pub fn entries(records: &Path, extension: &str) -> Vec<Entry> {
    let read = |path: PathBuf| {
        let process = path.file_name()?.to_str()?.strip_suffix(extension)?.split('-').next()?.parse().ok()?;
        let mut nanoseconds = [0; 8];
        fs::File::open(&path).ok()?.read_exact(&mut nanoseconds).ok()?;
        let nanoseconds = Some(u64::from_le_bytes(nanoseconds)).filter(|&start| start > 0)?;
        let ended = path.with_extension(ERROR).metadata().and_then(|error| error.modified());
        let since = ended.unwrap_or(SystemTime::UNIX_EPOCH + Duration::from_nanos(nanoseconds));
        Some(Entry { path, process, since })
    };
    fs::read_dir(records).into_iter().flatten().flatten().filter_map(|file| read(file.path())).collect()
}

impl Entry {
    pub fn is_tool(&self) -> bool {
        self.path.file_stem().is_some_and(|stem| stem.as_encoded_bytes().ends_with(TOOL.as_bytes()))
    }

    pub fn read(self, fate: Fate) -> Compilation {
        let read = || {
            let mut bytes = fs::read(&self.path).ok()?;
            let length = u64::from_le_bytes(bytes.get(HEAD / 2..HEAD)?.try_into().ok()?);
            // The file may have held a longer compilation before.
            bytes.truncate(HEAD.checked_add(length.try_into().ok()?)?);
            let end = HEAD + memchr::memchr(b'\n', &bytes[HEAD..])?;
            let header: Header = serde_json::from_slice(&bytes[HEAD..end]).ok()?;
            bytes.drain(..=end);
            let module = header.module.as_ref().map_or(Some(bytes), |file| fs::read(file).ok())?;
            Some((header, module))
        };
        Compilation { saved: read(), is_fatal: self.path.with_extension(FATAL).exists(), entry: self, fate }
    }

    pub fn read_ended(self) -> Compilation {
        let message = fs::read(self.path.with_extension(ERROR)).unwrap_or_default();
        let message = String::from_utf8_lossy(&message).into_owned();
        // A notebook raises these in place of what it would not survive.
        self.read(match message.split_once(": ") {
            Some(("crash", _)) => Fate::Died,
            Some(("hang", _)) => Fate::TimedOut,
            _ => Fate::Error(message),
        })
    }
}

impl Compilation {
    /// The line that says most of its error.
    pub fn complaint(&self) -> Option<String> {
        let Fate::Error(message) = &self.fate else { return None };
        let line = message.lines().find(|line| line.starts_with("error")).or(message.lines().next());
        Some(line.unwrap_or("does not verify").chars().take(300).collect())
    }

    /// Whether one of the two is a front end's stage, and the other what failed inside it.
    pub fn is_other_record_of(&self, other: &Self) -> bool {
        let Some(((own, _), (theirs, _))) = self.saved.as_ref().zip(other.saved.as_ref()) else {
            return false;
        };
        let died_together =
            self.entry.process == other.entry.process && [self, other].iter().all(|it| it.fate == Fate::Died);
        let name = |header: &Header| Path::new(&header.program).file_name().map(ToOwned::to_owned);
        let started_it = other.entry.is_tool()
            && own.host.is_none()
            && name(own) == name(theirs)
            && own.test == theirs.test;
        own.is_stage != theirs.is_stage && (died_together || started_it)
    }
}

impl Header {
    pub fn occasion(&self) -> Occasion {
        let test =
            self.test.as_deref().map(|test| test.rsplit_once(" (").map_or(test, |(id, _)| id).to_owned());
        Occasion { test, configuration: self.configuration.clone() }
    }

    pub fn write(&self, path: &Path, module: &[u8]) -> io::Result<()> {
        let line = serde_json::to_vec(self)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        let length = (line.len() + 1 + module.len()) as u64;
        harness::write_atomically(path, &[&now.to_le_bytes(), &length.to_le_bytes(), &line, b"\n", module])
    }

    /// `keep` gives a lasting path to the copy of a file that is gone.
    pub fn case(&self, module: &[u8], keep: impl Fn(&Path) -> io::Result<PathBuf>) -> io::Result<Case> {
        let mut stage = match &self.host {
            Some(host) => {
                Host::remember(&self.program, host);
                let flags = self.arguments.iter().map(|flag| Command::literal(flag));
                Stage::new(Host::program_in(&self.program, host), flags.chain([INPUT.to_owned()]))
            }
            None => Stage::new(&self.program, &self.arguments),
        };
        stage
            .variables
            .extend(self.variables.iter().map(|(name, value)| (name.clone(), Command::literal(value))));
        let mut command = Command::from(stage);
        for (original, copy) in self.copies.iter().filter(|(original, _)| !Path::new(original).exists()) {
            command
                .replace_path(&Command::literal(original), &Command::literal(&keep(copy)?.to_string_lossy()));
        }
        Ok(Case::new(module, command))
    }
}

/// The recorder saves a module as bytecode where text would take too long. Its host or `*-opt` prints it now.
pub fn as_text(case: Case, header: &Header, harness: &Harness) -> harness::Result<Case> {
    let has_passes = header.arguments.iter().any(|flag| flag.starts_with("--pass-pipeline"));
    if !case.is_bytecode() || !(header.is_stage || (has_passes && header.host.is_some())) {
        return Ok(case);
    }
    let Some(mut printing) = Compiler::possible_readers(&case.command, None, harness)?.into_iter().next()
    else {
        return Ok(case);
    };
    printing.prepend_flags([GENERIC_FORM, harness::LOCATIONS]);
    let options = RunOptions { mode: Mode::Plain, ..harness.options().with_all_output() };
    let printed = harness.run_with(&printing.into(), &case.module, &options)?;
    Ok(if printed.verdict.passed() { Case { module: printed.stdout, ..case } } else { case })
}
