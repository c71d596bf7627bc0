//! Telling wrong results apart. They have no trace, so a bug is known by its pass and by the
//! operations that the pass rewrites in the reduced case, which the signature's message lists.

use harness::Kind;
use triage::Finding;

use super::{Findings, failing_pass};
use crate::lock;
use crate::passes::{Chain, PassTable};
use crate::subject::Subject;
use crate::target::Target;

const START: &str = "in rewriting ";

fn rewritten(finding: &Finding) -> impl Iterator<Item = &str> {
    let list = finding.symptom.signature.message.strip_prefix(START);
    list.into_iter().flat_map(|list| list.split(", "))
}

/// How a new wrong result stands to those of its passes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedent {
    None,
    /// There is one, but the module lacks what it needs.
    SamePass,
    /// The module has all that one of them needs.
    Likely,
}

impl Findings {
    fn wrong_results(&self, passes: &[String]) -> Vec<Finding> {
        let is_wanted = |finding: &&Finding| {
            let symptom = &finding.symptom;
            symptom.signature.kind == Kind::WrongResult
                && symptom.pass.as_ref().is_some_and(|pass| passes.contains(pass))
                && finding.covers(symptom)
        };
        lock(&self.stored).iter().filter(is_wanted).cloned().collect()
    }

    /// The passes that have a wrong result, with the options that it needs.
    pub fn miscompiling_passes(&self, target: &Target, passes: &PassTable) -> Vec<Chain> {
        let stored = lock(&self.stored);
        let wrong = stored.iter().filter(|finding| finding.symptom.signature.kind == Kind::WrongResult);
        wrong.filter_map(|finding| failing_pass(finding, target, passes)).collect()
    }

    pub(super) fn precedent(&self, passes: &[String], module: &[u8]) -> Precedent {
        let module = String::from_utf8_lossy(module);
        let of = |finding: &Finding| match rewritten(finding)
            .all(|name| module.contains(&format!("\"{name}\"")))
        {
            true => Precedent::Likely,
            false => Precedent::SamePass,
        };
        self.wrong_results(passes).iter().map(of).max().unwrap_or(Precedent::None)
    }

    /// The message for `pass` turning `before` into `after`: that of a known bug, unless the two
    /// clearly concern different operations.
    pub(super) fn describe_rewrite(&self, pass: &str, before: &Subject, after: &Subject) -> String {
        let lost: Vec<_> = before
            .telling_operations()
            .map(|name| name.as_str())
            .filter(|name| before.loses(name, after))
            .collect();
        let overlaps = |known: &Finding| {
            lost.is_empty()
                || rewritten(known).next().is_none()
                || rewritten(known).any(|name| lost.contains(&name))
        };
        match self.wrong_results(&[pass.into()]).into_iter().find(overlaps) {
            Some(known) => known.symptom.signature.message,
            None if lost.is_empty() => String::new(),
            None => format!("{START}{}", lost.join(", ")),
        }
    }
}
