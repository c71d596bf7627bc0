//! Which arguments to try next. Ordinary ones come first. Those on which the function was defined then
//! serve as bases, in which one or two places at a time get the values at which bugs show.

use fastrand::Rng;
use interpreter::{Scalar, Type};

use super::parameter::MAX_NUMBERS;
use super::{Arguments, Input, Parameter, Signature};

/// How many ordinary sets of arguments come before any other.
const OPENING: usize = 24;
/// What all dynamic dimensions get in turn, so that those which have to agree do.
const COMMON_SIZES: [usize; 8] = [4, 3, 2, 8, 1, 5, 0, 16];
const MAX_BASES: usize = 64;
/// Arguments with no more bits than this are all tried.
const NARROW: usize = 16;

pub struct Chooser<'a> {
    signature: &'a Signature,
    random: Rng,
    bases: Vec<Arguments>,
    slots: Vec<Slot>,
    turn: usize,
    singles: usize,
    pairs: usize,
}

/// A scalar argument, a part of a complex number or a struct, or all elements of a shaped one.
#[derive(Clone, Copy)]
struct Slot {
    argument: usize,
    leaf: usize,
}

impl<'a> Chooser<'a> {
    pub fn new(signature: &'a Signature) -> Self {
        let slots = (signature.parameters.iter().enumerate())
            .flat_map(|(argument, it)| (0..it.leaves.len().min(4)).map(move |leaf| Slot { argument, leaf }));
        let (random, slots) = (Rng::with_seed(0), slots.collect());
        Self { signature, random, bases: Vec::new(), slots, turn: 0, singles: 0, pairs: 0 }
    }

    /// The function ran to its end on `arguments`. `is_new` if it took a way that it had not before.
    pub fn learn(&mut self, arguments: &Arguments, is_new: bool) {
        if self.bases.len() < MAX_BASES && (is_new || (arguments.is_tame && self.bases.len() < OPENING)) {
            self.bases.push(arguments.clone());
        }
    }

    pub fn next(&mut self) -> Arguments {
        let turn = self.turn;
        self.turn += 1;
        if turn < OPENING || self.slots.is_empty() {
            return self.ordinary(turn);
        }
        let planned = match turn % 8 {
            0 => return self.ordinary(turn / 8),
            1 | 4 => self.single(),
            2 | 5 => self.pair(),
            3 => Some(self.wild()),
            _ => None,
        };
        planned.unwrap_or_else(|| self.mutated())
    }

    /// Like [`Chooser::next`], with nothing but small numbers.
    pub fn ordinary_next(&mut self) -> Arguments {
        self.turn += 1;
        self.ordinary(self.turn - 1)
    }

    /// Arguments that are all small. Every third time no two elements are alike.
    fn ordinary(&mut self, round: usize) -> Arguments {
        let Self { signature, random, .. } = self;
        let written =
            random.choice(&signature.sizes).copied().filter(|_| round >= OPENING / 2 && round % 2 == 1);
        let common = written.unwrap_or(COMMON_SIZES[round / 2 % COMMON_SIZES.len()]);
        let is_mixed = round % 4 == 3;
        let (is_distinct, index_mode) = (round.is_multiple_of(3), random.usize(0..6));
        let (mut count, mut inputs) = (0, Vec::new());
        for parameter in &signature.parameters {
            let rank = random.usize(1..3);
            let mut size = || match random.choice(&signature.sizes) {
                Some(&written) if is_mixed && random.bool() => written,
                _ if is_mixed => random.usize(1..6),
                _ => common,
            };
            let shape = shape(parameter, rank, &mut size, MAX_NUMBERS / signature.parameters.len());
            let number = |at: usize| {
                let leaf = parameter.leaf(at);
                count += 1;
                match (&parameter.ty, index_mode) {
                    (Type::Index, 0) => leaf.whole(0),
                    (Type::Index, 1) => leaf.whole(1),
                    (Type::Index, 2) => leaf.whole(common as i128),
                    (Type::Index, 3) => leaf.whole(random.i128(0..=common as i128)),
                    _ if is_distinct && leaf.ty != Type::Index && leaf.width() > 1 => leaf.whole(count),
                    _ => leaf.tame(random),
                }
            };
            let numbers = (0..shape.iter().product::<usize>() * parameter.leaves.len()).map(number).collect();
            let has_gaps = parameter.may_have_gaps() && random.bool();
            inputs.push(Input { shape, numbers, has_gaps, alias: None });
        }
        Arguments { inputs, seed: random.u64(..), is_tame: !is_distinct || count <= 8 }
    }

    fn base(&mut self) -> Arguments {
        let known = self.random.choice(&self.bases).cloned();
        let base = known.unwrap_or_else(|| self.ordinary(self.turn));
        Arguments { seed: self.random.u64(..), is_tame: false, ..base }
    }

    fn fill(&self, arguments: &mut Arguments, slot: Slot, number: &Scalar) {
        let step = self.signature.parameters[slot.argument].leaves.len();
        let numbers = arguments.inputs[slot.argument].numbers.iter_mut();
        numbers.skip(slot.leaf).step_by(step).for_each(|place| *place = number.clone());
    }

