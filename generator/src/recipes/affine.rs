//! `affine`: loop nests with dependences, invariant accesses and awkward bounds.

use super::parts::affine_expr::{Expr, map, set, subscripts};
use super::parts::arithmetic::binary;
use super::parts::control::{Bounds, arm, arrow, iter_args, next_iteration};
use super::{Recipe, filled_buffer};
use crate::builder::Power::{self, Effects, Pure};
use crate::builder::{Affine, Builder, Purpose, Value, typed_list};
use crate::types::Container::{self, MemRef};
use crate::types::{Class, Scalar, Type, list};

pub(super) const RECIPES: &[Recipe] = &[
    Recipe::runs("affine.for", 8, Pure, for_loop),
    Recipe::runs("affine.nests", 8, Effects, nests),
    Recipe::runs("affine.accumulate", 4, Effects, accumulate),
    Recipe::runs("affine.load", 5, Effects, load),
    Recipe::runs("affine.store", 6, Effects, store),
    Recipe::runs("affine.store-then-load", 3, Effects, store_then_load),
    Recipe::runs("affine.if", 4, Pure, branch),
    Recipe::runs("affine.apply", 4, Pure, apply),
    Recipe::runs("affine.min", 2, Pure, extreme),
    Recipe::runs("affine.parallel", 2, Pure, parallel),
    Recipe::runs("affine.delinearize_index", 1, Pure, delinearize),
    Recipe::runs("affine.linearize_index", 1, Pure, linearize),
    Recipe::runs("affine.vector_load", 1, Effects, vector_access),
];

/// `%i = lower to upper step n`, with what is known of it.
struct Header {
    counter: Value,
    text: String,
    trips: i64,
}

impl Header {
    fn new(b: &mut Builder, lower: &[Expr], upper: &[Expr], step: i64) -> Self {
        let spell = |exprs: &[Expr], keyword: &str| match exprs {
            [only] if only.text.parse::<i64>().is_ok() => only.text.clone(),
            [_] => map(exprs),
            _ => format!("{keyword} {}", map(exprs)),
        };
        let low = lower.iter().map(|expr| expr.low).max().unwrap_or(0);
        let end = upper.iter().map(|expr| expr.high).min().unwrap_or(0);
        let counter = b.name(Scalar::Index).within(low, low.max(end - 1)).acting_as(Affine::Dimension);
        let text = format!("{counter} = {} to {} step {step}", spell(lower, "max"), spell(upper, "min"));
        Self { counter, text, trips: (end - low) / step + 1 }
    }

    /// Constant, symbolic, triangular or clipped bounds.
    fn any(b: &mut Builder) -> Self {
        let Bounds { lower, upper, step, .. } = Bounds::small(b);
        let (mut lower, mut upper) = (vec![bound(b, lower)], vec![bound(b, upper)]);
        match b.dice.below(10) {
            7 => lower.push(Expr::leaf(b)),
            8 => upper.push(Expr::any(b, 1)),
            9 => {
                let outer = Expr::leaf(b);
                if outer.high - outer.low < 12 {
                    upper = vec![outer.plus(&Expr::number(b.dice.between(0, 4)))];
                    if b.dice.chance(50) || outer.high > 12 {
                        lower = vec![outer];
                    }
                }
            }
            _ => {}
        }
        Self::new(b, &lower, &upper, step)
    }

    /// Over all of `0..size`, or most of it.
    fn over(b: &mut Builder, size: i64) -> Self {
        let [skipped, spared, extra] = [(); 3].map(|()| i64::from(b.dice.chance(15)));
        let upper = bound(b, size - spared);
        Self::new(b, &[Expr::number(skipped.min(size - 1))], &[upper], 1 + extra)
    }
}

fn bound(b: &mut Builder, number: i64) -> Expr {
    if b.dice.chance(20) { Expr::symbol(b, number) } else { Expr::number(number) }
}

fn for_loop(b: &mut Builder) {
    let mut types =
        if b.place.power == Effects && b.dice.chance(40) { Vec::new() } else { b.carried_types(2) };
    if b.purpose == Purpose::Execute {
        // Parallelizing and vectorizing may reorder a carried sum, which floats would show.
        types.iter_mut().filter(|ty| ty.element.is_float()).for_each(|ty| ty.element = Scalar::Int(32));
    }
    let (initial, carried, header) = (b.values(&types), b.names(&types), Header::any(b));
    let body = b.region(&[&carried[..], std::slice::from_ref(&header.counter)].concat(), |b| {
        b.repeat(header.trips);
        if types.is_empty() || !b.dice.chance(12) {
            b.fill(3);
        }
        let next = next_iteration(b, &carried);
        b.statement(format!("affine.yield {}", typed_list(&next)));
    });
    b.ops(&types, format!("affine.for {}{} {body}", header.text, iter_args(&carried, &initial)));
}

