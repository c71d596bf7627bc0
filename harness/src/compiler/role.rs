//! What sort of tool a stage is.

use crate::{Catalog, Stage};

/// What a tool does with a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Takes `mlir-opt`'s flags: it verifies, runs the passes that it is given, and prints.
    Opt,
    /// Takes `mlir-runner`'s flags: it JIT-compiles the LLVM dialect and calls an entry point.
    Runner,
    /// Runs a compiled program in some other way, as `iree-run-module` does.
    Executor,
    /// Turns the module into another language.
    Translator,
    /// A line for the shell, or an interpreter with a script.
    Script,
    /// Runs passes of its own choice, as `iree-compile` does. So does any tool that we cannot place.
    Driver,
}

impl Role {
    /// What the name says, for where the tool cannot be asked. [`Compiler::role`](crate::Compiler::role) asks.
    pub fn by_name(stage: &Stage) -> Self {
        let name =
            stage.interpreted().map_or(stage.name(), |script| script.rsplit('/').next().unwrap_or(script));
        match name {
            _ if stage.framework().is_some() => Self::Executor,
            _ if stage.host().is_some() => Self::Opt,
            _ if stage.script().is_some() => Self::Script,
            _ if name.split(['-', '_', '.']).skip(1).any(|part| part == "opt") => Self::Opt,
            _ if stage.is_interpreted() => Self::Script,
            _ if name.contains("runner") => Self::Runner,
            _ if name.contains("run") => Self::Executor,
            _ if name.contains("translate") => Self::Translator,
            _ => Self::Driver,
        }
    }

    /// The role that the tool's own list of passes and flags shows, where it shows one.
    pub(super) fn given(self, catalog: &Catalog) -> Self {
        match self {
            // The embedded engine lists passes under either of its names.
            Self::Runner if catalog.has_flag("entry-point-result") => Self::Runner,
            _ if !catalog.passes().is_empty() => Self::Opt,
            _ if catalog.has_flag("entry-point-result") => Self::Runner,
            Self::Opt => Self::Driver,
            other => other,
        }
    }

    /// Whether it runs the module's code, by default from `main`.
    pub fn executes(self) -> bool {
        matches!(self, Self::Runner | Self::Executor)
    }
}

impl Stage {
    /// Whether the program is MLIR's own JIT runner, under its old or its new name, with any suffix.
    pub fn is_runner(&self) -> bool {
        ["mlir-runner", "mlir-cpu-runner"].iter().any(|name| self.name().starts_with(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Command;

    #[test]
    fn an_interpreter_is_known_by_what_it_runs() {
        for (line, role) in [
            ("build/bin/my-opt-3 %s", Role::Opt),
            ("python3.11 -u -m mlir_reduce.opt --host triton %s", Role::Opt),
            ("python /opt/run_passes.py %s", Role::Script),
            ("cd x; my-opt %s", Role::Script),
            ("my-runner %s", Role::Runner),
            ("iree-run-module", Role::Executor),
            ("flang-22 -fc1 %s", Role::Driver),
        ] {
            assert_eq!(Role::by_name(&Command::parse(line).unwrap().stages[0]), role, "{line}");
        }
    }
}
