//! The coverage of the stock libMLIR, which is not instrumented. Each of its functions starts with a
//! breakpoint; the first call sets a counter that libFuzzer reads, and takes the breakpoint out. An
//! input that is the first to reach a function is thus kept, and later calls cost nothing.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub use breakpoints::arm;

/// Elsewhere libFuzzer sees only our own code.
#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
pub fn arm() {}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod breakpoints {
    use std::ffi::{CStr, c_int, c_void};
    use std::slice;
    use std::sync::OnceLock;
    use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

    const INT3: u8 = 0xcc;
    const PAGE: usize = 4096;

    /// More than libMLIR has functions. libFuzzer clears them before each input.
    #[used]
    #[unsafe(link_section = "__libfuzzer_extra_counters")]
    static COUNTERS: [AtomicU8; 300_032] = [const { AtomicU8::new(0) }; 300_032];

    /// Each function's address and its first byte, ascending.
    static BREAKPOINTS: OnceLock<Vec<(usize, u8)>> = OnceLock::new();

    pub fn arm() {
        let mut found = Vec::new();
        // SAFETY: the callback gets the vector that it expects. It lists only bytes that it has made
        // writable, and the handler is in place before the first of them is changed.
        unsafe {
            libc::dl_iterate_phdr(Some(find_functions), (&raw mut found).cast());
            crate::signals::set_action(
                libc::SIGTRAP,
                on_trap as *const () as usize,
                libc::SA_SIGINFO | libc::SA_ONSTACK,
            );
            for &(address, _) in BREAKPOINTS.get_or_init(|| found) {
                (address as *mut u8).write_volatile(INT3);
            }
        }
        assert!(
            BREAKPOINTS.get().is_some_and(|all| !all.is_empty()),
            "libMLIR's code cannot be given breakpoints"
        );
    }

    unsafe extern "C" fn find_functions(
        object: *mut libc::dl_phdr_info,
        _: usize,
        found: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader describes an object that is mapped, and `arm` passes the vector.
        unsafe {
            let (object, found) = (&*object, &mut *found.cast::<Vec<(usize, u8)>>());
            if !CStr::from_ptr(object.dlpi_name).to_string_lossy().contains("/libMLIR.so") {
                return 0;
            }
            let headers = slice::from_raw_parts(object.dlpi_phdr, object.dlpi_phnum.into());
            let range = |header: &libc::Elf64_Phdr| {
                let start = (object.dlpi_addr + header.p_vaddr) as usize;
                start..start + header.p_memsz as usize
            };
            let table = headers.iter().find(|header| header.p_type == libc::PT_GNU_EH_FRAME).map(range);
            let code = headers
                .iter()
                .find(|header| header.p_type == libc::PT_LOAD && header.p_flags & libc::PF_X != 0);
            let (Some(table), Some(code)) = (table, code.map(range)) else { return 0 };
            let first_page = code.start / PAGE * PAGE;
            let everything = libc::PROT_READ | libc::PROT_WRITE | libc::PROT_EXEC;
            if libc::mprotect(first_page as *mut c_void, code.end - first_page, everything) == 0 {
                let bytes = slice::from_raw_parts(table.start as *const u8, table.len());
                let starts = harness::function_starts(bytes, table.start as u64).into_iter().flatten();
                let starts = starts.map(|start| start as usize).filter(|start| code.contains(start));
                found.extend(
                    starts.map(|start| (start, *(start as *const u8))).filter(|&(_, byte)| byte != INT3),
                );
            }
            1
        }
    }

    unsafe extern "C" fn on_trap(_: c_int, _: *mut libc::siginfo_t, context: *mut libc::ucontext_t) {
        // SAFETY: `context` is the kernel's, and an address in the table is writable code.
        unsafe {
            let next = &mut (*context).uc_mcontext.gregs[libc::REG_RIP as usize];
            let all = BREAKPOINTS.get().map_or(&[][..], Vec::as_slice);
            // A trap that is not ours is a crash.
            let Ok(index) = all.binary_search_by_key(&(*next as usize - 1), |&(address, _)| address) else {
                libc::abort()
            };
            *next -= 1;
            (*next as *mut u8).write_volatile(all[index].1);
            COUNTERS[index % COUNTERS.len()].store(1, Relaxed);
        }
    }
}
