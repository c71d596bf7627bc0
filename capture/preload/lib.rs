//! Preloaded into every process of a captured program. Where one starts what may be an MLIR tool, it
//! starts `PROXY capture-tool RECORDS PATH ARGUMENTS…` instead, and `src/proxy.rs` goes on from there.
//!
//! These calls come between `vfork` and `exec`, so they allocate nothing and take no lock.

#![no_std]

use core::ffi::{CStr, c_char, c_int, c_void};
use core::ptr::null;

type Strings = *const *const c_char;
type Exec = unsafe extern "C" fn(*const c_char, Strings, Strings) -> c_int;
type Spawn =
    unsafe extern "C" fn(*mut c_int, *const c_char, *const c_void, *const c_void, Strings, Strings) -> c_int;

const COMMAND: &CStr = c"capture-tool";
const NAME_PARTS: [&[u8]; 6] = [b"-opt", b"-translate", b"-compile", b"-runner", b"firtool", b"flang"];
const ARGUMENT_PARTS: [&[u8]; 3] = [b".mlir", b"-mlir-", b"-pass-pipeline"];
const MAX_ARGUMENTS: usize = 2048;
const MAX_PATH: usize = 4096;

#[link(name = "c")]
unsafe extern "C" {
    static environ: Strings;
    fn _exit(status: c_int) -> !;
    fn access(path: *const c_char, mode: c_int) -> c_int;
    fn getenv(name: *const c_char) -> *const c_char;
    fn snprintf(buffer: *mut c_char, size: usize, format: *const c_char, ...) -> c_int;
    fn strdup(text: *const c_char) -> *const c_char;
}

#[link(name = "dl")]
unsafe extern "C" {
    fn dlsym(handle: *mut c_void, name: *const c_char) -> *mut c_void;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: ends the process.
    unsafe { _exit(125) }
}

/// Both are null in the proxy itself, whose own calls go through.
static mut PROXY: *const c_char = null();
static mut RECORDS: *const c_char = null();
/// libc's `execve`, `execvpe`, `posix_spawn` and `posix_spawnp`.
static mut REAL: [*mut c_void; 4] = [core::ptr::null_mut(); 4];

#[used]
#[unsafe(link_section = ".init_array")]
static START: unsafe extern "C" fn(c_int, Strings) = start;

unsafe extern "C" fn start(count: c_int, arguments: Strings) {
    // SAFETY: glibc calls this before `main`, with its arguments. The copies are never freed.
    unsafe {
        real(0);
        let (proxy, records) =
            (getenv(c"MLIR_REDUCE_PROXY".as_ptr()), getenv(c"MLIR_REDUCE_RECORDS".as_ptr()));
        let is_proxy = count > 1 && CStr::from_ptr(*arguments.add(1)) == COMMAND;
        if !is_proxy && !proxy.is_null() && !records.is_null() {
            (PROXY, RECORDS) = (strdup(proxy), strdup(records));
        }
    }
}

