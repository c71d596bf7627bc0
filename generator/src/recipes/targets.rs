//! Structure that descriptions cannot give in the dialects that a plain runner does not execute:
//! launches, coroutines, sparse encodings, memory spaces and nested modules.

use super::Recipe;
use super::parts::arithmetic::binary;
use super::parts::control::{arm, arrow};
use crate::builder::Power::{Effects, Pure};
use crate::builder::{Builder, typed_list};
use crate::types::Container::{self, MemRef, Tensor};
use crate::types::{Class, I32, Scalar, Type, axes, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::verifies("gpu.launch", 4, Effects, launch),
    Recipe::verifies("gpu.async-copy", 2, Effects, async_copy),
    Recipe::verifies("async.execute", 5, Effects, execute),
    Recipe::verifies("omp.parallel", 3, Effects, parallel),
    Recipe::verifies("sparse_tensor.kernel", 7, Pure, sparse_kernel),
    Recipe::verifies("memref.foreign-layout", 3, Effects, foreign_layout),
    Recipe::verifies("memref.alloca_scope", 1, Effects, alloca_scope),
    Recipe::verifies("memref.view", 1, Effects, view),
    Recipe::verifies("memref.extract_strided_metadata", 1, Effects, metadata),
    Recipe::verifies("memref.realloc", 1, Effects, realloc),
    Recipe::verifies("llvm.func", 3, Effects, llvm_function),
    Recipe::verifies("spirv.module", 2, Effects, spirv_module),
    Recipe::verifies("ml_program.global", 1, Effects, program_global),
];

fn launch(b: &mut Builder) {
    let sizes: Vec<_> = (0..6).map(|_| b.scalar(Scalar::Index)).collect();
    let names = b.names(&vec![Scalar::Index.into(); 12]);
    let grid = |at: usize| {
        let extents = list((at..at + 3).map(|at| format!("{} = {}", names[6 + at], sizes[at])));
        format!("({}) in ({extents})", list(&names[at..at + 3]))
    };
    let body = b.region(&[names[0].clone(), names[3].clone()], |b| {
        b.fill(4);
        b.statement("gpu.terminator");
    });
    b.statement(format!("gpu.launch blocks{} threads{} {body}", grid(0), grid(3)));
}

fn async_copy(b: &mut Builder) {
    let (host, token) = (super::memref::contiguous(b, Class::Sized), Type::opaque("!gpu.async.token"));
    let (ty, sizes) = (&host.ty, b.dynamic_sizes(&host.ty));
    let start = b.helper(token.clone(), "gpu.wait async");
    let device = b.ops(&[ty.clone(), token.clone()], format!("gpu.alloc async [{start}] ({sizes}) : {ty}"));
    let copied =
        b.helper(token, format!("gpu.memcpy async [{}] {}, {host} : {ty}, {ty}", device[1], device[0]));
    b.statement(format!("gpu.wait [{copied}]"));
}

fn execute(b: &mut Builder) {
    let token = Type::opaque("!async.token");
    let after = b.find(|value| value.ty == token).map_or(String::new(), |token| format!(" [{token}]"));
    let types = b.carried_types(1);
    let futures: Vec<_> = types.iter().map(|ty| Type::opaque(&format!("!async.value<{ty}>"))).collect();
    let (arrow, body) = (arrow(&futures), arm(b, "async.yield", &types));
    let results = b.ops(&[vec![token], futures].concat(), format!("async.execute{after}{arrow} {body}"));
    let awaited = &results[results.len() - 1];
    b.ops(&types, format!("async.await {}", awaited.typed()));
}

fn parallel(b: &mut Builder) {
    let ([lower, upper, step], counter) = ([0, 8, 1].map(|number| b.exactly(I32, number)), b.name(I32));
    let body = b.region(std::slice::from_ref(&counter), |b| {
        b.fill(3);
        b.statement("omp.yield");
    });
    let end = if b.version < 20 { "omp.terminator\n" } else { "" };
    let nest = format!("omp.loop_nest ({counter}) : i32 = ({lower}) to ({upper}) step ({step}) {body}");
    b.statement(format!("omp.parallel {{\nomp.wsloop {{\n{nest}\n{end}}}\nomp.terminator\n}}"));
}

