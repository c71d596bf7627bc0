//! The same value in the types that bufferization and the lowering to `llvm` give it.

use crate::halt::{Halt, Needed, Result, expect, unsupported};
use crate::machine::{Machine, Values};
use crate::memory::{Element, Origin};
use crate::{Address, MemRef, Scalar, Type, Value, shape};

fn mismatch(from: &[Type], to: &[Type]) -> Box<Halt> {
    let list = |types: &[Type]| types.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    unsupported(format!("a change of type between ({}) and ({})", list(from), list(to)))
}

fn is_buffer(ty: &Type) -> bool {
    matches!(ty, Type::MemRef(_) | Type::Tensor(_))
}

fn structure(fields: Vec<Type>) -> Type {
    Type::Struct { fields: fields.into(), packed: false }
}

fn aggregate(fields: impl IntoIterator<Item = Value>) -> Value {
    Value::Aggregate(fields.into_iter().collect::<Vec<_>>().into())
}

/// The type of the descriptor of a memref of this rank, or of an unranked one.
pub fn descriptor_type(rank: Option<usize>) -> Type {
    let Some(rank) = rank else { return structure(vec![Type::int(64), Type::Pointer]) };
    let list = Type::Array(rank, Type::int(64).into());
    let lists = if rank > 0 { vec![list.clone(), list] } else { Vec::new() };
    structure([vec![Type::Pointer, Type::Pointer, Type::int(64)], lists].concat())
}

fn descriptor_type_of(ty: &Type) -> Type {
    descriptor_type(ty.sizes().ok().map(<[_]>::len))
}

/// `value`, which has the type `from`, as a value of the type `to`.
pub fn value(machine: &mut Machine, value: Value, from: &Type, to: &Type) -> Result<Value> {
    let is_alike = from.lane().width() == to.lane().width();
    let is_descriptor = |ty: &Type, of: &Type| *ty == Type::Pointer || *ty == descriptor_type_of(of);
    let changes_layout = |buffer: &Type, other: &Type| {
        is_buffer(buffer) && buffer.element().has_gaps_between_lanes() && is_descriptor(other, buffer)
    };
    Ok(match (from, to) {
        _ if from == to => value,
        _ if changes_layout(from, to) || changes_layout(to, from) => {
            return Err(unsupported("the descriptor of a buffer of vectors whose lanes LLVM packs"));
        }
        _ if from.width().is_some() && from.width() == to.width() => value,
        (Type::MemRef(_), Type::MemRef(_)) | (Type::Tensor(_), Type::Tensor(_)) if is_alike => {
            let is_same_rank = to.sizes().map_or(true, |sizes| sizes.len() == value.shape().len());
            let agree =
                |(one, other): (&Option<usize>, &Option<usize>)| one.zip(*other).is_none_or(|(a, b)| a == b);
            let sizes = from.sizes().unwrap_or_default().iter().zip(to.sizes().unwrap_or_default());
            (is_same_rank && sizes.into_iter().all(agree))
                .then_some(value)
                .ok_or_else(|| mismatch(std::slice::from_ref(from), std::slice::from_ref(to)))?
        }
        (Type::Tensor(_), Type::MemRef(_)) if is_alike => machine.buffer_with(to, value.as_array()?)?.into(),
        (Type::MemRef(_), Type::Tensor(_)) if is_alike => {
            machine.read_all(value.as_memref()?, &Element::of(from.element()))?.into()
        }
        (Type::Tensor(_), _) if is_descriptor(to, from) => {
            let buffer = machine.buffer_with(from, value.as_array()?)?;
            describe(machine, &buffer, to)?
        }
        (Type::MemRef(_), _) if is_descriptor(to, from) => match value {
            Value::MemRef(memref) => describe(machine, &memref, to)?,
            _ => machine.filled(to, &|_, _| Scalar::poison())?,
        },
        (_, Type::MemRef(_) | Type::Tensor(_)) if is_descriptor(from, to) && is_all_poison(&value) => {
            Scalar::poison().into()
        }
        (_, Type::MemRef(_)) if is_descriptor(from, to) => described(machine, &value, to)?.into(),
        (_, Type::Tensor(_)) if is_descriptor(from, to) => {
            let buffer = described(machine, &value, to)?;
            machine.read_all(&buffer, &Element::of(to.element()))?.into()
        }
        _ => regrouped(machine, &value, from, to)?
            .ok_or_else(|| mismatch(std::slice::from_ref(from), std::slice::from_ref(to)))?,
    })
}

