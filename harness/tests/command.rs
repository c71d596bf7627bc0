//! Reading and writing command lines.

use mlir_reduce_harness::{Command, Stage};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn normal(line: &str) -> String {
    Command::parse(line).unwrap().with_input().to_string()
}

#[test]
fn lines_are_read_as_a_shell_and_lit_read_them() {
    assert_eq!(
        normal("env A=1 opt  -a \\\n -b|run 2>&1 && x <%t >o"),
        "A=1 opt -a -b %s | run 2>&1 && x < %t > o"
    );
    assert_eq!(normal(r#"opt "--p=m(c{})" --f={} '$HOME'"#), "opt --p='m(c{})' --f=%s '$HOME'");
    assert_eq!(
        Command::parse_typed("opt \"${CARGO_PKG_NAME}\"$CARGO_PKG_NAME").unwrap().with_input().to_string(),
        "opt mlir-reduce-harnessmlir-reduce-harness %s"
    );
}

#[test]
fn what_cannot_be_split_goes_to_the_shell() {
    let command = Command::parse("opt {} || echo $(date)").unwrap();
    assert_eq!(command.stages[0].script(), Some("opt %s || echo $(date)"));
    assert_eq!(command.line_for("a b"), "opt 'a b' || echo $(date)");
}

#[test]
fn malformed_lines_say_why() {
    for (line, reason) in
        [("opt 'a", "quote"), ("opt | | b", "no program"), ("", "no program"), ("opt >", "no file")]
    {
        assert!(Command::parse(line).unwrap_err().to_string().contains(reason), "{line}");
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_words_survive_printing_and_parsing(words in prop::collection::vec("[ -z|~é]{0,8}", 0..5)) {
        let command = Command::from(Stage::new("tool", words));
        prop_assert_eq!(Command::parse(&command.to_string()).unwrap(), command);
    }
}
