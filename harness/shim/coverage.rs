//! One-shot breakpoints. `src/coverage/image.rs` describes the shared file: a copy of the tool's code
//! with `int3` at the start of each function, which we map over the real code. A function that is
//! reached gets its first byte back in every process at once, so it costs one signal in a campaign.

use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::crash::SIGTRAP;
use crate::sys::{self, real};

const MAX_SEGMENTS: usize = 2048;
const MAX_PROBES: usize = 4096;
const REACHED: u64 = 1 << 8;
/// Where the instruction pointer is in x86-64's `ucontext_t`, in words.
const INSTRUCTION_POINTER: usize = 21;

type SignalSet = [u64; 16];

#[repr(C)]
struct Header {
    segment_count: usize,
    breakpoint_count: usize,
    probes: [AtomicU64; MAX_PROBES],
}

#[repr(C)]
struct Segment {
    path: usize,
    address: usize,
    size: usize,
    offset: usize,
}

static mut IMAGE: *mut Header = null_mut();
static mut IMAGE_PATH: *const c_char = core::ptr::null();
/// Where the second half of the image starts.
static mut MIRROR: usize = 0;
static mut PROBE: usize = 0;
/// Where each segment is in this process, or 0.
static mut STARTS: [usize; MAX_SEGMENTS] = [0; MAX_SEGMENTS];

unsafe extern "C" {
    fn realpath(path: *const c_char, resolved: *mut c_char) -> *const c_char;
    fn strtoul(text: *const c_char, end: *mut *const c_char, base: c_int) -> usize;
}

const O_RDWR: c_int = 2;
const MAP_SHARED: c_int = 1;
const MAP_FIXED: c_int = 0x10;

/// Does nothing unless `MLIR_REDUCE_COVERAGE` holds a probe's number and then the image's path.
/// To be called before `main`, once the handler for SIGTRAP is there.
pub unsafe fn arm() {
    // SAFETY: one thread runs. `unsetenv` does not free the inherited string.
    unsafe {
        let mut path = sys::getenv(c"MLIR_REDUCE_COVERAGE".as_ptr());
        if path.is_null() {
            return;
        }
        sys::unsetenv(c"MLIR_REDUCE_COVERAGE".as_ptr());
        PROBE = strtoul(path, &mut path, 10) % MAX_PROBES;
        let file = real!(open: fn(*const c_char, c_int, c_int) -> c_int)(path, O_RDWR, 0);
        let size = sys::lseek(file, 0, sys::SEEK_END) as usize;
        let image = sys::mmap(0, size, sys::READ_WRITE, MAP_SHARED, file, 0);
        // A system that forbids running shared memory must say so while the real code is still there.
        if image != -1 && sys::mmap(0, 1, sys::READ_EXECUTE, MAP_SHARED, file, 0) != -1 {
            (IMAGE, IMAGE_PATH, MIRROR) = (image as *mut Header, path, size / 2);
            sys::dl_iterate_phdr(replace_code, file as usize as *mut c_void);
        }
        sys::close(file);
    }
}

/// Arms the plugins and the libraries of a Python host, which were loaded after [`arm`]. To be called before the fork.
pub unsafe fn arm_plugins() {
    // SAFETY: one thread runs, and the path is the one that `arm` opened.
    unsafe {
        if !IMAGE.is_null() {
            let file = real!(open: fn(*const c_char, c_int, c_int) -> c_int)(IMAGE_PATH, O_RDWR, 0);
            sys::dl_iterate_phdr(replace_code, file as usize as *mut c_void);
            sys::close(file);
        }
    }
}

unsafe fn segments() -> &'static [Segment] {
    // SAFETY: the segments follow the header, and nobody changes them.
    unsafe { core::slice::from_raw_parts(IMAGE.add(1).cast(), (*IMAGE).segment_count.min(MAX_SEGMENTS)) }
}

unsafe extern "C" fn replace_code(object: *const sys::LoadedObject, _: usize, file: *mut c_void) -> c_int {
    // SAFETY: each segment is replaced by a copy of itself, which differs only by breakpoints.
    unsafe {
        let name = if *(*object).path == 0 { c"/proc/self/exe".as_ptr() } else { (*object).path };
        let mut path = [0; 4096];
        if realpath(name, path.as_mut_ptr()).is_null() {
            return 0;
        }
        for (index, segment) in segments().iter().enumerate().filter(|&(index, _)| STARTS[index] == 0) {
            if CStr::from_ptr(IMAGE.cast::<c_char>().add(segment.path)) == CStr::from_ptr(path.as_ptr()) {
                let start = (*object).bias + segment.address;
                STARTS[index] = start;
                sys::mmap(
                    start,
                    segment.size,
                    sys::READ_EXECUTE,
                    MAP_SHARED | MAP_FIXED,
                    file as c_int,
                    segment.offset,
                );
            }
        }
        0
    }
}

/// If the SIGTRAP is one of ours, counts it and sets the thread up to run the real instruction.
pub unsafe fn step_back(context: *mut c_void) -> bool {
    // SAFETY: `context` is the kernel's, and the offsets come from the image's own table.
    unsafe {
        if IMAGE.is_null() {
            return false;
        }
        let next = context.cast::<usize>().add(INSTRUCTION_POINTER);
        let offset = segments().iter().enumerate().find_map(|(index, segment)| {
            let into = (*next).wrapping_sub(STARTS[index] + 1);
            (STARTS[index] != 0 && into < segment.size).then(|| segment.offset + into)
        });
        let Some(offset) = offset else { return false };
        let (code, probe) = (IMAGE.cast::<u8>().add(offset), &(*IMAGE).probes[PROBE]);
        let in_block = code.add(MIRROR).read_volatile();
        if in_block != 0 {
            if code.read_volatile() != in_block {
                probe.fetch_add(1 << 32, Relaxed);
            }
            code.write_volatile(in_block);
        } else {
            let breakpoints: &[AtomicU64] =
                core::slice::from_raw_parts(segments().as_ptr_range().end.cast(), (*IMAGE).breakpoint_count);
            let found = breakpoints.binary_search_by_key(&(offset as u64), |word| word.load(Relaxed) >> 16);
            let Ok(index) = found else { return false };
            let word = breakpoints[index].fetch_or(REACHED, Relaxed);
            if word & REACHED == 0 {
                probe.fetch_add(1, Relaxed);
            }
            code.write_volatile(word as u8);
        }
        *next -= 1;
        true
    }
}

/// The kernel kills a thread that meets a breakpoint while it blocks SIGTRAP, and LLVM blocks every signal to close a file.
macro_rules! hook_mask {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(how: c_int, signals: *const SignalSet, old: *mut SignalSet) -> c_int {
            // SAFETY: `signals` is null or a set, by the caller's contract with libc.
            unsafe {
                let mut allowed = signals.as_ref().copied().filter(|_| !IMAGE.is_null());
                allowed.iter_mut().for_each(|set| set[0] &= !(1 << (SIGTRAP - 1)));
                let signals = allowed.as_ref().map_or(signals, core::ptr::from_ref);
                real!($name: fn(c_int, *const SignalSet, *mut SignalSet) -> c_int)(how, signals, old)
            }
        }
    )*};
}
hook_mask!(sigprocmask, pthread_sigmask);
