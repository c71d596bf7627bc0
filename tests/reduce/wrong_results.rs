//! Miscompilations, and staying clear of undefined behaviour.

use crate::folder::Folder;

/// Version 22 hoists the store out of the loop that never runs.
const HOISTED_STORE: &str = "
func.func @seven(%x: i64) -> i64 {
  %two = arith.constant 2 : i64
  %half = arith.divsi %x, %two : i64
  return %half : i64
}
func.func @main() {
  %three = arith.constant 3 : i64
  %fourteen = arith.constant 14 : i64
  %other = call @seven(%fourteen) : (i64) -> i64
  vector.print %other : i64
  %m = memref.alloca() : memref<1xi64>
  affine.store %three, %m[0] : memref<1xi64>
  affine.for %i = 6 to 6 {
    affine.store %other, %m[0] : memref<1xi64>
  }
  %v = affine.load %m[0] : memref<1xi64>
  vector.print %v : i64
  return
}";

#[test]
fn a_miscompilation_names_its_pass_and_keeps_its_memory_initialised() {
    let folder = Folder::with_input(HOISTED_STORE);
    let run = folder.reduce(&[
        "--cmd",
        "mlir-opt-22 --cse --affine-loop-invariant-code-motion --sccp",
        "--wrong-result",
    ]);
    assert_eq!(run.json["failing_pass"], "affine-loop-invariant-code-motion");
    assert!(run.operations() <= 11 && run.module().matches("affine.store").count() == 2, "{}", run.result);
    assert!(!run.result.contains("--sccp"), "{}", run.result);
    let (wrong, right) = (folder.replay("// RUN: "), folder.replay("// REFERENCE: "));
    assert!(wrong.0 == 0 && right.0 == 0 && wrong.1 != right.1);
    assert!(
        run.result.contains(&format!("// prints:   {}// expected: {}", wrong.1, right.1)),
        "{}",
        run.result
    );
}

#[test]
fn a_value_becomes_the_constant_that_it_had() {
    let command = "mlir-opt-22 --affine-loop-invariant-code-motion";
    // With as many operations and more bytes, the input would be the result.
    let padded = format!("// {}{HOISTED_STORE}", "-".repeat(500));
    let run = Folder::with_input(&padded).reduce(&[
        "--cmd",
        command,
        "--wrong-result",
        "--only",
        "observed-constants",
    ]);
    assert!(run.result.contains("arith.constant 7 : i64") && !run.result.contains("call"), "{}", run.result);
}

#[test]
fn the_first_wrong_value_is_printed_and_its_way_to_the_output_goes() {
    // Version 22 folds the two casts into none.
    let module = "func.func @f(%x: index, %m: memref<3xi32>) {
      %bit = arith.index_castui %x : index to i1
      %i = arith.index_castui %bit : i1 to index
      %five = arith.constant 5 : i32
      memref.store %five, %m[%i] : memref<3xi32>
      return
    }
    memref.global @zeros : memref<3xi32> = dense<0>
    func.func @main() {
      %two = arith.constant 2 : index
      %m = memref.get_global @zeros : memref<3xi32>
      call @f(%two, %m) : (index, memref<3xi32>) -> ()
      %v = memref.load %m[%two] : memref<3xi32>
      vector.print %v : i32
      return
    }";
    let run = Folder::with_input(module).reduce(&["--cmd", "mlir-opt-22 --canonicalize", "--wrong-result"]);
    assert!(run.result.contains("// prints:   2\n// expected: 0\n"), "{}", run.result);
    assert!(!run.module().contains("memref"), "{}", run.result);
}

#[test]
fn no_print_is_put_into_a_loop() {
    // Version 22 takes the subtraction for a reduction. Printing its steps would show even a sum as wrong.
    let module = "func.func @f(%x: i64) -> i64 {
      %r = affine.for %i = 0 to 4 iter_args(%a = %x) -> i64 {
        %less = arith.subi %a, %x : i64
        affine.yield %less : i64
      }
      return %r : i64
    }
    func.func @main() {
      %one = arith.constant 1 : i64
      %r = call @f(%one) : (i64) -> i64
      %twice = arith.addi %r, %r : i64
      vector.print %twice : i64
      vector.print %one : i64
      return
    }";
    let command = "mlir-opt-22 --pass-pipeline='builtin.module(func.func(affine-loop-unroll-jam))'";
    let run = Folder::with_input(module).reduce(&[
        "--cmd",
        command,
        "--wrong-result",
        "--only",
        "print-first-difference",
    ]);
    assert!(run.module().contains("  }\n  vector.print"), "{}", run.result);
}

const LOWERING: &str = "--convert-to-llvm --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts {} \
                        | mlir-runner-22 --entry-point-result=void --shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so";

#[test]
fn a_difference_from_uninitialised_memory_is_refused() {
    let module = "func.func @main() {
      %m = memref.alloc() : memref<1000000xi64>
      %i = arith.constant 9999 : index
      %v = memref.load %m[%i] : memref<1000000xi64>
      vector.print %v : i64
      return
    }";
    let (command, reference) = (
        format!("mlir-opt-22 {LOWERING}"),
        format!("mlir-opt-22 {}", LOWERING.replace("| ", "| MALLOC_PERTURB_=7 ")),
    );
    let run = Folder::with_input(module).run(&["in.mlir", "--cmd", &command, "--reference-cmd", &reference]);
    assert!(run.code == 1 && run.stderr.contains("undefined behaviour"), "{}", run.stderr);
}

