//! Puts computations and assertions in front of an operation.

use ir::syntax::{Shaped, is_integer};
use ir::{Attribute, Module, OpId, Operation, ValueId};

/// `arith.cmpi`'s predicates, by the numbers that the generic form has for them.
#[derive(Clone, Copy)]
pub enum Predicate {
    NotEqual = 1,
    Greater = 4,
    GreaterOrEqual = 5,
    UnsignedLess = 6,
}

pub struct Builder<'a> {
    pub module: &'a mut Module,
    pub before: OpId,
}

impl Builder<'_> {
    pub fn value(
        &mut self,
        name: &str,
        operands: &[ValueId],
        attribute: Option<Attribute>,
        ty: &str,
    ) -> ValueId {
        let op = self.insert(name, operands, attribute, Some(ty));
        self.module[op].results[0]
    }

    fn insert(
        &mut self,
        name: &str,
        operands: &[ValueId],
        attribute: Option<Attribute>,
        ty: Option<&str>,
    ) -> OpId {
        let op = Operation {
            operands: operands.to_vec(),
            attributes: attribute.into_iter().collect(),
            ..Operation::named(name)
        };
        let op = self.module.create(op, ty.map(Into::into));
        self.module.move_before(&[op], self.before);
        op
    }

    /// A number of type `ty`, or for a vector a splat or a list.
    pub fn constant(&mut self, literal: impl std::fmt::Display, ty: &str) -> ValueId {
        let literal = match Shaped::parse(ty) {
            Some(_) => format!("dense<{literal}> : {ty}"),
            None => format!("{literal} : {ty}"),
        };
        self.value("arith.constant", &[], Some(Attribute::new("value", literal)), ty)
    }

    /// For an integer or a vector of them with one dimension; otherwise `None`.
    pub fn compare(&mut self, value: ValueId, predicate: Predicate, bound: ValueId) -> Option<ValueId> {
        let truth = truth_type(&self.module[value].ty)?;
        let predicate = Attribute::new("predicate", format!("{} : i64", predicate as u8));
        Some(self.value("arith.cmpi", &[value, bound], Some(predicate), &truth))
    }

    pub fn assert_against(&mut self, value: ValueId, predicate: Predicate, bound: u32) -> Option<()> {
        let ty = self.module[value].ty.clone();
        truth_type(&ty)?;
        let bound = self.constant(bound, &ty);
        let holds = self.compare(value, predicate, bound)?;
        self.assert(holds);
        Some(())
    }

    /// Asserts an `i1`, or each lane of a vector of them.
    pub fn assert(&mut self, mut holds: ValueId) {
        if self.module[holds].ty != "i1" {
            holds = self.value(
                "vector.reduction",
                &[holds],
                Some(Attribute::new("kind", "#vector.kind<and>")),
                "i1",
            );
        }
        self.insert("cf.assert", &[holds], Some(Attribute::new("msg", "\"undefined behaviour\"")), None);
    }
}

fn truth_type(ty: &str) -> Option<String> {
    match Shaped::parse(ty) {
        None => is_integer(ty).then(|| "i1".into()),
        Some(lanes) => {
            (lanes.container == "vector" && lanes.dimensions.len() == 1 && is_integer(&lanes.element))
                .then(|| Shaped { element: "i1".into(), ..lanes }.to_string())
        }
    }
}
