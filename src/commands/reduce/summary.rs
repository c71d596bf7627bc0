//! The end of a reduction, for people.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use blame::Blame;
use ir::SourceLine;
use outputs::Answer;
use reducer::{Ending, Size, Summary};

use crate::stdout::print;

/// A longer result is left in its file.
const MAX_SHOWN_BYTES: usize = 16 << 10;
const MAX_SOURCE_LINES: usize = 20;
const MAX_SOURCE_BYTES: u64 = 64 << 20;

/// What was achieved, on stderr.
pub fn tell(summary: &Summary, blame: Option<&Blame>) {
    eprintln!(
        "reduced {} to {} in {:.1} s and {} runs",
        describe(&summary.before),
        describe(&summary.after),
        summary.seconds,
        summary.runs
    );
    match (summary.failing_pass, &summary.reference) {
        _ if summary.cost.is_some() => {
            summary.cost.iter().flat_map(|cost| cost.details()).for_each(|line| eprintln!("{line}"))
        }
        (Some(pass), Some(_)) => eprintln!("first pass that changes the output: {pass}"),
        (Some(pass), None) => eprintln!("failing pass: {pass}"),
        (None, _) => {}
    }
    blame.iter().for_each(|blame| eprintln!("at fault: {}", harness::escaped(&blame.to_string())));
    summary.first_difference.iter().for_each(|first| eprintln!("{}", harness::printable(&first.to_string())));
    show_source(&summary.source);
    match summary.ending {
        Ending::OutOfTime | Ending::Interrupted => {
            eprintln!("stopped early; the same command goes on from this result")
        }
        Ending::Finished if !summary.confirmed => eprintln!(
            "warning: plain runs did not confirm this result; try --no-fork-server, or a looser --match"
        ),
        Ending::Finished => {}
    }
    eprintln!("wrote {}", summary.output);
}

fn show_source(source: &[SourceLine]) {
    for SourceLine { file, line } in source.iter().take(MAX_SOURCE_LINES) {
        // A location may name anything, also a device.
        let opened = Path::new(file).is_file().then(|| std::fs::File::open(file).ok()).flatten();
        let lines = opened.map(|file| BufReader::new(file.take(MAX_SOURCE_BYTES)).split(b'\n'));
        let text = lines.and_then(|mut lines| lines.nth(line - 1)?.ok()).unwrap_or_default();
        let text: String = String::from_utf8_lossy(&text).trim().chars().take(200).collect();
        eprintln!("source: {}", harness::escaped(format!("{file}:{line}: {text}").trim_end_matches(": ")));
    }
    if source.len() > MAX_SOURCE_LINES {
        eprintln!("source: and {} more lines, which --json has", source.len() - MAX_SOURCE_LINES);
    }
}

/// Writes `answer` as JSON where that is asked for, and prints the result.
pub fn hand_out(answer: &impl serde::Serialize, result: &[u8], json: &Answer) -> anyhow::Result<()> {
    json.write_json(answer)?;
    if !json.is_stdout() && !ir::is_bytecode(result) && result.len() <= MAX_SHOWN_BYTES {
        print(result)?;
    }
    Ok(())
}

pub fn describe(size: &Size) -> String {
    let count =
        |count: usize, one: &str, many: &str| format!("{count} {}", if count == 1 { one } else { many });
    let module = size.operations.map_or(count(size.bytes, "byte", "bytes"), |operations| {
        count(operations, "operation", "operations")
    });
    format!("{module} and {}", count(size.passes, "pass", "passes"))
}
