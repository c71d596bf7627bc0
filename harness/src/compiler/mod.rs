//! The user's compiler as a value: its program, fixed flags and environment, and what it was found
//! able to do. A binary, a wrapper around one, a driver and a script are all one.

mod checkup;
mod flags;
mod readers;
mod role;
mod set;
mod version;

use std::collections::HashMap;
use std::sync::Arc;

use ir::Pipeline;
use parking_lot::Mutex;

pub use checkup::{Ability, Checkup, ToolCheckup};
pub use role::Role;
pub use set::Compilers;
pub use version::Version;

use crate::{Catalog, Harness, INPUT, Result, Stage, Tool};

/// What one stage of a command runs.
#[derive(Clone, Debug)]
pub struct Compiler {
    /// The variables, the program with its [leading arguments](Stage::leading_arguments), and the
    /// fixed flags: no passes, no input, and nothing about output.
    base: Stage,
    build: Arc<Build>,
}

/// What does not depend on a stage's flags.
#[derive(Debug)]
struct Build {
    tool: Tool,
    binary: Tool,
    catalog: Catalog,
    role: Role,
}

/// The builds that a harness has met, by how they are started.
#[derive(Default)]
pub(crate) struct Builds(Mutex<HashMap<Stage, Arc<Build>>>);

impl Compiler {
    /// The compiler of `stage`. Each build is asked what it can do once for each harness.
    pub fn of(stage: &Stage, harness: &Harness) -> Result<Self> {
        let start = Stage {
            variables: stage.variables.clone(),
            ..Stage::new(&stage.program, stage.leading_arguments())
        };
        let known = harness.builds().0.lock().get(&start).cloned();
        let build = known.map_or_else(|| Build::ask(&start, harness).map(Arc::new), Ok)?;
        harness.builds().0.lock().insert(start.clone(), build.clone());
        let mut base = start;
        base.arguments.extend(flags::fixed(stage, &build.catalog));
        Ok(Self { base, build })
    }

    /// The compiler that is `tool` with no flags.
    pub fn of_tool(tool: &Tool, harness: &Harness) -> Result<Self> {
        Self::of(&tool.stage([""; 0]), harness)
    }

    /// The program that the user named.
    pub fn tool(&self) -> &Tool {
        &self.build.tool
    }

    /// The program that does the work: the one behind a wrapper, and otherwise [`Compiler::tool`].
    pub fn binary(&self) -> &Tool {
        &self.build.binary
    }

    /// Its passes and flags. Empty for a script that was not asked.
    pub fn catalog(&self) -> &Catalog {
        &self.build.catalog
    }

    /// What sort of tool it is.
    pub fn role(&self) -> Role {
        self.build.role
    }

    /// Whether it takes `mlir-opt`'s flags, and so can verify, print and run passes.
    pub fn is_opt(&self) -> bool {
        self.role() == Role::Opt
    }

    /// A name for this very build, for caches. It changes when the wrapper or the binary does.
    pub fn fingerprint(&self) -> String {
        let Build { tool, binary, .. } = &*self.build;
        if tool == binary { tool.fingerprint() } else { tool.fingerprint() + &binary.fingerprint() }
    }

    /// Its fixed flags and variables, as one text.
    pub fn settings(&self) -> String {
        let variables = self.base.variables.iter().map(|(name, value)| format!("{name}={value}"));
        variables.chain(self.base.arguments.iter().cloned()).map(|word| format!(" {word:?}")).collect()
    }

    /// All that its behaviour depends on, for caches: the build, its settings, and the files that those name,
    /// such as a script or a plugin.
    pub fn cache_key(&self) -> String {
        let named = self.base.arguments.iter().flat_map(|word| word.split(['=', ',']));
        let files = named.filter_map(|path| std::fs::metadata(path).ok()).filter(|file| file.is_file());
        let stamps: String =
            files.map(|file| format!(" {} {:?}", file.len(), file.modified().ok())).collect();
        self.fingerprint() + &self.settings() + &stamps
    }

    /// The libraries that its flags make it load.
    pub fn plugins(&self) -> Vec<String> {
        self.base.plugins()
    }

    /// Whether `stage` starts this compiler, with whatever flags.
    pub fn runs(&self, stage: &Stage) -> bool {
        stage.program == self.base.program && stage.leading_arguments() == self.base.leading_arguments()
    }

    /// A stage with its fixed flags and these, which names no input.
    pub fn with_flags(&self, flags: impl IntoIterator<Item = impl Into<String>>) -> Stage {
        let mut stage = self.base.clone();
        stage.arguments.extend(flags.into_iter().map(Into::into));
        stage
    }

    /// A stage that runs it on the module, with its fixed flags and these.
    pub fn stage(&self, flags: impl IntoIterator<Item = impl Into<String>>) -> Stage {
        self.with_flags(flags.into_iter().map(Into::into).chain([INPUT.to_owned()]))
    }

    /// A stage that runs `pipeline` on the module.
    pub fn running(&self, pipeline: &Pipeline) -> Stage {
        self.stage(pipeline.to_arguments())
    }
}

impl Build {
    fn ask(start: &Stage, harness: &Harness) -> Result<Self> {
        let tool = Tool::find_script_too(&start.program)?;
        let named_role = Role::by_name(start);
        let wrapped = harness.wrapped(start)?;
        let binary = wrapped.as_ref().and_then(|inner| Tool::find(&inner.program).ok());
        // Another script may do anything on `--help`, such as the whole compile.
        let is_binary = |stage: &Stage, tool: &Tool| !tool.is_script() && !stage.is_interpreted();
        let catalog = match wrapped.as_ref().zip(binary.as_ref()) {
            _ if start.framework().is_some() => Catalog::default(),
            Some((inner, binary)) if is_binary(inner, binary) => Catalog::ask(inner, binary, harness)?,
            _ if named_role == Role::Opt || is_binary(start, &tool) => Catalog::ask(start, &tool, harness)?,
            _ => Catalog::default(),
        };
        // A wrapper with passes of its own is a driver, whose pass list is not ours to edit.
        let adds_passes = wrapped.is_some_and(|inner| !inner.pipeline(&catalog).passes.is_empty());
        let catalog = if adds_passes && named_role != Role::Opt { Catalog::default() } else { catalog };
        let role = named_role.given(&catalog);
        Ok(Self { binary: binary.unwrap_or_else(|| tool.clone()), tool, catalog, role })
    }
}
