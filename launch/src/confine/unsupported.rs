//! Only Linux has Landlock and seccomp.

use std::io;
use std::process::Command;

use crate::{Allowed, Child};

/// There is none on this system.
#[derive(Debug)]
pub enum Confinement {}

#[allow(missing_docs)]
impl Confinement {
    pub fn new(_: &Allowed) -> io::Result<Self> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "only Linux can confine a process"))
    }

    pub fn apply(&self, _: &mut Command) {}

    pub fn start(&self, _: &mut Command) -> io::Result<Child> {
        match *self {}
    }
}
