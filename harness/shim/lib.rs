//! The library that the harness preloads into a stock tool to turn it into a fork server.
//!
//! `MLIR_REDUCE_FORK_AT` says where the tool stops: at `main`, or, given the scratch folder's path,
//! at its first touch of anything that differs from run to run; or where it calls us, for `call`.
//! `MLIR_REDUCE_PYTHON` says that the tool is an interpreter, whose crashes get a trace even with no server.
//! All of this runs inside a foreign
//! process, partly in signal handlers, so it uses only libc and has no allocator of its own.

#![no_std]

mod coverage;
mod crash;
mod folds;
mod hooks;
mod record;
mod server;
#[allow(dead_code)]
mod sys;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: ends the process.
    unsafe { sys::_exit(125) }
}
