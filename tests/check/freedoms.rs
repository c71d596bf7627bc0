//! Correct passes that a careless check would accuse.

use crate::{Desk, compare, corpus, text};

#[test]
fn no_correct_pass_is_accused_or_refused() {
    let small = ["split-file", "unregistered"].map(|name| corpus(&format!("small/{name}.mlir")));
    let ran = Desk::with(&[]).check(&[&corpus("right"), &small[0], &small[1]]);
    assert!(
        ran.functions().iter().all(|it| ["same", "unchanged"].contains(&text(&it["verdict"]))),
        "{}",
        ran.stdout
    );
    assert_eq!(
        (ran.code, ran.functions().len(), ran.json["unchecked"].as_array().unwrap().len()),
        (0, 32, 0)
    );
}

#[test]
fn zero_to_a_negative_power_proves_nothing_but_a_power_that_wraps_to_zero_does() {
    let ran = Desk::with(&[]).check(&[&corpus("small/zero-to-negative-power.mlir")]);
    let found = &ran.functions()[0];
    assert_eq!((&found["arguments"][0], &found["confirmed"]), (&"%arg0 = -2048".into(), &true.into()));
}

#[test]
fn a_lowering_may_pack_the_lanes_of_vectors_in_a_buffer() {
    for (lane, verdict) in [("i2", "undecided"), ("i24", "undecided"), ("i16", "same")] {
        let test = format!(
            "func.func @f(%m: memref<vector<4x{lane}>>, %v: vector<4x{lane}>) {{
               memref.store %v, %m[] : memref<vector<4x{lane}>>
               return
             }}"
        );
        let ran =
            Desk::with(&[("t.mlir", &test)]).check(&["t.mlir", "--", "mlir-opt-22", "--convert-to-llvm"]);
        assert_eq!(text(&ran.functions()[0]["verdict"]), verdict, "{lane}: {}", ran.stdout);
    }
}

#[test]
fn fast_math_may_reassociate_but_not_take_another_operand() {
    let sum = |[a, b, c]: [&str; 3], flags: &str| {
        format!(
            "%s = arith.addf {a}, {b} {flags} : f32\n%r = arith.addf %s, {c} {flags} : f32\nreturn %r : f32"
        )
    };
    let verdict = |after, flags| {
        compare("(%a: f32, %b: f32, %c: f32) -> f32", &sum(["%a", "%b", "%c"], flags), &sum(after, flags))
    };
    assert!(verdict(["%b", "%c", "%a"], "fastmath<reassoc>").starts_with("same"));
    assert!(verdict(["%b", "%c", "%a"], "").starts_with("differs"));
    assert!(verdict(["%b", "%c", "%c"], "fastmath<reassoc>").starts_with("differs"));
}

#[test]
fn an_approximation_has_to_be_near() {
    let test = "func.func @f(%x: f32, %y: f32) -> f32 { %r = math.powf %x, %y : f32  return %r : f32 }
        func.func @g(%x: f32) -> f32 { %r = math.tanh %x : f32  return %r : f32 }";
    let ran = Desk::with(&[("t.mlir", test)]).check(&[
        "t.mlir",
        "--quick",
        "--",
        "mlir-opt-22",
        "--math-expand-ops",
    ]);
    // Version 22 takes the logarithm of a negative base.
    assert_eq!(ran.verdicts(), "f:differs g:same");
}

#[test]
fn a_pass_may_use_what_it_knows_of_an_operation_or_of_the_callers() {
    let test = "func.func @bounded() -> i1 {
          %id = gpu.thread_id x upper_bound 8
          %c = arith.constant 8 : index
          %r = arith.cmpi ult, %id, %c : index
          return %r : i1
        }
        func.func private @callee(%x: i32) -> i32 { %r = arith.muli %x, %x : i32  return %r : i32 }
        func.func @caller() -> i32 { %c = arith.constant 3 : i32  %r = call @callee(%c) : (i32) -> i32  return %r : i32 }";
    let ran =
        Desk::with(&[("t.mlir", test)]).check(&["t.mlir", "--", "mlir-opt-22", "--int-range-optimizations"]);
    assert_eq!(ran.verdicts(), "bounded:undecided callee:undecided caller:same");
    assert!(ran.stdout.contains("from being checked: gpu.thread_id (1)"), "{}", ran.stdout);
}

