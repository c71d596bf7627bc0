//! `fuzz` against the real tools. A campaign that has to find something is given plenty of time, and
//! is stopped as soon as it has.

#[path = "support/cxx.rs"]
mod cxx;
#[path = "support/hosts.rs"]
mod hosts;

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use campaign::{Options, Oracle, Passes, Progress};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;

/// Each test's own folder, with the campaign in `out`.
struct Place(TempDir);

impl Place {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mlir-reduce-rs"));
        command.current_dir(self.0.path()).args(["fuzz", "-j1"]);
        let is_given = |flag| line.contains(flag) || (flag == "--tool" && line.contains(" -- "));
        for (flag, value) in [("--tool", "mlir-opt-22"), ("--out", "out")] {
            command.args([flag, value].iter().filter(|_| !is_given(flag)));
        }
        command.args(line.split(' '));
        command
    }

    /// The final counts and what was said on the way.
    fn fuzz(&self, line: &str) -> (Value, String) {
        let Output { status, stdout, stderr } = self.command(&format!("--json {line}")).output().unwrap();
        let stderr = String::from_utf8(stderr).unwrap();
        assert!(status.success(), "{stderr}");
        (serde_json::from_slice(&stdout).unwrap(), stderr)
    }

    /// Sends `signal` at the first finding whose description has `words`. Gives its folder and the exit code.
    fn fuzz_until(&self, line: &str, words: &str, signal: Signal) -> (PathBuf, Option<i32>) {
        self.run_to_finding(self.command(&format!("--time 5m {line}")), words, signal)
    }

    fn run_to_finding(&self, mut campaign: Command, words: &str, signal: Signal) -> (PathBuf, Option<i32>) {
        let mut child = campaign.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
        let mut said: Vec<String> = Vec::new();
        let file = lines.by_ref().find_map(|line| {
            let file =
                said.last().and_then(|last| last.strip_prefix("found ")).filter(|_| line.contains(words));
            let file = file.map(|file| self.path(file));
            said.push(line);
            file
        });
        kill_process(Pid::from_child(&child), signal).unwrap();
        lines.for_each(drop);
        let code = child.wait().unwrap().code();
        (file.unwrap_or_else(|| panic!("nothing found: {said:#?}")).parent().unwrap().into(), code)
    }

    /// A campaign for crashes and invalid IR, through the library, which can stop it at any count.
    fn run_until(&self, tool: &str, pass: &str, is_enough: fn(&Progress) -> bool) -> Progress {
        let options = Options {
            passes: Passes::Named(vec![pass.into()]),
            oracles: vec![Oracle::Crash, Oracle::InvalidIr],
            // Some stand-ins keep notes.
            trust: harness::Trust::full(),
            ..Options::new(tool, self.path("out"), Duration::from_secs(300))
        };
        campaign::fuzz(&options, &Default::default(), None, &Stopper(options.cancel.clone(), is_enough))
            .unwrap()
            .progress
    }

    fn script(&self, name: &str, body: &str) -> String {
        fs::write(self.path(name), format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self.path(name).to_str().unwrap().into()
    }

    fn error(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8(output.stderr).unwrap()
    }

    fn seeds(&self, campaign: &str) -> usize {
        let files = fs::read_dir(self.path(campaign).join("corpus")).unwrap();
        files.filter(|file| file.as_ref().unwrap().path().extension().is_some_and(|e| e == "mlir")).count()
    }
}

/// Ends a campaign at the counts that it is waiting for.
struct Stopper(harness::Cancel, fn(&Progress) -> bool);

impl campaign::Observer for Stopper {
    fn summary(&self, summary: &campaign::Summary) {
        if self.1(&summary.progress) {
            self.0.cancel();
        }
    }
}

fn record(finding: &Path) -> Value {
    serde_json::from_slice(&fs::read(finding.join("finding.json")).unwrap()).unwrap()
}

/// Runs a header line of the reduced case in a shell, with no help from us.
fn run_line(finding: &Path, key: &str) -> Output {
    let text = fs::read_to_string(finding.join("reduced.mlir")).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix(key)).unwrap().replace("%s", "reduced.mlir");
    let mut shell = Command::new("bash");
    shell.args(["-co", "pipefail", &line]).env("LLVM_DISABLE_SYMBOLIZATION", "1").env("JITDUMPDIR", finding);
    shell.current_dir(finding).output().unwrap()
}

fn has_crashed(output: &Output) -> bool {
    output.status.code().is_none_or(|code| code > 128)
}

