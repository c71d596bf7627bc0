//! From a type's text to a [`Type`].

use std::sync::Arc;

use ir::syntax::is_float;

use super::{Layout, Shaped, Signedness, Type};
use crate::Float;
use crate::attributes::affine::Map;
use crate::attributes::{Aliases, inside, items};

/// How deep types may nest. It also ends an alias that refers to itself.
const MAX_DEPTH: usize = 32;
/// Operations on vectors keep a table with an entry for each lane.
const MAX_LANES: usize = 1 << 20;
/// One multiplication of wider integers takes too long to count as one step.
const MAX_WIDTH: u32 = 1 << 16;

impl Type {
    pub(crate) fn parse(text: &str, aliases: &Aliases) -> Self {
        Reader { aliases, depth: 0 }.read(text).unwrap_or_else(|| Self::Unsupported(text.into()))
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    aliases: &'a Aliases<'a>,
    depth: usize,
}

impl Reader<'_> {
    fn read(self, text: &str) -> Option<Type> {
        let inner = (self.depth < MAX_DEPTH).then_some(Self { depth: self.depth + 1, ..self })?;
        let text = self.aliases.resolve(text.trim());
        let head = text.split('<').next()?;
        // Inside one of LLVM's types, the others lose their prefix.
        match head.strip_prefix("!llvm.").unwrap_or(head) {
            "index" => Some(Type::Index),
            "ptr" => Some(Type::Pointer),
            "complex" => Float::named(inside(text)?).filter(|part| part.width() <= 64).map(Type::Complex),
            "vector" => inner.vector(text),
            "tensor" => inner.tensor(text),
            "memref" => inner.memref(text),
            "struct" => inner.structure(inside(text)?),
            "array" | "vec" => {
                let (length, element) = inside(text)?.split_once(" x ")?;
                let (length, element) = (length.parse().ok()?, inner.read(element)?);
                Some(match head.ends_with("vec") {
                    true => {
                        Type::Vector(Shaped { sizes: Some(vec![Some(length)]), element, layout: None }.into())
                    }
                    false => Type::Array(length, element.into()),
                })
            }
            _ if is_float(text) => Float::named(text).map(Type::Float),
            _ => match integer(text) {
                Some((width, signedness)) => {
                    (1..=MAX_WIDTH).contains(&width).then_some(Type::Integer(width, signedness))
                }
                None => Some(Type::Opaque(text.into())),
            },
        }
    }

    /// The shape and the element, and the text of what follows them.
    fn shaped(self, text: &str) -> Option<(Shaped, Vec<String>)> {
        let written = ir::syntax::Shaped::parse(text)?;
        let size = |size: &String| if size == "?" { Some(None) } else { size.parse().ok().map(Some) };
        let sizes = match written.dimensions.first().is_some_and(|first| first == "*") {
            true => None,
            false => Some(written.dimensions.iter().map(size).collect::<Option<_>>()?),
        };
        Some((Shaped { sizes, element: self.read(&written.element)?, layout: None }, written.extras))
    }

    fn vector(self, text: &str) -> Option<Type> {
        let (shaped, _) = self.shaped(text)?;
        let lanes =
            shaped.sizes.as_ref()?.iter().try_fold(1usize, |lanes, &size| lanes.checked_mul(size?))?;
        shaped.element.width()?;
        (1..=MAX_LANES).contains(&lanes).then(|| Type::Vector(shaped.into()))
    }

    fn tensor(self, text: &str) -> Option<Type> {
        let (shaped, encoding) = self.shaped(text)?;
        shaped.element.width()?;
        let is_sparse = encoding.iter().any(|name| self.aliases.resolve(name).starts_with("#sparse_tensor"));
        (!is_sparse).then(|| Type::Tensor(shaped.into()))
    }

    fn memref(self, text: &str) -> Option<Type> {
        let (mut shaped, extras) = self.shaped(text)?;
        shaped
            .element
            .element()
            .width()
            .filter(|_| !matches!(shaped.element, Type::Tensor(_) | Type::MemRef(_)))?;
        let first = extras.first().map_or("", |first| self.aliases.resolve(first));
        if first.starts_with("strided<") {
            shaped.layout = Some(strided(inside(first)?)?);
        } else if first.starts_with("affine_map<") {
            let map = Map::parse(first)?;
            shaped.layout = if map.is_identity() { None } else { Some(map.as_layout()?) };
        }
        Some(Type::MemRef(shaped.into()))
    }

    /// `"name", packed (i32, ptr)`, where the name and `packed` are optional.
    fn structure(self, body: &str) -> Option<Type> {
        let body = items(body).pop()?;
        let list = body.trim_start_matches("packed").trim().strip_prefix('(')?.strip_suffix(')')?;
        let fields: Option<Arc<[Type]>> = items(list).into_iter().map(|field| self.read(field)).collect();
        Some(Type::Struct { fields: fields?, packed: body.starts_with("packed") })
    }
}

fn integer(text: &str) -> Option<(u32, Signedness)> {
    let prefixes = [("i", Signedness::Signless), ("si", Signedness::Signed), ("ui", Signedness::Unsigned)];
    prefixes.into_iter().find_map(|(prefix, sign)| Some((text.strip_prefix(prefix)?.parse().ok()?, sign)))
}

/// `[4, 1], offset: ?`
fn strided(body: &str) -> Option<Layout> {
    let number = |text: &str| if text == "?" { Some(None) } else { text.parse().ok().map(Some) };
    let (strides, rest) = body.strip_prefix('[')?.split_once(']')?;
    let offset = rest.split_once(':').map_or(Some(Some(0)), |(_, offset)| number(offset.trim()))?;
    Some(Layout { offset, strides: items(strides).into_iter().map(number).collect::<Option<_>>()? })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Type {
        Type::parse(text, &Aliases::default())
    }

    #[test]
    fn types_print_as_they_were_read() {
        for text in [
            "ui200",
            "tensor<*xcomplex<f64>>",
            "memref<?x4xvector<2xbf16>, strided<[?, -1], offset: 3>>",
            "!llvm.struct<packed (i8, !llvm.array<2 x !llvm.ptr>)>",
        ] {
            assert!(!matches!(parse(text), Type::Opaque(_) | Type::Unsupported(_)), "{text}");
            assert_eq!(parse(text).to_string(), text);
        }
    }

    #[test]
    fn a_linear_map_is_a_strided_layout() {
        let mapped = parse("memref<2x3xf32, affine_map<(d0, d1)[s0] -> (d0 * 8 + s0 + d1)>, 1>");
        assert_eq!(mapped.to_string(), "memref<2x3xf32, strided<[8, 1], offset: ?>>");
    }

    #[test]
    fn what_cannot_be_held_is_unsupported() {
        let tiled = "memref<8xf32, affine_map<(d0) -> (d0 floordiv 4, d0 mod 4)>>";
        for text in ["vector<[4]xf32>", "tensor<4xf32, #sparse_tensor.encoding<{}>>", "f4E2M1FN", tiled] {
            assert_eq!(parse(text), Type::Unsupported(text.into()));
        }
    }
}
