//! Working on stores.

use harness::{Case, Command, Kind, Signature, Tool};
use serde_json::json;
use triage::{Discovery, Origin, Sample, Store, Symptom};

use crate::{CRASH, OLD_CRASH, User, run};

/// Leaves invalid IR in 19 and 22, in a syntax that 16 does not have.
const INVALID: &str = "// RUN: mlir-opt-19 --convert-scf-to-openmp %s
func.func @f(%n: index) -> index {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%n) -> index {
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      %s = arith.addi %a, %b : index
      scf.reduce.return %s : index
    }
  }
  return %r : index
}
";

fn sample(seed: u64, time: u64) -> Sample {
    Sample { time, seed, runs: time, coverage: 100 * time, findings: 0 }
}

fn harness() -> harness::Harness {
    harness::Harness::new(Default::default()).unwrap()
}

/// What a fuzzer would bring if `pass` of `tool` failed on `case` with no message.
fn discovery(case: &Case, kind: Kind, tool: &str, pass: &str) -> Discovery {
    Discovery {
        is_unfinished: false,
        reduced: case.clone(),
        original: case.clone(),
        symptom: Symptom::new(Signature::new(kind, tool, ""), Some(pass)),
        trace: String::new(),
        operations: None,
        origin: Origin::Fuzzer,
    }
}

/// The mark that `tool` gives to a finding which says that some build failed on `case` in this way.
fn rechecked(case: &Case, kind: Kind, tool: &str) -> serde_json::Value {
    let user = User::new();
    let discovery = discovery(case, kind, "mlir-opt-22", "pass");
    Store::create(user.path("store")).unwrap().add(discovery, &harness()).unwrap();
    user.json(&format!("findings recheck store --tool {tool}"))["checked"][0]["status"].clone()
}

#[test]
fn a_folder_of_crashers_is_reduced_and_grouped() {
    let user = User::new();
    user.write("in/a.mlir", format!("{OLD_CRASH}func.func private @innocent()\n"));
    user.write("in/b/other type.mlir", OLD_CRASH.replace("i32", "i64"));
    user.write("in/c.mlir", INVALID);
    user.write("in/d.mlir", OLD_CRASH.replace("-19", "-22"));
    user.write("in/e.mlir", OLD_CRASH.replace("return", "retrun"));
    user.write(
        "in/f.mlir",
        OLD_CRASH.replace("RUN:", &format!("RUN: touch {} &&", user.path("ran").display())),
    );
    let answer = user.json("findings add store in");
    let results: Vec<_> = answer["files"].as_array().unwrap().iter().map(|file| &file["result"]).collect();
    assert_eq!(results, ["new", "duplicate", "new", "skipped", "skipped", "duplicate"], "{answer:#}");
    assert!(!user.path("ran").exists());

    let shown = user.run("findings show store fold").with_code(0).says("tensor.extract");
    assert!(!shown.stdout.contains("innocent"));
    user.run("findings show store /").with_code(2).says("2 findings match");
    user.run("findings list in").with_code(2).says("no `findings` folder");
}

#[test]
fn one_bug_that_two_passes_reach_is_one_finding() {
    let user = User::new();
    user.write("in/a.mlir", OLD_CRASH);
    user.write("in/b.mlir", OLD_CRASH.replace("--canonicalize", "--sccp"));
    user.run("findings add store in").with_code(0).says("duplicate  in/b.mlir");
    let findings = Store::open(user.path("store")).unwrap().list().unwrap();
    let [finding] = &findings[..] else { panic!("{findings:#?}") };
    let passes: Vec<_> =
        [&finding.symptom].into_iter().chain(&finding.also).map(|s| s.pass.as_deref()).collect();
    assert_eq!(passes, [Some("canonicalize"), Some("sccp")]);
}

