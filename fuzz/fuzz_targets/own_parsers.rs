//! Our own parsers and edits never panic, and keep their promises.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mlir_reduce_fuzz::check_own_code(bytes));
