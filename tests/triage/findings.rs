//! Working on stores.

use serde_json::json;
use triage::{Sample, Store};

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
    assert_eq!(results, ["new", "duplicate", "new", "skipped", "skipped", "skipped"], "{answer:#}");
    assert!(!user.path("ran").exists());

    let shown = user.run("findings show store canon").with_code(0).says("tensor.extract");
    assert!(!shown.stdout.contains("innocent"));
    user.run("findings show store c").with_code(2).says("2 findings match");
    user.run("findings list in").with_code(2).says("no `findings` folder");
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

    for start in
        [&format!("RUN: touch {} &&", user.path("ran").display()), "RUN: mlir-opt-19 --x=$GH_TOKEN |"]
    {
        user.write(&format!("{folder}/reduced.mlir"), OLD_CRASH.replace("RUN:", start));
        user.run("findings recheck store").with_code(2).says("--trust");
        user.run(&format!("report {folder}")).with_code(2).says("--trust");
        user.run("findings show store canon").with_code(0);
    }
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
        document.title = `${sorted()} ${sorted()} opens:${opens} lines:${drawn} outside:${all("[src], link").length}`;
    </script>"#;
    user.write("visit.html", user.read("store/findings.html") + visitor);
    let mut browser = user.command("chromium");
    browser.args([
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--no-first-run",
        "--disable-background-networking",
    ]);
    browser.args(["--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"]).arg(user.path("visit.html"));
    run(&mut browser).says("<title>9,20,100 100,20,9 opens:true lines:3 outside:0</title>");
}