#[test]
fn a_pass_that_crashes_on_anything_is_one_finding_and_is_left_alone() {
    let place = Place::new();
    let (counts, said) = place.fuzz("--passes test-pass-crash --time 5m");
    assert_eq!((&counts["findings"], &counts["duplicates"]), (&1.into(), &0.into()), "{said}");
    assert!(said.contains("nothing more to find"), "{said}");
    let (again, _) = place.fuzz("--passes test-pass-crash --time 5m");
    assert_eq!((&again["findings"], &again["new_findings"]), (&1.into(), &0.into()));
}

#[test]
fn a_pass_that_turns_its_input_down_is_no_finding() {
    let place = Place::new();
    let progress = place.run_until("mlir-opt-22", "test-pass-failure", |progress| progress.valid >= 5);
    assert_eq!((progress.findings, progress.unconfirmed), (0, 0));
    assert!(progress.runs > progress.modules + 3);
}

#[test]
fn a_real_crash_is_stored_reduced_and_survives_a_kill() {
    let place = Place::new();
    let line = "--passes tosa-to-*,tosa-optional-decompositions --dialects tosa --oracles crash";
    let (finding, _) = place.fuzz_until(line, "segmentation fault", Signal::KILL);
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
    let size = |name| fs::metadata(finding.join(name)).unwrap().len();
    assert!(size("reduced.mlir") < size("original.mlir") && size("trace.txt") > 0);
    assert!(record(&finding)["operations"].as_u64().unwrap() <= 6);

    let seeds = place.seeds("out");
    let (counts, _) = place.fuzz(&format!("{line} --time 1s"));
    assert!(counts["findings"].as_u64() > counts["new_findings"].as_u64());
    assert!(seeds > 0 && counts["seeds"].as_u64().unwrap() as usize >= seeds);
}

#[test]
fn invalid_ir_after_a_fixed_pipeline_is_found() {
    let place = Place::new();
    let line = "--pipeline builtin.module(cse,convert-func-to-emitc) --dialects arith --oracles invalid-ir";
    let (finding, code) = place.fuzz_until(line, "invalid IR", Signal::INT);
    assert_eq!((code, &record(&finding)["pass"]), (Some(130), &"convert-func-to-emitc".into()));
    let verify = Command::new("mlir-opt-22").arg(finding.join("reduced.mlir")).output().unwrap();
    assert!(verify.status.success());
    assert_eq!(run_line(&finding, "// RUN: ").status.code(), Some(1));
}

#[test]
fn a_wrong_result_is_stored_with_its_reference() {
    let place = Place::new();
    // It makes `vector.print` show both halves of an i64, so it is left out unless it is named.
    let line = "--passes arith-emulate-wide-int --dialects arith --oracles wrong-result";
    let (finding, _) = place.fuzz_until(line, "wrong result", Signal::INT);
    let (wrong, right) = (run_line(&finding, "// RUN: "), run_line(&finding, "// REFERENCE: "));
    assert!(wrong.status.success() && right.status.success());
    assert_ne!(wrong.stdout, right.stdout);
}

#[test]
fn a_program_that_dies_only_after_a_pass_is_a_finding() {
    let place = Place::new();
    // A stand-in for a pass that makes programs write through a null pointer: it does so after the real one.
    let tool = place.script(
        "mlir-opt-22",
        r#"for word; do [ -f "$word" ] && grep -q 'pipeline: "[^"]*sccp' "$word" && breaks=1; done
        case "$*" in *--sccp*|*'(sccp'*) breaks=1;; esac
        [ -n "$breaks" ] || exec /usr/bin/mlir-opt-22 "$@"
        /usr/bin/mlir-opt-22 "$@" | sed -E '/^ *"?(func|llvm).func.*(@main\(|"main").*\{$/a %n = "llvm.mlir.zero"() : () -> !llvm.ptr\n"llvm.store"(%n, %n) <{volatile_}> : (!llvm.ptr, !llvm.ptr) -> ()'"#,
    );
    let real = harness::Tool::find("mlir-runner-22").unwrap().path;
    std::os::unix::fs::symlink(real, place.path("mlir-runner-22")).unwrap();
    let options = Options {
        passes: Passes::Pipeline("builtin.module(sccp)".into()),
        oracles: vec![Oracle::WrongResult],
        timeout: Duration::from_secs(5),
        ..Options::new(&tool, place.path("out"), Duration::from_secs(300))
    };
    let stopper = Stopper(options.cancel.clone(), |progress| progress.findings > 0);
    let generator = generator::Generator::default().with_dialects(&["index".into()]).unwrap();
    campaign::fuzz(&options, &generator, None, &stopper).unwrap();
    let finding =
        fs::read_dir(place.path("out/findings")).unwrap().flatten().find(|entry| entry.path().is_dir());
    let finding = finding.expect("a finding").path();
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
    assert!(run_line(&finding, "// REFERENCE: ").status.success());
}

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
    let tool = cxx::build("pipeline-opt", include_str!("support/pipeline-opt.cpp"), "");
    // Without `demo-mark`, a marked module exists only inside the pipeline.
    let line = format!("--passes demo-pipeline,demo-lower --oracles crash --tool {}", tool.display());
    let (finding, _) = place.fuzz_until(&line, "too wide", Signal::INT);
    assert_eq!(record(&finding)["pass"], "demo-lower");
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
}

