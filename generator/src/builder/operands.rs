//! Finding an operand: a value in scope, a new parameter or a new constant.

use super::{Affine, Builder, Purpose, Value};
use crate::types::{Class, Container, I1, Scalar, Type, list};

impl Builder<'_, '_> {
    /// A value in scope that `fits`. Recent and unused ones are favoured, which makes long chains
    /// and leaves little dead code.
    fn peek(&mut self, fits: impl Fn(&Value) -> bool) -> Option<Value> {
        let fitting: Vec<_> = self.frame.visible().filter(|value| fits(value)).collect();
        let weight = |(at, value): (usize, &&Value)| {
            (if self.used[value.id] { 1 } else { 4 }) * (if at + 2 >= fitting.len() { 3 } else { 1 })
        };
        let weights: Vec<_> = fitting.iter().enumerate().map(weight).collect();
        self.dice.weighted(&weights).map(|at| fitting[at].clone())
    }

    /// Takes a value in scope that `fits`.
    pub fn find(&mut self, fits: impl Fn(&Value) -> bool) -> Option<Value> {
        self.peek(fits).inspect(|value| self.used[value.id] = true)
    }

    /// Whether a value of `ty` is in scope.
    pub fn has(&self, ty: &Type) -> bool {
        self.frame.visible().any(|value| value.ty == *ty)
    }

    /// The values of the innermost region that nothing uses yet.
    pub fn unused(&self) -> Vec<Value> {
        let locals = &self.frame.scope[self.place.first_local..];
        locals.iter().filter(|value| !self.used[value.id]).cloned().collect()
    }

    /// A parameter, which passes cannot see through, or a constant, which they can.
    pub fn fresh(&mut self, ty: &Type) -> Value {
        let value = if self.frame.has_room() && self.dice.chance(55) {
            let parameter = self.name(ty.clone());
            self.declare(parameter)
        } else {
            let literal = self.literal(ty);
            self.offer(literal)
        };
        self.used[value.id] = true;
        value
    }

    /// A value of exactly this type.
    pub fn value(&mut self, ty: &Type) -> Value {
        let is_new = self.dice.chance(15);
        self.find(|value| !is_new && value.ty == *ty).unwrap_or_else(|| self.fresh(ty))
    }

    pub fn values(&mut self, types: &[Type]) -> Vec<Value> {
        types.iter().map(|ty| self.value(ty)).collect()
    }

    pub fn scalar(&mut self, element: Scalar) -> Value {
        self.value(&element.into())
    }

    /// An ordinary type, most often that of a value in scope.
    pub fn likely_type(&mut self, container: Container, class: Class) -> Type {
        let is_new = self.dice.chance(12);
        let known = self.peek(|Value { ty, .. }| {
            !is_new && ty.container == container && class.holds(ty.element) && ty.is_ordinary()
        });
        known.map_or_else(|| self.ordinary_type(container, class), |value| value.ty)
    }

    /// A value of some ordinary type.
    pub fn operand(&mut self, container: Container, class: Class) -> Value {
        let ty = self.likely_type(container, class);
        self.find(|value| value.ty == ty).unwrap_or_else(|| self.fresh(&ty))
    }

    /// Like [`Builder::operand`], of at least this rank.
    pub fn ranked_operand(&mut self, container: Container, class: Class, rank: usize) -> Value {
        let found = self.find(|Value { ty, .. }| {
            ty.container == container && class.holds(ty.element) && ty.is_ordinary() && ty.rank() >= rank
        });
        found.unwrap_or_else(|| {
            let (element, rank) = (self.element(class), self.dice.count(rank, rank.max(2)));
            let ty = self.shaped(container, rank, element);
            self.fresh(&ty)
        })
    }

