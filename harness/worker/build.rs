//! Compiles the glue, and links against the shared libMLIR.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=src/glue/glue.cpp");
    println!("cargo:rerun-if-env-changed=MLIR_SYS_220_PREFIX");
    let prefix =
        env::var_os("MLIR_SYS_220_PREFIX").ok_or("set MLIR_SYS_220_PREFIX to where MLIR 22 is installed")?;
    let (include, lib) = (PathBuf::from(&prefix).join("include"), PathBuf::from(&prefix).join("lib"));
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut glue = cc::Build::new();
    glue.cpp(true).std("c++17").opt_level(0).warnings(false).flag("-fno-exceptions").define("NDEBUG", None);
    glue.include(include).file("src/glue/glue.cpp").compile("glue");

    // Debian has the C API only as archives. A linker script under the name that mlir-sys asks for
    // gives a binary under a megabyte, where linking everything statically gives 234 MB.
    if !lib.join("libMLIR-C.so").exists() {
        let files =
            fs::read_dir(&lib)?.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let archives: Vec<_> =
            files.filter(|name| name.starts_with("libMLIRCAPI") && name.ends_with(".a")).collect();
        fs::write(out.join("libMLIR-C.so"), format!("GROUP({} libMLIR.so)\n", archives.join(" ")))?;
    }
    println!("cargo:rustc-link-arg=-Wl,-rpath,{}", lib.display());
    println!("cargo:lib={}", lib.display());
    Ok(())
}
