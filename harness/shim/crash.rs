//! Makes a crash cheap. Most of a crashing run goes into naming its frames, so we write raw
//! addresses and exit, and the harness names each address once (`src/verdict/symbols.rs`).
//!
//! The tool's own handler still runs up to the point where it asks for a backtrace, so whatever
//! else it prints is there for the user's test, and a tool that recovers from crashes still does.

use core::ffi::{c_int, c_void};
use core::ptr::null_mut;
use core::sync::atomic::{AtomicI32, AtomicUsize, Ordering::SeqCst};

use crate::sys::{self, SigAction, real};

/// SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE and SIGSEGV.
const CRASH_SIGNALS: [c_int; 6] = [4, 5, 6, 7, 8, 11];
pub const SIGTRAP: c_int = 5;
const MAX_FRAMES: usize = 256;
const SIGNAL_STACK_SIZE: usize = 120 << 10;
const DEFAULT_ACTION: SigAction = SigAction { handler: 0, mask: [0; 16], flags: 0, restorer: 0 };

type Start = unsafe extern "C" fn(*mut c_void) -> *mut c_void;

/// What the tool believes is installed, by signal number. `None` until we take over.
static mut TOOL_ACTIONS: [Option<SigAction>; 12] = [None; 12];
static mut FRAMES: [usize; MAX_FRAMES] = [0; MAX_FRAMES];
static CRASHED_THREAD: AtomicUsize = AtomicUsize::new(0);
static SIGNAL: AtomicI32 = AtomicI32::new(0);

/// To be called before `main`.
pub unsafe fn install() {
    let action = SigAction {
        handler: on_crash as *const () as usize,
        flags: sys::SA_SIGINFO | sys::SA_ONSTACK | sys::SA_NODEFER,
        ..DEFAULT_ACTION
    };
    // SAFETY: one thread runs, and every pointer is to a local.
    unsafe {
        // The first backtrace loads the unwinder, which a handler must not have to do.
        real!(backtrace: fn(*mut usize, c_int) -> c_int)(&mut 0, 1);
        add_signal_stack();
        for signal in CRASH_SIGNALS {
            let mut old = DEFAULT_ACTION;
            real!(sigaction: fn(c_int, *const SigAction, *mut SigAction) -> c_int)(signal, &action, &mut old);
            TOOL_ACTIONS[signal as usize] = Some(old);
        }
    }
}

/// Without one, a thread that overflows its stack dies with no trace.
unsafe fn add_signal_stack() {
    // SAFETY: the memory is never freed.
    unsafe {
        let stack =
            sys::SignalStack { base: sys::malloc(SIGNAL_STACK_SIZE), flags: 0, size: SIGNAL_STACK_SIZE };
        sys::sigaltstack(&stack, null_mut());
    }
}

unsafe extern "C" fn on_crash(signal: c_int, info: *mut c_void, context: *mut c_void) {
    // SAFETY: one crashed thread at a time gets past `await_turn`, and so owns `FRAMES`.
    unsafe {
        if signal == SIGTRAP && crate::coverage::step_back(context) {
            return;
        }
        let thread = sys::pthread_self();
        // Unwinding a damaged stack can itself crash. The frames so far are in the buffer.
        if CRASHED_THREAD.load(SeqCst) == thread {
            report();
        }
        await_turn(thread);
        SIGNAL.store(signal, SeqCst);
        FRAMES = [0; MAX_FRAMES];
        #[cfg(target_arch = "x86_64")]
        undo_wild_call(info.cast(), context.cast());
        real!(backtrace: fn(*mut usize, c_int) -> c_int)((&raw mut FRAMES).cast(), MAX_FRAMES as c_int);
        if let Some(action) = TOOL_ACTIONS[signal as usize].filter(|action| action.handler > 1) {
            core::mem::transmute::<usize, unsafe extern "C" fn(c_int, *mut c_void, *mut c_void)>(
                action.handler,
            )(signal, info, context);
        }
        report()
    }
}

/// Waits until the crash of another thread has ended the process, or the tool has recovered from it.
/// A handler that takes seconds has been left in a way that we do not see.
fn await_turn(thread: usize) {
    const MILLISECONDS: usize = 3000;
    for _ in 0..MILLISECONDS {
        if CRASHED_THREAD.compare_exchange(0, thread, SeqCst, SeqCst).is_ok() {
            return;
        }
        // SAFETY: it only sleeps.
        unsafe { sys::usleep(1000) };
    }
    CRASHED_THREAD.store(thread, SeqCst);
}

