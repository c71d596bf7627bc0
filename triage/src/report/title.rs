//! The title: `[mlir][vector] --convert-vector-to-scf crashes on vector.transfer_read, in PrepareTransfer`.

use blame::{Blame, Fault, HandOver, Owner, Pattern};
use harness::{Case, Compiler, GENERIC_FORM, Harness, Kind, Signature, Tool};
use ir::{Module, Operation};

use super::build::{is_flangs, is_upstream};
use crate::operations::{is_scaffolding, operations};
use crate::round_trip::without_round_trip;
use crate::{Discovery, Result, Status, Symptom};

const MAX_TITLE: usize = 256;

/// A title has no code spans, so it is made only of characters that mean nothing to GitHub.
pub fn title(discovery: &Discovery, operation: Option<&str>, blame: Option<&Blame>) -> String {
    let symptom = &discovery.symptom;
    if discovery.reduced.command.leaves_mlir() {
        return with_message(format!("The compiler {}", verb(discovery)), &symptom.signature);
    }
    let plain = |name: &str| -> String {
        name.chars().filter(|c| c.is_ascii_alphanumeric() || "._-".contains(*c)).take(64).collect()
    };
    let tool = Tool::without_version(&symptom.signature.tool);
    let operation = operation.map(plain);
    let dialect = operation.as_deref().and_then(|name| name.split('.').next());
    let project = is_upstream(discovery).then_some("mlir").or(is_flangs(discovery).then_some("flang"));
    let tags: String = (project.into_iter().chain(dialect)).map(|tag| format!("[{tag}]")).collect();
    let who = symptom.pass.as_deref().map_or_else(|| plain(tool), |pass| format!("--{}", plain(pass)));
    if let Some(name) = operation.as_ref().filter(|_| blame.is_some_and(|blame| blame.fault == Fault::Fold)) {
        return format!("{tags} The fold of {name} {}", verb(discovery));
    }
    let on = operation.map(|name| format!(" on {name}")).unwrap_or_default();
    let names = blame.iter().flat_map(|blame| &blame.patterns).filter_map(Pattern::short_name);
    let place = match &names.take(2).map(plain).collect::<Vec<_>>()[..] {
        [] => String::new(),
        names => format!(", in {}", names.join(" and ")),
    };
    format!("{tags} {who} {}{on}{place}", verb(discovery)).trim().chars().take(MAX_TITLE).collect()
}

/// `[X86] llc crashes in X86 DAG to DAG Instruction Selection: Cannot select`
pub fn for_llvm(found: &HandOver) -> String {
    let tag = if found.owner == Owner::Optimizer { "opt".into() } else { sentence(&found.back_end) };
    let verb = match found.signature.kind {
        Kind::WrongResult => "gives a wrong result",
        kind if kind.is_crash() => "crashes",
        _ => "fails",
    };
    let pass = found.pass.as_ref().map(|pass| format!(" in {}", sentence(&pass.replace("->", " to "))));
    let tool = sentence(Tool::without_version(&found.signature.tool));
    with_message(format!("[{tag}] {tool} {verb}{}", pass.unwrap_or_default()), &found.signature)
}

/// Without addresses, the numbers of nodes, and all that means something to GitHub.
fn sentence(text: &str) -> String {
    let plain: String =
        text.chars().map(|c| if c.is_ascii_alphanumeric() || "._-".contains(c) { c } else { ' ' }).collect();
    let is_number = |word: &str| {
        word.starts_with("0x") || word.strip_prefix('t').is_some_and(|n| n.parse::<u32>().is_ok())
    };
    plain.split_whitespace().filter(|word| !is_number(word)).take(20).collect::<Vec<_>>().join(" ")
}

fn with_message(start: String, signature: &Signature) -> String {
    let message = sentence(signature.headline().trim_start_matches("LLVM ERROR: "));
    format!("{start}: {message}").trim_end_matches(": ").chars().take(MAX_TITLE).collect()
}

pub fn verb(Discovery { symptom, reduced, .. }: &Discovery) -> &'static str {
    match symptom.signature.kind {
        _ if without_round_trip(&reduced.command).is_some() => "fails the round trip of printing and parsing",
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

/// The operation that a title names: the one at fault, or else the likeliest, unless any other would do as well.
pub fn operation(
    case: &Case,
    symptom: &Symptom,
    blame: Option<&Blame>,
    harness: &Harness,
) -> Result<Option<String>> {
    let blamed = blame.and_then(|blame| blame.operation.as_deref());
    let likeliest = super::as_text(&case.module).and_then(|module| subject(symptom, module));
    let Some(name) = blamed.or(likeliest) else { return Ok(None) };
    let is_needed =
        blamed.is_some() || !judge::is_small(case) || !is_replaceable(name, case, symptom, harness)?;
    Ok(is_needed.then(|| name.into()))
}

/// Whether the failure stays when a cast, which means nothing, stands for each operation called `name`.
fn is_replaceable(name: &str, case: &Case, symptom: &Symptom, harness: &Harness) -> Result<bool> {
    let compiler = Compiler::of(&case.command.stages[0], harness)?;
    if !compiler.is_opt() || symptom.signature.kind.is_endless() {
        return Ok(false);
    }
    let printed = harness.run(&compiler.stage([GENERIC_FORM]).into(), &case.module)?.stdout;
    let Ok(mut module) = Module::parse(&*String::from_utf8_lossy(&printed)) else { return Ok(false) };
    let named: Vec<_> = module.ops().into_iter().filter(|&op| module[op].name == name).collect();
    for &op in named.iter().rev() {
        let Operation { operands, results, .. } = module[op].clone();
        // A cast needs a result.
        let types: Vec<_> = results.iter().map(|&it| module[it].ty.clone()).chain(["none".into()]).collect();
        let cast = module.create(Operation { operands, ..Operation::named(ir::lowering::CAST) }, types);
        module.move_before(&[cast], op);
        module.replace_uses(results.into_iter().zip(module[cast].results.clone()));
        module.erase([op]);
    }
    let replaced = Case { module: module.to_string().into(), ..case.clone() };
    Ok(!named.is_empty() && crate::recheck::check(&replaced, symptom, harness)?.0.status == Status::Fails)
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
