//! Stack traces as LLVM and the sanitizers print them.

use super::Frame;
use super::function::without_parameters;

/// A signature keeps this many frames, and more where helpers take up most of them.
pub const USUAL_FRAMES: usize = 12;
const MAX_FRAMES: usize = 32;
/// LLVM prints at most 256 frames. A trace this long whose frames repeat is a stack overflow.
const OVERFLOW_FRAMES: usize = 200;
/// How deep the signal handler's frames go, and those from there to the call that aborts.
const HANDLER_FRAMES: usize = 7;
const ABORT_FRAMES: usize = 9;

/// A frame as a tool printed it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceLine {
    /// The number in front of it.
    pub number: usize,
    /// The frame.
    pub frame: Frame,
    /// `path:line:column`, where the trace was symbolized with debug information.
    pub source: Option<String>,
}

impl TraceLine {
    /// The whole of the first trace in `stderr`, from below the signal handler and the calls that abort.
    pub fn all_in(stderr: &str) -> Vec<Self> {
        Self::split(stderr).1
    }

    /// The plumbing below the signal handler, and what is below that.
    fn split(stderr: &str) -> (Vec<Self>, Vec<Self>) {
        let numbered = stderr.lines().filter_map(Self::parse).skip_while(|line| line.number != 0).enumerate();
        let first_trace = numbered.take_while(|(at, line)| *at == 0 || line.number != 0);
        let mut lines: Vec<_> = first_trace.map(|(_, line)| line).collect();
        // In a stripped tool the signal handler's own frames have no names, but end at libc's trampoline.
        let trampoline = lines.iter().take(HANDLER_FRAMES).position(|line| line.frame.is_system());
        let is_sanitizers = stderr.find("Sanitizer").is_some_and(|at| !stderr[..at].contains("Stack dump"));
        lines.drain(..trampoline.filter(|_| !is_sanitizers).unwrap_or(0));
        let frame = |at: usize| lines.get(at).map(|line| &line.frame);
        let fatal = (0..ABORT_FRAMES).rfind(|&at| frame(at).is_some_and(Frame::is_fatal));
        // Symbolizers give the part of `__assert_fail` that aborts the name of a neighbour in libc.
        let is_misnamed = |at: usize| {
            at > 0
                && frame(at - 1).is_some_and(Frame::is_abort)
                && frame(at + 1).is_some_and(Frame::is_system)
        };
        // LLVM's own trace has no name, or the next function's, for a function that ends in a call to `abort`.
        let llvm_aborts = ["UNREACHABLE executed", "LLVM ERROR: "].iter().any(|words| stderr.contains(words));
        let is_llvms = |at: usize| llvm_aborts && at > 0 && frame(at - 1).is_some_and(Frame::is_abort);
        let is_own = |&at: &usize| !lines[at].frame.is_plumbing() && !is_misnamed(at) && !is_llvms(at);
        let start = (fatal.unwrap_or(0)..lines.len()).find(is_own).unwrap_or(lines.len());
        let below = lines.split_off(start);
        (lines, below)
    }

    /// `3 module 0xADDRESS name + 12`, `#3 0xADDRESS name (path+0xoffset)`, or the latter with `in`.
    fn parse(line: &str) -> Option<Self> {
        let (number, rest) = line.trim_start().split_once(' ')?;
        let is_symbolized = number.starts_with('#');
        let number = number.trim_start_matches('#').parse().ok()?;
        let (mut module, rest) = rest.split_once("0x")?;
        let (address, mut name) = rest.split_once(' ').unwrap_or((rest, ""));
        let address = u64::from_str_radix(address.trim(), 16).ok()?;
        let mut source = None;
        if is_symbolized {
            let described = name.split(" (BuildId").next().unwrap_or(name).trim_start_matches("in ");
            let (function, place) = described.rsplit_once(' ').unwrap_or(("", described));
            module =
                place.strip_prefix('(').and_then(|place| place.split_once('+')).map_or("", |(path, _)| path);
            source =
                (module.is_empty() && place.contains(':') && !place.ends_with(":0:0")).then(|| place.into());
            name = function;
        } else {
            name = name.rsplit_once(" + ").map_or(name, |(function, _)| function);
        }
        let module = module.trim().rsplit('/').next().unwrap_or_default().to_owned();
        let function =
            Some(without_parameters(name.trim())).filter(|name| !name.is_empty()).map(String::from);
        Some(Self {
            number,
            frame: Frame { module, function, page_offset: (address & 0xfff) as u16 },
            source,
        })
    }
}

