//! A module between two passes, and a census of its operations.

use std::collections::BTreeMap;
use std::rc::Rc;

pub use ir::lowering::{CAST, ELEMENTWISE, SPARSE_TENSORS, TENSORS};

/// The generic form as a tool printed it, without locations.
#[derive(Debug)]
pub struct Snapshot {
    pub text: String,
    pub hash: blake3::Hash,
    census: BTreeMap<String, usize>,
}

pub fn dialect_of(op: &str) -> &str {
    op.split('.').next().unwrap_or(op)
}

/// Whether `op` can be translated to LLVM IR, which is what the runner asks of its input.
pub fn is_translatable(op: &str) -> bool {
    const DIALECTS: [&str; 9] =
        ["llvm", "nvvm", "rocdl", "omp", "amx", "x86vector", "arm_neon", "arm_sve", "arm_sme"];
    DIALECTS.contains(&dialect_of(op)) || ["builtin.module", "gpu.binary", "gpu.launch_func"].contains(&op)
}

/// The generic form starts each operation on a line of its own: `%0 = "name"(`.
fn op_on(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = if line.starts_with('%') { line.split_once(" = ")?.1 } else { line };
    let (name, rest) = rest.strip_prefix('"')?.split_once('"')?;
    rest.starts_with('(').then_some(name)
}

impl Snapshot {
    pub fn new(printed: Vec<u8>) -> Rc<Self> {
        let text = String::from_utf8(printed)
            .unwrap_or_else(|invalid| String::from_utf8_lossy(invalid.as_bytes()).into_owned());
        let mut census = BTreeMap::<&str, usize>::new();
        for line in text.lines() {
            let op = op_on(line);
            let signature = line.rfind(" : (").map_or("", |start| &line[start..]);
            let has_tensors = signature.contains("tensor<");
            let is_scalar_op = |op: &str| {
                ["arith", "math", "complex"].contains(&dialect_of(op)) && !op.ends_with(".constant")
            };
            let entries = [
                op,
                has_tensors.then_some(TENSORS),
                (has_tensors && signature.contains("#sparse")).then_some(SPARSE_TENSORS),
                (has_tensors && op.is_some_and(is_scalar_op)).then_some(ELEMENTWISE),
            ];
            entries.into_iter().flatten().for_each(|entry| *census.entry(entry).or_default() += 1);
        }
        let census = census.into_iter().map(|(name, count)| (name.to_owned(), count)).collect();
        Rc::new(Self { hash: blake3::hash(text.as_bytes()), text, census })
    }

    /// Each kind of operation with its count, by name.
    pub fn ops(&self) -> impl Iterator<Item = (&str, usize)> {
        self.census().filter(|(name, _)| !name.starts_with('<') && *name != "builtin.module")
    }

    /// The dialect of each kind of operation, with repeats.
    pub fn dialects(&self) -> impl Iterator<Item = &str> {
        self.ops().map(|(op, _)| dialect_of(op))
    }

    /// How many functions and globals the module offers to others. They stand one level in.
    pub fn public_symbols(&self) -> usize {
        let top = self
            .text
            .lines()
            .filter_map(|line| line.strip_prefix("  "))
            .filter(|line| !line.starts_with(' '));
        let named = top.filter(|line| line.contains("sym_name = ") && op_on(line) != Some("builtin.module"));
        named
            .filter(|line| {
                !line.contains("sym_visibility = ") || line.contains(r#"sym_visibility = "public""#)
            })
            .count()
    }

    /// Like [`Snapshot::ops`], with [`TENSORS`] and its like.
    pub fn census(&self) -> impl Iterator<Item = (&str, usize)> {
        self.census.iter().map(|(name, count)| (name.as_str(), *count))
    }

    pub fn count(&self, op: &str) -> usize {
        self.census.get(op).copied().unwrap_or(0)
    }

    /// The kinds of operation that the runner would reject.
    pub fn untranslatable(&self) -> Vec<&str> {
        self.ops().map(|(op, _)| op).filter(|op| !is_translatable(op)).collect()
    }
}
