//! Asserts that loads and stores stay inside their memref or tensor. MLIR's own checks leave out the
//! `vector` dialect, and in older versions the rest too.

use ir::syntax::{Shaped, split_list};
use ir::{Attribute, Module, OpId, ValueId};

use super::builder::{Builder, Predicate};

/// How far an access reaches from its indices.
enum Reach {
    /// In each dimension, this many elements. `None` where the operation itself stops at the end.
    Block(Vec<Option<u64>>),
    /// In the last dimension, the lanes that a mask sets, in a row or at these offsets.
    Lanes { mask: ValueId, offsets: Option<ValueId> },
}

/// Does nothing, and gives `None`, for an operation that is no access.
pub fn assert_in_bounds(builder: &mut Builder) -> Option<()> {
    let (module, op) = (&*builder.module, builder.before);
    let is_stored = |ty: &Shaped| ["memref", "tensor"].contains(&&*ty.container);
    let (position, stored) = (module[op].operands.iter().enumerate())
        .find_map(|(position, &value)| Some((position, shaped(module, value).filter(is_stored)?)))?;
    let (base, rank) = (module[op].operands[position], stored.dimensions.len());
    let rest = module[op].operands[position + 1..].to_vec();
    let reach = reach(module, op, &stored, rest.get(rank..).unwrap_or_default())?;
    let indices = match module[op].dialect() {
        "affine" => apply_map(builder, &rest)?,
        _ => rest.get(..rank)?.to_vec(),
    };
    for (dimension, &index) in indices.iter().enumerate().take(rank) {
        let size = match stored.dimensions[dimension].parse::<u64>() {
            Ok(size) => builder.constant(size, "index"),
            Err(_) => {
                let dimension = builder.constant(dimension, "index");
                builder.value(&format!("{}.dim", stored.container), &[base, dimension], None, "index")
            }
        };
        match &reach {
            Reach::Lanes { mask, offsets } if dimension + 1 == rank => {
                assert_lanes(builder, index, size, *mask, *offsets)?
            }
            Reach::Lanes { .. } => assert_block(builder, index, size, Some(1))?,
            Reach::Block(lengths) => assert_block(builder, index, size, lengths[dimension])?,
        }
    }
    Some(())
}

fn shaped(module: &Module, value: ValueId) -> Option<Shaped> {
    Shaped::parse(module.resolve_alias(&module[value].ty))
}

fn reach(module: &Module, op: OpId, stored: &Shaped, after_indices: &[ValueId]) -> Option<Reach> {
    let rank = stored.dimensions.len();
    let mut lengths = vec![Some(1); rank];
    let moved = module[op].results.iter().chain(&module[op].operands);
    let vector = || moved.filter_map(|&value| shaped(module, value)).find(|ty| ty.container == "vector");
    let length = |size: &String| Some(size.trim_matches(['[', ']']).parse().unwrap_or(1));
    match &*module[op].name {
        "memref.load" | "memref.store" | "affine.load" | "affine.store" | "tensor.extract"
        | "tensor.insert" => {}
        _ if stored.element.starts_with("vector") && module[op].dialect() == "vector" => return None,
        "vector.load" | "vector.store" | "affine.vector_load" | "affine.vector_store" => {
            let vector = vector()?;
            lengths
                .iter_mut()
                .rev()
                .zip(vector.dimensions.iter().rev())
                .for_each(|(own, size)| *own = length(size));
        }
        "vector.transfer_read" | "vector.transfer_write" => {
            let map = module.resolve_alias(module[op].attribute("permutation_map")?);
            let promises = module[op].attribute("in_bounds").map_or("", |list| list.trim_matches(['[', ']']));
            let mut promises = promises.split(',').map(|promise| promise.trim() == "true");
            for (result, size) in map_parts(map)?.1.into_iter().zip(&vector()?.dimensions) {
                let is_promised = promises.next().unwrap_or(false);
                if let Some(dimension) =
                    result.strip_prefix('d').and_then(|number| number.parse::<usize>().ok())
                {
                    *lengths.get_mut(dimension)? = length(size).filter(|_| is_promised);
                }
            }
        }
        "vector.maskedload" | "vector.maskedstore" | "vector.expandload" | "vector.compressstore" => {
            return Some(Reach::Lanes { mask: *after_indices.first()?, offsets: None });
        }
        // With more dimensions, the offsets may run on into the next row.
        "vector.gather" | "vector.scatter" if rank == 1 => {
            return Some(Reach::Lanes { mask: *after_indices.get(1)?, offsets: Some(after_indices[0]) });
        }
        _ => return None,
    }
    Some(Reach::Block(lengths))
}

/// `affine_map<(d0)[s0]`, and the results.
fn map_parts(map: &str) -> Option<(&str, Vec<&str>)> {
    let (head, results) = map.strip_suffix(")>")?.split_once(" -> (")?;
    Some((head, split_list(results).into_iter().map(|range| &results[range]).collect()))
}

/// The indices of an `affine` access.
fn apply_map(builder: &mut Builder, operands: &[ValueId]) -> Option<Vec<ValueId>> {
    let map = builder.module.resolve_alias(builder.module[builder.before].attribute("map")?).to_owned();
    let (head, results) = map_parts(&map)?;
    let apply = |result: &str| {
        let map = Attribute::new("map", format!("{head} -> ({result})>"));
        builder.value("affine.apply", operands, Some(map), "index")
    };
    Some(results.into_iter().map(apply).collect())
}

fn assert_block(builder: &mut Builder, index: ValueId, size: ValueId, length: Option<u64>) -> Option<()> {
    let Some(length) = length else { return builder.assert_against(index, Predicate::GreaterOrEqual, 0) };
    let mut ends = vec![index];
    if length > 1 {
        let more = builder.constant(length - 1, "index");
        ends.push(builder.value("arith.addi", &[index, more], None, "index"));
    }
    for end in ends {
        let holds = builder.compare(end, Predicate::UnsignedLess, size)?;
        builder.assert(holds);
    }
    Some(())
}

fn assert_lanes(
    builder: &mut Builder,
    index: ValueId,
    size: ValueId,
    mask: ValueId,
    offsets: Option<ValueId>,
) -> Option<()> {
    let truth = shaped(builder.module, mask)?;
    let count: usize = truth.dimensions.first().filter(|_| truth.dimensions.len() == 1)?.parse().ok()?;
    let lanes = format!("vector<{count}xindex>");
    let offsets = match offsets {
        Some(offsets) if builder.module[offsets].ty == lanes => offsets,
        Some(offsets) => builder.value("arith.index_cast", &[offsets], None, &lanes),
        None => builder.constant(format!("{:?}", Vec::from_iter(0..count)), &lanes),
    };
    let [start, size] = [index, size].map(|value| builder.value("vector.broadcast", &[value], None, &lanes));
    let reached = builder.value("arith.addi", &[start, offsets], None, &lanes);
    let is_inside = builder.compare(reached, Predicate::UnsignedLess, size)?;
    let unreached = builder.constant(true, &truth.to_string());
    let holds = builder.value("arith.select", &[mask, is_inside, unreached], None, &truth.to_string());
    builder.assert(holds);
    Some(())
}
