//! What a function takes, and what it may assume of that.

use std::sync::Arc;

use interpreter::{Array, Function, Scalar, Type, Value};
use ir::{Module, OpId};

use super::numbers::Numbers;
use super::{Arguments, Constants, Input};
use crate::{Obstacle, ObstacleKind};

/// How many numbers the arguments of one run may hold.
pub const MAX_NUMBERS: usize = 1 << 20;
/// A pointer leads to this many 32-bit integers.
const POINTEE_LENGTH: usize = 64;
/// MLIR's loop and shape transformations take it for granted that arithmetic on bounds does not overflow.
const BITS_OF_A_BOUND: u32 = 24;
const MAX_SHOWN: usize = 16;

/// The parameters of one function.
#[derive(Debug)]
pub struct Signature {
    pub parameters: Vec<Parameter>,
    /// Whether two of its buffers may be one.
    pub may_alias: bool,
    /// Sizes worth giving a dynamic dimension.
    pub sizes: Vec<usize>,
}

#[derive(Debug)]
pub struct Parameter {
    pub ty: Type,
    /// `None` where the rank is free, and within it where a size is.
    pub sizes: Option<Vec<Option<usize>>>,
    /// What each number of one element is drawn from.
    pub leaves: Vec<Arc<Numbers>>,
    /// A memref's memory space, as written.
    pub space: Option<String>,
}

impl Signature {
    /// `reached` is the function with its callees.
    pub fn of(
        function: &Function,
        module: &Module,
        reached: &[OpId],
        constants: &Constants,
    ) -> Result<Self, Obstacle> {
        let ops = module.ops_from(reached);
        let has_bounds = ops.iter().any(|&op| is_about_bounds(module, op));
        let casts_to_index = ops.iter().any(|&op| is_cast_of_i64_to_index(module, op));
        let is_bound =
            |ty: &Type| has_bounds && (*ty == Type::Index || (casts_to_index && *ty == Type::int(64)));
        let mut known: Vec<Arc<Numbers>> = Vec::new();
        let mut numbers = |ty: Type| {
            let bits = if is_bound(&ty) { BITS_OF_A_BOUND } else { u32::MAX };
            let at = known.iter().position(|numbers| numbers.ty == ty).unwrap_or_else(|| {
                known.push(Arc::new(Numbers::new(&ty, bits, constants)));
                known.len() - 1
            });
            known[at].clone()
        };
        let mut parameters = Vec::new();
        let written_types = module.function_type(function.op).map(|ty| ty.inputs).unwrap_or_default();
        for (ty, written) in function.inputs.iter().zip(&written_types) {
            let (sizes, element) = match ty {
                Type::Pointer => (Some(vec![Some(POINTEE_LENGTH)]), &Type::int(32)),
                _ => (ty.shaped().map_or(Some(Vec::new()), |shaped| shaped.sizes.clone()), ty.element()),
            };
            let leaves = leaves(element).filter(|leaves| !leaves.is_empty());
            let leaves = leaves.ok_or_else(|| {
                Obstacle::new(ObstacleKind::Limit, format!("no argument of type {ty} can be made"))
            })?;
            let is_space = |extra: &String| !extra.starts_with("strided") && !extra.starts_with("affine_map");
            let space = ir::syntax::Shaped::parse(written)
                .and_then(|mut shaped| shaped.extras.pop())
                .filter(is_space);
            parameters.push(Parameter {
                ty: ty.clone(),
                sizes,
                leaves: leaves.into_iter().map(&mut numbers).collect(),
                space,
            });
        }
        if parameters.iter().map(Parameter::least_count).fold(0, usize::saturating_add) > MAX_NUMBERS {
            return Err(Obstacle::new(
                ObstacleKind::Limit,
                format!("its arguments hold more than {MAX_NUMBERS} numbers"),
            ));
        }
        let written = constants.integers.iter().filter_map(|&integer| usize::try_from(integer).ok());
        let written = written.flat_map(|size| [size, size.saturating_add(1)]);
        let sizes = constants.sizes.iter().copied().chain(written).filter(|size| (2..=256).contains(size));
        let may_alias = !ops.iter().any(|&op| assumes_distinct_buffers(module, op));
        Ok(Self { parameters, may_alias, sizes: sizes.collect() })
    }