fn is_all_poison(value: &Value) -> bool {
    let mut is_all = true;
    value.for_each_scalar(&mut |scalar| is_all &= scalar.marks.contains(crate::Marks::POISON));
    is_all
}

/// The widths of the scalars in `ty`, each with how often it repeats. A complex number is two.
fn parts(ty: &Type) -> Option<(u32, usize)> {
    let repeated = |element: &Type, times: usize| {
        parts(element).map(|(width, count)| (width, count.saturating_mul(times)))
    };
    match ty {
        Type::Complex(format) => Some((format.width(), 2)),
        Type::Vector(shaped) => repeated(&shaped.element, shape::count(&ty.shape().ok()?)),
        Type::Array(length, element) => repeated(element, *length),
        Type::Struct { fields, .. } if fields.len() == 2 && fields[0] == fields[1] => repeated(&fields[0], 2),
        _ => Some((ty.width()?, 1)),
    }
}

/// Between types that have the same scalars in the same order: vectors, arrays of them, complex numbers, pairs.
fn regrouped(machine: &mut Machine, value: &Value, from: &Type, to: &Type) -> Result<Option<Value>> {
    if parts(from).is_none() || parts(from) != parts(to) {
        return Ok(None);
    }
    let mut scalars = Vec::new();
    value.for_each_scalar(&mut |scalar| match from.lane() {
        Type::Complex(format) => {
            let (re, im) = scalar.parts(*format);
            scalars.extend([re, im].map(|part| Scalar::new(part).marked(scalar.marks)));
        }
        _ => scalars.push(scalar.clone()),
    });
    let mut scalars = scalars.into_iter();
    let mut next = || scalars.next().unwrap_or_else(Scalar::poison);
    let mut regrouped = machine.filled(to, &|_, _| Scalar::poison())?;
    regrouped.update(&mut |scalar| match to.lane() {
        Type::Complex(format) => {
            let (re, im) = (next(), next());
            *scalar = Scalar::complex(*format, re.bits(), im.bits()).marked(re.marks | im.marks);
        }
        _ => *scalar = next(),
    });
    Ok(Some(regrouped))
}

/// The descriptor of `memref`, or its bare pointer.
fn describe(machine: &mut Machine, memref: &MemRef, to: &Type) -> Result<Value> {
    let (pointer, number) =
        (|address| Scalar::from(address).into(), |number| Value::from(Scalar::index(number)));
    if *to == Type::Pointer {
        return Ok(pointer(memref.base));
    }
    let rank = memref.sizes.len();
    let mut fields = vec![pointer(memref.base.start()), pointer(memref.base), number(memref.offset)];
    if rank > 0 {
        fields.push(aggregate(memref.sizes.iter().map(|&size| number(size as i64))));
        fields.push(aggregate(memref.strides.iter().copied().map(number)));
    }
    if to.field_count() != Some(2) {
        return Ok(aggregate(fields));
    }
    let ranked = descriptor_type(Some(rank));
    let address = machine.allocate(ranked.size(), Origin::Heap)?;
    machine.memory.store_value(address, &ranked, &aggregate(fields))?;
    Ok(aggregate([number(rank as i64), pointer(address)]))
}

