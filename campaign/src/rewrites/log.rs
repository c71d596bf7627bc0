//! Which patterns applied. The action log says only which were tried, but a driver tries an operation's patterns
//! in a fixed order, and stops at the first that matches.

use blame::Pattern;
use blame::actions::{Attempt, Log};
use ir::syntax::{Kind, tokens};
use rustc_hash::FxHashSet;

/// The number of each attempt in the `log` of a pass that succeeded, and whether it applied. `followed` holds the patterns
/// after which a driver was ever seen to try another. `is_gone` tells whether the pass left fewer of an operation.
pub fn tried_in(
    log: &Log,
    followed: &mut FxHashSet<Pattern>,
    is_gone: impl Fn(&str) -> bool,
) -> Vec<(usize, bool)> {
    let goes_on = |one: &Attempt, next: &Attempt| {
        (&one.operation, one.iteration) == (&next.operation, next.iteration) && one.pattern != next.pattern
    };
    let visits: Vec<_> = log.attempts.chunk_by(goes_on).filter_map(<[Attempt]>::split_last).collect();
    let failed = visits.iter().flat_map(|(_, earlier)| *earlier).map(|attempt| &attempt.pattern);
    followed.extend(failed.cloned());
    let mut tried: Vec<_> = (0..log.attempts.len()).map(|number| (number, false)).collect();
    let mut end = tried.len();
    // Under the greedy driver, a later rewrite may be what took the operation away.
    let mut is_latest_rewrite = true;
    for (at, (last, earlier)) in visits.iter().enumerate().rev() {
        let is_met_again =
            || visits[at + 1..].iter().any(|(later, _)| is_alike(&later.operation, &last.operation));
        let has_applied = match last.iteration {
            Some(iteration) if !log.has_changed_in(iteration) => false,
            _ if followed.contains(&last.pattern) => true,
            Some(_) => is_latest_rewrite && !is_met_again(),
            None => is_gone(&last.pattern.root),
        };
        is_latest_rewrite &= !has_applied;
        tried[end - 1].1 = has_applied;
        end -= earlier.len() + 1;
    }
    tried
}

/// Values get other names as operations come and go.
fn is_alike(one: &str, other: &str) -> bool {
    let words = |text| tokens(text).filter(|token| token.kind != Kind::Value).map(|token| token.text);
    words(one).eq(words(other))
}

#[cfg(test)]
mod tests {
    use harness::{Harness, Settings};
    use ir::Pass;

    use super::*;
    use crate::chain::Chain;
    use crate::target::Target;

    fn applied(pass: &str, body: &str) -> Vec<String> {
        let harness = Harness::new(Settings::default()).unwrap();
        let module = format!(
            "func.func @f(%x: i8, %y: i8) -> i8 {{ %c = arith.constant 3 : i8\n{body}\nreturn %r : i8 }}"
        );
        let chain = Chain::on_top_module(vec![Pass::named(pass)]);
        let (command, text) = Target::named("mlir-opt-22", &harness).logging(&chain, &module).unwrap();
        let stdout = String::from_utf8(harness.run(&command, text.as_bytes()).unwrap().stdout).unwrap();
        let log = Log::parse(&stdout);
        let tried = tried_in(&log, &mut FxHashSet::default(), |_| true);
        assert!(!tried.is_empty());
        tried
            .iter()
            .filter(|(_, applied)| *applied)
            .filter_map(|&(at, _)| Some(log.attempts[at].pattern.short_name()?.into()))
            .collect()
    }

    #[test]
    fn only_the_pattern_that_matched_has_applied() {
        let twice = "%s = arith.addi %x, %c : i8\n%r = arith.addi %s, %c : i8";
        assert_eq!(applied("canonicalize", twice), ["AddIAddConstant"]);
        assert_eq!(applied("canonicalize", "%r = arith.addi %x, %y : i8"), [""; 0]);
        // It is the last that is tried on an addition.
        let negated = "%m = arith.constant -1 : i8\n%n = arith.muli %x, %m : i8\n%r = arith.addi %n, %y : i8";
        assert_eq!(applied("canonicalize", negated), ["AddIMulNegativeOneLhs"]);
        assert!(applied("convert-arith-to-llvm", twice).contains(&"ConstantOpLowering".into()));
    }
}
