//! A model as the input: it is imported, and compared with the framework that it came from.

use std::path::{Path, PathBuf};

use front_end::model::{Framework, Import, Model};
use harness::compare::{ElementType, Tensor};
use harness::{Case, Command, Harness, Tolerance};
use intake::{Document, ModelFormat};
use outputs::name_after;

use crate::input::new_outputs;

fn note(line: &str) {
    eprintln!("note: {}", harness::escaped(line));
}

/// The input's file and the user's arrays, and the model once it is known.
#[derive(Default)]
pub struct ModelInput {
    pub path: PathBuf,
    pub arrays: Vec<PathBuf>,
    pub model: Option<Model>,
    pub is_tolerance_usual: bool,
}

impl ModelInput {
    /// What the model put out before it was imported.
    pub fn original_outputs(&self) -> &[Tensor] {
        self.model.as_ref().map_or(&[], |model| &model.outputs)
    }

    /// `document` itself, unless it is a model in a framework's format.
    pub fn import(
        &mut self,
        document: Document,
        command: Option<&Command>,
        is_compared: bool,
        harness: &Harness,
    ) -> anyhow::Result<Document> {
        let Some((format, bytes)) = document.model() else { return Ok(document) };
        let framework = match format {
            ModelFormat::Onnx => Framework::Onnx,
            ModelFormat::TorchExport => Framework::Torch,
        };
        note("importing the model");
        let path = Some(self.path.as_path()).filter(|path| *path != Path::new("-") && path.is_file());
        let import = Import { path, bytes, command, inputs: is_compared.then_some(&self.arrays) };
        let (module, model) = framework.import(&import, harness, &note)?;
        self.model = Some(model);
        Ok(document.imported_as(module)?)
    }

    /// `case` with the usual tolerance of its coarsest type, if it is compared with a framework and has none. Only
    /// the search for the first difference tells one tensor from another.
    pub fn with_usual_tolerance(&mut self, case: Case) -> anyhow::Result<Case> {
        if self.model.is_none() || case.tolerance()? != Tolerance::default() {
            return Ok(case);
        }
        self.is_tolerance_usual = true;
        let has = |ty: &ElementType| {
            [",", "x", "<"].iter().any(|before| {
                memchr::memmem::find(&case.module, format!("{before}{ty}>").as_bytes()).is_some()
            })
        };
        let floats: Vec<_> = [ElementType::Bf16, ElementType::F16, ElementType::F32, ElementType::F64]
            .into_iter()
            .filter(has)
            .collect();
        let each = floats.iter().map(|&ty| format!("{:e} for {ty}", Tolerance::usual(ty).relative));
        let each: Vec<_> = each.chain(["0 for integers".into()]).collect();
        note(&format!("--rtol and --atol are the usual ones: {}", each.join(", ")));
        Ok(case.with_tolerance(floats.first().map_or_else(Tolerance::default, |&ty| Tolerance::usual(ty))))
    }

    /// `case` with its framework as the reference. `Err` gives it back if it has none.
    pub fn compare(&mut self, case: Case, harness: &Harness) -> anyhow::Result<Result<Case, Case>> {
        if let Some(framework) = Framework::of_module(&case).filter(|_| self.model.is_none()) {
            let import = Import {
                path: None,
                bytes: &case.module,
                command: Some(&case.command),
                inputs: Some(&self.arrays),
            };
            self.model = Some(framework.import(&import, harness, &note)?.1);
        }
        let Some(model) = &self.model else {
            anyhow::ensure!(
                self.arrays.is_empty(),
                "--input is for a model that iree-compile compiles\nGive other inputs in the command"
            );
            return Ok(Err(case));
        };
        let outputs = new_outputs();
        let case = model.compared(case, |number, array| {
            anyhow::Ok(outputs.add(&name_after(&self.path, &format!("input{number}.npy")), &array.to_npy()?)?)
        })?;
        let trust = &harness.settings().trust;
        [&case.command]
            .into_iter()
            .chain(&case.reference)
            .flat_map(|it| &it.stages)
            .for_each(|stage| trust.note_given(stage));
        note(&format!("the command is: {}", case.command));
        Ok(Ok(case))
    }
}
