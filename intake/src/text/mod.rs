//! Checks and repairs on the bytes of a file. They scan a large module without copying it.

mod clean;
mod foreign;
mod nesting;

pub use clean::clean;
pub use foreign::{ModelFormat, foreign_format, model_format};
pub use nesting::check_nesting;

/// How many lines end in `text`.
pub fn count_lines(text: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', text).count()
}

/// The offset of the end of the line that holds `at`.
pub fn line_end(text: &[u8], at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |length| at + length)
}

/// The offset just past the string literal that opens at `quote`, or of the end of its line.
fn string_end(text: &[u8], quote: usize) -> usize {
    let mut at = quote + 1;
    while let Some(offset) = memchr::memchr3(b'"', b'\\', b'\n', &text[at..]) {
        at += offset;
        match text[at] {
            b'"' => return at + 1,
            b'\n' => return at,
            _ => at = text.len().min(at + 2),
        }
    }
    text.len()
}
