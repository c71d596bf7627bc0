//! Seeded properties of the parsers and the edits.

use mlir_reduce_ir::{
    Anchor, Attribute, BlockId, Module, Operation, Pass, Pipeline, Region, Reproducer, Text, syntax,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const TYPES: [&str; 5] =
    ["i32", "tensor<2x?xf32, #enc>", "!my.ty<\"a>b\", (x)>", "(i1) -> (i8, i8)", "() -> !a.b<c>"];
const VALUES: [&str; 6] =
    ["", "1 : i64", "@a::@\"b c\"", "affine_set<(d0) : (d0 >= 0)>", "[{a = \"}\"}, 2]", "array<i32: 1, 0>"];

/// Builds a module from a tape of choices. Operands may point forwards, as in a graph region.
fn build(tape: &[usize]) -> Module {
    fn fill(module: &mut Module, blocks: &[BlockId], tape: &mut impl Iterator<Item = usize>, depth: usize) {
        let mut values = Vec::new();
        for &block in blocks {
            for _ in 0..tape.next().unwrap_or(0) % 3 {
                values.push(module.add_argument(block, TYPES[tape.next().unwrap_or(0) % 5].into()));
            }
            for _ in 0..tape.next().unwrap_or(0) % 4 {
                let choice = tape.next().unwrap_or(0);
                let mut op = Operation::named("test.op");
                op.properties = (0..choice % 2).map(|_| Attribute::new("p", VALUES[choice % 6])).collect();
                op.attributes = (0..choice % 3)
                    .map(|n| Attribute::new(format!("\"a {n}\""), VALUES[(choice + n) % 6]))
                    .collect();
                op.location = choice.is_multiple_of(5).then(|| "loc(\"f\":1:2)".into());
                for _ in 0..if depth < 3 { choice % 7 / 3 } else { 0 } {
                    let blocks: Vec<_> =
                        (0..tape.next().unwrap_or(0) % 3).map(|_| module.create_block()).collect();
                    fill(module, &blocks, tape, depth + 1);
                    op.regions.push(Region { blocks });
                }
                let op = module.create(op, (0..choice % 11 % 3).map(|n| Text::from(TYPES[(choice + n) % 5])));
                values.extend(&module[op].results);
                module.append(block, op);
            }
        }
        for &block in blocks {
            for op in module[block].ops.clone() {
                let choice = tape.next().unwrap_or(0);
                module[op].operands = values.iter().copied().skip(choice % 5).take(choice % 3).collect();
            }
            if let Some(&last) = module[block].ops.last() {
                module[last].successors = blocks.iter().copied().skip(1).collect();
            }
        }
    }
    let mut module = Module::default();
    let body = module.create_block();
    fill(&mut module, &[body], &mut tape.iter().copied(), 0);
    let root =
        Operation { regions: vec![Region { blocks: vec![body] }], ..Operation::named("builtin.module") };
    let root = module.create(root, []);
    module.append(Module::TOP, root);
    module.aliases.push(Attribute::new("#enc", "#my.encoding<{ a = (d0) -> (d0) }>"));
    module.resources = Some("{-#\n  dialect_resources: { builtin: { w: \"0x04\" } }\n#-}".into());
    module
}

fn modules() -> impl Strategy<Value = Module> {
    prop::collection::vec(0..1000usize, 0..200).prop_map(|tape| build(&tape))
}

fn pipelines() -> impl Strategy<Value = Pipeline> {
    let options = prop::sample::subsequence(vec!["a=1", "flag", "list={1, 2}", "text=\"a} b\""], 0..3);
    let pass = ("[a-z][a-z-]{0,5}", options, prop::collection::vec(0..2usize, 0..3)).prop_map(
        |(name, options, groups)| Pass {
            name,
            options: options.into_iter().map(String::from).collect(),
            anchors: groups.into_iter().map(|group| Anchor { op: "func.func".into(), group }).collect(),
        },
    );
    prop::collection::vec(pass, 0..6).prop_map(|passes| Pipeline { passes })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_printed_module_parses_to_the_same_module(module in modules()) {
        let text = module.to_string();
        prop_assert_eq!(Module::parse(text.as_str()).unwrap().to_string(), text);
    }

    #[test]
    fn compacting_changes_nothing_that_prints(module in modules()) {
        prop_assert_eq!(module.compacted().to_string(), module.to_string());
    }

    #[test]
    fn erasing_and_then_dropping_dangling_uses_leaves_a_module(original in modules(), step in 1..5usize) {
        let (before, mut module) = (original.to_string(), original.clone());
        module.erase(original.ops().into_iter().skip(1).step_by(step));
        for dangling in module.dangling_uses().into_iter().rev() {
            module[dangling.op].operands.remove(dangling.operand);
        }
        prop_assert_eq!(Module::parse(module.to_string()).unwrap().op_count(), module.op_count());
        prop_assert_eq!(original.to_string(), before, "the edit reached the module that was cloned");
    }

    #[test]
    fn damaged_text_is_rejected_or_round_trips(module in modules(), at in 0..4000usize, length in 0..9usize, junk in r#"[(){}<>\[\]"%^#:,=@é\\ \n0-9]{0,3}"#) {
        let mut text = module.to_string();
        let start = at % text.len();
        text.replace_range(start..text.len().min(start + length), &junk);
        if let Ok(module) = Module::parse(text.as_str()) {
            prop_assert!(module.dangling_uses().is_empty());
        }
        prop_assert!(syntax::tokens(&text).all(|token| text[token.start..].starts_with(token.text)));
        prop_assert_eq!(Reproducer::take(&mut text), None);
    }

    #[test]
    fn a_printed_pipeline_parses_to_the_same_pipeline(pipeline in pipelines()) {
        let parsed = Pipeline::parse(&pipeline.to_string()).unwrap();
        prop_assert_eq!(parsed.to_string(), pipeline.to_string());
        prop_assert!(parsed.passes.iter().map(|pass| &pass.options).eq(pipeline.passes.iter().map(|pass| &pass.options)));
    }
}

#[test]
fn nesting_is_limited_by_a_number_and_not_by_the_stack() {
    let nested = |depth: usize| "\"a.b\"() ({\n".repeat(depth) + &"}) : () -> ()\n".repeat(depth);
    let module = Module::parse(nested(mlir_reduce_ir::MAX_DEPTH)).unwrap();
    assert_eq!(module.to_string().lines().count(), 2 * mlir_reduce_ir::MAX_DEPTH);
    assert!(Module::parse(nested(mlir_reduce_ir::MAX_DEPTH + 1)).unwrap_err().message.contains("deep"));
}
