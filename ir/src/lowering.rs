//! The plain lowering of upstream's dialects to the LLVM dialect, as one table. It holds what trying single
//! passes cannot reveal: options, passes that only prepare for another, which of two that both work comes
//! first, and the way round known miscompilations.

use crate::{Pass, Pipeline};
use Role::{Common, Rare, Reference};

/// Stands for any value of tensor type, among a conversion's targets.
pub const TENSORS: &str = "<tensor>";
/// Stands for any value of sparse tensor type.
pub const SPARSE_TENSORS: &str = "<sparse>";
/// Stands for any scalar operation that is applied to whole tensors.
pub const ELEMENTWISE: &str = "<elementwise>";
/// What conversions leave between the types that they changed and those that they did not.
pub const CAST: &str = "builtin.unrealized_conversion_cast";

/// When a conversion is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It does no harm where it has no work, so it can be run without a look at the module. Each of its
    /// passes can be given as a flag. These, in order, lower the core dialects.
    Common,
    /// Like a common one, but only for a reference: it trusts less of the compiler, and the program is slower.
    Reference,
    /// Only where the module has work for it.
    Rare,
}

/// Passes that together lower some operations.
#[derive(Clone, Debug)]
pub struct Conversion {
    /// The operations. A name that ends in a dot is a whole dialect.
    pub targets: Vec<String>,
    /// In order.
    pub passes: Vec<Pass>,
}

impl Conversion {
    /// One that is not in the table.
    pub fn new(target: &str, pass: Pass) -> Self {
        Self { targets: vec![target.into()], passes: vec![pass] }
    }

    /// Whether `op` is among its targets.
    pub fn is_for(&self, op: &str) -> bool {
        self.targets.iter().any(|target| target == op || (target.ends_with('.') && op.starts_with(target)))
    }
}

/// The conversions that have one of `roles`, in the order in which to try them, as a tool can run them
/// that `has` just some passes and options.
pub fn conversions(roles: &[Role], mut has: impl FnMut(&Pass) -> bool) -> Vec<Conversion> {
    let rows = TABLE.iter().filter(|(role, ..)| roles.contains(role));
    let fitted = rows.map(|(_, targets, passes)| {
        let passes = Pipeline::parse(passes).expect("the table is well formed").passes;
        Conversion {
            targets: targets.iter().map(|&target| target.into()).collect(),
            passes: passes.into_iter().filter_map(|pass| fit(pass, &mut has)).collect(),
        }
    });
    fitted.filter(|conversion| !conversion.passes.is_empty()).collect()
}

/// The pass under the names that the tool knows, without the options that it lacks.
fn fit(mut pass: Pass, has: &mut impl FnMut(&Pass) -> bool) -> Option<Pass> {
    if has(&pass) {
        return Some(pass);
    }
    let spellings = |name: &str| {
        let old = OLD_NAMES.iter().find(|(new, _)| *new == name).map(|(_, old)| *old);
        [name].into_iter().chain(old).map(String::from).collect::<Vec<_>>()
    };
    pass.name = spellings(&pass.name).into_iter().find(|name| has(&Pass::named(name)))?;
    let mut has_option =
        |option: &String| has(&Pass { options: vec![option.clone()], ..Pass::named(&pass.name) });
    let options =
        pass.options.iter().filter_map(|option| spellings(option).into_iter().find(&mut has_option));
    Some(Pass { options: options.collect(), ..pass.clone() })
}

/// Passes and options, and what older versions call them.
const OLD_NAMES: [(&str, &str); 2] = [
    ("finalize-memref-to-llvm", "convert-memref-to-llvm"),
    ("allow-return-allocs-from-loops", "allow-return-allocs"),
];
/// By default the bound of a mask is cut to 32 bits.
const EXACT_VECTOR_TO_LLVM: &str = "convert-vector-to-llvm{force-32bit-vector-indices=false}";
const ROUNDED_DIVISIONS: &[&str] = &["arith.ceildivsi", "arith.ceildivui", "arith.floordivsi"];

