//! Numbers, and dense, sparse and resource elements.

use ir::syntax::group_end;
use num_bigint::BigInt;

use super::{Aliases, items, list};
use crate::halt::{Needed, Result, expect, unsupported};
use crate::{Scalar, Type, shape};

/// The largest constant that is written out from its sparse form.
const MAX_SPARSE: usize = 1 << 22;

/// A constant as it is written, so that a splat takes no room until it is used.
#[derive(Clone, Debug)]
pub struct Constant {
    pub element: Type,
    /// A scalar has none.
    pub shape: Vec<usize>,
    /// All elements, or one for a splat.
    pub written: Vec<Scalar>,
}

impl Constant {
    pub fn parse(text: &str, aliases: &Aliases) -> Result<Self> {
        let unknown = || unsupported(format!("the constant `{}`", text.chars().take(40).collect::<String>()));
        let (literal, ty) = match text.find('<').filter(|&open| !text[..open].contains(' ')) {
            Some(open) => text.split_at(group_end(text, open).needed()?),
            None if text.starts_with('[') => return Self::pair(text, aliases),
            None if matches!(text, "true" | "false") => (text, "i1"),
            None => text.split_once(':').unwrap_or((text, if text.contains('.') { "f64" } else { "i64" })),
        };
        let ty = Type::parse(ty.trim_start_matches([' ', ':']), aliases);
        let (element, shape) = (ty.element().clone(), ty.shape()?);
        let count = shape::count(&shape);
        let written = match literal.strip_suffix('>').and_then(|literal| literal.split_once('<')) {
            None => numbers(literal, &element),
            Some(("dense", body)) if body.starts_with('"') => raw(&bytes(body)?, &element, count),
            Some(("dense", body)) => numbers(body, &element),
            Some(("dense_resource", name)) => {
                let blob = aliases.resources.get(name).ok_or_else(|| unsupported("an elided constant"))?;
                // A blob starts with its alignment.
                raw(bytes(blob)?.get(4..).needed()?, &element, count)
            }
            Some(("sparse", body)) if count <= MAX_SPARSE => sparse(body, &element, &shape),
            Some(_) => None,
        };
        let written =
            written.filter(|written| written.len() == count || written.len() == 1).ok_or_else(unknown)?;
        Ok(Self { element, shape, written })
    }

    /// `[1.0 : f32, 2.0 : f32]`, a complex number.
    fn pair(text: &str, aliases: &Aliases) -> Result<Self> {
        let [re, im] = list(text)[..] else { return Err(unsupported("a list as a constant")) };
        expect(!re.starts_with('[') && !im.starts_with('['))?;
        let (re, im) = (Self::parse(re, aliases)?, Self::parse(im, aliases)?);
        let format = re.element.lane_format()?;
        expect(format.width() <= 64)?;
        let number =
            Scalar::complex(format, re.written.first().needed()?.bits(), im.written.first().needed()?.bits());
        Ok(Self { element: Type::Complex(format), shape: Vec::new(), written: vec![number] })
    }

    pub fn elements(&self) -> impl Iterator<Item = &Scalar> {
        self.written.iter().cycle().take(shape::count(&self.shape))
    }
}

fn bytes(quoted: &str) -> Result<Vec<u8>> {
    hex::decode(quoted.trim_matches('"').trim_start_matches("0x")).ok().needed()
}

/// All numbers in nested lists, in order.
fn numbers(text: &str, ty: &Type) -> Option<Vec<Scalar>> {
    let literals = text.split(['[', ']', '(', ')', ',', ' ', '\n']).filter(|literal| !literal.is_empty());
    match ty {
        Type::Float(format) => literals.map(|literal| format.parse(literal).map(Scalar::new)).collect(),
        Type::Complex(format) => {
            let parts: Vec<_> = literals.map(|literal| format.parse(literal)).collect::<Option<_>>()?;
            Some(parts.chunks_exact(2).map(|parts| Scalar::complex(*format, parts[0], parts[1])).collect())
        }
        Type::Integer(..) | Type::Index => literals.map(|literal| integer(literal, ty.width()?)).collect(),
        _ => None,
    }
}

fn integer(literal: &str, width: u32) -> Option<Scalar> {
    match (literal, literal.parse()) {
        (_, Ok(value)) => Some(Scalar::int(value, width)),
        ("true" | "false", _) => Some(Scalar::boolean(literal == "true")),
        _ => {
            let (digits, radix) = literal.strip_prefix("0x").map_or((literal, 10), |digits| (digits, 16));
            Some(Scalar::from_big(&BigInt::parse_bytes(digits.as_bytes(), radix)?, width))
        }
    }
}

/// Elements in little-endian bytes. Booleans may be packed.
fn raw(bytes: &[u8], ty: &Type, count: usize) -> Option<Vec<Scalar>> {
    let width = ty.width()?;
    if width == 1 && bytes.len() == count.div_ceil(8) {
        return Some((0..count).map(|at| Scalar::boolean(bytes[at / 8] >> (at % 8) & 1 == 1)).collect());
    }
    Some(bytes.chunks_exact(ty.stored_size()).map(|bytes| crate::memory::from_bytes(bytes, width)).collect())
}

/// `indices, values`
fn sparse(body: &str, ty: &Type, sizes: &[usize]) -> Option<Vec<Scalar>> {
    let mut elements = vec![Scalar::new(0); shape::count(sizes)];
    if let [indices, values] = items(body)[..] {
        let mut indices: Vec<_> = numbers(indices, &Type::Index)?.iter().map(|at| at.bits() as i64).collect();
        if let [splat] = indices[..] {
            indices = vec![splat; sizes.len()];
        }
        for (indices, value) in indices.chunks(sizes.len().max(1)).zip(numbers(values, ty)?.iter().cycle()) {
            elements[shape::linear(indices, sizes).ok()?] = value.clone();
        }
    }
    Some(elements)
}
