//! Affine maps and integer sets.

use super::{inside, items};
use crate::Layout;
use crate::halt::{Needed, Result, undefined};
use crate::shape::Indices;

/// How many operators and brackets an expression may have, which bounds the recursion on it.
const MAX_OPERATORS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Multiply,
    FloorDivide,
    CeilingDivide,
    Modulo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Constant(i64),
    /// A dimension or, after them, a symbol.
    Input(usize),
    Binary(Operator, Box<[Expression; 2]>),
}

impl Expression {
    fn binary(operator: Operator, a: Self, b: Self) -> Self {
        Self::Binary(operator, Box::new([a, b]))
    }

    fn negated(self) -> Self {
        match self {
            Self::Constant(value) => Self::Constant(value.wrapping_neg()),
            _ => Self::binary(Operator::Multiply, self, Self::Constant(-1)),
        }
    }

    pub fn as_input(&self) -> Option<usize> {
        if let Self::Input(input) = self { Some(*input) } else { None }
    }

    pub fn uses(&self, input: usize) -> bool {
        match self {
            Self::Binary(_, operands) => operands.iter().any(|operand| operand.uses(input)),
            _ => self.as_input() == Some(input),
        }
    }

    /// It wraps on overflow, and then sets `wrapped`.
    #[inline]
    pub fn evaluate(&self, inputs: &[i64], wrapped: &mut bool) -> Result<i64> {
        match self {
            Self::Constant(value) => Ok(*value),
            Self::Input(input) => inputs.get(*input).copied().needed(),
            Self::Binary(operator, operands) => Self::evaluate_binary(*operator, operands, inputs, wrapped),
        }
    }

    fn evaluate_binary(
        operator: Operator,
        [a, b]: &[Self; 2],
        inputs: &[i64],
        wrapped: &mut bool,
    ) -> Result<i64> {
        let (a, b) = (a.evaluate(inputs, wrapped)?, b.evaluate(inputs, wrapped)?);
        let (value, overflows) = match operator {
            Operator::Add => a.overflowing_add(b),
            Operator::Multiply => a.overflowing_mul(b),
            _ if b <= 0 => return Err(undefined(format!("affine division by {b}, which is not positive"))),
            Operator::FloorDivide => (a.div_euclid(b), false),
            // The lowering negates the dividend.
            Operator::CeilingDivide => (num_integer::div_ceil(a, b), a == i64::MIN),
            Operator::Modulo => (a.rem_euclid(b), false),
        };
        *wrapped |= overflows;
        Ok(value)
    }
}

/// `affine_map<(d0)[s0] -> (d0 + s0)>`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub dimensions: usize,
    pub symbols: usize,
    pub results: Vec<Expression>,
}

impl Map {
    pub fn parse(text: &str) -> Option<Self> {
        let (head, results) = inside(text)?.split_once("->")?;
        let (names, dimensions) = names(head)?;
        let results = bracketed(results)?.into_iter().map(|result| expression(result, &names));
        Some(Self { dimensions, symbols: names.len() - dimensions, results: results.collect::<Option<_>>()? })
    }

    /// The map whose results are these of its dimensions.
    pub fn selecting(dimensions: usize, results: impl IntoIterator<Item = usize>) -> Self {
        Self { dimensions, symbols: 0, results: results.into_iter().map(Expression::Input).collect() }
    }

    pub fn inputs(&self) -> usize {
        self.dimensions + self.symbols
    }

    pub fn is_identity(&self) -> bool {
        self.results.iter().map(Expression::as_input).eq((0..self.dimensions).map(Some))
    }

    /// The dimension that each result is, if all are dimensions.
    pub fn selection(&self) -> Option<Vec<usize>> {
        self.results.iter().map(Expression::as_input).collect()
    }

    pub fn uses(&self, input: usize) -> bool {
        self.results.iter().any(|result| result.uses(input))
    }

    #[inline]
    pub fn evaluate(&self, inputs: &[i64], wrapped: &mut bool) -> Result<Indices> {
        let mut results = Indices::new();
        for result in &self.results {
            results.push(result.evaluate(inputs, wrapped)?);
        }
        Ok(results)
    }

    /// The strides of a map with one result that is a sum of scaled dimensions.
    pub fn as_layout(&self) -> Option<Layout> {
        let [result] = &self.results[..] else { return None };
        let mut layout = Layout { offset: Some(0), strides: vec![Some(0); self.dimensions] };
        self.add_terms(result, Some(1), &mut layout).map(|()| layout)
    }

