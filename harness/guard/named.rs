//! The user's files that the command names by an absolute path, which no link of ours leads to.
//!
//! `MLIR_REDUCE_NAMED` has a line for each: a letter for its rule, and the path. A write that breaks a rule is
//! refused, and the path is added to the file `refused`, so that the harness can run again with a link.

use core::ffi::{c_char, c_int};

use crate::Intent;
use crate::path::{Path, names};
use crate::sys::{self, real};

pub fn allows(path: &Path, named: &[u8], scratch: &[u8], intent: Intent) -> bool {
    if intent == Intent::Enter {
        return true;
    }
    let is_broken = |&(&rule, theirs): &(&u8, &[u8])| {
        let mut own = names(path.bytes());
        names(theirs).all(|name| own.next() == Some(name))
            && match rule {
                // Keep what is there. A log may grow, and a cache may gain files.
                b'K' => intent != Intent::Append && path.mode().is_some() && !path.is_folder(),
                _ => true,
            }
    };
    let mut rules = named.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first);
    rules.find(is_broken).map(|(_, theirs)| report(theirs, scratch)).is_none()
}

fn report(theirs: &[u8], scratch: &[u8]) {
    let mut record = Path::EMPTY;
    record.push(scratch);
    record.push(b"refused");
    // SAFETY: the path is a C string, and the length of the text is given.
    unsafe {
        let flags = sys::O_WRONLY | sys::O_CREAT | sys::O_APPEND | sys::O_CLOEXEC;
        let file = real!(open: fn(*const c_char, c_int, u32) -> c_int)(record.text(), flags, 0o600);
        sys::dprintf(file, c"%.*s\n".as_ptr(), theirs.len() as c_int, theirs.as_ptr());
        sys::close(file);
    }
}
