//! Random choices that cannot fail. Once the bytes run out, every choice is the first.

use arbitrary::Unstructured;

/// Enough for the largest program.
const ENTROPY_BYTES: usize = 16 << 10;

/// The bytes for program `index` of `seed`, the same on every machine.
pub fn entropy(seed: u64, index: u64) -> Vec<u8> {
    // SplitMix64, spelled out because stored seeds must outlive any library's choice of algorithm.
    const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |mut z: u64| {
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    };
    let start = mix(mix(seed.wrapping_add(GAMMA)) ^ index);
    let mut bytes = Vec::with_capacity(ENTROPY_BYTES);
    for step in 1..=ENTROPY_BYTES as u64 / 8 {
        bytes.extend_from_slice(&mix(start.wrapping_add(step.wrapping_mul(GAMMA))).to_le_bytes());
    }
    bytes
}

pub(crate) struct Dice<'a, 'data>(pub &'a mut Unstructured<'data>);

impl Dice<'_, '_> {
    /// A number from `low` to `high`, both included. An empty range gives `low`.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        self.0.int_in_range(low..=high.max(low)).unwrap_or(low)
    }

    /// A count from `low` to `high`, both included.
    pub fn count(&mut self, low: usize, high: usize) -> usize {
        self.between(low as i64, high as i64) as usize
    }

    pub fn below(&mut self, limit: usize) -> usize {
        // One byte taken modulo a limit near 256 would favour the low numbers twofold.
        if limit > 32 { self.count(0, 0xff_ffff) % limit } else { self.count(0, limit.saturating_sub(1)) }
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.between(0, 255) * 100 >= i64::from(100 - percent) * 256
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn choose<'t, T>(&mut self, items: &'t [T]) -> Option<&'t T> {
        items.get(self.below(items.len()))
    }

    /// An index, as likely as its weight.
    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let mut rest = self.below(weights.iter().map(|&weight| weight as usize).sum());
        weights.iter().position(|&weight| {
            let is_hit = rest < weight as usize;
            rest = rest.saturating_sub(weight as usize);
            is_hit
        })
    }

    pub fn permutation(&mut self, length: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..length).collect();
        for at in 0..length {
            order.swap(at, at + self.below(length - at));
        }
        order
    }
}
