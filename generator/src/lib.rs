//! Random, typed MLIR: modules that verify, programs that run with no undefined behaviour, and
//! mutations of existing modules. Every choice is drawn from [`arbitrary::Unstructured`], so the
//! same code serves a campaign and libFuzzer. It starts no process: the `probe` crate beside it
//! measures a [`Profile`] for a tool on disk.
//!
//! ```
//! use arbitrary::Unstructured;
//! use mlir_reduce_generator::{Generator, entropy};
//!
//! let generator = Generator::default();
//! let bytes = entropy(7, 0);
//! let program = generator.executable(&mut Unstructured::new(&bytes));
//! assert!(program.text.contains("func.func @main()"));
//! assert_eq!(program, generator.executable(&mut Unstructured::new(&bytes)));
//! ```

mod builder;
mod dice;
mod excerpt;
mod feedback;
mod formula;
mod generator;
mod lowering;
mod menu;
mod mutate;
mod profile;
mod program;
mod recipes;
mod surroundings;
mod tablegen;
mod types;

pub use dice::entropy;
pub use excerpt::Excerpt;
pub use generator::Generator;
pub use lowering::Lowering;
pub use mutate::Reach;
pub use profile::{Profile, Validator};
pub use program::Program;
pub use tablegen::Descriptions;

/// Why a generator cannot be set up.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// Nothing writes operations of a dialect that was asked for.
    #[error(
        "nothing is known of the dialect `{name}` for this tool; describe it with --td, give examples with \
         --corpus, or choose among {known}"
    )]
    UnknownDialect {
        /// The dialect.
        name: String,
        /// Those that are known, with commas between them.
        known: String,
    },
    /// The text is not what `llvm-tblgen --dump-json` prints.
    #[error("this is not the output of `llvm-tblgen --dump-json`: {0}")]
    Descriptions(String),
    /// A stored profile is damaged, or from another release.
    #[error("the stored profile cannot be read, so measure it again: {0}")]
    Profile(String),
}
