//! MLIR's `file:line:column: error: message`.

/// How these two messages start differs between versions.
pub const CAUGHT_SIGNAL: &str = " while processing the MLIR module";
pub const FAILED_PIPELINE: &str = " detected while processing an MLIR pass pipeline";
const FLANGS_SUMMARIES: [&str; 3] = ["Semantic errors in ", "Could not parse ", "Could not scan "];

/// An error that a tool reported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// The file that it points into. Empty if it points nowhere.
    pub file: String,
    /// Counted from 1, or 0 if it points nowhere.
    pub line: usize,
    /// Counted from 1, or 0 if it points nowhere.
    pub column: usize,
    /// The text after `error: `.
    pub message: String,
}

impl Diagnostic {
    /// The first error in `stderr` that says what is wrong, or else the pass manager's word that something is.
    pub fn first_in(stderr: &str) -> Option<Self> {
        let mut all = Self::all_in(stderr);
        let first = all.next()?;
        if first.is_wrapper() { all.find(|later| !later.is_wrapper()).or(Some(first)) } else { Some(first) }
    }

    /// Every error in `stderr`.
    pub fn all_in(stderr: &str) -> impl Iterator<Item = Self> {
        stderr.lines().filter_map(Self::parse)
    }

    /// Whether it is what a pass manager that writes reproducers adds to any failure or crash, or flang to any error.
    pub fn is_wrapper(&self) -> bool {
        [CAUGHT_SIGNAL, FAILED_PIPELINE].iter().any(|words| self.message.contains(words))
            || FLANGS_SUMMARIES.iter().any(|words| self.message.starts_with(words))
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        let (place, message) = match line.strip_prefix("error: ") {
            // Python's bindings put the location second.
            Some(rest) if rest.starts_with('"') => rest.split_once(": ").unwrap_or(("", rest)),
            // So does flang.
            Some(rest) if rest.starts_with("loc(") => rest.split_once("): ").unwrap_or(("", rest)),
            Some(rest) => ("", rest),
            None => line.split_once(": error: ")?,
        };
        let mut parts = place.trim_start_matches("loc(").trim_end_matches(')').rsplitn(3, ':');
        let mut number = || parts.next().and_then(|part| part.parse().ok()).unwrap_or(0);
        let (column, line) = (number(), number());
        let file = parts.next().unwrap_or_default().trim_matches('"').to_owned();
        Some(Self { file, line, column, message: message.trim().to_owned() })
    }
}