#[test]
fn a_tolerance_hides_rounding_and_keep_freezes_a_symbol() {
    let module = "func.func @tanh(%x: f32, %unused: i1) -> f32 {
      %y = math.tanh %x : f32
      return %y : f32
    }
    func.func @main() {
      %x = arith.constant 0.0001 : f32
      %true = arith.constant true
      %y = call @tanh(%x, %true) : (f32, i1) -> f32
      vector.print %y : f32
      return
    }";
    let folder = Folder::with_input(module);
    let (command, reference) =
        (format!("mlir-opt-22 --math-expand-ops {LOWERING}"), format!("mlir-opt-22 {LOWERING}"));
    let tolerant =
        folder.run(&["in.mlir", "--cmd", &command, "--reference-cmd", &reference, "--atol", "1e-6"]);
    assert!(tolerant.code == 1 && tolerant.stderr.contains("print the same"), "{}", tolerant.stderr);
    let only = "drop-arguments,inline-calls,rename-symbols";
    let kept =
        folder.reduce(&["--cmd", &command, "--reference-cmd", &reference, "--keep", "@tanh", "--only", only]);
    assert!(kept.result.contains("func.func @tanh(%arg0: f32, %arg1: i1)"), "{}", kept.result);
}

#[test]
fn the_result_keeps_its_tolerance_and_hexadecimal_words_count() {
    let folder = Folder::with_input("func.func private @unused()");
    let commands = ["--tool", "mlir-opt-22", "--cmd", "./tested {}", "--reference-cmd", "./right {}"];
    folder.script("right", "echo 1 0x1234567890ab");
    folder.script("tested", "echo 1.001 0xffff0000ffff");
    let run = folder.reduce(&[&commands[..], &["--rtol", "0.01"]].concat());
    assert!(run.result.contains("\n// TOLERANCE: rtol=0.01 atol=0.0\n"), "{}", run.result);

    folder.script("tested", "echo 1.001 0x1234567890ab");
    let again = folder.run(&["out.mlir", "--trust", "--tool", "mlir-opt-22", "-o", "again.mlir"]);
    assert!(again.code == 1 && again.stderr.contains("print the same"), "{}", again.stderr);
    let exact =
        folder.run(&["out.mlir", "--trust", "--tool", "mlir-opt-22", "-o", "exact.mlir", "--rtol", "0"]);
    assert_eq!(exact.code, 0, "{}", exact.stderr);
}

#[test]
fn elided_output_is_not_called_the_same() {
    let folder = Folder::with_input("func.func private @unused()");
    folder.script("run", "echo '4xf32=1 2...'");
    let run =
        folder.run(&["in.mlir", "--tool", "mlir-opt-22", "--cmd", "./run {}", "--reference-cmd", "./run {}"]);
    assert!(run.code == 2 && run.stderr.contains("elided some elements"), "{}", run.stderr);
}

#[test]
fn the_reference_goes_round_a_miscompilation_in_the_usual_lowering() {
    let module = "func.func @mask(%n: index) {
      %m = vector.create_mask %n : vector<4xi1>
      vector.print %m : vector<4xi1>
      return
    }
    func.func @main() {
      %n = arith.constant 4294967297 : index
      call @mask(%n) : (index) -> ()
      return
    }";
    let command = "mlir-opt-22 --inline --convert-vector-to-scf --convert-scf-to-cf --convert-to-llvm | \
                   mlir-runner-22 -e main --entry-point-result=void \
                   --shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so";
    let command =
        command.replace("--inline", "--inline --convert-vector-to-llvm=force-32bit-vector-indices=false");
    let run = Folder::with_input(module).run(&["in.mlir", "--cmd", &command, "--wrong-result"]);
    assert!(run.code == 1 && run.stderr.contains("stdout: ( 1, 1, 1, 1 )"), "{}", run.stderr);
}

#[test]
fn a_slow_reference_has_its_own_time_limit() {
    let folder = Folder::with_input("func.func private @unused()\nfunc.func private @needed()");
    folder.script("right", "sleep 0.8; echo 1");
    folder.script("tested", "grep -q needed $1 && echo 2 || echo 1");
    let commands = ["--tool", "mlir-opt-22", "--cmd", "./tested {}", "--reference-cmd", "./right {}"];
    let run = folder.reduce(&[&commands[..], &["--only", "delete-symbols"]].concat());
    assert_eq!(run.module().trim(), "func.func private @needed()");
}

