//! `llvm-reduce` under our judge. Its test is a script that only asks us, through two named pipes.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::time::Duration;

use harness::{Command, Harness, INPUT, Kind, Mode, RunOptions, Stage, Tool};
use judge::{Answer, Judge};

use super::HandOver;
use crate::Result;

const TEST: &str = "echo \"$1\" >\"$0.asks\"\nread -r code <\"$0.answers\"\nexit \"$code\"\n";
const MAX_TIME: Duration = Duration::from_secs(600);

impl HandOver {
    /// What to tell a user for whom [`HandOver::reduce`] gives false.
    pub const NO_REDUCER: &str = "llvm-reduce is not installed, so the LLVM IR is not reduced; it comes with LLVM, as in `apt install llvm`";

    /// Shrinks the IR of a crash. False if that takes an `llvm-reduce`, and there is none.
    pub fn reduce(&mut self, harness: &Harness) -> Result<bool> {
        // It would leave a program with undefined behaviour.
        if self.signature.kind == Kind::WrongResult {
            return Ok(true);
        }
        let tool = Tool::find(&self.case.command.stages[0].program)?;
        let Some(reducer) = tool.sibling("llvm-reduce").or_else(|| Tool::find("llvm-reduce").ok()) else {
            return Ok(false);
        };
        let Some(judge) = Judge::again(&self.case, &self.signature, harness, harness.options().cancel)?
        else {
            return Ok(true);
        };
        let folder = tempfile::tempdir_in(harness.shared_folder()).map_err(harness::Error::from)?;
        let script = folder.path().join("test");
        let [asks, answers] = set_up(&script).map_err(harness::Error::from)?;

        let test = format!("--test-arg={}", Command::literal(&script.to_string_lossy()));
        let reducing = Stage::new(&reducer.program, ["--test=/bin/sh", &test, INPUT, "-o", "%t"]);
        let command = Command {
            stages: vec![Stage { stdout: Some("/dev/null".into()), ..reducing }, Stage::new("cat", ["%t"])],
        };
        let mut options = RunOptions { mode: Mode::Plain, ..harness.options().with_all_output() };
        options.limits.time = MAX_TIME;
        let outcome = std::thread::scope(|scope| {
            let serving = scope.spawn(|| self.serve(&judge, &asks, &answers));
            let outcome = harness.run_with(&command, &self.case.module, &options);
            // An empty line ends it.
            (&asks).write_all(b"\n")?;
            serving.join().expect("judging does not panic")?;
            outcome
        })?;
        let text = String::from_utf8_lossy(&outcome.stdout);
        let is_about_file =
            |line: &&str| line.starts_with("; ModuleID") || line.starts_with("source_filename");
        let module: String =
            text.lines().filter(|line| !is_about_file(line)).flat_map(|line| [line, "\n"]).collect();
        if outcome.verdict.passed() && judge.answer(&self.case.command, module.as_bytes())? == Answer::Same {
            (self.case.module, self.reduced) = (module.trim_start().into(), true);
        }
        Ok(true)
    }

    fn serve(&self, judge: &Judge, asks: &File, mut answers: &File) -> io::Result<()> {
        let mut known = HashMap::new();
        for path in BufReader::new(asks).lines().map_while(|line| line.ok().filter(|path| !path.is_empty())) {
            let candidate = fs::read(path).unwrap_or_default();
            let is_same = |module: &Vec<u8>| {
                judge.answer(&self.case.command, module).is_ok_and(|answer| answer == Answer::Same)
            };
            answers.write_all(if *known.entry(candidate).or_insert_with_key(is_same) {
                b"0\n"
            } else {
                b"1\n"
            })?;
        }
        Ok(())
    }
}

/// Both ends of each pipe stay open here, so that neither side waits to open one.
fn set_up(script: &Path) -> io::Result<[File; 2]> {
    fs::write(script, TEST)?;
    let pipe = |extension: &str| {
        let path = script.with_extension(extension);
        launch::output(std::process::Command::new("mkfifo").arg(&path))?;
        File::options().read(true).write(true).open(path)
    };
    Ok([pipe("asks")?, pipe("answers")?])
}
