//! Searching and filing, against the stand-in.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use crate::stand_in::{Fault, TOKEN};
use crate::{CRASH, OLD_CRASH, PROGRAM, User, run};

const SUBMIT: &str = "report case.mlir --repo team/compiler --submit --yes";
const FIRST_ISSUE: &str = "https://tracker.invalid/issues/1";

fn user() -> User {
    let user = User::new();
    user.write("case.mlir", OLD_CRASH);
    user
}

fn answer(status: u16, message: &'static str) -> Fault {
    Fault::Answer(status, String::new(), message)
}

fn issues(user: &User) -> usize {
    user.github.state().issues.len()
}

#[test]
fn search_reads_every_page_and_ranks_by_what_is_shared() {
    let user = user();
    user.write("case.mlir", CRASH);
    (0..130).for_each(|_| user.github.seed("--convert-vector-to-scf is slow", "", "open"));
    user.github.seed("unrelated", "", "open");
    let body = user.json("report case.mlir")["body"].as_str().unwrap().replace("finding `convert", "");
    user.github.seed("the same \x1b[31mcrash", &body, "closed");
    let found = &user.json("report case.mlir --search")["duplicates"];
    assert_eq!((&found[0]["title"], &found[0]["state"]), (&"the same [31mcrash".into(), &"closed".into()));
    assert_eq!(found[0]["shares"], serde_json::json!(["frame", "pass"]));
    assert_eq!(found[1]["shares"], serde_json::json!(["pass"]));
    assert_eq!(issues(&user), 132);
}

#[test]
fn short_rate_limits_and_server_errors_are_waited_out_and_long_ones_explained() {
    let user = user();
    user.github.fail("GET", Fault::Answer(429, "retry-after: 1\r\n".into(), "secondary rate limit"));
    user.github.fail("GET", answer(503, "unavailable"));
    user.github.fail("POST", Fault::Answer(403, "retry-after: 1\r\n".into(), "secondary rate limit"));
    user.run(SUBMIT).with_code(0).says(FIRST_ISSUE);
    assert_eq!(issues(&user), 1);

    let headers = format!("x-ratelimit-remaining: 0\r\nx-ratelimit-reset: {}\r\n", triage::now() + 3000);
    user.github.fail("GET", Fault::Answer(403, headers, "API rate limit exceeded"));
    user.run("report case.mlir --search").with_code(2).says("Try again in");
}

#[test]
fn a_refusal_is_explained_and_does_not_block_the_next_try() {
    let user = user();
    run(user.program(SUBMIT).env("GH_ENTERPRISE_TOKEN", "expired")).with_code(2).says("401: Bad credentials");
    run(user.program(SUBMIT).env_remove("GH_ENTERPRISE_TOKEN")).with_code(2).says("gh auth login");
    user.run(&SUBMIT.replace("team/", "nobody/")).with_code(2).says("422: Validation Failed");
    for (status, message, advice) in
        [(403, TOKEN, "needs permission"), (422, "Validation Failed", "--repo"), (307, "Moved", "has moved")]
    {
        user.github.fail("POST", answer(status, message));
        user.run(SUBMIT).with_code(2).says(advice);
    }
    assert_eq!(issues(&user), 0);
    user.run(SUBMIT).with_code(0).says(FIRST_ISSUE);
}

#[test]
fn an_issue_is_filed_once_with_any_source_of_token_which_is_never_stored() {
    let user = user();
    let submit = SUBMIT.replace("case.mlir", &format!("store/findings/{}", user.add("store", OLD_CRASH)));
    run(user.program(&submit).env_remove("GH_ENTERPRISE_TOKEN").env("GITHUB_ENTERPRISE_TOKEN", TOKEN))
        .with_code(0)
        .says(FIRST_ISSUE);
    user.run(&submit.replace("team/", "Team/")).with_code(0).says("filed before").says(FIRST_ISSUE);
    user.run("findings list store").says("filed");
    run(user.command("grep").args(["-r", TOKEN, "."])).with_code(1);

    // Another machine knows nothing of that, but search does once it has caught up.
    user.github.state().indexed = 1;
    let elsewhere = submit.replace("store/", "other/");
    user.add("other", OLD_CRASH);
    user.script("bin/gh", &format!("[ \"$*\" = 'auth token --hostname 127.0.0.1' ] && echo {TOKEN}"));
    run(user.program(&elsewhere).env_remove("GH_ENTERPRISE_TOKEN")).with_code(0).says("filed before");
    assert_eq!(issues(&user), 1);
}

