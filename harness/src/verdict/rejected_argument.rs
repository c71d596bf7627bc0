//! What MLIR's tools say about arguments that they do not take.

const REJECTIONS: [&str; 8] = [
    "Unknown command line argument",
    "does not refer to a registered pass",
    "no such option",
    " option: ",
    "can't be used with individual pass",
    "expected pass pipeline to be wrapped",
    "Failed to load passes from",
    "Failed to load dialect plugin from",
];

/// The line of `stderr` in which a tool turns down a flag, a plugin, a pass or an option, before any pass ran.
pub fn rejected_argument(stderr: &str) -> Option<&str> {
    stderr.lines().find(|line| REJECTIONS.iter().any(|words| line.contains(words)))
}