/// `ty` with some sparse encoding.
fn sparse(b: &mut Builder, ty: &Type) -> Type {
    let order = b.dice.permutation(ty.rank());
    let formats: Vec<_> = if ty.rank() == 2 && b.dice.chance(20) {
        vec!["compressed(nonunique)", "singleton"]
    } else {
        order
            .iter()
            .map(|_| b.dice.pick(&["compressed", "compressed", "dense", "loose_compressed"]))
            .collect()
    };
    let levels = list(order.iter().zip(formats).map(|(axis, format)| format!("d{axis} : {format}")));
    let dimensions = list(axes(0..ty.rank()));
    let widths = b.dice.pick(&["", "", ", posWidth = 32, crdWidth = 8"]);
    let encoding = format!("#sparse_tensor.encoding<{{ map = ({dimensions}) -> ({levels}){widths} }}>");
    Type::opaque(&format!("{}, {encoding}>", ty.to_string().trim_end_matches('>')))
}

fn sparse_kernel(b: &mut Builder) {
    let dense = b.ranked_operand(Tensor, Class::Sized, 1);
    let (ty, [first, second]) = (&dense.ty, [(); 2].map(|()| sparse(b, &dense.ty)));
    let converted = b.helper(first.clone(), format!("sparse_tensor.convert {dense} : {ty} to {first}"));
    let other_type = b.dice.pick(&[&second, ty]);
    let other = b.value(other_type);
    let kept = b.dice.count(0, ty.rank());
    let dense_result = ty.with_dims(ty.dims[..kept].into());
    let result = if kept > 0 && b.dice.chance(40) { sparse(b, &dense_result) } else { dense_result.clone() };
    let sizes = b.dynamic_sizes(&dense_result);
    let output = b.helper(result.clone(), format!("tensor.empty({sizes}) : {result}"));
    let map =
        |count: usize| format!("affine_map<({}) -> ({})>", list(axes(0..ty.rank())), list(axes(0..count)));
    let iterators =
        list((0..ty.rank()).map(|axis| if axis < kept { "\"parallel\"" } else { "\"reduction\"" }));
    let elements = b.names(&vec![ty.element.into(); 3]);
    let body = b.block(&elements, |b| {
        let suffix = if ty.element.is_float() { 'f' } else { 'i' };
        let name = format!("{}{suffix}", b.dice.pick(&["mul", "add", "sub"]));
        let mut term = binary(b, &name, &elements[0], &elements[1]);
        if kept < ty.rank() {
            term = binary(b, &format!("add{suffix}"), &elements[2], &term);
        }
        b.statement(format!("linalg.yield {}", term.typed()));
    });
    let traits = format!(
        "indexing_maps = [{}], iterator_types = [{iterators}]",
        list([ty.rank(), ty.rank(), kept].map(map))
    );
    let operands = format!("ins({}) outs({})", typed_list(&[converted.clone(), other]), output.typed());
    b.op(result.clone(), format!("linalg.generic {{{traits}}} {operands} {body} -> {result}"));
    match b.dice.below(3) {
        0 => drop(b.op(Scalar::Index, format!("sparse_tensor.number_of_entries {}", converted.typed()))),
        1 => drop(b.op(second.clone(), format!("sparse_tensor.convert {} to {second}", converted.typed()))),
        _ => {}
    }
}

/// A buffer with an affine layout, a memory space or vector elements.
fn foreign_layout(b: &mut Builder) {
    let (scalar, rows, columns) = (b.element(Class::Sized), b.size(), b.size());
    let element = if b.dice.chance(20) { Type::vector(&[4], scalar) } else { scalar.into() };
    let extra = b.dice.pick(&[
        "affine_map<(d0, d1) -> (d1, d0)>",
        "affine_map<(d0, d1) -> (d0 floordiv 2, d1, d0 mod 2)>",
        "affine_map<(d0, d1) -> (d0 * 8 + d1 + 1)>",
        "affine_map<(d0, d1) -> (d0 - d1)>",
        "1",
        "3",
        "#gpu.address_space<workgroup>",
        "#spirv.storage_class<Function>",
        "\"elsewhere\"",
    ]);
    let ty = Type::opaque(&format!("memref<{rows}x{columns}x{element}, {extra}>"));
    let buffer = match b.dice.pick(&["alloc", "alloca", ""]) {
        "" => b.value(&ty),
        name => b.op(ty.clone(), format!("memref.{name}() : {ty}")),
    };
    let (dialect, value, origin) = (b.dice.pick(&["memref", "affine"]), b.value(&element), b.index(0));
    b.statement(format!("{dialect}.store {value}, {buffer}[{origin}, {origin}] : {ty}"));
    b.op(element, format!("{dialect}.load {buffer}[{origin}, {origin}] : {ty}"));
}

