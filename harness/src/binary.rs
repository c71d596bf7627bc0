//! What the file of a program or a library tells about it.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use memmap2::Mmap;
use object::read::elf::{Dyn, ElfFile64};
use object::{Endianness, Object, ObjectSection, ObjectSymbol};

pub fn first_bytes(program: &Path) -> [u8; 64] {
    let mut start = [0; 64];
    // A program that cannot be read may still run, and counts as a binary.
    let _ = File::open(program).and_then(|mut file| file.read(&mut start));
    start
}

/// The words of the `#!` line of `script`, if it has one.
pub fn shebang(script: &Path) -> Option<Vec<String>> {
    // The kernel reads no further.
    const MAX_LINE: u64 = 256;
    let mut start = Vec::new();
    File::open(script).ok()?.take(MAX_LINE).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy(&start);
    let line = start.strip_prefix("#!")?.lines().next()?;
    Some(line.split_whitespace().map(String::from).collect()).filter(|words: &Vec<_>| !words.is_empty())
}

/// What runs `script`, with its arguments. Users' test scripts often lack a `#!` line.
pub fn interpreter_of(script: &Path) -> (String, Vec<String>) {
    let mut words = shebang(script).unwrap_or_default().into_iter();
    (words.next().unwrap_or("bash".into()), words.collect())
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

/// Those of `names` that are string constants of `binary`, as the name of a variable that it reads is.
pub fn constants_among(binary: &Path, names: impl Iterator<Item = String>) -> Vec<String> {
    let mapped = map(binary);
    let file = mapped.as_deref().and_then(|bytes| object::File::parse(bytes).ok());
    let constants = file.and_then(|file| file.section_by_name(".rodata")?.data().ok()).unwrap_or_default();
    let is_whole = |at: usize| at == 0 || !constants[at - 1].is_ascii_graphic();
    names.filter(|name| memchr::memmem::find_iter(constants, &format!("{name}\0")).any(is_whole)).collect()
}

/// What a program or a library asks of the loader.
#[derive(Default)]
pub struct Linking {
    /// The names of its libraries, such as `libMLIR.so.22.1`.
    pub libraries: Vec<String>,
    /// Where it has the loader look for them.
    pub folders: Vec<PathBuf>,
}

impl Linking {
    /// Empty for anything but an ELF file that loads libraries.
    pub fn of(binary: &Path) -> Self {
        map(binary).and_then(|bytes| Self::read(binary, &bytes)).unwrap_or_default()
    }

    fn read(binary: &Path, bytes: &[u8]) -> Option<Self> {
        use object::elf::{DT_NEEDED, DT_RPATH, DT_RUNPATH};
        let file = ElfFile64::<Endianness>::parse(bytes).ok()?;
        let (endian, sections) = (file.endian(), file.elf_section_table());
        let (entries, strings) = sections.dynamic(endian, bytes).ok()??;
        let strings = sections.strings(endian, bytes, strings).ok()?;
        let origin = binary.canonicalize().ok()?.parent()?.to_str()?.to_owned();
        let mut linking = Self::default();
        for entry in entries {
            let text = || String::from_utf8_lossy(entry.string(endian, strings).unwrap_or_default());
            match entry.tag32(endian) {
                Some(DT_NEEDED) => linking.libraries.push(text().into()),
                Some(DT_RPATH | DT_RUNPATH) => {
                    let folders = text().replace("${ORIGIN}", &origin).replace("$ORIGIN", &origin);
                    linking.folders.extend(std::env::split_paths(&folders));
                }
                _ => {}
            }
        }
        Some(linking)
    }

    /// The MLIR or LLVM library that it needs, if `host` uses none of those that it needs.
    pub fn foreign_to(&self, host: &Self) -> Option<&str> {
        let is_shared = |name: &&String| {
            ["libMLIR.so", "libLLVM.so", "libLLVM-"].iter().any(|start| name.starts_with(start))
        };
        let is_known = !host.libraries.is_empty();
        let mut shared = self.libraries.iter().filter(is_shared).peekable();
        let first = *shared.peek()?;
        (is_known && !shared.any(|name| host.libraries.contains(name))).then_some(first)
    }
}
