//! What a report says, read as GitHub and a maintainer would read it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::{CRASH, OLD_CRASH, User, run};

const LOWERING: &str = "--lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts %s \
    | mlir-runner-22 --entry-point-result=void --shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so";

/// The fenced blocks, and everything that is neither in one nor in a code span.
fn read(markdown: &str) -> (Vec<String>, String) {
    let (mut blocks, mut prose, mut is_fenced) = (Vec::new(), String::new(), false);
    for event in Parser::new(markdown) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => {
                blocks.push(String::new());
                is_fenced = true;
            }
            Event::End(TagEnd::CodeBlock) => is_fenced = false,
            Event::Text(text) if is_fenced => blocks.last_mut().unwrap().push_str(&text),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => prose += &text,
            _ => {}
        }
    }
    (blocks, prose)
}

fn report_of(user: &User, case: &str, flags: &str) -> String {
    user.write("case.mlir", case);
    user.run(format!("report case.mlir {flags}").trim()).with_code(0).stdout
}

/// Runs a block of the report in a clean shell, with `input` as its file.
fn paste(input: &str, command: &str) -> crate::Ran {
    let maintainer = User::new();
    maintainer.write("repro.mlir", input);
    run(maintainer
        .command("bash")
        .args(["-c", &format!("{command}exit $?")])
        .env("LLVM_DISABLE_SYMBOLIZATION", "1"))
}

/// Whether lit passes the test with this version's tools.
fn lit_passes(test: &str, version: u32) -> bool {
    let user = User::new();
    user.write("test.mlir", test);
    user.write(
        "lit.cfg",
        format!(
            "import lit.formats\nconfig.name = 't'\nconfig.suffixes = ['.mlir']\nconfig.test_format = lit.formats.ShTest()\n\
             config.environment['PATH'] = '/usr/lib/llvm-{version}/bin:/usr/lib/llvm-22/bin:/usr/bin'\n\
             config.substitutions.append(('%mlir_c_runner_utils', '/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so'))"
        ),
    );
    run(user.command("lit-22").arg("test.mlir")).says("Total Discovered Tests: 1").code == 0
}

#[test]
fn a_crash_is_written_up_offline_and_reproduces_from_its_report() {
    let user = User::new();
    let report =
        report_of(&user, &CRASH.replace("--convert", "--cse --convert").replace("%s", "--symbol-dce %s"), "");
    assert!(
        report.starts_with("# [mlir][vector] --convert-vector-to-scf crashes on vector.transfer_read, in PrepareTransferReadConversion\n"),
        "{report}"
    );
    for part in ["LLVM version 22.", "`mlir-opt-19` fails too", "<summary>Stack trace", "mlir::"] {
        assert!(report.contains(part), "no `{part}` in {report}");
    }
    assert!(!report.contains("fuzzer") && !report.contains("PLEASE"));
    let (blocks, _) = read(&report);
    paste(&blocks[0], &blocks[1]).with_code(139);
    assert_eq!(user.github.state().requests, [""; 0]);

    let link = report.split("https://godbolt.org/clientstate/").nth(1).unwrap().split(')').next().unwrap();
    let state: serde_json::Value = serde_json::from_slice(&URL_SAFE.decode(link).unwrap()).unwrap();
    assert_eq!(state["sessions"][0]["compilers"][0]["options"], "--cse --convert-vector-to-scf --symbol-dce");
    assert_eq!(state["sessions"][0]["source"].as_str().unwrap().trim(), blocks[0].trim());
}

#[test]
fn the_lit_test_fails_until_the_bug_is_fixed() {
    let report = report_of(&User::new(), OLD_CRASH, "");
    assert!(report.contains("`mlir-opt-22` does not fail"), "{report}");
    let test = read(&report).0.pop().unwrap();
    assert!(test.contains("// CHECK-LABEL: @f"), "{test}");
    assert!(!lit_passes(&test, 19) && lit_passes(&test, 22), "{test}");
}

#[test]
fn a_title_names_no_operation_that_any_other_could_replace() {
    let case = "// RUN: mlir-opt-22 --test-pass-crash %s\nfunc.func @f(%x: f32) -> f32 {
        %y = math.sin %x : f32\nreturn %y : f32\n}\n";
    let report = report_of(&User::new(), case, "");
    assert!(report.starts_with("# [mlir] --test-pass-crash crashes\n"), "{report}");
}