/// A tool recovers from a crash by jumping out of its handler, as `llvm::CrashRecoveryContext` does.
macro_rules! hook_jump {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(target: *mut c_void, value: c_int) -> ! {
            // SAFETY: the arguments are passed on as they came, and this frame has nothing to drop.
            unsafe {
                // Another tool's plain run, which has no shim, would lack this trace.
                if CRASHED_THREAD.load(SeqCst) == sys::pthread_self() && crate::hooks::IS_PYTHON.load(SeqCst) {
                    write_frames();
                }
                let _ = CRASHED_THREAD.compare_exchange(sys::pthread_self(), 0, SeqCst, SeqCst);
                real!($name: fn(*mut c_void, c_int) -> !)(target, value)
            }
        }
    )*};
}
hook_jump!(longjmp, _longjmp, siglongjmp, __longjmp_chk);

/// A call through a bad pointer dies where there is no code to unwind from. The return address is
/// still on top of the stack, so the trace can start at the caller.
#[cfg(target_arch = "x86_64")]
unsafe fn undo_wild_call(info: *const usize, context: *mut usize) {
    // The indices of `si_addr`, and of RSP and RIP in `ucontext_t`, counted in words.
    const FAULT_ADDRESS: usize = 2;
    const STACK_POINTER: usize = 20;
    const PROGRAM_COUNTER: usize = 21;
    // SAFETY: the kernel passed both structures, and the stack is the one that the call just used.
    unsafe {
        if SIGNAL.load(SeqCst) == 11 && *info.add(FAULT_ADDRESS) == *context.add(PROGRAM_COUNTER) {
            *context.add(PROGRAM_COUNTER) = *(*context.add(STACK_POINTER) as *const usize);
            *context.add(STACK_POINTER) += 8;
        }
    }
}

/// Writes the frames, and exits as a shell would report the signal.
unsafe fn report() -> ! {
    // SAFETY: called only on the thread that owns `FRAMES`.
    unsafe {
        write_frames();
        crate::server::exit(128 + SIGNAL.load(SeqCst))
    }
}

/// Writes `\x01ADDRESS OFFSET PATH` for each frame.
unsafe fn write_frames() {
    unsafe extern "C" fn print_if_inside(
        object: *const sys::LoadedObject,
        _: usize,
        address: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader describes a loaded object.
        unsafe {
            let object = &*object;
            let offset = (address as usize).wrapping_sub(object.bias);
            let segments = core::slice::from_raw_parts(object.segments, object.segment_count.into());
            let is_inside =
                segments.iter().any(|s| s.kind == sys::PT_LOAD && offset.wrapping_sub(s.address) < s.size);
            if is_inside {
                sys::dprintf(2, c"\x01%lx %lx %s\n".as_ptr(), address, offset, object.path);
            }
            is_inside.into()
        }
    }
    // SAFETY: called only on the thread that owns `FRAMES`.
    unsafe {
        sys::write(2, c"\x02\n".as_ptr().cast(), 2);
        for address in FRAMES.into_iter().take_while(|&address| address != 0) {
            sys::dl_iterate_phdr(print_if_inside, address as *mut c_void);
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn backtrace(frames: *mut usize, size: c_int) -> c_int {
    // SAFETY: the arguments are passed on as they came.
    unsafe {
        if CRASHED_THREAD.load(SeqCst) == sys::pthread_self() {
            report();
        }
        real!(backtrace: fn(*mut usize, c_int) -> c_int)(frames, size)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn sigaction(signal: c_int, new: *const SigAction, old: *mut SigAction) -> c_int {
    // SAFETY: the pointers are null or valid, by the caller's contract with libc.
    unsafe {
        let current = if CRASH_SIGNALS.contains(&signal) { TOOL_ACTIONS[signal as usize] } else { None };
        let Some(current) = current else {
            return real!(sigaction: fn(c_int, *const SigAction, *mut SigAction) -> c_int)(signal, new, old);
        };
        if !new.is_null() {
            TOOL_ACTIONS[signal as usize] = Some(*new);
        }
        if !old.is_null() {
            *old = current;
        }
        0
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn pthread_create(
    thread: *mut usize,
    attributes: *const c_void,
    start: Start,
    data: *mut c_void,
) -> c_int {
    unsafe extern "C" fn with_signal_stack(work: *mut c_void) -> *mut c_void {
        // SAFETY: `work` is the pair written below.
        unsafe {
            let (start, data) = work.cast::<(Start, *mut c_void)>().read();
            add_signal_stack();
            start(data)
        }
    }
    // SAFETY: the pair outlives the thread because it is never freed.
    unsafe {
        let work = sys::malloc(size_of::<(Start, *mut c_void)>());
        work.cast::<(Start, *mut c_void)>().write((start, data));
        let create = real!(pthread_create: fn(*mut usize, *const c_void, Start, *mut c_void) -> c_int);
        create(thread, attributes, with_signal_stack, work)
    }
}
