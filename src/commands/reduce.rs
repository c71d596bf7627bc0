//! `reduce`

use crate::exit::Exit;
use crate::input::CaseArguments;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    case: CaseArguments,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Exit> {
    let loaded = arguments.case.load()?;
    let outcome = loaded.harness.run(&loaded.case.command, &loaded.case.module)?;
    eprintln!("{:?} {:?}", outcome.verdict, loaded.opt);
    Ok(if outcome.verdict.passed() { Exit::Negative } else { Exit::Done })
}
