//! Making a command that was written elsewhere, or not at all, run here.

pub mod pasted;
pub mod paths;
pub mod reproducer;

use harness::{Command, INPUT, Stage, Tool, escaped};
use regex::Regex;

use crate::request::Context;
use crate::{Error, Result};

/// Fits a command from the file to this machine. From now on the harness confines what it runs.
pub fn adopt(mut command: Command, origin: &str, context: &Context) -> Result<Command> {
    context.confine();
    let tool = context.request.tool.as_ref();
    paths::name_input(&mut command, context.path);
    paths::forget_missing_folders(&mut command);
    tool.into_iter().for_each(|tool| paths::switch_to(tool, &mut command));
    let found = command.find_tools(tool);
    paths::find_runtime_libraries(&mut command);
    if let Err(harness::Error::MissingTool(name)) = &found
        && regex!(r"-(opt|translate|compile)$|firtool$").is_match(name)
    {
        return Err(Error::NotInstalled { origin: origin.into(), tool: escaped(name) });
    }
    found?;
    Ok(command.with_input())
}

/// `command` on another build of its tool, with that build's siblings and runtime libraries.
pub fn with_tool(command: &Command, tool: &Tool) -> Result<Command> {
    let mut command = command.clone();
    paths::switch_to(tool, &mut command);
    command.find_tools(Some(tool))?;
    paths::find_runtime_libraries(&mut command);
    Ok(command)
}

/// Drops the flags that match, each with the value that follows it.
fn drop_flags(stage: &mut Stage, flags: &Regex) {
    let mut is_value = false;
    stage.arguments.retain(|word| {
        let was_value = std::mem::take(&mut is_value) && !word.starts_with('-') && word != INPUT;
        let is_dropped = word.starts_with('-') && flags.is_match(word);
        is_value = is_dropped && !word.contains('=');
        !was_value && !is_dropped
    });
}
