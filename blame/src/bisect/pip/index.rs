//! Our side of `index.py`. One pip with one set of indexes lists the releases and installs their wheels.

use std::path::{Path, PathBuf};
use std::process::Command;

use harness::{Cancel, cache_folder};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Packages;
use crate::bisect::process::{Said, last_line, run};
use crate::bisect::workspace::{Workspace, unwritable};
use crate::{Error, Result};

const SCRIPT: &str = include_str!("index.py");
const NO_PIP: &str = "it has no pip 21.2 or later";
const ABI: &str = "import sys; print(sys.implementation.cache_tag)";
const PLACE_OF_PIP: &str = "import os, pip; print(os.path.dirname(pip.__path__[0]))";

#[derive(Deserialize)]
pub struct Listing {
    /// Without passwords.
    pub indexes: Vec<String>,
    pub installed: Option<String>,
    /// Oldest first.
    pub releases: Vec<Release>,
    pub yanked: Vec<String>,
}

#[derive(Clone, Default, Deserialize)]
pub struct Release {
    pub version: String,
    /// Its own, and those of the dependencies that the user lacks.
    pub wheels: Vec<Wheel>,
    /// False if one of them tells its dependencies only once it is downloaded.
    pub is_complete: bool,
    /// The dependencies that are left out, since they would have to be built.
    pub no_wheel: Vec<String>,
    /// Why it cannot be tried.
    pub obstacle: Option<String>,
}

#[derive(Clone, Deserialize)]
pub struct Wheel {
    pub name: String,
    url: String,
    /// Where it is installed, or will be.
    pub folder: PathBuf,
    pub bytes: Option<u64>,
    pub unpacked: Option<u64>,
}

impl Release {
    pub fn downloads(&self) -> impl Iterator<Item = &Wheel> {
        self.wheels.iter().filter(|wheel| !wheel.folder.exists())
    }
}

pub struct Index<'a> {
    python: PathBuf,
    request: Value,
    pub cache: PathBuf,
    pub workspace: Workspace,
    cancel: &'a Cancel,
}

impl<'a> Index<'a> {
    pub fn open(python: &Path, packages: &Packages, cancel: &'a Cancel) -> Result<(Self, Listing)> {
        let abi = run(Command::new(python).args(["-c", ABI]), cancel)?
            .map_err(|said| Error::Versions(format!("{said}\n--pip needs Python 3")))?;
        let cache =
            cache_folder().ok_or(Error::Versions("there is no cache folder\nSet XDG_CACHE_HOME".into()))?;
        let (cache, workspace) = (cache.join("wheels").join(abi.trim()), Workspace::new()?);
        std::fs::create_dir_all(&cache)
            .and_then(|()| std::fs::write(workspace.path().join("index.py"), SCRIPT))
            .map_err(unwritable(&cache))?;
        let request = json!({
            "packages": packages.names,
            "bad": packages.bad,
            "dependency_limit": packages.dependency_limit,
            "cache": cache.to_string_lossy(),
            "uv_indexes": indexes_of_uv(python, cancel)?,
            "pip": null,
            "only": null,
        });
        let mut index = Self { python: python.into(), request, cache, workspace, cancel };
        let mut listed = index.ask("list", &[])?;
        if listed.as_ref().is_err_and(|said| said == NO_PIP) {
            let mut uv = Command::new("uv");
            uv.args(["tool", "run", "--from", "pip", "--python"]).arg(python).args([
                "python",
                "-c",
                PLACE_OF_PIP,
            ]);
            if let Ok(place) = run(&mut uv, cancel)? {
                index.request["pip"] = place.trim().into();
                listed = index.ask("list", &[])?;
            }
        }
        let listing = index.read(listed)?;
        Ok((index, listing))
    }

    /// The same, with what the wheels that are now installed tell.
    pub fn look_again(&self, release: &Release) -> Result<Option<Release>> {
        Ok(self.read(self.ask("list", &[("only", &release.version)])?)?.releases.pop())
    }

    /// A folder gets its name only once it is complete.
    pub fn install(&self, wheel: &Wheel) -> Result<Said> {
        let partial = tempfile::tempdir_in(self.workspace.path()).map_err(unwritable(&self.cache))?;
        let said =
            self.ask("install", &[("url", &wheel.url), ("folder", &partial.path().to_string_lossy())])?;
        if said.is_ok() {
            // Another job may have been quicker.
            std::fs::rename(partial.path(), &wheel.folder)
                .or_else(|cause| if wheel.folder.exists() { Ok(()) } else { Err(cause) })
                .map_err(unwritable(&self.cache))?;
        }
        Ok(said)
    }

    fn ask(&self, action: &str, details: &[(&str, &str)]) -> Result<Said> {
        let mut request = self.request.clone();
        details.iter().for_each(|&(name, value)| request[name] = value.into());
        let mut python = Command::new(&self.python);
        python.arg(self.workspace.path().join("index.py")).arg(action);
        run(
            python.env("MLIR_REDUCE_REQUEST", request.to_string()).env("TMPDIR", self.workspace.path()),
            self.cancel,
        )
    }

    fn read(&self, listed: Said) -> Result<Listing> {
        let parse = |text: String| serde_json::from_str(last_line(&text)).map_err(|cause| cause.to_string());
        listed.and_then(parse).map_err(|said| {
            let (python, package) = (self.python.display(), self.request["packages"][0].as_str().unwrap_or_default());
            Error::Versions(format!(
                "{python} cannot list the releases of {package}: {}\nCheck `{python} -m pip index versions {package}`",
                last_line(&said)
            ))
        })
    }
}

/// As lines of a requirements file. uv reads none of pip's settings, and has several places for its own.
fn indexes_of_uv(python: &Path, cancel: &Cancel) -> Result<String> {
    let mut uv = Command::new("uv");
    uv.args([
        "pip",
        "compile",
        "--offline",
        "--no-cache",
        "--no-header",
        "--emit-index-url",
        "--emit-find-links",
    ]);
    Ok(run(uv.arg("/dev/null").arg("--python").arg(python), cancel)?.unwrap_or_default())
}
