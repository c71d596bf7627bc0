//! Finding MLIR's tools, and what they say about themselves.

mod catalog;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use catalog::{Catalog, PassInfo, PassOption};

use crate::binary::Linking;
use crate::{Command, Error, Host, INPUT, Result, Role, Stage};

/// The flag that makes any `*-opt` print what [`ir::Module::parse`] reads.
pub const GENERIC_FORM: &str = "--mlir-print-op-generic";
/// The flag that makes it print where each operation comes from.
pub const LOCATIONS: &str = "--mlir-print-debuginfo";

/// The suffixes that distributions give their builds, newest first.
const VERSIONS: std::ops::RangeInclusive<u32> = 11..=40;

/// The embedded engine passes for one more version of MLIR's tools.
const EMBEDDED: &str = "embedded";
pub(crate) const EMBEDDED_OPT: &str = "mlir-opt-embedded";
pub(crate) const EMBEDDED_RUNNER: &str = "mlir-runner-embedded";

/// An installed program.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tool {
    /// How to name it in a command: bare if it is on PATH.
    pub program: String,
    /// Where it is.
    pub path: PathBuf,
}

/// `mlir-opt-19` is `("mlir-opt", "-19")`.
fn split_version(name: &str) -> (&str, &str) {
    let dash = name
        .rfind('-')
        .filter(|&dash| name[dash + 1..].parse::<f32>().is_ok() || name[dash + 1..] == *EMBEDDED);
    name.split_at(dash.unwrap_or(name.len()))
}

/// The JIT runner was renamed in version 20.
fn spellings(name: &str) -> Vec<&str> {
    match name {
        "mlir-runner" => vec![name, "mlir-cpu-runner"],
        "mlir-cpu-runner" => vec![name, "mlir-runner"],
        _ => vec![name],
    }
}

impl Tool {
    /// Finds a path, or a name on PATH: as it is, or else with the highest version suffix.
    /// `python:NAME` is a [`Host`].
    pub fn find(name: &str) -> Result<Self> {
        if let Some(host) = Host::of(name) {
            return host.find();
        }
        let suffixes = [String::new()].into_iter().chain(VERSIONS.rev().map(|version| format!("-{version}")));
        (suffixes.flat_map(|suffix| spellings(name).into_iter().map(move |name| format!("{name}{suffix}"))))
            .find_map(Self::exact)
            .ok_or_else(|| Error::MissingTool(name.into()))
    }

    /// The embedded engine: on PATH, or where `scripts/build-worker` puts it in the `target` folder
    /// that holds the running program.
    pub fn embedded() -> Result<Self> {
        let built = || {
            let program = std::env::current_exe().ok()?;
            let mut places = program.ancestors().skip(2).take(2).map(|target| target.join("embedded/bin"));
            places.find_map(|folder| Self::exact(folder.join(EMBEDDED_OPT).to_str()?.into()))
        };
        Self::exact(EMBEDDED_OPT.into()).or_else(built).ok_or(Error::MissingEngine)
    }

    /// Every version of `name` on PATH, newest first.
    pub fn all_versions(name: &str) -> Vec<Self> {
        let versions = VERSIONS
            .rev()
            .flat_map(|version| spellings(name).into_iter().map(move |n| format!("{n}-{version}")));
        versions.chain([name.to_owned()]).filter_map(Self::exact).collect()
    }

    /// Like [`Tool::find`], but also takes a script that lacks its execute bit.
    pub(crate) fn find_script_too(name: &str) -> Result<Self> {
        let path = std::path::absolute(name).ok().filter(|_| is_script_without_mode(name));
        path.map_or_else(|| Self::find(name), |path| Ok(Self { program: name.into(), path }))
    }

