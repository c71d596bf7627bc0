//! Whose tool failed, and which build of it.

use std::path::Path;

use harness::Tool;

use crate::Discovery;
use crate::symptom::pattern;

/// Whether the failing tool comes with MLIR, and has no plugin. A prefix does not say: `mlir-hlo-opt` does not.
pub fn is_upstream(Discovery { symptom, reduced, .. }: &Discovery) -> bool {
    const ROLES: [&str; 9] =
        ["opt", "translate", "runner", "cpu-runner", "query", "reduce", "rewrite", "pdll", "tblgen"];
    let role = Tool::without_version(&symptom.signature.tool).strip_prefix("mlir-");
    role.is_some_and(|role| ROLES.contains(&role))
        && reduced.command.stages.iter().all(|stage| stage.plugins().is_empty())
}

/// Whether the failing tool comes with flang.
pub fn is_flangs(Discovery { symptom, .. }: &Discovery) -> bool {
    ["flang", "flang-new", "fir-opt", "tco", "bbc"].contains(&Tool::without_version(&symptom.signature.tool))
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
