//! Values for a pass's options. They are sensible ones: a crash on a tile size of zero says little.

use std::collections::BTreeSet;

use fastrand::Rng;
use harness::{PassInfo, PassOption};
use ir::Pass;

use super::Purpose;
use super::selection::mentions;

/// Options for tests and debugging.
const UNWANTED: [&str; 7] = ["test", "debug", "dump", "print", "fuzzer", "verbose", "convergence"];
/// Options by which the user promises something about the program, or gives up precision.
const CHANGES_MEANING: [&str; 18] = [
    "index-bitwidth",
    "32bit",
    "assume",
    "unsafe",
    "fast",
    "reassociate",
    "alignment",
    "enable",
    "bare",
    "space",
    "check-parallel",
    "target-type",
    "source-types",
    "extra-types",
    "public",
    "generic-functions",
    "aligned",
    "scalable",
];

/// Help gives no values for strings, so only those whose names say what they take are set.
const STRINGS: [(&str, &[&str]); 6] = [
    ("chipset", &["gfx908", "gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201"]),
    ("source-types", &["bf16", "f16", "bf16,f16,f8E4M3FN"]),
    ("target-type", &["f32", "f64"]),
    ("client-api", &["vulkan", "opencl"]),
    ("mapping-policy", &["outermost-first", "innermost-first"]),
    ("analysis-heuristic", &["bottom-up", "top-down", "bottom-up-from-terminators"]),
];

/// Each as `name=value`. About half of all draws keep every default.
pub fn draw(pass: &PassInfo, purpose: Purpose, rng: &mut Rng) -> Vec<String> {
    let has_any = |option: &PassOption, words: &[&str]| words.iter().any(|word| mentions(&option.name, word));
    let usable: Vec<_> = (pass.options.iter())
        .filter(|option| !has_any(option, &UNWANTED))
        .filter(|option| purpose == Purpose::Explore || !has_any(option, &CHANGES_MEANING))
        .collect();
    let share = [0.0, 0.0, 1.5 / usable.len() as f32, 0.6][rng.usize(..4)];
    let mut set = |option: &PassOption| {
        (rng.f32() < share).then(|| Some(format!("{}={}", option.name, value(option, rng)?))).flatten()
    };
    usable.into_iter().filter_map(&mut set).collect()
}

/// Whether one of the options of `pass` lets it change what a program does.
pub fn change_meaning(pass: &Pass) -> bool {
    pass.options.iter().any(|option| CHANGES_MEANING.iter().any(|word| mentions(key(option), word)))
}

/// The distinct sets of options that `examples` give to `pass`. For a pass that they lack, the values that
/// they give to options of the same names, such as a target's.
pub fn in_examples(pass: &PassInfo, examples: &[Pass]) -> Vec<Vec<String>> {
    let own = examples.iter().filter(|example| example.name == pass.name);
    let mut sets: BTreeSet<_> = own.map(|example| example.options.clone()).collect();
    if sets.is_empty() {
        let given = || examples.iter().flat_map(|example| &example.options);
        let borrowed =
            pass.options.iter().filter_map(|option| given().find(|given| key(given) == option.name));
        sets.insert(borrowed.cloned().collect());
    }
    sets.into_iter().filter(|options| !options.is_empty()).collect()
}

/// The options of an example, with `drawn` in place of those of the same names.
pub fn overlay(example: Option<&Vec<String>>, drawn: Vec<String>) -> Vec<String> {
    let is_kept = |given: &&String| drawn.iter().all(|own| key(own) != key(given));
    let kept: Vec<_> = example.into_iter().flatten().filter(is_kept).cloned().collect();
    [kept, drawn].concat()
}

fn key(option: &str) -> &str {
    option.split('=').next().unwrap_or(option)
}

fn value(option: &PassOption, rng: &mut Rng) -> Option<String> {
    let name = option.name.as_str();
    let numbers = |choices: &[u32], count: usize, rng: &mut Rng| {
        (0..count).map(|_| choices[rng.usize(..choices.len())].to_string()).collect::<Vec<_>>().join(",")
    };
    const SIZES: [u32; 10] = [1, 2, 2, 3, 4, 4, 5, 8, 16, 32];
    Some(match option.value_type.as_str() {
        _ if !option.choices.is_empty() => rng.choice(&option.choices).filter(|c| !c.contains('<'))?.clone(),
        "" => (rng.u8(..4) > 0).to_string(),
        "int" | "uint" | "long" | "ulong" => match name {
            _ if name.contains("order") || name.contains("permutation") => return None,
            _ if name.contains("index-bitwidth") => numbers(&[32, 64], 1, rng),
            _ if name.contains("bitwidths") => "8,16,32".into(),
            _ if ["width", "bits", "widest", "align"].iter().any(|word| name.contains(word)) => {
                numbers(&[8, 16, 32, 64], 1, rng)
            }
            _ if name.contains("level") || name.contains("space") => numbers(&[0, 1, 2, 3], 1, rng),
            _ if name.ends_with("factors") || name.ends_with("multiples") => numbers(&SIZES, 3, rng),
            _ if name.ends_with("sizes") => numbers(&SIZES, rng.usize(1..=3), rng),
            _ => numbers(&SIZES, 1, rng),
        },
        "number" => rng.choice(["0.0", "0.3", "2.0"])?.into(),
        _ => rng.choice(STRINGS.iter().find(|(known, _)| *known == name)?.1)?.to_string(),
    })
}

#[cfg(test)]
mod tests {
    use harness::Catalog;

    use super::*;

    #[test]
    fn options_come_from_the_help_and_respect_the_purpose() {
        let help = [
            "    Passes:",
            "      --p - A pass",
            "        --mode=<value> - How",
            "    =eager - At once",
            "        --index-bitwidth=<uint> - Width",
            "        --output-file=<string> - Where",
            "        --test-only - For tests",
        ];
        let catalog = Catalog::parse(&help.join("\n"));
        let drawn = |purpose| -> BTreeSet<String> {
            (0..200).flat_map(|seed| draw(&catalog.passes()[0], purpose, &mut Rng::with_seed(seed))).collect()
        };
        assert_eq!(
            Vec::from_iter(drawn(Purpose::Explore)),
            ["index-bitwidth=32", "index-bitwidth=64", "mode=eager"]
        );
        assert_eq!(Vec::from_iter(drawn(Purpose::Preserve)), ["mode=eager"]);
    }
}
