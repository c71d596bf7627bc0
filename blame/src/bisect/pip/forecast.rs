//! How much a search may download, said before it starts.

use std::collections::HashMap;

use super::index::{Release, Wheel};
use crate::bisect::releases::most_trials;

/// An upper bound for a search among `count` releases, of which it would have to install `releases`.
pub fn of_search(releases: &[&Release], count: usize, dependency_limit: u64) -> Option<String> {
    let needed: Vec<_> = releases.iter().filter(|release| release.downloads().next().is_some()).collect();
    let trials = needed.len().min(most_trials(count));
    // Releases share their dependencies.
    let wheels: HashMap<_, _> =
        needed.iter().flat_map(|release| release.downloads()).map(|wheel| (&wheel.folder, wheel)).collect();
    let most = |bytes: fn(&Wheel) -> Option<u64>| {
        let mut sizes: Vec<u64> =
            needed.iter().map(|release| release.downloads().filter_map(bytes).sum()).collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        size(sizes[..trials].iter().sum::<u64>().min(wheels.values().copied().filter_map(bytes).sum()))
    };
    let on_disk = match wheels.values().all(|wheel| wheel.unpacked.is_some()) {
        true => most(|wheel| wheel.unpacked),
        false => "a few times that".into(),
    };
    let mut text = format!(
        "up to {trials} will be downloaded, at most {} ({on_disk} on disk)",
        most(|wheel| wheel.bytes)
    );
    if wheels.values().any(|wheel| wheel.bytes.is_none()) {
        text += " and some files whose size the index does not tell";
    }
    if needed.iter().all(|release| release.is_complete) {
        text += ", with the dependencies that you lack";
    } else {
        text += &format!(
            "; the index does not tell all their dependencies, so up to {} more for each may follow",
            size(dependency_limit)
        );
    }
    (trials > 0).then_some(text)
}

pub fn of_wheel(wheel: &Wheel) -> String {
    format!("{} ({})", wheel.name, wheel.bytes.map_or("of unknown size".into(), size))
}

/// Rounded up, so that a bound stays one.
fn size(bytes: u64) -> String {
    let (unit, name) = if bytes < 1_000_000_000 { (1_000_000, "MB") } else { (1_000_000_000, "GB") };
    format!("{:.1} {name}", bytes.div_ceil(unit / 10) as f64 / 10.0)
}
