//! `explain` with a reference: the error of each operation of a tensor program.

use first_difference::{Error, Examination, Options};

use super::Arguments;
use super::files::Files;
use crate::exit::Exit;
use crate::input::Loaded;

pub fn run(arguments: &Arguments, files: &Files) -> anyhow::Result<Exit> {
    let loaded = arguments.case.load_with(arguments.case.given_command()?, arguments.reference.goal())?;
    let Loaded { case, harness, opt, model, .. } = arguments.reference.apply(loaded)?;
    files.outputs.reads_case(&case)?;
    let options = Options {
        tolerance: case.tolerance_or(arguments.reference.tolerance())?,
        opt: opt.as_ref(),
        is_tolerance_usual: model.is_tolerance_usual,
        original_outputs: model.original_outputs(),
        notice: &|line| eprintln!("note: {}", harness::escaped(line)),
        ..Options::default()
    };
    let diagnosis = match Examination::new(&case, &harness, options).and_then(|mut model| model.diagnose()) {
        Ok(diagnosis) => diagnosis,
        Err(Error::Harness(error)) => return Err(error.into()),
        Err(error @ Error::Import(_)) => return Err(error.into()),
        Err(error @ Error::FirstRun(_)) => anyhow::bail!("{error}\nTo explain a failure, give no reference."),
        Err(error) => anyhow::bail!("{error}\n`reduce` with the same flags searches by trial instead."),
    };
    files.show(&harness::printable(&diagnosis.to_string()));
    files.json.write(diagnosis.to_json())?;
    files.write_page(|file| diagnosis.page(file))?;
    Ok(if diagnosis.is_conclusive { Exit::Done } else { Exit::Negative })
}