fn nest(b: &mut Builder, headers: &[Header], body: &mut dyn FnMut(&mut Builder)) {
    let Some((header, inner)) = headers.split_first() else { return body(b) };
    let region = b.region(std::slice::from_ref(&header.counter), |b| {
        b.repeat(header.trips);
        nest(b, inner, body);
    });
    b.statement(format!("affine.for {} {region}", header.text));
}

fn load_at(b: &mut Builder, buffer: &Value, at: &str) -> Value {
    b.op(buffer.ty.element, format!("affine.load {buffer}[{at}] : {}", buffer.ty))
}

fn store_at(b: &mut Builder, buffer: &Value, at: &str) {
    let value = b.outcome(&buffer.ty.element.into());
    b.statement(format!("affine.store {value}, {buffer}[{at}] : {}", buffer.ty));
}

/// Nests in a row over buffers of one shape: producers, consumers, siblings and in-place stencils.
fn nests(b: &mut Builder) {
    let first = b.ranked_operand(MemRef, Class::Any, 1);
    let ty = first.ty.without_layout();
    let mut buffers = vec![first, b.value(&ty)];
    if b.dice.chance(50) {
        // Nothing else sees it, so fusion may shrink it or drop its producer.
        buffers.push(filled_buffer(b, &ty));
    }
    let mut source = buffers[0].clone();
    for _ in 0..b.dice.count(1, 3) {
        let mut headers: Vec<_> = ty.sizes().into_iter().map(|size| Header::over(b, size)).collect();
        let counters: Vec<_> = headers.iter().map(|header| Expr::of(&header.counter)).collect();
        if b.dice.chance(20) {
            headers.reverse();
        }
        if b.dice.chance(15) {
            let (at, again) = (b.dice.count(0, headers.len()), Header::over(b, 3));
            headers.insert(at, again);
        }
        let near = |b: &mut Builder| match b.dice.below(10) {
            9 => subscripts(b, &ty),
            8 => list(
                counters
                    .iter()
                    .zip(&ty.dims)
                    .map(|(counter, dim)| counter.times(-1).fitted(b, dim.size).text),
            ),
            _ => list(counters.iter().zip(&ty.dims).map(|(counter, dim)| counter.fitted(b, dim.size).text)),
        };
        let target = b.dice.pick(&buffers);
        nest(b, &headers, &mut |b| {
            let at = near(b);
            load_at(b, &source, &at);
            if b.dice.chance(50) {
                let (other, at) = (b.dice.pick(&buffers), near(b));
                load_at(b, &other, &at);
            }
            if !b.dice.chance(20) {
                b.restrict(Power::Arithmetic);
            }
            b.fill(2);
            let at = near(b);
            store_at(b, &target, &at);
        });
        if !b.dice.chance(25) {
            source = target;
        }
    }
    let at = subscripts(b, &source.ty);
    load_at(b, &source, &at);
}

/// A loop that keeps updating or overwriting one element.
fn accumulate(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Any);
    let (at, invariant) = (subscripts(b, &buffer.ty), b.scalar(buffer.ty.element));
    let headers: Vec<_> = (0..b.dice.count(1, 2)).map(|_| Header::any(b)).collect();
    nest(b, &headers, &mut |b| {
        if b.dice.chance(35) {
            b.statement(format!("affine.store {invariant}, {buffer}[{at}] : {}", buffer.ty));
            return b.fill(1);
        }
        let old = b.helper(buffer.ty.element, format!("affine.load {buffer}[{at}] : {}", buffer.ty));
        b.fill(2);
        let term = b.outcome(&old.ty);
        let new = binary(b, if old.ty.element.is_float() { "addf" } else { "addi" }, &old, &term);
        b.statement(format!("affine.store {new}, {buffer}[{at}] : {}", buffer.ty));
    });
}

fn load(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Any);
    let at = subscripts(b, &buffer.ty);
    load_at(b, &buffer, &at);
}

fn store(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Any);
    let at = subscripts(b, &buffer.ty);
    store_at(b, &buffer, &at);
}

/// Two accesses to one element, with something between them that may touch it too.
fn store_then_load(b: &mut Builder) {
    let buffer = b.operand(MemRef, Class::Any);
    let at = subscripts(b, &buffer.ty);
    let access = |b: &mut Builder| {
        if b.dice.chance(50) { store_at(b, &buffer, &at) } else { drop(load_at(b, &buffer, &at)) }
    };
    access(b);
    b.fill(2);
    access(b);
}

