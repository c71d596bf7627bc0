//! Slices and regroupings of a shape, which tensors and memrefs spell alike.

use std::fmt::{self, Display};

use crate::builder::Builder;
use crate::types::{Dim, Layout, Scalar, Type, list};

/// One number of a slice: a literal, or an operand.
struct Part {
    text: String,
    known: Option<i64>,
}

impl Part {
    fn new(b: &mut Builder, dim: Dim) -> Self {
        let text = if dim.is_dynamic {
            b.exactly(Scalar::Index, dim.size).to_string()
        } else {
            dim.size.to_string()
        };
        Self { text, known: dim.known() }
    }
}

/// `[offsets] [sizes] [strides]`, within bounds.
pub struct Slice {
    offsets: Vec<Part>,
    sizes: Vec<Part>,
    strides: Vec<Part>,
    pub dims: Vec<Dim>,
}

impl Slice {
    pub fn of(b: &mut Builder, ty: &Type) -> Self {
        let mut slice =
            Self { offsets: Vec::new(), sizes: Vec::new(), strides: Vec::new(), dims: Vec::new() };
        for whole in &ty.dims {
            let size = if b.dice.chance(35) { whole.size } else { b.dice.between(1, whole.size) };
            let stride = if b.dice.chance(35) {
                b.dice.between(1, ((whole.size - 1) / (size - 1).max(1)).min(3))
            } else {
                1
            };
            let room = whole.size - (size - 1) * stride;
            slice.offsets.push(if b.dice.chance(30) {
                Part { text: b.index_below(room).to_string(), known: None }
            } else {
                let offset = Dim::fixed(b.dice.between(0, room - 1));
                Part::new(b, offset)
            });
            let size = Dim { size, is_dynamic: b.dice.chance(15) };
            let stride = Dim { size: stride, is_dynamic: b.dice.chance(8) };
            slice.sizes.push(Part::new(b, size));
            slice.strides.push(Part::new(b, stride));
            slice.dims.push(size);
        }
        slice
    }

    /// The layout of this slice of a memref.
    pub fn layout(&self, source: &Type) -> Layout {
        let Layout { strides, offset } = source.strided();
        // MLIR knows that zero times anything is zero.
        let times = |(part, stride): (&Part, &Option<i64>)| match part.known {
            Some(0) => Some(0),
            known => Some(known? * (*stride)?),
        };
        Layout {
            offset: self.offsets.iter().zip(&strides).map(times).chain([offset]).sum(),
            strides: self.strides.iter().zip(&strides).map(times).collect(),
        }
    }

    /// A dimension of size 1 that the result may leave out.
    pub fn droppable(&self, b: &mut Builder) -> Option<usize> {
        self.dims.iter().position(|&dim| dim == Dim::fixed(1)).filter(|_| b.dice.chance(40))
    }
}

impl Display for Slice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let spell = |parts: &[Part]| list(parts.iter().map(|part| &part.text));
        write!(f, "[{}] [{}] [{}]", spell(&self.offsets), spell(&self.sizes), spell(&self.strides))
    }
}

/// The reassociation that joins `axis` and the next of `rank` dimensions.
fn groups(rank: usize, axis: usize) -> String {
    let group = |at: usize| if at == axis { format!("[{at}, {}]", at + 1) } else { format!("[{at}]") };
    format!("[{}]", list((0..rank).filter(|&at| at != axis + 1).map(group)))
}

/// The reassociation and the result of a `collapse_shape` of `ty`, which has two dimensions or more.
pub fn collapse(b: &mut Builder, ty: &Type) -> (String, Type) {
    let (axis, mut dims) = (b.dice.below(ty.rank() - 1), ty.dims.clone());
    let inner = dims.remove(axis + 1);
    dims[axis] =
        Dim { size: dims[axis].size * inner.size, is_dynamic: dims[axis].is_dynamic || inner.is_dynamic };
    (groups(ty.rank(), axis), ty.with_dims(dims))
}

/// The same for an `expand_shape` of `ty`, which has a dimension.
pub fn expand(b: &mut Builder, ty: &Type) -> (String, Type) {
    let (axis, mut dims) = (b.dice.below(ty.rank()), ty.dims.clone());
    let factors: Vec<_> = (1..=dims[axis].size).filter(|factor| dims[axis].size % factor == 0).collect();
    let factor = b.dice.pick(&factors);
    dims[axis].size /= factor;
    dims.insert(axis + b.dice.below(2), Dim::fixed(factor));
    let mut text = groups(dims.len(), axis);
    if b.version >= 19 {
        text += &format!(" output_shape [{}]", list(dims.iter().map(|&dim| Part::new(b, dim).text)));
    }
    (text, ty.with_dims(dims))
}

/// `ty` with other dimensions known, as a `cast` may give.
pub fn recast(b: &mut Builder, ty: &Type) -> Type {
    let dims = ty.dims.iter().map(|dim| Dim { size: dim.size, is_dynamic: b.dice.chance(50) }).collect();
    Type { dims, ..ty.clone() }
}
