//! What the fuzz targets do with an input. A trial on MLIR is drawn from libFuzzer's bytes, runs on
//! the embedded engine, and prints with `{:?}` as a case for the stock tools, which is how an
//! artifact becomes a finding.
//!
//! ```
//! use arbitrary::{Arbitrary, Unstructured};
//!
//! let trial = mlir_reduce_fuzz::RoundTrip::arbitrary_take_rest(Unstructured::new(b"func.func private @f()"))?;
//! trial.run();
//! assert!(format!("{trial:?}").starts_with("// RUN: mlir-opt-22 --verify-roundtrip %s | mlir-opt-22\n"));
//! # Ok::<(), arbitrary::Error>(())
//! ```

mod coverage;
mod differential;
mod own_code;
mod pipeline;
mod round_trip;
mod signals;

use std::fmt;
use std::sync::LazyLock;

use generator::Generator;
use harness::{Case, Tool};

pub use differential::Differential;
pub use own_code::check_own_code;
pub use pipeline::RandomPipeline;
pub use round_trip::RoundTrip;

static GENERATOR: LazyLock<Generator> = LazyLock::new(Generator::default);

/// The stock build of the MLIR that we link.
static OPT: LazyLock<Tool> =
    LazyLock::new(|| Tool::find("mlir-opt-22").unwrap_or_else(|error| panic!("{error}")));

/// Lets libFuzzer see libMLIR's coverage and its stack overflows. To be called once, at start-up.
pub fn watch_mlir() {
    // What every input runs is no news.
    drop(worker::Engine::new());
    signals::survive_stack_overflow();
    coverage::arm();
}

fn write_case(case: &Case, f: &mut fmt::Formatter) -> fmt::Result {
    f.write_str(&String::from_utf8_lossy(&case.to_bytes()))
}
