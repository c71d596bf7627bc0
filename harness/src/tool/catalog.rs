//! The passes that a tool lists in its `--help`.

use std::collections::HashMap;
use std::fs;

use crate::{Error, Harness, Mode, Result, RunOptions, Stage, Tool, cache_folder, write_atomically};

/// One option of a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassOption {
    /// Its name.
    pub name: String,
    /// What `--help` shows in `=<…>`, such as `uint` or `string`. Empty for a boolean.
    pub value_type: String,
    /// The values of an enumeration.
    pub choices: Vec<String>,
    /// Its line of help.
    pub description: String,
}

/// A pass, or a named pipeline of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassInfo {
    /// Its flag, without dashes.
    pub name: String,
    /// Its line of help.
    pub description: String,
    /// Its options.
    pub options: Vec<PassOption>,
    /// Whether it stands for several passes.
    pub is_pipeline: bool,
}

/// What tells a tool's passes from its other flags.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    passes: Vec<PassInfo>,
    /// By its name, whether a flag takes a value.
    flags: HashMap<String, bool>,
}

impl Catalog {
    /// Runs `start`, whose program is `tool`, with `--help`, or recalls what this very binary said before.
    pub(crate) fn ask(start: &Stage, tool: &Tool, harness: &Harness) -> Result<Self> {
        // A script stays the same when the binary behind it changes, and arguments may load more passes.
        let cached = cache_folder().filter(|_| !tool.is_script() && start.arguments.is_empty());
        // Variables may lead a Python host to another build.
        let cached = cached.filter(|_| start.host().is_none() || start.variables.is_empty());
        let cached = cached.map(|folder| folder.join(format!("help-{}.txt", tool.fingerprint())));
        if let Some(help) = cached.as_ref().and_then(|file| fs::read_to_string(file).ok()) {
            return Ok(Self::parse(&help));
        }
        let mut options = RunOptions { mode: Mode::Plain, ..harness.options().with_all_output() };
        // A short limit is meant for passes, and a Python host takes seconds to list its own.
        options.limits.time = options.limits.time.max(std::time::Duration::from_secs(60));
        let mut help = start.clone();
        help.arguments.push("--help".into());
        let outcome = harness.run_with(&help.into(), b"", &options)?;
        if start.host().is_some() && !outcome.verdict.passed() {
            return Err(Error::Host(outcome.stderr().trim().trim_start_matches("mlir_reduce.opt: ").into()));
        }
        if let Some(file) = cached.filter(|_| outcome.verdict.passed()) {
            // A cache that cannot be written only costs time.
            let _ = write_atomically(&file, &[&outcome.stdout]);
        }
        Ok(Self::parse(&String::from_utf8_lossy(&outcome.stdout)))
    }

    /// Reads the text of `--help`, in which depth is all that marks a pass.
    pub fn parse(help: &str) -> Self {
        let mut catalog = Self::default();
        let mut section = None;
        for line in help.lines() {
            let depth = line.len() - line.trim_start().len();
            let (head, description) = line.split_once(" - ").unwrap_or((line.trim_end_matches(" -"), ""));
            let (head, description) = (head.trim(), description.trim().to_owned());
            let (name, value) =
                head.trim_start_matches('-').split_once('=').unwrap_or((head.trim_start_matches('-'), ""));
            let options = catalog.passes.last_mut().map(|pass| &mut pass.options);
            match (depth, head.starts_with('-'), section, options) {
                (4, false, ..) if matches!(head, "Passes:" | "Pass Pipelines:") => {
                    section = Some(head != "Passes:")
                }
                (2, true, ..) => {
                    section = None;
                    // `--a=<n>` and `-o <file>` need one; `--b[=<n>]` takes it only after `=`.
                    let takes_value = head.contains('<') && !name.ends_with('[');
                    let name = name.split([' ', '[']).next().unwrap_or(name);
                    catalog.flags.insert(name.to_owned(), takes_value);
                }
                (6, true, Some(is_pipeline), _) => {
                    catalog.passes.push(PassInfo {
                        name: name.into(),
                        description,
                        options: Vec::new(),
                        is_pipeline,
                    });
                }
                (8, true, Some(_), Some(options)) => {
                    let value_type = value.trim_matches(['<', '>']).into();
                    options.push(PassOption {
                        name: name.into(),
                        value_type,
                        choices: Vec::new(),
                        description,
                    });
                }
                (4, false, Some(_), Some(options)) if head.starts_with('=') => {
                    options.last_mut().into_iter().for_each(|option| option.choices.push(value.into()));
                }
                _ => {}
            }
        }
        catalog
    }

    /// Every pass and named pipeline.
    pub fn passes(&self) -> &[PassInfo] {
        &self.passes
    }

    /// The pass or named pipeline `name`.
    pub fn pass(&self, name: &str) -> Option<&PassInfo> {
        self.passes.iter().find(|pass| pass.name == name)
    }

    /// Whether it has this pass, with each of its options.
    pub fn accepts(&self, pass: &ir::Pass) -> bool {
        self.pass(&pass.name).is_some_and(|info| {
            let is_known =
                |given: &String| info.options.iter().any(|own| given.split('=').next() == Some(&own.name));
            pass.options.iter().all(is_known)
        })
    }

    /// Whether the tool lists this flag, given without dashes.
    pub fn has_flag(&self, name: &str) -> bool {
        self.flags.contains_key(name)
    }

    /// Whether the word after this flag is its value. `None` if the tool does not list the flag.
    pub(crate) fn takes_value(&self, name: &str) -> Option<bool> {
        self.flags.get(name).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_whole_however_little_or_much_describes_them() {
        let help = [
            "    Passes:",
            "      --silent      -   ",
            "        --level=<int> - ",
            "      --trimmed     -",
            "      --wordy       -   It does:",
            "  - this",
            "      - and that",
            "      --last        -   Ends - at last",
        ];
        let catalog = Catalog::parse(&help.join("\n"));
        let passes: Vec<_> = catalog.passes().iter().map(|pass| (&*pass.name, &*pass.description)).collect();
        assert_eq!(
            passes,
            [("silent", ""), ("trimmed", ""), ("wordy", "It does:"), ("last", "Ends - at last")]
        );
        assert_eq!(catalog.passes()[0].options[0].value_type, "int");
    }
}
