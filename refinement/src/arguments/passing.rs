//! From arguments to the values and the memory that a call starts with.

use interpreter::{Address, MemRef, Memory, Scalar, Type, Value};

use super::parameter::MAX_NUMBERS;
use super::{Arguments, Input, Parameter, Signature};

/// What gaps hold: nothing that a small argument would.
const FILLER: i128 = 85;

/// What a call gets.
pub struct Passed {
    pub values: Vec<Value>,
    pub memory: Memory,
    pub buffers: Vec<Buffer>,
}

/// Memory that the caller can look at afterwards.
pub struct Buffer {
    /// The first argument that leads to it.
    pub argument: usize,
    /// That argument, or where it is not all of the buffer, the buffer in one dimension.
    pub view: MemRef,
    pub element: Type,
    /// Of the whole buffer, in elements.
    pub length: usize,
}

/// Where the elements of a memref lie.
struct Placement {
    offset: i64,
    strides: Vec<i64>,
    /// Of each element, in row-major order.
    places: Vec<usize>,
}

impl Placement {
    /// `None` if the elements would lie outside any buffer that we would make, or as MLIR's docs forbid: backwards,
    /// or on each other.
    fn of(parameter: &Parameter, input: &Input) -> Option<Self> {
        let layout = parameter.ty.shaped().and_then(|shaped| shaped.layout.as_ref());
        let gap = i64::from(input.has_gaps);
        let (mut strides, mut extent) = (vec![0; input.shape.len()], 1i64);
        for (dimension, &size) in input.shape.iter().enumerate().rev() {
            let fixed = layout.and_then(|layout| *layout.strides.get(dimension)?);
            strides[dimension] = fixed.unwrap_or(extent + gap);
            extent = extent.max(strides[dimension].checked_abs()?.checked_mul(size as i64)?);
        }
        let offset = layout.map_or(0, |layout| layout.offset.unwrap_or(3 * gap));
        if extent.max(offset) > 4 * MAX_NUMBERS as i64 {
            return None;
        }
        let is_backwards = |(&size, &stride): (&usize, &i64)| size > 1 && stride <= 0;
        let mut places = if input.shape.contains(&0) { Vec::new() } else { vec![offset] };
        if !places.is_empty() && input.shape.iter().zip(&strides).any(is_backwards) {
            return None;
        }
        for (&size, &stride) in input.shape.iter().zip(&strides) {
            places =
                places.iter().flat_map(|place| (0..size as i64).map(move |at| place + at * stride)).collect();
        }
        let places: Vec<_> =
            places.into_iter().map(|place| usize::try_from(place).ok()).collect::<Option<_>>()?;
        let overlaps = || {
            let mut sorted = places.clone();
            sorted.sort_unstable();
            sorted.windows(2).any(|pair| pair[0] == pair[1])
        };
        (layout.is_none() || !overlaps()).then_some(Self { offset, strides, places })
    }

    fn length(&self) -> usize {
        self.places.iter().max().map_or(0, |last| last + 1)
    }
}

impl Signature {
    /// `None` if the arguments do not fit their layouts.
    pub fn pass(&self, arguments: &Arguments) -> Option<Passed> {
        let all = || self.parameters.iter().zip(&arguments.inputs);
        let place = |(parameter, input): (&Parameter, &Input)| match parameter.is_buffer() {
            true => Placement::of(parameter, input).map(Some),
            false => Some(None),
        };
        let placements: Vec<_> = all().map(place).collect::<Option<_>>()?;
        let mut passed = Passed { values: Vec::new(), memory: Memory::default(), buffers: Vec::new() };
        for (index, (parameter, input)) in all().enumerate() {
            let Some(placement) = &placements[index] else {
                passed.values.push(parameter.value(input));
                continue;
            };
            let view = |base| MemRef {
                base,
                offset: placement.offset,
                sizes: input.shape.clone(),
                strides: placement.strides.clone(),
            };
            let base = match input.alias {
                Some(other) => passed.buffers.iter().find(|buffer| buffer.argument == other)?.view.base,
                None => {
                    let sharers = (0..placements.len())
                        .filter(|&at| at == index || arguments.inputs[at].alias == Some(index));
                    let length = sharers.filter_map(|at| Some(placements[at].as_ref()?.length())).max()?;
                    let base = allocate(&mut passed.memory, parameter, input, placement, length);
                    let is_all = length == placement.places.len();
                    let view = if is_all { view(base) } else { MemRef::contiguous(base, vec![length]) };
                    let element = if parameter.ty == Type::Pointer {
                        parameter.scalar_type()
                    } else {
                        parameter.ty.element().clone()
                    };
                    passed.buffers.push(Buffer { argument: index, view, element, length });
                    base
                }
            };
            passed.values.push(match parameter.ty {
                Type::Pointer => Scalar::new(base.0.into()).into(),
                _ => view(base).into(),
            });
        }
        Some(passed)
    }
}

/// A buffer of `length` elements, with those of `input` in their places.
fn allocate(
    memory: &mut Memory,
    parameter: &Parameter,
    input: &Input,
    placement: &Placement,
    length: usize,
) -> Address {
    let per_element = parameter.leaves.len();
    let filler: Vec<_> = parameter.leaves.iter().map(|leaf| leaf.whole(FILLER)).collect();
    let mut numbers: Vec<_> = filler.into_iter().cycle().take(length * per_element).collect();
    for (element, &place) in input.numbers.chunks(per_element).zip(&placement.places) {
        numbers[place * per_element..][..per_element].clone_from_slice(element);
    }
    let whole = Input { shape: vec![length], numbers, has_gaps: false, alias: None };
    let element =
        if parameter.ty == Type::Pointer { &parameter.scalar_type() } else { parameter.ty.element() };
    memory.buffer(element, &parameter.scalars(&whole))
}
