//! What the file of a program or a library tells about it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use memmap2::Mmap;
use object::{Object, ObjectSymbol};

pub fn first_bytes(program: &Path) -> [u8; 64] {
    let mut start = [0; 64];
    // A program that cannot be read may still run, and counts as a binary.
    let _ = File::open(program).and_then(|mut file| file.read(&mut start));
    start
}

/// Whether `program` is text rather than a binary.
pub fn is_script(program: &Path) -> bool {
    // ELF starts with a control character, and Mach-O with a byte that is not ASCII.
    matches!(first_bytes(program)[0], b'\t'..=b'~' | 0xef)
}

#[allow(unsafe_code)]
pub fn map(binary: &Path) -> Option<Mmap> {
    // SAFETY: the file is a program that is being run; changing it in place would break that too.
    unsafe { Mmap::map(&File::open(binary).ok()?).ok() }
}

/// Whether `program` was built with a sanitizer that has to be the first library loaded.
pub fn is_sanitized(program: &Path) -> bool {
    let mapped = map(program);
    let Some(file) = mapped.as_deref().and_then(|bytes| object::File::parse(bytes).ok()) else {
        return false;
    };
    file.dynamic_symbols()
        .any(|symbol| matches!(symbol.name_bytes(), Ok(b"__asan_init" | b"__tsan_init" | b"__msan_init")))
}