    /// Every `*-opt` on PATH or installed with `driver`, once. Those of the driver's build come first, then
    /// MLIR's own, and newer ones before older.
    pub fn installed_opts(driver: Option<&Self>) -> Vec<Self> {
        let real_folder = |tool: &Self| Some(tool.path.canonicalize().ok()?.parent()?.to_owned());
        // What merely lies beside a script of the user's is not installed.
        let home = driver.filter(|driver| !driver.is_script()).and_then(real_folder);
        let home = home.filter(|folder| folder.ends_with("bin") || folder.ends_with("_mlir_libs"));
        let names_in = |folder: &Path| {
            let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
            let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
            names.filter(|name| split_version(name).0.ends_with("-opt") && name != EMBEDDED_OPT)
        };
        let path = std::env::var_os("PATH").unwrap_or_default();
        let on_path = std::env::split_paths(&path).flat_map(|folder| names_in(&folder).collect::<Vec<_>>());
        let beside =
            home.iter().flat_map(|home| names_in(home).map(|name| home.join(name).display().to_string()));
        let mut tools: Vec<_> = on_path.chain(beside).filter_map(Self::exact).collect();
        let mut seen = HashSet::new();
        tools.retain(|tool| seen.insert(tool.fingerprint()));
        tools.sort_by_cached_key(|tool| {
            let version =
                split_version(tool.file_name()).1.trim_start_matches('-').parse().unwrap_or(u32::MAX);
            (
                real_folder(tool) != home,
                tool.base_name() != "mlir-opt",
                Reverse(version),
                tool.program.clone(),
            )
        });
        tools
    }

    fn exact(program: String) -> Option<Self> {
        let path = std::path::absolute(which::which(&program).ok()?).ok()?;
        Some(Self { program, path })
    }

    /// Its file name without a version suffix.
    pub fn base_name(&self) -> &str {
        Self::without_version(self.file_name())
    }

    /// `mlir-opt` for the file name `mlir-opt-19`.
    pub fn without_version(name: &str) -> &str {
        split_version(name).0
    }

    fn file_name(&self) -> &str {
        self.program.rsplit('/').next().unwrap_or_default()
    }

    /// Whether it is text rather than a binary.
    pub fn is_script(&self) -> bool {
        Host::of(&self.program).is_none() && crate::binary::is_script(&self.path)
    }

    /// Whether its name says that it takes `mlir-opt`'s flags.
    pub fn is_opt(&self) -> bool {
        Role::by_name(&self.stage([""; 0])) == Role::Opt
    }

    /// The tool `name` of the same build: beside it with the same suffix, or beside what it links to.
    pub fn sibling(&self, name: &str) -> Option<Self> {
        let folder = &self.program[..self.program.len() - self.file_name().len()];
        let suffix = split_version(self.file_name()).1;
        let real = self.path.canonicalize().ok()?;
        spellings(name).into_iter().find_map(|name| {
            Self::exact(format!("{folder}{name}{suffix}"))
                .or_else(|| Self::exact(real.with_file_name(name).to_str()?.into()))
        })
    }

    /// The interpreter of the Python environment that it is installed in.
    pub fn python(&self) -> Option<PathBuf> {
        if Host::of(&self.program).is_some() {
            return Some(self.path.clone());
        }
        // That is `lib/python3.x/site-packages`.
        let packages = self.path.ancestors().find(|folder| folder.to_string_lossy().ends_with("-packages"));
        let folder = packages
            .map_or(self.path.parent().map(PathBuf::from), |it| Some(it.ancestors().nth(3)?.join("bin")));
        Some(folder?.join("python3")).filter(|python| python.exists())
    }

    /// The tool that prints and verifies IR for this one: itself, or `iree-opt` for `iree-compile`.
    pub fn opt(&self) -> Option<Self> {
        if self.is_opt() {
            return Some(self.clone());
        }
        let name = self.base_name();
        name.rmatch_indices('-').find_map(|(dash, _)| self.sibling(&format!("{}-opt", &name[..dash])))
    }

