//! Modules in the syntax of an older MLIR. The tool's parser says where, and whether a change helps.

use harness::{Compiler, Diagnostic, GENERIC_FORM, Tool};
use regex::Regex;

use super::Change;
use crate::readings::Reading;
use crate::request::Context;
use crate::{Document, Result};

/// Where the operations of the standard dialect went, the likeliest first. Most kept their names.
const HEIRS: [&str; 8] = ["arith", "func", "cf", "memref", "math", "tensor", "bufferization", "scf"];

/// What no tool can be asked: a pattern for the old spelling, and the new one.
const RESPELLINGS: &[(&str, &str)] = &[
    (r"\bspv\.", "spirv."),
    (r"\bmhlo([.<])", "stablehlo$1"),
    (r"\bloop\.", "scf."),
    (r"\barith\.(max|min)f\b", "arith.${1}imumf"),
    (r"\b(?:std\.)?zexti\b", "arith.extui"),
    (r"\b(?:std\.)?sexti\b", "arith.extsi"),
    (r"(= )(?:std\.)?fp(ext|trunc)\b", "${1}arith.${2}f"),
    (r"\b(?:std\.)?(div|rem)i_(?:(u)nsigned|(s)igned)\b", "arith.${1}${2}${3}i"),
    (r"\bmath\.abs\b", "math.absf"),
    (r"\bscf\.foreach_thread\.perform_concurrently\b", "scf.forall.in_parallel"),
    (r"\bscf\.foreach_thread\b", "scf.forall"),
    (r"\b(?:memref\.)?tensor_load\b", "bufferization.to_tensor"),
    (r"\b(?:memref\.buffer_cast|tensor_to_memref)\b", "bufferization.to_memref"),
    (r"\bbufferization\.to_memref\b", "bufferization.to_buffer"),
    (r"\blinalg\.tensor_(expand|collapse)_shape\b", "tensor.${1}_shape"),
    (r"\btensor\.(pack|unpack)\b", "linalg.$1"),
    (r"(?m)(to_tensor %[^:\n]*: memref<((?:[\d?]+x)*\w+)(?:,[^\n]*)?>) *$", "$1 to tensor<$2>"),
    (
        r"(?m)(to_(?:buffer|memref) %[^:\n]*:) (memref<((?:[\d?]+x)*\w+)(?:,[^\n]*)?>) *$",
        "$1 tensor<$3> to $2",
    ),
    (r"\blinalg\.init_tensor \[[\d, ]*\]", "tensor.empty()"),
    (r"\blinalg\.init_tensor \[(%[^\]]*)\]", "tensor.empty($1)"),
    (
        r"\blinalg\.fill\((%[^,]+), (%[^)]+)\) : ([^,]+), ((?:tensor|memref)<[^>]*>)",
        "linalg.fill ins($1 : $3) outs($2 : $4)",
    ),
    (r"\b(?:vector\.)?splat (%\S+) : (vector<(?:\[?\d+\]?x)*(\w+)>)", "vector.broadcast $1 : $3 to $2"),
    (r"(\bvector\.extract %[^\[\n]+\[[^,\]]+\] :) (vector<\[?\d+\]?x([a-z]\w*)>)", "$1 $3 from $2"),
    (r"(\bvector\.extract %[^\[\n]+\[[^,\]]+\] :) (vector<\d+x(\d\w*)>)", "$1 vector<$3> from $2"),
    (r"(\bvector\.extract %[^\[\n]+\[[^,\]]+,[^,\]]+\] :) (vector<\d+x\d+x([a-z]\w*)>)", "$1 $3 from $2"),
    (r#"("tosa\.const"\(\) *<?\{)value\b"#, "${1}values"),
    (r"\boperand_segment_sizes\b", "operandSegmentSizes"),
];

/// Why `reader` does not take `module`.
pub fn complaint(reader: &Compiler, module: &[u8], context: &Context) -> Result<Option<Diagnostic>> {
    let run = context.harness.run(&reader.stage([""; 0]).into(), module)?;
    let crash = |failure: &harness::Signature| Diagnostic {
        file: String::new(),
        line: 0,
        column: 0,
        message: failure.to_string(),
    };
    Ok(run.verdict.signature().map(|failure| run.diagnostic().unwrap_or_else(|| crash(failure))))
}

/// Mends the first line that the reading's tool stops at, and all that are like it.
pub fn mend(reading: &mut Reading, document: &Document, context: &Context) -> Result<Option<Change>> {
    let Some(reader) = super::reader(&reading.command, context)? else { return Ok(None) };
    let module = reading.module(document);
    let Some(error) = complaint(&reader, module, context)? else { return Ok(None) };
    let mut found = None;
    if reading.updated_module.is_none() {
        found = through_other_version(&reader, module, context)?;
    }
    if found.is_none() {
        found = respell(&reader, &String::from_utf8_lossy(module), &error, context)?;
    }
    let Some((module, description)) = found else { return Ok(None) };
    reading.updated_module = Some(module);
    Ok(Some(Change::new(description)))
}

/// The generic form changes far less than the custom one.
fn through_other_version(
    reader: &Compiler,
    module: &[u8],
    context: &Context,
) -> Result<Option<(Vec<u8>, String)>> {
    let harness = context.harness;
    for tool in Tool::all_versions(reader.tool().base_name()).iter().filter(|tool| *tool != reader.tool()) {
        let run = harness.run_with(
            &tool.stage([GENERIC_FORM]).into(),
            module,
            &harness.options().with_all_output(),
        )?;
        if run.verdict.passed() && complaint(reader, &run.stdout, context)?.is_none() {
            return Ok(Some((
                run.stdout,
                format!("had {} print the module in the generic form", tool.program),
            )));
        }
    }
    Ok(None)
}

fn respell(
    reader: &Compiler,
    text: &str,
    error: &Diagnostic,
    context: &Context,
) -> Result<Option<(Vec<u8>, String)>> {
    // A parser that misses the end of an operation may point at the start of the next.
    let lines: Vec<_> = text.lines().skip(error.line.saturating_sub(2)).take(error.line.min(2)).collect();
    let known = RESPELLINGS.iter().map(|&(old, new)| (old.to_owned(), new.to_owned()));
    let moved = lines.last().into_iter().flat_map(|line| moves(line, &error.message));
    for (index, (old, new)) in known.chain(moved).enumerate() {
        let old = Regex::new(&old).expect("our own patterns are valid");
        let Some(sample) = lines.iter().rev().find_map(|line| old.find(line)) else { continue };
        let changed = old.replace_all(text, &new).into_owned().into_bytes();
        // One line may need several of the known ones, but a guess has to get the parser past it.
        let helps =
            |next: Diagnostic| next.line != error.line || (index < RESPELLINGS.len() && next != *error);
        if complaint(reader, &changed, context)?.is_none_or(helps) {
            let shown =
                |text: &str| regex!(r#"^\s*(%[^=]*= *)?"?|[\s"(]*$"#).replace_all(text, "").into_owned();
            let (before, after) = (shown(sample.as_str()), shown(&old.replace(sample.as_str(), &new)));
            return Ok(Some((changed, format!("`{before}` is now `{after}`"))));
        }
    }
    Ok(None)
}

/// The operation that `line` starts with in each of the dialects that it may have moved to.
fn moves(line: &str, error: &str) -> Vec<(String, String)> {
    const START: &str = r#"(?m)^([ \t]*(?:%[^=\n]*= *)?"?)"#;
    let Some(found) = regex!(&format!(r"{START}((?:(\w+)\.)?([a-z]\w*))(?:[^\w.]|$)")).captures(line) else {
        return Vec::new();
    };
    let (op, name) = (&found[2], &found[4]);
    // A project's `add` is not upstream's, though it may parse as that.
    let has_moved = found.get(3).is_none_or(|dialect| {
        let was_upstream =
            HEIRS.contains(&dialect.as_str()) || ["std", "builtin"].contains(&dialect.as_str());
        was_upstream && error.contains(op) && regex!("unknown|unregistered|not found").is_match(error)
            || (dialect.as_str() == "std")
    });
    let old = format!(r"{START}{}([^\w.]|$)", regex::escape(op));
    let heirs = HEIRS.iter().filter(|_| has_moved);
    heirs.map(|dialect| (old.clone(), format!("${{1}}{dialect}.{name}${{2}}"))).collect()
}
