//! Running git, pip and builds. Unlike a case's commands they work in real folders and have no limits.

use std::process::Command;

use harness::Cancel;

use crate::Result;

const LINES_OF_A_FAILURE: usize = 12;

/// A program's stdout, or if it fails or cannot start, the end of what it said.
pub type Said = std::result::Result<String, String>;

pub fn run(command: &mut Command, cancel: &Cancel) -> Result<Said> {
    let ran = launch::output_until(command, || cancel.is_cancelled());
    cancel.check()?;
    let output = match ran {
        Ok(output) => output,
        Err(error) => return Ok(Err(format!("cannot run {}: {error}", command.get_program().display()))),
    };
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    if output.status.success() {
        return Ok(Ok(stdout));
    }
    let said = stdout + &String::from_utf8_lossy(&output.stderr);
    let lines: Vec<_> = said.lines().filter(|line| !line.trim().is_empty()).collect();
    Ok(Err(lines[lines.len().saturating_sub(LINES_OF_A_FAILURE)..].join("\n")))
}

/// The line of a failure that says most.
pub fn last_line(said: &str) -> &str {
    said.lines().next_back().unwrap_or("it said nothing")
}
