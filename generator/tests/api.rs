//! What holds for any bytes, with no tool at hand. `tests/generate.rs` asks the real tools.

use arbitrary::Unstructured;
use ir::Module;
use mlir_reduce_generator::{Descriptions, Generator, Profile, Program, Reach, entropy};

const HOST: &str = r#"
!handle = !my.handle<4>
"builtin.module"() ({
  "my.func"() ({
  ^bb0(%a: !handle, %b: !handle, %n: i32):
    %0 = "my.merge"(%a, %b) {lanes = 2 : i64} : (!handle, !handle) -> !handle
    %1 = "my.size"(%0, %n) : (!handle, i32) -> i32
    "my.return"(%1) : (i32) -> ()
  }) {function_type = (!handle, !handle, i32) -> i32, sym_name = "f"} : () -> ()
}) : () -> ()"#;

const DONOR: &str = r#"
!handle = !my.other
"builtin.module"() ({
  "my.func"() ({
  ^bb0(%a: !handle):
    %0 = "my.open"(%a) : (!handle) -> i32
    "my.return"(%0) : (i32) -> ()
  }) {function_type = (!handle) -> i32, sym_name = "f"} : () -> ()
}) : () -> ()"#;

fn programs(count: u64, write: impl Fn(&mut Unstructured) -> Program) -> Vec<Program> {
    (0..count).map(|index| write(&mut Unstructured::new(&entropy(1, index)))).collect()
}

#[test]
fn short_and_monotonous_bytes_give_bounded_programs() {
    let (generator, host) = (Generator::default(), Module::parse(HOST).unwrap());
    let truncated = (0..600).map(|index| entropy(2, index)[..index as usize * 3].to_vec());
    for bytes in truncated.chain((0..=255).map(|byte| vec![byte; 4096])) {
        let data = || Unstructured::new(&bytes);
        assert!(generator.module(&mut data()).text.lines().count() < 5000);
        assert!(generator.executable(&mut data()).text.contains("@main"));
        Module::parse(generator.mutate(&host, &mut data()).text).unwrap();
        Module::parse(generator.splice(&Module::default(), &host, &mut data()).text).unwrap();
    }
}

#[test]
fn excerpts_stay_small_modules_through_any_edit() {
    let (generator, host) = (Generator::default(), Module::parse(HOST).unwrap());
    let (mut variants, mut surrounded) = (std::collections::BTreeSet::new(), Vec::new());
    for index in 0..300 {
        let bytes = entropy(3, index);
        let data = &mut Unstructured::new(&bytes);
        for excerpt in generator.excerpts(&host, 2, data) {
            let reach = if index % 2 == 0 { Reach::Step } else { Reach::Unusual };
            let varied = generator.vary(&excerpt, &excerpt, reach, data);
            let text = varied.numbered(7).text;
            assert!(Module::parse(&*text).unwrap().op_count() < 20 && text.contains("\"f7\""), "{text}");
            surrounded.push(generator.surround(&varied, data).text);
            variants.insert(text);
        }
    }
    assert!(variants.len() > 50, "{variants:#?}");
    assert!(surrounded.iter().all(|text| !text.contains("BODY")));
    assert!(
        surrounded.iter().any(|text| text.contains("my.") && !text.contains("func")),
        "outside any function"
    );
    assert!(surrounded.iter().any(|text| text.contains("gpu.module") && text.contains("scf.")));
}

#[test]
fn a_masked_reduction_that_runs_has_an_accumulator() {
    let generator = Generator::default().with_dialects(&["vector".into()]).unwrap();
    let all = programs(300, |data| generator.executable(data));
    let lines = all.iter().flat_map(|program| program.text.lines());
    let masked: Vec<_> = lines.filter_map(|line| Some(line.split_once("{ vector.reduction")?.1)).collect();
    assert!(!masked.is_empty() && masked.iter().all(|rest| rest.matches('%').count() == 2), "{masked:?}");
}

#[test]
fn executables_avoid_what_breaks_the_plain_lowering() {
    let generator = Generator::default().with_dialects(&["vector".into()]).unwrap();
    let mut masked_writes = 0;
    for Program { text, .. } in programs(500, |data| generator.executable(data)) {
        assert!(!text.split_once("@main").unwrap().1.contains("memref.alloca"), "{text}");
        for line in
            text.lines().filter(|line| line.contains("= vector.transfer_write") && line.contains("], %"))
        {
            let types = line.split_once(": vector").unwrap().1.split_once(", tensor").unwrap();
            assert_ne!(types.0, types.1, "a masked write of a whole tensor: {line}");
            masked_writes += 1;
        }
    }
    assert!(masked_writes > 0);
}

#[test]
fn a_splice_keeps_each_operand_of_an_unknown_dialect_its_type() {
    let (host, donor) = (Module::parse(HOST).unwrap(), Module::parse(DONOR).unwrap());
    let mut grafts = 0;
    for program in programs(100, |data| Generator::default().splice(&host, &donor, data)) {
        let module = Module::parse(program.text).unwrap();
        let mut symbols = std::collections::BTreeSet::new();
        for op in module.ops() {
            assert!(module[op].symbol().is_none_or(|name| symbols.insert(name)), "{module}");
            let visible = module.visible_values(op);
            assert!(module[op].operands.iter().all(|operand| visible.contains(operand)), "{module}");
            if module[op].name == "my.open" {
                // Both files call their own type `!handle`.
                assert_eq!(module[module[op].operands[0]].ty, "!my.other");
                grafts += usize::from(module[module.parent(op).unwrap()].symbol() == Some("f"));
            }
        }
    }
    assert!(grafts > 30, "only {grafts} grafts");
}

#[test]
fn what_the_verifier_keeps_rejecting_is_written_less() {
    let generator = Generator::default().with_dialects(&["scf".into()]).unwrap();
    let count =
        |all: &[Program]| all.iter().map(|program| program.text.matches("scf.while").count()).sum::<usize>();
    let before = programs(200, |data| generator.module(data));
    for program in &before {
        match program.text.lines().position(|line| line.contains("scf.while")) {
            Some(at) => generator.rejected(program, &format!("in.mlir:{}:3: error: unknown op", at + 1)),
            None => generator.accepted(program),
        }
    }
    let after = programs(200, |data| generator.module(data));
    assert!(count(&after) * 5 < count(&before), "{} of {}", count(&after), count(&before));
}

#[test]
fn foreign_json_is_refused() {
    assert!(Descriptions::default().add_json("{}").is_err());
    let stored = Profile::default().to_json();
    assert!(Profile::from_json(&stored).is_ok());
    assert!(Profile::from_json(&stored.replace("\"format\":1", "\"format\":2")).is_err());
}
