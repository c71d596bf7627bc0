//! Bugs that only some arguments show.

use crate::{Desk, compare, corpus, text};

#[test]
fn each_real_miscompilation_is_found_in_its_own_function() {
    let index = std::fs::read_to_string(corpus("index.tsv")).unwrap();
    let rows = index.lines().map(|row| row.split('\t').collect::<Vec<_>>()).filter(|row| row[0] == "wrong");
    let expected: Vec<_> = rows.map(|row| format!("{}.mlir {}", row[1], row[2])).collect();
    let ran = Desk::with(&[]).check(&[&corpus("wrong"), "--quick"]);
    let differing = ran.functions().iter().filter(|function| function["verdict"] == "differs");
    let place = |it: &serde_json::Value| {
        format!("{} @{}", text(&it["file"]).rsplit('/').next().unwrap(), text(&it["name"]))
    };
    assert_eq!(differing.map(place).collect::<Vec<_>>(), expected);
    assert_eq!((ran.code, expected.len()), (1, 13));
}

#[test]
fn one_value_of_a_narrow_type_is_found() {
    let after = "%square = arith.muli %x, %x : i16
        %cube = arith.muli %square, %x : i16
        %c = arith.constant 12345 : i16
        %is = arith.cmpi eq, %cube, %c : i16
        %r = arith.select %is, %cube, %x : i16
        return %r : i16";
    assert!(compare("(%x: i16) -> i16", "return %x : i16", after).starts_with("differs"));
}

#[test]
fn the_neighbour_of_a_constant_is_tried() {
    let body = |predicate| {
        format!(
            "%c = arith.constant 987654321 : i64\n%r = arith.cmpi {predicate}, %x, %c : i64\nreturn %r : i1"
        )
    };
    assert_eq!(
        compare("(%x: i64) -> i1", &body("slt"), &body("sle")),
        "differs: for %arg0 = 987654321, the result is 0 before and 1 after"
    );
}

#[test]
fn buffers_alias_unless_they_are_said_not_to() {
    let (load, store) = ("%r = memref.load %a[] : memref<i32>", "memref.store %x, %b[] : memref<i32>");
    let (before, after) =
        (format!("{store}\n{load}\nreturn %r : i32"), format!("{load}\n{store}\nreturn %r : i32"));
    let found = compare("(%a: memref<i32>, %b: memref<i32>, %x: i32) -> i32", &before, &after);
    assert!(found.starts_with("differs") && found.contains("%arg1 = the buffer of %arg0"), "{found}");
    let apart = compare("(%a: memref<i32> {llvm.noalias}, %b: memref<i32>, %x: i32) -> i32", &before, &after);
    assert!(apart.starts_with("same"), "{apart}");
}

#[test]
fn dynamic_sizes_and_strides_vary() {
    let ty = "memref<?x?xi32, strided<[?, ?], offset: ?>>";
    let part = |name: &str| {
        format!(
            "%b, %offset, %size:2, %stride:2 = memref.extract_strided_metadata %m : {ty} -> memref<i32>, index, index, index, index, index\nreturn {name} : index"
        )
    };
    for (before, after) in [("%size#0", "%size#1"), ("%stride#0", "%size#1")] {
        let found = compare(&format!("(%m: {ty}) -> index"), &part(before), &part(after));
        assert!(found.starts_with("differs"), "{found}");
    }
}

#[test]
fn calls_and_opaque_operations_are_events() {
    let signature = "(%x: i32, %y: i32)";
    for event in [
        "func.call @call(VALUE) : (i32) -> ()",
        "\"my.use\"(VALUE) : (i32) -> ()",
        "vector.print VALUE : i32",
    ] {
        let body = |first, second| {
            format!("{}\n{}\nreturn", event.replace("VALUE", first), event.replace("VALUE", second))
        };
        let found = compare(signature, &body("%x", "%y"), &body("%y", "%x"));
        assert!(found.starts_with("differs"), "{event}: {found}");
    }
}

#[test]
fn running_out_of_steps_is_not_called_the_same() {
    let found = compare("()", "return", "cf.br ^again\n^again:\ncf.br ^again");
    assert!(found.starts_with("undecided"), "{found}");
}

#[test]
fn the_bits_of_a_nan_are_free_but_not_that_it_is_one() {
    let verdict = |after| compare("(%x: f32) -> f32", "%r = arith.subf %x, %x : f32\nreturn %r : f32", after);
    assert!(verdict("%r = arith.constant 0.0 : f32\nreturn %r : f32").starts_with("differs"));
    assert!(
        verdict("%n = arith.negf %x : f32\n%r = arith.addf %n, %x : f32\nreturn %r : f32")
            .starts_with("same")
    );
}

#[test]
fn a_dynamic_size_goes_past_the_constants() {
    let size = "%i = arith.constant 0 : index\n%n = memref.dim %m, %i : memref<?xi8>";
    let clamped = "%r = affine.min affine_map<(d) -> (d, 100)>(%n)\nreturn %r : index";
    let found = compare(
        "(%m: memref<?xi8>) -> index",
        &format!("{size}\n{clamped}"),
        &format!("{size}\nreturn %n : index"),
    );
    assert!(found.starts_with("differs"), "{found}");
}

#[test]
fn billions_of_elements_that_take_no_memory_are_not_listed() {
    let ty = "memref<4294967297xi8, strided<[0]>>";
    let view = format!(
        "%v = memref.reinterpret_cast %m to offset: [0], sizes: [4294967297], strides: [0] : memref<i8> to {ty}
        return %v : {ty}"
    );
    let signature = format!("(%m: memref<i8>, %empty: memref<4294967297x0xi8, strided<[0, 1]>>) -> {ty}");
    let verdict = crate::compare(&signature, &view, &format!("%unused = arith.constant 0 : i8\n{view}"));
    assert!(verdict.starts_with("same"), "{verdict}");
}
