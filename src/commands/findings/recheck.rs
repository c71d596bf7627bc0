//! `findings recheck`

use std::path::PathBuf;
use std::time::Duration;

use harness::{Harness, Limits, Settings, Tool};
use intake::Request;
use rayon::prelude::*;
use triage::{Answer, Finding, Problem, Rechecked, Status, Store};

use super::Reply;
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
    /// Do not confine the findings' commands, so that they run with your rights
    #[arg(long)]
    trust: bool,
    /// How long one stage may run before it counts as a hang
    #[arg(long, value_name = "DURATION", default_value = "10s", value_parser = parse_duration)]
    timeout: Duration,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<Reply> {
    let store = Store::open(&arguments.store)?;
    let tool = arguments.tool.as_deref().map(Tool::find).transpose()?;
    let trust = if arguments.trust { harness::Trust::full() } else { harness::Trust::default() };
    let request = Request { tool, ..Request::default() };
    let limits = Limits { time: arguments.timeout, ..Limits::for_input(0) };
    let harness = Harness::new(Settings { limits, trust, cancel: interrupt(), ..Settings::default() })?;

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
                harness::printable(&finding.id),
                unused.program
            );
        }
        triage::recheck(&store, finding, &case, &harness)
    };
    let checks: Vec<_> = findings.par_iter().map(check).collect();
    interrupt().check()?;

    let (mut checked, mut errors) = (Vec::new(), store.damaged()?);
    for (finding, check) in findings.iter().zip(checks) {
        match check {
            Ok(check) => checked.push(Rechecked::new(finding, check)),
            Err(error) => errors.push(Problem::new(&finding.id, &error)),
        }
    }
    let width = findings.iter().map(|finding| finding.id.len()).max().unwrap_or(0);
    let count = |status| format!("{status}: {}", checked.iter().filter(|one| one.status == status).count());
    let lines = (checked.iter().map(|one| format!("{:7}  {:width$}  {}", one.status, one.id, one.detail)))
        .chain(errors.iter().map(|Problem { id, error, .. }| format!("not run  {id:width$}  {error}")))
        .chain([[Status::Fails, Status::Fixed, Status::Changed].map(count).join(", ")]);
    let exit = if errors.is_empty() { Exit::Done } else { Exit::Error };
    Ok(Reply {
        exit,
        ..Reply::done(lines.collect(), &Answer::Recheck { checked: &checked, errors: &errors })
    })
}