#[test]
fn signatures_are_followed_through_bufferization_and_lowering() {
    let test = "// RUN: mlir-opt-22 %s --one-shot-bufferize=bufferize-function-boundaries
        // RUN: mlir-opt-22 %s --one-shot-bufferize=bufferize-function-boundaries --convert-to-llvm
        func.func @f(%t: tensor<?xi32>, %i: index, %x: i32) -> (tensor<?xi32>, i32) {
          %old = tensor.extract %t[%i] : tensor<?xi32>
          %new = tensor.insert %x into %t[%i] : tensor<?xi32>
          return %new, %old : tensor<?xi32>, i32
        }";
    assert_eq!(Desk::with(&[("t.mlir", test)]).check(&["t.mlir"]).verdicts(), "f:same f:same");
}

#[test]
fn a_dialect_borrows_the_meaning_of_its_lowering_and_that_is_said() {
    let test = "// RUN: mlir-opt-22 %s --canonicalize
        func.func @tosa(%t: tensor<3xi32>) -> tensor<3xi32> {
          %a = tosa.abs %t : (tensor<3xi32>) -> tensor<3xi32>
          %b = tosa.abs %a : (tensor<3xi32>) -> tensor<3xi32>
          return %b : tensor<3xi32>
        }
        func.func @own(%x: index) -> index {
          %c = shape.add %x, %x : index, index -> index
          %unused = shape.mul %x, %x : index, index -> index
          return %c : index
        }";
    let desk = Desk::with(&[("t.mlir", test)]);
    assert_eq!(desk.check(&["t.mlir"]).verdicts(), "tosa:same own:undecided");
    let ran = desk.check(&["t.mlir", "--lower", "--convert-shape-to-std"]);
    assert_eq!(ran.verdicts(), "tosa:same own:same");
    assert!(ran.stdout.contains("the meaning of 2 functions was borrowed"), "{}", ran.stdout);
    let misspelt = desk.check(&["t.mlir", "--lower", "convert-shapes"]);
    assert!(
        misspelt.code == 2 && misspelt.stderr.contains("no pass `convert-shapes`"),
        "{}",
        misspelt.stderr
    );
}

#[test]
fn affine_accesses_to_two_memrefs_are_to_two_buffers() {
    let (load, store) = ("%r = affine.load %a[] : memref<i32>", "affine.store %x, %b[] : memref<i32>");
    let [before, after] = [[store, load], [load, store]].map(|both| both.join("\n") + "\nreturn %r : i32");
    assert!(
        compare("(%a: memref<i32>, %b: memref<i32>, %x: i32) -> i32", &before, &after).starts_with("same")
    );
}

#[test]
fn a_call_of_a_new_declaration_is_undecided() {
    let test = "func.func @f(%x: f64) -> f64 { %r = math.exp %x : f64  return %r : f64 }";
    let renamed = "func.func private @my_exp(f64) -> f64
        func.func @f(%x: f64) -> f64 { %r = call @my_exp(%x) : (f64) -> f64  return %r : f64 }";
    let desk = Desk::with(&[("a.mlir", test), ("b.mlir", renamed)]);
    assert_eq!(
        desk.check(&["a.mlir", "--after", "b.mlir", "--tool", "mlir-opt-22"]).verdicts(),
        "f:undecided"
    );
}

#[test]
fn a_slice_may_be_hoisted_past_its_guard_but_not_used_there() {
    let signature = "(%t: tensor<2xi8>, %i: index, %x: i8) -> i8";
    let guard = "%two = arith.constant 2 : index\n%in = arith.cmpi ult, %i, %two : index";
    let read = "%s = tensor.extract_slice %t[%i] [1] [1] : tensor<2xi8> to tensor<i8>\n%e = tensor.extract %s[] : tensor<i8>";
    let guarded = format!(
        "{guard}\n%r = scf.if %in -> i8 {{ {read}\nscf.yield %e : i8 }} else {{ scf.yield %x : i8 }}\nreturn %r : i8"
    );
    let verdict = |end: &str| compare(signature, &guarded, &format!("{guard}\n{read}\n{end} : i8"));
    assert!(verdict("%r = arith.select %in, %e, %x : i8\nreturn %r").starts_with("same"));
    assert!(verdict("return %e").contains("out of the bounds"));
}

