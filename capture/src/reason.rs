//! What is known of why a program failed, when no compilation did.

use std::os::unix::process::ExitStatusExt;
use std::path::Path;

use crate::Recording;

/// The exception that ended a process of the program.
#[derive(Clone, Debug)]
pub struct Uncaught {
    /// `file:line` of where it was raised.
    place: String,
    kind: String,
    message: String,
}

impl Uncaught {
    /// That of `leader`, or else the last.
    pub fn in_records(records: &Path, leader: Option<i32>) -> Option<Self> {
        let files = std::fs::read_dir(records).ok()?.flatten().map(|entry| entry.path());
        let is_leaders =
            |file: &Path| file.file_stem().and_then(|stem| stem.to_str()?.parse().ok()) == leader;
        let ended = files.filter(|file| file.extension().is_some_and(|extension| extension == "ended"));
        let last =
            ended.max_by_key(|file| (is_leaders(file), file.metadata().and_then(|it| it.modified()).ok()))?;
        let text = std::fs::read_to_string(last).ok()?;
        let mut lines = text.lines().map(String::from);
        Some(Self { place: lines.next()?, kind: lines.next()?, message: lines.next().unwrap_or_default() })
    }
}

impl Recording {
    /// For a program that failed with nothing to capture, a sentence or two on why.
    pub fn reasons(&self) -> Vec<String> {
        let unwatched = self.hosts.iter().filter_map(|host| {
            Some(format!(
                "the passes of {} could not be watched, because its bindings have no `{}`",
                host.name,
                host.missing.as_ref()?
            ))
        });
        unwatched
            .chain(self.status.filter(|status| !status.success()).map(|status| self.reason(status.signal())))
            .collect()
    }

    fn reason(&self, signal: Option<i32>) -> String {
        let hosts: Vec<_> = self.hosts.iter().map(|host| host.name.as_str()).collect();
        match (&self.uncaught, signal) {
            _ if !self.saw_python => {
                "it started no MLIR tool that failed, and no Python loaded the recorder, which `python -I`, `-E` and `-S` keep out".into()
            }
            (Some(Uncaught { place, kind, message }), _) => {
                let message: String = message.chars().take(200).collect();
                let package = place.split_once("-packages/").and_then(|(_, inside)| inside.split('/').next());
                let whose = package.map_or("your own code".into(), |package| format!("the Python of {package}"));
                format!("it ended with {kind} in {whose}, at {place}, outside any compilation: {message}")
            }
            _ if hosts.is_empty() => "it imported no package that is known to hold MLIR".into(),
            (None, Some(_)) => {
                format!("it died while no compilation of {} was running: in a kernel that it ran, or in other native code", hosts.join(" or "))
            }
            (None, None) => format!("it exited of its own accord, and every compilation of {} had succeeded", hosts.join(" or ")),
        }
    }
}
