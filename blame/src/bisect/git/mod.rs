//! A history, by `git bisect` in a worktree of our own. The user's checkout, branch and build stay as they are.

mod search;

use std::path::{Path, PathBuf};
use std::process::Command;

use harness::{Cancel, Case, Settings, Stage, Tool, cache_folder};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use super::process::{last_line, run};
use super::tester::Tester;
use super::{Bisection, Notify};
use crate::{Error, Result};
use search::Search;

/// With no end given, commits this many times further back each time are tried.
const STRIDE: usize = 4;
/// How deep in the worktree a built tool is looked for, as in `build/tools/bin/my-opt`.
const TOOL_DEPTH: usize = 4;

/// A repository, and the worktree in which its commits are built. Dropping it removes the worktree.
pub struct History {
    checkout: PathBuf,
    worktree: PathBuf,
    _folder: TempDir,
    build: String,
    cancel: Cancel,
}

impl History {
    /// `build` is a line for the shell, which runs at the top of the worktree.
    pub fn open(folder: &Path, build: &str, cancel: &Cancel) -> Result<Self> {
        let top = run(git(folder).args(["rev-parse", "--show-toplevel"]), cancel)?.map_err(|said| {
            Error::Versions(format!("{}: {}\nGive --git a checkout", folder.display(), last_line(&said)))
        })?;
        // A build is too large for a temporary folder that lives in memory.
        let place = cache_folder().unwrap_or_else(std::env::temp_dir);
        let own = tempfile::Builder::new().prefix("bisect-").tempdir_in(&place).map_err(|error| {
            Error::Versions(format!(
                "cannot write {}: {error}\nFree some space, or set XDG_CACHE_HOME",
                place.display()
            ))
        })?;
        let (checkout, worktree) = (PathBuf::from(top.trim_end_matches('\n')), own.path().join("worktree"));
        let added = run(git(&checkout).args(["worktree", "add", "--detach"]).arg(&worktree), cancel);
        let history = Self { checkout, worktree, _folder: own, build: build.into(), cancel: cancel.clone() };
        added?.map_err(|said| Error::Versions(format!("cannot make a worktree: {said}")))?;
        Ok(history)
    }

    /// Builds `revision`, and points `command` at the result. It is for a tool that the user has not built.
    pub fn built_at(&self, revision: &str, mut command: harness::Command) -> Result<harness::Command> {
        self.build(&self.commit(revision)?)?.map_err(|said| unbuildable(revision, &said))?;
        self.switch(command.stages.iter_mut())
            .map_err(|why| Error::Versions(format!("after the build, {why}")))?;
        Ok(command)
    }

    /// Searches back from `bad` to `good`, and on from it to `HEAD` for a fix. Ends not given are searched for.
    pub fn bisect(
        &self,
        case: &Case,
        [good, bad]: [Option<&str>; 2],
        settings: &Settings,
        notify: Notify,
    ) -> Result<Bisection> {
        let (head, good) = (self.commit("HEAD")?, good.map(|good| self.commit(good)).transpose()?);
        let likely = match bad {
            Some(bad) => vec![self.commit(bad)?],
            None => [head.clone()].into_iter().chain(self.ever_older(&head)?).collect(),
        };
        let mut search = Search { history: self, case, tester: Tester::new(settings, notify) };
        // The user's own build may be stale, and then the first failure of a commit is the bug.
        if let Err(error) = search.tester.learn(case)
            && !matches!(error, Error::Judge(judge::Error::FailsOnAnything(_)))
        {
            return Err(error);
        }
        let bad = search.first_bad_of(likely)?;
        let came = search.coming(good, bad.clone())?;
        let went = search.going(bad, head)?;
        let signature = search.tester.signature().cloned().expect("a commit was bad");
        Ok(Bisection::new(signature, came, went, search.tester.trials))
    }

    /// The first line of a commit's message.
    pub fn subject(&self, commit: &str) -> Result<String> {
        self.git(&["log", "-1", "--format=%s", commit])
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        let said = run(git(&self.worktree).args(arguments), &self.cancel)?;
        let failed = |said| Error::Versions(format!("`git {}` failed: {said}", arguments.join(" ")));
        Ok(said.map_err(failed)?.trim().into())
    }

