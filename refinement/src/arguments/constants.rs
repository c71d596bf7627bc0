//! The numbers that are written in a function. Its bugs tend to be near them.

use ir::{Module, OpId};

/// Of each sort.
const MAX_KEPT: usize = 32;
/// Of an attribute: large data is no more telling than its start.
const MAX_READ: usize = 256;

#[derive(Debug, Default)]
pub struct Constants {
    pub integers: Vec<i128>,
    pub floats: Vec<f64>,
    /// The static sizes of its shaped types.
    pub sizes: Vec<usize>,
}

fn keep<T: PartialEq>(kept: &mut Vec<T>, new: T) {
    if kept.len() < MAX_KEPT && !kept.contains(&new) {
        kept.push(new);
    }
}

impl Constants {
    /// Adds those in the attributes and types of `roots` and of all that they hold.
    pub fn gather(&mut self, module: &Module, roots: &[OpId]) {
        for op in module.ops_from(roots) {
            for entry in module[op].all_attributes().filter(|entry| !entry.name.contains("egment")) {
                self.read(entry.value.get(..MAX_READ).unwrap_or(&entry.value));
            }
            for &value in module[op].results.iter().chain(&module[op].operands) {
                let Some((_, dimensions)) = module[value].ty.split_once('<') else { continue };
                let sizes = dimensions.split('x').filter_map(|size| size.parse().ok());
                sizes.for_each(|size| keep(&mut self.sizes, size));
            }
        }
    }

    fn read(&mut self, text: &str) {
        for word in text.split(|c: char| !(c.is_ascii_alphanumeric() || ".+-_".contains(c))) {
            let hexadecimal =
                word.strip_prefix("0x").and_then(|digits| i128::from_str_radix(digits, 16).ok());
            if let Some(integer) = hexadecimal.or_else(|| word.parse().ok()) {
                keep(&mut self.integers, integer);
            } else if let Some(float) = word.parse().ok().filter(|float: &f64| float.is_finite()) {
                keep(&mut self.floats, float);
            }
        }
    }

    /// The magnitude of the largest float.
    pub fn largest_float(&self) -> f64 {
        self.floats.iter().map(|float| float.abs()).fold(0.0, f64::max)
    }
}
