//! Small C++ programs that link MLIR, built once for each source and set of flags.

use std::path::{Path, PathBuf};
use std::process::Command;

const MLIR: &str = "/usr/lib/llvm-22";

/// The path of a file called `name`, built from `source` with assertions on.
pub fn build(name: &str, source: &str, flags: &str) -> PathBuf {
    let key = blake3::hash(format!("{flags}\n{source}").as_bytes()).to_hex();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cxx-{}", &key[..16]));
    static BUILDING: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _alone = BUILDING.lock();
    if !folder.join(name).exists() {
        std::fs::create_dir_all(&folder).unwrap();
        let staging = tempfile::tempdir_in(&folder).unwrap();
        std::fs::write(staging.path().join("source.cpp"), source).unwrap();
        let line = format!(
            "-std=c++17 {flags} -I{MLIR}/include source.cpp -L{MLIR}/lib -Wl,-rpath,{MLIR}/lib -lMLIR -lLLVM -o {name}"
        );
        let install = "apt-get install g++ libmlir-22-dev llvm-22-dev";
        let built =
            Command::new("g++").args(line.split_whitespace()).current_dir(&staging).output().expect(install);
        assert!(built.status.success(), "{}\n{install}", String::from_utf8_lossy(&built.stderr));
        // Another test may have built it meanwhile, and a confined run may read only the very file that it was given.
        let _ = std::fs::hard_link(staging.path().join(name), folder.join(name));
    }
    folder.join(name)
}
