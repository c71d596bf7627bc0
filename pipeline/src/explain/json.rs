//! An explanation and its repair as JSON. `docs/explain.md` describes the fields.

use serde::Serialize;

use super::Explanation;
use crate::{Change, CostProfile, Fix};

const VERSION: u32 = 1;

#[derive(Serialize)]
struct Json<'a> {
    version: u32,
    summary: &'a str,
    #[serde(flatten)]
    explanation: &'a Explanation,
    fix: Option<JsonFix<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<&'a CostProfile>,
}

#[derive(Serialize)]
struct JsonFix<'a> {
    command: String,
    diff: Vec<JsonLine<'a>>,
    output: String,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    change: Change,
    text: &'a str,
}

impl Explanation {
    /// What `explain --json` writes.
    pub fn to_json(&self, summary: &str, fix: Option<&Fix>) -> String {
        let fix = fix.map(|fix| JsonFix {
            command: fix.command.line_for("{}"),
            diff: fix.lines.iter().map(|(change, text)| JsonLine { change: *change, text }).collect(),
            output: String::from_utf8_lossy(&fix.output).into_owned(),
        });
        Json { version: VERSION, summary, explanation: self, fix, cost: None }.text()
    }
}

impl CostProfile {
    /// What `explain --json` writes for a command that costs too much.
    pub fn to_json(&self, explanation: &Explanation) -> String {
        Json { version: VERSION, summary: &self.headline(), explanation, fix: None, cost: Some(self) }.text()
    }
}

impl Json<'_> {
    fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }
}
