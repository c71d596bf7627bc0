//! Reading a failure from a stage's status and stderr.

mod cause;
mod complaint;
mod diagnostic;
mod frame;
mod function;
mod harmless;
mod last_words;
mod mask;
mod quote;
mod rejected_argument;
mod signature;
mod symbols;
mod trace;

use std::sync::LazyLock;

use regex::Regex;

pub use cause::{Cause, Evidence};
pub use diagnostic::Diagnostic;
pub use frame::Frame;
pub(crate) use harmless::HarmlessErrors;
pub use last_words::LastWords;
pub use rejected_argument::rejected_argument;
pub use signature::{Kind, Signature, Strictness};
pub(crate) use symbols::Symbols;
pub use trace::TraceLine;

use crate::Status;
use diagnostic::{CAUGHT_SIGNAL, FAILED_PIPELINE};
use trace::Trace;

/// What a run comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every stage exited with 0.
    Pass,
    /// A stage failed.
    Fail(Signature),
}

const PYTHON_TRACEBACK: &str = "Traceback (most recent call last)";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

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
                    (None, None) if hides_a_crash(stderr) => crash(tool, None, stderr),
                    (None, None) => match Diagnostic::first_in(stderr) {
                        Some(wrapper) if wrapper.is_wrapper() => signature(
                            Kind::Diagnostic,
                            &format!("{}{}", wrapper.message, in_failed_pass(stderr)),
                        ),
                        Some(diagnostic) => signature(Kind::Diagnostic, &diagnostic.message),
                        None => {
                            signature(Kind::Exit, &format!("exit code {code}: {}", reason_for_exit(stderr)))
                        }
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

/// A wrapper, or a host that recovers, may turn any death into exit code 1.
fn hides_a_crash(stderr: &str) -> bool {
    let is_wrapped = || [FAILED_PIPELINE, PYTHON_TRACEBACK].iter().any(|words| stderr.contains(words));
    // On its own, an `LLVM ERROR` with an orderly exit is a mistake in the flags.
    let is_death = |words: LastWords| words.site.is_some() || (words.kind == Kind::LlvmError && is_wrapped());
    stderr.contains(CAUGHT_SIGNAL)
        || LastWords::failed_check(stderr).is_some_and(is_death)
        || !Trace::parse(stderr).frames.is_empty()
}

fn crash(tool: &str, signal: Option<i32>, stderr: &str) -> Signature {
    let mut trace = Trace::parse(stderr);
    let (kind, message) = match LastWords::of(stderr) {
        Some(words) => {
            trace.frames.splice(0..0, words.site.clone());
            (words.kind, words.message())
        }
        None if trace.is_inside_allocator => (Kind::HeapCorruption, String::new()),
        None if stderr.contains(CAUGHT_SIGNAL) => match Diagnostic::first_in(stderr) {
            Some(real) if !real.is_wrapper() => (Kind::Signal, real.message),
            _ => (Kind::Signal, format!("caught{}", in_failed_pass(stderr))),
        },
        None => (Kind::Signal, String::new()),
    };
    Signature { signal, ..Signature::new(kind, tool, &message).with_trace(trace) }
}

/// ` in PASS`, from the pass manager's note: all that tells two failures apart that say nothing themselves.
fn in_failed_pass(stderr: &str) -> String {
    static NOTE: LazyLock<Regex> = LazyLock::new(|| pattern(r"Pipeline failed while executing \[?`([^`]+)`"));
    NOTE.captures(stderr).map(|note| format!(" in {}", &note[1])).unwrap_or_default()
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
fn reason_for_exit(stderr: &str) -> &str {
    let lines = |text| str::lines(text).map(str::trim).filter(|line| !line.is_empty());
    let line = match stderr.rsplit_once(PYTHON_TRACEBACK) {
        // Some hosts add advice under a rule.
        Some((_, traceback)) => lines(traceback).take_while(|line| !line.starts_with("-----")).last(),
        None => {
            lines(stderr).find(|line| line.to_ascii_lowercase().contains("error")).or(lines(stderr).next())
        }
    };
    line.unwrap_or("no message")
}
