//! The order in which upstream's lowerings are tried. It holds what trying single passes cannot
//! reveal: options, passes that only prepare for another, and which of two that both work comes
//! first. Nothing here is believed: a leg is taken only if it is seen to lower something.

use harness::Catalog;
use ir::{Pass, Pipeline};

use crate::nesting::nested;
use crate::snapshot::{CAST, ELEMENTWISE, SPARSE_TENSORS, Snapshot, TENSORS};

/// What to lower, and the passes for it. A name that ends in a dot is a whole dialect. Passes and
/// options that a version lacks are left out, which lets one row hold the names of all versions.
const UPSTREAM: &[(&[&str], &str)] = &[
    (&["tosa.cond_if", "tosa.while_loop"], "tosa-to-scf"),
    (&["tosa."], "func.func(tosa-to-linalg-named)"),
    (&["tosa."], "func.func(tosa-to-linalg)"),
    (&["tosa."], "tosa-to-arith{include-apply-rescale}"),
    (&["tosa."], "tosa-to-tensor"),
    (&["tosa.const_shape"], "cse"),
    (&[ELEMENTWISE], "convert-elementwise-to-linalg"),
    (&[SPARSE_TENSORS], "linalg-generalize-named-ops,sparsification-and-bufferization"),
    (&[SPARSE_TENSORS], "sparse-compiler"),
    (&["sparse_tensor."], "sparse-storage-specifier-to-llvm"),
    (&["tensor.pad"], "convert-tensor-to-linalg"),
    (
        &[TENSORS],
        "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops allow-return-allocs}",
    ),
    (&["tensor.empty"], "empty-tensor-to-alloc-tensor"),
    (&["bufferization."], "convert-bufferization-to-memref"),
    (&["linalg."], "convert-linalg-to-loops"),
    (&["gpu.launch"], "gpu-kernel-outlining"),
    (&["gpu.alloc", "gpu.memcpy", "gpu.memset", "gpu.dealloc", "gpu.wait"], "gpu-async-region"),
    (&["async.func"], "async-func-to-async-runtime"),
    (
        &["async.execute", "async.await", "async.await_all"],
        "async-to-async-runtime,async-runtime-ref-counting",
    ),
    (&["async."], "convert-async-to-llvm"),
    (&["vector.mask"], "lower-vector-mask"),
    (&["vector.multi_reduction"], "lower-vector-multi-reduction"),
    (&["vector.transfer_read", "vector.transfer_write", "vector.print"], "convert-vector-to-scf"),
    (&["memref.realloc"], "expand-realloc"),
    (&["memref.subview", "memref.expand_shape", "memref.collapse_shape"], "expand-strided-metadata"),
    (&["affine."], "lower-affine"),
    (&["affine.delinearize_index", "affine.linearize_index"], "affine-expand-index-ops"),
    (&["complex."], "convert-complex-to-standard"),
    (&["math.ipowi"], "convert-math-to-funcs"),
    (&["scf."], "convert-scf-to-cf"),
    (&["arith.ceildivsi", "arith.ceildivui", "arith.floordivsi"], "arith-expand"),
    (&["gpu."], "gpu.module(convert-gpu-to-nvvm)"),
    (&["vector."], "convert-vector-to-llvm"),
    (&["math."], "convert-math-to-llvm"),
    (&["math."], "convert-math-to-libm"),
    (&["complex."], "convert-complex-to-llvm"),
    (&["gpu."], "nvvm-attach-target,gpu-to-llvm"),
    // Before version 17 nothing compiles a kernel. Its name stands in, so the host's side lowers.
    (&["gpu.launch_func"], "gpu-to-llvm{gpu-binary-annotation=sym_name}"),
    (&["memref."], "finalize-memref-to-llvm,convert-memref-to-llvm"),
    (&["memref."], "memref-expand"),
    (&["index."], "convert-index-to-llvm"),
    (&["arith."], "convert-arith-to-llvm"),
    (&["func."], "convert-func-to-llvm"),
    (&["cf."], "convert-cf-to-llvm"),
    (&["ub."], "convert-ub-to-llvm"),
    (&[CAST], "reconcile-unrealized-casts"),
    (&["gpu.module"], "gpu-module-to-binary{format=isa}"),
];

/// Passes that together lower some operations.
#[derive(Clone, Debug)]
pub struct Leg {
    pub targets: Vec<String>,
    pub passes: Vec<Pass>,
}

impl Leg {
    pub fn is_for(&self, op: &str) -> bool {
        self.targets.iter().any(|target| target == op || (target.ends_with('.') && op.starts_with(target)))
    }

    /// What `module` has for it to work on.
    pub fn work_in(&self, module: &Snapshot) -> Vec<(String, usize)> {
        module.census().filter(|(op, _)| self.is_for(op)).map(|(op, count)| (op.to_owned(), count)).collect()
    }
}

/// The legs that this tool has passes for, in order.
pub fn upstream(catalog: &Catalog) -> Vec<Leg> {
    let available = |mut pass: Pass| {
        let info = catalog.pass(&pass.name)?;
        pass.options.retain(|given| info.options.iter().any(|o| given.split('=').next() == Some(&o.name)));
        Some(match pass.anchors.pop() {
            Some(anchor) => nested(pass, &anchor.op),
            None => pass,
        })
    };
    let legs = UPSTREAM.iter().map(|(targets, passes)| {
        let passes = Pipeline::parse(passes).expect("the table is well formed").passes;
        Leg {
            targets: targets.iter().map(|&target| target.to_owned()).collect(),
            passes: passes.into_iter().filter_map(available).collect(),
        }
    });
    legs.filter(|leg| !leg.passes.is_empty()).collect()
}