#[test]
fn a_module_that_does_not_read_back_is_a_finding_and_one_that_does_not_read_is_none() {
    let user = User::new();
    let case = "// RUN: mlir-opt-22 --verify-roundtrip %s\nmodule attributes {a.b = @\"\"} {}\n";
    user.write("in/a.mlir", case);
    user.write("in/b.mlir", case.replace("module", "mudole"));
    let files = &user.json("findings add store in")["files"];
    assert_eq!([&files[0]["result"], &files[1]["result"]], ["new", "skipped"], "{files:#}");
    let report =
        user.run(&format!("report store/findings/{}", files[0]["id"].as_str().unwrap())).with_code(0);
    assert!(!report.stderr.contains("good order"), "{}", report.stderr);

    let unnamed = r#""func.func"() <{sym_name = "", sym_visibility = "private", function_type = () -> ()}> ({}) : () -> ()"#;
    user.write("custom.mlir", format!("// RUN: mlir-opt-22 %s | mlir-opt-22\n{unnamed}\n"));
    let added = &user.json("findings add other custom.mlir")["files"][0];
    let report = user.run(&format!("report other/findings/{}", added["id"].as_str().unwrap())).with_code(0);
    assert!(report.stdout.contains("reads back what it prints"), "{}", report.stdout);
    assert!(report.stdout.lines().next().unwrap().contains("fails the round trip"), "{}", report.stdout);
    user.run("findings list other").says("round-trip-").says("round trip: ");
}

#[test]
fn a_tool_that_lacks_the_pass_or_its_option_has_fixed_nothing() {
    let module = "func.func @f(%a: i32) -> i32 {\n  return %a : i32\n}\n";
    for flag in [
        "--flatten-memref",
        "--pass-pipeline='builtin.module(flatten-memref)'",
        "--remove-dead-values=canonicalize=false",
        "--pass-pipeline='builtin.module(remove-dead-values{canonicalize=false})'",
    ] {
        let case = Case::new(module, Command::parse(&format!("mlir-opt-22 {flag} %s")).unwrap());
        assert_eq!(rechecked(&case, Kind::Signal, "mlir-opt-19"), "changed", "{flag}");
        assert_eq!(rechecked(&case, Kind::Signal, "mlir-opt-22"), "fixed", "{flag}");
    }
}

#[test]
fn a_diagnostic_fixes_a_wrong_result_only_if_the_reference_still_runs() {
    let frees = "func.func @f(%m: memref<i32>) {\n  memref.dealloc %m : memref<i32>\n  return\n}\n";
    let command = |flags| Command::parse(&format!("mlir-opt-22 {flags} %s")).unwrap();
    let refuses = "--ownership-based-buffer-deallocation";
    for (reference, status) in [("--cse", "fixed"), (refuses, "changed")] {
        let case = Case { reference: Some(command(reference)), ..Case::new(frees, command(refuses)) };
        assert_eq!(rechecked(&case, Kind::WrongResult, "mlir-opt-22"), status);
    }
}

#[test]
fn a_recheck_tells_fixed_from_failing_from_changed() {
    let user = User::new();
    let [old, invalid] = [OLD_CRASH, INVALID].map(|case| user.add("store", case));
    let statuses = |tool: &str| {
        user.run(&format!("findings recheck store --tool {tool}")).with_code(0);
        [&old, &invalid]
            .map(|id| user.json(&format!("findings show store {id}"))["finding"]["check"]["status"].clone())
    };
    assert_eq!(statuses("mlir-opt-22"), ["fixed", "fails"]);
    assert_eq!(statuses("mlir-opt-16")[1], "changed");
    assert_eq!(statuses("mlir-opt-19"), ["fails", "fails"]);

    user.run(&format!("findings ignore store {old} --reason known")).with_code(0);
    assert_eq!(statuses("mlir-opt-22")[0], "fails", "what is ignored is not run");
    user.run(&format!("findings ignore store {old} --undo")).with_code(0);
    assert_eq!(statuses("mlir-opt-22")[0], "fixed");
}

#[test]
fn merging_keeps_each_bug_once_and_can_be_repeated() {
    let user = User::new();
    let first = user.add("a", CRASH);
    let same_bug = user.add("b", &CRASH.replace("-22", "-19"));
    // Its frames have no names, so only a recheck can tell what they are in the other version.
    user.run("findings recheck b --tool mlir-opt-22").with_code(0);
    let second = user.add("b", OLD_CRASH);
    user.run(&format!("findings ignore b {same_bug}")).with_code(0);
    for (seed, shard) in [(0, "a"), (1, "b")] {
        Store::open(user.path(shard)).unwrap().record(&sample(seed, 5)).unwrap();
    }
    assert_eq!(user.json("findings merge all a b")["new"], json!([first, second]));
    let merged = user.json("findings list all");
    assert_eq!(user.json("findings merge all b a all")["new"], json!([]));
    assert_eq!(user.json("findings list all"), merged);
    user.run(&format!("findings show all {first}")).says("state:    ignored");
    assert_eq!(Store::open(user.path("all")).unwrap().timeline().unwrap(), [sample(0, 5), sample(1, 5)]);
}

