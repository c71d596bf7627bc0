//! A repository of our own that borrows the objects and settings of the user's, and the same for each submodule.
//! Unlike a `git worktree` it is registered nowhere, so nothing of it is left in theirs, however we end.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use harness::Cancel;

use crate::bisect::process::{Said, last_line, run};
use crate::bisect::workspace::unwritable;
use crate::{Error, Result};

/// What a user's settings must not do to our checkouts.
const OVERRIDES: &str = "\
[core]\n\tbare = false\n\thooksPath = /dev/null\n\tfsmonitor = false\n\
[submodule]\n\trecurse = false\n\
[fetch]\n\trecurseSubmodules = false\n\
[gc]\n\tauto = 0\n\
[maintenance]\n\tauto = false\n";

pub struct Mirror {
    /// Our checkout.
    pub folder: PathBuf,
    /// The user's checkout, which for a submodule may be gone.
    theirs: PathBuf,
    /// The user's `.git`.
    git_dir: PathBuf,
    /// By their paths. `None` for one that git fetched, or that is left empty.
    submodules: BTreeMap<String, Option<Mirror>>,
    cancel: Cancel,
}

struct Submodule {
    name: String,
    path: String,
    commit: String,
}

impl Mirror {
    /// `repository` is a checkout or its `.git`.
    pub fn new(repository: &Path, theirs: &Path, folder: &Path, cancel: &Cancel) -> Result<Self> {
        let ask = |arguments: &[&str]| ask(repository, arguments, cancel);
        let git_dir = repository.join(ask(&["rev-parse", "--git-common-dir"])?);
        let format = format!("--object-format={}", ask(&["rev-parse", "--show-object-format"])?);
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        let (folder, theirs, cancel) = (folder.into(), theirs.into(), cancel.clone());
        let mirror = Self { folder, theirs, git_dir, submodules: BTreeMap::new(), cancel };
        mirror.git(&["init", "--quiet", "--template=", &format])?;
        // Their remotes, credentials and filters serve submodules, LFS and partial clones.
        mirror.git(&["config", "include.path", &mirror.git_dir.join("config").to_string_lossy()])?;
        mirror.borrow().map_err(unwritable(&mirror.folder))?;
        // Only builds that run `git describe` miss the tags.
        let tags = [
            "fetch",
            "--quiet",
            "--update-shallow",
            &mirror.git_dir.to_string_lossy(),
            "refs/tags/*:refs/tags/*",
        ];
        let _ = mirror.try_git(&tags)?;
        Ok(mirror)
    }

    fn borrow(&self) -> std::io::Result<()> {
        let ours = self.folder.join(".git");
        fs::create_dir_all(ours.join("objects/info"))?;
        fs::write(
            ours.join("objects/info/alternates"),
            self.git_dir.join("objects").as_os_str().as_encoded_bytes(),
        )?;
        if self.git_dir.join("shallow").exists() {
            fs::copy(self.git_dir.join("shallow"), ours.join("shallow"))?;
        }
        fs::write(ours.join("config"), fs::read_to_string(ours.join("config"))? + OVERRIDES)
    }

    /// What git prints.
    pub fn git(&self, arguments: &[&str]) -> Result<String> {
        ask(&self.folder, arguments, &self.cancel)
    }

    fn try_git(&self, arguments: &[&str]) -> Result<Said> {
        run(git(&self.folder).args(arguments), &self.cancel)
    }

    /// Checks out `commit` and its submodules, or says why that cannot be. Files that stay the same are not
    /// touched, so builds are incremental.
    pub fn check_out(&mut self, commit: &str) -> Result<std::result::Result<(), String>> {
        if !self.obtain(commit)? {
            return Ok(Err(format!(
                "{} lacks commit {commit:.12}, and cannot fetch it",
                self.theirs.display()
            )));
        }
        let submodules = self.submodules_at(commit)?;
        for (path, mirror) in std::mem::take(&mut self.submodules) {
            if submodules.iter().any(|submodule| submodule.path == path) {
                self.submodules.insert(path, mirror);
            } else {
                fs::remove_dir_all(self.folder.join(path)).map_err(unwritable(&self.folder))?;
            }
        }
        if let Err(said) = self.try_git(&["checkout", "--quiet", "--force", "--detach", commit])? {
            return Ok(Err(format!("it cannot be checked out: {}", last_line(&said))));
        }
        for submodule in &submodules {
            if let Err(why) = self.fill(submodule)? {
                return Ok(Err(format!("submodule {}: {why}", submodule.path)));
            }
        }
        Ok(Ok(()))
    }

