//! What an output may replace, in every subcommand that has one.

use crate::folder::{BURIED_CRASH, CRASHING, Folder};

const QUICK: &str = "mlir-opt-19 --test-pass-crash";

#[test]
fn no_subcommand_writes_over_what_it_reads_or_writes_twice_to_one_file() {
    let folder = Folder::with_input(BURIED_CRASH);
    folder.script("mine", "exit 0");
    folder
        .write("lit.mlir", "// RUN: mlir-opt-22 %s --transform-preload-library=transform-library-paths=mine");
    assert_eq!(
        folder.shell("ln -s mine link && ln mine hard && ln -s new dangling && mkdir -p store/findings").0,
        0
    );
    folder.write("store/state.json", "{}");
    let before = folder.read("mine");
    for (line, words) in [
        ("in.mlir --test ./mine -o link", "is an input"),
        ("in.mlir --interesting ./mine --json hard -- mlir-opt-22", "is an input"),
        ("in.mlir --reference-cmd './mine {}' -o tmp/../mine -- mlir-opt-22", "is an input"),
        ("in.mlir -o mine -- mlir-opt-22 --load-pass-plugin=link", "is an input"),
        ("lit.mlir -o hard", "is an input"),
        ("- -o in.mlir -- mlir-opt-22 < in.mlir", "is an input"),
        ("in.mlir -o new --json dangling -- mlir-opt-22", "same file"),
        ("in.mlir -o out --json - -- mlir-opt-22 > out", "same file"),
        ("blame in.mlir --original mine --json link -- mlir-opt-22", "is an input"),
        ("bisect in.mlir --json hard -- mine", "is an input"),
        ("explain in.mlir --html link -- mlir-opt-22 @mine", "is an input"),
        ("explain in.mlir --html new --json ./new -- mlir-opt-22", "same file"),
        ("capture -o link -- true --data=mine", "is an input"),
        ("capture -o new --json tmp/../new -- true", "same file"),
        ("findings html store -o store/state.json", "is an input"),
    ] {
        let (code, said) = folder.shell(&format!("'{}' {line}", env!("CARGO_BIN_EXE_mlir-reduce-rs")));
        assert!(code == 2 && said.contains(words), "{line}: {said}");
        assert!(folder.read("mine") == before && !folder.path("new").exists(), "{line}");
    }
}

#[test]
fn a_default_name_replaces_only_the_same_jobs_unedited_result() {
    let folder = Folder::with_input("func.func private @a()");
    folder.write("tmp/in.mlir", "func.func private @b()");
    let writes = |input: &str, name: &str| {
        let run = folder.run(&[input, "--json", "out.json", "--cmd", QUICK]);
        assert_eq!(run.json["output"], name, "{}", run.stderr);
        assert_eq!(run.stderr.contains("so as not to replace in.reduced.mlir"), name != "in.reduced.mlir");
    };
    writes("in.mlir", "in.reduced.mlir");
    writes("tmp/in.mlir", "in.reduced-2.mlir");
    writes("in.mlir", "in.reduced.mlir");
    let edited = folder.read("in.reduced.mlir") + "// an hour of work\n";
    folder.write("in.reduced.mlir", &edited);
    writes("in.mlir", "in.reduced-3.mlir");
    assert_eq!(folder.read("in.reduced.mlir"), edited);
}

#[test]
fn an_unfinished_result_from_elsewhere_goes_on_under_its_name_and_a_copy_stays() {
    let (folder, unfinished) = (Folder::with_input(BURIED_CRASH), include_str!("unfinished-v1.mlir"));
    folder.write("in.reduced.mlir", unfinished);
    let run = folder.run(&["in.mlir", "--cmd", CRASHING, "--keep", "@host"]);
    assert!(run.stderr.contains("going on from"), "{}", run.stderr);
    assert_eq!(folder.read("in.reduced.mlir"), run.stdout);
    assert_eq!(folder.read("in.reduced.earlier.mlir"), unfinished);
}

#[test]
fn files_that_we_name_in_a_folder_give_way() {
    let folder = Folder::with_input("func.func private @a()");
    assert_eq!(
        folder.shell("mkdir -p dump/findings && echo mine | tee dump/01-cse.mlir dump/findings.html").0,
        0
    );
    folder.run(&["explain", "in.mlir", "--dump", "dump", "--", "mlir-opt-22", "--cse"]);
    folder.run(&["findings", "html", "dump"]);
    assert_eq!([folder.read("dump/01-cse.mlir"), folder.read("dump/findings.html")], ["mine\n"; 2]);
    assert!(folder.read("dump/01-cse-2.mlir").contains("@a") && folder.path("dump/findings-2.html").exists());
}
