//! The Python package that a tool came with, and how its maintainers would run a case.

use std::fs;
use std::path::Path;

use harness::{Command, Compiler, Host};

use crate::github::Repository;
use crate::symptom::pattern;

/// What pip noted of an installed distribution.
#[derive(Clone, Debug)]
pub struct Package {
    pub name: String,
    pub version: String,
    /// The first repository on GitHub that it names, the one with its issues before others.
    pub tracker: Option<Repository>,
}

/// The name of the Python package that installed `compiler`.
pub fn package_of(compiler: &Compiler) -> Option<String> {
    Package::of(compiler).map(|package| package.name)
}

impl Package {
    /// The one that installed the compiler's binary, or the library of a host.
    pub fn of(compiler: &Compiler) -> Option<Self> {
        let tool = compiler.binary();
        let host = Host::of(&tool.program);
        let file =
            host.map_or(Some(tool.path.clone()), |host| host.library(&tool.path))?.canonicalize().ok()?;
        let site = file.ancestors().find(|folder| folder.to_string_lossy().ends_with("-packages"))?;
        let line = format!("{},", file.strip_prefix(site).ok()?.display());
        let has_file =
            |info: &Path| fs::read_to_string(info.join("RECORD")).is_ok_and(|files| files.contains(&line));
        let info =
            fs::read_dir(site).ok()?.flatten().map(|entry| entry.path()).find(|info| has_file(info))?;
        Self::parse(&fs::read_to_string(info.join("METADATA")).ok()?)
    }

    fn parse(metadata: &str) -> Option<Self> {
        let fields =
            metadata.lines().take_while(|line| !line.is_empty()).filter_map(|line| line.split_once(": "));
        let field = |name: &str| Some(fields.clone().find(|(key, _)| *key == name)?.1.to_owned());
        let mut addresses: Vec<_> =
            fields.clone().filter(|(key, _)| ["Home-page", "Project-URL"].contains(key)).collect();
        addresses.sort_by_key(|(_, address)| !address.contains("/issues"));
        let repository = pattern(r"https?://github\.com/([\w.-]+/[\w.-]+)");
        let tracker = addresses.iter().find_map(|(_, address)| repository.captures(address)?[1].parse().ok());
        let name = field("Name")?;
        // Its wheels name no address.
        let tracker = tracker
            .or_else(|| "llvm/torch-mlir".parse().ok().filter(|_| name.replace('_', "-") == "torch-mlir"));
        Some(Self { name, version: field("Version")?, tracker })
    }
}

/// The same command with each Python host replaced by the `*-opt` of its project. `None` if it has no host,
/// or needs more of one than an `*-opt` has.
pub fn as_maintainers_run(command: &Command) -> Option<Command> {
    if command.leaves_mlir() {
        return None;
    }
    let mut built = command.clone();
    for stage in &mut built.stages {
        let Some(host) = stage.host() else { continue };
        let project = match host.name.rsplit('.').find(|part| !["compiler", "mlir", "_mlir"].contains(part)) {
            Some("jaxlib") => "mlir-hlo",
            project => project.unwrap_or("mlir"),
        };
        stage.program = format!("{}-opt", project.replace('_', "-"));
    }
    (built != *command).then_some(built)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_stands_for_the_opt_of_its_project() {
        for (host, opt) in [
            ("pycde.circt", "circt"),
            ("torch_mlir", "torch-mlir"),
            ("iree.compiler", "iree"),
            ("mlir", "mlir"),
        ] {
            let command =
                Command::parse(&format!("python -m mlir_reduce.opt --host {host} --cse %s")).unwrap();
            assert_eq!(as_maintainers_run(&command).unwrap().to_string(), format!("{opt}-opt --cse %s"));
        }
    }

    #[test]
    fn the_tracker_may_be_named_by_any_page_of_the_repository() {
        let metadata = "Name: pycde\nVersion: 0.12.1\nProject-URL: Homepage, https://circt.llvm.org/\n\
                        Project-URL: Changelog, https://github.com/llvm/circt/blob/main/CHANGELOG.md\n\nName: prose";
        assert_eq!(Package::parse(metadata).unwrap().tracker, "llvm/circt".parse().ok());
    }
}