fn alloca_scope(b: &mut Builder) {
    let types = b.carried_types(1);
    let body = arm(b, "memref.alloca_scope.return", &types);
    b.ops(&types, format!("memref.alloca_scope{} {body}", arrow(&types)));
}

fn view(b: &mut Builder) {
    let (bytes, ty) =
        (b.value(&Type::fixed(MemRef, &[2048], Scalar::Int(8))), b.any_type(MemRef, Class::Sized));
    let (shift, sizes) = (b.index_below(64), b.dynamic_sizes(&ty));
    b.op(ty.clone(), format!("memref.view {bytes}[{shift}][{sizes}] : {} to {ty}", bytes.ty));
}

fn metadata(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Any);
    let types =
        [vec![buffer.ty.with_sizes(&[])], vec![Scalar::Index.into(); 1 + 2 * buffer.ty.rank()]].concat();
    b.ops(&types, format!("memref.extract_strided_metadata {} -> {}", buffer.typed(), list(&types)));
}

fn realloc(b: &mut Builder) {
    let element = b.element(Class::Any);
    let [from, to] = [(); 2].map(|()| b.shaped(MemRef, 1, element));
    let (buffer, size) = (b.value(&from), b.dynamic_sizes(&to));
    let size = if size.is_empty() { size } else { format!("({size})") };
    b.op(to.clone(), format!("memref.realloc {buffer}{size} : {from} to {to}"));
}

/// A function of the LLVM dialect with a stack slot, called from here.
fn llvm_function(b: &mut Builder) {
    let (name, argument) = (b.label("@low"), b.operand(Container::Scalar, Class::Integer));
    let (ty, field) = (&argument.ty, b.dice.below(2));
    let aggregate = b.dice.pick(&[format!("!llvm.struct<({ty}, {ty})>"), format!("!llvm.array<2 x {ty}>")]);
    let read = b.dice.pick(&["%field", "%slot"]);
    b.symbol(format!(
        "llvm.func {name}(%x: {ty}) -> {ty} {{
%one = llvm.mlir.constant(1 : i32) : i32
%slot = llvm.alloca %one x {aggregate} : (i32) -> !llvm.ptr
%field = llvm.getelementptr %slot[0, {field}] : (!llvm.ptr) -> !llvm.ptr, {aggregate}
llvm.store %x, %field : {ty}, !llvm.ptr
%y = llvm.load {read} : !llvm.ptr -> {ty}
llvm.return %y : {ty}
}}"
    ));
    b.op(ty.clone(), format!("llvm.call {name}({argument}) : ({ty}) -> {ty}"));
}

fn spirv_module(b: &mut Builder) {
    let ty = b.dice.pick(&[
        "f32",
        "i32",
        "vector<3xf32>",
        "!spirv.array<2 x i64>",
        "!spirv.struct<(f16, i8)>",
        "i1",
    ]);
    let class = b.dice.pick(&["StorageBuffer", "Uniform", "Workgroup", "Private", "Input"]);
    let (pointer, name) = (format!("!spirv.ptr<!spirv.struct<({ty})>, {class}>"), b.label("@shader"));
    let requires = b.dice.pick(&["", " requires #spirv.vce<v1.0, [Shader], []>"]);
    b.symbol(format!(
        "spirv.module {name} Logical GLSL450{requires} {{
spirv.GlobalVariable @data bind(0, 0) : {pointer}
spirv.func @entry() \"None\" {{
%data = spirv.mlir.addressof @data : {pointer}
%whole = spirv.Load \"{class}\" %data : !spirv.struct<({ty})>
%part = spirv.CompositeExtract %whole[0 : i32] : !spirv.struct<({ty})>
%local = spirv.Variable : !spirv.ptr<{ty}, Function>
spirv.Store \"Function\" %local, %part : {ty}
spirv.Return
}}
spirv.EntryPoint \"GLCompute\" @entry
}}"
    ));
}

fn program_global(b: &mut Builder) {
    let (name, value) = (b.label("@state"), b.operand(Tensor, Class::Any));
    b.symbol(format!("ml_program.global private mutable {name} : {}", value.ty));
    b.statement(format!("ml_program.global_store {name} = {}", value.typed()));
    b.fill(2);
    b.op(value.ty.clone(), format!("ml_program.global_load {name} : {}", value.ty));
}
