//! What identifies a failure, and when two are the same.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Frame;
use super::function::{is_generic, is_same_template, outline};
use super::mask::{mask, mask_keeping_scalars, without_printed_operation};
use super::trace::{Trace, USUAL_FRAMES};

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

    /// Whether a program that ends so has died or hung, rather than reported an error.
    pub fn is_death(self) -> bool {
        matches!(self, Self::Signal | Self::HeapCorruption | Self::Sanitizer) || self.is_endless()
    }

    /// Whether the run was stopped at a limit. Which one an endless loop meets first depends on the machine.
    pub fn is_endless(self) -> bool {
        matches!(self, Self::Hang | Self::OutOfMemory | Self::OutputFlood)
    }
}

/// How much of two signatures must agree. Each level asks for all that those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    /// The same tool crashes, in any way. Other failures need the same kind.
    Crash,
    /// The kind and the signal.
    Kind,
    /// The message, with numbers and names masked, and the file and function of a failed check.
    Message,
    /// The top frames, down to the first that is no helper, and the line of a failed check.
    Frames,
    /// Every recorded frame, and the message to the letter.
    Exact,
}

const TOP_FRAMES: usize = 4;

/// What identifies a failure within one build of a tool. Across builds and passes, see [`Cause`](crate::Cause).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signature {
    /// The sort of failure.
    pub kind: Kind,
    /// The file name of the stage that failed.
    pub tool: String,
    /// The signal that ended it.
    pub signal: Option<i32>,
    /// What it said, unmasked. A second line holds the more specific one that came just before.
    pub message: String,
    /// The frames below the signal and abort plumbing, innermost first: the [`site`](Self::site) of a
    /// failed check, then the [`trace`](Self::trace).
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

    /// The message without the error that came before it.
    pub fn headline(&self) -> &str {
        self.message.lines().next().unwrap_or_default()
    }

    /// The error that came just before a failed check, which often says more than that does.
    pub fn preceding_error(&self) -> Option<&str> {
        self.message.split_once('\n').map(|(_, error)| error)
    }

    /// The file, line, function and template arguments that a failed check gave of itself.
    pub fn site(&self) -> Option<&Frame> {
        self.frames.first().filter(|frame| frame.source().is_some())
    }

    /// The frames that come from the stack trace.
    pub fn trace(&self) -> &[Frame] {
        let trace = &self.frames[usize::from(self.site().is_some())..];
        match trace {
            // Stored signatures of sanitizer builds may start at the signal handler.
            [handler, trampoline, ..]
                if trace.len() == USUAL_FRAMES && handler.function.is_none() && trampoline.is_system() =>
            {
                &trace[1 + trace[1..].iter().take_while(|frame| frame.is_plumbing()).count()..]
            }
            _ => trace,
        }
    }

    /// The innermost frame that is no helper, which is where the bug is likeliest to be.
    pub fn culprit(&self) -> Option<&Frame> {
        let own_site = self.site().filter(|site| site.function.is_some() && !site.is_helper());
        own_site.or_else(|| self.trace().get(self.culprit_depth()))
    }

    /// The named functions that belong to the bug, innermost first: no helper, and none from the driver on.
    pub fn own_functions(&self) -> impl Iterator<Item = &str> {
        let site = self.site().filter(|_| self.trace().iter().all(|frame| frame.function.is_none()));
        let own = site.into_iter().chain(self.trace()).take_while(|frame| !frame.is_driver());
        own.filter(|frame| !frame.is_helper())
            .filter_map(|frame| frame.function.as_deref())
            .filter(|name| !is_generic(name))
    }

    /// The functions that people know the bug by: its own, or failing those the one that died.
    pub fn landmarks(&self) -> impl Iterator<Item = &str> {
        let top = self.trace().first().and_then(|frame| frame.function.as_deref());
        self.own_functions().chain(top.filter(|_| self.own_functions().next().is_none()))
    }

    /// How many helpers are on top of the trace.
    pub(super) fn culprit_depth(&self) -> usize {
        let in_header = self.site().filter(|site| site.is_helper()).and_then(|site| site.function.as_deref());
        let is_helper = |frame: &Frame| {
            frame.is_helper()
                || in_header.zip(frame.function.as_deref()).is_some_and(|(a, b)| is_same_template(a, b))
        };
        let trace = self.trace();
        let caller = trace.iter().position(|frame| !is_helper(frame));
        // LLVM is a helper where MLIR calls it. Under its own pass manager only its templates are.
        let is_llvms = |frame: &Frame| frame.is_named(&["llvm::"]);
        let is_no_template = |frame: &Frame| frame.function.as_ref().is_none_or(|name| !name.contains('<'));
        (caller.filter(|&depth| !is_llvms(&trace[depth])))
            .or_else(|| trace.iter().position(is_no_template))
            .unwrap_or(0)
    }

    /// Whether the two show the same failure.
    pub fn matches(&self, other: &Self, strictness: Strictness) -> bool {
        use Strictness::{Crash, Exact, Frames, Kind, Message};
        [Crash, Kind, Message, Frames, Exact]
            .into_iter()
            .take_while(|&level| level <= strictness)
            .all(|level| self.agrees_in(other, level))
    }

    /// The strictest level at which the two are the same failure.
    pub fn agreement(&self, other: &Self) -> Option<Strictness> {
        use Strictness::{Crash, Exact, Frames, Kind, Message};
        [Crash, Kind, Message, Frames, Exact]
            .into_iter()
            .take_while(|&level| self.agrees_in(other, level))
            .last()
    }

    /// What one level adds to those before it. What only one of the two knows does not count: a wrapper
    /// hides the signal, threads hold errors back, and stored signatures may have no site.
    fn agrees_in(&self, other: &Self, level: Strictness) -> bool {
        let family = |kind| if kind == Kind::InvalidIr { Kind::Diagnostic } else { kind };
        let same_kind = family(self.kind) == family(other.kind);
        // Which of the two a wild read gets depends on what lies at its address.
        let fault = |signal| if signal == libc::SIGBUS { libc::SIGSEGV } else { signal };
        let sites = self.site().zip(other.site());
        match level {
            Strictness::Crash => {
                self.tool == other.tool && (same_kind || (self.kind.is_crash() && other.kind.is_crash()))
            }
            Strictness::Kind => {
                same_kind && self.signal.zip(other.signal).is_none_or(|(a, b)| fault(a) == fault(b))
            }
            Strictness::Message => {
                let errors = self.preceding_error().zip(other.preceding_error());
                let file = |site: &Frame| site.source().map(|(file, _)| file.to_owned());
                (self.headline() == other.headline() || self.masked_headline() == other.masked_headline())
                    && errors.is_none_or(|(a, b)| mask_keeping_scalars(a) == mask_keeping_scalars(b))
                    && sites.is_none_or(|(a, b)| file(a) == file(b) && a.function == b.function)
            }
            Strictness::Frames => {
                // A host that recovers from an assertion prints no trace, though the fork server may see one.
                let has_only_sites = sites.is_some() && (self.trace().is_empty() || other.trace().is_empty());
                sites.is_none_or(|(a, b)| a == b)
                    && (has_only_sites
                        || (self.shares_top_frames(other) && self.calls_helper_as(other))
                        || self.has_cycle_of(other)
                        || (self.has_broken_stack() && other.has_broken_stack()))
            }
            Strictness::Exact => {
                self.headline() == other.headline()
                    && (self.shares_frames(other, usize::MAX) || self.has_cycle_of(other))
            }
        }
    }

    /// The text of an `assert` is source code, in which every digit counts.
    pub(super) fn masked_headline(&self) -> String {
        let headline = self.headline();
        let is_source = headline.starts_with("Assertion ") && headline.ends_with("' failed.");
        if is_source { headline.into() } else { mask(headline) }
    }

    /// Whether the top `count` frames of the traces are in the same places.
    pub(super) fn shares_frames(&self, other: &Self, count: usize) -> bool {
        let (a, b) = (self.trace(), other.trace());
        // One may still start in `report_fatal_error`, if it had no name for that.
        let lead = |a: &[Frame], b: &[Frame]| {
            let is_top_of_b = |frame: &Frame| b.first().is_some_and(|top| top.is_same_address(frame));
            let is_fatal_error = matches!(self.kind, Kind::LlvmError | Kind::Unreachable);
            a.iter().take(3).position(is_top_of_b).filter(|_| is_fatal_error).unwrap_or(0)
        };
        let (a, b) = (&a[lead(a, b)..], &b[lead(b, a)..]);
        let were_cut = self.frames.len() >= USUAL_FRAMES && other.frames.len() >= USUAL_FRAMES;
        (were_cut || a.len().min(count) == b.len().min(count))
            && a.iter().zip(b).take(count).all(|(a, b)| a.is_same_place(b))
    }

    /// The top frames, down to the culprit, and in a stripped tool to the first with a name, which people
    /// know a crash by. Below those, a culprit that has no name is known by its first caller that has one.
    fn shares_top_frames(&self, other: &Self) -> bool {
        let named = |trace: &[Frame]| trace.iter().position(|frame| frame.function.is_some());
        let down_to =
            |depths: [Option<usize>; 2]| TOP_FRAMES.max(1 + depths.into_iter().flatten().max().unwrap_or(0));
        let top = down_to([self, other].map(|one| named(one.trace())));
        let culprits = down_to([self, other].map(|one| Some(one.culprit_depth())));
        let caller = self.own_functions().next();
        self.shares_frames(other, top.max(culprits))
            || (self.shares_frames(other, top) && caller.is_some() && caller == other.own_functions().next())
    }

    /// Two calls in one function that fail a helper's assertion are two bugs.
    fn calls_helper_as(&self, other: &Self) -> bool {
        let depth = self.culprit_depth();
        let callers = self.trace().get(depth).zip(other.trace().get(depth));
        // A symbolized trace may leave the module out.
        !self.site().is_some_and(Frame::is_helper)
            || callers.is_none_or(|(a, b)| a.page_offset == b.page_offset)
    }

    /// Execution ran into code that it was never meant to, as after an unchecked `llvm_unreachable`:
    /// the stack cannot be unwound, but for a stray address, and where it dies changes with the heap.
    fn has_broken_stack(&self) -> bool {
        matches!(self.trace(), [top] | [top, _] if top.function.is_none())
    }

    /// A stack overflows wherever it happens to run out, and its cycle shortens as the input shrinks.
    pub(super) fn has_cycle_of(&self, other: &Self) -> bool {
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
            (Kind::Signal, Some(libc::SIGBUS)) => "bus error",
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
        let message: String = without_printed_operation(self.headline()).chars().take(200).collect();
        let parts = [self.tool.as_str(), what, &message];
        f.write_str(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": "))?;
        if self.site().is_some() {
            let culprit = self.culprit().and_then(|culprit| culprit.function.as_deref());
            let function = culprit
                .and_then(|name| if is_generic(name) { self.own_functions().next() } else { Some(name) });
            let function = function.map(outline);
            return function.map_or(Ok(()), |name| write!(f, " (in {})", name.trim_start_matches("()::")));
        }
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
