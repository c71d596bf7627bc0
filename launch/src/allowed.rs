//! The files and variables that a confined process may use.

use std::collections::BTreeSet;
use std::path::PathBuf;

/// What a confined process may use besides the system. A folder stands for all beneath it, and a path that is
/// missing is passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Allowed {
    /// To read and to run.
    pub readable: BTreeSet<PathBuf>,
    /// To see the names in.
    pub listable: BTreeSet<PathBuf>,
    /// To read, run and change.
    pub writable: BTreeSet<PathBuf>,
    /// To write to, and to know for terminals.
    pub devices: BTreeSet<PathBuf>,
    /// To see, besides the [public](crate::is_public_variable) ones.
    pub variables: BTreeSet<String>,
}

impl Allowed {
    /// Adds all of `other`.
    pub fn extend(&mut self, other: &Self) {
        self.readable.extend(other.readable.iter().cloned());
        self.listable.extend(other.listable.iter().cloned());
        self.writable.extend(other.writable.iter().cloned());
        self.devices.extend(other.devices.iter().cloned());
        self.variables.extend(other.variables.iter().cloned());
    }
}
