//! Who wrote the commands of a job, which decides what is confined.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::RwLock;

use crate::{Command, Stage};

/// Who wrote the commands of a job. By default the user did, and only the JIT is confined, since it runs the
/// file's code. Clones stay alike, so every harness of a job follows what one learns.
#[derive(Clone, Debug, Default)]
pub struct Trust(Arc<RwLock<State>>);

#[derive(Debug, Default)]
struct State {
    author: Author,
    /// What the user typed. It runs as it is, whoever wrote the rest.
    typed: Vec<Stage>,
    /// The programs and arguments that the user gave.
    given: Vec<Stage>,
    /// Where the files with commands lie.
    folders: Vec<PathBuf>,
    /// The folders in which the job has installed or built something.
    filled: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Author {
    /// `--trust`
    Anyone,
    #[default]
    User,
    File,
    Fuzzer,
}

impl Trust {
    /// Nothing is confined.
    pub fn full() -> Self {
        Self(Arc::new(RwLock::new(State { author: Author::Anyone, ..State::default() })))
    }

    /// Everything is confined, and being denied something is a failure like any other.
    pub fn for_fuzzing() -> Self {
        Self(Arc::new(RwLock::new(State { author: Author::Fuzzer, ..State::default() })))
    }

    /// Like [`Trust::for_fuzzing`], for versions of the user's own code that we have made. `stages` run them.
    pub fn confining_all<'a>(&self, stages: impl IntoIterator<Item = &'a Stage>) -> Self {
        let state = self.0.read();
        let mut given = state.given.clone();
        given.extend(stages.into_iter().filter(|_| state.author == Author::User).cloned());
        let (folders, filled) = (state.folders.clone(), state.filled.clone());
        let state = State { author: Author::Fuzzer, typed: Vec::new(), given, folders, filled };
        Self(Arc::new(RwLock::new(state)))
    }

    /// Says that commands, or parts of them, now come from `file`. All but those that the user typed are confined.
    pub fn take_commands_from(&self, file: &Path) {
        let folders =
            [file.parent().unwrap_or(file), Path::new("")].map(|folder| Path::new(".").join(folder));
        let state = &mut *self.0.write();
        if state.author == Author::User {
            state.author = Author::File;
        }
        for folder in folders.iter().flat_map(|folder| folder.canonicalize()) {
            add(&mut state.folders, folder);
        }
    }

    /// Says that the user typed `command`, so that its stages are not confined for a file's sake.
    pub fn note_typed(&self, command: &Command) {
        for stage in &command.stages {
            add(&mut self.0.write().typed, stage.clone());
            self.note_given(stage);
        }
    }

    /// Says that the user named the program and the files of `stage`, so that confined runs may read them.
    pub fn note_given(&self, stage: &Stage) {
        add(&mut self.0.write().given, stage.clone());
    }

    /// Says that the job has installed or built something in `folder`, so that confined runs may read all of it.
    pub fn note_filled(&self, folder: &Path) {
        add(&mut self.0.write().filled, folder.into());
    }

    pub(super) fn filled(&self) -> Vec<PathBuf> {
        self.0.read().filled.clone()
    }

    /// Whether nothing is confined.
    pub fn is_full(&self) -> bool {
        self.0.read().author == Author::Anyone
    }

    pub(in crate::run) fn confines(&self, stage: &Stage) -> bool {
        let state = self.0.read();
        match state.author {
            Author::Anyone => false,
            Author::User => stage.runs_files_code(),
            Author::File => stage.runs_files_code() || !state.typed.contains(stage),
            Author::Fuzzer => true,
        }
    }

    pub(super) fn confines_all(&self) -> bool {
        matches!(self.0.read().author, Author::File | Author::Fuzzer)
    }

    /// Whether a stage that fails for being confined ends the job, rather than passing for the user's failure.
    pub(in crate::run) fn stops_at_denial(&self) -> bool {
        self.0.read().author != Author::Fuzzer
    }

    /// Whether it was the user who wrote this path into a command.
    pub(super) fn is_given(&self, path: &str) -> bool {
        let state = self.0.read();
        let names = |stage: &Stage| {
            let program = stage.host().map_or(&*stage.program, |host| host.interpreter);
            program == path || super::named::paths(stage).any(|named| named.text == path)
        };
        state.author == Author::User || state.given.iter().any(names)
    }

    /// Whether `real` may have come with a file: it lies in or below that file's folder or the current one, and is
    /// not hidden. The home folder holds much else, so there only what lies directly in it counts.
    pub(super) fn came_with_a_file(&self, real: &Path) -> bool {
        self.0.read().folders.iter().any(|folder| {
            real.strip_prefix(folder).is_ok_and(|rest| {
                let depth = rest.iter().count();
                rest.iter().all(|name| !name.as_encoded_bytes().starts_with(b"."))
                    && if super::tools::holds_home(folder) { depth == 1 && real.is_file() } else { depth > 0 }
            })
        })
    }
}

fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if !list.contains(&item) {
        list.push(item);
    }
}
