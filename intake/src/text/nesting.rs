//! The limit on nesting, checked before any tool spends time on the module.

use super::{count_lines, line_end, string_end};
use crate::{Error, Result};

/// `module` starts on `first_line` of its file. Only braces count: they are what makes regions,
/// and a parser that overflows its stack on other brackets is a bug to reduce.
pub fn check_nesting(module: &[u8], first_line: usize) -> Result<()> {
    if memchr::memchr_iter(b'{', module).nth(ir::MAX_DEPTH).is_none() {
        return Ok(());
    }
    let (mut at, mut depth) = (0, 0usize);
    while at < module.len() {
        match module[at] {
            b'"' => at = string_end(module, at) - 1,
            b'/' if module.get(at + 1) == Some(&b'/') => at = line_end(module, at),
            b'{' if depth == ir::MAX_DEPTH => {
                return Err(Error::TooDeep { line: first_line + count_lines(&module[..at]) });
            }
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
    Ok(())
}
