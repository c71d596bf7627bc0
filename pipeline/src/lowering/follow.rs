//! Follows a route as far down as it leads.

use std::collections::HashMap;
use std::rc::Rc;

use harness::{GENERIC_FORM, Outcome};
use ir::{Module, Pass};
use refinement::{Pair, Settings, Verdict};

use super::route::Conversion;
use crate::Result;
use crate::opt::{Opt, printed};
use crate::snapshot::{CAST, Snapshot};

/// Ends a lowering in which two passes undo each other.
const MAX_PASSES: usize = 64;

pub struct Lowering {
    pub passes: Vec<Pass>,
    /// The input, then the output of each pass.
    pub modules: Vec<Rc<Snapshot>>,
    pub failure: Option<FailedConversion>,
}

/// The first conversion that failed and was not made up for.
pub struct FailedConversion {
    conversion: usize,
    /// From the input up to the pass that failed.
    pub passes: Vec<Pass>,
    pub outcome: Rc<Outcome>,
}

impl Lowering {
    /// Again and again takes the first conversion that lowers something, because one lowering can bring
    /// back what an earlier one removed.
    pub fn follow(opt: &Opt, route: &[Conversion], input: &Rc<Snapshot>) -> Result<Self> {
        let mut lowering = Self { passes: Vec::new(), modules: vec![input.clone()], failure: None };
        // A conversion is not tried twice on the same work, until nothing else is left to try.
        let mut tried = HashMap::new();
        let mut length_at_retry = 0;
        while !lowering.is_complete() && lowering.passes.len() < MAX_PASSES {
            let mut work = route.iter().map(|conversion| work_in(conversion, lowering.output())).enumerate();
            match work.find(|(conversion, work)| !work.is_empty() && tried.get(conversion) != Some(work)) {
                Some((conversion, _)) => {
                    lowering.take(opt, route, conversion)?;
                    tried.insert(conversion, work_in(&route[conversion], lowering.output()));
                }
                None if length_at_retry < lowering.passes.len() => {
                    length_at_retry = lowering.passes.len();
                    tried.clear();
                }
                None => break,
            }
        }
        let output = lowering.output().clone();
        lowering.failure.take_if(|failure| work_in(&route[failure.conversion], &output).is_empty());
        Ok(lowering)
    }

    fn take(&mut self, opt: &Opt, route: &[Conversion], conversion: usize) -> Result<()> {
        let (start, work) = (self.passes.len(), work_in(&route[conversion], self.output()));
        let mut has_failed = false;
        for pass in &route[conversion].passes {
            match opt.apply(self.output(), pass)?.result {
                Ok(output) if self.modules.iter().any(|earlier| earlier.hash == output.hash) => {}
                Ok(output) => {
                    self.passes.push(pass.clone());
                    self.modules.push(output);
                }
                Err(outcome) => {
                    let output = self.output().clone();
                    self.failure.take_if(|failure| work_in(&route[failure.conversion], &output).is_empty());
                    let passes = [&self.passes[..], std::slice::from_ref(pass)].concat();
                    self.failure.get_or_insert(FailedConversion { conversion, passes, outcome });
                    has_failed = true;
                    break;
                }
            }
        }
        if has_failed || work_in(&route[conversion], self.output()) == work {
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

    /// Whether the interpreter sees `pass` change what a function does. Version 22's only lowering of `math.clampf`
    /// always gives the maximum.
    pub fn is_miscompiled_by(&self, pass: &Pass) -> bool {
        let settings = Settings { attempts: 200, tries_all_narrow: false, ..Settings::default() };
        let steps = self.passes.iter().zip(self.modules.windows(2)).filter(|(own, _)| own.name == pass.name);
        let parse = |module: &Snapshot| Module::parse(module.text.as_str()).ok();
        let mut pairs = steps.filter_map(|(_, step)| Some(Pair::new(parse(&step[0])?, parse(&step[1])?)));
        pairs.any(|pair| {
            let mut verdicts = pair.functions().iter().map(|function| pair.compare(function, &settings));
            verdicts.any(|verdict| matches!(verdict, Verdict::Differs(found) if found.opaque.is_empty()))
        })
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

/// What `module` has for a conversion to work on.
fn work_in(conversion: &Conversion, module: &Snapshot) -> Vec<(String, usize)> {
    module
        .census()
        .filter(|(op, _)| conversion.is_for(op))
        .map(|(op, count)| (op.to_owned(), count))
        .collect()
}
