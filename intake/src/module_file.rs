//! A file that a printed command can name as its input.

use std::path::{Path, PathBuf};

use outputs::{Outputs, name_after};

/// Whether a tool sees no difference. Comments include the `RUN:` lines that a module has lost.
fn is_same_code(a: &[u8], b: &[u8]) -> bool {
    fn code(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
        lines.filter(|line| !line.is_empty() && !line.starts_with(b"//"))
    }
    code(a).eq(code(b))
}

/// `input` if it holds just `module`. For a paste, a log or stdin, the module is written to
/// `NAME.module.mlir` in the current folder, or to the next such name that holds nothing else.
pub fn module_file(input: &Path, module: &[u8], outputs: &Outputs) -> outputs::Result<PathBuf> {
    // A line that is shown and pasted cannot hold every name.
    let can_be_typed = input.to_str().is_some_and(|name| harness::escaped(name) == name);
    let is_file = can_be_typed && input != Path::new("-") && input.is_file();
    if is_file && std::fs::read(input).is_ok_and(|text| is_same_code(&text, module)) {
        return Ok(input.into());
    }
    outputs.add(&name_after(if can_be_typed { input } else { Path::new("input") }, "module.mlir"), module)
}