    /// Each argument as text.
    pub fn show(&self, arguments: &Arguments) -> Vec<String> {
        let shown =
            self.parameters.iter().zip(&arguments.inputs).map(|(parameter, input)| parameter.show(input));
        shown.enumerate().map(|(index, shown)| format!("%arg{index} = {shown}")).collect()
    }
}

fn is_about_bounds(module: &Module, op: OpId) -> bool {
    let counts =
        |block: ir::BlockId| module[block].arguments.iter().any(|&argument| module[argument].ty == "index");
    let is_loop = module.function_type(op).is_none()
        && module[op].regions.iter().filter_map(|region| region.blocks.first().copied()).any(counts);
    is_loop
        || ["affine", "tensor", "memref", "linalg"].contains(&module[op].dialect())
        || module[op].name.starts_with("vector.transfer_")
}

fn is_cast_of_i64_to_index(module: &Module, op: OpId) -> bool {
    matches!((&module[op].operands[..], &module[op].results[..]),
        (&[from], &[to]) if module[from].ty == "i64" && module[to].ty == "index")
}

/// Operations on whole buffers leave the order of their reads and writes open. Affine dependence analysis
/// takes two memrefs for two buffers.
fn assumes_distinct_buffers(module: &Module, op: OpId) -> bool {
    let op = &module[op];
    let buffers = op.operands.iter().filter(|&&operand| module[operand].ty.starts_with("memref<")).count();
    let is_on_whole_buffers = buffers > 1 && op.results.is_empty() && op.successors.is_empty();
    (is_on_whole_buffers && ["linalg", "memref"].contains(&op.dialect()))
        || (buffers > 0 && op.dialect() == "affine")
        || op.dialect() == "bufferization"
        || op.name == "memref.distinct_objects"
        || op.attribute("arg_attrs").is_some_and(|list| list.contains("noalias") || list.contains("restrict"))
}