/// The constructor of another library may start a program before ours has run.
unsafe fn real(index: usize) -> *mut c_void {
    const RTLD_NEXT: *mut c_void = -1isize as *mut c_void;
    // SAFETY: the first call comes before `main`, and so before any other thread.
    unsafe {
        if REAL[0].is_null() {
            let names = [c"execve", c"execvpe", c"posix_spawn", c"posix_spawnp"];
            REAL = names.map(|name| dlsym(RTLD_NEXT, name.as_ptr()));
        }
        REAL[index]
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Lookup {
    AsGiven,
    OnPath,
}

/// Calls `start` with the proxy and its arguments if the program may be an MLIR tool, or else with these.
unsafe fn divert(
    program: *const c_char,
    lookup: Lookup,
    arguments: Strings,
    start: impl FnOnce(*const c_char, Strings) -> c_int,
) -> c_int {
    // SAFETY: the caller passed a C string and a null-ended list of them, by its contract with libc.
    unsafe {
        if PROXY.is_null() || program.is_null() || arguments.is_null() {
            return start(program, arguments);
        }
        let count = (0..).take_while(|&at| !(*arguments.add(at)).is_null()).count();
        let arguments = core::slice::from_raw_parts(arguments, count);
        if count == 0 || count + 5 > MAX_ARGUMENTS || !may_be_tool(CStr::from_ptr(program), arguments) {
            return start(program, arguments.as_ptr());
        }
        let mut path = [0; MAX_PATH];
        // Callers try each folder of PATH in turn, and have to see the failure.
        if !locate(CStr::from_ptr(program), lookup, &mut path) {
            return start(program, arguments.as_ptr());
        }
        let mut diverted = [null(); MAX_ARGUMENTS];
        let words =
            [PROXY, COMMAND.as_ptr(), RECORDS, path.as_ptr()].into_iter().chain(arguments.iter().copied());
        diverted.iter_mut().zip(words).for_each(|(slot, word)| *slot = word);
        start(PROXY, diverted.as_ptr())
    }
}

/// A quick guess that errs towards yes.
unsafe fn may_be_tool(program: &CStr, arguments: &[*const c_char]) -> bool {
    let holds = |text: &[u8], parts: &[&[u8]]| {
        (0..text.len()).any(|at| parts.iter().any(|part| text[at..].starts_with(part)))
    };
    let name = program.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
    // SAFETY: each argument is a C string.
    let mut words = arguments.iter().map(|&word| unsafe { CStr::from_ptr(word) }.to_bytes());
    holds(name, &NAME_PARTS) || words.any(|word| holds(word, &ARGUMENT_PARTS))
}

/// Writes where `program` is into `path`, and says whether it can be run.
unsafe fn locate(program: &CStr, lookup: Lookup, path: &mut [c_char; MAX_PATH]) -> bool {
    const X_OK: c_int = 1;
    // SAFETY: `snprintf` is given the buffer's size, and the length of the one text that has no NUL.
    unsafe {
        let mut is_in = |folder: &[u8]| {
            let slash = if folder.is_empty() { c"" } else { c"/" };
            let (length, folder) = (folder.len() as c_int, folder.as_ptr());
            snprintf(
                path.as_mut_ptr(),
                MAX_PATH,
                c"%.*s%s%s".as_ptr(),
                length,
                folder,
                slash.as_ptr(),
                program.as_ptr(),
            );
            access(path.as_ptr(), X_OK) == 0
        };
        if lookup == Lookup::AsGiven || program.to_bytes().contains(&b'/') {
            return is_in(c"".to_bytes());
        }
        let folders = getenv(c"PATH".as_ptr());
        !folders.is_null() && CStr::from_ptr(folders).to_bytes().split(|&byte| byte == b':').any(is_in)
    }
}

macro_rules! hook {
    ($exec:ident, $exec_with_ours:ident, $spawn:ident, $lookup:expr) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $exec(program: *const c_char, arguments: Strings, variables: Strings) -> c_int {
            // SAFETY: this is libc's function of the same name, and the arguments keep their meaning.
            unsafe {
                let exec = core::mem::transmute::<*mut c_void, Exec>(real($lookup as usize));
                divert(program, $lookup, arguments, |program, arguments| exec(program, arguments, variables))
            }
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $exec_with_ours(program: *const c_char, arguments: Strings) -> c_int {
            // SAFETY: this is how libc defines it.
            unsafe { $exec(program, arguments, environ) }
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $spawn(
            pid: *mut c_int,
            program: *const c_char,
            actions: *const c_void,
            attributes: *const c_void,
            arguments: Strings,
            variables: Strings,
        ) -> c_int {
            // SAFETY: this is libc's function of the same name, and the arguments keep their meaning.
            unsafe {
                let spawn = core::mem::transmute::<*mut c_void, Spawn>(real(2 + $lookup as usize));
                divert(program, $lookup, arguments, |program, arguments| {
                    spawn(pid, program, actions, attributes, arguments, variables)
                })
            }
        }
    };
}
hook!(execve, execv, posix_spawn, Lookup::AsGiven);
hook!(execvpe, execvp, posix_spawnp, Lookup::OnPath);
