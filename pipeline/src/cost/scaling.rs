//! How the cost grows with each size in the module, from runs with that size halved.

use std::collections::BTreeMap;
use std::ops::Range;

use harness::{Bar, Case, Cost, Harness, RunOptions};
use ir::syntax::{Kind, tokens};
use serde::Serialize;

use crate::Result;

/// A smaller number cannot be halved and still be compared with 1.
const MIN_SIZE: u64 = 4;
const MAX_SIZES: usize = 4;
const MAX_HALVINGS: usize = 4;
/// Below this, the cost does not really depend on the size.
const MIN_EXPONENT: f64 = 0.5;

/// How the cost grows with one size.
#[derive(Clone, Debug, Serialize)]
pub struct Scaling {
    /// The number, as a dimension, a bound or a count, wherever it stands in the module.
    pub size: u64,
    /// The cost grows as the size to this power, beyond what the size 1 costs.
    pub exponent: f64,
    /// The two sizes that it was measured between.
    pub between: [u64; 2],
}

/// `whole` is the cost of the module as it is, unless that is beyond `cap`.
pub fn measure(
    harness: &Harness,
    case: &Case,
    cap: Bar,
    whole: Option<Cost>,
    options: &RunOptions,
) -> Result<Vec<Scaling>> {
    let Ok(text) = str::from_utf8(&case.module) else { return Ok(Vec::new()) };
    let mut found = Vec::new();
    for (&size, places) in sizes(text).iter().rev().take(MAX_SIZES) {
        let cost_at = |other: u64| -> Result<Option<f64>> {
            if other == size {
                return Ok(whole.map(|cost| cap.share(cost)));
            }
            let (outcome, cost) =
                harness.run_up_to(cap, &case.command, resized(text, places, other).as_bytes(), options)?;
            Ok(outcome.verdict.passed().then(|| cap.share(cost)))
        };
        let Some(fixed) = cost_at(1)? else { continue };
        let halves = std::iter::successors(Some(size), |size| Some(size / 2)).take(MAX_HALVINGS + 1);
        let mut measured = Vec::new();
        for other in halves.take_while(|&other| other > 1) {
            measured.extend(cost_at(other)?.map(|cost| (other, cost)));
            if measured.len() == 2 {
                break;
            }
        }
        let [(large, dear), (small, cheap)] = measured[..] else { continue };
        // Unless the size makes most of the cost, the differences are noise.
        if dear > 1.5 * fixed && cheap > fixed {
            let exponent = ((dear - fixed) / (cheap - fixed)).log(large as f64 / small as f64);
            let scaling =
                Scaling { size, exponent: (exponent * 10.0).round() / 10.0, between: [small, large] };
            found.extend((exponent >= MIN_EXPONENT).then_some(scaling));
        }
    }
    Ok(found)
}

/// Each integer that stands alone or in a shape, with its places.
fn sizes(text: &str) -> BTreeMap<u64, Vec<Range<usize>>> {
    let mut sizes = BTreeMap::<_, Vec<_>>::new();
    for word in tokens(text).filter(|token| token.kind == Kind::Word && !token.text.starts_with("0x")) {
        let mut start = word.start;
        for part in word.text.split('x') {
            match part.parse() {
                Ok(size @ MIN_SIZE..) => sizes.entry(size).or_default().push(start..start + part.len()),
                Err(_) if !["", "?"].contains(&part) => break,
                _ => {}
            }
            start += part.len() + 1;
        }
    }
    sizes
}

fn resized(text: &str, places: &[Range<usize>], size: u64) -> String {
    let (mut resized, mut done) = (String::new(), 0);
    for place in places {
        resized += &format!("{}{size}", &text[done..place.start]);
        done = place.end;
    }
    resized + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_changes_in_shapes_and_bounds_and_in_no_name() {
        let text = "// 64\nfor %i64 = 0 to 64 : tensor<64x?x64xi64>, vector<8xf64>, 64.0, 0x64, @max64";
        let sizes = sizes(text);
        assert_eq!(sizes.keys().collect::<Vec<_>>(), [&8, &64]);
        assert_eq!(
            resized(text, &sizes[&64], 2),
            "// 64\nfor %i64 = 0 to 2 : tensor<2x?x2xi64>, vector<8xf64>, 64.0, 0x64, @max64"
        );
    }
}
