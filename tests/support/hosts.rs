//! The Python packages of `scripts/hosts.txt`, such as Triton and IREE.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

const INSTALL: &str = "python3 -m venv target/hosts && target/hosts/bin/pip install -r scripts/hosts.txt \
                       && target/hosts/bin/pip install --no-deps -r scripts/hosts-bare.txt";

/// PATH with `target/hosts/bin` in front. Fails with the install command unless the `python` there
/// has `package`, such as `triton` or `iree.compiler`.
pub fn path_with(package: &str) -> OsString {
    let hosts: PathBuf = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/hosts/bin");
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path = std::env::join_paths([hosts].into_iter().chain(std::env::split_paths(&inherited))).unwrap();
    let look = "import importlib.util, sys; sys.exit(not importlib.util.find_spec(sys.argv[1]))";
    let found = std::process::Command::new("python").args(["-c", look, package]).env("PATH", &path).output();
    assert!(found.is_ok_and(|found| found.status.success()), "{package} is missing: {INSTALL}");
    path
}