/// The types of the numbers in one value of `ty`.
fn leaves(ty: &Type) -> Option<Vec<Type>> {
    let repeated = |element: &Type, count: usize| {
        let leaves = leaves(element)?;
        let total = leaves.len().checked_mul(count).filter(|&total| total <= MAX_NUMBERS)?;
        Some(leaves.into_iter().cycle().take(total).collect())
    };
    match ty {
        Type::Integer(..) | Type::Index | Type::Float(_) | Type::Opaque(_) => Some(vec![ty.clone()]),
        Type::Complex(float) => Some(vec![Type::Float(*float); 2]),
        Type::Vector(shaped) => repeated(&shaped.element, static_sizes(ty)?.iter().product()),
        Type::Array(count, element) => repeated(element, *count),
        Type::Struct { fields, .. } => Some(fields.iter().map(leaves).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

fn static_sizes(ty: &Type) -> Option<Vec<usize>> {
    ty.shaped()?.sizes.as_ref()?.iter().copied().collect()
}

/// The next value of `ty`, which has [`leaves`].
fn assemble(ty: &Type, numbers: &mut std::slice::Iter<Scalar>) -> Value {
    let aggregate = |values: Vec<Value>| Value::Aggregate(Arc::new(values));
    match ty {
        Type::Vector(shaped) => {
            let shape = static_sizes(ty).unwrap_or_default();
            let elements = (0..shape.iter().product()).map(|_| scalar(&shaped.element, numbers)).collect();
            Array { shape, elements }.into()
        }
        Type::Array(count, element) => aggregate((0..*count).map(|_| assemble(element, numbers)).collect()),
        Type::Struct { fields, .. } => {
            aggregate(fields.iter().map(|field| assemble(field, numbers)).collect())
        }
        _ => scalar(ty, numbers).into(),
    }
}

fn scalar(ty: &Type, numbers: &mut std::slice::Iter<Scalar>) -> Scalar {
    let mut next = || numbers.next().cloned().unwrap_or(Scalar::new(0));
    match *ty {
        Type::Complex(float) => Scalar::complex(float, next().bits(), next().bits()),
        _ => next(),
    }
}

impl Parameter {
    pub fn is_buffer(&self) -> bool {
        matches!(self.ty, Type::MemRef(_) | Type::Pointer)
    }

    pub fn is_static(&self) -> bool {
        self.sizes.as_ref().is_some_and(|sizes| sizes.iter().all(Option::is_some))
    }

    /// Whether its offset or a stride is dynamic.
    pub fn may_have_gaps(&self) -> bool {
        let layout = self.ty.shaped().and_then(|shaped| shaped.layout.as_ref());
        layout.is_some_and(|layout| layout.offset.is_none() || layout.strides.contains(&None))
    }

    /// How many numbers it holds when each dynamic size is 1.
    pub fn least_count(&self) -> usize {
        self.sizes
            .iter()
            .flatten()
            .flatten()
            .fold(self.leaves.len(), |count, &size| count.saturating_mul(size))
    }

    /// What the number at this place is drawn from.
    pub fn leaf(&self, at: usize) -> &Numbers {
        &self.leaves[at % self.leaves.len()]
    }

    /// The type of its scalars: a memref of vectors holds their lanes.
    pub fn scalar_type(&self) -> Type {
        if self.ty == Type::Pointer { Type::int(32) } else { self.ty.element().element().clone() }
    }

    /// The scalars of a shaped argument.
    pub fn scalars(&self, input: &Input) -> Vec<Scalar> {
        let (ty, mut numbers) = (self.scalar_type(), input.numbers.iter());
        std::iter::from_fn(|| (numbers.len() > 0).then(|| scalar(&ty, &mut numbers))).collect()
    }

    /// The argument, or for a buffer its contents.
    pub fn value(&self, input: &Input) -> Value {
        if self.ty.shaped().is_none() && !self.is_buffer() {
            return assemble(&self.ty, &mut input.numbers.iter());
        }
        let lanes = static_sizes(self.ty.element()).unwrap_or_default();
        Array { shape: [&input.shape[..], &lanes].concat(), elements: self.scalars(input) }.into()
    }

    fn show(&self, input: &Input) -> String {
        if let Some(other) = input.alias {
            return format!(
                "the buffer of %arg{other}{}",
                if input.has_gaps { ", with other strides or offset" } else { "" }
            );
        }
        let shown = match self.value(input) {
            Value::Array(array) => show_array(&array, &self.scalar_type()),
            other => other.show(&self.ty),
        };
        if input.has_gaps { format!("{shown} with gaps between its elements") } else { shown }
    }
}

/// All of a small array, and the start of a large one.
pub fn show_array(array: &Array, element: &Type) -> String {
    fn nested(shape: &[usize], shown: &[String]) -> String {
        let Some((&size, inner)) = shape.split_first() else { return shown.concat() };
        let rows: Vec<_> = shown.chunks(shown.len() / size).map(|row| nested(inner, row)).collect();
        format!("[{}]", rows.join(", "))
    }
    let shown: Vec<_> = array.elements.iter().take(MAX_SHOWN).map(|scalar| scalar.show(element)).collect();
    let shape = array.shape.iter().map(usize::to_string).collect::<Vec<_>>().join("x");
    match array.elements.len() {
        0 => format!("[] of size {shape}"),
        1..=MAX_SHOWN => nested(&array.shape, &shown),
        _ if array.elements.iter().all(|scalar| *scalar == array.elements[0]) => {
            format!("{shape} times {}", shown[0])
        }
        _ => format!("[{}, …] of size {shape}", shown.join(", ")),
    }
}
