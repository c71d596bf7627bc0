//! Programs for Python hosts. What is particular to each host is in `python/mlir_reduce/front_ends/`, and
//! `programs/actions.py` there answers the questions that are asked here.

use std::path::Path;

use harness::{Case, Command, Harness, INPUT, Stage};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::program::Place;
use crate::{Language, Program, Reproducer, Result};

/// What a host's front end has written down of the program that a compilation comes from.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Recorded {
    text: String,
    places: Vec<Place>,
}

impl Recorded {
    /// `case` is that compilation's.
    pub fn program(&self, case: &Case) -> Option<Program> {
        let program = Program::python(self.text.clone(), interpreter_of(&case.command.stages[0])?);
        Some(Program { places: self.places.clone(), ..program.in_host_of(case) })
    }
}

/// The other variables are set by the program itself.
fn interpreter_of(stage: &Stage) -> Option<Stage> {
    let variables = stage.variables.iter().filter(|(name, _)| name == "PYTHONPATH").cloned().collect();
    Some(Stage { variables, ..Stage::new(stage.host()?.interpreter, [INPUT]) })
}

impl Program {
    /// A script, and the command that runs it.
    pub fn python(text: String, command: Stage) -> Self {
        let (language, extension) = (Language::Python, "py".into());
        Self { language, text, extension, command, compiler: None, places: Vec::new() }
    }

    pub(crate) fn in_host_of(self, case: &Case) -> Self {
        let stage = &case.command.stages[0];
        Self { compiler: stage.host().map(|_| Stage { arguments: Vec::new(), ..stage.clone() }), ..self }
    }

    /// A script that holds the module of `case` and compiles it, if its host can write one.
    pub fn embedding(case: &Case, harness: &Harness) -> Result<Option<Self>> {
        let [stage] = &case.command.stages[..] else { return Ok(None) };
        let Some(command) = interpreter_of(stage).filter(|_| stage.leaves_mlir()) else { return Ok(None) };
        let mut embedding = stage.clone();
        embedding.prepend_flags(["--program=embed"]);
        let outcome =
            harness.run_with(&embedding.into(), &case.module, &harness.options().with_all_output())?;
        let text = String::from_utf8(outcome.stdout).ok().filter(|_| outcome.verdict.passed());
        Ok(text.map(|text| Self::python(text, command)))
    }

    /// A script for `interpreter` that holds the module of `case`, and hands it to a tool of the same environment.
    pub fn starting_tool(case: &Case, interpreter: &str) -> Option<Self> {
        let [stage] = &case.command.stages[..] else { return None };
        let module = str::from_utf8(&case.module).ok().filter(|text| !text.contains("\"\"\""))?;
        if stage.host().is_some() || !Path::new(interpreter).with_file_name(stage.name()).is_file() {
            return None;
        }
        // A string of JSON is one of Python too.
        let words = stage.arguments.iter().map(|word| match word.as_str() {
            INPUT => "\"-\"".into(),
            "%t" => "os.devnull".into(),
            word => serde_json::Value::from(word.replace("%%", "%")).to_string(),
        });
        let words = words.collect::<Vec<_>>().join(", ");
        let (name, module) = (serde_json::Value::from(stage.name()), module.trim());
        let text = format!(
            "import os\nimport subprocess\nimport sys\n\nMODULE = r\"\"\"\n{module}\n\"\"\"\n\
             tool = os.path.join(os.path.dirname(sys.executable), {name})\n\
             subprocess.run([tool, {words}], input=MODULE, text=True, check=True)\n"
        );
        Some(Self::python(text, Stage::new(Command::literal(interpreter), [INPUT])))
    }

    pub(crate) fn asking_host(&self, action: &str) -> Option<Stage> {
        let host = self.compiler.as_ref().filter(|_| self.language == Language::Python)?;
        Some(Stage { arguments: vec![format!("--program={action}"), INPUT.into()], ..host.clone() })
    }
}

impl Reproducer {
    /// The versions of Python and of the packages that a tracker asks for.
    pub fn versions(&self) -> Result<Vec<String>> {
        Ok(self.ask_host("versions", &self.program.text)?.unwrap_or_default())
    }

    /// `None` if there is no host, or it has no answer.
    pub(crate) fn ask_host<T: DeserializeOwned>(&self, action: &str, text: &str) -> Result<Option<T>> {
        let Some(stage) = self.program.asking_host(action) else { return Ok(None) };
        let options = self.harness.options().with_all_output();
        Ok(serde_json::from_slice(&self.harness.run_with(&stage.into(), text.as_bytes(), &options)?.stdout)
            .ok())
    }
}