#[test]
fn a_view_that_is_not_what_its_type_says_proves_nothing() {
    let view = "%v = memref.reinterpret_cast %m to offset: [1], sizes: [], strides: [] : memref<i8> to !view";
    let copied = format!("{view}\n%c = bufferization.clone %v : !view to !view\nreturn %c : !view");
    let spelled = |text: &str| text.replace("!view", "memref<i8, strided<[], offset: 1>>");
    let returned = spelled(&format!("{view}\nreturn %v : !view"));
    let verdict = compare(&spelled("(%m: memref<i8>) -> !view"), &returned, &spelled(&copied));
    assert!(verdict.starts_with("undecided"), "{verdict}");

    let store = |offset: &str| {
        format!(
            "%zero = llvm.mlir.constant(0 : i64) : i64\n%a = llvm.mlir.zero : !d\n%b = llvm.insertvalue %p, %a[1] : !d
            %c = llvm.insertvalue {offset}, %b[2] : !d\n%m = builtin.unrealized_conversion_cast %c : !d to memref<i8>
            memref.store %x, %m[] : memref<i8>\nreturn"
        )
        .replace("!d", "!llvm.struct<(ptr, ptr, i64)>")
    };
    let verdict = compare("(%p: !llvm.ptr, %n: i64, %x: i8)", &store("%n"), &store("%zero"));
    assert!(verdict.starts_with("same"), "{verdict}");
}

#[test]
fn only_a_writable_buffer_may_be_bufferized_in_place() {
    let verdict = |flags: &str| {
        let before = format!(
            "%t = bufferization.to_tensor %m {flags} : memref<i8> to tensor<i8>
            %u = tensor.insert %x into %t[] : tensor<i8>\nreturn"
        );
        compare("(%m: memref<i8>, %x: i8)", &before, "memref.store %x, %m[] : memref<i8>\nreturn")
    };
    assert!(verdict("restrict writable").starts_with("same"));
    assert!(verdict("restrict").starts_with("differs"));
}

#[test]
fn a_tensor_may_be_stored_in_the_buffer_that_it_came_from() {
    let before = "%t = bufferization.to_tensor %m restrict writable : memref<i8> to tensor<i8>
        %u = tensor.insert %x into %t[] : tensor<i8>
        bufferization.materialize_in_destination %u in writable %m : (tensor<i8>, memref<i8>) -> ()\nreturn";
    let verdict = |after| compare("(%m: memref<i8>, %x: i8)", before, after);
    assert!(verdict("memref.store %x, %m[] : memref<i8>\nreturn").starts_with("same"));
    assert!(verdict("return").starts_with("differs"));
}

#[test]
fn a_gather_whose_start_wraps_into_bounds_proves_nothing() {
    let signature = "(%m: memref<1x1xi8>, %i: index, %k: vector<1xi1>, %v: vector<1xi8>) -> vector<1xi8>";
    let gather = "%o = arith.constant dense<0> : vector<1xi32>
        %r = vector.gather %m[%i, %i] [%o], %k, %v : memref<1x1xi8>, vector<1xi32>, vector<1xi1>, vector<1xi8> into vector<1xi8>
        return %r : vector<1xi8>";
    let load = "%r = vector.maskedload %m[%i, %i], %k, %v : memref<1x1xi8>, vector<1xi1>, vector<1xi8> into vector<1xi8>
        return %r : vector<1xi8>";
    assert!(compare(signature, gather, load).starts_with("same"));
}

