//! Commands that have a tool read back what it prints.

use harness::{Command, Join, Stage};

/// If `command` has the tool read back what it prints, the same without that. A diagnostic is a bug
/// where only the round trip draws it.
pub fn without_round_trip(command: &Command) -> Option<Command> {
    let mut plain = command.clone();
    let only_reads = |again: &Stage| {
        again.join == Join::Pipe && again.arguments.iter().all(|word| word.contains("-mlir-"))
    };
    if matches!(&plain.stages[..], [first, again] if first.program == again.program && only_reads(again)) {
        plain.stages.pop();
    }
    for stage in &mut plain.stages {
        stage.arguments.retain(|word| word.trim_start_matches('-') != "verify-roundtrip");
    }
    (plain != *command).then_some(plain)
}
