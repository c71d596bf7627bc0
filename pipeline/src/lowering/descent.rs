//! Follows a route as far down as it leads.

use std::collections::HashMap;
use std::rc::Rc;

use harness::{GENERIC_FORM, Outcome};
use ir::Pass;

use super::route::Leg;
use crate::Result;
use crate::opt::{Opt, printed};
use crate::snapshot::{CAST, Snapshot};

/// Ends a descent in which two passes undo each other.
const MAX_PASSES: usize = 64;

pub struct Descent {
    pub passes: Vec<Pass>,
    /// The input, then the output of each pass.
    pub modules: Vec<Rc<Snapshot>>,
    pub failure: Option<FailedLeg>,
}

/// The first leg that failed and was not made up for.
pub struct FailedLeg {
    leg: usize,
    /// From the input up to the pass that failed.
    pub passes: Vec<Pass>,
    pub outcome: Rc<Outcome>,
}

impl Descent {
    /// Again and again takes the first leg that lowers something, because one lowering can bring
    /// back what an earlier one removed.
    pub fn follow(opt: &Opt, route: &[Leg], input: &Rc<Snapshot>) -> Result<Self> {
        let mut descent = Self { passes: Vec::new(), modules: vec![input.clone()], failure: None };
        // A leg is not tried twice on the same work, until nothing else is left to try.
        let mut tried = HashMap::new();
        let mut length_at_retry = 0;
        while !descent.is_complete() && descent.passes.len() < MAX_PASSES {
            let mut work = route.iter().map(|leg| leg.work_in(descent.output())).enumerate();
            match work.find(|(leg, work)| !work.is_empty() && tried.get(leg) != Some(work)) {
                Some((leg, _)) => {
                    descent.take(opt, route, leg)?;
                    tried.insert(leg, route[leg].work_in(descent.output()));
                }
                None if length_at_retry < descent.passes.len() => {
                    length_at_retry = descent.passes.len();
                    tried.clear();
                }
                None => break,
            }
        }
        let output = descent.output().clone();
        descent.failure.take_if(|failure| route[failure.leg].work_in(&output).is_empty());
        Ok(descent)
    }

    fn take(&mut self, opt: &Opt, route: &[Leg], leg: usize) -> Result<()> {
        let (start, work) = (self.passes.len(), route[leg].work_in(self.output()));
        let mut has_failed = false;
        for pass in &route[leg].passes {
            match opt.apply(self.output(), pass)?.result {
                Ok(output) if self.modules.iter().any(|earlier| earlier.hash == output.hash) => {}
                Ok(output) => {
                    self.passes.push(pass.clone());
                    self.modules.push(output);
                }
                Err(outcome) => {
                    let output = self.output().clone();
                    self.failure.take_if(|failure| route[failure.leg].work_in(&output).is_empty());
                    let passes = [&self.passes[..], std::slice::from_ref(pass)].concat();
                    self.failure.get_or_insert(FailedLeg { leg, passes, outcome });
                    has_failed = true;
                    break;
                }
            }
        }
        if has_failed || route[leg].work_in(self.output()) == work {
            self.passes.truncate(start);
            self.modules.truncate(start + 1);
        }
        Ok(())
    }

    /// A learned pass may have lowered something only by the way, or made work for the next.
    pub fn without_needless_passes(mut self, opt: &Opt) -> Result<Self> {
        for index in (0..self.passes.len()).rev() {
            if !self.is_complete() {
                break;
            }
            let mut modules = self.modules[..=index].to_vec();
            let rest = &self.passes[index + 1..];
            let together = printed(opt.run(modules[index].text.as_bytes(), rest, &[GENERIC_FORM])?);
            if together.is_ok_and(|output| output.untranslatable().is_empty()) {
                for (at, pass) in rest.iter().enumerate() {
                    let Ok(output) = opt.apply(&modules[index + at], pass)?.result else { break };
                    modules.push(output);
                }
            }
            if modules.len() == self.passes.len() && modules[modules.len() - 1].untranslatable().is_empty() {
                self.passes.remove(index);
                self.modules = modules;
            }
        }
        Ok(self)
    }

    pub fn output(&self) -> &Rc<Snapshot> {
        &self.modules[self.passes.len()]
    }

    pub fn is_complete(&self) -> bool {
        self.output().untranslatable().is_empty()
    }

    /// What is left, those that appeared first first. Casts only go with the others.
    pub fn remaining(&self) -> Vec<&str> {
        let mut ops = self.output().untranslatable();
        ops.sort_by_key(|op| (*op == CAST, self.modules.iter().position(|module| module.count(op) > 0)));
        ops
    }
}
