//! `generate` against the real tools. `scripts/bench-generate` measures the same at full size.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use arbitrary::Unstructured;
use generator::{Descriptions, Generator, Profile, Validator};
use harness::{Case, Compiler, GENERIC_FORM, Harness, Settings, Tool};
use ir::Module;
use probe::ToolValidator;
use tempfile::{TempDir, tempdir};

/// A cache that starts empty, and in which `mlir-opt-22` is measured once for all tests.
static CACHE: LazyLock<PathBuf> = LazyLock::new(|| {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("generate-cache");
    let _ = fs::remove_dir_all(&cache);
    command(&cache, tempdir().unwrap().path(), &["--tool=mlir-opt-22", "--count=0"]).assert().success();
    cache
});

fn command(cache: &Path, out: &Path, flags: &[&str]) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
    command.env("XDG_CACHE_HOME", cache).arg("generate").arg("--out").arg(out).args(flags);
    command
}

fn generate(flags: &[&str]) -> Vec<String> {
    let out = tempdir().unwrap();
    command(&CACHE, out.path(), flags).assert().success();
    let files: BTreeSet<_> = fs::read_dir(out.path()).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.into_iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn compiler(tool: &str) -> Compiler {
    Compiler::of_tool(&Tool::find(tool).unwrap(), &harness()).unwrap()
}

fn refusal(out: &Path, flags: &[&str]) -> String {
    let assertion = command(&CACHE, out, flags).assert().code(2);
    String::from_utf8_lossy(&assertion.get_output().stderr).into_owned()
}

fn harness() -> Harness {
    Harness::new(Settings::default()).unwrap()
}

/// How many of `programs` verify, and the operations in those.
fn verify(tool: &str, programs: &[String]) -> (usize, BTreeSet<String>) {
    let (harness, command) = (harness(), Tool::find(tool).unwrap().stage([GENERIC_FORM]).into());
    let outcomes = programs.iter().map(|program| harness.run(&command, program.as_bytes()).unwrap());
    let valid = outcomes.filter(|outcome| outcome.verdict.passed());
    let modules: Vec<_> =
        valid.map(|outcome| Module::parse(String::from_utf8(outcome.stdout).unwrap()).unwrap()).collect();
    let names =
        modules.iter().flat_map(|module| module.ops().into_iter().map(|op| module[op].name.to_string()));
    (modules.len(), names.collect())
}

fn dialects(operations: &BTreeSet<String>) -> BTreeSet<&str> {
    operations.iter().filter_map(|name| name.split('.').next()).collect()
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn modules_verify_and_cover_many_dialects() {
    let (valid, operations) = verify("mlir-opt-22", &generate(&["--tool=mlir-opt-22", "--count=250"]));
    assert!(valid >= 235, "{valid} of 250 verify");
    let spread = (dialects(&operations).len(), operations.len());
    assert!(
        spread.0 >= 30 && spread.1 >= 600,
        "{spread:?}; descriptions need: apt install libmlir-22-dev llvm-22"
    );
}

#[test]
fn a_program_depends_only_on_its_seed_and_index() {
    let first = generate(&["--tool=mlir-opt-22", "--seed=7", "--count=12"]);
    assert_eq!(first[..5], generate(&["--tool=mlir-opt-22", "--seed=7", "--count=5"]));
    assert!(
        generate(&["--tool=mlir-opt-22", "--seed=8", "--count=12"])
            .iter()
            .all(|other| !first.contains(other))
    );
}

#[test]
fn dialects_can_be_chosen() {
    let (_, operations) =
        verify("mlir-opt-22", &generate(&["--tool=mlir-opt-22", "--count=20", "--dialects=complex,index"]));
    assert_eq!(dialects(&operations), ["arith", "builtin", "complex", "func", "index"].into());
}

#[test]
fn executables_run_as_their_first_line_says_and_agree_at_o0_and_o3() {
    let harness = harness();
    for program in generate(&["--tool=mlir-opt-22", "--count=16", "--executable"]) {
        let case = Case::parse(program.as_bytes()).unwrap().expect("a RUN line");
        let [slow, fast] = ["-O0", "-O3"].map(|level| {
            let mut command = case.command.clone();
            command.stages[1].arguments.push(level.into());
            let outcome = harness.run(&command, &case.module).unwrap();
            assert!(outcome.verdict.passed(), "{}\n{program}", outcome.stderr());
            outcome.stdout
        });
        assert!(slow == fast && slow.len() > "0\n".len(), "{program}");
    }
}

#[test]
fn executables_for_another_tool_are_lowered_by_the_opt_beside_it() {
    let programs = generate(&["--tool=mlir-translate-22", "--count=1", "--executable"]);
    assert!(programs[0].lines().next().unwrap().contains("mlir-opt-22 --"), "{}", programs[0]);
}

/// What the passes get wrong by default, with operands that no folder sees.
const EDGES: &str = r#"
func.func @edges(%bound: index, %zero: f32, %negative_zero: f32) {
  %mask = vector.create_mask %bound : vector<2xi1>
  %lanes = arith.extui %mask : vector<2xi1> to vector<2xi8>
  vector.print %lanes : vector<2xi8>
  %greater = arith.maximumf %zero, %negative_zero : f32
  vector.print %greater : f32
  return
}
func.func @main() {
  %bound = arith.constant 4294967296 : index
  %zero = arith.constant 0.0 : f32
  %negative_zero = arith.constant -0.0 : f32
  call @edges(%bound, %zero, %negative_zero) : (index, f32, f32) -> ()
  return
}"#;

#[test]
fn the_plain_lowering_keeps_huge_mask_bounds_and_the_sign_of_zero() {
    let command = probe::run_command(&Tool::find("mlir-opt-22").unwrap(), Generator::default().lowering());
    let outcome = harness().run(&command.expect("apt install mlir-22-tools"), EDGES.as_bytes()).unwrap();
    assert_eq!(String::from_utf8_lossy(&outcome.stdout), "( 1, 1 )\n0\n", "{}", outcome.stderr());
}

#[test]
fn recipes_adapt_to_older_versions() {
    for name in ["mlir-opt-16", "mlir-opt-19"] {
        let (tool, harness) = (compiler(name), harness());
        let validator = ToolValidator::new(&tool, &harness);
        let valid = |generator: Generator| {
            let write = |index| generator.module(&mut Unstructured::new(&generator::entropy(0, index))).text;
            validator.run(&[], &(0..100).map(write).collect::<Vec<_>>()).iter().flatten().count()
        };
        let fitted = valid(Generator::new(Profile::measure(&validator, &Descriptions::default())));
        assert!(fitted >= 90 && fitted > valid(Generator::default()), "{fitted} of 100 verify on {name}");
    }
}

#[test]
fn a_profile_keeps_what_still_holds_for_another_build() {
    let ([new, old], harness) = (["mlir-opt-22", "mlir-opt-19"].map(compiler), harness());
    let profile = probe::profile_for(&new, &harness, &[], &|_| {}).unwrap();
    let (validator, runs) = (ToolValidator::new(&old, &harness), harness.runs());
    let refitted = profile.clone().refit(&ToolValidator::new(&new, &harness), &Descriptions::default());
    assert!(refitted.to_json() == profile.to_json() && harness.runs() - runs < 20);

    let refitted = refitted.refit(&validator, &Descriptions::default());
    assert!(profile.describes("xevm") && !refitted.describes("xevm") && refitted.describes("spirv"));
}

const SHELF_TD: &str = r#"
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
def Shelf : Dialect { let name = "shelf"; }
def Box : TypeDef<Shelf, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content);
  let assemblyFormat = "`<` $content `>`";
}
def Pack : Op<Shelf, "pack"> { let arguments = (ins AnyTypeOf<[I32, F32]>:$item); let results = (outs Box); }
def Weigh : Op<Shelf, "weigh"> { let arguments = (ins Box:$box, I64Attr:$scale); let results = (outs F64); }
def Missing : Op<Shelf, "missing"> { let results = (outs I32); }
"#;

