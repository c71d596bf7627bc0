//! What a compiler says under `--version`.

use super::{Compiler, Role};
use crate::{Harness, Mode, Result, RunOptions, Stage};

/// What a compiler says of its build.
#[derive(Clone, Debug, Default)]
pub struct Version(String);

impl Compiler {
    /// Nothing for a script, which may do anything on `--version`, such as the whole compile.
    pub fn version(&self, harness: &Harness) -> Result<Version> {
        if self.role() == Role::Script {
            return Ok(Version::default());
        }
        let arguments = [self.base.leading_arguments(), &["--version".into()]].concat();
        let options = RunOptions { mode: Mode::Plain, ..harness.options() };
        let outcome = harness.run_with(&Stage { arguments, ..self.base.clone() }.into(), b"", &options)?;
        Ok(Version(String::from_utf8_lossy(&outcome.stdout).into()))
    }
}

impl Version {
    /// The first version that it names, such as `22.1.8`.
    pub fn number(&self) -> Option<&str> {
        self.number_after("version ")
    }

    /// That of the LLVM in it.
    pub fn llvm_major(&self) -> Option<u32> {
        self.number_after("LLVM version ")?.split('.').next()?.parse().ok()
    }

    /// Whether it was built with assertions.
    pub fn has_assertions(&self) -> bool {
        self.0.contains("with assertions")
    }

    /// One line, without what it says of the machine.
    pub fn summary(&self) -> String {
        let lines = self.0.lines().map(str::trim);
        lines
            .filter(|line| line.contains("version") || line.contains("build"))
            .take(4)
            .collect::<Vec<_>>()
            .join("; ")
    }

    fn number_after(&self, words: &str) -> Option<&str> {
        let rest = self.0.split(words).skip(1).find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))?;
        rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()
    }
}
