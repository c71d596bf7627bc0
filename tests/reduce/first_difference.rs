//! Naming the first wrong operation of a model. IREE has no small miscompilation to rely on, so `sed`
//! plants one in front of it.

use serde_json::{Value, json};

use crate::folder::{Folder, Run, corpus};
use crate::hosts;

const TOLERANCE: [&str; 4] = ["--atol", "1e-3", "--rtol", "1e-3"];

/// A folder with IREE's two tools on its PATH, without the Python in front of them.
fn with_iree(module: &str) -> Folder {
    let folder = Folder::with_input(module);
    let link = "import glob, importlib.util, os, sys
root = importlib.util.find_spec('iree').submodule_search_locations[0]
for tool in ['iree-compile', 'iree-opt', 'iree-run-module']:
    os.symlink(glob.glob(f'{root}/**/{tool}', recursive=True)[0], f'{sys.argv[1]}/{tool}')";
    let mut python = std::process::Command::new("python");
    python.args(["-c", link]).arg(folder.path("")).env("PATH", hosts::path_with("iree.compiler"));
    assert!(python.status().unwrap().success());
    folder
}

fn iree(module: &str, inputs: &str) -> String {
    format!(
        "iree-compile --iree-hal-target-device=local --iree-hal-local-target-device-backends=vmvx {module} \
         -o %t.vmfb && iree-run-module --device=local-sync --function=main {inputs} --module=%t.vmfb"
    )
}

/// The flags for a command whose module first goes through `plant`, and for one whose module does not.
fn planted(plant: &str, inputs: &str) -> Vec<String> {
    let tested = format!("{plant} {{}} > %t.mlir && {}", iree("%t.mlir", inputs));
    let commands = ["--cmd".into(), tested, "--reference-cmd".into(), iree("{}", inputs)];
    commands.into_iter().chain(TOLERANCE.map(String::from)).collect()
}

fn ramp(shape: &str, count: i32) -> String {
    let numbers: Vec<_> = (0..count).map(|at| (f64::from(at - count / 2) / 32.0).to_string()).collect();
    format!("--input={shape}xf32={}", numbers.join(","))
}

fn run(folder: &Folder, before: &[&str], flags: &[String]) -> Run {
    let flags = flags.iter().map(String::as_str);
    folder.run(
        &before.iter().copied().chain(["in.mlir", "--json", "out.json"]).chain(flags).collect::<Vec<_>>(),
    )
}

fn reduce(folder: &Folder, flags: &[String]) -> Run {
    folder.reduce(&flags.iter().map(String::as_str).collect::<Vec<_>>())
}

fn named(run: &Run) -> (&str, u64) {
    let first = &run.json["first_difference"];
    first["operation"].as_str().zip(first["line"].as_u64()).unwrap_or_else(|| panic!("{}", run.stderr))
}

fn assert_commands_differ(folder: &Folder) {
    let replay = |key| {
        let result = folder.read("out.mlir");
        let line = result.lines().find_map(|line| line.strip_prefix(key)).unwrap();
        folder.shell(&line.replace("%s", "out.mlir").replace("%t", "replay"))
    };
    let (found, expected) = (replay("// RUN: "), replay("// REFERENCE: "));
    assert!((found.0, expected.0) == (0, 0) && found.1 != expected.1, "{found:?} {expected:?}");
}

#[test]
fn an_operation_in_a_called_function_is_cut_out_with_one_element() {
    // Its own locations must not stand in for the lines of the file.
    let located = corpus("models/layers.mlir")
        .replace("one %y : tensor<4x6xf32>", "one %y : tensor<4x6xf32> loc(\"m.py\":7:1)");
    let folder = with_iree(&located);
    let inputs = format!("{} {}", ramp("4x8", 32), ramp("8x6", 48));
    let run = reduce(&folder, &planted("sed s/exponential_minus_one/exponential/", &inputs));
    assert_eq!((named(&run), run.operations()), (("stablehlo.exponential_minus_one", 23), 3));
    let number = |field: &str| run.json["first_difference"][field].as_f64().unwrap();
    assert!(
        (number("found") - number("expected") - 1.0).abs() < 1e-3 && (number("error") - 1.0).abs() < 1e-3
    );
    assert!(run.module().contains("tensor<1x1xf32>"), "{}", run.result);
    assert_commands_differ(&folder);
}

#[test]
fn explain_tells_a_wrong_loop_from_what_inherits_its_error() {
    let folder = with_iree(&corpus("models/layers.mlir"));
    let inputs = format!("{} {}", ramp("4x8", 32), ramp("8x6", 48));
    let run = run(&folder, &["explain", "--html", "out.html"], &planted("sed s/cosine/sine/", &inputs));
    assert_eq!((run.code, named(&run)), (0, ("stablehlo.while", 7)));
    let after = run.json["operations"].as_array().unwrap().last().unwrap();
    assert_eq!((&after["operation"], &after["isolated"]), (&json!("stablehlo.negate"), &json!(0.0)));
    assert!(after["accumulated"].as_f64().unwrap() > 0.1);
    assert_eq!(run.stdout.matches("wrong by itself").count(), 1, "{}", run.stdout);
    assert_eq!(folder.read("out.html").matches("<circle").count(), 6);
}

