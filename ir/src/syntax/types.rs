//! Views of the builtin types whose spelling edits have to look into.

use std::fmt;

use super::{group_end, split_list};

/// `(inputs) -> results`, or a dialect's `!dialect.func<result (inputs)>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionType {
    /// The argument types.
    pub inputs: Vec<String>,
    /// The result types.
    pub results: Vec<String>,
    /// The head of a C-like function type, such as `!llvm.func`.
    pub head: Option<String>,
}

fn items(list: &str) -> Vec<String> {
    split_list(list).into_iter().map(|item| list[item].to_owned()).collect()
}

impl FunctionType {
    /// Reads either spelling.
    pub fn parse(text: &str) -> Option<Self> {
        if !text.starts_with('(') {
            return Self::parse_c_like(text);
        }
        let end = group_end(text, 0)?;
        let results = text[end..].trim_start().strip_prefix("->")?.trim();
        let list = results.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(results);
        Some(Self { inputs: items(&text[1..end - 1]), results: items(list), head: None })
    }

    fn parse_c_like(text: &str) -> Option<Self> {
        let (head, body) = text.strip_suffix(")>")?.split_once('<')?;
        let closed = &text[head.len() + 1..text.len() - 1];
        let open = body.rmatch_indices('(').find(|&(at, _)| group_end(closed, at) == Some(closed.len()))?.0;
        let results = items(&body[..open]).into_iter().filter(|result| result != "void").collect();
        head.ends_with("func").then(|| Self {
            inputs: items(&body[open + 1..]),
            results,
            head: Some(head.into()),
        })
    }
}

impl fmt::Display for FunctionType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let inputs = self.inputs.join(", ");
        match (&self.head, self.results.as_slice()) {
            (Some(head), []) => write!(f, "{head}<void ({inputs})>"),
            (Some(head), results) => write!(f, "{head}<{} ({inputs})>", results.join(", ")),
            (None, [result]) if !result.starts_with('(') => write!(f, "({inputs}) -> {result}"),
            (None, results) => write!(f, "({inputs}) -> ({})", results.join(", ")),
        }
    }
}

/// `container<2x?x[4]xelement, extras>`: a tensor, memref or vector, or any type spelled like one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shaped {
    /// `tensor`, `memref`, `vector` or a dialect's name for the type.
    pub container: String,
    /// Each is a number, `?`, `*` or a scalable `[n]`.
    pub dimensions: Vec<String>,
    /// The element type.
    pub element: String,
    /// Layout, memory space or encoding.
    pub extras: Vec<String>,
}

impl Shaped {
    /// Reads a shaped type. A dialect's type counts only if it has a dimension.
    pub fn parse(text: &str) -> Option<Self> {
        let (container, body) = text.strip_suffix('>')?.split_once('<')?;
        let mut parts = items(body).into_iter();
        let first = parts.next()?;
        let mut element = first.as_str();
        let mut dimensions = Vec::new();
        while let Some((dimension, rest)) = element.split_once('x') {
            let size = dimension.trim_matches(['[', ']']);
            if !(matches!(size, "?" | "*") || size.parse::<u64>().is_ok()) {
                break;
            }
            dimensions.push(dimension.to_owned());
            element = rest;
        }
        let is_shaped = matches!(container, "tensor" | "memref" | "vector")
            || (container.starts_with('!') && !dimensions.is_empty());
        is_shaped.then(|| Self {
            container: container.into(),
            dimensions,
            element: element.into(),
            extras: parts.collect(),
        })
    }

    /// Whether every size is known.
    pub fn is_static(&self) -> bool {
        !self.dimensions.iter().any(|size| size == "?" || size == "*")
    }
}

impl fmt::Display for Shaped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}<", self.container)?;
        self.dimensions.iter().try_for_each(|size| write!(f, "{size}x"))?;
        f.write_str(&self.element)?;
        self.extras.iter().try_for_each(|extra| write!(f, ", {extra}"))?;
        f.write_str(">")
    }
}

/// Whether `ty` is `index` or an integer of any width and signedness.
pub fn is_integer(ty: &str) -> bool {
    let width = ["i", "si", "ui"].iter().find_map(|prefix| ty.strip_prefix(prefix));
    ty == "index" || width.is_some_and(|width| width.parse::<u32>().is_ok())
}

/// Whether `ty` is a builtin floating-point type.
pub fn is_float(ty: &str) -> bool {
    let width = ["f", "bf", "tf"].iter().find_map(|prefix| ty.strip_prefix(prefix));
    width.is_some_and(|width| width.starts_with(|c: char| c.is_ascii_digit()))
}

/// The attribute for zero in `ty`, where it has one: `0 : i32`, `dense<0.0> : vector<4xf32>`.
pub fn zero_of(ty: &str) -> Option<String> {
    let literal = |ty: &str| if is_float(ty) { Some("0.0") } else { is_integer(ty).then_some("0") };
    match Shaped::parse(ty) {
        Some(shaped) if shaped.is_static() && shaped.container != "memref" => {
            Some(format!("dense<{}> : {ty}", literal(&shaped.element)?))
        }
        _ => Some(format!("{} : {ty}", literal(ty)?)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn function_types_round_trip_in_both_spellings() {
        for (text, inputs, results) in [
            ("() -> ()", 0, 0),
            ("(i32, tuple<a, b>) -> ((i1) -> i1)", 2, 1),
            ("(i32) -> (f32, f32)", 1, 2),
            ("!llvm.func<void (ptr, i64)>", 2, 0),
            ("!llvm.func<struct<(i1, i8)> (struct<(i8)>)>", 1, 1),
        ] {
            let ty = FunctionType::parse(text).unwrap();
            assert_eq!((ty.inputs.len(), ty.results.len(), ty.to_string().as_str()), (inputs, results, text));
        }
    }

    #[test]
    fn an_x_in_the_element_type_is_no_dimension() {
        let shaped = Shaped::parse("memref<2x?xindex, strided<[1, 2]>, 3>").unwrap();
        assert_eq!((shaped.dimensions.len(), shaped.element.as_str(), shaped.extras.len()), (2, "index", 2));
        assert_eq!(Shaped::parse("complex<f32>"), None);
    }
}
