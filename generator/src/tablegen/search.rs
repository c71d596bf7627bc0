//! Finding forms that a tool accepts, in rounds: an operation is guessed again until it has enough.

use arbitrary::Unstructured;

use super::description::Descriptions;
use super::form::{Form, Forms};
use super::guess::Guesser;
use crate::Validator;
use crate::dice::{Dice, entropy};

const ROUNDS: u64 = 4;
const GUESSES_IN_A_ROUND: usize = 3;
/// An operation with this many forms is left out of further rounds.
const ENOUGH: usize = 4;

/// The accepted forms of every operation that has some, sorted by name.
pub(crate) fn find_forms(validator: &dyn Validator, descriptions: &Descriptions, version: u32) -> Vec<Forms> {
    let mut guesser = Guesser::new(descriptions, version);
    let operations: Vec<_> = descriptions.operations.values().collect();
    let mut tried: Vec<Vec<Form>> = vec![Vec::new(); operations.len()];
    let mut found: Vec<_> =
        operations.iter().map(|op| Forms { name: op.name.clone(), forms: Vec::new() }).collect();
    for round in 0..ROUNDS {
        let mut guesses = Vec::new();
        let bytes = entropy(round, 0);
        for (at, &op) in operations.iter().enumerate().filter(|&(at, _)| found[at].forms.len() < ENOUGH) {
            // By name and not by place, so that one more description changes no other operation's forms.
            let start = op
                .name
                .bytes()
                .fold(0usize, |hash, byte| (hash * 31 + usize::from(byte)) % (bytes.len() / 2));
            let mut data = Unstructured::new(&bytes[start..]);
            for _ in 0..GUESSES_IN_A_ROUND {
                if let Some(form) =
                    guesser.guess(op, &mut Dice(&mut data)).filter(|form| !tried[at].contains(form))
                {
                    tried[at].push(form.clone());
                    guesses.push((at, form));
                }
            }
        }
        let programs: Vec<_> =
            guesses.iter().map(|(at, form)| form.test_program(&operations[*at].name)).collect();
        for ((at, form), output) in guesses.into_iter().zip(validator.run(&[], &programs)) {
            found[at].forms.extend(output.map(|_| form));
        }
    }
    found.retain(|forms| !forms.forms.is_empty());
    found
}