#[test]
fn onnx_with_dynamic_shapes_loses_its_weights() {
    let folder = with_iree(&corpus("models/dynamic.mlir"));
    let run = reduce(&folder, &planted("sed s/onnx.Sub/onnx.Add/", "--input=2x4xf32=10,2,3,4,5,6,7,30"));
    assert_eq!((named(&run), run.operations()), (("onnx.Sub", 6), 3));
    assert!(!run.result.contains("resource") && run.result.contains("--input=1x1xf32="), "{}", run.result);
}

const CHAIN: &str = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %three = stablehlo.constant dense<3.000000e+00> : tensor<4xf32>
  %huge = stablehlo.constant dense<1.000000e+05> : tensor<4xf32>
  %0 = stablehlo.multiply %x, %three : tensor<4xf32>
  %1 = stablehlo.negate %0 : tensor<4xf32>
  %2 = stablehlo.abs %1 : tensor<4xf32>
  %3 = stablehlo.multiply %2, %huge : tensor<4xf32>
  %4 = stablehlo.sine %3 : tensor<4xf32>
  return %4 : tensor<4xf32>
}";
const CHAIN_INPUT: &str = "--input=4xf32=1,2,3,4";

#[test]
fn rounding_that_is_amplified_is_blamed_on_no_operation() {
    let folder = with_iree(CHAIN);
    let run = run(&folder, &["-o", "out.mlir"], &planted("sed s/3.000000e+00/3.0000002/", CHAIN_INPUT));
    let first = &run.json["first_difference"];
    assert_eq!(
        (run.code, &first["cause"], &first["operation"]),
        (1, &json!("rounding"), &Value::Null),
        "{}",
        run.stderr
    );
    assert!(run.stderr.contains("rounding accumulates"));
}

#[test]
fn a_fault_that_observing_hides_is_narrowed_to_its_group() {
    let folder = with_iree(&CHAIN.replace("1.000000e+05", "2.0"));
    // As a fusion would, it takes only a negation that nothing else uses.
    folder.script(
        "fuse",
        r#"text=$(cat "$1")
for value in $(grep -oP '%\w+(?= = "?stablehlo.negate)' <<< "$text"); do
  if [[ $(grep -oP "$value\b" <<< "$text" | wc -l) == 2 ]]; then
    text=$(sed -E "s/stablehlo.abs(\"\(| )$value\b/stablehlo.floor\1$value/" <<< "$text")
  fi
done
echo "$text""#,
    );
    let run = reduce(&folder, &planted("fuse", CHAIN_INPUT));
    let place =
        |operation, line| json!({"operation": operation, "line": line, "layer": null, "source": null});
    let group = json!([place("stablehlo.negate", 5), place("stablehlo.abs", 6)]);
    assert_eq!(run.json["first_difference"]["group"], group, "{}", run.stderr);
    assert!(run.stderr.contains("observing hides the fault"));
    assert_eq!(run.operations(), 4);
}

#[test]
fn a_reference_with_inputs_of_its_own_gets_constants() {
    let folder = with_iree(&CHAIN.replace("1.000000e+05", "2.0"));
    folder.script("reference", &iree("\"$1\"", CHAIN_INPUT).replace("%t", "\"$2\""));
    let mut flags = planted("sed s/stablehlo.abs/stablehlo.floor/", CHAIN_INPUT);
    flags[3] = "reference {} %t".into();
    let run = reduce(&folder, &flags);
    assert_eq!(named(&run), ("stablehlo.abs", 6));
    assert!(
        run.module().contains("stablehlo.constant dense<-1.200000e+01> : tensor<1xf32>"),
        "{}",
        run.result
    );
    assert_commands_differ(&folder);
}

#[test]
fn a_real_miscompilation_under_the_runner_is_named() {
    let folder = Folder::with_input(&corpus("models/product.mlir"));
    let command = "mlir-opt-22 --linalg-specialize-generic-ops";
    let run = folder.reduce(&["--cmd", command, "--wrong-result", "--only", "first-difference"]);
    assert_eq!(named(&run), ("linalg.generic", 12));
    let first = &run.json["first_difference"];
    assert_eq!(
        (&first["index"], &first["found"], &first["expected"]),
        (&json!([1, 0]), &json!(117.5), &json!(-117.5))
    );
    assert!(
        !run.module().contains("linalg.square") && run.module().contains("tensor<1x1xf32>"),
        "{}",
        run.result
    );
}
