//! How a dialect's own types and attributes are written: from their formats, and from the examples
//! in their documentation.

use ir::syntax::{Kind, group_end, tokens};

use super::record::Record;

/// `dialect.mnemonic` of a `TypeDef` or an `AttrDef`.
pub(super) fn name(definition: Record) -> Option<String> {
    let mnemonic = Some(definition.text("mnemonic")).filter(|mnemonic| !mnemonic.is_empty())?;
    Some(format!("{}.{mnemonic}", definition.record("dialect")?.text("name")))
}

/// The cases of an enumeration: their keyword and their number.
pub(super) fn cases(enumeration: Record<'_>) -> impl Iterator<Item = (&str, i64)> {
    enumeration.records("enumerants").map(|case| (case.text("str"), case.number("value").unwrap_or(0)))
}

/// Some instances of a `TypeDef` or an `AttrDef`, if its format is declarative and plain.
pub(super) fn instances(sigil: char, definition: Record) -> Vec<String> {
    let Some(name) = name(definition) else { return Vec::new() };
    let variants = definition.record("enum").map_or(3, |enumeration| cases(enumeration).count().min(12));
    let spell = |body: String| match (body.chars().next(), name.split_once('.')) {
        (Some('<') | None, _) | (_, None) => format!("{sigil}{name}{body}"),
        (_, Some((dialect, mnemonic))) => format!("{sigil}{dialect}<{mnemonic} {body}>"),
    };
    let mut all: Vec<_> = (0..variants).filter_map(|variant| body(definition, variant)).map(spell).collect();
    all.dedup();
    all
}

fn body(definition: Record, variant: usize) -> Option<String> {
    let parameter = |spec: Result<Record, &str>| -> Option<String> {
        if let Some(enumeration) =
            definition.record("enum").or(spec.ok().and_then(|spec| spec.record("enum")))
        {
            return cases(enumeration).nth(variant).map(|(keyword, _)| keyword.into());
        }
        let class = spec.map_or_else(|text| text, |record| record.text("cppType"));
        let options = match class.rsplit("::").next()? {
            "Type" => ["i32", "f32", "i64"],
            "bool" => ["false", "true", "false"],
            "StringRef" | "StringAttr" => ["\"a\"", "\"b\"", "\"\""],
            "IntegerAttr" | "unsigned" | "int" => ["1", "4", "32"],
            class if class.contains("int") && class.contains("_t") => ["1", "4", "32"],
            _ => return None,
        };
        Some(options[variant % 3].into())
    };
    let parameters: Vec<_> = definition.arguments("parameters").collect();
    let format = definition.text("assemblyFormat");
    if format.is_empty() {
        return parameters.is_empty().then(String::new);
    }
    let mut body = String::new();
    // Literals stand between backquotes, so they are the odd pieces.
    for (at, piece) in format.split('`').enumerate() {
        let piece = piece.trim();
        let all = |spell: fn(&str, String) -> String| {
            let spelled = parameters.iter().map(|&(name, spec)| Some(spell(name, parameter(spec)?)));
            spelled.collect::<Option<Vec<_>>>().map(|all| all.join(", "))
        };
        body += &match piece {
            _ if at % 2 == 1 || piece.is_empty() => piece.into(),
            "params" => all(|_, value| value)?,
            "struct(params)" => all(|name, value| format!("{name} = {value}"))?,
            _ => parameter(parameters.iter().find(|(name, _)| piece.strip_prefix('$') == Some(name))?.1)?,
        };
    }
    Some(body)
}

/// The shaped types, dialect types and dialect attributes that `documentation` shows in full.
pub(super) fn examples(documentation: &str) -> impl Iterator<Item = &str> {
    documentation.lines().flat_map(|line| {
        tokens(line).filter_map(move |token| {
            let is_dialects = token.kind == Kind::Alias && token.text.contains('.');
            let has_body = line[token.end()..].starts_with('<');
            if !(is_dialects || has_body && matches!(token.text, "vector" | "tensor" | "memref")) {
                return None;
            }
            let text = &line[token.start..if has_body { group_end(line, token.end())? } else { token.end() }];
            let is_alias = |inner: ir::syntax::Token| inner.kind == Kind::Alias && !inner.text.contains('.');
            let is_sketch = text.contains("..") || text.contains(['%', '@', '`', '$']) || !text.is_ascii();
            (!is_sketch && !tokens(text).any(is_alias)).then_some(text)
        })
    })
}
