//! The passes of one run.

use std::borrow::Cow;

use harness::{Catalog, Command};
use ir::{Anchor, Pass, Pipeline};

use crate::schedules::{ERASER, INTERPRETER, with_script};
use crate::{Error, Result};

/// The same passes in up to two spellings, of which at least one is there.
#[derive(Clone, Debug)]
pub struct Chain {
    /// With no anchors, where the tool would nest them just so by itself.
    flags: Option<Vec<Pass>>,
    /// With all anchors, where they are known.
    nested: Option<Vec<Pass>>,
    /// The transform script that its first pass runs. It is empty if the module holds it already.
    script: Option<String>,
}

impl Chain {
    pub fn of_flags(passes: Vec<Pass>) -> Self {
        Self { flags: Some(passes), nested: None, script: None }
    }

    pub fn of_nested(passes: Vec<Pass>) -> Self {
        Self { flags: None, nested: Some(passes), script: None }
    }

    pub fn of_both(flags: Vec<Pass>, nested: Vec<Pass>) -> Self {
        Self { flags: Some(flags), nested: Some(nested), script: None }
    }

    /// Passes that each run on the top module.
    pub fn on_top_module(passes: Vec<Pass>) -> Self {
        let anchors = vec![Anchor { op: "builtin.module".into(), group: 0 }];
        let nested = passes.iter().map(|pass| Pass { anchors: anchors.clone(), ..pass.clone() }).collect();
        Self::of_both(passes, nested)
    }

    /// Runs a transform script, and erases it.
    pub fn of_script(script: String) -> Self {
        Self { script: Some(script), ..Self::on_top_module([INTERPRETER, ERASER].map(Pass::named).into()) }
    }

    /// What a reference has to run first on [`Chain::input`].
    pub fn eraser(&self) -> Option<Self> {
        self.script.as_ref().map(|_| Self::on_top_module(vec![Pass::named(ERASER)]))
    }

    /// What to give the tool so that it runs this on `module`.
    pub fn input<'a>(&self, module: &'a str) -> Cow<'a, str> {
        let script = self.script.as_ref().filter(|script| !script.is_empty());
        script.map_or(module.into(), |script| with_script(module, script).into())
    }

    /// Passes as a command has them. `None` if there are none.
    pub fn of_pipeline(Pipeline { passes }: Pipeline) -> Option<Self> {
        Some(if passes.first()?.anchors.is_empty() {
            Self::of_flags(passes)
        } else {
            Self::of_nested(passes)
        })
    }

    /// Passes as a saved case has them, whose module holds any script that they run.
    pub fn of_saved(pipeline: Pipeline) -> Option<Self> {
        let chain = Self::of_pipeline(pipeline)?;
        Some(if chain.names() == [INTERPRETER, ERASER] { Self::of_script(String::new()) } else { chain })
    }

    /// Reads a user's pipeline: flags, or the textual form with or without its outer anchor.
    pub fn parse(text: &str, catalog: &Catalog) -> Result<Self> {
        let invalid = |cause: &dyn std::fmt::Display| Error::Pipeline(cause.to_string());
        let pipeline = if text.trim_start().starts_with('-') {
            let stage = &Command::parse(&format!("opt {text}")).map_err(|cause| invalid(&cause))?.stages[0];
            if let Some(other) = stage.flags(catalog).first() {
                return Err(invalid(&format!("`{}` is no pass of the tool", stage.arguments[other.start])));
            }
            stage.pipeline(catalog)
        } else if text.contains(" -") && !text.contains('{') {
            return Err(invalid(&"it is a whole command; the tool goes in --tool, and there is no file"));
        } else {
            Pipeline::parse(text).map_err(|cause| invalid(&cause))?
        };
        match pipeline.passes.iter().filter(|pass| pass.anchors.is_empty()).count() {
            _ if pipeline.passes.is_empty() => Err(invalid(&"it has no pass")),
            count if count == pipeline.passes.len() => Ok(Self::of_flags(pipeline.passes)),
            _ => {
                let is_whole = pipeline.passes.iter().all(|pass| {
                    pass.anchors.first() == pipeline.passes[0].anchors.first()
                        && pass.anchors.first().is_some_and(|anchor| anchor.op.ends_with("module"))
                });
                let text =
                    if is_whole { pipeline.to_string() } else { format!("builtin.module({pipeline})") };
                Ok(Self::of_nested(Pipeline::parse(&text).map_err(|cause| invalid(&cause))?.passes))
            }
        }
    }

    /// This and then `next`, if they have a spelling in common.
    pub fn then(&self, next: &Self) -> Option<Self> {
        let join =
            |a: &Option<Vec<Pass>>, b: &Option<Vec<Pass>>| Some([&a.as_ref()?[..], b.as_ref()?].concat());
        let (flags, nested) = (join(&self.flags, &next.flags), join(&self.nested, &next.nested));
        let is_spelled = (flags.is_some() || nested.is_some()) && next.script.is_none();
        is_spelled.then(|| Self { flags, nested, script: self.script.clone() })
    }

    pub fn nested(&self) -> Option<Pipeline> {
        self.nested.clone().map(|passes| Pipeline { passes })
    }

    /// The shorter spelling.
    pub fn written(&self) -> Pipeline {
        Pipeline { passes: self.passes().to_vec() }
    }

    /// The tool's flags cannot name a plugin's pass.
    pub fn without_flags(self) -> Self {
        if self.nested.is_some() { Self { flags: None, ..self } } else { self }
    }

    /// How many passes are under test in it.
    pub fn len(&self) -> usize {
        self.passes().len() - usize::from(self.script.is_some())
    }

    pub fn names(&self) -> Vec<String> {
        let is_tested = |pass: &&Pass| self.script.is_none() || pass.name != ERASER;
        self.passes().iter().filter(is_tested).map(|pass| pass.name.clone()).collect()
    }

    pub fn passes(&self) -> &[Pass] {
        self.flags.as_ref().or(self.nested.as_ref()).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pipeline_may_be_written_in_any_of_the_usual_ways() {
        let catalog = Catalog::parse("    Passes:\n      --cse - A\n      --inline - B\n");
        let arguments =
            |text| Chain::parse(text, &catalog).map(|chain| chain.written().to_arguments().join(" "));
        assert_eq!(arguments("--cse --inline").unwrap(), "--cse --inline");
        assert_eq!(arguments("cse,inline").unwrap(), "--cse --inline");
        for text in ["func.func(cse),inline", "builtin.module(func.func(cse),inline)"] {
            assert_eq!(arguments(text).unwrap(), "--pass-pipeline=builtin.module(func.func(cse),inline)");
        }
        for text in ["", "a(b", "--cse --nonsense", "mlir-opt --cse %s"] {
            assert!(arguments(text).is_err(), "{text}");
        }
    }
}
