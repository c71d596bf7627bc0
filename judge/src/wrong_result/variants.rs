//! Variants of a run that change its output if the program has undefined behaviour. They find far less than the
//! interpreter does, and are for programs that it cannot run.

use harness::{Command, Role};

use crate::tools::Tools;

/// The program finds fresh heap memory filled with bytes that make a large number of any type.
/// glibc's cache would skip the filling.
pub fn with_filled_heap(tools: &Tools, command: &Command) -> Command {
    const VARIABLES: [(&str, &str); 2] =
        [("MALLOC_PERTURB_", "170"), ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")];
    let mut command = command.clone();
    let runner = command.stages.iter().position(|stage| tools.compilers.role(stage).executes());
    let runner = runner.unwrap_or(command.stages.len() - 1);
    command.stages[runner].variables.extend(VARIABLES.map(|(name, value)| (name.into(), value.into())));
    command
}

/// The JIT at `-O3`, which makes free use of poison and undefined values.
pub fn optimized(tools: &Tools, command: &Command) -> Command {
    let mut command = command.clone();
    for runner in command.stages.iter_mut().filter(|stage| tools.compilers.role(stage) == Role::Runner) {
        if !runner.arguments.iter().any(|flag| flag.trim_start_matches('-').starts_with('O')) {
            runner.arguments.push("-O3".into());
        }
    }
    command
}