/// The dialect as the tool has it: stricter than its description, as a C++ verifier would be.
const SHELF_IRDL: &str = r#"
irdl.dialect @shelf {
  irdl.type @box {
    %0 = irdl.any
    irdl.parameters(content: %0)
  }
  irdl.operation @pack {
    %0 = irdl.is i32
    %1 = irdl.base @shelf::@box
    irdl.operands(item: %0)
    irdl.results(box: %1)
  }
  irdl.operation @weigh {
    %0 = irdl.base @shelf::@box
    %1 = irdl.is f64
    irdl.operands(box: %0)
    irdl.results(weight: %1)
  }
}"#;

const SHELF_OPT: &str = r#"#!/bin/sh
[ "$1" = --show-dialects ] && exec echo "Available Dialects: builtin,func,shelf"
exec mlir-opt-22 --irdl-file="$(dirname "$0")/shelf.irdl" "$@"
"#;

#[test]
fn a_dialect_of_ones_own_is_written_from_its_description() {
    let folder =
        folder_with(&[("ShelfOps.td", SHELF_TD), ("shelf.irdl", SHELF_IRDL), ("shelf-opt", SHELF_OPT)]);
    let [tool, td] = ["shelf-opt", "ShelfOps.td"].map(|name| folder.path().join(name).display().to_string());
    fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
    let (valid, operations) = verify(&tool, &generate(&["--tool", &tool, "--td", &td, "--dialects=shelf"]));
    assert_eq!(valid, 10);
    let own: Vec<_> = operations.iter().filter(|name| name.starts_with("shelf.")).collect();
    assert_eq!(own, ["shelf.pack", "shelf.weigh"]);
}

