//! The operation that a pass runs on. A flag reaches only the top module and its children, while
//! downstream compilers keep their code several levels down.

use fastrand::Rng;
use harness::{Outcome, PassInfo};
use ir::{Anchor, OpId, Pass, Pipeline};

use crate::chain::Chain;
use crate::verified::Verified;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Placement {
    /// Any module.
    Module,
    /// The operation of this name.
    On(String),
    /// Whatever has an interface, which nearly always means a function.
    Function,
    /// Wherever the tool puts it when it is given as a flag.
    Flag,
    /// It is not run again.
    Nowhere,
}

impl Placement {
    /// Reads a run of the pass on an empty module with `--dump-pass-pipeline`.
    pub fn read(pass: &PassInfo, outcome: &Outcome) -> Self {
        let stderr = outcome.stderr();
        let dumped = Pipeline::from_dump(&stderr);
        let restricted = stderr.split_once("' restricted to '").and_then(|(_, rest)| rest.split_once('\''));
        if let Some((operation, _)) = restricted {
            return Self::On(operation.into());
        }
        match dumped.as_ref().map(|pipeline| &pipeline.passes[..]) {
            _ if pass.is_pipeline => Self::Flag,
            _ if stderr.contains("unable to schedule pass") => Self::Function,
            Some([only]) => only.anchors.get(1).map_or(Self::Module, |anchor| Self::On(anchor.op.clone())),
            _ => Self::Flag,
        }
    }

    pub fn fits(&self, input: &Verified) -> bool {
        match self {
            Self::On(name) => input.has(name),
            other => *other != Self::Nowhere,
        }
    }

    /// `pass` nested under one of the operations of `input` that it can run on.
    pub fn place(&self, pass: Pass, input: &Verified, rng: &mut Rng) -> Option<Chain> {
        let module = &input.tree;
        let is_site = |&op: &OpId| match self {
            Self::Module => module[op].name == "builtin.module",
            Self::On(name) => module[op].name == name.as_str(),
            Self::Function => module[op].attribute("function_type").is_some() && module.entry(op).is_some(),
            Self::Flag | Self::Nowhere => false,
        };
        if *self == Self::Flag {
            return Some(Chain::of_flags(vec![pass]));
        }
        let site = rng.choice(module.ops().into_iter().filter(is_site).collect::<Vec<_>>())?;
        let path = module.ancestors(site);
        let mut anchors: Vec<_> =
            path.map(|op| Anchor { op: module[op].name.to_string(), group: 0 }).collect();
        anchors.reverse();
        let is_where_a_flag_goes = matches!((self, anchors.len()), (Self::Module, 1) | (Self::On(_), 2));
        let nested = vec![Pass { anchors, ..pass.clone() }];
        Some(if is_where_a_flag_goes { Chain::of_both(vec![pass], nested) } else { Chain::of_nested(nested) })
    }
}

#[cfg(test)]
mod tests {
    use harness::{Command, Compiler, Harness, Settings, Tool};

    use super::*;

    #[test]
    fn a_pass_is_nested_down_to_the_operation_it_runs_on() {
        let harness = Harness::new(Settings::default()).unwrap();
        for tool in ["mlir-opt-16", "mlir-opt-22"] {
            let run = |flags: &str, module: &str| {
                harness
                    .run(&Command::parse(&format!("{tool} {flags} %s")).unwrap(), module.as_bytes())
                    .unwrap()
            };
            let catalog = Compiler::of_tool(&Tool::find(tool).unwrap(), &harness).unwrap().catalog().clone();
            let written = |name: &str, module| {
                let outcome = run(&format!("--{name} --dump-pass-pipeline"), "");
                let input = Verified::parse(&run(harness::GENERIC_FORM, module).stdout).unwrap();
                let placement = Placement::read(catalog.pass(name).unwrap(), &outcome);
                let chain = placement.place(Pass::named(name), &input, &mut Rng::with_seed(0));
                chain.map(|chain| chain.written().to_string())
            };
            let (flat, deep) =
                ("func.func @f() { return }", "module { module { func.func @f() { return } } }");
            assert_eq!(written("cse", flat).unwrap(), "cse");
            assert_eq!(written("affine-loop-tile", flat).unwrap(), "affine-loop-tile");
            assert_eq!(
                written("affine-loop-tile", deep).unwrap(),
                "builtin.module(builtin.module(func.func(affine-loop-tile)))"
            );
            assert_eq!(written("tosa-to-linalg", flat).unwrap(), "builtin.module(func.func(tosa-to-linalg))");
            assert_eq!(written("spirv-update-vce", flat), None);
        }
    }
}
