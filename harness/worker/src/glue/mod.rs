//! The functions of `glue.cpp`.

use std::ffi::{c_char, c_int};

use mlir_sys::{MlirExecutionEngine, MlirOperation, MlirPassManager, MlirStringRef};

/// Its strings live as long as the process.
#[repr(C)]
pub struct WorkerFlags {
    pub input: *const c_char,
    pub output: *const c_char,
    pub entry: *const c_char,
    pub result: *const c_char,
    /// With commas between them.
    pub libraries: *const c_char,
    /// -1 for no `-O` flag.
    pub level: c_int,
    pub allow_unregistered: bool,
    pub emit_bytecode: bool,
    pub jit: bool,
    pub announce_jit: bool,
}

unsafe extern "C" {
    /// To be called once, after passes are registered. Exits on `--help` and on a wrong flag.
    pub fn workerParseFlags(count: c_int, arguments: *const *const c_char) -> WorkerFlags;
    pub fn workerNestImplicitly(manager: MlirPassManager);
    /// Adds the passes and instrumentation that `workerParseFlags` read.
    pub fn workerApplyFlags(manager: MlirPassManager) -> bool;
    /// Null after an error, which is printed.
    pub fn workerCreateJit(
        module: MlirOperation,
        level: c_int,
        libraries: *const MlirStringRef,
        library_count: usize,
    ) -> MlirExecutionEngine;
}