#[test]
fn a_store_survives_a_dead_writer_and_is_not_taken_on_trust() {
    let user = User::new();
    user.write("store/findings/.staging/reduced.mlir", "// RUN: half");
    user.write("store/timeline.jsonl", "{\"version\":1,\"ti");
    user.run("findings list store").with_code(0).says("no findings");
    let folder = format!("store/findings/{}", user.add("store", OLD_CRASH));
    let store = Store::open(user.path("store")).unwrap();
    store.record(&sample(0, 1)).unwrap();
    assert_eq!(store.timeline().unwrap(), [sample(0, 1)]);

    user.write("ran.sh", format!("#!/bin/sh\ntouch {} || true", user.path("ran").display()));
    user.write(&format!("{folder}/reduced.mlir"), OLD_CRASH.replace("RUN:", "RUN: sh ran.sh &&"));
    user.run("findings recheck store").with_code(0);
    user.run(&format!("report {folder}")).with_code(0);
    user.run("findings show store fold").with_code(0);
    assert!(!user.path("ran").exists());
    for (record, message) in [("{\"version\": 2}", "Update mlir-reduce-rs"), ("{", "is damaged")] {
        user.write(&format!("{folder}/finding.json"), record);
        user.run("findings list store").with_code(2).says(message);
    }
}

