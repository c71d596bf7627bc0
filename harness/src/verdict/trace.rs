//! Stack traces as LLVM and the sanitizers print them.

use serde::{Deserialize, Serialize};

const MAX_FRAMES: usize = 12;
/// LLVM prints at most 256 frames. A trace this long whose frames repeat is a stack overflow.
const OVERFLOW_FRAMES: usize = 200;

/// One frame of a trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// The file name of the executable or library. Empty where the trace does not say.
    pub module: String,
    /// The function, without its parameters, where it has a name.
    pub function: Option<String>,
    /// The address within its 4 KB page: all that a trace without symbols keeps from run to run.
    pub page_offset: u16,
}

impl Frame {
    /// Whether the two are in the same function, as far as traces can tell.
    pub fn is_same_place(&self, other: &Self) -> bool {
        (self.function.is_some() && self.function == other.function)
            || (self.module == other.module && self.page_offset == other.page_offset)
    }

    /// `3 module 0xADDRESS name + 12`, `#3 0xADDRESS name (path+0xoffset)`, or the latter with `in`.
    fn parse(line: &str) -> Option<(usize, Self)> {
        let (number, rest) = line.trim_start().split_once(' ')?;
        let is_symbolized = number.starts_with('#');
        let number = number.trim_start_matches('#').parse().ok()?;
        let (mut module, rest) = rest.split_once("0x")?;
        let (address, mut name) = rest.split_once(' ').unwrap_or((rest, ""));
        let address = u64::from_str_radix(address.trim(), 16).ok()?;
        if is_symbolized {
            let described = name.split(" (BuildId").next().unwrap_or(name).trim_start_matches("in ");
            let (function, place) = described.rsplit_once(' ').unwrap_or(("", described));
            module =
                place.strip_prefix('(').and_then(|place| place.split_once('+')).map_or("", |(path, _)| path);
            name = function;
        } else {
            name = name.rsplit_once(" + ").map_or(name, |(function, _)| function);
        }
        let module = module.trim().rsplit('/').next().unwrap_or_default().to_owned();
        let function =
            Some(without_parameters(name.trim())).filter(|name| !name.is_empty()).map(String::from);
        Some((number, Self { module, function, page_offset: (address & 0xfff) as u16 }))
    }

    fn is_system(&self) -> bool {
        let starts = [
            "libc.so",
            "libc-",
            "libpthread",
            "libstdc++",
            "libgcc_s",
            "linux-vdso",
            "libsystem_",
            "libasan",
        ];
        starts.iter().any(|start| self.module.starts_with(start))
            || self.is_named(&["__restore_rt", "_sigtramp"])
    }

    fn is_plumbing(&self) -> bool {
        const FATAL: [&str; 4] =
            ["llvm::sys::", "llvm::report_fatal_error", "llvm::report_bad_alloc", "llvm::llvm_unreachable"];
        const RUNTIME: [&str; 9] = [
            "__asan",
            "__interceptor",
            "__sanitizer",
            "__ubsan",
            "__assert",
            "__pthread_kill",
            "__GI_",
            "raise",
            "abort",
        ];
        self.is_system() || self.is_named(&FATAL) || self.is_named(&RUNTIME)
    }

    fn is_interpreter(&self) -> bool {
        self.module.starts_with("python")
            || self.module.starts_with("libpython")
            || self.is_named(&["_Py", "PyEval"])
    }

    fn is_named(&self, starts: &[&str]) -> bool {
        self.function.as_ref().is_some_and(|function| starts.iter().any(|start| function.starts_with(start)))
    }
}

fn without_parameters(function: &str) -> &str {
    let mut depth = 0i32;
    let parameters = function.char_indices().find(|&(at, c)| {
        depth += i32::from(c == '<') - i32::from(c == '>');
        c == '('
            && depth <= 0
            && !function[at..].starts_with("(anonymous")
            && !function[..at].ends_with("operator")
    });
    parameters.map_or(function, |(at, _)| &function[..at])
}

/// The first trace in a text, without what every crash has on top.
#[derive(Debug, Default)]
pub struct Trace {
    pub frames: Vec<Frame>,
    pub cycle: Vec<Frame>,
    pub is_inside_allocator: bool,
}

impl Trace {
    pub fn parse(stderr: &str) -> Self {
        let numbered = stderr.lines().filter_map(Frame::parse).skip_while(|(number, _)| *number != 0);
        let mut all: Vec<_> = numbered
            .enumerate()
            .take_while(|(at, (number, _))| *at == 0 || *number != 0)
            .map(|(_, (_, frame))| frame)
            .collect();
        // In a stripped tool the signal handler's own frames have no names, but end at libc's trampoline.
        let trampoline =
            all.iter().take(6).position(Frame::is_system).filter(|_| !stderr.contains("Sanitizer"));
        all.drain(..trampoline.unwrap_or(0));
        let plumbing: Vec<_> =
            all.drain(..all.iter().take_while(|frame| frame.is_plumbing()).count()).collect();
        let allocator = ["malloc", "free", "cfree", "realloc", "__libc_malloc", "__libc_free", "_int_"];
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
        let is_inside_allocator = cycle.is_empty() && plumbing.iter().any(|frame| frame.is_named(&allocator));
        let frames = all.into_iter().take_while(|frame| !frame.is_interpreter()).take(MAX_FRAMES).collect();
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
}
