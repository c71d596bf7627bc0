//! `capture`

use serde_json::json;

use crate::{Folder, checkout};

#[test]
fn a_triton_kernel_comes_down_to_its_line_and_is_an_ordinary_case() {
    let folder = Folder::new();
    let script = checkout("corpus/python/triton_matmul.py");
    folder
        .shell(&format!("mlir-reduce-rs capture -o out.mlir --json out.json -- python {script}"))
        .exits(0)
        .says("compiled for *fp16")
        .says("triton_matmul.py:19: shift = -bias  # at fault");
    let answer = folder.json();
    assert!(answer["after"]["operations"].as_u64().unwrap() <= 4, "{}", folder.read("out.mlir"));
    assert_eq!(answer["failing_pass"], "convert-triton-gpu-to-llvm");
    assert!(answer["source"].as_array().unwrap().contains(&json!({ "file": script, "line": 19 })));
    assert!(folder.read("out.mlir").starts_with("// RUN: python -m mlir_reduce.opt --host triton "));
    folder.replay().exits(1).says("'llvm.fneg' op operand");

    folder
        .shell("mlir-reduce-rs explain out.mlir --time 0.1s")
        .says("convert-triton-gpu-to-llvm")
        .says("llvm.fneg");
    folder
        .shell("mlir-reduce-rs report out.mlir --open --json")
        .exits(0)
        .says("triton-opt --convert-triton-gpu-to-llvm=")
        .says("pip install triton==3.")
        .says("github.com/triton-lang/triton/issues/new");
}

#[test]
fn a_segfault_in_upstreams_bindings_is_reduced_and_stored() {
    let folder = Folder::new();
    folder.capture("", "compile(CRASHING, 'loop-invariant-code-motion,normalize-memrefs,cse')").exits(0);
    let answer = folder.json();
    assert_eq!((&answer["after"]["operations"], &answer["signature"]["signal"]), (&json!(2), &json!(11)));
    assert!(!answer["signature"]["frames"].as_array().unwrap().is_empty());
    assert_eq!(answer["source"], json!([{ "file": "model.py", "line": 7 }]));
    folder.replay().exits(139);
    folder.shell("mlir-reduce-rs findings add store out.mlir").exits(0).says("new");
}

#[test]
fn the_failure_that_ends_the_program_is_taken_and_the_others_are_listed() {
    let folder = Folder::new();
    let script = "
import concurrent.futures
with concurrent.futures.ThreadPoolExecutor(1) as pool:
    first, second = pool.submit(fail, 'first'), pool.submit(fail, 'second')
raise RuntimeError('giving up') from first.exception()";
    folder.capture("--no-reduce", script).exits(0).says("giving up").says("also failed, in iree.compiler");
    assert!(folder.read("out.mlir").contains("\"first\""));
    assert_eq!(folder.json()["others"].as_array().unwrap().len(), 1);
    assert_eq!(folder.json()["before"], folder.json()["after"]);
}

#[test]
fn a_failure_is_saved_however_much_the_program_has_compiled() {
    let busy = "
with Context():
    module = Module.parse(''.join(f'func.func private @f{n}()\\n' for n in range(3000)))
    for _ in range(100):
        PassManager.parse('builtin.module()').run(module.operation)
open('ledger', 'a').write('charged')
";
    let invalid = "
with Context():
    module = Module.parse('func.func @f() { return }')
    module.body.operations[0].body.blocks[0].operations[0].erase()
    PassManager.parse('builtin.module(symbol-dce)').run(module.operation)";
    let in_a_function = "
with Context():
    module = Module.parse('func.func @f(%a: tensor<f32>) -> tensor<f32> { %0 = stablehlo.abs %a : tensor<f32> return %0 : tensor<f32> }')
    PassManager.parse('func.func(iree-codegen-iree-comprehensive-bufferize)').run(module.body.operations[0])";
    for (failing, seen) in [
        ("compile(CRASHING, 'normalize-memrefs')", "arith.muli"),
        (invalid, "func.func"),
        (in_a_function, "stablehlo.abs"),
    ] {
        let folder = Folder::new();
        folder.capture("--no-reduce", &format!("{busy}{failing}")).exits(0);
        assert_eq!(folder.read("ledger"), "charged");
        assert!(folder.read("out.mlir").contains(seen), "{}", folder.read("out.mlir"));
    }
}

