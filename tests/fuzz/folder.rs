//! A campaign's folder: what it keeps, takes up again and leaves alone.

use crate::*;

#[test]
fn a_campaign_resumes_with_its_coverage_and_its_corpus_merges() {
    let place = Place::new();
    let first = place.run_until("mlir-opt-22", "cse", |progress| progress.seeds >= 3);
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
        (WRONG_RESULTS, "wrong result"),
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
        // The tool prints it anew, with its own names for values.
        let plainly = |case: &[u8]| {
            let case = harness::Case::parse(case).unwrap().unwrap();
            (
                case.command.to_string(),
                ir::Module::parse(&*String::from_utf8_lossy(&case.module)).unwrap().to_string(),
            )
        };
        assert!(originals.any(|original| plainly(&original) == plainly(&case)), "{line}");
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
    assert!(progress.unconfirmed >= 2 && place.findings().iter().all(|finding| finding["pass"] != "cse"));
    let kept = fs::read_dir(place.path("out/unconfirmed")).unwrap().next().unwrap().unwrap();
    assert!(fs::read_to_string(kept.path()).unwrap().starts_with("// RUN: "));
    assert!(fs::read_to_string(place.path("seen")).unwrap().contains(kept.file_name().to_str().unwrap()));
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
        (
            "--time 1s -- mlir-opt-22 --load-pass-plugin=./absent.so",
            "Failed to load passes from './absent.so'",
        ),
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
