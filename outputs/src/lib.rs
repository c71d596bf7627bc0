//! Names and writes the outputs of a job. [`Outputs`] is told what the job reads and what it is to write, in
//! any order, and refuses before the work starts a name that would replace an input or another output. A name
//! that we choose never replaces anything but the same job's unedited result: the next free one is taken.
//!
//! ```
//! use mlir_reduce_outputs::Outputs;
//!
//! let folder = tempfile::tempdir()?;
//! let input = folder.path().join("case.mlir");
//! std::fs::write(&input, "module {}")?;
//!
//! let outputs = Outputs::new(|note| eprintln!("note: {note}"));
//! outputs.reads(&input)?;
//! assert!(outputs.answer("--json", Some(&input)).is_err());
//! assert!(outputs.add(&input, b"other")?.ends_with("case-2.mlir"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod error;
mod ledger;
mod output;
mod page;
mod place;
#[cfg(test)]
mod tests;
mod watch;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use harness::{Case, Command};
use parking_lot::Mutex;

pub use answer::{Answer, print};
pub use error::{Error, Result};
pub use output::Output;
pub use page::page;
use place::{Place, numbered};
pub use watch::Watch;

/// A folder of generated files may have thousands of names that are taken.
const MAX_NOTES: usize = 5;

/// The files of one job. Clones share what they know.
#[derive(Clone, Debug)]
pub struct Outputs {
    known: Arc<Mutex<Known>>,
    notify: fn(&str),
}

#[derive(Debug, Default)]
struct Known {
    inputs: Vec<Place>,
    outputs: Vec<Named>,
    notes: usize,
}

#[derive(Debug)]
struct Named {
    flag: &'static str,
    path: PathBuf,
    place: Place,
}

impl Default for Outputs {
    fn default() -> Self {
        Self::new(|_| {})
    }
}

impl Outputs {
    /// `notify` hears of each name that was taken, and of the one in its place.
    pub fn new(notify: fn(&str)) -> Self {
        Self { known: Arc::default(), notify }
    }

    /// The job reads this file, or all that is in this folder. `-` is stdin.
    pub fn reads(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let input = Place::of(if is_standard_stream(path) { "/dev/stdin".as_ref() } else { path });
        if !input.is_stored() {
            return Ok(());
        }
        let mut known = self.known.lock();
        if let Some(output) = known.outputs.iter().find(|output| input.holds(&output.place)) {
            return Err(Error::IsInput { flag: output.flag, path: output.path.clone() });
        }
        known.inputs.push(input);
        Ok(())
    }

