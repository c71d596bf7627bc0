//! The releases of a Python package. Each is put in a folder of its own, which goes in front of `PATH` and
//! `PYTHONPATH`, so a script keeps its interpreter and its other packages.

mod forecast;
mod index;

use std::path::{Path, PathBuf};
use std::{fs, io};

use harness::{Case, Settings, Stage, Tool};
use walkdir::WalkDir;

use super::process::last_line;
use super::releases::Releases;
use super::tester::{Fitted, Tester};
use super::workspace::unwritable;
use super::{Bisection, Mark, Notify, Trial, numbers};
use crate::{Error, Result, pattern};
use index::{Index, Listing, Release};

/// What [`pip`] searches.
#[derive(Clone, Copy, Debug)]
pub struct Packages<'a> {
    /// The releases are those of the first. The others are installed with it, at the same version.
    pub names: &'a [String],
    /// A release that shows the bug, for when the installed one does not.
    pub bad: Option<&'a str>,
    /// A release is skipped if the dependencies that the user lacks have more bytes than this.
    pub dependency_limit: u64,
}

/// Searches the releases of a package.
pub fn pip(case: &Case, packages: &Packages, settings: &Settings, notify: Notify) -> Result<Bisection> {
    let package = packages.first()?;
    let mut tester = Tester::new(settings, notify);
    let (python, has_the_tool) = interpreter_of(&case.command.stages[0]);
    let (index, Listing { indexes, installed, mut releases, yanked }) =
        Index::open(&python, packages, &settings.cancel)?;
    let (own, indexes) = (installed.filter(|_| has_the_tool), indexes.join(" and "));
    if releases.is_empty() {
        return Err(Error::Versions(format!(
            "found no wheel of {package} for this Python at {indexes}\nCheck `pip index versions {package}`"
        )));
    }
    if let Some(own) = own.clone().filter(|own| releases.iter().all(|release| release.version != *own)) {
        let at = releases.partition_point(|release| numbers(&release.version) < numbers(&own));
        releases.insert(at, Release { version: own, ..Release::default() });
    }
    let names: Vec<_> = releases.iter().map(|release| release.version.clone()).collect();
    let likely = likely_bad(&names, packages, own.as_deref())?;

    let others: Vec<_> = releases.iter().filter(|release| Some(&release.version) != own.as_ref()).collect();
    (tester.notify)(&format!("{package} has {} releases for this Python at {indexes}", names.len()));
    if !yanked.is_empty() {
        (tester.notify)(&format!("leaving out those that were yanked: {}", yanked.join(", ")));
    }
    (tester.notify)(&match forecast::of_search(&others, names.len(), packages.dependency_limit) {
        Some(forecast) => format!("{forecast}; they are unpacked in {}", index.cache.display()),
        None => "there is nothing to download".into(),
    });

    let own_mark = if tester.learn(case)? { Mark::Bad } else { Mark::Good };
    if let Some(version) = own {
        tester.record(Trial { version, mark: own_mark, detail: Some("installed".into()) });
    }
    let fit = &mut |at: usize, tester: &mut Tester| {
        let folder = prepare(&index, releases[at].clone(), tester.notify)?;
        Ok(folder.inspect(|folder| settings.trust.note_filled(folder)).and_then(|folder| fit(case, &folder)))
    };
    let found = Releases { names, tester, fit }.search(likely, "Name a release that fails with --bad")?;
    Ok(Bisection { yanked, ..found })
}

impl Packages<'_> {
    fn first(&self) -> Result<&str> {
        let name = pattern("^[A-Za-z0-9][A-Za-z0-9._-]*$");
        let first = self.names.first().filter(|_| self.names.iter().all(|package| name.is_match(package)));
        first.map(String::as_str).ok_or_else(|| {
            Error::Versions(format!(
                "`{}` is no package's name\nGive --pip one with no version",
                self.names.join(",")
            ))
        })
    }
}

/// Also whether the stage's tool comes from the packages of that interpreter.
fn interpreter_of(stage: &Stage) -> (PathBuf, bool) {
    let tool = Tool::find(&stage.program).ok();
    let beside = tool.as_ref().and_then(|tool| {
        if stage.name().starts_with("python") { Some(tool.path.clone()) } else { tool.python() }
    });
    let has_the_tool =
        beside.is_some() || stage.interpreted().is_some() || tool.is_some_and(|tool| tool.is_script());
    (beside.unwrap_or("python3".into()), has_the_tool)
}

