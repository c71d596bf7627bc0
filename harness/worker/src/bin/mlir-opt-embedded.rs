//! The embedded engine in the place of `mlir-opt`.

use mlir_reduce_worker::tool::{self, Role};

fn main() -> std::process::ExitCode {
    tool::main(Role::Opt)
}
