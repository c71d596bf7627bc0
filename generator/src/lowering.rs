//! The plain lowering of an executable program to the LLVM dialect.

use serde::{Deserialize, Serialize};

/// Each step lists its spellings, newest first. A tool gets the first that it has, or none.
///
/// Bufferization copies before every write, so the reference owes nothing to the in-place analysis
/// and a campaign can test that too. The steps also cover what optimisations turn programs into.
const STEPS: &[&[&str]] = &[
    &["lower-affine"],
    &["convert-elementwise-to-linalg"],
    &["func.func(lower-vector-mask)"],
    &["empty-tensor-to-alloc-tensor"],
    // Functions go first and alone: MLIR 22 crashes on a call under `copy-before-write`.
    &["one-shot-bufferize{bufferize-function-boundaries dialect-filter=func \
       function-boundary-type-conversion=identity-layout-map}"],
    &[
        "one-shot-bufferize{copy-before-write allow-return-allocs-from-loops}",
        "one-shot-bufferize{copy-before-write allow-return-allocs}",
    ],
    &["convert-bufferization-to-memref"],
    &["convert-linalg-to-loops"],
    &["func.func(lower-vector-multi-reduction)"],
    &["convert-vector-to-scf"],
    &["expand-realloc"],
    &["expand-strided-metadata"],
    &["func.func(affine-expand-index-ops)"],
    &["lower-affine"],
    &["scf-forall-to-for"],
    &["convert-scf-to-cf"],
    &["convert-math-to-funcs"],
    VECTOR_TO_LLVM,
    // `arith-expand` gets only what this leaves: its `maximumf` and `minimumf` ignore the sign of zero.
    &["convert-arith-to-llvm"],
    &["arith-expand"],
    &["convert-math-to-llvm"],
    &["convert-math-to-libm"],
    VECTOR_TO_LLVM,
    &["convert-index-to-llvm"],
    &["convert-arith-to-llvm"],
    &["finalize-memref-to-llvm", "convert-memref-to-llvm"],
    &["convert-func-to-llvm"],
    &["convert-cf-to-llvm"],
    &["convert-ub-to-llvm"],
    &["reconcile-unrealized-casts"],
];

/// By default the bound of a `create_mask` is cut to 32 bits.
const VECTOR_TO_LLVM: &[&str] = &["convert-vector-to-llvm{force-32bit-vector-indices=false}"];

/// The passes that take an executable program to the LLVM dialect without optimising it.
///
/// Run the result with `mlir-runner -e main --entry-point-result=void` and `libmlir_c_runner_utils`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lowering(Vec<String>);

impl Lowering {
    /// The steps whose flag a tool `accepts`.
    pub(crate) fn select(mut accepts: impl FnMut(&str) -> bool) -> Self {
        let steps = STEPS.iter().filter_map(|step| step.iter().find(|pass| accepts(&flag(pass))));
        Self(steps.map(|&pass| pass.into()).collect())
    }

    /// One argument of `mlir-opt` for each pass. Some hold spaces.
    pub fn flags(&self) -> Vec<String> {
        self.0.iter().map(|pass| flag(pass)).collect()
    }

    /// The same as a textual pipeline, `builtin.module(…)`.
    pub fn pipeline(&self) -> String {
        format!("builtin.module({})", self.0.join(","))
    }
}

fn flag(pass: &str) -> String {
    let pass = pass.trim_start_matches("func.func(").trim_end_matches([')', '}']);
    format!("--{}", pass.replacen('{', "=", 1))
}
