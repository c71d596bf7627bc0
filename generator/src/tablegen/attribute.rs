//! The values that an attribute constraint may allow.

use super::record::Record;
use super::spelling;
use crate::types::list;

/// Stands for a constant of the operation's first result type.
pub(super) const RESULT_CONSTANT: &str = "$constant";
/// Stands for the operation's first result type.
pub(super) const RESULT_TYPE: &str = "$type";

#[derive(Clone, Debug)]
pub(super) struct AttributeSpec {
    pub name: String,
    pub is_optional: bool,
    pub values: Vec<String>,
    /// `#dialect.mnemonic`, whose examples are further values.
    pub head: Option<String>,
}

impl AttributeSpec {
    pub fn read(name: &str, constraint: Record) -> Self {
        // Wrappers such as `OptionalAttr` and `ConfinedAttr` come before what they wrap.
        let layers: Vec<_> =
            std::iter::successors(Some(constraint), |layer| layer.record("baseAttr")).take(16).collect();
        let has_default =
            |layer: &Record| layer.number("isOptional") == Some(1) || !layer.text("defaultValue").is_empty();
        let definition = layers.iter().find(|layer| layer.is("AttrDef"));
        Self {
            name: name.into(),
            is_optional: layers.iter().any(has_default),
            values: definition
                .map_or_else(|| builtin(&layers), |&definition| spelling::instances('#', definition)),
            head: definition
                .and_then(|&definition| spelling::name(definition))
                .map(|name| format!("#{name}")),
        }
    }
}

fn builtin(layers: &[Record]) -> Vec<String> {
    let (outer, inner) = (layers[0], layers[layers.len() - 1]);
    let summary = outer.text("summary");
    let scalar = |default: &str| match layers.iter().find_map(|layer| layer.record("valueType")) {
        Some(ty) if ty.text("!name") == "Index" => "index".into(),
        Some(ty) => ty.number("bitwidth").map_or(default.into(), |bits| {
            let prefix = [("SI", "si"), ("UI", "ui"), ("F", "f")].into_iter().find(|(class, _)| ty.is(class));
            format!("{}{bits}", prefix.map_or("i", |(_, prefix)| prefix))
        }),
        None => default.to_owned(),
    };
    let exact = summary.split_once("exactly ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
    let lists = |spell: &dyn Fn(Vec<i64>) -> String| -> Vec<String> {
        match exact.filter(|&count: &usize| count <= 64) {
            Some(count) => [1, 0, 2].map(|number| spell(vec![number; count])).into(),
            None => [vec![], vec![0], vec![1], vec![0, 1], vec![1, 0], vec![2, 2]].map(spell).into(),
        }
    };
    let plain = |values: &[&str]| values.iter().map(|&value| value.into()).collect();
    match outer.text("storageType").trim().rsplit("::").next().unwrap_or_default() {
        _ if layers.iter().any(|&layer| spelling::cases(layer).next().is_some()) => {
            let cases = layers.iter().flat_map(|&layer| spelling::cases(layer)).take(16);
            cases.map(|(_, number)| format!("{number} : {}", scalar("i64"))).collect()
        }
        "UnitAttr" => plain(&["unit"]),
        "BoolAttr" => plain(&["false", "true"]),
        "IntegerAttr" => {
            [0, 1, 0, 1, 2, 4, 16, 127, -1].map(|number| format!("{number} : {}", scalar("i64"))).into()
        }
        "FloatAttr" => {
            ["0.0", "1.0", "-0.0", "2.5"].map(|number| format!("{number} : {}", scalar("f32"))).into()
        }
        "StringAttr" => plain(&["\"a\"", "\"name\"", "\"\""]),
        "TypeAttr" => plain(&[RESULT_TYPE, "i32", "f32", "f16"]),
        "DictionaryAttr" => plain(&["{}"]),
        "AffineMapAttr" => plain(&["affine_map<(d0) -> (d0)>", "affine_map<(d0, d1) -> (d1, d0)>"]),
        "ArrayAttr" => {
            match inner.record("elementAttr").map(|element| AttributeSpec::read("", element).values) {
                Some(values) if !values.is_empty() => lists(&|picks| {
                    format!("[{}]", list(picks.iter().map(|&at| &values[at as usize % values.len()])))
                }),
                _ => plain(&["[]"]),
            }
        }
        "DenseBoolArrayAttr" => plain(&["array<i1>", "array<i1: true>", "array<i1: false, true>"]),
        storage if storage.starts_with("DenseI") && storage.ends_with("ArrayAttr") => {
            let element = storage["Dense".len()..storage.len() - "ArrayAttr".len()].to_lowercase();
            lists(&|numbers| {
                format!("array<{element}{}{}>", if numbers.is_empty() { "" } else { ": " }, list(&numbers))
            })
        }
        storage if storage.contains("SymbolRef") => Vec::new(),
        _ => plain(&[RESULT_CONSTANT, RESULT_CONSTANT, "1 : i32", "dense<1> : tensor<2xi64>"]),
    }
}