#[test]
fn weights_are_saved_whole() {
    let folder = Folder::new();
    let script = r#"
weights = f'%w = arith.constant dense<"0x{bytes(range(256)).hex() * 32}"> : tensor<8192xi8>'
compile(weights + CRASHING, 'normalize-memrefs')"#;
    folder.capture("--no-reduce", script).exits(0);
    assert_eq!(folder.read("out.mlir").matches("FDFEFF").count(), 32);
    assert_eq!(folder.json()["source"].as_array().unwrap().len(), 2);
}

#[test]
fn a_tool_is_captured_through_stdin_a_temporary_file_or_a_shell() {
    let folder = Folder::new();
    let through_stdin = "
from iree.compiler import compile_str
compile_str('func.func @f() { unknown.op }', target_backends=['vmvx'])";
    folder.capture("--no-reduce", through_stdin).exits(0).says("CompilerToolError");
    assert!(folder.read("out.mlir").starts_with("// RUN: iree-compile %s "), "{}", folder.read("out.mlir"));
    folder.replay().says("unknown.op");

    let through_file = "
import subprocess, tempfile
with tempfile.TemporaryDirectory() as temporary:
    open(f'{temporary}/in', 'w').write(CRASHING)
    code = subprocess.call(['mlir-opt-22', '--normalize-memrefs', 'in', '-o', 'out'], cwd=temporary)
sys.exit(f'the tool ended with {code}')";
    folder.capture("--no-reduce", through_file).exits(0).says("the tool ended with -11");
    assert!(folder.read("out.mlir").starts_with("// RUN: mlir-opt-22 --normalize-memrefs %s -o %t\n"));

    let pipe = "mlir-opt-22 --sccp crashing.mlir | mlir-opt-22 --normalize-memrefs | mlir-translate-22 --mlir-to-llvmir";
    folder.shell(&format!("mlir-reduce-rs capture --no-reduce -o out.mlir -- sh -c '{pipe}'")).exits(0);
    folder.replay().exits(139);
}

#[test]
fn a_hang_is_captured_at_the_timeout() {
    let folder = Folder::new();
    let case = checkout("corpus/cases/cf-branch-cycle-hang.mlir");
    let hanging = std::fs::read_to_string(&case).unwrap();
    let hanging = hanging.lines().next().unwrap().trim_start_matches("// RUN: ").replace("%s", "<");
    let line =
        format!("mlir-reduce-rs capture --no-reduce --timeout 1s -o out.mlir -- sh -c '{hanging} {case}'");
    folder.shell(&line).exits(0).says("past --timeout").says("hang");
}

#[test]
fn with_no_failure_it_says_so_and_the_program_is_undisturbed() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("site")).unwrap();
    folder.write("site/sitecustomize.py", "print('their own start')");
    folder.write("fine.py", "import sys\nprint(input(), sys.argv[1:])\nsys.exit(3)");
    let ran =
        folder.shell("echo hello | PYTHONPATH=site mlir-reduce-rs capture -- python fine.py -o x").exits(1);
    assert_eq!(ran.says("no MLIR compilation failed").stdout, "their own start\nhello ['-o', 'x']\n");
    folder.capture("", "compile(CRASHING, 'cse')").exits(1).says("nothing to capture");
    assert!(!folder.path("out.mlir").exists());
    folder.shell("mlir-reduce-rs capture -o fine.py -- python fine.py").exits(2).says("never changed");
    folder.shell("mlir-reduce-rs capture -- no-such-program").exits(2).says("cannot start `no-such-program`");
}

#[test]
fn a_failure_that_does_not_repeat_is_not_swapped_for_another() {
    let script = "
with Context():
    manager = PassManager()
    manager.add(lambda operation, own: own.signal_pass_failure(), name='Mine', argument='mine')
    manager.run(Module.parse('').operation)";
    Folder::new().capture("", script).exits(1).says("A pass that the program defines");
}
