//! `findings add`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use serde_json::json;
use triage::{Added, Origin, Store};

use super::Answer;
use crate::exit::{Exit, interrupt};
use crate::input::{CaseArguments, parse_duration};

const EXAMPLES: &str = "Examples:
  mlir-reduce-rs findings add night crashers/
  mlir-reduce-rs findings add night afl/crashes --fuzzed -- my-opt --my-pass";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(|argument| crate::input::describe_input(argument, "A file that fails, or a folder to search for them")))]
pub struct Arguments {
    /// The store, which is made if need be
    store: PathBuf,
    #[command(flatten)]
    case: CaseArguments,
    /// How long to spend on reducing each file
    #[arg(long, value_name = "DURATION", default_value = "2m", value_parser = parse_duration)]
    time: Duration,
    /// A fuzzer found them, which their reports should say
    #[arg(long)]
    fuzzed: bool,
}

pub fn run(mut arguments: Arguments) -> anyhow::Result<Answer> {
    let input = arguments.case.input.clone().context("no input was given")?;
    let files = files_in(&input, &arguments.store.join("findings"))
        .with_context(|| format!("cannot read {}", input.display()))?;
    ensure!(!files.is_empty(), "{} holds no files", input.display());
    let store = Store::create(&arguments.store)?;

    let (mut lines, mut results, mut exit) = (Vec::new(), Vec::new(), Exit::Negative);
    for (number, file) in files.iter().enumerate() {
        let name = file.display().to_string();
        eprintln!("[{}/{}] {}", number + 1, files.len(), triage::printable(&name));
        arguments.case.input = Some(file.clone());
        let added = arguments.import(&store);
        interrupt().check()?;
        let (result, key, detail) = match added {
            Ok(Added::New(finding)) => ("new", "id", finding.id),
            Ok(Added::Duplicate(finding)) => ("duplicate", "id", finding.id),
            Err(error) if matches!(error.downcast_ref(), Some(triage::Error::File { .. })) => {
                return Err(error);
            }
            Err(error) => ("skipped", "reason", format!("{error:#}")),
        };
        if result != "skipped" {
            exit = Exit::Done;
        }
        lines.push(format!("{result:9}  {name}: {}", detail.replace('\n', "\n           ")));
        results.push(json!({ "file": name, "result": result, key: detail }));
    }
    Ok(Answer { lines, json: json!({ "files": results }), exit })
}

impl Arguments {
    fn import(&self, store: &Store) -> anyhow::Result<Added> {
        let loaded = self.case.load()?;
        let options =
            reducer::Options { opt: loaded.opt, time: Some(self.time), ..reducer::Options::default() };
        let origin = if self.fuzzed { Origin::Fuzzer } else { Origin::Imported };
        Ok(triage::import(store, loaded.case, origin, &loaded.harness, &options)?)
    }
}

/// In order. Hidden files, links and the store's own folder are left out.
fn files_in(path: &Path, own: &Path) -> std::io::Result<Vec<PathBuf>> {
    if path == Path::new("-") || !path.metadata()?.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = Vec::new();
    for entry in path.read_dir()? {
        let entry = entry?;
        let (kind, is_hidden) = (entry.file_type()?, entry.file_name().as_encoded_bytes().starts_with(b"."));
        if !is_hidden
            && (kind.is_file()
                || (kind.is_dir() && entry.path().canonicalize().ok() != own.canonicalize().ok()))
        {
            files.extend(files_in(&entry.path(), own)?);
        }
    }
    files.sort();
    Ok(files)
}
