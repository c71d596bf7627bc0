//! Meaning that is borrowed: both versions of a function go through a lowering that is taken on trust.

use harness::Compiler;
use ir::lowering::{Role, conversions};
use ir::{Anchor, Pipeline};
use refinement::{Function, Pair};

use super::comparer::print;
use crate::Tools;
use crate::error::{Error, Result};

const MODULE: &str = "builtin.module";
const TOSA: &str = "tosa.";

#[derive(Clone)]
pub struct Lowering {
    opt: Compiler,
    chosen: Option<Pipeline>,
}

impl Lowering {
    /// A misspelt pass would leave every function undecided, and say nothing of why.
    pub fn new(opt: Compiler, chosen: Option<Pipeline>) -> Result<Self> {
        let mut passes =
            chosen.iter().flat_map(|pipeline| &pipeline.passes).filter(|_| opt.plugins().is_empty());
        match passes.find(|pass| opt.catalog().pass(&pass.name).is_none()) {
            Some(pass) => Err(Error::UnknownLowering(opt.tool().program.clone(), pass.name.clone())),
            None => Ok(Self { opt, chosen }),
        }
    }

    /// The user's passes, and upstream's for `tosa`.
    fn pipeline_for(&self, unknown: &[String]) -> Option<Pipeline> {
        let mut passes = self.chosen.clone().filter(|_| !unknown.is_empty()).unwrap_or_default().passes;
        if unknown.iter().any(|name| name.starts_with(TOSA)) {
            let all = conversions(&[Role::Rare], |pass| self.opt.catalog().accepts(pass)).into_iter();
            let for_tosa =
                all.filter(|conversion| conversion.targets.iter().all(|target| target.starts_with(TOSA)));
            passes.extend(for_tosa.flat_map(|conversion| conversion.passes));
        }
        for pass in &mut passes {
            // The user may leave the module out, and so does the table.
            let inner = pass.anchors.drain(..).skip_while(|anchor| anchor.op == MODULE).collect::<Vec<_>>();
            pass.anchors = [vec![Anchor { op: MODULE.into(), group: 0 }], inner].concat();
        }
        (!passes.is_empty()).then_some(Pipeline { passes })
    }

    /// The two versions of `function` once they are lowered, if that leaves fewer operations unknown.
    pub fn apply(
        &self,
        tools: &Tools,
        pair: &Pair,
        function: &Function,
    ) -> Result<Option<(Pair, Function, Pipeline)>> {
        let unknown = pair.unknown_operations(function);
        let Some(pipeline) = self.pipeline_for(&unknown) else { return Ok(None) };
        let Some(modules) = pair.only(function) else { return Ok(None) };
        let [source, target] = modules.map(|module| {
            print(tools, self.opt.running(&pipeline).into(), module.to_string().as_bytes(), &tools.options())
        });
        let (Ok(source), Ok(target)) = (source?, target?) else { return Ok(None) };
        let lowered = Pair::new(source, target);
        let own = lowered.functions().iter().find(|own| own.name == function.name).cloned();
        let has_helped = |own: &Function| {
            let left = lowered.unknown_operations(own);
            unknown.iter().any(|name| !left.contains(name))
        };
        Ok(own.filter(has_helped).map(|own| (lowered, own, pipeline)))
    }
}