    /// A runtime library of the same build, such as `mlir_c_runner_utils`.
    pub fn library(&self, name: &str) -> Option<PathBuf> {
        let folder = self.path.canonicalize().ok()?.parent()?.parent()?.join("lib");
        let file = format!("lib{name}.{}", std::env::consts::DLL_EXTENSION);
        let entries = std::fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
        // Without its -dev package a distribution has only the names with a version after them.
        entries.filter(|path| path.file_name().is_some_and(|n| n.to_string_lossy().starts_with(&file))).min()
    }

    /// That library, or else the newest installed. Distributions ship the libraries apart from the tools,
    /// and their interface is C, so another version's usually serves.
    pub fn library_of_any_version(&self, name: &str) -> Option<PathBuf> {
        self.library(name)
            .or_else(|| Self::all_versions("mlir-runner").iter().find_map(|other| other.library(name)))
    }

    /// Two versions of MLIR in one process crash, which would pass for the user's failure.
    fn check_plugins(&self, stage: &Stage) -> Result<()> {
        for plugin in stage.plugins() {
            if let Some(library) = Linking::of(plugin.as_ref()).foreign_to(&Linking::of(&self.path)) {
                let (plugin, library) = (crate::escaped(&plugin), crate::escaped(library));
                return Err(Error::ForeignPlugin { plugin, library, tool: self.program.clone() });
            }
        }
        Ok(())
    }

    /// A stage that runs it on the module with these flags.
    pub fn stage(&self, flags: impl IntoIterator<Item = impl Into<String>>) -> Stage {
        Stage::new(&self.program, flags.into_iter().map(Into::into).chain([INPUT.to_owned()]))
    }

    /// A name for this very build, for caches. It changes when the binary does.
    pub fn fingerprint(&self) -> String {
        let real = self.path.canonicalize().unwrap_or_else(|_| self.path.clone());
        let stamp = real.metadata().ok().map(|metadata| (metadata.len(), metadata.modified().ok()));
        let host = Host::of(&self.program).map(|host| host.build(&self.path)).unwrap_or_default();
        blake3::hash(format!("{real:?} {stamp:?}{host}").as_bytes()).to_hex()[..24].into()
    }
}

impl Command {
    /// Names each stage's program as it is installed. `preferred` stands in for the tool of its
    /// name and, in a bare `*-opt` stage, for any; bare names are first looked for beside it. The
    /// embedded engine stands in for every version.
    pub fn find_tools(&mut self, preferred: Option<&Tool>) -> Result<()> {
        let mut family = preferred.cloned();
        for stage in &mut self.stages {
            if let Some(engine) = preferred.filter(|tool| tool.file_name() == EMBEDDED_OPT)
                && let Some(tool) = engine.sibling(split_version(stage.name()).0)
            {
                stage.program = tool.program;
            }
            let (name, version) = split_version(&stage.program);
            let is_bare = version.is_empty() && !name.contains('/');
            let is_installed = Tool::exact(stage.program.clone()).is_some();
            let chosen = preferred.filter(|tool| {
                let replaces_opt = tool.is_opt() && name.ends_with("-opt") && !is_installed;
                let hosts = Host::of(&tool.program).zip(stage.host());
                let is_same_host = hosts.is_some_and(|(ours, theirs)| ours.name == theirs.name);
                (is_bare && tool.base_name() == name) || replaces_opt || is_same_host
            });
            let relative = family.as_ref().filter(|_| is_bare && (preferred.is_some() || !is_installed));
            let tool = match chosen.cloned().or_else(|| relative?.sibling(name)) {
                Some(tool) => tool,
                None if is_script_without_mode(&stage.program) => continue,
                None => Tool::find(&stage.program)?,
            };
            stage.program.clone_from(&tool.program);
            tool.check_plugins(stage)?;
            family.get_or_insert(tool);
        }
        Ok(())
    }
}

/// A script that lacks its execute bit is handed to the shell.
fn is_script_without_mode(program: &str) -> bool {
    program.contains('/') && Path::new(program).is_file()
}
