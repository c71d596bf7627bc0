//! Whether one run refines another.

use interpreter::{Array, End, Event, Marks, Outcome, Scalar, Type, Value};

use crate::arguments::{Buffer, show_array};
use crate::verdict::described;
use crate::{Mismatch, MismatchKind, Pair};

/// A target that leaves these open where the source did not has still made one choice, which can be wrong.
const BINDING_IN_TARGET: Marks = Marks::UNDEFINED.union(Marks::ZERO_SIGN).union(Marks::DISPUTED);

/// How well a run of the target fits the same run of the source, from best to worst.
#[derive(Debug)]
pub enum Fit {
    Refines,
    /// They differ where MLIR leaves the result open.
    Free(Mismatch),
    /// A float that may be inexact in these ways is far off. Only many runs can tell whether that is rounding.
    FarOff(Mismatch, Marks),
    /// This opaque operation was itself changed.
    Touched(String),
    Wrong(Mismatch),
}

impl Fit {
    fn rank(&self) -> u8 {
        match self {
            Self::Refines => 0,
            Self::Free(_) => 1,
            Self::FarOff(..) => 2,
            Self::Touched(_) => 3,
            Self::Wrong(_) => 4,
        }
    }
}

/// How far floats may be apart.
#[derive(Clone, Copy)]
pub struct Leeway {
    /// What the user allows any float, as a share of the source's and outright.
    pub relative: f64,
    pub absolute: f64,
    /// The precision of the coarsest float that the function takes.
    pub precision: u32,
    /// Sums may cancel numbers as large as this.
    pub magnitude: f64,
}

/// What one number comes to.
enum Closeness {
    Equal,
    /// Other bits, but just as good.
    Near,
    Free,
    FarOff(Marks),
    Wrong(MismatchKind),
}

pub struct Comparison<'a> {
    pair: &'a Pair,
    leeway: Leeway,
    source: &'a Outcome,
    target: &'a Outcome,
    worst: Fit,
    /// Whether the runs have gone different, legal ways, so that what follows says nothing.
    have_parted: bool,
    /// Whether some number since the last event had other bits.
    saw_other_bits: bool,
}

/// `source` has returned or aborted, and `target` has done that or is undefined.
pub fn fit(
    pair: &Pair,
    results: &[Type],
    buffers: &[Buffer],
    [source, target]: [&Outcome; 2],
    leeway: Leeway,
) -> Fit {
    let have_parted = !(source.steered | target.steered.difference(BINDING_IN_TARGET)).is_empty();
    let mut comparison =
        Comparison { pair, leeway, source, target, worst: Fit::Refines, have_parted, saw_other_bits: false };
    if let Some(name) = new_callee(pair, target) {
        return Fit::Touched(format!("@{name}"));
    }
    comparison.events();
    if let (End::Returned(before), End::Returned(after)) = (&source.end, &target.end) {
        for (index, ((ty, before), after)) in results.iter().zip(before).zip(after).enumerate() {
            let subject = || if results.len() == 1 { "the result".into() } else { format!("result {index}") };
            comparison.values(&subject, ty, before, after);
        }
        buffers.iter().for_each(|buffer| comparison.buffer(buffer));
        comparison.globals();
    }
    comparison.worst
}

/// A function without a body that the passes have brought in, such as a runtime's. It does what we cannot know.
fn new_callee<'a>(pair: &Pair, target: &'a Outcome) -> Option<&'a str> {
    target.events.iter().find_map(|event| match event {
        Event::Call { name, .. } if pair.source.program.function(name).is_none() => Some(name.as_str()),
        _ => None,
    })
}

type Subject<'a> = &'a dyn Fn() -> String;

