//! From each kind of source to its code generator, and back as a small program.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{Folder, checkout, hosts};

/// A folder with the file `name` of `corpus/sources`, after `mlir-reduce-rs` with these `arguments`.
fn reduced(name: &str, arguments: &str) -> (Folder, Value) {
    let folder = Folder::new();
    std::fs::copy(checkout(&format!("corpus/sources/{name}")), folder.path(name)).unwrap();
    folder.shell(&format!("mlir-reduce-rs {}", arguments.replace(" -- ", " --json out.json -- "))).exits(0);
    let answer = folder.json();
    (folder, answer)
}

fn captured(name: &str, package: &str) -> (Folder, Value) {
    hosts::path_with(package);
    reduced(name, &format!("capture -- python {name}"))
}

/// The case is small and starts at the marked line, and the program fails under `command` with `failure`.
#[track_caller]
fn assert_comes_back(folder: &Folder, answer: &Value, command: &str, failure: &str) {
    assert!(answer["after"]["operations"].as_u64().unwrap() <= 8, "{answer:#}");
    let source = &answer["source"][0];
    let text = folder.read(source["file"].as_str().unwrap());
    let line = text.lines().nth(source["line"].as_u64().unwrap() as usize - 1).unwrap();
    assert!(line.ends_with("at fault"), "{line}");

    let program = answer["reproducer"].as_str().unwrap();
    let text = folder.read(program);
    assert!(text.lines().count() <= 25 && !text.contains("mlir_reduce"), "{text}");
    let elsewhere = Folder::new();
    let name = program.rsplit('/').next().unwrap();
    elsewhere.write(name, &text);
    assert_ne!(elsewhere.shell(&format!("{command} {name}; exit $?")).says(failure).code, 0);
}

#[test]
fn jit_is_followed_into_xla() {
    let (folder, answer) = captured("jax_jit.py", "jax");
    assert_comes_back(&folder, &answer, "python", "unsupported operand type S2");
}

#[test]
fn a_cute_kernel_comes_back_as_a_program() {
    let (folder, answer) = captured("cute_nvvm.py", "cutlass");
    assert_comes_back(&folder, &answer, "python", "NVVM");
}

#[test]
fn tritons_llvm_ir_goes_to_llc_and_a_notebook_survives_its_abort() {
    let (folder, answer) = captured("triton_cannot_select.py", "triton");
    assert_eq!(answer["llvm"]["back_end"], "NVPTX");
    assert!(folder.read(answer["llvm_ir"].as_str().unwrap()).contains("redux.sync.add"));

    let cell = "import mlir_reduce, runpy
with mlir_reduce.capture() as captured:
    runpy.run_path('triton_cannot_select.py', run_name='__main__')
print('alive with', captured.result.failure)";
    folder.write("cell.py", cell);
    folder.shell_with_package("python cell.py").exits(0).says("alive with").says("Cannot select");
}

#[test]
fn triton_is_followed_into_ptxas_and_its_report_needs_no_flag() {
    let (folder, answer) = captured("triton_ptxas.py", "triton");
    assert_comes_back(&folder, &answer, "python", "Feature 'tanh' requires");
    let neighbours = answer["neighbours"].as_array().unwrap();
    assert!(neighbours.iter().any(|neighbour| neighbour["workaround"] == true), "{neighbours:#?}");

    let case = answer["output"].as_str().unwrap();
    let off_path = format!("PATH=/usr/bin:/bin {} report {case}", crate::PROGRAM);
    let issue = folder.shell(&off_path).exits(0).stdout;
    assert!(issue.find("@triton.jit").unwrap() < issue.find("tt.func").unwrap(), "{issue}");
}

#[test]
fn each_bug_of_a_test_run_gets_its_case_and_its_test() {
    hosts::path_with("pytest");
    let (_, answer) =
        reduced("test_triton_pytest.py", "capture -- python -m pytest -q test_triton_pytest.py");
    let failures: Vec<_> = [&answer].into_iter().chain(answer["others"].as_array().unwrap()).collect();
    let cases: BTreeSet<_> = failures.iter().map(|failure| failure["output"].as_str().unwrap()).collect();
    assert_eq!((failures.len(), cases.len()), (4, 2), "{cases:?}");
    for failure in failures {
        let line = if failure["test"].as_str().unwrap().ends_with("-neg]") { 12 } else { 14 };
        assert_eq!(failure["source"][0]["line"], line, "{}", failure["test"]);
    }
}

#[test]
fn an_error_of_the_scripts_own_is_not_blamed_on_the_compiler() {
    let ran = Folder::new().capture("", "len(3)").exits(1).says("TypeError");
    assert!(!ran.stderr.contains("C++"), "{}", ran.stderr);
}

