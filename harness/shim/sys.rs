//! The parts of glibc that the shim and the guard use. The values hold on x86-64 and AArch64.

use core::ffi::{CStr, c_char, c_int, c_long, c_void};
use core::sync::atomic::{AtomicPtr, Ordering::Relaxed};

pub const O_WRONLY: c_int = 1;
pub const O_ACCMODE: c_int = 3;
pub const O_CREAT: c_int = 0o100;
pub const O_EXCL: c_int = 0o200;
pub const O_TRUNC: c_int = 0o1000;
pub const O_APPEND: c_int = 0o2000;
pub const O_CLOEXEC: c_int = 0o2000000;
pub const AT_FDCWD: c_int = -100;
pub const S_IFMT: u32 = 0o170000;
pub const S_IFDIR: u32 = 0o040000;
pub const S_IFREG: u32 = 0o100000;
pub const EACCES: c_int = 13;
pub const EROFS: c_int = 30;
pub const SEEK_END: c_int = 2;
pub const READ: c_int = 1;
pub const READ_WRITE: c_int = 1 | 2;
pub const READ_EXECUTE: c_int = 1 | 4;
pub const MAP_PRIVATE: c_int = 2;
pub const WNOHANG: c_int = 1;
pub const SIGKILL: c_int = 9;
pub const SA_SIGINFO: c_int = 4;
pub const SA_ONSTACK: c_int = 0x0800_0000;
pub const SA_NODEFER: c_int = 0x4000_0000;
pub const AT_EXECFN: usize = 31;
pub const POLLIN: i16 = 1;
pub const PR_SET_PDEATHSIG: c_int = 1;
pub const PT_LOAD: u32 = 1;
pub const SYS_PIDFD_OPEN: c_long = 434;
const RTLD_NEXT: *mut c_void = -1isize as *mut c_void;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct SigAction {
    pub handler: usize,
    pub mask: [u64; 16],
    pub flags: c_int,
    pub restorer: usize,
}

#[repr(C)]
pub struct SignalStack {
    pub base: *mut c_void,
    pub flags: c_int,
    pub size: usize,
}

#[repr(C)]
pub struct PollFd {
    pub fd: c_int,
    pub events: i16,
    pub returned: i16,
}

#[repr(C)]
pub struct Segment {
    pub kind: u32,
    pub flags: u32,
    pub offset: usize,
    pub address: usize,
    pub physical_address: usize,
    pub file_size: usize,
    pub size: usize,
    pub alignment: usize,
}

#[repr(C)]
pub struct LoadedObject {
    pub bias: usize,
    pub path: *const c_char,
    pub segments: *const Segment,
    pub segment_count: u16,
}

pub type ObjectVisitor = unsafe extern "C" fn(*const LoadedObject, usize, *mut c_void) -> c_int;

#[link(name = "c")]
unsafe extern "C" {
    pub fn __errno_location() -> *mut c_int;
    pub fn _exit(status: c_int) -> !;
    pub fn close(fd: c_int) -> c_int;
    pub fn closedir(folder: *mut c_void) -> c_int;
    pub fn dirname(path: *mut c_char) -> *mut c_char;
    pub fn dl_iterate_phdr(visit: ObjectVisitor, data: *mut c_void) -> c_int;
    pub fn dprintf(fd: c_int, format: *const c_char, ...) -> c_int;
    pub fn dup2(from: c_int, to: c_int) -> c_int;
    pub fn fflush(stream: *mut c_void) -> c_int;
    pub fn fork() -> c_int;
    pub fn getauxval(kind: usize) -> *const c_char;
    pub fn getcwd(buffer: *mut c_char, size: usize) -> *const c_char;
    pub fn getenv(name: *const c_char) -> *const c_char;
    pub fn getpagesize() -> c_int;
    pub fn getpid() -> c_int;
    pub fn kill(pid: c_int, signal: c_int) -> c_int;
    pub fn malloc(size: usize) -> *mut c_void;
    pub fn memfd_create(name: *const c_char, flags: u32) -> c_int;
    pub fn lseek(fd: c_int, offset: i64, whence: c_int) -> i64;
    pub fn mmap(at: usize, size: usize, protection: c_int, flags: c_int, fd: c_int, offset: usize) -> isize;
    pub fn mprotect(at: usize, size: usize, protection: c_int) -> c_int;
    pub fn munmap(at: isize, size: usize) -> c_int;
    pub fn on_exit(handler: unsafe extern "C" fn(c_int, *mut c_void), data: *mut c_void) -> c_int;
    pub fn opendir(path: *const c_char) -> *mut c_void;
    pub fn pipe2(fds: *mut c_int, flags: c_int) -> c_int;
    pub fn poll(fds: *mut PollFd, count: usize, timeout: c_int) -> c_int;
    pub fn prctl(option: c_int, ...) -> c_int;
    pub fn pthread_self() -> usize;
    pub fn readdir64(folder: *mut c_void) -> *mut c_char;
    pub fn readlink(path: *const c_char, buffer: *mut c_char, size: usize) -> isize;
    pub fn sendfile(to: c_int, from: c_int, offset: *mut i64, count: usize) -> isize;
    pub fn setenv(name: *const c_char, value: *const c_char, replace: c_int) -> c_int;
    pub fn setpgid(pid: c_int, group: c_int) -> c_int;
    pub fn sigaltstack(new: *const SignalStack, old: *mut SignalStack) -> c_int;
    pub fn snprintf(buffer: *mut c_char, size: usize, format: *const c_char, ...) -> c_int;
    pub fn statx(folder: c_int, path: *const c_char, flags: c_int, mask: u32, status: *mut c_void) -> c_int;
    pub fn strchr(text: *const c_char, byte: c_int) -> *const c_char;
    pub fn strcmp(a: *const c_char, b: *const c_char) -> c_int;
    pub fn strdup(text: *const c_char) -> *mut c_char;
    pub fn syscall(number: c_long, ...) -> c_long;
    pub fn unsetenv(name: *const c_char) -> c_int;
    pub fn usleep(microseconds: u32) -> c_int;
    pub fn waitpid(pid: c_int, status: *mut c_int, options: c_int) -> c_int;
    pub fn write(fd: c_int, bytes: *const c_void, count: usize) -> isize;
}

// Before glibc 2.34, `shm_open` is in librt.
#[link(name = "dl")]
#[link(name = "rt")]
unsafe extern "C" {
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
}

/// The definition of `name` that ours hides.
pub fn hidden(name: &CStr, cache: &AtomicPtr<c_void>) -> *mut c_void {
    if cache.load(Relaxed).is_null() {
        // SAFETY: `name` ends in NUL.
        cache.store(unsafe { dlsym(RTLD_NEXT, name.as_ptr()) }, Relaxed);
    }
    cache.load(Relaxed)
}

/// libc's own `$name`, as a function of the given type. Unsafe because the type is taken on trust.
macro_rules! real {
    ($name:ident: fn($($argument:ty),*) -> $result:ty) => {{
        static CACHE: core::sync::atomic::AtomicPtr<core::ffi::c_void> =
            core::sync::atomic::AtomicPtr::new(core::ptr::null_mut());
        let name = core::ffi::CStr::from_bytes_with_nul_unchecked(concat!(stringify!($name), "\0").as_bytes());
        core::mem::transmute::<*mut core::ffi::c_void, unsafe extern "C" fn($($argument),*) -> $result>(
            $crate::sys::hidden(name, &CACHE),
        )
    }};
}
pub(crate) use real;