impl Comparison<'_> {
    fn note(&mut self, fit: Fit) {
        let fit = match fit {
            Fit::Wrong(mismatch) | Fit::FarOff(mismatch, _) if self.have_parted => Fit::Free(mismatch),
            other => other,
        };
        if fit.rank() > self.worst.rank() {
            self.worst = fit;
        }
    }

    fn wrong(&mut self, kind: MismatchKind, subject: String, before: String, after: String) {
        self.note(Fit::Wrong(Mismatch { kind, subject, before, after }));
    }

    /// What both print and call, and then how they end.
    fn events(&mut self) {
        let [before, after] = [self.source, self.target].map(|outcome| joined(&outcome.events));
        for (index, (one, other)) in before.iter().zip(&after).enumerate() {
            self.saw_other_bits = false;
            // A failed assertion prints its message once it is lowered.
            let is_last_words = index + 1 == before.len()
                && matches!((&self.source.end, one, other), (End::Aborted(_), Event::Text(one), Event::Text(other)) if other.starts_with(one));
            if !is_last_words && !self.event(index, one, other) {
                self.wrong(
                    MismatchKind::Value,
                    format!("event {}", index + 1),
                    show_event(Some(one)),
                    show_event(Some(other)),
                );
                self.have_parted = true;
            }
            // What an opaque operation gives depends on the very bits that it gets.
            self.have_parted |= self.saw_other_bits && matches!(one, Event::Operation { .. });
        }
        let (kind, ending) = match (&self.source.end, &self.target.end) {
            (End::Returned(_), End::Undefined(stop)) => {
                (MismatchKind::Undefined, format!("undefined ({})", without_line(stop)))
            }
            (End::Returned(_), End::Aborted(stop)) => {
                (MismatchKind::Value, format!("an abort ({})", without_line(stop)))
            }
            (End::Aborted(stop), End::Returned(_)) => {
                let before = format!("an abort ({})", described(stop));
                return self.wrong(MismatchKind::Value, "the end".into(), before, "a return".into());
            }
            (End::Returned(_), _) if before.len() != after.len() => {
                let index = before.len().min(after.len());
                let (before, after) = (show_event(before.get(index)), show_event(after.get(index)));
                return self.wrong(MismatchKind::Value, format!("event {}", index + 1), before, after);
            }
            _ => return,
        };
        self.wrong(kind, "the end".into(), "a return".into(), ending);
    }

    /// False if the two are not even the same sort of event.
    fn event(&mut self, index: usize, one: &Event, other: &Event) -> bool {
        let (name, before, after) = match (one, other) {
            (Event::Text(one), Event::Text(other)) => return one == other,
            (Event::Number(ty, one), Event::Number(other_ty, other)) if ty == other_ty => {
                self.scalar(&|| format!("printed item {}", index + 1), ty, one, other, 0.0);
                return true;
            }
            (Event::Number(ty, one), Event::Number(other_ty, other)) => {
                return one.show(ty) == other.show(other_ty);
            }
            (Event::Call { name, arguments }, Event::Call { name: other_name, arguments: others }) => {
                if name != other_name {
                    return false;
                }
                (format!("the call of @{name}"), arguments, others)
            }
            (
                Event::Operation { name, attributes, operands },
                Event::Operation { name: other_name, attributes: other_attributes, operands: others },
            ) if name == other_name => {
                let is_alike =
                    |(one, other): (&(Type, Value), &(Type, Value))| one.0.element() == other.0.element();
                if attributes != other_attributes
                    || operands.len() != others.len()
                    || !operands.iter().zip(others).all(is_alike)
                {
                    if !self.have_parted {
                        self.note(Fit::Touched(name.clone()));
                    }
                    self.have_parted = true;
                    return true;
                }
                (name.clone(), operands, others)
            }
            _ => return false,
        };
        for (at, ((ty, one), (_, other))) in before.iter().zip(after).enumerate() {
            self.values(&|| format!("operand {at} of {name}"), ty, one, other);
        }
        before.len() == after.len()
    }

    fn buffer(&mut self, buffer: &Buffer) {
        let read = |outcome: &Outcome| outcome.memory.read(&buffer.view, &buffer.element);
        self.contents(
            &|| format!("%arg{}", buffer.argument),
            &buffer.element,
            read(self.source),
            read(self.target),
        );
    }

    fn contents(&mut self, subject: Subject, element: &Type, before: Option<Array>, after: Option<Array>) {
        match (before, after) {
            (None, _) => {}
            (Some(before), Some(after)) => self.arrays(subject, element.element(), &before, &after),
            (Some(before), None) => {
                let before = show_array(&before, element.element());
                self.wrong(MismatchKind::Undefined, subject(), before, "freed or out of bounds".into());
            }
        }
    }

    /// Their types are not known here, so only bits that nothing leaves open are compared.
    fn globals(&mut self) {
        let (before, after) = (&self.source.globals, &self.target.globals);
        for name in before.keys().chain(after.keys()) {
            let symbol = name.rsplit("::").next().unwrap_or(name);
            if !self.pair.source.symbols.has(symbol) || !self.pair.target.symbols.has(symbol) {
                continue;
            }
            let is_exact = |scalar: &Scalar| scalar.marks.is_empty();
            let differs = match (before.get(name), after.get(name)) {
                (Some(one), Some(other)) if one.elements.len() == other.elements.len() => {
                    let mut pairs = one.elements.iter().zip(&other.elements);
                    pairs.any(|(one, other)| is_exact(one) && is_exact(other) && !one.same_bits(other))
                }
                (Some(only), None) | (None, Some(only)) => only.elements.iter().all(is_exact),
                _ => false,
            };
            if differs {
                let show = |array: Option<&Array>| {
                    array.map_or("as it was".into(), |array| show_array(array, &Type::int(128)))
                };
                self.wrong(
                    MismatchKind::Value,
                    format!("@{name}, in bits,"),
                    show(before.get(name)),
                    show(after.get(name)),
                );
            }
        }
    }

    fn values(&mut self, subject: Subject, ty: &Type, before: &Value, after: &Value) {
        match (before, after) {
            (Value::Scalar(before), Value::Scalar(after)) => self.scalar(subject, ty, before, after, 0.0),
            (Value::Array(before), Value::Array(after)) => {
                self.arrays(subject, ty.element().element(), before, after)
            }
            (Value::MemRef(before), Value::MemRef(after)) => {
                let (before, after) = (
                    self.source.memory.read(before, ty.element()),
                    self.target.memory.read(after, ty.element()),
                );
                self.contents(subject, ty.element(), before, after);
            }
            (Value::Aggregate(before), Value::Aggregate(after)) => {
                for (index, (before, after)) in before.iter().zip(after.iter()).enumerate() {
                    let field = match ty {
                        Type::Struct { fields, .. } => &fields[index],
                        Type::Array(_, element) => &**element,
                        other => other,
                    };
                    self.values(&|| format!("{}[{index}]", subject()), field, before, after);
                }
            }
            (Value::Scalar(before), _) if before.marks.intersects(Marks::UNDEFINED) => {
                self.saw_other_bits = true
            }
            // A tensor of no known shape, or a memref, is poison as a whole.
            (_, Value::Scalar(_)) => {
                self.wrong(MismatchKind::Poison, subject(), before.show(ty), after.show(ty))
            }
            // A return that was lowered without its function gives what the signature does not say.
            _ => self.note(Fit::Touched("llvm.return".into())),
        }
    }

    fn arrays(&mut self, subject: Subject, element: &Type, before: &Array, after: &Array) {
        // LLVM has no vector without a dimension.
        if before.shape != after.shape && !(before.shape.is_empty() && after.shape == [1]) {
            let shapes = [before, after].map(|array| format!("{:?}", array.shape));
            let [before, after] = shapes;
            return self.wrong(MismatchKind::Value, format!("the shape of {}", subject()), before, after);
        }
        if before.elements == after.elements {
            return;
        }
        let largest = match *element {
            Type::Float(float) => {
                let magnitudes = before.elements.iter().map(|scalar| float.to_f64(scalar.bits()).abs());
                magnitudes.filter(|magnitude| magnitude.is_finite()).fold(0.0, f64::max)
            }
            _ => 0.0,
        };
        for (at, (one, other)) in before.elements.iter().zip(&after.elements).enumerate() {
            self.scalar(
                &|| format!("{}{}", subject(), index_of(at, &before.shape)),
                element,
                one,
                other,
                largest,
            );
        }
    }

    /// `largest` is the largest magnitude among its neighbours.
    fn scalar(&mut self, subject: Subject, ty: &Type, before: &Scalar, after: &Scalar, largest: f64) {
        let closeness = self.closeness(ty, before, after, largest);
        self.saw_other_bits |= !before.same_bits(after) || before.marks != after.marks;
        let mismatch =
            |kind| Mismatch { kind, subject: subject(), before: before.show(ty), after: after.show(ty) };
        let fit = match (closeness, self.worst.rank()) {
            (Closeness::Free, ..1) => Fit::Free(mismatch(MismatchKind::Value)),
            (Closeness::FarOff(marks), ..2) => Fit::FarOff(mismatch(MismatchKind::Value), marks),
            (Closeness::Wrong(kind), ..4) => Fit::Wrong(mismatch(kind)),
            _ => return,
        };
        self.note(fit);
    }

    fn closeness(&self, ty: &Type, before: &Scalar, after: &Scalar, largest: f64) -> Closeness {
        if before.marks.intersects(Marks::UNDEFINED) {
            return Closeness::Near;
        }
        let marks = marks_of(ty, before) | marks_of(ty, after).difference(BINDING_IN_TARGET);
        if after.marks.contains(Marks::POISON) {
            return if marks.is_empty() { Closeness::Wrong(MismatchKind::Poison) } else { Closeness::Free };
        }
        if before.same_bits(after) {
            return Closeness::Equal;
        }
        match *ty {
            Type::Float(float) => self.floats(float, [before.bits(), after.bits()], marks, largest),
            Type::Complex(float) => {
                let (before, after) = (before.parts(float), after.parts(float));
                let largest = float.to_f64(before.0).hypot(float.to_f64(before.1));
                // Libraries do not agree on which parts of a complex infinity are NaN.
                if !largest.is_finite() && marks.contains(Marks::APPROXIMATE) {
                    return Closeness::Free;
                }
                let largest = if largest.is_finite() { largest } else { 0.0 };
                match self.floats(float, [before.0, after.0], marks, largest) {
                    Closeness::Equal | Closeness::Near => {
                        self.floats(float, [before.1, after.1], marks, largest)
                    }
                    worse => worse,
                }
            }
            Type::Pointer => Closeness::Near,
            _ if marks.is_empty() => Closeness::Wrong(MismatchKind::Value),
            _ if marks == Marks::ADDRESS => Closeness::Near,
            _ => Closeness::Free,
        }
    }

    fn floats(&self, float: interpreter::Float, bits: [u128; 2], marks: Marks, largest: f64) -> Closeness {
        let [before, after] = bits.map(|bits| float.to_f64(bits));
        let (error, leeway) = ((before - after).abs(), self.leeway);
        let allowed = leeway.absolute + leeway.relative * before.abs();
        let has_tolerance = leeway.absolute > 0.0 || leeway.relative > 0.0;
        let is_tolerated = has_tolerance && error.is_finite() && error <= allowed;
        if bits[0] == bits[1] {
            return Closeness::Equal;
        }
        if (before.is_nan() && after.is_nan()) || is_tolerated || (before == after && !marks.is_empty()) {
            return Closeness::Near;
        }
        if marks.is_empty() || (has_tolerance && Marks::INEXACT.contains(marks)) {
            return Closeness::Wrong(MismatchKind::Value);
        }
        if !Marks::INEXACT.contains(marks.difference(Marks::NAN_BITS)) || !marks.intersects(Marks::INEXACT) {
            return Closeness::Free;
        }
        // A third of the digits have to be right. An f64 may have been computed as an f32.
        let precision = float.precision().min(leeway.precision).min(24);
        let cancelled = leeway.magnitude * (6.0 - f64::from(precision)).exp2();
        let allowed = before.abs().max(largest).max(1.0) * (-f64::from(precision) / 3.0).exp2() + cancelled;
        if error.is_finite() && error <= allowed { Closeness::Near } else { Closeness::FarOff(marks) }
    }
}

