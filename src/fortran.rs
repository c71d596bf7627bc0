//! A Fortran file as the input: its case is its HLFIR, unless it fails before that.

use std::fmt;
use std::path::Path;

use front_end::{Program, fortran};
use harness::{Case, Command, Harness, Settings, Signature, Tool};

/// The failure has no case. Only `reduce` and `capture` can go on, with the source.
#[derive(Debug)]
pub struct BeforeMlir {
    pub program: Program,
    pub signature: Signature,
    pub settings: Settings,
}

impl std::error::Error for BeforeMlir {}

impl fmt::Display for BeforeMlir {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let failure = harness::escaped(&self.signature.to_string());
        write!(
            f,
            "this failure does not show on the file's MLIR: {failure}\n`reduce` cuts the Fortran down all the same. Its result, with the command in its first line, is all that flang's maintainers need."
        )
    }
}

/// The case of a Fortran program, ready to run.
pub struct Lowered {
    pub case: Case,
    pub harness: Harness,
    pub opt: Option<Tool>,
    pub program: Program,
}

/// With the command that was given, or else that of its first line.
pub fn read(path: &Path, given: Option<Command>, settings: &Settings) -> anyhow::Result<Program> {
    let text = encoding_rs::UTF_8.decode(&intake::Document::read_bytes(path)?).0.into_owned();
    if given.is_none() {
        settings.trust.take_commands_from(path);
    }
    let command = given.or_else(|| fortran::command_in(&text)).ok_or(front_end::Error::NoFlang)?;
    Ok(Program::of_fortran_file(text, path, &command, settings)?)
}

pub fn lower(program: Program, settings: Settings) -> anyhow::Result<Lowered> {
    let succeeds = || crate::input::NotReproduced("flang compiles this file".into());
    let failing = program.clone().failing(&settings)?.ok_or_else(succeeds)?;
    let Some((case, opt)) = failing.lowered()? else {
        return Err(BeforeMlir { program, signature: failing.signature().clone(), settings }.into());
    };
    let harness = Harness::new(Settings { input_name: "input.mlir".into(), ..settings })?;
    Ok(Lowered { case, harness, opt, program })
}