    fn add_terms(&self, term: &Expression, scale: Option<i64>, layout: &mut Layout) -> Option<()> {
        let constant = |term: &Expression| term.evaluate(&[], &mut false).ok();
        let scaled = |term: &Expression| scale?.checked_mul(constant(term)?);
        let add = |sum: &mut Option<i64>, more: Option<i64>| {
            *sum = sum.zip(more).and_then(|(a, b)| a.checked_add(b))
        };
        let has_dimension = |term: &Expression| (0..self.dimensions).any(|dimension| term.uses(dimension));
        match term {
            _ if !has_dimension(term) => add(&mut layout.offset, scaled(term)),
            Expression::Input(dimension) => add(&mut layout.strides[*dimension], scale),
            Expression::Binary(Operator::Add, terms) => {
                terms.iter().try_for_each(|term| self.add_terms(term, scale, layout))?;
            }
            Expression::Binary(Operator::Multiply, factors) => {
                let at = usize::from(has_dimension(&factors[1]));
                self.add_terms(&factors[at], scaled(&factors[1 - at]), layout)?;
            }
            _ => return None,
        }
        Some(())
    }
}

/// `affine_set<(d0) : (d0 - 1 >= 0, d0 mod 2 == 0)>`
#[derive(Clone, Debug)]
pub struct Set {
    /// The left sides.
    pub map: Map,
    is_equality: Vec<bool>,
}

impl Set {
    pub fn parse(text: &str) -> Option<Self> {
        let (head, constraints) = inside(text)?.split_once(':')?;
        let (names, dimensions) = names(head)?;
        let constraints = bracketed(constraints)?;
        let left = |text: &&str| expression(text.strip_suffix(">= 0").or(text.strip_suffix("== 0"))?, &names);
        let results = constraints.iter().map(left).collect::<Option<_>>()?;
        Some(Self {
            map: Map { dimensions, symbols: names.len() - dimensions, results },
            is_equality: constraints.iter().map(|text| text.ends_with("== 0")).collect(),
        })
    }

    /// Whether the left sides, with these values, meet the constraints.
    pub fn admits(&self, values: &[i64]) -> bool {
        values
            .iter()
            .zip(&self.is_equality)
            .all(|(&value, &is_equality)| value == 0 || (value > 0 && !is_equality))
    }
}

fn bracketed(text: &str) -> Option<Vec<&str>> {
    Some(items(text.trim().strip_prefix('(')?.strip_suffix(')')?))
}

/// The names in `(d0, d1)[s0]`, and how many of them are dimensions.
fn names(head: &str) -> Option<(Vec<&str>, usize)> {
    let (dimensions, symbols) = head.trim().strip_prefix('(')?.split_once(')')?;
    let mut names = items(dimensions);
    let dimensions = names.len();
    names.extend(super::list(symbols.trim()));
    Some((names, dimensions))
}

fn expression(text: &str, names: &[&str]) -> Option<Expression> {
    let tokens: Vec<_> = ir::syntax::tokens(text).map(|token| token.text).collect();
    let mut parser = Parser { rest: Some(&tokens[..]).filter(|all| all.len() <= MAX_OPERATORS)?, names };
    parser.sum().filter(|_| parser.rest.is_empty())
}

struct Parser<'a> {
    rest: &'a [&'a str],
    names: &'a [&'a str],
}

impl Parser<'_> {
    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest.first() == Some(&token);
        self.rest = &self.rest[usize::from(found)..];
        found
    }

    fn sum(&mut self) -> Option<Expression> {
        let mut sum = self.product()?;
        loop {
            let term = match () {
                _ if self.eat("+") => self.product()?,
                _ if self.eat("-") => self.product()?.negated(),
                _ => return Some(sum),
            };
            sum = Expression::binary(Operator::Add, sum, term);
        }
    }

    fn product(&mut self) -> Option<Expression> {
        use Operator::*;
        let operators =
            [("*", Multiply), ("floordiv", FloorDivide), ("ceildiv", CeilingDivide), ("mod", Modulo)];
        let mut product = self.factor()?;
        while let Some((_, operator)) = operators.into_iter().find(|(token, _)| self.eat(token)) {
            product = Expression::binary(operator, product, self.factor()?);
        }
        Some(product)
    }

    fn factor(&mut self) -> Option<Expression> {
        let (&token, rest) = self.rest.split_first()?;
        self.rest = rest;
        match token {
            "-" => Some(self.factor()?.negated()),
            "(" => self.sum().filter(|_| self.eat(")")),
            _ => match token.parse::<u64>() {
                Ok(value) => Some(Expression::Constant(value as i64)),
                Err(_) => self.names.iter().position(|&name| name == token).map(Expression::Input),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn divisions_round_as_their_names_say() {
        let map = "affine_map<(d0)[s0] -> (d0 floordiv s0, d0 ceildiv 2, -d0 * 2 - (d0 + 1) mod 4)>";
        let map = Map::parse(map).unwrap();
        assert_eq!(map.evaluate(&[-7, 2], &mut false).unwrap()[..], [-4, -3, 12]);
        assert!(map.evaluate(&[-7, -2], &mut false).is_err());
    }
}
