//! Tests that the user gives.

use harness::{Bar, Command, INPUT, Stage};
use regex::bytes::{Regex, RegexBuilder};

use crate::{Error, Transcript};

/// What makes a candidate worth keeping.
#[derive(Clone, Debug, Default)]
pub enum Test {
    /// It fails as the first run did.
    #[default]
    SameFailure,
    /// Some line of its stdout or stderr matches.
    Prints(Regex),
    /// This command, given the stdout and stderr on its stdin, exits with 0.
    Judged(Command),
    /// The case's command is a test script, and exits with 0.
    ScriptSucceeds,
    /// The case's command is a test script, and does not exit with 0.
    ScriptFails,
    /// The command costs this much CPU time or memory.
    Costs(Bar),
    /// It succeeds, and its stdout fails a `FileCheck` line. Set for a case that ends in `FileCheck`.
    Check(std::sync::Arc<crate::KeptCheck>),
}

impl Test {
    /// A shell command that reads the run's output. Bare words after `grep` are one phrase, and a
    /// plain `grep` needs no process.
    pub fn interesting(line: &str) -> harness::Result<Self> {
        let parsed = Command::parse_typed(line);
        let is_split = parsed.as_ref().is_ok_and(|command| command.stages[0].script().is_none());
        let mut command = match line.trim().strip_prefix("grep ") {
            // Such as `grep Can't select` or `grep f(x)`, which are meant as text and not for a shell.
            Some(phrase) if !is_split && !phrase.contains(['|', ';', '&']) => {
                Stage::new("grep", phrase.split(' ').map(Command::literal)).into()
            }
            _ => parsed?,
        };
        command.stages.iter_mut().filter(|stage| stage.name() == "grep").for_each(join_phrase);
        if let [only] = &command.stages[..]
            && let Some(pattern) = as_regex(only)
        {
            return Ok(Self::Prints(pattern));
        }
        command.stages[0].stdin = Some(INPUT.into());
        Ok(Self::Judged(command))
    }

    /// The command for a test script of any other reducer: it gets the file as its argument, on its
    /// stdin, and under the input's name in its working folder.
    pub fn script_command(script: &str) -> harness::Result<Command> {
        let is_file = |path: &str| std::path::Path::new(path).is_file();
        let mut command =
            if is_file(script) { Stage::new(script, [""; 0]).into() } else { Command::parse_typed(script)? };
        let first = &mut command.stages[0];
        if is_file(&first.program) && !first.program.contains('/') {
            first.program.insert_str(0, "./");
        }
        // The result's RUN line has to run in a shell, also for a script with no execute bit.
        if is_file(&first.program) && harness::Tool::find(&first.program).is_err() {
            let (interpreter, words) = harness::interpreter_of(first.program.as_ref());
            let script = std::mem::replace(&mut first.program, interpreter);
            first.arguments.splice(0..0, words.into_iter().chain([Command::literal(&script)]));
        }
        let mut command = command.with_input();
        if command.stages[0].script().is_none() {
            command.stages[0].stdin.get_or_insert_with(|| INPUT.into());
        }
        Ok(command)
    }

    /// The cost that it asks for.
    pub fn bar(&self) -> Option<Bar> {
        if let Self::Costs(bar) = self { Some(*bar) } else { None }
    }

    /// Whether the case's command is itself the test.
    pub fn is_script(&self) -> bool {
        matches!(self, Self::ScriptSucceeds | Self::ScriptFails)
    }

    pub(crate) fn reads_output(&self) -> bool {
        matches!(self, Self::Prints(_) | Self::Judged(_) | Self::Check(_))
    }

    /// Why there is nothing to judge, when it has said no to the input in so many `runs`.
    pub(crate) fn rejection(&self, runs: usize, transcript: Transcript) -> Error {
        let advice = match self {
            Self::SameFailure => return Error::DoesNotFail { runs, transcript },
            Self::ScriptSucceeds => {
                "The script must exit with 0 on the input. For a script written for mlir-reduce, add --nonzero-is-interesting."
            }
            Self::ScriptFails => {
                "With --nonzero-is-interesting the script must not exit with 0 on the input."
            }
            _ => "The test gets that stdout and stderr on its stdin, and must exit with 0.",
        };
        Error::Rejected(transcript, advice)
    }
}

fn join_phrase(grep: &mut Stage) {
    let is_switch = |word: &&String| {
        word.len() > 1
            && word.strip_prefix('-').is_some_and(|rest| rest.chars().all(|c| "qiEFPvwxasc".contains(c)))
    };
    let first = grep.arguments.iter().take_while(is_switch).count();
    if grep.arguments.get(first).is_some_and(|word| !word.starts_with('-')) {
        let last = grep.arguments.len() - grep.arguments.iter().rev().take_while(is_switch).count();
        let phrase = grep.arguments.drain(first..last).collect::<Vec<_>>().join(" ");
        grep.arguments.push(phrase);
    }
}

/// The pattern of a `grep` whose meaning is beyond doubt without running it.
fn as_regex(stage: &Stage) -> Option<Regex> {
    let (phrase, flags) = stage.arguments.split_last().filter(|_| stage.name() == "grep")?;
    let letters: String = flags.iter().map(|flag| flag.strip_prefix('-')).collect::<Option<_>>()?;
    if !letters.chars().all(|letter| "qiEFas".contains(letter))
        || phrase.starts_with('-')
        || phrase.contains("%%")
    {
        return None;
    }
    let pattern = match (letters.contains('F'), letters.contains('E')) {
        (true, _) => regex::escape(phrase),
        _ if phrase.contains(['\\', '[', '^', '$']) => return None,
        (_, true) => phrase.clone(),
        _ => phrase
            .chars()
            .flat_map(|c| "+?(){}|".contains(c).then_some('\\').into_iter().chain([c]))
            .collect(),
    };
    RegexBuilder::new(&pattern).case_insensitive(letters.contains('i')).build().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(line: &str, output: &str) -> bool {
        let Ok(Test::Prints(pattern)) = Test::interesting(line) else { panic!("`{line}` needs a process") };
        pattern.is_match(output.as_bytes())
    }

    #[test]
    fn bare_words_are_one_phrase() {
        assert!(accepts("grep Unknown type", "x\nUnknown type!\n"));
        assert!(!accepts("grep Unknown type", "Unknown\ntype"));
        assert!(accepts("grep -qi \"unknown.*TYPE\"", "Unknown vector type"));
        assert!(accepts("grep Can't call f(x)", "Can't call f(x)"));
        assert!(accepts("grep -E 'a|b'", "b") && !accepts("grep 'a|b'", "b"));
    }

    #[test]
    fn anything_else_goes_to_the_real_program() {
        let Ok(Test::Judged(command)) = Test::interesting("grep -v not this | grep -w but that") else {
            panic!()
        };
        assert_eq!(command.to_string(), "grep -v 'not this' < %s | grep -w 'but that'");
    }
}
