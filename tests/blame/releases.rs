//! `bisect --pip`, against the index of `index.py`.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::bisect::range;
use crate::{Desk, OLD_CRASH};

/// The user has `owned`, and a `my-opt` with the bug.
const USER: &str = r#"
mkdir -p tmp site/owned-1.0.dist-info && touch site/owned.py
printf 'Name: owned\nVersion: 1.0\n' > site/owned-1.0.dist-info/METADATA
printf '#!/bin/sh\nexec mlir-opt-19 "$@"\n' > my-opt && chmod +x my-opt"#;

struct Index {
    desk: Desk,
    server: Child,
    address: String,
}

impl Index {
    fn start() -> Self {
        let desk = Desk::with(OLD_CRASH);
        desk.shell(USER);
        let mut python = Command::new("python3");
        python.args(["-c", include_str!("index.py")]).current_dir(desk.path("")).env("PATH", path_with_uv());
        let mut server = python.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let port = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { desk, server, address: format!("http://me:secret@127.0.0.1:{port}") }
    }

    /// The answer, stderr, and the path and size of each wheel that was downloaded.
    fn bisect(&self, indexes: &[(&str, &str)], flags: &[&str]) -> (Value, String, Vec<(String, u64)>) {
        let mut command = self.desk.program("bisect");
        command.args(["--pip", "my-compiler", "--json", "-"]).args(flags).args([
            "--",
            "./my-opt",
            "--canonicalize",
        ]);
        command.env_clear().env("PATH", path_with_uv());
        command.envs([("PIP_CONFIG_FILE", "/dev/null"), ("UV_NO_CONFIG", "1")]);
        let folders = [("XDG_CACHE_HOME", "cache"), ("TMPDIR", "tmp"), ("PYTHONPATH", "site")];
        command.envs(folders.map(|(name, folder)| (name, self.desk.path(folder))));
        command.envs(indexes.iter().map(|(name, index)| (name, format!("{}/{index}", self.address))));
        let (answer, said) = crate::json(&mut command);
        assert!(!said.contains("secret"), "{said}");
        assert_eq!(
            self.desk.shell("ls -A tmp; ls cache/mlir-reduce-rs/bisect; ls cache | grep -x pip || true"),
            "lock\n"
        );
        let served = self.desk.shell("touch served; cat served; rm served");
        let served = served.lines().filter_map(|line| line.split_once(' '));
        (answer, said, served.map(|(path, size)| (path.into(), size.parse().unwrap())).collect())
    }
}

impl Drop for Index {
    fn drop(&mut self) {
        self.server.kill().and_then(|()| self.server.wait()).unwrap();
    }
}

fn path_with_uv() -> std::ffi::OsString {
    let path = crate::hosts::path_with("triton");
    let uv = Command::new("uv").arg("--version").env("PATH", &path).output();
    assert!(uv.is_ok(), "uv is missing: target/hosts/bin/pip install -r scripts/hosts.txt");
    path
}

fn count(served: &[(String, u64)], part: &str) -> usize {
    served.iter().filter(|(path, _)| path.contains(part)).count()
}

#[test]
fn releases_come_from_pips_index_once_and_within_what_was_announced() {
    let index = Index::start();
    let bisect = || {
        index.bisect(
            &[("PIP_INDEX_URL", "private"), ("UV_DEFAULT_INDEX", "public")],
            &["--max-dependencies=1"],
        )
    };
    let (answer, said, served) = bisect();
    assert_eq!((range(&answer), &answer["yanked"]), (json!(["1.4", "1.5", null]), &json!(["1.3"])));
    assert!(said.contains("yanked: 1.3"), "{said}");
    assert_eq!(["/public/", "owned", "huge", "helper-"].map(|part| count(&served, part)), [0, 0, 0, 1]);
    assert!(count(&served, "my_compiler") <= 4, "{served:?}");
    // Five small wheels, and `helper` once.
    assert!(said.find("at most 0.5 MB").unwrap() < said.find("installing").unwrap(), "{said}");
    assert!(served.iter().map(|(_, size)| size).sum::<u64>() <= 500_000);
    let (again, _, served) = bisect();
    assert_eq!((range(&again), served), (range(&answer), vec![]));
}

#[test]
fn uvs_first_index_serves_where_pip_has_none_even_if_it_hides_dependencies() {
    let index = Index::start();
    let indexes = [("UV_INDEX", "plain"), ("UV_DEFAULT_INDEX", "public")];
    let (answer, said, served) = index.bisect(&indexes, &["--max-dependencies=1", "--bad=1.5"]);
    assert_eq!(range(&answer), json!(["1.4", "1.5", null]));
    assert!(said.contains("up to 1.0 MB more for each"), "{said}");
    assert_eq!(["/public/", "owned", "huge", "helper-"].map(|part| count(&served, part)), [0, 0, 0, 1]);
    let trials = answer["trials"].as_array().unwrap();
    let oldest = trials.iter().find(|trial| trial["version"] == "1.1").unwrap();
    assert!(crate::text(&oldest["detail"]).contains("huge 2.0); raise --max-dependencies"), "{oldest}");
}

#[test]
fn a_captured_case_runs_in_each_releases_own_bindings() {
    let index = Index::start();
    let pass = "--convert-triton-gpu-to-llvm='compute-capability=90 ptx-version=94'";
    let case = format!(
        r#"// RUN: python -m mlir_reduce.opt --host triton {pass} %s
        module attributes {{"ttg.num-warps" = 1 : i32}} {{
          tt.func @f(%a: f8E5M2) {{
            %0 = arith.negf %a : f8E5M2
            tt.return
          }}
        }}"#
    );
    std::fs::write(index.desk.path("case.mlir"), case).unwrap();
    let mut command = index.desk.program("bisect");
    command.args(["--pip", "triton", "--json", "-"]).env_clear().env("PATH", path_with_uv());
    command.env("PIP_CONFIG_FILE", "/dev/null").env("PIP_INDEX_URL", format!("{}/hosts", index.address));
    // A file's command is confined, and of what lies beside the file it cannot read what is hidden.
    let (answer, said) = crate::json(command.env("XDG_CACHE_HOME", index.desk.path(".cache")));
    assert_eq!(range(&answer), json!([null, "2.0", null]), "{said}");
    assert!(said.contains("1.0: skipped") && said.contains("neither upstream's bindings"), "{said}");
}

#[test]
fn a_switch_that_another_release_lacks_is_dropped_only_if_it_is_off() {
    let accepts = |option: &str| {
        let mut opt = Command::new("python");
        opt.args(["-B", "-m", "mlir_reduce.opt", "--host", "triton", "/dev/null"]);
        opt.arg(format!("--convert-triton-gpu-to-llvm=compute-capability=90 ptx-version=94 {option}"));
        opt.env("PATH", path_with_uv()).env("PYTHONPATH", concat!(env!("CARGO_MANIFEST_DIR"), "/python"));
        let said = opt.env("MLIR_REDUCE_OTHER_RELEASE", "1").output().unwrap().stderr;
        !String::from_utf8_lossy(&said).contains("no such option")
    };
    assert!(accepts("later-switch=false") && !accepts("later-switch=true"));
}