/// Where to look for a release that shows the bug.
fn likely_bad(names: &[String], packages: &Packages, own: Option<&str>) -> Result<Vec<usize>> {
    let position = |wanted: &str| names.iter().position(|name| name == wanted);
    let Some(bad) = packages.bad else {
        return Ok(own.and_then(position).into_iter().chain([names.len() - 1, names.len() / 2, 0]).collect());
    };
    position(bad).map(|at| vec![at]).ok_or_else(|| {
        Error::Versions(format!(
            "{} has no release {bad}\nGive --bad one of {}",
            packages.names[0],
            names.join(", ")
        ))
    })
}

/// Installs what is missing. It gives the folder that holds all of the release, or why there is none.
fn prepare(
    index: &Index,
    mut release: Release,
    notify: Notify,
) -> Result<std::result::Result<PathBuf, String>> {
    while release.downloads().next().is_some() {
        for wheel in release.downloads() {
            notify(&format!("installing {}", forecast::of_wheel(wheel)));
            if let Err(said) = index.install(wheel)? {
                return Ok(Err(format!("it does not install: {}", last_line(&said))));
            }
        }
        if !release.is_complete {
            release = index.look_again(&release)?.unwrap_or(release);
        }
    }
    if let Some(obstacle) = release.obstacle {
        return Ok(Err(obstacle));
    }
    if !release.no_wheel.is_empty() {
        notify(&format!(
            "trying {} without {}, for want of a wheel",
            release.version,
            release.no_wheel.join(", ")
        ));
    }
    // Libraries find those of other wheels by relative paths.
    let folder = index.workspace.path().join(format!("release-{}", release.version));
    release
        .wheels
        .iter()
        .try_for_each(|wheel| link_tree(&wheel.folder, &folder))
        .map_err(unwritable(&folder))?;
    Ok(Ok(folder))
}

/// A file that is there already stays.
fn link_tree(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let place = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(place)?;
        } else if !place.exists() {
            fs::hard_link(entry.path(), &place).or_else(|_| fs::copy(entry.path(), &place).map(drop))?;
        }
    }
    Ok(())
}

fn fit(case: &Case, folder: &Path) -> Fitted {
    let mut case = case.clone();
    let stages =
        case.command.stages.iter_mut().chain(case.reference.iter_mut().flat_map(|it| &mut it.stages));
    let switched = stages.map(|stage| switch(stage, folder)).filter(|&is_switched| is_switched).count();
    if switched > 0 { Ok(case) } else { Err(format!("it has no {}", case.command.stages[0].name())) }
}

/// Points the stage at the release in `folder`. False if it has no use for it.
fn switch(stage: &mut Stage, folder: &Path) -> bool {
    let program = folder.join("bin").join(stage.name());
    let is_script = stage.interpreted().is_some() || stage.script().is_some();
    if let Some(host) = stage.host() {
        // Otherwise the installed one would be imported, and judged in its place.
        if !folder.join(host.name.replace('.', "/")).is_dir() {
            return false;
        }
        stage.variables.push(("MLIR_REDUCE_OTHER_RELEASE".into(), "1".into()));
    } else if program.exists() {
        stage.program = program.to_string_lossy().into();
    } else if !is_script && !Tool::find(&stage.program).is_ok_and(|tool| is_users_script(&tool)) {
        return false;
    }
    for (name, first) in [("PYTHONPATH", folder.to_owned()), ("PATH", folder.join("bin"))] {
        let own = stage.variables.iter().position(|(variable, _)| variable == name);
        let rest = own.map(|at| stage.variables.remove(at).1).or_else(|| std::env::var(name).ok());
        let rest = rest.filter(|rest| !rest.is_empty()).map(|rest| format!(":{rest}")).unwrap_or_default();
        stage.variables.push((name.into(), harness::Command::literal(&first.to_string_lossy()) + &rest));
    }
    true
}

/// Not the entry point of a package, which would find its own release again if this one lacks it.
fn is_users_script(tool: &Tool) -> bool {
    tool.is_script() && !tool.path.with_file_name("python3").exists()
}
