//! Does a function keep its meaning? A [`Pair`] holds a module before and after a compiler's work. It
//! interprets both versions of a function on arguments that are chosen to find bugs, and asks whether the
//! second *refines* the first: wherever the first is defined, it returns, writes, prints and calls the
//! same. Nothing here starts a process.
//!
//! ```
//! use mlir_reduce_refinement::{Pair, Settings, Verdict};
//!
//! let dividing = |operation: &str, by: i8| {
//!     ir::Module::parse(format!(
//!         r#""func.func"() <{{function_type = (i8) -> i8, sym_name = "f"}}> ({{
//!            ^bb0(%x: i8):
//!              %c = "arith.constant"() <{{value = {by} : i8}}> : () -> i8
//!              %r = "{operation}"(%x, %c) : (i8, i8) -> i8
//!              "func.return"(%r) : (i8) -> ()
//!            }}) : () -> ()"#
//!     ))
//! };
//! let pair = Pair::new(dividing("arith.divsi", 8)?, dividing("arith.shrsi", 3)?);
//! let Verdict::Differs(difference) = pair.compare(&pair.functions()[0], &Settings::default()) else { panic!() };
//! assert_eq!(difference.to_string(), "for %arg0 = -1, the result is 0 before and -1 after");
//! # Ok::<(), ir::ParseError>(())
//! ```

mod arguments;
mod entry_point;
mod fit;
mod pair;
mod reach;
mod search;
mod verdict;

pub use arguments::Arguments;
pub use entry_point::{Call, print_float_bits, sample_calls, with_entry_point};
pub use pair::{Function, Pair, functions};
pub use search::Settings;
pub use verdict::{
    Agreement, Difference, Mismatch, MismatchKind, Obstacle, ObstacleKind, Verdict, described,
};
