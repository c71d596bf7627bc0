//! The calls of the `mlir_reduce` package.

use crate::{Folder, checkout, hosts};

#[test]
fn the_example_notebook_runs_and_its_kernel_survives() {
    hosts::path_with("nbclient");
    hosts::path_with("ipykernel");
    let folder = Folder::new();
    std::fs::copy(checkout("docs/example.ipynb"), folder.path("example.ipynb")).unwrap();
    folder.shell_with_package("jupyter-execute --output=executed example.ipynb").exits(0);
    let notebook: serde_json::Value = serde_json::from_str(&folder.read("executed.ipynb")).unwrap();
    let outputs =
        notebook["cells"].as_array().unwrap().iter().filter_map(|cell| cell["outputs"].as_array()).flatten();
    let pages = outputs.filter_map(|output| output["data"]["text/html"].as_array());
    let pages: Vec<String> =
        pages.map(|lines| lines.iter().filter_map(|line| line.as_str()).collect()).collect();
    let [reduced, captured, explained, ran] = &pages[..] else { panic!("{pages:#?}") };
    for page in [reduced, captured] {
        assert!(
            page.contains("Failing pass: normalize-memrefs") && page.contains("memref&lt;1xf32"),
            "{page}"
        );
    }
    assert!(
        explained.contains("<details open>") && explained.contains("<mark") && explained.contains("Repair"),
        "{explained}"
    );
    assert!(ran.contains("128"), "{ran}");
}

#[test]
fn calls_keep_the_best_on_an_interrupt_and_raise_typed_errors() {
    let script = checkout("tests/python/calls.py");
    Folder::new().shell_with_package(&format!("mkdir tmp; TMPDIR=$PWD/tmp python {script}")).exits(0);
}
