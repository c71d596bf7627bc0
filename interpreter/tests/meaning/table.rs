//! The table of operations, against the docs.

#[test]
fn the_docs_have_the_table() {
    let table = mlir_reduce_interpreter::coverage_table();
    let docs =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/interpreter.md")).unwrap();
    assert!(docs.contains(&table), "put this into docs/interpreter.md:\n{table}");
}
