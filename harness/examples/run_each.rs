//! Runs one command on each of some files, on the fork server, for `scripts/bench-interpreter` to time.

use std::error::Error;

use mlir_reduce_harness::{Command, Harness, Settings};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let command = Command::parse(&arguments.next().ok_or("usage: run_each COMMAND FILE...")?)?;
    let harness = Harness::new(Settings::default())?;
    for file in arguments {
        let has_passed = harness.run(&command, &std::fs::read(&file)?)?.verdict.passed();
        println!("{file} {}", if has_passed { "passed" } else { "failed" });
    }
    Ok(())
}
