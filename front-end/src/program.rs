//! A program as a value, and how a case names one.

use std::io::Read;
use std::path::Path;

use harness::{Case, Command, INPUT, Stage};
use ir::SourceLine;
use serde::Deserialize;

use crate::{Error, Result, fortran};

const PROGRAM: &str = "// PROGRAM:";
/// No source that a case names is longer.
const MAX_BYTES: u64 = 64 << 20;

/// What a program is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// With Triton, JAX or the like.
    Python,
    /// In the free or the fixed form.
    Fortran,
}

impl Language {
    /// As Markdown knows it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Fortran => "fortran",
        }
    }
}

/// One file of source, and the command that compiles it.
#[derive(Clone, Debug)]
pub struct Program {
    /// That of the text.
    pub language: Language,
    /// The file.
    pub text: String,
    /// What its name has to end in, without the dot.
    pub extension: String,
    /// As a person runs it, with `%s` for the file.
    pub command: Stage,
    /// What does the same on the fork server: the host that it imports, or flang without its driver.
    pub(crate) compiler: Option<Stage>,
    /// Where its parts were copied from.
    pub(crate) places: Vec<Place>,
}

/// The `length` lines from `here` on are those from `line` on in the user's `file`.
#[derive(Clone, Debug, Deserialize, serde::Serialize)]
pub(crate) struct Place {
    pub file: String,
    pub line: usize,
    pub here: usize,
    pub length: usize,
}

impl Program {
    /// The program that `case`, which was read from `path`, names in a comment. It lies beside that file.
    pub fn named_by(case: &Case, path: &Path) -> Result<Option<Self>> {
        let Some(line) = case.comment(PROGRAM) else { return Ok(None) };
        let Ok([mut command]) = <[Stage; 1]>::try_from(Command::parse(&line)?.stages) else {
            return Ok(None);
        };
        let Some(word) = command.arguments.last_mut() else { return Ok(None) };
        let file = std::mem::replace(word, INPUT.into()).replace("%%", "%");
        let beside = path.with_file_name(Path::new(&file).file_name().unwrap_or_default());
        let mut text = String::new();
        std::fs::File::open(&beside)
            .and_then(|opened| opened.take(MAX_BYTES).read_to_string(&mut text))
            .map_err(|cause| Error::Unreadable { file: harness::escaped(&file), cause })?;
        Ok(if fortran::is_source(&beside) {
            Some(Self::fortran(text, &beside, command))
        } else {
            // The host has been looked for, and may be in an environment that has left PATH.
            if let Some(host) = case.command.stages[0].host().filter(|_| !command.program.contains('/')) {
                command.program = host.interpreter.into();
            }
            file.ends_with(".py").then(|| Self::python(text, command).in_host_of(case))
        })
    }

    /// `case` with a comment that names this program, which is stored beside it as `path`.
    pub fn name_in(&self, case: Case, path: &Path) -> Case {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let mut command = self.command.clone();
        command.arguments.retain(|word| word != INPUT);
        command.arguments.push(Command::literal(&file));
        case.with_comment(PROGRAM, Some(Command::from(command).to_string()))
    }

    /// The text as it is stored. Fortran says in a comment how it is compiled.
    pub fn file(&self) -> String {
        match self.language {
            Language::Python => self.text.clone(),
            Language::Fortran => format!(
                "{}{}\n{}",
                fortran::RUN,
                Command::from(self.command.clone()),
                self.text.trim_start_matches('\n')
            ),
        }
    }

    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { text, ..self.clone() }
    }

    /// The line of the text, counted from 0, that was copied from `source`.
    pub(crate) fn row_of(&self, source: &SourceLine) -> Option<usize> {
        let holds = |place: &&Place| {
            (place.line..place.line + place.length).contains(&source.line)
                && (Path::new(&place.file).ends_with(&source.file)
                    || Path::new(&source.file).ends_with(&place.file))
        };
        self.places.iter().find(holds).map(|place| place.here - 1 + source.line - place.line)
    }
}
