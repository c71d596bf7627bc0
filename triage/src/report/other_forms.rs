//! The failure as the trackers of hosts, of flang and of LLVM's back ends want it: as source, or as LLVM IR.

use blame::{HandOver, Owner};
use front_end::{Neighbour, Private, Program};
use harness::{Case, Command, Harness, Signature};

use super::body::Budget;
use super::markdown::{clip, code, fence, fold};
use super::scrub::Scrubber;
use super::{Category, Disclosure, Kept, attachments};
use crate::{Result, Symptom};

/// With nothing of this machine in it.
#[derive(Clone, Debug)]
pub struct SmallProgram {
    program: Program,
    output: String,
    neighbours: Vec<Neighbour>,
    pub versions: Vec<String>,
}

impl SmallProgram {
    /// The `named` program, or else one that holds the module of `case`. `None` unless it shows the failure.
    pub fn of(
        named: Option<Program>,
        case: &Case,
        signature: &Signature,
        disclosure: Disclosure,
        scrubber: &Scrubber,
        kept: &mut Vec<Kept>,
        harness: &Harness,
    ) -> Result<Option<Self>> {
        let is_users = named.is_some();
        let program = named.map_or_else(|| Program::embedding(case, harness), |program| Ok(Some(program)))?;
        let showing = program.map(|program| program.showing(signature, harness.settings()));
        let Some(mut reproducer) = showing.transpose()?.flatten() else { return Ok(None) };
        let private = match disclosure {
            Disclosure::Needed if is_users => reproducer.anonymize()?,
            _ => Vec::new(),
        };
        let mut program = reproducer.program().clone();
        let Some(output) = reproducer.confirm()?.filter(|_| scrubber.module(&program.text) == program.text)
        else {
            return Ok(None);
        };
        for detail in private {
            let detail = match detail {
                Private::Name(text) => Kept { category: Category::Name, text },
                Private::String(text) => {
                    Kept { category: Category::String, text: text.trim_matches(['"', '\'']).into() }
                }
            };
            kept.extend((!kept.contains(&detail)).then_some(detail));
        }
        program.command = scrubber.command(&program.command.into()).stages.remove(0);
        let output =
            attachments::trimmed_trace(&scrubber.text(&anstream::adapter::strip_str(&output).to_string()));
        Ok(Some(Self {
            program,
            output,
            neighbours: reproducer.neighbours()?,
            versions: reproducer.versions()?,
        }))
    }

    pub fn render(&self, budget: &Budget) -> String {
        let Program { language, text, extension, command, .. } = &self.program;
        let file = format!("repro.{extension}");
        let line = Command::from(command.clone()).line_with_scratch(&file, "repro.tmp");
        let row = |it: &Neighbour| format!("\n| {} | {} |", code(&it.change.replace('|', " ")), it.outcome);
        let rows: String = self.neighbours.iter().map(row).collect();
        let table = if rows.is_empty() { rows } else { format!("\n\n| with | it |\n|---|---|{rows}") };
        format!(
            "### To reproduce\n\nSave this as `{file}`. It should compile.\n\n{}\n\n{}\n\n{}{table}",
            fence(language.name(), &clip(text.trim_start_matches('\n'), budget.input)),
            fence("sh", &line),
            fold("What it prints", &fence("text", &clip(&self.output, budget.output))),
        )
    }
}

/// With nothing of this machine in it.
#[derive(Clone, Debug)]
pub struct LlvmIr {
    pub found: HandOver,
    pub lacks_reducer: bool,
}

impl LlvmIr {
    pub fn of(
        case: &Case,
        symptom: &Symptom,
        scrubber: &Scrubber,
        harness: &Harness,
    ) -> Result<Option<Self>> {
        if symptom.pass.is_some() && !case.command.leaves_mlir() {
            return Ok(None);
        }
        let Some(mut found) = HandOver::of(case, &symptom.signature, harness)? else { return Ok(None) };
        let lacks_reducer = !found.reduce(harness)?;
        found.case.module = scrubber.module(&String::from_utf8_lossy(&found.case.module)).into();
        found.case.command = scrubber.command(&found.case.command);
        found.signature.message = scrubber.text(&found.signature.message);
        Ok(Some(Self { found, lacks_reducer }))
    }

    pub fn render(&self, heading: &str, budget: &Budget) -> String {
        let found = &self.found;
        let module = String::from_utf8_lossy(&found.case.module);
        let whose = if found.owner == Owner::Pipeline {
            "This is no bug of LLVM's. At fault is"
        } else {
            "At fault is"
        };
        format!(
            "### {heading}\n\nSave this as `repro.ll`.\n\n{}\n\n{}\n\n{}\n\n{whose} {}.",
            fence("llvm", &clip(&module, budget.input / 2)),
            fence("sh", &found.line_for("repro.ll")),
            code(&found.signature.to_string()),
            code(&found.to_string()),
        )
    }
}
