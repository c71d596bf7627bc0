//! A run's working folder mirrors the user's, so that relative paths still read the user's files
//! while what a run writes lands where no other run sees it.
//!
//! It is made of links, and the guard replaces each before a write goes through it. A script may start a
//! program that the guard does not get into, so the files that it names are copied beforehand.

use std::collections::HashMap;
use std::ffi::OsString;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

/// A larger folder is not mirrored whole; paths that the command names still work.
const MAX_ENTRIES: usize = 2000;
/// A larger file is taken for weights, which are only read.
const MAX_COPY: u64 = 256 << 20;
/// The date of what we made. No write can give it, however coarse the clock.
const UNTOUCHED: SystemTime = SystemTime::UNIX_EPOCH;

enum Entry {
    Link(PathBuf),
    Copy(PathBuf),
    Folder(Mirror),
}

pub struct Mirror(HashMap<OsString, Entry>);

impl Mirror {
    pub fn of(folder: &Path) -> Self {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MAX_ENTRIES);
        Self(entries.map(|entry| (entry.file_name(), Entry::Link(entry.path()))).collect())
    }

    /// Whether `path` has no link: the user's folder is too large, or the job has written that file since.
    pub fn lacks(&self, path: &str) -> bool {
        let first = Path::new(path).components().find(|component| *component != Component::CurDir);
        matches!(first, Some(Component::Normal(first)) if !self.0.contains_key(first))
    }

    fn is_partial(&self) -> bool {
        self.0.len() >= MAX_ENTRIES
    }

    /// Makes `name` lead to `target`, whatever the user has under that name. Says whether the name is new.
    pub fn link(&mut self, name: OsString, target: PathBuf) -> bool {
        self.0.insert(name, Entry::Link(target)).is_none()
    }

    /// Keeps a script from writing to the files in `folder` that its text names.
    pub fn protect_from(&mut self, script: &str, folder: &Path) {
        let words = script.split(|c: char| !(c.is_alphanumeric() || "._-+/".contains(c)));
        // `$DIR/out.txt` and `$PWD/out.txt` most likely lead here too.
        words.for_each(|word| self.protect(Path::new(word.trim_start_matches('/')), folder));
    }

    fn protect(&mut self, path: &Path, folder: &Path) {
        let mut components = path.components().skip_while(|component| *component == Component::CurDir);
        let Some(Component::Normal(name)) = components.next() else { return };
        let (theirs, Some(entry)) = (folder.join(name), self.0.get_mut(name)) else { return };
        if matches!(entry, Entry::Link(target) if *target == theirs) {
            if is_data(&theirs) {
                *entry = Entry::Copy(theirs.clone());
            } else if let Some(inner) =
                theirs.is_dir().then(|| Self::of(&theirs)).filter(|inner| !inner.is_partial())
            {
                *entry = Entry::Folder(inner);
            }
        }
        if let Entry::Folder(inner) = entry {
            inner.protect(&components.collect::<PathBuf>(), &theirs);
        }
    }

    /// Undoes what a run did at `place`, or makes the mirror there.
    pub fn restore(&self, place: &Path) -> io::Result<()> {
        let has_changed = !is_untouched(place);
        if has_changed {
            self.restore_names(place)?;
        }
        for (name, entry) in &self.0 {
            match entry {
                Entry::Link(_) => {}
                Entry::Folder(inner) => inner.restore(&place.join(name))?,
                Entry::Copy(_) if is_untouched(&place.join(name)) => {}
                Entry::Copy(theirs) => {
                    // The run may have put a link there, and the user may have removed theirs.
                    let _ = fs::remove_file(place.join(name));
                    if fs::copy(theirs, place.join(name)).is_ok() {
                        mark_untouched(&place.join(name))?;
                    }
                }
            }
        }
        if is_untouched(place) { Ok(()) } else { mark_untouched(place) }
    }

    /// Removes what does not belong, and adds the links that are missing.
    fn restore_names(&self, place: &Path) -> io::Result<()> {
        fs::create_dir_all(place)?;
        let mut intact_links = 0;
        for found in fs::read_dir(place)? {
            let found = found?;
            match (self.0.get(&found.file_name()), found.file_type()?) {
                (Some(Entry::Link(_)), kind) if kind.is_symlink() => intact_links += 1,
                (Some(Entry::Copy(_)), kind) if kind.is_file() => {}
                (Some(Entry::Folder(_)), kind) if kind.is_dir() => {}
                (_, kind) if kind.is_dir() => fs::remove_dir_all(found.path())?,
                _ => fs::remove_file(found.path())?,
            }
        }
        let links = self.0.iter().filter_map(|(name, entry)| match entry {
            Entry::Link(target) => Some((target, name)),
            _ => None,
        });
        if intact_links < links.clone().count() {
            for (target, name) in links.filter(|(_, name)| !place.join(name).is_symlink()) {
                symlink(target, place.join(name))?;
            }
        }
        Ok(())
    }
}

/// Programs and libraries stay links, because they find their neighbours from where they really are.
fn is_data(file: &Path) -> bool {
    let is_code = file.extension().is_some_and(|extension| extension == "so" || extension == "py");
    !is_code
        && file
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() <= MAX_COPY && file.mode() & 0o111 == 0)
}

/// Whether it is as the mirror made it.
pub fn is_untouched(path: &Path) -> bool {
    path.symlink_metadata().and_then(|found| found.modified()).is_ok_and(|time| time == UNTOUCHED)
}

fn mark_untouched(path: &Path) -> io::Result<()> {
    fs::File::open(path)?.set_modified(UNTOUCHED)
}