/// The stand-in is not github.com, and turns down a search with any token but its own.
#[test]
fn a_token_for_github_com_does_not_go_to_another_server() {
    let user = user();
    user.script("bin/gh", "echo \"$GH_TOKEN$GITHUB_TOKEN\"");
    for (line, code, words) in
        [("report case.mlir --search", 0, "duplicates"), (SUBMIT, 2, "GH_ENTERPRISE_TOKEN")]
    {
        let mut program = user.program(line);
        program.env_remove("GH_ENTERPRISE_TOKEN").envs([("GH_TOKEN", "public"), ("GITHUB_TOKEN", "public")]);
        run(&mut program).with_code(code).says(words);
    }
}

#[test]
fn an_issue_whose_answer_is_lost_is_found_again() {
    let user = user();
    user.github.fail("POST", Fault::Drop);
    user.run(SUBMIT).with_code(0).says(FIRST_ISSUE);
    assert_eq!(issues(&user), 1);
}

#[test]
fn a_kill_halfway_does_not_file_twice() {
    let user = user();
    user.github.fail("POST", Fault::Stall);
    let mut child = user.program(SUBMIT).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while issues(&user) == 0 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    // By the next try it is closed, behind a page of 12 MB, and still not in the search index.
    (0..100).for_each(|_| user.github.seed("later", &"é".repeat(60_000), "open"));
    user.github.state().indexed = 0;
    user.github.state().issues[0]["state"] = "closed".into();
    user.run(SUBMIT).with_code(0).says("filed before").says(&format!("{FIRST_ISSUE}\n"));
    assert_eq!(issues(&user), 101);
}

#[test]
fn after_a_server_error_it_is_sent_again_only_when_the_first_cannot_still_land() {
    let user = user();
    user.github.fail("POST", answer(502, "bad gateway"));
    user.run(SUBMIT).with_code(2).says("502");
    user.run(SUBMIT).with_code(2).says("has not shown up yet");
    let store = triage::Store::open(user.path(".local/share/mlir-reduce-rs")).unwrap();
    store.update(&store.list().unwrap()[0].id, |finding| finding.filings[0].time -= 600).unwrap();
    user.run(SUBMIT).with_code(0).says(FIRST_ISSUE);
}

#[test]
fn only_a_person_files_upstream() {
    let user = user();
    for repository in ["", " --repo llvm/llvm-project", " --repo LLVM/LLVM-Project.git"] {
        user.run(&format!("report case.mlir --submit --yes{repository}")).with_code(2).says("unattended");
    }
    user.run("report case.mlir --repo team/../llvm").with_code(2).says("OWNER/NAME");
    assert_eq!(user.github.state().requests, [""; 0]);
    user.run("report case.mlir --submit").with_code(2).says("no terminal").says("against `main`");

    for (redirection, reply, filed) in [("", "\n", 0), (">issue.md", "n\n", 0), ("", "y\n", 1)] {
        let mut terminal = user.command("script");
        terminal.args(["-qec", &format!("'{PROGRAM}' report case.mlir --submit {redirection}"), "/dev/null"]);
        let mut child = terminal.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        keyboard.write_all(reply.as_bytes()).unwrap();
        let screen = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let order = ["### To reproduce", "likely duplicates", "File this issue in llvm/llvm-project?"];
        assert!(order.map(|text| screen.find(text).expect(&screen)).is_sorted());
        assert_eq!(issues(&user), filed);
    }
}

#[test]
fn a_downstream_tool_with_mlir_in_its_name_is_not_sent_to_llvm() {
    let user = user();
    user.script("bin/mlir-hlo-opt", "exec mlir-opt-19 \"$@\"");
    let command = "-- mlir-hlo-opt --canonicalize";
    user.run(&format!("report case.mlir --open {command}")).with_code(2).says("Name its tracker with --repo");
    user.run(&format!("report case.mlir {command}"))
        .with_code(0)
        .says("# [tensor] The fold of tensor.extract");
}
