//! Whose tool failed, and which build of it.

use std::path::Path;

use harness::{Compiler, Harness, Mode, Role, RunOptions, Tool};

use crate::Result;
use crate::symptom::pattern;

/// Whether the tool of this file name comes with MLIR. A prefix does not say: `mlir-hlo-opt` does not.
pub fn is_upstream(tool: &str) -> bool {
    const ROLES: [&str; 9] =
        ["opt", "translate", "runner", "cpu-runner", "query", "reduce", "rewrite", "pdll", "tblgen"];
    let role = Tool::without_version(tool).strip_prefix("mlir-");
    role.is_some_and(|role| ROLES.contains(&role))
}

/// What `--version` says of the build, without what it says of the machine.
pub fn version(compiler: &Compiler, harness: &Harness) -> Result<String> {
    // A script may do anything on `--version`, such as the whole compile.
    if compiler.role() == Role::Script {
        return Ok(String::new());
    }
    let mut stage = compiler.with_flags([""; 0]);
    stage.arguments = [stage.leading_arguments(), &["--version".into()]].concat();
    let options = RunOptions { mode: Mode::Plain, ..harness.options() };
    let outcome = harness.run_with(&stage.into(), b"", &options)?;
    let text = String::from_utf8_lossy(&outcome.stdout);
    let about_build =
        text.lines().map(str::trim).filter(|line| line.contains("version") || line.contains("build"));
    Ok(about_build.take(4).collect::<Vec<_>>().join("; "))
}

/// The commit, from the headers beside the tool or from the checkout that CMake built it in.
pub fn commit(tool: &Tool) -> Option<String> {
    let binary = tool.path.canonicalize().ok()?;
    let find = |file: &Path, wanted: &str| {
        Some(pattern(wanted).captures(&std::fs::read_to_string(file).ok()?)?[1].to_owned())
    };
    binary.ancestors().skip(1).take(3).find_map(|folder| {
        let header = folder.join("include/llvm/Support/VCSRevision.h");
        find(&header, "LLVM_REVISION.*?([0-9a-f]{7,40})").or_else(|| {
            let source = find(&folder.join("CMakeCache.txt"), "CMAKE_HOME_DIRECTORY:INTERNAL=(.*)")?;
            let git =
                launch::output(std::process::Command::new("git").args(["-C", &source, "rev-parse", "HEAD"]))
                    .ok()?;
            git.status.success().then(|| String::from_utf8_lossy(&git.stdout).trim().to_owned())
        })
    })
}
