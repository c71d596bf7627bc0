//! Affine expressions that know their range, so that subscripts stay in bounds.

use ir::syntax::{Kind, tokens};

use crate::builder::{Affine, Builder, Value};
use crate::types::{Scalar, Type, list};

/// Written as in a subscript: `%i * 2 + symbol(%n)`.
#[derive(Clone)]
pub struct Expr {
    pub text: String,
    pub low: i64,
    pub high: i64,
}

impl Expr {
    pub fn number(number: i64) -> Self {
        Self { text: number.to_string(), low: number, high: number }
    }

    pub fn of(value: &Value) -> Self {
        let (low, high) = value.range.unwrap_or_default();
        let text =
            if value.affine == Some(Affine::Symbol) { format!("symbol({value})") } else { value.to_string() };
        Self { text, low, high }
    }

    pub fn symbol(b: &mut Builder, number: i64) -> Self {
        Self::of(&b.invariant(Scalar::Index, number))
    }

    /// A dimension in scope, or else a symbol. Overflow is undefined, so only small ones.
    pub fn leaf(b: &mut Builder) -> Self {
        let is_small = |value: &Value| value.range.is_some_and(|(low, high)| low > -4096 && high < 4096);
        let wants_symbol = b.dice.chance(15);
        let found =
            b.find(|value| !wants_symbol && value.affine == Some(Affine::Dimension) && is_small(value));
        found.as_ref().map(Self::of).unwrap_or_else(|| {
            let number = b.dice.between(-7, 12);
            Self::symbol(b, number)
        })
    }

    pub fn any(b: &mut Builder, depth: usize) -> Self {
        if depth == 0 {
            return Self::leaf(b);
        }
        let (left, divisor) = (Self::any(b, depth - 1), b.dice.pick(&[2, 3, 4, 1, 6, 8]));
        let Self { text, low, high } = &left;
        let is_symbolic = b.dice.chance(12);
        let spelled =
            |b: &mut Builder| if is_symbolic { Self::symbol(b, divisor).text } else { divisor.to_string() };
        match b.dice.below(8) {
            0 => left.plus(&Self::number(b.dice.between(-5, 8))),
            1 | 2 => left.times(b.dice.pick(&[2, 3, 4, -1, -2, 6])),
            3 | 4 => left.plus(&Self::any(b, depth - 1).times(b.dice.pick(&[1, 1, -1, 4]))),
            5 => {
                let [low, high] = [low, high].map(|end| end.div_euclid(divisor));
                Self { text: format!("({text}) floordiv {}", spelled(b)), low, high }
            }
            6 => {
                let [low, high] = [low, high].map(|end| -(-end).div_euclid(divisor));
                Self { text: format!("({text}) ceildiv {}", spelled(b)), low, high }
            }
            _ => Self { text: format!("({text}) mod {}", spelled(b)), low: 0, high: divisor - 1 },
        }
    }

    pub fn plus(&self, other: &Self) -> Self {
        let text =
            if other.text == "0" { self.text.clone() } else { format!("{} + {}", self.text, other.text) };
        Self { text, low: self.low + other.low, high: self.high + other.high }
    }

    pub fn times(&self, factor: i64) -> Self {
        let (one, other) = (self.low * factor, self.high * factor);
        let text = if factor == 1 { self.text.clone() } else { format!("({}) * {factor}", self.text) };
        Self { text, low: one.min(other), high: one.max(other) }
    }

    /// Shifted, or failing that wrapped, into `0..size`.
    pub fn fitted(&self, b: &mut Builder, size: i64) -> Self {
        let room = size - 1 - (self.high - self.low);
        if room < 0 {
            return Self { text: format!("({}) mod {size}", self.text), low: 0, high: size - 1 };
        }
        let is_inside = self.low >= 0 && self.high < size;
        let shift = if is_inside && !b.dice.chance(40) { 0 } else { b.dice.between(0, room) - self.low };
        self.plus(&Self::number(shift))
    }
}

/// Affine subscripts of some element of `ty`.
pub fn subscripts(b: &mut Builder, ty: &Type) -> String {
    let subscript = |b: &mut Builder, size: i64| match b.dice.below(8) {
        0..=4 => Expr::leaf(b).fitted(b, size).text,
        5 => b.dice.between(0, size - 1).to_string(),
        _ => Expr::any(b, 1).fitted(b, size).text,
    };
    list(ty.sizes().into_iter().map(|size| subscript(b, size)))
}

/// `affine_map<(d0)[s0] -> (…)>(%i)[%n]` for these expressions.
pub fn map<'e>(exprs: impl IntoIterator<Item = &'e Expr>) -> String {
    applied("affine_map", "->", &list(exprs.into_iter().map(|expr| &expr.text)))
}

/// `affine_set<(d0)[s0] : (…)>(%i)[%n]` for these constraints.
pub fn set(constraints: &[String]) -> String {
    applied("affine_set", ":", &list(constraints))
}

fn applied(keyword: &str, separator: &str, inline: &str) -> String {
    let (mut dimensions, mut symbols, mut body, mut copied) = (Vec::new(), Vec::new(), String::new(), 0);
    for token in tokens(inline).filter(|token| token.kind == Kind::Value) {
        let before = &inline[copied..token.start];
        let (before, letter, operands) = match before.strip_suffix("symbol(") {
            Some(before) => (before, 's', &mut symbols),
            None => (before, 'd', &mut dimensions),
        };
        let position = operands.iter().position(|&known| known == token.text).unwrap_or_else(|| {
            operands.push(token.text);
            operands.len() - 1
        });
        body += &format!("{before}{letter}{position}");
        copied = token.end() + usize::from(letter == 's');
    }
    let names = |letter: char, count: usize| list((0..count).map(|at| format!("{letter}{at}")));
    let head = format!("({})[{}]", names('d', dimensions.len()), names('s', symbols.len()));
    format!(
        "{keyword}<{head} {separator} ({body}{})>({})[{}]",
        &inline[copied..],
        list(dimensions),
        list(symbols)
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_set_names_each_operand_once() {
        assert_eq!(
            super::set(&["(%v1) * 2 + symbol(%v12) >= 0".into(), "%v1 + %v3 == 0".into()]),
            "affine_set<(d0, d1)[s0] : ((d0) * 2 + s0 >= 0, d0 + d1 == 0)>(%v1, %v3)[%v12]"
        );
    }
}