#[test]
fn the_lit_test_of_a_changed_meaning_fails_while_the_rewrite_is_made() {
    let case = "// RUN: mlir-opt-22 --math-expand-ops %s\n// MEANING: changed
        func.func @f(%x: f32) -> f32 {\n%y = math.round %x : f32\nreturn %y : f32\n}\n";
    let test = read(&report_of(&User::new(), case, "")).0.pop().unwrap();
    assert!(!lit_passes(&test, 22) && lit_passes(&test.replace("--math-expand-ops", ""), 22), "{test}");
}

#[test]
fn a_wrong_result_shows_both_outputs_and_checks_for_the_right_one() {
    let pass = "--affine-loop-invariant-code-motion ";
    let case = format!(
        "// RUN: mlir-opt-22 {pass}{LOWERING}\n// REFERENCE: mlir-opt-22 {LOWERING}
        func.func @main() {{
          %cell = memref.alloca() : memref<i32>
          %old = arith.constant 41 : i32
          %new = arith.constant 99 : i32
          affine.store %old, %cell[] : memref<i32>
          affine.for %i = 0 to 0 {{
            affine.store %new, %cell[] : memref<i32>
          }}
          %kept = affine.load %cell[] : memref<i32>
          vector.print %kept : i32
          return
        }}\n"
    );
    let report = report_of(&User::new(), &case, "");
    assert!(
        report.starts_with("# [mlir][affine] --affine-loop-invariant-code-motion gives a wrong result"),
        "{report}"
    );
    let (blocks, _) = read(&report);
    assert_eq!(blocks[3..5], ["41\n", "99\n"]);
    assert_eq!([&blocks[1], &blocks[2]].map(|command| paste(&blocks[0], command).stdout), ["99\n", "41\n"]);
    assert!(blocks[5].contains("\n+    affine.store %c99_i32"), "{}", blocks[5]);
    assert!(!lit_passes(&blocks[6], 22) && lit_passes(&blocks[6].replace(pass, ""), 22), "{}", blocks[6]);
}

#[test]
fn what_no_longer_fails_is_refused() {
    let user = User::new();
    let id = user.add("store", OLD_CRASH);
    user.run(&format!("report store/findings/{id}")).with_code(0).says("A fuzzer found this");
    for target in [&format!("store/findings/{id}/reduced.mlir"), "added.mlir"] {
        let ran =
            user.run(&format!("report {target} --tool mlir-opt-22")).with_code(1).says("nothing to report");
        assert_eq!(ran.stdout, "");
    }
}

#[test]
fn nothing_of_the_machine_is_in_it_and_text_stays_text() {
    let user = User::new();
    let home = user.path("").display().to_string();
    let trap = "```\n@team #1 </details><img src=x>\n````";
    user.script("my build/bin/my-opt", &format!(
        "case $1 in --version) echo 'version 3 by someone @team'; exit;; *.cfg) ;; *) exit;; esac\n\
         echo \"LLVM ERROR: @team in $HOME/src/Pass.cpp with $GH_TOKEN\" >&2; echo '{trap}' >&2; kill -ABRT $$"
    ));
    user.write("case.mlir", format!("// ``` @team\nmodule {{}} loc(\"{home}secret plans/model.py\":1:1)\n"));
    let tool = format!("{home}my build/bin/my-opt");
    let report = run(user.program("report case.mlir --").args([&tool, "--config=/srv/corp/x.cfg"]))
        .with_code(0)
        .stdout;
    for private in [&home, "someone", "secret plans", "my build", "corp"] {
        assert!(!report.contains(private), "`{private}` is in {report}");
    }
    let (blocks, prose) = read(&report);
    assert_eq!(blocks[1], "my-opt --config=x.cfg repro.mlir\n");
    assert!(blocks[2].contains(trap) && blocks[2].contains("in Pass.cpp"), "{report}");
    assert!(!prose.contains(['@', '#']) && !prose.contains("<img"), "{prose}");
}

