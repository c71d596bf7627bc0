//! Paths on the stack.

use core::ffi::{c_char, c_int};

use crate::sys;

const MAX: usize = 4096;

/// Always ends in NUL. What does not fit gives `None`, as the system would refuse it too.
pub struct Path {
    buffer: [u8; MAX + 1],
    length: usize,
}

impl Path {
    pub const EMPTY: Self = Self { buffer: [0; MAX + 1], length: 0 };

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    pub fn text(&self) -> *const c_char {
        self.buffer.as_ptr().cast()
    }

    pub fn cut(&mut self, length: usize) {
        (self.length, self.buffer[length]) = (length, 0);
    }

    /// Adds `name` after its first `length` bytes.
    pub fn join_at(&mut self, length: usize, name: &[u8]) -> Option<()> {
        let (slash, rest) = self.buffer[..MAX].get_mut(length..=length + name.len())?.split_first_mut()?;
        *slash = b'/';
        rest.copy_from_slice(name);
        self.cut(length + 1 + name.len());
        Some(())
    }

    /// Adds the names in `path`.
    pub fn push(&mut self, path: &[u8]) -> Option<()> {
        names(path).try_for_each(|name| self.join_at(self.length, name))
    }

    /// Becomes the absolute spelling of `path`, which is relative to the descriptor `folder`.
    pub fn resolve(&mut self, folder: c_int, path: &[u8]) -> Option<()> {
        if !path.starts_with(b"/") {
            let mut link = [0 as c_char; 32];
            let format = if folder == sys::AT_FDCWD { c"/proc/self/cwd" } else { c"/proc/self/fd/%d" };
            // SAFETY: the buffer's size is given, and the format takes at most one number.
            unsafe { sys::snprintf(link.as_mut_ptr(), link.len(), format.as_ptr(), folder) };
            self.read_link(link.as_ptr())?;
        }
        self.push(path)
    }

    /// Becomes the target of `link`, if that is one.
    pub fn read_link(&mut self, link: *const c_char) -> Option<()> {
        // SAFETY: `link` is a C string, and the buffer's size is given.
        let length = unsafe { sys::readlink(link, self.buffer.as_mut_ptr().cast(), MAX) };
        usize::try_from(length).ok().map(|length| self.cut(length))
    }

    /// The type and permissions of what it leads to.
    pub fn mode(&self) -> Option<u32> {
        const TYPE_AND_MODE: u32 = 3;
        // `struct statx` is the same on every processor, and has the mode at byte 28.
        let mut status = [0u64; 32];
        // SAFETY: the path is a C string, and the buffer has the structure's size and alignment.
        let found =
            unsafe { sys::statx(sys::AT_FDCWD, self.text(), 0, TYPE_AND_MODE, status.as_mut_ptr().cast()) };
        (found == 0).then_some((status[3] >> 32) as u32 & 0xffff)
    }

    pub fn is_folder(&self) -> bool {
        self.mode().is_some_and(|mode| mode & sys::S_IFMT == sys::S_IFDIR)
    }
}

pub fn names(path: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    path.split(|&byte| byte == b'/').filter(|name| !matches!(name, [] | [b'.']))
}
