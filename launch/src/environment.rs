//! Which of our variables a confined process gets. A secret can have any name, so it gets only those
//! that are known not to be one.

use std::path::Path;

/// How the settings of the C library, of compilers and of their runtimes begin.
const SETTINGS: [&str; 26] = [
    "AMDGCN_", "ASAN_", "CUDA_", "DISABLE_", "GLIBC_", "HIP_", "HSA_", "IREE_", "JAX_", "KMP_", "LANG",
    "LC_", "LD_", "LLVM_", "LSAN_", "MALLOC_", "MLIR_", "MSAN_", "NVPTX_", "OMP_", "PYENV_", "PYTHON",
    "TRITON_", "TSAN_", "UBSAN_", "XLA_",
];
const SECRETS: [&str; 8] = ["AUTH", "COOKIE", "CRED", "KEY", "PASSW", "PRIVATE", "SECRET", "TOKEN"];

/// Whether it is a switch, a list of paths on this machine, or a setting of a compiler or its runtime.
pub fn is_public_variable(name: &str, value: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let is_switch =
        value.len() <= 2 || ["true", "false", "off", "yes"].contains(&&*value.to_ascii_lowercase());
    let is_setting = SETTINGS.iter().any(|start| name.starts_with(start)) && !value.contains('@');
    let is_paths = || value.split(':').all(|path| path.starts_with('/') && Path::new(path).exists());
    !SECRETS.iter().any(|word| name.contains(word))
        && (name == "PATH" || is_switch || is_setting || is_paths())
}

#[cfg(test)]
mod tests {
    use super::is_public_variable;

    #[test]
    fn only_what_is_known_to_be_no_secret_is_public() {
        for (name, value) in [("MY_SDK", "/usr:/"), ("MY_DEBUG", "1"), ("XLA_FLAGS", "--xla_dump_to=x")] {
            assert!(is_public_variable(name, value), "{name}");
        }
        for (name, value) in [
            ("DEPLOY", "hunter2"),
            ("aws_blob", "/wJalrXUtnFEMI"),
            ("TRITON_api_key", "abcdef"),
            ("TRITON_CACHE", "redis://me:hunter2@host"),
            ("SSH_AUTH_SOCK", "/"),
        ] {
            assert!(!is_public_variable(name, value), "{name}");
        }
    }
}
