//! Reading a failure from a stage's status and stderr.

mod diagnostic;
mod mask;
mod signature;
mod symbols;
mod trace;

use std::sync::LazyLock;

use regex::Regex;

pub use diagnostic::Diagnostic;
pub use signature::{Kind, Signature, Strictness};
pub(crate) use symbols::Symbols;
pub use trace::Frame;

use crate::Status;
use trace::Trace;

/// What a run comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every stage exited with 0.
    Pass,
    /// A stage failed.
    Fail(Signature),
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

/// What a dying process says, most telling first: a word to look for, and the message around it.
const LAST_WORDS: [(Kind, &[&str]); 6] = [
    (Kind::OutOfMemory, &["LLVM ERROR: out of memory", "std::bad_alloc"]),
    (Kind::Assertion, &["Assertion `", "Assertion '", "Assertion failed", "Check failed"]),
    (Kind::Unreachable, &["UNREACHABLE executed"]),
    (Kind::LlvmError, &["LLVM ERROR: "]),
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

impl Verdict {
    /// The verdict on a stage of `tool` that ended so.
    pub fn of(tool: &str, status: Status, stderr: &str) -> Self {
        let signature = |kind, message: &str| Signature::new(kind, tool, message);
        Self::Fail(match status {
            Status::Exited(0) => return Self::Pass,
            Status::TimedOut => signature(Kind::Hang, ""),
            Status::OutOfMemory => signature(Kind::OutOfMemory, ""),
            Status::Signaled(libc::SIGXFSZ) => signature(Kind::OutputFlood, ""),
            Status::Exited(code) | Status::Signaled(code) => {
                let signal = if status == Status::Signaled(code) { Some(code) } else { relayed_signal(code) };
                match (sanitizer_report(stderr), signal) {
                    (Some(report), _) => signature(Kind::Sanitizer, report).with_trace(Trace::parse(stderr)),
                    (None, Some(libc::SIGXFSZ)) => signature(Kind::OutputFlood, ""),
                    (None, Some(signal)) => crash(tool, Some(signal), stderr),
                    // A wrapper may turn any death into exit code 1.
                    (None, None) if !Trace::parse(stderr).frames.is_empty() => crash(tool, None, stderr),
                    (None, None) => match Diagnostic::first_in(stderr) {
                        Some(diagnostic) => signature(Kind::Diagnostic, &diagnostic.message),
                        None => signature(Kind::Exit, &format!("exit code {code}: {}", complaint(stderr))),
                    },
                }
            }
        })
    }

    /// Whether every stage exited with 0.
    pub fn passed(&self) -> bool {
        *self == Self::Pass
    }

    /// The failure's signature.
    pub fn signature(&self) -> Option<&Signature> {
        match self {
            Self::Pass => None,
            Self::Fail(signature) => Some(signature),
        }
    }
}

/// Shells report a signal as 128 + n, and Python's wrappers as 256 - n.
fn relayed_signal(code: i32) -> Option<i32> {
    use libc::{SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGTRAP, SIGXFSZ};
    [SIGSEGV, SIGABRT, SIGILL, SIGBUS, SIGFPE, SIGTRAP, SIGXFSZ]
        .into_iter()
        .find(|n| [128 + n, 256 - n].contains(&code))
}

fn crash(tool: &str, signal: Option<i32>, stderr: &str) -> Signature {
    let trace = Trace::parse(stderr);
    let said = LAST_WORDS.iter().find_map(|&(kind, words)| {
        let at = words.iter().filter_map(|word| stderr.find(word)).min()?;
        let line = stderr[at..].lines().next()?;
        // The reason for an UNREACHABLE is on the line before it.
        let before = stderr[..at].lines().next_back().filter(|_| kind == Kind::Unreachable);
        Some((kind, before.map_or(line.to_owned(), |reason| format!("{reason} {line}"))))
    });
    let kind = if trace.is_inside_allocator { Kind::HeapCorruption } else { Kind::Signal };
    let (kind, message) = said.unwrap_or((kind, String::new()));
    Signature { signal, ..Signature::new(kind, tool, &message).with_trace(trace) }
}

fn sanitizer_report(stderr: &str) -> Option<&str> {
    static REPORT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?:ERROR|WARNING): ([A-Za-z]+Sanitizer: [A-Za-z-]+)|: (runtime error: .*)")
    });
    if !stderr.contains("Sanitizer") && !stderr.contains("runtime error: ") {
        return None;
    }
    REPORT.captures(stderr)?.iter().skip(1).flatten().next().map(|found| found.as_str())
}

/// The line that says why a tool gave up. Python says it last; others say it first.
fn complaint(stderr: &str) -> &str {
    let mut lines = stderr.lines().map(str::trim).filter(|line| !line.is_empty());
    let line = match stderr.contains("Traceback (most recent call last)") {
        true => lines.next_back(),
        false => lines.clone().find(|line| line.to_ascii_lowercase().contains("error")).or(lines.next()),
    };
    line.unwrap_or("no message")
}
