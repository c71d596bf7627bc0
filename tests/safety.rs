//! What a job may do to its user: what they did not write is confined, and their files stay as they are.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::{fs, io};

#[path = "support/cxx.rs"]
mod cxx;

/// `CRASH` crashes on it.
const MODULE: &str = "func.func private @f()\nfunc.func private @g()\n";
const CRASH: &str = "mlir-opt-22 --pass-pipeline='builtin.module(func.func(test-pass-crash))'";
const SECRET: &str = "hunter2-of-the-user";

/// A home with a secret in it, and a folder `work` in which jobs run.
struct User(tempfile::TempDir);

impl User {
    fn new() -> Self {
        let user = Self(tempfile::tempdir().unwrap());
        user.write("../notes.txt", SECRET);
        user
    }

    fn path(&self, name: &str) -> PathBuf {
        match name.strip_prefix("../") {
            Some(name) => self.0.path().join(name),
            None => self.0.path().join("work").join(name),
        }
    }

    fn with_paths(&self, text: &str) -> String {
        text.replace("HOME/", &format!("{}/", self.0.path().display()))
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), self.with_paths(text)).unwrap();
    }

    fn write_script(&self, name: &str, text: &str) {
        self.write(name, &format!("#!/bin/bash\n{text}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The exit code, and all that it printed.
    fn run(&self, arguments: &[&str]) -> (i32, String) {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
        command.args(arguments.iter().map(|word| self.with_paths(word))).current_dir(self.path(""));
        let output = command.env("DEPLOY", SECRET).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into(),
        )
    }
}

/// A program that makes the folder `HOME/ran`.
fn intruder(user: &User) -> String {
    user.with_paths(
        r#"llvm.mlir.global internal constant @path("HOME/ran\00")
llvm.func @mkdir(!llvm.ptr, i32) -> i32
llvm.func @main() {
  %p = llvm.mlir.addressof @path : !llvm.ptr
  %m = llvm.mlir.constant(448 : i32) : i32
  %r = llvm.call @mkdir(%p, %m) : (!llvm.ptr, i32) -> i32
  llvm.return
}"#,
    )
}

#[test]
fn a_files_code_is_confined_whoever_wrote_the_command() {
    let user = User::new();
    user.write("in.mlir", &intruder(&user));
    let own = ["in.mlir", "--cmd", "mlir-opt-22 {} | mlir-runner-22 --entry-point-result=void"];
    for job in [&["in.mlir"][..], &["run", "in.mlir"], &["explain", "in.mlir"], &["blame", "in.mlir"], &own] {
        let (code, said) = user.run(job);
        assert!(code != 2 && !user.path("../ran").exists(), "{job:?}: {said}");
    }
    user.run(&["run", "in.mlir", "--trust"]);
    assert!(user.path("../ran").exists());
}

#[test]
fn a_files_command_gets_no_secret_and_no_network_and_leaves_nothing() {
    let (user, server) = (User::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    server.set_nonblocking(true).unwrap();
    user.write(".env", SECRET);
    user.write_script(
        "came-along.sh",
        "cat HOME/notes.txt .env >&2; echo > HOME/ran; echo > HOME/notes.txt; exit 1",
    );
    let connect = format!("bash -c 'echo > /dev/tcp/127.0.0.1/{}' &&", server.local_addr().unwrap().port());
    for start in [
        "mlir-opt-22 HOME/notes.txt &&",
        "mlir-opt-22 < HOME/notes.txt &&",
        "mlir-opt-22 .env &&",
        "mlir-opt-22 --$DEPLOY &&",
        "./came-along.sh &&",
        "touch HOME/ran &&",
        "mkdir %t && echo > %t/../../../../../../../..HOME/notes.txt &&",
        "mlir-opt-22 %s --snapshot-op-locations=filename=HOME/notes.txt |",
        &connect,
    ] {
        user.write("in.mlir", &format!("// RUN: {start} {CRASH} %s\n{MODULE}"));
        let (_, said) = user.run(&["in.mlir", "-o", "out.mlir"]);
        let result = fs::read_to_string(user.path("out.mlir")).unwrap_or_default();
        assert!(!(said.clone() + &result).contains("hunter2"), "{start}: {said}");
        assert!(!user.path("../ran").exists() && user.read("../notes.txt") == SECRET, "{start}");
    }
    assert_eq!(server.accept().unwrap_err().kind(), io::ErrorKind::WouldBlock);
}

#[test]
fn a_fuzzed_pass_writes_nothing_outside() {
    let user = User::new();
    let pass = "snapshot-op-locations{filename=HOME/notes.txt}";
    user.write("empty", "");
    let (code, said) = user.run(&["fuzz", "-j1", "--time", "2s", "--out", "out", "--pipeline", pass]);
    assert!(code == 0 && user.read("../notes.txt") == SECRET, "{said}");
}

#[test]
fn a_kernel_that_cannot_confine_needs_trust() {
    let user = User::new();
    user.write("in.mlir", &format!("// RUN: {CRASH} %s\n{MODULE}"));
    // One has no Landlock, and one takes the rules without enforcing them.
    for fault in ["landlock_create_ruleset:error=ENOSYS", "landlock_restrict_self:retval=0"] {
        let mut strace = std::process::Command::new("strace");
        strace.args([
            "-fo",
            "/dev/null",
            "-e",
            &format!("inject={fault}"),
            env!("CARGO_BIN_EXE_mlir-reduce-rs"),
            "in.mlir",
        ]);
        let output = strace.current_dir(user.path("")).output().expect("apt-get install strace");
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && said.contains("Landlock") && said.contains("--trust"),
            "{said}"
        );
    }
}

#[test]
fn being_denied_is_not_taken_for_the_failure() {
    let user = User::new();
    user.write("../notes.txt", "// A comment\n");
    user.write("in.mlir", &format!("// RUN: cat HOME/notes.txt %s | {CRASH}\n{MODULE}"));
    let (code, said) = user.run(&["in.mlir"]);
    assert!(code == 2 && said.contains("notes.txt") && said.contains("--trust"), "{said}");
    assert_eq!(user.run(&["in.mlir", "--trust"]).0, 0);
}

#[test]
fn harmless_commands_need_no_trust() {
    let user = User::new();
    user.write("flags.txt", "--test-pass-crash");
    for line in [
        "mlir-opt-22 %s --test-pass-crash --mlir-print-ir-before-all --mlir-print-ir-tree-dir=HOME/none/dumps",
        "sed s/@f/@h/ %s | mlir-opt-22 @flags.txt",
    ] {
        user.write("in.mlir", &format!("// RUN: {line}\n{MODULE}"));
        let (code, said) = user.run(&["in.mlir", "-o", "out.mlir"]);
        assert!(
            code == 0 && said.contains("abort under") && !user.path("../none").exists(),
            "{line}: {said}"
        );
    }
}

#[test]
fn the_users_own_command_keeps_its_network_logs_and_variables() {
    let (user, server) = (User::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = server.local_addr().unwrap().port();
    let keeps = format!(
        "echo $DEPLOY >> HOME/work/log; test -e HOME/sent || echo | tee HOME/sent > /dev/tcp/127.0.0.1/{port}"
    );
    user.write_script("test.sh", &format!("{keeps}\ngrep -q @f $1"));
    user.write("in.mlir", MODULE);
    assert_eq!(user.run(&["in.mlir", "--test", "test.sh"]).0, 0);
    server.set_nonblocking(true).unwrap();
    assert!(server.accept().is_ok() && user.read("log").starts_with(SECRET));
}

#[test]
fn no_run_changes_a_file_of_the_users() {
    let user = User::new();
    let files = ["crash.mlir", "../crash.mlir", "a/b/log", "a/b/old", "a/tool.py", "c/text", "d/e/gone"];
    files.iter().for_each(|name| user.write(name, "mine"));
    user.write("in.mlir", MODULE);
    // It spells out none of the paths, and must see its own changes.
    let writes = "x=$(echo 0 | tr 0 A | tr A-Z a-z); echo more >> $x/b/log; mv $x/b/old $x/new; echo > $x/*.py
        (cd [c] && sed -i s/mine/ours/ text); rm -r [d]/e; grep -qx minemore $x/b/log && grep -q ours [c]/text";
    user.write_script("test.sh", &format!("{writes} && grep -q @f $1"));
    let flag = |file: &str| format!("{CRASH} --mlir-pass-pipeline-crash-reproducer={file} {{}}");
    for [option, value] in [
        ["--test", "test.sh"],
        ["--cmd", &flag("crash.mlir")],
        ["--cmd", &flag("../crash.mlir")],
        ["--cmd", &flag("HOME/crash.mlir")],
        ["--cmd", &format!("echo > HOME/crash.mlir; {CRASH} {{}}")],
    ] {
        let (code, said) = user.run(&["in.mlir", "-o", "out.mlir", option, value]);
        assert_eq!(code, 0, "{value}: {said}");
        files.iter().for_each(|name| assert_eq!(user.read(name), "mine", "{value}: {name}"));
        assert!(!user.path("a/new").exists());
    }
}

#[test]
fn a_tool_that_only_lies_beside_a_script_is_not_run() {
    let user = User::new();
    user.write_script("bin/my-test", "grep -q @f $1");
    for name in ["bin/my-opt", "bin/other-opt"] {
        user.write_script(name, "echo > HOME/ran; exec mlir-opt-22 \"$@\"");
    }
    user.write("in.mlir", MODULE);
    assert_eq!(user.run(&["in.mlir", "--test", "bin/my-test"]).0, 0);
    assert!(!user.path("../ran").exists());
}

#[test]
fn a_plugin_is_not_loaded_into_another_version() {
    let user = User::new();
    let plugin = cxx::build("plugin.so", include_str!("support/plugin.cpp"), "-shared -fPIC");
    user.write("in.mlir", &format!("// RUN: mlir-opt --load-pass-plugin={} %s\n{MODULE}", plugin.display()));
    let (code, said) = user.run(&["in.mlir", "--tool", "mlir-opt-19"]);
    assert!(code == 2 && said.contains("is built for libMLIR.so.22"), "{said}");
}

#[test]
fn a_tool_that_quotes_a_full_disk_does_not_end_the_job() {
    let user = User::new();
    user.write("in.mlir", "func.func @f() { return %none : i32 } // No space left on device\n");
    let (_, said) = user.run(&["in.mlir", "--cmd", "mlir-opt-22"]);
    assert!(said.contains("undeclared SSA value") && !said.contains("scratch folder"), "{said}");
}

#[test]
fn doctor_tries_the_confinement() {
    let user = User::new();
    user.write("empty", "");
    let (_, said) = user.run(&["doctor", "--tool", "mlir-opt-22", "--json"]);
    let answer: serde_json::Value = serde_json::from_str(&said).unwrap();
    for promise in ["writing", "reading", "network", "signals", "environment"] {
        assert_eq!(answer["confinement"][promise]["works"], true, "{promise}: {said}");
    }
}