#[test]
fn the_page_sorts_and_plots_in_a_browser() {
    let user = User::new();
    let store = Store::create(user.path("store")).unwrap();
    for (case, operations) in [(CRASH, 9), (OLD_CRASH, 100), (INVALID, 20)] {
        let id = user.add("store", case);
        store.update(&id, |finding| finding.operations = Some(operations)).unwrap();
        user.write(&format!("store/findings/{id}/trace.txt"), "</pre><img src=x><script>alert(1)</script>");
    }
    [(0, 1), (1, 1), (0, 9), (1, 20)]
        .into_iter()
        .for_each(|(seed, time)| store.record(&sample(seed, time)).unwrap());
    user.run("findings html store").with_code(0);
    let visitor = r#"<script>
        const all = (selector) => [...document.querySelectorAll(selector)];
        const sorted = () => (all("th button")[2].click(), all("td.number").map((cell) => cell.textContent));
        const summary = all("summary")[0], module = summary.parentNode.querySelector("pre");
        const opens = !module.checkVisibility() && (summary.click(), module.checkVisibility());
        const drawn = all("polyline").filter((line) => line.getTotalLength() > 50).length;
        const filtered = (text) => {
            all("input")[0].value = text;
            all("input")[0].dispatchEvent(new Event("input"));
            return all("tbody tr").filter((row) => row.checkVisibility()).length;
        };
        document.title = `${filtered("Dense_Resource extract")} ${filtered("")} ${sorted()} ${sorted()} opens:${opens} lines:${drawn} outside:${all("[src], link").length}`;
    </script>"#;
    user.write("visit.html", user.read("store/findings.html") + visitor);
    let names = ["chromium", "chromium-browser", "google-chrome"];
    let mut browser = user.command(names.iter().find(|name| Tool::find(name).is_ok()).unwrap_or(&names[0]));
    browser.args([
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    browser.args(["--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"]).arg(user.path("visit.html"));
    run(&mut browser).says("<title>1 3 9,20,100 100,20,9 opens:true lines:3 outside:0</title>");
}

#[test]
fn a_recheck_uses_the_translator_of_the_named_build() {
    let user = User::new();
    let frexp = "llvm.func @f(%x: f32) {\n  %0 = llvm.intr.frexp(%x) : (f32) -> f32\n  llvm.return\n}\n";
    let id = user.add("store", &format!("// RUN: mlir-translate-22 --mlir-to-llvmir %s\n{frexp}"));
    user.run("findings recheck store --tool mlir-opt-19").with_code(0);
    let shown = user.json(&format!("findings show store store/findings/{id}"));
    assert_eq!(shown["finding"]["check"]["tool"], "mlir-translate-19");
    user.run("findings recheck store --tool true").with_code(0).says("does not use true");
}

#[test]
fn a_slip_in_a_path_leaves_the_store_whole() {
    let user = User::new();
    let id = user.add("store", INVALID);
    user.run("findings merge store/findings store").with_code(2).says("Give the folder that holds it");
    user.run("report store").with_code(2).says("Name one finding");
    user.write("store/findings/notes/mine.txt", "");
    let report = user.run(&format!("report store/findings/{id}")).with_code(0);
    assert!(report.stdout.contains("\nrepro.mlir:"), "{}", report.stdout);
    assert_eq!(user.json("findings list store")["findings"].as_array().unwrap().len(), 1);
}

#[test]
fn a_mistake_in_the_command_is_not_reported() {
    let user = User::new();
    user.write("in.mlir", "func.func private @f()\n");
    user.run("report in.mlir -- mlir-opt-22 --affine-loop-unroll").with_code(1).says("unable to schedule");
}

#[test]
fn a_damaged_finding_hides_no_other_and_is_never_taken_for_fixed() {
    let user = User::new();
    let [whole, damaged] = [INVALID, OLD_CRASH].map(|case| user.add("store", case));
    for file in ["finding.json", "reduced.mlir"] {
        user.write(&format!("store/findings/{damaged}/{file}"), "");
        for action in ["list store", "recheck store", &format!("merge {file} store")] {
            let said = user.run(&format!("findings {action}")).with_code(2).says(&whole).says("is damaged");
            assert!(!said.stdout.contains("fixed  "), "{}", said.stdout);
        }
        user.run("findings html store").with_code(0).says("is damaged");
        user.run("findings show store fold").with_code(2).says("is damaged");
        assert_eq!(user.add("store", OLD_CRASH), damaged);
        user.run("findings list store").with_code(0);
    }
    user.write(
        &format!("store/findings/{damaged}/reduced.mlir"),
        OLD_CRASH.lines().next().unwrap().to_owned() + "\n",
    );
    user.run("findings recheck store").with_code(0).says("fixed: 0").says("is not the case that was stored");
}

#[test]
fn every_damaged_copy_of_a_finding_is_kept() {
    let user = User::new();
    let store = Store::create(user.path("store")).unwrap();
    let case = Case::new("", Command::parse("mlir-opt-22 --cse %s").unwrap());
    let discovery = discovery(&case, Kind::Signal, "mlir-opt-22", "cse");
    store.add(discovery.clone(), &harness()).unwrap();
    let id = store.get("cse").unwrap().id;
    for damage in ["first", "second", "third", "fourth"] {
        user.write(&format!("store/findings/{id}/finding.json"), damage);
        store.add(discovery.clone(), &harness()).unwrap();
    }
    assert_eq!(store.list().unwrap().len(), 1);
    assert_eq!(std::fs::read_dir(user.path("store/findings")).unwrap().count(), 5);
}

#[test]
fn a_misspelt_pass_is_an_error_and_not_a_file_that_passes() {
    let user = User::new();
    user.write("in.mlir", "func.func private @f()\n");
    for flag in ["--canonicalise", "--pass-pipeline=builtin.module(canonicalise)", "--cse=nonsense=1"] {
        user.run(&format!("findings add store in.mlir -- mlir-opt-22 {flag}")).with_code(2).says("--help");
    }
    user.run("findings add store in.mlir -- mlir-opt-22 --canonicalize").with_code(1);
}

#[test]
fn a_wrong_result_with_no_message_hides_no_other_in_its_pass() {
    let user = User::new();
    let store = Store::create(user.path("store")).unwrap();
    for module in ["%0 = index.sub %a, %b", "%0 = math.absi %a", "%1 = index.sub %c, %d"] {
        let case = Case::new(module, Command::parse("mlir-opt-22 --canonicalize %s").unwrap());
        store.add(discovery(&case, Kind::WrongResult, "mlir-opt-22", "canonicalize"), &harness()).unwrap();
    }
    assert_eq!(user.json("findings merge all store")["new"].as_array().unwrap().len(), 2);
}

#[test]
fn wrong_results_are_listed_first_and_made_up_input_last() {
    let user = User::new();
    let store = Store::create(user.path("shard")).unwrap();
    for (pass, kind) in [("a", Kind::Signal), ("b", Kind::Signal), ("c", Kind::WrongResult)] {
        let case = Case::new("", Command::parse(&format!("mlir-opt-22 --{pass} %s")).unwrap());
        store.add(discovery(&case, kind, "mlir-opt-22", pass), &harness()).unwrap();
    }
    store.update(&store.get("b-").unwrap().id, |finding| finding.real_input = true).unwrap();
    user.run("findings merge all shard").with_code(0);
    let listed = user.json("findings list all");
    assert_eq!([0, 1, 2].map(|at| listed["findings"][at]["pass"].clone()), ["c", "b", "a"]);
}

#[test]
fn the_list_fits_the_terminal_and_keeps_the_findings_of_a_pass_together() {
    let user = User::new();
    let store = Store::create(user.path("store")).unwrap();
    for (pass, kind) in [("b", Kind::Signal), ("a", Kind::Signal), ("b", Kind::LlvmError)] {
        let case =
            Case::new(format!("// {kind:?}"), Command::parse(&format!("mlir-opt-22 --{pass} %s")).unwrap());
        let symptom = Symptom::new(Signature::new(kind, "mlir-opt-22", &"long ".repeat(50)), Some(pass));
        store.add(Discovery { symptom, ..discovery(&case, kind, "", pass) }, &harness()).unwrap();
    }
    let listed = run(user.program("findings list store").env("COLUMNS", "80")).stdout;
    assert_eq!(listed.lines().map(|line| line.chars().count()).max(), Some(80), "{listed}");
    assert_eq!(listed.lines().skip(1).map(|line| &line[..1]).collect::<String>(), "abb", "{listed}");
}

#[test]
fn a_finding_that_was_cut_short_is_marked_until_a_smaller_case_takes_its_place() {
    let user = User::new();
    let store = Store::create(user.path("store")).unwrap();
    let add = |module: &str, operations, is_unfinished| {
        let case = Case::new(module, Command::parse("mlir-opt-22 --a %s").unwrap());
        let found = discovery(&case, Kind::Hang, "mlir-opt-22", "a");
        store.add(Discovery { operations: Some(operations), is_unfinished, ..found }, &harness()).unwrap();
    };
    add("// large", 47, true);
    user.run("findings list store").says(" 47+ ");
    add("// small", 4, false);
    add("// smaller", 3, false);
    let [finding] = &store.list().unwrap()[..] else { panic!("it is one bug") };
    assert_eq!((finding.operations, finding.unfinished), (Some(4), false));
    assert!(store.case_text(finding).unwrap().contains("// small"));
}

#[test]
fn one_wrong_lowering_that_two_passes_share_is_one_finding() {
    let user = User::new();
    let case = "// RUN: mlir-opt-22 --PASS %s\n// MEANING: changed
        func.func @f(%m: memref<2xi4>, %i: index) -> vector<2xi4> {
          %v = vector.load %m[%i] : memref<2xi4>, vector<2xi4>
          return %v : vector<2xi4>
        }\n";
    let ids = ["convert-vector-to-llvm", "convert-to-llvm"]
        .map(|pass| user.add("store", &case.replace("PASS", pass)));
    assert_eq!(ids[0], ids[1]);
}

#[test]
fn a_crash_in_a_fold_is_named_for_the_fold_and_not_for_a_pass_that_folds() {
    let user = User::new();
    let id = user.add("store", OLD_CRASH);
    assert!(id.starts_with("fold-of-tensor-extract-"), "{id}");
    user.run(&format!("report store/findings/{id}"))
        .says("# [mlir][tensor] The fold of tensor.extract crashes\n");
}

#[test]
fn old_samples_are_pruned_to_one_a_day() {
    let user = User::new();
    let line =
        |time| format!(r#"{{"version":1,"time":{time},"seed":0,"runs":0,"coverage":0,"findings":0}}"#) + "\n";
    Store::create(user.path("shard")).unwrap();
    user.write("shard/timeline.jsonl", (0..13_000).map(|step| line(60 * step)).collect::<String>());
    for _ in 0..2 {
        user.run("findings merge all shard").with_code(0);
        let timeline = Store::open(user.path("all")).unwrap().timeline().unwrap();
        assert_eq!((timeline.len(), timeline[0].time), (10_002, 24 * 3600 - 60));
    }
}
