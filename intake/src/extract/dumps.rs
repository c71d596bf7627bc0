//! What `--mlir-print-ir-before-all` and its relatives print.

use std::collections::BTreeMap;

use ir::Moment;

/// When a module was printed. A pass is named as in a pipeline, with options if the heading has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DumpHeading {
    Before(String),
    After,
    AfterFailed(String),
}

impl DumpHeading {
    /// Reads the first heading in `module`.
    pub fn first_in(module: &[u8]) -> Option<Self> {
        let start = String::from_utf8_lossy(&module[..module.len().min(16 << 10)]);
        let dump = ir::Dump::all_in(&start).next()?;
        Some(match (dump.moment, dump.pass) {
            (Moment::Before, Some(pass)) => Self::Before(pass.to_string()),
            (Moment::AfterFailure, Some(pass)) => Self::AfterFailed(pass.to_string()),
            _ => Self::After,
        })
    }
}

/// A pass on functions dumps one function, which does not verify without those that it calls.
pub fn declare_callees(module: &mut Vec<u8>) {
    let Ok(text) = str::from_utf8(module) else { return };
    if !text.lines().nth(1).is_some_and(|line| line.trim_start().starts_with("func.func ")) {
        return;
    }
    let calls =
        regex!(r"(?m)[ =](?:func\.)?call (@[\w$.]+)\(.*\)(?: \{.*\})? : (\(.*\) -> .*?)(?: loc\(.*)?$");
    let callees: BTreeMap<_, _> = calls.captures_iter(text).map(|call| call.extract().1.into()).collect();
    let is_defined = |name: &str| {
        text.lines().any(|line| line.contains("func.func ") && line.contains(&format!("{name}(")))
    };
    let missing = callees.into_iter().filter(|(name, _): &(&str, &str)| !is_defined(name));
    let declarations: String =
        missing.map(|(name, kind)| format!("\nfunc.func private {name}{kind}")).collect();
    module.extend(declarations.bytes());
}
