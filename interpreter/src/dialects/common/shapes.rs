//! Asking for the shape of a tensor or a memref, and changing it.

use crate::code::{Meaning, step};
use crate::decode::{Mixed, Op};
use crate::halt::{Needed, Result, require, undefined};
use crate::machine::Machine;
use crate::{Scalar, Type, Value, attributes, shape};

/// Checks that `sizes` are those that `ty` knows.
pub fn check_sizes(sizes: &[usize], ty: &Type) -> Result {
    let Ok(known) = ty.sizes() else { return Ok(()) };
    let agrees = known.len() == sizes.len()
        && known.iter().zip(sizes).all(|(known, size)| known.is_none_or(|known| known == *size));
    if agrees { Ok(()) } else { Err(undefined(format!("the sizes {sizes:?} are not those of {ty}"))) }
}

/// The sizes of a tensor or a memref that is not poison as a whole.
fn sizes_of(value: &Value) -> Result<&[usize]> {
    require(!matches!(value, Value::Scalar(_)), "a use of poison").map(|()| value.shape())
}

pub fn dim(op: &Op) -> Result<Meaning> {
    let ([source, dimension], result) = (op.exactly()?, op.result()?);
    step(move |m| {
        let dimension = m.index(dimension)?;
        let size = sizes_of(m.get(source))?.get(dimension as usize).copied();
        m.give(
            result,
            Scalar::index(size.ok_or_else(|| undefined("a dimension that it does not have"))? as i64),
        )
    })
}

pub fn rank(op: &Op) -> Result<Meaning> {
    let ([source], result) = (op.exactly()?, op.result()?);
    step(move |m| m.give(result, Scalar::index(sizes_of(m.get(source))?.len() as i64)))
}

/// The sizes that the elements of a shape operand give.
pub fn sizes_from(machine: &mut Machine, elements: &[Scalar], width: u32) -> Result<Vec<usize>> {
    let size = |size: &Scalar| {
        machine.steer(size.marks, "a size").and_then(|()| shape::size(size.signed(width) as i64))
    };
    elements.iter().map(size).collect()
}

/// For each dimension of the collapsed shape, the dimensions of the expanded one.
pub struct Groups(pub Vec<Vec<usize>>);

impl Groups {
    pub fn of(op: &Op) -> Result<Self> {
        let group = |text| {
            Some(
                attributes::integers(text, &op.context().aliases)?
                    .into_iter()
                    .map(|at| at as usize)
                    .collect(),
            )
        };
        op.list("reassociation")?.into_iter().map(group).collect::<Option<_>>().map(Self).needed()
    }

    pub fn collapse(&self, sizes: &[usize]) -> Result<Vec<usize>> {
        self.0.iter().map(|group| Ok(shape::count(&shape::permuted(sizes, group)?))).collect()
    }
}

/// How an `expand_shape` finds its sizes.
pub struct Expansion {
    pub groups: Groups,
    /// Before version 19 there are none, and a group has one dynamic size at most.
    given: Option<Mixed>,
    ty: Type,
}

impl Expansion {
    pub fn of(op: &Op) -> Result<Self> {
        let (_, operands) = op.leading::<1>()?;
        let given =
            op.attribute("static_output_shape").map(|_| op.mixed("static_output_shape", &mut &operands[..]));
        Ok(Self { groups: Groups::of(op)?, given: given.transpose()?, ty: op.result_type()?.clone() })
    }

    pub fn sizes(&self, machine: &mut Machine, collapsed: &[usize]) -> Result<Vec<usize>> {
        let sizes =
            self.given.as_ref().map_or_else(|| self.inferred(collapsed), |given| given.sizes(machine))?;
        require(
            self.groups.collapse(&sizes)? == collapsed,
            "sizes that do not multiply to those of the source",
        )?;
        check_sizes(&sizes, &self.ty).map(|()| sizes)
    }

    fn inferred(&self, collapsed: &[usize]) -> Result<Vec<usize>> {
        let known = self.ty.sizes()?;
        let mut sizes: Vec<_> = known.iter().map(|size| size.unwrap_or(1)).collect();
        for ((group, rest), whole) in self.groups.0.iter().zip(self.groups.collapse(&sizes)?).zip(collapsed) {
            group.iter().filter(|&&at| known[at].is_none()).for_each(|&at| sizes[at] = whole / rest.max(1));
        }
        Ok(sizes)
    }
}
