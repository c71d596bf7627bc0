//! Sees through a script that only starts a binary, as pip's entry points do, so that the binary
//! can be forked. The script is tried once, with the shim recording what it starts.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use regex::Regex;

use super::forking::is_launcher;
use super::process::{self, Launch};
use super::{RunOptions, Status};
use crate::binary::is_script;
use crate::{Result, Stage};

/// The variable that names the shim's record. `shim/record.rs` has its format.
const RECORD: &str = "MLIR_REDUCE_RECORD";

/// A binary, and what its wrapper puts around the user's arguments.
#[derive(Debug)]
pub struct Wrapped {
    pub binary: PathBuf,
    before: Vec<String>,
    after: Vec<String>,
    variables: Vec<(String, String)>,
}

impl Wrapped {
    /// The stage that the wrapper starts when it is run as `stage`.
    pub fn started_by(&self, stage: &Stage) -> Stage {
        Stage {
            program: self.binary.to_string_lossy().into(),
            arguments: [&self.before[..], &stage.arguments, &self.after].concat(),
            variables: [&stage.variables[..], &self.variables].concat(),
            ..stage.clone()
        }
    }
}

type Key = (PathBuf, Vec<(String, String)>);

/// What was found of each program, under each set of variables.
#[derive(Default)]
pub struct Wrappers(Mutex<HashMap<Key, Option<Arc<Wrapped>>>>);

impl Wrappers {
    /// What was found, if it has been looked at.
    pub fn known(&self, program: &Path, stage: &Stage) -> Option<Option<Arc<Wrapped>>> {
        self.0.lock().get(&(program.to_owned(), stage.variables.clone())).cloned()
    }

    /// The trial is protected as `launch` is.
    pub fn resolve(&self, launch: &Launch, options: &RunOptions) -> Result<Option<Arc<Wrapped>>> {
        let Launch { program, stage, forking, .. } = *launch;
        // Held during the trial, which other threads would only repeat.
        let mut known = self.0.lock();
        let key = (program.to_owned(), stage.variables.clone());
        if let Some(wrapped) = known.get(&key) {
            return Ok(wrapped.clone());
        }
        let is_worth_trying = forking.can_preload(stage)
            && is_script(program)
            && std::fs::read_to_string(program).is_ok_and(|text| only_passes_arguments_on(&text));
        let wrapped = if is_worth_trying { try_out(launch, options)? } else { None };
        Ok(known.entry(key).or_insert(wrapped.map(Arc::new)).clone())
    }
}

/// One trial cannot show what a script does with other arguments, so its text must not look at them.
fn only_passes_arguments_on(script: &str) -> bool {
    static USE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(
            r"\$\{?[@*#1-9]|\bargv\b(?:[^\[]|\[[^0])|\b(?:shift|getopts|argparse|ulimit|RANDOM|random)\b",
        )
        .expect("the pattern is valid")
    });
    static LAST_COMMAND: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"^[^|;&<>]*\s"?\$\{?@\}?"?(\s[^|;&<>]*)?$"#).expect("the pattern is valid")
    });
    let code: Vec<_> =
        script.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
    let uses = code.iter().flat_map(|line| USE.find_iter(line)).count();
    // pip starts with the shell when the interpreter's path is long or has a space.
    if script.lines().take(2).any(|line| line.starts_with("#!") && line.contains("python")) {
        uses == code.iter().filter(|line| line.contains("argv[1:]")).count().min(1)
    } else if code.first().is_some_and(|line| line.starts_with("'''exec'")) {
        uses == 1
    } else {
        uses == 1 && code.last().is_some_and(|line| LAST_COMMAND.is_match(line))
    }
}

/// Gives the script a file that no tool can read. It is a wrapper if the last program that it starts
/// gets that file, nothing else touches it, and that program alone prints and exits just the same.
fn try_out(launch: &Launch, options: &RunOptions) -> Result<Option<Wrapped>> {
    let Launch { program, stage, scratch, forking, .. } = *launch;
    let (record, input) = (scratch.fresh_file("record")?, scratch.folder.join("trial.mlir"));
    std::fs::write(&input, "}")?;
    let input = input.to_string_lossy();
    let trial = Stage { variables: stage.variables.clone(), ..Stage::new(&stage.program, [&*input]) };
    let mut recorded = trial.clone();
    recorded.variables.extend([
        ("LD_PRELOAD".into(), forking.shim.to_string_lossy().into()),
        (RECORD.into(), record.to_string_lossy().into()),
        ("PYTHONDONTWRITEBYTECODE".into(), "1".into()),
    ]);
    let through_script = run(&Launch { stage: &recorded, ..*launch }, options)?;
    let record = String::from_utf8_lossy(&std::fs::read(record)?).into_owned();
    let Some(wrapped) = read_record(&record, program, &input, &scratch.working) else { return Ok(None) };
    let alone = Launch { program: &wrapped.binary, stage: &wrapped.started_by(&trial), ..*launch };
    let is_same = run(&alone, options)? == through_script;
    Ok((is_same && through_script.0 != Status::Exited(0)).then_some(wrapped))
}

