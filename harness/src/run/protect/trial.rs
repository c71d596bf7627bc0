//! Trying the confinement, on a file, a server and a process of our own.

use std::net::TcpListener;

use super::Trust;
use crate::{Ability, Cancel, Command, Error, Harness, Mode, Result, Settings, Stage};

/// Whether each thing that the confinement promises holds here.
pub fn try_confinement(cancel: &Cancel) -> Result<Vec<(&'static str, Ability)>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("file"), "")?;
    let server = TcpListener::bind("127.0.0.1:0");
    let port = server.as_ref().map_or(0, |server| server.local_addr().map_or(0, |address| address.port()));
    let is_withheld = |(name, value): &(String, String)| !launch::is_public_variable(name, value);
    let variables =
        std::env::vars_os().flat_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    let withheld: Vec<_> =
        variables.filter(is_withheld).map(|(name, value)| format!("{name}={value}\0")).collect();
    let attempts = [
        ("writing", "only to its scratch folder", "echo > \"$(cat %s)/new\"".to_owned()),
        ("reading", "only the system, its tools and what the job names", "cat \"$(cat %s)/file\"".into()),
        ("network", "none", format!("echo > /dev/tcp/127.0.0.1/{port}")),
        ("signals", "only to its own processes", format!("kill -0 {}", std::process::id())),
    ];
    let harness = |trust| {
        Harness::new(Settings { mode: Mode::Plain, cancel: cancel.clone(), trust, ..Settings::default() })
    };
    let (confined, free) = (harness(Trust::for_fuzzing())?, harness(Trust::full())?);
    let run = |harness: &Harness, script: &str| {
        harness.run(&Command::from(Stage::shell(script)), folder.path().as_os_str().as_encoded_bytes())
    };
    let environment = match run(&confined, "cat /proc/$$/environ") {
        Err(error @ (Error::CannotConfine(_) | Error::MissingTool(_))) => {
            return Ok(vec![("available", Err(error.to_string()).into())]);
        }
        outcome => String::from_utf8_lossy(&outcome?.stdout).into_owned(),
    };
    let mut answers = Vec::new();
    for (name, promise, script) in attempts {
        let answer = match (run(&confined, &script)?.verdict.passed(), run(&free, &script)?.verdict.passed())
        {
            (true, _) => Err("a confined run got through; use a container for files from strangers".into()),
            (false, true) => Ok(promise.to_owned()),
            (false, false) => Err("could not be tried, since it fails without confinement too".into()),
        };
        answers.push((name, answer.into()));
    }
    let answer = match withheld
        .iter()
        .any(|variable| environment.split_inclusive('\0').any(|seen| seen == variable))
    {
        true => Err("a confined run saw a variable that it should not".into()),
        false => Ok(format!("{} of your variables are withheld", withheld.len())),
    };
    answers.push(("environment", answer.into()));
    Ok(answers)
}
