//! Follows each operation back to the user's source. Candidates carry no locations, which would
//! make them slower and larger; the tree hides one line for each operation, and shows it only to
//! a tool that rewrites the module for us.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use harness::{Command, LOCATIONS};
use ir::{Module, SourceLine};

use crate::error::Result;
use crate::tools::Tools;

/// A quick look, which errs towards yes.
pub fn may_have_locations(module: &[u8]) -> bool {
    ir::is_bytecode(module) || memchr::memmem::find(module, b"loc(\"").is_some()
}

/// The text of `module` with its hidden lines, if it has any.
pub fn with_locations(module: &Module) -> Option<String> {
    module.showing_locations().map(|shown| shown.to_string())
}

impl Tools<'_> {
    /// `module` with the user's line hidden in each operation, in place of its location.
    pub fn hiding_locations(&self, mut module: Module) -> Module {
        module.hide_locations(|lines| users_line(lines, self.harness.scratch_folder()));
        inherit_from_calls(&mut module);
        module
    }

    /// The distinct lines that the operations of `module` come from.
    pub fn source_of(&self, module: &Module) -> Vec<SourceLine> {
        let (mut lines, mut seen) = (self.hiding_locations(module.clone()).hidden_lines(), HashSet::new());
        lines.retain(|line| seen.insert(line.clone()));
        lines.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        lines
    }

    /// Like [`Tools::tree_after`], and the tree knows the lines of the locations in `module`.
    pub fn tree_with_source_after(&self, mut command: Command, module: &[u8]) -> Result<Option<Module>> {
        if !may_have_locations(module) {
            return self.tree_after(command, module);
        }
        for stage in command.stages.iter_mut().filter(|stage| stage.script().is_none()) {
            let is_opt = self.compilers.is_opt(stage)
                || self.printer.as_ref().is_some_and(|printer| printer.program == stage.program);
            if is_opt && !stage.arguments.iter().any(|word| word.ends_with(&LOCATIONS[1..])) {
                stage.arguments.push(LOCATIONS.into());
            }
        }
        Ok(self.tree_after(command, module)?.map(|tree| self.hiding_locations(tree)))
    }
}

/// JAX traces a function of its own once, with no call stack. The user's line is then that of a call of it.
fn inherit_from_calls(module: &mut Module) {
    let is_users = |module: &Module, op| module.source_line(op).is_some_and(|at| package(&at).is_none());
    let ops = module.ops();
    let functions = ops.iter().filter(|&&op| module[op].attribute("function_type").is_some());
    let mut functions: HashMap<_, _> =
        functions.filter_map(|&op| Some((module[op].symbol()?.to_owned(), op))).collect();
    let mut calls: Vec<_> = ops
        .into_iter()
        .rev()
        .filter(|&op| module[op].name.ends_with("call") && is_users(module, op))
        .collect();
    while let Some(call) = calls.pop() {
        let callee = module[call].references().next().and_then(|name| functions.remove(name));
        for op in module.ops_from(callee.as_slice()) {
            if !is_users(module, op) {
                module[op].location = module[call].location.clone();
                calls.extend(module[op].name.ends_with("call").then_some(op));
            }
        }
    }
}

fn package(at: &SourceLine) -> Option<&str> {
    let inside = ["-packages/", "/lib/python3", "<frozen "].iter().find_map(|mark| at.file.split_once(mark));
    inside?.1.split('/').next()
}

/// Of a call stack, the innermost line outside installed packages. If all are inside, then the
/// innermost in the package that made the first call, such as a library of kernels.
pub fn users_line(lines: &[SourceLine], scratch: &Path) -> Option<usize> {
    // A parser gives an operation with no location its place in the text that it read.
    let is_real = |at: &SourceLine| {
        !["", "-", "<stdin>", "<unknown>"].contains(&&*at.file) && !Path::new(&at.file).starts_with(scratch)
    };
    let outermost = package(lines.iter().rfind(|at| is_real(at))?);
    let first_in = |wanted| lines.iter().position(|at| is_real(at) && package(at) == wanted);
    first_in(None).or_else(|| first_in(outermost))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(files: &[&str]) -> Option<String> {
        let location = files.iter().map(|file| format!("\"{file}\":1:1")).collect::<Vec<_>>().join(", ");
        let mut module = Module::parse(format!("\"my.op\"() : () -> () loc(fused[{location}])")).unwrap();
        module.hide_locations(|lines| users_line(lines, "/scratch".as_ref()));
        module.hidden_lines().pop().map(|at| at.file)
    }

    #[test]
    fn the_line_is_the_innermost_of_the_users() {
        let (standard, kernel) = ("/v/site-packages/triton/standard.py", "/v/site-packages/vllm/kernel.py");
        assert_eq!(chosen(&[standard, "model.py", "train.py"]).as_deref(), Some("model.py"));
        assert_eq!(chosen(&[standard, kernel, "/v/site-packages/vllm/run.py"]).as_deref(), Some(kernel));
        assert_eq!(chosen(&["-", "/scratch/0001/input.mlir"]), None);
    }
}
