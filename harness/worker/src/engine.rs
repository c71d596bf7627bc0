//! Parsing, passes and printing.

use std::ffi::CString;

use melior::dialect::DialectRegistry;
use melior::ir::Module;
use melior::ir::operation::{OperationLike, OperationPrintingFlags};
use melior::pass::PassManager;
use melior::{Context, StringRef, utility};
use mlir_sys::{
    MlirStringRef, mlirModuleCreateParse, mlirModuleCreateParseFromFile, mlirOpPassManagerAddPipeline,
};

use crate::{Error, Result, glue};

/// A context with every upstream dialect and pass. It has no threads, so it can be forked.
pub struct Engine {
    pub(crate) context: Context,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl Engine {
    /// An engine that drops diagnostics.
    pub fn new() -> Self {
        utility::register_all_passes();
        let registry = DialectRegistry::new();
        utility::register_all_dialects(&registry);
        let context = Context::new_with_registry(&registry, false);
        utility::register_all_llvm_translations(&context);
        context.attach_diagnostic_handler(|_| true);
        Self { context }
    }

    /// Parses and verifies.
    pub fn parse(&self, text: &str) -> Result<Module<'_>> {
        // The lexer reads a NUL after the text; melior's own `parse` panics on one inside it.
        let terminated = format!("{text}\0");
        let text = StringRef::new(&terminated[..text.len()]);
        // SAFETY: the text outlives the call, and the module is ours to own.
        unsafe { Module::from_option_raw(mlirModuleCreateParse(self.context.to_raw(), text.to_raw())) }
            .ok_or(Error::Reported)
    }

    /// Parses and verifies text or bytecode from a file, or from stdin for `-`.
    pub(crate) fn parse_file(&self, path: &str) -> Result<Module<'_>> {
        let path = CString::new(path).map_err(|cause| Error::File(path.into(), cause.into()))?;
        let path = StringRef::from_c_str(&path);
        // SAFETY: the path outlives the call, and the module is ours to own.
        unsafe {
            Module::from_option_raw(mlirModuleCreateParseFromFile(self.context.to_raw(), path.to_raw()))
        }
        .ok_or(Error::Reported)
    }

    /// A manager that nests a pass under its operation by itself, as `mlir-opt` does for flags.
    pub(crate) fn pass_manager(&self) -> PassManager<'_> {
        let anchor = StringRef::new("builtin.module");
        // SAFETY: the manager is new, and ours to own.
        unsafe {
            let manager = mlir_sys::mlirPassManagerCreateOnOperation(self.context.to_raw(), anchor.to_raw());
            glue::workerNestImplicitly(manager);
            PassManager::from_raw(manager)
        }
    }

    /// Runs `cse,canonicalize{top-down=true}`: passes with commas between them, and no outer anchor.
    pub fn run_passes(&self, module: &mut Module, passes: &str) -> Result<()> {
        let manager = self.pass_manager();
        let mut complaint = Vec::new();
        let (nest, passes) = (manager.as_operation_pass_manager().to_raw(), StringRef::new(passes));
        // SAFETY: `append` gets the vector that it expects, and only during the call.
        let added = unsafe {
            mlirOpPassManagerAddPipeline(nest, passes.to_raw(), Some(append), (&raw mut complaint).cast())
        };
        if added.value == 0 {
            return Err(Error::Pipeline(String::from_utf8_lossy(&complaint).into_owned()));
        }
        manager.run(module).map_err(|_| Error::Reported)
    }
}

/// The module in generic form. `module.as_operation().to_string()` is the custom form.
pub fn generic_form(module: &Module) -> String {
    let flags = OperationPrintingFlags::new().print_generic_operation_form();
    // It fails only on bytes that are not UTF-8, which the generic form escapes.
    module.as_operation().to_string_with_flags(flags).unwrap_or_default()
}

/// An `MlirStringCallback` whose data is a `Vec<u8>`.
pub(crate) unsafe extern "C" fn append(text: MlirStringRef, bytes: *mut std::ffi::c_void) {
    if text.length > 0 {
        // SAFETY: MLIR passes a valid range, and our callers pass a vector.
        unsafe {
            (*bytes.cast::<Vec<u8>>()).extend(std::slice::from_raw_parts(text.data.cast::<u8>(), text.length))
        }
    }
}
