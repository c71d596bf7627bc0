//! Reads a module for the interpreter, with the entry point that the runner would get.

use harness::{Compiler, GENERIC_FORM, Harness, Tool};
use interpreter::Program;
use ir::Module;

use crate::lowering::runner;
use crate::opt::Opt;
use crate::snapshot::Snapshot;
use crate::{Error, Result};

/// `module` as `tool` reads it, and the name of the function to call: `entry`, or else `main`, or else the one
/// that fits.
pub fn read_program(
    harness: &Harness,
    tool: &Tool,
    module: &[u8],
    entry: Option<&str>,
) -> Result<(Program, String)> {
    let opt = Opt::new(harness, Compiler::of_tool(tool, harness)?);
    let command = Box::new(opt.stage(&[], &[])?.into());
    let read = opt.run(module, &[], &[GENERIC_FORM, harness::LOCATIONS])?;
    if let Some(signature) = read.verdict.signature() {
        return Err(Error::InvalidInput { reason: signature.to_string(), command });
    }
    let input = Snapshot::new(read.stdout);
    let module = match Module::parse(input.text.as_str()) {
        Ok(module) => module,
        Err(cause) => return Err(Error::InvalidInput { reason: cause.to_string(), command }),
    };
    let entry = runner::entry(&input, entry);
    let entry = entry.map_err(|missing| Error::NoEntryPoint { reason: missing.reason, closest: command })?;
    let major = Compiler::of_tool(tool, harness)?.version(harness)?.llvm_major();
    Ok((Program::printed_by(&module, major.unwrap_or(u32::MAX)), entry.name))
}
