//! The library that the harness preloads into every run, to keep it from changing the user's files.
//!
//! A run's working folder holds links to those files. Just before a write would go through one, the link is
//! replaced: by a copy for a file, and by a folder of links for a folder. `MLIR_REDUCE_GUARD` names the scratch
//! folder, and `src/run/protect/guard.rs` is the other end. This runs inside foreign processes, partly in
//! their signal handlers, so it uses only libc and no allocator of its own.

#![no_std]

mod hooks;
mod links;
mod named;
mod path;
#[allow(dead_code)]
#[path = "../shim/sys.rs"]
mod sys;

use core::ffi::{CStr, c_char, c_int};

use path::Path;

/// What a call is about to do with a path.
#[derive(Clone, Copy, PartialEq)]
enum Intent {
    /// Read it. If it is a folder, later calls can write in it without spelling out the way there.
    Enter,
    /// Create, remove or rename the entry itself.
    Entry,
    /// Add to the end of the file.
    Append,
    /// Change the file or its attributes.
    Change,
    /// Write the file anew.
    Replace,
}

static mut SCRATCH: &[u8] = b"";
static mut NAMED: &[u8] = b"";

#[used]
#[unsafe(link_section = ".init_array")]
static START: unsafe extern "C" fn(c_int, *const *const c_char, *const *const c_char) = start;

/// Shells have a `getenv` of their own, so the variables are taken from the loader.
unsafe extern "C" fn start(_: c_int, _: *const *const c_char, mut variables: *const *const c_char) {
    // SAFETY: one thread runs, and the list ends in null. The copies are never freed.
    unsafe {
        while !(*variables).is_null() {
            let value = |name: &[u8]| {
                let value = CStr::from_ptr(*variables).to_bytes().strip_prefix(name)?;
                Some(CStr::from_ptr(sys::strdup(value.as_ptr().cast())).to_bytes())
            };
            SCRATCH = value(b"MLIR_REDUCE_GUARD=").unwrap_or(SCRATCH);
            NAMED = value(b"MLIR_REDUCE_NAMED=").unwrap_or(NAMED);
            variables = variables.add(1);
        }
    }
}

/// Makes it safe to do that with `path`, which is relative to the descriptor `folder`. False if it cannot be.
unsafe fn allows(folder: c_int, path: *const c_char, intent: Intent) -> bool {
    // SAFETY: only `start` writes the statics, and `path` is a C string by the caller's contract with libc.
    unsafe {
        let (scratch, named) = (SCRATCH, NAMED);
        if scratch.is_empty() || path.is_null() {
            return true;
        }
        let path = CStr::from_ptr(path).to_bytes();
        if intent == Intent::Enter && path.starts_with(b"/") && !path.starts_with(scratch) {
            return true;
        }
        let error = *sys::__errno_location();
        let mut whole = Path::EMPTY;
        let is_allowed = match whole.resolve(folder, path) {
            None => true,
            Some(()) if whole.bytes().starts_with(scratch) => {
                links::replace_on_the_way(&whole, scratch, intent)
            }
            Some(()) => named::allows(&whole, named, scratch, intent),
        };
        *sys::__errno_location() = if is_allowed { error } else { sys::EROFS };
        is_allowed
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: ends the process.
    unsafe { sys::_exit(125) }
}
