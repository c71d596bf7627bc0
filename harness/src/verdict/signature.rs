//! What identifies a failure, and when two are the same.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::mask::mask;
use super::trace::{Frame, Trace};

/// The sort of failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Killed by a signal, with nothing more said.
    Signal,
    /// A failed `assert`.
    Assertion,
    /// `llvm_unreachable`.
    Unreachable,
    /// `LLVM ERROR` and an abort.
    LlvmError,
    /// A sanitizer's report.
    Sanitizer,
    /// The allocator found its heap damaged, or died on it.
    HeapCorruption,
    /// An `error:` and an orderly exit.
    Diagnostic,
    /// A pass reported success and left IR that does not verify. See [`Harness::refine`](crate::Harness::refine).
    InvalidIr,
    /// Any other orderly exit with a code that is not 0.
    Exit,
    /// Still running at the time limit.
    Hang,
    /// Over the memory limit, or refused memory.
    OutOfMemory,
    /// Over the limit on output.
    OutputFlood,
    /// Succeeded and printed something other than the reference did. No single run shows this.
    WrongResult,
}

impl Kind {
    /// Whether the process died, rather than gave up or was stopped.
    pub fn is_crash(self) -> bool {
        use Kind::{Assertion, HeapCorruption, LlvmError, Sanitizer, Signal, Unreachable};
        matches!(self, Signal | Assertion | Unreachable | LlvmError | Sanitizer | HeapCorruption)
    }
}

/// How much of two signatures must agree. Each level asks for all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    /// The same tool crashes, in any way. Other failures need the same kind.
    Crash,
    /// The kind and the signal.
    Kind,
    /// The message, with numbers and names masked.
    Message,
    /// The top frames.
    Frames,
    /// Every recorded frame, and the message to the letter.
    Exact,
}

const TOP_FRAMES: usize = 4;

/// What identifies a failure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature {
    /// The sort of failure.
    pub kind: Kind,
    /// The file name of the stage that failed.
    pub tool: String,
    /// The signal that ended it.
    pub signal: Option<i32>,
    /// What it said, unmasked.
    pub message: String,
    /// The frames below the signal and abort plumbing, innermost first.
    pub frames: Vec<Frame>,
    /// For a stack overflow, the frames that repeat.
    pub cycle: Vec<Frame>,
}

impl Signature {
    /// A signature with no signal and no trace.
    pub fn new(kind: Kind, tool: &str, message: &str) -> Self {
        let message = message.trim().chars().take(1000).collect();
        Self { kind, tool: tool.into(), signal: None, message, frames: Vec::new(), cycle: Vec::new() }
    }

    pub(super) fn with_trace(self, trace: Trace) -> Self {
        Self { frames: trace.frames, cycle: trace.cycle, ..self }
    }

    /// The message without numbers, addresses and names.
    pub fn masked_message(&self) -> String {
        mask(&self.message)
    }

    /// Whether the two show the same failure.
    pub fn matches(&self, other: &Self, strictness: Strictness) -> bool {
        self.agreement(other).is_some_and(|agreement| agreement >= strictness)
    }

    /// The strictest level at which the two are the same failure.
    pub fn agreement(&self, other: &Self) -> Option<Strictness> {
        let family = |kind| if kind == Kind::InvalidIr { Kind::Diagnostic } else { kind };
        let same_kind = family(self.kind) == family(other.kind);
        let top = |count: usize| {
            self.frames.len().min(count) == other.frames.len().min(count)
                && self.frames.iter().zip(&other.frames).take(count).all(|(a, b)| a.is_same_place(b))
        };
        let checks = [
            (
                Strictness::Crash,
                self.tool == other.tool && (same_kind || (self.kind.is_crash() && other.kind.is_crash())),
            ),
            (Strictness::Kind, same_kind && self.signal == other.signal),
            (
                Strictness::Message,
                self.message == other.message || self.masked_message() == other.masked_message(),
            ),
            (
                Strictness::Frames,
                top(self.telling_frames().max(other.telling_frames()))
                    || self.has_cycle_of(other)
                    || (self.is_astray() && other.is_astray()),
            ),
            (
                Strictness::Exact,
                self.message == other.message && (top(usize::MAX) || self.has_cycle_of(other)),
            ),
        ];
        checks.into_iter().take_while(|&(_, holds)| holds).last().map(|(level, _)| level)
    }

    /// The top frames, and in a stripped tool down to the first with a name, which people know a crash by.
    fn telling_frames(&self) -> usize {
        TOP_FRAMES
            .max(self.frames.iter().position(|frame| frame.function.is_some()).map_or(0, |named| named + 1))
    }

    /// Execution ran into code that it was never meant to, as after an unchecked `llvm_unreachable`:
    /// the stack cannot be unwound, and where it dies changes with the heap.
    fn is_astray(&self) -> bool {
        matches!(&self.frames[..], [only] if only.function.is_none())
    }

    /// A stack overflows wherever it happens to run out, and its cycle shortens as the input shrinks.
    fn has_cycle_of(&self, other: &Self) -> bool {
        let shared = self.cycle.iter().filter(|a| other.cycle.iter().any(|b| a.is_same_place(b))).count();
        shared > 0 && 2 * shared >= self.cycle.len().max(other.cycle.len())
    }
}

impl fmt::Display for Signature {
    /// One line for people.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let what = match (self.kind, self.signal) {
            (Kind::Signal, _) if !self.cycle.is_empty() => "stack overflow",
            (Kind::Signal, Some(libc::SIGSEGV)) => "segmentation fault",
            (Kind::Signal, Some(libc::SIGABRT)) => "abort",
            (Kind::Signal, Some(libc::SIGFPE)) => "arithmetic exception",
            (Kind::Signal, Some(libc::SIGILL | libc::SIGTRAP)) => "trap",
            (Kind::Signal, _) => "fatal signal",
            (Kind::Assertion | Kind::Unreachable | Kind::LlvmError | Kind::Sanitizer | Kind::Exit, _) => "",
            (Kind::HeapCorruption, _) => "heap corruption",
            (Kind::Diagnostic, _) => "error",
            (Kind::InvalidIr, _) => "invalid IR after a pass",
            (Kind::Hang, _) => "hang",
            (Kind::OutOfMemory, _) => "out of memory",
            (Kind::OutputFlood, _) => "endless output",
            (Kind::WrongResult, _) => "wrong result",
        };
        let message: String = self.message.chars().take(200).collect();
        let parts = [self.tool.as_str(), what, &message];
        f.write_str(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": "))?;
        let frames = if self.cycle.is_empty() {
            &self.frames[..self.frames.len().min(TOP_FRAMES)]
        } else {
            &self.cycle
        };
        match frames.iter().find_map(|frame| frame.function.as_ref()) {
            Some(function) if self.message.is_empty() => {
                // Most of a stripped library has no names, and the first name is then only a caller.
                let is_there = frames[0].function.is_some() || !self.cycle.is_empty();
                write!(
                    f,
                    " {} {}",
                    if is_there { "in" } else { "under" },
                    function.chars().take(120).collect::<String>()
                )
            }
            _ => Ok(()),
        }
    }
}
