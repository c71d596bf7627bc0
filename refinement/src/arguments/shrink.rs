//! The smallest arguments that still show a difference.

use super::{Arguments, Input, Parameter, Signature};

const MAX_ROUNDS: usize = 64;
/// A larger array is only zeroed in stretches.
const MAX_ONE_BY_ONE: usize = 64;

/// Simplifies `arguments` for as long as `shows` holds of them.
pub fn shrink(
    signature: &Signature,
    arguments: Arguments,
    shows: impl FnMut(&Arguments) -> bool,
) -> Arguments {
    let mut shrinker = Shrinker { signature, best: arguments, shows };
    for _ in 0..MAX_ROUNDS {
        let before = shrinker.best.clone();
        shrinker.shrink_shapes();
        (0..signature.parameters.len()).for_each(|argument| shrinker.shrink_numbers(argument));
        if shrinker.best == before {
            break;
        }
    }
    shrinker.best
}

struct Shrinker<'a, F> {
    signature: &'a Signature,
    best: Arguments,
    shows: F,
}

impl<F: FnMut(&Arguments) -> bool> Shrinker<'_, F> {
    fn attempt(&mut self, edit: impl FnOnce(&mut [Input])) -> bool {
        let mut candidate = self.best.clone();
        edit(&mut candidate.inputs);
        let is_better = candidate != self.best && (self.shows)(&candidate);
        if is_better {
            self.best = candidate;
        }
        is_better
    }

    fn shrink_shapes(&mut self) {
        let parameters = &self.signature.parameters;
        for (argument, parameter) in parameters.iter().enumerate() {
            self.attempt(|inputs| inputs[argument].has_gaps = false);
            for dimension in 0..self.best.inputs[argument].shape.len() {
                let size = self.best.inputs[argument].shape[dimension];
                for smaller in
                    [1, size / 2, size.saturating_sub(1)].into_iter().filter(|it| (1..size).contains(it))
                {
                    // Sizes that are equal often have to be.
                    let all_alike = |inputs: &mut [Input]| {
                        for (parameter, input) in parameters.iter().zip(inputs) {
                            let alike: Vec<_> =
                                (0..input.shape.len()).filter(|&at| input.shape[at] == size).collect();
                            alike.into_iter().for_each(|at| crop(parameter, input, at, smaller));
                        }
                    };
                    if self.attempt(all_alike)
                        || self.attempt(|inputs| crop(parameter, &mut inputs[argument], dimension, smaller))
                    {
                        break;
                    }
                }
            }
        }
    }

    fn shrink_numbers(&mut self, argument: usize) {
        let (parameter, count) =
            (&self.signature.parameters[argument], self.best.inputs[argument].numbers.len());
        let mut length = count;
        while length > 1 && length * MAX_ONE_BY_ONE >= count {
            for start in (0..count).step_by(length) {
                self.attempt(|inputs| {
                    (start..count.min(start + length))
                        .for_each(|at| inputs[argument].numbers[at] = parameter.leaf(at).whole(0));
                });
            }
            length /= 2;
        }
        for at in (0..count).filter(|_| count <= MAX_ONE_BY_ONE) {
            for simpler in parameter.leaf(at).simpler(&self.best.inputs[argument].numbers[at]) {
                if self.attempt(|inputs| inputs[argument].numbers[at] = simpler) {
                    break;
                }
            }
        }
    }
}

/// Cuts one dimension down to `size`, if it is dynamic.
fn crop(parameter: &Parameter, input: &mut Input, dimension: usize, size: usize) {
    if parameter.sizes.as_ref().is_some_and(|sizes| sizes[dimension].is_some()) {
        return;
    }
    let inner = input.shape[dimension + 1..].iter().product::<usize>() * parameter.leaves.len();
    let old_size = std::mem::replace(&mut input.shape[dimension], size);
    let mut places = 0..;
    input.numbers.retain(|_| places.next().is_some_and(|at| at / inner % old_size < size));
}
