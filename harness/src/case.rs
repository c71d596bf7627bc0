//! The one form in which subcommands hand cases to each other and to people.

use crate::{Command, Result};

/// A module and the command that shows something on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The module: text, or bytecode.
    pub module: Vec<u8>,
    /// The command that fails, or prints the wrong result.
    pub command: Command,
    /// For a wrong result, the command that prints the right one.
    pub reference: Option<Command>,
}

const RUN: &str = "// RUN: ";
const REFERENCE: &str = "// REFERENCE: ";

impl Case {
    /// A case with no reference.
    pub fn new(module: impl Into<Vec<u8>>, command: Command) -> Self {
        Self { module: module.into(), command, reference: None }
    }

    /// Reads what [`Case::to_bytes`] wrote. `None` if the first line is not `// RUN:`.
    pub fn parse(mut file: &[u8]) -> Result<Option<Self>> {
        let mut header = |key: &str| {
            let rest = file.strip_prefix(key.as_bytes())?;
            let end = rest.iter().position(|&byte| byte == b'\n')?;
            file = &rest[end + 1..];
            Some(Command::parse(String::from_utf8_lossy(&rest[..end]).trim()))
        };
        let Some(command) = header(RUN).transpose()? else { return Ok(None) };
        let reference = header(REFERENCE).transpose()?;
        Ok(Some(Self { module: file.to_vec(), command, reference }))
    }

    /// Whether the module is bytecode, which has no room for a header.
    pub fn is_bytecode(&self) -> bool {
        self.module.starts_with(b"ML\xefR")
    }

    /// The `// RUN:` line, and the `// REFERENCE:` line if there is one.
    pub fn header(&self) -> String {
        let reference = self.reference.as_ref().map(|reference| format!("{REFERENCE}{reference}\n"));
        format!("{RUN}{}\n{}", self.command, reference.unwrap_or_default())
    }

    /// The header and the module as one file.
    pub fn to_bytes(&self) -> Vec<u8> {
        if self.is_bytecode() {
            self.module.clone()
        } else {
            [self.header().as_bytes(), &self.module].concat()
        }
    }
}
