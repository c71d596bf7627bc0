//! Turns folding off, which no flag of MLIR does. Drivers and builders fold through one function, and we make
//! it say that nothing folds. Constants are read through another, and go on working.

use core::ffi::{CStr, c_int, c_void};
use core::ptr::null_mut;

use crate::sys;

/// `mlir::Operation::fold(SmallVectorImpl<OpFoldResult> &)`
const FOLD: &CStr = c"_ZN4mlir9Operation4foldERN4llvm15SmallVectorImplINS_12OpFoldResultEEE";
/// `endbr64; xor eax, eax; ret`
#[cfg(target_arch = "x86_64")]
const RETURN_FAILURE: &[u8] = &[0xf3, 0x0f, 0x1e, 0xfa, 0x31, 0xc0, 0xc3];
/// `bti c; mov w0, #0; ret`
#[cfg(target_arch = "aarch64")]
const RETURN_FAILURE: &[u8] = &[0x5f, 0x24, 0x03, 0xd5, 0x00, 0x00, 0x80, 0x52, 0xc0, 0x03, 0x5f, 0xd6];

const SYMBOL_TABLES: [u32; 2] = [2, 11];
const SECTIONS_AT: usize = 0x28;
const SECTION_COUNT_AT: usize = 0x3c;

#[repr(C)]
struct Section {
    name: u32,
    kind: u32,
    flags_and_address: [usize; 2],
    offset: usize,
    size: usize,
    names: u32,
    rest: [u32; 5],
}

#[repr(C)]
struct Symbol {
    name: u32,
    kind: u32,
    address: usize,
    size: usize,
}

/// Whether `MLIR_REDUCE_NO_FOLDS` asks for it. A stripped tool stays as it is, so whoever asks tries whether it worked.
pub unsafe fn turn_off_if_asked() -> bool {
    // SAFETY: no code of the tool runs yet.
    unsafe {
        let is_asked = !sys::getenv(c"MLIR_REDUCE_NO_FOLDS".as_ptr()).is_null();
        if is_asked {
            sys::dl_iterate_phdr(patch, null_mut());
        }
        is_asked
    }
}

unsafe extern "C" fn patch(object: *const sys::LoadedObject, _: usize, _: *mut c_void) -> c_int {
    // SAFETY: the loader describes the object, and has accepted its file as ELF. No thread runs the code yet,
    // and the function is long enough to hold ours.
    unsafe {
        let path = if *(*object).path == 0 { c"/proc/self/exe".as_ptr() } else { (*object).path };
        let open = sys::real!(open: fn(*const core::ffi::c_char, c_int, c_int) -> c_int);
        let file = open(path, sys::O_CLOEXEC, 0);
        let size = sys::lseek(file, 0, sys::SEEK_END) as usize;
        let image = sys::mmap(0, size, sys::READ, sys::MAP_PRIVATE, file, 0);
        sys::close(file);
        if image == -1 {
            return 0;
        }
        if let Some(address) = find(image as *const u8, size) {
            let code = (*object).bias + address;
            let page = code & !(sys::getpagesize() as usize - 1);
            let length = code + RETURN_FAILURE.len() - page;
            if sys::mprotect(page, length, sys::READ_WRITE) == 0 {
                (code as *mut u8).copy_from(RETURN_FAILURE.as_ptr(), RETURN_FAILURE.len());
                sys::mprotect(page, length, sys::READ_EXECUTE);
            }
        }
        sys::munmap(image, size);
        0
    }
}

/// The address of [`FOLD`] in an ELF file of `size` bytes, whether or not it is exported.
unsafe fn find(image: *const u8, size: usize) -> Option<usize> {
    // SAFETY: the table of sections is seen to lie in the file, and a linker has written the rest.
    unsafe {
        let start = image.add(SECTIONS_AT).cast::<usize>().read();
        let count = usize::from(image.add(SECTION_COUNT_AT).cast::<u16>().read());
        if start + count * size_of::<Section>() > size {
            return None;
        }
        let sections = core::slice::from_raw_parts(image.add(start).cast::<Section>(), count);
        sections.iter().filter(|section| SYMBOL_TABLES.contains(&section.kind)).find_map(|table| {
            let names = image.add(sections.get(table.names as usize)?.offset);
            let symbols = image.add(table.offset).cast::<Symbol>();
            let symbols = core::slice::from_raw_parts(symbols, table.size / size_of::<Symbol>());
            let is_fold =
                |symbol: &&Symbol| sys::strcmp(names.add(symbol.name as usize).cast(), FOLD.as_ptr()) == 0;
            symbols
                .iter()
                .filter(|symbol| symbol.size >= RETURN_FAILURE.len())
                .find(is_fold)
                .map(|fold| fold.address)
        })
    }
}
