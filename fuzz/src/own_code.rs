//! Our own parsers and edits. Nothing here starts a process: commands are only read.

use arbitrary::Unstructured;
use harness::{Command, Diagnostic, Status, Verdict};
use intake::Document;
use ir::syntax::tokens;
use ir::{Module, Pipeline, Reproducer};

use crate::GENERATOR;

/// Gives the bytes to every parser, and edits what parses as a module. Panics on a broken promise.
pub fn check_own_code(bytes: &[u8]) {
    for name in ["input.mlir", "input.log"] {
        if let Ok(document) = Document::new(name.as_ref(), bytes.to_vec()) {
            document.commands().iter().for_each(|command| drop(command.to_string()));
        }
    }
    let text = String::from_utf8_lossy(bytes);
    assert!(tokens(&text).all(|token| text[token.start..].starts_with(token.text)));
    Reproducer::take(&mut text.to_string());
    Diagnostic::first_in(&text);
    Verdict::of("mlir-opt", Status::Signaled(libc::SIGSEGV), &text);
    for line in text.lines().take(4).map(|line| line.trim_start_matches("// RUN: ")) {
        check_command(line);
        check_pipeline(line);
    }
    if let Ok(module) = Module::parse(&*text) {
        check_edits(&module, bytes);
    }
}

fn check_command(line: &str) {
    let Ok(command) = Command::parse(line) else { return };
    let printed = command.to_string();
    let again = Command::parse(&printed).unwrap_or_else(|error| panic!("{line:?} printed as: {error}"));
    assert_eq!(again.to_string(), printed, "from {line:?}");
}

fn check_pipeline(line: &str) {
    let Ok(pipeline) = Pipeline::parse(line) else { return };
    let printed = pipeline.to_string();
    assert_eq!(Pipeline::parse(&printed).map(|again| again.to_string()), Ok(printed), "from {line:?}");
}

fn assert_prints_soundly(module: &Module) {
    let printed = module.to_string();
    let again = Module::parse(printed.as_str()).unwrap_or_else(|error| panic!("{error} in:\n{printed}"));
    assert_eq!(again.op_count(), module.op_count(), "{printed}");
}

fn check_edits(original: &Module, choices: &[u8]) {
    assert_prints_soundly(original);
    let before = original.to_string();
    assert_eq!(original.compacted().to_string(), before);

    let mut module = original.clone();
    let chosen =
        original.ops().into_iter().skip(1).zip(choices.iter().rev()).filter(|(_, choice)| *choice % 3 == 0);
    module.erase(chosen.map(|(op, _)| op));
    for dangling in module.dangling_uses().into_iter().rev() {
        module[dangling.op].operands.remove(dangling.operand);
    }
    module.strip_locations();
    module.drop_unused_aliases();
    assert_prints_soundly(&module);
    assert_eq!(original.to_string(), before, "an edit reached the module that was cloned");

    GENERATOR.mutate(original, &mut Unstructured::new(choices));
}
