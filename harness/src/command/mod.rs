//! Commands and their stages. Words keep lit's placeholders: `%s` is the module's file, `%t` a
//! scratch path, and `%%` a percent sign in front of one of those letters.

mod drivers;
mod interpreter;
mod parse;
mod passes;
mod plumbing;
mod render;
mod words;

use std::path::Path;

pub use drivers::AS_OPT;

/// The word that stands for the module's file.
pub const INPUT: &str = "%s";

/// How a stage follows the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Join {
    /// `&&`, or it is the first.
    #[default]
    Then,
    /// `|`
    Pipe,
}

/// One program with its arguments.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stage {
    /// How it follows the stage before.
    pub join: Join,
    /// `NAME=value` in front of the program.
    pub variables: Vec<(String, String)>,
    /// The program, as written.
    pub program: String,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// `< file`
    pub stdin: Option<String>,
    /// `> file`
    pub stdout: Option<String>,
    /// `2>&1`
    pub merges_stderr: bool,
}

/// Stages that run one after the other until one fails. It prints as a line for a shell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Command {
    /// At least one.
    pub stages: Vec<Stage>,
}

const SHELL: &str = "bash";
const SHELL_FLAGS: [&str; 2] = ["-co", "pipefail"];

impl Stage {
    /// A program and its arguments, with no redirections.
    pub fn new(program: impl Into<String>, arguments: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            program: program.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    /// What cannot be split into stages runs through the shell.
    pub(crate) fn shell(script: &str) -> Self {
        Self::new(SHELL, SHELL_FLAGS.into_iter().chain([script]))
    }

    /// The script, if the stage is one that could not be split.
    pub fn script(&self) -> Option<&str> {
        let (script, flags) = self.arguments.split_last()?;
        (self.program == SHELL && flags == SHELL_FLAGS).then_some(script)
    }

    /// The program's file name, or the package of a Python host.
    pub fn name(&self) -> &str {
        if let Some(host) = self.host() {
            return host.name;
        }
        Path::new(&self.program).file_name().and_then(|name| name.to_str()).unwrap_or(&self.program)
    }

    /// Whether it names the module's file.
    pub fn reads_input(&self) -> bool {
        self.words().any(|word| words::mentions_input(word))
    }

    /// The values of `flag`, with one dash or two, after `=` or in the next word.
    pub fn values_of<'a>(&'a self, flag: &'a str) -> impl Iterator<Item = &'a str> {
        self.arguments.iter().enumerate().filter_map(move |(at, word)| {
            match word.strip_prefix('-')?.trim_start_matches('-').strip_prefix(flag)? {
                "" => self.arguments.get(at + 1).map(String::as_str),
                rest => rest.strip_prefix('='),
            }
        })
    }

    /// The function that it is told to start with, if it is a runner.
    pub fn entry_point(&self) -> Option<&str> {
        self.values_of("e").next()
    }

    /// The files that it is told to write, with `-o` or `>`.
    pub fn outputs(&self) -> impl Iterator<Item = &str> {
        const FLAGS: [&str; 4] = ["-o", "--o", "-output", "--output"];
        let after_flag =
            self.arguments.windows(2).filter(|pair| FLAGS.contains(&&*pair[0])).map(|pair| &*pair[1]);
        let joined = self.arguments.iter().filter_map(|word| word.split_once('='));
        let after_equals = joined.filter(|(flag, _)| FLAGS.contains(flag)).map(|(_, file)| file);
        // `iree-run-module` takes `@file` to write and `+file` to append.
        let named = after_flag.chain(after_equals).map(|file| file.strip_prefix(['@', '+']).unwrap_or(file));
        named.chain(self.stdout.as_deref()).filter(|file| !["", "-"].contains(file))
    }

    /// Its arguments, the files of its redirections and the values of its variables.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        let values = self.variables.iter().map(|(_, value)| value);
        self.arguments.iter().chain(&self.stdin).chain(&self.stdout).chain(values)
    }

    /// Like [`Stage::words`], for editing.
    pub fn words_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let values = self.variables.iter_mut().map(|(_, value)| value);
        self.arguments.iter_mut().chain(&mut self.stdin).chain(&mut self.stdout).chain(values)
    }

    /// The stage with its placeholders filled in.
    pub(crate) fn expand(&self, input: &str, scratch: &str) -> Self {
        let mut stage = self.clone();
        let is_script = self.script().is_some();
        let quoted = |path: &str| if is_script { render::quote(path) } else { path.to_owned() };
        let (input, scratch) = (quoted(input), quoted(scratch));
        stage.words_mut().for_each(|word| *word = words::expand(word, &input, &scratch));
        stage
    }
}

impl From<Stage> for Command {
    fn from(stage: Stage) -> Self {
        Self { stages: vec![stage] }
    }
}

impl Command {
    /// The word that stands for exactly this text, such as a path with `%s` in it.
    pub fn literal(text: &str) -> String {
        words::escape(text)
    }

    /// Whether any stage [leaves MLIR](Stage::leaves_mlir).
    pub fn leaves_mlir(&self) -> bool {
        self.stages.iter().any(Stage::leaves_mlir)
    }

    /// Whether it has a model's framework run the module.
    pub fn is_framework(&self) -> bool {
        self.stages[0].framework().is_some()
    }

    /// Replaces each word that is `from`, or is a flag whose value is `from`.
    pub fn replace_word(&mut self, from: &str, to: &str) {
        for word in self.stages.iter_mut().flat_map(Stage::words_mut) {
            let is_flag = |rest: &&str| {
                let rest = rest.strip_suffix(['@', '+']).unwrap_or(rest);
                rest.is_empty() || rest.ends_with('=')
            };
            if let Some(flag) = word.strip_suffix(from).filter(is_flag) {
                *word = format!("{flag}{to}");
            }
        }
    }

    /// Replaces a path wherever it stands whole, also inside a pass's options.
    pub fn replace_path(&mut self, from: &str, to: &str) {
        let is_boundary = |c: char| "=, {}()\"'".contains(c);
        for word in self.stages.iter_mut().flat_map(Stage::words_mut) {
            let starts: Vec<_> = word.match_indices(from).map(|(start, _)| start).collect();
            for start in starts.into_iter().rev() {
                let neighbours =
                    [word[..start].chars().next_back(), word[start + from.len()..].chars().next()];
                if neighbours.into_iter().flatten().all(is_boundary) {
                    // Among a pass's options a space or a comma would end the path.
                    let is_option = word.starts_with('-') && word[..start].matches('=').count() > 1;
                    let needs_quotes = is_option && to.contains([' ', ',']) && neighbours[0] != Some('"');
                    word.replace_range(
                        start..start + from.len(),
                        &if needs_quotes { format!("\"{to}\"") } else { to.into() },
                    );
                }
            }
        }
    }

    /// Appends the module's file to the first stage, unless some stage names it.
    pub fn with_input(mut self) -> Self {
        if !self.stages.iter().any(Stage::reads_input) {
            self.stages[0].arguments.push(INPUT.into());
        }
        self
    }

    /// The line for a shell with `file` where the module goes. `file` is quoted as needed, except `{}`.
    pub fn line_for(&self, file: &str) -> String {
        self.line_with_scratch(file, "%t")
    }

    /// The same with `scratch` where `%t` stands.
    pub fn line_with_scratch(&self, file: &str, scratch: &str) -> String {
        Self { stages: self.stages.iter().map(|stage| stage.expand(file, scratch)).collect() }.to_string()
    }
}