/// The bits of a NaN are open, but not that it is one. A complex number has its marks for both parts.
fn marks_of(ty: &Type, scalar: &Scalar) -> Marks {
    let has_nan = match *ty {
        Type::Float(float) => float.is_nan(scalar.bits()),
        Type::Complex(float) => <[_; 2]>::from(scalar.parts(float)).into_iter().any(|it| float.is_nan(it)),
        _ => false,
    };
    if has_nan { scalar.marks.difference(Marks::NAN_BITS) } else { scalar.marks }
}

/// The target's lines are those of nothing that the user has.
fn without_line(stop: &interpreter::Stop) -> String {
    let mut stop = stop.clone();
    stop.line = None;
    stop.to_string()
}

/// A lowering may print the same text in other pieces.
fn joined(events: &[Event]) -> Vec<Event> {
    let mut joined = Vec::new();
    for event in events {
        match (joined.last_mut(), event) {
            (Some(Event::Text(text)), Event::Text(more)) => text.push_str(more),
            _ => joined.push(event.clone()),
        }
    }
    joined
}

fn show_event(event: Option<&Event>) -> String {
    let list = |values: &[(Type, Value)]| {
        let show = |(ty, value): &(Type, Value)| match value {
            Value::Array(array) => show_array(array, ty.element().element()),
            other => other.show(ty),
        };
        values.iter().map(show).collect::<Vec<_>>().join(", ")
    };
    match event {
        None => "nothing".into(),
        Some(Event::Text(text)) => format!("a print of {text:?}"),
        Some(Event::Number(ty, number)) => format!("a print of {}", number.show(ty)),
        Some(Event::Call { name, arguments }) => format!("a call of @{name}({})", list(arguments)),
        Some(Event::Operation { name, operands, .. }) => format!("{name}({})", list(operands)),
    }
}

/// `[1, 0]` for the element at this place in row-major order.
fn index_of(mut place: usize, shape: &[usize]) -> String {
    let mut index = vec![0; shape.len()];
    for (at, &size) in index.iter_mut().zip(shape).rev() {
        (*at, place) = (place % size, place / size);
    }
    if index.is_empty() { String::new() } else { format!("{index:?}") }
}