    /// The job reads every file that these words of a command name, also as the value of a flag, among a
    /// pass's options or in a line for the shell.
    pub fn reads_words(&self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<()> {
        words.into_iter().try_for_each(|word| {
            let paths = possible_paths(word.as_ref());
            paths.filter(|path| path.is_file()).try_for_each(|path| self.reads(path))
        })
    }

    /// The job starts this program, which is a path or is on `PATH`.
    pub fn runs(&self, program: impl AsRef<OsStr>) -> Result<()> {
        which::which(&program).map_or_else(|_| self.reads_words([&program]), |path| self.reads(path))
    }

    /// The job runs this command. What it is told to write is no input: a run writes that in its own folder.
    pub fn reads_command(&self, command: &Command) -> Result<()> {
        let written: Vec<_> = command.stages.iter().flat_map(|stage| stage.outputs()).collect();
        command.stages.iter().try_for_each(|stage| {
            self.runs(&stage.program)?;
            // `%%` is how a command spells a `%` that starts no placeholder.
            let words = stage.words().flat_map(|word| [word.clone(), word.replace("%%", "%")]);
            let is_written =
                |word: &String| word.rsplit(['=', '@']).next().is_some_and(|end| written.contains(&end));
            self.reads_words(words.filter(|word| !is_written(word)))
        })
    }

    /// The job runs the commands of this case.
    pub fn reads_case(&self, case: &Case) -> Result<()> {
        [&case.command].into_iter().chain(&case.reference).try_for_each(|command| self.reads_command(command))
    }

    /// A file that is written again and again: the one `chosen` with `flag`, or else one called `usual`.
    pub fn result(&self, flag: &'static str, chosen: Option<&Path>, usual: &Path) -> Result<Output> {
        let Some(path) = chosen else {
            check_folder_of(usual, usual)?;
            return Ok(Output::by_default(self.clone(), usual));
        };
        if is_standard_stream(path) || path.metadata().is_ok_and(|file| !file.is_file()) {
            return Err(Error::NoFile { flag, path: path.into() });
        }
        Ok(Output::chosen(self.clone(), path, self.name_file(flag, path)?))
    }

    /// What is written once, and only if `flag` was given: to a file, a pipe, a device, or `-` for stdout.
    pub fn answer(&self, flag: &'static str, chosen: Option<&Path>) -> Result<Answer> {
        chosen.map_or(Ok(Answer::default()), |path| Answer::new(self, flag, path))
    }

    /// Makes a folder for [`Outputs::add`] to fill, unless it lies in one that the job reads.
    pub fn folder(&self, flag: &'static str, path: &Path) -> Result<()> {
        if self.known.lock().reads(&Place::of(path)) {
            return Err(Error::AmongInputs { flag, path: path.into() });
        }
        fs::create_dir_all(path).map_err(|cause| Error::NoFolder { flag, path: path.into(), cause })
    }

    /// Writes a file that we name, and says where it is: at `usual`, or at the next name that is free or has
    /// these very contents. It replaces nothing.
    pub fn add(&self, usual: &Path, contents: &[u8]) -> Result<PathBuf> {
        for path in numbered(usual).filter(|path| !self.known.lock().writes(&Place::of(path))) {
            let is_as_long = |file: fs::Metadata| file.is_file() && file.len() == contents.len() as u64;
            let is_same =
                || path.metadata().is_ok_and(is_as_long) && fs::read(&path).is_ok_and(|old| old == contents);
            if is_same() || write_new(&path, &[contents])? {
                self.note_detour(usual, &path);
                return Ok(path);
            }
        }
        unreachable!("the numbers do not end")
    }

    /// Takes the name of a regular file, and gives the path that its links lead to.
    fn name_file(&self, flag: &'static str, path: &Path) -> Result<PathBuf> {
        let place = Place::of(path);
        let real = place.path().to_owned();
        self.name(flag, path, place)?;
        if path.as_os_str().as_bytes().ends_with(b"/") || path.is_dir() {
            return Err(Error::NoFile { flag, path: path.into() });
        }
        if real.metadata().is_ok_and(|file| file.permissions().readonly()) {
            return Err(Error::Unwritable {
                path: path.into(),
                cause: io::ErrorKind::PermissionDenied.into(),
            });
        }
        check_folder_of(&real, path).map(|()| real)
    }

    fn name(&self, flag: &'static str, path: &Path, place: Place) -> Result<()> {
        let mut known = self.known.lock();
        if known.reads(&place) {
            return Err(Error::IsInput { flag, path: path.into() });
        }
        if let Some(other) = known.outputs.iter().find(|other| other.place.is(&place)) {
            return Err(Error::Shared(other.flag, flag));
        }
        known.outputs.push(Named { flag, path: path.into(), place });
        Ok(())
    }

    fn is_spoken_for(&self, path: &Path) -> bool {
        let (known, place) = (self.known.lock(), Place::of(path));
        known.writes(&place) || known.inputs.iter().any(|input| input.is(&place))
    }

    fn note_detour(&self, usual: &Path, taken: &Path) {
        if usual == taken {
            return;
        }
        let mut known = self.known.lock();
        known.notes += 1;
        if known.notes <= MAX_NOTES {
            let (usual, taken) = (usual.display(), taken.display());
            (self.notify)(&format!("writing {taken}, so as not to replace {usual}"));
        } else if known.notes == MAX_NOTES + 1 {
            (self.notify)("more names are taken, and get a number in the same way");
        }
    }
}

impl Known {
    fn reads(&self, place: &Place) -> bool {
        self.inputs.iter().any(|input| input.holds(place))
    }

    fn writes(&self, place: &Place) -> bool {
        self.outputs.iter().any(|output| output.place.is(place))
    }
}

/// `STEM.KIND` in the current folder, for the output of a job on `input`. No tool takes it for a flag.
pub fn name_after(input: &Path, kind: &str) -> PathBuf {
    let stem = input.file_stem().unwrap_or_default().to_string_lossy();
    let stem = Some(stem.trim_start_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("stdin");
    format!("{stem}.{kind}").into()
}

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// The word, what follows each `=` or `@`, and its pieces. A path may itself hold spaces or commas.
fn possible_paths(word: &OsStr) -> impl Iterator<Item = &Path> {
    let word = word.as_bytes();
    let values = (0..word.len()).filter(|&at| b"=@".contains(&word[at])).map(|at| &word[at + 1..]);
    let separators: [&[u8]; 3] = [b"\"'", b"=,:{}", b"=,:{}()@\"' \t\n;|&<>"];
    let pieces = separators.into_iter().flat_map(|ends| word.split(move |byte| ends.contains(byte)));
    [word].into_iter().chain(values).chain(pieces).map(|path| Path::new(OsStr::from_bytes(path)))
}

/// Finds now what would otherwise only show after the work.
fn check_folder_of(file: &Path, shown: &Path) -> Result<()> {
    let trial = std::path::absolute(file).and_then(|file| tempfile::tempfile_in(file.with_file_name("")));
    trial.map(drop).map_err(|cause| Error::Unwritable { path: shown.into(), cause })
}

/// False if the name is taken, also by another process a moment ago.
fn write_new(path: &Path, parts: &[&[u8]]) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(false);
    }
    match harness::create_atomically(path, parts) {
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|()| true).map_err(|cause| Error::Write { path: path.into(), cause }),
    }
}
