//! Diagnostics in the form that `mlir-opt` prints: `file:line:column: error: message`.

use melior::diagnostic::{Diagnostic, DiagnosticSeverity};

/// A line for the diagnostic, and one for each of its notes.
pub fn render(diagnostic: &Diagnostic) -> String {
    let severity = match diagnostic.severity() {
        DiagnosticSeverity::Error => "error",
        DiagnosticSeverity::Warning => "warning",
        DiagnosticSeverity::Note => "note",
        DiagnosticSeverity::Remark => "remark",
    };
    let place = place(&diagnostic.location().to_string()).unwrap_or_else(|| "<unknown>:0".into());
    let mut text = format!("{place}: {severity}: ");
    // A message may quote bytes that are not UTF-8, and is then cut short there.
    let _ = std::fmt::Write::write_fmt(&mut text, format_args!("{diagnostic}"));
    text.push('\n');
    text.extend(
        (0..diagnostic.note_count()).flat_map(|index| diagnostic.note(index)).map(|note| render(&note)),
    );
    text
}

/// The first `"file":line:column` in a printed location, which may be named or fused.
fn place(location: &str) -> Option<String> {
    let (before, after) = location.split_once("\":")?;
    let numbers = after.split(|c: char| !c.is_ascii_digit() && c != ':').next()?;
    Some(format!("{}:{numbers}", before.rsplit('"').next()?))
}