#[test]
fn only_what_the_failure_needs_of_the_users_work_is_in_it() {
    let user = User::new();
    let case = r#"// RUN: mlir-opt-19 --canonicalize %s
// for acme
func.func @acme_ranker() -> (i32, tensor<2xf32>) attributes {acme.source = "clients/acme/model.py"} {
  %acme_index = arith.constant 0 : index loc("acme.py":4711:2)
  %w = arith.constant dense<[0.4711, 0.815]> : tensor<2xf32>
  %t = arith.constant dense_resource<acme_blob> : tensor<1xi32>
  %x = tensor.extract %t[%acme_index] : tensor<1xi32>
  vector.print %x : i32
  func.call @acme_log() : () -> ()
  %r = llvm.inline_asm "acme", "" : () -> i32
  return %x, %w : i32, tensor<2xf32>
}
func.func private @acme_log()
{-# dialect_resources: { builtin: { acme_blob: "0x0400000047114711" } } #-}
"#;
    let report = report_of(&user, case, "");
    let link = report.split("https://godbolt.org/clientstate/").nth(1).unwrap().split(')').next().unwrap();
    let linked = String::from_utf8(URL_SAFE.decode(link).unwrap()).unwrap();
    for text in [&report.replace(link, ""), &linked] {
        assert!(!text.contains("acme") && !text.contains("4711"), "{text}");
    }
    assert!(report.contains("The link holds a copy"));
    let (blocks, _) = read(&report);
    paste(&blocks[0], &blocks[1]).with_code(139);
    assert!(report_of(&user, case, "--verbatim").contains("@acme_ranker"));
}

#[test]
fn what_had_to_stay_is_listed_and_a_secret_never_stays() {
    let user = User::new();
    user.script("bin/my-opt", "grep -q @needed \"$1\" && grep -qi note \"$1\" || exit 0\necho \"$db_password $SIGNING_KEY\" >&2; kill -ABRT $$");
    let report = |module: &str| {
        user.write("case.mlir", module);
        let secrets = [("db_password", "note-made-up"), ("SIGNING_KEY", "made-up-0002")];
        run(user.program("report case.mlir -- my-opt").envs(secrets))
    };
    let ran = report("module @needed attributes {a = \"acme/x/note.py\", b = \"other\"} {}\n").with_code(0);
    assert!(ran.stderr.contains("  symbol: needed\n  string: note.py\n"), "{}", ran.stderr);
    assert!(ran.stdout.contains(r#"module @needed attributes {a = "note.py", b = "s1"}"#), "{}", ran.stdout);
    assert!(!ran.stdout.contains("made-up"), "{}", ran.stdout);
    report("module @needed attributes {a = \"NOTE-Made-Up\"} {}\n").with_code(2).says("fails only with");
}

#[test]
fn a_name_that_the_message_quotes_is_not_needed_for_that() {
    let case = "// RUN: mlir-opt-22 %s\nfunc.func @f() {\n  call @acme_missing() : () -> ()\n  return\n}\n";
    let report = report_of(&User::new(), case, "");
    assert!(report.contains("does not reference a valid function") && !report.contains("acme"), "{report}");
}

#[test]
fn size_limits_hold_whatever_the_input() {
    let user = User::new();
    for filler in ["`".repeat(30_000), "é".repeat(60_000), "a b ".repeat(900)] {
        user.write("case.mlir", format!("{CRASH}// {filler}\n"));
        let report = user.json("report case.mlir --open --verbatim");
        let [body, url] = ["body", "url"].map(|key| report[key].as_str().unwrap());
        assert!(body.len() <= 65_536 && url.len() < 8_192, "{} {}", body.len(), url.len());
        let query = url.strip_prefix("https://github.com/llvm/llvm-project/issues/new?").unwrap();
        let fields: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
        assert_eq!(fields[0].1, report["title"].as_str().unwrap());
        for text in [body, &fields[1].1] {
            assert_eq!(read(text).0[1], "mlir-opt-22 --convert-vector-to-scf repro.mlir\n");
        }
    }
}

#[test]
fn bytecode_is_shown_as_text() {
    let user = User::new();
    user.write("case.mlir", CRASH);
    run(user.command("mlir-opt-22").arg(user.path("case.mlir")).args([
        "--emit-bytecode",
        "-o",
        "case.mlirbc",
    ]))
    .with_code(0);
    let report = user.run("report case.mlirbc -- mlir-opt-22 --convert-vector-to-scf").with_code(0).stdout;
    let (blocks, _) = read(&report);
    paste(&blocks[0], &blocks[1]).with_code(139);
}
