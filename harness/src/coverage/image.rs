//! The file in memory that we share with `shim/coverage.rs`. In 64-bit words it holds:
//!
//! - the number of segments and the number of breakpoints;
//! - for each probe, how many functions it was the first to reach, and in the upper half how many blocks;
//! - for each segment, the offset of its binary's path, its address, its size and its offset;
//! - for each breakpoint, ascending, `offset << 16 | reached << 8 | the byte it replaced`;
//!
//! and then the paths and the code. Being shared, the code costs a fork nothing, as patched private
//! pages would. The second half of the file mirrors the first, and has the byte that each breakpoint on a basic
//! block replaced.

use std::fs::File;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::sync::Arc;

use parking_lot::Mutex;

use super::blocks;
use super::code::{Code, PAGE};

pub const MAX_SEGMENTS: usize = 2048;
pub const MAX_PROBES: u64 = 4096;
/// What seems longer ends a segment, or has data in it.
const LONGEST_FUNCTION: u64 = 64 << 10;
const INT3: u8 = 0xcc;
const REACHED: u64 = 1 << 8;
const PROBES: u64 = 2 * 8;
const SEGMENTS: u64 = PROBES + MAX_PROBES * 8;

pub struct Image {
    file: Arc<File>,
    breakpoints: u64,
    pub breakpoint_count: usize,
    /// Where the second half starts.
    mirror: u64,
    /// For each function, whether its blocks have had their breakpoints.
    has_blocks: Mutex<Vec<bool>>,
}

#[cfg(target_os = "linux")]
fn file_in_memory() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("coverage", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

#[cfg(not(target_os = "linux"))]
fn file_in_memory() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

impl Image {
    pub fn new(mut segments: Vec<Code>) -> io::Result<Self> {
        for Code { functions, bytes, .. } in &mut segments {
            functions.retain(|&at| bytes[at] != INT3);
        }
        let breakpoint_count = segments.iter().map(|code| code.functions.len()).sum();
        let breakpoints = SEGMENTS + 32 * segments.len() as u64;
        let has_blocks = vec![false; breakpoint_count].into();
        let mut image =
            Self { file: file_in_memory()?.into(), breakpoints, breakpoint_count, mirror: 0, has_blocks };
        let (mut descriptions, mut words) = (Vec::new(), Vec::with_capacity(breakpoint_count));
        let mut end = breakpoints + 8 * breakpoint_count as u64;
        for code in &segments {
            let path = code.path.as_os_str().as_bytes();
            let offset = (end + path.len() as u64 + 1).next_multiple_of(PAGE);
            let mut armed = code.bytes.to_vec();
            for &at in &code.functions {
                words.push((offset + at as u64) << 16 | u64::from(std::mem::replace(&mut armed[at], INT3)));
            }
            image.file.write_all_at(path, end)?;
            image.file.write_all_at(&armed, offset)?;
            descriptions.extend([end, code.address, armed.len() as u64, offset]);
            end = (offset + armed.len() as u64).next_multiple_of(PAGE);
        }
        image.mirror = end;
        image.file.set_len(2 * end)?;
        image.write(0, &[segments.len() as u64, breakpoint_count as u64])?;
        image.write(SEGMENTS, &descriptions)?;
        image.write(breakpoints, &words)?;
        Ok(image)
    }

    /// The file, for a fork server to inherit.
    pub fn file(&self) -> Arc<File> {
        self.file.clone()
    }

    /// The counts of `count` probes, from number `first`.
    pub fn probes(&self, first: u64, count: u64) -> io::Result<Vec<u64>> {
        self.read(PROBES + 8 * first, count as usize)
    }

    /// The numbers of the breakpoints that were reached.
    pub fn reached(&self) -> io::Result<Vec<u32>> {
        let words = self.read(self.breakpoints, self.breakpoint_count)?;
        Ok((0..).zip(words).filter(|(_, word)| word & REACHED != 0).map(|(number, _)| number).collect())
    }

    /// Takes these breakpoints out, and says how many of them were still in.
    pub fn disarm(&self, numbers: &[u32]) -> io::Result<usize> {
        let mut words = self.read(self.breakpoints, self.breakpoint_count)?;
        let mut count = 0;
        for &number in numbers {
            if let Some(word) = words.get_mut(number as usize).filter(|word| **word & REACHED == 0) {
                *word |= REACHED;
                self.file.write_all_at(&[*word as u8], *word >> 16)?;
                count += 1;
            }
        }
        self.write(self.breakpoints, &words).map(|()| count)
    }

    /// Puts a breakpoint on each basic block of the functions that were reached since the last call.
    pub fn arm_blocks(&self) -> io::Result<()> {
        let (words, mut has_blocks) =
            (self.read(self.breakpoints, self.breakpoint_count)?, self.has_blocks.lock());
        for (number, pair) in words.windows(2).enumerate().filter(|(_, pair)| pair[0] & REACHED != 0) {
            let (start, length) = (pair[0] >> 16, (pair[1] >> 16) - (pair[0] >> 16));
            if std::mem::replace(&mut has_blocks[number], true) || length > LONGEST_FUNCTION {
                continue;
            }
            let mut code = vec![0; length as usize];
            self.file.read_exact_at(&mut code, start)?;
            code[0] = pair[0] as u8;
            let mut replaced = vec![0; code.len()];
            for at in blocks::starts(&code) {
                if ![0, INT3].contains(&code[at]) {
                    replaced[at] = std::mem::replace(&mut code[at], INT3);
                }
            }
            if replaced.iter().any(|&byte| byte != 0) {
                // The code may be running, so a breakpoint comes after the byte that undoes it.
                self.file.write_all_at(&replaced, self.mirror + start)?;
                self.file.write_all_at(&code[1..], start + 1)?;
            }
        }
        Ok(())
    }

    fn read(&self, offset: u64, count: usize) -> io::Result<Vec<u64>> {
        let mut words = vec![[0; 8]; count];
        self.file.read_exact_at(words.as_flattened_mut(), offset)?;
        Ok(words.into_iter().map(u64::from_ne_bytes).collect())
    }

    fn write(&self, offset: u64, words: &[u64]) -> io::Result<()> {
        let words: Vec<_> = words.iter().map(|word| word.to_ne_bytes()).collect();
        self.file.write_all_at(words.as_flattened(), offset)
    }
}
