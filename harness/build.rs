//! Compiles the two preloaded libraries, which the crate embeds. They have no manifest of their own
//! because `cargo package` leaves out any folder that has one.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() {
    ["shim", "guard"].into_iter().for_each(compile);
}

fn compile(name: &str) {
    println!("cargo::rerun-if-changed={name}");
    let variable = |name: &str| env::var(name).unwrap_or_else(|_| panic!("cargo sets {name}"));
    let library = PathBuf::from(variable("OUT_DIR")).join(format!("{name}.so"));
    let target = variable("TARGET");
    if !matches!(target.as_str(), "x86_64-unknown-linux-gnu" | "aarch64-unknown-linux-gnu") {
        // An empty library tells the harness to do without.
        std::fs::write(library, []).expect("OUT_DIR is writable");
        return;
    }
    let status = Command::new(variable("RUSTC"))
        .arg(format!("{name}/lib.rs"))
        .args(["--edition=2024", "--crate-type=cdylib", "--crate-name", name, "--target", &target])
        .args(["-Cpanic=abort", "-Copt-level=2", "-Clto", "-Cstrip=symbols", "-Cforce-unwind-tables"])
        // Cargo would hide a warning, and code that nothing calls is a feature that silently does nothing.
        .arg("-Dunused")
        .args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")))
        .arg("-o")
        .arg(library)
        .status()
        .expect("rustc runs");
    assert!(status.success(), "the {name} did not compile");
}
