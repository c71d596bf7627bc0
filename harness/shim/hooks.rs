//! The libc functions that we stand in front of to find the moment to fork.

use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

use crate::sys::{self, real};
use crate::{coverage, crash, folds, record, server};

type Arguments = *const *const c_char;
type Main = unsafe extern "C" fn(c_int, Arguments, Arguments) -> c_int;

static TOOL_MAIN: AtomicPtr<c_void> = AtomicPtr::new(null_mut());
/// The scratch folder, for as long as we wait for the tool to touch it.
static SCRATCH: AtomicPtr<c_char> = AtomicPtr::new(null_mut());
/// Whether the tool is Python.
pub static IS_PYTHON: AtomicBool = AtomicBool::new(false);
/// Whether the tool is still to call [`mlir_reduce_serve`].
static AWAITS_CALL: AtomicBool = AtomicBool::new(false);

#[unsafe(no_mangle)]
unsafe extern "C" fn __libc_start_main(
    main: *mut c_void,
    count: c_int,
    arguments: Arguments,
    init: usize,
    fini: usize,
    loader_fini: usize,
    stack_end: usize,
) -> c_int {
    TOOL_MAIN.store(main, Relaxed);
    // SAFETY: this is glibc's signature, and the arguments are passed on as they came.
    unsafe {
        let start = real!(__libc_start_main: fn(Main, c_int, Arguments, usize, usize, usize, usize) -> c_int);
        start(before_main, count, arguments, init, fini, loader_fini, stack_end)
    }
}

unsafe extern "C" fn before_main(
    mut count: c_int,
    mut arguments: Arguments,
    environment: Arguments,
) -> c_int {
    // SAFETY: no other code of the tool runs yet. `unsetenv` does not free the inherited strings.
    unsafe {
        let fork_at = sys::getenv(c"MLIR_REDUCE_FORK_AT".as_ptr());
        // Programs that the tool starts are none of our business, unless they are to be recorded.
        sys::unsetenv(c"MLIR_REDUCE_FORK_AT".as_ptr());
        SCRATCH.store(record::start(arguments, environment), Relaxed);
        // A wrapper's children are to do without folds too.
        if !folds::turn_off_if_asked() && SCRATCH.load(Relaxed).is_null() {
            stop_preloading();
        }
        IS_PYTHON.store(!sys::getenv(c"MLIR_REDUCE_PYTHON".as_ptr()).is_null(), Relaxed);
        sys::unsetenv(c"MLIR_REDUCE_PYTHON".as_ptr());
        if !fork_at.is_null() || IS_PYTHON.load(Relaxed) {
            crash::install();
        }
        if !fork_at.is_null() {
            coverage::arm();
            sys::on_exit(exit_quickly, null_mut());
            if CStr::from_ptr(fork_at) == c"main" {
                let child = server::serve();
                (count, arguments) = (child.count, child.arguments);
                if !child.scratch.is_null() {
                    // The embedded engine can do ahead of the next fork what each run would repeat.
                    sys::setenv(c"MLIR_REDUCE_WARM_UP".as_ptr(), c"1".as_ptr(), 1);
                    SCRATCH.store(child.scratch.cast_mut(), Relaxed);
                }
            } else if CStr::from_ptr(fork_at) == c"call" {
                AWAITS_CALL.store(true, Relaxed);
            } else {
                SCRATCH.store(fork_at.cast_mut(), Relaxed);
            }
        }
        core::mem::transmute::<*mut c_void, Main>(TOOL_MAIN.load(Relaxed))(count, arguments, environment)
    }
}

/// We come first in `LD_PRELOAD`. The guard, which follows, stays.
unsafe fn stop_preloading() {
    // SAFETY: one thread runs, and the variable is a C string, which `setenv` copies.
    unsafe {
        let libraries = sys::getenv(c"LD_PRELOAD".as_ptr());
        let rest = if libraries.is_null() { libraries } else { sys::strchr(libraries, b':'.into()) };
        match rest.is_null() {
            true => sys::unsetenv(c"LD_PRELOAD".as_ptr()),
            false => sys::setenv(c"LD_PRELOAD".as_ptr(), rest.add(1), 1),
        };
    }
}

