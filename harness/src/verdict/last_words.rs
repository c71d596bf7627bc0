//! What a dying process says.

use std::sync::LazyLock;

use regex::Regex;

use super::{Diagnostic, Frame, Kind, pattern};

/// Words to look for, the most specific first. A message starts at its word.
const FAILED_CHECKS: [(Kind, &[&str]); 4] = [
    (Kind::OutOfMemory, &["LLVM ERROR: out of memory", "std::bad_alloc"]),
    (Kind::Assertion, &["Assertion `", "Assertion '", "Assertion failed", "Check failed"]),
    (Kind::Unreachable, &["UNREACHABLE executed"]),
    (Kind::LlvmError, &["LLVM ERROR: "]),
];
const RUNTIME_ABORTS: [(Kind, &[&str]); 2] = [
    (
        Kind::HeapCorruption,
        &[
            "malloc(): ",
            "free(): ",
            "realloc(): ",
            "double free",
            "corrupted ",
            "munmap_chunk(): ",
            "malloc_consolidate(): ",
        ],
    ),
    (Kind::Signal, &["what(): ", "terminate called", "stack smashing detected"]),
];
/// How LLVM's signal handler starts. Projects change the first.
const CRASH_BANNERS: [&str; 4] = ["PLEASE submit a bug", "Please report issues", "Stack dump", " #0 0x"];

/// The line in which a process says why it aborts: an assertion, an `LLVM ERROR` and the like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastWords<'a> {
    /// The sort of death that it announces.
    pub kind: Kind,
    /// The whole line, with the file and function that an assertion puts in front.
    pub line: &'a str,
    pub(super) site: Option<Frame>,
    /// The end of the line, from the word that it was found by.
    words: &'a str,
    /// All that was printed before the line.
    earlier: &'a str,
}

impl<'a> LastWords<'a> {
    /// Finds them in the stderr of a crash, whatever a host or a wrapper added to it.
    pub fn of(stderr: &'a str) -> Option<Self> {
        Self::failed_check(stderr).or_else(|| Self::find(stderr, &RUNTIME_ABORTS))
    }

    /// The last thing that the tool printed of its own accord before it crashed, which often says why.
    /// For a diagnostic that is its `error:` line.
    pub fn line_before(stderr: &'a str) -> Option<&'a str> {
        let banner = CRASH_BANNERS.iter().filter_map(|banner| stderr.find(banner)).min();
        let earlier = match Self::of(stderr) {
            Some(words) if words.kind == Kind::Unreachable => words.reason().0,
            Some(words) => words.earlier,
            None => &stderr[..banner?],
        };
        last_message(&earlier[..banner.unwrap_or(usize::MAX).min(earlier.len())])
    }

    pub(super) fn failed_check(stderr: &'a str) -> Option<Self> {
        Self::find(stderr, &FAILED_CHECKS)
    }

    fn find(stderr: &'a str, table: &[(Kind, &[&str])]) -> Option<Self> {
        table.iter().find_map(|&(kind, words)| {
            let first =
                |word: &&str| stderr.match_indices(*word).find_map(|(at, _)| Self::at(stderr, at, kind));
            words.iter().filter_map(first).min_by_key(|found| found.earlier.len())
        })
    }

    /// `None` if the word is in the user's IR: in a string or a comment, or in a line that a diagnostic quotes.
    fn at(stderr: &'a str, at: usize, kind: Kind) -> Option<Self> {
        let start = stderr[..at].rfind('\n').map_or(0, |end| end + 1);
        let mut lines = stderr[start..].lines();
        let (line, front) = (lines.next()?, &stderr[start..at]);
        let is_quoted = front.matches('"').count() % 2 == 1
            || front.trim_start().starts_with("//")
            || lines.next().is_some_and(is_caret);
        let words = line.get(at - start..)?;
        (!is_quoted).then(|| Self { kind, line, site: site_in(line), words, earlier: &stderr[..start] })
    }

    /// The message of a signature.
    pub(super) fn message(&self) -> String {
        let (earlier, headline) = match self.kind {
            Kind::Unreachable => (self.reason().0, format!("{} {}", self.reason().1, self.words)),
            Kind::Assertion | Kind::LlvmError => (self.earlier, self.words.into()),
            _ => return self.words.into(),
        };
        match specific_line(earlier) {
            Some(line) => format!("{headline}\n{line}"),
            None => headline,
        }
    }

    /// The reason for an `UNREACHABLE` is on the line before it. Gives what precedes that, and the reason.
    fn reason(&self) -> (&'a str, &'a str) {
        let earlier = self.earlier.strip_suffix('\n').unwrap_or(self.earlier);
        earlier.rsplit_once('\n').unwrap_or(("", earlier))
    }
}

fn site_in(line: &str) -> Option<Frame> {
    static ASSERTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"([^\s:]+):(\d+): (.+?): Assertion [`']"));
    static UNREACHABLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"UNREACHABLE executed at (.+):(\d+)!"));
    let found = ASSERTION.captures(line).or_else(|| UNREACHABLE.captures(line))?;
    Some(Frame::in_source(&found[1], &found[2], found.get(3).map(|function| function.as_str())))
}

/// The last message in `text`, if it is an error or a plain sentence: a tool often says what it cannot do, and then
/// gives up in words that many causes share.
fn specific_line(text: &str) -> Option<String> {
    static SENTENCE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[A-Za-z][A-Za-z']*:? [A-Za-z][^ ]* [^ ]"));
    static ASIDE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)\b(?:warning|remark|note|info|debug)\b|[{(]$"));
    let line = last_message(text)?;
    let sentence = || (SENTENCE.is_match(line) && !ASIDE.is_match(line)).then(|| line.to_owned());
    Diagnostic::parse(line).map(|error| error.message).or_else(sentence)
}

fn is_caret(line: &str) -> bool {
    line.trim() == "^"
}

/// The last line of `text` that is not blank, a note, or source that a diagnostic quotes.
fn last_message(text: &str) -> Option<&str> {
    let mut lines = text.lines().rev().filter(|line| !line.trim().is_empty());
    loop {
        match lines.next()? {
            caret if is_caret(caret) => drop(lines.next()),
            note if note.contains(": note: ") => {}
            line => return Some(line.trim()),
        }
    }
}