#[test]
fn what_the_docs_leave_out_accuses_no_lowering() {
    for (pass, function) in [
        (
            "convert-complex-to-standard",
            "(%z: complex<f32>) -> complex<f32> { %d = complex.sub %z, %z : complex<f32>
            %r = complex.rsqrt %d : complex<f32> return %r : complex<f32> }",
        ),
        (
            "ownership-based-buffer-deallocation",
            "() -> memref<f32> { %r = ub.poison : memref<f32> return %r : memref<f32> }",
        ),
        (
            "sparsification-and-bufferization",
            "() -> tensor<f32> { %m = memref.alloca() : memref<f32>
            %r = bufferization.to_tensor %m restrict : memref<f32> to tensor<f32> return %r : tensor<f32> }",
        ),
        (
            "flatten-memref",
            "(%m: memref<4x4xi8, strided<[2, 1]>>, %i: index, %x: i8) {
            memref.store %x, %m[%i, %i] : memref<4x4xi8, strided<[2, 1]>> return }",
        ),
        (
            "lower-affine",
            "(%n: i64) { %i = arith.index_cast %n : i64 to index
            %r:3 = affine.delinearize_index %i into (1, 8, %i) : index, index, index return }",
        ),
        (
            "canonicalize",
            "(%t: tensor<?xi1>) -> tensor<?xi1> { %p = ub.poison : tensor<?xi1>
            %r = arith.addi %p, %t : tensor<?xi1> return %r : tensor<?xi1> }",
        ),
        (
            "canonicalize",
            "(%m: memref<1xf32>, %x: f32, %i: index) { %r = memref.realloc %m : memref<1xf32> to memref<1xf32>
            memref.store %x, %r[%i] : memref<1xf32> return }",
        ),
        (
            "canonicalize",
            "(%t: tensor<2xf32>, %s: index) -> tensor<2xf32> {
            %in = tensor.insert_slice %t into %t[0] [2] [%s] : tensor<2xf32> into tensor<2xf32>
            %r = tensor.extract_slice %in[0] [2] [%s] : tensor<2xf32> to tensor<2xf32> return %r : tensor<2xf32> }",
        ),
        (
            "canonicalize",
            "(%m: memref<2x?xi8>, %i: index, %v: vector<2xi8>, %on: vector<2xi1>) -> vector<2xi8> {
            %at = arith.constant dense<[0, 1]> : vector<2xi32>
            %r = vector.gather %m[%i, %i] [%at], %on, %v : memref<2x?xi8>, vector<2xi32>, vector<2xi1>, vector<2xi8> into vector<2xi8>
            return %r : vector<2xi8> }",
        ),
        (
            "convert-linalg-to-parallel-loops",
            r#"(%a: memref<2xi8>, %b: memref<i8>) {
            linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]}
            ins(%a : memref<2xi8>) outs(%b : memref<i8>) { ^bb0(%x: i8, %y: i8): linalg.yield %y : i8 } return }"#,
        ),
        (
            "ownership-based-buffer-deallocation",
            "(%m: memref<2x2xf32, strided<[1, ?]>>) -> memref<2x2xf32, strided<[1, ?]>> {
            return %m : memref<2x2xf32, strided<[1, ?]>> }",
        ),
        (
            "convert-bufferization-to-memref",
            "(%m: memref<?xi32>) { %r = bufferization.clone %m : memref<?xi32> to memref<1xi32> return }",
        ),
        (
            "finalize-memref-to-llvm",
            "(%s: memref<?xindex>, %m: memref<f32>) -> memref<*xf32> {
            %r = memref.reshape %m(%s) : (memref<f32>, memref<?xindex>) -> memref<*xf32> return %r : memref<*xf32> }",
        ),
        (
            "convert-to-llvm",
            "(%x: f64, %z: complex<f64>) -> complex<f64> { %inf = arith.constant 0xFFF0000000000000 : f64
            %by = complex.create %inf, %x : complex<f64> %r = complex.div %z, %by : complex<f64> return %r : complex<f64> }",
        ),
        (
            "sparsification-and-bufferization",
            "(%t: tensor<2xf32>, %i: index, %x: f32) -> tensor<2xf32> {
            %s = tensor.extract_slice %t[0] [2] [%i] : tensor<2xf32> to tensor<2xf32>
            %r = tensor.insert %x into %s[%i] : tensor<2xf32> return %r : tensor<2xf32> }",
        ),
        (
            "convert-to-llvm",
            "(%z: complex<f32>) -> f32 { %zero = complex.constant [0.0 : f32, 0.0 : f32] : complex<f32>
            %q = complex.div %z, %zero : complex<f32> %r = complex.im %q : complex<f32> return %r : f32 }",
        ),
        (
            "sparsification-and-bufferization",
            "(%m: memref<i8>, %x: i8) -> tensor<i8> {
            %r = bufferization.to_tensor %m restrict writable : memref<i8> to tensor<i8>
            memref.store %x, %m[] : memref<i8> return %r : tensor<i8> }",
        ),
        (
            "scf-parallel-loop-tiling=parallel-loop-tile-sizes=32",
            "(%n: i64) { %i = arith.index_cast %n : i64 to index scf.parallel (%at) = (%i) to (%i) step (%i) {} return }",
        ),
        (
            "canonicalize",
            "(%p: !llvm.ptr) -> i8 { %g = llvm.mlir.addressof @g : !llvm.ptr
            %far = llvm.mlir.constant(0x1000000000 : i64) : i64
            %q = llvm.getelementptr %p[%far] : (!llvm.ptr, i64) -> !llvm.ptr, i8
            %r = llvm.load %q : !llvm.ptr -> i8 return %r : i8 }
            llvm.mlir.global private @g(1 : i8) : i8",
        ),
        (
            "convert-func-to-llvm",
            "(%d: !xegpu.tensor_desc<1xf32>, %v: vector<index>) -> vector<index> { return %v : vector<index> }",
        ),
        ("convert-to-llvm", r#"(%holds: i1) { vector.print punctuation <newline> cf.assert %holds, "no" return }"#),
    ] {
        let desk = Desk::with(&[("a.mlir", &format!("func.func @f{function}"))]);
        let ran = desk.check(&["a.mlir", "--quick", "--", "mlir-opt-22", &format!("--{pass}")]);
        assert!(
            ["same", "undecided"].contains(&text(&ran.functions()[0]["verdict"])),
            "{pass}: {}",
            ran.stdout
        );
    }
}