#[test]
fn a_hang_is_found() {
    let place = Place::new();
    // The range of the argument grows by one in each step of the analysis.
    let example = "func.func private @down(%n: i32) {
      %one = arith.constant 1 : i32
      %less = arith.subi %n, %one : i32
      call @down(%less) : (i32) -> ()
      return
    }
    func.func @main() {
      %zero = arith.constant 0 : i32
      call @down(%zero) : (i32) -> ()
      return
    }";
    fs::write(place.path("example.mlir"), example).unwrap();
    let line = "--passes int-range-optimizations --dialects arith --corpus example.mlir --oracles hang --timeout 100ms";
    let (finding, _) = place.fuzz_until(line, "hang", Signal::INT);
    assert_eq!(record(&finding)["pass"], "int-range-optimizations");
    assert!(fs::read_to_string(finding.join("reduced.mlir")).unwrap().contains("call @"));
}

#[test]
fn a_custom_form_that_does_not_parse_is_found() {
    let place = Place::new();
    let (finding, _) = place.fuzz_until("--passes cse --oracles round-trip", "mlir-opt-22", Signal::INT);
    let verify = Command::new("mlir-opt-22").arg(finding.join("reduced.mlir")).output().unwrap();
    assert!(verify.status.success());
    assert!(!run_line(&finding, "// RUN: ").status.success());
}

#[test]
fn a_crash_in_translation_is_found() {
    let place = Place::new();
    // The verifier lets through one result where the intrinsic has two.
    let example = "llvm.func @f(%x: f32) {\n %0 = llvm.intr.frexp(%x) : (f32) -> f32\n llvm.return\n}";
    fs::write(place.path("example.mlir"), example).unwrap();
    let line = "--passes cse --dialects llvm --corpus example.mlir --oracles translate";
    let (finding, _) = place.fuzz_until(line, "mlir-translate-22", Signal::INT);
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
}

#[test]
fn a_crash_in_the_jit_is_found() {
    let place = Place::new();
    // The runner does not expand the matrix intrinsics that this makes.
    let line = "--pipeline convert-vector-to-llvm{vector-transpose-lowering=llvmintr} --dialects vector --oracles wrong-result";
    let (finding, _) = place.fuzz_until(line, "mlir-runner-22", Signal::INT);
    assert!(has_crashed(&run_line(&finding, "// RUN: ")));
}

#[test]
fn one_fault_in_two_passes_is_one_finding() {
    let place = Place::new();
    // Both lower the scope to blocks, in a loop that may have only one.
    let example = "func.func @f() {\n affine.for %i = 0 to 2 {\n memref.alloca_scope {}\n }\n return\n}";
    fs::write(place.path("example.mlir"), example).unwrap();
    let line = |pass| format!("--passes {pass} --dialects func --corpus example.mlir --oracles invalid-ir");
    place.fuzz_until(&line("finalize-memref-to-llvm"), "0 or 1 blocks", Signal::INT);
    let meets_it_again = |_| {
        let (counts, said) = place.fuzz(&(line("convert-to-llvm") + " --time 3s"));
        assert!(!said.contains("0 or 1 blocks"), "{said}");
        counts["duplicates"].as_u64() > Some(0)
    };
    assert!((0..50).any(meets_it_again));
}