/// For a Python host, once it is loaded. Gives each child its arguments, and null where there is no server.
#[unsafe(no_mangle)]
unsafe extern "C" fn mlir_reduce_serve(count: *mut c_int) -> Arguments {
    if !AWAITS_CALL.swap(false, Relaxed) {
        return core::ptr::null();
    }
    // SAFETY: the swap lets this happen once, and the caller has room for the count.
    unsafe {
        coverage::arm_plugins();
        let child = server::serve();
        *count = child.count;
        child.arguments
    }
}

/// For a Python host, which has nothing to clean up.
#[unsafe(no_mangle)]
unsafe extern "C" fn mlir_reduce_exit(status: c_int) {
    // SAFETY: ends the process.
    unsafe { exit_quickly(status, null_mut()) }
}

/// Exit handlers run last to first. Those from inside `main`, such as the one that flushes
/// `llvm::outs()`, have run by now; the thousands from load time only free memory.
unsafe extern "C" fn exit_quickly(status: c_int, _: *mut c_void) {
    // SAFETY: flushes every stream and ends the process.
    unsafe {
        sys::fflush(null_mut());
        server::exit(status)
    }
}

fn on_first_touch() {
    if !SCRATCH.swap(null_mut(), Relaxed).is_null() && !record::touch() {
        // SAFETY: the swap lets this happen once. The harness gives up on a tool that has threads.
        unsafe {
            coverage::arm_plugins();
            server::serve();
        }
    }
}

/// A file belongs to one run if it is written, or lies in the scratch or the working folder.
unsafe fn before_open(path: *const c_char, access: c_int) {
    let scratch = SCRATCH.load(Relaxed);
    if scratch.is_null() || path.is_null() {
        return;
    }
    // SAFETY: both are C strings, by the caller's contract with libc and by `before_main`.
    let (path, scratch) = unsafe { (CStr::from_ptr(path).to_bytes(), CStr::from_ptr(scratch).to_bytes()) };
    // A script and its modules may lie in the working folder, and are the same in every run.
    let is_code = path.ends_with(b".py") || path.windows(11).any(|part| part == b"__pycache__");
    if is_code && IS_PYTHON.load(Relaxed) {
        return;
    }
    // Shells open these as they start.
    let is_written = access != 0 && path != b"/dev/tty" && path != b"/dev/null";
    if is_written || !path.starts_with(b"/") || path.starts_with(scratch) || path == b"/dev/stdin" {
        on_first_touch();
    }
}

macro_rules! hook_open {
    ($($name:ident($($folder:ident)?)),*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($folder: c_int,)? path: *const c_char, flags: c_int, mode: c_int) -> c_int {
            // SAFETY: on our targets a variadic integer travels as a fixed one does.
            unsafe {
                before_open(path, flags & sys::O_ACCMODE);
                real!($name: fn($(hook_open!(@int $folder),)? *const c_char, c_int, c_int) -> c_int)($($folder,)? path, flags, mode)
            }
        }
    )*};
    (@int $folder:ident) => { c_int };
}
hook_open!(open(), open64(), __open_2(), __open64_2(), openat(folder), openat64(folder));

macro_rules! hook_fopen {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(path: *const c_char, mode: *const c_char) -> *mut c_void {
            // SAFETY: `mode` is a C string, and the arguments are passed on as they came.
            unsafe {
                before_open(path, c_int::from(*mode as u8 != b'r'));
                real!($name: fn(*const c_char, *const c_char) -> *mut c_void)(path, mode)
            }
        }
    )*};
}
hook_fopen!(fopen, fopen64);

#[unsafe(no_mangle)]
unsafe extern "C" fn read(fd: c_int, bytes: *mut c_void, count: usize) -> isize {
    if fd == 0 {
        on_first_touch();
    }
    // SAFETY: the arguments are passed on as they came.
    unsafe { real!(read: fn(c_int, *mut c_void, usize) -> isize)(fd, bytes, count) }
}