    /// An operand for elementwise arithmetic.
    pub fn arithmetic_operand(&mut self, class: Class) -> Value {
        let container = self.arithmetic_container();
        if self.dares(10) {
            let ty = self.any_type(container, class);
            return self.value(&ty);
        }
        let ty = self.likely_type(container, class);
        // Folders turn `x == x` on a dynamic shape into a constant that cannot be bufferized.
        let ty = if self.purpose == Purpose::Execute { ty.with_sizes(&ty.sizes()) } else { ty };
        self.find(|value| value.ty == ty).unwrap_or_else(|| self.fresh(&ty))
    }

    /// An integer that is `number` at run time, though passes may not know it.
    pub fn exactly(&mut self, element: Scalar, number: i64) -> Value {
        if self.dice.chance(30) { self.invariant(element, number) } else { self.constant(element, number) }
    }

    /// Like [`Builder::exactly`], but defined outside every loop if the function has room for it.
    pub fn invariant(&mut self, element: Scalar, number: i64) -> Value {
        if !self.frame.has_room() {
            return self.constant(element, number);
        }
        let parameter = self.name(element).within(number, number);
        self.used[parameter.id] = true;
        self.declare(if element == Scalar::Index { parameter.acting_as(Affine::Symbol) } else { parameter })
    }

    /// An index from 0 to `limit - 1`.
    pub fn index_below(&mut self, limit: i64) -> Value {
        let is_index = |value: &Value| value.ty == Scalar::Index.into();
        let is_inside = |value: &Value| value.range.is_some_and(|(low, high)| low >= 0 && high < limit);
        if !self.dice.chance(25) {
            if let Some(index) = self.find(|value| is_index(value) && is_inside(value)) {
                return index;
            }
            if let Some(index) = self.find(is_index) {
                let modulus = self.index(limit);
                let wrapped = self.helper(Scalar::Index, format!("arith.remui {index}, {modulus} : index"));
                return wrapped.within(0, limit - 1);
            }
        }
        let number = self.dice.between(0, limit - 1);
        self.exactly(Scalar::Index, number)
    }

    /// The indices of some element of `ty`.
    pub fn subscripts(&mut self, ty: &Type) -> String {
        list(ty.dims.iter().map(|dim| self.index_below(dim.size)))
    }

    /// The operands that give the dynamic sizes of `ty`.
    pub fn dynamic_sizes(&mut self, ty: &Type) -> String {
        list(ty.dims.iter().filter(|dim| dim.is_dynamic).map(|dim| self.exactly(Scalar::Index, dim.size)))
    }

    /// An `i1`, most often a new comparison.
    pub fn condition(&mut self) -> Value {
        if self.dice.chance(35) {
            return self.scalar(I1);
        }
        let left = self.operand(Container::Scalar, Class::Any);
        crate::recipes::compare(self, &left)
    }

    /// A value of `ty` for a region to yield, into which its unused scalars flow.
    pub fn outcome(&mut self, ty: &Type) -> Value {
        let latest = self.unused().into_iter().rfind(|value| value.ty == *ty);
        let mut outcome = latest.unwrap_or_else(|| self.value(ty));
        self.used[outcome.id] = true;
        if ty.container != Container::Scalar || self.dice.chance(15) {
            return outcome;
        }
        let unused = self.unused().into_iter().rev().filter(|value| value.ty.container == Container::Scalar);
        for value in unused.take(2) {
            self.used[value.id] = true;
            let term = crate::recipes::convert(self, &value, ty.element);
            let add = if ty.element.is_float() { "addf" } else { self.dice.pick(&["addi", "xori", "subi"]) };
            outcome = self.helper(ty.clone(), format!("arith.{add} {outcome}, {term} : {ty}"));
        }
        outcome
    }

    /// Ends a region with `terminator` and outcomes of these types.
    pub fn end_with(&mut self, terminator: &str, types: &[Type]) {
        let outcomes: Vec<_> = types.iter().map(|ty| self.outcome(ty)).collect();
        self.statement(format!("{terminator} {}", super::typed_list(&outcomes)));
    }
}
