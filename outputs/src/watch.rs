//! A program that we run for the user reads and writes files that no word of its command names.

use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

use crate::Outputs;
use crate::place::numbered;

/// Tells whether the file at a path was made or opened since [`Watch::on`].
#[derive(Debug)]
pub struct Watch {
    path: PathBuf,
    existed: bool,
    events: Option<OwnedFd>,
}

impl Watch {
    /// Starts to watch.
    pub fn on(path: &Path) -> Self {
        let events = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok();
        let events = events.filter(|events| inotify::add_watch(events, path, WatchFlags::OPEN).is_ok());
        Self { path: path.into(), existed: path.exists(), events }
    }

    fn was_used(&self) -> bool {
        // Replacing the file ends the watch, which is an event too.
        let has_event = |events: &OwnedFd| rustix::io::ioctl_fionread(events).is_ok_and(|bytes| bytes > 0);
        self.path.is_file() && (!self.existed || self.events.as_ref().is_some_and(has_event))
    }
}

impl Outputs {
    /// The watched path, or the next free name if that has turned out to be a file of the program's.
    pub fn sparing(&self, watch: &Watch) -> PathBuf {
        let free = numbered(&watch.path).find(|path| path.symlink_metadata().is_err());
        let taken = free.filter(|_| watch.was_used()).unwrap_or_else(|| watch.path.clone());
        self.note_detour(&watch.path, &taken);
        taken
    }
}
