//! `findings recheck`

use std::path::PathBuf;
use std::time::Duration;

use harness::{Harness, Limits, Settings, Tool};
use intake::{Request, Trust};
use rayon::prelude::*;
use serde_json::json;
use triage::{Finding, Status, Store};

use super::Answer;
use crate::exit::{Exit, interrupt};
use crate::input::parse_duration;

const EXAMPLES: &str = "Examples:
  mlir-reduce-rs findings recheck night
  mlir-reduce-rs findings recheck night --tool build/bin/mlir-opt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The store
    store: PathBuf,
    /// The build to try, with its own runner and libraries [default: each finding's own]
    #[arg(long)]
    tool: Option<String>,
    /// Let the findings' commands run other programs, load plugins and write anywhere
    #[arg(long)]
    trust: bool,
    /// How long one stage may run before it counts as a hang
    #[arg(long, value_name = "DURATION", default_value = "10s", value_parser = parse_duration)]
    timeout: Duration,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Answer> {
    let store = Store::open(&arguments.store)?;
    let tool = arguments.tool.as_deref().map(Tool::find).transpose()?;
    let trust = if arguments.trust { Trust::Full } else { Trust::MlirTools };
    let request = Request { tool, trust, ..Request::default() };
    let limits = Limits { time: arguments.timeout, ..Limits::for_input(0) };
    let harness = Harness::new(Settings { limits, cancel: interrupt(), ..Settings::default() })?;

    let mut findings = store.list()?;
    findings.retain(|finding| finding.ignored.is_none());
    let check = |finding: &Finding| {
        let case = store.case(finding, &request, &harness)?;
        let is_used = |tool: &Tool| {
            let mut used = case.command.stages.iter().filter_map(|stage| Tool::find(&stage.program).ok());
            used.any(|used| used == *tool || used.opt().as_ref() == Some(tool))
        };
        if let Some(unused) = request.tool.as_ref().filter(|tool| !is_used(tool)) {
            eprintln!(
                "warning: {} does not use {}, so it runs with its own tools",
                triage::printable(&finding.id),
                unused.program
            );
        }
        triage::recheck(&store, finding, &case, &harness)
    };
    let checks: Vec<_> = findings.par_iter().map(check).collect();
    interrupt().check()?;

    let width = findings.iter().map(|finding| finding.id.len()).max().unwrap_or(0);
    let (mut lines, mut checked, mut errors) = (Vec::new(), Vec::new(), Vec::new());
    for (finding @ Finding { id, .. }, check) in findings.iter().zip(&checks) {
        match check {
            Ok(check) => {
                lines.push(format!("{:7}  {id:width$}  {}", check.status, check.detail));
                checked.push(json!({ "id": id, "before": finding.status(), "status": check.status, "detail": check.detail }));
            }
            Err(error) => {
                lines.push(format!("not run  {id:width$}  {error}"));
                errors.push(json!({ "id": id, "error": error.to_string() }));
            }
        }
    }
    let count = |status| {
        format!("{status}: {}", checks.iter().flatten().filter(|check| check.status == status).count())
    };
    lines.push([Status::Fails, Status::Fixed, Status::Changed].map(count).join(", "));
    let exit = if errors.is_empty() { Exit::Done } else { Exit::Error };
    Ok(Answer { lines, json: json!({ "checked": checked, "errors": errors }), exit })
}
