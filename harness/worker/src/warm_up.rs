//! Work that every forked run would otherwise repeat.

use std::ffi::CString;

use crate::{Call, Engine, Result, Returns};

const DIALECTS: [&str; 10] =
    ["affine", "arith", "cf", "func", "index", "llvm", "math", "memref", "scf", "vector"];

const PROGRAM: &str = "func.func @main() -> i32 {
  %one = arith.constant 1 : i32
  %limit = arith.constant 9 : i32
  %sum = scf.for %i = %one to %limit step %one iter_args(%so_far = %one) -> i32 : i32 {
    %next = arith.addi %so_far, %i : i32
    scf.yield %next : i32
  }
  return %sum : i32
}";
const LOWERING: &str =
    "convert-scf-to-cf,convert-vector-to-llvm,convert-arith-to-llvm,convert-func-to-llvm,convert-cf-to-llvm";

/// Also done when there is no fork to come: which dialects are loaded can decide whether a pass crashes.
pub fn load_dialects(engine: &Engine) {
    for name in DIALECTS {
        engine.context.get_or_load_dialect(name);
    }
}

/// MLIR and LLVM build their tables on first use. That is done here, in a context of its own.
pub fn rehearse(call: Option<&Call>) -> Result<()> {
    let engine = Engine::new();
    let mut module = engine.parse(PROGRAM)?;
    engine.run_passes(&mut module, LOWERING)?;
    if let Some(call) = call {
        // Only MLIR's own libraries are known to start no thread and print nothing as they load.
        for path in call
            .libraries
            .iter()
            .filter(|path| path.contains("/libmlir_"))
            .flat_map(|&path| CString::new(path))
        {
            // SAFETY: the run is about to load it anyway, and reports it if that fails.
            unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW) };
        }
        Call { entry: "main", returns: Returns::I32, libraries: &[], ..*call }.run(&module)?;
    }
    Ok(())
}
