//! The meaning of each operation: one file or folder for each dialect, and one table of them all.

mod affine;
mod arith;
mod bufferization;
mod builtin;
mod cf;
mod common;
mod complex;
mod func;
mod index;
mod linalg;
mod llvm;
mod math;
mod memref;
mod omp;
mod scf;
mod tensor;
mod ub;
mod vector;

use std::fmt::Write;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::code::Meaning;
use crate::decode::Op;
use crate::halt::Result;

/// Reads an operation once, and gives what it does each time that it runs.
pub type Decode = fn(&Op) -> Result<Meaning>;

/// Rows of operations that share a function. Their names have spaces between them.
type Operations = &'static [(&'static str, Decode)];

struct Dialect {
    name: &'static str,
    operations: &'static [Operations],
    /// The operations of MLIR 22 that have no meaning here, in rows that share a reason. A name may end in `*`.
    left_out: &'static [(&'static str, &'static str)],
}

const TABLE: &[Dialect] = &[
    affine::DIALECT,
    arith::DIALECT,
    bufferization::DIALECT,
    builtin::DIALECT,
    cf::DIALECT,
    complex::DIALECT,
    func::DIALECT,
    index::DIALECT,
    linalg::DIALECT,
    llvm::DIALECT,
    math::DIALECT,
    memref::DIALECT,
    omp::DIALECT,
    scf::DIALECT,
    tensor::DIALECT,
    ub::DIALECT,
    vector::DIALECT,
];

impl Dialect {
    fn decoders(&self) -> impl Iterator<Item = (&'static str, Decode)> {
        let rows = self.operations.iter().copied().flatten();
        rows.flat_map(|&(names, decode)| names.split_whitespace().map(move |name| (name, decode)))
    }
}

pub fn decoder_of(name: &str) -> Option<Decode> {
    static BY_NAME: LazyLock<FxHashMap<(&str, &str), Decode>> = LazyLock::new(|| {
        let all = |dialect: &'static Dialect| {
            dialect.decoders().map(|(name, decode)| ((dialect.name, name), decode))
        };
        TABLE.iter().flat_map(all).collect()
    });
    BY_NAME.get(&name.split_once('.')?).copied()
}

/// Whether the operation of this name has a meaning here.
pub fn knows(operation: &str) -> bool {
    decoder_of(operation).is_some()
}

/// The table in the docs, as Markdown: how many operations each dialect has here, and what is left out.
pub fn coverage_table() -> String {
    let mut table = String::from("| dialect | operations | left out |\n|---|---|---|\n");
    for dialect in TABLE {
        let row = |(names, reason): &(&str, &str)| {
            format!("`{}`: {reason}.", names.split_whitespace().collect::<Vec<_>>().join("`, `"))
        };
        let left_out: Vec<_> = dialect.left_out.iter().map(row).collect();
        let _ = writeln!(
            table,
            "| `{}` | {} | {} |",
            dialect.name,
            dialect.decoders().count(),
            left_out.join(" ")
        );
    }
    table
}
