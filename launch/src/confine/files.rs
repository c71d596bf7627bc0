//! The Landlock rules.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, make_bitflags, path_beneath_rules,
};
use rustix::fs::StatVfsMountFlags;

use super::Signals;
use crate::Allowed;

/// In `/proc`, Landlock itself hides the memory, variables and files of processes outside.
const SYSTEM: [&str; 13] = [
    "/bin",
    "/gnu/store",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/opt",
    "/proc",
    "/run/opengl-driver",
    "/sbin",
    "/snap",
    "/sys",
    "/usr",
];
const PLAIN_DEVICES: [&str; 5] = ["null", "zero", "full", "random", "urandom"];
/// A program for a GPU needs it.
const ACCELERATORS: [&str; 5] = ["nvidia", "kfd", "dri", "dxg", "accel"];
const NO_LANDLOCK: &str = "this kernel has no Landlock, which came with Linux 5.13, or has it switched off";

pub fn ruleset(allowed: &Allowed, signals: Signals) -> io::Result<OwnedFd> {
    static SETTINGS: LazyLock<Vec<PathBuf>> = LazyLock::new(public_settings);
    static DEVICES: LazyLock<Vec<PathBuf>> = LazyLock::new(devices);
    let read = AccessFs::from_read(ABI::V5);
    // No links and no pipes: we read what a run leaves behind, and would follow the one and hang on the other.
    let write = read
        | make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    let device = read | make_bitflags!(AccessFs::{WriteFile | Truncate | IoctlDev});
    let build = || -> Result<Option<OwnedFd>, RulesetError> {
        // What an older Landlock cannot limit is left to seccomp.
        let mut rules = Ruleset::default().handle_access(AccessFs::from_all(ABI::V5))?;
        if signals == Signals::Landlock {
            rules = rules.set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal)?;
        }
        let system = SYSTEM.iter().map(Path::new).chain(SETTINGS.iter().map(PathBuf::as_path));
        Ok((rules.set_compatibility(CompatLevel::BestEffort).create()?)
            .add_rules(path_beneath_rules(system.chain(allowed.readable.iter().map(PathBuf::as_path)), read))?
            .add_rules(path_beneath_rules(DEVICES.iter().chain(&allowed.devices), device))?
            .add_rules(path_beneath_rules(&allowed.writable, write))?
            .add_rules(path_beneath_rules(&allowed.listable, AccessFs::ReadDir))?
            .into())
    };
    let unsupported = |reason: String| io::Error::new(io::ErrorKind::Unsupported, reason);
    build().map_err(|error| unsupported(error.to_string()))?.ok_or_else(|| unsupported(NO_LANDLOCK.into()))
}

/// As much of `/etc` as any user can read. Root would get its passwords and keys too.
fn public_settings() -> Vec<PathBuf> {
    let is_public = |entry: &std::fs::DirEntry| {
        entry.file_type().is_ok_and(|kind| kind.is_symlink())
            || entry.metadata().is_ok_and(|file| file.permissions().mode() & 0o004 != 0)
    };
    if !rustix::process::geteuid().is_root() {
        return vec!["/etc".into()];
    }
    let public = entries("/etc".as_ref()).filter(|entry| is_public(entry) && !entry.path().is_symlink());
    public.map(|entry| entry.path()).filter(|path| entries(path).all(|inner| is_public(&inner))).collect()
}

fn devices() -> Vec<PathBuf> {
    let is_wanted = |name: &str| {
        PLAIN_DEVICES.contains(&name) || ACCELERATORS.iter().any(|start| name.starts_with(start))
    };
    let wanted = entries("/dev".as_ref()).filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut devices: Vec<_> = wanted.map(|entry| entry.path()).collect();
    // CUDA names its threads through `/proc`, and fails if it cannot. Root could set up the kernel there.
    let is_harmless = !rustix::process::geteuid().is_root()
        || rustix::fs::statvfs("/proc/sys")
            .is_ok_and(|mount| mount.f_flag.contains(StatVfsMountFlags::RDONLY));
    devices.extend((is_harmless && Path::new("/dev/nvidiactl").exists()).then(|| "/proc".into()));
    devices
}

fn entries(folder: &Path) -> impl Iterator<Item = std::fs::DirEntry> + use<> {
    folder.read_dir().into_iter().flatten().flatten()
}