#[test]
fn a_campaign_resumes_with_its_coverage_and_its_corpus_merges() {
    let place = Place::new();
    let first = place.run_until("mlir-opt-22", "cse", |progress| progress.valid >= 5);
    assert!(first.functions > Some(5000));
    let line = "--passes cse --time 0.001s";
    let (second, said) = place.fuzz(line);
    assert!(second["functions"].as_u64() >= first.functions && said.contains("% valid"), "{said}");
    assert_eq!(second["seeds"], first.seeds);

    let (merged, _) = place.fuzz("--out all --merge-corpus out out");
    assert_eq!((&merged["read"], &merged["kept"]), (&second["seeds"], &place.seeds("all").into()));
    assert!(place.seeds("all") > 0);
    fs::write(place.path("out/corpus/VERSION"), "2\n").unwrap();
    assert!(place.error(line).contains("format version 2"));
}

#[test]
fn without_breakpoints_the_ir_guides() {
    let place = Place::new();
    let wrapper = place.script("wrapped-opt", "mlir-opt-16 \"$@\" && true");
    let progress = place.run_until(&wrapper, "cse", |progress| progress.seeds > 0);
    assert!(progress.functions.is_none() && progress.features > 0 && place.seeds("out") > 0);
}

#[test]
fn a_failure_that_a_killed_campaign_had_saved_becomes_a_finding() {
    let place = Place::new();
    let module = "%m = memref.alloc() : memref<4x4xf32>\n%i = arith.constant 0 : index\n%p = arith.constant 0.0 : f32
        %v = vector.transfer_read %m[%i, %i], %p : memref<4x4xf32>, vector<2x2xf32>\nvector.print %v : vector<2x2xf32>";
    fs::create_dir_all(place.path("out/pending")).unwrap();
    let save = |case: String| {
        let name = format!("{}.mlir", &blake3::hash(case.as_bytes()).to_hex()[..20]);
        fs::write(place.path("out/pending").join(&name), case).unwrap();
        name
    };
    let crash = save(format!("// RUN: mlir-opt-22 --convert-vector-to-scf %s\n{module}"));
    let foreign = save(format!("// RUN: touch {} %s\n{module}", place.path("ran").display()));
    let progress = place.run_until("mlir-opt-22", "convert-vector-to-scf", |progress| progress.modules > 0);
    assert!(progress.findings > 0 && !place.path("out/pending").join(crash).exists());
    assert!(place.path("out/unconfirmed").join(foreign).exists() && !place.path("ran").exists());
}

#[test]
fn files_that_a_campaign_did_not_write_stay_as_they_are() {
    let place = Place::new();
    let write = |name: &str, text: &str| {
        fs::create_dir_all(place.path(name).parent().unwrap()).unwrap();
        fs::write(place.path(name), text).unwrap();
        let long_ago = std::time::SystemTime::UNIX_EPOCH;
        fs::File::open(place.path(name)).unwrap().set_modified(long_ago).unwrap();
    };
    for name in ["out/state.json", "out/timeline.jsonl"] {
        for text in ["{\"version\":1,\"epoch\":12}\n", "notes"] {
            write(name, text);
            assert!(place.error("--passes cse").contains("a folder of its own"), "{name}: {text}");
            assert_eq!(fs::read_to_string(place.path(name)).unwrap(), text);
            assert_eq!(place.path("out").read_dir().unwrap().count(), 1);
        }
        fs::remove_file(place.path(name)).unwrap();
    }

    let mine = "// RUN: mlir-opt-22 --test-pass-crash %s\n";
    let names = ["pending/mine.mlir", "pending/0123456789abcdef0123.mlir", "corpus/mine.mlir", ".tmpAbCdEf"];
    names.iter().for_each(|name| write(&format!("out/{name}"), mine));
    place.run_until("mlir-opt-22", "cse", |progress| progress.modules > 0);
    for name in names {
        assert_eq!(fs::read_to_string(place.path("out").join(name)).unwrap(), mine, "{name}");
    }
}