#[test]
fn fortran_comes_back_as_its_procedure_from_a_command_and_from_a_build() {
    const FLANG: &str = "flang-22 -funsigned -O2 -c";
    assert!(Folder::new().shell("flang-22 --version").code == 0, "flang is missing: apt install flang-22");
    let (folder, answer) = reduced("unsigned_minloc.f90", &format!("unsigned_minloc.f90 -- {FLANG}"));
    assert_eq!(answer["failing_pass"], "simplify-hlfir-intrinsics");
    assert_comes_back(&folder, &answer, FLANG, "'arith.cmpi' op operand");

    let (_, built) =
        reduced("unsigned_minloc.f90", &format!("capture -- sh -c 'cd . && {FLANG} unsigned_minloc.f90'"));
    assert_eq!((&built["failing_pass"], &built["after"]), (&answer["failing_pass"], &answer["after"]));
}

#[test]
fn fortran_that_fails_before_mlir_is_reduced_as_text() {
    let folder = Folder::new();
    folder.write(
        "grids.f90",
        "module grids
           type :: grid(n)
             integer, len :: n
             real :: cells(n)
           end type
         contains
           real function mean(values)
             real :: values(:)
             mean = sum(values) / size(values)
           end function
           subroutine fill(count)
             integer :: count
             type(grid(count)) :: own
             print *, mean(own%cells)
           end subroutine
         end module\n",
    );
    folder.shell("mlir-reduce-rs grids.f90 --json out.json -- flang-22 -c").exits(0);
    let message = folder.json()["signature"]["message"].to_string();
    assert!(message.contains("parameterized derived types") && !message.contains(".f90"), "{message}");
    assert!(!folder.read("grids.reduced.f90").contains("mean"));
    folder.shell("flang-22 -c grids.reduced.f90; exit $?").says("parameterized derived types");
}

#[test]
fn a_host_that_a_files_command_may_not_read_is_not_replaced_by_the_installed_one() {
    hosts::path_with("triton");
    let folder = Folder::new();
    folder.shell("mkdir -p .build/triton && touch .build/triton/__init__.py").exits(0);
    let own = folder.path(".build");
    folder.write(
        "case.mlir",
        &format!(
            "// RUN: PYTHONPATH={} python -m mlir_reduce.opt --host triton %s\nmodule {{}}\n",
            own.display()
        ),
    );
    folder.shell("mlir-reduce-rs case.mlir").exits(2).says("Permission denied");
}

#[test]
fn a_crash_of_the_code_generator_comes_back_as_llvm_ir_for_its_back_end() {
    let folder = Folder::new();
    folder
        .shell(&format!(
            "mlir-reduce-rs {} -o x.mlir --json out.json",
            checkout("corpus/sources/x86-maximum.mlir")
        ))
        .exits(0);
    let answer = folder.json();
    let file = answer["llvm_ir"].as_str().unwrap();
    let text = folder.read(file);
    assert!(text.lines().filter(|line| line.starts_with("  ")).count() <= 6, "{text}");
    let run = text.lines().find_map(|line| line.strip_prefix("; RUN: ")).unwrap();
    folder.shell(&format!("{}; exit $?", run.replace("%s", file))).says("Cannot select");
    folder.shell("mlir-reduce-rs report x.mlir").exits(0).says("[X86]");
}

/// No installed LLVM has a small miscompilation, so the runner at -O2 and the seventh pass of `opt` are given one.
#[test]
fn a_wrong_result_of_one_level_is_bisected_to_llvms_pass() {
    let folder = Folder::new();
    folder.write(
        "in.mlir",
        "llvm.func @f(%a: i32) -> i32 {
           %b = llvm.xor %a, %a : i32
           llvm.return %b : i32
         }
         llvm.func @main() -> i32 {
           %a = llvm.mlir.constant(7 : i32) : i32
           %b = llvm.call @f(%a) : (i32) -> i32
           llvm.return %b : i32
         }",
    );
    folder.write(
        "mlir-runner",
        "#!/bin/bash\n[[ $* = *-O2* ]] && plant=s/llvm.xor/llvm.or/\nsed \"$plant\" | mlir-runner-22 \"$@\"",
    );
    folder.write(
        "opt",
        "#!/bin/bash\n[[ $* =~ limit=([0-9]+) ]] && ((BASH_REMATCH[1] >= 7)) && plant=s/xor/or/\n\
         sed \"$plant\" \"${@: -1}\" | opt-22 \"${@:1:$#-1}\"",
    );
    let set_up = "chmod +x opt mlir-runner; for tool in llc lli mlir-translate; do ln -s $(which $tool-22) $tool; done";
    let line = "mlir-opt-22 {} | ./mlir-runner -e main --entry-point-result=i32";
    folder.shell(&format!("{set_up}; mlir-reduce-rs blame in.mlir --cmd '{line} -O2' --reference-cmd '{line}' --json out.json")).exits(0);
    let llvm = &folder.json()["llvm"];
    assert!(
        llvm["command"].as_str().is_some_and(|command| command.contains("-opt-bisect-limit=7 ")),
        "{llvm}"
    );
    assert!(llvm["owner"] == "optimizer" && llvm["pass"].is_string(), "{llvm}");
}