#[test]
fn shapes_and_trips_shrink_and_earlier_passes_are_folded_in() {
    // Version 22 drops the negation when it takes the loops for a matrix product.
    let module = "func.func @main() {
      %one = arith.constant 1.0 : f64
      %a = memref.alloc() : memref<6x6xf64>
      %c = memref.alloc() : memref<6x6xf64>
      linalg.fill ins(%one : f64) outs(%a : memref<6x6xf64>)
      linalg.fill ins(%one : f64) outs(%c : memref<6x6xf64>)
      func.call @negated_product(%a, %c) : (memref<6x6xf64>, memref<6x6xf64>) -> ()
      %v = affine.load %c[5, 5] : memref<6x6xf64>
      vector.print %v : f64
      return
    }
    func.func private @negated_product(%a: memref<6x6xf64>, %c: memref<6x6xf64>) {
      linalg.generic {
        indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
        iterator_types = [\"parallel\", \"parallel\", \"reduction\"]
      } ins(%a, %a : memref<6x6xf64>, memref<6x6xf64>) outs(%c : memref<6x6xf64>) {
      ^bb0(%x: f64, %y: f64, %sum: f64):
        %product = arith.mulf %x, %y : f64
        %negated = arith.negf %product : f64
        %more = arith.addf %sum, %negated : f64
        linalg.yield %more : f64
      }
      return
    }";
    let command = "mlir-opt-22 --inline --linalg-specialize-generic-ops";
    let only = "fold-prefix,shrink-sizes,shrink-numbers";
    let run = Folder::with_input(module).reduce(&["--cmd", command, "--wrong-result", "--only", only]);
    assert_eq!(run.json["failing_pass"], "linalg-specialize-generic-ops");
    assert!(!run.result.contains("--inline") && !run.module().contains("call"), "{}", run.result);
    assert!(run.module().contains("memref<1x1xf64>") && !run.module().contains("6x"), "{}", run.result);
}

#[test]
fn a_program_that_dies_only_after_the_pass_is_a_wrong_result() {
    let module = "func.func private @unused()
    func.func @main() {
      %yes = arith.constant true
      %no = arith.constant false
      %m = memref.alloca() : memref<1xi1>
      affine.store %yes, %m[0] : memref<1xi1>
      affine.for %i = 6 to 6 {
        affine.store %no, %m[0] : memref<1xi1>
      }
      %v = affine.load %m[0] : memref<1xi1>
      cf.assert %v, \"overwritten\"
      return
    }";
    let command = "mlir-opt-22 --cse --affine-loop-invariant-code-motion";
    let run =
        Folder::with_input(module).reduce(&["--cmd", command, "--wrong-result", "--only", "delete-symbols"]);
    assert_eq!(run.json["failing_pass"], "affine-loop-invariant-code-motion");
    assert!(run.result.contains("// the program does not get to its end"), "{}", run.result);
    assert!(!run.module().contains("@unused"), "{}", run.result);
}

#[test]
fn a_function_with_arguments_needs_no_entry_point() {
    // Version 22 folds the two casts into none. Some arguments would divide by zero.
    let module = "func.func @f(%x: index) -> index {
      %bit = arith.index_castui %x : index to i1
      %i = arith.index_castui %bit : i1 to index
      return %i : index
    }
    func.func @g(%x: index, %m: memref<?x2xf16>, %t: tensor<?xi8>) -> (index, tensor<?xi8>) {
      %q = arith.divui %x, %x : index
      return %q, %t : index, tensor<?xi8>
    }";
    let only = "delete-symbols,delete-sinks,delete-unobserved";
    let run = Folder::with_input(module).reduce(&[
        "--cmd",
        "mlir-opt-22 --canonicalize",
        "--wrong-result",
        "--only",
        only,
    ]);
    assert_eq!(run.json["failing_pass"], "canonicalize");
    assert!(run.result.contains("for %arg0 = -1, the result is 1 before and -1 after"), "{}", run.result);
    assert!(run.operations() == 4 && !run.module().contains("@main"), "{}", run.result);
}

#[test]
fn what_iree_would_elide_is_compared_with_an_array_on_disk() {
    let module = "func.func @main(%x: tensor<1500xi32>) -> tensor<1500xi32> {
      %last = arith.constant 1499 : index
      %seven = arith.constant 7777 : i32
      %y = tensor.insert %seven into %x[%last] : tensor<1500xi32>
      return %y : tensor<1500xi32>
    }";
    let run = |module: &str| {
        format!(
            "iree-compile --iree-hal-target-device=local --iree-hal-local-target-device-backends=vmvx {module} -o %t.vmfb \
             && iree-run-module --device=local-sync --function=main --input=1500xi32=1 --module=%t.vmfb"
        )
    };
    let planted = format!("sed s/7777/7778/ {{}} > %t.mlir && {}", run("%t.mlir"));
    let reference = run("{}") + " --output=@%t.npy";
    let folder = Folder::with_input(module);
    let arguments = [
        "in.mlir",
        "--cmd",
        &planted,
        "--reference-cmd",
        &reference,
        "--only",
        "delete-symbols",
        "-o",
        "out.mlir",
    ];
    let output =
        folder.binary(&arguments).env("PATH", crate::hosts::path_with("iree.compiler")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let result = folder.read("out.mlir");
    assert!(
        result.contains("\n//   [1499] is 7778, expected 7777 (error 1)\n") && !result.contains("EXEC"),
        "{result}"
    );
}
