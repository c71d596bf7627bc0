//! How far a script or a driver got before it failed. A verifier uses the same words on a bad input
//! as on a pass's bad output, and there may be no `*-opt` to ask which it was. What the command says
//! around the error tells them apart.

use std::collections::HashSet;

use harness::Outcome;

/// No tool reads this.
pub const UNREADABLE_MODULE: &[u8] = b"}\n";
/// A shorter line, such as a caret, says nothing about the phase.
const MIN_LETTERS: usize = 8;

pub struct FailurePhase {
    /// The calls of a Python traceback, through which the input failed.
    calls: Vec<String>,
    /// What the command says when it cannot read a module, and did not say of the input.
    signs_of_reading: HashSet<String>,
}

impl FailurePhase {
    /// From the command's runs on the input and on [`UNREADABLE_MODULE`].
    pub fn new(input: &Outcome, unreadable: &Outcome) -> Self {
        Self { calls: calls(input), signs_of_reading: &lines(unreadable) - &lines(input) }
    }

    pub fn is_that_of(&self, outcome: &Outcome) -> bool {
        (self.calls.is_empty() || self.calls == calls(outcome))
            && self.signs_of_reading.is_disjoint(&lines(outcome))
    }
}

/// Numbers differ between runs, if only in the scratch folder's name.
fn letters(line: &str) -> String {
    line.chars().filter(|c| c.is_alphabetic()).collect()
}

fn lines(outcome: &Outcome) -> HashSet<String> {
    let (stdout, stderr) = (String::from_utf8_lossy(&outcome.stdout), outcome.stderr());
    stdout.lines().chain(stderr.lines()).map(letters).filter(|line| line.len() >= MIN_LETTERS).collect()
}

/// `  File "compile.py", line 12, in main` gives `12, in main`.
fn calls(outcome: &Outcome) -> Vec<String> {
    let stderr = outcome.stderr();
    let places = stderr.lines().filter_map(|line| line.strip_prefix("  File \"")?.split_once("\", line "));
    places.map(|(_, call)| call.to_owned()).collect()
}
