//! Which of our variables a confined process gets. A secret can have any name, so it gets only those
//! that are known not to be one.

use std::path::Path;

/// How the settings of the C library, of compilers and of their runtimes begin.
const SETTINGS: [&str; 26] = [
    "AMDGCN_", "ASAN_", "CUDA_", "DISABLE_", "GLIBC_", "HIP_", "HSA_", "IREE_", "JAX_", "KMP_", "LANG",
    "LC_", "LD_", "LLVM_", "LSAN_", "MALLOC_", "MLIR_", "MSAN_", "NVPTX_", "OMP_", "PYENV_", "PYTHON",
    "TRITON_", "TSAN_", "UBSAN_", "XLA_",
];
const SECRETS: [&str; 9] = ["AUTH", "COOKIE", "CRED", "KEY", "PASSW", "PRIVATE", "_PWD", "SECRET", "TOKEN"];

/// Whether it is a switch, a list of paths on this machine, or a setting of a compiler or its runtime.
pub fn is_public_variable(name: &str, value: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let is_switch =
        value.len() <= 2 || ["true", "false", "off", "yes"].contains(&&*value.to_ascii_lowercase());
    let is_setting = SETTINGS.iter().any(|start| name.starts_with(start)) && !value.contains('@');
    let is_paths = || value.split(':').all(|path| path.starts_with('/') && Path::new(path).exists());
    !is_named_as_secret(&name) && (name == "PATH" || is_switch || is_setting || is_paths())
}

/// The other variables that read like a setting: plain words, under a name that is not a secret's. A compiler that
/// asks for one of them by name would be another compiler without it.
pub fn possible_settings() -> impl Iterator<Item = String> {
    let variables =
        std::env::vars_os().flat_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    variables.filter(|(name, value)| is_possible_setting(name, value)).map(|(name, _)| name)
}

fn is_possible_setting(name: &str, value: &str) -> bool {
    const MAX_DIGITS: usize = 3;
    let is_word = |word: &str| {
        word.chars().all(|c| c.is_ascii_alphanumeric())
            && word.matches(char::is_numeric).count() <= MAX_DIGITS
    };
    value.split([',', '_', '-', '.', '=', ' ']).all(is_word)
        && !is_named_as_secret(&name.to_ascii_uppercase())
        && !is_public_variable(name, value)
}

fn is_named_as_secret(name: &str) -> bool {
    SECRETS.iter().any(|word| name.contains(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_possible_setting_is_plain_words_under_a_plain_name() {
        assert!(is_possible_setting("MY_FIXES", "DivSIByPow2,sm_90"));
        for (name, value) in [("MYSQL_PWD", "word"), ("DB", "x://me:word@host"), ("GH", "ghp_a1B2c3D4e5F6")] {
            assert!(!is_possible_setting(name, value), "{name}");
        }
    }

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
