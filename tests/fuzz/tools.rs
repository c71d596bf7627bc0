//! Tools other than upstream's `mlir-opt`: drivers, hosts, wrappers and plugins.

use crate::*;

#[test]
fn a_driver_is_compared_with_its_reference() {
    let place = Place::new();
    let run = |backend: &str, input: &str| {
        format!(
            "iree-compile --iree-hal-target-device=local --iree-hal-local-target-device-backends={backend} {input} -o %t.vmfb \
             && iree-run-module --device=local-sync --function=main --module=%t.vmfb"
        )
    };
    let planted = format!("sed s/tosa.add/tosa.sub/ {{}} > %t.mlir && {}", run("vmvx", "%t.mlir"));
    let mut campaign = place.command("--time 5m --dialects tosa --tool iree-opt");
    campaign.args(["--cmd", &planted, "--reference-cmd", &run("vmvx", "{}")]);
    campaign.env("PATH", hosts::path_with("iree.runtime"));
    let (finding, _) = place.run_to_finding(campaign, "tosa.add", Signal::INT);
    assert!(record(&finding)["operations"].as_u64().unwrap() <= 6, "{}", record(&finding));
}

#[test]
fn a_python_host_is_fuzzed_from_a_script_with_coverage() {
    let place = Place::new();
    let campaign = |line: &str| {
        let mut command = place.command(&format!("--tool python:triton --oracles crash {line}"));
        command.env("PATH", hosts::path_with("triton")).env("TRITON_CACHE_DIR", place.path("cache"));
        command
    };
    let refusal = campaign("--json").output().unwrap();
    assert!(String::from_utf8_lossy(&refusal.stderr).contains("Give --seeds-from"), "{refusal:?}");

    let script = format!("python {}/corpus/python/triton_matmul.py", env!("CARGO_MANIFEST_DIR"));
    let mut seeded = campaign("--time 5m");
    seeded.args(["--seeds-from", &script]);
    let (finding, _) = place.run_to_finding(seeded, "triton", Signal::INT);
    assert!(record(&finding)["command"].as_str().unwrap().contains("--host triton"));
    let state: Value = serde_json::from_slice(&fs::read(place.path("out/state.json")).unwrap()).unwrap();
    assert!(state["reached"]["functions"].as_array().unwrap().len() > 1000);
}

#[test]
fn a_tools_own_pipeline_makes_seeds_of_the_states_inside_it() {
    let place = Place::new();
    // It starts from `func` and ends in `vm`, so only its inner states have `util` operations.
    let mut campaign =
        place.command("--tool iree-opt --passes iree-transformation-pipeline --oracles crash --time 2m");
    let mut child =
        campaign.env("PATH", hosts::path_with("iree.compiler")).stderr(Stdio::null()).spawn().unwrap();
    let has_inner_state = || {
        let seeds = fs::read_dir(place.path("out/corpus")).into_iter().flatten().flatten();
        seeds
            .filter_map(|seed| fs::read_to_string(seed.path()).ok())
            .any(|text| text.contains("\"util.func\""))
    };
    while !has_inner_state() {
        assert!(child.try_wait().unwrap().is_none(), "the campaign ended with no such seed");
        std::thread::sleep(Duration::from_millis(200));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_pass_is_run_on_mutations_of_what_its_pipeline_gives_it() {
    let place = Place::new();
    let tool = cxx::build("pipeline-opt", include_str!("../support/pipeline-opt.cpp"), "");
    // Without `demo-mark`, a marked module exists only inside the pipeline.
    let line = format!("--passes demo-pipeline,demo-lower --oracles crash --tool {}", tool.display());
    let (finding, _) = place.fuzz_until(&line, "too wide", Signal::INT);
    assert_eq!(record(&finding)["pass"], "demo-lower");
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
}

#[test]
fn without_breakpoints_the_ir_guides() {
    let place = Place::new();
    let wrapper = place.script("wrapped-opt", "mlir-opt-16 \"$@\" && true");
    let progress = place.run_until(&wrapper, "cse", |progress| progress.seeds > 0);
    assert!(progress.functions.is_none() && progress.features > 0 && place.seeds("out") > 0);
}

#[test]
fn a_wrapper_that_only_starts_the_tool_keeps_coverage() {
    let place = Place::new();
    let wrapper = place.script("wrapped-opt", "exec mlir-opt-22 \"$@\"");
    assert!(place.run_until(&wrapper, "cse", |progress| progress.valid > 0).functions > Some(1000));
}

#[test]
fn a_plugin_is_fuzzed_with_coverage_whatever_its_passes_are_called() {
    let place = Place::new();
    let plugin = cxx::build("plugin.so", include_str!("../support/plugin.cpp"), "-shared -fPIC");
    let tool = format!("mlir-opt-22 --load-pass-plugin={}", plugin.display());
    let (listed, _) = place.fuzz(&format!("--list-passes -- {tool}"));
    let pass =
        |name: &str| listed["passes"].as_array().unwrap().iter().find(|pass| pass["name"] == name).unwrap();
    assert_eq!(
        (&pass("lower-binary-ops")["is_own"], &pass("lower-binary-ops")["left_out"]),
        (&true.into(), &Value::Null)
    );
    assert!(pass("test-pass-crash")["left_out"].as_str().unwrap().contains("test"));
    assert!(!place.path("out").exists());

    let line = format!("--own-passes --dialects arith --oracles crash -- {tool}");
    let (finding, _) = place.fuzz_until(&line, "no lowering", Signal::INT);
    assert_eq!(record(&finding)["pass"], "lower-binary-ops");
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));

    // With the pass running as far as it can in both, only the plugin's own functions differ.
    let reached = |arms_plugin: bool| {
        let mut harness = harness::Harness::new(Default::default()).unwrap();
        let command =
            harness::Command::parse(&format!("{tool} --pass-pipeline='builtin.module(lower-binary-ops)' %s"))
                .unwrap();
        let compiler = harness::Compiler::of(&command.stages[0], &harness).unwrap();
        let coverage = if arms_plugin {
            harness::Coverage::of(&compiler)
        } else {
            harness::Coverage::new(compiler.tool())
        }
        .unwrap();
        coverage.watch(&mut harness);
        (0..5).for_each(|_| assert!(harness.run(&command, b"").unwrap().verdict.passed()));
        assert_eq!(harness.take_notices(), [""; 0]);
        coverage.reached_count()
    };
    assert!(reached(true) > reached(false) + 10);
}

#[test]
fn the_states_of_a_real_pipeline_are_fuzzed() {
    let place = Place::new();
    let module = "%m = memref.alloc() : memref<4x4xf32>\n%i = arith.constant 0 : index\n%j = arith.constant 0 : index
        %p = arith.constant 0.0 : f32\n%v = vector.transfer_read %m[%i, %j], %p : memref<4x4xf32>, vector<2x2xf32>
        vector.print %v : vector<2x2xf32>";
    fs::write(place.path("model.mlir"), module).unwrap();
    let compile = place.script("compile", "mlir-opt-22 --cse --symbol-dce model.mlir; echo done");
    let line =
        format!("--passes convert-vector-to-scf --dialects func --oracles crash --seeds-from {compile}");
    place.fuzz_until(&line, "segmentation fault", Signal::INT);
    let (counts, said) = place.fuzz(&format!("{line} --time 0.001s"));
    assert!(said.contains("took 2 modules"), "{said}");
    assert!(counts["dialects_missed"].as_array().unwrap().contains(&"tosa".into()), "{counts}");
    assert!(place.error("--seeds-from true").contains("made 0 compilations"));
}
