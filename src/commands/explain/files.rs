//! What `explain` writes.

use std::io::Write;
use std::path::Path;

use harness::Case;
use outputs::{Answer, Outputs};
use pipeline::Explanation;

use super::Arguments;

pub struct Files<'a> {
    pub outputs: Outputs,
    pub json: Answer,
    html: Answer,
    dump: Option<&'a Path>,
    input: &'a Path,
}

impl<'a> Files<'a> {
    pub fn new(input: &'a Path, arguments: &'a Arguments) -> anyhow::Result<Self> {
        let (outputs, dump) = (arguments.case.outputs()?, arguments.dump.as_deref());
        dump.iter().try_for_each(|folder| outputs.folder("--dump", folder))?;
        let json = outputs.answer("--json", arguments.json.as_deref())?;
        let html = outputs.answer("--html", arguments.html.as_deref())?;
        Ok(Self { outputs, json, html, dump, input })
    }

    /// A reader that has gone away, such as `head`, should not keep the files from being written.
    pub fn show(&self, text: &str) {
        let _ = match self.json.is_stdout() || self.html.is_stdout() {
            true => std::io::stderr().write_all(text.as_bytes()),
            false => std::io::stdout().write_all(text.as_bytes()),
        };
    }

    pub fn write_page(&self, page: impl FnOnce(&str) -> String) -> anyhow::Result<()> {
        let Some(path) = self.html.path() else { return Ok(()) };
        self.html.write(page(&self.input.to_string_lossy()))?;
        eprintln!("wrote {}", path.display());
        Ok(())
    }

    /// `01-cse.mlir` is the input of the first pass.
    pub fn write_cases(&self, explanation: &Explanation, inputs: &[Case]) -> anyhow::Result<()> {
        let Some(folder) = self.dump else { return Ok(()) };
        let width = inputs.len().to_string().len().max(2);
        for (index, case) in inputs.iter().enumerate() {
            let name = explanation.steps.get(index).map_or("output", |step| &step.pass);
            let name = name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
            self.outputs.add(&folder.join(format!("{:0width$}-{name}.mlir", index + 1)), &case.to_bytes())?;
        }
        match inputs.len() {
            0 => eprintln!("no pass ran, so there is nothing to dump"),
            count => eprintln!("wrote {count} cases to {}", folder.display()),
        }
        Ok(())
    }
}
