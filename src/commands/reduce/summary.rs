//! The end of a reduction, for people and as JSON. `docs/formats.md` describes the fields.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use harness::{Case, Signature};
use reducer::{Ending, Reduced, Size, Statistics};
use serde::Serialize;

use crate::stdout::print;

const JSON_VERSION: u32 = 1;
/// A longer result is left in its file.
const MAX_SHOWN_BYTES: usize = 16 << 10;

#[derive(Serialize)]
pub struct Summary<'a> {
    version: u32,
    output: String,
    command: String,
    reference: Option<String>,
    signature: Option<&'a Signature>,
    failing_pass: Option<&'a str>,
    failure_rate: f64,
    before: Size,
    after: Size,
    ending: Ending,
    confirmed: bool,
    runs: u64,
    seconds: f64,
    reductions: &'a BTreeMap<&'static str, Statistics>,
}

impl<'a> Summary<'a> {
    pub fn new(reduced: &'a Reduced, case: &Case, output: &Path, runs: u64, elapsed: Duration) -> Self {
        Self {
            version: JSON_VERSION,
            output: output.to_string_lossy().into(),
            command: case.command.to_string(),
            reference: case.reference.as_ref().map(ToString::to_string),
            signature: reduced.signature.as_ref(),
            failing_pass: reduced.failing_pass.as_deref(),
            failure_rate: reduced.failure_rate.unwrap_or(1.0),
            before: reduced.before,
            after: reduced.after,
            ending: reduced.ending,
            confirmed: reduced.is_confirmed,
            runs,
            seconds: elapsed.as_secs_f64(),
            reductions: &reduced.statistics,
        }
    }

    pub fn show(&self, case: &Case, json: Option<&Path>) -> anyhow::Result<()> {
        eprintln!(
            "reduced {} to {} in {:.1} s and {} runs",
            describe(&self.before),
            describe(&self.after),
            self.seconds,
            self.runs
        );
        match (self.failing_pass, &self.reference) {
            (Some(pass), Some(_)) => eprintln!("first pass that changes the output: {pass}"),
            (Some(pass), None) => eprintln!("failing pass: {pass}"),
            (None, _) => {}
        }
        match self.ending {
            Ending::OutOfTime | Ending::Interrupted => {
                eprintln!("stopped early; the same command goes on from this result")
            }
            Ending::Finished if !self.confirmed => eprintln!(
                "warning: plain runs did not confirm this result; try --no-fork-server, or a looser --match"
            ),
            Ending::Finished => {}
        }
        eprintln!("wrote {}", self.output);
        if case.is_bytecode() {
            eprintln!("no tool can print this bytecode, so it stays as it is; run it with: {}", self.command);
        }
        let text = serde_json::to_string_pretty(self)? + "\n";
        match json {
            Some(file) if file.as_os_str() == "-" => return print(text),
            Some(file) => super::output::write(file, &[text.as_bytes()])?,
            None => {}
        }
        if !case.is_bytecode() && case.module.len() <= MAX_SHOWN_BYTES {
            print(case.to_bytes())?;
        }
        Ok(())
    }
}

pub fn describe(size: &Size) -> String {
    let count =
        |count: usize, one: &str, many: &str| format!("{count} {}", if count == 1 { one } else { many });
    let module = size.operations.map_or(count(size.bytes, "byte", "bytes"), |operations| {
        count(operations, "operation", "operations")
    });
    format!("{module} and {}", count(size.passes, "pass", "passes"))
}
