//! Compiles the fork server's preloaded library, which the crate embeds. The shim has no manifest
//! of its own because `cargo package` leaves out any folder that has one.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=shim");
    let variable = |name: &str| env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"));
    let library = PathBuf::from(variable("OUT_DIR")).join("shim.so");
    let target = variable("TARGET");
    if !matches!(target.as_str(), "x86_64-unknown-linux-gnu" | "aarch64-unknown-linux-gnu") {
        // An empty shim tells the harness to spawn plainly.
        std::fs::write(library, []).expect("OUT_DIR is writable");
        return;
    }
    let status = Command::new(variable("RUSTC"))
        .args([
            "shim/lib.rs",
            "--edition=2024",
            "--crate-type=cdylib",
            "--crate-name=shim",
            "--target",
            &target,
        ])
        .args(["-Cpanic=abort", "-Copt-level=2", "-Clto", "-Cstrip=symbols", "-Cforce-unwind-tables"])
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .arg("-o")
        .arg(library)
        .status()
        .expect("rustc runs");
    assert!(status.success(), "the shim did not compile");
}
