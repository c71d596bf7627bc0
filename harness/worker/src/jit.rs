//! Compiling a module of the LLVM dialect, and calling a function in it.

use std::ffi::c_void;

use melior::StringRef;
use melior::ir::operation::OperationLike;
use melior::ir::{BlockLike, Module};
use mlir_sys::{mlirExecutionEngineDestroy, mlirExecutionEngineInitialize, mlirExecutionEngineLookupPacked};

use crate::{Error, Result, glue};

/// What an entry point returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Returns {
    Void,
    I32,
    I64,
    F32,
}

/// What an entry point returned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Value {
    Nothing,
    Integer(i64),
    Float(f32),
}

/// A call of a function that has no arguments.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    /// The function.
    pub entry: &'a str,
    /// Its result.
    pub returns: Returns,
    /// LLVM's level, from 0 to 3. With none, as with `mlir-runner`, no LLVM pass runs before code generation.
    pub level: Option<u8>,
    /// Shared libraries to load.
    pub libraries: &'a [&'a str],
}

/// A module's machine code. Dropping it waits for the tasks of the async runtime.
pub(crate) struct Compiled(mlir_sys::MlirExecutionEngine);

impl Drop for Compiled {
    fn drop(&mut self) {
        // SAFETY: the engine is not null, and is ours alone.
        unsafe { mlirExecutionEngineDestroy(self.0) }
    }
}

impl Returns {
    /// As `--entry-point-result` and the LLVM dialect spell it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Void => "void",
            Self::I32 => "i32",
            Self::I64 => "i64",
            Self::F32 => "f32",
        }
    }
}

impl Call<'_> {
    /// Runs the module's code in this process, with all that this implies for a module that is wrong.
    pub fn run(&self, module: &Module) -> Result<Value> {
        self.run_and_keep(module).map(|(value, _)| value)
    }

    /// Leaves it to the caller whether to take the time to free the code.
    pub(crate) fn run_and_keep(&self, module: &Module) -> Result<(Value, Compiled)> {
        self.check_entry(module)?;
        let libraries: Vec<_> = self.libraries.iter().map(|path| StringRef::new(path).to_raw()).collect();
        let level = self.level.map_or(-1, |level| level.min(3).into());
        let mut slot = 0u64;
        // SAFETY: the engine and the function are used only if they are not null. A packed function
        // takes an array of pointers to its arguments and its result, and `check_entry` has shown
        // that this one has no arguments and a result that fits `slot`.
        let compiled = unsafe {
            let jit = glue::workerCreateJit(
                module.as_operation().to_raw(),
                level,
                libraries.as_ptr(),
                libraries.len(),
            );
            if jit.ptr.is_null() {
                return Err(Error::Reported);
            }
            let compiled = Compiled(jit);
            let function = mlirExecutionEngineLookupPacked(jit, StringRef::new(self.entry).to_raw());
            if function.is_null() {
                return Err(Error::Link);
            }
            mlirExecutionEngineInitialize(jit);
            let function: extern "C" fn(*mut *mut c_void) = std::mem::transmute(function);
            function([(&raw mut slot).cast()].as_mut_ptr());
            libc::fflush(std::ptr::null_mut());
            compiled
        };
        let [a, b, c, d, ..] = slot.to_ne_bytes();
        let value = match self.returns {
            Returns::Void => Value::Nothing,
            Returns::I32 => Value::Integer(i32::from_ne_bytes([a, b, c, d]).into()),
            Returns::I64 => Value::Integer(slot.cast_signed()),
            Returns::F32 => Value::Float(f32::from_ne_bytes([a, b, c, d])),
        };
        Ok((value, compiled))
    }

    fn check_entry(&self, module: &Module) -> Result<()> {
        let ops = std::iter::successors(module.body().first_operation(), |op| op.next_in_block());
        let name = format!("\"{}\"", self.entry);
        let mut named = ops.filter(|op| op.attribute("sym_name").is_ok_and(|own| own.to_string() == name));
        let entry = named.next().ok_or(Error::NoEntry)?;
        let expected = format!("!llvm.func<{} ()>", self.returns.name());
        match entry.attribute("function_type") {
            Ok(own) if own.to_string() == expected => Ok(()),
            _ => Err(Error::EntryType(expected)),
        }
    }
}
