//! One frame of a stack trace, and whose code it is in.

use serde::{Deserialize, Serialize};

use super::function;

/// One frame of a trace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// The file name of the executable or library. Empty where the trace does not say. For the
    /// frame that an assertion or an `llvm_unreachable` gives of itself, `File.cpp:LINE`.
    pub module: String,
    /// The function, without its parameters, where it has a name.
    pub function: Option<String>,
    /// The address within its 4 KB page: all that a trace without symbols keeps from run to run.
    pub page_offset: u16,
}

impl Frame {
    /// The place in the source that a failed check names. `function` is a `__PRETTY_FUNCTION__`.
    pub(super) fn in_source(path: &str, line: &str, function: Option<&str>) -> Self {
        let file = path.rsplit('/').next().unwrap_or(path);
        let function = function.map(|function| {
            let name = function::without_parameters(function);
            let template_arguments = function[name.len()..].find(" [").map(|at| &function[name.len() + at..]);
            format!("{name}{}", template_arguments.unwrap_or_default())
        });
        Self { module: format!("{file}:{line}"), function, page_offset: 0 }
    }

    /// The file name and line, if this is the frame that a failed check gives of itself.
    pub fn source(&self) -> Option<(&str, u32)> {
        let (file, line) = self.module.rsplit_once(':')?;
        Some((file, line.parse().ok()?))
    }

    /// Whether the two are in the same function, as far as traces can tell.
    pub fn is_same_place(&self, other: &Self) -> bool {
        (self.function.is_some() && self.function == other.function) || self.is_same_address(other)
    }

    /// Whether the two have no names and are a few instructions apart, as the reads through one bad pointer are.
    pub(super) fn is_next_to(&self, other: &Self) -> bool {
        const NEAR: u16 = 16;
        let is_nameless = self.function.is_none() && other.function.is_none() && !self.module.is_empty();
        is_nameless && self.module == other.module && self.page_offset.abs_diff(other.page_offset) <= NEAR
    }

    pub(super) fn is_same_address(&self, other: &Self) -> bool {
        self.page_offset == other.page_offset && self.module == other.module
    }

    /// Whether it is in generic code, which dies on what its caller hands it: a container, a cast, a
    /// builder, an accessor, or a check in a header.
    pub fn is_helper(&self) -> bool {
        let is_header = |file: &str| ![".cpp", ".cc", ".cxx", ".c"].iter().any(|end| file.ends_with(end));
        self.source().is_some_and(|(file, _)| is_header(file))
            || self.function.as_deref().is_some_and(function::is_helper)
    }

    /// Whether it is in the code that runs every pass and pattern.
    pub fn is_driver(&self) -> bool {
        self.function.as_deref().is_some_and(function::is_driver)
    }

    pub(super) fn is_system(&self) -> bool {
        const LIBRARIES: [&str; 7] =
            ["libc.so", "libc-", "libpthread", "libstdc++", "libgcc_s", "linux-vdso", "libsystem_"];
        LIBRARIES.iter().any(|start| self.module.starts_with(start))
            || self.is_named(&["__restore_rt", "_sigtramp"])
    }

    /// Whether it is a function that one calls in order to die.
    pub(super) fn is_fatal(&self) -> bool {
        self.is_named(&[
            "llvm::report_fatal_error",
            "llvm::reportFatal",
            "llvm::report_bad_alloc",
            "llvm::llvm_unreachable",
            "std::__glibcxx_assert_fail",
            "__assert",
        ])
    }

    pub(super) fn is_abort(&self) -> bool {
        matches!(self.function.as_deref(), Some("abort" | "raise"))
    }

    pub(super) fn is_plumbing(&self) -> bool {
        const SANITIZERS: [&str; 4] = ["libasan", "libtsan", "libubsan", "libclang_rt"];
        const RUNTIME: [&str; 8] = [
            "llvm::sys::",
            "__asan",
            "__interceptor",
            "___interceptor",
            "__sanitizer",
            "__ubsan",
            "__pthread_kill",
            "__GI_",
        ];
        self.is_system()
            || self.is_abort()
            || self.is_fatal()
            || self.is_named(&RUNTIME)
            || SANITIZERS.iter().any(|start| self.module.starts_with(start))
    }

    pub(super) fn is_interpreter(&self) -> bool {
        self.module.starts_with("python")
            || self.module.starts_with("libpython")
            || self.is_named(&["_Py", "PyEval"])
    }

    pub(super) fn is_named(&self, starts: &[&str]) -> bool {
        self.function.as_ref().is_some_and(|function| starts.iter().any(|start| function.starts_with(start)))
    }
}
