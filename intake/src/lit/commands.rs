//! From `RUN:` lines to commands: lit's substitutions go in, and its checkers come out.

use std::collections::BTreeSet;
use std::path::Path;

use harness::{Command, INPUT, Join, Stage};

use super::scratch::Scratch;
use super::{Check, Directive, Features};
use crate::{Error, Result};

/// Whether the test's author meant the command to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expectation {
    Success,
    Failure,
}

/// A line that runs a tool on the test.
pub struct Run<'a> {
    pub directive: &'a Directive,
    pub command: Result<Command>,
    pub expectation: Expectation,
    /// The programs that judge its output in the test, and that `command` lacks.
    pub checkers: BTreeSet<String>,
    /// Those of them that can be run after it.
    pub checks: Vec<Check>,
}

/// They judge the output of the test as a whole, so no part of the test would satisfy them.
const CHECKERS: [&str; 7] = ["FileCheck", "filecheck", "count", "diff", "cmp", "grep", "wc"];
/// They set up a test's folder, which each run has anyway, or change nothing.
const HOUSEKEEPING: [&str; 8] = ["rm", "mkdir", "split-file", "tee", "true", "head", "tail", "less"];

/// The name of the test's file.
const BASE_NAME: &str = "%basename_t";

fn is_one_of(stage: &Stage, names: &[&str]) -> bool {
    names.contains(&stage.name().trim_end_matches(|c: char| c.is_ascii_digit() || c == '-'))
}

pub fn is_helper(program: &str) -> bool {
    let stage = Stage::new(program, [""; 0]);
    is_one_of(&stage, &CHECKERS) || is_one_of(&stage, &HOUSEKEEPING)
}

/// A command for each line that runs something. One that reads a `%t` of earlier lines includes them.
pub fn commands<'a>(directives: &'a [Directive], test: &Path, features: &mut Features) -> Vec<Run<'a>> {
    let (mut runs, mut scratch) = (Vec::<Run>::new(), Scratch::default());
    for directive in directives {
        let (mut expectation, mut checkers, mut checks) = (Expectation::Success, BTreeSet::new(), Vec::new());
        let text = features.choose_branches(&directive.text);
        if text.as_ref().is_some_and(|text| text.trim().is_empty()) {
            continue;
        }
        let line = directive.line;
        let chosen = text.map(|text| Directive { line, text }).ok_or(Error::Condition { line });
        let command = chosen.and_then(|chosen| parse(&chosen, test)).map(|mut command| {
            if command.stages.iter_mut().fold(false, |any, stage| remove_not(stage) | any) {
                expectation = Expectation::Failure;
            }
            checks.extend(Check::ending(&command.stages).filter(|_| expectation == Expectation::Success));
            let (stages, dropped) = without_helpers(command.stages);
            let earlier = scratch.add(keeping_tee(&stages, &dropped));
            let dropped = dropped.iter().filter(|stage| is_one_of(stage, &CHECKERS));
            checkers.extend(dropped.map(|stage| stage.name().to_owned()));
            Command { stages: [earlier, stages].concat() }
        });
        if !command.as_ref().is_ok_and(|command| command.stages.is_empty()) {
            runs.push(Run { directive, command, expectation, checkers, checks });
        } else if let Some(checked) = runs.last_mut() {
            checked.checkers.extend(checkers);
            checked.checks.extend(checks);
        }
    }
    runs
}

