//! `scripts/nightly` over several nights. The campaigns are real, and look for hangs in a pass that has none:
//! a second is enough to crash the verifier.

use serde_json::{Value, json};
use triage::Status::{Changed, Fails, Fixed};
use triage::{Check, Store};

use crate::{OLD_CRASH, User, run};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/nightly");

pub fn nightly(user: &User, words: &str) -> crate::Ran {
    let line = format!(
        "{words} --state state --out out --time 1s --targets-time 0 -- --passes strip-debuginfo --oracles hang --dialects arith"
    );
    run(user.command(SCRIPT).args(line.split(' ')))
}

fn summary(user: &User) -> Value {
    serde_json::from_str(&user.read("out/summary.json")).unwrap()
}

#[test]
fn a_bug_is_news_once_and_again_if_it_comes_back() {
    let user = User::new();
    let id = user.add("state", OLD_CRASH);
    nightly(&user, "--tool mlir-opt-19").with_code(1).says("# New findings: 1").says(&id);
    assert!(user.read(&format!("out/drafts/{id}.md")).contains("mlir-opt-19 --canonicalize repro.mlir"));
    nightly(&user, "merge --tool mlir-opt-19").with_code(0).says("# New findings: 0");

    // Were this left from a night with more shards, it would count as one that did not finish.
    user.write("out/shard-5/findings/.staging/trace.txt", "");
    nightly(&user, "--tool mlir-opt-22").with_code(0);
    assert_eq!(summary(&user)["fixed"], json!([id]));
    assert_eq!(user.path("out/drafts").read_dir().unwrap().count(), 0);

    nightly(&user, "shard 0 --tool mlir-opt-19").with_code(0);
    nightly(&user, "merge --tool mlir-opt-19").with_code(1).says(&id);
    assert_eq!(user.github.state().requests, [""; 0]);
}

#[test]
fn the_action_uploads_nothing_of_the_corpus_unless_asked() {
    let user = User::new();
    user.add("night/state", &OLD_CRASH.replace("blob", "acme_blob"));
    let night = |step: &str| {
        let line = format!(
            "{step} --state night/state --out night/out --tool mlir-opt-19 --time 1s --targets-time 0"
        );
        run(user.command(SCRIPT).args(line.split(' ')).args([
            "--",
            "--passes",
            "strip-debuginfo",
            "--oracles",
            "hang",
        ]))
    };
    let shell = |line: &str| run(user.command("bash").args(["-c", line]));
    let seal = SCRIPT.replace("nightly", "seal-shards");
    night("shard 0").with_code(0);
    user.write("night/key", "made-up\n");
    shell(&format!("'{seal}' seal night && rm -r night/out night/state && '{seal}' open night")).with_code(0);
    night("merge").with_code(1).says("# New findings: 1");

    let uploads = include_str!("../../action.yml")
        .split("\n    - name:")
        .filter(|step| step.contains("upload-artifact"));
    let paths = uploads.flat_map(str::lines).filter_map(|line| line.split_once("${{ inputs.name }}/"));
    let paths: Vec<_> = paths.map(|(_, path)| path).collect();
    assert_eq!(paths, ["sealed", "out/drafts", "out/summary.*"]);
    shell("grep -r acme night/state/findings").with_code(0);
    shell(&format!("cd night && grep -r acme {}", paths.join(" "))).with_code(1);
    shell("tar -tf night/sealed/shard-0").with_code(2);
}

#[test]
fn a_night_that_could_not_run_does_not_pass_for_a_quiet_one() {
    let user = User::new();
    nightly(&user, "--tool no-such-opt").with_code(2).says("cannot find an executable `no-such-opt`");
    user.write("out/shard-1/findings/.staging/trace.txt", "");
    nightly(&user, "merge --shards 3")
        .with_code(2)
        .says("shard-1: it did not finish")
        .says("shard-2 is missing");
}

#[test]
fn a_new_finding_that_cannot_be_drafted_does_not_pass_in_silence() {
    let user = User::new();
    let id = user.add("state", OLD_CRASH);
    let unrunnable = OLD_CRASH.replace("RUN:", "RUN: no-such-program &&");
    user.write(&format!("state/findings/{id}/reduced.mlir"), unrunnable);
    user.write("out/shard-0/shard.json", r#"{"version": 1, "progress": {}, "problems": []}"#);
    nightly(&user, "merge --tool mlir-opt-19").with_code(2).says(&format!("{id} has no draft"));
}

#[test]
fn a_bug_that_was_fixed_is_news_again_even_if_it_changed_in_between() {
    let user = User::new();
    let id = user.add("state", OLD_CRASH);
    let store = Store::open(user.path("state")).unwrap();
    user.write("out/shard-0/shard.json", r#"{"version": 1, "progress": {}, "problems": []}"#);
    for (status, code) in [(Fails, 1), (Changed, 0), (Fails, 0), (Fixed, 0), (Changed, 0), (Fails, 1)] {
        let check = Check { time: 0, tool: "mlir-opt-19".into(), status, detail: String::new() };
        store.update(&id, |finding| finding.check = Some(check)).unwrap();
        nightly(&user, "merge --tool mlir-opt-19").with_code(code);
    }
    user.write(&format!("state/findings/{id}/finding.json"), "");
    nightly(&user, "merge --tool mlir-opt-19").with_code(2).says("# New findings: 0").says("is damaged");
}