const TABLE: &[(Role, &[&str], &str)] = &[
    (Rare, &["tosa.cond_if", "tosa.while_loop"], "tosa-to-scf"),
    (Rare, &["tosa."], "func.func(tosa-to-linalg-named)"),
    (Rare, &["tosa."], "func.func(tosa-to-linalg)"),
    (Rare, &["tosa."], "tosa-to-arith{include-apply-rescale}"),
    (Rare, &["tosa."], "tosa-to-tensor"),
    (Rare, &["tosa.const_shape"], "cse"),
    (Reference, &["affine.for", "affine.if"], "lower-affine"),
    (Common, &[ELEMENTWISE], "convert-elementwise-to-linalg"),
    (Rare, &[SPARSE_TENSORS], "linalg-generalize-named-ops,sparsification-and-bufferization"),
    (Rare, &[SPARSE_TENSORS], "sparse-compiler"),
    (Rare, &["sparse_tensor."], "sparse-storage-specifier-to-llvm"),
    (Rare, &["tensor.pad"], "convert-tensor-to-linalg"),
    (Reference, &["vector.mask"], "func.func(lower-vector-mask)"),
    (Reference, &["tensor.empty"], "empty-tensor-to-alloc-tensor"),
    // A copy before every write owes nothing to the in-place analysis. Functions go first and alone,
    // because version 22 crashes on a call under `copy-before-write`.
    (
        Reference,
        &[TENSORS],
        "one-shot-bufferize{bufferize-function-boundaries dialect-filter=func \
         function-boundary-type-conversion=identity-layout-map},\
         one-shot-bufferize{copy-before-write allow-return-allocs-from-loops}",
    ),
    (Rare, &[TENSORS], "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops}"),
    (Rare, &["tensor.empty"], "empty-tensor-to-alloc-tensor"),
    (Common, &["bufferization."], "convert-bufferization-to-memref"),
    (Common, &["linalg."], "convert-linalg-to-loops"),
    (Rare, &["gpu.launch"], "gpu-kernel-outlining"),
    (Rare, &["gpu.alloc", "gpu.memcpy", "gpu.memset", "gpu.dealloc", "gpu.wait"], "gpu-async-region"),
    (Rare, &["async.func"], "async-func-to-async-runtime"),
    (
        Rare,
        &["async.execute", "async.await", "async.await_all"],
        "async-to-async-runtime,async-runtime-ref-counting",
    ),
    (Rare, &["async."], "convert-async-to-llvm"),
    (Rare, &["vector.mask"], "lower-vector-mask"),
    (Common, &["vector.multi_reduction"], "func.func(lower-vector-multi-reduction)"),
    (Common, &["vector.transfer_read", "vector.transfer_write", "vector.print"], "convert-vector-to-scf"),
    (Common, &["memref.realloc"], "expand-realloc"),
    (Common, &["memref.subview", "memref.expand_shape", "memref.collapse_shape"], "expand-strided-metadata"),
    (Rare, &["affine."], "lower-affine"),
    (Common, &["affine.delinearize_index", "affine.linearize_index"], "func.func(affine-expand-index-ops)"),
    (Common, &["affine."], "lower-affine"),
    (Rare, &["complex."], "convert-complex-to-standard"),
    (Reference, &["scf.forall"], "scf-forall-to-for"),
    (Common, &["scf."], "convert-scf-to-cf"),
    (Common, &["math.ipowi"], "convert-math-to-funcs"),
    (Rare, &["gpu."], "gpu.module(convert-gpu-to-nvvm)"),
    (Common, &["vector.create_mask"], EXACT_VECTOR_TO_LLVM),
    (Rare, &["vector."], "convert-vector-to-llvm"),
    // `arith-expand` gets only what the conversion leaves: its `maximumf` and `minimumf` ignore the sign of zero.
    (Common, ROUNDED_DIVISIONS, "convert-arith-to-llvm,arith-expand"),
    (Common, &["math."], "convert-math-to-llvm"),
    (Common, &["math."], "convert-math-to-libm"),
    (Common, &["vector."], EXACT_VECTOR_TO_LLVM),
    (Rare, &["complex."], "convert-complex-to-llvm"),
    (Rare, &["gpu."], "nvvm-attach-target,gpu-to-llvm"),
    // Before version 17 nothing compiles a kernel. Its name stands in, so the host's side lowers.
    (Rare, &["gpu.launch_func"], "gpu-to-llvm{gpu-binary-annotation=sym_name}"),
    (Common, &["memref."], "finalize-memref-to-llvm"),
    (Rare, &["memref."], "memref-expand"),
    (Common, &["index."], "convert-index-to-llvm"),
    (Common, &["arith."], "convert-arith-to-llvm"),
    (Common, &["func."], "convert-func-to-llvm"),
    (Common, &["cf."], "convert-cf-to-llvm"),
    (Common, &["ub."], "convert-ub-to-llvm"),
    (Common, &[CAST], "reconcile-unrealized-casts"),
    (Rare, &["gpu.module"], "gpu-module-to-binary{format=isa}"),
    // A module whose host side is already lowered may have no target yet.
    (Rare, &["gpu.module"], "nvvm-attach-target,gpu-module-to-binary{format=isa}"),
];
