//! The title: `[mlir][vector] --convert-vector-to-scf crashes on vector.transfer_read, in PrepareTransfer`.

use blame::{Blame, Fault, Pattern};
use harness::{Kind, Tool};

use super::is_upstream;
use crate::Symptom;
use crate::operations::{is_scaffolding, operations};

const MAX_TITLE: usize = 256;

/// A title has no code spans, so it is made only of characters that mean nothing to GitHub.
pub fn title(symptom: &Symptom, module: &str, blame: Option<&Blame>) -> String {
    let plain = |name: &str| -> String {
        name.chars().filter(|c| c.is_ascii_alphanumeric() || "._-".contains(*c)).take(64).collect()
    };
    let tool = Tool::without_version(&symptom.signature.tool);
    let operation =
        blame.and_then(|blame| blame.operation.as_deref()).or_else(|| subject(symptom, module)).map(plain);
    let dialect = operation.as_deref().and_then(|name| name.split('.').next());
    let tags: String = (is_upstream(tool).then_some("mlir").into_iter().chain(dialect))
        .map(|tag| format!("[{tag}]"))
        .collect();
    let who = symptom.pass.as_deref().map_or_else(|| plain(tool), |pass| format!("--{}", plain(pass)));
    let on = operation.map(|name| format!(" on {name}")).unwrap_or_default();
    let names = blame.iter().flat_map(|blame| &blame.patterns).filter_map(Pattern::short_name);
    let place = match &names.take(2).map(plain).collect::<Vec<_>>()[..] {
        [] if blame.is_some_and(|blame| blame.fault == Fault::Fold) => ", in a fold".into(),
        [] => String::new(),
        names => format!(", in {}", names.join(" and ")),
    };
    format!("{tags} {who} {}{on}{place}", verb(symptom)).trim().chars().take(MAX_TITLE).collect()
}

pub fn verb(symptom: &Symptom) -> &'static str {
    match symptom.signature.kind {
        _ if !symptom.signature.cycle.is_empty() => "overflows the stack",
        Kind::Assertion => "fails an assertion",
        Kind::InvalidIr => "produces invalid IR",
        // Only a cost over a bar has a message.
        Kind::Hang if !symptom.signature.message.is_empty() => "is slow",
        Kind::Hang | Kind::OutputFlood => "hangs",
        Kind::OutOfMemory => "runs out of memory",
        Kind::WrongResult => "gives a wrong result",
        kind if kind.is_crash() => "crashes",
        _ => "fails",
    }
}

/// The operation that the message, the trace or the pass points at, or else the last of any note.
fn subject<'a>(symptom: &Symptom, module: &'a str) -> Option<&'a str> {
    let letters = |text: &str| text.replace(['_', '.', ':'], "").to_lowercase();
    let functions: Vec<_> = symptom.signature.own_functions().map(letters).collect();
    let pass = symptom.pass.as_deref().unwrap_or_default();
    let source = pass.split("-to-").next().unwrap_or(pass);
    operations(module).max_by_key(|name| {
        (
            symptom.signature.message.contains(name),
            functions.iter().any(|function| function.contains(&(letters(name) + "op"))),
            !is_scaffolding(name),
            source.split('-').any(|word| name.split(['.', '_']).next() == Some(word)),
        )
    })
}
