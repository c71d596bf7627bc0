use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[&str]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(folder.path("a/b")).unwrap();
        files.iter().for_each(|name| fs::write(folder.path(name), "mine").unwrap());
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn result_of(&self, job: &str) -> Output {
        Outputs::default().result("-o", None, &self.path("r.mlir")).unwrap().for_job(job)
    }

    /// Other paths that lead to `name`.
    fn spellings(&self, name: &str) -> Vec<PathBuf> {
        symlink(name, self.path("link")).unwrap();
        symlink("link", self.path("chain")).unwrap();
        symlink("a/b", self.path("deep")).unwrap();
        let hard = fs::hard_link(self.path(name), self.path("hard")).ok().map(|()| "hard".into());
        let names = ["", "./", "a/../", "deep/../../", "missing/../"].map(|way| format!("{way}{name}"));
        names.into_iter().chain(["link".into(), "chain".into()]).chain(hard).map(|n| self.path(&n)).collect()
    }
}

fn written(output: &Output, text: &str) -> String {
    output.write(&[text.as_bytes()]).unwrap();
    output.path().file_name().unwrap().to_string_lossy().into()
}

#[test]
fn an_input_is_refused_under_any_spelling_and_in_either_order() {
    let folder = Folder::with(&["in"]);
    for spelling in folder.spellings("in") {
        let outputs = Outputs::default();
        outputs.reads(folder.path("in")).unwrap();
        let error = outputs.answer("--json", Some(&spelling)).unwrap_err();
        assert!(matches!(error, Error::IsInput { .. }), "{spelling:?}: {error}");

        let outputs = Outputs::default();
        outputs.result("-o", Some(&spelling), "".as_ref()).unwrap();
        assert!(matches!(outputs.reads(folder.path("in")), Err(Error::IsInput { .. })), "{spelling:?}");
    }
}

#[test]
fn two_outputs_never_share_a_file_even_one_that_is_not_there_yet() {
    for folder in [Folder::with(&[]), Folder::with(&["out"])] {
        for spelling in folder.spellings("out") {
            let outputs = Outputs::default();
            outputs.result("-o", Some(&folder.path("out")), "".as_ref()).unwrap();
            let error = outputs.answer("--json", Some(&spelling)).unwrap_err();
            assert!(matches!(error, Error::Shared("-o", "--json")), "{spelling:?}: {error}");
        }
    }
    let outputs = Outputs::default();
    for flag in ["--json", "--html"] {
        outputs.answer(flag, Some("/dev/null".as_ref())).unwrap().write("text").unwrap();
    }
    outputs.answer("--json", Some("-".as_ref())).unwrap();
    assert!(outputs.answer("--html", Some("-".as_ref())).is_err());
}

#[test]
fn what_a_command_names_is_an_input_and_what_it_writes_is_not() {
    let folder = Folder::with(&["x", "a x"]);
    let refuses = |line: &str, name: &str| {
        let (outputs, path) = (Outputs::default(), folder.path(name));
        outputs.reads_command(&Command::parse(&line.replace('F', path.to_str().unwrap())).unwrap()).unwrap();
        outputs.answer("--json", Some(&path)).is_err()
    };
    for line in ["F", "t F", "t <F", "V=F t", "t --a=b=c,F", "t --input=4xf32=@F", "t '--p=a(b{f=F g=1})'"] {
        assert!(refuses(line, "x"), "{line}");
    }
    for line in ["t 'F'", "t '--a=F'", "t '--p=a{f=\"F\"}'", "sh -c 'cat \"F\"'"] {
        assert!(refuses(line, "a x"), "{line}");
    }
    for line in ["t", "t -o F", "t >F", "t --output=@F", "t -o F && u F"] {
        assert!(!refuses(line, "x"), "{line}");
    }
}

#[test]
fn a_chosen_file_keeps_its_link_and_its_permissions() {
    let folder = Folder::with(&["private"]);
    fs::set_permissions(folder.path("private"), PermissionsExt::from_mode(0o600)).unwrap();
    symlink("private", folder.path("link")).unwrap();
    Outputs::default().answer("--json", Some(&folder.path("link"))).unwrap().write("new").unwrap();
    assert!(folder.path("link").is_symlink());
    assert_eq!(folder.read("private"), "new");
    assert_eq!(folder.path("private").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_default_name_replaces_only_the_same_jobs_unedited_result() {
    let folder = Folder::with(&[]);
    assert_eq!(written(&folder.result_of("one"), "1"), "r.mlir");
    assert_eq!(written(&folder.result_of("two"), "2"), "r-2.mlir");
    assert_eq!(written(&folder.result_of("one"), "1 again"), "r.mlir");
    assert_eq!(written(&folder.result_of("two"), "2 again"), "r-2.mlir");
    fs::write(folder.path("r.mlir"), "edited").unwrap();
    symlink("nowhere", folder.path("r-3.mlir")).unwrap();
    assert_eq!(written(&folder.result_of("one"), "1"), "r-4.mlir");
    assert_eq!([folder.read("r.mlir"), folder.read("r-2.mlir")], ["edited", "2 again"]);
}

#[test]
fn jobs_side_by_side_and_edits_meanwhile_lose_nothing() {
    let folder = Folder::with(&[]);
    let (one, two) = (folder.result_of("one"), folder.result_of("two"));
    assert_eq!(
        [written(&one, "1"), written(&two, "2"), written(&one, "11")],
        ["r.mlir", "r-2.mlir", "r.mlir"]
    );
    fs::write(folder.path("r.mlir"), "edited").unwrap();
    assert_eq!(written(&one, "111"), "r-3.mlir");
    assert_eq!(folder.read("r.mlir"), "edited");
}

#[test]
fn a_file_that_we_name_gives_way_to_other_files_and_outputs() {
    let folder = Folder::with(&["r.side.bin"]);
    let result = folder.result_of("job");
    for name in ["r.mlir", "r.side-2.bin"] {
        result.outputs().answer("--json", Some(&folder.path(name))).unwrap();
    }
    for _ in 0..2 {
        assert_eq!(result.beside("side.bin", b"ours").unwrap(), folder.path("r.side-3.bin"));
    }
    assert_eq!((written(&result, "1"), folder.read("r.side.bin")), ("r-2.mlir".into(), "mine".into()));
}

#[test]
fn a_result_from_elsewhere_is_copied_before_it_is_taken_over() {
    let folder = Folder::with(&["r.mlir"]);
    let result = folder.result_of("job");
    result.adopt(&folder.path("r.mlir"), b"mine").unwrap();
    assert_eq!((written(&result, "new"), folder.read("r.earlier.mlir")), ("r.mlir".into(), "mine".into()));
}
