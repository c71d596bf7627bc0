//! What earlier releases stored: findings, a corpus, an unfinished result, and the state of a campaign and of
//! nightly runs.

use std::path::Path;

use harness::{Status, Strictness, Verdict};
use serde_json::json;
use triage::{Store, Symptom};

use crate::{OLD_CRASH, User, run, twins};

const CRASH_ID: &str = "canonicalize-396162c6";
const WRONG_RESULT_ID: &str = "scf-for-loop-range-folding-20b4e822";

/// With the folders `state` and `twins`.
fn user() -> User {
    user_of("0.1.0")
}

fn user_of(release: &str) -> User {
    let user = User::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/triage/stored-by-{release}/."));
    run(user.command("cp").arg("-r").arg(stored).arg(".")).with_code(0);
    user
}

#[test]
fn findings_open_unchanged_and_know_their_bugs() {
    let user = user();
    let path = format!("state/findings/{CRASH_ID}/finding.json");
    let mut record: serde_json::Value = serde_json::from_str(&user.read(&path)).unwrap();
    record.as_object_mut().unwrap().remove("version");
    assert_eq!(user.json(&format!("findings show state {CRASH_ID}"))["finding"], record);

    let merged = user.json("findings merge all state twins state");
    assert_eq!((merged["new"].as_array().unwrap().len(), &merged["duplicates"]), (6, &json!(2)));
    let checked = user.json("findings recheck state");
    assert!(checked["checked"].as_array().unwrap().iter().all(|one| one["status"] == "fails"), "{checked:#}");
    assert_eq!(user.add("state", &OLD_CRASH.replace("i32", "i64")), CRASH_ID);
    let wrong = user.read(&format!("state/findings/{WRONG_RESULT_ID}/reduced.mlir"));
    user.write("wrong.mlir", wrong.replace("%s |", "--cse %s |").replace("constant -2", "constant -3"));
    assert_eq!(user.json("findings add state wrong.mlir --time 1s")["files"][0]["id"], WRONG_RESULT_ID);
}

#[test]
fn a_stored_signature_matches_its_own_trace_and_no_other() {
    let user = user();
    let store = Store::open(user.path("twins")).unwrap();
    let findings = store.list().unwrap();
    assert_eq!(findings.len(), 4);
    for finding in &findings {
        let verdict = Verdict::of("twin-opt", Status::Signaled(6), &store.trace(finding).unwrap());
        let today = Symptom::new(verdict.signature().unwrap().clone(), Some("demo"));
        for stored in &findings {
            let matches = stored.symptom.signature.matches(&today.signature, Strictness::Frames);
            let is_own = stored.id == finding.id;
            assert_eq!(
                (matches, stored.recurs_as(&today.cause())),
                (is_own, is_own),
                "{} on {}",
                stored.id,
                finding.id
            );
        }
    }
}

#[test]
fn a_stored_assertion_is_known_in_a_later_build_and_its_twin_is_not() {
    let user = user();
    for (bug, result) in [("castA", "duplicate"), ("castB", "new")] {
        user.write("in.mlir", format!("// RUN: {}\n{}", twins::command("-O0"), twins::module(bug)));
        assert_eq!(user.json("findings add twins in.mlir --trust")["files"][0]["result"], result, "{bug}");
    }
}

#[test]
fn a_campaign_and_a_night_go_on_from_it() {
    let user = user();
    let rounds = || {
        serde_json::from_str::<serde_json::Value>(&user.read("state/state.json")).unwrap()["rounds"].as_u64()
    };
    let before = rounds();
    let counts = user.json("fuzz --tool mlir-opt-19 --out state --passes strip-debuginfo --time 0.001s");
    assert_eq!((&counts["seeds"], &counts["findings"]), (&json!(7), &json!(2)));
    assert!(rounds() >= before && before > Some(0));
    assert_eq!(Store::open(user.path("state")).unwrap().timeline().unwrap().len(), 2);

    user.run(&format!("findings ignore state {WRONG_RESULT_ID}")).with_code(0);
    user.write("out/shard-0/shard.json", r#"{"version": 1, "progress": {}, "problems": []}"#);
    crate::nightly::nightly(&user, "merge --tool mlir-opt-19").with_code(0).says("# New findings: 0");
}

#[test]
fn all_that_401da49_stored_opens_whole() {
    let user = user_of("401da49");
    // One of the two is a program that dies after a pass, stored by the signature of its death.
    let checked = user.json("findings recheck state");
    assert_eq!([0, 1].map(|at| &checked["checked"][at]["status"]), ["fails"; 2], "{checked:#}");
    assert_eq!(user.json("findings add state dies.mlir --time 2s")["files"][0]["result"], "duplicate");

    let counts = user.json("fuzz --tool mlir-opt-19 --out state --passes strip-debuginfo --time 0.001s");
    assert_eq!((&counts["seeds"], &counts["findings"]), (&json!(1), &json!(2)));

    user.run("dies.mlir -o unfinished.mlir --only delete-symbols").with_code(0).says("going on from");
}