/// Nothing built in knows the `test` dialect.
const CORPUS: &str = r#"
func.func @sum(%a: i32, %b: i32) -> i32 {
  %0 = "test.addi"(%a, %b) : (i32, i32) -> i32
  %1 = arith.muli %0, %b : i32
  return %1 : i32
}
// -----
func.func @sum(%a: i32, %x: f32) -> (i32, f32) {
  %0 = "test.op_c"(%a) : (i32) -> i32
  %1 = arith.negf %x : f32
  return %0, %1 : i32, f32
}
// -----
not a module
"#;

#[test]
fn a_corpus_is_mutated_and_spliced() {
    let folder = folder_with(&[("cases.mlir", CORPUS)]);
    let corpus = format!("--corpus={}", folder.path().display());
    let programs = generate(&["--tool=mlir-opt-22", "--count=100", "--dialects=test", &corpus]);
    assert!(verify("mlir-opt-22", &programs).0 >= 80);
    assert!(programs.iter().collect::<BTreeSet<_>>().len() >= 50);
    assert!(programs.iter().any(|program| program.contains("test.addi") && program.contains("test.op_c")));
    assert!(refusal(folder.path(), &["--tool=mlir-opt-22", &corpus]).contains("a folder of its own"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn bad_input_is_explained() {
    let folder = folder_with(&[("bad.td", "include \"Absent.td\""), ("bad.mlir", "func.func @")]);
    let (path, out) = (folder.path().display(), tempdir().unwrap());
    for (flags, expected) in [
        (vec!["--dialects=nonesuch".into()], "choose among acc, affine"),
        (vec!["--dialects=tosa".into(), "--executable".into()], "cannot lower"),
        (vec![format!("--td={path}/bad.td")], "Absent.td"),
        (vec![format!("--corpus={path}/bad.mlir")], "no module that `mlir-opt-22` verifies"),
        (vec![format!("--corpus={path}/absent")], "cannot read"),
    ] {
        let flags: Vec<_> = flags.iter().map(String::as_str).chain(["--tool=mlir-opt-22"]).collect();
        let stderr = refusal(out.path(), &flags);
        assert!(stderr.contains(expected), "{stderr}");
    }
    assert!(refusal(out.path(), &["--tool=true"]).contains("mlir-opt's flags"));
}