    /// Names such as `HEAD~3` are the user's, so they are read in their checkout.
    fn commit(&self, revision: &str) -> Result<String> {
        let arguments = ["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")];
        let unknown = |_| {
            Error::Versions(format!(
                "{} has no commit `{revision}`\nCheck --good and --bad",
                self.checkout.display()
            ))
        };
        Ok(run(git(&self.checkout).args(arguments), &self.cancel)?.map_err(unknown)?.trim().into())
    }

    fn commits(&self, arguments: &[&str]) -> Result<Vec<String>> {
        Ok(self.git(&[&["rev-list"], arguments].concat())?.lines().map(String::from).collect())
    }

    fn is_ancestor(&self, old: &str, new: &str) -> Result<bool> {
        Ok(self.commits(&["-1", old, "--not", new])?.is_empty())
    }

    /// Ancestors ever further back, and last the root.
    fn ever_older(&self, commit: &str) -> Result<Vec<String>> {
        let line = self.commits(&["--first-parent", commit])?;
        let distances = std::iter::successors(Some(1), |distance| Some(distance * STRIDE));
        let distances = distances.take_while(|distance| distance + 1 < line.len());
        Ok(distances.chain((line.len() > 1).then(|| line.len() - 1)).map(|at| line[at].clone()).collect())
    }

    fn build(&self, commit: &str) -> Result<std::result::Result<String, String>> {
        self.git(&["checkout", "--quiet", "--force", "--detach", commit])?;
        run(Command::new("bash").args(["-c", &self.build]).current_dir(&self.worktree), &self.cancel)
    }

    /// Points the stages at the worktree, or says why none can be.
    fn switch<'a>(&self, stages: impl Iterator<Item = &'a mut Stage>) -> std::result::Result<(), String> {
        let (mut names, mut is_switched) = (Vec::new(), false);
        for stage in stages {
            names.push(stage.name().to_owned());
            let found = Tool::find(&stage.program).ok();
            let own = found.as_ref().map_or(Path::new(&stage.program), |tool| &tool.path);
            let base_name = found.as_ref().map_or(stage.name(), Tool::base_name);
            let built = match stage.interpreted() {
                Some(_) => None,
                None => {
                    self.counterpart(own).or_else(|| self.find(stage.name())).or_else(|| self.find(base_name))
                }
            };
            if let Some(built) = built {
                (stage.program, is_switched) = (built.to_string_lossy().into(), true);
            }
            // Scripts, plugins and runtime libraries are part of the build too.
            let words = stage.words().flat_map(|word| word.split(['=', ',', ':']));
            let files: Vec<_> =
                words.filter_map(|file| Some((file.to_owned(), self.counterpart(file.as_ref())?))).collect();
            for (file, built) in files {
                let mut command = harness::Command::from(stage.clone());
                command.replace_path(&file, &harness::Command::literal(&built.to_string_lossy()));
                is_switched |= command.stages[0] != *stage || Path::new(&file).starts_with(&self.worktree);
                *stage = command.stages.remove(0);
            }
        }
        if is_switched { Ok(()) } else { Err(format!("the worktree has no {}", names[0])) }
    }

    /// The file of the worktree that stands where `path` does in the user's checkout.
    fn counterpart(&self, path: &Path) -> Option<PathBuf> {
        let path = std::path::absolute(path).ok()?;
        let real =
            path.parent()?.canonicalize().map(|folder| folder.join(path.file_name().unwrap_or_default()));
        let path = if path.starts_with(&self.worktree) { path } else { real.unwrap_or(path) };
        let relative = path.strip_prefix(&self.worktree).or(path.strip_prefix(&self.checkout)).ok()?;
        Some(self.worktree.join(relative)).filter(|file| file.is_file())
    }

    /// The shallowest executable of this name.
    fn find(&self, name: &str) -> Option<PathBuf> {
        let entries =
            WalkDir::new(&self.worktree).max_depth(TOOL_DEPTH).sort_by_file_name().into_iter().flatten();
        let named = entries.filter(|entry| entry.file_name() == name && which::which(entry.path()).is_ok());
        named.min_by_key(DirEntry::depth).map(DirEntry::into_path)
    }
}

impl Drop for History {
    fn drop(&mut self) {
        // What this leaves, `git worktree prune` removes.
        let _ = git(&self.checkout).args(["worktree", "remove", "--force"]).arg(&self.worktree).output();
    }
}

fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    // In a hook or an alias these would point every command at the user's own checkout.
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE").arg("-C").arg(folder);
    git
}

fn unbuildable(revision: &str, said: &str) -> Error {
    Error::Versions(format!(
        "{revision} does not build:\n{said}\n--build runs at the top of a fresh worktree, so it has to configure too"
    ))
}
