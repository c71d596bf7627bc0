//! The libc functions that can change a file by its path.

use core::ffi::{CStr, c_char, c_int, c_void};

use crate::Intent::{self, Append, Change, Enter, Entry, Replace};
use crate::allows;
use crate::sys::{self, AT_FDCWD as HERE, real};

type Text = *const c_char;
type Pointer = *mut c_void;

/// Each name gets the arguments, and goes on to libc if every `(folder, path, intent)` is allowed. On our targets
/// a variadic integer travels as a fixed one does.
macro_rules! hook {
    ($([$($name:ident),+] $arguments:tt -> $result:ty = $failure:expr, if $checks:tt;)*) => {
        $($(hook!(@one $name $arguments $result, $failure, $checks);)+)*
    };
    (@one $name:ident ($($argument:ident: $kind:ty),*) $result:ty, $failure:expr, [$($check:expr),+]) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $kind),*) -> $result {
            // SAFETY: the paths are C strings by libc's contract, and the arguments are passed on as they came.
            unsafe {
                match [$($check),+].into_iter().all(|(folder, path, intent)| allows(folder, path, intent)) {
                    true => real!($name: fn($($kind),*) -> $result)($($argument),*),
                    false => $failure,
                }
            }
        }
    };
}

hook! {
    [open, open64, __open_2, __open64_2] (path: Text, flags: c_int, mode: u32) -> c_int = -1,
        if [(HERE, path, of_flags(flags))];
    [openat, openat64, __openat_2, __openat64_2] (at: c_int, path: Text, flags: c_int, mode: u32) -> c_int = -1,
        if [(at, path, of_flags(flags))];
    [fopen, fopen64] (path: Text, mode: Text) -> Pointer = core::ptr::null_mut(), if [(HERE, path, of_mode(mode))];
    [freopen, freopen64] (path: Text, mode: Text, stream: Pointer) -> Pointer = core::ptr::null_mut(),
        if [(HERE, path, of_mode(mode))];
    [creat, creat64] (path: Text, mode: u32) -> c_int = -1, if [(HERE, path, Replace)];
    [truncate, truncate64] (path: Text, size: i64) -> c_int = -1, if [(HERE, path, Change)];
    [chmod] (path: Text, mode: u32) -> c_int = -1, if [(HERE, path, Change)];
    [fchmodat] (at: c_int, path: Text, mode: u32, flags: c_int) -> c_int = -1, if [(at, path, Change)];
    [utimensat] (at: c_int, path: Text, times: Pointer, flags: c_int) -> c_int = -1, if [(at, path, Change)];
    [chdir] (path: Text) -> c_int = -1, if [(HERE, path, Enter)];
    [unlink, remove, rmdir, mkstemp, mkstemp64] (path: Text) -> c_int = -1, if [(HERE, path, Entry)];
    [mkdir, mkostemp, mkostemp64, mkstemps, mkstemps64] (path: Text, more: u32) -> c_int = -1, if [(HERE, path, Entry)];
    [unlinkat, mkdirat] (at: c_int, path: Text, more: u32) -> c_int = -1, if [(at, path, Entry)];
    [symlink, link] (from: Text, to: Text) -> c_int = -1, if [(HERE, to, Entry)];
    [symlinkat] (from: Text, at: c_int, to: Text) -> c_int = -1, if [(at, to, Entry)];
    // A link that is given another name could no longer be known for ours.
    [rename] (from: Text, to: Text) -> c_int = -1, if [(HERE, from, Change), (HERE, to, Entry)];
    [renameat, renameat2, linkat] (from_at: c_int, from: Text, to_at: c_int, to: Text, flags: u32) -> c_int = -1,
        if [(from_at, from, Change), (to_at, to, Entry)];
}

fn of_flags(flags: c_int) -> Intent {
    match flags {
        _ if flags & sys::O_TRUNC != 0 => Replace,
        _ if flags & sys::O_APPEND != 0 => Append,
        _ if flags & (sys::O_ACCMODE | sys::O_CREAT) != 0 => Change,
        _ => Enter,
    }
}

unsafe fn of_mode(mode: Text) -> Intent {
    // SAFETY: `mode` is a C string.
    match unsafe { CStr::from_ptr(mode) }.to_bytes() {
        [b'w', ..] => Replace,
        [b'a', ..] => Append,
        mode if mode.contains(&b'+') => Change,
        _ => Enter,
    }
}

/// OpenMP's runtime registers itself in `/dev/shm`, which a confined run cannot write to.
#[unsafe(no_mangle)]
unsafe extern "C" fn shm_open(name: Text, flags: c_int, mode: u32) -> c_int {
    // SAFETY: `name` is a C string.
    unsafe {
        let file = real!(shm_open: fn(Text, c_int, u32) -> c_int)(name, flags, mode);
        if file >= 0 || *sys::__errno_location() != sys::EACCES || flags & sys::O_CREAT == 0 {
            return file;
        }
        sys::memfd_create(name, 0)
    }
}