    fn numbers(&self, slot: Slot) -> &'a super::numbers::Numbers {
        self.signature.parameters[slot.argument].leaf(slot.leaf)
    }

    /// Each notable value in each slot.
    fn single(&mut self) -> Option<Arguments> {
        let (slot, round) = (self.slots[self.singles % self.slots.len()], self.singles / self.slots.len());
        self.singles += 1;
        let number = self.numbers(slot).notable.get(round)?;
        let mut arguments = self.base();
        self.fill(&mut arguments, slot, number);
        Some(arguments)
    }

    /// Each two edge values in each two slots.
    fn pair(&mut self) -> Option<Arguments> {
        let count = self.slots.len();
        let mut all = (1..count).flat_map(|second| (0..second).map(move |first| (first, second)));
        let round = self.pairs.checked_div(count * (count - 1) / 2)?;
        let (first, second) = all.nth(self.pairs % (count * (count - 1) / 2))?;
        self.pairs += 1;
        let (first, second) = (self.slots[first], self.slots[second]);
        let (ones, others) = (&self.numbers(first).edges, &self.numbers(second).edges);
        let (one, other) = (&ones[round % ones.len()], others.get(round / ones.len())?);
        let mut arguments = self.base();
        self.fill(&mut arguments, first, one);
        self.fill(&mut arguments, second, other);
        Some(arguments)
    }

    /// New values everywhere. Half the time indices stay, since few others are in bounds.
    fn wild(&mut self) -> Arguments {
        let (mut arguments, keeps_indices) = (self.base(), self.random.bool());
        for (parameter, input) in self.signature.parameters.iter().zip(&mut arguments.inputs) {
            for (at, number) in input.numbers.iter_mut().enumerate() {
                if !(keeps_indices && parameter.leaf(at).ty == Type::Index) {
                    *number = parameter.leaf(at).wild(&mut self.random);
                }
            }
        }
        arguments
    }

    /// A few numbers changed: to any value, by a little, or to be at or beside another.
    fn mutated(&mut self) -> Arguments {
        let mut arguments = self.base();
        for _ in 0..self.random.usize(1..4) {
            let Some(((argument, at), (other, other_at))) =
                self.place(&arguments).zip(self.place(&arguments))
            else {
                continue;
            };
            let (leaf, other_leaf) = (
                self.signature.parameters[argument].leaf(at),
                self.signature.parameters[other].leaf(other_at),
            );
            arguments.inputs[argument].numbers[at] = match self.random.u32(0..4) {
                0 if leaf.ty == other_leaf.ty && leaf.ty != Type::Index => {
                    leaf.beside(&arguments.inputs[other].numbers[other_at], self.random.i128(-1..=1))
                }
                1 => leaf.beside(&arguments.inputs[argument].numbers[at], self.random.i128(-2..=4)),
                _ => leaf.wild(&mut self.random),
            };
        }
        arguments
    }

    fn place(&mut self, arguments: &Arguments) -> Option<(usize, usize)> {
        let argument = self.random.choice(0..arguments.inputs.len())?;
        Some((argument, self.random.choice(0..arguments.inputs[argument].numbers.len())?))
    }

    /// Arguments in which two memrefs share a buffer, if any two can.
    pub fn aliased(&mut self) -> Option<Arguments> {
        let parameters = &self.signature.parameters;
        let can_share = |&(first, second): &(usize, usize)| {
            let (first, second) = (&parameters[first], &parameters[second]);
            first.is_buffer()
                && second.is_buffer()
                && first.ty.element() == second.ty.element()
                && first.space == second.space
        };
        let all = (1..parameters.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        let pairs: Vec<_> = all.filter(can_share).filter(|_| self.signature.may_alias).collect();
        let (first, second) = self.random.choice(pairs)?;
        let known = self.random.choice(&self.bases).cloned();
        let mut arguments = known.filter(|_| self.random.bool()).unwrap_or_else(|| self.mutated());
        arguments.inputs[second].alias = Some(first);
        Some(arguments)
    }

    /// Every set of arguments that there is, if there are few enough.
    pub fn all(&mut self) -> Option<impl Iterator<Item = Arguments> + use<'a>> {
        let parameters = &self.signature.parameters;
        let bits = |it: &Parameter| {
            let per_element: usize = it.leaves.iter().map(|leaf| leaf.width() as usize).sum();
            (it.is_static() && !it.may_have_gaps()).then(|| it.least_count() / it.leaves.len() * per_element)
        };
        let bits = parameters.iter().map(bits).sum::<Option<usize>>().filter(|&bits| bits <= NARROW)?;
        let template = Arguments { is_tame: false, ..self.ordinary(0) };
        Some((0..1u128 << bits).map(move |count| {
            // In a scattered order, in case the steps run out first.
            let (mut arguments, mut rest) = (template.clone(), count * 40503);
            for (parameter, input) in parameters.iter().zip(&mut arguments.inputs) {
                for (at, number) in input.numbers.iter_mut().enumerate() {
                    let leaf = parameter.leaf(at);
                    *number = leaf.beside(&Scalar::new(rest & ((1 << leaf.width()) - 1)), 0);
                    rest >>= leaf.width();
                }
            }
            arguments
        }))
    }
}

/// Dynamic dimensions get `size`, or less once there would be more than `room` numbers.
fn shape(parameter: &Parameter, rank: usize, size: &mut impl FnMut() -> usize, room: usize) -> Vec<usize> {
    const COMFORTABLE: usize = 4096;
    let sizes = parameter.sizes.clone().unwrap_or_else(|| vec![None; rank]);
    let mut shape: Vec<_> = sizes.iter().map(|fixed| fixed.unwrap_or_else(&mut *size)).collect();
    let room = room.min(COMFORTABLE.max(4 * parameter.least_count()));
    let count = |shape: &[usize]| {
        shape.iter().fold(parameter.leaves.len(), |count, &size| count.saturating_mul(size))
    };
    while count(&shape) > room.max(parameter.least_count()) {
        let dynamic = shape.iter_mut().zip(&sizes).filter(|(_, fixed)| fixed.is_none());
        dynamic.for_each(|(size, _)| *size = size.div_ceil(2));
    }
    shape
}
