//! The `FileCheck` that judges a `RUN:` line's output.

use harness::{Command, INPUT, Join, Stage, Tool};

use crate::request::Context;

#[derive(Clone, Debug)]
pub struct Check {
    stage: Stage,
    /// Whether it reads the tool's stderr too.
    reads_stderr: bool,
}

impl Check {
    /// The check that ends `line`, if it takes a tool's output as it is and its patterns are the test's own.
    pub fn ending(line: &[Stage]) -> Option<Self> {
        let (last, before) = line.split_last()?;
        let mut stage = Stage { variables: Vec::new(), stdout: None, ..last.clone() };
        let source = before.last().filter(|_| stage.join == Join::Pipe);
        match source.map(|source| (source.name(), &source.arguments[..])) {
            Some(("cat", [file])) => (stage.join, stage.stdin) = (Join::Then, Some(file.clone())),
            Some((name, _)) if super::commands::is_helper(name) && name != "tee" => return None,
            _ => {}
        }
        let is_elsewhere =
            |word: &String| word.starts_with('@') || (word.contains('/') && word.contains("input-file"));
        let reads_only_ours = stage.arguments.iter().any(|word| word == INPUT)
            && stage.stdin.iter().all(|file| file.starts_with("%t"))
            && !stage.arguments.iter().any(is_elsewhere);
        let reads_stderr = source.is_some_and(|source| source.merges_stderr);
        (stage.is_file_check() && reads_only_ours).then_some(Self { stage, reads_stderr })
    }

    /// `command` and then this check, with the `FileCheck` of the command's build if it has one.
    pub fn after(mut self, command: &Command, context: &Context) -> Option<Command> {
        let own = context.request.tool.clone().or_else(|| Tool::find(&command.stages[0].program).ok());
        let tool = own.and_then(|tool| tool.sibling("FileCheck")).or_else(|| Tool::find("FileCheck").ok())?;
        self.stage.program = tool.program;
        let name = |flag: &str| flag.trim_start_matches('-').split('=').next().map(String::from);
        for flag in super::config::file_check_flags(context.path, &command.stages[0]) {
            if !self.stage.arguments.iter().any(|own| name(own) == name(&flag)) {
                self.stage.arguments.push(flag);
            }
        }
        let mut command = command.clone();
        command.stages.last_mut()?.merges_stderr |= self.reads_stderr;
        command.stages.push(self.stage);
        Some(command)
    }
}
