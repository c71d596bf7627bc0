//! What the user said besides naming the file.

use std::num::NonZeroUsize;

use harness::{Command, Compiler, Harness, Tool};

use crate::Result;

/// How to make a case of a [`Document`](crate::Document).
#[derive(Clone, Debug, Default)]
pub struct Request {
    /// Takes the place of any command in the file.
    pub command: Option<Command>,
    /// The `*-opt` tool to prefer.
    pub tool: Option<Tool>,
    /// Which of several readings to take, by its number in the list that notes and errors show.
    pub pick: Option<NonZeroUsize>,
}

/// What every step from a document to a case needs.
pub struct Context<'a> {
    pub request: &'a Request,
    pub harness: &'a Harness,
    /// The user's file.
    pub path: &'a std::path::Path,
    pub notify: &'a mut dyn FnMut(&str),
}

impl Context<'_> {
    pub fn note(&mut self, note: impl AsRef<str>) {
        note.as_ref().lines().for_each(|line| (self.notify)(&harness::escaped(line)));
    }

    /// To be called before anything runs that the file wrote, be it a command or a pass's option.
    pub fn confine(&self) {
        let trust = &self.harness.settings().trust;
        self.request.tool.iter().for_each(|tool| trust.note_given(&tool.stage([""; 0])));
        trust.take_commands_from(self.path);
    }

    /// Says why a command of the file is not used.
    pub fn pass_over(&mut self, error: &crate::Error) {
        let error = error.to_string();
        self.note(format!("passed over: {}", error.lines().next().unwrap_or_default().trim_end_matches(':')));
    }

    /// Whether the tool says that it was built with assertions.
    pub fn has_assertions(&self) -> bool {
        let version = |opt| Compiler::of_tool(&opt, self.harness)?.version(self.harness);
        self.opt().is_ok_and(|opt| version(opt).is_ok_and(|version| version.has_assertions()))
    }

    /// The tool for a file that names none.
    pub fn opt(&self) -> Result<Tool> {
        match &self.request.tool {
            Some(tool) => Ok(tool.opt().unwrap_or_else(|| tool.clone())),
            None => Ok(Tool::find("mlir-opt")?),
        }
    }
}
