//! What MLIR parses, it prints and parses again to the same module.
#![no_main]

use mlir_reduce_fuzz::{RoundTrip, watch_mlir};

libfuzzer_sys::fuzz_target!(init: watch_mlir(), |trial: RoundTrip| trial.run());