/// The memref of the type `ty` that a descriptor or a bare pointer stands for.
pub fn described(machine: &mut Machine, descriptor: &Value, ty: &Type) -> Result<MemRef> {
    let mut number = |value: &Value| {
        let scalar = value.as_scalar()?;
        machine.steer(scalar.marks, "a field of a memref's descriptor").map(|()| scalar.bits() as i64)
    };
    let Value::Aggregate(fields) = descriptor else {
        let compact = MemRef::contiguous(Address(number(descriptor)? as u64), ty.shape()?);
        let Some(layout) = &ty.shaped().needed()?.layout else { return Ok(compact) };
        let strides = layout.strides.iter().map(|stride| stride.needed()).collect::<Result<_>>()?;
        return Ok(MemRef { offset: layout.offset.needed()?, strides, ..compact });
    };
    if let [rank, address] = &fields[..] {
        let (rank, address) = (shape::size(number(rank)?)?, Address(number(address)? as u64));
        expect(rank <= 64)?;
        let ranked = machine.memory.load_value(address, &descriptor_type(Some(rank)))?;
        // A lowering may cast it first and fill it afterwards.
        return described(machine, &ranked, ty)
            .map_err(|_| unsupported("an unranked descriptor that is not filled"));
    }
    let (base, offset) = (Address(number(fields.get(1).needed()?)? as u64), number(fields.get(2).needed()?)?);
    let mut list = |at| -> Result<Vec<i64>> {
        fields.get(at).map_or(Ok(&[][..]), Value::as_fields)?.iter().map(&mut number).collect()
    };
    Ok(MemRef {
        base,
        offset,
        sizes: list(3)?.into_iter().map(shape::size).collect::<Result<_>>()?,
        strides: list(4)?,
    })
}

/// How many of the `lowered` arguments each of the `original` ones became. A descriptor's fields are passed singly.
fn argument_counts(original: &[Type], lowered: &[Type]) -> Result<Vec<usize>> {
    let is_spread = |ty: &Type| is_buffer(ty) && original.len() != lowered.len();
    let count = |ty: &Type| if is_spread(ty) { ty.sizes().map_or(2, |sizes| 3 + 2 * sizes.len()) } else { 1 };
    let counts: Vec<_> = original.iter().map(count).collect();
    let is_wide = |ty: &Type| ty.width() == Some(64);
    let mut rest = lowered;
    let fits = counts
        .iter()
        .all(|&count| rest.split_off(..count).is_some_and(|own| count == 1 || own.iter().all(is_wide)));
    if fits && rest.is_empty() { Ok(counts) } else { Err(mismatch(original, lowered)) }
}

/// The `arguments` of a function, for the signature that it was lowered to.
pub fn lower_arguments(
    machine: &mut Machine,
    arguments: &[Value],
    original: &[Type],
    lowered: &[Type],
) -> Result<Values> {
    let mut converted = Values::new();
    for ((argument, ty), count) in arguments.iter().zip(original).zip(argument_counts(original, lowered)?) {
        if count == 1 {
            converted.push(value(machine, argument.clone(), ty, &lowered[converted.len()])?);
        } else {
            let descriptor = value(machine, argument.clone(), ty, &descriptor_type_of(ty))?;
            descriptor.for_each_scalar(&mut |field| converted.push(field.clone().into()));
        }
    }
    Ok(converted)
}

/// The opposite of [`lower_arguments`].
pub fn raise_arguments(
    machine: &mut Machine,
    arguments: &[Value],
    lowered: &[Type],
    original: &[Type],
) -> Result<Values> {
    expect(arguments.len() == lowered.len())?;
    let (mut converted, mut at) = (Values::new(), 0);
    for (ty, count) in original.iter().zip(argument_counts(original, lowered)?) {
        converted.push(match &arguments[at..at + count] {
            [argument] => value(machine, argument.clone(), &lowered[at], ty)?,
            fields => {
                let (head, lists) = fields.split_at(count.min(3));
                let lists = lists.chunks((lists.len() / 2).max(1)).map(|list| aggregate(list.to_vec()));
                value(machine, aggregate(head.iter().cloned().chain(lists)), &descriptor_type_of(ty), ty)?
            }
        });
        at += count;
    }
    Ok(converted)
}

/// The results of a function in other types. The lowering packs several into one struct.
pub fn results(machine: &mut Machine, values: Values, from: &[Type], to: &[Type]) -> Result<Values> {
    expect(values.len() == from.len())?;
    match (from, to) {
        _ if from.len() == to.len() => values
            .into_iter()
            .zip(from)
            .zip(to)
            .map(|((one, from), to)| value(machine, one, from, to))
            .collect(),
        ([Type::Struct { fields, .. }], _) if fields.len() == to.len() => {
            results(machine, values[0].as_fields()?.into(), fields, to)
        }
        (_, [Type::Struct { fields, .. }]) if fields.len() == from.len() => {
            Ok(smallvec::smallvec![aggregate(results(machine, values, from, fields)?)])
        }
        _ => Err(mismatch(from, to)),
    }
}