fn run(launch: &Launch, options: &RunOptions) -> Result<(Status, [Vec<u8>; 2])> {
    let scratch = launch.scratch;
    let (stdout, stderr) = (scratch.fresh_file("trial-stdout")?, scratch.fresh_file("trial-stderr")?);
    let launch = Launch { streams: [Path::new("/dev/null"), &stdout, &stderr], ..*launch };
    Ok((process::run(&launch, options)?.status, [std::fs::read(stdout)?, std::fs::read(stderr)?]))
}

/// A program that was started.
#[derive(Default)]
struct Started<'a> {
    path: &'a str,
    folder: &'a str,
    arguments: Vec<&'a str>,
    variables: Vec<&'a str>,
    /// Whether a file of the run was touched before the next program started.
    has_touched: bool,
}

fn read_record(record: &str, script: &Path, input: &str, working: &Path) -> Option<Wrapped> {
    let mut programs: Vec<Started> = Vec::new();
    for field in record.split_terminator('\0') {
        match field.split_at_checked(1)? {
            ("P", path) => programs.push(Started { path, ..Started::default() }),
            ("D", folder) => programs.last_mut()?.folder = folder,
            ("A", argument) => programs.last_mut()?.arguments.push(argument),
            ("V", variable) => programs.last_mut()?.variables.push(variable),
            _ => programs.last_mut()?.has_touched = true,
        }
    }
    let (last, earlier @ [first, ..]) = programs.split_last()? else { return None };
    let at = last.arguments.iter().position(|&argument| argument == input).filter(|&at| at > 0)?;
    let binary = working.join(last.path).canonicalize().ok()?;
    // A program may tell its roles apart by the name of the link that started it.
    let binary = if last.path.starts_with('/') { last.path.into() } else { binary };
    let has_effect = |started: &Started| started.has_touched || is_launcher(started.path);
    let is_interpreter = last.arguments.iter().any(|argument| Path::new(argument) == script);
    if earlier.iter().any(has_effect) || is_interpreter || is_script(&binary) || last.folder != first.folder {
        return None;
    }
    let set_by_script = last.variables.iter().filter(|variable| !first.variables.contains(variable));
    let variables = (set_by_script.filter_map(|variable| variable.split_once('=')))
        .filter(|(name, _)| !["_", "SHLVL", "PWD", "OLDPWD"].contains(name))
        .map(|(name, value)| (name.to_owned(), value.to_owned()));
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    Some(Wrapped {
        binary,
        before: words(&last.arguments[1..at]),
        after: words(&last.arguments[at + 1..]),
        variables: variables.collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::only_passes_arguments_on;

    #[test]
    fn a_script_that_looks_at_its_arguments_is_no_wrapper() {
        for script in [
            "#!/bin/sh\n# starts $1\nexport A=1\nexec \"$(dirname \"$0\")/opt\" --x \"$@\" --y\n",
            "#!/venv/bin/python3\nimport sys\nsys.argv[0] = re.sub('a', '', sys.argv[0])\nsys.exit(main())",
            "#!/bin/sh\n'''exec' \"/my venv/bin/python\" \"$0\" \"$@\"\n' '''\nsys.exit(main())",
        ] {
            assert!(only_passes_arguments_on(script), "{script}");
        }
        for script in [
            "case \"$*\" in *--cse*) exit 1;; esac\nexec opt \"$@\"",
            "exec opt \"${@/--cse/--sccp}\"",
            "opt \"$@\" | sed s/1/2/",
            "opt \"$@\"\necho done",
            "ulimit -s 64\nexec opt \"$@\"",
            "#!/usr/bin/env python3\nif '--cse' in sys.argv: crash()\nos.execv(opt, sys.argv[1:])",
        ] {
            assert!(!only_passes_arguments_on(script), "{script}");
        }
    }
}
