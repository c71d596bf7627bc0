//! A model against the framework that it came from. IREE's own flag for bf16 makes the difference.

use serde_json::json;

use crate::{Folder, checkout, hosts};

const IREE: &str = "iree-compile --iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu \
                    --iree-llvmcpu-target-cpu=generic";
const DEMOTION: &str = "--iree-global-opt-demote-contraction-inputs-type=bf16 \
                        --iree-global-opt-demote-contraction-inputs-operations=matmul";

fn with_model(script: &str) -> Folder {
    hosts::path_with("onnxruntime");
    let folder = Folder::new();
    folder.shell(&format!("python {}", checkout(&format!("corpus/models/{script}")))).exits(0);
    folder
}

#[test]
fn an_onnx_node_is_named_cured_and_cut_out() {
    let folder = with_model("onnx_names.py");
    folder
        .shell(&format!(
            "mlir-reduce-rs onnx_names.onnx --wrong-result -o out.mlir --json out.json -- {IREE} {DEMOTION}"
        ))
        .exits(0)
        .says("1e-4 for f32");
    let answer = folder.json();
    let first = &answer["first_difference"];
    assert_eq!((&first["layer"], &first["line"]), (&json!("/block.0/proj/MatMul"), &json!(null)));
    let removed = first["cure"]["remove"].as_array().unwrap();
    assert!(removed.len() == 1 && DEMOTION.contains(removed[0].as_str().unwrap()), "{first:#}");
    assert_eq!((&answer["after"]["operations"], &answer["confirmed"]), (&json!(3), &json!(true)));

    let again =
        "mlir-reduce-rs explain out.onnx --wrong-result --input out.input0.npy --input out.input1.npy";
    folder
        .shell(&format!("{again} -- {IREE} {DEMOTION}"))
        .exits(0)
        .says("first wrong operation: onnx.MatMul");
}

#[test]
fn an_old_opset_is_converted_and_a_right_model_is_left_alone() {
    let folder = with_model("onnx_opset.py");
    let explain = |flags: &str| {
        folder.shell(&format!("mlir-reduce-rs explain onnx_opset.onnx --wrong-result {flags} -- {IREE}"))
    };
    explain("").exits(0).says("from opset 11 to 17").says("the two commands agree");
    folder
        .shell(&format!("mlir-reduce-rs onnx_opset.onnx --wrong-result -- {IREE}"))
        .exits(1)
        .says("agrees with its framework");
    folder.shell(&format!("mlir-reduce-rs onnx_opset.onnx -- {IREE}")).exits(1).says("stdout: binary data");
    folder.shell("python -c \"import numpy; numpy.save('wide.npy', numpy.ones((1, 5), 'f'))\"").exits(0);
    explain("--input wide.npy").exits(2).says("the model takes x (float32, [1, 4])");
}

#[test]
fn what_compilers_may_differ_on_is_not_called_wrong() {
    hosts::path_with("jax");
    let folder = Folder::new();
    folder.write(
        "noise.mlir",
        "func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
           %a = stablehlo.constant dense<0.0> : tensor<f32>
           %b = stablehlo.constant dense<1.0> : tensor<f32>
           %s = stablehlo.constant dense<8> : tensor<1xi64>
           %n = stablehlo.rng %a, %b, %s, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<8xf32>
           %r = stablehlo.add %x, %n : tensor<8xf32>
           return %r : tensor<8xf32>
         }",
    );
    folder.write(
        "nan.mlir",
        "func.func @main(%x: tensor<8xf32>) -> tensor<8xi32> {
           %n = stablehlo.sqrt %x : tensor<8xf32>
           %i = stablehlo.convert %n : (tensor<8xf32>) -> tensor<8xi32>
           return %i : tensor<8xi32>
         }",
    );
    for name in ["noise", "nan"] {
        folder
            .shell(&format!("mlir-reduce-rs explain {name}.mlir --wrong-result --json out.json -- {IREE}"))
            .exits(0);
        // Whether two compilers make the same of NaN depends on the processor.
        let cause = &folder.json()["first_difference"]["cause"];
        assert!(cause == "unspecified" || (name == "nan" && cause.is_null()), "{name}: {cause}");
    }
}

#[test]
fn a_live_jax_function_is_compared_by_layer() {
    hosts::path_with("jax");
    let folder = Folder::new();
    folder.write(
        "cell.py",
        &format!(
            "import jax, mlir_reduce, numpy
w = numpy.random.default_rng(0).standard_normal((2, 16, 16), 'f')
def model(x):
    with jax.named_scope('first'):
        x = jax.nn.relu(x @ w[0])
    with jax.named_scope('second'):
        return jax.nn.relu(x @ w[1])
found = mlir_reduce.compare(model, w[0], cmd='{IREE} {DEMOTION}')
assert 'first' in found.layer and found.source.line == 5, found.json
assert ['second' in layer for layer in found.wrong_layers] == [False, True], found.json
assert len(found.json['wrong_alike']) == 1 and 'svg' in found._repr_html_()"
        ),
    );
    folder.shell_with_package("python cell.py").exits(0);
}
