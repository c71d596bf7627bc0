//! No pass crashes on a valid module.
#![no_main]

use mlir_reduce_fuzz::{RandomPipeline, watch_mlir};

libfuzzer_sys::fuzz_target!(init: watch_mlir(), |trial: RandomPipeline| trial.run());