/// The line as a command. MLIR's runtime libraries are left as bare file names.
pub fn parse(directive: &Directive, test: &Path) -> Result<Command> {
    let extension = std::env::consts::DLL_SUFFIX;
    let text = directive.text.replace("%shlibext", extension);
    // These differ from `%s` and its like only on Windows.
    let text = regex!(r"%/([sStTp])\b|%\{/?([sStTp]):real\}").replace_all(&text, "%$1$2");
    let text = regex!(r"%%|%\{(pathsep|fs-sep|fs-src-root|fs-tmp-root|s:basename|t:stem)\}").replace_all(
        &text,
        |found: &regex::Captures| match found.get(1).map(|name| name.as_str()) {
            None => "%%",
            Some("pathsep") => ":",
            Some("s:basename" | "t:stem") => BASE_NAME,
            Some(_) => "/",
        },
    );
    let text =
        regex!(r"%(?:mlir_lib_dir|mlir_\w+_dir|linalg_test_lib_dir|llvm_lib_dir)/").replace_all(&text, "");
    let text = regex!(r"%(?:native_)?(mlir_\w*(?:utils|runtime))\b")
        .replace_all(&text, format!("lib${{1}}{extension}"));
    // The failure is read from stderr, so it stays where it is.
    let text = regex!(r" 2> *%t\S*").replace_all(&text, "");
    let mut command = Command::parse(&text)?;

    let folder =
        std::path::absolute(test).ok().and_then(|test| Some(test.parent()?.to_string_lossy().into_owned()));
    let folder = Command::literal(&folder.unwrap_or_else(|| ".".into()));
    let file =
        test.file_name().filter(|name| *name != "-").map_or("input.mlir".into(), |it| it.to_string_lossy());
    let file = Command::literal(&file);
    let unknown = |name: &str| Error::Substitution { line: directive.line, name: name.into() };
    for stage in &mut command.stages {
        let [folder, file] = [&folder, &file].map(|path| match stage.script() {
            Some(_) => shlex::try_quote(path).unwrap_or_default(),
            None => path.as_str().into(),
        });
        let mut program = std::mem::take(&mut stage.program);
        for word in stage.words_mut().chain([&mut program]) {
            if folder.contains(' ') {
                // The options of a pass are split at spaces once more.
                let option = regex!(r"([={ ][\w-]+=)(%[Sp]/[^\s,})]*)");
                *word = option.replace_all(word, "$1\"$2\"").into_owned();
            }
            let mut missing = None;
            let substitution = regex!(r"%(?:%|\{[^}]*\}|[A-Za-z]\w*)");
            let filled = substitution.replace_all(word, |name: &regex::Captures| match &name[0] {
                "%S" | "%p" => folder.to_string(),
                "%T" => ".".into(),
                name if name.starts_with(BASE_NAME) => format!("{file}{}", &name[BASE_NAME.len()..]),
                name if ["%%", INPUT].contains(&name) || name.starts_with("%t") => name.into(),
                name => missing.insert(name.to_owned()).clone(),
            });
            *word = filled.into_owned();
            missing.map_or(Ok(()), |name| Err(unknown(&name)))?;
        }
        stage.program = program;
    }
    Ok(command)
}

/// Whether the stage had a `not` in front.
fn remove_not(stage: &mut Stage) -> bool {
    let program = stage.arguments.iter().position(|word| word != "--crash");
    let Some(program) = program.filter(|_| is_one_of(stage, &["not"])) else { return false };
    stage.program = stage.arguments.drain(..=program).next_back().unwrap_or_default();
    true
}

/// The stages that do the work, and the others.
pub fn without_helpers(stages: Vec<Stage>) -> (Vec<Stage>, Vec<Stage>) {
    let (mut kept, mut dropped): (Vec<Stage>, Vec<Stage>) = Default::default();
    for pipe in stages.chunk_by(|_, next| next.join == Join::Pipe) {
        let end = pipe.iter().rposition(|stage| !is_helper(&stage.program)).map_or(0, |last| last + 1);
        dropped.extend_from_slice(&pipe[end..]);
        // `cat %t | FileCheck %s` only checks.
        if pipe[..end].iter().all(|stage| is_one_of(stage, &["cat"])) {
            continue;
        }
        kept.extend_from_slice(&pipe[..end]);
        kept.last_mut().into_iter().for_each(|last| last.merges_stderr = false);
    }
    (kept, dropped)
}

/// For a later line that reads what this one passed through `tee`.
fn keeping_tee(stages: &[Stage], dropped: &[Stage]) -> Vec<Stage> {
    let mut stages = stages.to_vec();
    if let Some((last, tee)) = stages.last_mut().zip(dropped.iter().find(|stage| is_one_of(stage, &["tee"])))
    {
        last.stdout = tee.arguments.last().cloned();
    }
    stages
}
