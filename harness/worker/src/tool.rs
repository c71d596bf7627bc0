//! The engine as a program with the flags of `mlir-opt` and `mlir-runner`.

use std::ffi::{CStr, CString};
use std::io::Write;
use std::mem::ManuallyDrop;
use std::os::unix::ffi::OsStringExt;
use std::process::ExitCode;

use melior::ir::Module;

use crate::engine::append;
use crate::glue::{self, WorkerFlags};
use crate::{Call, Engine, Error, Result, Returns, Value, diagnostics};

/// Which stock tool a binary stands in for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Prints the module after its passes, or runs it under `--jit`.
    Opt,
    /// Runs the module.
    Runner,
}

/// Tells the harness that the passes are done. `harness/src/run/fused.rs` reads it.
const JIT_STARTS: &str = "mlir-opt-embedded: the JIT starts";
/// Set by the harness when it is going to fork us at our input.
const WILL_FORK: &str = "MLIR_REDUCE_WARM_UP";

/// Runs the program's command line.
pub fn main(role: Role) -> ExitCode {
    melior::utility::register_all_passes();
    // The flags point into these for as long as the process lives.
    let arguments = std::env::args_os().filter_map(|word| CString::new(word.into_vec()).ok());
    let arguments = Vec::leak(arguments.map(|word| word.into_raw().cast_const()).collect());
    // SAFETY: this is the one call, and the strings are never freed.
    let flags = unsafe { glue::workerParseFlags(arguments.len() as i32, arguments.as_ptr()) };
    // Taking MLIR apart again would cost more than a small run does.
    match run(Box::leak(Box::default()), &flags, role) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Error::Reported) => {}
        Err(error) => eprintln!("Error: {error}"),
    }
    ExitCode::FAILURE
}

fn text(flag: *const std::ffi::c_char) -> String {
    // SAFETY: it is one of the strings of `WorkerFlags`.
    unsafe { CStr::from_ptr(flag) }.to_string_lossy().into_owned()
}

fn run(engine: &Engine, flags: &WorkerFlags, role: Role) -> Result<()> {
    engine.context.set_allow_unregistered_dialects(flags.allow_unregistered);
    engine.context.attach_diagnostic_handler(|diagnostic| {
        eprint!("{}", diagnostics::render(&diagnostic));
        true
    });
    let libraries = text(flags.libraries);
    let libraries: Vec<_> = libraries.split(',').filter(|path| !path.is_empty()).collect();
    let (entry, result) = (text(flags.entry), text(flags.result));
    let returns =
        [Returns::Void, Returns::I32, Returns::I64, Returns::F32].into_iter().find(|r| r.name() == result);
    let level = flags.level.try_into().ok();
    let call =
        Call { entry: &entry, returns: returns.ok_or(Error::ResultType)?, level, libraries: &libraries };
    let call = (flags.jit || role == Role::Runner).then_some(call);
    crate::warm_up::load_dialects(engine);
    if std::env::var_os(WILL_FORK).is_some() {
        crate::warm_up::rehearse(call.as_ref())?;
    }

    let mut module = ManuallyDrop::new(engine.parse_file(&text(flags.input))?);
    let manager = engine.pass_manager();
    // SAFETY: the flags were parsed, and the manager is alive.
    if !unsafe { glue::workerApplyFlags(manager.to_raw()) } {
        return Err(Error::Reported);
    }
    manager.run(&mut module).map_err(|_| Error::Reported)?;
    drop(manager);

    let Some(call) = call else { return write(&module, flags) };
    if flags.announce_jit {
        eprintln!("{JIT_STARTS}");
    }
    let (value, compiled) = call.run_and_keep(&module)?;
    // Freeing the code takes a fifth of a small run, and MLIR's printing libraries have nothing to finish.
    if libraries.iter().all(|path| path.contains("runner_utils")) {
        std::mem::forget(compiled);
    }
    match value {
        Value::Nothing => {}
        Value::Integer(number) => println!("{number}"),
        // SAFETY: the format takes one double. Rust's own `{:e}` spells exponents differently.
        Value::Float(number) => drop(unsafe { libc::printf(c"%e\n".as_ptr(), f64::from(number)) }),
    }
    Ok(())
}

fn write(module: &Module, flags: &WorkerFlags) -> Result<()> {
    let mut bytes = Vec::<u8>::new();
    let print =
        if flags.emit_bytecode { mlir_sys::mlirOperationWriteBytecode } else { mlir_sys::mlirOperationPrint };
    // SAFETY: `append` gets the vector that it expects, and only during the call.
    unsafe {
        print(mlir_sys::mlirModuleGetOperation(module.to_raw()), Some(append), (&raw mut bytes).cast())
    };
    if !flags.emit_bytecode {
        bytes.push(b'\n');
    }
    let path = text(flags.output);
    let mut stdout = std::io::stdout();
    let written = if path == "-" {
        stdout.write_all(&bytes).and_then(|()| stdout.flush())
    } else {
        std::fs::write(&path, bytes)
    };
    written.map_err(|cause| Error::File(path, cause))
}
