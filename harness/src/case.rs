//! The one form in which subcommands hand cases to each other and to people.

use std::ops::Range;

use crate::{Bar, Command, Error, Result, Tolerance};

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
const TOLERANCE: &str = "// TOLERANCE:";
const SLOWER_THAN: &str = "// SLOWER-THAN:";
const LARGER_THAN: &str = "// LARGER-THAN:";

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
        ir::is_bytecode(&self.module)
    }

    /// The `// RUN:` line, and the `// REFERENCE:` line if there is one.
    pub fn header(&self) -> String {
        let reference = self.reference.as_ref().map(|reference| format!("{REFERENCE}{reference}\n"));
        format!("{RUN}{}\n{}", self.command, reference.unwrap_or_default())
    }

    /// How far numbers may differ from the reference's: what `// TOLERANCE: rtol=R atol=A` says, among the
    /// comments at the top of the module. With no such line, not at all.
    pub fn tolerance(&self) -> Result<Tolerance> {
        let mut tolerance = Tolerance::default();
        let line = String::from_utf8_lossy(&self.module[self.comment_line(TOLERANCE).unwrap_or_default()]);
        let settings = line.trim().trim_start_matches(TOLERANCE).split([' ', '\t', ',', '=']);
        let mut words = settings.filter(|word| !word.is_empty());
        while let Some(name) = words.next() {
            let number = words.next().and_then(|word| word.parse().ok());
            match (name, number.filter(|number: &f64| number.is_finite() && *number >= 0.0)) {
                ("rtol", Some(number)) => tolerance.relative = number,
                ("atol", Some(number)) => tolerance.absolute = number,
                _ => return Err(Error::Tolerance(line.trim().escape_debug().to_string())),
            }
        }
        Ok(tolerance)
    }

    /// `given`, or if that is none, the case's own.
    pub fn tolerance_or(&self, given: Tolerance) -> Result<Tolerance> {
        if given == Tolerance::default() && self.reference.is_some() { self.tolerance() } else { Ok(given) }
    }

    /// The case with this tolerance in place of its own. Bytecode has no room for one.
    pub fn with_tolerance(self, tolerance: Tolerance) -> Self {
        let Tolerance { relative, absolute } = tolerance;
        let value = format!("rtol={relative:?} atol={absolute:?}");
        self.with_comment(TOLERANCE, (tolerance != Tolerance::default()).then_some(value))
    }

    /// The cost that the command is known to reach: what `// SLOWER-THAN: 2s` or `// LARGER-THAN: 500M` says.
    pub fn bar(&self) -> Result<Option<Bar>> {
        let time = self.comment(SLOWER_THAN).map(|text| Bar::parse_time(&text));
        time.or_else(|| self.comment(LARGER_THAN).map(|text| Bar::parse_memory(&text))).transpose()
    }

    /// The case with this bar in place of its own. Bytecode has no room for one.
    pub fn with_bar(self, bar: Bar) -> Self {
        let (time, memory) = match bar {
            Bar::Time(time) => (Some(humantime::format_duration(time).to_string()), None),
            Bar::Memory(bytes) => (None, Some(format!("{}M", bytes >> 20))),
        };
        self.with_comment(SLOWER_THAN, time).with_comment(LARGER_THAN, memory)
    }

    /// What follows `key`, such as `// FLAKY:`, among the comments at the top of the module.
    pub fn comment(&self, key: &str) -> Option<String> {
        let line = String::from_utf8_lossy(&self.module[self.comment_line(key)?]);
        Some(line.trim()[key.len()..].trim().to_owned())
    }

    /// The case with `value` after that key, or with no such line. Bytecode has no room for one.
    pub fn with_comment(mut self, key: &str, value: Option<String>) -> Self {
        self.module.drain(self.comment_line(key).unwrap_or_default());
        if let Some(value) = value.filter(|_| !self.is_bytecode()) {
            self.module.splice(0..0, format!("{key} {value}\n").into_bytes());
        }
        self
    }

    /// The line that starts with `key`, among the comments at the top of the module.
    fn comment_line(&self, key: &str) -> Option<Range<usize>> {
        let mut start = 0;
        for line in self.module.split_inclusive(|&byte| byte == b'\n') {
            match line.trim_ascii() {
                text if text.starts_with(key.as_bytes()) => return Some(start..start + line.len()),
                [] | [b'/', b'/', ..] => start += line.len(),
                _ => break,
            }
        }
        None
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
