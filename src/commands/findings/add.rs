//! `findings add`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use triage::{Added, AddedFile, Answer, Origin, Store};

use super::Reply;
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

pub fn run(mut arguments: Arguments) -> anyhow::Result<Reply> {
    let input = arguments.case.input.clone().context("no input was given")?;
    let files = triage::files_to_import(&input, &arguments.store)?;
    ensure!(!files.is_empty(), "{} holds no files", input.display());
    let store = Store::create(&arguments.store)?;

    let (mut results, mut is_command_wrong) = (Vec::new(), false);
    for (number, file) in files.iter().enumerate() {
        let name = file.display().to_string();
        eprintln!("[{}/{}] {}", number + 1, files.len(), harness::printable(&name));
        arguments.case.input = Some(file.clone());
        let added = arguments.import(&store);
        interrupt().check()?;
        let error = added.as_ref().err().and_then(anyhow::Error::downcast_ref);
        is_command_wrong |= matches!(error, Some(triage::Error::Arguments(_)));
        let added = if matches!(error, Some(triage::Error::File { .. })) { Ok(added?) } else { added };
        results.push(AddedFile::new(name, added.map_err(|error| format!("{error:#}"))));
    }
    let line = |AddedFile { file, result, id, reason, .. }: &AddedFile| {
        let detail = id.as_deref().or(reason.as_deref()).unwrap_or_default();
        format!("{result:9}  {file}: {}", detail.replace('\n', "\n           "))
    };
    let exit = match results.iter().any(|file| file.id.is_some()) {
        true => Exit::Done,
        false if is_command_wrong => Exit::Error,
        false => Exit::Negative,
    };
    Ok(Reply { exit, ..Reply::done(results.iter().map(line).collect(), &Answer::Add { files: &results }) })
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