/// What a signature keeps of a trace.
#[derive(Debug, Default)]
pub struct Trace {
    pub frames: Vec<Frame>,
    pub cycle: Vec<Frame>,
    pub is_inside_allocator: bool,
}

impl Trace {
    pub fn parse(stderr: &str) -> Self {
        let (plumbing, below) = TraceLine::split(stderr);
        let mut all: Vec<_> = below.into_iter().map(|line| line.frame).collect();
        // Where unwinding stops this early the stack is damaged, and only the top frame is real.
        if all.len() < 4 && !all.iter().any(|frame| frame.is_system() || frame.is_interpreter()) {
            all.truncate(1);
            all.retain(|frame| frame.module != "(error)");
        }
        let mut cycle: Vec<Frame> = Vec::new();
        for frame in all.iter().filter(|_| all.len() >= OVERFLOW_FRAMES) {
            if !cycle.iter().any(|known| known.is_same_place(frame))
                && all.iter().filter(|f| f.is_same_place(frame)).count() >= 4
            {
                cycle.push(frame.clone());
            }
        }
        let allocator = ["malloc", "free", "cfree", "realloc", "__libc_malloc", "__libc_free", "_int_"];
        let is_inside_allocator =
            cycle.is_empty() && plumbing.iter().any(|line| line.frame.is_named(&allocator));
        let helpers = all.iter().take(MAX_FRAMES).take_while(|frame| frame.is_helper()).count();
        let kept = (helpers + 2).clamp(USUAL_FRAMES, MAX_FRAMES);
        let frames = all.into_iter().take_while(|frame| !frame.is_interpreter()).take(kept).collect();
        Self { frames, cycle, is_inside_allocator }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn functions(stderr: &str) -> Vec<String> {
        Trace::parse(stderr).frames.into_iter().map(|frame| frame.function.unwrap_or(frame.module)).collect()
    }

    #[test]
    fn plumbing_and_interpreter_frames_are_left_out() {
        let stderr = "0  libX.so 0x00007f01 \n1  libX.so 0x00007f02\n2  libc.so.6 0x00007f03\n3  libc.so.6 0x7f04 abort + 2\n\
                      4  libX.so 0x7f05 a::b<c (d)>::e(int) const + 7\n5  libX.so 0x7f06\n6  python3.11 0x5507 PyCall + 1\n7 libc.so.6 0x7f08\n";
        assert_eq!(functions(stderr), ["a::b<c (d)>::e", "libX.so"]);
    }

    #[test]
    fn symbolized_traces_give_the_same_names() {
        let stderr = " #0 0x01 llvm::sys::PrintStackTrace(int) (/l/libLLVM.so+0x1)\n #1 0x02 (/l/libc.so.6+0x2)\n\
                       #2 0x03 (anonymous namespace)::P::run(int) /src/P.cpp:3:1\n #3 0x04 (/l/libMLIR.so+0x4)\n\
                       #4 0x05 (/l/libc.so.6+0x5)\n";
        assert_eq!(functions(stderr), ["(anonymous namespace)::P::run", "libMLIR.so", "libc.so.6"]);
    }

    #[test]
    fn a_symbolized_assertion_starts_at_its_caller() {
        let stderr = " #0 0x01 llvm::sys::PrintStackTrace(int) (/l/libLLVM.so+0x1)\n #1 0x02 (/l/libc.so.6+0x2)\n\
                       #2 0x03 abort ./abort.c:8:7\n #3 0x04 _nl_load_domain ./intl.c:1:9\n #4 0x05 (/l/libc.so.6+0x5)\n\
                       #5 0x06 a::f(int) /src/P.cpp:3:1\n";
        let lines = TraceLine::all_in(stderr);
        assert_eq!(
            (lines.len(), lines[0].number, lines[0].source.as_deref()),
            (1, 5, Some("/src/P.cpp:3:1"))
        );
    }
}
