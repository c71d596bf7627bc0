//! What does this function do on these arguments? An interpreter for the generic form of MLIR 16 and later. It
//! starts nothing and asks no compiler. A [`Program`] is decoded once and called many times.
//!
//! Each element of a value carries [`Marks`]: whether it is poison, was never written, or is only one of the
//! results that MLIR allows. Undefined behaviour ends a run, and so does a limit. The module must verify.
//!
//! ```
//! use mlir_reduce_interpreter::{End, Memory, Options, Program, Scalar};
//!
//! let program = Program::new(&ir::Module::parse(
//!     r#""func.func"() <{function_type = (i8, i8) -> i8, sym_name = "divide"}> ({
//!     ^bb0(%a: i8, %b: i8):
//!       %0 = "arith.divsi"(%a, %b) : (i8, i8) -> i8
//!       "func.return"(%0) : (i8) -> ()
//!     }) : () -> ()"#,
//! )?);
//! let divide = |a, b| {
//!     let arguments = [Scalar::int(a, 8).into(), Scalar::int(b, 8).into()];
//!     program.call(&program.functions()[0], &arguments, Memory::default(), &Options::default()).end
//! };
//! assert_eq!(divide(-7, 2), End::Returned(vec![Scalar::int(-3, 8).into()]));
//! let End::Undefined(stop) = divide(7, 0) else { panic!() };
//! assert_eq!(stop.to_string(), "division by zero in arith.divsi(7, 0)");
//! # Ok::<(), ir::ParseError>(())
//! ```

mod attributes;
mod code;
mod convert;
mod decode;
mod dialects;
mod halt;
mod machine;
mod memory;
mod numbers;
mod outcome;
mod program;
mod runtime;
mod shape;
mod types;
mod value;

pub use dialects::{coverage_table, knows};
pub use memory::{Address, Memory};
pub use num_bigint::BigInt;
pub use numbers::float::Float;
pub use outcome::{End, Event, Outcome, Stop};
pub use program::{Function, Options, Program};
pub use types::{Layout, Shaped, Signedness, Type};
pub use value::{Array, Marks, MemRef, Scalar, Value};
