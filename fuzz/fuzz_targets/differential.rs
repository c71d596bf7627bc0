//! Optimising a program does not change what it prints.
#![no_main]

use mlir_reduce_fuzz::{Differential, watch_mlir};

libfuzzer_sys::fuzz_target!(init: watch_mlir(), |trial: Differential| trial.run());
