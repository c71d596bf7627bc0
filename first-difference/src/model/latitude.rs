//! Where two right compilers may differ: random numbers, conversions with no answer, and long sums. Dialects share no
//! trait for these, but they share the words.

use ir::{OpId, ValueId};

use super::{Model, TensorType, flatten};

const RANDOM: [&str; 6] = ["rng", "uniform", "normal", "bernoulli", "multinomial", "dropout"];
const CONVERSIONS: [&str; 6] = ["convert", "cast", "castlike", "to", "fptosi", "fptoui"];
const CONTRACTIONS: [&str; 11] =
    ["matmul", "mm", "bmm", "addmm", "dot", "conv", "gemm", "linear", "einsum", "attention", "matvec"];
const REDUCTIONS: [&str; 8] = ["generic", "reduce", "sum", "mean", "avg", "average", "var", "global"];

impl Model {
    /// The words in the names of `step` and the operations in it.
    fn words(&self, step: OpId) -> Vec<String> {
        let names = self.module.ops_from(&[step]).into_iter().map(|op| flatten::name(&self.module[op]));
        names
            .flat_map(|name| name.to_lowercase().split(['.', '_']).map(String::from).collect::<Vec<_>>())
            .collect()
    }

    pub fn is_random(&self, step: OpId) -> bool {
        let words = self.words(step);
        let has_algorithm =
            self.module[step].attribute("rng_algorithm").is_some_and(|it| !it.contains("DEFAULT"));
        !has_algorithm
            && words.iter().any(|word| RANDOM.contains(&&**word) || word.starts_with("rand"))
            && !words.iter().any(|word| word.ends_with("quantize"))
    }

    pub fn converts(&self, step: OpId) -> bool {
        self.words(step).iter().any(|word| CONVERSIONS.contains(&&**word))
    }

    /// About how many terms each element of its result adds up. `seen` has the sizes that types leave open.
    pub fn terms(&self, step: OpId, seen: impl Fn(ValueId) -> Option<usize>) -> f64 {
        let size =
            |&value: &ValueId| seen(value).or_else(|| Some(TensorType::of(&self.module, value)?.elements()));
        let mut sizes: Vec<_> = self.used_by(step).iter().filter_map(size).map(|size| size as f64).collect();
        let Some(result) = self.module[step].results.iter().filter_map(size).max() else { return 1.0 };
        let (words, result) = (self.words(step), result.max(1) as f64);
        let says =
            |starts: &[&str]| words.iter().any(|word| starts.iter().any(|start| word.starts_with(start)));
        sizes.sort_by(|a, b| b.total_cmp(a));
        match sizes[..] {
            [a, b, ..] if says(&CONTRACTIONS) => (a * b / result).sqrt(),
            [a, ..] if says(&REDUCTIONS) => a / result,
            _ => 1.0,
        }
    }
}
