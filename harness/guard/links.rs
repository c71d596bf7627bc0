//! Replacing the links of the working folder with something that a run may change.

use core::ffi::{CStr, c_char, c_int};

use crate::Intent;
use crate::path::{Path, names};
use crate::sys::{self, real};

/// Replaces each link to the user's files that `intent` would go through on the way to `path`, which lies in
/// `scratch`. False if one could not be replaced.
pub fn replace_on_the_way(path: &Path, scratch: &[u8], intent: Intent) -> bool {
    if intent == Intent::Enter && !path.is_folder() {
        return true;
    }
    let (mut way, mut target) = (Path::EMPTY, Path::EMPTY);
    way.push(scratch);
    let mut names = names(&path.bytes()[scratch.len()..]).peekable();
    while let Some(name) = names.next() {
        way.push(name);
        let is_last = names.peek().is_none();
        let is_followed = !is_last || intent != Intent::Entry;
        if !is_followed || target.read_link(way.text()).is_none() || !is_ours(name, target.bytes(), scratch) {
            continue;
        }
        // SAFETY: the paths are C strings.
        let is_replaced = unsafe {
            match target.mode() {
                Some(mode) if mode & sys::S_IFMT == sys::S_IFDIR => link_entries(&mut target, &mut way),
                Some(mode) if mode & sys::S_IFMT == sys::S_IFREG && is_last => {
                    copy(&target, &way, mode, intent)
                }
                // A device or a pipe keeps nothing that could be lost.
                Some(_) => true,
                None => remove(&way),
            }
        };
        if !is_replaced {
            return false;
        }
    }
    true
}

/// Ours lead out of the scratch folder, and end in the name of their target. A run may make others.
fn is_ours(name: &[u8], target: &[u8], scratch: &[u8]) -> bool {
    let is_outside = target.starts_with(b"/") && !target.starts_with(scratch);
    is_outside && names(target).next_back().is_some_and(|theirs| name.ends_with(theirs))
}

unsafe fn remove(link: &Path) -> bool {
    // SAFETY: the path is a C string.
    unsafe { real!(unlink: fn(*const c_char) -> c_int)(link.text()) == 0 }
}

/// A confined run cannot read the user's folder, and gets an empty one.
unsafe fn link_entries(theirs: &mut Path, ours: &mut Path) -> bool {
    /// Where `struct dirent64` has the name.
    const NAME: usize = 19;
    let (their_length, our_length) = (theirs.bytes().len(), ours.bytes().len());
    // SAFETY: the paths are C strings, and so is the name in each entry until the next is read.
    unsafe {
        if !remove(ours) || real!(mkdir: fn(*const c_char, u32) -> c_int)(ours.text(), 0o700) != 0 {
            // Another process of the run may just have done it.
            return theirs.read_link(ours.text()).is_none();
        }
        let folder = sys::opendir(theirs.text());
        if folder.is_null() {
            return true;
        }
        while let Some(entry) = core::ptr::NonNull::new(sys::readdir64(folder)) {
            let name = CStr::from_ptr(entry.as_ptr().add(NAME)).to_bytes();
            if theirs.join_at(their_length, name).and(ours.join_at(our_length, name)).is_some() {
                // It fails for `.` and `..`, which are there already.
                real!(symlink: fn(*const c_char, *const c_char) -> c_int)(theirs.text(), ours.text());
            }
        }
        sys::closedir(folder);
    }
    ours.cut(our_length);
    true
}

unsafe fn copy(theirs: &Path, ours: &Path, mode: u32, intent: Intent) -> bool {
    // SAFETY: the paths are C strings, and the descriptors are ours to close.
    unsafe {
        let open = real!(open: fn(*const c_char, c_int, u32) -> c_int);
        let create = sys::O_WRONLY | sys::O_CREAT | sys::O_EXCL | sys::O_CLOEXEC;
        remove(ours);
        let copy = open(ours.text(), create, mode & 0o777);
        if copy < 0 {
            return false;
        }
        let original = if intent == Intent::Replace { -1 } else { open(theirs.text(), sys::O_CLOEXEC, 0) };
        let mut copied = isize::from(original >= 0);
        while copied > 0 {
            copied = sys::sendfile(copy, original, core::ptr::null_mut(), 1 << 30);
        }
        sys::close(original);
        sys::close(copy);
        copied == 0
    }
}
