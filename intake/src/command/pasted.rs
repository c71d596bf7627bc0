//! From the lines that a report's author typed to commands that read the module.

use harness::{Command, INPUT, Role, Stage};

use super::drop_flags;
use crate::extract::Mention;
use crate::lit::{Scratch, without_helpers};

/// A command for each mention that can be read. One that reads an earlier one's file includes it.
pub fn commands<'a>(mentions: &[&'a Mention]) -> Vec<(&'a Mention, harness::Result<Command>)> {
    let mut scratch = Scratch::default();
    let mut read = |mention: &Mention| {
        let (stages, _) = without_helpers(Command::parse(&mention.text)?.stages);
        Ok(Command { stages: [scratch.add(stages.clone()), stages].concat() })
    };
    let mut commands: Vec<(_, harness::Result<_>)> = mentions.iter().map(|&it| (it, read(it))).collect();
    let parsed = commands.iter().flat_map(|(_, command)| command);
    let later: Vec<Stage> = parsed.flat_map(|command| command.stages.iter().skip(1)).cloned().collect();
    // A stack dump names only the stage that died, whose input is not the module.
    let takes_module = |command: &Command| match &command.stages[..] {
        [] => false,
        [only] if later.iter().any(|stage| is_same_call(stage, only)) => false,
        [first, ..] => Role::by_name(first) != Role::Executor,
    };
    commands.retain(|(_, command)| command.as_ref().map_or(true, takes_module));
    for command in commands.iter_mut().flat_map(|(_, command)| command) {
        name_module(&mut command.stages[0]);
        move_outputs(command);
    }
    commands
}

fn is_same_call(a: &Stage, b: &Stage) -> bool {
    let flags = |stage: &Stage| -> Vec<String> {
        let flags = stage.arguments.iter().filter_map(|word| word.strip_prefix('-'));
        flags.filter_map(|flag| flag.trim_start_matches('-').split('=').next()).map(String::from).collect()
    };
    a.name() == b.name() && flags(a) == flags(b)
}

/// The command names its author's file, under whatever name that had.
fn name_module(stage: &mut Stage) {
    if stage.reads_input() || stage.script().is_some() {
        return;
    }
    let outputs: Vec<_> = stage.outputs().map(String::from).collect();
    let is_input = |word: &&mut String| word.len() == 1 || !(word.starts_with('-') || outputs.contains(word));
    let patterns = [regex!(r"\.(mlir\w*|tt\w*ir)$|^-$"), regex!(r"^[^(=]*(/[^/.]*|\.(ir|txt|in|fir))$")];
    for pattern in patterns {
        let mut words = stage.arguments.iter_mut().chain(&mut stage.stdin).filter(is_input);
        if let Some(word) = words.find(|word| pattern.is_match(word)) {
            *word = INPUT.into();
            return;
        }
    }
}

/// What a later stage reads goes to the scratch folder. What its author only kept is of no use here.
fn move_outputs(command: &mut Command) {
    command.stages.iter_mut().for_each(drop_logging);
    let last = command.stages.len() - 1;
    (command.stages[last].stdout, command.stages[last].merges_stderr) = (None, false);
    for index in 0..=last {
        for file in command.stages[index].outputs().map(String::from).collect::<Vec<_>>() {
            let extension = std::path::Path::new(&file).extension().unwrap_or_default().to_string_lossy();
            let moved =
                if index == last { "/dev/null".into() } else { format!("%t.{}.{extension}", index + 1) };
            if !file.starts_with("%t") && file != "/dev/null" {
                command.replace_word(&file, moved.trim_end_matches('.'));
            }
        }
    }
}

/// Drops the flags that say where dumps, logs and reproducers go, and those that release builds turn down.
fn drop_logging(stage: &mut Stage) {
    let keeps_files = regex!(
        r"^--?[\w-]*(crash-reproducer|generate-reproducer|linker-path|\b(dump|print|log|profile|remarks|statistics|timing)\b[\w-]*-(to|dir|file|path))(=|$)"
    );
    drop_flags(stage, keeps_files);
    drop_flags(stage, regex!(r"^--?(debug(-only(=.*)?)?|mlir-pass-pipeline-local-reproducer)$"));
}
