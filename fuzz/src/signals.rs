//! Signals in a process that libFuzzer and we share.

use std::ffi::c_int;
use std::ptr::null_mut;

/// `handler` is `SIG_DFL`, or a function that suits `flags`.
pub unsafe fn set_action(signal: c_int, handler: libc::sighandler_t, flags: c_int) {
    // SAFETY: zeroes are a valid `sigaction`, and the caller vouches for the handler.
    unsafe {
        let action = libc::sigaction { sa_sigaction: handler, sa_flags: flags, ..std::mem::zeroed() };
        libc::sigaction(signal, &action, null_mut());
    }
}

/// libFuzzer's handler saves the input, which it cannot do on a stack that is full. It keeps the
/// `SA_ONSTACK` of the action that it replaces.
pub fn survive_stack_overflow() {
    let stack = Vec::leak(vec![0u8; 1 << 20]);
    let stack = libc::stack_t { ss_sp: stack.as_mut_ptr().cast(), ss_flags: 0, ss_size: stack.len() };
    // SAFETY: the stack is never freed, and the default action needs no handler.
    unsafe {
        libc::sigaltstack(&stack, null_mut());
        set_action(libc::SIGSEGV, libc::SIG_DFL, libc::SA_ONSTACK);
    }
}