fn branch(b: &mut Builder) {
    let constraint = |b: &mut Builder| {
        let depth = b.dice.count(0, 2);
        let expr = Expr::any(b, depth);
        // A threshold near the range makes both arms likely, or one just barely impossible.
        let threshold = b.dice.between(expr.low - 1, expr.high + 1);
        format!("{} {} {threshold}", expr.text, b.dice.pick(&[">=", ">=", "<=", "=="]))
    };
    let constraints: Vec<_> = (0..b.dice.count(1, 2)).map(|_| constraint(b)).collect();
    let types = if b.dice.chance(35) { Vec::new() } else { b.carried_types(2) };
    let yes = arm(b, "affine.yield", &types);
    let has_else = !types.is_empty() || b.dice.chance(40);
    let no = if has_else { format!(" else {}", arm(b, "affine.yield", &types)) } else { String::new() };
    b.ops(&types, format!("affine.if {}{} {yes}{no}", set(&constraints), arrow(&types)));
}

fn apply(b: &mut Builder) {
    let depth = b.dice.count(1, 3);
    let expr = Expr::any(b, depth);
    let result = b.helper(Scalar::Index, format!("affine.apply {}", map([&expr])));
    b.offer(result.within(expr.low, expr.high).acting_as(Affine::Dimension));
}

fn extreme(b: &mut Builder) {
    let mut exprs: Vec<_> = (0..b.dice.count(1, 2)).map(|depth| Expr::any(b, depth + 1)).collect();
    exprs.push(Expr::number(b.dice.between(-2, 8)));
    let name = b.dice.pick(&["min", "max"]);
    b.op(Scalar::Index, format!("affine.{name} {}", map(&exprs)));
}

fn parallel(b: &mut Builder) {
    let all: Vec<_> = (0..b.dice.count(1, 2)).map(|_| Bounds::small(b)).collect();
    let counter = |bounds: &Bounds| bounds.counter(b, Scalar::Index).acting_as(Affine::Dimension);
    let counters: Vec<_> = all.iter().map(counter).collect();
    let ty = b.likely_type(Container::Scalar, Class::Integer);
    let body = b.region(&counters, |b| {
        all.iter().for_each(|bounds| b.repeat(bounds.trips));
        b.restrict(Pure);
        b.fill(3);
        b.end_with("affine.yield", std::slice::from_ref(&ty));
    });
    let part = |part: fn(&Bounds) -> i64| list(all.iter().map(part));
    let bounds = format!("({}) to ({}) step ({})", part(|b| b.lower), part(|b| b.upper), part(|b| b.step));
    let kind = b.dice.pick(&["addi", "muli", "ori", "andi"]);
    b.op(
        ty.clone(),
        format!("affine.parallel ({}) = {bounds} reduce (\"{kind}\") -> ({ty}) {body}", list(&counters)),
    );
}

fn basis(b: &mut Builder) -> (Vec<i64>, String) {
    let sizes: Vec<_> = (0..b.dice.count(2, 3)).map(|_| b.size()).collect();
    let mut spell = |&size: &i64| {
        if b.version < 20 || b.dice.chance(25) {
            b.exactly(Scalar::Index, size).to_string()
        } else {
            size.to_string()
        }
    };
    let text = list(sizes.iter().map(&mut spell));
    (sizes, text)
}

fn split_index(b: &mut Builder, linear: &Value, sizes: &[i64], basis: &str) {
    let types = vec![Type::from(Scalar::Index); sizes.len()];
    b.ops(&types, format!("affine.delinearize_index {linear} into ({basis}) : {}", list(&types)));
}

fn delinearize(b: &mut Builder) {
    let (sizes, basis) = basis(b);
    let linear = b.index_below(sizes.iter().product());
    split_index(b, &linear, &sizes, &basis);
}

fn linearize(b: &mut Builder) {
    let (mut sizes, basis) = basis(b);
    let (indices, disjoint) =
        (list(sizes.iter().map(|&size| b.index_below(size))), b.dice.pick(&["", "disjoint "]));
    let linear =
        b.op(Scalar::Index, format!("affine.linearize_index {disjoint}[{indices}] by ({basis}) : index"));
    if b.dice.chance(60) {
        let turn = b.dice.below(sizes.len());
        sizes.rotate_left(turn);
        split_index(b, &linear, &sizes, &list(&sizes));
    }
}

fn vector_access(b: &mut Builder) {
    let buffer = super::memref::contiguous(b, Class::Integer);
    let mut starts = buffer.ty.sizes();
    let last = starts.len() - 1;
    let length = b.dice.between(1, starts[last]);
    starts[last] -= length - 1;
    let (ty, at) =
        (Type::vector(&[length], buffer.ty.element), subscripts(b, &buffer.ty.with_sizes(&starts)));
    if b.dice.chance(50) {
        b.op(ty.clone(), format!("affine.vector_load {buffer}[{at}] : {}, {ty}", buffer.ty));
    } else {
        let value = b.value(&ty);
        b.statement(format!("affine.vector_store {value}, {buffer}[{at}] : {}, {ty}", buffer.ty));
    }
}