    /// The submodules that have nothing in them.
    pub fn empty_submodules(&self) -> Vec<&str> {
        self.submodules.keys().map(String::as_str).filter(|path| is_empty(&self.folder.join(path))).collect()
    }

    /// A submodule is often shallow, and has only the commits that the user has built.
    fn obtain(&self, commit: &str) -> Result<bool> {
        let has =
            || Ok::<_, Error>(self.try_git(&["cat-file", "-e", &format!("{commit}^{{commit}}")])?.is_ok());
        let depth = self.git_dir.join("shallow").exists().then_some("--depth=1");
        let just_it: Vec<_> =
            ["fetch", "--quiet", "--no-tags"].into_iter().chain(depth).chain(["origin", commit]).collect();
        for fetch in [&just_it[..], &["fetch", "--quiet", "origin"]] {
            if has()? {
                return Ok(true);
            }
            let _ = self.try_git(fetch)?;
        }
        has()
    }

    fn submodules_at(&self, commit: &str) -> Result<Vec<Submodule>> {
        let blob = format!("{commit}:.gitmodules");
        let listed =
            self.try_git(&["config", "-z", "--blob", &blob, "--get-regexp", r"^submodule\..*\.path$"])?;
        let mut submodules = Vec::new();
        for (key, path) in listed.unwrap_or_default().split('\0').filter_map(|entry| entry.split_once('\n')) {
            let entry = self.try_git(&["ls-tree", "-z", commit, "--", path])?.unwrap_or_default();
            if let Some((commit, _)) =
                entry.strip_prefix("160000 commit ").and_then(|rest| rest.split_once('\t'))
            {
                let name = &key["submodule.".len()..key.len() - ".path".len()];
                submodules.push(Submodule { name: name.into(), path: path.into(), commit: commit.into() });
            }
        }
        Ok(submodules)
    }

    /// From the user's copy if there is one. One that they left empty stays so, since their build does without
    /// it or fills it. One that they never had is fetched.
    fn fill(
        &mut self,
        Submodule { name, path, commit }: &Submodule,
    ) -> Result<std::result::Result<(), String>> {
        let theirs = self.theirs.join(path);
        if !self.submodules.contains_key(path) {
            let kept = self.git_dir.join("modules").join(name);
            let copy = match theirs.join(".git").exists() {
                true => Some(&theirs),
                false => Some(&kept).filter(|kept| kept.is_dir() && !is_empty(&theirs)),
            };
            let mirror = copy.map(|copy| Self::new(copy, &theirs, &self.folder.join(path), &self.cancel));
            self.submodules.insert(path.clone(), mirror.transpose()?);
        }
        if let Some(Some(mirror)) = self.submodules.get_mut(path) {
            return mirror.check_out(commit);
        }
        if !is_empty(&theirs) || !is_empty(&self.folder.join(path)) {
            let update = ["submodule", "update", "--quiet", "--init", "--force", "--recursive", "--", path];
            // One that stays empty may not be needed. One that stays at another commit would give a false verdict.
            if let Err(said) = self.try_git(&update)?
                && !is_empty(&self.folder.join(path))
            {
                return Ok(Err(last_line(&said).into()));
            }
        }
        Ok(Ok(()))
    }
}

fn is_empty(folder: &Path) -> bool {
    folder.read_dir().is_ok_and(|mut entries| entries.next().is_none())
}

fn ask(folder: &Path, arguments: &[&str], cancel: &Cancel) -> Result<String> {
    let failed = |said| Error::Versions(format!("`git {}` failed: {said}", arguments.join(" ")));
    Ok(run(git(folder).args(arguments), cancel)?.map_err(failed)?.trim().into())
}

pub fn git(folder: &Path) -> Command {
    let mut git = outside_any_repository("git");
    git.arg("-C").arg(folder);
    // The `.git` of a submodule that is gone names a checkout that git would fail to enter.
    if folder.join("HEAD").is_file() && folder.join("objects").is_dir() {
        git.args(["--git-dir=.", "--work-tree=."]);
    }
    // It has no terminal to ask on.
    git.env("GIT_TERMINAL_PROMPT", "0");
    git
}

/// In a hook or an alias, these variables would point every git command at the user's own checkout.
pub fn outside_any_repository(program: &str) -> Command {
    let mut command = Command::new(program);
    for name in ["GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"] {
        command.env_remove(name);
    }
    command
}