#[test]
fn what_waits_is_taken_up_by_the_next_campaign_with_its_oracle() {
    let frexp = "llvm.func @f(%x: f32) {\n %0 = llvm.intr.frexp(%x) : (f32) -> f32\n llvm.return\n}";
    for (line, words) in [
        ("--passes arith-emulate-wide-int --dialects arith --oracles wrong-result", "wrong result"),
        ("--passes cse --oracles round-trip", "mlir-opt-22"),
        ("--passes cse --dialects llvm --corpus example.mlir --oracles translate", "mlir-translate-22"),
    ] {
        let (first, next) = (Place::new(), Place::new());
        fs::write(first.path("example.mlir"), frexp).unwrap();
        let (finding, _) = first.fuzz_until(line, words, Signal::INT);
        let case = fs::read(finding.join("original.mlir")).unwrap();
        let file = next.path(&format!("out/pending/{}.mlir", &blake3::hash(&case).to_hex()[..20]));
        fs::create_dir_all(next.path("out/pending")).unwrap();
        fs::write(&file, &case).unwrap();
        next.run_until("mlir-opt-22", "cse", |progress| progress.modules > 0);
        assert!(file.exists(), "{line}");

        let options = Options {
            passes: Passes::Named(vec![line.split(' ').nth(1).unwrap().into()]),
            oracles: Oracle::ALL.into_iter().filter(|oracle| line.ends_with(oracle.name())).collect(),
            ..Options::new("mlir-opt-22", next.path("out"), Duration::from_secs(300))
        };
        let stopper = Stopper(options.cancel.clone(), |progress| progress.new_findings > 0);
        campaign::fuzz(&options, &Default::default(), None, &stopper).unwrap();
        let stored = fs::read_dir(next.path("out/findings")).unwrap().flatten();
        let mut originals = stored.filter_map(|entry| fs::read(entry.path().join("original.mlir")).ok());
        assert!(originals.any(|original| original == case), "{line}");
    }
}

#[test]
fn a_crash_that_is_not_confirmed_is_kept_and_hides_no_recurrence() {
    let place = Place::new();
    // It dies only on the campaign's own way of running the pass, and notes what is saved when asked in another.
    let tool = place.script(
        "flaky-opt",
        &format!(
            r#"case "$*" in *--cse*mlir) ls {0}/out/pending >> {0}/seen;; esac
            for word; do [ -f "$word" ] && grep -q 'pipeline: .*cse' "$word" && kill -SEGV $$; done
            mlir-opt-22 "$@" || exit"#,
            place.path("").display()
        ),
    );
    let progress = place.run_until(&tool, "cse", |progress| progress.unconfirmed >= 2);
    assert_eq!((progress.findings, progress.unconfirmed >= 2), (0, true));
    let kept = fs::read_dir(place.path("out/unconfirmed")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(kept.path()).unwrap().starts_with("// RUN: "));
    assert!(fs::read_to_string(place.path("seen")).unwrap().contains(kept.file_name().to_str().unwrap()));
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
    let plugin = cxx::build("plugin.so", include_str!("support/plugin.cpp"), "-shared -fPIC");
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
    assert!(counts["dialects_missed"].as_array().unwrap().contains(&"spirv".into()), "{counts}");
    assert!(place.error("--seeds-from true").contains("made 0 compilations"));
}

#[test]
fn one_run_holds_many_passes() {
    let place = Place::new();
    let passes = [
        "cse",
        "symbol-dce",
        "strip-debuginfo",
        "sccp",
        "topological-sort",
        "symbol-privatize",
        "control-flow-sink",
    ];
    let options = Options {
        passes: Passes::Named(passes.map(String::from).into()),
        oracles: vec![Oracle::Crash],
        ..Options::new("mlir-opt-22", place.path("out"), Duration::from_secs(300))
    };
    let stopper = Stopper(options.cancel.clone(), |progress| progress.valid >= 10);
    let summary = campaign::fuzz(&options, &Default::default(), None, &stopper).unwrap();
    assert!(summary.pass_runs > summary.progress.runs && summary.phases.passes > 0.0, "{summary:?}");
}

#[test]
fn bad_input_is_named() {
    let place = Place::new();
    fs::write(place.path("file"), "").unwrap();
    for (line, words) in [
        ("--passes no-such-pass", "has no pass `no-such-pass`"),
        ("--pipeline builtin.module(no-such-pass)", "no-such-pass"),
        ("--pipeline builtin.module(cse", "is not closed"),
        ("--pipeline builtin.module(affine-loop-tile)", "did you intend to nest?"),
        ("--timeout 1us", "Raise --timeout"),
        ("--own-passes", "no pass that upstream MLIR lacks"),
        ("--passes cse -- mlir-opt-22 --inline", "chosen twice"),
        ("--tool true", "mlir-opt's flags"),
        ("--out file", "cannot write to file"),
        ("--corpus .", "a folder of its own"),
        ("--merge-corpus nowhere", "nowhere is no campaign's folder"),
    ] {
        let said = place.error(line);
        assert!(said.contains(words), "{line}: {said}");
    }
    place.error("--corpus . --out new/inside");
    assert!(!place.path("new").exists());
    fs::create_dir_all(place.path("out/corpus/mine")).unwrap();
    assert!(place.error("--corpus out/corpus/mine").contains("a folder of its own"));
}
