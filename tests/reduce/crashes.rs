//! Real bugs in released tools, from a buried trigger to a few lines.

use crate::folder::{BURIED_CRASH, CRASHING, Folder, corpus};

#[test]
fn a_crash_ends_as_one_pass_and_a_few_operations() {
    let folder = Folder::with_input(BURIED_CRASH);
    let run = folder.reduce(&[&["--"], &CRASHING.split(' ').collect::<Vec<_>>()[..]].concat());
    assert!(run.result.starts_with("// RUN: mlir-opt-19 --finalize-memref-to-llvm %s\n"), "{}", run.result);
    assert!(run.operations() <= 3 && run.result.contains("memref.alloca() :"), "{}", run.result);
    assert_eq!(run.stdout, run.result);
    assert!(run.stderr.contains("failure: mlir-opt-19: segmentation fault"), "{}", run.stderr);
    assert_eq!(
        (&run.json["before"]["passes"], &run.json["signature"]["kind"]),
        (&4.into(), &"signal".into())
    );
    assert_eq!(folder.replay("// RUN: ").0, 139);
    assert_eq!(folder.path("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn the_result_is_the_same_at_any_parallelism_and_without_the_fork_server() {
    let folder = Folder::with_input(&corpus("cases/scf-to-openmp-index-reduction.mlir"));
    let runs = [&["-j1"][..], &["-j5"], &["--no-fork-server"]].map(|flags| folder.reduce(flags));
    assert_eq!(runs[0].json["signature"]["kind"], "invalid-ir");
    assert!(runs[0].operations() <= 8 && runs[0].result.contains("scf.parallel ("), "{}", runs[0].result);
    assert_eq!(folder.shell("mlir-opt-22 out.mlir").0, 0);
    for other in &runs[1..] {
        assert_eq!(
            (&other.result, &other.json["reductions"]),
            (&runs[0].result, &runs[0].json["reductions"])
        );
    }
}

#[test]
fn a_second_crash_in_the_same_command_is_not_slid_to() {
    // Every candidate without the first bug reaches the pass that always crashes.
    let run = Folder::with_input(BURIED_CRASH)
        .reduce(&["--cmd", "mlir-opt-19 --finalize-memref-to-llvm --test-pass-crash"]);
    assert!(
        run.result.contains("#spirv.storage_class") && !run.result.contains("test-pass-crash"),
        "{}",
        run.result
    );
}

#[test]
fn an_llvm_error_in_version_16() {
    let folder = Folder::with_input(&corpus("cases/vector-to-scf-tensor-dialect-unloaded.mlir"));
    let run = folder.reduce(&[]);
    assert_eq!((run.operations(), &run.json["failing_pass"]), (3, &"convert-vector-to-scf".into()));
    assert!(folder.replay("// RUN: ").1.contains("LLVM ERROR: Building op `tensor.extract`"));
}

#[test]
fn a_crash_in_the_jit_stays_in_its_source_dialect() {
    let with_line = corpus("broken/gpu-async-runner-crash.mlir");
    for input in [with_line.as_str(), with_line.split_once('\n').unwrap().1] {
        let run = Folder::with_input(input).reduce(&[]);
        assert!(
            run.operations() == 4 && run.module().contains("async.execute") && !run.result.contains("gpu"),
            "{}",
            run.result
        );
    }
}

#[test]
fn a_prefix_that_the_crash_needs_is_folded_into_the_input() {
    let module = "module attributes {gpu.container_module} { gpu.module @kernels { gpu.barrier } }";
    let command = "mlir-opt-22 --convert-gpu-to-nvvm {} -o %t && mlir-opt-22 --nvvm-attach-target --gpu-module-to-binary=format=llvm %t";
    let run = Folder::with_input(module).reduce(&["--cmd", command]);
    assert!(
        run.result.starts_with("// RUN: mlir-opt-22 --gpu-module-to-binary %s\n")
            && run.result.contains("nvvm.barrier"),
        "{}",
        run.result
    );
}

#[test]
fn a_named_pipeline_is_cut_to_its_failing_pass() {
    let run = Folder::with_input(BURIED_CRASH).reduce(&["--cmd", "mlir-opt-19 --test-lower-to-llvm"]);
    assert_eq!(
        (&run.json["after"]["passes"], &run.json["failing_pass"]),
        (&1.into(), &"finalize-memref-to-llvm".into())
    );
}

#[test]
fn an_error_that_points_at_an_operation_is_found_without_a_search() {
    let run = Folder::with_input(&corpus("cases/scf-to-openmp-index-reduction.mlir"))
        .reduce(&["--only", "keep-named-slice,delete-passes"]);
    assert!(
        run.json["reductions"]["keep-named-slice"]["tried"].as_u64() <= Some(4) && run.operations() < 100,
        "{}",
        run.json
    );
}

#[test]
fn reductions_can_be_listed_and_left_out() {
    let folder = Folder::with_input(BURIED_CRASH);
    assert!(
        folder.run(&["--list-reductions"]).stdout.lines().any(|line| line.starts_with("delete-symbols "))
    );
    let run = folder.reduce(&[
        "--cmd",
        CRASHING,
        "--only",
        "delete-symbols,delete-passes",
        "--skip",
        "delete-passes",
    ]);
    assert!(
        run.result.contains("--cse") && run.result.contains("scf.for") && !run.result.contains("@noise"),
        "{}",
        run.result
    );
}

#[test]
fn a_reproducer_with_an_unregistered_operation_keeps_its_own_failure() {
    let folder = Folder::with_input("");
    folder.write("first.mlir", "func.func @f(%t: tensor<4xf32>) -> tensor<4xf32> { %0 = \"a.b\"(%t) : (tensor<4xf32>) -> tensor<4xf32> return %0 : tensor<4xf32> }");
    folder.shell("mlir-opt-22 first.mlir --allow-unregistered-dialect --one-shot-bufferize --mlir-pass-pipeline-crash-reproducer=in.mlir");
    assert_eq!(folder.reduce(&[]).json["failing_pass"], "one-shot-bufferize");
}
