//! The embedded engine in the place of `mlir-runner`.

use mlir_reduce_worker::tool::{self, Role};

fn main() -> std::process::ExitCode {
    tool::main(Role::Runner)
}
