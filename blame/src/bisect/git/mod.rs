//! A history, built in a checkout of our own. The user's repository, branch and build stay as they are.

mod mirror;
mod search;

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use harness::{Cancel, Case, Settings, Stage, Tool};
use walkdir::{DirEntry, WalkDir};

use super::process::{Said, last_line, run};
use super::tester::Tester;
use super::workspace::Workspace;
use super::{Bisection, Notify};
use crate::{Error, Result};
use mirror::{Mirror, git, outside_any_repository};
use search::Search;

/// With no end given, commits this many times further back each time are tried.
const STRIDE: usize = 4;
/// How deep in the worktree a built tool is looked for, as in `build/tools/bin/my-opt`.
const TOOL_DEPTH: usize = 4;

/// A repository, and the worktree in which its commits are built. Dropping it removes the worktree.
pub struct History {
    checkout: PathBuf,
    worktree: PathBuf,
    mirror: RefCell<Mirror>,
    _workspace: Workspace,
    build: String,
    cancel: Cancel,
}

impl History {
    /// `build` is a line for the shell, which runs at the top of the worktree.
    pub fn open(folder: &Path, build: &str, cancel: &Cancel) -> Result<Self> {
        let top = run(git(folder).args(["rev-parse", "--show-toplevel"]), cancel)?.map_err(|said| {
            Error::Versions(format!("{}: {}\nGive --git a checkout", folder.display(), last_line(&said)))
        })?;
        let (checkout, workspace) = (PathBuf::from(top.trim_end_matches('\n')), Workspace::new()?);
        let worktree = workspace.path().join("worktree");
        let mirror = Mirror::new(&checkout, &checkout, &worktree, cancel)?.into();
        Ok(Self {
            checkout,
            worktree,
            mirror,
            _workspace: workspace,
            build: build.into(),
            cancel: cancel.clone(),
        })
    }

    /// Builds `revision`, and points `command` at the result. It is for a tool that the user has not built.
    pub fn built_at(&self, revision: &str, mut command: harness::Command) -> Result<harness::Command> {
        self.build(&self.commit(revision)?)?.map_err(|said| self.unbuildable(revision, &said))?;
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
        settings.trust.note_filled(&self.worktree);
        let mut search = Search { history: self, case, tester: Tester::new(settings, notify) };
        // The user's own build may be stale, and then the first failure of a commit is the bug.
        if let Err(error) = search.tester.learn(case)
            && !matches!(error, Error::Judge(judge::Error::FailsOnAnything(_)))
        {
            return Err(error);
        }
        let bad = search.first_bad_of(likely)?;
        let came = search.coming(good, bad.clone())?;
        let went = search.going(&came.bad, bad, head)?;
        let signature = search.tester.signature().cloned().expect("a commit was bad");
        Ok(Bisection::new(signature, came, went, search.tester.trials))
    }

    /// The first line of a commit's message.
    pub fn subject(&self, commit: &str) -> Result<String> {
        self.git(&["log", "-1", "--format=%s", commit])
    }

    fn git(&self, arguments: &[&str]) -> Result<String> {
        self.mirror.borrow().git(arguments)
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

    fn build(&self, commit: &str) -> Result<Said> {
        if let Err(why) = self.mirror.borrow_mut().check_out(commit)? {
            return Ok(Err(why));
        }
        let mut shell = outside_any_repository("bash");
        shell.args(["-c", &self.build]).current_dir(&self.worktree);
        launch::keep_orphans(&mut shell);
        run(&mut shell, &self.cancel)
    }

    fn unbuildable(&self, revision: &str, said: &str) -> Error {
        let advice = match &self.mirror.borrow().empty_submodules()[..] {
            [] => "--build runs at the top of a fresh worktree, so it has to configure too".into(),
            empty => format!(
                "These submodules are empty, as in your checkout: {}\nIf it needs them, run `git submodule update --init`",
                empty.join(", ")
            ),
        };
        Error::Versions(format!("{revision} does not build:\n{said}\n{advice}"))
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
