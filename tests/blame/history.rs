//! `bisect --git`

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::bisect::range;
use crate::{Desk, OLD_CRASH, failed};

/// 32 commits of a tool that is MLIR 19 from the 11th to the 24th, and otherwise 22. The 10th does not build.
const HISTORY: &str = r#"
git init -q -b main repo && cd repo
for n in $(seq 32); do
  printf '#!/bin/sh\n# %s\nexec mlir-opt-%s "$@"\n' $n $((n >= 11 && n <= 24 ? 19 : 22)) > source
  [ $n != 10 ] || rm source
  git add -A && git -c user.name=test -c user.email=test@example.org commit -qm $n && git tag c$n
done
echo unsaved > source"#;
const BUILD: &str = "install -D source build/bin/my-opt";

#[test]
fn a_history_is_searched_on_both_sides_and_the_checkout_is_left_alone() {
    let desk = Desk::with(OLD_CRASH);
    desk.shell(HISTORY);
    let state = "cd repo; git status --short --branch; git worktree list; git for-each-ref; cat source";
    let (before, commit) =
        (desk.shell(state), |n| desk.shell(&format!("git -C repo rev-parse c{n}")).trim().to_owned());
    let answer = desk.json("bisect", &["--git", "repo", "--build", BUILD, "--", "my-opt", "--canonicalize"]);
    assert_eq!(range(&answer), json!([commit(9), commit(11), commit(25)]));
    assert_eq!(answer["may_have_come_in"], json!([commit(10)]));
    assert!(answer["trials"].as_array().unwrap().len() <= 16, "{answer}");
    let (code, said) =
        failed(desk.program("bisect").args(["--git", "repo", "--build", "echo no rule; false"]));
    assert!(code == 2 && said.contains("does not build:\nno rule"), "{said}");
    assert_eq!(desk.shell(state), before);
}

/// `tool 19` has the bug and `tool 22` has not. `commit NAME` makes a commit with that tag.
const HELPERS: &str = r#"
export GIT_CONFIG_GLOBAL=$PWD/gitconfig
printf '[user]\nname=test\nemail=test@example.org\n[protocol "file"]\nallow=always\n' > gitconfig
tool() { printf '#!/bin/sh\nexec mlir-opt-%s "$@"\n' $1 > source; }
commit() { for name; do touch note-$name; git add -A; git commit -qm $name; git tag $name; done; }
git init -q -b main repo && cd repo
"#;

impl Desk {
    fn with_history(script: &str) -> Self {
        let desk = Self::with(OLD_CRASH);
        desk.shell(&format!("{HELPERS}{script}"));
        desk
    }

    fn bisect(&self, build: &str, flags: &[&str]) -> Command {
        let mut command = self.program("bisect");
        command.env("GIT_CONFIG_GLOBAL", self.path("gitconfig")).env("XDG_CACHE_HOME", self.path("cache"));
        command.args(["--git", "repo", "--build", build, "--json", "-"]).args(flags);
        command.args(["--", "my-opt", "--canonicalize"]);
        command
    }

    /// With the names of tags for commits.
    fn range(&self, build: &str, flags: &[&str]) -> Value {
        let files = "find repo -type f -not -name index -exec cksum {} + | sort";
        let before = self.shell(files);
        let (answer, _) = crate::json(&mut self.bisect(build, flags));
        assert_eq!(self.shell(files), before);
        let tag =
            |commit: &str| self.shell(&format!("git -C repo tag --points-at {commit}")).trim().to_owned();
        range(&answer).as_array().unwrap().iter().map(|commit| json!(commit.as_str().map(tag))).collect()
    }
}

#[test]
fn a_branch_that_never_had_the_bug_is_not_its_fix() {
    let desk = Desk::with_history(
        "tool 22; commit root; git branch old; tool 19; commit bug; git branch mending; commit seen
        git checkout -q old; commit a b c d e f
        git checkout -q mending; tool 22; commit fix
        git checkout -q main; git merge -q old -m old; commit later; git merge -q mending -m mending; commit last",
    );
    assert_eq!(desk.range(BUILD, &["--bad", "seen"]), json!(["root", "bug", "fix"]));
}

/// The tool's source is in a submodule of a submodule, which was moved after the bump that brought the bug.
const SUBMODULES: &str = "
git init -q -b main ../inner; (cd ../inner; tool 22; commit one)
git init -q -b main ../llvm; (cd ../llvm; git submodule -q add ../inner; commit one)
git submodule -q add ../llvm; commit root before
(cd ../inner; tool 19; commit two); (cd ../llvm; git -C inner pull -q; commit two)
git -C llvm pull -q; commit bump after; git mv llvm moved; commit moved; git submodule -q update --init --recursive
";
const NESTED_BUILD: &str = "install -D */inner/source build/bin/my-opt";

#[test]
fn submodules_follow_each_commit_and_come_from_the_users_copies() {
    let desk = Desk::with_history(&format!(
        "{SUBMODULES} git config submodule.recurse true; rm -rf ../llvm ../inner"
    ));
    for build in [NESTED_BUILD, &format!("git submodule update --init --recursive && {NESTED_BUILD}")] {
        assert_eq!(desk.range(build, &[]), json!(["before", "bump", null]), "{build}");
    }
}

#[test]
fn what_shallow_submodules_and_a_partial_clone_lack_is_fetched_and_empty_ones_are_named() {
    let desk = Desk::with_history(&format!(
        "{SUBMODULES} git config uploadpack.allowFilter true; cd ..; mv repo origin
        git clone -q --filter=blob:none file://$PWD/origin repo"
    ));
    let (code, said) = failed(&mut desk.bisect(NESTED_BUILD, &[]));
    assert!(code == 2 && said.contains("submodules are empty, as in your checkout: moved"), "{said}");
    desk.shell(
        "GIT_CONFIG_GLOBAL=$PWD/gitconfig git -C repo submodule -q update --init --recursive --depth 1",
    );
    assert_eq!(desk.range(NESTED_BUILD, &[]), json!(["before", "bump", null]));
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came to be that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn no_build_outlives_a_signal_and_the_next_run_clears_what_is_left() {
    let desk = Desk::with_history("tool 19; commit only");
    let jobs = || desk.shell("ls cache/mlir-reduce-rs/bisect").matches("job-").count();
    for signal in [Signal::INT, Signal::KILL] {
        // A daemon, a compiler in a group of its own as `ninja` starts them, and a plain child.
        let pids = desk.path("pids");
        let worker = format!("sh -c 'trap \"\" TERM; echo $$ >> {}; exec sleep 100'", pids.display());
        std::fs::write(&pids, "").unwrap();
        let build = format!("(setsid {worker} &); setsid {worker} & {worker}; true");
        let mut job = desk.bisect(&build, &[]).stderr(Stdio::null()).spawn().unwrap();
        let pids = || std::fs::read_to_string(&pids).unwrap();
        wait_until("the build runs", || pids().lines().count() == 3);
        desk.range(BUILD, &[]);
        assert_eq!(jobs(), 1, "a job that lives keeps its folder");

        kill_process(Pid::from_child(&job), signal).unwrap();
        job.wait().unwrap();
        let is_gone =
            |pid: &str| std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default().is_empty();
        wait_until("the build is gone", || pids().lines().all(is_gone));
        assert_eq!(desk.shell("git -C repo worktree list").lines().count(), 1);
        assert_eq!(jobs(), usize::from(signal == Signal::KILL));
    }
    desk.range(BUILD, &[]);
    assert_eq!(jobs(), 0);
}
